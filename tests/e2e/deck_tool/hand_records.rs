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
    let home = Home::default();
    let boards = format!("{BOARDS} --count 2501 --site Hall");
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
    let home = Home::default();
    let line = format!("{BOARDS} --count 2 --format pbn --date 2027-01-05 --event");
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

/// The text of a page's body, with a bar for each run of tags.
pub fn text_of(page: &str) -> String {
    let body = page.split_once("<body>").unwrap().1;
    let pieces = body.split('<').filter_map(|piece| Some(piece.split_once('>')?.1.trim()));
    pieces.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("|")
}

#[test]
fn a_page_has_each_board_with_its_facts_and_fetches_nothing() {
    let home = Home::default();
    home.run(&format!("{BOARDS} --count 1 --start 2 --site Hall --output a.html")).ok();
    let page = String::from_utf8(home.read("a.html")).unwrap();
    assert_eq!(
        text_of(&page),
        "Hall|Board 2|Dealer East|N-S vul|♠|K862|♥|5|♦|AJ8743|♣|KQ|♠|5|♥|A732|♦|K10|♣|A108763|\
         ♠|A10943|♥|J1064|♦|Q5|♣|54|♠|QJ7|♥|KQ98|♦|962|♣|J92|N|E|S|W|HCP|13|11|7|9"
    );
    assert_eq!(page.matches(r#"class="red""#).count(), 8);
    for sign in ["<script", "<link", "src=", "href=", "url(", "@import"] {
        assert!(!page.contains(sign), "{sign}");
    }
    home.run("deck-tool convert a.html").refused(1, "a.html, line 1");
    let chinese = home.run(&format!("{BOARDS} --count 1 --format html --lang zh")).ok().out;
    assert!(chinese.contains(r#"lang="zh-Hans""#));
    assert!(text_of(&chinese).starts_with("第 1 副|北发牌|双方无局|"));
}

#[test]
fn a_page_is_whole_from_any_command_and_any_number_of_threads() {
    let home = Home::default();
    let boards = format!("{BOARDS} --count 1001 --site Hall");
    let pbn = home.run(&format!("{boards} --format pbn")).ok().out;
    let page = home.feed("deck-tool sort --input - --format html", pbn).ok().out;
    let counts = ["<!DOCTYPE", "<h1>", "<section", "</html>"].map(|tag| page.matches(tag).count());
    assert_eq!(counts, [1, 1, 1001, 1]);
    for flags in ["--threads 1", "--threads 9", "--where 1"] {
        assert!(home.run(&format!("{boards} --format html {flags}")).ok().out == page, "{flags}");
    }
    home.run("deck-tool new --no-jokers").ok();
    let dealt = home.run("deck-tool deal --seed demo --format html").ok().out;
    assert_eq!(dealt, home.run(&format!("{BOARDS} --count 1 --format html")).ok().out);
}

#[test]
fn text_stays_text_in_a_page() {
    let pbn = "[Event \"</title><b>A & B\"]\n[Board \"<i>\"]\n[Deal \"N:A... - - -\"]";
    let page = Home::default().feed("deck-tool convert - --format html", pbn).ok().out;
    assert_eq!(page.matches("&lt;/title&gt;&lt;b&gt;A &amp; B").count(), 2);
    assert!(page.contains("Board &lt;i&gt;") && !page.contains("<b>") && !page.contains("<i>"));
}

#[test]
fn a_seat_shows_its_own_hand_and_no_other() {
    let home = Home::default();
    let south = format!("{BOARDS} --count 1 --seat south --format");
    assert_eq!(
        text_of(&home.run(&format!("{south} html")).ok().out),
        "Board 1|Dealer North|None vul|South, 10 HCP|♠|K107|♥|2|♦|AK10843|♣|875"
    );
    let diagram = home.run(&format!("{south} diagram")).ok().out;
    let words: Vec<&str> = diagram.lines().skip(1).flat_map(str::split_whitespace).collect();
    assert_eq!(words.join(" "), "Dealer North ♠ KT7 None vul ♥ 2 ♦ AKT843 South, 10 HCP ♣ 875");

    home.run(&format!("{BOARDS} --count 1 --output a.pbn")).ok();
    for command in ["convert", "sort --input"] {
        let line = format!("deck-tool {command} a.pbn --seat 南 --format");
        assert_eq!(home.run(&format!("{line} diagram")).ok().out, diagram);
        home.run(&format!("{line} pbn")).refused(2, "html or diagram");
    }
    home.run(&format!("{south} html --players 3")).refused(2, "four hands");
}

#[test]
fn the_compass_marks_the_vulnerable_seats() {
    let page = Home::default().run(&format!("{BOARDS} --count 4 --format html")).ok().out;
    let marked = |board: &str| -> String {
        board.split(r#" vulnerable">"#).skip(1).map(|rest| &rest[..1]).collect()
    };
    let boards: Vec<String> = page.split("<section").skip(1).map(marked).collect();
    assert_eq!(boards, ["", "NS", "EW", "NESW"]);
}

#[test]
fn a_side_shows_its_two_hands_and_no_other() {
    let home = Home::default();
    let sheet = |flags: &str| home.run(&format!("{BOARDS} --count 1 --seat {flags}")).ok().out;
    assert_eq!(
        text_of(&sheet("NS --format html")),
        "Board 1|Dealer North|None vul|North, 11 HCP|♠|AQ6432|♥|A5|♦|J9|♣|1063|\
         South, 10 HCP|♠|K107|♥|2|♦|AK10843|♣|875"
    );
    let diagram = sheet("东西 --format diagram");
    let words: Vec<&str> = diagram.lines().skip(1).flat_map(str::split_whitespace).collect();
    assert_eq!(
        words.join(" "),
        "Dealer North ♠ 9 None vul ♥ KQ763 ♦ Q65 West, 10 HCP ♣ QJ94 \
         ♠ J85 ♥ JT984 ♦ 72 East, 9 HCP ♣ AK2"
    );
}

#[test]
fn each_gives_the_four_sheets_with_a_page_break_between_them() {
    let home = Home::default();
    let boards = format!("{BOARDS} --count 3 --site Hall");
    home.run(&format!("{boards} --output a.pbn")).ok();
    for command in [&boards, "deck-tool convert a.pbn", "deck-tool sort --input a.pbn"] {
        let sheet = |seat: &str, format: &str| {
            home.run(&format!("{command} --seat {seat} --format {format}")).ok().out
        };
        let seats = ["N", "E", "S", "W"];
        let diagrams = seats.map(|seat| sheet(seat, "diagram"));
        assert_eq!(sheet("each", "diagram"), diagrams.join("\x0c\n"));
        let page = sheet("each", "html");
        assert_eq!(text_of(&page), seats.map(|seat| text_of(&sheet(seat, "html"))).join("|"));
        assert_eq!(page.matches("<hr>").count(), 3);
    }
}
