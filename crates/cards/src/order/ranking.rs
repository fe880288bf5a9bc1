//! Orders with cards or faces promoted, and with a trump suit.

use std::{cmp::Ordering, fmt, str::FromStr};

use super::{Order, SortBy};
use crate::{
    card::{Card, Face, Suit},
    notation::list_items,
};

/// Which card outranks which in one game: an [`Order`], or a list of what is highest; and trumps.
///
/// From the top: the jokers, the single cards of the list, the trump suit, and then all the rest,
/// in which the faces of the list come first. `FromStr` reads the name of an order or a list, and
/// `Display` writes that; neither has the trump suit.
///
/// ```
/// use cards::{Ranking, SortBy, Sorting, Suit, parse_cards};
///
/// let skat: Ranking = "Jc,Js,Jh,Jd,A,10".parse()?;
/// let mut hand = parse_cards("As Ks 10s 7h Jd")?;
/// Sorting::new(SortBy::Suit, skat.with_trump(Some(Suit::Hearts))).sort(&mut hand);
/// assert_eq!(hand, parse_cards("Jd 7h As 10s Ks")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ranking {
    order: Order,
    /// For each card and each face by index, its place in the list from 1, or 0 if it is not there.
    cards: [u8; Card::COUNT],
    faces: [u8; Face::ALL.len()],
    trump: Option<Suit>,
}

/// Why some text is no [`Ranking`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RankingError {
    /// This is no order's name, and no face or card of a suit.
    #[error("{0:?} is not ace-high, ace-low, doudizhu, or a list of cards and faces such as A,10")]
    BadItem(String),
    /// This face or card is in the list twice.
    #[error("{0:?} is listed twice")]
    Twice(String),
}

impl Ranking {
    /// One of the named orders, without trumps.
    pub const fn new(order: Order) -> Self {
        Self { order, cards: [0; _], faces: [0; _], trump: None }
    }

    /// The same with this trump suit, or with none.
    #[must_use]
    pub const fn with_trump(self, trump: Option<Suit>) -> Self {
        Self { trump, ..self }
    }

    /// The trump suit.
    pub const fn trump(self) -> Option<Suit> {
        self.trump
    }

    /// The order of whatever is not in a list. For a list that is [`Order::AceHigh`].
    pub const fn order(self) -> Order {
        self.order
    }

    /// Whether it has a list.
    pub fn is_list(self) -> bool {
        self.with_trump(None) != Self::new(self.order)
    }

    /// The higher card is the greater. Different cards never tie.
    pub fn compare(self, a: Card, b: Card) -> Ordering {
        self.height(SortBy::Face, a).cmp(&self.height(SortBy::Face, b))
    }

    /// A number that is larger for a card that is sorted earlier.
    ///
    /// Its high half is the card's group: 4 for a joker, 3 for a card of the list, 2 for a trump and
    /// 1 for the rest. Its low half orders the cards within the group.
    pub(crate) const fn height(&self, by: SortBy, card: Card) -> u32 {
        let mut face = self.order.face_rank(card) as u32;
        let suit = self.order.suit_rank(card) as u32;
        if let Some(own) = card.face()
            && self.faces[own as usize] > 0
        {
            face = u8::MAX as u32 - self.faces[own as usize] as u32;
        }
        let (group, place) = match (card.suit(), self.trump, by) {
            // Sorted by suit, `ace-low` has its jokers last, unless there are trumps to follow them.
            (None, None, SortBy::Suit) if suit == 0 => (0, face),
            (None, ..) => (4, face),
            _ if self.cards[card.index()] > 0 => (3, (u8::MAX - self.cards[card.index()]) as u32),
            (Some(own), Some(trump), _) if own as u8 == trump as u8 => (2, face),
            (.., SortBy::Face) => (1, face << 8 | suit),
            (.., SortBy::Suit) => (1, suit << 8 | face),
        };
        group << 16 | place
    }
}

impl Default for Ranking {
    fn default() -> Self {
        Self::new(Order::default())
    }
}

impl From<Order> for Ranking {
    fn from(order: Order) -> Self {
        Self::new(order)
    }
}

impl FromStr for Ranking {
    type Err = RankingError;

    fn from_str(text: &str) -> Result<Self, RankingError> {
        if let Ok(order) = text.parse() {
            return Ok(Self::new(order));
        }
        let mut ranking = Self::default();
        // A place past the 65 different cards and faces is refused as a repeat.
        for (place, item) in (1..=u8::MAX).zip(list_items(text)) {
            let slot = match (item.parse::<Face>(), item.parse::<Card>()) {
                (Ok(face), _) => &mut ranking.faces[face as usize],
                (_, Ok(card)) if !card.is_joker() => &mut ranking.cards[card.index()],
                _ => return Err(RankingError::BadItem(item.to_owned())),
            };
            if std::mem::replace(slot, place) != 0 {
                return Err(RankingError::Twice(item.to_owned()));
            }
        }
        if ranking.is_list() { Ok(ranking) } else { Err(RankingError::BadItem(text.to_owned())) }
    }
}

impl fmt::Display for Ranking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Card::ALL.map(Card::code).into_iter().chain(Face::ALL.map(Face::label));
        let mut list: Vec<_> = self
            .cards
            .into_iter()
            .chain(self.faces)
            .zip(names)
            .filter(|&(place, _)| place > 0)
            .collect();
        list.sort_unstable();
        let list: Vec<&str> = list.into_iter().map(|(_, name)| name).collect();
        if list.is_empty() { self.order.fmt(f) } else { f.pad(&list.join(",")) }
    }
}
