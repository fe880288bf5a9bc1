//! The command line as it was typed. `clap` itself keeps only the last value of a flag.

use std::ffi::OsString;

use clap::{Arg, ArgAction, ArgMatches, Command, parser::ValueSource, value_parser};

use crate::keywords::keyword;

/// The command that was named, and the flags and arguments that were given, up to any mistake.
#[derive(Debug)]
pub struct Typed {
    /// The name of the command, if there is one.
    pub command: Option<String>,
    /// The arguments that belong to no flag.
    pub words: Vec<String>,
    flags: Vec<TypedFlag>,
}

#[derive(Debug)]
pub(super) struct TypedFlag {
    /// Without its hyphens.
    pub(super) name: String,
    /// One for each time that it was given.
    pub(super) values: Vec<String>,
    keeps_only_the_last: bool,
    /// Whether it takes any text, exactly as typed.
    takes_text: bool,
}

impl Typed {
    /// Reads the arguments of a program whose definition has been built.
    pub(super) fn read(program: &Command, arguments: &[OsString]) -> Self {
        let mut typed = Self { command: None, words: Vec::new(), flags: Vec::new() };
        let Ok(matches) = lenient(program.clone()).try_get_matches_from(arguments) else {
            return typed;
        };
        let Some((name, own_matches)) = matches.subcommand() else {
            typed.add(program.get_arguments(), &matches);
            return typed;
        };
        typed.command = Some(name.to_owned());
        typed.add(program.get_arguments().filter(|arg| arg.is_global_set()), &matches);
        if let Some(command) = program.find_subcommand(name) {
            typed.add(command.get_arguments(), own_matches);
        }
        typed
    }

    /// Whether a flag was given. Its name has no hyphens in front.
    pub fn has(&self, name: &str) -> bool {
        self.flags.iter().any(|flag| flag.name == name)
    }

    /// The last value that a flag was given.
    pub fn value(&self, name: &str) -> Option<&str> {
        let flag = self.flags.iter().find(|flag| flag.name == name)?;
        flag.values.last().map(String::as_str)
    }

    /// The flags that were given different values, of which only the last counts.
    pub(super) fn overridden(&self) -> impl Iterator<Item = &TypedFlag> {
        self.flags.iter().filter(|flag| {
            let meaning =
                |value: &String| if flag.takes_text { value.clone() } else { keyword(value) };
            let differ = |pair: &[String]| meaning(&pair[0]) != meaning(&pair[1]);
            flag.keeps_only_the_last && flag.values.windows(2).any(differ)
        })
    }

    fn add<'a>(&mut self, args: impl Iterator<Item = &'a Arg>, matches: &ArgMatches) {
        for arg in args {
            let id = arg.get_id().as_str();
            if matches.value_source(id) != Some(ValueSource::CommandLine) {
                continue;
            }
            let raw_values = matches.get_raw(id).into_iter().flatten();
            let values = raw_values.map(|value| value.to_string_lossy().into_owned());
            let Some(name) = arg.get_long() else {
                self.words.extend(values);
                continue;
            };
            match self.flags.iter_mut().find(|flag| flag.name == name) {
                Some(flag) => flag.values.extend(values),
                None => self.flags.push(TypedFlag {
                    name: name.to_owned(),
                    values: values.collect(),
                    keeps_only_the_last: matches!(arg.get_action(), ArgAction::Set),
                    takes_text: takes_any_text(arg),
                }),
            }
        }
    }
}

/// The same command, which keeps every value of a flag, checks none, and reports no error.
fn lenient(command: Command) -> Command {
    let keep_every_value = |arg: Arg| {
        // The value of a global flag after the command would replace the one before it.
        let arg = arg.global(false);
        if arg.is_positional() || !arg.get_action().takes_values() {
            return arg;
        }
        arg.action(ArgAction::Append).value_parser(value_parser!(OsString))
    };
    command.ignore_errors(true).mut_args(keep_every_value).mut_subcommands(lenient)
}

/// Whether the flag can have this value.
pub(super) fn accepts(flag: &Arg, value: &str) -> bool {
    let alone = Arg::new("value").value_parser(flag.get_value_parser().clone());
    Command::new("trial").arg(alone).try_get_matches_from(["trial", "--", value]).is_ok()
}

/// Whether the flag is one such as `--seed`, which has no wrong value.
pub(super) fn takes_any_text(flag: &Arg) -> bool {
    accepts(flag, "any text")
}
