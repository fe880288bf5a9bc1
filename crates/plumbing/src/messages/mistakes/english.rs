//! Mistakes in a command line, in English.

use cards::Seed;

use super::{Advice, BadValue, Mistake};
use crate::{locale::Language::English, messages::either};

pub(super) fn mistake(mistake: &Mistake, command: &str) -> String {
    match mistake {
        Mistake::UnknownCommand(word) => format!("there is no command '{word}'"),
        Mistake::UnknownFlag(flag) => format!("`{command}` has no flag '{flag}'"),
        Mistake::StrayWord(word) => format!("`{command}` does not take '{word}' by itself"),
        Mistake::NoValue(flag) => format!("{flag} needs a value"),
        Mistake::UnwantedValue(flag) => format!("{flag} takes no value"),
        Mistake::BadValue { flag, value, cause } => match cause {
            BadValue::Expected(expected) => format!("{flag} takes {expected}, not '{value}'"),
            BadValue::Choices(choices) => {
                format!("{flag} takes {}, not '{value}'", either(English, choices))
            }
            BadValue::SeedLength(bytes) => {
                format!("{flag} takes 1 to {} bytes, not {bytes}", Seed::MAX_BYTES)
            }
            BadValue::Untranslated(cause) => format!("{flag} cannot take '{value}': {cause}"),
        },
        Mistake::Conflict(flag, others) => {
            format!("{flag} cannot be used with {}", either(English, others))
        }
        Mistake::Missing(items) => {
            let required = |item: &Vec<String>| format!("{} is required", either(English, item));
            items.iter().map(required).collect::<Vec<_>>().join("; ")
        }
        Mistake::NotUnicode => "an argument is not valid UTF-8".into(),
        Mistake::Other => "the command line cannot be read".into(),
    }
}

pub(super) fn advice(advice: &Advice) -> String {
    match advice {
        Advice::DidYouMean(commands) => {
            let quoted: Vec<String> = commands.iter().map(|line| format!("`{line}`")).collect();
            format!("Did you mean {}?", either(English, &quoted))
        }
        Advice::SeeHelp(command) => format!("`{command} --help` tells more."),
    }
}
