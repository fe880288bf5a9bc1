//! The daily deal, on a clock that stands still.

use harness::{Home, Terminal};

use super::say;

/// The same home at a time in UTC, on a day of January 2021.
fn at(home: Home, day: i32, hour: i32, minute: i32) -> Home {
    const NEW_YEAR: i32 = 1_609_459_200;
    let minutes = ((day - 1) * 24 + hour) * 60 + minute;
    home.with_faults(&[("CLOCK_SECONDS", NEW_YEAR + minutes * 60)])
}

#[test]
fn the_deal_changes_at_midnight_in_utc_whatever_the_time_zone() {
    for (day, hour, minute, seed) in
        [(5, 23, 59, "daily-2021-01-05"), (6, 0, 0, "daily-2021-01-06")]
    {
        let home = at(Home::default(), day, hour, minute).with("TZ", "CST-8");
        let events = home.feed("hilow --daily --json", say("h", 25)).ok().json_lines();
        assert_eq!(events.last().unwrap()["seed"], seed);
    }
}

#[test]
fn a_streak_grows_each_day_and_ends_when_one_is_missed() {
    let mut home = Home::default();
    for (day, progress) in [
        (5, "1-day streak; Best streak 1"),
        (6, "2-day streak; Best streak 2"),
        (8, "1-day streak; Best streak 2"),
    ] {
        home = at(home, day, 23, 59);
        let out = home.feed("hilow --daily", say("h", 25)).ok().out;
        assert!(out.contains(&format!("{progress}; Next deal in 1 min\n")), "{out}");
    }
    assert_eq!(at(home, 10, 0, 0).run("hilow stats --json").json()["daily_streak"], 0);
}

#[test]
fn a_deal_finished_after_midnight_counts_for_its_own_day() {
    let home = at(Home::default(), 5, 23, 59);
    home.feed("hilow --daily", say("h", 24)).ok();
    let out = at(home, 6, 0, 1).feed("hilow", "h\n").ok().out;
    assert!(out.contains("Hi-Low Daily 2021-01-05"), "{out}");
    assert!(out.contains("1-day streak; Best streak 1; Today's deal is ready"), "{out}");
}

#[test]
fn the_daily_deal_ends_with_a_grid_that_gives_nothing_away() {
    let home = at(Home::default(), 5, 18, 48);
    let out = home.feed("hilow --daily", say("h", 25)).ok().out;
    let review = home.run("hilow review --json").json();
    let grid = out.split(&format!("Hi-Low 2021-01-05: {}/45\n", review["score"])).nth(1).unwrap();
    let marks = crate::list(&review["guesses"]).iter().map(|guess| guess["correct"] == true);
    let expected: String = marks.map(|correct| if correct { '✓' } else { '✗' }).collect();
    assert_eq!(grid.lines().next().unwrap().replace(' ', ""), expected);
    assert_eq!(home.run("hilow stats --json").json()["daily_streak"], 1);
    assert!(out.contains("1-day streak; Best streak 1; Next deal in 5 h 12 min"), "{out}");
}

#[test]
fn the_home_screen_leads_to_the_daily_deal_and_back_with_its_result() {
    let home = at(Home::default(), 5, 18, 48);
    home.feed("hilow --daily", say("h", 24)).ok();
    let mut terminal = Terminal::open(&home, "hilow --no-animation", (80, 24));
    terminal
        .sees("Continue")
        .sees("Begun")
        .press("d", "Round 5 of 5")
        .sees("Hi-Low Daily 2021-01-05");
    terminal
        .press("h", "1-day streak · Best streak 1 · Next deal in 5 h 12 min")
        .sees("Hi-Low Daily 2021-01-05")
        .press("\x1b", "Done")
        .sees("1-day streak");
    assert!(!terminal.text().contains("Continue"));
    terminal.press("\x1b[B", "❯ d  Daily").press("\r", "Next deal in 5 h 12 min").sees("Replay");
    terminal.press("\r", "Round 1 of 5").sees("begun before");

    Terminal::open(&home, "hilow --daily", (80, 24)).sees("Next deal in 5 h 12 min");
    Terminal::open(&home, "hilow practice", (80, 24))
        .sees("Past mistake 1 of 10")
        .press("l", "is retired");
}
