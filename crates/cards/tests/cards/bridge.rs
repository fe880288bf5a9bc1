//! PBN deal values.

use cards::{BridgeDeal, BridgeDealer, BridgeError, Card, CardSet, Portion, Seat};
use proptest::prelude::*;

use crate::{hand, number, plan, seed, seeded};

#[test]
fn hands_go_clockwise_from_the_seat_named() {
    let deal: BridgeDeal = "e:a102.-.. - ...2 .K..".parse().unwrap();
    let set = |text| hand(text).into_iter().collect::<CardSet>();
    assert_eq!(Seat::ALL.map(|seat| deal.hand(seat)), ["Kh", "As Ts 2s", "", "2c"].map(set));
    assert_eq!(deal.to_string(), "N:.K.. AT2... - ...2");
}

#[test]
fn whole_suits_fit() {
    let value = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";
    assert_eq!(value.parse::<BridgeDeal>().unwrap().to_string(), value);
}

#[test]
fn bad_deals_are_refused() {
    for (value, error) in [
        ("A... - - -", BridgeError::NoSeat),
        ("N:A... - -", BridgeError::HandCount(3)),
        ("N:A.. - - -", BridgeError::BadHand("A..".into())),
        ("N:A.... - - -", BridgeError::BadHand("A....".into())),
        ("N:1... - - -", BridgeError::BadHand("1...".into())),
        ("N:A... A... - -", BridgeError::Twice(hand("As")[0])),
        ("N:AKQJT98765432.A.. - - -", BridgeError::LongHand(14)),
    ] {
        assert_eq!(value.parse::<BridgeDeal>(), Err(error), "{value}");
    }
    let with_joker = [vec![Card::BIG_JOKER], vec![], vec![], vec![]];
    assert_eq!(BridgeDeal::from_hands(&with_joker), Err(BridgeError::Joker));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_deal_is_read_back_from_any_seat(deal in 1_u64.., each in 1..=13_usize, seat in 0..4_usize) {
        let portion = Portion::Each(cards::CardCount::new(each).unwrap());
        let deal = BridgeDealer::new(&seed("bridge"), portion).unwrap().deal(number(deal));
        let mut value = Vec::new();
        deal.write_value(Seat::ALL[seat], &mut value);
        prop_assert_eq!(String::from_utf8(value).unwrap().parse(), Ok(deal));
    }
}

#[test]
fn a_deal_turns_clockwise_by_any_number_of_seats() {
    let deal: BridgeDeal = "N:A... K... Q... J...".parse().unwrap();
    for seats in 0..9 {
        assert_eq!(deal.rotated(seats).hand(Seat::ALL[seats % 4]), deal.hand(Seat::North));
    }
}

#[test]
fn bridge_takes_four_players_and_one_pack_without_jokers() {
    let is_bridge = |faces, copies, players| {
        BridgeDealer::with_plan(&seed("demo"), &plan(faces, copies, players, "5")).is_some()
    };
    assert!(is_bridge("2-A", "1", 4));
    assert!(!is_bridge("2-A", "1", 3));
    assert!(!is_bridge("2-A", "2", 4));
    assert!(!is_bridge("2-A,jokers", "1", 4));
}
