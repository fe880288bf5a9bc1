//! Lists in a sentence.

use crate::locale::Language;

/// Alternatives in a sentence: `a, b or c`.
pub fn either(language: Language, items: &[impl AsRef<str>]) -> String {
    let (comma, or) = match language {
        Language::English => (", ", " or "),
        Language::Chinese => ("、", " 或 "),
    };
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match &items[..] {
        [first @ .., last] if !first.is_empty() => first.join(comma) + or + last,
        _ => items.concat(),
    }
}
