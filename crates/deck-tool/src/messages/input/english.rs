//! Cards that were typed or read, in English.

use std::path::Path;

use cards::{BridgeError, Card, Misspelling, NotationError, PackCount, PlayerCount};
use plumbing::{Language, OutputStyle, escaped_path, io_cause, plural, truncate_escaped};

use super::InputMessage;
use crate::{
    boards::losses::Losses,
    formats::{Detail, FileError, InputFault, InputNote, MAX_LINE_MIB, resemblance},
    messages::language::English,
};

pub const BRIDGE_NEEDS: &str = "pbn, line, lin, diagram and html need four hands of at most 13 cards from one pack, without jokers";

impl English for InputMessage<'_> {
    fn english(&self, style: OutputStyle) -> String {
        match *self {
        Self::TypeCards => "Type a hand on each line, and a blank line after each deal. Ctrl-D (Ctrl-Z on Windows) ends.".into(),
        Self::OnlyMandatoryTags(losses) => format!("Only the 15 mandatory tags of each board are kept; `convert` keeps all. Left out: {}.", losses.english(style)),
        Self::InputNote(path, line, note) => format!("Note, {}: {}", place(path, Some(line)), note.english(style)),
        Self::MoreNotes(count) => format!("There were {count} more notes like these."),
}
    }
}

impl English for FileError {
    fn english(&self, style: OutputStyle) -> String {
        format!("{}: {}", place(&self.path, self.error.line), self.error.fault.english(style))
    }
}

/// The name of an input, and a line of it.
pub fn place(path: &Path, line: Option<usize>) -> String {
    let name = if path.as_os_str() == "-" { "standard input".into() } else { escaped_path(path) };
    name + &line.map(|line| format!(", line {line}")).unwrap_or_default()
}

