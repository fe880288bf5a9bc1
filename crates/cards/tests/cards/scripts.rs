//! Scripts for `dealer`.

use cards::{
    Condition, ConditionError, ConditionFault, DealPlan, GiveError, Order,
    odds::{Dialect, Method, OddsError, Reading, Script},
};

use crate::{hand, number, seed};

fn script(text: &str) -> Script {
    Script::parse(text, &DealPlan::bridge(), Order::AceHigh).expect(text)
}

fn first_reading(text: &str) -> Script {
    Script::parse(text, &DealPlan::bridge(), Dialect::new(Order::AceHigh, Reading::Seal1))
        .expect(text)
}

/// The different values of a question in the first 2,000 deals that are tried.
fn values(condition: &Condition, question: &str) -> Vec<i64> {
    let odds = condition.odds(&[question], &Method::Sample(seed("demo"), number(2000))).unwrap();
    odds.answers().flat_map(|answer| answer.histogram().keys().copied()).collect()
}

#[test]
fn a_script_has_its_settings_and_its_point_counts_hold_throughout() {
    let script = script(
        "early = hcp(north) + 100 * pt2(north)\npointcount 5 1 altcount 2 0 0 0 7
        predeal north SAKQJT98765432, H west D2 east C2,C3 dealer south vulnerable EW
        produce 3 generate 9 produce 4 generate 8 condition 1 condition early > 0
        action printes(\"x\", early, \\n), print(north), average \"Early\" early, frequency (hcp(east), 0, 9),",
    );
    assert_eq!(
        (script.produce, script.generate, script.vulnerable),
        (Some(3), Some(9), Some([false, true]))
    );
    assert_eq!(script.prints, ["printes", "print"]);
    let questions = script.condition().unwrap().script_questions().unwrap();
    let labels: Vec<_> = questions.list().iter().map(|question| &question.text).collect();
    assert_eq!(labels, ["Early", "hcp(east)"]);
    assert_eq!(questions.list()[1].bounds, [0..=9]);
    assert_eq!(values(&script.condition().unwrap(), "early"), [706]);
    assert_eq!(
        values(&script.condition().unwrap(), "count(east, 2c, 3c) + 10 * hascard(west, 2d)"),
        [12]
    );
}

#[test]
fn each_side_may_be_vulnerable() {
    for (name, sides) in [
        ("none", [false, false]),
        ("NS", [true, false]),
        ("all", [true, true]),
        ("both", [true, true]),
    ] {
        assert_eq!(script(&format!("vulnerable {name}")).vulnerable, Some(sides));
    }
}

#[test]
fn a_predealt_length_holds_whatever_stands_round_it() {
    for predeal in [
        "spades(south) == 5",
        "north SA spades(south) == 5",
        "north SA, spades(south) == 5",
        "clubs(west) == 2, spades(south) == 5 north SA",
        "clubs(west) == 2 spades(south) == 5",
    ] {
        let script = script(&format!("predeal {predeal} condition hearts(south) == 3"));
        assert_eq!(
            values(&script.condition().unwrap(), "10 * spades(south) + hearts(south)"),
            [53],
            "{predeal}"
        );
        let replaced = script.predealt.and("hearts(south) == 2").unwrap();
        assert_eq!(values(&replaced, "10 * spades(south) + hearts(south)"), [52], "{predeal}");
    }
}

#[test]
fn a_longer_condition_after_a_predeal_is_no_length() {
    for condition in
        ["spades(south) == 5 or aces(north)", "spades(south) == 5 ? 1 : 1", "spades(south) >= 0"]
    {
        let script = script(&format!("predeal north SA {condition}"));
        assert!(script.condition().unwrap().selects() && !script.predealt.selects(), "{condition}");
    }
}

#[test]
fn the_first_reading_loses_the_lengths_that_it_lost() {
    let is_lost = |condition: &Condition| values(condition, "spades(south)").len() > 1;
    assert!(is_lost(
        &first_reading("predeal north SA spades(south) == 5 condition 1").condition().unwrap()
    ));
    let script = first_reading("predeal spades(south) == 5 condition 1");
    assert!(!is_lost(&script.condition().unwrap()) && is_lost(&script.predealt));
}

#[test]
fn cards_that_the_plan_gives_take_the_place_of_that_hands_predeal() {
    let mut plan = DealPlan::bridge();
    plan.give("north".parse().unwrap(), &hand("2c")).unwrap();
    let parse = |text| Script::parse(text, &plan, Order::AceHigh);
    let condition = parse("predeal north SA south HA").unwrap().condition().unwrap();
    assert_eq!(values(&condition, "hascard(north, 2c) + hascard(south, Ah)"), [2]);
    assert_eq!(values(&condition, "hascard(north, As)"), [0, 1]);

    let error = parse("predeal south C2").unwrap_err();
    assert_eq!((error.at, error.fault), (8, ConditionFault::Give(GiveError::Twice(hand("2c")[0]))));
}

#[test]
fn a_keyword_in_capitals_is_a_name_where_the_script_defines_it() {
    for name in ["Not", "Or", "AND", "Dealer", "Action", "Condition", "In", "in"] {
        let script = script(&format!("a = 1 {name} = hcp(north); {name} - 10 == 2"));
        assert_eq!(values(&script.condition().unwrap(), "hcp(north)"), [12], "{name}");
    }
    let script = script(
        "Dealer west Condition Not (hcp(north) < 12 Or hcp(north) > 12) AND aces(north) IN 0..4",
    );
    assert!(script.dealer.is_some() && values(&script.condition().unwrap(), "hcp(north)") == [12]);
    assert!(
        values(&first_reading("Not = hcp(north) condition Not - 10 > 0").condition().unwrap(), "1")
            .is_empty()
    );
}

#[test]
fn only_a_faces_name_has_a_plural() {
    for cards in ["AKs", "AKQs", "T-As", "10Js"] {
        let error = Condition::parse(&format!("count(N, {cards})"), &DealPlan::bridge());
        assert!(
            matches!(error.map_err(|error| error.fault), Err(ConditionFault::Card(_))),
            "{cards}"
        );
    }
    let same = "count(N, aces, kings, tens) == count(N, AKT) and count(N, 10s) == hascard(N, Ts)";
    assert_eq!(values(&script("").condition().unwrap(), same), [1]);
    assert_eq!(values(&first_reading("").condition().unwrap(), "count(N, AKQs) == top3(N)"), [1]);
}

#[test]
fn a_shape_may_start_with_a_plus_and_a_count_may_be_zero() {
    let script = script("produce 0 generate 0 generate 5 shape(north, + any 4333)");
    assert_eq!((script.produce, script.generate), (None, Some(5)));
    assert_eq!(values(&script.condition().unwrap(), "flush(north) + 10 * balanced(north)"), [14]);
}

#[test]
fn each_use_of_a_definition_draws_again() {
    let condition = script("r = rnd(2)  two = r + r").condition().unwrap();
    assert_eq!(values(&condition, "r - r"), [-1, 0, 1]);
    assert_eq!(values(&condition, "two + two"), [0, 1, 2, 3, 4]);
}

#[test]
fn a_second_action_counts_too() {
    let script = script("action average hcp(north) action average hcp(south)");
    assert_eq!(script.condition().unwrap().script_questions().unwrap().list().len(), 2);
}

/// The expected draws come from a separate reading of `docs/shuffle.md`, in Python.
#[test]
fn each_rnd_draws_from_the_seed() {
    let condition = script("first = rnd(1000)  second = rnd(1000)").condition().unwrap();
    let search = |condition: &Condition| {
        condition.questions(&["first", "second", "rnd(0) + rnd(-5)"]).unwrap().search(&seed("demo"))
    };
    let all = search(&condition).find(number(1)..=number(3000));
    assert_eq!(
        [&all.values[0][..5], &all.values[1][..5]],
        [[979, 242, 186, 992, 841], [233, 329, 247, 233, 570]]
    );
    assert!(all.values[2].iter().all(|&value| value == 0));
    assert_eq!(search(&condition).find(number(u64::MAX)..=number(u64::MAX)).values[1], [882]);

    // A deal's draws do not depend on which other deals have been dropped.
    let some = search(&condition.and("hcp > 15").unwrap()).find(number(7)..=number(3000));
    let expected: Vec<i64> =
        some.deals.iter().map(|deal| all.values[1][deal.get() as usize - 1]).collect();
    assert!(expected.len() > 200 && some.values[1] == expected);
}

#[test]
fn rnd_is_neither_counted_nor_drawn_for_a_deal_of_ones_own() {
    let condition = Condition::parse("hcp > rnd(9)", &crate::plan("2-A", "1", 1, "1")).unwrap();
    for error in [
        condition.odds(&["1"], &Method::Exact).unwrap_err(),
        condition.matches(&[hand("As")]).unwrap_err(),
    ] {
        assert!(
            matches!(error, OddsError::Text(error) if (error.at, &error.fault) == (6, &ConditionFault::Random))
        );
    }
    assert!(!condition.odds(&["1"], &Method::ExactOrSample(seed("a"))).unwrap().is_exact());
    assert_eq!(values(&script("rnd = 3").condition().unwrap(), "rnd"), [3]);
}

#[test]
fn title_and_seed_are_settings_unless_they_are_defined() {
    let settings = script("title \"Weak twos\" seed 0042 predeal north SA");
    assert_eq!(
        (settings.title.as_deref(), settings.seed, settings.has_predeal),
        (Some("Weak twos"), Some(seed("42")), true)
    );
    for defined in [
        script("title = 2 seed = hcp(north) seed == title"),
        first_reading("Seed = hcp(north) Seed == 2"),
    ] {
        assert_eq!((&defined.title, &defined.seed, defined.has_predeal), (&None, &None, false));
        assert_eq!(values(&defined.condition().unwrap(), "hcp(north)"), [2]);
    }
}

#[test]
fn an_unsupported_function_stops_only_what_needs_its_value() {
    let unsupported = |error: ConditionError| (error.at, error.fault);
    let averaged = script(
        "t = quality(north, (spades), \")\") hcp(north) > 9 action average t + 1, evalcontract",
    );
    let condition = averaged.condition().unwrap();
    assert_eq!(values(&condition, "hcp(north) > 9"), [1]);
    let quality = (4, ConditionFault::Unsupported("quality"));
    assert_eq!(unsupported(condition.script_questions().unwrap_err()), quality);
    assert_eq!(unsupported(condition.questions(&["t"]).unwrap_err()), quality);

    let tested = script("condition cccc(north) > 1200");
    assert_eq!(
        unsupported(tested.condition().unwrap_err()),
        (10, ConditionFault::Unsupported("cccc"))
    );
    assert!(tested.predealt.and("hcp > 12").is_ok());
}

#[test]
fn the_print_actions_of_dealer_v2_are_known_and_a_misspelt_one_is_refused() {
    let script = script("action printrpt(\"a)\", side(NS)), printpbn, printns produce 3");
    assert_eq!(script.prints, ["printrpt", "printpbn", "printns"]);
    assert_eq!(script.produce, Some(3));

    let error = Script::parse("action printpnb", &DealPlan::bridge(), Order::AceHigh).unwrap_err();
    assert_eq!(
        error.fault,
        ConditionFault::UnknownName("printpnb".into(), Some("printpbn".into()))
    );
}

#[test]
fn a_definition_wins_over_a_newer_name_even_before_a_bracket() {
    let script = script(
        "max = 17  hearts = 3  limit = max(hearts(north) == hearts and hcp(north) == limit)",
    );
    assert_eq!(values(&script.condition().unwrap(), "100 * hearts(north) + hcp(north)"), [317]);
}

#[test]
fn a_defined_name_is_a_measure_only_right_before_a_bracket() {
    assert_eq!(values(&script("hcp = 7").predealt, "hcp+hcp"), [14]);
    assert_eq!(
        values(&script("hcp = 7  a = hcp (hcp(north) == a)").condition().unwrap(), "hcp(north)"),
        [7]
    );
}

#[test]
fn chinese_names_mean_what_the_english_ones_do() {
    let plan = crate::plan("2-A,jokers", "1", 4, "9").with_community("5".parse().unwrap()).unwrap();
    let condition = Condition::every_deal(&plan, Order::AceHigh);
    for (chinese, english) in [
        (
            "红桃(北) + 9 * 黑桃（南） + 81 * 方块(南北) + 999 * 梅花(1)",
            "hearts(N) + 9 * spades(S) + 81 * diamonds(NS) + 999 * clubs(1)",
        ),
        (
            "同点(东西、2) + 9 * 同花(1) + 81 * 顺子(北，同花) + 999 * 王(公共牌)",
            "kind(EW, 2) + 9 * flush(1) + 81 * run(N, suited) + 999 * jokers(community)",
        ),
        (
            "任一家(大牌点 > 11) 且 非 每家(张数(hand, A)) 或 王 == 1",
            "anyone(hcp > 11) and not everyone(count(hand, A)) or jokers == 1",
        ),
        ("非 = 2  王 = 3  非 * 王", "6"),
    ] {
        let mut search = condition.questions(&[english, chinese]).unwrap().search(&seed("a"));
        let values = search.find(number(1)..=number(300)).values;
        assert_eq!(values[0], values[1], "{chinese}");
    }
}
