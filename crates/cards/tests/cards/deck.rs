//! Moves on a deck.

use cards::{
    Card, CardCount, DealError, Deck, Move, MoveError, Order, Pack, PackCount, Pick, Piles, Place,
    Player, PlayerCount, Portion, Position, RestoreError, Selection, SortBy, Sorting, Source,
};
use proptest::{prelude::*, sample::select};
use rand::{SeedableRng, rngs::ChaCha20Rng, seq::SliceRandom};

use crate::{hand, seed, seeded};

fn picks(text: &str) -> Vec<Pick> {
    text.split(' ').map(|pick| pick.parse().unwrap()).collect()
}

fn delete(deck: &mut Deck, from: Source, picks: Vec<Pick>) -> Result<Vec<Card>, MoveError> {
    let moved = deck.move_cards(&Move::new(Selection::Picks(picks), Place::Deleted).from(from))?;
    Ok(moved.iter().map(|moved| moved.card).collect())
}

fn draw(deck: &mut Deck, count: CardCount, to: Place) -> Result<(), MoveError> {
    deck.move_cards(&Move::new(Selection::Top(count), to)).map(drop)
}

fn each(cards: usize) -> Portion {
    Portion::Each(CardCount::new(cards).unwrap())
}

fn two_packs() -> Deck {
    Deck::new(Pack::new(true, PackCount::new(2).unwrap()))
}

#[test]
fn dealing_goes_round_from_player_one_and_adds_to_the_hands() {
    let mut deck = Deck::new(Pack::WITH_JOKERS);
    deck.deal(PlayerCount::FOUR, each(2)).unwrap();
    assert_eq!(deck.hands()[..2], [hand("Ac 5c"), hand("2c 6c")]);
    assert_eq!(deck.deal(PlayerCount::ONE, each(1)), Err(DealError::OtherPlayers { hands: 4 }));
    deck.deal(PlayerCount::FOUR, Portion::All).unwrap();
    assert_eq!(deck.hands().iter().map(Vec::len).collect::<Vec<_>>(), [14, 14, 13, 13]);
    assert_eq!(deck.deal(PlayerCount::FOUR, Portion::All), Err(DealError::EmptyStock));
}

#[test]
fn positions_mean_the_cards_as_they_lay() {
    let mut deck = Deck::new(Pack::WITH_JOKERS);
    assert_eq!(delete(&mut deck, Source::Anywhere, picks("1 X2 3 2")), Ok(hand("Ac X2 3c 2c")));
    assert_eq!(delete(&mut deck, Source::Anywhere, picks("1")), Ok(hand("4c")));
    assert_eq!(deck.deleted(), hand("Ac X2 3c 2c 4c"));
}

#[test]
fn a_name_takes_a_copy_that_no_position_means() {
    let mut deck = two_packs();
    assert_eq!(delete(&mut deck, Source::Anywhere, picks("Ac 1")), Ok(hand("Ac Ac")));
    assert_eq!(
        delete(&mut deck, Source::Anywhere, picks("2c 2c 2c")),
        Err(MoveError::Twice(Pick::Named(hand("2c")[0])))
    );
}

#[test]
fn a_name_is_sought_in_the_stock_then_the_hands_then_the_drawn() {
    let mut deck = two_packs();
    draw(&mut deck, CardCount::ONE, Place::Drawn).unwrap();
    deck.deal(PlayerCount::ONE, each(2)).unwrap();
    delete(&mut deck, Source::Anywhere, picks("2c Ac")).unwrap();
    assert_eq!((deck.hands(), deck.drawn()), (&[hand("2c")][..], &hand("Ac")[..]));
}

#[test]
fn a_round_passes_over_empty_hands() {
    let mut deck = Deck::new(Pack::NO_JOKERS);
    assert_eq!(delete(&mut deck, Source::Round, picks("1")), Err(MoveError::NobodyHolds));
    deck.deal(PlayerCount::FOUR, each(1)).unwrap();
    delete(&mut deck, Source::Anywhere, picks("2c")).unwrap();
    let too_many = delete(&mut deck, Source::Round, picks("1 1 1 1"));
    assert_eq!(too_many, Err(MoveError::RoundSize { expected: 3, given: 4 }));
    assert_eq!(delete(&mut deck, Source::Round, picks("1 3c 1")), Ok(hand("Ac 3c 4c")));
    assert_eq!(deck.hands().len(), 4);
}

#[test]
fn a_seed_gives_the_same_order_however_the_cards_lay() {
    let mut fresh = Deck::new(Pack::WITH_JOKERS);
    let mut used = fresh.clone();
    used.shuffle(&seed("other"));
    used.deal(PlayerCount::FOUR, each(5)).unwrap();
    draw(&mut used, CardCount::ONE, Place::Drawn).unwrap();
    fresh.shuffle(&seed("demo"));
    used.shuffle(&seed("demo"));
    assert_eq!(fresh, used);
}

