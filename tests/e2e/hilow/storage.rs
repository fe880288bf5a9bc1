//! Saved games, statistics and records.

use std::{
    io::{BufRead, BufReader, Write},
    process::Child,
};

use harness::{Home, Outcome};

use super::{games_and_best, perfect, say};
use crate::bad_files;

/// Starts a game, and lets it run until it has printed some words so many times.
fn play_until(home: &Home, line: &str, answers: &str, (words, times): (&str, usize)) -> Child {
    let mut child = home.spawn(line);
    child.stdin.as_mut().unwrap().write_all(answers.as_bytes()).unwrap();
    let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.filter(|line| line.contains(words)).take(times).count(), times);
    child
}

fn finish(mut child: Child, answers: &str) -> Outcome {
    child.stdin.take().unwrap().write_all(answers.as_bytes()).unwrap();
    Outcome::from(child.wait_with_output().unwrap()).ok()
}

#[test]
fn killed_after_every_guess_a_game_goes_on_and_is_counted_once() {
    let home = Home::default();
    for (guess, answer) in perfect("demo").lines().enumerate() {
        let line = if guess == 0 { "hilow --seed demo" } else { "hilow" };
        let mut child = play_until(&home, line, &say(answer, 1), ("The dealer has", 1));
        child.kill().unwrap();
        child.wait().unwrap();
    }
    assert_eq!(games_and_best(&home), (1, Some(45)));
    assert!(!home.run("hilow").ok().out.contains("Resuming"));
}

#[test]
fn killed_between_the_two_files_a_game_is_counted_once() {
    let home = Home::default();
    home.feed("hilow", say("h", 24)).ok();
    let before_the_last_guess = home.read("games/unfinished.json");
    home.feed("hilow", "h\n").ok();
    home.write("games/unfinished.json", before_the_last_guess);
    assert!(!home.feed("hilow", "h\n").ok().out.contains("Resuming"));
    assert_eq!(games_and_best(&home).0, 1);
}

#[test]
fn each_deal_is_kept_under_its_seed_and_the_latest_is_resumed() {
    let home = Home::default();
    let resumes = |flags: &str| {
        let out = home.run(format!("hilow {flags}").trim()).ok().out;
        out.split("Resuming your game at ").nth(1).map(|rest| rest[..15].to_owned())
    };
    for (seed, guesses) in [("a", 1), ("b", 7), ("c", 13)] {
        home.feed(&format!("hilow --seed {seed}"), say("h", guesses)).ok();
    }
    assert_eq!(resumes("").unwrap(), "round 3, card 4");
    assert_eq!(resumes("--seed a").unwrap(), "round 1, card 2");
    assert_eq!([resumes("--daily"), resumes("--new"), resumes("--seed c")], [None, None, None]);
    assert_eq!(resumes("").unwrap(), "round 2, card 3");
    assert_eq!(resumes("--new --seed a"), None);
    assert_eq!(resumes("").unwrap(), "round 2, card 3");
}

#[test]
fn only_a_fresh_deal_played_without_help_sets_a_record() {
    let home = Home::default();
    let ace =
        |seed, flags| home.feed(&format!("hilow --seed {seed}{flags}"), perfect(seed)).ok().out;
    assert_eq!(games_and_best(&home), (0, None));

    // The hint is remembered, though the program is left before any guess.
    home.feed("hilow --seed helped", "?\n").ok();
    assert!(ace("helped", "").contains("A helped game sets no record"));
    assert!(ace("helped", "").contains("begun before"));
    home.feed("hilow --seed restarted", "h\n").ok();
    assert!(ace("restarted", " --new").contains("begun before"));
    home.feed("hilow --seed dropped", "h\n").ok();
    home.run("hilow --new").ok();
    assert!(ace("dropped", "").contains("begun before"));
    assert_eq!(games_and_best(&home), (4, None));

    let first = home.feed("hilow --seed first", say("h", 25)).ok().out;
    assert!(first.contains("You scored") && !first.contains("record!"));
    assert!(ace("fresh", "").contains("A new record!"));
    assert!(!ace("equal", "").contains("A new record!"));
    assert_eq!(games_and_best(&home), (7, Some(45)));
}

