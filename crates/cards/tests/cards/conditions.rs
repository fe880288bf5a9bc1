//! The condition language, against plain definitions of its measures.

use std::collections::BTreeMap;

use cards::{
    Card, Compiler, ConditionFault, DealPlan, Dealer, Face, Order, Pack, PlayerCount, Portion,
    Search, SortBy, Sorting, Suit,
};
use proptest::{prelude::*, sample::select};

use crate::{hand, number, seed, seeded};

fn plan(faces: &str, copies: &str, players: usize, each: &str) -> DealPlan {
    let pack = faces.parse::<Pack>().unwrap().with_copies(copies.parse().unwrap());
    DealPlan::new(pack, PlayerCount::new(players).unwrap(), Portion::Each(each.parse().unwrap()))
        .unwrap()
}

fn bridge() -> DealPlan {
    plan("2-A", "1", 4, "13")
}

/// The value in each of the first deals that meet the condition.
fn values(plan: &DealPlan, order: Order, condition: &str, text: &str, deals: u64) -> Vec<i64> {
    let (mut compiler, mut found) = (Compiler::new(plan, order), Vec::new());
    let [condition, value] = [condition, text].map(|text| compiler.expression(text).expect(text));
    let mut search = Search::new(&seed("demo"), plan, compiler.query(Some(condition), &[value]));
    search
        .run(number(1), number(deals), |matches| found.extend(matches.values().flatten()))
        .unwrap();
    found
}

fn fault(text: &str) -> (usize, ConditionFault) {
    let error = Compiler::new(&bridge(), Order::AceHigh).expression(text).unwrap_err();
    (error.at, error.fault)
}

fn length(hand: &[Card], suit: Suit) -> usize {
    hand.iter().filter(|card| card.suit() == Some(suit)).count()
}

fn points(hand: &[Card], suit: Option<Suit>, from_ace: &[usize]) -> usize {
    let of = |card: &Card| {
        Face::RISING
            .iter()
            .rev()
            .zip(from_ace)
            .find(|(face, _)| card.face() == Some(**face))
            .map_or(0, |pair| *pair.1)
    };
    hand.iter().filter(|card| suit.is_none() || card.suit() == suit).map(of).sum()
}

fn losers(hand: &[Card], suit: Suit) -> usize {
    let top = &[Face::Ace, Face::King, Face::Queen][..length(hand, suit).min(3)];
    top.iter().filter(|&&face| !hand.contains(&Card::new(face, suit))).count()
}

fn kinds(hand: &[Card]) -> [usize; 13] {
    let mut counts =
        Face::ALL.map(|face| hand.iter().filter(|card| card.face() == Some(face)).count());
    counts.sort_by(|a, b| b.cmp(a));
    counts
}

fn run(hand: &[Card], faces: &[Face]) -> usize {
    let runs = faces.split(|&face| hand.iter().all(|card| card.face() != Some(face)));
    runs.map(<[Face]>::len).max().unwrap().min(13)
}

fn sorted_lengths(hand: &[Card]) -> [usize; 4] {
    let mut lengths = Suit::ALL.map(|suit| length(hand, suit));
    lengths.sort_unstable();
    lengths
}

