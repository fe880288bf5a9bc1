//! Crazy Eights for three, with a discard pile and a generator of the caller's own.
//!
//! Run it with `cargo run --example crazy_eights -- [NUMBER]`.

use std::{
    error::Error,
    io::{self, Write},
};

use cards::{
    Card, CardCount, CardSet, Deck, Face, Move, Pack, Pick, Place, Player, PlayerCount, Portion,
    Selection, Suit,
};
use rand::{SeedableRng, rngs::ChaCha20Rng};

const PLAYERS: usize = 3;
const EIGHTS: CardSet = CardSet::of_face(Face::Eight);

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng =
        ChaCha20Rng::seed_from_u64(std::env::args().nth(1).map_or(Ok(8), |text| text.parse())?);
    let (mut deck, discard) = (Deck::new(Pack::NO_JOKERS), "discard".parse::<Place>()?);
    deck.shuffle_with(&mut rng);
    deck.deal(PlayerCount::new(PLAYERS)?, Portion::Each(CardCount::new(5)?))?;
    let starter =
        deck.move_cards(&Move::new(Selection::Top(CardCount::ONE), discard.clone()))?[0].card;

    let mut out = io::stdout().lock();
    writeln!(out, "The starter is {starter}.")?;
    let mut playable = matching(starter);
    for player in Player::all().take(PLAYERS).collect::<Vec<_>>().into_iter().cycle() {
        let hand: CardSet = deck.hand(player)?.iter().copied().collect();
        // An eight is kept for when nothing else will do.
        let Some(card) = (hand & (playable - EIGHTS)).into_iter().chain(hand & EIGHTS).next()
        else {
            if deck.stock().is_empty() {
                deck.move_cards(
                    &Move::new(Selection::AllBut(1), Place::Stock).from(discard.clone()),
                )?;
                deck.shuffle_stock_with(&mut rng);
            }
            // With every other card in a hand there is nothing to draw, and the player passes.
            let action =
                if deck.draw(CardCount::ONE, Some(player)).is_ok() { "draws" } else { "passes" };
            writeln!(out, "Player {player} {action}.")?;
            continue;
        };

        deck.move_cards(&Move::new(Selection::Picks(vec![Pick::Named(card)]), discard.clone()))?;
        let rest = hand - card.into();
        if rest.is_empty() {
            writeln!(out, "Player {player} plays {card} and wins.")?;
            break;
        }
        let longest =
            Suit::ALL.into_iter().max_by_key(|&suit| (rest & CardSet::of_suit(suit)).len());
        if let Some(suit) = longest.filter(|_| EIGHTS.contains(card)) {
            writeln!(out, "Player {player} plays {card} and calls {suit}.")?;
            playable = CardSet::of_suit(suit);
        } else {
            writeln!(out, "Player {player} plays {card}.")?;
            playable = matching(card);
        }
    }
    Ok(())
}

/// The cards with the same face or the same suit.
fn matching(card: Card) -> CardSet {
    card.face().map_or(CardSet::EMPTY, CardSet::of_face)
        | card.suit().map_or(CardSet::EMPTY, CardSet::of_suit)
}
