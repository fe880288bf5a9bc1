//! A hand that draws until a condition holds.

use cards::{
    Card, Condition, ConditionFault, DealPlan, Face, Order, Pack, Player, Shuffler,
    odds::{Method, OddsError},
};

use crate::{hand, number, plan, seed};

fn every_deal(plan: &DealPlan) -> Condition {
    Condition::every_deal(plan, Order::AceHigh)
}

#[test]
fn a_sample_draws_from_the_top_of_each_shuffle() {
    let mut plan = plan("2-A", "2", 1, "104");
    plan.give("1".parse().unwrap(), &hand("As")).unwrap();
    let questions = every_deal(&plan).questions_until("aces == 3", &["count"]).unwrap();
    let found = questions.search(&seed("demo")).find(number(1)..=number(2500));
    assert_eq!(found.deals.len(), 2500);

    let mut free = plan.pack().cards();
    free.remove(free.iter().position(|card| *card == hand("As")[0]).unwrap());
    for (&deal, &count) in found.deals.iter().zip(&found.values[0]) {
        let mut cards: Vec<Card> = free.clone();
        Shuffler::new(&seed("demo")).shuffle(deal, &mut cards);
        let mut aces = (2..).zip(cards).filter(|(_, card)| card.face() == Some(Face::Ace));
        assert_eq!(aces.nth(1).unwrap().0, count);
    }
}

#[test]
fn a_hand_stops_at_once_or_when_it_is_full() {
    for method in [Method::Exact, Method::Sample(seed("a"), number(100))] {
        for (stop, cards) in [("aces == 0", 0), ("aces == 5", 7)] {
            let questions = every_deal(&plan("2-A", "1", 1, "7")).questions_until(stop, &["count"]);
            let odds = questions.unwrap().answer(&method).unwrap();
            assert!(odds.answers().next().unwrap().histogram().keys().eq(&[cards]));
        }
    }
}

#[test]
fn poker_is_counted_card_by_card() {
    let drawing = every_deal(&plan("2-A", "1", 1, "5"));
    let odds = drawing.questions_until("count == 2", &["poker == pair"]).unwrap();
    let odds = odds.answer(&Method::Exact).unwrap();
    assert_eq!(odds.answers().next().unwrap().fraction().unwrap().to_string(), "1/17");
}

#[test]
fn a_fault_in_the_condition_to_stop_is_found() {
    let drawing = every_deal(&plan("2-A", "1", 1, "52"));
    let random = drawing.questions_until("rnd(2)", &["count"]);
    assert_eq!(random.unwrap_err().fault, ConditionFault::Random);

    let questions = drawing.questions_until("kings or 9 / (1 - aces) > 9", &["count"]).unwrap();
    for method in [Method::Exact, Method::Sample(seed("a"), number(100))] {
        let Err(OddsError::DivisionByZero(division)) = questions.answer(&method) else { panic!() };
        assert_eq!(questions.excerpt(division).unwrap().before, "kings or 9 ");
    }
}

#[test]
fn the_first_deal_that_divides_by_zero_is_the_one_reported() {
    let drawing = every_deal(&plan("2-A", "1", 1, "52"));
    let questions = drawing.questions_until("kings or 9 / (2 - aces) > 9", &["count"]).unwrap();
    let fails =
        |first, last| questions.search(&seed("a")).find(number(first)..=number(last)).division;
    assert_eq!(fails(1, 500), (1..).find_map(|deal| fails(deal, deal)));
}

#[test]
fn the_counts_are_in_their_lowest_terms_and_their_values_are_limited() {
    let drawing = every_deal(&plan("2-A", "16", 1, "832"));
    let wide = drawing.questions_until("aces", &["count * 1000000 + spades * 1000 + hearts"]);
    assert!(matches!(wide.unwrap().answer(&Method::Exact), Err(OddsError::TooManyValues(_))));
    let first_ace = every_deal(&plan("2-A", "1", 1, "52")).questions_until("aces", &["count"]);
    assert_eq!(first_ace.unwrap().answer(&Method::Exact).unwrap().tries(), 270_725);
}

#[test]
fn in_a_sample_too_the_other_hands_hold_only_their_given_cards() {
    let size = |player: Player| [50, 2][player.index()];
    let mut plan =
        DealPlan::from_sizes(Pack::NO_JOKERS.into(), "2".parse().unwrap(), size).unwrap();
    plan.give("2".parse().unwrap(), &hand("As Ah")).unwrap();
    let questions =
        every_deal(&plan).questions_until("aces(1) == aces(2)", &["10 * aces(1) + count(player2)"]);
    let odds = questions.unwrap().answer(&Method::Sample(seed("a"), number(200))).unwrap();
    assert_eq!(crate::histogram(&odds), [(22, 200)].into());
}
