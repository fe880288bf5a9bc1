//! Reading what cards are worth, such as `A=1,J-K=10`.

use std::str::FromStr;

use super::set::{cards_named, items};
use crate::{
    card::{Values, ValuesError},
    text::fold,
};

impl FromStr for Values {
    type Err = ValuesError;

    fn from_str(list: &str) -> Result<Self, ValuesError> {
        let mut entries = items(list).peekable();
        if entries.peek().is_none() {
            return Err(ValuesError::BadEntry(list.to_owned()));
        }
        entries.try_fold(Self::PIPS, with_entry)
    }
}

fn with_entry(values: Values, entry: &str) -> Result<Values, ValuesError> {
    let (name, number) =
        entry.split_once(['=', '＝']).ok_or_else(|| ValuesError::BadEntry(entry.to_owned()))?;
    let cards = cards_named(name.trim()).ok_or_else(|| ValuesError::BadCards(name.to_owned()))?;
    let value =
        fold(number.trim()).parse().map_err(|_| ValuesError::BadNumber(number.to_owned()))?;
    Ok(values.with(cards, value))
}
