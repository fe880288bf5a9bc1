//! Hand records as a web page that is made for printing. `maud` escapes all the text in it.

use cards::{
    BridgeDeal, Seat,
    bridge::{Par, SUITS, Strain, TrickTable},
};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use plumbing::{Language, Message, OutputStyle};

use super::{
    diagram::{heading_of, holding_of, points_of},
    lesson::{article, is_lesson},
    makeable::{level_made, par_lines},
    markup::{strain_sign, suit_sign},
    view::{Layout, Sheet, View},
    words::TableMessage,
};
use crate::{
    deal::{BY_SIDES, Board, Vulnerable},
    formats::push,
};

const STYLE_SHEET: &str = include_str!("html.css");

/// A suit that is written with more characters is set closer.
const ROOM_FOR_SIGNS: usize = 9;

/// Stands between the event, the site and the date.
const SEPARATOR: &str = " · ";

/// Writes a page piece by piece: its start, then headings and boards, and then [`Page::END`].
#[derive(Clone)]
pub struct Page {
    style: OutputStyle,
    /// The hands of a student's sheet, if it is one.
    sheet: Option<Vec<Seat>>,
    layout: Option<Layout>,
    fingerprint: Option<String>,
    /// Whether the page was started for a lesson's text, before its first board.
    starts_with_text: bool,
    /// The event, the site and the date that were written last.
    heading: Vec<String>,
}

impl Page {
    pub const END: &str = "</body>\n</html>\n";

    pub fn new(style: OutputStyle, view: &View) -> Self {
        Self {
            style,
            sheet: view.sheet.map(Sheet::seats),
            layout: view.layout,
            fingerprint: view.fingerprint.clone(),
            starts_with_text: false,
            heading: Vec::new(),
        }
    }

    pub const fn lacks_layout(&self) -> bool {
        self.layout.is_none()
    }

    /// Takes the layout that suits the first board, unless it has one.
    pub fn settle_layout(&mut self, first: &Board) {
        self.layout.get_or_insert(if is_lesson(first) { Layout::Lesson } else { Layout::Record });
    }

    /// Whether it shows bidding and commentary, which a student's sheet never does.
    pub fn shows_lesson(&self) -> bool {
        self.layout == Some(Layout::Lesson) && self.sheet.is_none()
    }

    /// Writes a game that has no deal, on a lesson page.
    pub fn write_text(&mut self, game: &Board, follows_board: bool, out: &mut Vec<u8>) {
        let text = article(game, None, self.style);
        let has_heading = !heading_of(game).is_empty();
        if text.0.is_empty() && !has_heading {
            return;
        }
        if !follows_board {
            self.write_start(game, out);
            self.starts_with_text = true;
        }
        if has_heading {
            self.write_heading(game, out);
        }
        write_line(text, out);
    }

