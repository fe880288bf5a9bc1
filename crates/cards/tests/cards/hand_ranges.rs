//! Ranges of poker hands, against `pokers`.

use std::sync::Arc;

use cards::{
    Condition, DealPlan, HandRange, HandRangeError, Order, Player,
    odds::{HandRangeFault, Method, OddsError, Questions},
};

use crate::{hand, number, plan, seed};

fn holdem(players: usize) -> DealPlan {
    plan("2-A", "1", players, "2").with_community("5".parse().unwrap()).unwrap()
}

fn ask(plan: &DealPlan, ranges: &[&str], questions: &[&str]) -> Result<Questions, OddsError> {
    let ranges: Vec<_> =
        Player::all().zip(ranges.iter().map(|text| text.parse().unwrap())).collect();
    Condition::every_deal(plan, Order::AceHigh).questions(questions)?.with_ranges(&ranges)
}

#[test]
fn each_notation_names_its_hands() {
    let range = |text: &str| text.parse::<HandRange>();
    for (text, same, hands) in [
        ("QQ+", "qq KK，AA", 18),
        ("ATs+", "A10s,AJs,AQs,KAs", 16),
        ("AK", "AKs,AKo,AsKd", 16),
        ("AK+", "AK", 16),
        ("55-22", "22,33,44,55", 24),
        ("A2o-A4o", "A2o,A3o,A4o", 36),
        ("T8s-75s", "75s,86s,97s,T8s", 16),
        ("AsKd", "♦K♠A", 1),
        ("any", "任意", 1326),
    ] {
        assert_eq!(range(text), range(same), "{text}");
        assert_eq!(range(text).unwrap().hands().count(), hands, "{text}");
    }
    for text in
        ["", "AAs", "AKx", "A", "AKQ", "AsAs", "22-A5", "A2s-A5o", "A2-AA", "QQ@50", "X1X2", "AK-"]
    {
        assert_eq!(range(text), Err(HandRangeError::Misspelt(text.into())));
    }
    assert_eq!(range("22,76s+"), Err(HandRangeError::Ambiguous("76s+".into())));
}

#[test]
fn equity_agrees_with_pokers() {
    for (ranges, board) in [
        (&["AKs", "QQ"][..], ""),
        (&["AsKs", "7h7d", "Ts9s"], ""),
        (&["ATs+,KQo", "22+,A5s", "98s,AK"], "Ks9s2d"),
        (&["22+", "A2+"], "AsKs7s2d"),
    ] {
        let mut plan = holdem(ranges.len());
        plan.give("community".parse().unwrap(), &hand(board)).unwrap();
        let questions = ask(&plan, ranges, &["equity(1)", "equity(2)"]).unwrap();
        let ours = questions.answer(&Method::Exact).unwrap();

        let ranges =
            pokers::HandRange::from_strings(ranges.iter().map(|&text| text.into()).collect());
        let board = pokers::get_card_mask(board);
        let theirs = pokers::exact_equity(&ranges, board, 0, 1, Arc::default(), |_| ()).unwrap();
        for (ours, theirs) in ours.answers().zip(theirs.equities) {
            assert!((ours.estimate().unwrap().mean - theirs).abs() < 1e-9, "{theirs}");
        }
    }
}

#[test]
fn a_sample_of_ranges_keeps_every_deal_and_agrees_with_the_count() {
    // The second table has ranges that are too wide to be listed together.
    for ranges in &[["AK,QQ", "AA,KK,AQs", "KQ,AsAd"], ["AA,KK,72", "any", "any"]] {
        let asked = ["aces(1)", "kings(2) - aces(3)", "spades(2+community)"];
        let sample = ask(&holdem(3), ranges, &asked).unwrap();
        let sample = sample.answer(&Method::Sample(seed("a"), number(40_000))).unwrap();
        assert_eq!(sample.matched(), 40_000);
        let narrow: Vec<&str> = ranges.iter().copied().filter(|&range| range != "any").collect();
        let exact = ask(&holdem(3), &narrow, &asked).unwrap().answer(&Method::Exact).unwrap();
        for (sample, exact) in sample.answers().zip(exact.answers()) {
            let [low, high] = sample.estimate().unwrap().interval.unwrap();
            let error = sample.estimate().unwrap().mean - exact.estimate().unwrap().mean;
            assert!(error.abs() < high - low, "{ranges:?} {}", sample.question().text);
        }
    }
}

#[test]
fn narrow_ranges_are_dealt_however_seldom_they_fit_together() {
    // Eight such hands take all the aces, kings, queens and jacks.
    let questions = ask(&holdem(8), &["JJ+,AK"; 8], &["hcp(stock+community)"]).unwrap();
    let odds = questions.answer(&Method::Sample(seed("a"), number(1000))).unwrap();
    assert_eq!(crate::histogram(&odds), [(0, 1000)].into());
    assert_eq!(ask(&holdem(9), &["JJ+,AK"; 9], &[]).unwrap_err(), OddsError::RangesClash);
}

#[test]
fn a_range_must_fit_its_hand_and_the_cards() {
    let given = |holder: &str, cards| {
        let mut plan = holdem(2);
        plan.give(holder.parse().unwrap(), &hand(cards)).unwrap();
        plan
    };
    let mut faces = holdem(2);
    faces.give_ranks("2".parse().unwrap(), &cards::parse_ranks("K").unwrap()).unwrap();
    for (plan, fault) in [
        (plan("2-A", "1", 2, "4"), HandRangeFault::Size(4)),
        (plan("2-A", "2", 2, "2"), HandRangeFault::SeveralPacks),
        (given("community", "As Ah Ad"), HandRangeFault::Empty),
        (given("1", "Ks"), HandRangeFault::Empty),
        (faces, HandRangeFault::NeedsSuits),
    ] {
        let first = Player::all().next().unwrap();
        assert_eq!(ask(&plan, &["AA"], &[]).unwrap_err(), OddsError::HandRange(first, fault));
    }
}

#[test]
fn a_count_does_not_search_through_ranges_that_clash_late() {
    let ranges = ["AA,KK", "22+", "22+", "22+", "A2+", "A2+", "A2+"];
    assert!(ask(&holdem(7), &ranges, &["equity(1)"]).unwrap().count_if_quick().unwrap().is_none());
}

#[test]
fn a_full_table_of_like_ranges_treats_its_players_alike() {
    for range in ["TT+,AJ+,KQ", "22+,A2+,KT+"] {
        let asked = ["hcp(1) - hcp(9)", "kind(2) - kind(8)", "count(1+2+3+4+5+6+7+8+9, 2-A)"];
        let questions = ask(&holdem(9), &[range; 9], &asked).unwrap();
        let odds = questions.answer(&Method::Sample(seed("a"), number(4000))).unwrap();
        let answers: Vec<_> = odds.answers().collect();
        for difference in &answers[..2] {
            let estimate = difference.estimate().unwrap();
            let [low, high] = estimate.interval.unwrap();
            assert!(estimate.mean.abs() < high - low, "{range}");
        }
        assert!(answers[2].histogram().keys().eq(&[18]));
    }
}
