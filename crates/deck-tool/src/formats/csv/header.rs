//! Finding the header, its delimiter and its columns.

use cards::{Face, Suit};

use super::rows::Row;
use crate::formats::{InputError, InputFault};

// The names of each column, the most telling first. `_id`, `no`, `#` and the like may follow.
const CARD: &[&str] = &["card", "cards", "cardcode", "牌"];
const FACE: &[&str] = &["face", "rank", "value", "点数"];
const SUIT: &[&str] = &["suit", "花色"];
const PLACE: &[&str] = &["place", "player", "hand", "seat", "playername", "玩家", "座位"];
/// Together these tell one deal from another, and the first gives it its number.
const DEAL: &[&str] = &["deal", "board", "副", "game", "牌局", "局"];
/// These say something of a board, and are not read.
const BOARD_FIELDS: &[&str] =
    &["dealer", "vulnerable", "vulnerability", "vul", "vuln", "发牌人", "局况"];
const ENDINGS: &[&str] = &["", "id", "no", "nr", "num", "number", "index", "号", "编号"];

const DELIMITERS: [u8; 4] = *b",;\t|";

pub struct Header {
    pub line: usize,
    pub delimiter: u8,
    pub names: Vec<String>,
    pub card: Option<usize>,
    pub face: Option<usize>,
    pub suit: Option<usize>,
    pub place: Option<usize>,
    pub deal: Vec<usize>,
    /// The columns that nothing is taken from, though they may tell deals apart.
    pub unread: Vec<usize>,
}

impl Header {
    /// Reads a line as the header, if it has a column for the card, or for its face and its suit.
    pub fn parse(text: &str, line: usize) -> Result<Option<Self>, InputError> {
        // Trying four delimiters on every line of a file that is no CSV would be slow.
        let may_be_header = || {
            let plain = plain_name(text);
            CARD.iter().chain(SUIT).any(|name| plain.contains(name))
        };
        if text.len() > 64 * 1024 || !may_be_header() {
            return Ok(None);
        }
        for delimiter in DELIMITERS {
            let row = Row::of_line(text, delimiter);
            // `#` may head a column, but `# one card, or two` is a comment.
            if row.cell(0).starts_with('#') && row.cell(0) != "#" {
                continue;
            }
            let names: Vec<String> = row.cells_from(0).map(plain_name).collect();
            let position = |name: &str, ending: &str| {
                let mut found =
                    (0..names.len()).filter(|&at| names[at].strip_prefix(name) == Some(ending));
                match (found.next(), found.next()) {
                    (_, Some(again)) => {
                        Err(InputFault::RepeatedColumn(row.cell(again).to_owned()).at(line))
                    }
                    (first, _) => Ok(first),
                }
            };
            let column = |known: &[&str], endings: &[&str]| {
                let mut names =
                    known.iter().flat_map(|name| endings.iter().map(move |ending| (name, ending)));
                names.find_map(|(name, ending)| position(name, ending).transpose()).transpose()
            };
            let card = column(CARD, &[""])?;
            let suit = column(SUIT, &[""]).unwrap_or(None);
            let face = column(FACE, &[""]).unwrap_or(None);
            if card.is_none() && face.zip(suit).is_none() {
                continue;
            }
            let place = column(PLACE, ENDINGS)?;
            let mut deal = DEAL
                .iter()
                .filter_map(|name| column(&[name], ENDINGS).transpose())
                .collect::<Result<Vec<_>, _>>()?;
            // Beside a player, a hand's number is that of the deal.
            deal.extend(column(&["hand"], &ENDINGS[1..])?.filter(|&hand| Some(hand) != place));
            let position = names.iter().position(|name| name == "position");
            let read = [card, face, suit, place, position, deal.first().copied()];
            let unread = (0..names.len()).filter(|&at| !read.contains(&Some(at))).collect();
            let names = row.cells_from(0).map(str::to_owned).collect();
            return Ok(Some(Self {
                line,
                delimiter,
                names,
                card,
                face,
                suit,
                place,
                deal,
                unread,
            }));
        }
        Ok(None)
    }
}

/// Why a line that is not text either is no start of a CSV file, if it was meant as one.
pub fn header_fault(text: &str) -> Option<InputFault> {
    let cells = || text.split(DELIMITERS.map(char::from)).map(|cell| cell.trim_matches([' ', '"']));
    let has_face = cells().any(|cell| cell.parse::<Face>().is_ok());
    if has_face && cells().any(|cell| cell.parse::<Suit>().is_ok()) {
        Some(InputFault::NoHeader)
    } else if cells().nth(1).is_some() && cells().any(|cell| is_known(&plain_name(cell))) {
        matches!(Header::parse(text, 0), Ok(None)).then_some(InputFault::NoCardColumn)
    } else {
        None
    }
}

/// Whether a column with this plain name says anything about a card or its board.
fn is_known(name: &str) -> bool {
    let mut known = [CARD, FACE, SUIT, PLACE, DEAL, BOARD_FIELDS].into_iter().flatten();
    known.any(|known| name.strip_prefix(known).is_some_and(|ending| ENDINGS.contains(&ending)))
}

/// `Player_ID` as `playerid`.
fn plain_name(cell: &str) -> String {
    cards::fold(cell).replace([' ', '_', '-', '.', '#', '"', '\''], "")
}
