//! `deck-tool generate --analyse`, beside the solver that it uses.

use std::hint::black_box;

use anyhow::ensure;
use contract_bridge::{Seat, Strain};
use harness::Home;
use pons_dds::{FullDeal, Solver, TrickCountTable, solve_deal_on};

use crate::{
    measure::{medians, peak_memory},
    report,
};

const BOARDS: &str = "deck-tool generate --seed bench --game bridge --count 32";

fn analyse(threads: usize) -> String {
    format!("{BOARDS} --analyse --format json --threads {threads}")
}

pub fn run(home: &Home) -> anyhow::Result<()> {
    let lines = home.run(&format!("{BOARDS} --format line")).ok().out;
    let deals: Vec<FullDeal> = lines.lines().map(str::parse).collect::<Result<_, _>>()?;
    check(home, &solve_alone(&deals))?;

    let [alone, one, two] = medians(|piece| {
        match piece {
            0 => drop(black_box(solve_alone(&deals))),
            threads => drop(home.run(&analyse(threads)).ok()),
        }
        Ok(())
    })?;
    report("pons-dds alone, 32 boards on one thread", &format!("{:.2} s", alone.as_secs_f64()));
    let figure =
        format!("{:.2} s, {:.2}x its time", one.as_secs_f64(), one.div_duration_f64(alone));
    report("generate --count 32 --analyse --threads 1", &figure);
    let figure =
        format!("{:.2} s, {:.2}x one thread", two.as_secs_f64(), one.div_duration_f64(two));
    report("generate --count 32 --analyse --threads 2", &figure);
    peak_memory(home, "analyse 32 boards on 1 thread: memory", &analyse(1))?;
    peak_memory(home, "analyse 32 boards on 2 threads: memory", &analyse(2))
}

/// The quickest way that `pons-dds` has on one thread: one solver for all the deals.
fn solve_alone(deals: &[FullDeal]) -> Vec<TrickCountTable> {
    let mut solver = Solver::default();
    deals.iter().map(|&deal| solve_deal_on(&mut solver, deal)).collect()
}

/// Sees that the tool gives these tables.
fn check(home: &Home, tables: &[TrickCountTable]) -> anyhow::Result<()> {
    let boards = home.run(&analyse(2)).ok().json_lines();
    ensure!(boards.len() == tables.len(), "{} boards were analysed", boards.len());
    for (board, table) in boards.iter().zip(tables) {
        for (seat, declarer) in ["N", "E", "S", "W"].into_iter().zip(Seat::ALL) {
            for (letters, strain) in ["C", "D", "H", "S", "NT"].into_iter().zip(Strain::ASC) {
                let tricks = table[strain].get(declarer).get();
                ensure!(board["tricks"][seat][letters] == tricks, "the tricks differ: {board}");
            }
        }
    }
    Ok(())
}
