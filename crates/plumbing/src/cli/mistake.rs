//! From an error of `clap`, which is in English, to a mistake that has words in both languages.

use std::error::Error;

use cards::{RangeError, SeedError};
use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::{
    escape::truncate_escaped,
    locale::Language,
    messages::{BadValue, Message, Mistake, say},
    values::Expected,
};

pub(super) fn mistake_of(error: &clap::Error, language: Language) -> Mistake {
    let argument = context(error, ContextKind::InvalidArg).concat();
    let value = truncate_escaped(&context(error, ContextKind::InvalidValue).concat());
    let flag = name_of(&argument);
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let word = context(error, ContextKind::InvalidSubcommand).concat();
            Mistake::UnknownCommand(truncate_escaped(&word))
        }
        ErrorKind::UnknownArgument if argument.starts_with('-') => {
            Mistake::UnknownFlag(truncate_escaped(&argument))
        }
        ErrorKind::UnknownArgument => Mistake::StrayWord(truncate_escaped(&argument)),
        ErrorKind::InvalidValue if value.is_empty() => Mistake::NoValue(flag),
        ErrorKind::InvalidValue => {
            let choices = context(error, ContextKind::ValidValue);
            Mistake::BadValue { flag, value, cause: BadValue::Choices(choices) }
        }
        ErrorKind::ValueValidation => match error.source() {
            Some(source) => Mistake::BadValue { flag, value, cause: cause_of(source, language) },
            None => Mistake::Other,
        },
        ErrorKind::TooManyValues => Mistake::UnwantedValue(flag),
        ErrorKind::ArgumentConflict => {
            let others = context(error, ContextKind::PriorArg);
            Mistake::Conflict(flag, others.iter().map(|other| name_of(other)).collect())
        }
        ErrorKind::MissingRequiredArgument => {
            let required = context(error, ContextKind::InvalidArg);
            let lists: Vec<Vec<String>> =
                required.iter().map(|usage| alternatives(usage)).collect();
            // Whoever supplies one of a shorter list has supplied one of a list that includes it.
            let includes = |list: &Vec<String>, other: &Vec<String>| {
                other.len() < list.len() && other.iter().all(|name| list.contains(name))
            };
            let needed =
                lists.iter().filter(|list| !lists.iter().any(|other| includes(list, other)));
            Mistake::Missing(needed.cloned().collect())
        }
        ErrorKind::InvalidUtf8 => Mistake::NotUnicode,
        _ => Mistake::Other,
    }
}

fn cause_of(source: &(dyn Error + 'static), language: Language) -> BadValue {
    if let Some(Expected(phrase)) = source.downcast_ref() {
        BadValue::Expected(phrase.clone())
    } else if let Some(RangeError { max, .. }) = source.downcast_ref() {
        BadValue::Expected(say(language, Message::WholeNumber(&1, max)))
    } else if let Some(SeedError { bytes, .. }) = source.downcast_ref() {
        BadValue::SeedLength(*bytes)
    } else {
        BadValue::Untranslated(source.to_string())
    }
}

/// The texts of one kind that the error carries.
fn context(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        _ => Vec::new(),
    }
}

/// `--top` for the usage `--top <N>`, and `CARD` for `[CARD]...`.
fn name_of(usage: &str) -> String {
    let first_word = usage.split(' ').next().unwrap_or(usage);
    first_word.trim_matches(['<', '>', '[', ']', '.']).to_owned()
}

/// The names in a usage such as `<CARD|--top <N>|--all>`.
fn alternatives(usage: &str) -> Vec<String> {
    usage.split('|').map(name_of).collect()
}
