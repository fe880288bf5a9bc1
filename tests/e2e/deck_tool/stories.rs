//! The saved deck, from one command to the next.

use harness::Home;
use serde_json::json;

use super::{after, deck};
use crate::{codes, hand_sizes, list};

#[test]
fn the_whole_story_reads_well() {
    let home = Home::default();
    let story = [
        "new",
        "shuffle --seed demo",
        "delete 5",
        "deal",
        "sort --by suit",
        "delete --round 1 1 1 1",
    ];
    for language in ["en", "zh"] {
        let tell = |command| {
            let outcome = home.run(&format!("deck-tool {command} --lang {language}")).ok();
            format!("$ deck-tool {command}\n{}{}", outcome.err, outcome.out)
        };
        insta::assert_snapshot!(format!("story_{language}"), story.map(tell).join("\n"));
    }
}

#[test]
fn the_four_bare_commands_give_a_result_or_the_next_step_in_any_order() {
    let commands = ["shuffle", "deal", "delete", "sort"];
    let orders = (0..256).map(|bits: usize| [0, 2, 4, 6].map(|shift| commands[bits >> shift & 3]));
    for order in orders.filter(|order| commands.iter().all(|command| order.contains(command))) {
        let home = Home::default();
        for command in order {
            let outcome = home.run(&format!("deck-tool {command}"));
            if command == "delete" {
                outcome.refused(2, "as in `delete 5`");
            } else {
                assert!(outcome.ok().out.contains("Big joker"), "{order:?}");
            }
        }
    }
}

#[test]
fn a_deal_after_deletions_deals_what_remains() {
    let home = after(&["new"]);
    assert_eq!(codes(&deck(&home, "delete 2 1 大王")["deleted"]), "C-2 C-A B-Trump");
    let dealt = home.run("deck-tool deal --format json");
    assert!(dealt.err.contains("not shuffled") && dealt.err.contains("`new`"), "{dealt:#?}");
    let dealt = dealt.json();
    assert_eq!(hand_sizes(&dealt), [13, 13, 13, 12]);
    assert!(codes(&dealt["hands"][0]).starts_with("C-3 C-7 C-J"));
    assert_eq!(list(&deck(&home, "shuffle")["stock"]).len(), 51);
}

#[test]
fn dealing_again_reshuffles_and_undo_brings_the_hands_back() {
    let home = after(&["deal --seed demo --players 3"]);
    let first = deck(&home, "show");
    let again = home.run("deck-tool deal --format json");
    assert!(again.err.contains("`undo`"));
    let again = again.json();
    assert!(hand_sizes(&again) == [18; 3] && again["hands"] != first["hands"]);
    assert_eq!(deck(&home, "undo"), first);
}

#[test]
fn a_drawn_seed_is_shown_and_replays_the_shuffle() {
    let home = after(&["new"]);
    let shuffled = home.run("deck-tool shuffle --format json");
    let note = shuffled.err.clone();
    let shuffled = shuffled.json();
    let seed = shuffled["seed"].as_str().unwrap();
    assert!(seed.len() * 5 >= 256 && note.contains(seed));
    deck(&home, "deal --sort face");
    assert_eq!(deck(&home, &format!("shuffle --seed {seed}")), shuffled);
}

#[test]
fn shuffling_what_remains_leaves_the_hands_and_the_drawn_pile() {
    let home = after(&["new --packs 2", "deal --cards 5"]);
    assert_eq!(home.run("deck-tool draw 2 --format text").ok().out, "C-J C-J\n");
    let before = deck(&home, "show");
    let mut shuffled = deck(&home, "shuffle --remaining --seed x");
    assert_eq!(list(&shuffled["stock"]).len(), 86);
    assert_ne!(shuffled["stock"], before["stock"]);
    shuffled["stock"] = before["stock"].clone();
    shuffled["seed"] = json!(null);
    assert_eq!(shuffled, before);
}

#[test]
fn a_game_of_dou_dizhu_is_dealt_and_played_out() {
    let home =
        after(&["new --order doudizhu", "deal --seed demo --players 3 --cards 17 --sort face"]);
    assert_eq!(hand_sizes(&deck(&home, "draw 3 --player 2")), [17, 20, 17]);
    let hands = deck(&home, "sort")["hands"].clone();
    let twos_and_aces =
        |hand: &serde_json::Value| Some((codes(hand).rfind("-2 ")?, codes(hand).find("-A ")?));
    let (last_two, first_ace) = list(&hands).iter().find_map(twos_and_aces).unwrap();
    assert!(last_two < first_ace, "{hands}");
    for _ in 0..17 {
        deck(&home, "delete --round 1 1 1");
    }
    assert_eq!(hand_sizes(&deck(&home, "delete --round 2")), [0, 2, 0]);
    let last = home.run("deck-tool delete --player 2 1 2 --format text").ok();
    assert!(last.out == "-\n-\n-\n" && last.err.contains("empty"), "{last:#?}");
}

#[test]
fn a_format_never_changes_the_cards_and_each_is_read_back() {
    let deal = |format| {
        let home = after(&["new --no-jokers"]);
        let printed =
            home.run(&format!("deck-tool deal --seed demo --sort suit --format {format}"));
        let read = home.feed("deck-tool sort --input - --by suit --format json", printed.ok().out);
        assert_eq!(read.json()["hands"], deck(&home, "show")["hands"], "{format}");
        home.read("deck.json")
    };
    let saved = ["text", "json", "csv", "pbn", "line"].map(deal);
    assert!(saved.iter().all(|bytes| *bytes == saved[0]));
}

#[test]
fn delete_takes_every_spelling_that_sort_takes_and_lists_of_positions() {
    let home = after(&["new"]);
    for (arguments, deleted) in [
        ("As,Kd", "S-A D-K"),
        ("AsKd", "S-A D-K"),
        ("♠AKT", "S-A S-K S-10"),
        ("黑桃A、红桃K", "S-A H-K"),
        ("queen of spades big joker", "S-Q B-Trump"),
        ("1,2 13-15 5-4", "C-A C-2 C-K D-A D-2 C-5 C-4"),
        ("♠A 5", "S-A C-5"),
        ("♠A 5 of hearts ３", "S-A H-5 C-3"),
        ("1,Qs,5", "C-A S-Q C-5"),
    ] {
        assert_eq!(codes(&deck(&home, &format!("delete {arguments}"))["deleted"]), deleted);
        deck(&home, "undo");
    }
    let quoted = home.run_with("deck-tool delete --format json", "♠ K 10").json();
    assert_eq!(codes(&quoted["deleted"]), "S-K S-10");
    home.run("deck-tool delete 50-4000000000").refused(1, "there is no card 53");
    home.run("deck-tool delete 0-3").refused(2, "is no position");
}

#[test]
fn reverse_puts_the_lowest_card_first() {
    let home = after(&["new"]);
    assert_eq!(
        home.run("deck-tool sort As 2c X2 --reverse --format text").ok().out,
        "C-2 S-A B-Trump\n"
    );
    let stock = codes(&deck(&home, "sort --by suit --reverse")["stock"]);
    assert!(stock.starts_with("C-2 C-3") && stock.ends_with("S-A L-Trump B-Trump"), "{stock}");
}
