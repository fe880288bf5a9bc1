//! Many deals at once.

use harness::Home;

use super::{after, deck};

fn generate(home: &Home, flags: &str) -> String {
    home.run(&format!("deck-tool generate --seed demo {flags}")).ok().out
}

#[test]
fn the_bytes_are_the_same_on_any_number_of_threads() {
    let home = Home::default();
    // The first two are more than the 4 MiB that two threads are given at the start.
    for (format, count) in [
        ("line", 80_000),
        ("pbn", 20_000),
        ("text", 3000),
        ("json", 3000),
        ("csv", 700),
        ("table", 700),
    ] {
        let [one, two, many] = [1, 2, 7].map(|threads| {
            generate(
                &home,
                &format!("--count {count} --no-jokers --format {format} --threads {threads}"),
            )
        });
        assert!(one.lines().count() >= count && one == two && one == many, "{format}");
    }
    assert!(home.listing().is_empty());
}

#[test]
fn a_job_can_be_split_with_start() {
    let home = Home::default();
    let part = |range| generate(&home, &format!("--format json --packs 2 --players 6 {range}"));
    assert_eq!(part("--count 100"), part("--count 37") + &part("--start 38 --count 63"));
    let last = part("--start 18446744073709551615 --count 1");
    assert!(last.starts_with(r#"{"deal":18446744073709551615,"#));
}

#[test]
fn deal_1_is_what_deal_gives_on_a_new_deck() {
    for (pack, deal) in [("", ""), (" --no-jokers", " --cards 7"), (" --packs 3", " --players 5")] {
        let home = after(&[&format!("new{pack}")]);
        let dealt = deck(&home, &format!("deal --seed demo --sort suit{deal}"));
        let generated = deck(&home, &format!("generate --count 1 --seed demo{pack}{deal}"));
        assert_eq!(generated["hands"], dealt["hands"]);
    }
}

#[test]
fn the_fast_bridge_formats_hold_the_same_deals_as_the_others() {
    let home = Home::default();
    let text = generate(&home, "--count 200 --no-jokers --format text");
    for format in ["line", "pbn", "csv", "json"] {
        let printed = generate(&home, &format!("--count 200 --no-jokers --format {format}"));
        assert_eq!(
            home.feed("deck-tool sort --input - --by suit --format text", printed).ok().out,
            text
        );
    }
}

#[test]
fn boards_have_the_dealers_and_vulnerabilities_of_duplicate_bridge() {
    let pbn = generate(&Home::default(), "--count 17 --no-jokers --format pbn");
    let values = |tag: &str| {
        let lines = pbn.lines().filter_map(|line| line.strip_prefix(tag)?.split('"').nth(1));
        lines.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(values("[Dealer "), "N E S W N E S W N E S W N E S W N");
    assert_eq!(
        values("[Vulnerable "),
        "None NS EW All NS EW All None EW All None NS All None NS EW None"
    );
    assert!(pbn.starts_with("% PBN 2.1\r\n% EXPORT\r\n"));
    assert_eq!(pbn.matches('\n').count(), pbn.matches("\r\n").count());
}

#[test]
fn a_file_takes_its_format_from_its_name_and_never_holds_the_seed() {
    let home = Home::default();
    let line = "deck-tool generate --count 32 --no-jokers --output tuesday.pbn";
    let note = home.run(line).ok().err;
    let seed = note.lines().find_map(|line| line.strip_prefix("Seed: ")).unwrap();
    let file = String::from_utf8(home.read("tuesday.pbn")).unwrap();
    assert!(file.starts_with("% PBN") && !file.contains(seed));

    home.run(line).refused(1, "--force");
    home.run(&format!("{line} --force --seed {seed}")).ok();
    assert_eq!(
        (home.read("tuesday.pbn"), home.listing()),
        (file.into(), vec!["tuesday.pbn".into()])
    );
}

#[test]
fn an_impossible_job_is_refused_before_any_deal() {
    let home = Home::default();
    for (flags, code, cause) in [
        ("--count 0", 2, "--count"),
        ("--count 2 --start 18446744073709551615", 2, "the last deal"),
        ("--count 1 --cards 14", 2, "the deck has 54"),
        ("--count 1 --jokers --output boards.pbn", 2, "--game bridge"),
        ("--count 1 --threads 0", 2, "--threads"),
        ("--count 1000000000000 --output missing/deals.txt", 1, "cannot write"),
    ] {
        home.run(&format!("deck-tool generate {flags}")).refused(code, cause);
    }
    assert!(home.listing().is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_and_leaves_no_half_written_file() {
    let home = Home::default();
    home.shell("deck-tool generate --count 9 >/dev/full").refused(1, "No space left");
    home.write("deals.txt", "old");
    let too_big = "ulimit -f 8; deck-tool generate --count 9999 --output deals.txt --force";
    home.shell(too_big).refused(1, "cannot write");
    assert_eq!((home.read("deals.txt"), home.listing()), ("old".into(), vec!["deals.txt".into()]));
}

#[cfg(unix)]
#[test]
fn a_long_run_shows_progress_and_ctrl_c_leaves_no_file() {
    let home = Home::default();
    let line = "deck-tool generate --count 1000000000000 --threads 1 --output deals.json";
    let mut terminal = harness::Terminal::open(&home, line, (80, 24));
    assert!(!terminal.sees("0%").send("\x03").ends().success());
    assert!(home.listing().is_empty());
}
