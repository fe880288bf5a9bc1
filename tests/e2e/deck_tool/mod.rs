//! `deck-tool`.

mod analysis;
mod bidding;
mod conditions;
mod convert;
mod file_odds;
mod games;
mod generate;
mod hand_records;
mod help;
mod interactive;
mod lesson_pages;
mod lessons;
mod moves;
mod now;
mod pbn_copies;
mod play;
mod ranges;
mod refusals;
mod saving;
mod sealing;
mod sort_input;
mod stories;
mod tricks;
mod turns;
mod until;
mod values;
mod views;

use harness::Home;
use serde_json::Value;

/// Runs a command on the saved deck, and gives the deck afterwards.
#[track_caller]
fn deck(home: &Home, command: &str) -> Value {
    home.run(&format!("deck-tool {command} --format json")).json()
}

/// A home in which these commands have been run.
fn after(commands: &[&str]) -> Home {
    let home = Home::default();
    for command in commands {
        deck(&home, command);
    }
    home
}

/// The values that a tag has in PBN, game by game.
fn tag_values<'a>(pbn: &'a str, name: &str) -> Vec<&'a str> {
    let start = format!("[{name} \"");
    pbn.lines().filter_map(|line| line.strip_prefix(&start)?.strip_suffix("\"]")).collect()
}
