//! Telling which deal a row belongs to, and remembering the deals that have ended.

use std::hash::{BuildHasher, RandomState};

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
    /// The [`DealKeys::digest`] of each deal that has been met.
    met: NumberSet,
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
        if self.met.insert(self.digest()) {
            return Ok(());
        }
        Err(InputFault::ScatteredDeal(match self.current.first() {
            Some(Part::Number(number)) => number.to_string(),
            Some(Part::Name(name)) => name.clone(),
            None => String::new(),
        }))
    }

    /// One number for the current key. The deal's own number is added to a hash of the rest, so
    /// that deals which are numbered in turn make one run in the set.
    fn digest(&self) -> u64 {
        match self.number() {
            Some(number) => self.hasher.hash_one(&self.current[1..]).wrapping_add(number),
            None => self.hasher.hash_one(&self.current),
        }
    }

    /// What the current deal is called, if that is no number.
    pub fn name(&self) -> Option<&str> {
        if let Some(Part::Name(name)) = self.current.first() { Some(name) } else { None }
    }

    pub fn number(&self) -> Option<u64> {
        if let Some(&Part::Number(number)) = self.current.first() { Some(number) } else { None }
    }
}
