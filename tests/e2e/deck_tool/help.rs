//! The help lists what a command uses, and a flag that does nothing gets a note.

use harness::Home;

use super::after;

fn page(command: &str) -> String {
    Home::default().run(&format!("deck-tool help {command}")).ok().out
}

#[test]
fn a_page_lists_only_the_flags_and_formats_of_its_command() {
    for (command, listed, left_out) in [
        ("odds", ["--where", "json"], ["--deck", "--as ", "pbn", "--trump"]),
        ("verify", ["--value", "json"], ["--deck", "--as ", "csv", "--no-animation"]),
        ("new", ["--deck", "csv"], ["pbn", "diagram", "--seed", "--no-animation"]),
        ("interactive", ["--as ", "--no-animation"], ["--format", "json", "csv", "pbn"]),
    ] {
        let page = page(command);
        assert!(listed.iter().all(|word| page.contains(word)), "{page}");
        assert!(!left_out.iter().any(|word| page.contains(word)), "{page}");
    }
}

#[test]
fn the_main_page_groups_the_commands() {
    let page = Home::default().run("deck-tool --help").ok().out;
    let lines = ["The deck:", "  shuffle ", "Many deals:", "  odds ", "Other commands:", "  man "];
    let places = lines.map(|line| page.find(&format!("\n{line}")).unwrap());
    assert!(places.is_sorted(), "{page}");
}

#[test]
fn a_flag_that_does_nothing_is_accepted_with_a_note() {
    let home = after(&["new"]);
    home.write("hand.txt", "As 2h");
    for (command, flag, note) in [
        ("odds --cards 2 aces", "--deck other.json", "--deck does nothing in `odds`"),
        ("generate --count 1 --seed a", "--as 1", "--as does nothing in `generate`"),
        ("generate --count 1 --seed a", "--max-tries 5", "without a condition"),
        ("generate --count 1 --seed a --format csv", "--event Cup", "in this format"),
        ("sort As 2h", "--as 1", "when cards or a file are given"),
        ("sort As 2h", "--encoding gbk", "without --input"),
        ("sort", "--site Hall", "with the saved deck"),
        ("man", "--format json", "--format does nothing in `man`"),
    ] {
        let without = home.run(&format!("deck-tool {command}")).ok();
        let with = home.run(&format!("deck-tool {command} {flag}")).ok();
        assert_eq!(with.out, without.out);
        assert!(with.err.contains(note), "{with:?}");
        assert_eq!(with.err.matches("does nothing").count(), 1, "{with:?}");
    }
    let sealed =
        home.run("deck-tool seal club --game bridge --source lottery --count 1 --format csv").ok();
    assert!(sealed.err.contains("--format csv does nothing"), "{sealed:?}");
}

#[test]
fn a_flag_that_does_something_and_a_variable_get_no_note() {
    let home = after(&["new"]).with("DECK_TOOL_AS", "1");
    for command in [
        "sort - --encoding gbk",
        "sort --as 2",
        "odds --cards 2 aces",
        "generate --count 1 --no-jokers --event Cup --output cup.pbn",
        "generate --count 1 --where hcp>3 --max-tries 50",
    ] {
        let outcome = home.feed(&format!("deck-tool {command}"), "As").ok();
        assert!(!outcome.err.contains("does nothing"), "{outcome:?}");
    }
}

#[test]
fn a_flag_that_is_overridden_gets_a_note() {
    let home = after(&["new"]);
    home.write("a.txt", "As");
    home.write("b.txt", "Kh");
    let sorted = home.run("deck-tool sort --input a.txt --input=b.txt --format text").ok();
    assert_eq!(sorted.out, "H-K\n");
    assert_eq!(sorted.err, "--input is given 2 times, and only the last counts: 'b.txt'.\n");

    for line in [
        "deck-tool --format csv show --format json",
        "hilow simulate --games 1 --games 2 --seed a",
        "deck-tool shuffle --seed a --seed A",
    ] {
        assert!(home.run(line).ok().err.contains("only the last counts"), "{line}");
    }
    for line in [
        "deck-tool --format json show --format json",
        "deck-tool sort As --by 花色 --by suit",
        "deck-tool generate --count ２ --count 2 --seed a",
        "deck-tool generate --count 1 --seed a --give N=As --give S=Ks",
    ] {
        assert_eq!(home.run(line).ok().err, "", "{line}");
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
fn no_animation_gets_a_note_where_there_is_none() {
    let home = Home::default();
    for (command, animates) in [
        ("deck-tool new", false),
        ("deck-tool shuffle", true),
        ("hilow rules", false),
        ("hilow", true),
    ] {
        let notes = home.run(&format!("{command} --no-animation")).ok().err;
        let page = home.run(&format!("{command} --help")).ok().out;
        assert_eq!(notes.contains("--no-animation does nothing"), !animates, "{command}");
        assert_eq!(page.contains("--no-animation"), animates, "{command}");
    }
}
