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
    fill_statistics(home)?;
    first_output(home, &format!("first output, {ON_FILE} games on file"))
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

/// Plays one game, and files it many times. Each copy is replayed when the file is read.
fn fill_statistics(home: &Home) -> anyhow::Result<()> {
    home.feed("hilow", "h\n".repeat(25)).ok();
    let mut file: serde_json::Value = serde_json::from_slice(&home.read("games/statistics.json"))?;
    let copy = |number: usize| {
        let mut game = file["data"]["games"][0].clone();
        game["id"] = json!(format!("{number:014}"));
        game
    };
    file["data"]["games"] = (0..ON_FILE).map(copy).collect();
    home.write("games/statistics.json", serde_json::to_vec_pretty(&file)?);
    ensure!(
        home.run("hilow stats --json").json()["games"] == ON_FILE,
        "the games were not counted"
    );
    Ok(())
}
