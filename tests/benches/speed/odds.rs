//! `deck-tool odds` on three scripts, beside `dealer`.

use std::fs;

use anyhow::ensure;
use harness::{Home, in_workspace};

use crate::{
    measure::{commands, nanoseconds_each, peak_memory},
    report,
};

const OUR_DEALS: u64 = 5_000_000;
const PEER_DEALS: u64 = 300_000;

fn odds(script: &str, tries: u64, threads: usize) -> String {
    format!(
        "deck-tool odds --script {script} --seed bench --tries {tries} --threads {threads} --format json"
    )
}

pub fn run(home: &Home) -> anyhow::Result<()> {
    for name in ["notrump.dlr", "lesson.dlr", "long.dlr"] {
        let script = fs::read_to_string(in_workspace("tests/samples/scripts").join(name))?;
        let script = script.replace("produce 16", "").replace("printpbn,", "");
        home.write(name, format!("generate {PEER_DEALS}\nproduce {PEER_DEALS}\n{script}\n"));
        let one = odds(name, OUR_DEALS, 1);
        let two = odds(name, OUR_DEALS, 2);
        let peer = format!("dealer -v {name}");
        let answer = home.run(&one).json();
        ensure!(answer["tries"] == OUR_DEALS && answer["matched"].as_u64() > Some(0), "{answer}");

        if home.command(&peer).output().is_ok_and(|output| output.status.success()) {
            let [ours, theirs] = commands(home, [&one, &peer])?;
            let ours = nanoseconds_each(ours, OUR_DEALS);
            let theirs = nanoseconds_each(theirs, PEER_DEALS);
            report(&format!("odds --script {name} --threads 1"), &format!("{ours:.0} ns"));
            report("  dealer", &format!("{theirs:.0} ns, {:.1}x ours", theirs / ours));
        }
        let [one, two] = commands(home, [&one, &two])?;
        let figure = format!(
            "{:.0} ns, {:.2}x one thread",
            nanoseconds_each(two, OUR_DEALS),
            one.div_duration_f64(two)
        );
        report(&format!("odds --script {name} --threads 2"), &figure);
    }
    for tries in [1_000_000, 50_000_000] {
        peak_memory(
            home,
            &format!("odds of {tries} deals on 2 threads: memory"),
            &odds("lesson.dlr", tries, 2),
        )?;
    }
    Ok(())
}
