//! Sorting the cards that users bring.

use std::fs;

use harness::{Home, in_workspace};

use crate::{codes, hand_sizes};

fn sample(name: &str) -> Vec<u8> {
    fs::read(in_workspace("tests/samples").join(name)).unwrap()
}

#[test]
fn every_sample_spelling_is_read_or_refused() {
    let home = Home::default();
    let table = String::from_utf8(sample("cards.tsv")).unwrap();
    for (input, cards) in table.lines().skip(1).map(|line| line.split_once('\t').unwrap()) {
        let sorted = home.run_with("deck-tool sort --format text", input);
        if cards.starts_with("refused") {
            sorted.refused(2, input.rsplit(' ').next().unwrap());
        } else {
            let read: Vec<&str> =
                cards::parse_cards(input).unwrap().iter().map(|card| card.code()).collect();
            assert_eq!(read.join(" "), cards, "{input}");
            let expected = home.run(&format!("deck-tool sort --format text {cards}"));
            assert_eq!(sorted.ok().out, expected.ok().out, "{input}");
        }
    }
    assert!(home.listing().is_empty());
}

#[test]
fn a_file_from_chinese_windows_is_read_once_its_encoding_is_named() {
    let sort =
        |flags| Home::default().feed(&format!("deck-tool sort - {flags}"), sample("hands-gbk.txt"));
    sort("--format text").refused(1, "--encoding gbk");
    let sorted = sort("--format text --encoding gbk");
    assert_eq!(sorted.ok().out.into_bytes(), sample("hands-gbk.sorted.txt"));
}