impl English for InputFault {
    fn english(&self, style: OutputStyle) -> String {
        match self {
        Self::Unreadable(error) => {
            format!("cannot be read: {}. Check the name.", io_cause(Language::English, error))
        }
        Self::LongLine => format!(
            "the line is over the limit of {MAX_LINE_MIB} MiB: put each hand or deal on its own line"
        ),
        Self::NoCards => "there are no cards: write them like S-Q, Qs or 10h".into(),
        Self::Notation(error) => notation(error),
        Self::TooManyCopies { token, card, packs } => too_many_copies(style, token, *card, *packs),
        Self::TooManyHands => {
            format!("a deal has at most {} hands: put a blank line between deals", PlayerCount::MAX)
        }
        Self::CardsAsLabel(label) => format!("'{}' stands before a colon like a label, but holds a card: remove the colon, or the card", truncate_escaped(label)),
        Self::SeatTwice(seat) => format!("'{}' has a hand in this deal already: put a blank line between deals", truncate_escaped(seat)),
        Self::BadDiagram => "these hands stand side by side, but not as a compass: write North above, West and East, then South".into(),
        Self::BadFaceOrSuit(face, suit) => format!("the face '{}' and the suit '{}' make no card: write 2 to 10, J, Q, K or A, and a suit such as spades", truncate_escaped(face), truncate_escaped(suit)),
        Self::Binary => "this is a binary file: save it as text, CSV, JSON or PBN, or name its --encoding".into(),
        Self::ScatteredDeal(name) => format!("deal {} has rows further up as well: sort the rows by the deal column", truncate_escaped(name)),
        Self::BadLinDeal(BridgeError::BadHand(hand)) => format!("'{}' is no hand: in LIN one looks like SAKQHT98D765C5432", truncate_escaped(hand)),
        Self::BadLinDeal(error) => bridge(style, error),
        Self::BrokenLinDeal => "the hands after md| are cut off, or have a stray | in them: they end at the first |".into(),
        Self::LinkWithoutDeal => "this link has no cards in it, and nothing is fetched: paste one with lin= or n=, e=, s= and w=".into(),
        Self::BrokenTag(tag) => format!("a {tag} tag here is broken, or stands inside another: write each tag as [{tag} \"...\"]"),
        Self::Undecodable => "these bytes are not UTF-8, or not in the encoding that was named. Try --encoding windows-1252 for Western text, or --encoding gbk for Chinese.".into(),
        Self::SecondFormat => "this is a deal in another format than the rest of the file: give each format a file of its own, or put it in a comment".into(),
        Self::CommentOverBoard => "the comment that opens here is not closed, and would swallow a board: close it with }".into(),
        Self::UnknownValue(tag, value) => format!("'{}' is no {tag}: {}", truncate_escaped(value), match *tag {
            "Dealer" => "give N, E, S or W, or in LIN 1 to 4",
            "Vulnerable" => "give None, NS, EW or All, or in LIN o, n, e or b",
            _ => "give a number",
        }),
        Self::GivenTwice(tag) => format!("this board has two different values for {tag}: remove one, or put a blank line between two boards"),
        Self::Contradiction(card, other) => format!("'{}' stands beside {}, and contradicts it: correct one of them", truncate_escaped(other), style.card(*card)),
        Self::DealerWouldChange => "the new number has another dealer, and this may be a lesson that was rotated.\nAdd --dealer usual to let the dealer change, or --dealer keep --rotate to turn each board so that the same hand deals.".into(),
        Self::DealerAgainstAuction => "this board has an auction, which another dealer or vulnerability would contradict: use --dealer keep --vulnerable keep".into(),
        Self::BadDeal(error) => format!(
            "{}. A deal looks like N:AKQ.T98.765.5432 and three more hands.",
            bridge(style, error)
        ),
        Self::NotBridge(error) => not_bridge(style, error),
        Self::NotFourToRotate(hands) => format!("--rotate needs four hands, and this deal has {hands}"),
            Self::NothingToRepeat => {
            "'#' repeats the deal before, but there is none: write the deal out".into()
        }
        Self::OpenComment => {
            format!(
                "the comment that opens here is not closed, or is longer than {MAX_LINE_MIB} MiB: close it with }}"
            )
        }
        Self::LongGame => format!("this game's tags and comments are over the limit of {MAX_LINE_MIB} MiB: put a blank line between games"),
        Self::BadJson => "this is not valid JSON: check its quotes, commas and brackets, and remove any comment".into(),
        Self::LongJson => format!(
            "this deal is over the limit of {MAX_LINE_MIB} MiB: write one deal on each line"
        ),
        Self::JsonWithoutHands => {
            r#"this JSON is not a deal: write it like {"hands":[["S-Q","H-10"],["C-A"]]}"#.into()
        }
        Self::NoHeader => "this looks like CSV with no header: name the columns in a first row, such as face,suit".into(),
        Self::NoCardColumn => "this header has no column for the cards: it needs 'card', or both 'face' and 'suit'".into(),
        Self::OpenQuote => "a quoted cell opens here and never ends: close it with \"".into(),
        Self::RowWithoutCard => {
            "the row has nothing in the card column: fill it in, or remove the row".into()
        }
        Self::ExtraCell(cell) => {
            format!(
                "'{}' is under no heading: put each card on its own row",
                truncate_escaped(cell)
            )
        }
        Self::RepeatedColumn(name) => {
            format!("two columns are called '{}': rename one", truncate_escaped(name))
        }
        Self::BadPlace(place) => format!(
            "'{}' is no place: give each card stock, drawn, deleted or a player from 1 to {}",
            truncate_escaped(place),
            PlayerCount::MAX
        ),
        Self::BadDealNumber(cell) => format!(
            "'{}' is no deal number: give the deal column whole numbers, from its first row on",
            truncate_escaped(cell)
        ),
    }
    }
}

fn too_many_copies(style: OutputStyle, token: &str, card: Card, packs: PackCount) -> String {
    let token = truncate_escaped(token);
    let card = style.card(card);
    if packs == PackCount::ONE {
        format!(
            "'{token}': the same card ({card}) is there twice. For several packs, add --packs N."
        )
    } else {
        format!(
            "'{token}': {card} is there more than {packs} times. Check the cards, or raise --packs."
        )
    }
}

