//! Each way of counting, against plainly trying every deal of a small pack.

use std::collections::BTreeMap;

use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use super::*;
use crate::{
    card::{Card, CardSet, Pack},
    dealing::{DealPlan, Holder, PackCard, ShortPack},
    notation::{HandRange, parse_cards},
    numbers::{CardCount, Player, PlayerCount, ShuffleNumber},
    odds::{
        condition::Condition,
        dialect::{Dialect, Reading},
        fraction::Fraction,
        questions::Questions,
        tally::Tally,
    },
    order::Order,
    shuffle::{Seed, Shuffler},
    table::Portion,
};

/// Faces, copies of the pack, players, cards each, and the cards given to players 1 and 2.
const PLANS: [(&str, &str, usize, &str, [&str; 2]); 7] = [
    ("K,A", "1", 3, "2", ["", ""]),
    ("Q-A", "1", 2, "2", ["", ""]),
    ("Q-A", "1", 2, "4", ["As Kh", "Qs Qh Ad"]),
    ("A,jokers", "2", 2, "2", ["", "X1"]),
    ("A,2,3", "1", 2, "3", ["", "As 2s 3h"]),
    ("K,A,jokers", "1", 3, "3", ["Ks", "Kh Ac"]),
    ("A", "3", 2, "3", ["As As", ""]),
];

fn plan() -> impl Strategy<Value = DealPlan> {
    let left_out = select(&["", "", "Ac", "Ah Ad"][..]);
    let wild = select(&["", "", "Ah", "As Ks X1"][..]);
    (select(&PLANS[..]), left_out, wild).prop_map(|(row, left_out, wild)| {
        let (faces, copies, players, each, given) = row;
        let pack = faces.parse::<Pack>().unwrap().with_copies(copies.parse().unwrap());
        let each = Portion::Each(each.parse().unwrap());
        let mut pack = ShortPack::from(pack);
        // The other plans have given these cards away, or would have no stock left.
        if !given[1].contains('A') && pack.size() > 8 {
            pack.leave_out(&parse_cards(left_out).unwrap()).unwrap();
        }
        let plan =
            DealPlan::from_short_pack(pack, PlayerCount::new(players).unwrap(), each).unwrap();
        let plan = plan.with_wild(parse_cards(wild).unwrap().into_iter().collect());
        let mut plan = plan.with_values("A=1,Q-K=2,Kh=-3,clubs=0,jokers=50".parse().unwrap());
        for (player, cards) in ["1", "2"].into_iter().zip(given) {
            plan.give(player.parse().unwrap(), &parse_cards(cards).unwrap()).unwrap();
        }
        // One plan has a community too.
        if faces == "A,jokers" { plan.with_community("1".parse().unwrap()).unwrap() } else { plan }
    })
}

fn expression() -> impl Strategy<Value = String> {
    let measures = [
        "hcp(H)",
        "hcp(H, spades)",
        "spades(H)",
        "hearts(H)",
        "red(H)",
        "black(H)",
        "sum(H)",
        "blackjack(H)",
        "aces(H)",
        "jokers(H)",
        "kind(H)",
        "kind(H, 2)",
        "flush(H)",
        "run(H)",
        "run(H, 2)",
        "run(H, suited)",
        "pattern(H)",
        "losers(H)",
        "hascard(H, As)",
        "count(H)",
        "count(H, K, clubs)",
        "shape(H, any 2xxx - x0xx + 1xx1)",
    ];
    let hands = ["1", "2", "hand", "stock", "1+2", "community", "2+community", "hand+stock"];
    let measure = (select(measures.to_vec()), select(hands.to_vec()))
        .prop_map(|(measure, hand)| measure.replace('H', hand));
    let leaf = prop_oneof![3 => measure, 1 => (0..5).prop_map(|number: i32| number.to_string())];
    let forms = [
        "A + B",
        "A - B",
        "A * B",
        "A / B",
        "A % (B + 1)",
        "A < B",
        "A <= B",
        "A == B",
        "A != B",
        "A and B",
        "A or B",
        "not A",
        "min(A, B)",
        "max(A, B, C)",
        "A ? B : C",
        "A in B..C",
        "anyone(A)",
        "everyone(A)",
        "A >= 2",
        "A == 2",
        "2 > A",
        "A <= 1",
        "A > 1",
    ];
    leaf.prop_recursive(3, 12, 3, move |inner| {
        (select(forms.to_vec()), inner.clone(), inner.clone(), inner).prop_map(|(form, a, b, c)| {
            let parts = form.chars().map(|letter| match letter {
                'A' => a.clone(),
                'B' => b.clone(),
                'C' => c.clone(),
                other => other.to_string(),
            });
            format!("({})", parts.collect::<String>())
        })
    })
}

