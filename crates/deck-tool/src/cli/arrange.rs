//! From the table of pages to the help, and to the notes on flags that do nothing.

use clap::{Arg, Command};
use plumbing::{CommandGroup, CommandLine, Typed, one_of};

use super::{
    Arguments,
    pages::{OTHER_NAMES, PAGES, Page},
    unused::{is_the_case, typed_format},
};
use crate::{
    formats::Format,
    messages::{
        pages::{PageMessage, Section, formats_help},
        say_in_help,
    },
};

/// The flags that every command accepts, and that only some use.
const SHARED_FLAGS: [&str; 3] = ["format", "deck", "as"];

impl CommandLine for Arguments {
    const ANIMATED: &[&str] = &["shuffle", "interactive"];

    fn arrange(program: Command) -> Command {
        let shared: Vec<Arg> =
            SHARED_FLAGS.iter().filter_map(|name| flag_named(&program, name)).cloned().collect();
        program.mut_subcommands(|command| {
            let Some(page) = Page::of(command.get_name()) else {
                return command;
            };
            // With a copy of its own, a command can word, group or hide a flag of the program.
            arrange_page(command.args(&shared), page)
        })
    }

    fn command_groups() -> Vec<CommandGroup> {
        let group = |section: Section| {
            let pages = PAGES.iter().filter(|page| page.section == Some(section));
            CommandGroup {
                heading: section.heading(),
                commands: pages.map(|page| page.command).collect(),
            }
        };
        vec![group(Section::Deck), group(Section::ManyDeals)]
    }

    fn command_called(word: &str) -> Option<&'static str> {
        OTHER_NAMES.iter().find(|(_, names)| names.contains(&word)).map(|(command, _)| *command)
    }

    fn unreadable_words(&self) -> Vec<&str> {
        let cards = match &self.command {
            Some(super::Command::Sort(flags)) => &flags.cards,
            Some(super::Command::Delete(flags)) => &flags.cards,
            Some(super::Command::Move(flags)) => &flags.cards,
            _ => return Vec::new(),
        };
        // `as` is a card, although it is also the name of a flag.
        let words = cards.iter().map(String::as_str);
        words.filter(|word| cards::parse_picks(&[word]).is_err()).collect()
    }

    fn notes(typed: &Typed) -> Vec<String> {
        let Some(page) = typed.command.as_deref().and_then(Page::of) else {
            return Vec::new();
        };
        let command = page.command;
        let mut unused = Vec::new();
        let mut notes = Vec::new();
        for &(when, flags) in page.unused.iter().filter(|(when, _)| is_the_case(*when, typed)) {
            for &flag in flags {
                if typed.has(flag) && !unused.contains(&flag) {
                    unused.push(flag);
                    notes.push(PageMessage::UnusedFlag { command, flag, when });
                }
            }
        }
        if let Some(format) = typed_format(typed)
            && page.ignores_other_formats
            && !page.formats.contains(&format)
        {
            notes.push(PageMessage::UnusedFormat { command, format, formats: page.formats });
        }
        notes.into_iter().map(say_in_help).collect()
    }
}

fn arrange_page(mut command: Command, page: &Page) -> Command {
    command = command.mut_arg("format", |flag| {
        let parser = one_of(&Format::ALL, Format::name).offering(page.formats);
        flag.value_parser(parser).help(formats_help(page.formats))
    });
    command = command.mut_args(|flag| match flag.get_long() {
        Some(name) if !page.lists(name) => flag.hide(true),
        _ => flag,
    });

    // Headings appear in the order of their first flags, and `mut_arg` moves a flag to the end.
    let grouped =
        page.groups.iter().flat_map(|&(group, flags)| flags.iter().map(move |name| (group, name)));
    for (place, (group, name)) in grouped.enumerate() {
        if let Some(id) = flag_named(&command, name).map(Arg::get_id).cloned() {
            command =
                command.mut_arg(id, |flag| flag.help_heading(group.heading()).display_order(place));
        }
    }
    command
}

fn flag_named<'a>(command: &'a Command, name: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|flag| flag.get_long() == Some(name))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_has_a_page_and_every_flag_in_the_table_exists() {
        let program = Arguments::arrange(Arguments::command());
        let mut commands: Vec<&str> = program.get_subcommands().map(Command::get_name).collect();
        let mut pages: Vec<&str> = PAGES.iter().map(|page| page.command).collect();
        commands.sort_unstable();
        pages.sort_unstable();
        assert_eq!(commands, pages);

        for page in PAGES {
            let command = program.find_subcommand(page.command).unwrap();
            let grouped = page.groups.iter().flat_map(|(_, flags)| *flags);
            let unused = page.unused.iter().flat_map(|(_, flags)| *flags);
            for name in grouped.chain(unused) {
                assert!(flag_named(command, name).is_some(), "{} --{name}", page.command);
            }
        }
    }
}
