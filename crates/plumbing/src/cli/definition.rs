//! A program's commands and flags, with the help in the user's language.

use clap::{Arg, ArgAction, Command};

use crate::{
    flags::{CommonFlags, common_heading},
    style::FULL_WIDTH,
    words::help,
};

/// The program's definition, with clap's own words translated. Without a `width` the help
/// follows the terminal.
pub(super) fn definition(program: Command, width: Option<usize>) -> Command {
    let flag = |name, short, action, text| {
        Arg::new(name)
            .short(short)
            .long(name)
            .action(action)
            .help(text)
            .help_heading(common_heading())
            .display_order(110)
            .global(true)
    };
    let explain = help("Show the help", "显示帮助");
    let mut program = program
        .color(CommonFlags::early().color.unwrap_or_default())
        .max_term_width(FULL_WIDTH)
        .propagate_version(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help, explain))
        .arg(flag("version", 'V', ArgAction::Version, help("Show the version", "显示版本")));
    if let Some(width) = width {
        program = program.term_width(width);
    }
    let name = program.get_name().to_owned();
    program = program.mut_subcommands(|command| command.display_name(&name));
    program = translate(program);
    program.build();
    program.mut_subcommand("help", |command| command.about(explain))
}

fn translate(command: Command) -> Command {
    let style = command.get_styles().get_usage();
    let usage = help("Usage:", "用法:");
    let template = format!(
        "{{about}}\n\
         \n\
         {{before-help}}{style}{usage}{style:#} {{usage}}\n\
         \n\
         {{all-args}}{{after-help}}"
    );
    command
        .help_template(template)
        .subcommand_help_heading(commands_heading())
        .mut_args(translate_arg)
        .mut_subcommands(translate)
}

pub(super) fn commands_heading() -> &'static str {
    help("Commands", "命令")
}

fn translate_arg(mut arg: Arg) -> Arg {
    if arg.get_help_heading().is_none() {
        let heading = if arg.is_positional() {
            help("Arguments", "参数")
        } else {
            help("Options", "选项")
        };
        arg = arg.help_heading(heading);
    }
    // Each help text names its own choices and default, in its own language.
    if arg.get_action().takes_values() {
        arg = arg.hide_possible_values(true).hide_default_value(true);
        // `--players -1` is then a wrong number, and not an unknown flag.
        arg = arg.allow_negative_numbers(true);
    }
    arg
}

/// Lets each flag of one value take its last, unless it may be given only once.
pub(super) fn with_last_value(command: Command, only_once: &[&str]) -> Command {
    let takes_last = |flag: Arg| {
        let id = flag.get_id().clone();
        let is_single = matches!(flag.get_action(), ArgAction::Set | ArgAction::SetTrue);
        if is_single && flag.get_long().is_some_and(|name| !only_once.contains(&name)) {
            flag.overrides_with(id)
        } else {
            flag
        }
    };
    command.mut_args(takes_last).mut_subcommands(|command| with_last_value(command, only_once))
}
