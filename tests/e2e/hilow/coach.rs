//! Reviews and simulations.

use harness::Home;
use serde_json::Value;

use super::{events, say};
use crate::list;

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

#[test]
fn a_review_agrees_with_the_hints_and_with_a_bot_that_counts() {
    let home = Home::default();
    home.run("hilow review --json").refused(1, "no finished game");
    home.feed("hilow --seed demo", say("h", 25)).ok();
    let review = home.run("hilow review --json").json();

    // Each guess is an ask, a hint, the ask again and a result.
    let played = events("demo", &say("hint\nhigher", 25));
    let mut counting = String::new();
    let mut mistakes = 0;
    let mut chance_lost = 0.0;
    assert_eq!(list(&review["guesses"]).len(), 25);
    for (reviewed, turn) in list(&review["guesses"]).iter().zip(played.chunks(4)) {
        for (key, value) in turn[1].as_object().unwrap().iter().chain(turn[3].as_object().unwrap())
        {
            assert!(key == "event" || reviewed[key] == *value, "{key} in {reviewed}");
        }
        let [below, above] = ["below", "above"].map(|side| number(&turn[1][side]));
        chance_lost += above.saturating_sub(below) as f64 / (above + below) as f64;
        let higher = below >= above;
        counting += if higher { "higher\n" } else { "lower\n" };
        mistakes += u64::from(!higher);
    }
    assert_eq!(review["mistakes"], mistakes);
    assert!((review["chance_lost"].as_f64().unwrap() - chance_lost).abs() < 1e-6);
    assert_eq!(review["score"], played[100]["score"]);
    assert_eq!(review["counting_score"], events("demo", &counting)[50]["score"]);
    insta::assert_snapshot!("review", home.run("hilow review").ok().out);
}

#[test]
fn json_gives_the_tally_before_each_guess_and_its_middle_face() {
    let home = Home::default();
    home.feed("hilow --seed demo", say("h", 25)).ok();
    let review = home.run("hilow review --json").json();
    let column = |key| -> Vec<i64> {
        list(&review["guesses"]).iter().map(|guess| guess[key].as_i64().unwrap()).collect()
    };
    let tallies = [[1, 0, -1, 0, -1], [1, 0, 1, 2, 3], [3, 2, 2, 1, 0], [-3, -2, -1, -1, -2]];
    assert_eq!(column("tally")[..20], tallies.concat());
    assert_eq!(column("tally")[20..], [-1, -2, -1, 0, 1]);
    assert_eq!(column("middle")[10..], [9, 8, 8, 8, 8, 7, 7, 8, 8, 7, 7, 6, 7, 8, 9]);
}

#[test]
fn a_plain_review_reads_each_guess_once_and_explains_each_mistake() {
    let home = Home::default();
    home.feed("hilow --seed demo", say("h", 25)).ok();
    let out = home.run("hilow review --plain").ok().out.replace('\n', " ");
    assert_eq!((out.matches("You said").count(), out.matches("a blunder").count()), (25, 12));
    assert!(out.contains("a blunder. Tally +1, middle 8. The method says lower."), "{out}");
    assert_eq!(out.matches("The method says").count(), 12);
}

#[test]
fn where_the_method_errs_too_a_review_gives_the_side_of_the_unseen_cards() {
    let home = Home::default();
    home.feed("hilow --seed s0", say("h", 25)).ok();
    // Every mistake is a "higher", and in guess 18 the method makes it too.
    for line in ["hilow review", "hilow review --plain"] {
        let out = home.run(line).ok().out.replace('\n', " ");
        assert!(out.contains("not enough here: the unseen cards favour lower."), "{out}");
        assert!(!out.contains("The method says higher"), "{out}");
    }
}

#[test]
fn each_strategy_has_its_known_mean() {
    // A score varies by about 5.5, so the mean of 20,000 by 0.04.
    for (strategy, known_mean, known_accuracy) in [
        ("counting", 26.35, 1.0),
        ("tally", 26.02, 0.97),
        ("midpoint", 25.58, 0.94),
        ("random", 12.81, 0.51),
    ] {
        let line = format!("hilow simulate --games 20000 --strategy {strategy} --seed test --json");
        let report = Home::default().run(&line).json();
        let counts: Vec<u64> = list(&report["histogram"]).iter().map(number).collect();
        assert_eq!(
            (counts.len(), counts.iter().sum(), number(&report["games"])),
            (46, 20_000, 20_000)
        );
        let mean = report["mean"].as_f64().unwrap();
        assert!((mean - known_mean).abs() < 0.15, "{strategy}: {mean}");
        let accuracy = report["accuracy"].as_f64().unwrap();
        assert!((accuracy - known_accuracy).abs() < 0.01, "{strategy}: {accuracy}");
    }
}

#[cfg(unix)]
#[test]
fn a_long_simulation_counts_its_games_in_a_bar_that_ctrl_c_wipes() {
    let home = Home::default();
    let mut terminal =
        harness::Terminal::open(&home, "hilow simulate --games 1000000000", (80, 24));
    terminal.sees("░   0%  ").sees("0,000  ").starts_a_line();
    assert!(!terminal.send("\x03").ends().success());
    assert_eq!(terminal.text().trim(), "");
}

