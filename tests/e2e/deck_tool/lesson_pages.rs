//! The page that shows each board with its bidding and its commentary.

use super::{convert::with_samples, hand_records::text_of};

/// The text of the page, and the notes.
fn page(line: &str) -> (String, String) {
    let page = with_samples().run(&format!("deck-tool convert --format html {line}")).ok();
    assert_eq!(page.out.matches("<!DOCTYPE").count(), 1);
    (text_of(&page.out), page.err)
}

#[test]
fn a_board_has_its_auction_contract_and_lead_from_either_format() {
    let (text, note) = page("bidding.pbn");
    let bidding = "West|Chair 4|North|Chair 1|East|Chair 2|South|Chair 3|1|♠|Pass|2NT|1|Pass|4|♠|\
                   Pass|Pass|Pass|a strong raise|Contract: 4|♠|by South|Lead:|♣|A|Result: 10 tricks";
    assert!(text.ends_with(bidding), "{text}");
    assert!(note.ends_with("format: Play.\n"), "{note}");
    assert_eq!(page("bidding.lin").0, text);
    assert!(page("bidding.lin --lang zh").0.contains("定约：4|♠|，南家坐庄|首攻：|♣|A"));
}

#[test]
fn the_first_call_stands_under_the_dealer() {
    let page = with_samples().run("deck-tool convert bidding.pbn --format html").ok().out;
    assert!(page.contains("</tr><tr><td></td><td></td><td></td><td>1<"), "{page}");
}

#[test]
fn commentary_and_games_with_no_deal_stand_in_their_order() {
    let (text, note) = page("lesson.pbn");
    let start = "Raising partner|Part one|With four trumps &amp; a strong hand, what do you bid?|\
                 Before the board|Board 1|";
    assert!(text.starts_with(start), "{text}");
    assert!(text.contains("|What do you lead against 4|♠|?|Draw trumps first.|Board 2|"), "{text}");
    assert!(note.ends_with("format: the % lines.\n"), "{note}");
}

#[test]
fn a_second_table_is_shown_and_turns_with_its_board() {
    let (text, _) = page("second-table.pbn --first-board 2 --dealer keep --rotate");
    assert!(text.contains("Contract: 4|♠|by East") && text.ends_with("Contract: 6|♠|by East"));
}

#[test]
fn the_layout_can_be_chosen_for_a_page_alone() {
    let (text, note) = page("lesson.pbn --layout record");
    assert!(text.starts_with("Board 1|") && !text.contains("Pass") && !text.contains("trumps"));
    assert!(note.contains("the comments") && note.contains("Auction"), "{note}");

    let home = with_samples();
    let generate = "deck-tool generate --count 2 --layout 讲义 --format";
    assert_eq!(home.run(&format!("{generate} html")).ok().out.matches("<article").count(), 2);
    home.run(&format!("{generate} diagram")).refused(2, "--format html");
}

#[test]
fn a_sheet_gives_nothing_away() {
    for flags in ["--seat S", "--seat EW --layout lesson", "--seat each --analyse"] {
        let (text, _) = page(&format!("lesson.pbn bidding.lin {flags}"));
        for word in ["Pass", "Contract", "Lead", "trumps", "raise", "Before", "Par"] {
            assert!(!text.contains(word), "{flags}: {text}");
        }
    }
}
