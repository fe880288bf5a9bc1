//! `--analyse`: the makeable contracts and the par.

use harness::Home;
use serde_json::{Value, json};

use super::{convert::with_samples, hand_records::text_of, tag_values};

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

#[test]
fn convert_gives_what_generate_gives_and_names_no_old_analysis_as_lost() {
    let home = Home::default();
    let generate = "deck-tool generate --seed demo --count 2 --analyse";
    home.run(&format!("{generate} --output a.pbn")).ok();
    home.run(&format!("{generate} --output a.json")).ok();
    for (file, format) in [("a.pbn", "html"), ("a.pbn", "json"), ("a.json", "pbn")] {
        let converted = home.run(&format!("deck-tool convert {file} --analyse --format {format}"));
        let generated = home.run(&format!("{generate} --format {format}")).ok();
        assert_eq!((converted.out, converted.err), (generated.out, String::new()));
    }
    let plain = home.run("deck-tool convert a.pbn --format html").ok();
    assert!(!plain.out.contains("Par ") && plain.err.contains("OptimumResultTable"));
}

#[test]
fn a_copy_of_pbn_gets_the_new_analysis_in_place_of_its_own() {
    let home = with_samples();
    let convert = |line: &str| home.run(&format!("deck-tool convert --format pbn {line}")).ok();
    let analysed = convert("played.pbn --analyse");
    assert_eq!(tag_values(&analysed.out, "OptimumScore"), ["NS 300", "NS -130"]);
    assert_eq!(tag_values(&analysed.out, "OptimumResultTable").len(), 2);
    assert_eq!((analysed.out.matches("\nS  S ").count(), analysed.err.as_str()), (2, ""));
    assert!(analysed.out.contains("; East opens light."));
    home.write("a.pbn", &analysed.out);
    assert_eq!(convert("a.pbn --analyse --threads 1").out, analysed.out);

    let turned = convert("a.pbn --analyse --first-board 2 --dealer keep --rotate");
    assert_eq!(tag_values(&turned.out, "OptimumScore"), ["NS -300", "NS 130"]);
    assert!(!turned.err.contains("Optimum"), "{}", turned.err);
}

#[test]
fn a_board_with_a_short_hand_is_named_unless_it_is_dropped() {
    let home = with_samples();
    home.write("short.pbn", "[Board \"7A\"]\n[Deal \"N:A... K... Q... J...\"]\n");
    let convert = "deck-tool convert bidding.pbn short.pbn --analyse";
    home.run(&format!("{convert} --output a.json")).refused(1, "line 2: board 7A cannot be");
    assert!(!home.path("a.json").exists());
    let picked = home.run(&format!("{convert} --where spades(N)>1 --format json")).json();
    assert_eq!((&picked["tricks"]["N"], &picked["par"]), (&north(), &450.into()));
}

#[test]
fn partners_who_both_make_the_par_contract_are_named_as_their_side() {
    let line = "deck-tool generate --count 1 --analyse --lang zh --give N=♠AKQJT98765432 \
                --give W=♥AKQJT98765432 --give S=♦AKQJT98765432";
    let diagram = Home::default().run(line).ok().out;
    assert!(diagram.contains("7♠ 南北"), "{diagram}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_solving_and_leaves_no_file() {
    let home = Home::default();
    let line = "deck-tool generate --count 100000 --analyse --threads 1 --output a.pbn";
    let mut terminal = harness::Terminal::open(&home, line, (24, 80));
    assert!(!terminal.sees("of 100,000 boards solved").send("\x03").ends().success());
    assert!(home.listing().is_empty());
}

#[test]
fn another_dealer_costs_the_par_and_leaves_the_tricks() {
    // Whoever bids 1NT first makes it.
    let pbn = "[Board \"1\"]\n\
        [Deal \"N:K64.Q72.T83.AJ95 AJ95.K64.Q72.T83 T83.AJ95.K64.Q72 Q72.T83.AJ95.K64\"]\n\
        [OptimumScore \"NS 90\"]\n[OptimumResultTable \"Declarer;Denomination;Result\"]\nN NT 7\n";
    let convert = |flags| {
        Home::default().feed(&format!("deck-tool convert - --format pbn {flags}"), pbn).ok()
    };
    // Board 8 has the vulnerability of board 1, and another dealer.
    for flags in ["--dealer east", "--first-board 8"] {
        let copy = convert(flags);
        assert!(!copy.out.contains("OptimumScore") && copy.out.contains("N NT 7"), "{copy:?}");
        assert!(copy.err.contains("could be false: OptimumScore."), "{copy:?}");
    }
    assert_eq!(tag_values(&convert("--first-board 17").out, "OptimumScore"), ["NS 90"]);
}
