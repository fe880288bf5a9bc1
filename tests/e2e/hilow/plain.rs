//! The game line by line.

use harness::Home;

use super::{games_and_best, perfect, say};

#[test]
fn a_round_reads_well() {
    for language in ["en", "zh"] {
        let line = format!("hilow --seed demo --lang {language}");
        let played = Home::default().feed(&line, "what?\n?\nl\nl\nh\nh\nh\nq\n").ok();
        insta::assert_snapshot!(format!("round_{language}"), played.out);
    }
}

#[test]
fn answers_come_in_any_case_width_and_language_and_others_cost_nothing() {
    let home = Home::default();
    let mut answers = b"\xef\xbb\xbf  LOWER \r\n\n\xff\xfe\ny\n".to_vec();
    answers.extend("小\nＨｉｇｈｅｒ\n\u{3000}ｌ\nhl\nL\n".bytes());
    answers
        .extend(perfect("demo").lines().skip(5).flat_map(|line| format!("{line}\n").into_bytes()));
    assert!(home.feed("hilow --seed demo", answers).ok().out.contains("You scored 45 out of 45"));
}

#[test]
fn every_change_of_score_says_why() {
    let right = perfect("demo");
    let wrong: String =
        right.lines().map(|line| if line == "lower" { "h\n" } else { "l\n" }).collect();
    let play = |answers| Home::default().feed("hilow --seed demo", answers).ok().out;
    let won = play(right);
    let lost = play(wrong);
    assert!(won.contains("+1 right, +1 three in a row. Score 4."));
    assert!(won.contains("+1 right, +3 all five. Score 9."));
    assert!(lost.contains("Wrong, -1 three in a row (held at 0). Score 0."));
    assert!(lost.contains("Wrong, -3 all five (held at 0). Score 0."));
}

#[test]
fn playing_again_deals_a_fresh_shuffle() {
    let home = Home::default();
    let answers = [say("h", 25), say("是", 1), say("h", 25), say("no", 1), say("h", 25)].concat();
    let out = home.feed("hilow --seed demo", answers).ok().out;
    let seeds: Vec<&str> = out.lines().filter_map(|line| line.split("--seed ").nth(1)).collect();
    assert!(seeds.len() == 2 && seeds[0] == "demo" && seeds[1].len() == 14, "{seeds:?}");
    assert_eq!(out.matches(seeds[1]).count(), 1);
    assert_eq!(games_and_best(&home).0, 2);
}

#[test]
fn the_end_of_input_quits() {
    let home = Home::default();
    for answers in [0, 7, 18] {
        assert_eq!(home.feed("hilow", say("h", answers)).ok().err, "");
    }
    assert_eq!(games_and_best(&home).0, 1);
}

#[cfg(unix)]
#[test]
fn endless_piped_answers_play_one_game_and_save_nothing() {
    let home = Home::bare();
    assert_eq!(home.shell("yes h | hilow").ok().out.matches("You scored").count(), 1);
    assert!(home.listing().is_empty());
}

#[cfg(unix)]
#[test]
fn in_a_terminal_a_slip_at_play_again_is_asked_again() {
    let home = Home::default().with("TERM", "dumb");
    let mut terminal = harness::Terminal::open(&home, "hilow --seed demo", (80, 24));
    terminal.sees("[h/l/?/q]").send(&say("h", 25)).sees("Play again?").send("h\ny\n");
    assert!(terminal.sees("Round 1 of 5").send("\x04").ends().success());
}

#[cfg(unix)]
#[test]
fn in_a_terminal_help_is_given_only_after_it_is_confirmed() {
    for (request, help) in [("?\n", "beats 17 of the 47"), ("c\n", "Unseen cards: 47")] {
        let home = Home::default();
        let mut terminal = harness::Terminal::open(&home, "hilow --plain --seed demo", (80, 50));
        terminal.sees("[h/l/?/q]").press(request, "Take the help? [y/n]").press("n\n", "");
        assert!(!terminal.settles().text().contains(help) && !home.path("games").exists());
        terminal.press(request, "").press("y\n", help).press("h\n", "YOUR ace of clubs");
        // The game is helped now, so there is nothing more to lose.
        terminal.press("?\n", "beats 43 of the 46");
        assert_eq!(terminal.text().matches("Take the help?").count(), 2);
    }
}