#[test]
#[expect(clippy::too_many_lines, reason = "a table with a row for each measure")]
fn each_measure_agrees_with_its_definition() {
    type Oracle = fn(&[Vec<Card>]) -> usize;
    let oracles: [(&str, Oracle); 22] = [
        ("spades(north) + 20 * club(E)", |d| {
            length(&d[0], Suit::Spades) + 20 * length(&d[1], Suit::Clubs)
        }),
        ("hearts + 20 * diamonds(hand)", |d| {
            length(&d[0], Suit::Hearts) + 20 * length(&d[0], Suit::Diamonds)
        }),
        ("hcp(南)", |d| points(&d[2], None, &[4, 3, 2, 1])),
        ("hcp(2, hearts) + 99 * control(2)", |d| {
            points(&d[1], Some(Suit::Hearts), &[4, 3, 2, 1]) + 99 * points(&d[1], None, &[2, 1])
        }),
        ("aces + 10 * kings + 100 * queen + 1000 * jacks + 10000 * tens", |d| {
            points(&d[0], None, &[1, 10, 100, 1000, 10_000])
        }),
        ("pt4 + 10 * pt3 + 100 * pt2 + 1000 * pt1 + 10000 * pt0", |d| {
            points(&d[0], None, &[1, 10, 100, 1000, 10_000])
        }),
        ("top2 + 10 * top3 + 100 * top4 + 1000 * top5", |d| {
            points(&d[0], None, &[1111, 1111, 1110, 1100, 1000])
        }),
        ("pt5 + 10 * pt6 + 100 * pt7 + 1000 * pt8", |d| {
            points(&d[0], None, &[1111, 1111, 1110, 1100, 1000])
        }),
        ("c13(N, ♣) + pt9(N, club)", |d| points(&d[0], Some(Suit::Clubs), &[12, 8, 4, 2])),
        ("losers(S)", |d| Suit::ALL.iter().map(|&suit| losers(&d[2], suit)).sum()),
        ("loser(S, spades)", |d| losers(&d[2], Suit::Spades)),
        ("hascard(E, TC)", |d| d[1].contains(&hand("Tc")[0]).into()),
        ("shape(N, any 4xxx - x4xx + 0xxx)", |d| {
            (sorted_lengths(&d[0]).contains(&4) && length(&d[0], Suit::Hearts) != 4
                || length(&d[0], Suit::Spades) == 0)
                .into()
        }),
        ("balanced", |d| {
            [[3, 3, 3, 4], [2, 3, 4, 4], [2, 3, 3, 5]].contains(&sorted_lengths(&d[0])).into()
        }),
        ("kind + 10 * kind(hand, 2) + 100 * kind(1, 13)", |d| {
            kinds(&d[0])[0] + 10 * kinds(&d[0])[1] + 100 * kinds(&d[0])[12]
        }),
        ("flush(3)", |d| sorted_lengths(&d[2])[3]),
        ("run", |d| run(&d[0], &[&Face::ALL[..], &[Face::Ace]].concat())),
        ("jokers(2)", |d| d[1].iter().filter(|card| card.is_joker()).count()),
        ("count(N, hearts, kings, 2s, 9-10, big joker)", |d| {
            d[0].iter()
                .filter(|card| {
                    hand("♥AKQJT98765432 Ks Kd Kc 2s 9s 9d 9c Ts Td Tc X2").contains(card)
                })
                .count()
        }),
        ("bomb = kind >= 3; anyone(bomb and hcp > hcp(1))", |d| {
            d.iter()
                .any(|h| {
                    kinds(h)[0] >= 3
                        && points(h, None, &[4, 3, 2, 1]) > points(&d[0], None, &[4, 3, 2, 1])
                })
                .into()
        }),
        ("everyone(spades in 2..5)", |d| {
            d.iter().all(|hand| (2..=5).contains(&length(hand, Suit::Spades))).into()
        }),
        ("count(stock, A) + aces(1) + aces(2) + aces(3) == count(stock, A) ? 0 : 1", |d| {
            (points(&d.concat(), None, &[1]) > 0).into()
        }),
    ];
    for plan in [
        plan("2-A", "1", 3, "13"),
        plan("2-A,jokers", "1", 3, "17"),
        plan("2-A,jokers", "2", 3, "27"),
        plan("9-A", "1", 3, "5"),
    ] {
        let mut dealer =
            Dealer::with_plan(&seed("demo"), &plan, Sorting::new(SortBy::Face, Order::AceHigh));
        let deals: Vec<_> = (1..=700).map(|deal| dealer.deal(number(deal)).to_vec()).collect();
        let expect =
            |oracle: &dyn Fn(&[Vec<Card>]) -> usize, deals: &[Vec<Vec<Card>>]| -> Vec<i64> {
                deals.iter().map(|deal| oracle(deal).try_into().unwrap()).collect()
            };
        // The condition drops deals in three steps, and shares parts with some of the values.
        let fits = |d: &&Vec<Vec<Card>>| {
            points(&d[2], None, &[4, 3, 2, 1]).is_multiple_of(3)
                && kinds(&d[0])[0] > 1
                && length(&d[0], Suit::Spades) % 2 == 1
        };
        let fitting: Vec<_> = deals.iter().filter(fits).cloned().collect();
        for (text, oracle) in oracles {
            assert_eq!(
                values(&plan, Order::AceHigh, "1", text, 700),
                expect(&oracle, &deals),
                "{text}"
            );
            let condition = "hcp(S) % 3 == 0 and kind > 1 and spades % 2";
            assert_eq!(
                values(&plan, Order::AceHigh, condition, text, 700),
                expect(&oracle, &fitting),
                "{text}"
            );
        }
        assert_eq!(
            values(&plan, Order::DouDizhu, "1", "run", 700),
            expect(&|d| run(&d[0], &Face::RISING[1..]), &deals)
        );
    }
}