#[test]
fn the_top_is_the_first_card_of_the_stock_and_the_last_of_any_other_place() {
    let mut deck = Deck::new(Pack::NO_JOKERS);
    deck.deal(PlayerCount::ONE, each(2)).unwrap();
    draw(&mut deck, CardCount::new(2).unwrap(), "flop".parse().unwrap()).unwrap();
    for (place, top) in [("stock", "5c"), ("1", "2c"), ("flop", "4c"), ("drawn", ""), ("2", "")] {
        assert_eq!(deck.top(&place.parse().unwrap()), hand(top).pop(), "{place}");
    }
}

#[test]
fn the_callers_generator_shuffles_the_stock_or_the_whole_deck() {
    let rng = || ChaCha20Rng::seed_from_u64(54);
    let shuffled = |mut cards: Vec<Card>| {
        cards.shuffle(&mut rng());
        cards
    };
    let mut dealt = Deck::new(Pack::NO_JOKERS);
    dealt.deal(PlayerCount::ONE, each(5)).unwrap();

    let mut deck = dealt.clone();
    deck.shuffle_stock_with(&mut rng());
    assert_eq!(deck.stock(), shuffled(dealt.stock().to_vec()));
    assert_eq!(deck.hands(), dealt.hands());

    let mut deck = dealt.clone();
    deck.shuffle_with(&mut rng());
    assert_eq!(deck.stock(), shuffled([dealt.stock(), &dealt.hands()[0]].concat()));
    assert!(deck.hands().is_empty());
}

#[test]
fn restoring_refuses_a_lost_or_doubled_card() {
    let restore = |stock: &[Card], drawn: &str| {
        Deck::restore(
            Pack::NO_JOKERS,
            Piles { stock: stock.to_vec(), drawn: hand(drawn), ..Piles::default() },
        )
    };
    let miscount = |card, found, expected| Err(RestoreError::Miscount { card, found, expected });
    assert_eq!(restore(&Card::SUITED[1..], ""), miscount(Card::ALL[0], 0, 1));
    assert_eq!(restore(&Card::SUITED, "Ac"), miscount(Card::ALL[0], 2, 1));
    assert_eq!(restore(&Card::SUITED, "X2"), miscount(Card::BIG_JOKER, 1, 0));
}

#[derive(Clone, Debug)]
enum Step {
    Shuffle(u8),
    ShuffleStock(u8),
    Deal(PlayerCount, Portion),
    Draw(CardCount, Place),
    Delete(Source, Vec<Pick>),
    Sort(Player),
}

fn any_step() -> impl Strategy<Value = Step> {
    let player = || (1..6_usize).prop_map(|number| Player::new(number).unwrap());
    let count = || (1..20_usize).prop_map(|count| CardCount::new(count).unwrap());
    let pick = prop_oneof![
        (1..16_usize).prop_map(|at| Pick::At(Position::new(at).unwrap())),
        select(&Card::ALL[..]).prop_map(Pick::Named),
    ];
    let source = prop_oneof![
        select(vec![Source::Anywhere, Place::Stock.into(), Source::Round]),
        player().prop_map(|player| Place::Hand(player).into())
    ];
    prop_oneof![
        any::<u8>().prop_map(Step::Shuffle),
        any::<u8>().prop_map(Step::ShuffleStock),
        (2..5_usize, prop::option::of(count())).prop_map(|(players, each)| Step::Deal(
            PlayerCount::new(players).unwrap(),
            each.into()
        )),
        (count(), prop::option::of(player()))
            .prop_map(|(count, to)| Step::Draw(count, to.map_or(Place::Drawn, Place::Hand))),
        (source, prop::collection::vec(pick, 1..5))
            .prop_map(|(source, picks)| Step::Delete(source, picks)),
        player().prop_map(Step::Sort),
    ]
}

/// Makes a move, and tells whether it was refused.
fn refuses(deck: &mut Deck, next: &Step) -> bool {
    match next {
        Step::Shuffle(n) => deck.shuffle(&seed(&n.to_string())),
        Step::ShuffleStock(n) => deck.shuffle_stock(&seed(&n.to_string())),
        Step::Deal(players, portion) => return deck.deal(*players, *portion).is_err(),
        Step::Draw(count, to) => return draw(deck, *count, to.clone()).is_err(),
        Step::Delete(source, picks) => return delete(deck, source.clone(), picks.clone()).is_err(),
        Step::Sort(player) => {
            return deck.sort_hand(*player, Sorting::new(SortBy::Suit, Order::AceLow)).is_err();
        }
    }
    false
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_run_of_moves_loses_or_doubles_a_card(
        jokers: bool,
        packs in 1..4_usize,
        moves in prop::collection::vec(any_step(), 0..40),
    ) {
        let pack = Pack::new(jokers, PackCount::new(packs).unwrap());
        let mut deck = Deck::new(pack);
        for next in &moves {
            let before = deck.clone();
            if refuses(&mut deck, next) {
                prop_assert_eq!(&deck, &before);
            }
            let mut all = [deck.stock(), &deck.hands().concat(), deck.drawn(), deck.deleted()].concat();
            all.sort_by_key(|card| card.index());
            prop_assert_eq!(all, pack.cards());
            prop_assert!(deck.deleted().starts_with(before.deleted()));
        }
    }
}
