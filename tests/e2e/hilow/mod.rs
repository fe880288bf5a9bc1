//! `hilow`.
//!
//! The first round of the seed `demo` is ♠6 ♣A ♦10 ♦6 ♣3 against ♠J ♦A ♣4 ♣10 ♠5.

mod bot;
mod coach;
#[cfg(target_os = "linux")]
mod daily;
mod drill;
#[cfg(unix)]
mod own_bot;
mod plain;
pub mod practice;
#[cfg(unix)]
mod screens;
mod storage;
#[cfg(unix)]
mod terminal;

use harness::Home;
use serde_json::Value;

/// A shell script that always says higher.
#[cfg(unix)]
const HIGHER_BOT: &str = r#"while read -r line; do case $line in *'"ask"'*) echo h;; esac; done"#;

/// The same answer, many times.
pub fn say(answer: &str, times: usize) -> String {
    format!("{answer}\n").repeat(times)
}

/// The events of a game that a bot plays.
fn events(seed: &str, answers: &str) -> Vec<Value> {
    Home::default().feed(&format!("hilow --json --seed {seed}"), answers).ok().json_lines()
}

/// The answers that are all right.
fn perfect(seed: &str) -> String {
    let events = events(seed, &say("higher", 25));
    let verdicts = events.iter().filter_map(|event| event["correct"].as_bool());
    verdicts.map(|correct| if correct { "higher\n" } else { "lower\n" }).collect()
}

/// The games counted, and the record.
fn games_and_best(home: &Home) -> (u64, Option<u64>) {
    let statistics = home.run("hilow stats --json").json();
    (statistics["games"].as_u64().unwrap(), statistics["best"].as_u64())
}

/// Says higher so many times in a terminal, where the game is saved without `HILOW_DATA_DIR`.
#[cfg(unix)]
fn play_saved(home: &Home, seed: &str, guesses: usize) {
    let line = format!("hilow --plain --seed {seed}");
    let mut terminal = harness::Terminal::open(home, &line, (80, 24));
    assert!(terminal.sees("[h/l/?/q]").send(&say("h", guesses)).send("q\n").ends().success());
}
