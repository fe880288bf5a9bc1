//! `--game`, and the pack where none is named.

use harness::Home;
use serde_json::Value;

use super::deck;
use crate::list;

/// The last line of a table of odds, which says what was dealt.
fn dealt(flags: &str) -> String {
    let out = Home::default().run(format!("deck-tool odds --tries 1 aces {flags}").trim()).ok().out;
    out.lines().last().unwrap().split(" · ").next().unwrap().to_owned()
}

fn chance(flags: &str) -> f64 {
    let odds: Value =
        Home::default().run(&format!("deck-tool odds {flags} --exact --format json")).json();
    (odds["results"][0]["mean"].as_f64().unwrap() * 1e5).round() / 1e3
}

#[test]
fn a_game_is_a_row_of_defaults() {
    let home = Home::default();
    for (names, flags) in [
        ("bridge hearts 桥牌 红心大战", "--no-jokers"),
        ("poker crazy-eights 扑克 疯狂八点", "--no-jokers --cards 5"),
        ("holdem Hold'em 德州扑克 blackjack ２１点", "--no-jokers --players 2 --cards 2"),
        ("euchre 尤克", "--faces 9-A --cards 5"),
        ("doudizhu 斗地主", "--players 3 --cards 17 --order doudizhu"),
        ("guandan 掼蛋", "--packs 2 --order 2"),
    ] {
        let generate = "deck-tool generate --seed a --count 2 --with-stock --format json";
        let expected = home.run(&format!("{generate} {flags}")).ok().out;
        for name in names.split(' ') {
            assert_eq!(home.run(&format!("{generate} --game {name}")).ok().out, expected, "{name}");
        }
    }
    home.run("deck-tool new --game skat").refused(2, "doudizhu, guandan or omaha");
    assert_eq!(list(&deck(&home, "new --game guandan")["stock"]).len(), 108);
    assert_eq!(deck(&home, "sort")["stock"][4], "S-2");
}

#[test]
fn a_question_is_about_52_cards_unless_a_flag_or_the_deal_says_otherwise() {
    for (flags, expected) in [
        ("", "52 cards, 4 hands of 13"),
        ("--jokers", "54 cards with jokers, 4 hands"),
        ("--packs 6 --cards 2", "312 cards, 4 hands of 2"),
        ("--packs 2 --cards 13", "104 cards, 4 hands of 13"),
        ("--packs 2", "108 cards with jokers, 4 hands of 27"),
        ("--packs 2 --cards 25", "108 cards with jokers, 4 hands of 25"),
        ("--cards 17", "54 cards with jokers, 3 hands of 17"),
        ("--cards 20", "54 cards with jokers, 2 hands of 20"),
        ("--order doudizhu --cards 3", "54 cards with jokers, 4 hands of 3"),
        ("--cards 17 --no-jokers", "52 cards, 3 hands of 17"),
        ("--game bridge --cards 17", "52 cards, 3 hands of 17"),
        ("--game euchre --jokers --players 3", "26 cards with jokers, 3 hands of 5"),
        ("--game guandan --no-jokers --packs 3", "156 cards, 3 wild, 4 hands of 27"),
        (
            "--game guandan --without 2h --cards 9",
            "108 cards with jokers, 1 wild, 1 left out, 4 hands of 9",
        ),
        ("--wild 2h --without 2222", "52 cards, 4 left out, 4 hands of 12"),
        ("--game holdem", "52 cards, 2 hands of 2, 5 shared"),
        ("--game holdem --community 3 --give 5=As", "52 cards, 5 hands of 2, 3 shared"),
        ("--cards 2 --community 5 --players 4", "52 cards, 4 hands of 2, 5 shared"),
    ] {
        assert_eq!(dealt(flags), expected, "{flags}");
    }
    Home::default().run("deck-tool odds jokers").refused(2, "add --jokers");
}

#[test]
#[expect(clippy::float_cmp, reason = "both sides are rounded")]
fn the_questions_of_textbooks_get_their_answers() {
    assert_eq!(chance("--cards 2 aces==2"), 0.452);
    assert_eq!(chance("--cards 2 --community 5 --give 1=AsAh --give 2=KdKc wins(1)"), 81.065);
    assert_eq!(chance("--cards 5 --order ace-low run>=3"), 22.131);
    assert_eq!(chance("--cards 17 run(hand,3)>=2"), 5.566);
    assert_eq!(chance("--where !hascard(NS,Ks) hascard(E,Ks)"), 50.0);
}

#[test]
fn only_a_condition_or_a_bridge_format_takes_the_jokers_from_generate() {
    let home = Home::default();
    let generate =
        |flags| home.run(&format!("deck-tool generate --seed a --count 1 {flags}")).ok().out;
    assert_eq!(generate("--format pbn"), generate("--format pbn --game bridge"));
    for (flags, has_jokers) in
        [("", true), (" --give N=As", true), (" --where aces", false), (" --mix aces", false)]
    {
        let text = home.run(&format!("deck-tool generate --count 1 --format text{flags}")).ok().out;
        assert_eq!(text.contains("Trump"), has_jokers, "{flags}");
    }
}

