//! `poker`, `wins` and `ties`, against `rs_poker`.

use cards::{
    Card, Condition, ConditionFault, DealPlan, Dealer, Order, SortBy, Sorting,
    odds::{Answer, Method},
};
use rs_poker::core::{Rank, Rankable};

use crate::{hand, number, plan, seed};

/// `rs_poker` ranks up to seven cards, so a larger hand is the best of its parts.
fn rank(cards: &[Card]) -> Rank {
    if cards.len() > 7 {
        let without = |index| rank(&[&cards[..index], &cards[index + 1..]].concat());
        return (0..cards.len()).map(without).max().unwrap();
    }
    let theirs = |card: &Card| {
        let name = format!(
            "{}{}",
            card.face().unwrap().letter(),
            card.suit().unwrap().letter().to_ascii_lowercase()
        );
        rs_poker::core::Card::try_from(name.as_str()).unwrap()
    };
    cards.iter().map(theirs).collect::<Vec<_>>().rank()
}

/// The best hand, which in Omaha has two cards of its own and three of the community.
fn best(own: &[Card], community: &[Card]) -> Rank {
    if own.len() < 4 || community.len() < 3 {
        return rank(&[own, community].concat());
    }
    let choices = |cards: &[Card], len: u32| -> Vec<Vec<Card>> {
        let chosen = |bits: u32| (0..).zip(cards).filter(move |(place, _)| bits >> place & 1 == 1);
        let of_len = (0..1_u32 << cards.len()).filter(|bits| bits.count_ones() == len);
        of_len.map(|bits| chosen(bits).map(|(_, &card)| card).collect()).collect()
    };
    let with_three = |two: Vec<Card>| {
        choices(community, 3).into_iter().map(move |three| rank(&[&two[..], &three].concat()))
    };
    choices(own, 2).into_iter().flat_map(with_three).max().unwrap()
}

fn check_deals(plan: &DealPlan, deals: u64) {
    let questions = Condition::every_deal(plan, Order::AceHigh)
        .questions(&["poker(2)", "wins(2)", "ties(2)"])
        .unwrap();
    let found = questions.search(&seed("demo")).find(number(1)..=number(deals));
    let mut dealer = Dealer::new(&seed("demo"), plan, Sorting::new(SortBy::Face, Order::AceHigh));
    for (row, &deal) in found.deals.iter().enumerate() {
        let community = dealer.community(deal);
        let hands = dealer.deal(deal);
        let mut others: Vec<Rank> = hands.iter().map(|hand| best(hand, &community)).collect();
        let own = others.remove(1);
        let best = others.into_iter().max().unwrap();
        let expected = [own.category() as i64 + 1, (own > best).into(), (own == best).into()];
        assert_eq!(
            [0, 1, 2].map(|question| found.values[question][row]),
            expected,
            "{hands:?} {community:?}"
        );
    }
    assert_eq!(found.deals.len() as u64, deals);
}

#[test]
fn categories_and_showdowns_agree_with_rs_poker() {
    check_deals(&plan("2-A", "1", 3, "5"), 5000);
    check_deals(&plan("2-A", "1", 2, "10"), 150);
    // Shared cards make the rare categories meet, so that their kickers decide.
    for given in [
        "",
        "9s 9h 9d 9c",
        "9s 9h 9d",
        "9s 9h 4d 4c",
        "2s 3s 4s 5s",
        "Ts Js Qs 9s",
        "2h 7h 9h Jh Kh",
        "2s 3h 4d 5c",
    ] {
        let mut plan = plan("2-A", "1", 3, "2").with_community("5".parse().unwrap()).unwrap();
        plan.give("community".parse().unwrap(), &hand(given)).unwrap();
        check_deals(&plan, 3000);
    }
}

#[test]
fn a_large_hand_uses_two_cards_beside_a_community() {
    for (each, shared) in [("4", "5"), ("5", "3"), ("3", "5"), ("4", "2")] {
        check_deals(
            &plan("2-A", "1", 3, each).with_community(shared.parse().unwrap()).unwrap(),
            300,
        );
    }
}

