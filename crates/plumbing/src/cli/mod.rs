//! Reading the command line, with its help in the user's language.

mod flags;
mod manual;

use std::env;

use clap::{
    Arg, ArgAction, ColorChoice, Command, Parser,
    builder::{PossibleValuesParser, TypedValueParser},
    error::{ContextKind, ContextValue},
};
pub use flags::CommonFlags;
pub use manual::{ManSections, ManualCommand};

use crate::{early_flags::early_flag, escape::truncate_escaped, messages::help, style::FULL_WIDTH};

/// Parses the command line, or prints the help or a usage error and exits.
pub fn parse_arguments<P: Parser>() -> P {
    let mut command = definition::<P>(None);
    let parsed = command.try_get_matches_from_mut(env::args_os());
    parsed
        .and_then(|matches| P::from_arg_matches(&matches))
        .unwrap_or_else(|error| escape_user_text(error).exit())
}

/// Prints the help, as `--help` does.
///
/// # Errors
///
/// Standard output cannot be written.
pub fn print_help<P: Parser>() -> std::io::Result<()> {
    definition::<P>(None).print_help()
}

/// A value parser for a few named choices, which shells can then complete.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&choice| name(choice))).try_map(move |given| {
        choices.iter().copied().find(|&choice| name(choice) == given).ok_or("unknown choice")
    })
}

/// The program's definition, with clap's own words translated. Without a `width` the help
/// follows the terminal.
fn definition<P: Parser>(width: Option<usize>) -> Command {
    let color =
        early_flag("--color").and_then(|when| when.parse().ok()).unwrap_or(ColorChoice::Auto);
    let flag = |name, short, action, text| {
        Arg::new(name)
            .short(short)
            .long(name)
            .action(action)
            .help(text)
            .help_heading(help().common_heading)
    };
    let mut command = P::command()
        .color(color)
        .max_term_width(FULL_WIDTH)
        .propagate_version(true)
        .args_override_self(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help, help().explain).global(true))
        .arg(flag("version", 'V', ArgAction::Version, help().version).global(true));
    if let Some(width) = width {
        command = command.term_width(width);
    }
    let name = command.get_name().to_owned();
    command = command.mut_subcommands(|subcommand| subcommand.display_name(&name));
    command = translate(command);
    command.build();
    command.mut_subcommand("help", |subcommand| subcommand.about(help().explain))
}

fn translate(command: Command) -> Command {
    let words = help();
    let heading = *command.get_styles().get_usage();
    let template = format!(
        "{{about}}\n\n{{before-help}}{heading}{}{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}",
        words.usage
    );
    command
        .help_template(template)
        .subcommand_help_heading(words.commands_heading)
        .mut_args(|arg| {
            let own =
                if arg.is_positional() { words.arguments_heading } else { words.options_heading };
            let arg = if arg.get_help_heading().is_none() { arg.help_heading(own) } else { arg };
            // Each help text names its own choices and default, in its own language.
            if arg.get_action().takes_values() {
                arg.hide_possible_values(true).hide_default_value(true)
            } else {
                arg
            }
        })
        .mut_subcommands(translate)
}

/// Cuts and escapes the user's text that clap would repeat.
fn escape_user_text(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(text)) = error.get(kind)
            && let harmless = truncate_escaped(text)
            && harmless != *text
        {
            error.insert(kind, ContextValue::String(harmless));
            error.remove(ContextKind::Suggested);
        }
    }
    error
}
