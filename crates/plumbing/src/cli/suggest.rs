//! Guessing the command that was meant.

use clap::{Arg, Command, builder::PossibleValue};

use super::typed::Typed;
use crate::{keywords::keyword, messages::Mistake};

/// The least Jaro-Winkler similarity of a misspelling: `dael` is `deal`, but `fast` is not `faces`.
const CLOSE_ENOUGH: f64 = 0.85;

/// More guesses than this would not help.
const MOST_GUESSES: usize = 2;

/// Finds what a word that was refused could have meant. Each guess is a command to type, from the
/// program's name on.
pub(super) struct Guesser<'a> {
    program: &'a Command,
    /// The command that was being read, or else the program.
    command: &'a Command,
    typed: &'a Typed,
    /// Gives the name of a command for another word for it.
    command_called: fn(&str) -> Option<&'static str>,
}

impl<'a> Guesser<'a> {
    pub(super) fn new(
        program: &'a Command,
        typed: &'a Typed,
        command_called: fn(&str) -> Option<&'static str>,
    ) -> Self {
        let command = typed.command.as_ref().and_then(|name| program.find_subcommand(name));
        Self { program, command: command.unwrap_or(program), typed, command_called }
    }

    pub(super) fn guesses(&self, mistake: &Mistake) -> Vec<String> {
        match mistake {
            Mistake::UnknownCommand(word) => self.for_command(word),
            Mistake::UnknownFlag(flag) => self.for_flag(flag),
            Mistake::StrayWord(word) => self.for_word(word),
            Mistake::BadValue { flag, value, .. } => self.for_choice(flag, value),
            Mistake::NoValue(_)
            | Mistake::UnwantedValue(_)
            | Mistake::Conflict(..)
            | Mistake::Missing(_)
            | Mistake::NotUnicode
            | Mistake::Other => Vec::new(),
        }
    }

    pub(super) fn command_name(&self) -> &str {
        self.command.get_name()
    }

    /// The program's name, and the command's if there is one.
    pub(super) fn command_line(&self) -> String {
        match &self.typed.command {
            Some(command) if command != "help" => format!("{} {command}", self.program.get_name()),
            _ => self.program.get_name().to_owned(),
        }
    }

    /// For a word in the place of a command: `洗牌`, `shufle`, or a flag without its hyphens.
    fn for_command(&self, word: &str) -> Vec<String> {
        let names = self.program.get_subcommands().map(Command::get_name);
        match closest(&self.plain_name(word), names) {
            Some(name) => vec![format!("{} {name}", self.program.get_name())],
            None => self.for_keyword(word),
        }
    }

    /// For a flag that the command does not have.
    fn for_flag(&self, flag: &str) -> Vec<String> {
        let name = self.plain_name(flag);
        if self.typed.command.is_none() {
            let guesses = self.for_flag_without_command(&name);
            if !guesses.is_empty() {
                return guesses;
            }
        }
        // `--no-color` is close to `--color`, but means the opposite.
        let is_negative = |name: &str| name.starts_with("no");
        let is_opposite = |other: &str| {
            is_negative(&name) != is_negative(other)
                && (name.ends_with(other) || other.ends_with(&name))
        };
        let names = self.flags().filter_map(Arg::get_long).filter(|other| !is_opposite(other));
        closest(&name, names).map(|name| self.with_flag(name)).into_iter().collect()
    }

    /// `--shuffle` is a command, and `--players` needs one in front of it.
    fn for_flag_without_command(&self, name: &str) -> Vec<String> {
        let program = self.program.get_name();
        if self.program.find_subcommand(name).is_some() {
            return vec![format!("{program} {name}")];
        }
        let has_flag = |command: &&Command| {
            command.get_arguments().any(|flag| flag.get_long() == Some(name) && !flag.is_hide_set())
        };
        let commands = self.program.get_subcommands().filter(has_flag).take(MOST_GUESSES);
        commands.map(|command| format!("{program} {} --{name}", command.get_name())).collect()
    }

