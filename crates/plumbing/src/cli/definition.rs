//! A program's commands and flags, with the help in the user's language.

use clap::{Arg, ArgAction, ColorChoice, Command, Parser};

use crate::{early_flags::early_flag, messages::help, style::FULL_WIDTH};

/// The program's definition, with clap's own words translated. Without a `width` the help
/// follows the terminal.
pub(super) fn definition<P: Parser>(width: Option<usize>) -> Command {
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
