//! Taking turns at one keyboard.

use harness::Home;
use serde_json::{Value, json};

use super::{after, deck};
use crate::{codes, hand_sizes};

/// Player 1 has ♣A ♣4 ♣7, player 2 has ♣2 ♣5 ♣8, and player 3 has ♣3 ♣6 ♣9. ♣10 is next.
const THREE_EACH: [&str; 2] = ["new", "deal --players 3 --cards 3"];

/// From the menu to the first turn.
#[cfg(unix)]
fn play_dealt_hands(terminal: &mut harness::Terminal) {
    terminal
        .sees("Choose:")
        .send("12\r")
        .sees("Which game?")
        .send("\r")
        .sees("Player 1, press Enter");
}

/// The whole deck, with nothing hidden.
fn everything(home: &Home) -> Value {
    deck(home, "show --as all")
}

/// What is shown before each answer of a pipe, and after the last.
fn screens(home: &Home, answers: &str) -> Vec<String> {
    let out = home.feed("deck-tool interactive", format!("12\n{answers}")).ok().out;
    let (_, turns) = out.split_once("Choose:").unwrap();
    turns.split(" plays:").map(str::to_owned).collect()
}

#[test]
fn plays_and_draws_are_ordinary_moves() {
    let home = after(&THREE_EACH);
    screens(&home, "7 4\n\n5c\ndraw 2\npass\nto 3\n１０\n");
    let by_commands = after(&THREE_EACH);
    for command in [
        "move 7c 4c --to played",
        "move 5c --to played",
        "draw 2 --player 3",
        "move 10c --from 3 --to played",
    ] {
        deck(&by_commands, command);
    }
    assert_eq!(everything(&home), everything(&by_commands));
}

#[test]
fn the_answers_may_be_chinese_and_q_is_a_queen() {
    let home = after(&["new", "deal --players 2 --cards 2", "move Qs X1 X2 --to 2"]);
    screens(&home, "给 2\n王炸\n摸\n过\nq\n梅花A\n撤销\n退出\n0\n");
    let by_commands = after(&["new", "deal --players 2 --cards 2", "draw --player 1"]);
    deck(&by_commands, "move X2 X1 Qs --to played");
    assert_eq!(everything(&home), everything(&by_commands));
}

#[test]
fn a_player_sees_their_own_hand_sorted_and_what_the_others_did() {
    let shown = screens(&after(&THREE_EACH), "4\ndraw\npass\n");
    insta::assert_snapshot!(shown[3]);
}

#[test]
fn no_hidden_card_is_shown_in_a_turn_or_after_the_turns() {
    let shown = screens(&after(&THREE_EACH), "2\n2c\nJc\nto 2\ndraw\nto 3\nquit\n");
    let cards_in = |screen: &str| -> Vec<String> {
        let words = screen.split([' ', '\n', '.']);
        words.filter(|word| word.contains(['♣', '♦', '♥', '♠'])).map(str::to_owned).collect()
    };
    assert_eq!(cards_in(&shown[1]), ["♣A", "♣7", "♣4"]);
    // Whether a card is in another hand or in the stock, the refusal is the same.
    assert_eq!(shown[2].replace("♣2", "♣J"), shown[3]);
    assert_eq!(cards_in(&shown[6]), ["♣9", "♣6", "♣3"]);
    assert!(shown[7].contains("stay hidden") && cards_in(&shown[7]).is_empty(), "{}", shown[7]);
}

#[test]
fn cards_that_are_played_face_down_stay_hidden() {
    let home = after(&[THREE_EACH[0], THREE_EACH[1], "move --to played --face-down"]);
    let shown = screens(&home, "4\n");
    assert!(shown[1].contains("Player 1:  ?") && !shown[1].contains("♣4"), "{}", shown[1]);
}

