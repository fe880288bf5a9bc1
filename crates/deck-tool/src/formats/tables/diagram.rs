//! Hand records: each board as a compass, two abreast.

use cards::{
    BridgeDeal, Seat, Suit,
    bridge::{Par, SUITS, Strain, TrickTable},
};
use plumbing::{Message, OutputStyle, Tone, pad, width_of};

use super::{
    makeable::{level_made, par_lines},
    view::{Sheet, View},
    words::TableMessage,
};
use crate::{
    deal::{BY_SIDES, Board, Tag},
    formats::push,
    text::one_line,
};

/// The columns at which North's and South's hands start, and East's. A suit takes 15 at most.
const MIDDLE: usize = 16;
const RIGHT: usize = 23;
const WIDTH: usize = RIGHT + 15;
const GAP: usize = 3;

/// Stands for the cards and the points of a hand that is empty.
const UNKNOWN: &str = "?";

/// Four lines of a diagram, as high as a hand.
type Block = [String; 4];

/// A board waits here for its neighbour, or for [`Diagrams::finish`].
#[derive(Clone)]
pub struct Diagrams {
    style: OutputStyle,
    /// The hands of a student's sheet, if it is one.
    sheet: Option<Vec<Seat>>,
    fingerprint: Option<String>,
    waiting: Option<Vec<String>>,
    /// The event, the site and the date that were printed last.
    heading: Vec<String>,
}

impl Diagrams {
    pub fn new(style: OutputStyle, view: &View) -> Self {
        Self {
            style,
            sheet: view.sheet.map(Sheet::seats),
            fingerprint: view.fingerprint.clone(),
            waiting: None,
            heading: Vec::new(),
        }
    }

    /// Forgets the boards so far, and prints the fingerprint if there is one.
    pub fn write_start(&mut self, out: &mut Vec<u8>) {
        self.waiting = None;
        self.heading.clear();
        if let Some(digits) = &self.fingerprint {
            write_lines([TableMessage::Fingerprint(digits).words(self.style)], out);
        }
    }

    /// Starts the sheet of another seat with a form feed, which takes a printer to a new page.
    pub fn start_sheet(&mut self, seat: Seat, out: &mut Vec<u8>) {
        self.finish(out);
        push(out, "\x0c\n");
        self.write_start(out);
        self.sheet = Some(vec![seat]);
    }

    /// Prints the board's event, site and date, unless they are those of the board before.
    pub fn write_heading(&mut self, board: &Board, out: &mut Vec<u8>) {
        let heading = heading_of(board);
        if heading != self.heading && !heading.is_empty() {
            self.finish(out);
            let facts =
                heading.iter().map(|text| self.style.paint(Tone::Strong, self.style.wrap(text)));
            push(out, &(self.style.facts(facts) + "\n\n"));
        }
        self.heading = heading;
    }

    pub fn write(&mut self, number: u64, board: &Board, deal: &BridgeDeal, out: &mut Vec<u8>) {
        let lines = match &self.sheet {
            Some(seats) => self.own_hands(seats, number, board, deal),
            None => self.compass(number, board, deal),
        };
        match self.waiting.take() {
            Some(left) => write_lines(
                left.iter().zip(lines).map(|(left, right)| pad(left, WIDTH + GAP) + &right),
                out,
            ),
            None if self.style.width < 2 * WIDTH + GAP => write_lines(lines, out),
            None => self.waiting = Some(lines),
        }
    }

    pub fn finish(&mut self, out: &mut Vec<u8>) {
        if let Some(lines) = self.waiting.take() {
            write_lines(lines, out);
        }
    }

    /// The title, and three bands of four lines: North, then West and East, then South.
    fn compass(&self, number: u64, board: &Board, deal: &BridgeDeal) -> Vec<String> {
        let [north, east, south, west] = Seat::ALL.map(|seat| self.hand(deal, seat));
        let facts = self.facts(number, board);
        let letters = self.seat_letters();
        let points = self.points(deal);

        let mut lines = vec![self.title(number, board)];
        lines.extend((0..4).map(|row| pad(&facts[row], MIDDLE) + &north[row]));
        lines.extend(
            (0..4).map(|row| {
                pad(&west[row], MIDDLE) + &pad(&letters[row], RIGHT - MIDDLE) + &east[row]
            }),
        );
        lines.extend((0..4).map(|row| pad(&points[row], MIDDLE) + &south[row]));
        if let Some((table, par)) = board.analysis(number) {
            lines.push(String::new());
            lines.extend(self.analysis(table, &par));
        }
        lines
    }

