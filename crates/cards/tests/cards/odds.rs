//! Testing deals against a condition, finding them, and answering questions about them.

use cards::{
    Card, Condition, DealPlan, Dealer, Holder, Order, SortBy, Sorting,
    odds::{Method, Odds, OddsError},
};

use crate::{hand, number, plan, seed};

fn exact(plan: &DealPlan, condition: &str, questions: &[&str]) -> Odds {
    Condition::parse(condition, plan).unwrap().odds(questions, &Method::Exact).unwrap()
}

fn hands(texts: &[&str]) -> Vec<Vec<Card>> {
    texts.iter().map(|text| hand(text)).collect()
}

#[test]
fn the_deals_of_a_condition_are_those_of_the_seed_that_match_it() {
    let plan = plan("2-A,jokers", "2", 3, "17");
    let condition = Condition::parse("hcp(2) > 16 and jokers(stock) < 3", &plan).unwrap();
    let mut dealer =
        Dealer::with_plan(&seed("a"), &plan, Sorting::new(SortBy::Suit, Order::AceHigh));
    let all = (1..=400).map(|deal| (number(deal), dealer.deal(number(deal)).to_vec()));
    let expected: Vec<_> = all.filter(|(_, hands)| condition.matches(hands).unwrap()).collect();
    let found =
        condition.deals(&seed("a")).map(Result::unwrap).map(|deal| (deal.number, deal.hands));
    assert!(expected.len() > 20);
    assert_eq!(found.take(expected.len()).collect::<Vec<_>>(), expected);
}

#[test]
fn deals_end_with_a_division_by_zero() {
    let deals: Vec<_> =
        Condition::parse("4 / kings", &DealPlan::bridge()).unwrap().deals(&seed("a")).collect();
    let (last, before) = deals.split_last().unwrap();
    assert!(matches!(last, Err(OddsError::DivisionByZero(_))) && before.iter().all(Result::is_ok));
}

#[test]
fn a_deal_of_ones_own_may_have_any_size_and_must_have_what_is_asked_about() {
    let plan = plan("2-A", "1", 2, "2");
    let matches =
        |text, texts: &[&str]| Condition::parse(text, &plan).unwrap().matches(&hands(texts));
    assert_eq!(matches("hcp(2) * 10 == 160", &["", "As Ah Ad Ac"]), Ok(true));
    assert_eq!(matches("aces(stock) == 1", &["As Ah", "Ad Kd"]), Ok(true));
    assert_eq!(matches("hcp > 4", &["As"]), Ok(false));

    let second = "2".parse().unwrap();
    assert_eq!(matches("hcp(2)", &["As"]), Err(OddsError::MissingHand(second)));
    assert_eq!(matches("anyone(aces)", &["As", ""]), Err(OddsError::MissingHand(second)));
    assert_eq!(matches("aces(stock)", &["As Ah"]), Err(OddsError::MissingHand(Holder::Stock)));
    assert_eq!(matches("hcp", &["As", "Ks", "Qs"]), Err(OddsError::TooManyHands(2)));
    assert_eq!(matches("hcp", &["As", "As"]), Err(OddsError::NotInPack(hand("As")[0])));
}

#[test]
fn a_tally_counts_the_deals_that_match() {
    let condition = Condition::parse("spades > 0", &DealPlan::bridge()).unwrap();
    let mut tally = condition.questions(&["hcp * 100"]).unwrap().tally();
    let matched = ["As", "Kh", "Qs 2c", "Js Kd"].map(|text| tally.add(&[hand(text)]).unwrap());
    assert_eq!(matched, [true, false, true, true]);
    let odds = tally.odds();
    assert_eq!((odds.tries(), odds.matched(), odds.is_exact()), (4, 3, true));
    assert_eq!(odds.answers().next().unwrap().histogram(), &[(200, 1), (400, 2)].into());
}

#[test]
fn only_samples_for_the_same_questions_can_be_merged() {
    let condition = Condition::parse("kings", &plan("2-A", "1", 1, "2")).unwrap();
    let questions = condition.questions(&["hcp"]).unwrap();
    let mut search = questions.search(&seed("a"));
    let whole = search.sample(number(1)..=number(3000)).unwrap();
    let mut merged = search.sample(number(1)..=number(1100)).unwrap();
    merged.merge(&search.clone().sample(number(1101)..=number(3000)).unwrap()).unwrap();

    let other = condition.odds(&["hcp"], &Method::Sample(seed("a"), number(9))).unwrap();
    let mut counted = questions.answer(&Method::Exact).unwrap();
    assert_eq!(merged.merge(&other), Err(OddsError::Unrelated));
    assert_eq!(merged.merge(&counted), Err(OddsError::Unrelated));
    assert_eq!(counted.merge(&whole), Err(OddsError::Unrelated));
    assert_eq!(format!("{merged:?}"), format!("{whole:?}"));
}

#[test]
fn a_question_may_have_fifty_thousand_values() {
    let condition = Condition::every_deal(&DealPlan::bridge(), Order::AceHigh);
    let lengths = ["spades", "hearts", "clubs", "hcp"]
        .map(|name| ["N", "E", "S"].map(|seat| format!("{name}({seat})")));
    let wide = lengths
        .as_flattened()
        .iter()
        .fold("0".to_owned(), |all, one| format!("({all}) * 20 + {one}"));
    let sample = |tries| condition.odds(&["hcp", &wide], &Method::Sample(seed("a"), number(tries)));
    assert!(sample(50_000).is_ok());
    assert_eq!(sample(52_000).unwrap_err(), OddsError::TooManyValues(wide.clone()));
}

#[test]
fn the_poker_hands_are_counted_exactly() {
    let class = "run == 5 and flush == 5 ? 8 : kind == 4 ? 7 : kind == 3 and kind(hand, 2) == 2 ? 6
        : flush == 5 ? 5 : run == 5 ? 4 : kind == 3 ? 3 : kind(hand, 2) == 2 ? 2 : kind - 1";
    let odds = exact(&plan("2-A", "1", 4, "5"), "1", &[class]);
    let counts: Vec<u128> =
        odds.answers().flat_map(|answer| answer.histogram().values().copied()).collect();
    assert_eq!(counts, [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 40]);
    assert_eq!(odds.tries(), 2_598_960);
}

#[test]
fn counting_allows_for_given_cards_copies_and_large_hands() {
    let count = |plan: &DealPlan, text| {
        let odds = exact(plan, text, &[]);
        (odds.matched(), odds.tries())
    };
    let mut two = plan("2-A", "1", 2, "2");
    assert_eq!(count(&two, "aces(1) + aces(2) == 4"), (6, 1326 * 1225));
    two.give("1".parse().unwrap(), &hand("As")).unwrap();
    two.give("2".parse().unwrap(), &hand("Ah")).unwrap();
    assert_eq!(count(&two, "aces == 2"), (2, 50));
    assert_eq!(count(&two, "aces(stock) == 0"), (1, 1225));
    assert_eq!(count(&plan("A", "2", 1, "2"), "flush == 2"), (4, 28));
}
