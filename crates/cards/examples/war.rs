//! The children's game of War, built on the public API alone.
//!
//! Run it with `cargo run --example war -- [SEED]`.

use std::{
    cmp::Ordering,
    collections::VecDeque,
    error::Error,
    io::{self, Write},
};

use cards::{Card, Deck, Order, Pack, PlayerCount, Portion, Seed};

/// Some deals of War never end.
const MAX_BATTLES: usize = 1000;

type Pile = VecDeque<Card>;

fn main() -> Result<(), Box<dyn Error>> {
    let seed = Seed::new(std::env::args().nth(1).unwrap_or_else(|| "war".to_owned()))?;
    let mut deck = Deck::new(Pack::NO_JOKERS);
    deck.shuffle(&seed);
    deck.deal(PlayerCount::new(2)?, Portion::All)?;
    let mut piles = [0, 1].map(|player| Pile::from(deck.hands()[player].clone()));

    let mut out = io::stdout().lock();
    let mut stake = Vec::new();
    for _ in 0..MAX_BATTLES {
        let [Some(&left), Some(&right)] = piles.each_ref().map(Pile::front) else {
            break;
        };
        stake_top_cards(&mut piles, &mut stake);
        let winner = match Order::AceHigh.compare_faces(left, right) {
            Ordering::Greater => 0,
            Ordering::Less => 1,
            Ordering::Equal => {
                writeln!(out, "{left:>4} v {right:<4}  war!")?;
                stake_top_cards(&mut piles, &mut stake);
                continue;
            }
        };
        writeln!(out, "{left:>4} v {right:<4}  player {} takes {}", winner + 1, stake.len())?;
        piles[winner].extend(stake.drain(..));
    }
    let [first, second] = piles.map(|pile| pile.len());
    writeln!(out, "Player 1 ends with {first} cards, player 2 with {second}.")?;
    Ok(())
}

/// Each player who has a card adds their top one to the stake.
fn stake_top_cards(piles: &mut [Pile], stake: &mut Vec<Card>) {
    stake.extend(piles.iter_mut().filter_map(Pile::pop_front));
}
