//! `convert` from PBN to PBN, which copies the text.

use harness::Home;

use super::{convert::with_samples, tag_values};

const HEADER: &str = "% PBN 2.1\n%Content-type: text/x-pbn; charset=UTF-8\n";

/// The text after the header, with plain line ends, and the notes.
fn copy(home: &Home, line: &str) -> (String, String) {
    let converted = home.run(&format!("deck-tool convert --format pbn {line}")).ok();
    (converted.out.replace("\r\n", "\n").strip_prefix(HEADER).unwrap().to_owned(), converted.err)
}

fn original(home: &Home, name: &str) -> String {
    let text = String::from_utf8(home.read(name)).unwrap().replace("\r\n", "\n");
    text.replace("% PBN 2.1\n", "").replace("% EXPORT\n", "")
}

#[test]
fn with_no_flag_all_the_text_stays() {
    let home = with_samples();
    for name in
        ["lesson.pbn", "second-table.pbn", "played.pbn", "bidding.pbn", "dealer-by-auction.pbn"]
    {
        assert_eq!(copy(&home, name), (original(&home, name), String::new()));
    }
}

#[test]
fn a_flag_changes_only_its_own_tags() {
    let home = with_samples();
    let expected = original(&home, "lesson.pbn")
        .replace("Board \"1", "Board \"5")
        .replace("Board \"2", "Board \"6");
    assert_eq!(copy(&home, "lesson.pbn --first-board 5").0, expected);
    assert_eq!(tag_values(&copy(&home, "lesson.pbn --event New").0, "Event"), ["New"; 3]);
}

#[test]
fn a_repeated_value_is_written_out_where_its_source_is_gone() {
    let (second, _) = copy(&with_samples(), "played.pbn --where diamonds(N)>5");
    for (tag, value) in
        [("Event", "Spring teams"), ("Stage", "Final"), ("Round", "3"), ("Board", "2")]
    {
        assert_eq!(tag_values(&second, tag), [value], "{second}");
    }
}

#[test]
fn a_second_table_goes_with_its_board_and_the_text_of_a_lesson_stays() {
    let home = with_samples();
    let (both, _) = copy(&home, "lesson.pbn second-table.pbn --where spades(N)==5");
    assert_eq!(tag_values(&both, "Room"), ["Open", "Closed"]);
    let (other, _) = copy(&home, "lesson.pbn second-table.pbn --where spades(N)==4");
    assert!(other.contains("<b>Part one</b>") && !other.contains("Auction"), "{other}");
}

#[test]
fn a_turn_moves_the_players_and_the_bidding_and_leaves_out_what_would_be_false() {
    let (turned, note) = copy(&with_samples(), "played.pbn --first-board 2 --dealer keep --rotate");
    for (tag, values) in [
        ("Dealer", ["E", "S"]),
        ("Vulnerable", ["None", "EW"]),
        ("Declarer", ["E", "W"]),
        ("Auction", ["E", "S"]),
        ("Result", ["10", "EW 9"]),
        ("East", ["Pair 1 north"; 2]),
        ("North", ["Pair 2 west"; 2]),
    ] {
        assert_eq!(tag_values(&turned, tag), values, "{turned}");
    }
    assert!(tag_values(&turned, "Deal")[1].starts_with("S:5.A732.KT.AT8763 "));
    assert!(turned.contains("[Note \"1:natural\"]\n[Play \"S\"]\nCA C5 C9 C3\n"), "{turned}");
    let gone = "OptimumResultTable";
    assert!(!turned.contains(gone) && note.contains(gone) && !note.contains("Auction"), "{note}");
    assert!(!turned.contains("East opens") && turned.contains("Final"), "{turned}");
}

#[test]
fn control_characters_become_spaces() {
    let home = Home::default();
    home.write("a.pbn", "[Deal \"N:A... - - -\"]\n{a\x1b[2Jb}\n");
    assert!(copy(&home, "a.pbn").0.ends_with("{a [2Jb}\n"));
}

#[test]
fn the_tables_of_a_match_keep_one_number() {
    let home = Home::default();
    let table = |board, deal, rest| format!("[Board \"{board}\"]\n[Deal \"{deal}\"]\n{rest}\n");
    let auction = "[Auction \"N\"]\n1S AP\n";
    let games =
        [table(1, "N:A... - - -", auction), table(1, "#", ""), table(2, "N:K... - - -", "")];
    home.write("a.pbn", games.concat());
    assert_eq!(copy(&home, "a.pbn").1, "");
    let (renumbered, _) = copy(&home, "a.pbn --first-board 5");
    assert_eq!(tag_values(&renumbered, "Board"), ["5", "5", "6"]);
    assert_eq!(tag_values(&renumbered, "Vulnerable"), ["None"; 2]);

    home.write("b.pbn", table(1, "N:A... - - -", "") + auction);
    let later_auction = home.run("deck-tool convert b.pbn --first-board 5 --output c.pbn");
    later_auction.refused(1, "--vulnerable keep");
}

#[test]
fn a_turn_moves_a_second_table_and_calls_that_are_not_understood() {
    let home = with_samples();
    let turn = "--first-board 2 --dealer keep --rotate";
    let (both, note) = copy(&home, &format!("second-table.pbn {turn}"));
    assert_eq!((tag_values(&both, "Auction"), note.as_str()), (vec!["E"; 2], ""));

    let auction = "[Auction \"N\"]\n1SA =1= Passe\n[Note \"1:South must bid\"]\n";
    home.write("a.pbn", format!("[Deal \"N:A... - - -\"]\n{auction}"));
    let (turned, note) = copy(&home, &format!("a.pbn {turn}"));
    assert!(turned.ends_with("[Auction \"E\"]\n1SA =1= Passe\n[Note \"1:Alert\"]\n"), "{turned}");
    assert!(note.contains("could be false: Note"), "{note}");
}
