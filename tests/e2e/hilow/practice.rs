//! Past mistakes, asked again.

use harness::Home;

use super::say;

#[test]
fn a_mistake_comes_back_until_it_is_put_right_and_the_statistics_stay() {
    let home = Home::default();
    // Every mistake is a "higher", and playing the deal twice must not ask it twice.
    home.feed("hilow --seed demo", say("h", 25)).ok();
    home.feed("hilow --seed demo", say("h", 25)).ok();
    let mistakes = home.run("hilow review --json").json()["mistakes"].as_u64().unwrap() as usize;
    let statistics = home.read("games/statistics.json");

    let first = home.feed("hilow practice --plain", "h\nl\n").ok().out;
    assert!(
        first.contains(&format!("({mistakes} left)")) && first.contains("1 of 2 right"),
        "{first}"
    );
    assert!(first.contains("Played so far: 6 of spades, jack of spades, ace of clubs"));
    assert!(first.find("YOUR 6 of spades").unwrap() < first.find("beats 17 of the 47").unwrap());

    let second = home.feed("hilow --plain practice", say("l", mistakes - 1)).ok().out;
    assert!(
        second.contains("YOUR 6 of spades")
            && second.ends_with(&format!("{0} of {0} right\n", mistakes - 1))
    );
    assert!(!home.run("hilow practice").ok().out.contains("past mistake"));
    assert_eq!(home.read("games/statistics.json"), statistics);

    home.feed("hilow --seed demo", say("h", 25)).ok();
    assert!(home.run("hilow practice").ok().out.contains(&format!("({mistakes} left)")));
}

#[test]
fn close_calls_are_those_that_the_midpoint_gets_wrong() {
    let home = Home::default();
    let out = home.feed("hilow practice", say("h", 99)).ok().out;
    let counts: Vec<&str> = out.lines().filter(|line| line.contains(" beats ")).collect();
    assert_eq!(counts.len(), 25);
    for line in counts {
        let card = line["Your ".len()..line.find(" beats").unwrap()].parse().unwrap();
        let is_high = cards::Order::AceHigh.compare(card, "8h".parse().unwrap()).is_ge();
        assert!(line.ends_with(if is_high { "say lower" } else { "say higher" }), "{line}");
    }
    assert!(home.listing().is_empty());
}
