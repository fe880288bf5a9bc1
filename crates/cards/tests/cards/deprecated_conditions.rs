//! Programs that were written for `Compiler` and `Search` go on working.

#![expect(deprecated, reason = "that is what is tested")]

use cards::{Compiler, Condition, DealPlan, Matches, Order, Search, split_pair};

use crate::{hand, number, plan, seed};

#[test]
fn a_search_finds_the_deals_of_a_script_with_their_values() {
    let text = "predeal spades(south) == 5 north SA  condition hcp(north) > 9
        action frequency \"Both\" (aces(north, spades), 0, 4, -spades(south), -9, 9)";
    let mut plan = DealPlan::bridge();
    let mut compiler = Compiler::new(&plan, Order::AceHigh);
    let script = compiler.script(text).unwrap();
    script.given.iter().for_each(|(holder, cards)| plan.give(*holder, cards).unwrap());
    let statistic = &script.statistics[0];
    assert_eq!((statistic.label.as_str(), statistic.range.clone()), ("Both", Some(0..=4)));

    let pair = compiler.pair(statistic.value, statistic.second.unwrap());
    let mut numbers = Vec::new();
    let mut search = Search::new(&seed("a"), &plan, compiler.query(script.condition, &[pair]));
    let take = |matches: Matches| {
        assert_eq!(matches.is_empty(), matches.numbers().next().is_none());
        assert!(
            matches
                .values()
                .flatten()
                .map(|&value| split_pair(value))
                .eq(vec![(1, -5); matches.len()])
        );
        numbers.extend(matches.numbers());
    };
    search.run(number(1), number(3000), take).unwrap();
    let condition = Condition::parse("spades(S) == 5 and hcp(N) > 9", &plan).unwrap();
    assert_eq!(numbers, condition.search(&seed("a")).find(number(1)..=number(3000)).deals);
}

#[test]
fn every_hand_counts_one_hand_within_a_limit() {
    let mut plan = plan("2-A", "1", 2, "2");
    plan.give("2".parse().unwrap(), &hand("Ah")).unwrap();
    let count = |text, limit| {
        let mut compiler = Compiler::new(&plan, Order::AceHigh);
        let condition = compiler.expression(text).unwrap();
        let mut hits = 0;
        let all = compiler
            .query(Some(condition), &[])
            .every_hand(&plan, limit, |matches| hits += matches.len());
        all.unwrap().map(|all| (hits, all))
    };
    assert_eq!(count("aces == 2", 1275), Some((3, 1275)));
    assert_eq!(count("1", 1275), Some((1275, 1275)));
    assert_eq!(count("aces == 2", 1274), None);
    assert_eq!(count("aces(1) > aces(2)", u64::MAX), None);
}

#[test]
fn a_text_that_is_refused_leaves_nothing_behind_but_its_number() {
    let plan = DealPlan::bridge();
    let mut compiler = Compiler::new(&plan, Order::AceHigh);
    assert!(compiler.expression("zero = 1  zero +").is_err());
    let condition = compiler.expression("zero = 0  1 / zero").unwrap();
    assert!(!condition.is_condition() && compiler.expression("zero < 1").unwrap().is_condition());
    let mut search = Search::new(&seed("a"), &plan, compiler.query(Some(condition), &[]));
    assert_eq!(search.run(number(1), number(9), |_| ()).unwrap_err().text, 1);
}

#[test]
fn every_hand_counts_the_hands_of_the_plan_that_it_is_given() {
    let mut plan = plan("2-A", "1", 2, "2");
    let mut compiler = Compiler::new(&plan, Order::AceHigh);
    let condition = compiler.expression("aces == 2").unwrap();
    let query = compiler.query(Some(condition), &[]);
    plan.give("2".parse().unwrap(), &hand("Ah")).unwrap();
    let mut hits = 0;
    let all = query.every_hand(&plan, u64::MAX, |matches| hits += matches.len());
    assert_eq!((hits, all), (3, Ok(Some(1275))));
}
