//! Shuffling 52 cards into four ordered hands, beside `rs_poker`.

use std::{array, hint::black_box};

use anyhow::ensure;
use cards::{BridgeDealer, CardSet, Portion, Seat, Seed, ShuffleNumber};
use rs_poker::core::{CardBitSet, FlatDeck};

use crate::{
    measure::{medians, nanoseconds_each},
    report,
};

const DEALS: u64 = 2_000_000;

pub fn run() -> anyhow::Result<()> {
    let mut dealer = BridgeDealer::new(&Seed::new("bench")?, Portion::All)?;
    let mut deck = FlatDeck::default();
    let mut rng = rand::rng();
    let mut peer = move || -> [CardBitSet; 4] {
        deck.shuffle(&mut rng);
        array::from_fn(|hand| deck[13 * hand..13 * (hand + 1)].iter().copied().collect())
    };
    let last = ShuffleNumber::new(DEALS)?;

    for number in ShuffleNumber::ONE.through(last) {
        let ours = Seat::ALL.map(|seat| dealer.deal(number).hand(seat));
        let all: CardSet = ours.into_iter().flat_map(CardSet::iter).collect();
        ensure!(all.len() == 52 && ours.map(CardSet::len) == [13; 4], "a bad deal of ours");
        let [north, east, south, west] = peer();
        ensure!((north | east | south | west).count() == 52, "a bad deal of the peer's");
    }
    let times = medians(|piece| {
        let numbers = ShuffleNumber::ONE.through(last);
        match piece {
            0 => numbers.for_each(|number| _ = black_box(dealer.deal(number))),
            _ => numbers.for_each(|_| _ = black_box(peer())),
        }
        Ok(())
    })?;
    let [ours, theirs] = times.map(|time| nanoseconds_each(time, DEALS));
    report("Library: four ordered hands", &format!("{ours:.0} ns"));
    report("  rs_poker 5.0.0", &format!("{theirs:.0} ns, {:.2}x ours", theirs / ours));
    Ok(())
}
