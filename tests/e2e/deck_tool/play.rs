//! `play`: a hand from its deal to its end, and the other commands while it is under way.

use harness::Home;
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng, seq::IndexedRandom};
use serde_json::Value;

use super::{after, deck};
use crate::{hand_sizes, list};

fn playing(flags: &str, answers: &str) -> (Home, String) {
    let home = Home::default();
    let shown = home.feed(format!("deck-tool play {flags}").trim_end(), answers).ok().out;
    (home, shown)
}

#[test]
fn a_game_is_dealt_as_its_seed_says_and_the_seed_is_never_shown() {
    let (home, _) = playing("poker --players 3 --cards 7 --seed demo", "");
    let by_commands = deck(&after(&["new --game poker"]), "deal --players 3 --cards 7 --seed demo");
    let all = deck(&home, "show --as all");
    assert_eq!((&all["hands"], &all["seed"]), (&by_commands["hands"], &Value::Null));
    home.run("deck-tool play bridge --players 5 --force").refused(1, "65 cards");
}

#[test]
fn with_no_hand_under_way_the_games_are_offered() {
    let (home, shown) = playing("", "crazy-eights\n3\n");
    assert!(shown.contains("8 doudizhu") && shown.contains("Player 1 plays:"), "{shown}");
    assert_eq!(hand_sizes(&deck(&home, "show")), [5; 3]);
}

#[test]
fn every_command_shows_the_tables_view_until_the_hand_ends() {
    let (home, _) = playing("doudizhu", "pass\npass\n");
    for command in ["show", "show --player 1", "sort", "undo", "draw --player 2", "cut"] {
        let shown = deck(&home, command);
        assert!(shown["hands"][0][0].is_null() && shown["stock"][0].is_null(), "{command}");
    }
    assert!(deck(&home, "show --as 1")["hands"][0][0].is_string());
    home.feed("deck-tool play", "end\nn\n").ok();
    assert!(deck(&home, "show")["hands"][0][0].is_string());
}

#[test]
fn what_would_spoil_the_hand_needs_force() {
    for command in ["new", "shuffle", "deal", "play hearts"] {
        let (home, _) = playing("doudizhu", "");
        let before = home.read("deck.json");
        home.run(&format!("deck-tool {command}")).refused(1, "--force");
        assert!(home.feed("deck-tool interactive", "3\n").ok().out.contains("under way"));
        assert_eq!(home.read("deck.json"), before);
        home.run(&format!("deck-tool {command} --force")).ok();
        assert_ne!(home.read("deck.json"), before);
    }
}

#[cfg(unix)]
#[test]
fn in_a_terminal_it_is_asked_for() {
    let (home, _) = playing("doudizhu", "");
    for (answer, is_done) in [("\r", false), ("y\r", true)] {
        let mut terminal =
            harness::Terminal::open(&home, "deck-tool shuffle --no-animation", (80, 40));
        assert_eq!(terminal.sees("Give it up?").send(answer).ends().success(), is_done);
        assert_eq!(list(&deck(&home, "show")["hands"]).is_empty(), is_done);
    }
}

#[test]
fn undoing_past_the_start_ends_the_hand_and_shows_no_card() {
    let home = after(&["new", "deal"]);
    home.feed("deck-tool play", "").ok();
    let undone = home.run("deck-tool undo").ok();
    assert!(undone.err.contains("has ended") && !undone.out.contains('♣'), "{undone:?}");
    home.run("deck-tool shuffle").ok();
}

#[test]
fn going_out_offers_the_end_which_offers_the_same_game_again() {
    let home = after(&["new", "deal --players 2 --cards 2"]);
    let shown = home.feed("deck-tool play", "A\n2\ntake\n3\nend\n").ok().out;
    let (before, ending) = shown.split_once("The hand has ended.").unwrap();
    assert!(before.contains("Player 1 has gone out"), "{before}");
    assert!(
        ending.contains("Player 1 won 2:  ♣A  ♣2") && ending.contains("Player 2 holds 1:  ♣4"),
        "{ending}"
    );

    let (home, _) = playing("doudizhu", "flip 3\ntake\n");
    let first = deck(&home, "show --as all");
    home.feed("deck-tool play", "end\ny\n").ok();
    let second = deck(&home, "show --as all");
    assert_eq!((hand_sizes(&first), hand_sizes(&second)), (vec![20, 17, 17], vec![17; 3]));
    assert_ne!(first["hands"][1], second["hands"][1]);
}

