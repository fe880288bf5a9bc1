//! Cards, sets, packs and checked numbers.

use cards::{Card, CardKind, CardSet, Face, Pack, PackCount, PlayerCount, Seed, Suit};

use crate::hand;

#[test]
fn every_card_has_its_index_code_and_parts() {
    for (row, suit) in Suit::ALL.into_iter().enumerate() {
        for (column, face) in Face::ALL.into_iter().enumerate() {
            let card = Card::new(face, suit);
            assert_eq!(card.index(), 13 * row + column);
            assert_eq!(card.kind(), CardKind::Suited(face, suit));
            assert_eq!(card.code(), format!("{}-{}", suit.letter(), face.label()));
            assert_eq!(card.is_red(), "DH".contains(suit.letter()));
        }
    }
    assert_eq!(
        [0, 22, 51, 52, 53].map(|at| Card::ALL[at].code()),
        ["C-A", "D-10", "S-K", "L-Trump", "B-Trump"]
    );
}

#[test]
fn only_exact_codes_are_codes() {
    for card in Card::ALL {
        assert_eq!(Card::from_code(card.code()), Some(card));
    }
    for near_miss in ["", "S-T", "S-q", "s-Q", "S-1", "X-A", "b-trump", "S-é"] {
        assert_eq!(Card::from_code(near_miss), None, "{near_miss}");
    }
}

#[test]
fn a_set_holds_each_card_once() {
    let mut set = CardSet::EMPTY;
    for card in Card::ALL {
        assert!(set.insert(card) && !set.insert(card));
    }
    assert!(set.iter().eq(Card::ALL));
    assert!(set.remove(Card::BIG_JOKER) && !set.remove(Card::BIG_JOKER));
    assert_eq!(set.len(), 53);
}

#[test]
fn a_failed_assertion_would_name_the_cards_of_a_set() {
    let set: CardSet = hand("As").into_iter().collect();
    assert_eq!(format!("{set:?}"), format!("{{{}}}", hand("As")[0]));
}

#[test]
fn several_packs_lie_in_index_order() {
    let pack = Pack::new(false, PackCount::new(2).unwrap());
    assert_eq!((pack.size(), pack.cards().len()), (104, 104));
    assert_eq!(pack.cards()[..4], hand("Ac Ac 2c 2c"));
}

#[test]
fn limits_are_inclusive() {
    let players = ["0", "1", "64", "65", "-1", "x"].map(|text| text.parse::<PlayerCount>().is_ok());
    assert_eq!(players, [false, true, true, false, false, false]);
    assert_eq!([16, 17].map(|packs| PackCount::new(packs).is_ok()), [true, false]);
    assert_eq!(
        [0, 1, 256, 257].map(|len| Seed::new("x".repeat(len)).is_ok()),
        [false, true, true, false]
    );
}

#[test]
fn a_player_is_a_number_or_a_seat_as_a_place_too() {
    use cards::{Place, Player};
    for (name, number) in [("north", 1), ("北", 1), ("Ｗ", 4), ("南家", 3), ("玩家 ６４", 64)]
    {
        assert_eq!(name.parse(), Player::new(number), "{name}");
    }
    for name in ["", "0", "65", "player", "player north", "nor", "stock"] {
        assert!(name.parse::<Player>().is_err(), "{name}");
    }
    for name in ["north", "n", "北", "player1"] {
        assert_eq!(name.parse(), Ok(Place::Hand(Player::ONE)));
        assert_eq!(format!("pile:{name}").parse(), Ok(Place::Pile(name.parse().unwrap())));
    }
    assert_eq!("１".parse(), Ok(Place::Hand(Player::ONE)));
}

#[test]
fn a_card_comes_apart_and_its_parts_are_written_and_read() {
    use cards::{Card, CardSet};
    for card in Card::ALL {
        assert_eq!(Card::from_index(card.index()), Some(card));
        assert_eq!(card.is_joker(), card.face().is_none());
        if let Some((face, suit)) = card.face().zip(card.suit()) {
            assert_eq!(
                Card::new(face.to_string().parse().unwrap(), suit.to_string().parse().unwrap()),
                card
            );
            assert_eq!(CardSet::of_face(face) & CardSet::of_suit(suit), card.into());
        }
    }
    assert_eq!(Card::from_index(54), None);
}

#[test]
fn sets_have_their_operators() {
    let set = |text| crate::hand(text).into_iter().collect::<cards::CardSet>();
    let a = set("As Kd");
    let b = set("Kd X2");
    assert_eq!([a | b, a & b, a ^ b, a - b], ["As Kd X2", "Kd", "As X2", "As"].map(set));
    assert!((!a).into_iter().len() == 52 && (a & b).is_subset(a) && !a.is_subset(b));
}

#[test]
fn a_pack_has_the_faces_that_are_listed() {
    use cards::{Pack, PackError};
    for (list, size) in
        [("9-A", 24), ("7-A", 32), ("A,2-7,J-K", 40), ("4-A,jokers", 46), ("9TJ", 12), ("9-9", 4)]
    {
        let pack: Pack = list.parse().unwrap();
        assert_eq!((pack.cards().len(), pack.contents().parse()), (size, Ok(pack)), "{list}");
    }
    assert_eq!("2-A,jokers".parse(), Ok(Pack::WITH_JOKERS));
    assert_eq!(",".parse::<Pack>(), Err(PackError::Empty));
    assert!(matches!("A-5".parse::<Pack>(), Err(PackError::Backwards(_))));
    assert!(matches!("9-A,K".parse::<Pack>(), Err(PackError::Twice(_))));
}

#[test]
fn sets_intersect_and_jokers_join_a_short_pack() {
    let both = CardSet::of_suit(Suit::Spades).intersection(CardSet::of_face(Face::Ace));
    assert_eq!(both, hand("As").into_iter().collect());
    assert_eq!("9-A".parse::<Pack>().unwrap().with_jokers(), "9-A,jokers".parse().unwrap());
}