#[test]
fn a_wrong_answer_changes_nothing_and_keeps_the_turn() {
    let home = after(&THREE_EACH);
    screens(&home, "");
    let before = home.read("deck.json");
    for (answer, refusal) in [
        ("2", "You hold no 2."),
        ("44", "only 1 card of the face 4"),
        ("4c 4c", "named twice"),
        ("Ks", "You do not hold ♠K."),
        ("1", "'1' is no play"),
        ("p", "'p' is no play"),
        (",", "',' is no play"),
        ("joker", "which joker"),
        ("draw 46", "only 45 cards"),
        ("draw x", "as in draw 3"),
        ("to 4", "there is no player 4"),
        ("to", "as in: to 2"),
        ("give 2", "as in: give 2 As Ks"),
        ("give 1 4", "another player"),
        ("give 2 5", "You hold no 5."),
        ("take", "no cards on the table"),
        ("take 2", "take for 2"),
        ("收2", "take for 2"),
        ("flip 46", "only 45 cards"),
        ("undo", "no turn to take back"),
    ] {
        let shown = screens(&home, &format!("{answer}\n"));
        assert!(shown[1].contains(refusal) && shown[1].ends_with("Player 1"), "{}", shown[1]);
        assert_eq!(home.read("deck.json"), before, "{answer}");
    }
}

#[test]
fn undo_takes_back_one_answer_with_its_turn_even_after_a_break() {
    let home = after(&THREE_EACH);
    let shown = screens(&home, "4\npass\ngive 1 3\nto 2\n");
    let back = screens(&home, "undo\nundo\nundo\nundo\n");
    let remarks = [
        "Took back player 1's play.\n",
        "Took back player 2's pass.\n",
        "Took back player 3's gift.\n",
        "Gave the turn back to player 1.\n",
    ];
    for ((earlier, restored), remark) in shown.iter().zip(back[1..5].iter().rev()).zip(remarks) {
        let notice = "A step that may have shown hidden cards was taken back.\n";
        assert_eq!(restored.replace(remark, "").replace(notice, ""), *earlier);
        assert!(restored.contains(remark), "{restored}");
    }
    assert_eq!(everything(&home), everything(&after(&THREE_EACH)));
}

#[test]
fn a_draw_or_a_flip_that_is_undone_is_shown_to_everybody() {
    let home = after(&THREE_EACH);
    screens(&home, "draw 39\nundo\nflip 2\nundo\npass\n");
    deck(&home, "draw 3 --player 3 --as 3");
    deck(&home, "undo");
    let shown = &screens(&home, "")[0];
    for words in ["Player 1 drew 39 cards", "took that back:  ♣10  ♣J", "Player 3 drew 3 cards"]
    {
        assert!(shown.contains(words), "{shown}");
    }
}

#[test]
fn any_other_look_that_is_undone_is_told_too() {
    let is_told = |home: &Home| screens(home, "")[0].contains("may have shown hidden cards");
    for (answers, tells) in
        [("4\nundo\n", false), ("end\nundo\n", true), ("give 2 4\nto 2\nundo\nundo\n", true)]
    {
        let home = after(&THREE_EACH);
        screens(&home, answers);
        assert_eq!(is_told(&home), tells, "{answers}");
    }
    let home = after(&THREE_EACH);
    screens(&home, "");
    deck(&home, "move --all --from 2 --to x");
    deck(&home, "undo");
    assert!(is_told(&home));
}

#[test]
fn gifts_wait_until_everyone_has_given_or_anyone_does_something_else() {
    let home = after(&THREE_EACH);
    let shown = screens(&home, "give 2 Ac 4c\n给3梅花2\n给 玩家 1 9\n");
    assert!(shown[1].contains("gave 2 to player 2") && !shown[1].contains("♣A"), "{}", shown[1]);
    assert!(shown[3].ends_with("Player 1") && shown[3].contains("♣9"), "{}", shown[3]);
    let hands = json!([["C-7", "C-9"], ["C-5", "C-8", "C-A", "C-4"], ["C-3", "C-6", "C-2"]]);
    assert_eq!(everything(&home)["hands"], hands);

    let shown = screens(&home, "give 2 7\n7\npass\n");
    assert!(shown[2].contains("You hold no 7"), "{}", shown[2]);
    assert_eq!(hand_sizes(&everything(&home)), [1, 5, 3]);
}

