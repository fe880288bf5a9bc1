//! The calls of a board, and the contract that they lead to.

use cards::{
    Seat,
    bridge::{Bid, Contract, Doubling, Strain},
};

use super::{Illegal, is_same_side, seat_after};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Pass,
    Double,
    Redouble,
    Bid(Bid),
}

impl Call {
    /// Reads a call as PBN or LIN spells it, in any letter case.
    pub fn parse(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "p" | "pass" => Some(Self::Pass),
            "x" | "d" | "dbl" => Some(Self::Double),
            "xx" | "r" | "rdbl" => Some(Self::Redouble),
            bid => parse_bid(bid).map(Self::Bid),
        }
    }
}

/// Reads `4S`, `3NT` or `3n`.
pub fn parse_bid(word: &str) -> Option<Bid> {
    let (level, strain) = word.split_at_checked(1)?;
    Bid::new(level.parse().ok()?, Strain::from_letters(strain)?)
}

/// A call, with what its side told the other of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MadeCall {
    pub call: Call,
    pub is_alerted: bool,
    pub note: Option<String>,
}

/// Legal calls, clockwise from the dealer. It need not be over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Auction {
    dealer: Seat,
    calls: Vec<MadeCall>,
}

impl Auction {
    pub const fn new(dealer: Seat) -> Self {
        Self { dealer, calls: Vec::new() }
    }

    pub const fn dealer(&self) -> Seat {
        self.dealer
    }

    pub fn calls(&self) -> &[MadeCall] {
        &self.calls
    }

    pub(super) fn calls_mut(&mut self) -> &mut [MadeCall] {
        &mut self.calls
    }

    /// Adds the next call.
    pub fn add(&mut self, call: Call) -> Result<(), Illegal> {
        if self.is_over() || !self.allows(call) {
            return Err(Illegal);
        }
        self.calls.push(MadeCall { call, is_alerted: false, note: None });
        Ok(())
    }

    /// Adds as many passes as end the auction.
    pub fn all_pass(&mut self) {
        while self.add(Call::Pass).is_ok() {}
    }

    /// The call that an alert or a note is about.
    pub fn last_call(&mut self) -> Option<&mut MadeCall> {
        self.calls.last_mut()
    }

    /// Whether three passes have followed any call.
    pub fn is_over(&self) -> bool {
        matches!(&self.calls[..], [.., _, a, b, c] if [a.call, b.call, c.call] == [Call::Pass; 3])
    }

    /// The contract, unless the auction is not over or nobody has bid.
    pub fn contract(&self) -> Option<Contract> {
        let (last_bidder, bid) = self.bids().next_back().filter(|_| self.is_over())?;
        let (declarer, _) = self.bids().find(|&(bidder, earlier)| {
            is_same_side(bidder, last_bidder) && earlier.strain() == bid.strain()
        })?;
        let doubling = match self.last_action()? {
            (_, Call::Double) => Doubling::Doubled,
            (_, Call::Redouble) => Doubling::Redoubled,
            (_, Call::Pass | Call::Bid(_)) => Doubling::Undoubled,
        };
        Some(Contract { bid, doubling, declarer })
    }

    pub fn is_passed_out(&self) -> bool {
        self.is_over() && self.last_action().is_none()
    }

    pub(super) const fn turn(&mut self, seats: usize) {
        self.dealer = seat_after(self.dealer, seats);
    }

    fn allows(&self, call: Call) -> bool {
        let caller = seat_after(self.dealer, self.calls.len());
        let of_opponents = self.last_action().filter(|&(seat, _)| !is_same_side(seat, caller));
        let rank = |bid: Bid| (bid.level(), bid.strain().index());
        match call {
            Call::Pass => true,
            Call::Double => matches!(of_opponents, Some((_, Call::Bid(_)))),
            Call::Redouble => matches!(of_opponents, Some((_, Call::Double))),
            Call::Bid(bid) => {
                self.bids().next_back().is_none_or(|(_, last)| rank(bid) > rank(last))
            }
        }
    }

    fn seated_calls(&self) -> impl DoubleEndedIterator<Item = (Seat, Call)> {
        self.calls.iter().enumerate().map(|(at, made)| (seat_after(self.dealer, at), made.call))
    }

    fn bids(&self) -> impl DoubleEndedIterator<Item = (Seat, Bid)> {
        self.seated_calls().filter_map(|(seat, call)| match call {
            Call::Bid(bid) => Some((seat, bid)),
            Call::Pass | Call::Double | Call::Redouble => None,
        })
    }

    /// The last call that was no pass.
    fn last_action(&self) -> Option<(Seat, Call)> {
        self.seated_calls().rfind(|&(_, call)| call != Call::Pass)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from_north(calls: &str) -> Result<Auction, Illegal> {
        let mut auction = Auction::new(Seat::North);
        calls.split(' ').try_for_each(|word| auction.add(Call::parse(word).unwrap()))?;
        Ok(auction)
    }

    #[test]
    fn the_first_of_the_side_to_name_the_strain_declares() {
        for (calls, expected) in [
            ("1S p 4S p p p", Some("4S by N")),
            ("1S 2S p 3S x p p p", Some("3SX by E")),
            ("p p p 1n p p x xx p p p", Some("1NTXX by W")),
            ("1C x 1H p p p", Some("1H by S")),
            ("p p p p", None),
            ("1S p p", None),
        ] {
            let contract = from_north(calls).unwrap().contract();
            let words = contract.map(|it| format!("{it} by {}", it.declarer.letter()));
            assert_eq!(words.as_deref(), expected, "{calls}");
        }
    }

    #[test]
    fn illegal_calls_are_refused() {
        for calls in ["1S 1H", "1S 1S", "x", "1S p x", "1S xx", "1S x p xx", "1S x x", "p p p p p"]
        {
            assert_eq!(from_north(calls), Err(Illegal), "{calls}");
        }
    }
}
