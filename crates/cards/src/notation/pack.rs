//! Reading what a pack holds, such as `A,2-7,J-K,jokers`.

use std::str::FromStr;

use super::{list_items, parse_ranks};
use crate::{
    card::{CardSet, Face, Pack, PackError, Rank},
    text::fold,
};

impl FromStr for Pack {
    type Err = PackError;

    fn from_str(list: &str) -> Result<Self, PackError> {
        let mut distinct = CardSet::EMPTY;
        for item in list_items(list) {
            for cards in parse_item(item)? {
                if let Some(again) = (distinct & cards).iter().next() {
                    return Err(PackError::Twice(again.rank()));
                }
                distinct |= cards;
            }
        }
        Self::of(distinct)
    }
}

fn parse_item(item: &str) -> Result<Vec<CardSet>, PackError> {
    let plain = fold(item);
    let bad = || PackError::BadItem(item.to_owned());
    if ["jokers", "joker", "王", "大小王"].contains(&plain.as_str()) {
        return Ok(vec![!Pack::NO_JOKERS.distinct()]);
    }
    let Some((low, high)) = plain.split_once('-') else {
        let cards = |rank| {
            if let Rank::Face(face) = rank { Ok(CardSet::of_face(face)) } else { Err(bad()) }
        };
        return parse_ranks(item).map_err(|_| bad())?.into_iter().map(cards).collect();
    };
    let place =
        |end: &str| Face::RISING.iter().position(|&face| end.parse() == Ok(face)).ok_or_else(bad);
    match (place(low)?, place(high)?) {
        (low, high) if low > high => Err(PackError::Backwards(item.to_owned())),
        (low, high) => Ok(Face::RISING[low..=high].iter().copied().map(CardSet::of_face).collect()),
    }
}
