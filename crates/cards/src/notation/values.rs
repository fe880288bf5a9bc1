//! Reading what cards are worth, such as `A=1,J-K=10`.

use std::str::FromStr;

use crate::{
    card::{Card, CardSet, Pack, Values, ValuesError},
    text::fold,
};

impl FromStr for Values {
    type Err = ValuesError;

    fn from_str(list: &str) -> Result<Self, ValuesError> {
        // A space parts no entries, since a card may be several words.
        let entries = list.split([',', '，', '、', ';', '；']).map(str::trim);
        let mut entries = entries.filter(|entry| !entry.is_empty()).peekable();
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

fn cards_named(name: &str) -> Option<CardSet> {
    if ["all", "全部"].contains(&fold(name).as_str()) {
        Some(CardSet::ALL)
    } else if let Ok(suit) = name.parse() {
        Some(CardSet::of_suit(suit))
    } else if let Ok(faces) = name.parse::<Pack>() {
        Some(faces.distinct())
    } else {
        name.parse::<Card>().ok().map(CardSet::from)
    }
}