/// Hands `take` every deal of the `free` cards to the hands that still have room.
fn every_deal(
    hands: &mut [Vec<Card>],
    sizes: &[usize],
    free: &[Card],
    take: &mut impl FnMut(&[Vec<Card>]),
) {
    let room: usize = sizes.iter().sum::<usize>() - hands.iter().map(Vec::len).sum::<usize>();
    if room == 0 {
        return take(hands);
    }
    if room < free.len() {
        every_deal(hands, sizes, &free[1..], take);
    }
    for hand in 0..hands.len() {
        if hands[hand].len() < sizes[hand] {
            hands[hand].push(free[0]);
            every_deal(hands, sizes, &free[1..], take);
            hands[hand].pop();
        }
    }
}

fn by_trying_every_deal(questions: &Questions, plan: &DealPlan) -> Result<Odds, OddsError> {
    let (free, mut given) = plan.split();
    given.truncate(plan.stock_index() + 2);
    given.remove(plan.stock_index());
    let cards = |cards: &[PackCard]| cards.iter().map(|card| card.card).collect::<Vec<_>>();
    let mut hands: Vec<Vec<Card>> = given.iter().map(|given| cards(given)).collect();
    let sizes = [plan.hand_sizes(), &[plan.community_size()]].concat();
    let mut tally = questions.tally();
    let mut error = None;
    every_deal(&mut hands, &sizes, &cards(&free), &mut |hands| {
        let (community, players) = hands.split_last().unwrap();
        error = error.take().or(tally.add_with_community(players, community).err());
    });
    error.map_or_else(|| Ok(tally.odds().clone()), Err)
}

#[test]
fn a_count_stops_at_its_limit_of_memory() {
    let questions =
        Condition::parse("1", &DealPlan::bridge()).unwrap().questions(&["hcp"]).unwrap();
    let part = &parts(&questions.query, questions.list())[0];
    let count =
        |bytes| part.by_classes(&mut Budget { bytes, ..Budget::new(Effort::Quick) }, &mut |_| ());
    assert_eq!(count(10_000).unwrap_err(), OddsError::TooMuchWork);
    assert!(count(100_000).is_ok());
}

/// A table of the plain pack, of which all but the first cards of a shuffle are left out.
fn poker_plan(seed: u64, each: usize, given: [usize; 2], free: usize) -> DealPlan {
    // With few faces and a long suit, the rare hands come often.
    let mut cards = parse_cards("♠AKQJT95432 ♥AKQJT5 ♦AKQ54 ♣AK5").unwrap();
    Shuffler::new(&Seed::new(seed.to_string()).unwrap()).shuffle(ShuffleNumber::ONE, &mut cards);
    cards.truncate(given[0] + given[1] + free);
    let mut pack = ShortPack::from(Pack::NO_JOKERS);
    let others: Vec<Card> = Card::SUITED.into_iter().filter(|card| !cards.contains(card)).collect();
    pack.leave_out(&others).unwrap();
    let each = Portion::Each(CardCount::new(each).unwrap());
    let plan = DealPlan::from_short_pack(pack, PlayerCount::new(2).unwrap(), each).unwrap();
    let mut plan = plan.with_community("5".parse().unwrap()).unwrap();
    plan.give("1".parse().unwrap(), &cards[..given[0]]).unwrap();
    plan.give("2".parse().unwrap(), &cards[given[0]..][..given[1]]).unwrap();
    plan
}

/// The counts of each question, which for equity no histogram shows.
fn all_counts(odds: &Odds) -> String {
    format!("{} {} {:?}", odds.tries(), odds.matched(), odds.counts)
}