/// What player 1 and the table can see. The other players' answers only ever name these cards.
fn in_sight(home: &Home) -> [Value; 3] {
    let file: Value = serde_json::from_slice(&home.read("deck.json")).unwrap();
    let state = &file["data"]["deck"];
    let played = list(&state["piles"]).iter().find(|pile| pile[0] == "played");
    [state["hands"][0].clone(), state["drawn"].clone(), played.cloned().unwrap_or_default()]
}

/// Leaves out the hands of the other players, which each of them sees in their own turn.
fn seen_by_player_1(shown: &str) -> String {
    let screen = |screen: &str| match screen.split_once("Your hand") {
        Some((table, _)) if !screen.ends_with("Player 1") => table.to_owned(),
        _ => screen.to_owned(),
    };
    shown.split(" plays:").map(screen).collect()
}

#[test]
fn hands_that_differ_only_in_hidden_cards_look_the_same() {
    let (home, _) = playing("crazy-eights --players 3 --cards 16 --seed demo", "");
    let all = deck(&home, "show --as all");
    let cards = |places: &[&Value]| -> Vec<String> {
        places
            .iter()
            .flat_map(|place| list(place))
            .map(|card| card.as_str().unwrap().into())
            .collect()
    };
    let own = cards(&[&all["hands"][0]]);
    let hidden = cards(&[&all["hands"][1], &all["hands"][2], &all["stock"]]);
    let saved = String::from_utf8(home.read("deck.json")).unwrap();
    let mut rng = ChaCha20Rng::seed_from_u64(54);
    let mut compared = 0;
    for _ in 0..20 {
        let [a, b]: [String; 2] = hidden.sample_array(&mut rng).unwrap();
        let swapped = saved.replace(&a, "@").replace(&b, &a).replace('@', &b);
        let homes = [&saved, &swapped].map(|text| {
            let home = Home::default();
            home.write("deck.json", text);
            home
        });
        for _ in 0..15 {
            let card = own.choose(&mut rng).unwrap();
            let player = rng.random_range(1..=3);
            let steps = [
                ("play".to_owned(), format!("to 1\n{card}\n")),
                ("play".into(), format!("to 1\n{a}\ngive {player} {b}\ngive {player} {card}\n")),
                ("play".into(), format!("pass\ntake for {player}\nhelp\n")),
                ("play".into(), format!("to {player}\ndraw {player}\n")),
                ("play".into(), format!("flip {player}\n")),
                ("play".into(), "undo\n".into()),
                ("interactive".into(), format!("6\n\n\n4\n2\n{a}\nq\n5\n\n2\n")),
                (format!("move {a} --to played"), String::new()),
                (format!("move 1 --from {player} --to 2 --format json"), String::new()),
                (format!("show --player {player} --format csv"), String::new()),
                (
                    ["show", "sort --by suit", "deal", "new", "cut 1"]
                        .choose(&mut rng)
                        .unwrap()
                        .to_string(),
                    String::new(),
                ),
            ];
            let (command, answers) = steps.choose(&mut rng).unwrap();
            let [one, other] = homes
                .each_ref()
                .map(|home| home.feed(&format!("deck-tool {command}"), answers.as_str()));
            if in_sight(&homes[0]) != in_sight(&homes[1]) {
                break;
            }
            let [one, other] =
                [one, other].map(|run| (run.code, seen_by_player_1(&run.out), run.err));
            assert_eq!(one, other, "{command}: {answers}");
            compared += 1;
        }
    }
    assert!(compared > 200, "{compared}");
}

#[test]
fn a_hand_that_has_ended_is_not_offered_again_and_its_game_is_the_default() {
    let (home, _) = playing("doudizhu", "flip 3\ntake\nend\nn\n");
    assert!(home.feed("deck-tool play", "\n").ok().out.contains("Which game? [8]"));
    assert_eq!(hand_sizes(&deck(&home, "show")), [17; 3]);
}

#[test]
fn a_next_hand_that_cannot_be_dealt_is_refused() {
    let (home, _) = playing("hearts", "");
    deck(&home, "delete --player 1 1");
    let next = home.feed("deck-tool play", "end\ny\n");
    assert!(next.code == Some(1) && next.err.contains("the deck has 51"), "{next:?}");
}

#[test]
fn flips_in_a_row_share_a_line() {
    let (_, shown) = playing("holdem", "flip 3\nflip\nflip\n");
    let board = shown.lines().rfind(|line| line.contains("Flipped")).unwrap();
    assert_eq!(board.matches(['♠', '♥', '♦', '♣']).count(), 5);
}
