//! Crazy Eights for three, with a discard pile and a generator of the caller's own.
//!
//! Run it with `cargo run --example crazy_eights -- [NUMBER]`.

use std::{
    error::Error,
    io::{self, Write},
};

use cards::{
    Card, CardCount, CardSet, Deck, Face, Move, MoveError, Pack, Pick, Place, Player, PlayerCount,
    Portion, Selection, Suit,
};
use rand::{SeedableRng, rngs::ChaCha20Rng};

const PLAYERS: usize = 3;
const TOP_CARD: Selection = Selection::Top(CardCount::ONE);
const EIGHTS: CardSet = CardSet::of_face(Face::Eight);

fn main() -> Result<(), Box<dyn Error>> {
    let number = std::env::args().nth(1).map_or(Ok(8), |text| text.parse())?;
    let mut rng = ChaCha20Rng::seed_from_u64(number);
    let discard: Place = "discard".parse()?;

    let mut deck = Deck::new(Pack::NO_JOKERS);
    deck.shuffle_with(&mut rng);
    deck.deal(PlayerCount::new(PLAYERS)?, Portion::Each(CardCount::new(5)?))?;
    let starter = deck.move_cards(&Move::new(TOP_CARD, discard.clone()))?[0].card;

    let mut out = io::stdout().lock();
    writeln!(out, "The starter is {starter}.")?;
    let mut playable = matching(starter);
    let players: Vec<Player> = Player::all().take(PLAYERS).collect();
    for &player in players.iter().cycle() {
        let hand: CardSet = deck.hand(player)?.iter().copied().collect();
        let Some(card) = card_to_play(hand, playable) else {
            refill_stock(&mut deck, &discard, &mut rng)?;
            // With every other card in a hand there is nothing to draw, and the player passes.
            let drawn = deck.move_cards(&Move::new(TOP_CARD, Place::Hand(player)));
            writeln!(out, "Player {player} {}.", if drawn.is_ok() { "draws" } else { "passes" })?;
            continue;
        };

        deck.move_cards(&Move::new(Selection::Picks(vec![Pick::Named(card)]), discard.clone()))?;
        let rest = hand - card.into();
        let Some(suit) = longest_suit(rest) else {
            writeln!(out, "Player {player} plays {card} and wins.")?;
            break;
        };
        if EIGHTS.contains(card) {
            writeln!(out, "Player {player} plays {card} and calls {suit}.")?;
            playable = CardSet::of_suit(suit);
        } else {
            writeln!(out, "Player {player} plays {card}.")?;
            playable = matching(card);
        }
    }
    Ok(())
}

/// An eight is kept for when nothing else will do.
fn card_to_play(hand: CardSet, playable: CardSet) -> Option<Card> {
    let plain_cards = hand & (playable - EIGHTS);
    plain_cards.into_iter().chain(hand & EIGHTS).next()
}

/// The suit that the hand has most of, unless it is empty.
fn longest_suit(hand: CardSet) -> Option<Suit> {
    let length = |suit: &Suit| (hand & CardSet::of_suit(*suit)).len();
    Suit::ALL.into_iter().max_by_key(length).filter(|_| !hand.is_empty())
}

/// If the stock has run out, all the discards but the top one are shuffled into a new one.
fn refill_stock(deck: &mut Deck, discard: &Place, rng: &mut ChaCha20Rng) -> Result<(), MoveError> {
    if deck.stock().is_empty() {
        deck.move_cards(&Move::new(Selection::AllBut(1), Place::Stock).from(discard.clone()))?;
        deck.shuffle_stock_with(rng);
    }
    Ok(())
}

/// The cards with the same face or the same suit.
fn matching(card: Card) -> CardSet {
    card.face().map_or(CardSet::EMPTY, CardSet::of_face)
        | card.suit().map_or(CardSet::EMPTY, CardSet::of_suit)
}
