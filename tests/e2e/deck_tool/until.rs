//! `odds --until`.

use harness::{Home, Outcome};

fn until(stop: &str, rest: &str) -> Outcome {
    Home::default().run_with(&format!("deck-tool odds {rest} --until"), stop)
}

#[test]
fn the_textbook_answers_are_exact() {
    for (stop, rest, answer) in [
        ("aces == 1", "count", "mean 10.6 (53/5)"),
        ("spades and hearts and diamonds and clubs", "count", "mean 7.6651"),
        ("aces == 1", "count", " 1..3 │"),
        ("blackjack >= 17", "blackjack>21", "28.359%"),
        ("aces == 1", "count --packs 8", "(139/11)"),
    ] {
        let table = until(stop, rest).ok().out;
        assert!(table.contains(answer) && table.contains("Exact"), "{table}");
    }
}

#[test]
fn player_1_starts_with_the_given_cards_and_the_others_hold_only_theirs() {
    let fraction = |stop, rest: &str| {
        until(stop, &format!("{rest} --format json")).json()["results"][0]["fraction"].clone()
    };
    assert_eq!(fraction("sum > 16", "--game blackjack --give 1=T6 --give 3=T sum>21"), "29/49");
    assert_eq!(fraction("sum > 16", "--game blackjack --give 1=T7 count"), "2");
    assert_eq!(fraction("count > count(player2)", "--give 2=As,Ks count(player1)"), "3");
    assert_eq!(fraction("aces == 4", "--game holdem --give community=As count"), "51");
}

#[test]
fn flags_that_deal_in_another_way_are_refused() {
    for flags in ["--cards 5", "--players 2", "--range 1=AA", "--until kings"] {
        until("aces", &format!("count {flags}")).refused(2, "--until");
    }
    until("aces", "aces(2)").refused(2, "--give");
}
