//! Names, calls, cards and commentary, between PBN and LIN.

use harness::{Home, Outcome};

use super::convert::with_samples;

/// The deal of the samples, which South deals.
const GAME: &str = "[Dealer \"S\"]\n\
    [Deal \"N:KQJT6.QT.Q953.Q2 .7632.KJT84.8643 A8742.AJ9.A.JT97 953.K854.762.AK5\"]\n";

fn convert(text: &str, format: &str) -> Outcome {
    Home::default().feed(&format!("deck-tool convert - --format {format}"), text).ok()
}

/// What a line of LIN has after the vulnerability.
fn after_board(lin: &str) -> &str {
    lin.split_once("|sv|").unwrap().1[2..].trim_end()
}

fn sample(home: &Home, name: &str) -> String {
    String::from_utf8(home.read(name)).unwrap()
}

#[test]
fn the_sample_in_pbn_becomes_the_sample_in_lin() {
    let home = with_samples();
    let lin = home.run("deck-tool convert bidding.pbn --format lin").ok();
    let expected = sample(&home, "bidding.lin").replace("CQ2,|", "CQ2,SH7632DKJT84C8643|");
    assert_eq!((lin.out, lin.err), (expected, String::new()));
}

#[test]
fn the_columns_of_a_trick_are_played_from_the_winner_of_the_last() {
    let sections = "[Auction \"N\"]\n- - 1s! x xx=1=AP\n[Note \"1:10+, no \\S fit\"]\n";
    let play = "[Play \"W\"]\nD2 D3 DK DA {South wins.}\nS3 - - S2\n*\n";
    let lin = convert(&format!("{GAME}[Result \"EW 2\"]\n{sections}{play}"), "lin");
    assert_eq!(
        after_board(&lin.out),
        "mb|1S!|mb|d|mb|r!|an|10+, no !S fit|mb|p|mb|p|mb|p|pg||pc|D2|pc|D3|pc|DK|pc|DA|pg||\
         nt|South wins.|pg||pc|S2|pc|S3|pg||mc|11|"
    );
    assert_eq!(lin.err, "");
}

#[test]
fn what_is_not_understood_in_pbn_is_named_and_never_guessed() {
    let auction = "[Auction \"S\"]\n1S AP\n";
    let calls = "mb|1S|mb|p|mb|p|mb|p|pg||";
    for (sections, written, named) in [
        ("[Auction \"S\"]\n1S 1H AP\n".to_owned(), "pg||", "Auction"),
        ("[Auction \"S\"]\n1S Passe\n".to_owned(), "pg||", "Auction"),
        ("[Auction \"W\"]\n1S AP\n".to_owned(), "pg||", "Auction"),
        (auction.repeat(2), "pg||", "Auction"),
        (auction.replace("1S", "1S?"), calls, "marks"),
        (format!("{auction}[Play \"W\"]\nSA\n"), calls, "Play"),
        (format!("{auction}[Play \"W\"]\nCA - C3 C7\n"), calls, "Play"),
        (format!("{auction}[Play \"N\"]\nCQ\n"), calls, "Play"),
        (format!("[Contract \"2S\"]\n{auction}"), calls, "Contract"),
        (format!("[Result \"14\"]\n{auction}"), calls, "Result"),
        ("[Contract \"1S\"]\n[Declarer \"S\"]\n[Play \"W\"]\nCA\n".to_owned(), "pg||", "Play"),
    ] {
        let lin = convert(&format!("{GAME}{sections}"), "lin");
        assert_eq!(after_board(&lin.out), written, "{sections}");
        assert!(lin.err.contains(named), "{sections}{}", lin.err);
    }
}

#[test]
fn a_turned_board_keeps_its_calls_and_cards_and_loses_text_that_names_a_seat() {
    let pbn =
        format!("{}{{West leads.}}\n{{Draw trumps.}}\n", sample(&with_samples(), "bidding.pbn"));
    let plain = convert(&pbn, "lin").out;
    let turned = convert(&pbn, "lin --first-board 4 --dealer keep --rotate");
    assert!(turned.out.starts_with("pn|Chair 2,Chair 3,Chair 4,Chair 1|qx|o4|md|2SH7632"));
    assert_eq!(after_board(&turned.out), after_board(&plain).replace("nt|West leads.|pg||", ""));
    assert!(turned.err.contains("could be false: the comments"), "{}", turned.err);
}
