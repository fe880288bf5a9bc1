//! `convert`, and what it keeps of a file.

use harness::{Home, in_workspace};

use super::tag_values;

const BOARDS: &str = "deck-tool generate --seed demo --no-jokers";

/// A home with the files of `tests/samples/boards`. `played.pbn` has two boards with their auctions.
pub fn with_samples() -> Home {
    let home = Home::default();
    for file in std::fs::read_dir(in_workspace("tests/samples/boards")).unwrap() {
        let file = file.unwrap();
        home.write(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap());
    }
    home
}

#[test]
fn every_format_is_what_generate_writes() {
    let home = Home::default();
    home.run(&format!("{BOARDS} --count 5 --start 3 --site Hall --output a.pbn")).ok();
    for format in ["table", "text", "json", "csv", "pbn", "line", "lin", "diagram", "html"] {
        let generated =
            home.run(&format!("{BOARDS} --count 5 --start 3 --site Hall --format {format}"));
        let converted = home.run(&format!("deck-tool convert a.pbn --format {format}")).ok();
        // A copy of PBN has its own first lines.
        let expected =
            generated.out.replace("% EXPORT", "%Content-type: text/x-pbn; charset=UTF-8");
        assert_eq!(converted.out, expected);
        let holds_site = ["pbn", "diagram", "html"].contains(&format);
        assert_eq!(converted.err.contains("Site"), !holds_site, "{converted:?}");
    }
}

#[test]
fn joined_files_keep_their_numbers_or_get_new_ones() {
    let home = Home::default();
    home.run(&format!("{BOARDS} --count 2 --output a.pbn")).ok();
    home.run(&format!("{BOARDS} --count 2 --start 2 --output b.lin")).ok();
    home.run(&format!("{BOARDS} --count 1 --output c.txt")).ok();
    let joined = home.run("deck-tool convert a.pbn b.lin c.txt --format pbn").ok();
    assert_eq!(tag_values(&joined.out, "Board"), ["1", "2", "2", "3", "5"]);
    assert!(joined.err.contains("more than one board 2"), "{joined:?}");

    let anew = "deck-tool convert a.pbn b.lin c.txt --format pbn --first-board 4 --dealer usual";
    let anew = home.run(anew).ok();
    assert_eq!(tag_values(&anew.out, "Board"), ["4", "5", "6", "7", "8"]);
    assert_eq!(tag_values(&anew.out, "Dealer"), ["W", "N", "E", "S", "W"]);
    assert_eq!(anew.err, "");
}

#[test]
fn a_condition_picks_the_deals_that_generate_finds() {
    let home = Home::default();
    home.run(&format!("{BOARDS} --count 400 --output all.pbn")).ok();
    home.write("a.dlr", "produce 2 condition shape(north, any 4333) and hcp(south) > 9");
    for flags in ["--where hcp(NS)>26", "--script a.dlr"] {
        let flags = format!("{flags} --count 5 --format line");
        let converted = home.run(&format!("deck-tool convert all.pbn {flags}")).ok();
        assert_eq!(converted.out, home.run(&format!("{BOARDS} {flags}")).ok().out);
        assert!(converted.err.starts_with("5 of "), "{converted:?}");
    }
    home.write("three.txt", "As X1\n2c 3c\nKh Kd\n\n2d 3d\n4d 5d\n6d 7d\n");
    let picked =
        home.run("deck-tool convert three.txt --where anyone(jokers>0) --format text").ok();
    assert_eq!(picked.out, "L-Trump S-A\nC-3 C-2\nH-K D-K\n");
}

