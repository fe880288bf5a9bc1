//! The values of cards, in each command that has conditions.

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
    home.run("deck-tool odds sum --values A=x --lang zh").refused(2, "请检查“x”");
    home.run("deck-tool odds --game 21点 --give 1=T6 --values Qs=13 sum").refused(2, "suits");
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
