//! A deck on a table, and the moves that can be made with it.

mod deal;
mod delete;
mod pick;
mod restore;

pub use deal::{DealError, DrawError};
pub use delete::{DeleteError, Scope};
pub use pick::Pick;
pub use restore::RestoreError;

use crate::{Card, Pack, Player, Seed, ShuffleNumber, Shuffler, Sorting};

/// A deck whose every card is in exactly one place: the stock, a hand, the drawn pile, or deleted.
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

    /// Whether every card has been deleted.
    pub fn is_empty(&self) -> bool {
        self.deleted().len() == self.pack.size()
    }

    /// Gathers the hands and the drawn pile into the stock, and shuffles it. Deleted cards stay out.
    pub fn shuffle(&mut self, seed: &Seed) {
        let Piles { stock, hands, drawn, .. } = &mut self.piles;
        stock.extend(hands.drain(..).flatten());
        stock.append(drawn);
        self.shuffle_stock(seed);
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