#[test]
fn games_that_are_open_at_once_are_all_counted() {
    let home = Home::default();
    let mut running: Vec<Child> =
        (0..8).map(|seed| home.spawn(&format!("hilow --seed {seed}"))).collect();
    for child in &mut running {
        child.stdin.take().unwrap().write_all(say("h", 25).as_bytes()).unwrap();
    }
    for child in running {
        let played = Outcome::from(child.wait_with_output().unwrap()).ok();
        // On a busy machine a game may have to wait for the lock, and says so.
        assert!(played.err.lines().all(|line| line.starts_with("Waiting")), "{played:#?}");
        assert!(!played.out.contains("begun before"), "{played:#?}");
    }
    assert_eq!(games_and_best(&home).0, 8);
}

#[test]
fn one_game_in_two_windows_is_counted_once_and_a_peek_sets_no_record() {
    let home = Home::default();
    let answers = perfect("demo");
    let (first, rest) = answers.split_at("lower\n".len());
    home.feed("hilow --seed demo", first).ok();
    let player = play_until(&home, "hilow", "", ("Is YOUR", 1));
    let scout = play_until(&home, "hilow", &say("h", 23), ("Is YOUR", 24));
    assert!(finish(player, rest).out.contains("You scored 45"));
    finish(scout, "h\n");
    assert_eq!(games_and_best(&home), (1, None));
}

#[test]
fn a_bad_file_is_one_warning_and_is_left_as_it_is() {
    let good = Home::default();
    good.feed("hilow", [say("h", 25), say("y", 1), say("h", 3)].concat()).ok();
    for name in ["games/statistics.json", "games/unfinished.json"] {
        let text = String::from_utf8(good.read(name)).unwrap();
        let forged = (text.replace("\"score\": ", "\"score\": 1").into(), "is damaged");
        for (bytes, cause) in bad_files(text.as_bytes()).into_iter().chain([forged]) {
            let home = Home::default();
            home.write(name, &bytes);
            let played = home.feed("hilow", say("h", 25)).ok();
            assert!(played.out.contains("You scored") && played.err.contains(cause), "{played:#?}");
            assert_eq!((played.err.matches("warning:").count(), home.read(name)), (1, bytes));
            if name.contains("statistics") {
                home.run("hilow stats").refused(1, cause);
            } else {
                assert_eq!(games_and_best(&home).0, 1);
            }
        }
    }
}

#[cfg(unix)]
#[test]
fn a_game_is_played_where_nothing_can_be_saved() {
    let home = Home::default();
    home.feed("hilow", say("h", 25)).ok();
    let before = home.read("games/statistics.json");
    let played = home.shell("ulimit -f 0; yes h | hilow").ok();
    assert!(played.out.contains("You scored") && !played.out.contains("new record"));
    assert_eq!(played.err.matches("warning: cannot save").count(), 1);
    assert!(home.shell("ulimit -f 0; echo hint | hilow").ok().err.contains("warning: cannot save"));
    assert_eq!(home.read("games/statistics.json"), before);
}

#[cfg(unix)]
#[test]
fn a_script_that_is_shown_a_game_under_way_takes_away_its_record() {
    for (script, keeps_record) in [
        ("yes h | hilow --seed demo", false),
        ("yes h | hilow --seed demo --json", false),
        ("hilow simulate --seed demo --games 1 --bot 'sh bot'", false),
        ("hilow simulate --seed demo --games 1", true),
        ("yes h | hilow --seed other", true),
    ] {
        let home = Home::bare();
        home.write("bot", super::HIGHER_BOT);
        home.shell(script).ok();
        assert_eq!(home.listing(), ["bot"]);

        super::play_saved(&home, "demo", 1);
        home.shell(script).ok();
        super::play_saved(&home, "demo", 24);
        assert_eq!(super::games_and_best(&home), (1, keeps_record.then_some(9)), "{script}");
    }
}
