//! Hand records: each board as a compass, two abreast.

use cards::{BridgeDeal, Seat, Suit};
use plumbing::{OutputStyle, Tone, pad, width_of};

use crate::{
    deal::{Board, Tag, suits_of},
    formats::push,
    messages::{generate::GenerateMessage, one_line, say},
};

/// The columns at which North's and South's hands start, and East's. A suit takes 15 at most.
const MIDDLE: usize = 16;
const RIGHT: usize = 23;
const WIDTH: usize = RIGHT + 15;
const GAP: usize = 3;

/// A board waits here for its neighbour, or for [`Diagrams::finish`].
#[derive(Clone)]
pub struct Diagrams {
    style: OutputStyle,
    waiting: Option<Vec<String>>,
    /// The event, the site and the date that were printed last.
    heading: Vec<String>,
}

impl Diagrams {
    pub const fn new(style: OutputStyle) -> Self {
        Self { style, waiting: None, heading: Vec::new() }
    }

    /// Prints the board's event, site and date, unless they are those of the board before.
    pub fn write_heading(&mut self, board: &Board, out: &mut Vec<u8>) {
        let date = board.tag(Tag::Date).map(|date| date.replace('.', "-"));
        let tags = [board.tag(Tag::Event), board.tag(Tag::Site), date.as_deref()];
        let known = tags
            .into_iter()
            .flatten()
            .filter(|text| !text.trim_matches(['?', '-', ' ']).is_empty());
        let heading: Vec<String> = known.map(one_line).collect();
        if heading != self.heading && !heading.is_empty() {
            self.finish(out);
            let facts =
                heading.iter().map(|text| self.style.paint(Tone::Strong, self.style.wrap(text)));
            push(out, &(self.style.facts(facts) + "\n\n"));
        }
        self.heading = heading;
    }

    pub fn write(&mut self, number: u64, board: &Board, deal: &BridgeDeal, out: &mut Vec<u8>) {
        let lines = self.compass(number, board, deal);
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

    fn compass(&self, number: u64, board: &Board, deal: &BridgeDeal) -> Vec<String> {
        let (style, (dealer, vulnerable)) = (self.style, board.dealer_and_vulnerability(number));
        let hands = Seat::ALL.map(|seat| suits_of(deal, seat));
        let [north, east, south, west] = hands.each_ref().map(|hand| self.hand(hand.as_deref()));
        let [n, e, s, w] =
            hands.map(|hand| hand.map_or_else(|| "?".into(), |suits| points(&suits).to_string()));
        let facts = [GenerateMessage::Dealer(dealer), GenerateMessage::Vulnerable(vulnerable)]
            .map(|fact| say(style, fact));
        let points = [
            style.paint(Tone::Faint, say(style, GenerateMessage::Points)),
            format!("{n:>5}"),
            format!("{w:>2}{e:>6}"),
            format!("{s:>5}"),
        ];
        let letter = |seat| say(style, GenerateMessage::SeatLetter(seat));
        let centre = |seat| format!("  {}", letter(seat));
        let rose = [
            String::new(),
            centre(Seat::North),
            pad(&letter(Seat::West), 4) + &letter(Seat::East),
            centre(Seat::South),
        ];

        let mut lines = vec![self.title(number, board)];
        lines.extend(
            (0..4).map(|row| pad(facts.get(row).map_or("", String::as_str), MIDDLE) + &north[row]),
        );
        lines.extend((0..4).map(|row| {
            pad(&(pad(&west[row], MIDDLE) + &style.paint(Tone::Faint, &rose[row])), RIGHT)
                + &east[row]
        }));
        lines.extend((0..4).map(|row| pad(&points[row], MIDDLE) + &south[row]));
        lines
    }

    fn title(&self, number: u64, board: &Board) -> String {
        let mut title = say(self.style, GenerateMessage::BoardName(&board.label(number)));
        while width_of(&title) >= WIDTH {
            title.pop();
        }
        let rule = self.style.glyph("─", "-").repeat(WIDTH - 1 - width_of(&title));
        format!("{} {}", self.style.paint(Tone::Strong, title), self.style.paint(Tone::Faint, rule))
    }

    fn hand(&self, suits: Option<&[String]>) -> Vec<String> {
        let order = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];
        let line = |(index, suit): (usize, Suit)| {
            let faces = suits.map_or("?", |suits: &[String]| &suits[index][..]);
            format!("{} {}", self.style.suit(suit), if faces.is_empty() { "-" } else { faces })
        };
        order.into_iter().enumerate().map(line).collect()
    }
}

/// High-card points: one for a jack, up to four for an ace.
fn points(suits: &[String]) -> usize {
    suits.concat().chars().filter_map(|face| "JQKA".find(face)).map(|place| place + 1).sum()
}

fn write_lines(lines: impl IntoIterator<Item = String>, out: &mut Vec<u8>) {
    for line in lines {
        push(out, &(line + "\n"));
    }
    out.push(b'\n');
}
