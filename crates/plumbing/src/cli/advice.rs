//! What to say below a mistake in a command line.

use clap::{
    Command,
    error::{ContextKind, ErrorKind},
};

use super::mistake::context;
use crate::{keywords::keyword, style::OutputStyle, words::either};

/// What was probably meant, or else the examples of the command; and where its help is.
pub(super) fn words(error: &clap::Error, command: &Command, style: OutputStyle) -> String {
    let line = command.get_bin_name().unwrap_or(command.get_name());
    let see_help =
        style.say(format!("`{line} --help` tells more."), format!("用法见 {line} --help"));
    let meant = suggestions(error, command);
    if meant.is_empty() {
        let examples = command.get_before_help().map(|examples| format!("\n{examples}\n\n"));
        return examples.unwrap_or_default() + &see_help;
    }
    let quoted: Vec<String> =
        meant.iter().map(|words| style.say(format!("`{words}`"), words)).collect();
    let meant = either(style.language, &quoted);
    style.say(format!("Did you mean {meant}?"), format!("是不是想用 {meant}？"))
}

/// Those of `clap`, or for a number that has lost its flag, as in `deal 4`, the flags that take one.
fn suggestions(error: &clap::Error, command: &Command) -> Vec<String> {
    let word = keyword(&context(error, ContextKind::InvalidArg).concat());
    if error.kind() == ErrorKind::UnknownArgument && word.parse::<u32>().is_ok() {
        let takes_number =
            |flag: &&clap::Arg| flag.get_value_names().is_some_and(|names| names == ["N"]);
        let flags = command.get_arguments().filter(takes_number).filter_map(clap::Arg::get_long);
        return flags.take(2).map(|flag| format!("--{flag} {word}")).collect();
    }
    let kinds =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    // The likeliest comes last.
    kinds.into_iter().filter_map(|kind| context(error, kind).pop()).collect()
}
