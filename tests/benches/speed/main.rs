//! Every figure in `docs/performance.md`, beside the peers, from `cargo bench --bench speed`.
//!
//! Each piece of work has its result checked before it is timed. A peer that is not installed is
//! left out, and the report says so.

#![expect(clippy::print_stdout, reason = "the report is the point")]

mod analysis;
mod equity;
mod exact;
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
    let parts: [(&str, Part); 8] = [
        ("library", |_| library::run()),
        ("generate", generate::run),
        ("analysis", analysis::run),
        ("odds", odds::run),
        ("exact", exact::run),
        ("equity", equity::run),
        ("sort", sort::run),
        ("game", game::run),
    ];
    // Cargo passes `--bench`, and then any names of parts.
    let chosen: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_chosen = |name: &str| chosen.is_empty() || chosen.iter().any(|word| word == name);
    parts.into_iter().filter(|(name, _)| is_chosen(name)).try_for_each(|(_, run)| run(&home))
}

type Part = fn(&Home) -> anyhow::Result<()>;

fn report(work: &str, figure: &str) {
    println!("{work:<58}{figure}");
}
