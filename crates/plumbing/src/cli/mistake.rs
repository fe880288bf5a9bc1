//! The errors of `clap`, which are in English, in the user's language.

use cards::{RangeError, SeedError};
use clap::{
    Command,
    error::{ContextKind, ContextValue, ErrorKind},
};

use crate::{
    escape::truncate_escaped,
    keywords::in_chinese,
    style::OutputStyle,
    values::Expected,
    words::{Message, either, spaced},
};

/// `command` is the one that was being read, or else the program.
pub(super) fn words(error: &clap::Error, command: &Command, style: OutputStyle) -> String {
    let command = command.get_name();
    let argument = context(error, ContextKind::InvalidArg).concat();
    let word = truncate_escaped(&argument);
    let flag = name_of(&argument);
    let has_value = !context(error, ContextKind::InvalidValue).concat().is_empty();
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let word = truncate_escaped(&context(error, ContextKind::InvalidSubcommand).concat());
            style.say(format!("there is no command '{word}'"), format!("没有「{word}」这个命令"))
        }
        ErrorKind::UnknownArgument if word.starts_with('-') => style.say(
            format!("`{command}` has no flag '{word}'"),
            format!("{command} 没有「{word}」这个选项"),
        ),
        ErrorKind::UnknownArgument => style.say(
            format!("`{command}` does not take '{word}' by itself"),
            format!("{command} 后面不能直接写「{word}」"),
        ),
        ErrorKind::InvalidValue if !has_value => {
            style.say(format!("{flag} needs a value"), format!("{flag} 后面缺少一个值"))
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => bad_value(error, &flag, style),
        ErrorKind::TooManyValues => {
            style.say(format!("{flag} takes no value"), format!("{flag} 后面不带值"))
        }
        ErrorKind::ArgumentConflict => conflict(error, &flag, style),
        ErrorKind::MissingRequiredArgument => missing(error, style),
        ErrorKind::InvalidUtf8 => {
            style.say("an argument is not valid UTF-8", "有一个参数不是有效的 UTF-8 文字")
        }
        _ => style.say("the command line cannot be read", "无法理解这条命令"),
    }
}

fn bad_value(error: &clap::Error, flag: &str, style: OutputStyle) -> String {
    let value = truncate_escaped(&context(error, ContextKind::InvalidValue).concat());
    let refusal = spaced(&[flag, &format!("不能是「{value}」")]);
    let expected = match std::error::Error::source(error) {
        None => choices(error, style),
        Some(cause) if let Some(Expected(phrase)) = cause.downcast_ref() => phrase.clone(),
        Some(cause) if let Some(RangeError { max, .. }) = cause.downcast_ref() => {
            Expected::number(1, max).0
        }
        Some(cause) if let Some(error) = cause.downcast_ref::<SeedError>() => {
            return error.words(style);
        }
        Some(cause) => return style.say(format!("{flag} cannot take '{value}': {cause}"), refusal),
    };
    style.say(
        format!("{flag} takes {expected}, not '{value}'"),
        spaced(&[&refusal, "，请写", &expected]),
    )
}

fn choices(error: &clap::Error, style: OutputStyle) -> String {
    let with_meaning = |choice: String| match in_chinese(&choice) {
        Some(meaning) => style.say(&choice, format!("{choice}（{meaning}）")),
        None => choice,
    };
    let choices: Vec<String> =
        context(error, ContextKind::ValidValue).into_iter().map(with_meaning).collect();
    either(style.language, &choices)
}

fn conflict(error: &clap::Error, flag: &str, style: OutputStyle) -> String {
    let others: Vec<String> =
        context(error, ContextKind::PriorArg).iter().map(|other| name_of(other)).collect();
    if others == [flag] {
        return style.say(format!("{flag} can be given only once"), format!("{flag} 只能写一次"));
    }
    let others = either(style.language, &others);
    style.say(
        format!("{flag} cannot be used with {others}"),
        spaced(&[flag, "不能和", &others, "一起用"]),
    )
}

fn missing(error: &clap::Error, style: OutputStyle) -> String {
    // A usage such as `<CARD|--top <N>|--all>` lists alternatives.
    let alternatives = |usage: &String| usage.split('|').map(name_of).collect();
    let lists: Vec<Vec<String>> =
        context(error, ContextKind::InvalidArg).iter().map(alternatives).collect();
    // Whoever supplies one of a shorter list has supplied one of a list that includes it.
    let includes = |list: &Vec<String>, other: &Vec<String>| {
        other.len() < list.len() && other.iter().all(|name| list.contains(name))
    };
    let needed = lists.iter().filter(|list| !lists.iter().any(|other| includes(list, other)));
    let required = |list: &Vec<String>| {
        let any = either(style.language, list);
        style.say(format!("{any} is required"), spaced(&["缺少", &any]))
    };
    needed.map(required).collect::<Vec<_>>().join(style.language.pick("; ", "，还"))
}

/// The texts of one kind that the error carries.
pub(super) fn context(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        _ => Vec::new(),
    }
}

/// `--top` for the usage `--top <N>`, and `CARD` for `[CARD]...`. An argument without a flag has its
/// placeholder in the language of the help.
fn name_of(usage: &str) -> String {
    let first_word = usage.split(' ').next().unwrap_or(usage);
    first_word.trim_matches(['<', '>', '[', ']', '.']).to_owned()
}
