//! Time and memory.

use std::{
    io,
    process::Stdio,
    time::{Duration, Instant},
};

use anyhow::ensure;
use harness::Home;

use crate::report;

/// Each piece of work is done this often, in turn with its rivals.
const ROUNDS: usize = 9;

/// The median time of each piece of work. They take turns, so a busy spell slows them all alike.
pub fn medians<const N: usize>(
    mut work: impl FnMut(usize) -> anyhow::Result<()>,
) -> anyhow::Result<[Duration; N]> {
    let mut times = [[Duration::ZERO; ROUNDS]; N];
    for round in 0..ROUNDS {
        for (piece, times) in times.iter_mut().enumerate() {
            let start = Instant::now();
            work(piece)?;
            times[round] = start.elapsed();
        }
    }
    Ok(times.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1))
}

/// The median time of each command, with its output discarded.
pub fn commands<const N: usize>(home: &Home, lines: [&str; N]) -> anyhow::Result<[Duration; N]> {
    medians(|piece| {
        let mut command = home.command(lines[piece]);
        let status =
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status()?;
        ensure!(status.success(), "{} failed", lines[piece]);
        Ok(())
    })
}

pub fn nanoseconds_each(time: Duration, count: u64) -> f64 {
    time.as_secs_f64() * 1e9 / count as f64
}

/// Reports the most memory that a command holds, as GNU time tells it.
pub fn peak_memory(home: &Home, work: &str, line: &str) -> anyhow::Result<()> {
    let output = match home.command(&format!("time -f %M {line}")).stdout(Stdio::null()).output() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            report(work, "not measured: install GNU time");
            return Ok(());
        }
        output => output?,
    };
    ensure!(output.status.success(), "{line} failed under GNU time");
    let kibibytes: f64 =
        String::from_utf8(output.stderr)?.lines().last().unwrap_or_default().parse()?;
    report(work, &format!("{:.1} MiB", kibibytes / 1024.0));
    Ok(())
}