#[test]
fn the_table_lists_the_plays_until_they_are_taken() {
    let home = after(&THREE_EACH);
    let shown = screens(&home, "4\n5\nflip\n6\ntake for 3\n9\n");
    let plays = "  Player 1:  ♣4\n  Player 2:  ♣5\n  Flipped:   ♣10\n  Player 3:  ♣6\n";
    assert!(shown[4].contains(plays), "{}", shown[4]);
    assert!(shown[5].ends_with("Player 3") && !shown[6].contains("♣5"), "{shown:#?}");
    let all = everything(&home);
    assert_eq!(codes(&all["piles"]["won-3"]), "C-4 C-5 C-6");
    assert_eq!(
        (codes(&all["hands"][2]), &all["face_down"]),
        ("C-3 C-10".into(), &json!(["won-3"]))
    );
}

#[test]
fn a_draw_from_an_empty_stock_shuffles_back_all_but_the_last_play() {
    let home = after(&["new --faces A", "deal --players 1 --cards 2"]);
    let shown = screens(&home, "flip\nAc\nAd\ndraw 4\ndraw 3\n");
    assert!(shown[4].contains("only 3 cards") && shown[5].contains("2 played cards"), "{shown:#?}");
    let all = everything(&home);
    assert_eq!((hand_sizes(&all), codes(&all["piles"]["played"])), (vec![3], "D-A".into()));
}

#[test]
fn pairs_and_jokers_may_be_said_in_chinese() {
    let home = after(&["new", "deal --players 2 --cards 1", "move Js Jh X1 X2 --to 1"]);
    screens(&home, "对J\n不要\n大小王\n");
    assert_eq!(codes(&everything(&home)["hands"][0]), "C-A");
    let shown = home.run("deck-tool move --all --from 已出 --to 已收-1 --lang zh").ok().out;
    assert!(
        shown.contains("已收-1：") && everything(&home)["piles"]["won-1"].is_array(),
        "{shown}"
    );
}

#[test]
fn help_lists_the_answers() {
    let shown = screens(&after(&THREE_EACH), "help\n");
    assert!(
        ["give 2 As Ks", "take for 2", "flip 3", "end"].iter().all(|word| shown[1].contains(word))
    );
}

#[test]
fn a_player_without_cards_is_passed_over() {
    let shown = screens(&after(&THREE_EACH), "A74\npass\npass\nto 1\n");
    assert!(shown[3].ends_with("Player 2") && shown[4].ends_with("Player 1"), "{shown:#?}");
}

#[cfg(unix)]
#[test]
fn in_a_terminal_a_turn_takes_enter_and_a_play() {
    let home = after(&THREE_EACH);
    let mut terminal = harness::Terminal::open(&home, "deck-tool interactive", (80, 24));
    play_dealt_hands(&mut terminal);
    assert!(!terminal.history().contains('♣'));

    terminal
        .send("\r")
        .sees("♣A")
        .sees("Player 1 plays:")
        .send("4\r")
        .sees("Player 2, press Enter");
    assert_eq!(terminal.history().replace("♣4", "").matches('♣').count(), 0);
    terminal.send("5\r").sees("Nothing was played").send("\r").sees("♣8").sees("Player 2 plays:");
    assert!(terminal.text().contains("♣5") && !terminal.text().contains("♣A"));

    deck(&home, "move 5c --to 3 --as 2");
    terminal.send("8\r").sees("has changed the deck").sees("press Enter");
    terminal.send("\r").sees("Your hand (2 cards)");
    assert!(!terminal.send("quit\r").sees("Choose:").history().contains("♣8"));
    assert!(terminal.send("0\r").ends().success());
}

