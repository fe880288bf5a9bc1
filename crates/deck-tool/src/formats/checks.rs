//! The checks that the readers of every format share.

use cards::{BridgeDeal, Card, PackCount, PlayerCount, Seat};

use super::InputFault;
use crate::deal::Deal;

impl Deal {
    pub fn starting_at(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    /// Reads the value of a PBN `Deal` tag.
    pub fn from_bridge_value(value: &str, line: usize) -> Result<Self, InputFault> {
        let deal: BridgeDeal = value.parse().map_err(InputFault::BadDeal)?;
        let hand = |&seat: &Seat| deal.hand(seat).iter().collect();
        Ok(Self { hands: Seat::ALL.iter().map(hand).collect(), ..Self::starting_at(line) })
    }

    pub fn add_hand(&mut self, hand: Vec<Card>) -> Result<(), InputFault> {
        if self.hands.len() == PlayerCount::MAX.get() {
            return Err(InputFault::TooManyHands);
        }
        self.hands.push(hand);
        Ok(())
    }
}

/// Reads the cards of one deal, and refuses more copies of a card than the packs have.
pub struct CardCounter {
    packs: PackCount,
    seen: [u8; Card::COUNT],
}

impl CardCounter {
    pub const fn new(packs: PackCount) -> Self {
        Self { packs, seen: [0; Card::COUNT] }
    }

    /// Appends the cards that the text names.
    pub fn read(&mut self, text: &str, hand: &mut Vec<Card>) -> Result<(), InputFault> {
        if let Some(card) = Card::from_code(text) {
            return self.count(card, text, hand);
        }
        let spellings = cards::parse_spellings(text).map_err(InputFault::Notation)?;
        spellings.iter().try_for_each(|spelling| self.count(spelling.card, spelling.token, hand))
    }

    fn count(&mut self, card: Card, token: &str, hand: &mut Vec<Card>) -> Result<(), InputFault> {
        let seen = &mut self.seen[card.index()];
        if usize::from(*seen) == self.packs.get() {
            return Err(InputFault::TooManyCopies {
                token: token.to_owned(),
                card,
                packs: self.packs,
            });
        }
        *seen += 1;
        hand.push(card);
        Ok(())
    }
}
