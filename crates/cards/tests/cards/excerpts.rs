//! The line that an error shows.

use cards::{
    Condition, ConditionError, DealPlan, Order,
    odds::{Excerpt, Method, OddsError, Script},
};

use crate::{number, seed};

/// Such as `script 2: hcp > ^lots`.
fn picture(excerpt: &Excerpt) -> String {
    let kind = if excerpt.is_script { "script" } else { "text" };
    format!("{kind} {}: {}^{}", excerpt.line, excerpt.before, excerpt.after)
}

fn refusal<T>(result: Result<T, ConditionError>) -> String {
    picture(&result.err().unwrap().excerpt)
}

fn condition(text: &str) -> Result<Condition, ConditionError> {
    Condition::parse(text, &DealPlan::bridge())
}

fn script(text: &str) -> Result<Script, ConditionError> {
    Script::parse(text, &DealPlan::bridge(), Order::AceHigh)
}

#[test]
fn an_excerpt_is_the_line_of_the_fault() {
    for (text, expected) in [
        ("", "text 1: ^"),
        ("hcp > lots", "text 1: hcp > ^lots"),
        ("hcp >  \n\n", "text 1: hcp >^"),
        ("/* 大牌 */ hcp ＞ 很多 \t", "text 1: /* 大牌 */ hcp ＞ ^很多"),
        ("hcp > 1\nand lots\nand aces", "text 2: and ^lots"),
        ("hcp > 1\r\n\r\nand lots\r\nand aces", "text 3: and ^lots"),
        ("hcp > 1\rand lots\rand aces", "text 2: and ^lots"),
    ] {
        assert_eq!(refusal(condition(text)), expected, "{text:?}");
    }
    let too_long = "1\n".repeat(Condition::MAX_BYTES);
    assert_eq!(refusal(condition(&too_long)), "text 1: ^1");
}

#[test]
fn every_fault_of_a_script_has_an_excerpt() {
    assert_eq!(refusal(script("produce 1\ndealer up")), "script 2: dealer ^up");
    assert_eq!(refusal(script("predeal north SA\n  south SA")), "script 2:   ^south SA");
    let unsupported = script("condition 1\naction evalcontract").unwrap().condition().unwrap();
    assert_eq!(refusal(unsupported.script_questions()), "script 2: action ^evalcontract");
}

#[test]
fn an_excerpt_is_of_the_text_that_has_the_fault() {
    // A point count makes the script be read twice.
    let text = "pointcount 5 3 1\nmade = quality(north, spades)\ncondition 1";
    let first = script(text).unwrap().condition().unwrap();
    assert_eq!(refusal(first.and("made > 9")), "script 2: made = ^quality(north, spades)");
    assert_eq!(refusal(first.and("hcp(N) > lots")), "text 1: hcp(N) > ^lots");
    assert_eq!(refusal(first.questions(&["hcp(N)", "1 + lots"])), "text 1: 1 + ^lots");
}

#[test]
fn a_draw_that_cannot_be_counted_has_an_excerpt() {
    let result = condition("hcp(N) > rnd(9)").unwrap().odds(&["hcp(N)"], &Method::Exact);
    let Err(OddsError::Text(error)) = result else { unreachable!("{result:?}") };
    assert_eq!(picture(&error.excerpt), "text 1: hcp(N) > ^rnd(9)");
}

#[test]
fn a_division_by_zero_is_found_in_its_text() {
    let deals = || number(1)..=number(999);
    let divides = script("produce 1\ncondition 9 / aces(north) > 2").unwrap().condition().unwrap();
    let division = divides.search(&seed("demo")).find(deals()).division.unwrap();
    let expected = "script 2: condition 9 ^/ aces(north) > 2";
    assert_eq!(picture(&divides.excerpt(division).unwrap()), expected);
    let questions = divides.questions(&["hcp(N)"]).unwrap();
    assert_eq!(picture(&questions.excerpt(division).unwrap()), expected);

    let safe = condition("hcp(N) > 5").unwrap();
    assert_eq!(safe.excerpt(division), None);
    let questions = safe.questions(&["hcp(N)", "9 % aces(N)"]).unwrap();
    let division = questions.search(&seed("demo")).find(deals()).division.unwrap();
    assert_eq!(picture(&questions.excerpt(division).unwrap()), "text 1: 9 ^% aces(N)");
    assert_eq!(safe.excerpt(division), None);
}
