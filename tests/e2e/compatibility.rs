//! What each release saved still opens, whole. The fixtures must never be edited, only added to.

use std::fs;

use harness::{Home, in_workspace};
use serde_json::json;

use crate::{
    codes, hand_sizes,
    hilow::{practice::retire_all, say},
    list,
};

fn version_1() -> Home {
    let home = Home::default();
    for name in ["deck.json", "games/unfinished.json", "games/statistics.json"] {
        home.write(name, fs::read(in_workspace("tests/fixtures/v1").join(name)).unwrap());
    }
    home
}

#[test]
fn a_deck_of_version_1_opens_with_its_order_and_its_history() {
    let home = version_1();
    let deck = home.run("deck-tool show --format json").json();
    assert_eq!(hand_sizes(&deck), [4, 5, 5]);
    assert_eq!(codes(&deck["hands"][0]), "L-Trump S-8 H-5 D-5");
    assert_eq!((codes(&deck["drawn"]), codes(&deck["deleted"])), ("H-8 C-A".into(), "C-9".into()));
    assert_eq!((list(&deck["stock"]).len(), &deck["seed"]), (91, &json!("版本 1")));
    assert!(home.run("deck-tool sort").ok().out.contains("Dou Dizhu"));

    let undo = || home.run("deck-tool undo --format json");
    let first = [(); 3].map(|()| undo().json()).into_iter().next_back().unwrap();
    assert!(codes(&first["stock"]).starts_with("C-A C-A C-2 C-2"));
    undo().refused(1, "nothing to undo");
}

#[test]
fn statistics_of_version_1_open() {
    let home = version_1();
    let statistics = home.run("hilow stats --json").json();
    assert_eq!((&statistics["games"], &statistics["best"]), (&json!(3), &json!(9)));
    let review = home.run("hilow review --json").json();
    assert_eq!((&review["seed"], &review["repeat"]), (&json!("demo"), &json!(true)));
}

#[test]
fn an_unfinished_game_of_version_1_is_resumed() {
    let home = version_1();
    let played = home.feed("hilow", say("h", 18)).ok();
    assert!(played.out.contains("Resuming your game at round 2, card 3, with 5 points"));
    let review = home.run("hilow review --json").json();
    assert_eq!((&review["seed"], &review["helped"]), (&json!("halfway"), &json!(true)));
    assert!(home.run("hilow --seed dropped").ok().out.contains("begun before"));
}

#[test]
fn the_mistakes_of_version_1_turn_up_in_practice_less_those_retired() {
    let home = version_1();
    let mistakes = |game| {
        home.run(&format!("hilow review --json --game {game}")).json()["mistakes"].as_u64().unwrap()
    };
    let finished: u64 = (1..=3).map(mistakes).sum();
    let all = retire_all(&home) as u64;
    assert!(all > finished, "the unfinished game has mistakes too");
    home.write(
        "games/practice.json",
        fs::read(in_workspace("tests/fixtures/v1/games/practice.json")).unwrap(),
    );
    assert_eq!(retire_all(&home) as u64, all - 1);
}

#[test]
fn a_deck_of_version_2_opens_with_its_piles_its_pack_and_its_ranking() {
    let home = Home::default();
    home.write("deck.json", fs::read(in_workspace("tests/fixtures/v2/deck.json")).unwrap());
    let deck = home.run("deck-tool show --format json").json();
    assert_eq!((hand_sizes(&deck), list(&deck["stock"]).len()), (vec![5; 4], 2));
    assert_eq!((list(&deck["piles"]["kitty"]).len(), list(&deck["piles"]["底牌"]).len()), (3, 1));
    assert_eq!(deck["face_down"], json!(["kitty"]));
    assert!(home.run("deck-tool sort --player 1").ok().out.contains("H-J D-J high, hearts trumps"));
    let undone = std::iter::repeat_with(|| home.run("deck-tool undo").code)
        .take_while(|&code| code == Some(0));
    assert_eq!(undone.count(), 3);
}

#[test]
fn a_deck_of_version_3_opens_with_its_game_and_its_hand_under_way() {
    let home = Home::default();
    home.write("deck.json", fs::read(in_workspace("tests/fixtures/v3/deck.json")).unwrap());
    let shown = home.run("deck-tool play").ok().out;
    for words in
        ["Flipped:", "gave 1 to player 1", "Player 1 drew 2 cards", "Won", "Player 1 plays:"]
    {
        assert!(shown.contains(words), "{shown}");
    }
    home.feed("deck-tool play", "end\ny\n").ok();
    assert_eq!(hand_sizes(&home.run("deck-tool show --format json").json()), [5; 3]);
}
