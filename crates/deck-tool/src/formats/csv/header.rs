//! Finding the header, its delimiter and its columns.

use crate::formats::{InputError, InputFault};

const CARD: &[&str] = &["card", "牌"];
const DEAL: &[&str] = &["deal", "board", "副"];
const PLACE: &[&str] = &["place", "player", "hand", "seat", "玩家"];

pub struct Header {
    pub line: usize,
    pub delimiter: u8,
    pub columns: usize,
    pub card: usize,
    pub deal: Option<usize>,
    pub place: Option<usize>,
}

impl Header {
    /// Reads a line as the header, if it has a `card` column.
    pub fn parse(text: &str, line: usize) -> Result<Option<Self>, InputError> {
        for delimiter in *b",;\t|" {
            let names: Vec<&str> = text.split(char::from(delimiter)).collect();
            // `#` may head a column, but `# one card, or two` is a comment.
            if names[0].trim_start().starts_with('#') && names[0].trim() != "#" {
                continue;
            }
            let column = |known: &[&str]| {
                let matching = |wanted| {
                    (0..names.len()).filter(|&at| is_named(names[at], wanted)).collect::<Vec<_>>()
                };
                match known
                    .iter()
                    .map(|wanted| matching(wanted))
                    .find(|found| !found.is_empty())
                    .as_deref()
                {
                    Some([_, again, ..]) => {
                        Err(InputFault::RepeatedColumn(names[*again].trim().to_owned()).at(line))
                    }
                    found => Ok(found.map(|found| found[0])),
                }
            };
            if let Some(card) = column(CARD)? {
                let (deal, place) = (column(DEAL)?, column(PLACE)?);
                return Ok(Some(Self { line, delimiter, columns: names.len(), card, deal, place }));
            }
        }
        Ok(None)
    }
}

pub fn names_card_column(cell: &str) -> bool {
    CARD.iter().any(|name| is_named(cell, name))
}

fn is_named(cell: &str, name: &str) -> bool {
    cell.trim()
        .trim_matches(['"', '\''])
        .trim()
        .chars()
        .filter_map(cards::fold_char)
        .eq(name.chars())
}
