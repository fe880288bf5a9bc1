//! The JSON Lines protocol.

use std::io::{BufRead, BufReader, Write};

use harness::Home;
use serde_json::{Value, json};

use super::{events, perfect, say};
use crate::list;

#[test]
fn a_seed_plays_the_deck_that_deck_tool_shows() {
    for seed in ["demo", "洗牌", "daily-2027-01-01"] {
        let home = Home::default();
        home.run("deck-tool new --no-jokers").ok();
        let deck = home.run(&format!("deck-tool shuffle --seed {seed} --format json")).json();
        let mut results = events(seed, &say("lower", 25));
        results.retain(|event| event["event"] == "result");
        let round = |round: &[Value]| {
            ["card", "dealer"]
                .map(|key| round.iter().map(|turn| turn[key].clone()).collect::<Vec<_>>())
                .concat()
        };
        assert_eq!(
            results.chunks(5).flat_map(round).collect::<Vec<_>>(),
            list(&deck["stock"])[..50]
        );
    }
}

#[test]
fn each_event_has_its_keys() {
    let events = events("demo", &format!("hint\nmaybe\n{}", perfect("demo")));
    let ask = json!({"event": "ask", "round": 1, "turn": 1, "card": "S-6", "score": 0,
        "hand": ["S-6", "C-A", "D-10", "D-6", "C-3"]});
    assert_eq!([&events[0], &events[2], &events[4]], [&ask; 3]);
    assert_eq!(events[1], json!({"event": "hint", "below": 17, "above": 30}));
    assert!(events[3]["event"] == "error" && events[3]["message"].to_string().contains("maybe"));
    let result = json!({"event": "result", "round": 1, "turn": 1, "card": "S-6", "dealer": "S-J",
        "guess": "lower", "correct": true, "score": 1});
    assert_eq!(events[5], result);
    assert_eq!(events[6]["hand"], json!(["C-A", "D-10", "D-6", "C-3"]));
    assert_eq!(events[54..], [json!({"event": "game_over", "score": 45, "seed": "demo"})]);
}

#[test]
fn a_bot_is_answered_line_by_line_and_learns_the_seed_only_at_the_end() {
    let home = Home::default();
    let mut child = home.spawn("hilow --json");
    let mut input = child.stdin.take().unwrap();
    let mut lines = Vec::new();
    for line in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
        if line.contains(r#""event":"ask""#) {
            input.write_all(b"higher\n").unwrap();
        }
        lines.push(serde_json::from_str::<Value>(&line).unwrap());
    }
    assert!(child.wait().unwrap().success() && home.listing().is_empty());
    let seed = lines[50]["seed"].as_str().unwrap();
    assert!(lines[..50].iter().all(|event| !event.to_string().contains(seed)));
    assert_eq!(events(seed, &say("higher", 25)), lines);
}

#[test]
fn input_that_ends_early_is_a_failure() {
    let outcome = Home::default().feed("hilow --json", say("higher", 24));
    assert_eq!((outcome.code, outcome.json_lines().len()), (Some(1), 49));
    assert!(outcome.err.contains("round 5, card 5"));
}