#[test]
fn operators_are_those_of_c() {
    for (text, value) in [
        ("1 + 2 * 3 - -1", 8),
        ("-7 / 2 * 10 + -7 % 2", -31),
        ("!0 * 2", 2),
        ("not 1 == 2", 0),
        ("0 == 0 < 0", 1),
        ("1 or 0 && 0", 1),
        ("2 and 3", 1),
        ("0 ? 1 : 0 ? 2 : 3", 3),
        ("1 ? 0 ? 3 : 2 : 1", 2),
        ("3 in 1+1..3", 1),
        ("（２ ＞＝ １） /* a */ + 1 // b\n # c\n + 1", 3),
        ("run = 4 in = 2 N = run * in N + count(N)", 21),
    ] {
        assert_eq!(values(&bridge(), Order::AceHigh, "1", text, 1), [value], "{text}");
    }
}

#[test]
fn only_a_division_by_zero_that_c_would_reach_is_refused() {
    let guarded = "(aces and 8 / aces) + (aces == 0 or 8 % aces) + (aces ? 8 / aces : 0)";
    assert_eq!(
        values(&bridge(), Order::AceHigh, "kings > 0 and 4 / kings", guarded, 99).len(),
        values(&bridge(), Order::AceHigh, "kings", "1", 99).len()
    );
    let first = values(&bridge(), Order::AceHigh, "1", "aces", 99)
        .iter()
        .position(|&aces| aces == 0)
        .unwrap();
    let mut compiler = Compiler::new(&bridge(), Order::AceHigh);
    let condition = compiler.expression("8 / aces > 9").unwrap();
    let error = Search::new(&seed("demo"), &bridge(), compiler.query(Some(condition), &[]))
        .run(number(1), number(99), |_| ())
        .unwrap_err();
    assert_eq!((error.text, error.at, error.deal), (0, 2, Some(number(first as u64 + 1))));
}

#[test]
fn the_poker_hands_are_counted_exactly() {
    let plan = plan("2-A", "1", 4, "5");
    let mut compiler = Compiler::new(&plan, Order::AceHigh);
    let class = "run == 5 and flush == 5 ? 8 : kind == 4 ? 7 : kind == 3 and kind(hand, 2) == 2 ? 6 : flush == 5 ? 5
        : run == 5 ? 4 : kind == 3 ? 3 : kind(hand, 2) == 2 ? 2 : kind - 1";
    let (class, mut counts) = (compiler.expression(class).unwrap(), BTreeMap::new());
    let count = |matches: cards::Matches| {
        matches.values().flatten().for_each(|&class| *counts.entry(class).or_insert(0) += 1);
    };
    assert_eq!(
        compiler.query(None, &[class]).every_hand(&plan, 3_000_000, count),
        Ok(Some(2_598_960))
    );
    assert!(
        counts
            .into_values()
            .eq([1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 40])
    );
}

#[test]
fn every_hand_allows_for_given_cards_copies_and_large_hands() {
    let count = |plan: &DealPlan, text| {
        let (mut compiler, mut hits) = (Compiler::new(plan, Order::AceHigh), 0);
        let condition = compiler.expression(text).unwrap();
        let all = compiler
            .query(Some(condition), &[])
            .every_hand(plan, 10_000, |matches| hits += matches.len())
            .unwrap();
        all.map(|all| (hits, all))
    };
    let mut two = plan("2-A", "1", 2, "2");
    assert_eq!(
        (count(&two, "aces(1) + aces(2) > 0"), count(&two, "aces(stock) > 0")),
        (None, None)
    );
    two.give("1".parse().unwrap(), &hand("As")).unwrap();
    two.give("2".parse().unwrap(), &hand("Ah")).unwrap();
    assert_eq!(
        (count(&two, "aces == 2"), count(&two, "aces(stock) == 0")),
        (Some((2, 50)), Some((1, 1225)))
    );
    assert_eq!(count(&plan("A", "2", 1, "2"), "flush == 2"), Some((4, 28)));
}

