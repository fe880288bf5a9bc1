//! What one person can see of a deck.

use super::{Deck, MovedCard, PileName, Place};
use crate::{
    card::{Card, Pack},
    numbers::Player,
};

/// Who is looking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Viewer {
    /// Sees every card.
    #[default]
    All,
    /// Sees the drawn cards and the piles that are face up.
    Table,
    /// Sees those, and this player's hand.
    Player(Player),
}

/// One place, as a [`Viewer`] sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen<'a> {
    /// Its cards.
    Cards(&'a [Card]),
    /// Only how many they are.
    Hidden(usize),
}

impl<'a> Seen<'a> {
    /// How many cards lie there.
    pub const fn len(self) -> usize {
        match self {
            Self::Cards(cards) => cards.len(),
            Self::Hidden(count) => count,
        }
    }

    /// Whether no card lies there.
    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The cards that can be seen: all or none.
    pub const fn visible(self) -> &'a [Card] {
        if let Self::Cards(cards) = self { cards } else { &[] }
    }

    /// Each card, or `None` for a hidden one.
    pub fn iter(self) -> impl Iterator<Item = Option<Card>> + Clone {
        (0..self.len()).map(move |index| self.visible().get(index).copied())
    }
}

/// A whole deck as a [`Viewer`] sees it. It holds no hidden card, so nothing made from it can show one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeckView<'a> {
    /// Who is looking.
    pub viewer: Viewer,
    /// The cards that the deck was made of.
    pub pack: Pack,
    /// The undealt cards, top first.
    pub stock: Seen<'a>,
    /// The hands, player 1 first.
    pub hands: Vec<Seen<'a>>,
    /// The cards turned up, oldest first.
    pub drawn: Seen<'a>,
    /// The cards out of the game, oldest first.
    pub deleted: Seen<'a>,
    /// The named piles, oldest first, each from the bottom up.
    pub piles: Vec<(&'a PileName, Seen<'a>)>,
    /// The names that are face down, whether or not they have cards now.
    pub face_down: &'a [PileName],
}

impl Deck {
    /// Whether the viewer can see the cards in a place.
    pub fn is_visible(&self, place: &Place, viewer: Viewer) -> bool {
        viewer == Viewer::All
            || match place {
                Place::Stock | Place::Deleted => false,
                Place::Drawn => true,
                Place::Hand(player) => viewer == Viewer::Player(*player),
                Place::Pile(name) => !self.piles.face_down.contains(name),
            }
    }

    /// The deck as the viewer sees it.
    pub fn view(&self, viewer: Viewer) -> DeckView<'_> {
        let seen = |place: Place| {
            let cards = self.cards_at(&place);
            if self.is_visible(&place, viewer) {
                Seen::Cards(cards)
            } else {
                Seen::Hidden(cards.len())
            }
        };
        DeckView {
            viewer,
            pack: self.pack(),
            stock: seen(Place::Stock),
            hands: self.hand_places().map(seen).collect(),
            drawn: seen(Place::Drawn),
            deleted: seen(Place::Deleted),
            piles: self
                .piles
                .named
                .iter()
                .map(|(name, _)| (name, seen(Place::Pile(name.clone()))))
                .collect(),
            face_down: &self.piles.face_down,
        }
    }

    /// A card that has just been moved, if the viewer saw it leave or arrive.
    pub fn seen_moving(&self, moved: &MovedCard, viewer: Viewer) -> Option<Card> {
        [&moved.from, &moved.to]
            .iter()
            .any(|place| self.is_visible(place, viewer))
            .then_some(moved.card)
    }
}
