//! `--analyse`: the makeable contracts and the par.

use harness::Home;
use serde_json::{Value, json};

use super::{hand_records::text_of, tag_values};

/// Deals the board of `bidding.pbn` every time.
const SAMPLE: &str = "deck-tool generate --seed demo --analyse --give N=♠KQJT6♥QT♦Q953♣Q2 \
                      --give E=♥7632♦KJT84♣8643 --give S=♠A8742♥AJ9♦A♣JT97";

/// What North takes on that board.
fn north() -> Value {
    json!({"S": 10, "H": 5, "D": 5, "C": 6, "NT": 7})
}

#[test]
fn json_has_the_tricks_and_the_par_for_each_vulnerability() {
    let boards =
        Home::default().run(&format!("{SAMPLE} --count 2 --format json")).ok().json_lines();
    assert_eq!((&boards[0]["tricks"]["N"], &boards[0]["tricks"]["S"]["S"]), (&north(), &11.into()));
    assert_eq!([&boards[0]["par"], &boards[1]["par"]], [450, 650]);
}

#[test]
fn the_tricks_and_the_par_turn_with_the_board() {
    let line = format!("{SAMPLE} --count 1 --first-board 2 --rotate");
    let home = Home::default();
    let board = home.run(&format!("{line} --format json")).json();
    assert_eq!((&board["tricks"]["E"], &board["par"]), (&north(), &(-450).into()));
    let pbn = home.run(&format!("{line} --format pbn")).ok().out;
    assert_eq!(tag_values(&pbn, "OptimumScore"), ["NS -450"]);
    assert!(pbn.contains("\r\nE NT  7\r\nE  S 10\r\nE  H  5\r\nE  D  5\r\nE  C  6\r\n"), "{pbn}");
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads_and_after_a_search() {
    let home = Home::default();
    // With twelve cards of a suit in each hand, a board is solved at once.
    let line = "deck-tool generate --seed demo --analyze --count 35 --format pbn \
                --give N=♠AKQJT9876543 --give E=♥AKQJT9876543 --give S=♦AKQJT9876543 \
                --give W=♣AKQJT9876543";
    let pbn = home.run(&format!("{line} --threads 1")).ok().out;
    assert_eq!(tag_values(&pbn, "OptimumScore").len(), 35);
    for flags in ["--threads 3", "--threads 1 --where 1"] {
        assert_eq!(home.run(&format!("{line} {flags}")).ok().out, pbn, "{flags}");
    }
}

#[test]
fn other_hands_and_formats_with_no_place_for_it_are_refused() {
    let home = Home::default();
    for (flags, words) in [
        ("--cards 12", "four hands of 13 cards"),
        ("--players 3", "four hands of 13 cards"),
        ("--jokers --cards 13", "four hands of 13 cards"),
        ("--format lin", "lin has no place for --analyse"),
    ] {
        let line = format!("deck-tool generate --count 1 --analyse --output a.json {flags}");
        home.run(&line).refused(2, words);
    }
    assert!(home.listing().is_empty());
}

#[test]
fn a_page_and_a_diagram_show_the_levels_and_the_par() {
    let home = Home::default();
    let page = text_of(&home.run(&format!("{SAMPLE} --count 1 --format html")).ok().out);
    let analysis = "Par N-S 450|4|♠|+1 S|♣|♦|♥|♠|NT|N|-|-|-|4|1|S|-|-|-|5|1|E|";
    assert!(page.contains(analysis), "{page}");

    let diagram = home.run(&format!("{SAMPLE} --count 1 --lang zh")).ok().out;
    let analysis = "    ♣  ♦  ♥  ♠ NT      最佳 南北 450\n北  -  -  -  4  1      4♠+1 南\n";
    assert!(diagram.contains(analysis), "{diagram}");
    home.feed("deck-tool convert -", diagram).refused(1, "line 1");
}

#[test]
fn a_sacrifice_is_doubled_and_the_par_is_given_for_the_side_that_scores() {
    let diagram =
        Home::default().run("deck-tool generate --seed demo --count 2 --analyse").ok().out;
    for words in ["Par N-S 300", "5♥X-2 EW", "Par E-W 130", "4♣ EW"] {
        assert!(diagram.contains(words), "{diagram}");
    }
}

#[test]
fn a_sheet_has_no_analysis() {
    let home = Home::default();
    for flags in
        ["--seat S --format html", "--seat NS --format html", "--seat each --format diagram"]
    {
        let line = format!("deck-tool generate --seed demo --count 2 {flags}");
        let sheet = home.run(&format!("{line} --analyse")).ok();
        assert_eq!(sheet.out, home.run(&line).ok().out);
        assert!(sheet.err.contains("the analysis"), "{}", sheet.err);
    }
}
