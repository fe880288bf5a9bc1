//! Lists in a sentence, and the spaces of a Chinese one.

use crate::locale::Language;

/// Alternatives in a sentence: `a, b or c`.
pub fn either(language: Language, items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match (&items[..], language) {
        ([] | [_], _) => items.concat(),
        ([first @ .., last], Language::English) => format!("{} or {last}", first.join(", ")),
        ([first @ .., last], Language::Chinese) => spaced(&[&first.join("、"), "或", last]),
    }
}

/// Joins the parts of a Chinese sentence. A space stands only beside other writing, and never
/// beside Chinese punctuation.
pub(super) fn spaced(parts: &[&str]) -> String {
    let is_han = |character| matches!(character, '\u{4e00}'..='\u{9fff}');
    let is_punctuation = |character| "，、（）「」？".contains(character);
    let mut sentence = String::new();
    for part in parts {
        if let (Some(before), Some(after)) = (sentence.chars().next_back(), part.chars().next()) {
            let neighbours = [before, after];
            if !neighbours.into_iter().all(is_han) && !neighbours.into_iter().any(is_punctuation) {
                sentence.push(' ');
            }
        }
        sentence.push_str(part);
    }
    sentence
}
