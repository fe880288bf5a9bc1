//! Testing and counting deals that do not come from a seed.

use cards::{Card, Condition, DealPlan, Holder, odds::OddsError};

use crate::{hand, plan};

fn hands(texts: &[&str]) -> Vec<Vec<Card>> {
    texts.iter().map(|text| hand(text)).collect()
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
