//! Cards that are left out of the pack.

use cards::{
    Card, Condition, ConditionFault, DealPlan, Dealer, Face, GiveError, Order, Pack, Portion,
    ShortPack, SortBy, Sorting,
    odds::{Method, OddsError},
    parse_ranks,
};

use crate::{hand, number, seed};

fn without(cards: &str, faces: &str) -> DealPlan {
    let mut pack = ShortPack::from(Pack::NO_JOKERS);
    pack.leave_out_ranks(&parse_ranks(faces).unwrap_or_default()).unwrap();
    pack.leave_out(&hand(cards)).unwrap();
    let each = Portion::Each("2".parse().unwrap());
    DealPlan::from_short_pack(pack, "2".parse().unwrap(), each).unwrap()
}

#[test]
fn a_deal_has_every_card_but_those_left_out() {
    let plan = without("Ac 7h", "AAA").with_community("5".parse().unwrap()).unwrap();
    let mut dealer = Dealer::new(&seed("demo"), &plan, Sorting::new(SortBy::Face, Order::AceHigh));
    let mut expected = Card::SUITED.to_vec();
    expected.retain(|card| !hand("As Ah Ad Ac 7h").contains(card));
    for deal in (1..=200).map(number) {
        let hands = dealer.deal(deal).concat();
        let mut cards = [hands, dealer.community(deal), dealer.stock(deal)].concat();
        cards.sort_by_key(|card| card.index());
        assert_eq!(cards, expected);
    }
}

#[test]
fn counts_samples_and_ones_own_deals_agree_on_what_is_left() {
    let all = Condition::every_deal(&without("Ks", "AA"), Order::AceHigh);
    let questions = all.questions(&["100 * count(stock) + hcp(1+2+stock)"]).unwrap();
    let mut tally = questions.tally();
    tally.add(&[hand("Ac Ad"), hand("Kh 2c")]).unwrap();
    let exact = questions.answer(&Method::Exact).unwrap();
    let sample = questions.answer(&Method::Sample(seed("demo"), number(999))).unwrap();
    for odds in [&exact, &sample, tally.odds()] {
        assert!(odds.answers().next().unwrap().histogram().keys().eq(&[4529]));
    }
    for first in ["Ks 3c", "As Ah"] {
        let refusal = tally.add(&[hand(first), hand("Ad 2c")]);
        assert!(matches!(refusal, Err(OddsError::NotInPack(_))), "{first}");
    }
}

#[test]
fn a_face_leaves_suits_open_until_all_of_it_is_out() {
    let error = Condition::parse("spades > 1", &without("", "AAA")).unwrap_err();
    assert_eq!(error.fault, ConditionFault::NeedsSuits);
    assert!(Condition::parse("spades > 1", &without("As", "AAA")).is_ok());
}

#[test]
fn no_card_is_taken_more_often_than_the_pack_has_it() {
    let mut pack = ShortPack::from(Pack::NO_JOKERS);
    assert_eq!(pack.leave_out(&hand("2c As As")), Err(GiveError::Twice(hand("As")[0])));
    assert_eq!(pack.size(), 52);

    let mut plan = without("Ks", "AAA");
    let player = "1".parse().unwrap();
    assert_eq!(plan.give(player, &hand("Ks")), Err(GiveError::Twice(hand("Ks")[0])));
    assert_eq!(plan.give(player, &hand("Ac Ad")), Err(GiveError::TooFew(Face::Ace)));
    assert!(plan.with_community("45".parse().unwrap()).is_err());
}
