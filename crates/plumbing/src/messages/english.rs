//! The shared words in English. They keep to ASCII, so that they show in any terminal.

use std::io::{self, ErrorKind};

use cards::{Face, Joker};

use super::{Help, Message};
use crate::{
    escape::{escape, escaped_path, truncate_escaped},
    store::{Fault, StoreError},
};

pub(super) const HELP: Help = Help {
    usage: "Usage:",
    commands_heading: "Commands",
    other_commands_heading: "Other commands",
    arguments_heading: "Arguments",
    options_heading: "Options",
    common_heading: "Options for every command",
    explain: "Show the help",
    version: "Show the version",
    lang: "en or zh (default: as the locale)",
    color: "auto (the default), always or never",
    ascii: "Write cards as codes, and draw borders in ASCII",
    no_animation: "Show results at once",
    completions: "Print a completion script for a shell",
    shell: "bash, zsh, fish, powershell or elvish",
    man: "Print the manual page",
    man_headings: ["FILES", "ENVIRONMENT", "EXIT STATUS"],
    environment: "\
XDG_DATA_HOME    Stands in for ~/.local/share
LANGUAGE, LC_ALL, LC_MESSAGES, LANG
                 The language, unless --lang is given
NO_COLOR, CLICOLOR_FORCE, CLICOLOR, TERM
                 Whether there is colour, unless --color is given
COLUMNS          The width of output that goes to a pipe or a file",
    exit_status: "\
0  Success, or the reader of a pipe has gone
1  Refused, or a file or the system failed
2  The command line is wrong",
};

pub(super) fn say(message: Message) -> String {
    match message {
        Message::ErrorLabel => "error: ".into(),
        Message::WarningLabel => "warning: ".into(),
        Message::Joker(Joker::Big) => "Big joker".into(),
        Message::Joker(Joker::Small) => "Small joker".into(),
        Message::Card(face, suit) => {
            let face = match face {
                Face::Ace => "ace",
                Face::Jack => "jack",
                Face::Queen => "queen",
                Face::King => "king",
                number => number.label(),
            };
            format!("{face} of {}", suit.name())
        }
        Message::Suit(suit) => suit.name().into(),
        Message::NoEntropy => "the system gave no random bytes: give a seed with --seed".into(),
        Message::OutputFailed(error) => format!("cannot write the output: {}", io_cause(error)),
        Message::Store(error) => store(error),
        Message::WriteFailure(error) => write_failure(error),
        Message::WholeNumber(low, high) => format!("a whole number from {low} to {high}"),
        Message::Overridden(flag, values) => format!(
            "--{flag} is given {} times, and only the last counts: '{}'.",
            values.len(),
            truncate_escaped(values.last().map_or("", String::as_str))
        ),
        Message::HasNoAnimation(command) => format!("--no-animation does nothing in `{command}`."),
        Message::WaitingForLock(path) => {
            format!("Waiting for another program to release {}...", escaped_path(path))
        }
    }
}

fn store(error: &StoreError) -> String {
    let path = escaped_path(&error.path);
    let aside = "It was left as it is: move it aside to start afresh.";
    match &error.fault {
        Fault::NoHome => "there is no home directory to save in: set HOME".into(),
        Fault::NotAFile => format!("{path} is not an ordinary file: name a file instead"),
        Fault::Unreadable(cause) => {
            format!("cannot read {path}: {}. Check the path and its permissions.", io_cause(cause))
        }
        Fault::Unwritable(cause) => format!("cannot save {path}: {}", write_failure(cause)),
        Fault::Full { max_mib } => {
            format!("{path} has reached its limit of {max_mib} MiB.\n{aside}")
        }
        Fault::TooLarge { max_mib } => {
            format!("{path} is over the limit of {max_mib} MiB.\n{aside}")
        }
        Fault::Foreign => format!("{path} was not saved by this program.\n{aside}"),
        Fault::Newer { version } => format!(
            "{path} comes from a newer release (file version {version}).\n\
             It was left as it is: upgrade to open it, or move it aside."
        ),
        Fault::Damaged(cause) => {
            format!("{path} is damaged: {}.\n{aside}", escape(cause.to_string().chars().take(120)))
        }
    }
}

fn write_failure(error: &io::Error) -> String {
    let advice = match error.kind() {
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => " Check its permissions.",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => " Free some space.",
        ErrorKind::NotFound | ErrorKind::NotADirectory => " Check the folder.",
        _ => "",
    };
    format!("{}.{advice}", io_cause(error))
}

pub(super) fn io_cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}