#[test]
fn the_output_may_be_an_input_and_is_replaced_only_by_a_whole_result() {
    let home = with_samples();
    let before = home.read("played.pbn");
    home.write("bad.txt", "As\n2s\n3s\n4s\n\nAs Zz\n");
    home.write("two.txt", "As\n2s\n");
    home.write("empty.txt", "");
    home.write("given.dlr", "predeal north SA");
    home.write("long.pbn", format!("[Auction \"N\"]\n{}", "Pass Pass\n".repeat(110_000)));
    let convert = "deck-tool convert played.pbn --output played.pbn";
    home.run(convert).refused(1, "--force");
    for (flags, code, words) in [
        ("bad.txt", 1, "bad.txt, line 6"),
        ("missing.pbn", 1, "missing.pbn"),
        ("empty.txt", 1, "empty.txt: there are no cards"),
        ("long.pbn", 1, "long.pbn, line 1: this game's tags and comments are over the limit"),
        ("two.txt --rotate", 1, "two.txt, line 1: --rotate needs four hands"),
        ("two.txt --where hcp(S)>0", 1, "two.txt, line 1: this deal has no hand for player 3"),
        ("--where hcp(stock)>0", 1, "played.pbn, line 8: this deal does not give the rest"),
        ("--where 1/(spades(N)-4)", 1, "played.pbn, line 32: division by zero"),
        ("--where hcp(N)>30", 1, "no deal meets"),
        ("--where hpc(N)>3", 2, "not known"),
        ("--where rnd(2)", 2, "rnd"),
        ("--script given.dlr", 1, "predeal"),
    ] {
        home.run(&format!("{convert} --force {flags}")).refused(code, words);
        assert_eq!(home.read("played.pbn"), before);
    }
    home.run(&format!("{convert} --force --first-board 9")).ok();
    assert_eq!(
        tag_values(&String::from_utf8(home.read("played.pbn")).unwrap(), "Board"),
        ["9", "10"]
    );
}

#[test]
fn one_note_names_what_another_format_cannot_hold() {
    let home = with_samples();
    let notes = |line: &str| home.run(&format!("deck-tool convert {line}")).ok().err;
    for (line, losses) in [
        ("bidding.pbn --format json", &["the names", "Contract", "Result", "Auction", "Play"][..]),
        ("bidding.lin --format json", &["the names", "the auctions", "the play"]),
        ("lesson.pbn --format text", &["the comments", "the games with no deal", "the dealers"]),
    ] {
        let note = notes(line);
        assert!(
            note.lines().count() == 1 && losses.iter().all(|loss| note.contains(loss)),
            "{note}"
        );
    }
    assert_eq!(notes("bidding.pbn --format pbn"), "");

    let notes = |text: &str, format| {
        home.feed(&format!("deck-tool convert - --format {format}"), text).ok().err
    };
    assert!(notes("md|1SA,SK,SQ,SJ|nt|Lead a spade|", "json").contains("the comments"));
    assert_eq!(notes("pn|South,West,North,East|md|1SA,SK,SQ,SJ|", "lin"), "");
    assert!(notes("dealer,seat,card\nW,N,As\nW,E,Ks\nW,S,Qs\nW,W,Js\n", "lin").contains("dealer"));
    let pbn = "[Board \"1\"]\n[Deal \"N:A... K... Q... J...\"]\n";
    let named = format!("{}\n{pbn}", pbn.replace("\"1\"", "\"1A\""));
    assert!(notes(&named, "csv").contains("more than one board 1"));
}

#[test]
fn an_input_is_never_replaced_with_less() {
    let home = with_samples();
    let before = home.read("second-table.pbn");
    let convert = "deck-tool convert second-table.pbn --force --output";
    for flags in ["--format lin", "--format text", "--format html"] {
        home.run(&format!("{convert} ./second-table.pbn {flags}")).refused(1, "another file");
        assert_eq!(home.read("second-table.pbn"), before);
    }
    home.run(&format!("{convert} second-table.pbn")).ok();
    assert!(home.read("second-table.pbn").ends_with(b"1S Pass 6S AP\r\n"));
}

#[cfg(unix)]
#[test]
fn an_input_is_known_behind_a_link_and_standard_input() {
    let home = with_samples();
    for line in
        ["ln -s bidding.lin b.lin; deck-tool convert b.lin", "deck-tool convert - <bidding.lin"]
    {
        home.shell(&format!("{line} --force --output bidding.lin --format line"))
            .refused(1, "would lose");
    }
}

#[test]
fn bytes_that_are_not_utf_8_are_refused_only_if_they_would_be_written() {
    let home = with_samples();
    let convert = |line: &str| home.run(&format!("deck-tool convert {line}"));
    assert!(convert("latin-1.pbn --format line").ok().out.starts_with("N:"));
    home.run("deck-tool odds --input latin-1.pbn hcp").ok();
    for words in ["line 1:", "--encoding windows-1252", "--encoding gbk"] {
        convert("latin-1.pbn --format pbn").refused(1, words);
    }
    for file in ["latin-1.pbn --encoding windows-1252", "says-latin-1.pbn"] {
        let pbn = convert(&format!("{file} --format pbn")).ok().out;
        assert_eq!(tag_values(&pbn, "Event"), ["Coupe Hélène"]);
        assert_eq!(pbn.matches("charset").count(), 1, "{pbn}");
    }
}

