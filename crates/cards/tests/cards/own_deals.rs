//! Testing and counting deals that do not come from a seed.

use cards::{Card, Condition, DealPlan, Face, Holder, Rank, odds::OddsError};

use crate::{hand, plan};

fn hands(texts: &[&str]) -> Vec<Vec<Card>> {
    texts.iter().map(|text| hand(text)).collect()
}

#[test]
fn a_deal_must_have_what_is_asked_about() {
    let plan = plan("2-A", "1", 2, "2");
    let matches =
        |text, texts: &[&str]| Condition::parse(text, &plan).unwrap().matches(&hands(texts));
    assert_eq!(matches("hcp(2) == 8", &["", "As Ah"]), Ok(true));
    assert_eq!(matches("aces(stock) == 1", &["As Ah", "Ad Kd"]), Ok(true));
    assert_eq!(matches("hcp > 4", &["As 2s"]), Ok(false));

    let second = "2".parse().unwrap();
    assert_eq!(matches("hcp(2)", &["As"]), Err(OddsError::MissingHand(second)));
    assert_eq!(matches("anyone(aces)", &["As", ""]), Err(OddsError::MissingHand(second)));
    assert_eq!(matches("aces(stock)", &["As Ah"]), Err(OddsError::MissingHand(Holder::Stock)));
    assert_eq!(matches("hcp", &["As", "Ks", "Qs"]), Err(OddsError::TooManyHands(2)));
    assert_eq!(matches("hcp", &["As 2s", "As 3s"]), Err(OddsError::NotInPack(hand("As")[0])));
}

#[test]
fn a_hand_has_the_size_of_the_plan_unless_any_is_allowed() {
    let plan = plan("2-A", "1", 2, "2").with_community("3".parse().unwrap()).unwrap();
    let condition = Condition::parse("hcp(2) * 10 > 100", &plan).unwrap();
    let wrong_size = |name: &str, cards, planned| {
        Err(OddsError::WrongSize { holder: name.parse().unwrap(), cards, planned })
    };
    let four_aces = hands(&["", "As Ah Ad Ac"]);
    assert_eq!(condition.matches(&four_aces), wrong_size("2", 4, 2));
    assert_eq!(condition.matches(&hands(&["2s", "As Ah"])), wrong_size("1", 1, 2));
    assert_eq!(
        condition.matches_with_community(&hands(&["", "As Ah"]), &hand("2s 3s")),
        wrong_size("community", 2, 3)
    );

    let mut tally = condition.questions(&["hcp(2)"]).unwrap().tally().with_any_sizes();
    assert_eq!(tally.add(&four_aces), Ok(true));
}

#[test]
fn a_tally_counts_the_deals_that_match() {
    let condition = Condition::parse("spades > 0", &DealPlan::bridge()).unwrap();
    let mut tally = condition.questions(&["hcp * 100"]).unwrap().tally().with_any_sizes();
    let matched = ["As", "Kh", "Qs 2c", "Js Kd"].map(|text| tally.add(&[hand(text)]).unwrap());
    assert_eq!(matched, [true, false, true, true]);
    let odds = tally.odds();
    assert!(odds.tries() == 4 && odds.matched() == 3 && odds.is_exact());
    assert_eq!(crate::histogram(odds), [(200, 1), (400, 2)].into());
}

#[test]
fn poker_needs_five_cards_with_the_community() {
    let plan = plan("2-A", "1", 2, "2").with_community("5".parse().unwrap()).unwrap();
    let questions = Condition::parse("wins(1)", &plan).unwrap().questions(&["1"]).unwrap();
    let mut tally = questions.tally().with_any_sizes();
    let mut add = |texts, community| tally.add_with_community(&hands(texts), &hand(community));
    assert_eq!(add(&["As Ah", "Ks Kh"], "2c 7d 9h"), Ok(true));
    assert_eq!(add(&["As Ah", "Ks"], "2c 7d 9h"), Err(OddsError::TooFewForPoker(4)));
}

#[test]
fn the_given_cards_must_be_in_their_hands() {
    let mut plan = plan("2-A", "1", 2, "3");
    plan.give("1".parse().unwrap(), &hand("As")).unwrap();
    plan.give_ranks("1".parse().unwrap(), &[Rank::Face(Face::Ace)]).unwrap();
    plan.give("2".parse().unwrap(), &hand("Kd")).unwrap();
    let matches =
        |texts: &[&str]| Condition::parse("aces == 2", &plan).unwrap().matches(&hands(texts));

    assert_eq!(matches(&["As Ad 2c", "Kd 3c 4c"]), Ok(true));
    assert_eq!(matches(&["As Ad Ac"]), Ok(false));
    for deal in [&["Ah Ad 2c"][..], &["As 2d 2c"], &["As Ad Kd"], &["As Ad 2c", "Ks 3c 4c"]] {
        assert_eq!(matches(deal), Err(OddsError::NotAsGiven), "{deal:?}");
    }
}