    /// Five lines: the level that each declarer makes in each strain, and beside that the par.
    fn analysis(&self, table: TrickTable, par: &Par) -> Vec<String> {
        let row = |label: &str, cells: [String; 5]| {
            let cells = cells.map(|cell| " ".repeat(3 - width_of(&cell)) + &cell);
            pad(label, 2) + &cells.concat()
        };
        let mut lines = vec![row("", Strain::ALL.map(|strain| self.strain(strain)))];
        lines.extend(BY_SIDES.map(|declarer| {
            let levels = Strain::ALL.map(|strain| level_made(table, strain, declarer));
            row(&TableMessage::SeatLetter(declarer).words(self.style), levels)
        }));

        let score = TableMessage::Par(par.score).words(self.style);
        let contracts = par_lines(table, par, self.style).into_iter().map(|line| {
            format!("{}{}{}", line.bid.level(), self.strain(line.bid.strain()), line.rest)
        });
        for (line, text) in lines.iter_mut().zip([score].into_iter().chain(contracts)) {
            *line = pad(line, RIGHT) + &text;
        }
        lines
    }

    fn strain(&self, strain: Strain) -> String {
        match strain {
            Strain::Trumps(suit) => self.style.suit(suit),
            Strain::Notrump => strain.to_string(),
        }
    }

    /// The title, and a band of four lines for each hand.
    fn own_hands(
        &self,
        seats: &[Seat],
        number: u64,
        board: &Board,
        deal: &BridgeDeal,
    ) -> Vec<String> {
        let mut lines = vec![self.title(number, board)];
        for (index, &seat) in seats.iter().enumerate() {
            let mut facts = Block::default();
            if index == 0 {
                facts = self.facts(number, board);
            } else {
                lines.push(String::new());
            }
            facts[3] = TableMessage::OwnHand(seat, &points_of(deal, seat)).words(self.style);
            let hand = self.hand(deal, seat);
            lines.extend((0..4).map(|row| pad(&facts[row], MIDDLE) + &hand[row]));
        }
        lines
    }

    fn facts(&self, number: u64, board: &Board) -> Block {
        let (dealer, vulnerable) = board.dealer_and_vulnerability(number);
        [
            TableMessage::Dealer(dealer).words(self.style),
            TableMessage::Vulnerable(vulnerable).words(self.style),
            String::new(),
            String::new(),
        ]
    }

    fn seat_letters(&self) -> Block {
        let [north, east, south, west] =
            Seat::ALL.map(|seat| TableMessage::SeatLetter(seat).words(self.style));
        [String::new(), format!("  {north}"), pad(&west, 4) + &east, format!("  {south}")]
            .map(|line| self.style.paint(Tone::Faint, line))
    }

    fn points(&self, deal: &BridgeDeal) -> Block {
        let [north, east, south, west] = Seat::ALL.map(|seat| points_of(deal, seat));
        [
            self.style.paint(Tone::Faint, TableMessage::Points.words(self.style)),
            format!("{north:>5}"),
            format!("{west:>2}{east:>6}"),
            format!("{south:>5}"),
        ]
    }

    fn title(&self, number: u64, board: &Board) -> String {
        let mut title = TableMessage::BoardName(&board.label(number)).words(self.style);
        while width_of(&title) >= WIDTH {
            title.pop();
        }
        let rule = self.style.glyph("─", "-").repeat(WIDTH - 1 - width_of(&title));
        format!("{} {}", self.style.paint(Tone::Strong, title), self.style.paint(Tone::Faint, rule))
    }

    fn hand(&self, deal: &BridgeDeal, seat: Seat) -> Block {
        SUITS.map(|suit| format!("{} {}", self.style.suit(suit), holding_of(deal, seat, suit)))
    }
}

/// As many of the board's event, site and date as are known.
pub fn heading_of(board: &Board) -> Vec<String> {
    let date = board.tag(Tag::Date).map(|date| date.replace('.', "-"));
    let tags = [board.tag(Tag::Event), board.tag(Tag::Site), date.as_deref()];
    let known =
        tags.into_iter().flatten().filter(|text| !text.trim_matches(['?', '-', ' ']).is_empty());
    known.map(one_line).collect()
}

pub fn points_of(deal: &BridgeDeal, seat: Seat) -> String {
    if deal.hand(seat).is_empty() {
        UNKNOWN.to_owned()
    } else {
        deal.high_card_points(seat).to_string()
    }
}

pub fn holding_of(deal: &BridgeDeal, seat: Seat, suit: Suit) -> String {
    let holding = deal.holding(seat, suit);
    if deal.hand(seat).is_empty() {
        UNKNOWN.to_owned()
    } else if holding.is_empty() {
        "-".to_owned()
    } else {
        holding.to_string()
    }
}

fn write_lines(lines: impl IntoIterator<Item = String>, out: &mut Vec<u8>) {
    for line in lines {
        push(out, line.trim_end());
        out.push(b'\n');
    }
    out.push(b'\n');
}