#[test]
fn the_first_seat_of_an_auction_deals_in_every_format() {
    let home = with_samples();
    for format in ["json", "lin", "pbn"] {
        let written =
            home.run(&format!("deck-tool convert dealer-by-auction.pbn --format {format}"));
        let deal = home.feed("deck-tool convert - --format json", written.ok().out).json();
        assert_eq!([&deal["dealer"], &deal["vulnerable"]], ["W", "All"], "{format}");
    }
}

#[test]
fn boards_take_the_dealers_of_their_new_numbers_unless_they_have_their_own() {
    let home = with_samples();
    home.run(&format!("{BOARDS} --count 3 --output a.pbn")).ok();
    let convert = |line: &str| home.run(&format!("deck-tool convert --format pbn {line}"));
    for words in ["--dealer usual", "--dealer keep --rotate"] {
        convert("a.pbn --first-board 2").refused(1, words);
    }
    for (line, dealers, vulnerable) in [
        ("a.pbn --first-board 5", &["N", "E", "S"][..], &["NS", "EW", "All"][..]),
        ("a.pbn --first-board 2 --dealer usual", &["E", "S", "W"], &["NS", "EW", "All"]),
        ("a.pbn --first-board 2 --where hcp>=0", &["E", "S", "W"], &["NS", "EW", "All"]),
        ("a.pbn --first-board 5 --vulnerable keep", &["N", "E", "S"], &["None", "NS", "EW"]),
        ("a.pbn --dealer south --vulnerable all", &["S"; 3], &["All"; 3]),
        ("lesson.pbn --first-board 5", &["S"; 2], &["None"; 2]),
        ("played.pbn --first-board 3", &["N", "E"], &["None", "NS"]),
    ] {
        let pbn = convert(line).ok().out;
        assert_eq!(tag_values(&pbn, "Dealer"), dealers, "{line}");
        assert_eq!(tag_values(&pbn, "Vulnerable"), vulnerable, "{line}");
    }
    let turned = convert("a.pbn --first-board 2 --dealer keep --rotate").ok().out;
    let hands = |pbn: &str| {
        tag_values(pbn, "Deal").iter().map(|deal| deal[2..].to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(tag_values(&turned, "Dealer"), ["E", "S", "W"]);
    assert_eq!(hands(&turned), hands(&convert("a.pbn").ok().out));
    convert("played.pbn --dealer south").refused(1, "has an auction");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_wait_for_input_and_leaves_no_file() {
    let home = Home::default();
    let mut terminal =
        harness::Terminal::open(&home, "deck-tool convert - --output a.pbn", (24, 80));
    assert!(!terminal.sees("Type a hand").send("\x03").ends().success());
    assert!(home.listing().is_empty());
}

#[test]
fn an_extension_that_names_no_format_is_refused() {
    let home = with_samples();
    let before = home.listing();
    for command in
        ["deck-tool convert played.pbn --output", "deck-tool generate --count 1 --output"]
    {
        home.run(&format!("{command} a.PDF")).refused(2, "print that to PDF");
        home.run(&format!("{command} a.dup")).refused(2, "add --format");
        assert_eq!(home.listing(), before);
    }
    home.run("deck-tool convert played.pbn --output a.dup --format line").ok();
    home.run("deck-tool convert played.pbn --output plain").ok();
    assert!(home.read("a.dup").starts_with(b"N:") && home.read("plain").starts_with(b"S-A "));
}

#[test]
fn the_order_of_a_deck_is_a_loss_and_the_auction_of_a_dropped_board_is_none() {
    let home = Home::default();
    home.write("a.json", r#"{"stock":["2h","As"]}"#);
    home.run("deck-tool convert a.json --force --output a.json")
        .refused(1, "the order of the cards");
    home.write("a.lin", "qx|o1|md|1SA,SK,SQ,SJ|\nqx|o2|md|1HA,HK,HQ,HJ|mb|1H|\n");
    let convert = |suit| {
        home.run(&format!(
            "deck-tool convert a.lin --force --output a.lin --format json --where {suit}>0"
        ))
    };
    convert("hearts").refused(1, "the auctions");
    convert("spades").ok();
    let generated = home.run("deck-tool generate --count 1 --dealer south --format csv").ok();
    assert!(generated.err.contains("the dealers"), "{generated:?}");
}
