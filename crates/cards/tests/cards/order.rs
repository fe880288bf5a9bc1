//! Every pair of cards in every order, against the rules written out as lists.

use cards::{Card, CardKind, Order, SortBy, Sorting};

/// An order, with its faces and its suits from high to low.
#[derive(Clone, Copy)]
struct Rule {
    order: Order,
    faces: &'static str,
    suits: &'static str,
}

const RULES: [Rule; 3] = [
    Rule { order: Order::AceHigh, faces: "AKQJT98765432", suits: "SHDC" },
    Rule { order: Order::AceLow, faces: "KQJT98765432A", suits: "SCDH" },
    Rule { order: Order::DouDizhu, faces: "2AKQJT9876543", suits: "SHCD" },
];

/// All 54 cards, high to low.
fn oracle(by: SortBy, Rule { order, faces, suits }: Rule) -> Vec<Card> {
    let card = |face: char, suit: char| format!("{face}{suit}").parse::<Card>().unwrap();
    let suited: Vec<Card> = match by {
        SortBy::Face => {
            faces.chars().flat_map(|face| suits.chars().map(move |suit| card(face, suit))).collect()
        }
        SortBy::Suit => {
            suits.chars().flat_map(|suit| faces.chars().map(move |face| card(face, suit))).collect()
        }
    };
    let jokers = vec![Card::BIG_JOKER, Card::SMALL_JOKER];
    if (by, order) == (SortBy::Suit, Order::AceLow) { [suited, jokers] } else { [jokers, suited] }
        .concat()
}

#[test]
fn every_pair_compares_by_the_rules() {
    for rule in RULES {
        let ranking = oracle(SortBy::Face, rule);
        for (i, &a) in ranking.iter().enumerate() {
            for (j, &b) in ranking.iter().enumerate() {
                assert_eq!(rule.order.compare(a, b), j.cmp(&i), "{a} and {b} in {}", rule.order);
                let tie = a == b
                    || matches!((a.kind(), b.kind()), (CardKind::Suited(x, _), CardKind::Suited(y, _)) if x == y);
                assert_eq!(rule.order.compare_faces(a, b).is_eq(), tie, "{a} and {b}");
            }
        }
    }
}

#[test]
fn every_pair_sorts_by_the_rules() {
    for rule in RULES {
        for by in SortBy::ALL {
            let ranking = oracle(by, rule);
            let sorting = Sorting::new(by, rule.order);
            assert_eq!(ranking.len(), 54);
            for (i, &high) in ranking.iter().enumerate() {
                for &low in &ranking[i + 1..] {
                    let mut pair = [low, high];
                    assert!(!sorting.is_sorted(&pair));
                    sorting.sort(&mut pair);
                    assert_eq!(pair, [high, low], "{sorting:?}");
                    sorting.reversed().sort(&mut pair);
                    assert_eq!(pair, [low, high], "{sorting:?} reversed");
                }
            }
        }
    }
}

#[test]
fn names_are_read_back() {
    for &order in Order::ALL {
        assert_eq!(order.to_string().parse(), Ok(order));
    }
    assert_eq!(SortBy::ALL.map(|by| by.name().parse()), SortBy::ALL.map(Ok));
    assert!("aces".parse::<Order>().is_err());
}

#[test]
fn a_list_and_a_trump_suit_promote_cards() {
    use cards::{Ranking, SortBy, Sorting, Suit};
    for (list, trump, by, sorted) in [
        ("A,10", None, SortBy::Face, "X1 As Ah 10s Ks 9s"),
        ("7", None, SortBy::Face, "X2 7s 7c As 8s 2s"),
        ("7", None, SortBy::Suit, "X2 7s As 2s 7c Ac"),
        ("Jh,Jd", Some(Suit::Hearts), SortBy::Face, "X1 Jh Jd Ah 9h As Ad Js"),
        ("A,Jc,10,Js", Some(Suit::Clubs), SortBy::Suit, "Jc Js Ac 10c Kc As 10s Ah"),
        ("ace-low", Some(Suit::Diamonds), SortBy::Suit, "X2 Kd Ad Ks Kc"),
    ] {
        let ranking: Ranking = list.parse().unwrap();
        assert_eq!(ranking.to_string().parse(), Ok(ranking));
        let mut cards: Vec<_> = crate::hand(sorted).into_iter().rev().collect();
        Sorting::new(by, ranking.with_trump(trump)).sort(&mut cards);
        assert_eq!(cards, crate::hand(sorted), "{list}");
    }
    for bad in ["", "A,A", "Jc,C-J", "X1", "ace-hi"] {
        assert!(bad.parse::<Ranking>().is_err(), "{bad}");
    }
}
