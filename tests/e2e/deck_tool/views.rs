//! `--as`: nothing that is hidden shows, on either stream.

use harness::Home;
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::{after, deck};

const SET_UP: [&str; 5] = [
    "new --no-jokers",
    "deal --seed demo --cards 3",
    "move --top 2 --to burn --face-down",
    "move --top 2 --to flop",
    "delete --stock 1 2",
];

#[test]
fn hidden_cards_are_counts_in_every_format() {
    let home = after(&SET_UP).with("DECK_TOOL_AS", "2");
    let seen = deck(&home, "move --top 1 --to 1");
    assert_eq!(seen["hands"][1], json!(["C-A", "S-J", "S-5"]));
    assert_eq!(
        [&seen["seed"], &seen["moved"], &seen["deleted"]],
        [&json!(null), &json!([null]), &json!([null, null])]
    );
    assert_eq!(seen["piles"], json!({"burn": [null, null], "flop": ["S-10", "C-Q"]}));
    let print = |flags| home.run(&format!("deck-tool show {flags}")).ok().out;
    assert_eq!(print("--format text"), "? ? ? ?\nC-A S-J S-5\n? ? ?\n? ? ?\n");
    assert_eq!(print("--format line"), "N:- J5...A - -\n");
    assert_eq!(print("--format csv --as table").lines().count(), 3);
    assert!(
        home.run("deck-tool generate --count 1 --format json").json()["hands"][0][0].is_string()
    );
    assert!(!home.run("deck-tool shuffle").ok().err.contains("Seed"));
    Home::default().with("DECK_TOOL_AS", "me").run("deck-tool show").refused(2, "DECK_TOOL_AS");
}

/// What player 1 can see, worked out from the saved file.
fn in_sight(home: &Home) -> Value {
    let file: Value = serde_json::from_slice(&home.read("deck.json")).unwrap();
    let state = &file["data"]["deck"];
    let is_face_up = |pile: &&Value| !crate::list(&state["face_down"]).contains(&pile[0]);
    json!([
        state["hands"][0],
        state["drawn"],
        crate::list(&state["piles"]).iter().filter(is_face_up).collect::<Vec<_>>()
    ])
}

#[test]
fn decks_that_differ_only_in_hidden_cards_look_the_same() {
    // One in each of two other hands, the face-down pile, the deleted cards, and the stock.
    let hidden = ["S-J", "D-10", "D-7", "C-2", "H-K"];
    let places = ["stock", "drawn", "deleted", "1", "2", "3", "burn", "flop"];
    let saved = String::from_utf8(after(&SET_UP).read("deck.json")).unwrap();
    let mut rng = ChaCha20Rng::seed_from_u64(54);
    let mut compared = 0;
    for _ in 0..30 {
        let [a, b] = hidden.sample_array(&mut rng).unwrap();
        let swapped = saved.replace(a, "@").replace(b, a).replace('@', b).replace("demo", "other");
        let homes = [&saved, &swapped].map(|text| {
            let home = Home::default().with("DECK_TOOL_AS", "1");
            home.write("deck.json", text);
            home
        });
        for _ in 0..12 {
            let [from, to] = places.sample_array(&mut rng).unwrap();
            let count = rng.random_range(1..4);
            let commands = [
                format!("move {a} --to {to}"),
                format!("move {b} --from {from} --to {to}"),
                format!("move {count} 1 --from {from} --to {to}"),
                format!("move --faces {} --from {from} --to {to}", &a[2..]),
                format!("move --random {count} --seed s --from {from} --to {to} --under"),
                format!("move --all --from hands --to {to}"),
                format!("delete {b} --player {count}"),
                format!("delete --round {count} 1 1 1"),
                format!("show --player {count}"),
                format!("draw --player {count}"),
                [
                    "sort",
                    "show",
                    "undo",
                    "cut --seed s",
                    "deal --cards 1",
                    "shuffle --seed s",
                    "interactive",
                ]
                .choose(&mut rng)
                .unwrap()
                .to_string(),
            ];
            let format = ["table", "table", "json", "text", "csv", "pbn"].choose(&mut rng).unwrap();
            let line =
                format!("deck-tool {} --format {format}", commands.choose(&mut rng).unwrap());
            let [one, other] =
                homes.each_ref().map(|home| home.feed(&line, format!("4\n2\n{a}\n1 1\n")));
            if in_sight(&homes[0]) != in_sight(&homes[1]) {
                break;
            }
            assert_eq!((one.code, one.out, one.err), (other.code, other.out, other.err), "{line}");
            compared += 1;
        }
    }
    assert!(compared > 250, "{compared}");
}

#[test]
fn a_seat_names_a_player() {
    let home = after(&["new", "deal --cards 2"]);
    let shown = |flags: &str| home.run(&format!("deck-tool show {flags}")).ok().out;
    assert_eq!(shown("--as north"), shown("--as 1"));
    assert_eq!(shown("--player 西"), shown("--player 4"));
    assert_eq!(shown("--player ２"), shown("--player 2"));
}

#[test]
fn showing_one_hand_shows_no_other_in_any_format() {
    let home = super::after(&["new --no-jokers", "deal --seed demo --cards 1"]);
    let shown = super::deck(&home, "show --player 2");
    assert_eq!(shown["hands"], serde_json::json!([[null], ["C-A"], [null], [null]]));
    assert!(shown["seed"].is_null() && shown["stock"][0].is_null());

    let show = |flags| home.run(&format!("deck-tool show --player 2 {flags}")).ok().out;
    assert_eq!(show("--format line"), "N:- ...A - -\n");
    assert_eq!(show("--format csv").lines().count(), 2);
    assert_eq!(show("--format line --as 1"), "N:- - - -\n");
}
