//! Moves, piles, cuts and views.

use cards::{
    CardCount, Deck, Move, MoveError, Order, Pack, PileName, Place, PlayerCount, Portion, Seen,
    Selection, Shuffler, Source, Viewer,
    deck::{Piles, RestoreError},
    parse_picks, parse_ranks,
};

use crate::{hand, number, seed};

fn place(text: &str) -> Place {
    text.parse().unwrap()
}

fn count(count: usize) -> CardCount {
    CardCount::new(count).unwrap()
}

fn picks(text: &str) -> Selection {
    Selection::Picks(parse_picks(&[text]).unwrap())
}

/// Player 1 has ♣A ♣3 ♣5, player 2 has ♣2 ♣4 ♣6, and the stock runs from ♣7 to ♠K.
fn dealt() -> Deck {
    let mut deck = Deck::new(Pack::NO_JOKERS);
    deck.deal(PlayerCount::new(2).unwrap(), Portion::Each(count(3))).unwrap();
    deck
}

#[test]
fn cards_go_one_at_a_time_from_the_right_end_to_the_right_end() {
    let ranks = Selection::Ranks(parse_ranks("776").unwrap(), Order::DouDizhu.into());
    for (cards, from, to, under, expected) in [
        (Selection::Top(count(2)), Source::Anywhere, "flop", false, "7c 8c"),
        (Selection::Top(count(2)), Source::Anywhere, "1", true, "8c 7c Ac 3c 5c"),
        (Selection::Bottom(count(2)), Source::Anywhere, "drawn", false, "Ks Qs"),
        (Selection::Top(count(2)), place("1").into(), "stock", false, "3c 5c 7c"),
        (Selection::Bottom(count(1)), place("2").into(), "1", false, "Ac 3c 5c 2c"),
        (Selection::AllBut(1), Source::Hands, "x", false, "3c Ac 4c 2c"),
        (picks("3,1"), place("1").into(), "1", false, "3c 5c Ac"),
        (picks("Qs 4c"), Source::Anywhere, "x", false, "Qs 4c"),
        (ranks, Place::Stock.into(), "x", false, "7d 7c 6d"),
    ] {
        let mut deck = dealt();
        let mut request = Move::new(cards, place(to)).from(from);
        request.under = under;
        deck.move_cards(&request).unwrap();
        assert!(deck.cards_at(&place(to)).starts_with(&hand(expected)), "{request:?}");
    }
}

#[test]
fn a_deck_is_restored_with_up_to_64_piles() {
    let pack = Pack::WITH_JOKERS.with_copies("2".parse().unwrap());
    let restore = |count| {
        let mut stock = pack.cards();
        let pile = |(number, card)| (format!("p{number}").parse().unwrap(), vec![card]);
        let named = stock.drain(..count).enumerate().map(pile).collect();
        Deck::restore(pack, Piles { stock, named, ..Piles::default() })
    };
    assert_eq!(restore(64).unwrap().piles().count(), 64);
    assert_eq!(restore(65), Err(RestoreError::BadPiles));
}

#[test]
fn a_deck_is_restored_with_up_to_64_hands() {
    let pack = Pack::WITH_JOKERS;
    let restore = |count| {
        let hands = vec![Vec::new(); count];
        Deck::restore(pack, Piles { stock: pack.cards(), hands, ..Piles::default() })
    };
    assert_eq!(restore(64).unwrap().hands().len(), 64);
    assert_eq!(restore(65), Err(RestoreError::TooManyHands));
}

#[test]
fn a_pile_lasts_while_it_has_cards_and_there_may_be_64() {
    let mut deck = Deck::new(Pack::WITH_JOKERS.with_copies("2".parse().unwrap()));
    let mut add = |name: usize| {
        deck.move_cards(&Move::new(Selection::Top(count(1)), place(&format!("p{name}"))))
    };
    assert!((0..64).all(|name| add(name).is_ok()));
    assert_eq!(add(64), Err(MoveError::TooManyPiles));
    let rename = Move::new(Selection::AllBut(0), place("Другая")).from(place("P0"));
    deck.move_cards(&rename).unwrap();
    assert!(
        matches!(deck.move_cards(&rename), Err(MoveError::NoSuchPile(_, others)) if others.len() == 64)
    );
    deck.shuffle(&seed("x"));
    assert_eq!((deck.piles().count(), deck.stock().len()), (0, 108));
}

#[test]
fn names_are_letters_of_any_script() {
    for good in ["弃牌", "team-1", "पत्ते", &"é".repeat(32)] {
        assert_eq!(good.parse::<PileName>().unwrap().as_str(), good);
    }
    for bad in ["", "1st", "a b", "a_b", "-a", "Hands", "table", "0", "65", &"é".repeat(33)] {
        assert!(bad.parse::<Place>().is_err(), "{bad}");
    }
}

#[test]
fn a_seed_decides_a_cut_and_a_random_move_as_specified() {
    let order = |len: usize| {
        let mut indexes: Vec<usize> = (0..len).collect();
        Shuffler::new(&seed("demo")).shuffle(number(1), &mut indexes);
        indexes
    };
    let mut deck = Deck::new(Pack::NO_JOKERS);
    let moved = deck
        .clone()
        .move_cards(&Move::new(Selection::Random(count(3), seed("demo")), Place::Drawn));
    assert_eq!(
        moved.unwrap().iter().map(|moved| moved.card.index()).collect::<Vec<_>>(),
        order(52)[..3]
    );
    assert_eq!(deck.cut_at_random(&seed("demo")), Ok(count(order(51)[0] + 1)));
    assert_eq!(deck.stock()[0].index(), 45);
    assert!(deck.cut(count(52)).is_err() && deck.cut(count(51)).is_ok());
}

#[test]
fn a_viewer_sees_and_names_only_what_is_in_sight() {
    let mut deck = dealt();
    let viewer = Viewer::Player("1".parse().unwrap());
    deck.move_cards(&Move::new(picks("7c"), place("burn"))).unwrap();
    deck.move_cards(&Move::new(picks("8c"), Place::Deleted)).unwrap();
    deck.set_face_down(&"burn".parse().unwrap(), true);
    let view = deck.view(viewer);
    assert_eq!(view.hands, [Seen::Cards(&hand("Ac 3c 5c")), Seen::Hidden(3)]);
    assert_eq!((view.piles[0].1, view.stock), (Seen::Hidden(1), Seen::Hidden(44)));
    for hidden in ["2c", "7c", "8c", "9c"] {
        let mut request = Move::new(picks(hidden), Place::Drawn);
        request.viewer = viewer;
        assert_eq!(deck.move_cards(&request), Err(MoveError::OutOfSight(hand(hidden)[0])));
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_deck_goes_through_serde_and_is_checked() {
    let mut deck = dealt();
    deck.move_cards(&Move::new(picks("7c"), place("burn"))).unwrap();
    deck.set_face_down(&"burn".parse().unwrap(), true);
    let text = serde_json::to_string(&deck).unwrap();
    assert_eq!(serde_json::from_str::<Deck>(&text).unwrap(), deck);
    assert!(serde_json::from_str::<Deck>(&text.replace("C-7", "C-8")).is_err());
}

#[test]
fn a_place_is_read_back_as_it_is_written() {
    for name in ["stock", "2", "flop", "pile:north", "pile:玩家2"] {
        assert_eq!(place(name).to_string(), name);
    }
    assert_eq!(place("pile:flop"), place("flop"));
}
