//! `odds --now`.

use harness::Home;
use serde_json::Value;

use super::{after, deck};

fn fraction(home: &Home, asked: &str) -> Value {
    let odds = home.run(&format!("deck-tool odds --now {asked} --format json")).json();
    odds["results"][0]["fraction"].clone()
}

#[test]
fn before_a_deal_a_question_is_about_the_next_cards() {
    let home = after(&["new --no-jokers", "delete As Ah Ad"]);
    let before = deck(&home, "show");
    assert_eq!(fraction(&home, "aces==1"), "1/49");
    assert_eq!(fraction(&home, "aces==1 --next 5"), "5/49");
    assert_eq!(fraction(&home, "aces(stock)"), "1");
    // The table has not seen which cards were deleted.
    assert_eq!(fraction(&home, "aces==1 --as table"), "1/13");
    assert_eq!(deck(&home, "show"), before);
    home.run("deck-tool odds --now anyone(aces)").refused(1, "no hand for player 1");
    home.run("deck-tool odds --now aces --next 50").refused(1, "the stock has 49");
}

#[test]
fn after_a_deal_it_is_about_the_viewers_hand() {
    let home = after(&[
        "new --game blackjack",
        "deal",
        "move --all --from hands --to stock",
        "move Ts 6s --to 2",
        "move Th --to 1",
    ]);
    assert_eq!(fraction(&home, "sum"), "10");
    assert_eq!(fraction(&home, "sum --as 2"), "16");
    assert_eq!(fraction(&home, "sum(2+next)>21"), "29/49");
    assert_eq!(fraction(&home, "sum(hand+next)>21 --as 2"), "3/5");
    assert_eq!(fraction(&home.with("DECK_TOOL_AS", "2"), "aces(1)"), "2/25");
}

#[test]
fn a_hand_that_is_under_way_stays_hidden() {
    let home = Home::default();
    home.feed("deck-tool play hearts --seed demo", "quit\n").ok();
    assert_eq!(fraction(&home, "hascard(1,Qs)"), "1/4");
    home.run("deck-tool odds --now aces(next)").refused(1, "the stock is empty");
    home.run("deck-tool odds --now aces --as 5").refused(1, "player");
}

#[test]
fn poker_may_be_asked_once_the_jokers_are_seen_to_be_gone() {
    let home = after(&["new", "delete X1 X2"]);
    assert_eq!(fraction(&home, "poker==pair --next 5"), "352/833");
    home.run("deck-tool odds --now poker --next 5 --as table").refused(1, "plain pack");
}

#[test]
fn the_flags_of_the_deck_and_of_a_pack_do_not_mix() {
    let home = Home::default();
    for flags in [
        "--now --game poker",
        "--now --packs 2",
        "--now --give 1=As",
        "--as 2",
        "--deck d",
        "--next 2",
    ] {
        home.run(&format!("deck-tool odds aces {flags}")).refused(2, "--now");
    }
    home.run("deck-tool odds aces(next)").refused(2, "--now");
    home.run("deck-tool odds aces --now").refused(1, "no saved deck");
    assert!(home.listing().is_empty());
    home.with("DECK_TOOL_AS", "2").run("deck-tool odds aces").ok();
}

#[test]
fn the_menu_answers_one_question_after_another() {
    let home = after(&["new --no-jokers", "delete As Ah Ad"]);
    let out =
        home.feed("deck-tool interactive", "13\n5\nacez\naces == 1\n黑桃 > 5\n\n0\n").ok().out;
    for text in ["Did you mean 'aces'?", "5/49", "│ 黑桃 > 5 │", "about the next 5 cards"] {
        assert!(out.contains(text), "{out}");
    }
}

#[test]
fn poker_takes_in_the_board_and_the_cards_that_it_still_lacks() {
    for (game, own, other) in
        [("holdem", "As,Kd", "Qh,Qc"), ("omaha", "As,Kd,2s,3s", "Qh,Qc,9d,8d")]
    {
        let home = after(&[
            &format!("new --game {game}"),
            "deal --players 3",
            "move --all --from hands --to stock",
        ]);
        for command in [
            format!("{own} --to 1"),
            format!("{other} --to 3"),
            "Ks 7s --to board".into(),
            "2d --to drawn".into(),
            "4c --to muck".into(),
        ] {
            deck(&home, &format!("move {command}"));
        }
        let typed = |flags: &str| {
            let given =
                format!("--game {game} --give 1={own} --give community=Ks,7s,2d --without 4c");
            let odds = home.run(&format!("deck-tool odds {given} {flags} --format json")).json();
            odds["results"][0]["fraction"].clone()
        };
        // Player 2 has no cards, as after a fold.
        assert_eq!(fraction(&home, "equity"), typed(&format!("--give 2={other} equity(1)")));
        assert_eq!(fraction(&home, "poker>=flush --as 1"), typed("poker>=flush"));
        assert_eq!(fraction(&home, "poker --as 1 --next 1"), typed("poker --community 4"));
        assert_eq!(fraction(&home, "aces(next) --as 1"), typed("aces(community) --community 4"));
        home.run("deck-tool odds --now poker(1+next) --next 5").refused(1, "take them in already");
    }
}
