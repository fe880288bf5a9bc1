//! Taking cards from the top of the stock.

use super::{Deck, NoSuchPlayer};
use crate::{Card, CardCount, Player, PlayerCount, Portion, Shortage};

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

/// Why [`Deck::draw`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DrawError {
    /// The stock has too few cards.
    #[error(transparent)]
    Shortage(#[from] Shortage),
    /// The player was not dealt to.
    #[error(transparent)]
    NoSuchPlayer(#[from] NoSuchPlayer),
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

    /// Moves the top cards to the end of a player's hand, or else onto the drawn pile, and tells
    /// which they were.
    ///
    /// # Errors
    ///
    /// The stock is short, or the player was not dealt to.
    pub fn draw(&mut self, count: CardCount, to: Option<Player>) -> Result<Vec<Card>, DrawError> {
        if let Some(player) = to {
            self.hand(player)?;
        }
        let count = Shortage::check(count.get(), self.stock().len())?;
        let cards: Vec<Card> = self.piles.stock.drain(..count).collect();
        match to {
            Some(player) => self.piles.hands[player.index()].extend(&cards),
            None => self.piles.drawn.extend(&cards),
        }
        Ok(cards)
    }
}
