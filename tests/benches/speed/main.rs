//! Every figure in `docs/performance.md`, beside the peers, from `cargo bench --bench speed`.
//!
//! Each piece of work has its result checked before it is timed. A peer that is not installed is
//! left out, and the report says so.

#![expect(clippy::print_stdout, reason = "the report is the point")]

mod game;
mod generate;
mod library;
mod measure;
mod odds;
mod sort;

use anyhow::ensure;
use harness::Home;

fn main() -> anyhow::Result<()> {
    ensure!(!cfg!(debug_assertions), "these figures need an optimised build: use cargo bench");
    // Debian puts `deal` and `dealer` among the games.
    let home = Home::default().with_programs_in("/usr/games");
    library::run()?;
    generate::run(&home)?;
    odds::run(&home)?;
    sort::run(&home)?;
    game::run(&home)
}

fn report(work: &str, figure: &str) {
    println!("{work:<58}{figure}");
}