#[test]
fn a_seal_must_be_told_its_pack() {
    let home = Home::default();
    let seal = |flags| home.run(&format!("deck-tool seal --count 1 --source x {flags}"));
    for flags in ["a", "a --packs 6", "a --give N=As"] {
        seal(flags).refused(2, "--game bridge");
    }
    assert!(home.listing().is_empty());
    for flags in ["a --game bridge", "b --jokers", "c --where aces", "d --packs 2", "e --faces 9-A"]
    {
        seal(flags).ok();
    }
}

#[test]
fn the_pack_of_a_file_is_what_it_holds() {
    let home = Home::default();
    let odds = |question: &str, text: &str| {
        home.feed(&format!("deck-tool odds --input - {question} --format json"), text)
    };
    let mean = |question, text| odds(question, text).json()["results"][0]["mean"].clone();
    assert_eq!(mean("poker", "As Ks Qs Js Ts"), 9.0);
    assert_eq!(mean("jokers", "As Ks\n\nAs X1"), 0.5);

    let generate =
        |flags| home.run(&format!("deck-tool generate --count 2 --format json {flags}")).out;
    odds("jokers", &generate("--game bridge")).refused(2, "no jokers");
    let euchre = generate("--game euchre --with-stock");
    assert_eq!(mean("count(stock)", &euchre), 4.0);
}

#[test]
fn a_named_game_keeps_its_players_when_the_pack_is_too_small() {
    let home = Home::default();
    home.run("deck-tool odds --game guandan --no-jokers kind").refused(2, "108 cards");
    home.run("deck-tool odds --game 二十一点 aces").ok();
}

#[test]
fn the_deck_deals_as_its_game_does_each_time() {
    let home = super::after(&["new --game doudizhu"]);
    let sizes = |command| crate::hand_sizes(&super::deck(&home, command));
    for command in ["deal", "deal", "deal --shuffle"] {
        assert_eq!(sizes(command), [17; 3]);
    }
    assert_eq!(sizes("deal --cards 1"), [18; 3]);
    assert_eq!(sizes("deal --shuffle --players 2"), [17; 2]);
}

#[test]
fn a_shoe_is_not_shuffled_while_it_has_cards_for_the_next_deal() {
    let home = super::after(&[
        "new --game blackjack --packs 2",
        "deal",
        "move --all --from hands --to tray",
    ]);
    assert_eq!(crate::list(&super::deck(&home, "deal")["stock"]).len(), 104 - 8);
}

#[test]
fn poker_is_not_asked_of_the_whole_pack_dealt_out() {
    let home = Home::default();
    for asked in ["poker==flush", "--give 1=AsAh --give 2=KdKc wins(1)", "aces --where poker>=pair"]
    {
        home.run(&format!("deck-tool odds --tries 9 {asked}")).refused(2, "--game poker");
        home.run(&format!("deck-tool odds --tries 9 --cards 13 {asked}")).ok();
    }
    for command in ["generate --where", "generate --mix", "seal a --source x --where"] {
        let line = format!("deck-tool {command} poker>=pair --count 1");
        home.run(&line).refused(2, "--game poker");
        home.run(&format!("{line} --cards 13")).ok();
    }
}

#[test]
fn a_measure_needs_a_seat_when_cards_are_given_only_to_others_than_north() {
    let home = Home::default();
    home.run("deck-tool odds --tries 9 --give S=As hcp").refused(2, "hcp(S)");
    home.run("deck-tool odds --tries 9 --give S=As hcp(S)").ok();
    home.run("deck-tool odds --tries 9 --give N=Ks --give S=As hcp").ok();
}

#[test]
fn a_second_faces_adds_to_the_pack() {
    let pack = |faces: &str| super::deck(&Home::default(), &format!("new {faces}"));
    let twice = pack("--faces 9-A --faces jokers");
    assert_eq!(crate::list(&twice["stock"]).len(), 26);
    assert_eq!(twice, pack("--faces 9-A,jokers"));
}

#[test]
fn four_hands_of_guandan_are_counted_with_every_digit() {
    let odds = "deck-tool odds --game guandan anyone(jokers==4)";
    let table = Home::default().run(odds).ok().out;
    assert!(table.contains("1.3099%") && table.contains("all 9.4225e61 possibilities"), "{table}");
    let json = Home::default().run(&format!("{odds} --format json")).ok().out;
    assert!(
        json.contains(r#""tries":94225249893933851517361908169899905252503960107188133206446080,"#)
    );
}

#[test]
fn omaha_takes_two_cards_of_the_hand() {
    let odds =
        "deck-tool odds --game omaha --give 1=AsAhKsKh --give 2=JdTd9c8c wins(1) --format json";
    let odds = Home::default().run(odds).json();
    assert_eq!(odds["results"][0]["histogram"]["1"], 667_649);
    assert_eq!(odds["tries"], 1_086_008);
}