#[test]
fn an_awkward_pbn_file_is_read_and_keeps_its_boards() {
    let home = Home::default();
    home.write("club.txt", sample("awkward.pbn"));
    let sorted = home.run("deck-tool sort --input club.txt --by suit --format json").ok();
    let deals = sorted.json_lines();
    let north: Vec<String> =
        deals.iter().map(|deal| codes(&deal["hands"][0])[..3].into()).collect();
    assert_eq!(north, ["H-A", "S-4", "S-A"]);
    assert_eq!(hand_sizes(&deals[2]), [3, 0, 3, 0]);
    assert!(sorted.err.contains("kipped"), "{sorted:#?}");

    let pbn = home.run("deck-tool sort --input club.txt --encoding latin1 --format pbn").ok().out;
    let boards: Vec<&str> = pbn.lines().filter(|line| line.starts_with("[Board")).collect();
    assert_eq!(boards, [r#"[Board "1"]"#, r#"[Board "2"]"#, r#"[Board "4"]"#]);
    assert!(pbn.contains("[Deal \"W:- A2.K.. - 3..Q.5\"]\r\n"));
}

#[test]
fn a_bad_deal_stops_the_output_after_the_whole_deals_before_it() {
    let input = "2c As\nKd\n\n3c 4c\nAc A♣\n\n5c\n";
    let outcome = Home::default().feed("deck-tool sort --input - --format text", input);
    assert_eq!((outcome.code, outcome.out.as_str()), (Some(1), "S-A C-2\nD-K\n"));
    assert!(outcome.err.contains("line 5") && outcome.err.contains("A♣"), "{outcome:#?}");
}

#[test]
fn what_holds_no_cards_is_refused() {
    let home = Home::default();
    let sort = |input: Vec<u8>| home.feed("deck-tool sort --input -", input);
    sort(b"# nothing\n".into()).refused(1, "no cards");
    sort(b"\x7fELF\x02\x01\x01\0\0\0\0".into()).refused(1, "binary file");
    sort(vec![b'A'; 2 << 20]).refused(1, "1 MiB");
    sort("-\n".repeat(65).into()).refused(1, "64 hands");
    home.run("deck-tool sort --input missing.txt").refused(1, "missing.txt");
}

#[test]
fn standard_input_is_read_only_when_named() {
    let named = Home::default().feed("deck-tool sort - --format text", "2c As\n");
    assert_eq!(named.ok().out, "S-A C-2\n");
    let home = Home::default();
    home.run("deck-tool new").ok();
    let sorted = home.feed("deck-tool sort --format text", "2c As\n").ok();
    assert!(sorted.out.starts_with("B-Trump L-Trump S-A H-A"));
    assert_eq!(sorted.err, "");
}

#[test]
fn long_names_in_the_data_are_never_shortened() {
    let home = Home::default();
    let long = "x".repeat(70);
    let csv = format!("player,card\n{long}1,As\n{long}2,Kd\n");
    assert_eq!(home.feed("deck-tool sort --input - --format text", csv).ok().out, "S-A\nD-K\n");
    let board = format!("[Board \"{long}\"]");
    let pbn = format!("{board}\n[Deal \"N:A... - - -\"]\n");
    assert!(home.feed("deck-tool sort --input - --format pbn", pbn).ok().out.contains(&board));
}

/// In `cases.tsv` a result is the output, or `refuse:` and words on standard error.
#[test]
fn every_sample_file_gives_its_result() {
    let cases = String::from_utf8(sample("reading/cases.tsv")).unwrap();
    for (name, result) in cases.lines().skip(1).map(|line| line.split_once('\t').unwrap()) {
        let outcome = Home::default()
            .feed("deck-tool sort - --format text", sample(&format!("reading/{name}")));
        match result.strip_prefix("refuse: ") {
            // The deals before a bad one are still written.
            Some(words) => assert!(
                outcome.code == Some(1) && outcome.err.contains(words),
                "{name}: {outcome:#?}"
            ),
            None => assert_eq!(
                (outcome.out, outcome.err),
                (result.replace("\\n", "\n") + "\n", String::new()),
                "{name}"
            ),
        }
    }
}

#[test]
fn a_deal_keeps_its_number_from_format_to_format() {
    let home = Home::default();
    let generate = |format| {
        home.run(&format!(
            "deck-tool generate --seed x --start 34 --count 2 --no-jokers --format {format}"
        ))
        .ok()
        .out
    };
    let formats = ["csv", "json", "pbn"];
    for (from, to) in formats.into_iter().flat_map(|from| formats.map(|to| (from, to))) {
        let converted =
            home.feed(&format!("deck-tool sort - --by suit --format {to}"), generate(from)).ok();
        assert_eq!((converted.out, converted.err), (generate(to), String::new()), "{from} to {to}");
    }
}

#[test]
fn from_pbn_to_pbn_the_mandatory_tags_and_the_bidding_are_kept_and_one_note_names_the_rest() {
    let sorted = Home::default()
        .feed("deck-tool sort - --encoding latin1 --format pbn", sample("awkward.pbn"))
        .ok();
    assert!(sorted.out.contains("[Event \"Soirée du club\"]"), "{}", sorted.out);
    assert!(sorted.out.contains("2H Pass 4H Pass\r\nPass Pass\r\n"), "{}", sorted.out);
    assert_eq!(sorted.err.matches("Left out: the % lines, the games").count(), 1, "{}", sorted.err);
}

#[test]
fn an_encoding_can_be_named_and_near_misses_are_explained() {
    let home = Home::default();
    let utf16: Vec<u8> = "As Kd".encode_utf16().flat_map(u16::to_le_bytes).collect();
    home.feed("deck-tool sort -", utf16.clone()).refused(1, "--encoding");
    assert_eq!(
        home.feed("deck-tool sort - --encoding utf-16le --format text", utf16).ok().out,
        "S-A D-K\n"
    );
    home.run("deck-tool sort - --encoding klingon").refused(2, "gbk");
    for (cards, words) in [
        ("33344", "without suits"),
        ("DX2AKK9944", "without suits"),
        ("Aс", "U+0441"),
        ("Qx", "no such suit"),
    ] {
        home.run_with("deck-tool sort", cards).refused(2, words);
    }
}

#[test]
fn a_declared_charset_decides_nothing_and_ours_is_declared_where_it_matters() {
    let home = Home::default();
    let sort = |pbn: Vec<u8>| home.feed("deck-tool sort - --format pbn", pbn).ok().out;
    let latin = sample("reading/declared-latin-1.pbn");
    home.feed("deck-tool sort - --format pbn", latin.clone()).refused(1, "--encoding windows-1252");
    let written =
        home.feed("deck-tool sort - --format pbn --encoding windows-1252", latin).ok().out;
    assert!(written.contains("[Site \"Tromsø\"]") && written.contains("charset=UTF-8\r\n"));
    assert_eq!(sort(written.clone().into()), written);
    assert!(!sort(written.replace('ø', "o").into()).contains("charset"));
}

#[test]
fn control_characters_in_a_tag_become_spaces() {
    let pbn = "[Event \"a\x1b[2Jb\u{9b}c\"]\n[Board \"1\x07x\"]\n[Deal \"N:A... - - -\"]";
    let out = Home::default().feed("deck-tool sort - --format pbn", pbn).ok().out;
    assert!(out.contains("[Event \"a [2Jb c\"]") && out.contains("[Board \"1 x\"]"), "{out:?}");
}

#[test]
fn an_auction_that_is_not_understood_is_named_where_it_is_left_out() {
    let pbn = "[Board \"7\"]\n[Deal \"N:A... K... Q... J...\"]\n[Auction \"S\"]\n1S 1H AP\n";
    let lin = "qx|o7|md|1SQ,SJ,SA,SK|mb|1S|mb|1H|";
    let note = "Not understood, and so left out: the auction of board 7.\n";
    for (text, format, expected) in [
        (pbn, "lin", note),
        (pbn, "html", note),
        (pbn, "pbn", note),
        (lin, "pbn", note),
        (lin, "lin", ""),
        (pbn, "json", ""),
    ] {
        let sorted = Home::default().feed(&format!("deck-tool sort - --format {format}"), text);
        assert_eq!(sorted.ok().err, expected, "{text} to {format}");
    }
}

#[test]
fn a_page_takes_the_layout_that_is_asked_for() {
    let sort = |flags| {
        Home::default().feed(&format!("deck-tool sort - {flags}"), "md|1SQ,SJ,SA,SK|mb|1S|")
    };
    assert!(sort("--format html").ok().out.contains("<article>"));
    assert!(!sort("--format html --layout record").ok().out.contains("<article>"));
    sort("--format pbn --layout record").refused(2, "--layout");
}