    /// For a word that has no place: the name of a flag, or a value that has lost its flag.
    fn for_word(&self, word: &str) -> Vec<String> {
        let guesses = self.for_keyword(word);
        if !guesses.is_empty() || self.program.find_subcommand(self.plain_name(word)).is_some() {
            return guesses;
        }
        let own: Vec<&Arg> = self
            .flags()
            .filter(|flag| !flag.is_global_set() && flag.get_action().takes_values())
            .collect();
        // A flag that takes any text, as `--seed` does, is a good guess only if there is no other.
        let could_be_meant = |flag: &&&Arg| {
            let is_free = flag.get_long().is_some_and(|name| !self.typed.has(name));
            is_free && accepts(flag, word) && (own.len() == 1 || !accepts(flag, "any text"))
        };
        let names = own.iter().filter(could_be_meant).filter_map(|flag| flag.get_long());
        names.take(MOST_GUESSES).map(|name| self.with_value(name, word)).collect()
    }

    /// For a word that is the name of a flag, or one of the choices of a flag.
    pub(super) fn for_keyword(&self, word: &str) -> Vec<String> {
        let name = self.plain_name(word);
        if self.flags().any(|flag| flag.get_long() == Some(&name)) {
            return vec![self.with_flag(&name)];
        }
        let offers_it =
            |flag: &&Arg| flag.get_possible_values().iter().any(|choice| choice.get_name() == name);
        let flags = self.flags().filter(offers_it).filter_map(Arg::get_long);
        flags.take(MOST_GUESSES).map(|flag| self.with_value(flag, &name)).collect()
    }

    /// For a value that is none of the choices of its flag.
    fn for_choice(&self, flag: &str, value: &str) -> Vec<String> {
        let name = flag.trim_start_matches('-');
        let flag = self.flags().find(|flag| flag.get_long() == Some(name));
        let choices = flag.map(Arg::get_possible_values).unwrap_or_default();
        let choice = closest(&keyword(value), choices.iter().map(PossibleValue::get_name));
        choice.map(|choice| self.with_value(name, choice)).into_iter().collect()
    }

    /// The flags that the help of the command lists.
    fn flags(&self) -> impl Iterator<Item = &Arg> {
        self.command.get_arguments().filter(|arg| !arg.is_positional() && !arg.is_hide_set())
    }

    /// The English name in a word: `players` for `－－Players＝4`, and `shuffle` for `洗牌`.
    fn plain_name(&self, word: &str) -> String {
        let folded = cards::fold(word);
        let name = folded.trim_start_matches('-').split(['=', ' ']).next().unwrap_or_default();
        (self.command_called)(name).map_or_else(|| keyword(name), str::to_owned)
    }

    /// The command with a flag, and a blank for its value if it takes one.
    fn with_flag(&self, name: &str) -> String {
        let flag = self.flags().find(|flag| flag.get_long() == Some(name));
        let blank =
            flag.filter(|flag| flag.get_action().takes_values()).and_then(Arg::get_value_names);
        match blank {
            Some([blank, ..]) => format!("{} --{name} {blank}", self.command_line()),
            _ => format!("{} --{name}", self.command_line()),
        }
    }

    fn with_value(&self, name: &str, value: &str) -> String {
        let is_plain = value.chars().all(|sign| sign.is_alphanumeric() || "-_.,/".contains(sign));
        let for_shell =
            if is_plain { value.to_owned() } else { format!("'{}'", value.replace('\'', r"'\''")) };
        format!("{} --{name} {for_shell}", self.command_line())
    }
}

/// The name that is most like a word, if any is close.
fn closest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let scored = names.map(|name| (strsim::jaro_winkler(word, name), name));
    let close = scored.filter(|(similarity, _)| *similarity >= CLOSE_ENOUGH);
    close.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, name)| name)
}

/// Whether the flag can have this value.
fn accepts(flag: &Arg, value: &str) -> bool {
    let alone = Arg::new("value").value_parser(flag.get_value_parser().clone());
    Command::new("trial").arg(alone).try_get_matches_from(["trial", "--", value]).is_ok()
}
