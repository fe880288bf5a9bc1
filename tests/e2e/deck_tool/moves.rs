//! Piles, moves, cuts, short packs and orders.

use harness::Home;
use serde_json::json;

use super::{after, deck};
use crate::{codes, hand_sizes, list};

#[test]
fn each_format_shows_the_piles_and_what_moved() {
    let home = after(&["new --faces 9-A", "deal --players 2 --cards 2"]);
    let moved = home.run("deck-tool move --top 2 --to Flop --face-down --format json");
    assert!(moved.err.contains("Started the pile 'flop'"));
    let moved = moved.json();
    assert_eq!(
        [&moved["piles"], &moved["face_down"], &moved["moved"]],
        [&json!({"flop": ["C-Q", "C-K"]}), &json!(["flop"]), &json!(["C-Q", "C-K"])]
    );
    assert!(
        home.run("deck-tool show --format csv").ok().out.ends_with("1,pile:flop,2,C-K,clubs,K\n")
    );
    assert!(home.run("deck-tool show").ok().out.contains("flop (face down):  1 ♣Q  2 ♣K"));
    assert_eq!(
        home.run("deck-tool move --all --from FLOP --to 1 --format text").ok().out,
        "C-K C-Q\n"
    );

    let emptied = deck(&home, "show");
    assert_eq!(
        [&emptied["piles"], &emptied["face_down"], &emptied["moved"]],
        [&json!({}), &json!(["flop"]), &json!([])]
    );
    assert_eq!(deck(&home, "move --to flop --face-up")["face_down"], json!([]));
    deck(&home, "undo");
    assert_eq!(deck(&home, "undo")["piles"], moved["piles"]);
}

#[test]
fn faces_take_the_lowest_suit_of_the_decks_order() {
    let home = after(&["new --order doudizhu", "deal --players 1"]);
    assert_eq!(
        codes(&deck(&home, "move --faces 33王炸 --from 1 --to played")["moved"]),
        "D-3 C-3 B-Trump L-Trump"
    );
    assert_eq!(codes(&deck(&home, "delete --player 1 --faces 103")["moved"]), "D-10 H-3");
    assert_eq!(codes(&deck(&home, "delete 3d")["deleted"]), "D-10 H-3 D-3");
    assert_eq!(codes(&deck(&home, "move 3d --from deleted --to stock")["stock"]), "D-3");
}

#[test]
fn the_deck_remembers_a_list_and_trumps_apart() {
    let home = after(&["new --faces 10,K,A --order A,10 --trump clubs"]);
    let first = |command| {
        codes(&deck(&home, command)["stock"]).split(' ').take(4).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(first("sort"), "C-A C-10 C-K S-A");
    assert_eq!(first("sort --order ace-high"), "C-A C-K C-10 S-A");
    assert_eq!(first("sort --trump none"), "S-A H-A D-A C-A");
}

#[test]
fn a_cut_is_counted_or_seeded() {
    let home = after(&["new --no-jokers"]);
    assert!(codes(&deck(&home, "cut 13")["stock"]).starts_with("D-A D-2"));
    let drawn = home.run("deck-tool cut --format text").ok();
    let seed = drawn.err.rsplit(' ').next().unwrap().trim();
    deck(&home, "undo");
    assert_eq!(home.run(&format!("deck-tool cut --seed {seed} --format text")).ok().out, drawn.out);
}

#[test]
fn with_stock_adds_the_cards_that_a_deal_leaves() {
    let home = after(&["new --faces 9-A"]);
    let flags = "--seed demo --cards 5 --sort suit";
    let generate = format!("generate --count 1 --faces 9-A --with-stock {flags}");
    let dealt = deck(&home, &format!("deal {flags}"));
    let generated = deck(&home, &generate);
    assert_eq!(
        (&generated["hands"], &generated["stock"], list(&dealt["stock"]).len()),
        (&dealt["hands"], &dealt["stock"], 4)
    );
    let print = |format| Home::default().run(&format!("deck-tool {generate} --format {format}"));
    assert!(print("text").ok().out.ends_with(&(codes(&dealt["stock"]) + "\n")));
    assert_eq!(print("csv").ok().out.matches(",stock,").count(), 4);
    print("pbn").refused(2, "--with-stock");
}

/// Each recipe ends by dealing the next hand, so no card may be missing from it.
#[cfg(unix)]
#[test]
fn each_recipe_reaches_its_next_hand_with_a_full_pack() {
    let page = std::fs::read_to_string(harness::in_workspace("docs/recipes.md")).unwrap();
    let recipes: Vec<&str> =
        page.split("```").filter_map(|block| block.strip_prefix("sh\n")).collect();
    let sizes = [108, 52, 24, 312];
    assert_eq!(recipes.len(), sizes.len());
    for (recipe, size) in recipes.into_iter().zip(sizes) {
        let home = Home::default();
        home.shell(recipe).ok();
        let rows = home.run("deck-tool show --format csv").ok().out;
        assert!(
            rows.lines().count() == size + 1
                && rows.contains("\n1,1,1,")
                && !rows.contains("deleted"),
            "{recipe}"
        );
    }
}

#[test]
fn hands_that_are_all_empty_get_no_table() {
    let home = after(&["new", "deal --cards 1", "move --all --from hands --to discard"]);
    let shown = home.run("deck-tool show").ok().out;
    assert!(!shown.contains("Player") && shown.contains("0 cards in hands"), "{shown}");
    deck(&home, "draw --player 2");
    assert!(home.run("deck-tool show").ok().out.contains("Player 4"));
}

#[test]
fn the_name_of_a_player_means_that_hand_and_a_pile_of_that_name_has_a_prefix() {
    for name in ["玩家2", "player2", "east", "东"] {
        let home = after(&["new", "deal --cards 2"]);
        let moved = deck(&home, &format!("move --top 1 --to {name}"));
        assert_eq!((hand_sizes(&moved), &moved["piles"]), (vec![2, 3, 2, 2], &json!({})));

        let piled = deck(&home, &format!("move --all --from {name} --to pile:{name}"));
        assert_eq!(piled["piles"][name].as_array().unwrap().len(), 3);
        let back = deck(&home, &format!("move --all --from pile:{name} --to north"));
        assert_eq!(hand_sizes(&back), [5, 0, 2, 2]);
    }
}

#[test]
fn a_seat_that_nobody_has_starts_no_pile() {
    let home = after(&["new", "deal --players 2 --cards 1"]);
    home.run("deck-tool move --top 1 --to west").refused(1, "there is no player 4");
}

#[test]
fn the_usual_chinese_words_sort_by_face() {
    let home = after(&["new"]);
    for word in ["大小", "牌面"] {
        assert_eq!(deck(&home, &format!("sort --by {word}")), deck(&home, "sort --by face"));
    }
}

#[test]
fn a_second_faces_adds_to_the_first() {
    for command in ["delete", "move --to x"] {
        let twice = deck(&after(&["new"]), &format!("{command} --faces Q --faces J"));
        assert_eq!(twice, deck(&after(&["new"]), &format!("{command} --faces QJ")));
    }
}