#[test]
fn classes_of_boards_and_hands_agree_with_trying_every_deal() {
    let asked = ["equity(1)", "poker(2)", "poker(community)", "wins(2) + 2 * kind(1+community)"];
    for seed in 0..24 {
        let (each, given, free) =
            [(2, [2, 2], 12), (2, [2, 1], 10), (2, [1, 1], 9), (4, [4, 4], 10), (4, [4, 3], 9)]
                [seed as usize % 5];
        let plan = poker_plan(seed, each, given, free);
        let condition = ["1", "poker(1) >= straight"][seed as usize / 12];
        let questions = Condition::parse(condition, &plan).unwrap().questions(&asked).unwrap();
        let showdown = Showdown::new(&questions.query, &[], Budget::new(Effort::Quick)).unwrap();
        let counted = showdown.count(&questions.list, 2, &mut |_| ()).unwrap();
        let expected = by_trying_every_deal(&questions, &plan).unwrap();
        assert_eq!(all_counts(&counted), all_counts(&expected), "{seed}");
    }
}

#[test]
fn ranges_agree_with_trying_every_deal_that_fits_them() {
    let ranges = [("1", "22+,A2+,K9s+"), ("2", "A4+,KJo+,54,QJs,T9")];
    let ranges = ranges.map(|(player, range)| (player.parse().unwrap(), range.parse().unwrap()));
    let fits = |(player, range): &(Player, HandRange)| {
        let holds = |cards: CardSet| {
            let names: Vec<&str> = cards.iter().map(Card::code).collect();
            format!("count({player}, {}) == 2", names.join(", "))
        };
        range.hands().map(holds).collect::<Vec<_>>().join(" or ")
    };
    let mut counted = 0;
    for seed in 0..12 {
        let plan = poker_plan(seed, 2, [0, seed as usize % 2], 10);
        // The last question is no showdown, and only the first looks at both hands.
        for asked in ["equity(1)", "poker(2)", "flush(1+community) + aces(stock)"] {
            let every_deal = Condition::every_deal(&plan, Order::AceHigh);
            let fitting =
                ranges.iter().fold(every_deal.clone(), |all, one| all.and(&fits(one)).unwrap());
            let expected =
                by_trying_every_deal(&fitting.questions(&[asked]).unwrap(), &plan).unwrap();
            match every_deal.questions(&[asked]).unwrap().with_ranges(&ranges) {
                Ok(questions) => {
                    let mut odds = questions.count(Effort::Quick, |_| ()).unwrap();
                    odds.scale_to(&expected.matched());
                    assert_eq!(format!("{:?}", odds.counts), format!("{:?}", expected.counts));
                    counted += 1;
                }
                Err(_) => assert_eq!(expected.matched(), 0),
            }
        }
    }
    assert!(counted > 20);
}

/// It must be the mean of the histogram, in its lowest terms.
fn check_fraction(fraction: Option<Fraction>, histogram: &BTreeMap<i64, u128>) {
    let total = histogram.values().sum::<u128>().cast_signed();
    let sum: i128 =
        histogram.iter().map(|(&value, count)| i128::from(value) * count.cast_signed()).sum();
    let expected = (1..=total).find(|below| sum * below % total == 0).map(|below| match below {
        1 => (sum / total).to_string(),
        _ => format!("{}/{below}", sum * below / total),
    });
    assert_eq!(fraction.map(|fraction| fraction.to_string()), expected);
}

/// The histogram over `total` deals, or nothing after a division by zero.
fn histogram(result: Result<Odds, OddsError>, total: &Count) -> Option<BTreeMap<i64, u128>> {
    if let Err(OddsError::DivisionByZero(_)) = result {
        return None;
    }
    let mut odds = result.unwrap();
    odds.scale_to(total);
    let counts = odds.answers().next().unwrap().histogram().iter();
    let histogram: BTreeMap<i64, u128> =
        counts.map(|(&value, count)| (value, count.to_u128().unwrap())).collect();
    assert_eq!(odds.matched(), histogram.values().sum::<u128>());
    check_fraction(odds.answers().next().unwrap().fraction(), &histogram);
    Some(histogram)
}

