//! The odds of a deck as it lies.

use std::collections::BTreeMap;

use cards::{
    Card, CardCount, Condition, DealPlan, Deck, Face, Move, Order, Pack, Place, PlayerCount,
    Portion, Selection, Viewer, odds::Method,
};
use proptest::prelude::*;

use crate::{histogram, number, seed, seeded};

/// Eight cards: two hands of two, one drawn, one deleted, and two in the stock.
fn deck(shuffle: u32) -> Deck {
    let mut deck = Deck::new("K,A".parse::<Pack>().unwrap());
    deck.shuffle(&seed(&shuffle.to_string()));
    deck.deal(PlayerCount::new(2).unwrap(), Portion::Each("2".parse().unwrap())).unwrap();
    for place in [Place::Drawn, Place::Deleted] {
        deck.move_cards(&Move::new(Selection::Top(CardCount::ONE), place)).unwrap();
    }
    deck
}

/// Hands `take` every order of the cards in these places.
fn for_each_order(cards: &mut [Card], places: &[usize], take: &mut impl FnMut(&[Card])) {
    let Some((&first, later)) = places.split_first() else { return take(cards) };
    for &other in places {
        cards.swap(first, other);
        for_each_order(cards, later, take);
        cards.swap(first, other);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 30, ..seeded() })]

    #[test]
    fn the_hidden_cards_are_equally_likely_in_every_hidden_place(shuffle: u32, viewer in 0..3_usize) {
        let deck = deck(shuffle);
        let (viewer, usual, hidden) = [
            (Viewer::All, 0..2, &[4, 5][..]),
            (Viewer::Table, 0..2, &[0, 1, 2, 3, 4, 5, 6]),
            (Viewer::Player("2".parse().unwrap()), 2..4, &[0, 1, 4, 5, 6]),
        ][viewer].clone();
        let mut cards = [&deck.hands().concat(), deck.stock(), deck.deleted()].concat();
        let mut expected = BTreeMap::new();
        for_each_order(&mut cards, hidden, &mut |cards| {
            let aces = |cards: &[Card]| cards.iter().filter(|card| card.face() == Some(Face::Ace)).fold(0, |all, _| all + 1);
            let digits = [usual.clone(), 0..2, 4..5, 4..6].map(|places| aces(&cards[places]));
            *expected.entry(digits.iter().fold(0, |all, digit| 10 * all + digit)).or_insert(0) += 1;
        });

        let plan = DealPlan::of_view(&deck.view(viewer), None).unwrap();
        let question = ["1000 * aces + 100 * aces(1) + 10 * aces(next) + aces(stock)"];
        let odds = |method| Condition::every_deal(&plan, Order::AceHigh).odds(&question, &method).unwrap();
        let exact = odds(Method::Exact);
        let times = expected.values().sum::<u128>() / exact.tries().to_u128().unwrap();
        let counted = histogram(&exact).into_iter().map(|(value, count)| (value, count * times));
        prop_assert_eq!(&counted.collect::<BTreeMap<_, _>>(), &expected);
        prop_assert!(histogram(&odds(Method::Sample(seed("a"), number(3000)))).keys().eq(expected.keys()));
    }
}

#[test]
fn decks_that_look_alike_have_the_same_plan() {
    let plan = |deck: &Deck| DealPlan::of_view(&deck.view(Viewer::Table), None).unwrap();
    let first = deck(0);
    let alike: Vec<Deck> = (1..50).map(deck).filter(|deck| deck.drawn() == first.drawn()).collect();
    assert!(alike.len() > 2 && alike.iter().all(|deck| plan(deck) == plan(&first)));
}

#[test]
fn a_pile_is_out_of_the_pack_only_if_it_is_face_up() {
    let mut deck = Deck::new("K,A".parse::<Pack>().unwrap().with_copies("2".parse().unwrap()));
    let pile = |name: &str| name.parse::<Place>().unwrap();
    let picks = |names: &str| Selection::Picks(cards::parse_picks(&[names]).unwrap());
    deck.move_cards(&Move::new(picks("As As Ah"), pile("open"))).unwrap();
    deck.move_cards(&Move::new(picks("Ad Ad"), pile("shut"))).unwrap();
    let Place::Pile(name) = pile("shut") else { panic!() };
    deck.set_face_down(&name, true);
    for (viewer, aces) in [(Viewer::All, "9/11"), (Viewer::Table, "15/13")] {
        let plan = DealPlan::of_view(&deck.view(viewer), "3".parse().ok()).unwrap();
        let odds = Condition::every_deal(&plan, Order::AceHigh).odds(&["aces"], &Method::Exact);
        assert_eq!(odds.unwrap().answers().next().unwrap().fraction().unwrap().to_string(), aces);
    }
}
