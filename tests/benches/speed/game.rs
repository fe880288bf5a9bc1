//! How fast `hilow` simulates, and how soon it starts.

use std::{io::Read, process::Child};

use anyhow::{Context, ensure};
use harness::Home;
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
    home.feed("hilow", "h\n".repeat(25) + "y\nh\n").ok();
    copy_first_game(home, "games/statistics.json", ON_FILE)?;
    ensure!(home.run("hilow stats --json").json()["games"] == ON_FILE, "games were not counted");
    first_output(home, &format!("first output, {ON_FILE} games on file"))?;

    copy_first_game(home, "games/statistics.json", 100_000)?;
    copy_first_game(home, "games/unfinished.json", 1000)?;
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

/// Fills a file with copies of its first game. Each is replayed when the file is read.
fn copy_first_game(home: &Home, name: &str, copies: usize) -> anyhow::Result<()> {
    let mut file: serde_json::Value = serde_json::from_slice(&home.read(name))?;
    let copy = |number: usize| {
        let mut game = file["data"]["games"][0].clone();
        game["id"] = json!(format!("{copies}-{number:07}"));
        game
    };
    file["data"]["games"] = (0..copies).map(copy).collect();
    home.write(name, serde_json::to_vec_pretty(&file)?);
    Ok(())
}
