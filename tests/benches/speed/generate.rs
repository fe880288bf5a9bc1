//! `deck-tool generate`, beside `deal` and `dealer`.

use std::io::{self, BufRead, BufReader};

use anyhow::ensure;
use harness::Home;

use crate::{
    measure::{commands, nanoseconds_each, peak_memory},
    report,
};

const OUR_DEALS: u64 = 3_000_000;
const PEER_DEALS: u64 = 300_000;

fn generate(count: u64, format: &str, threads: usize) -> String {
    format!(
        "deck-tool generate --seed bench --no-jokers --count {count} --format {format} --threads {threads}"
    )
}

pub fn run(home: &Home) -> anyhow::Result<()> {
    for action in ["printoneline", "printpbn"] {
        home.write(
            action,
            format!("generate {PEER_DEALS}\nproduce {PEER_DEALS}\naction {action}\n"),
        );
    }
    beside(home, "line", "deal -l", &format!("deal -l {PEER_DEALS}"))?;
    beside(home, "line", "dealer, printoneline", "dealer printoneline")?;
    beside(home, "pbn", "dealer, printpbn", "dealer printpbn")?;

    let [line, json] =
        commands(home, [&generate(OUR_DEALS, "line", 1), &generate(OUR_DEALS, "json", 1)])?;
    let figure = format!(
        "{:.0} ns, {:.2}x the time of line",
        nanoseconds_each(json, OUR_DEALS),
        json.div_duration_f64(line)
    );
    report("generate --format json --threads 1", &figure);
    let [tables] =
        commands(home, ["deck-tool generate --seed bench --count 100000 --players 3 --threads 1"])?;
    report(
        "generate as tables for three players",
        &format!("{:.0} ns", nanoseconds_each(tables, 100_000)),
    );

    for (format, count) in [("line", 10_000_000), ("pbn", 5_000_000), ("json", 1_000_000)] {
        let [one, two] =
            commands(home, [&generate(count, format, 1), &generate(count, format, 2)])?;
        let figure = format!(
            "{:.0} ns, {:.2}x one thread",
            nanoseconds_each(two, count),
            one.div_duration_f64(two)
        );
        report(&format!("generate --format {format} --threads 2"), &figure);
    }
    for count in [1_000_000, 10_000_000] {
        peak_memory(
            home,
            &format!("generate {count} deals as PBN on 2 threads: memory"),
            &generate(count, "pbn", 2),
        )?;
    }
    Ok(())
}

fn beside(home: &Home, format: &str, peer: &str, peer_line: &str) -> anyhow::Result<()> {
    let line = generate(OUR_DEALS, format, 1);
    let work = format!("generate --format {format} --threads 1");
    check(home, &line, OUR_DEALS)?;
    let is_missing = |error: io::Error| error.kind() == io::ErrorKind::NotFound;
    if home.command(peer_line).output().is_err_and(is_missing) {
        let [ours] = commands(home, [&line])?;
        report(&work, &format!("{:.0} ns", nanoseconds_each(ours, OUR_DEALS)));
        report(&format!("  {peer}"), "not installed");
        return Ok(());
    }
    check(home, peer_line, PEER_DEALS)?;
    let [ours, theirs] = commands(home, [&line, peer_line])?;
    let ours = nanoseconds_each(ours, OUR_DEALS);
    let theirs = nanoseconds_each(theirs, PEER_DEALS);
    report(&work, &format!("{ours:.0} ns"));
    report(&format!("  {peer}"), &format!("{theirs:.0} ns, {:.1}x ours", theirs / ours));
    Ok(())
}

/// Sees that a command prints so many deals: lines on which each face stands four times.
pub fn check(home: &Home, line: &str, deals: u64) -> anyhow::Result<()> {
    let mut child = home.spawn(line);
    let lines = child.stdout.take().into_iter().flat_map(|output| BufReader::new(output).lines());
    let is_whole =
        |text: &String| "AKQJT98765432".chars().all(|face| text.matches(face).count() == 4);
    let whole = lines.map_while(Result::ok).filter(is_whole).count() as u64;
    ensure!(child.wait()?.success() && whole == deals, "{line} made {whole} deals, not {deals}");
    Ok(())
}
