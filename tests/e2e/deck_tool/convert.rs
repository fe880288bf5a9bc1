//! `convert`, and what it keeps of a file.

use harness::{Home, in_workspace};

use super::tag_values;

const BOARDS: &str = "deck-tool generate --seed demo --no-jokers";

/// A home with `played.pbn`, which has two boards with their auctions.
fn with_played() -> Home {
    let home = Home::default();
    home.write("played.pbn", std::fs::read(in_workspace("tests/samples/played.pbn")).unwrap());
    home
}

/// The lines of each game after its mandatory tags.
fn supplements(pbn: &str) -> Vec<String> {
    let games = pbn.split("[Event ").skip(1);
    let rest = games.map(|game| game.split_once("[Result ").unwrap().1.split_once('\n').unwrap().1);
    rest.map(|text| text.trim_end().replace("\r\n", "\n")).collect()
}

#[test]
fn every_format_is_what_generate_writes() {
    let home = Home::default();
    home.run(&format!("{BOARDS} --count 5 --start 3 --site Hall --output a.pbn")).ok();
    for format in ["table", "text", "json", "csv", "pbn", "line", "lin", "diagram", "html"] {
        let generated =
            home.run(&format!("{BOARDS} --count 5 --start 3 --site Hall --format {format}"));
        let converted = home.run(&format!("deck-tool convert a.pbn --format {format}")).ok();
        assert_eq!((converted.out, converted.err), (generated.out, String::new()));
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

    let anew = home.run("deck-tool convert a.pbn b.lin c.txt --format pbn --first-board 4").ok();
    assert_eq!(tag_values(&anew.out, "Board"), ["4", "5", "6", "7", "8"]);
    assert_eq!(tag_values(&anew.out, "Dealer"), ["N", "E", "E", "S", "W"]);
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
fn pbn_keeps_its_sections_and_comments() {
    let home = with_played();
    let converted = home.run("deck-tool convert played.pbn --format pbn").ok();
    let expected = [
        "{North has a sound opening.\n\nSouth raises later.}\n[Round \"3\"]\n[Stage \"Final\"]\n\
         [Auction \"N\"]\n1S Pass 2D =1= Pass\n2S Pass 4S Pass\nPass Pass\n[Note \"1:natural\"]\n\
         [Play \"E\"]\nCA C5 C9 C3\n*",
        "; East opens light.\n[Stage \"Final\"]\n[Auction \"E\"]\n1C 1S X 3S\nPass Pass Pass\n\
         [OptimumResultTable \"Declarer;Denomination\\2R;Result\\2R\"]\nS  S  9\nE  H  9\n[Round \"3\"]",
    ];
    assert_eq!(supplements(&converted.out), expected);
    assert_eq!(converted.err, "");
    assert_eq!(
        home.feed("deck-tool convert - --format pbn", converted.out.clone()).out,
        converted.out
    );

    let second = home.run("deck-tool convert played.pbn --format pbn --where diamonds(N)>5").ok();
    assert_eq!(supplements(&second.out), expected[1..]);
}

#[test]
fn games_that_run_together_keep_their_own_sections() {
    let pbn = "[Board \"1\"]\n[Deal \"N:A... - - -\"]\n[Auction \"W\"]\n1C {short} AP\n\
               [Board \"2\"]\n{second}\n[Room \"Open\"]\n[Deal \"N:K... - - -\"]\n\n{the end}\n";
    let converted = Home::default().feed("deck-tool convert - --format pbn", pbn).ok();
    let expected = ["[Auction \"W\"]\n1C {short} AP", "{second}\n[Room \"Open\"]"];
    assert_eq!(supplements(&converted.out), expected);
    assert_eq!(tag_values(&converted.out, "Dealer"), ["W", "E"]);
    assert!(converted.err.contains("standard input, line 10: skipped a comment"), "{converted:?}");
}

#[test]
fn rotating_turns_the_players_and_leaves_out_what_would_be_false() {
    let rotated = with_played().run("deck-tool convert played.pbn --format pbn --rotate").ok();
    for (tag, values) in [
        ("Dealer", ["N", "S"]),
        ("Vulnerable", ["None", "EW"]),
        ("Declarer", ["N", "W"]),
        ("Result", ["10", "EW 9"]),
        ("North", ["Pair 1 north", "Pair 2 west"]),
        ("East", ["?", "Pair 1 north"]),
    ] {
        assert_eq!(tag_values(&rotated.out, tag), values);
    }
    assert!(tag_values(&rotated.out, "Deal")[1].starts_with("S:5.A732.KT.AT8763 "));
    assert_eq!(tag_values(&rotated.out, "Auction"), ["N"]);
    assert_eq!(supplements(&rotated.out)[1], "[Stage \"Final\"]\n[Round \"3\"]");
    assert!(rotated.err.contains("Auction, OptimumResultTable, the comments."), "{rotated:?}");
}

#[test]
fn the_output_may_be_an_input_and_is_replaced_only_by_a_whole_result() {
    let home = with_played();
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
fn what_another_format_cannot_hold_gets_a_note() {
    let home = Home::default();
    let notes = |text: &str, format| {
        home.feed(&format!("deck-tool convert - --format {format}"), text).ok().err
    };
    let pbn = "[Board \"1\"]\n[Deal \"N:A... K... Q... J...\"]\n[Auction \"N\"]\nPass\n";
    assert!(
        notes(pbn, "lin").contains("only PBN holds them: Auction") && notes(pbn, "pbn").is_empty()
    );
    assert_eq!(
        notes("md|1SA,SK,SQ,SJ|mb|1S|mb|p|pc|SK|", "lin")
            .matches("auctions, play and names")
            .count(),
        1
    );
    assert_eq!(notes("pn|South,West,North,East|md|1SA,SK,SQ,SJ|", "lin"), "");
    assert!(notes("dealer,seat,card\nW,N,As\nW,E,Ks\nW,S,Qs\nW,W,Js\n", "lin").contains("dealer"));
    assert!(
        notes(&format!("{}\n{pbn}", pbn.replace("\"1\"", "\"1A\"")), "csv")
            .contains("more than one board 1")
    );
}

#[test]
fn the_data_under_an_unknown_tag_is_kept() {
    let pbn = "[Deal \"N:A... K... Q... J...\"]\n[Weather \"x\"]\n1 2 3\n\nstray\n";
    let out = Home::default().feed("deck-tool convert - --format pbn", pbn).ok().out;
    assert!(out.ends_with("[Weather \"x\"]\r\n1 2 3\r\n"), "{out}");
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
    let home = with_played();
    for command in
        ["deck-tool convert played.pbn --output", "deck-tool generate --count 1 --output"]
    {
        home.run(&format!("{command} a.PDF")).refused(2, "print that to PDF");
        home.run(&format!("{command} a.dup")).refused(2, "add --format");
        assert_eq!(home.listing(), ["played.pbn"]);
    }
    home.run("deck-tool convert played.pbn --output a.dup --format line").ok();
    home.run("deck-tool convert played.pbn --output plain").ok();
    assert!(home.read("a.dup").starts_with(b"N:") && home.read("plain").starts_with(b"S-A "));
}