#[test]
fn each_category_has_its_name_and_its_known_count() {
    let names = [
        "high card",
        "pair",
        "Two Pair",
        "three of a kind",
        "顺子",
        "6",
        "full-house",
        "four of a kind",
        "straight flush",
    ];
    let questions = names.map(|name| format!("poker(1, {name})"));
    let odds = Condition::every_deal(&plan("2-A", "1", 1, "5"), Order::AceHigh)
        .odds(&questions, &Method::Exact)
        .unwrap();
    let counts: Vec<_> = odds.answers().map(Answer::hits).collect();
    assert_eq!(counts, [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 40]);
}

#[test]
fn a_category_or_a_pattern_may_be_compared_as_a_table_shows_it() {
    let plan = plan("2-A", "1", 1, "9");
    for (text, same) in [
        ("poker == flush", "poker == 6"),
        ("poker >= Three of a kind and poker != straight flush or hcp < 0", "poker in 4..8"),
        ("poker in 顺子..同花", "poker in 5..6"),
        ("poker == flush(1)", "poker + 0 == flush"),
        ("pair = 3  poker == pair", "poker == 3"),
        ("pattern == 4-2-2-1", "pattern == 4221"),
        ("pattern < 4223 - 1 - 1", "pattern < 4221"),
    ] {
        let questions =
            Condition::every_deal(&plan, Order::AceHigh).questions(&[same, text]).unwrap();
        let values = questions.search(&seed("a")).find(number(1)..=number(2000)).values;
        assert!(values[0] == values[1] && values[0].contains(&1), "{text}");
    }
}

#[test]
fn equity_shares_the_pot_among_the_best_hands() {
    // A straight lies on the table, and only a ten makes a better one.
    let mut plan = plan("2-A", "1", 3, "2").with_community("5".parse().unwrap()).unwrap();
    for (holder, cards) in
        [("community", "5s 6h 7d 8c 9s"), ("1", "2c 2d"), ("2", "3c 3d"), ("3", "4h")]
    {
        plan.give(holder.parse().unwrap(), &hand(cards)).unwrap();
    }
    let every_deal = Condition::every_deal(&plan, Order::AceHigh);
    let odds = every_deal.odds(&["equity(1)", "胜率(3)"], &Method::Exact).unwrap();
    let shares = odds.answers().map(|answer| answer.fraction().unwrap().to_string());
    // Of the 42 cards that are left, 4 are tens.
    assert!(shares.eq(["19/63", "25/63"]));
    assert!(odds.answers().all(|answer| answer.histogram().is_empty()));

    let sample = every_deal.odds(&["equity(1)"], &Method::Sample(seed("a"), number(9000))).unwrap();
    let [low, high] = sample.answers().next().unwrap().estimate().unwrap().interval.unwrap();
    assert!((low..high).contains(&(19.0 / 63.0)) && high - low < 0.005);

    for part in [
        "equity(1) > 0",
        "2 * equity(1)",
        "anyone(equity)",
        "e = equity(1); -e",
        "max(equity(1), 0)",
    ] {
        assert_eq!(every_deal.questions(&[part]).unwrap_err().fault, ConditionFault::EquityAsPart);
    }
    assert_eq!(every_deal.and("equity(1)").unwrap_err().fault, ConditionFault::EquityAsPart);
}

#[test]
fn aces_against_any_hand_are_counted_quickly_on_any_number_of_threads() {
    let mut plan = plan("2-A", "1", 2, "2").with_community("5".parse().unwrap()).unwrap();
    plan.give("1".parse().unwrap(), &hand("As Ah")).unwrap();
    let questions = Condition::every_deal(&plan, Order::AceHigh).questions(&["wins(1)", "ties(1)"]);
    let odds = questions.unwrap().with_threads(3).count_if_quick().unwrap().unwrap();
    assert_eq!(odds.tries(), 2_097_572_400);
    assert_eq!(odds.answers().map(Answer::hits).collect::<Vec<_>>(), [1_781_508_418, 11_402_312]);
}
