//! Texts that would not give what they seem to ask.

use cards::{
    Condition, ConditionError, ConditionFault, DealPlan, Order,
    odds::{Doubt, Script},
};

use crate::{hand, number, plan, seed};

fn holdem() -> DealPlan {
    plan("2-A", "1", 2, "2").with_community("5".parse().unwrap()).unwrap()
}

fn doubt(error: ConditionError) -> (Doubt, Vec<String>) {
    let ConditionFault::Doubtful(doubt, readings) = error.fault else { panic!("{error:?}") };
    (doubt, readings)
}

fn script_error(text: &str) -> Option<ConditionError> {
    Script::parse(text, &DealPlan::bridge(), Order::AceHigh).and_then(|it| it.condition()).err()
}

#[test]
fn a_chain_of_comparisons_holds_if_each_link_does() {
    for (chain, links) in [
        ("15 <= hcp <= 17", "hcp in 15..17"),
        ("17 > hcp > 9 > spades", "hcp in 10..16 and spades < 9"),
        ("spades == hearts == 4", "spades == 4 and hearts == 4"),
        ("2 < spades in 1..4", "spades in 3..4"),
        ("hcp > 9 == spades > 3", "(hcp > 9) == (spades > 3)"),
        ("2 <= poker <= straight", "poker in 2..5"),
    ] {
        let all = Condition::every_deal(&DealPlan::bridge(), Order::AceHigh);
        let mut search = all.questions(&[chain, links]).unwrap().search(&seed("a"));
        let values = search.find(number(1)..=number(999)).values;
        assert!(
            values[0] == values[1] && values[0].contains(&0) && values[0].contains(&1),
            "{chain}"
        );
    }
}

#[test]
fn a_doubtful_text_is_refused_with_its_readings_in_a_script_too() {
    use Doubt::*;
    let cases: &[(&str, Doubt, &[&str])] = &[
        ("aces == 1 or 2 or 3", NotCompared, &["aces == 1 or aces == 2"]),
        ("hcp > 9 and aces == 1 or 0", NotCompared, &["aces == 1 or aces == 0"]),
        ("1 or 2 == aces", NotCompared, &[]),
        ("balanced and 2", NotCompared, &[]),
        ("poker == straight or flush", NotCompared, &["poker == straight or poker == flush"]),
        (
            "spades or hearts > 4",
            NotCompared,
            &["spades > 4 or hearts > 4", "spades > 0 or hearts > 4"],
        ),
        (
            "spades or hearts or clubs > 4",
            NotCompared,
            &["hearts > 4 or clubs > 4", "hearts > 0 or clubs > 4"],
        ),
        (
            "kings or queens == 4",
            NotCompared,
            &["kings == 4 or queens == 4", "kings > 0 or queens == 4"],
        ),
        (
            "hcp(N) > 9 and hcp(S)",
            NotCompared,
            &["hcp(N) > 9 and hcp(S) > 9", "hcp(N) > 9 and hcp(S) > 0"],
        ),
        ("hcp >= 15 and 17", NotCompared, &[]),
        ("hcp >= 15 <= 17", NumbersCompared, &["hcp in 15..17"]),
        ("pattern == 5-4", UnsortedPattern, &[]),
        ("(2 * wins(1) + ties(1)) / 2", LostFraction, &[]),
        ("hcp > 9 and kind", NeverZero, &[]),
        ("long = run(N, suited); long or hcp > 9", NeverZero, &[]),
        ("anyone(flush)", NeverZero, &[]),
        ("not poker", NeverZero, &[]),
        ("aces + 1", NeverZero, &[]),
        ("not hcp > 10", TruthCompared, &["not (hcp > 10)"]),
        ("!aces == 1", TruthCompared, &["not (aces == 1)"]),
        ("not hcp(N) + hcp(S) > 20", TruthCompared, &["not (hcp(N) + hcp(S) > 20)"]),
        ("anyone(hcp) > 20", TruthCompared, &["anyone(hcp > 20)"]),
        ("0 == anyone(spades)", TruthCompared, &["anyone(0 == spades)"]),
        ("everyone(hcp) in 9..11", TruthCompared, &["everyone(hcp in 9..11)"]),
        ("best = anyone(hcp); best > 20", TruthCompared, &[]),
        ("aces == (1 or 2)", TruthCompared, &[]),
        ("spades == hearts >= 4", TruthCompared, &[]),
        ("hascard(N, As) == 2", TruthCompared, &[]),
        (
            "1 != aces != 2",
            ChainOfUnequals,
            &["1 != aces and aces != 2 and 1 != 2", "1 != aces and aces != 2"],
        ),
        ("hcp in 17..15", BackwardsRange, &["hcp in 15..17"]),
        ("17 <= hcp <= 15", BackwardsRange, &["hcp in 15..17"]),
        ("15 > hcp > 17", BackwardsRange, &["hcp in 15..17"]),
        ("hcp == 15-17", HyphenAsRange, &["hcp in 15..17", "hcp == -2"]),
        ("pattern == 3-4-3-3", UnsortedPattern, &["pattern == 4333", "shape(N, 3433)"]),
        ("wins(1) + ties(1) / 2", LostFraction, &[]),
        ("wins(1) + 1/2 * ties(1)", LostFraction, &[]),
        ("hcp(S) in 6..10 and spades == 6", WhichSeat, &["spades(S)", "spades(N)"]),
        ("run(hand, 2) > 1 and hcp(EW) > 9", WhichSeat, &["run(W, 2)", "run(N, 2)"]),
        ("count(2) > 1", NumberAsPlayer, &["count(hand, 2)", "count(player2)"]),
        ("count(7, 8) > 1", NumberAsPlayer, &["count(hand, 7, 8)", "count(player7, 8)"]),
        ("run(2) > 2 or run(3) > 1", NumberAsPlayer, &["run(hand, 2)", "run(player2)"]),
        ("count(hand, K hearts)", ListWithoutCommas, &["K of hearts", "K, hearts"]),
        ("1NTopen", DigitInName, &[]),
    ];
    for &(text, kind, readings) in cases {
        let expected = (kind, readings.iter().map(ToString::to_string).collect());
        assert_eq!(doubt(Condition::parse(text, &DealPlan::bridge()).expect_err(text)), expected);
        assert_eq!(doubt(script_error(text).expect(text)), expected);
    }
}

