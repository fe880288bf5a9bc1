//! The step from seed to order is fixed for good. These values must never be edited.

use cards::{
    BridgeDeal, BridgeDealer, Card, CardCount, DealPlan, Dealer, Deck, MixOrder, Order, Pack,
    PackCount, PlayerCount, Portion, Shuffler, SortBy, Sorting,
};
use proptest::{prelude::*, sample::select};
use rand::{Rng, SeedableRng, rngs::ChaCha20Rng};
use sha2::{Digest, Sha256};

use crate::{hand, number, seed, seeded};

fn shuffled(text: &str, shuffle: u64, len: usize) -> Vec<usize> {
    let mut items: Vec<usize> = (0..len).collect();
    Shuffler::new(&seed(text)).shuffle(number(shuffle), &mut items);
    items
}

/// `docs/shuffle.md`, followed to the letter. Also tells how many words were rejected.
fn by_specification(text: &str, shuffle: u64, len: usize) -> (Vec<usize>, usize) {
    let key = Sha256::digest(format!("hilow-shuffle-v1:{text}")).into();
    let mut shared = ChaCha20Rng::from_seed(key);
    let mut own = ChaCha20Rng::from_seed(key);
    shared.set_word_pos(u128::from(shuffle - 1) * 10);
    own.set_stream(shuffle);
    let mut words =
        (0..).map(|n| u128::from(if n < 5 { shared.next_u64() } else { own.next_u64() }));

    let mut items = (0..len).collect::<Vec<_>>();
    let mut rejected = 0;
    let mut start = 0;
    while start < len {
        let size = match start {
            0 => 18,
            18..54 => 9,
            54..864 => 6,
            _ => 1,
        };
        let steps = start..len.min(start + size);
        let outcomes: u128 = steps.clone().map(|step| step as u128 + 1).product();
        let mut word = words.next().unwrap();
        if word * outcomes % (1 << 64) < (1 << 64) % outcomes {
            rejected += 1;
            continue;
        }
        for step in steps {
            word *= step as u128 + 1;
            items.swap(step, (word >> 64) as usize);
            word %= 1 << 64;
        }
        start += size;
    }
    (items, rejected)
}

#[test]
fn the_published_vectors_hold() {
    for (text, shuffle, len, top, checksum) in [
        ("demo", 1, 5, [1, 0, 4, 3, 2], 25),
        ("demo", 1, 52, [44, 0, 22, 18, 2], 35_757),
        ("demo", 1, 54, [44, 0, 22, 18, 2], 40_987),
        ("demo", 2, 52, [44, 5, 41, 37, 23], 34_330),
        ("洗牌", 1, 54, [6, 14, 48, 28, 33], 35_053),
        ("demo", 17_925, 52, [9, 39, 14, 22, 15], 34_338),
        ("demo", u64::MAX, 52, [27, 47, 16, 42, 41], 31_923),
        ("demo", 1, 108, [44, 54, 55, 18, 92], 301_862),
        ("demo", 3, 864, [640, 264, 53, 811, 172], 159_677_246),
        ("demo", 1, 1000, [130, 54, 598, 365, 92], 252_881_870),
    ] {
        let items = shuffled(text, shuffle, len);
        let sum: usize = items.iter().enumerate().map(|(place, item)| place * item).sum();
        assert_eq!((&items[..5], sum), (&top[..], checksum), "{text}, shuffle {shuffle} of {len}");
    }
}

#[test]
fn the_published_order_of_a_mix_holds() {
    let order: Vec<usize> = MixOrder::new(&seed("demo"), 4).take(12).collect();
    assert_eq!(order, [[3, 1, 0, 2], [3, 1, 0, 2], [0, 2, 3, 1]].concat());
    assert_eq!(MixOrder::new(&seed("demo"), 0).next(), None);
}

#[test]
fn a_deck_takes_shuffle_one() {
    let mut deck = Deck::new(Pack::WITH_JOKERS);
    deck.shuffle(&seed("demo"));
    assert_eq!(deck.stock()[..5], hand("S-6 C-A D-10 D-6 C-3"));
    assert_eq!(deck.stock()[52..], [hand("C-7")[0], Card::SMALL_JOKER]);
}

