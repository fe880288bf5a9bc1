//! `tricks`, in each command that has conditions.

use harness::Home;

const DEFENCE: &str = "hcp(NS) in 25..26 and tricks(S, notrump) == 8";

#[test]
fn generate_convert_and_odds_agree_on_the_tricks() {
    let home = Home::default();
    let generate = "deck-tool generate --seed a --count 2 --format line";
    let boards = |threads| {
        home.run_with(&format!("{generate} --threads {threads} --where"), DEFENCE).ok().out
    };
    assert_eq!(boards(1), boards(3));

    let odds =
        home.feed("deck-tool odds --input - dds(south,notrumps) --format json", boards(2)).json();
    assert_eq!(odds["results"][0]["histogram"], serde_json::json!({"8": 2}));
    let kept = |condition| {
        home.feed(&format!("deck-tool convert - --format line --where {condition}"), boards(2))
    };
    assert_eq!(kept("tricks(S,notrump)<9").ok().out, boards(2));
}

#[test]
fn odds_with_tricks_are_a_sample() {
    let home = Home::default();
    let odds = home
        .run("deck-tool odds --seed a --where hcp(S)>27 tricks(S,notrump)>6 --format json")
        .json();
    assert!(
        odds["exact"] == false && odds["tries"] == 1_000_000 && odds["matched"].as_u64() > Some(0)
    );
    home.run("deck-tool odds --exact tricks(S,notrump)").refused(1, "leave out --exact");
}

#[test]
fn a_seal_and_a_short_deal_refuse_tricks() {
    let home = Home::default();
    home.run_with("deck-tool seal a --count 1 --source x --where", DEFENCE)
        .refused(2, "cannot ask for tricks");
    assert!(home.listing().is_empty());
    home.run("deck-tool odds --cards 5 tricks(S,spades)").refused(2, "four hands of 13");
    home.feed("deck-tool odds --input - tricks(S,spades)", "N:A... K... Q... J...\n")
        .refused(1, "this deal lacks them");
}

#[test]
fn the_deals_of_a_file_are_picked_alike_on_any_number_of_threads() {
    let home = Home::default();
    let generate = "deck-tool generate --seed a --format line";
    let condition = "hcp(NS)>27&&tricks(S,notrump)>10";
    let all = home.run(&format!("{generate} --count 1000")).ok().out;
    let expected = home.run(&format!("{generate} --count 3 --where {condition}")).ok().out;
    for threads in [1, 3] {
        let convert = format!("deck-tool convert - --format line --count 3 --threads {threads}");
        assert_eq!(
            home.feed(&format!("{convert} --where {condition}"), all.as_str()).ok().out,
            expected
        );
    }
}

#[cfg(unix)]
#[test]
fn a_seal_never_solves_but_may_define_a_name_with_tricks() {
    let home = Home::default();
    home.shell("echo 't = tricks(south, notrump) condition hcp > 10' > a.dlr").ok();
    home.run("deck-tool seal a --count 1 --source x --script a.dlr").ok();
    let generate = "deck-tool generate --sealed a.seal --value 7";
    home.run(generate).ok();
    home.shell("sed 's/hcp > 10/t > 6/' a.seal > b && mv b a.seal").ok();
    home.run(generate).refused(1, "cannot be dealt");
}
