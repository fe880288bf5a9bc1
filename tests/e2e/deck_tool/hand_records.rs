//! Diagrams, LIN, and the heading of a set of boards.

use harness::Home;

const BOARDS: &str = "deck-tool generate --seed demo --no-jokers";

#[test]
fn a_session_of_diagrams_fits_80_columns_and_300_lines_and_is_refused_as_input() {
    let home = Home::default();
    for style in ["--lang en", "--lang zh", "--ascii --lang en", "--ascii --lang zh"] {
        for flags in ["--count 32 --event Pairs", "--count 1", "--count 3 --give E=♠AKQJT98765432"]
        {
            let out = home.run(&format!("{BOARDS} {flags} --format diagram {style}")).ok().out;
            let width = |line: &str| {
                line.chars().map(|sign| if sign > '\u{2fff}' { 2 } else { 1 }).sum::<usize>()
            };
            assert!(
                out.lines().count() < 300 && out.lines().all(|line| width(line) <= 80),
                "{out}"
            );
            assert_eq!(out.is_ascii(), style == "--ascii --lang en");
            let read = home.feed("deck-tool sort --input - --format json", out);
            assert_eq!((read.code, read.out.as_str()), (Some(1), ""), "{}", read.err);
        }
    }
}

#[test]
fn diagrams_are_the_same_from_any_command_and_any_number_of_threads() {
    let (home, boards) = (Home::default(), format!("{BOARDS} --count 2501 --site Hall"));
    let pbn = home.run(&format!("{boards} --format pbn")).ok().out;
    let sorted = home.feed("deck-tool sort --input - --format diagram", pbn).ok().out;
    assert_eq!((sorted.matches("Hall").count(), sorted.matches("Board").count()), (1, 2501));
    for flags in ["--threads 1", "--threads 9", "--where 1"] {
        assert!(
            home.run(&format!("{boards} --format diagram {flags}")).ok().out == sorted,
            "{flags}"
        );
    }
    home.run("deck-tool new --no-jokers").ok();
    let dealt = home.run("deck-tool deal --seed demo --format diagram").ok().out;
    assert_eq!(dealt, home.run(&format!("{BOARDS} --count 1 --format diagram")).ok().out);
}

#[test]
fn lin_reads_back_with_its_numbers_dealers_and_vulnerability() {
    let home = Home::default();
    for flags in ["--count 40 --start 7", "--count 40 --cards 3"] {
        home.run(&format!("{BOARDS} {flags} --output a.lin --force")).ok();
        assert!(home.read("a.lin").starts_with(b"pn|"));
        let pbn = home.run(&format!("{BOARDS} {flags} --format pbn")).ok().out;
        let read = home.run("deck-tool sort --input a.lin --format pbn").ok();
        assert_eq!((read.out, read.err), (pbn, String::new()));
    }
}

#[test]
fn the_heading_fills_the_tags_and_stays_text() {
    let (home, line) =
        (Home::default(), format!("{BOARDS} --count 2 --format pbn --date 2027-01-05 --event"));
    let pbn = home.run_with(&line, r#"周二 "A\B"] {x}; |"#).ok().out;
    assert_eq!(pbn.matches(r#"[Event "周二 \"A\\B\"] {x}; |"]"#).count(), 2);
    assert_eq!(pbn.matches(r#"[Date "2027.01.05"]"#).count(), 2);
    assert_eq!(home.feed("deck-tool sort --input - --format pbn", pbn.clone()).ok().out, pbn);
    home.run_with(&line, "a\n[Deal").refused(2, "one line");
    for date in ["2027-02-29", "05-01-2027", "soon"] {
        home.run(&format!("{BOARDS} --count 1 --date {date} --output a.pbn")).refused(2, "no date");
    }
    assert!(home.listing().is_empty());
}

#[test]
fn a_single_diagram_has_its_heading() {
    let out =
        Home::default().run(&format!("{BOARDS} --count 1 --site Hall --format diagram")).ok().out;
    assert!(out.starts_with("Hall\n\nBoard 1 "), "{out}");
}