#[test]
fn a_rejected_word_is_replaced_without_disturbing_the_next_shuffle() {
    assert_eq!(by_specification("demo", 17_925, 52).1, 1);
    let mut shuffler = Shuffler::new(&seed("demo"));
    for shuffle in 17_920..17_930 {
        let mut items: Vec<usize> = (0..52).collect();
        shuffler.shuffle(number(shuffle), &mut items);
        assert_eq!(items, by_specification("demo", shuffle, 52).0);
    }
}

#[test]
fn every_size_follows_the_book() {
    for len in 0..=870 {
        assert_eq!(shuffled("sizes", 7, len), by_specification("sizes", 7, len).0, "{len} cards");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn shuffles_may_be_taken_in_any_order(shuffles in prop::collection::vec(1..12_u64, 1..12)) {
        let mut shuffler = Shuffler::new(&seed("jumps"));
        for shuffle in shuffles {
            let mut items: Vec<usize> = (0..54).collect();
            shuffler.shuffle(number(shuffle), &mut items);
            prop_assert_eq!(items, by_specification("jumps", shuffle, 54).0);
        }
    }

    #[test]
    fn a_dealer_deals_what_a_deck_does(
        text in "\\PC{1,9}",
        (jokers, packs) in (any::<bool>(), 1..=16_usize),
        (players, each) in (1..=64_usize, prop::option::of(1..9_usize)),
        (by, order) in (select(&SortBy::ALL[..]), select(Order::ALL)),
    ) {
        let pack = Pack::new(jokers, PackCount::new(packs).unwrap());
        let players = PlayerCount::new(players).unwrap();
let sorting = Sorting::new(by, order);
        let portion = Portion::from(each.map(|each| CardCount::new(each).unwrap()));
        let mut deck = Deck::new(pack);
        deck.shuffle(&seed(&text));
        let dealt = deck.deal(players, portion);
        deck.sort_hands(sorting);
        match DealPlan::new(pack, players, portion).map(|plan| Dealer::new(&seed(&text), &plan, sorting)) {
            Ok(mut dealer) => prop_assert_eq!(dealer.deal(number(1)), deck.hands()),
            Err(shortage) => prop_assert_eq!(dealt, Err(shortage.into())),
        }
    }

    #[test]
    fn a_bridge_dealer_deals_what_a_dealer_does(deal in 1_u64.., each in 1..=13_usize) {
        let portion = Portion::Each(CardCount::new(each).unwrap());
        let sorting = Sorting::new(SortBy::Suit, Order::AceHigh);
        let plan = DealPlan::new(Pack::NO_JOKERS, PlayerCount::FOUR, portion).unwrap();
        let mut dealer = Dealer::new(&seed("x"), &plan, sorting);
        let fast = BridgeDealer::new(&seed("x"), portion).unwrap().deal(number(deal));
        prop_assert_eq!(BridgeDeal::from_hands(dealer.deal(number(deal))), Ok(fast));
    }
}

#[test]
fn given_cards_stay_and_the_rest_are_dealt_as_specified() {
    use cards::{DealPlan, GiveError};
    let sorting = Sorting::new(SortBy::Suit, Order::AceHigh);
    for copies in [1, 2] {
        let pack = Pack::new(true, PackCount::new(copies).unwrap());
        let mut plan = DealPlan::new(
            pack,
            PlayerCount::new(3).unwrap(),
            Portion::Each(CardCount::new(3).unwrap()),
        )
        .unwrap();
        plan.give("east".parse().unwrap(), &hand("As Kd")).unwrap();
        plan.give("stock".parse().unwrap(), &hand("X2")).unwrap();
        assert!(matches!(
            plan.give("2".parse().unwrap(), &hand("2c 3c")),
            Err(GiveError::TooMany(_, 3))
        ));
        let mut rest = pack.cards();
        for card in hand("As Kd X2") {
            rest.remove(rest.iter().position(|&other| other == card).unwrap());
        }
        let mut dealer = Dealer::new(&seed("demo"), &plan, sorting);
        for deal in 1..100 {
            let cards: Vec<Card> = by_specification("demo", deal, rest.len())
                .0
                .iter()
                .map(|&place| rest[place])
                .collect();
            let mut hands = [
                vec![cards[0], cards[3], cards[5]],
                [hand("As Kd"), vec![cards[1]]].concat(),
                vec![cards[2], cards[4], cards[6]],
            ];
            for hand in &mut hands {
                sorting.sort(hand);
            }
            assert_eq!(dealer.deal(number(deal)), hands);
            assert_eq!(dealer.stock(number(deal)), [&hand("X2"), &cards[7..]].concat());
        }
    }
}
