//! Exact odds, beside a sample of a million deals, and beside `rs_poker`.

use std::hint::black_box;

use anyhow::ensure;
use harness::Home;
use rs_poker::core::{Card, CardBitSet, CardIter, Rankable, SevenCardAccum};

use crate::{
    measure::{commands, medians, peak_memory},
    report,
};

const QUESTIONS: [&str; 10] = [
    "hcp",
    "flush",
    "hcp(N)+hcp(S)",
    "spades(E) --where spades(N)+spades(S)==8",
    "--where hcp(N)>=28&&spades(S)>=8",
    "--cards 17 kind>=4",
    "--packs 2 kind",
    "everyone(hcp<12)",
    "--cards 17 anyone(kind>=4)",
    "anyone(flush>=7)",
];

/// It has too many states, so it shows what a count that is given up can cost.
const TOO_LARGE: &str = "deck-tool odds anyone(hcp>=20&&balanced)";

const STRAIGHT_FLUSHES: u64 = 41_584;

pub fn run(home: &Home) -> anyhow::Result<()> {
    for question in QUESTIONS {
        let exact = format!("deck-tool odds {question}");
        let sample = format!("{exact} --seed bench --tries 1000000 --threads 1");
        ensure!(home.run(&exact).ok().out.contains("Exact"), "{exact}");
        let [exact, sample] = commands(home, [&exact, &sample])?;
        report(
            question,
            &format!(
                "{exact:.1?} exact, {:.3} of a sample's {sample:.0?}",
                exact.div_duration_f64(sample)
            ),
        );
    }
    ensure!(home.run(TOO_LARGE).ok().out.contains("deals tried"));
    let [given_up] = commands(home, [TOO_LARGE])?;
    report("a count that is given up, and its sample", &format!("{given_up:.2?}"));
    peak_memory(home, "  memory", TOO_LARGE)?;
    poker(home)
}

fn poker(home: &Home) -> anyhow::Result<()> {
    let ours = "deck-tool odds --cards 7 --exact poker --format json";
    let [ours, one_by_one, shared] = medians(|piece| {
        let straight_flushes = match piece {
            0 => home.run(ours).json()["results"][0]["histogram"]["9"].as_u64(),
            1 => Some(black_box(rank_each_hand())[8]),
            _ => {
                let mut counts = [0; 9];
                rank_from_shared_sums(
                    &(0..52).map(Card::from).collect::<Vec<_>>(),
                    SevenCardAccum::new(),
                    7,
                    &mut counts,
                );
                Some(black_box(counts)[8])
            }
        };
        ensure!(straight_flushes == Some(STRAIGHT_FLUSHES));
        Ok(())
    })?;
    report("poker, all hands of seven cards", &format!("{ours:.2?}"));
    for (way, theirs) in [("CardIter and rank", one_by_one), ("SevenCardAccum", shared)] {
        report(
            &format!("  rs_poker 5.0.0, {way}"),
            &format!("{theirs:.2?}, ours takes {:.2}x", ours.div_duration_f64(theirs)),
        );
    }
    Ok(())
}

fn rank_each_hand() -> [u64; 9] {
    let mut counts = [0; 9];
    for hand in
        CardIter::new((0..52).map(Card::from).fold(CardBitSet::new(), |all, card| all | card), 7)
    {
        counts[hand.rank().category() as usize] += 1;
    }
    counts
}

/// Its quickest way: hands that start alike share the work for those cards.
fn rank_from_shared_sums(
    free: &[Card],
    hand: SevenCardAccum,
    missing: usize,
    counts: &mut [u64; 9],
) {
    if missing == 1 {
        for &card in free {
            counts[(hand + card).rank().category() as usize] += 1;
        }
        return;
    }
    for (place, &card) in free.iter().enumerate() {
        rank_from_shared_sums(&free[place + 1..], hand + card, missing - 1, counts);
    }
}
