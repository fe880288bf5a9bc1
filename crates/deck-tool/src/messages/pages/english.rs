//! The headings of the help, and the notes on flags that do nothing, in English.

use cards::Game;
use plumbing::{Language, OutputStyle, either};

use super::{Group, PageMessage, Section, When, names};
use crate::messages::language::English;

pub const fn section(section: Section) -> &'static str {
    match section {
        Section::Deck => "The deck",
        Section::ManyDeals => "Many deals",
    }
}

pub const fn group(group: Group) -> &'static str {
    match group {
        Group::Pack => "The pack",
        Group::Order => "The order of the cards",
        Group::Conditions => "Conditions",
        Group::OwnCards => "Cards of your own",
        Group::WhichCards => "Which cards",
        Group::Places => "From where, and to where",
        Group::Numbering => "Numbers and seats",
        Group::Output => "Output",
        Group::Heading => "The heading of bridge boards",
        Group::Seal => "From a seal",
    }
}

impl English for PageMessage<'_> {
    fn english(&self, _: OutputStyle) -> String {
        match *self {
            Self::Formats(formats) => either(Language::English, &names(formats, " (the default)")),
            Self::Games => {
                let names: Vec<String> = Game::all().iter().map(Game::to_string).collect();
                either(Language::English, &names)
            }
            Self::UnusedFlag { command, flag, when } => {
                let case = match when {
                    When::Always => &format!("in `{command}`"),
                    When::WithOwnCards => "when cards or a file are given",
                    When::WithoutOwnCards => "with the saved deck",
                    When::WithFile => "with --input",
                    When::WithoutFile => "without --input",
                    When::WithoutCondition => "without a condition",
                    When::FormatHasNoHeading => {
                        "in this format; pbn, diagram and html have a heading"
                    }
                };
                format!("--{flag} does nothing {case}.")
            }
            Self::UnusedFormat { command, format, formats } => format!(
                "--format {} does nothing in `{command}`, which prints {}.",
                format.name(),
                either(Language::English, &names(formats, ""))
            ),
        }
    }
}
