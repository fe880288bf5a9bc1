//! Streams, signals, held locks, and file systems that lack a feature.

use std::{
    fs::File,
    io::{BufRead, BufReader},
};

use harness::{Home, Outcome};
use rustix::{io::Errno, process::Signal};

use crate::hilow::say;

const GENERATE: &str =
    "deck-tool generate --count 1 --seed demo --cards 1 --players 1 --format text";

#[test]
fn a_stream_is_written_to_and_never_replaced() {
    let home = Home::default();
    for (output, redirect) in [("/dev/stdout --force", "1"), ("/dev/fd/1", "1"), ("/dev/fd/3", "3")]
    {
        home.shell(&format!("echo keep >log; {GENERATE} --output {output} {redirect}>>log")).ok();
        assert_eq!(home.read("log"), b"keep\nS-6\n", "{output}");
    }
    home.shell(&format!("(echo a; {GENERATE} --output /dev/stdout; echo b) >log")).ok();
    assert_eq!(home.read("log"), b"a\nS-6\nb\n");
}

#[test]
fn a_signal_during_the_last_flush_leaves_the_old_file_unless_it_is_ignored() {
    for (signal, name) in [(Signal::INT, "INT"), (Signal::HUP, "HUP"), (Signal::TERM, "TERM")] {
        let home = Home::default().with_faults(&[("FSYNC_SIGNAL", signal.as_raw())]);
        home.write("deals", "old");
        let line = format!("{GENERATE} --output deals --force");
        // The tests may themselves have been started with the signal ignored.
        assert_eq!(home.run(&format!("env --default-signal {line}")).code, None, "{name}");
        assert_eq!((home.read("deals"), home.listing()), ("old".into(), vec!["deals".into()]));

        home.shell(&format!("trap '' {name}; {line}")).ok();
        assert_eq!(home.read("deals"), b"S-6\n");
    }
}

#[test]
fn a_signal_while_sealing_leaves_neither_file() {
    let home = Home::default().with_faults(&[("FSYNC_SIGNAL", Signal::INT.as_raw())]);
    let line = "env --default-signal deck-tool seal club --game bridge --count 1 --source x";
    assert_eq!(home.run(line).code, None);
    assert_eq!(home.listing(), [""; 0]);
}

#[test]
fn files_are_saved_without_fsync_and_locks() {
    for (fsync, flock) in [(Errno::INVAL, Errno::NOLCK), (Errno::NOTSUP, Errno::NOSYS)] {
        let faults = [("FSYNC_ERRNO", fsync.raw_os_error()), ("FLOCK_ERRNO", flock.raw_os_error())];
        let home = Home::default().with_faults(&faults);
        home.run("deck-tool new").ok();
        assert_eq!(home.run("deck-tool draw --format text").ok().out, "C-A\n");
        home.run(&format!("{GENERATE} --output deals")).ok();
        assert_eq!(home.feed("hilow", say("h", 25)).ok().err, "");
        assert_eq!(home.run("hilow stats --json").json()["games"], 1);
    }
}

#[test]
fn a_new_file_is_written_without_a_rename_that_never_replaces() {
    for errno in [Errno::INVAL, Errno::NOTSUP] {
        let faults = [("RENAME_ERRNO", errno.raw_os_error()), ("FSYNC_TAKES_NAME", 1)];
        let home = Home::default().with_faults(&faults);
        home.run(&format!("{GENERATE} --output taken")).refused(1, "exists already");
        assert_eq!(home.read("taken"), b"");
        home.run(&format!("{GENERATE} --output deals")).ok();
        assert_eq!(home.read("deals"), b"S-6\n");
        assert_eq!(home.listing(), ["deals", "taken"]);
    }
}

#[test]
fn a_failing_disk_is_not_taken_for_a_full_one() {
    let home = Home::default().with_faults(&[("FSYNC_ERRNO", Errno::IO.raw_os_error())]);
    let outcome = home.run("deck-tool new");
    outcome.refused(1, "Input/output error");
    assert!(!outcome.err.contains("space") && !home.path("deck.json").exists());
}

#[test]
fn a_program_says_that_it_waits_for_a_lock() {
    let home = Home::default();
    home.write(".deck.json.lock", "");
    let lock = File::open(home.path(".deck.json.lock")).unwrap();
    lock.lock().unwrap();
    let mut child = home.spawn("deck-tool new");
    let note = BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert!(note.starts_with("Waiting") && !home.path("deck.json").exists(), "{note}");
    lock.unlock().unwrap();
    Outcome::from(child.wait_with_output().unwrap()).ok();

    home.write("games/.unfinished.json.lock", "");
    let lock = File::open(home.path("games/.unfinished.json.lock")).unwrap();
    lock.lock().unwrap();
    let mut terminal = harness::Terminal::open(&home, "hilow --seed demo --no-animation", (80, 24));
    terminal.sees("YOUR ♠6").press("l", "Waiting");
    lock.unlock().unwrap();
    assert!(!terminal.sees("YOUR ♣A").text().contains("Waiting"));
}
