//! Categories of poker and patterns, written as a table of odds shows them.

use super::cursor::{Cursor, Parsed};
use crate::odds::poker::category_named;

/// The longest name of a category, "three of a kind", has so many words.
const MAX_WORDS: usize = 4;

/// Reads the longest name of a category that comes next, unless it is a measure with its brackets.
pub(super) fn category(cursor: &mut Cursor) -> Parsed<Option<i64>> {
    let mut end = cursor.position();
    let mut found = None;
    let mut words = Vec::new();
    while words.len() < MAX_WORDS && cursor.word().starts_with(char::is_alphabetic) {
        words.push(cursor.word());
        cursor.pass(&cursor.word())?;
        if let Some(category) = category_named(&words.join(" ")).filter(|_| !cursor.sees("(")) {
            found = Some(category);
            end = cursor.position();
        }
    }
    cursor.go_to(end);
    Ok(found)
}

/// Reads four lengths with hyphens between, if they come next.
pub(super) fn pattern(cursor: &mut Cursor) -> Parsed<Option<i64>> {
    let start = cursor.position();
    let mut number = 0;
    for suit in 0..4 {
        let follows = suit == 0 || cursor.eat("-")?;
        let word = cursor.word();
        let most = if suit == 0 { 19 } else { 9 };
        let Some(length) = word.parse::<i64>().ok().filter(|&length| follows && length <= most)
        else {
            cursor.go_to(start);
            return Ok(None);
        };
        cursor.pass(&word)?;
        number = 10 * number + length;
    }
    Ok(Some(number))
}

/// The pattern that has these four digits, if they are not in its order.
pub(super) fn resorted(number: i64) -> Option<String> {
    let typed = (0..10_000).contains(&number).then(|| format!("{number:04}"))?;
    let mut digits: Vec<char> = typed.chars().collect();
    digits.sort_unstable_by(|a, b| b.cmp(a));
    Some(String::from_iter(digits)).filter(|sorted| *sorted != typed)
}
