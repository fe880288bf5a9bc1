//! Reading a set of cards, such as `2,jokers,Qs`.

use super::{Misspelling, NotationError, parse_cards};
use crate::{
    card::{Card, CardSet, Pack},
    text::fold,
};

/// Reads cards, faces, ranges of faces, suits, `jokers` and `all`, with commas between.
///
/// # Errors
///
/// An item is none of those, or there is no item.
pub fn parse_card_set(list: &str) -> Result<CardSet, NotationError> {
    let mut all = CardSet::EMPTY;
    for item in items(list) {
        all |= match cards_named(item) {
            Some(cards) => cards,
            None => parse_cards(item)?.into_iter().collect(),
        };
    }
    if all.is_empty() { Err(Misspelling::NotACard.of(list)) } else { Ok(all) }
}

/// A space parts no items, since a card may be several words.
pub(super) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', '，', '、', ';', '；']).map(str::trim).filter(|item| !item.is_empty())
}

pub(super) fn cards_named(name: &str) -> Option<CardSet> {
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