pub fn notation(error: &NotationError) -> String {
    let token = truncate_escaped(&error.token);
    if let Some((other, latin)) = resemblance::look_alike(&error.token) {
        return format!(
            "'{token}' has the letter {other} (U+{:04X}), which only looks like the Latin {latin}: type that instead",
            u32::from(other)
        );
    }
    if error.kind != Misspelling::NoSuchPosition && resemblance::is_faces_only(&error.token) {
        return format!(
            "'{token}' is faces without suits: give each card its suit, as in 3s 3h 4d"
        );
    }
    let advice = match error.kind {
        Misspelling::WhichJoker => {
            "could be either joker: write 'big joker' (B-Trump) or 'small joker' (L-Trump)"
        }
        Misspelling::Knight => {
            "is a knight, which these packs do not have: write a jack as S-J, a queen as S-Q"
        }
        Misspelling::NoSuchFace => {
            "has no such face: the faces are 2 to 10, J, Q and K, and the ace is A, as in S-A"
        }
        Misspelling::NoSuchSuit => "has no such suit: the suits are s, h, d and c, as in Qs or S-Q",
        Misspelling::NoSuit => "has no suit: add s, h, d or c, as in Qs or S-Q",
        Misspelling::NoFace => "is a suit with no face: add one, as in S-Q",
        Misspelling::NotACard => "is not a card: write one like S-Q, Qs or 'queen of spades'",
        Misspelling::SeveralCards => "is more than one card: give each by itself, as in As Kd",
        Misspelling::NoSuchPosition => "is no position: they count from 1, as `show` shows them",
        _ => return truncate_escaped(&error.to_string()),
    };
    format!("'{token}' {advice}")
}

pub fn bridge(style: OutputStyle, error: &BridgeError) -> String {
    match error {
        BridgeError::NoSeat => "the deal does not start with N:, E:, S: or W:".into(),
        BridgeError::BadHand(hand) => {
            format!("'{}' is not spades.hearts.diamonds.clubs", truncate_escaped(hand))
        }
        BridgeError::HandCount(count) => format!("the deal has {}", plural(count, "hand")),
        BridgeError::LongHand(len) => format!("a hand has {len} cards"),
        BridgeError::Joker => "a hand holds a joker".into(),
        BridgeError::Twice(card) => format!("the same card ({}) is there twice", style.card(*card)),
        _ => error.to_string(),
    }
}

fn not_bridge(style: OutputStyle, error: &BridgeError) -> String {
    format!("{}; {BRIDGE_NEEDS}.\nUse another --format, such as text.", bridge(style, error))
}

impl English for InputNote {
    fn english(&self, _: OutputStyle) -> String {
        match self {
            Self::GameWithoutDeal => "skipped a game that has no deal.".into(),
            Self::Skipped(text) => {
                format!("skipped '{}', though it looks like cards.", truncate_escaped(text))
            }
            Self::OnlyHands => {
                "only the hands are read, or without hands the stock. The other cards are skipped."
                    .into()
            }
            Self::GroupsMerged => {
                "the cards on this line were read as one hand. Give each hand a line of its own."
                    .into()
            }
            Self::SuitLinesApart(cards) => format!(
                "four suit lines with {cards} cards were read as four hands. One hand needs 13."
            ),
            Self::SeatsIgnored => {
                "the labels are not the four seats, so the hands stay in the order written.".into()
            }
            Self::HeaderSplitsDeal => {
                "a new deal starts after the header, though it has the number of the one before."
                    .into()
            }
            Self::RepeatedNumber(number) => {
                format!("there is more than one deal {number}, and CSV cannot tell them apart.")
            }
        }
    }
}

impl English for Losses {
    fn english(&self, _: OutputStyle) -> String {
        let name = |detail: &Detail| match detail {
            Detail::Tag(tag) => tag.name().into(),
            Detail::Field(name) if name.is_empty() => "a column with no name".into(),
            Detail::OtherTag(name) => truncate_escaped(name),
            Detail::Field(name) => format!("the field '{}'", truncate_escaped(name)),
            Detail::Comments => "the comments".into(),
            Detail::Settings => "the % lines".into(),
            Detail::OtherText => "other text".into(),
            Detail::GamesWithoutDeal => "the games with no deal".into(),
            Detail::Names => "the names".into(),
            Detail::Auction => "the auctions".into(),
            Detail::Play => "the play and its results".into(),
            Detail::OtherCards => "the stock and other piles".into(),
            Detail::Order => "the order of the cards".into(),
            Detail::Numbers => "the boards' own numbers or names".into(),
            Detail::Dealers => "the dealers".into(),
            Detail::Vulnerability => "the vulnerability".into(),
            Detail::Origin => "shuffle and mix".into(),
        };
        self.details().iter().map(name).collect::<Vec<_>>().join(", ")
    }
}