#[cfg(unix)]
#[test]
fn a_doubled_enter_does_not_show_the_next_hand() {
    let home = after(&THREE_EACH);
    let mut terminal = harness::Terminal::open(&home, "deck-tool interactive", (80, 24));
    play_dealt_hands(&mut terminal);
    terminal.send("\r").sees("Player 1 plays:").send("4\r\r").sees("Player 2, press Enter");

    // Had the second Enter counted, this would be played.
    terminal.send("5\r").sees("Nothing was played");
    assert!(!terminal.history().contains("♣8"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_hand_on_the_screen() {
    let home = after(&THREE_EACH);
    let mut terminal = harness::Terminal::open(&home, "deck-tool interactive", (80, 24));
    play_dealt_hands(&mut terminal);
    // The end of the first turns must not leave the second without their guard.
    terminal.send("quit\r").sees("Choose:").send("12\r").sees("Player 1, press Enter");
    terminal.send("\r").sees("Player 1 plays:").send("\x03");
    assert!(!terminal.ends().success());
    assert!(!terminal.history().contains('♣') && !terminal.text().contains('♣'));
}

#[test]
fn a_turn_tells_a_draw_from_a_play_and_who_is_out() {
    let shown = screens(&after(&THREE_EACH), "draw\n10\n258\n");
    let row = |name: &str| shown[3].lines().find(|line| line.contains(name)).unwrap();
    assert!(row("Player 1").contains("drew 1  played  ♣10"), "{}", shown[3]);
    assert!(row("Player 2").contains(" out "), "{}", shown[3]);
}

#[cfg(unix)]
#[test]
fn a_terminal_that_cannot_be_cleared_says_so() {
    let home = after(&THREE_EACH).with("TERM", "dumb");
    let mut terminal = harness::Terminal::open(&home, "deck-tool interactive", (80, 24));
    terminal.sees("Choose:").send("12\r").sees("Which game?").send("\r").sees("cannot be cleared");
}

#[cfg(unix)]
#[test]
fn in_a_small_window_the_hand_and_the_last_play_are_on_the_first_page() {
    let home = after(&["new", "deal --players 3 --cards 17"]);
    let mut terminal = harness::Terminal::open(&home, "deck-tool interactive", (40, 12));
    play_dealt_hands(&mut terminal);
    terminal.send("\r").sees("Player 1 plays:").send("4c\r").sees("Player 2, press Enter");
    let page = terminal.send("\r").sees("Player 2 plays:").text();
    assert!(page.contains("Player 1:  ♣4") && page.contains("Page 1"), "{page}");
    assert_eq!(page.matches(['♠', '♥', '♦', '♣']).count(), 1 + 17, "{page}");
}

#[cfg(unix)]
#[test]
fn a_hand_that_is_taken_up_again_shows_no_hand_and_keeps_its_turn() {
    let home = after(&THREE_EACH);
    screens(&home, "4\n");
    let mut terminal = harness::Terminal::open(&home, "deck-tool interactive", (80, 40));
    let menu = terminal.sees("Choose:").text();
    assert!(menu.contains("stay hidden") && menu.contains("♣4") && !menu.contains("♣7"), "{menu}");
    terminal.send("5\r").sees("Give it up?").send("\r").sees("Choose:");
    assert!(!terminal.send("12\r").sees("Player 2, press Enter").history().contains("♣8"));
}

#[test]
fn a_pass_may_be_typed_as_it_is_said() {
    let shown = screens(&after(&THREE_EACH), "过。\n要不起！\n");
    assert_eq!(shown[2].matches("passed").count(), 2, "{}", shown[2]);
}

#[cfg(unix)]
#[test]
fn the_menu_hides_hands_that_are_being_played_and_asks_before_it_shows_them() {
    let home = after(&[THREE_EACH[0], THREE_EACH[1], "move 4c --to played"]);
    let mut terminal = harness::Terminal::open(&home, "deck-tool interactive", (80, 40));
    play_dealt_hands(&mut terminal);
    terminal.send("quit\r").sees("Choose:").send("11\r").sees("as whom?").send("5\r");
    assert!(!terminal.sees("hidden cards?").send("\r").sees("Choose:").history().contains("♣7"));
}
