//! Dealing from the top of the stock.

use super::Deck;
use crate::{
    numbers::PlayerCount,
    table::{Portion, Shortage},
};

/// Why [`Deck::deal`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The stock has no cards.
    #[error("the stock is empty")]
    EmptyStock,
    /// The stock has too few cards.
    #[error(transparent)]
    Shortage(#[from] Shortage),
    /// There are hands already, for another number of players.
    #[error("the cards are dealt to {hands} players")]
    OtherPlayers {
        /// How many hands there are.
        hands: usize,
    },
}

impl Deck {
    /// Deals from the top, a card at a time, starting with player 1, adding to any hands there are.
    ///
    /// # Errors
    ///
    /// The stock is empty or short, or there are hands for another number of players.
    pub fn deal(&mut self, players: PlayerCount, portion: Portion) -> Result<(), DealError> {
        let hands = self.hands().len();
        if hands != 0 && hands != players.get() {
            return Err(DealError::OtherPlayers { hands });
        }
        if self.stock().is_empty() {
            return Err(DealError::EmptyStock);
        }
        let total = portion.total(players, self.stock().len())?;
        self.piles.hands.resize(players.get(), Vec::new());
        for (turn, card) in self.piles.stock.drain(..total).enumerate() {
            self.piles.hands[turn % players.get()].push(card);
        }
        Ok(())
    }
}
