//! How fast `hilow` simulates, and how soon it starts.

use std::{io::Read, process::Child};

use anyhow::{Context, ensure};
use cards::{Card, Order, Seed, ShuffleNumber, Shuffler};
use harness::{Home, Terminal};
use serde_json::json;

use crate::{
    measure::{commands, medians},
    report,
};

const SIMULATED: u64 = 1_000_000;
const ON_FILE: usize = 10_000;

pub fn run(home: &Home) -> anyhow::Result<()> {
    let simulate = format!("hilow simulate --seed bench --games {SIMULATED} --json");
    let mean = home.run(&simulate).json()["mean"].as_f64().context("no mean")?;
    ensure!((mean - 26.35).abs() < 0.05, "counting scored {mean}");
    let [time] = commands(home, [&simulate])?;
    report(
        "simulate, counting",
        &format!("{:.0} games a second", SIMULATED as f64 / time.as_secs_f64()),
    );

    first_output(home, "first output, no games on file")?;
    // Real games on different deals, since practice lists the mistakes of each deal.
    let games = (0..ON_FILE).map(|number| saved_game(number, 25)).collect::<Result<Vec<_>, _>>()?;
    write_games(home, "statistics", &json!({"games": games}))?;
    ensure!(home.run("hilow stats --json").json()["games"] == ON_FILE, "games were not counted");
    first_output(home, &format!("first output, {ON_FILE} games on file"))?;
    home_screen(home, &format!("home screen, {ON_FILE} games on file"))?;

    let games = (0..100_000).map(|number| saved_game(number, 25)).collect::<Result<Vec<_>, _>>()?;
    write_games(home, "statistics", &json!({"games": games}))?;
    let games =
        (100_000..101_000).map(|number| saved_game(number, 0)).collect::<Result<Vec<_>, _>>()?;
    write_games(home, "unfinished games", &json!({"games": games, "dropped": []}))?;
    first_output(home, "first output, 100000 finished and 1000 unfinished games")
}

/// From starting the process to its first byte. The files are read before that.
fn first_output(home: &Home, work: &str) -> anyhow::Result<()> {
    let mut running = Vec::new();
    let [time] = medians(|_| {
        let child: &mut Child = running.push_mut(home.spawn("hilow"));
        Ok(child.stdout.as_mut().context("no output")?.read_exact(&mut [0])?)
    })?;
    for child in running {
        ensure!(child.wait_with_output()?.stderr.is_empty(), "the game gave a warning");
    }
    report(work, &format!("{time:.1?}"));
    Ok(())
}

/// From starting the process in a terminal until the home screen has been drawn.
fn home_screen(home: &Home, work: &str) -> anyhow::Result<()> {
    let mut running = Vec::new();
    let [time] = medians(|_| {
        running
            .push_mut(Terminal::open(home, "hilow", (80, 24)))
            .sees("past mistakes")
            .sees("Quit");
        Ok(())
    })?;
    report(work, &format!("{time:.1?}"));
    Ok(())
}

/// A game in which the first `guesses` were all right, as it is saved. A player who is always right
/// often goes against the odds.
fn saved_game(number: usize, guesses: usize) -> anyhow::Result<serde_json::Value> {
    let seed = Seed::new(number.to_string())?;
    let mut deck = Card::SUITED;
    Shuffler::new(&seed).shuffle(ShuffleNumber::ONE, &mut deck);
    let letter = |guess: usize| {
        let own = guess / 5 * 10 + guess % 5;
        if Order::AceHigh.compare(deck[own], deck[own + 5]).is_gt() { 'H' } else { 'L' }
    };
    Ok(json!({
        "id": format!("{number:014}"), "begun": "2027-01-01", "seed": seed.as_str(),
        "guesses": (0..guesses).map(letter).collect::<String>(), "score": guesses / 5 * 9,
        "helped": false, "repeat": false,
    }))
}

fn write_games(home: &Home, kind: &str, data: &serde_json::Value) -> anyhow::Result<()> {
    let file = json!({"format": format!("hilow {kind}"), "version": 1, "data": data});
    let name = format!("games/{}.json", kind.trim_end_matches(" games"));
    home.write(&name, serde_json::to_vec_pretty(&file)?);
    Ok(())
}
