//! The drill for the tally.
//!
//! After the five rounds of the seed `demo` the tally is 0, +2, -1, -1 and +2.

use harness::Home;

use super::say;
#[cfg(unix)]
use super::{games_and_best, play_saved};

const DRILL: &str = "hilow practice --tally --seed demo";

#[test]
fn five_right_answers_in_any_spelling_change_no_statistics() {
    let home = Home::default();
    home.feed("hilow --seed other", say("h", 25)).ok();
    let statistics = home.read("games/statistics.json");
    let out =
        home.feed(DRILL, "\nnone\n1.5\n99999999999999999999\n0\n+2\n－１\n−1\n 2 \n").ok().out;
    assert!(out.ends_with("\n5 of 5 right\n") && !out.contains("spades: +1"), "{out}");
    assert_eq!(out.matches("Type a whole number").count(), 4);
    assert_eq!(home.read("games/statistics.json"), statistics);
}

#[test]
fn a_wrong_answer_shows_the_cards_and_goes_on_from_the_right_count() {
    for language in ["en", "zh"] {
        let out = Home::default().feed(&format!("{DRILL} --lang {language}"), "3\n2\nq\n").ok().out;
        insta::assert_snapshot!(format!("drill_{language}"), out);
    }
}

#[test]
fn without_a_seed_each_drill_has_a_fresh_deal_and_saves_nothing() {
    let home = Home::default();
    let [first, second] =
        [(); 2].map(|()| home.feed("hilow practice --tally", say("99", 9)).ok().out);
    assert!(first != second && first.ends_with("\n0 of 5 right\n"), "{first}");
    assert!(home.listing().is_empty() && !first.contains("no record"));
    home.run("hilow practice --seed demo").refused(2, "--tally is required");
}

#[cfg(unix)]
#[test]
fn even_in_a_pipe_the_drill_gives_away_no_deal_that_could_set_a_record() {
    let home = Home::bare();
    play_saved(&home, "demo", 1);
    for seed in ["demo", "daily-2021-01-05"] {
        let drill = format!("hilow practice --tally --seed {seed}");
        home.run(&drill).refused(1, "finish that game first");
        play_saved(&home, seed, 25);
        assert!(home.run(&drill).ok().out.contains("Your hand"));
    }

    let home = Home::bare();
    assert!(home.run(DRILL).ok().out.contains("set no record"));
    play_saved(&home, "demo", 25);
    assert_eq!(games_and_best(&home), (1, None));
}

#[test]
fn a_drill_on_a_seed_names_a_damaged_file_and_shows_no_card() {
    for file in ["statistics.json", "unfinished.json"] {
        let home = Home::default();
        home.write(&format!("games/{file}"), "{");
        home.run(DRILL).refused(1, file);
        home.run("hilow practice --tally --seed daily-2021-01-05").refused(1, file);
        assert!(home.run("hilow practice --tally").ok().out.contains("Your hand"));
    }
}

#[cfg(unix)]
#[test]
fn in_a_terminal_plain_cards_come_at_the_players_pace() {
    let home = Home::default();
    let mut terminal = harness::Terminal::open(&home, &format!("{DRILL} --plain"), (80, 24));
    assert!(!terminal.sees("[Enter/q]").settles().text().contains("dealer"));
    assert!(!terminal.press("\n", "jack of spades").settles().text().contains("ace of diamonds"));
    terminal.send(&say("", 5)).sees("What is the tally").press("0\n", "Round 2 of 5");
    assert!(terminal.press("q\n", "1 of 1 right").ends().success());
}

#[cfg(unix)]
#[test]
fn on_the_full_screen_the_cards_are_gone_while_the_tally_is_asked() {
    for (language, size) in [("en", (80, 24)), ("zh", (40, 12))] {
        let home = Home::default();
        let line = format!("{DRILL} --lang {language}");
        let mut terminal = harness::Terminal::open(&home, &line, size);
        let mut screens = vec![terminal.sees("Enter").settles().text()];
        screens.push(terminal.press("\r", "").settles().text());
        // The other four cards of the dealer's show nothing new.
        for key in ["\r", " ", "\x1b[C", "\r"] {
            terminal.press(key, "");
        }
        // The empty question, no answer, a slip, and a wrong answer with its cards.
        for keys in ["\r", "\r", "-1.5", "\x7f\x7f\r"] {
            screens.push(terminal.press(keys, "").settles().text());
        }
        for answer in ["2\r", "-1\r", "5\r", "2\r"] {
            for key in ["\r"; 7].into_iter().chain([answer]) {
                terminal.press(key, "");
            }
        }
        // The summary, which Backspace leaves.
        screens.push(terminal.press("\r", "").settles().text());
        terminal.press("\x7f", "❯");
        insta::assert_snapshot!(format!("screens_{language}"), screens.join("\n====\n"));
    }
}

#[cfg(unix)]
#[test]
fn the_home_screen_has_room_for_the_drill_and_leads_to_it() {
    let home = Home::default();
    home.feed("hilow --seed demo", "h\n").ok();
    for size in [(40, 12), (78, 23), (80, 24)] {
        let mut terminal = harness::Terminal::open(&home, "hilow", size);
        terminal.sees("Continue").sees("r  Rules").press("k", "Start at 0").press("m", "Continue");
    }
}
