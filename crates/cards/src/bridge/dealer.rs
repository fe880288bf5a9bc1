//! Numbered bridge deals.

use super::BridgeDeal;
use crate::{Card, CardSet, PlayerCount, Portion, Seed, Shortage, ShuffleNumber, Shuffler};

/// Makes the same deals as a [`Dealer`](crate::Dealer) for four players and one pack without
/// jokers, and faster: the hands are sets, which need no sorting.
#[derive(Clone, Debug)]
pub struct BridgeDealer {
    shuffler: Shuffler,
    dealt: usize,
}

impl BridgeDealer {
    /// Prepares to deal from the top, a card at a time, starting with North.
    ///
    /// # Errors
    ///
    /// The `portion` is more than 13 cards each.
    pub fn new(seed: &Seed, portion: Portion) -> Result<Self, Shortage> {
        let dealt = portion.total(PlayerCount::FOUR, Card::SUITED.len())?;
        Ok(Self { shuffler: Shuffler::new(seed), dealt })
    }

    /// Deal `number` of the seed.
    pub fn deal(&mut self, number: ShuffleNumber) -> BridgeDeal {
        let mut cards = Card::SUITED;
        self.shuffler.shuffle(number, &mut cards);
        let mut hands = [CardSet::EMPTY; 4];
        for round in cards[..self.dealt].as_chunks::<4>().0 {
            for (hand, &card) in hands.iter_mut().zip(round) {
                hand.insert(card);
            }
        }
        BridgeDeal(hands)
    }
}
