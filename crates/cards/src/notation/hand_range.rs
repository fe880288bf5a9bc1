//! Reading a range of poker hands, such as `QQ+,AK`.

use std::{collections::BTreeSet, str::FromStr};

use super::{list_items, parse_cards};
use crate::{
    card::{Card, CardSet, Face, Suit},
    text::fold,
};

/// The hands of two cards that a poker player may hold.
///
/// `FromStr` reads a list of these:
///
/// | Item | Its hands |
/// |---|---|
/// | `QQ`, `AK`, `AKs`, `AKo` | Those faces: in any suits, suited, or offsuit |
/// | `QQ+`, `ATs+` | And every higher pair; and every higher second card |
/// | `22-55`, `A2s-A5s`, `65s-T9s` | From the one to the other |
/// | `AsKd` | That very hand |
/// | `any` | Every hand |
///
/// ```
/// let range: cards::HandRange = "QQ+,AK".parse()?;
/// assert_eq!(range.hands().count(), 3 * 6 + 16);
/// # Ok::<(), cards::HandRangeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandRange(BTreeSet<u64>);

/// Why a text is no [`HandRange`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandRangeError {
    /// This item is not in the notation. It is empty if the list is.
    #[error("{0:?} is no hand or range of hands")]
    Misspelt(String),
    /// Some read this item, such as `76s+`, as one hand, and others as every higher pair of neighbours.
    #[error("{0:?} may mean one hand or many")]
    Ambiguous(String),
}

impl HandRange {
    /// Each of its hands once.
    pub fn hands(&self) -> impl Iterator<Item = CardSet> {
        self.0.iter().copied().map(CardSet::from_bits)
    }
}

impl FromStr for HandRange {
    type Err = HandRangeError;

    fn from_str(list: &str) -> Result<Self, HandRangeError> {
        let mut hands = BTreeSet::new();
        for item in list_items(list) {
            hands.extend(hands_of(item)?.into_iter().map(CardSet::bits));
        }
        if hands.is_empty() {
            Err(HandRangeError::Misspelt(String::new()))
        } else {
            Ok(Self(hands))
        }
    }
}

fn hands_of(item: &str) -> Result<Vec<CardSet>, HandRangeError> {
    let text = fold(item).replace("10", "t");
    let starts = if ["any", "random", "任意"].contains(&text.as_str()) {
        let with_lower = |high| (0..=high).map(move |low| Start { high, low, suited: None });
        Some((0..=ACE).flat_map(with_lower).collect())
    } else if let Some(lowest) = text.strip_suffix('+').and_then(Start::read) {
        if lowest.high == lowest.low + 1 && lowest.high != ACE {
            return Err(HandRangeError::Ambiguous(item.to_owned()));
        }
        lowest.up_to(lowest.highest())
    } else {
        let (first, last) = text.split_once('-').unwrap_or((&text, &text));
        Start::read(first).zip(Start::read(last)).and_then(|(a, b)| a.min(b).up_to(a.max(b)))
    };
    if let Some(starts) = starts {
        return Ok(starts.into_iter().flat_map(Start::hands).collect());
    }
    match parse_cards(item).as_deref() {
        Ok(&[a, b]) if a != b && !a.is_joker() && !b.is_joker() => {
            Ok(vec![CardSet::from_iter([a, b])])
        }
        _ => Err(HandRangeError::Misspelt(item.to_owned())),
    }
}

/// The place of the ace in [`Face::RISING`].
const ACE: usize = 12;

/// A starting hand such as `AKs`. Its faces are places in [`Face::RISING`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Start {
    high: usize,
    low: usize,
    /// Whether the suits are the same, if that is said.
    suited: Option<bool>,
}

impl Start {
    fn read(text: &str) -> Option<Self> {
        let place = |letter: u8| b"23456789tjqka".iter().position(|&known| known == letter);
        let (first, second, suited) = match *text.as_bytes() {
            [first, second] => (first, second, None),
            [first, second, suits @ (b's' | b'o')] if first != second => {
                (first, second, Some(suits == b's'))
            }
            _ => return None,
        };
        let [first, second] = [place(first)?, place(second)?];
        Some(Self { high: first.max(second), low: first.min(second), suited })
    }

    /// Where its `+` ends.
    const fn highest(self) -> Self {
        if self.high == self.low {
            Self { high: ACE, low: ACE, ..self }
        } else {
            Self { low: self.high - 1, ..self }
        }
    }

    /// The hands from it to a higher one, if the second card rises alone or both rise together.
    fn up_to(self, last: Self) -> Option<Vec<Self>> {
        let steps = last.low.checked_sub(self.low).filter(|_| last.suited == self.suited)?;
        let both_rise = last.high == self.high + steps;
        let second_rises = last.high == self.high && last.low < last.high;
        let after = |step| Self {
            high: if both_rise { self.high + step } else { self.high },
            low: self.low + step,
            ..self
        };
        (both_rise || second_rises).then(|| (0..=steps).map(after).collect())
    }

    fn hands(self) -> Vec<CardSet> {
        let mut hands = Vec::new();
        for first in Suit::ALL {
            for second in Suit::ALL {
                let high = Card::new(Face::RISING[self.high], first);
                let low = Card::new(Face::RISING[self.low], second);
                if high != low && self.suited.is_none_or(|suited| suited == (first == second)) {
                    hands.push(CardSet::from_iter([high, low]));
                }
            }
        }
        hands
    }
}
