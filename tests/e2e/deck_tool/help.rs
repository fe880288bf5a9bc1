//! The help lists what a command uses, and any other flag is refused.

use harness::Home;

use super::after;

fn page(command: &str) -> String {
    Home::default().run(&format!("deck-tool help {command}")).ok().out
}

#[test]
fn a_page_lists_only_the_flags_and_formats_of_its_command() {
    for (command, listed, left_out) in [
        ("odds", ["--where", "json"], ["--force", "--output", "pbn", "--trump"]),
        ("verify", ["--value", "json"], ["--deck", "--as ", "csv", "--trump"]),
        ("new", ["--deck", "csv"], ["pbn", "diagram", "--seed", "--where"]),
        ("interactive", ["--as ", "--no-animation"], ["--format", "json", "csv", "pbn"]),
    ] {
        let page = page(command);
        assert!(listed.iter().all(|word| page.contains(word)), "{page}");
        assert!(!left_out.iter().any(|word| page.contains(word)), "{page}");
    }
}

#[test]
fn a_flag_that_a_command_does_not_use_is_refused() {
    let home = Home::default();
    for (line, words) in [
        ("generate --count 1 --deck other.json", "has no flag '--deck'"),
        ("--as 1 generate --count 1", "has no flag '--as'"),
        ("odds aces --trump hearts", "has no flag '--trump'"),
        ("--format json man", "has no flag '--format'"),
        ("seal a --game bridge --source x --count 1 --format csv", "takes table or json"),
        ("sort As 2h --as 1", "cannot be used with"),
        ("sort As --encoding gbk", "add --input"),
        ("generate --count 1 --encoding gbk", "--script is required"),
        ("sort --site Hall", "is required"),
    ] {
        home.run(&format!("deck-tool {line}")).refused(2, words);
    }
    assert!(home.listing().is_empty());
}

#[test]
fn a_heading_that_the_format_cannot_hold_is_named() {
    let generated =
        Home::default().run("deck-tool generate --count 1 --format csv --event Cup").ok();
    assert!(generated.err.contains("in this format: Event."), "{generated:?}");
}

#[test]
fn the_deck_its_view_and_the_format_may_stand_before_the_command() {
    let home = Home::default();
    let shown =
        home.run("deck-tool --deck deal --lang zh --as=2 --ascii --format json deal").json();
    assert!(shown["hands"][0][0].is_null() && shown["hands"][1][0].is_string());
    assert!(home.path("deal").is_file());
}

#[test]
fn a_flag_takes_its_last_value_unless_a_second_may_be_meant_to_add() {
    let home = after(&["new"]);
    for (twice, once) in [
        ("deck-tool --format csv show --format json", "deck-tool show --format json"),
        ("deck-tool --lang zh show --lang en --ascii --ascii", "deck-tool show --ascii"),
        ("hilow simulate --games 1 --games 2 --seed a", "hilow simulate --games 2 --seed a"),
    ] {
        let outcome = home.run(twice).ok();
        assert_eq!((outcome.out, outcome.err), (home.run(once).ok().out, String::new()));
    }
    for line in [
        "show --player 1 --player 2",
        "move --all --from 1 --from 2 --to 3",
        "move As --to 1 --to 2",
        "odds --script a --script b",
        "sort --input a --input b",
        "odds kind --wild 2h --wild 3h",
    ] {
        home.run(&format!("deck-tool {line}")).refused(2, "can be given only once");
    }
}

#[test]
fn jokers_can_be_asked_for() {
    let home = Home::default();
    for (flags, size) in [("--jokers", 54), ("--jokers --faces 9-A --packs 2", 52)] {
        assert_eq!(crate::list(&super::deck(&home, &format!("new {flags}"))["stock"]).len(), size);
    }
    home.run("deck-tool new --jokers --no-jokers").refused(2, "--no-jokers");
}

#[test]
fn the_help_is_given_whatever_flags_stand_around_it() {
    let home = Home::default();
    for (line, words) in [
        ("--deck a.json", "Commands:"),
        ("--as 1 --help", "Commands:"),
        ("--format json help deal", "--players"),
        ("help deal --lang zh", "用法"),
        ("--lang zh 帮助", "洗牌、发牌"),
    ] {
        assert!(home.run(&format!("deck-tool {line}")).ok().out.contains(words), "{line}");
    }
    home.run("deck-tool --as show").refused(2, "--as takes");
}
