//! The menu, and the questions of a bare `delete`.

use super::{after, deck};

#[test]
fn the_menu_does_from_a_pipe_what_the_commands_do() {
    let home = after(&["new", "shuffle --seed demo"]);
    let answers = [
        "nonsense\n99\n",  // Neither is on the menu.
        "4\n99\n5\n",      // Delete: there is no card 99, so card 5.
        "5\n\n\n",         // Deal, with the defaults.
        "6\n2\n\n",        // Sort by suit.
        "4\n5\n1 1 1 1\n", // Delete a round.
        "3\n7\n",          // Shuffle, and undo that.
    ];
    let menu = home.feed("deck-tool interactive", answers.concat()).ok();
    assert!(!menu.out.contains('\x1b') && (menu.out + &menu.err).contains("there is no card 99"));

    let by_commands = after(&["new", "shuffle --seed demo", "delete 5", "deal", "sort --by suit"]);
    deck(&by_commands, "delete --round 1 1 1 1");
    assert_eq!(deck(&home, "show"), deck(&by_commands, "show"));
}

#[test]
fn input_that_ends_in_mid_question_changes_nothing() {
    let home = after(&["new", "deal --cards 3"]);
    let before = home.read("deck.json");
    for answers in ["", "1\n", "4\n", "4\n2\n", "5\n", "6\n", "8\n", "9\n1\n1\n", "10\n", "11\n"] {
        home.feed("deck-tool interactive", answers).ok();
        assert_eq!(home.read("deck.json"), before, "{answers:?}");
    }
}

#[cfg(unix)]
#[test]
fn in_a_terminal_each_step_has_a_clean_screen() {
    let home = after(&["new"]);
    let mut terminal = harness::Terminal::open(&home, "deck-tool interactive", (80, 50));
    terminal
        .sees("Welcome")
        .sees("Choose:")
        .send("3\r")
        .sees("Shuffling")
        .sees("Shuffled 54 cards");
    let screen = terminal.sees("Choose:").text();
    assert!(screen.matches('╭').count() == 1 && !screen.contains("Welcome"), "{screen}");
    assert!(terminal.send("0\r").ends().success() && terminal.is_as_found());
}

#[cfg(unix)]
#[test]
fn in_a_terminal_a_bare_delete_asks_whose_card_and_which() {
    let home = after(&["new", "deal"]);
    let mut terminal = harness::Terminal::open(&home, "deck-tool delete", (80, 50));
    terminal.sees("♣2").sees("from where?").send("2\r").sees("Which cards?").send("1\r");
    assert!(terminal.ends().success());
    assert_eq!(crate::codes(&deck(&home, "show")["deleted"]), "C-2");
}

#[cfg(unix)]
#[test]
fn tables_that_are_taller_than_the_screen_are_paged_under_their_headings() {
    let home = after(&["new --packs 2", "deal"]);
    let mut terminal = harness::Terminal::open(&home, "deck-tool interactive", (80, 24));
    terminal.sees("Page 1 of 2").sees("Choose:").sees("Player 4");
    terminal.send("4\r").sees("from where?").sees("Player 4").send("+\r").sees("Page 2 of 2");
    let screen = terminal.sees("from where?").text();
    assert!(screen.contains("Player 4") && screen.contains("27"), "{screen}");
}

#[cfg(unix)]
#[test]
fn nothing_is_deleted_from_a_deck_that_changed_during_the_question() {
    let home = after(&["new"]);
    let mut terminal = harness::Terminal::open(&home, "deck-tool delete", (80, 50));
    terminal.sees("Which cards?");
    let shuffled = deck(&home, "shuffle");
    assert!(!terminal.send("1\r").sees("has changed the deck").ends().success());
    assert_eq!(deck(&home, "show"), shuffled);
}

#[test]
fn the_menu_offers_packs_moves_cuts_and_views() {
    let home = after(&["new"]);
    let answers = [
        "1\n3\n9-A\n2\n",                  // New: Pinochle.
        "10\n8\n5\n2\n3\n",                // Cut, and deal three each to two.
        "9\nnowhere\n\ntop 2\nkitty\n2\n", // Move two from the stock, face down.
        "11\n2\n",                         // See it as player 2.
    ];
    let menu = home.feed("deck-tool interactive", answers.concat()).ok().out;
    let seen = menu.rsplit("as whom?").next().unwrap();
    assert!(
        menu.contains("no pile 'nowhere'")
            && seen.contains("Player 1: 3 cards")
            && !seen.contains("Stock")
    );
    let by_commands = after(&[
        "new --faces 9-A --packs 2",
        "cut 8",
        "deal --players 2 --cards 3",
        "move --top 2 --to kitty --face-down",
    ]);
    assert_eq!(deck(&home, "show"), deck(&by_commands, "show"));
}

#[cfg(unix)]
#[test]
fn in_a_terminal_each_answer_is_checked_when_it_is_given() {
    let set_up = ["new", "deal --cards 3", "move --all --from 4 --to stock"];
    let home = after(&set_up);
    let mut terminal = harness::Terminal::open(&home, "deck-tool interactive", (80, 50));
    terminal.sees("Choose:").send("4\r").sees("from where?");
    terminal.send("west\r").sees("no cards in player 4's hand").sees("from where?").send("q\r");
    terminal.sees("Choose:").send("9\r").sees("From where?");
    terminal.send("4\r").sees("no cards in player 4's hand").sees("From where?");
    terminal.send("1\r").sees("Which cards?");
    terminal.send("9\r").sees("there is no card 9").sees("Which cards?");
    terminal.send("2\r").sees("To where?");
    terminal.send("7\r").sees("there is no player 7").sees("To where?");
    assert!(terminal.send("3\r").sees("Moved to").send("0\r").ends().success());

    assert_eq!(
        deck(&home, "show")["hands"],
        deck(&after(&set_up), "move 2 --from 1 --to 3")["hands"]
    );
}

#[test]
fn a_pipe_is_asked_every_question_of_a_move_before_it_is_refused() {
    let home = after(&["new", "deal --cards 3"]);
    let before = home.read("deck.json");
    let menu = home.feed("deck-tool interactive", "9\n1\n9\n2\n").ok().out;
    let (questions, refusal) = menu.split_once("To where?").unwrap();
    assert!(questions.matches("Which cards?").count() == 1 && refusal.contains("no card 9"));
    assert_eq!(home.read("deck.json"), before);
}

#[test]
fn the_chinese_menu_takes_the_commands_that_its_advice_names() {
    let home = after(&["new", "deal"]);
    home.feed("deck-tool interactive --lang zh", "undo\nnew\n2\n").ok();
    assert_eq!(deck(&home, "show"), deck(&after(&[]), "new --no-jokers"));
    assert!(deck(&home, "undo")["hands"][0].is_null());
}

#[test]
fn the_menu_always_asks_how_many_cards_and_offers_those_of_the_game() {
    let home = after(&["new", "deal"]);
    let sizes_after = |answers: &str| {
        home.feed("deck-tool interactive", answers).ok();
        crate::hand_sizes(&deck(&home, "show"))
    };
    assert_eq!(sizes_after("5\n3\n5\n"), [5; 3]);
    assert_eq!(sizes_after("1\n4\n斗地主\n5\n\n\n"), [17; 3]);
    assert_eq!(sizes_after("5\n\n"), [17; 3]);
    assert_eq!(sizes_after("5\n1\n"), [18; 3]);
}
