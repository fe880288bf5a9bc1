//! A program's commands and flags, with the help in the user's language.

use clap::{Arg, ArgAction, Command};

use super::program::{CommandGroup, CommandLine};
use crate::{
    flags::CommonFlags,
    messages::help,
    style::{FULL_WIDTH, pad},
};

pub(super) const NO_ANIMATION: &str = "no-animation";

/// The program's definition, with clap's own words translated. Without a `width` the help
/// follows the terminal.
pub(super) fn definition<P: CommandLine>(width: Option<usize>) -> Command {
    let flag = |name, short, action, text| {
        Arg::new(name)
            .short(short)
            .long(name)
            .action(action)
            .help(text)
            .help_heading(help().common_heading)
            .display_order(110)
            .global(true)
    };
    let mut program = P::arrange(P::command())
        .color(CommonFlags::early().color.unwrap_or_default())
        .max_term_width(FULL_WIDTH)
        .propagate_version(true)
        .args_override_self(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help, help().explain))
        .arg(flag("version", 'V', ArgAction::Version, help().version));
    if let Some(width) = width {
        program = program.term_width(width);
    }
    let name = program.get_name().to_owned();
    program = program.mut_subcommands(|command| command.display_name(&name));
    program = translate(hide_no_animation(program, P::ANIMATED));
    program.build();
    program = program.mut_subcommand("help", |command| command.about(help().explain));
    with_command_groups(program, P::command_groups())
}

/// Hides `--no-animation` from the commands that have none, by giving each a hidden copy of it.
fn hide_no_animation(program: Command, animated: &[&str]) -> Command {
    let flag = program.get_arguments().find(|flag| flag.get_long() == Some(NO_ANIMATION));
    let hidden = flag.map(|flag| flag.clone().hide(true));
    program.mut_subcommands(|command| {
        if animated.contains(&command.get_name()) { command } else { command.args(&hidden) }
    })
}

fn translate(command: Command) -> Command {
    let template = template(&command, "{all-args}");
    command
        .help_template(template)
        .subcommand_help_heading(help().commands_heading)
        .mut_args(translate_arg)
        .mut_subcommands(translate)
}

fn translate_arg(mut arg: Arg) -> Arg {
    if arg.get_help_heading().is_none() {
        let heading =
            if arg.is_positional() { help().arguments_heading } else { help().options_heading };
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

/// A page of the help, with this `body` below the usage.
fn template(command: &Command, body: &str) -> String {
    let style = command.get_styles().get_usage();
    let usage = help().usage;
    format!("{{about}}\n\n{{before-help}}{style}{usage}{style:#} {{usage}}\n\n{body}{{after-help}}")
}

/// Lists the commands in groups on the main page, which `clap` cannot do.
fn with_command_groups(program: Command, groups: Vec<CommandGroup>) -> Command {
    if groups.is_empty() {
        return program;
    }
    let mut ungrouped: Vec<&Command> = program.get_subcommands().collect();
    let mut sections = Vec::new();
    for group in groups {
        ungrouped.retain(|command| !group.commands.contains(&command.get_name()));
        let commands = group.commands.iter().filter_map(|name| program.find_subcommand(name));
        sections.push(section(&program, group.heading, command_lines(&program, commands)));
    }
    let others = command_lines(&program, ungrouped.into_iter());
    sections.push(section(&program, help().other_commands_heading, others));
    sections.push(section(&program, help().options_heading, "{options}"));
    let template = template(&program, &sections.join("\n\n"));
    program.help_template(template)
}

fn section(program: &Command, heading: &str, body: impl std::fmt::Display) -> String {
    let style = program.get_styles().get_header();
    format!("{style}{heading}:{style:#}\n{body}")
}

fn command_lines<'a>(program: &Command, commands: impl Iterator<Item = &'a Command>) -> String {
    let style = program.get_styles().get_literal();
    let names = program.get_subcommands().map(Command::get_name);
    let width = names.map(str::len).max().unwrap_or(0);
    let line = |command: &Command| {
        let name = pad(command.get_name(), width);
        let about = command.get_about().unwrap_or_default();
        format!("  {style}{name}{style:#}  {about}")
    };
    commands.map(line).collect::<Vec<_>>().join("\n")
}