#[test]
fn flags_that_contradict_each_other_are_refused() {
    for flags in [
        "--seed x --daily",
        "--plain --json",
        "--json stats",
        "stats --plain --json",
        "--plain review --json",
        "--plain simulate",
        "simulate --games 0",
    ] {
        Home::default().run(&format!("hilow {flags}")).refused(2, "error: ");
    }
}

#[cfg(unix)]
#[test]
fn the_replay_command_deals_the_same_cards_whatever_the_seed() {
    let home = Home::default().with("COLUMNS", "40");
    let long = "x".repeat(64);
    for seed in [&long, "a\tb", "a b  c d e f g h i j k l m n o p q r s ", "it's $HOME!", "-\x1b\n"]
    {
        home.write("seed", seed);
        let script = r#"IFS= read -rd '' seed <seed; yes h | hilow --seed "$seed""#;
        let out = home.run_with("bash -c", script).ok().out;
        let command = &out[out.rfind("hilow --seed").unwrap()..].lines().next().unwrap();
        assert!(!command.contains(char::is_control), "{command:?}");
        let replayed = home.run_with("bash -c", &format!("yes h | {command} --json")).ok();
        assert_eq!(replayed.json_lines()[50]["seed"], seed);
    }
}

#[test]
fn plain_play_speaks_in_words_and_offers_the_rules_and_the_unseen_cards() {
    let home = Home::default();
    let answers = "r\nc\n猜大\n猜大\n猜小\n".to_owned() + &say("h", 22);
    let out = home.feed("hilow --seed demo", answers).ok().out;
    assert!(!out.contains(['♠', '♥', '│']) && out.contains("All five right: +3"), "{out}");
    assert!(out.contains("spades: 2, 3, 4, 5, 7, 8") && out.contains("YOUR 6 of spades"));
    assert!(out.contains("The suit decides: diamonds beat clubs") && out.contains("(helped)"));
    // The first three guesses are wrong, with no point to lose.
    assert!(!out[..out.find("Round 2").unwrap()].contains("One more wrong"));
}

#[test]
fn the_ending_offers_the_guesses_and_practice_on_its_mistakes() {
    let home = Home::default();
    let out = home.feed("hilow --seed demo", say("h", 25) + "d\np\n" + &say("l", 25)).ok().out;
    let parts: Vec<&str> = out.split("Play again?").collect();
    let [game, details, practice, _] = parts[..] else { panic!("{out}") };
    assert!(game.contains("Tip: 8 is the middle") && !game.contains("You said"), "{game}");
    assert_eq!(details.lines().filter(|line| line.starts_with("You said")).count(), 25);
    let mistakes = &home.run("hilow review --json").json()["mistakes"];
    assert!(practice.contains(&format!("{mistakes} of {mistakes} right")), "{practice}");
    assert_eq!(super::practice::retire_all(&home), 0);
}

#[test]
fn every_page_comes_in_sentences_by_flag_or_on_a_dumb_terminal() {
    let home = Home::default();
    let played = ["a", "b", "c", "demo"]
        .map(|seed| home.feed(&format!("hilow --seed {seed}"), say("h", 25)).ok().out);
    assert!(!played.concat().contains('<'));
    let mut pages = Vec::new();
    for command in ["review", "stats", "rules", "tactics"] {
        for language in ["en", "zh"] {
            let line = format!("{command} --lang {language}");
            let plain = home.run(&format!("hilow {line} --plain")).ok().out;
            assert!(!plain.contains(['<', '♥', '│', '┤', '·']), "{plain}");
            assert_eq!(home.run(&format!("hilow --plain {line}")).ok().out, plain);
            pages.push((line, plain));
        }
    }
    assert!(home.run("hilow rules --plain --lang zh").ok().out.contains("五张全对：+3"));
    let dumb = home.with("TERM", "dumb");
    for (line, plain) in pages {
        assert_eq!(dumb.run(&format!("hilow {line}")).ok().out, plain);
    }
}

#[test]
fn the_review_is_asked_for_by_its_name_too() {
    let out = Home::default().feed("hilow --seed demo", say("h", 25) + "review\n").ok().out;
    assert!(out.contains("Type d for a review") && out.matches("You said").count() == 25, "{out}");
}
