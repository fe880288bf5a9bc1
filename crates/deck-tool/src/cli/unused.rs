//! The cases in which a flag is accepted and does nothing.

use std::path::Path;

use plumbing::{Typed, keyword};

use crate::{formats::Format, messages::pages::When};

/// Whether the command line is such a case.
pub fn is_the_case(when: When, typed: &Typed) -> bool {
    let has_own_cards = typed.has("input") || !typed.words.is_empty();
    match when {
        When::Always => true,
        When::WithOwnCards => has_own_cards,
        When::WithoutOwnCards => !has_own_cards,
        When::WithFile => typed.has("input"),
        When::WithoutFile => !typed.has("input") && typed.words != ["-"],
        When::WithoutCondition => {
            !["where", "mix", "script", "sealed"].iter().any(|flag| typed.has(flag))
        }
        When::FormatHasNoHeading => chosen_format(typed).is_some_and(has_no_heading),
    }
}

/// The value of `--format`.
pub fn typed_format(typed: &Typed) -> Option<Format> {
    let name = keyword(typed.value("format")?);
    Format::ALL.into_iter().find(|format| format.name() == name)
}

/// The format of the output, unless a script may choose it.
fn chosen_format(typed: &Typed) -> Option<Format> {
    let of_file = || Format::of_file(Path::new(typed.value("output")?));
    let usual = (!typed.has("script")).then_some(Format::Table);
    typed_format(typed).or_else(of_file).or(usual)
}

const fn has_no_heading(format: Format) -> bool {
    use Format::{Csv, Json, Lin, Line, Table, Text};
    matches!(format, Table | Text | Json | Csv | Line | Lin)
}
