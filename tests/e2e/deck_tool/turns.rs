//! Taking turns at one keyboard.

use harness::Home;

use super::{after, deck};

/// Player 1 has ♣A ♣4 ♣7, player 2 has ♣2 ♣5 ♣8, and player 3 has ♣3 ♣6 ♣9. ♣10 is next.
const THREE_EACH: [&str; 2] = ["new", "deal --players 3 --cards 3"];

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
    assert_eq!(home.read("deck.json"), by_commands.read("deck.json"));
}

#[test]
fn the_answers_may_be_chinese_and_q_is_a_queen() {
    let home = after(&["new", "deal --players 2 --cards 2", "move Qs X1 X2 --to 2"]);
    screens(&home, "给 2\n王炸\n摸\n过\nq\n梅花A\n撤销\n退出\n0\n");
    let by_commands = after(&["new", "deal --players 2 --cards 2", "draw --player 1"]);
    deck(&by_commands, "move X2 X1 Qs --to played");
    assert_eq!(deck(&home, "show"), deck(&by_commands, "show"));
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
    assert!(shown[1].contains("by player 1:  ?") && !shown[1].contains("♣4"), "{}", shown[1]);
}

#[test]
fn a_wrong_answer_changes_nothing_and_keeps_the_turn() {
    let home = after(&THREE_EACH);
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
        ("undo", "no turn to take back"),
    ] {
        let shown = screens(&home, &format!("{answer}\n"));
        assert!(shown[1].contains(refusal) && shown[1].ends_with("Player 1"), "{}", shown[1]);
        assert_eq!(home.read("deck.json"), before, "{answer}");
    }
    assert!(screens(&after(&["new"]), "")[0].contains("Choose 5 to deal first"));
}

#[test]
fn undo_takes_back_one_answer_with_its_turn() {
    let home = after(&THREE_EACH);
    let before = home.read("deck.json");
    let shown = screens(&home, "4\npass\ndraw\nto 1\nundo\nundo\nundo\nundo\n");
    let remarks = [
        "Took back player 1's play.\n",
        "Took back player 2's pass.\n",
        "Took back player 3's draw.\n",
    ];
    for ((earlier, restored), remark) in shown.iter().zip(shown[6..9].iter().rev()).zip(remarks) {
        assert_eq!(
            restored.split_once(remark).map(|(above, below)| [above, below].concat()).as_ref(),
            Some(earlier)
        );
    }
    assert!(shown[5].contains("Gave the turn back to player 3."), "{}", shown[5]);
    assert_eq!(home.read("deck.json"), before);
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
    terminal.sees("Choose:").send("12\r").sees("Player 1, press Enter");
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

    deck(&home, "move 5c --to 3");
    terminal.send("8\r").sees("has changed the deck").sees("Your hand (2 cards)");
    assert!(!terminal.send("quit\r").sees("Choose:").history().contains("♣8"));
    assert!(terminal.send("0\r").ends().success());
}

#[cfg(unix)]
#[test]
fn a_doubled_enter_does_not_show_the_next_hand() {
    let home = after(&THREE_EACH);
    let mut terminal = harness::Terminal::open(&home, "deck-tool interactive", (80, 24));
    terminal.sees("Choose:").send("12\r").sees("Player 1, press Enter");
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
    terminal.sees("Choose:").send("12\r").sees("Player 1, press Enter");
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
    terminal.sees("Choose:").send("12\r").sees("cannot be cleared");
}

#[cfg(unix)]
#[test]
fn in_a_small_window_the_hand_and_the_last_play_are_on_the_first_page() {
    let home = after(&["new", "deal --players 3 --cards 17"]);
    let mut terminal = harness::Terminal::open(&home, "deck-tool interactive", (40, 12));
    terminal.sees("Choose:").send("12\r").sees("Player 1, press Enter");
    terminal.send("\r").sees("Player 1 plays:").send("4c\r").sees("Player 2, press Enter");
    let page = terminal.send("\r").sees("Player 2 plays:").text();
    assert!(page.contains("by player 1:  ♣4") && page.contains("Page 1"), "{page}");
    assert_eq!(page.matches(['♠', '♥', '♦', '♣']).count(), 1 + 17, "{page}");
}

#[cfg(unix)]
#[test]
fn a_game_that_is_taken_up_again_shows_no_hand() {
    let home = after(&THREE_EACH);
    screens(&home, "4\n");
    let mut terminal = harness::Terminal::open(&home, "deck-tool interactive", (80, 40));
    let menu = terminal.sees("Choose:").text();
    assert!(menu.contains("stay hidden") && menu.contains("♣4") && !menu.contains("♣7"), "{menu}");
    terminal.send("12\r").sees("but not whose turn it is");
}

#[test]
fn a_pass_may_be_typed_as_it_is_said() {
    let shown = screens(&after(&THREE_EACH), "过。\n要不起！\n");
    assert_eq!(shown[2].matches("passed").count(), 2, "{}", shown[2]);
}