#[test]
fn a_fault_has_its_place() {
    for (text, at, start) in [
        ("hpc(N) > 3", 0, r#"UnknownName("hpc", Some("hcp"))"#),
        ("hcp(nroth)", 4, r#"UnknownName("nroth", Some("north"))"#),
        ("hcp(spades)", 4, "ExpectedHand"),
        ("hcp(5)", 4, "NotDealt"),
        ("hcp(stock)", 4, "NotDealt"),
        ("kind = 4", 5, "SingleEquals"),
        ("hcp(N) = 4", 7, "SingleEquals"),
        ("1 +", 3, "ExpectedValue"),
        ("1 2", 2, "ExpectedEnd"),
        ("a = 1 a = 2 a", 6, "Redefined"),
        ("shape(N, 4334)", 9, "ShapeSize"),
        ("1 + tricks(N, S)", 4, "Unsupported"),
        ("hascard(N, 1S)", 11, "Card"),
        ("1 /* a", 2, "Expected("),
        (&"(".repeat(9999), 201, "TooDeep"),
        (&"!".repeat(9999), 201, "TooDeep"),
        (&" ".repeat((1 << 20) + 1), 0, "TooLong"),
    ] {
        let found = fault(text);
        assert!(found.0 == at && format!("{:?}", found.1).starts_with(start), "{found:?}");
    }
}

#[test]
fn long_chains_and_reused_definitions_need_no_recursion_and_no_repeats() {
    let ors: Vec<String> = (100..10_100).map(|points| format!("hcp == {points} or ")).collect();
    assert_eq!(values(&bridge(), Order::AceHigh, "1", &(ors.concat() + "1"), 3), [1; 3]);
    let doubling: Vec<String> =
        (1..=10_000).map(|n| format!("d{n} = d{0} and d{0} + d{0}\n", n - 1)).collect();
    let condition = format!("d0 = count\n{}d10000", doubling.concat());
    assert_eq!(values(&bridge(), Order::AceHigh, &condition, "d10000", 3), [1; 3]);
}

#[test]
fn a_script_has_its_settings_and_its_point_counts_hold_throughout() {
    let text = "early = hcp(north) + 100 * pt2(north)\npointcount 5 1 altcount 2 0 0 0 7
        predeal north SAKQJT98765432, H west D2 east C2,C3 dealer south vulnerable EW produce 3 generate 9 produce 4 generate 8
        condition 0 condition early > 0
        action printes(\"x\", early, \\n), print(north), average \"Early\" early, frequency (hcp(east), 0, 9),";
    let (mut plan, mut found) = (bridge(), Vec::new());
    let mut compiler = Compiler::new(&plan, Order::AceHigh);
    let script = compiler.script(text).unwrap();
    assert_eq!(
        (script.produce, script.generate, script.vulnerable),
        (Some(3), Some(9), Some([false, true]))
    );
    assert_eq!(
        script.statistics.iter().map(|statistic| &statistic.label).collect::<Vec<_>>(),
        ["Early", "hcp(east)"]
    );
    script.given.iter().for_each(|(holder, cards)| plan.give(*holder, cards).unwrap());
    let mut search = Search::new(
        &seed("x"),
        &plan,
        compiler.query(script.condition, &[script.statistics[0].value]),
    );
    search
        .run(number(1), number(2), |matches| found.extend(matches.values().flatten().copied()))
        .unwrap();
    assert_eq!((found, script.given.len()), (vec![706, 706], 3));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn any_text_is_refused_at_a_place_in_it_or_runs(words in prop::collection::vec(select("hcp ( ) ( ) N , 2 + / ? : a = in .. shape any 4xxx - anyone kind predeal action average frequency \" 黑桃 ! #".split(' ').collect::<Vec<_>>()), 0..12)) {
        let (text, mut compiler) = (words.join(" "), Compiler::new(&bridge(), Order::AceHigh));
        match compiler.script(&text) {
            Ok(script) => _ = Search::new(&seed("x"), &bridge(), compiler.query(script.condition, &[])).run(number(1), number(9), |_| ()),
            Err(error) => prop_assert!(error.at <= text.chars().count()),
        }
    }
}
