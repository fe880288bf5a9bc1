//! Telling which deal a row belongs to, and remembering the deals that have ended.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
};

use crate::formats::{InputFault, NumberSet, hands::whole_number};

/// What one deal column says.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Part {
    Number(u64),
    Name(String),
}

#[derive(Default)]
pub struct DealKeys {
    current: Vec<Part>,
    /// The numbers that have been met, under a hash of the rest of their key.
    met: HashMap<u64, NumberSet>,
    hasher: RandomState,
}

impl DealKeys {
    /// Takes the deal cells of a row, and tells whether they start another deal.
    pub fn advance<'a>(
        &mut self,
        cells: impl Iterator<Item = &'a str>,
    ) -> Result<bool, InputFault> {
        let mut is_new = false;
        for (index, cell) in cells.enumerate() {
            let part = match (whole_number(cell), self.current.get(index)) {
                // A blank cell repeats the one above, as people fill in sheets.
                (_, Some(_)) if cell.is_empty() => continue,
                (Some(number), None | Some(Part::Number(_))) => Part::Number(number),
                (Some(_), Some(Part::Name(above))) => {
                    return Err(InputFault::BadDealNumber(above.clone()));
                }
                // A column holds numbers or names, and `#VALUE!` is a spreadsheet's error.
                (_, None | Some(Part::Name(_))) if !cell.is_empty() && !cell.starts_with('#') => {
                    Part::Name(cell.to_owned())
                }
                _ => return Err(InputFault::BadDealNumber(cell.to_owned())),
            };
            is_new |= self.current.get(index) != Some(&part);
            self.current.splice(index..self.current.len().min(index + 1), [part]);
        }
        Ok(is_new)
    }

    /// Refuses the current deal if it has been met before.
    pub fn open(&mut self) -> Result<(), InputFault> {
        let (number, rest) =
            self.number().map_or((0, &self.current[..]), |number| (number, &self.current[1..]));
        match (
            self.met.entry(self.hasher.hash_one(rest)).or_default().insert(number),
            self.current.first(),
        ) {
            (false, Some(Part::Name(name))) => Err(InputFault::ScatteredDeal(name.clone())),
            (false, _) => Err(InputFault::ScatteredDeal(number.to_string())),
            _ => Ok(()),
        }
    }

    pub fn number(&self) -> Option<u64> {
        if let Some(&Part::Number(number)) = self.current.first() { Some(number) } else { None }
    }
}