#[test]
fn what_is_plain_or_honestly_impossible_is_not_refused() {
    for text in [
        "hcp > 37",
        "hcp > 17 and hcp < 15",
        "(hcp > 37) == 1",
        "aces and hcp > 9 and not spades",
        "spades and hearts",
        "hascard(N, As) == 1 and balanced > 0 and aces > hascard(N, As)",
        "(not aces) == 1 and anyone(aces) + 1 > 1",
        "!spades * 3 + hcp > 9",
        "hcp(N) >= 40 - 25 and hcp / 2 > 3",
        "hcp >= 15and aces",
        "hcp(N) > 9 and spades > 3",
        "hcp(S) > 9 and anyone(spades > 6)",
        "hcp(2) > hcp",
        "run(2) > run(1)",
        "count(player2) > 1",
        "count(hand, As Kh) + count(hand, K of hearts)",
        "on = 1  on and hcp > 9 or on + aces",
        "off = 0  low = 17  hcp > 9 or off or hcp in low..15 or off / 2 > 1",
        "unused = aces == 1 or 2  hcp > 9",
    ] {
        assert_eq!(Condition::parse(text, &DealPlan::bridge()).err(), None, "{text}");
    }
}

#[test]
fn a_seat_in_one_condition_counts_for_the_others_and_for_the_questions() {
    let parse = |text| Condition::parse(text, &DealPlan::bridge()).unwrap();
    for error in [
        parse("hcp(S) > 9").and("spades == 6").unwrap_err(),
        parse("spades == 6").and("hcp(S) > 9").unwrap_err(),
        parse("hcp(S) > 9").questions(&["spades"]).unwrap_err(),
    ] {
        assert_eq!(doubt(error).1, ["spades(S)", "spades(N)"]);
    }
    assert!(parse("hcp > 9").questions(&["hcp(S)", "spades"]).is_ok());
}

#[test]
fn beside_a_community_a_suit_needs_its_hand_and_a_category_its_comparison() {
    let doubt_of = |text| doubt(Condition::parse(text, &holdem()).unwrap_err());
    assert_eq!(doubt_of("spades >= 5").1, ["spades(1)", "spades(1+community)"]);
    assert_eq!(doubt_of("poker == straight or flush").1, ["poker == straight or poker == flush"]);
}

#[test]
fn a_number_is_a_player_once_anything_else_names_a_hand() {
    let mut plan = DealPlan::bridge();
    let all = Condition::every_deal(&plan, Order::AceHigh);
    assert!(all.questions(&["run(2)"]).is_err() && all.questions(&["run(2)", "hcp(1)"]).is_ok());
    plan.give("1".parse().unwrap(), &hand("As")).unwrap();
    assert!(Condition::parse("run(2) > 3", &plan).is_ok());
}

#[test]
fn beside_a_community_a_combination_must_name_its_cards() {
    let readings = |text| doubt(Condition::parse(text, &holdem()).unwrap_err()).1;
    assert_eq!(readings("flush >= 5"), ["flush(1)", "flush(1+community)"]);
    assert_eq!(readings("anyone(kind > 2)"), ["kind(hand)", "kind(hand+community)"]);
    let plain = "flush(1) > 1 and run(1+community) > 4 and anyone(kind(hand) > 1) and aces > 0";
    assert!(Condition::parse(plain, &holdem()).is_ok());
}

#[test]
fn what_the_pack_or_the_rules_lack_is_refused() {
    let fault = |text, plan: &DealPlan| Condition::parse(text, plan).unwrap_err().fault;
    for text in ["jokers == 2", "count(hand, A, jokers) > 1", "hascard(N, big joker)"] {
        assert_eq!(fault(text, &holdem()), ConditionFault::NoJokers);
    }
    assert_eq!(fault("dealer south", &holdem()), ConditionFault::Statement("dealer".into()));
    assert_eq!(fault("aces and or kings", &holdem()), ConditionFault::ExpectedValue);
}

#[test]
fn a_script_loses_no_part_of_its_condition() {
    for (text, at) in [
        ("condition aces > 1 kings > 1", 19),
        ("condition aces > 1 condition 1", 19),
        ("a = aces > 1 kings > 1 condition a", 13),
    ] {
        let error = script_error(text).unwrap();
        assert_eq!((error.at, doubt(error).0), (at, Doubt::SecondCondition), "{text}");
    }
    assert_eq!(script_error("condition 1 condition aces > 1"), None);
    assert_eq!(doubt(script_error("hcp > 14 dealer south").unwrap()).0, Doubt::WhichSeat);
}