#[cfg(unix)]
#[test]
fn no_bar_gets_in_the_way_of_what_a_bot_writes_to_the_terminal() {
    let home = Home::default();
    // It starts late enough for a bar to be due.
    home.write("bot", format!("sleep 1; echo thinking >&2; {}", super::HIGHER_BOT));
    home.write("run", "exec hilow simulate --games 3 --bot 'sh bot'");
    let mut terminal = harness::Terminal::open(&home, "sh run", (80, 24));
    assert!(terminal.ends().success() && terminal.text().starts_with("thinking\n"));
    assert!(!terminal.history().contains('░'));
}

/// The figures are those of the first release, and must never be edited.
#[test]
fn a_seed_pins_a_simulation() {
    let means = ["counting", "midpoint", "random"].map(|strategy| {
        let line = format!("hilow simulate --games 100 --strategy {strategy} --seed demo --json");
        Home::default().run(&line).json()["mean"].to_string()
    });
    assert_eq!(means, ["25.77", "24.83", "12.65"]);
}

#[test]
fn progress_counts_only_first_plays_and_older_games_can_be_reviewed() {
    let home = Home::default();
    let empty = home.run("hilow stats --json").json();
    assert!(empty["accuracy"].is_null() && empty["first_play_mean"].is_null());
    home.feed("hilow --seed demo", say("h", 25)).ok();
    let first = home.run("hilow review --json").json();
    for _ in 0..10 {
        home.feed("hilow --seed demo", super::perfect("demo")).ok();
    }
    home.feed("hilow --seed other", "?\n".to_owned() + &say("l", 25)).ok();

    assert_eq!(first["accuracy"], (25 - number(&first["mistakes"])) as f64 / 25.0);
    let statistics = home.run("hilow stats --json").json();
    assert_eq!(
        (&statistics["accuracy"], &statistics["first_play_mean"]),
        (&first["accuracy"], &9.0.into())
    );
    let recent = list(&statistics["recent"]);
    assert_eq!(
        recent.iter().map(|game| number(&game["game"])).collect::<Vec<_>>(),
        [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    );
    assert!(recent[0]["score"] == 45 && recent[9]["seed"] == "other");

    assert_eq!(home.run("hilow review --json --game 1").json(), first);
    assert_eq!(home.run("hilow review --json --seed demo").json()["score"], 45);
    home.run("hilow review --game 13").refused(1, "1 to 12");
    home.run("hilow review --seed never").refused(1, "'never'");
}

#[test]
fn the_tactics_quote_what_the_strategies_score() {
    let home = Home::default();
    assert!(home.run("hilow rules").ok().out.contains("hilow tactics"));
    for strategy in ["midpoint", "tally"] {
        let line = format!("hilow simulate --games 20000 --strategy {strategy} --seed demo --json");
        let report = home.run(&line).json();
        let mean = format!("{:.1}", report["mean"].as_f64().unwrap());
        let accuracy = format!("{:.0}%", 100.0 * report["accuracy"].as_f64().unwrap());
        for language in ["en", "zh"] {
            let page = home.run(&format!("hilow tactics --lang {language}")).ok().out;
            let is_quoted = |line: &str| line.contains(&mean) && line.contains(&accuracy);
            assert!(page.lines().any(is_quoted), "{report} {page}");
        }
    }
}

#[test]
fn the_statistics_chart_a_rise_in_accuracy() {
    let home = Home::default();
    for seed in ["a", "b"] {
        home.feed(&format!("hilow --seed {seed}"), say("h", 25)).ok();
    }
    for seed in ["c", "d"] {
        let hints = events(seed, &say("hint\nhigher", 25));
        let best = |hint: &Value| {
            if number(&hint["below"]) >= number(&hint["above"]) { "h\n" } else { "l\n" }
        };
        let answers: String =
            hints.iter().filter(|event| event["event"] == "hint").map(best).collect();
        home.feed(&format!("hilow --seed {seed}"), answers).ok();
    }
    let out = home.run("hilow stats").ok().out;
    let line = |start: &str| out.lines().find(|line| line.starts_with(start)).unwrap_or_default();
    assert!(line("100% ┤").contains("╭──") && out.contains("┤──"), "{out}");
    assert!(out.contains("First 2: ") && out.contains("Last 2: 100%"), "{out}");
}

#[test]
fn json_counts_the_blunders_that_the_review_marks() {
    let home = Home::default();
    home.feed("hilow --seed 8", say("h", 25)).ok();
    let review = home.run("hilow review --json").json();
    let marked = home.run("hilow review").ok().out.replace("?? blunder", "").matches("??").count();
    assert_eq!(review["blunders"], marked);

    // This game has a counting miss whose side had under 40%, and that is no blunder.
    let is_long_shot = |guess: &&Value| 3 * number(&guess["below"]) < 2 * number(&guess["above"]);
    assert!(list(&review["guesses"]).iter().filter(is_long_shot).count() > marked);
}
