//! Past mistakes, asked again.

use harness::Home;

use super::say;

/// Answers sets until no past mistake is left, and tells how many there were.
pub fn retire_all(home: &Home) -> usize {
    let mut retired = 0;
    for answer in ["h", "l"].iter().cycle() {
        let out = home.feed("hilow practice", say(answer, 10)).ok().out;
        if !out.contains("Past mistake") {
            break;
        }
        retired += out.matches("is retired").count();
    }
    retired
}

#[test]
fn a_mistake_comes_back_until_it_is_put_right_and_the_statistics_stay() {
    let home = Home::default();
    // Every mistake is a "higher", and playing the deal twice must not ask it twice.
    home.feed("hilow --seed demo", say("h", 25)).ok();
    home.feed("hilow --seed demo", say("h", 25)).ok();
    let mistakes = home.run("hilow review --json").json()["mistakes"].as_u64().unwrap() as usize;
    let statistics = home.read("games/statistics.json");

    let first = home.feed("hilow practice --plain", "h\nl\n").ok().out;
    assert!(first.contains("Past mistake 1 of 10") && first.ends_with("1 of 2 right\n"), "{first}");
    // The first hand has three low cards and two high ones.
    assert!(first.contains("Round 1 of 5\nTally +1\nYour hand: 6 of spades"), "{first}");
    assert!(first.find("YOUR 6 of spades").unwrap() < first.find("beats 17 of the 47").unwrap());
    assert!(first.contains("+1 divided by 5 gives 0, so the middle is 8"));
    assert!(!first.contains("Unseen cards"));
    assert!(home.feed("hilow --plain practice", "c\n").ok().out.contains("Unseen cards: 47"));

    assert_eq!(retire_all(&home), mistakes - 1);
    assert_eq!(home.read("games/statistics.json"), statistics);

    home.feed("hilow --seed demo", say("h", 25)).ok();
    assert_eq!(retire_all(&home), mistakes);
}

#[test]
fn a_set_has_ten_positions_and_ends_with_those_that_were_missed() {
    let home = Home::default();
    let out = home.feed("hilow practice", say("h", 99)).ok().out;
    let (asked, summary) = out.split_once(" of 10 right\n").unwrap();
    assert_eq!(asked.matches("Close call").count(), 10);
    assert_eq!(summary.matches("Say lower").count(), asked.matches("Against the odds").count());
    assert!(home.listing().is_empty());

    let twice = home.feed("hilow practice", say("h", 10) + "y\n" + &say("h", 99)).ok().out;
    assert_eq!(twice.matches("Close call").count(), 20);
}

#[test]
fn past_mistakes_and_close_calls_are_numbered_apart() {
    let home = Home::default();
    // The hint lets an unfinished game into practice, and the one guess is a mistake.
    home.feed("hilow --seed demo", "?\nh\n").ok();
    let out = home.feed("hilow practice", say("h", 10)).ok().out;
    for heading in ["Past mistake 1 of 1", "Close call 1 of 9", "Close call 9 of 9"] {
        assert!(out.lines().any(|line| line == heading), "{out}");
    }
}
