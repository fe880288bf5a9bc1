//! The hands of LIN, and of a link.

use cards::{BridgeDeal, BridgeError, Card, CardSet, Face, Seat, Suit};

use super::SEATS;
use crate::formats::holdings::{FULL_HAND, holdings};

/// Reads hands from South clockwise, and gives them from North. One that is left out beside three
/// full ones has the rest of the pack.
pub fn parse_hands<'t>(
    texts: impl Iterator<Item = &'t str>,
) -> Result<Vec<Vec<Card>>, BridgeError> {
    let mut hands: Vec<Vec<Card>> = texts.map(hand).collect::<Result<_, _>>()?;
    hands.resize(hands.len().max(SEATS.len()), Vec::new());
    hands.rotate_left(Seat::South as usize);
    BridgeDeal::from_hands(&hands)?;
    let dealt: CardSet = hands.iter().flatten().copied().collect();
    if dealt.len() == 3 * FULL_HAND
        && let Some(missing) = hands.iter_mut().find(|hand| hand.is_empty())
    {
        missing.extend(Card::SUITED.iter().filter(|&&card| !dealt.contains(card)));
    }
    Ok(hands)
}

fn hand(text: &str) -> Result<Vec<Card>, BridgeError> {
    let in_any_notation =
        || Some(holdings(text)?.into_iter().flat_map(|suit| suit.cards).collect());
    let hand = in_capitals(text.trim()).or_else(in_any_notation);
    hand.ok_or_else(|| BridgeError::BadHand(text.to_owned()))
}

/// `SAK3HQ92DCJ`, as nearly every file has it. The general reader is far slower.
fn in_capitals(text: &str) -> Option<Vec<Card>> {
    let mut cards = Vec::with_capacity(FULL_HAND);
    let mut suit = None;
    for letter in text.chars() {
        match Face::from_letter(letter) {
            Some(face) => cards.push(Card::new(face, suit?)),
            None => suit = Some(Suit::ALL.into_iter().find(|suit| suit.letter() == letter)?),
        }
    }
    Some(cards)
}