/// Adds each way for a hand to go on drawing. One that stops counts once for each order of the rest.
fn draw_every_order(
    hands: &mut [Vec<Card>],
    free: &[Card],
    stop: &mut Tally,
    questions: &Questions,
    odds: &mut Odds,
) -> Result<(), OddsError> {
    if free.is_empty() || stop.add(hands)? {
        let mut tally = questions.tally().with_any_sizes();
        tally.add(hands)?;
        let mut one = tally.odds().clone();
        one.multiply(&(1..=free.len() as u128).product::<u128>().into());
        return odds.add_all(&one);
    }
    for place in 0..free.len() {
        hands[0].push(free[place]);
        draw_every_order(
            hands,
            &[&free[..place], &free[place + 1..]].concat(),
            stop,
            questions,
            odds,
        )?;
        hands[0].pop();
    }
    Ok(())
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(54), failure_persistence: None, ..Config::default() })]

    #[test]
    fn drawing_agrees_with_trying_every_order(
        (faces, copies, first, second) in select(&[("K,A", "1", "Ks Kh", "Ac"), ("A,jokers", "1", "Ad", "As"), ("A", "2", "As Ah", "As")][..]),
        texts in [expression(), expression(), expression()],
    ) {
        let pack = faces.parse::<Pack>().unwrap().with_copies(copies.parse().unwrap());
        let size = |player: Player| [pack.size() - 1, 1][player.index()];
        let plan = DealPlan::from_sizes(pack.into(), PlayerCount::new(2).unwrap(), size).unwrap();
        let mut plan = plan.with_values("A=1,K=3,jokers=-1".parse().unwrap()).with_wild(parse_cards("Ah").unwrap().into_iter().collect());
        let mut hands = [first, second].map(|cards| parse_cards(cards).unwrap());
        for (player, cards) in Player::all().zip(&hands) {
            plan.give(Holder::Player(player), cards).unwrap();
        }
        let [condition, stop, question] = texts.map(|text| text.replace("community", "1").replace("stock", "hand"));
        let all = Condition::every_deal(&plan, Dialect::new(Order::AceHigh, Reading::Seal2));
        let stopping = all.and(&stop).unwrap();
        let questions = all.and(&condition).unwrap().questions_until(&stop, &[question]).unwrap();

        let free: Vec<Card> = plan.split().0.iter().map(|free| free.card).collect();
        let total = &(1..=free.len() as u128).product::<u128>().into();
        let mut stop = stopping.questions(&[""; 0]).unwrap().tally().with_any_sizes();
        let mut expected = Odds::new(&questions.list, true);
        let tried = draw_every_order(&mut hands, &free, &mut stop, &questions, &mut expected);
        let counted = questions.count(Effort::Quick, |_| ());
        prop_assert_eq!(histogram(counted, total), histogram(tried.map(|()| expected), total));
    }
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(54), failure_persistence: None, ..Config::default() })]

    #[test]
    fn classes_and_enumeration_agree_with_trying_every_deal(plan in plan(), condition in expression(), question in expression()) {
        // Without a community, the stock stands in for it.
        let [condition, question] = [condition, question].map(|text| {
            if plan.community_size() > 0 { text } else { text.replace("community", "stock") }
        });
        // Most random texts are doubtful, and this reading refuses none for that.
        let all = Condition::every_deal(&plan, Dialect::new(Order::AceHigh, Reading::Seal2));
        let questions = all.and(&condition).unwrap().questions(&[question]).unwrap();
        let total = &ways_to_fill(&plan, (0..plan.stock_index() + 2).map(|hand| plan.room_in(hand)));
        let expected = histogram(by_trying_every_deal(&questions, &plan), total);

        let part = &parts(&questions.query, questions.list())[0];
        let by_classes = part.by_classes(&mut Budget::new(Effort::Thorough), &mut |_| ());
        prop_assert_eq!(&histogram(by_classes, total), &expected);
        prop_assert_eq!(&histogram(part.by_enumeration(&mut |_| ()), total), &expected);
    }
}