    /// The page takes its title from what comes first.
    pub fn write_start(&mut self, first: &Board, out: &mut Vec<u8>) {
        if self.starts_with_text {
            return;
        }
        self.settle_layout(first);
        self.heading.clear();
        let language = match self.style.language {
            Language::English => "en",
            Language::Chinese => "zh-Hans",
        };
        let heading = heading_of(first);
        let start = html! {
            (DOCTYPE)
            (PreEscaped(format!("\n<html lang=\"{language}\">\n")))
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title {
                    @if heading.is_empty() { (self.say(TableMessage::HandRecord)) }
                    (heading.join(SEPARATOR))
                }
                style { (PreEscaped(STYLE_SHEET)) }
            }
            (PreEscaped("\n<body>"))
            (self.fingerprint())
        };
        write_line(start, out);
    }

    /// Starts the sheet of another seat on a new side of paper.
    pub fn start_sheet(&mut self, seat: Seat, out: &mut Vec<u8>) {
        write_line(html! { hr; (self.fingerprint()) }, out);
        self.heading.clear();
        self.sheet = Some(vec![seat]);
    }

    fn fingerprint(&self) -> Markup {
        html! {
            @if let Some(digits) = &self.fingerprint {
                p.fingerprint { (self.say(TableMessage::Fingerprint(digits))) }
            }
        }
    }

    /// Writes the board's event, site and date, unless they are those of the board before.
    pub fn write_heading(&mut self, board: &Board, out: &mut Vec<u8>) {
        let heading = heading_of(board);
        if heading != self.heading && !heading.is_empty() {
            write_line(html! { h1 { (heading.join(SEPARATOR)) } }, out);
        }
        self.heading = heading;
    }

    pub fn write(&self, number: u64, board: &Board, deal: &BridgeDeal, out: &mut Vec<u8>) {
        let (dealer, vulnerable) = board.dealer_and_vulnerability(number);
        let facts = html! {
            h2 { (self.say(TableMessage::BoardName(&board.label(number)))) }
            p { (self.say(TableMessage::Dealer(dealer))) }
            p { (self.say(TableMessage::Vulnerable(vulnerable))) }
        };
        let section = html! {
            @if let Some(seats) = &self.sheet {
                (self.own_hands(seats, &facts, deal))
            } @else {
                section {
                    (self.compass(&facts, vulnerable, deal))
                    @if let Some((table, par)) = board.analysis(number) {
                        (self.analysis(table, &par))
                    }
                }
            }
        };
        let lesson = |hands| article(board, Some(hands), self.style);
        write_line(if self.shows_lesson() { lesson(section) } else { section }, out);
    }

    /// One hand stands beside the facts of its board, and two stand under them.
    fn own_hands(&self, seats: &[Seat], facts: &Markup, deal: &BridgeDeal) -> Markup {
        let owner =
            |seat| html! { p { (self.say(TableMessage::OwnHand(seat, &points_of(deal, seat)))) } };
        html! {
            @if let [seat] = *seats {
                section.single {
                    header { (facts) (owner(seat)) }
                    div.hand { (suits(deal, seat)) }
                }
            } @else {
                section.pair {
                    header { (facts) }
                    @for &seat in seats {
                        div { (owner(seat)) div.hand { (suits(deal, seat)) } }
                    }
                }
            }
        }
    }

    fn compass(&self, facts: &Markup, vulnerable: Vulnerable, deal: &BridgeDeal) -> Markup {
        html! {
            header { (facts) }
            @for seat in Seat::ALL {
                div.hand.(seat.name()) { (suits(deal, seat)) }
            }
            div.compass {
                @for seat in Seat::ALL {
                    p.(seat.name()).vulnerable[vulnerable.includes(seat)] {
                        (self.say(TableMessage::SeatLetter(seat)))
                    }
                }
            }
            div.points {
                p.label { (self.say(TableMessage::Points)) }
                @for seat in Seat::ALL {
                    p.(seat.name()) { (points_of(deal, seat)) }
                }
            }
        }
    }

    /// The par, and the level that each declarer makes in each strain.
    fn analysis(&self, table: TrickTable, par: &Par) -> Markup {
        html! {
            div.par {
                p { (self.say(TableMessage::Par(par.score))) }
                @for line in par_lines(table, par, self.style) {
                    p { (line.bid.level()) (strain_sign(line.bid.strain())) (line.rest) }
                }
            }
            table.makeable {
                tr { td {} @for strain in Strain::ALL { th { (strain_sign(strain)) } } }
                @for declarer in BY_SIDES {
                    tr {
                        th { (self.say(TableMessage::SeatLetter(declarer))) }
                        @for strain in Strain::ALL { td { (level_made(table, strain, declarer)) } }
                    }
                }
            }
        }
    }

    fn say(&self, message: TableMessage) -> String {
        message.words(self.style)
    }
}

/// A line for each suit of a hand.
fn suits(deal: &BridgeDeal, seat: Seat) -> Markup {
    html! {
        @for suit in SUITS {
            @let holding = holding_of(deal, seat, suit).replace('T', "10");
            p.long[holding.len() > ROOM_FOR_SIGNS] {
                (suit_sign(suit))
                (holding)
            }
        }
    }
}

fn write_line(markup: Markup, out: &mut Vec<u8>) {
    push(out, &markup.into_string());
    out.push(b'\n');
}
