//! Reading the value of a PBN `Deal` tag.

use std::str::FromStr;

use super::{BridgeDeal, BridgeError, Builder, SUITS};
use crate::{
    card::{Card, Face},
    table::Seat,
};

impl FromStr for BridgeDeal {
    type Err = BridgeError;

    fn from_str(value: &str) -> Result<Self, BridgeError> {
        let (first, hands) = value.split_once(':').ok_or(BridgeError::NoSeat)?;
        let first = Seat::from_name(first.trim()).ok_or(BridgeError::NoSeat)?;
        let count = hands.split_whitespace().count();
        if count != Seat::ALL.len() {
            return Err(BridgeError::HandCount(count));
        }
        let mut builder = Builder::default();
        for (seat, hand) in first.clockwise().into_iter().zip(hands.split_whitespace()) {
            if hand != "-" {
                read_hand(hand, |card| builder.give(seat, card))?;
            }
        }
        builder.finish()
    }
}

fn read_hand(
    hand: &str,
    mut give: impl FnMut(Card) -> Result<(), BridgeError>,
) -> Result<(), BridgeError> {
    let bad_hand = || BridgeError::BadHand(hand.to_owned());
    let mut holdings = hand.split('.');
    for suit in SUITS {
        let holding = holdings.next().ok_or_else(bad_hand)?;
        // Some programs mark a void with a dash.
        let mut letters =
            holding.strip_prefix('-').filter(|rest| rest.is_empty()).unwrap_or(holding).chars();
        while let Some(letter) = letters.next() {
            let face = match letter {
                '1' if letters.next() == Some('0') => Face::Ten,
                _ => Face::from_letter(letter).ok_or_else(bad_hand)?,
            };
            give(Card::new(face, suit))?;
        }
    }
    holdings.next().map_or(Ok(()), |_| Err(bad_hand()))
}
