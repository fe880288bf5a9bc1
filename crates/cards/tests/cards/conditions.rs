//! The condition language, against plain definitions of its measures.

use cards::{
    Card, Condition, ConditionFault, DealPlan, Dealer, Face, Order, Rank, SortBy, Sorting, Suit,
    Values, ValuesError,
    odds::{Method, Script},
};
use proptest::{prelude::*, sample::select};

use crate::{hand, number, plan, seed, seeded};

/// The value in each of the first deals that meet the condition.
fn values(plan: &DealPlan, order: Order, condition: &str, text: &str, deals: u64) -> Vec<i64> {
    let condition = Condition::every_deal(plan, order).and(condition).expect(condition);
    let mut search = condition.questions(&[text]).expect(text).search(&seed("demo"));
    let mut found = search.find(number(1)..=number(deals));
    assert_eq!(found.division, None);
    found.values.remove(0)
}

fn fault(text: &str) -> (usize, ConditionFault) {
    let error = Condition::parse(text, &DealPlan::bridge()).unwrap_err();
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

/// Tries every ace as 1 and as 11.
fn blackjack(hand: &[Card]) -> usize {
    let least = points(hand, None, &[1, 10, 10, 10, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
    let totals = (0..=points(hand, None, &[1])).map(|elevens| least + 10 * elevens);
    totals.filter(|&total| total <= 21).max().unwrap_or(least)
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
    let oracles: &[(&str, Oracle)] = &[
        ("hcp(NS) + 99 * flush(1 + 2 + N)", |d| {
            points(&[&d[0][..], &d[2]].concat(), None, &[4, 3, 2, 1])
                + 99 * sorted_lengths(&d[..2].concat())[3]
        }),
        ("anyone(kind(hand + 1) > kind + kind(1) - 2)", |d| {
            let together = |other: usize| {
                if other == 0 { d[0].clone() } else { [&d[0][..], &d[other]].concat() }
            };
            (0..3)
                .any(|other| kinds(&together(other))[0] + 2 > kinds(&d[other])[0] + kinds(&d[0])[0])
                .into()
        }),
        ("spades(north) + 20 * club(E)", |d| {
            length(&d[0], Suit::Spades) + 20 * length(&d[1], Suit::Clubs)
        }),
        ("hearts + 20 * diamonds(hand)", |d| {
            length(&d[0], Suit::Hearts) + 20 * length(&d[0], Suit::Diamonds)
        }),
        ("red + 30 * black(2)", |d| {
            length(&d[0], Suit::Hearts)
                + length(&d[0], Suit::Diamonds)
                + 30 * (length(&d[1], Suit::Spades) + length(&d[1], Suit::Clubs))
        }),
        ("点数和(2) + 999", |d| {
            let worth = |card: &Card| match (card.face(), card.suit()) {
                (Some(Face::Queen), Some(Suit::Spades)) => 300,
                (_, Some(Suit::Hearts)) => -2,
                (Some(Face::Ace), _) => 0,
                (Some(Face::Jack | Face::Queen | Face::King), _) => 12,
                (Some(face), _) => face.label().parse().unwrap(),
                (None, _) => 25,
            };
            usize::try_from(d[1].iter().map(worth).sum::<i64>() + 999).unwrap()
        }),
        ("blackjack", |d| blackjack(&d[0])),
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
        ("run(1, 2) + 20 * run(2, hearts) + 400 * run(3, suited)", |d| {
            let faces = [&Face::ALL[..], &[Face::Ace]].concat();
            let only = |hand: &[Card], keeps: &dyn Fn(&Card) -> bool| {
                run(&hand.iter().copied().filter(keeps).collect::<Vec<_>>(), &faces)
            };
            let in_suit = |hand, suit| only(hand, &|card| card.suit() == Some(suit));
            only(&d[0], &|card| {
                d[0].iter().filter(|other| other.face() == card.face()).count() >= 2
            }) + 20 * in_suit(&d[1], Suit::Hearts)
                + 400 * Suit::ALL.map(|suit| in_suit(&d[2], suit)).into_iter().max().unwrap()
        }),
        ("min(spades, hearts) + 99 * max(spades, 2, hearts(2))", |d| {
            let spades = length(&d[0], Suit::Spades);
            spades.min(length(&d[0], Suit::Hearts))
                + 99 * spades.max(2).max(length(&d[1], Suit::Hearts))
        }),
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
        let plan = plan.with_values("A=0, J-K=12, jokers=25, hearts=-2, Qs=300".parse().unwrap());
        let mut dealer =
            Dealer::new(&seed("demo"), &plan, Sorting::new(SortBy::Face, Order::AceHigh));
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
        let applies = |text: &str| plan.pack().has_jokers() || !text.contains("joker");
        for &(text, oracle) in oracles.iter().filter(|(text, _)| applies(text)) {
            assert_eq!(
                values(&plan, Order::AceHigh, "1", text, 700),
                expect(&oracle, &deals),
                "{text}"
            );
            let condition = "hcp(3) % 3 == 0 and kind > 1 and spades % 2";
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
        assert_eq!(
            values(&plan, Order::AceLow, "1", "run", 700),
            expect(&|d| run(&d[0], &Face::ALL), &deals)
        );
    }
}

#[test]
fn operators_are_those_of_c() {
    for (text, value) in [
        ("1 + 2 * 3 - -1", 8),
        ("-7 / 2 * 10 + -7 % 2", -31),
        ("!0 * 2", 2),
        ("(not 1) == 2", 0),
        ("0 == 0 < 0", 1),
        ("1 or 0 && 0", 1),
        ("2 and 3", 1),
        ("0 ? 1 : 0 ? 2 : 3", 3),
        ("1 ? 0 ? 3 : 2 : 1", 2),
        ("3 in 1+1..3", 1),
        ("（２ ＞＝ １） /* a */ + 1 // b\n # c\n + 1", 3),
        ("run = 4 in = 2 N = run * in N + count(N)", 21),
    ] {
        assert_eq!(values(&DealPlan::bridge(), Order::AceHigh, "1", text, 1), [value], "{text}");
    }
}

#[test]
fn only_a_division_by_zero_that_c_would_reach_is_refused() {
    let guarded = "(aces and 8 / aces) + (aces == 0 or 8 % aces) + (aces ? 8 / aces : 0)";
    assert_eq!(
        values(&DealPlan::bridge(), Order::AceHigh, "kings > 0 and 4 / kings", guarded, 99).len(),
        values(&DealPlan::bridge(), Order::AceHigh, "kings", "1", 99).len()
    );
    let first = values(&DealPlan::bridge(), Order::AceHigh, "1", "aces", 99)
        .iter()
        .position(|&aces| aces == 0)
        .unwrap();
    let mut search =
        Condition::parse("1 + 8 / aces > 99", &DealPlan::bridge()).unwrap().search(&seed("demo"));
    let error = search.find(number(1)..=number(99)).division.unwrap();
    assert_eq!((error.text, error.at, error.deal), (0, 6, Some(number(first as u64 + 1))));
}

#[test]
fn values_of_every_width_are_right_at_its_edges() {
    let spades = values(&DealPlan::bridge(), Order::AceHigh, "1", "spades", 500);
    for edge in [i8::MAX.into(), i16::MAX.into(), i32::MAX.into(), i64::MAX] {
        for start in [edge - 13, edge - 12, edge - 2] {
            let rising: Vec<i64> =
                spades.iter().map(|&length| start.saturating_add(length)).collect();
            let falling: Vec<i64> =
                spades.iter().map(|&length| (-start - 1).saturating_sub(length)).collect();
            assert_eq!(
                values(&DealPlan::bridge(), Order::AceHigh, "1", &format!("{start} + spades"), 500),
                rising
            );
            assert_eq!(
                values(
                    &DealPlan::bridge(),
                    Order::AceHigh,
                    "1",
                    &format!("-{start} - 1 - spades"),
                    500
                ),
                falling
            );
        }
    }
    let cubes: Vec<i64> = spades.iter().map(|length| length.pow(3) * 99 / 7 % 1000).collect();
    assert_eq!(
        values(
            &DealPlan::bridge(),
            Order::AceHigh,
            "1",
            "spades * spades * spades * 99 / 7 % 1000",
            500
        ),
        cubes
    );
}

#[test]
fn a_text_of_over_a_million_parts_is_refused() {
    let parse = |terms| {
        Condition::parse(&format!("spades{} > 1", "+1".repeat(terms)), &plan("2-A", "2", 64, "1"))
    };
    assert!(parse(16_000).is_ok());
    assert_eq!(parse(16_500).unwrap_err().fault, ConditionFault::TooComplex);
}

#[test]
fn a_text_that_is_refused_leaves_no_definition_behind() {
    let strong = Condition::parse("points = hcp(N)  points > 15", &DealPlan::bridge()).unwrap();
    assert_eq!(strong.and("long = spades(N) > 4  long and").unwrap_err().text, 1);
    assert!(strong.and("long = hearts(N) > 4  long and points < 20").is_ok());
}

#[test]
fn a_fault_has_its_place() {
    for (text, at, start) in [
        ("hpc(N) > 3", 0, r#"UnknownName("hpc", Some("hcp"))"#),
        ("board", 0, r#"UnknownName("board", None)"#),
        ("all", 0, r#"UnknownName("all", None)"#),
        ("ltc", 0, r#"UnknownName("ltc", None)"#),
        ("hcp(nroth)", 4, r#"UnknownName("nroth", Some("north"))"#),
        ("hcp(spades)", 4, "ExpectedHand"),
        ("hcp(5)", 4, "NotDealt"),
        ("1 + pattern(NS)", 4, "PatternSize(26)"),
        ("min(1)", 5, r#"Expected(",")"#),
        ("hcp(N+5)", 6, "NotDealt"),
        ("hcp(stock)", 4, "NotDealt"),
        ("kind = 4", 5, "SingleEquals"),
        ("hcp(N) = 4", 7, "SingleEquals"),
        ("1 +", 3, "ExpectedValue"),
        ("1 2", 2, "ExpectedEnd"),
        ("a = 1 a = 2 a", 6, "Redefined"),
        ("shape(N, 4334)", 9, "ShapeSize"),
        ("1 + score(N, S)", 4, "Unsupported"),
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
fn a_measure_with_wrong_arguments_shows_its_form() {
    let form = |text| Condition::parse(text, &DealPlan::bridge()).unwrap_err().form;
    assert!(form("hcp(spades)").is_some_and(|form| form.starts_with("hcp(N")));
    assert_eq!(form("hcp(5)"), None);
}

#[test]
fn a_face_that_is_given_without_a_suit_rules_out_questions_about_suits() {
    let mut plan = DealPlan::bridge();
    plan.give_ranks("1".parse().unwrap(), &[Rank::Face(Face::Ace)]).unwrap();
    let fault = |text| Condition::parse(text, &plan).err().map(|error| error.fault);
    assert_eq!(fault("hcp + kind"), None);
    for text in ["spades", "hcp(N, hearts)", "flush", "hascard(S, As)"] {
        assert_eq!(fault(text), Some(ConditionFault::NeedsSuits), "{text}");
    }
}

#[test]
fn a_pattern_may_start_with_a_suit_of_ten_cards() {
    let condition = Condition::parse("pattern == 10-1-1-1", &DealPlan::bridge()).unwrap();
    assert_eq!(condition.matches(&[hand("As Ks Qs Js Ts 9s 8s 7s 6s 5s Ah Ad Ac")]), Ok(true));
}

#[test]
fn long_chains_and_reused_definitions_need_no_recursion_and_no_repeats() {
    let ors: Vec<String> = (100..10_100).map(|points| format!("hcp == {points} or ")).collect();
    assert_eq!(
        values(&DealPlan::bridge(), Order::AceHigh, "1", &(ors.concat() + "hcp >= 0"), 3),
        [1; 3]
    );
    let doubling: Vec<String> =
        (1..=10_000).map(|n| format!("d{n} = d{0} and d{0} + d{0}\n", n - 1)).collect();
    let condition = format!("d0 = count\n{}d10000", doubling.concat());
    assert_eq!(values(&DealPlan::bridge(), Order::AceHigh, &condition, "d10000", 3), [1; 3]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn any_text_is_refused_at_a_place_in_it_or_runs(words in prop::collection::vec(select("hcp ( ) ( ) N , 2 + / ? : a = in .. shape any 4xxx - anyone kind predeal action average frequency \" 黑桃 ! #".split(' ').collect::<Vec<_>>()), 0..12)) {
        let text = words.join(" ");
        match Script::parse(&text, &DealPlan::bridge(), Order::AceHigh).and_then(|script| script.condition()) {
            Ok(condition) => _ = condition.search(&seed("x")).find(number(1)..=number(9)),
            Err(error) => prop_assert!(error.at <= text.chars().count()),
        }
    }
}

#[test]
fn a_definition_wins_over_a_measure_that_dealer_lacks() {
    for name in ["red", "black", "sum", "blackjack", "点数和"] {
        // The bracket starts the condition, and is no argument of the name before it.
        let text = format!("{name} = 40; other = {name}(other + {name})");
        assert_eq!(values(&DealPlan::bridge(), Order::AceHigh, "1", &text, 1), [80], "{name}");
    }
}

#[test]
fn blackjack_is_the_best_total_of_any_three_cards_whatever_the_values() {
    let mut expected = std::collections::BTreeMap::new();
    for (first, &a) in Card::ALL.iter().enumerate() {
        for (second, &b) in Card::ALL[..first].iter().enumerate() {
            for &c in &Card::ALL[..second] {
                *expected.entry(i64::try_from(blackjack(&[a, b, c])).unwrap()).or_insert(0) += 1;
            }
        }
    }
    let plan = plan("2-A,jokers", "1", 1, "3").with_values("all=0".parse().unwrap());
    let all = Condition::every_deal(&plan, Order::AceHigh);
    let odds = all.odds(&["blackjack + sum"], &Method::Exact).unwrap();
    assert_eq!(crate::histogram(&odds), expected);
}

#[test]
fn a_sum_needs_a_value_for_each_card_of_the_pack() {
    assert_eq!(fault("1 + sum > 9"), (4, ConditionFault::NoValue(hand("Ac")[0])));
    assert!(Condition::parse("sum > 9", &plan("2-10", "1", 2, "2")).is_ok());
    let with_jokers = plan("2-A,jokers", "1", 2, "2").with_values(Values::BLACKJACK);
    let error = Condition::parse("sum > 9", &with_jokers).unwrap_err();
    assert_eq!(error.fault, ConditionFault::NoValue(Card::SMALL_JOKER));
}

#[test]
fn values_are_read_in_either_language_and_a_bad_entry_is_named() {
    let read = str::parse::<Values>;
    assert_eq!(read("全部＝０，红桃＝１，黑桃Q＝13"), read("ALL=0, h=1, queen of spades = 13,"));
    assert_eq!(read("A=1,J-K=10"), Ok(Values::BLACKJACK));
    assert_eq!(Ok(read("all=0").unwrap().then(&read("A=1").unwrap())), read("all=0,A=1"));
    assert_eq!(read(""), Err(ValuesError::BadEntry(String::new())));
    assert_eq!(read("J,Q=10"), Err(ValuesError::BadEntry("J".into())));
    assert_eq!(read("K-J=10"), Err(ValuesError::BadCards("K-J".into())));
    assert_eq!(read("A=0.5"), Err(ValuesError::BadNumber("0.5".into())));
    assert_eq!(read("A=40000"), Err(ValuesError::BadNumber("40000".into())));
}
