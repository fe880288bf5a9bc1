//! The cards that were played in a contract, and its result.

use cards::{
    Card, Face, Seat, Suit,
    bridge::{Contract, Strain},
};

use super::{Illegal, is_same_side, seat_after};

const TRICK: usize = Seat::ALL.len();

/// Reads a card with its suit first, as both PBN and LIN write one: `SA`, `ht` or `D10`.
pub fn parse_card(word: &str) -> Option<Card> {
    let word = word.to_ascii_uppercase().replace("10", "T");
    let &[suit, face] = word.as_bytes() else { return None };
    let suit = Suit::ALL.into_iter().find(|known| known.letter() == char::from(suit))?;
    Some(Card::new(Face::from_letter(char::from(face))?, suit))
}

/// The inverse of [`parse_card`].
pub fn card_text(card: Card) -> String {
    [card.suit().map(Suit::letter), card.face().map(Face::letter)].into_iter().flatten().collect()
}

/// Cards in the order played, from the opening lead. It may stop anywhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    contract: Contract,
    cards: Vec<(Seat, Card)>,
    /// Declarer's tricks in all, where the file states them.
    claim: Option<u8>,
}

impl Play {
    /// The tricks of a board.
    pub const TRICKS: u8 = 13;

    pub const fn new(contract: Contract) -> Self {
        Self { contract, cards: Vec::new(), claim: None }
    }

    pub const fn contract(&self) -> Contract {
        self.contract
    }

    pub const fn opening_leader(&self) -> Seat {
        seat_after(self.contract.declarer, 1)
    }

    /// Each card with the seat that played it.
    pub fn cards(&self) -> &[(Seat, Card)] {
        &self.cards
    }

    /// Whose turn it is.
    pub fn next_seat(&self) -> Seat {
        match self.cards.chunks(TRICK).next_back() {
            None => self.opening_leader(),
            Some(trick) if trick.len() == TRICK => self.winner(trick),
            Some(trick) => seat_after(trick[0].0, trick.len()),
        }
    }

    /// Plays the next card, which must come from the hand whose turn it is. If that is unknown, and
    /// so empty, it must be in no other. A revoke is allowed, since records have them.
    pub fn add(&mut self, card: Card, hands: &[Vec<Card>]) -> Result<(), Illegal> {
        let seat = self.next_seat();
        let is_held = match hands.get(seat as usize).filter(|hand| !hand.is_empty()) {
            Some(hand) => hand.contains(&card),
            None => !hands.iter().any(|hand| hand.contains(&card)),
        };
        if !is_held || self.cards.iter().any(|&(_, played)| played == card) {
            return Err(Illegal);
        }
        self.cards.push((seat, card));
        Ok(())
    }

    /// States how many tricks declarer took in all.
    pub const fn claim(&mut self, tricks: u8) -> Result<(), Illegal> {
        if tricks > Self::TRICKS {
            return Err(Illegal);
        }
        self.claim = Some(tricks);
        Ok(())
    }

    /// Declarer's tricks: as they were stated, or else as they were won.
    pub fn result(&self) -> Option<u8> {
        self.claim.or_else(|| self.tricks_won())
    }

    /// Declarer's tricks, if all 13 have been played.
    pub fn tricks_won(&self) -> Option<u8> {
        let is_won = |trick: &&[_]| is_same_side(self.winner(trick), self.contract.declarer);
        let is_complete = self.cards.len() == Card::SUITED.len();
        is_complete.then(|| self.cards.chunks(TRICK).filter(is_won).count() as u8)
    }

    pub(super) fn turn(&mut self, seats: usize) {
        self.contract.declarer = seat_after(self.contract.declarer, seats);
        for (seat, _) in &mut self.cards {
            *seat = seat_after(*seat, seats);
        }
    }

    fn winner(&self, trick: &[(Seat, Card)]) -> Seat {
        let (leader, led) = trick[0];
        let strength = |&&(_, card): &&(Seat, Card)| {
            let is_trump = card.suit().map(Strain::Trumps) == Some(self.contract.bid.strain());
            let height = Face::RISING.iter().position(|&face| card.face() == Some(face));
            (is_trump, card.suit() == led.suit(), height)
        };
        trick.iter().max_by_key(strength).map_or(leader, |&(seat, _)| seat)
    }
}

#[cfg(test)]
mod tests {
    use cards::bridge::Doubling;

    use super::*;
    use crate::played::parse_bid;

    fn by_west(bid: &str) -> Play {
        let bid = parse_bid(bid).unwrap();
        Play::new(Contract { bid, doubling: Doubling::Undoubled, declarer: Seat::West })
    }

    #[test]
    fn the_highest_trump_wins_or_else_the_highest_card_of_the_suit_led() {
        for (bid, cards, winner) in [
            ("3N", "H2 HA HK SA", Seat::East),
            ("3N", "H2 DA CK SA", Seat::North),
            ("4S", "HA S2 S10 HK", Seat::South),
        ] {
            let mut play = by_west(bid);
            for word in cards.split(' ') {
                play.add(parse_card(word).unwrap(), &[]).unwrap();
            }
            assert_eq!(play.next_seat(), winner, "{cards}");
        }
    }

    #[test]
    fn a_card_is_played_once_and_from_its_own_hand() {
        let [ace, king, two] = ["SA", "SK", "S2"].map(|word| parse_card(word).unwrap());
        let hands = [vec![ace], vec![], vec![king], vec![]];
        let mut play = by_west("1C");
        let outcomes = [king, ace, ace, king, two].map(|card| play.add(card, &hands).is_ok());
        assert_eq!(outcomes, [false, true, false, false, true]);
    }
}
