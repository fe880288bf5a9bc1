//! A deck on a table, and the moves that can be made with it.

mod deal;
mod moves;
mod place;
mod restore;
mod select;
mod view;

pub use deal::DealError;
pub use moves::{CutError, Move, MoveError, MovedCard, Selection, Source};
pub use place::{PileName, Place, PlaceError};
use rand::{Rng, seq::SliceRandom};
pub use restore::RestoreError;
pub use view::{DeckView, Seen, Viewer};

pub use crate::notation::Pick;
use crate::{
    card::{Card, Pack},
    numbers::{Player, ShuffleNumber},
    order::Sorting,
    shuffle::{Seed, Shuffler},
};

/// A deck whose every card is in exactly one [`Place`].
///
/// A move that is refused leaves the deck as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    pack: Pack,
    piles: Piles,
}

/// The places where cards lie, as handed to [`Deck::restore`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Piles {
    /// The undealt cards, top first.
    pub stock: Vec<Card>,
    /// The players' hands, player 1 first.
    pub hands: Vec<Vec<Card>>,
    /// The cards turned up, oldest first.
    pub drawn: Vec<Card>,
    /// The cards out of the game, oldest first.
    pub deleted: Vec<Card>,
    /// The named piles, the oldest first, each from the bottom up.
    pub named: Vec<(PileName, Vec<Card>)>,
    /// The names that are face down.
    pub face_down: Vec<PileName>,
}

/// A player was named who has no hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no player {player} among {hands} hands")]
#[non_exhaustive]
pub struct NoSuchPlayer {
    /// Who was named.
    pub player: Player,
    /// How many hands there are.
    pub hands: usize,
}

impl Deck {
    /// A new deck, all in the stock in index order.
    pub fn new(pack: Pack) -> Self {
        Self { pack, piles: Piles { stock: pack.cards(), ..Piles::default() } }
    }

    /// The cards that the deck started with.
    pub const fn pack(&self) -> Pack {
        self.pack
    }

    /// The undealt cards, top first.
    pub fn stock(&self) -> &[Card] {
        &self.piles.stock
    }

    /// The hands, player 1 first. There are none until a deal; a hand that was emptied stays.
    pub fn hands(&self) -> &[Vec<Card>] {
        &self.piles.hands
    }

    /// One player's hand.
    ///
    /// # Errors
    ///
    /// The player was not dealt to.
    pub fn hand(&self, player: Player) -> Result<&[Card], NoSuchPlayer> {
        let hand = self.hands().get(player.index()).map(Vec::as_slice);
        hand.ok_or(NoSuchPlayer { player, hands: self.hands().len() })
    }

    /// The cards turned up, oldest first.
    pub fn drawn(&self) -> &[Card] {
        &self.piles.drawn
    }

    /// The cards out of the game, oldest first.
    pub fn deleted(&self) -> &[Card] {
        &self.piles.deleted
    }

    /// The named piles, the oldest first, each from the bottom up.
    pub fn piles(&self) -> impl Iterator<Item = (&PileName, &[Card])> {
        self.piles.named.iter().map(|(name, cards)| (name, cards.as_slice()))
    }

    /// The names that are face down, in alphabetical order.
    pub fn face_down(&self) -> &[PileName] {
        &self.piles.face_down
    }

    /// The cards in a place; none if there is no such hand or pile.
    pub fn cards_at(&self, place: &Place) -> &[Card] {
        match place {
            Place::Stock => self.stock(),
            Place::Hand(player) => self.hand(*player).unwrap_or_default(),
            Place::Drawn => self.drawn(),
            Place::Deleted => self.deleted(),
            Place::Pile(name) => {
                self.piles().find(|&(other, _)| other == name).map_or(&[], |(_, cards)| cards)
            }
        }
    }

    /// The top card of a place.
    pub fn top(&self, place: &Place) -> Option<Card> {
        let cards = self.cards_at(place);
        if *place == Place::Stock { cards.first() } else { cards.last() }.copied()
    }

    /// Makes the pile if need be. A hand must exist.
    fn cards_at_mut(&mut self, place: &Place) -> &mut Vec<Card> {
        match place {
            Place::Stock => &mut self.piles.stock,
            Place::Hand(player) => &mut self.piles.hands[player.index()],
            Place::Drawn => &mut self.piles.drawn,
            Place::Deleted => &mut self.piles.deleted,
            Place::Pile(name) => {
                let piles = &mut self.piles.named;
                let index =
                    piles.iter().position(|(other, _)| other == name).unwrap_or_else(|| {
                        piles.push((name.clone(), Vec::new()));
                        piles.len() - 1
                    });
                let (_, cards) = &mut piles[index];
                cards
            }
        }
    }

    fn hand_places(&self) -> impl Iterator<Item = Place> {
        Player::all().take(self.hands().len()).map(Place::Hand)
    }

    /// Whether every card has been deleted.
    pub fn is_empty(&self) -> bool {
        self.deleted().len() == self.pack.size()
    }

    /// Gathers all but the deleted cards into the stock, and shuffles it.
    pub fn shuffle(&mut self, seed: &Seed) {
        self.gather();
        self.shuffle_stock(seed);
    }

    /// Like [`Deck::shuffle`], with a generator of the caller's. The order is then up to `rand`,
    /// and may change with its version.
    pub fn shuffle_with(&mut self, rng: &mut (impl Rng + ?Sized)) {
        self.gather();
        self.shuffle_stock_with(rng);
    }

    /// Like [`Deck::shuffle_stock`], with a generator of the caller's.
    pub fn shuffle_stock_with(&mut self, rng: &mut (impl Rng + ?Sized)) {
        self.piles.stock.shuffle(rng);
    }

    fn gather(&mut self) {
        let Piles { stock, hands, drawn, named, .. } = &mut self.piles;
        stock.extend(hands.drain(..).flatten());
        stock.append(drawn);
        stock.extend(named.drain(..).flat_map(|(_, cards)| cards));
    }

    /// Shuffles the stock alone. The result depends on the seed and on which cards are there, and
    /// not on how they lay.
    pub fn shuffle_stock(&mut self, seed: &Seed) {
        self.piles.stock.sort_unstable_by_key(|card| card.index());
        Shuffler::new(seed).shuffle(ShuffleNumber::ONE, &mut self.piles.stock);
    }

    /// Sorts the stock.
    pub fn sort_stock(&mut self, sorting: Sorting) {
        sorting.sort(&mut self.piles.stock);
    }

    /// Sorts every hand.
    pub fn sort_hands(&mut self, sorting: Sorting) {
        for hand in &mut self.piles.hands {
            sorting.sort(hand);
        }
    }

    /// Sorts one hand.
    ///
    /// # Errors
    ///
    /// The player was not dealt to.
    pub fn sort_hand(&mut self, player: Player, sorting: Sorting) -> Result<(), NoSuchPlayer> {
        self.hand(player)?;
        sorting.sort(&mut self.piles.hands[player.index()]);
        Ok(())
    }
}
