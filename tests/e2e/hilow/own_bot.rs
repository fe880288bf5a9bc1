//! `simulate --bot`.

use harness::{Home, Outcome};

/// Says higher, logs what it is told, and runs `$1` when a game is over.
const BOT: &str = r#"echo $$ >>starts
while read -r line; do
    echo "$line" >>log
    case $line in *'"ask"'*) echo higher;; *game_over*) eval "$1";; esac
done"#;

fn simulate(home: &Home, bot: &str) -> Outcome {
    home.write("bot.sh", BOT);
    home.run_with("hilow simulate --seed secret --games 3 --json --bot", bot)
}

fn lines(home: &Home, name: &str) -> Vec<String> {
    String::from_utf8(home.read(name)).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn a_bot_meets_the_same_deals_in_one_process_or_in_many_and_never_sees_the_seed() {
    let counting = Home::default().run("hilow simulate --seed secret --games 3 --json").json();
    let reports =
        [("sh bot.sh :", 1), ("sh bot.sh 'exit 0'", 3), ("sh bot.sh 'sleep 600 & exit 0'", 3)].map(
            |(bot, starts)| {
                let home = Home::default();
                let report = simulate(&home, bot).json();
                assert_eq!(lines(&home, "starts").len(), starts);
                assert!(!lines(&home, "log").concat().contains("secret"));
                report
            },
        );
    assert!(reports.iter().all(|report| *report == reports[0]));
    let [mean, low, high] =
        ["mean", "low", "high"].map(|key| reports[0]["versus_counting"][key].as_f64().unwrap());
    let expected = reports[0]["mean"].as_f64().unwrap() - counting["mean"].as_f64().unwrap();
    assert!((mean - expected).abs() < 1e-9 && low < mean && mean < high);
}

#[test]
fn a_bad_bot_ends_the_run_with_its_game_and_its_fault() {
    for (bot, game, fault) in [
        ("sh bot.sh 'exit 3'", 2, "exit status: 3"),
        ("sh bot.sh 'exec yes higher'", 0, "flooded"),
        ("sh bot.sh 'sleep 600 & exit 3'", 2, "exit status: 3"),
        ("cat /dev/zero", 1, "flooded"),
        ("cat", 1, "kept answering"),
        ("true", 1, "ended before"),
        ("no-such-bot", 1, "could not be started"),
    ] {
        let outcome = simulate(&Home::default(), bot);
        outcome.refused(1, fault);
        assert!(game == 0 || outcome.err.contains(&format!("game {game} ")), "{outcome:?}");
    }
    simulate(&Home::default(), "'open").refused(2, "quote");
}

#[test]
fn a_silent_bot_is_killed_with_its_children() {
    // The child shares standard error, so the run would not be seen to end while it lived.
    simulate(&Home::default(), "sh bot.sh 'sleep 600 & wait'")
        .refused(1, "no answer for 5 seconds");
}

#[test]
fn the_first_line_that_is_no_answer_is_quoted_and_all_are_counted() {
    let home = Home::default();
    let quiet = simulate(&home, "sh bot.sh :");
    assert_eq!(quiet.err, "");
    let quiet = quiet.json();
    assert!(quiet["hints"] == 0 && quiet["invalid_lines"] == 0);

    let chatty = simulate(&home, "sh -c 'echo Hello; echo hint; echo Ready; exec sh bot.sh :'");
    assert_eq!(chatty.err.matches("warning:").count(), 1);
    assert!(chatty.err.contains("'Hello'") && chatty.err.contains("standard error"), "{chatty:?}");
    let chatty = chatty.json();
    assert!(chatty["hints"] == 1 && chatty["invalid_lines"] == 2, "{chatty}");
}

#[test]
fn an_answer_too_many_gets_a_warning() {
    let late = simulate(&Home::default(), "sh -c 'echo higher; exec sh bot.sh :'").ok();
    assert!(late.err.contains("more answers than there were asks"), "{late:?}");
}

#[test]
fn a_bot_that_outlives_its_launcher_is_started_once() {
    let home = Home::default();
    home.write("launcher.sh", "exec 3<&0\n(sleep 0.2; exec sh bot.sh 'sleep 0.1' <&3) &");
    simulate(&home, "sh launcher.sh").ok();
    assert_eq!(lines(&home, "starts").len(), 1);
}

#[test]
fn the_accuracy_of_a_bot_is_that_of_a_review() {
    let home = Home::default();
    home.write("bot.sh", BOT);
    home.feed("hilow --seed demo", super::say("h", 25)).ok();
    let report = home.run_with("hilow simulate --seed demo --games 1 --json --bot", "sh bot.sh :");
    assert_eq!(report.json()["accuracy"], home.run("hilow review --json").json()["accuracy"]);
}
