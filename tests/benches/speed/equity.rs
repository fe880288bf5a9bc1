//! Exact equity in hold'em, beside `pokers`.

use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use cards::{
    Condition, DealPlan, Order, Pack, Player, Portion,
    odds::{Answer, Method},
};
use harness::Home;

use crate::{
    measure::{commands, medians},
    report,
};

const MATCHES: [[&str; 2]; 4] =
    [["AsAh", "KdKc"], ["AA", "KK"], ["AKs", "QQ+,AK"], ["AsAh", "random"]];

pub fn run(home: &Home) -> anyhow::Result<()> {
    for ranges in MATCHES {
        let difference = ours(ranges)? - theirs(ranges)?;
        ensure!(difference.abs() < 1e-9, "{ranges:?}");
        let [ours, theirs] = medians(|piece| [ours, theirs][piece](ranges).map(drop))?;
        let lead = theirs.div_duration_f64(ours);
        report(
            &ranges.join(" against "),
            &format!("{ours:.2?}, {lead:.1}x pokers 0.10.0 at {theirs:.2?}"),
        );
    }
    let line = |threads| {
        format!("deck-tool odds --game holdem --give 1=AsAh equity(1) --threads {threads}")
    };
    let [one, two] = commands(home, [&line(1), &line(2)])?;
    report(
        "  the command, on two threads",
        &format!("{two:.0?}, {:.1}x one", one.div_duration_f64(two)),
    );
    Ok(())
}

/// The equity of the first hand, from the text of the ranges on.
fn ours(ranges: [&str; 2]) -> anyhow::Result<f64> {
    let plan = DealPlan::new(Pack::NO_JOKERS, "2".parse()?, Portion::Each("2".parse()?))?;
    let plan = plan.with_community("5".parse()?)?;
    let ranges: Vec<_> = Player::all().zip([ranges[0].parse()?, ranges[1].parse()?]).collect();
    let questions = Condition::every_deal(&plan, Order::AceHigh).questions(&["equity(1)"])?;
    let odds = questions.with_ranges(&ranges)?.answer(&Method::Exact)?;
    Ok(odds.answers().find_map(Answer::estimate).context("no answer")?.mean)
}

fn theirs(ranges: [&str; 2]) -> anyhow::Result<f64> {
    let ranges = pokers::HandRange::from_strings(ranges.map(String::from).into());
    let results = pokers::exact_equity(&ranges, 0, 0, 1, Arc::default(), |_| ());
    Ok(results.map_err(|error| anyhow!("{error:?}"))?.equities[0])
}
