//! The values of cards and wild cards, in each command that has conditions.

use harness::Home;

#[test]
fn a_natural_in_baccarat_has_its_known_chance() {
    let command = "deck-tool odds --packs 8 --cards 2 --values A=1,10-K=0";
    let out = Home::default().run_with(command, "sum % 10 >= 8").ok().out;
    assert!(out.contains(" 18.943% ") && out.contains("Exact"), "{out}");
}

#[test]
fn typed_values_win_over_the_games_card_by_card() {
    let mean = |flags: &str| {
        let command = format!("deck-tool odds --game blackjack --give 1=AK --format json {flags}");
        Home::default().run(&command).json()["results"][0]["mean"].clone()
    };
    assert_eq!(mean("sum"), 11.0);
    assert_eq!(mean("sum --values A=14"), 24.0);
    assert_eq!(mean("sum --values all=3 --values K=-5"), -2.0);
    assert_eq!(mean("blackjack --values all=3"), 21.0);
}

#[test]
fn generate_convert_and_files_pick_the_same_deals_by_their_values() {
    let home = Home::default();
    let generate = "deck-tool generate --seed demo --no-jokers";
    let points = "--values all=0,A=4,K=3,Q=2,J=1";
    let out = |command: String| home.run(&command).ok().out;
    assert_eq!(
        out(format!("{generate} --count 9 {points} --where sum>15")),
        out(format!("{generate} --count 9 --where hcp>15"))
    );
    out(format!("{generate} --count 99 --output a.pbn"));
    assert_eq!(
        out(format!("deck-tool convert a.pbn {points} --where sum>15")),
        out("deck-tool convert a.pbn --where hcp>15".into())
    );
    let odds = home.run(&format!("deck-tool odds --input a.pbn {points} sum==hcp --format json"));
    assert_eq!(odds.json()["results"][0]["mean"], 1.0);
}

#[test]
fn missing_and_misspelt_values_are_refused_and_named() {
    let home = Home::default();
    home.run("deck-tool odds sum").refused(2, "--values");
    home.run("deck-tool odds sum --values A=1,K-J=10").refused(2, "see 'K-J'");
    home.run("deck-tool odds sum --values A=x --lang zh").refused(2, "请检查「x」");
    home.run("deck-tool odds --game 21点 --give 1=T6 --values Ts=13 sum").refused(2, "suits");
    home.run("deck-tool generate --count 1 --game 21点 --where blackjack").refused(2, "never 0");
}

#[test]
fn a_seal_refuses_values_and_what_a_games_values_would_change() {
    let home = Home::default();
    let seal = "deck-tool seal a --count 2 --source lottery --game blackjack";
    for terms in ["--values A=1", "--where sum>15"] {
        home.run(&format!("{seal} {terms}")).refused(2, "a seal holds no values");
    }
    home.run(&format!("{seal} --where blackjack==21")).ok();
    let generate = "deck-tool generate --sealed a.seal --value 7";
    home.run(generate).ok();
    home.run(&format!("{generate} --values A=1")).refused(2, "--values");
}

#[test]
fn guandan_has_the_heart_of_its_top_face_wild() {
    let home = Home::default();
    let out = |flags: &str| home.run(&format!("deck-tool odds {flags}")).ok().out;
    assert!(out("--game guandan kind>=6").contains(" 15.660% "));
    for flags in ["--game guandan --wild none", "--packs 2 --cards 27 --order 2"] {
        assert!(out(&format!("{flags} kind>=6")).contains(" 3.7943% "), "{flags}");
    }
    let hand = "--game guandan --cards 5 --give 1=7h,7h,Ks,Kd,2h 10*kind+kind(hand,2)";
    assert!(out(hand).contains("mean 32\n"));
    assert!(out(&format!("{hand} --order 7")).contains("mean 41\n"));
}

#[test]
fn generate_and_convert_pick_the_same_deals_with_wild_cards() {
    let home = Home::default();
    let out = |command: &str| home.run(&format!("deck-tool {command}")).ok().out;
    let generate = "generate --seed demo --no-jokers --count 5";
    out(&format!("{generate} --wild 2 --where kind>=6 --output a.pbn"));
    let kept = out("convert a.pbn --wild 2 --where kind>=6");
    assert_eq!(kept, out("convert a.pbn"));
    let odds = home.run("deck-tool odds --input a.pbn kind>=6 --format json").json();
    assert_eq!(odds["results"][0]["mean"], 0.0);
}

#[test]
fn wild_cards_are_refused_in_poker_in_seals_and_outside_the_pack() {
    let home = Home::default();
    home.run("deck-tool odds --game poker --wild 2 poker").refused(2, "no wild cards");
    home.run("deck-tool odds --wild jokers kind").refused(2, "none of the cards");
    home.run("deck-tool odds --wild 2x kind").refused(2, "--wild takes");
    home.run("deck-tool odds --packs 16 --wild 2-K run(hand,64)").refused(2, "too many parts");
    let seal = "deck-tool seal a --count 2 --source lottery --game guandan";
    for terms in ["--wild 3h", "--where kind>=6", "--where anyone(run>5)"] {
        home.run(&format!("{seal} {terms}")).refused(2, "a seal holds no wild cards");
    }
    Home::default().run(&format!("{seal} --where kind>=6 --wild none")).ok();
    home.run_with(&format!("{seal} --where"), "unused = kind; hascard(1, 2h)").ok();
}

#[test]
fn colours_and_blackjack_have_chinese_names() {
    let home = Home::default();
    let mean = |question| {
        home.run(&format!("deck-tool odds --cards 2 --format json {question}")).json()["results"][0]
            ["mean"]
            .clone()
    };
    assert_eq!(mean("红牌*2+黑色+二十一点"), mean("red*2+black+blackjack"));
}

#[test]
fn faces_alone_will_do_unless_their_own_suits_matter() {
    let guandan = |hand| {
        Home::default().run(&format!("deck-tool odds --game guandan --give 1={hand} kind(2)>=6"))
    };
    guandan("3333KKA").ok();
    guandan("3333KK2").refused(2, "--wild none");
}

#[test]
fn a_suit_or_a_range_is_no_list_of_cards_to_leave_out() {
    for cards in ["hearts", "J-K"] {
        Home::default()
            .run(&format!("deck-tool odds aces --without {cards}"))
            .refused(2, "use --faces");
    }
}
