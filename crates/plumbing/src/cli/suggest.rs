//! Guessing the command that was meant.

use std::{ffi::OsString, fmt};

use clap::{Arg, Command, builder::PossibleValue};

use super::typed::{Typed, accepts, takes_any_text};
use crate::{
    escape::{is_unprintable, truncate_escaped},
    keywords::keyword,
    messages::Mistake,
};

/// The least Jaro-Winkler similarity of a misspelling: `dael` is `deal`, but `fast` is not `faces`.
const CLOSE_ENOUGH: f64 = 0.85;

/// More guesses than this would not help.
pub(super) const MOST_GUESSES: usize = 2;

/// A longer line is not repeated in a guess.
const LONGEST_LINE: usize = 200;

const WIDE_SPACE: char = '\u{3000}';

/// The words to put in place of one that was refused.
type Replacement = Vec<String>;

/// A command line, from the program's name on. It is shown as a shell needs it.
pub(super) struct Guess(Vec<String>);

impl Guess {
    pub(super) fn arguments(&self) -> Vec<OsString> {
        self.0.iter().map(OsString::from).collect()
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<String> = self.0.iter().map(|word| for_shell(word)).collect();
        formatter.write_str(&words.join(" "))
    }
}

/// Finds what a word that was refused could have meant. Each guess is the whole command line with
/// that word replaced, so that pasting it loses nothing, such as `--deck`.
pub(super) struct Guesser<'a> {
    program: &'a Command,
    /// The command that was being read, or else the program.
    command: &'a Command,
    typed: &'a Typed,
    /// As they were typed, without the program's name.
    arguments: Vec<String>,
    /// Gives the name of a command for another word for it.
    command_called: fn(&str) -> Option<&'static str>,
}

impl<'a> Guesser<'a> {
    pub(super) fn new(
        program: &'a Command,
        typed: &'a Typed,
        arguments: &[OsString],
        command_called: fn(&str) -> Option<&'static str>,
    ) -> Self {
        let command = typed.command.as_ref().and_then(|name| program.find_subcommand(name));
        let arguments =
            arguments.iter().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
        Self { program, command: command.unwrap_or(program), typed, arguments, command_called }
    }

    pub(super) fn guesses(&self, mistake: &Mistake) -> Vec<Guess> {
        let (place, replacements) = match mistake {
            // A shell does not split words at the full-width space of an input method.
            Mistake::UnknownCommand(word)
            | Mistake::UnknownFlag(word)
            | Mistake::StrayWord(word)
                if word.contains(WIDE_SPACE) =>
            {
                let place = self.place_of(word);
                let words = |place: usize| {
                    self.arguments[place].split_whitespace().map(str::to_owned).collect()
                };
                (place, place.map(words).into_iter().collect())
            }
            Mistake::UnknownCommand(word) => (self.place_of(word), self.for_command(word)),
            Mistake::UnknownFlag(flag) => match self.with_command_first(flag) {
                Some(line) => return vec![line],
                None => (self.place_of(flag), self.for_flag(flag)),
            },
            Mistake::StrayWord(word) => (self.place_of(word), self.for_word(word)),
            Mistake::BadValue { flag, value, .. } => {
                (self.place_of(flag), self.for_choice(flag, value))
            }
            Mistake::NoValue(_)
            | Mistake::UnwantedValue(_)
            | Mistake::Conflict(..)
            | Mistake::Missing(_)
            | Mistake::NotUnicode
            | Mistake::Other => return Vec::new(),
        };
        // A wrong value is replaced together with its flag.
        let has_own_value = place.is_some_and(|place| self.arguments[place].contains('='));
        let count =
            if matches!(mistake, Mistake::BadValue { .. }) && !has_own_value { 2 } else { 1 };
        replacements.into_iter().map(|words| self.line_with(place, count, words)).collect()
    }

    /// For a flag in front of the command that has it, as in `--players 3 deal`.
    fn with_command_first(&self, flag: &str) -> Option<Guess> {
        let name = self.plain_name(flag);
        let first = self.place_of(flag).filter(|_| self.typed.command.is_none())?;
        let its_command = |word: &String| {
            self.command_like(word)
                .filter(|command| !word.starts_with('-') && lists(command, &name))
        };
        let mut later = self.arguments[first..].iter().enumerate().skip(1);
        let (count, command) = later.find_map(|(place, word)| Some((place, its_command(word)?)))?;
        let mut words = vec![command.get_name().to_owned()];
        words.extend_from_slice(&self.arguments[first..][..count]);
        self.can_repeat().then(|| self.line_with(Some(first), count + 1, words))
    }

    /// The command that a word names, in Chinese too, or nearly names.
    fn command_like(&self, word: &str) -> Option<&Command> {
        let names = self.program.get_subcommands().map(Command::get_name);
        self.program.find_subcommand(closest(&self.plain_name(word), names)?)
    }

    /// Whether the line is fit to be shown in a guess.
    fn can_repeat(&self) -> bool {
        let line = self.arguments.concat();
        line.len() <= LONGEST_LINE && !line.contains(is_unprintable)
    }

    /// Where a word was typed, alone or before an `=`, other than as the value of a flag.
    fn place_of(&self, word: &str) -> Option<usize> {
        let is_value = |place: usize| {
            let before =
                place.checked_sub(1).and_then(|before| self.arguments[before].strip_prefix("--"));
            before.is_some_and(|name| self.takes_value(name))
        };
        let is_word = |typed: &str| {
            [typed, typed.split('=').next().unwrap_or(typed)]
                .iter()
                .any(|part| truncate_escaped(part) == word)
        };
        (0..self.arguments.len()).find(|&place| is_word(&self.arguments[place]) && !is_value(place))
    }

    /// The command line with `count` arguments replaced, or else just the command and the replacement.
    fn line_with(&self, place: Option<usize>, count: usize, replacement: Replacement) -> Guess {
        let (start, words) = match place.filter(|_| self.can_repeat()) {
            Some(place) => {
                let mut words = self.arguments.clone();
                words.splice(place..(place + count).min(words.len()), replacement);
                (self.program.get_name().to_owned(), words)
            }
            None => (self.command_line(), replacement),
        };
        Guess(start.split(' ').map(str::to_owned).chain(words).collect())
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
    fn for_command(&self, word: &str) -> Vec<Replacement> {
        match self.command_like(word) {
            Some(command) => vec![vec![command.get_name().to_owned()]],
            None => self.for_keyword(word),
        }
    }

    /// For a flag that the command does not have.
    fn for_flag(&self, flag: &str) -> Vec<Replacement> {
        let name = self.plain_name(flag);
        if self.typed.command.is_none() {
            let guesses = self.for_flag_without_command(&name);
            if !guesses.is_empty() {
                return guesses;
            }
        }
        // `--suit` is `--by suit`, and not `--site`.
        let guesses = self.for_keyword(flag);
        if !guesses.is_empty() {
            return guesses;
        }
        // `--no-color` is close to `--color`, but means the opposite.
        let is_negative = |name: &str| name.starts_with("no");
        let is_opposite = |other: &str| {
            is_negative(&name) != is_negative(other)
                && (name.ends_with(other) || other.ends_with(&name))
        };
        let names = self.flags().filter_map(Arg::get_long).filter(|other| !is_opposite(other));
        let meant = closest(&name, names).or_else(|| self.flag_for_value_of(flag));
        meant.and_then(|name| self.with_flag(name, flag)).into_iter().collect()
    }

    /// `deal --by suit` is `deal --sort suit`, since no other flag takes such a value.
    fn flag_for_value_of(&self, flag: &str) -> Option<&str> {
        match self.flags_offering(&keyword(self.value_of(flag)?))[..] {
            [other] if !self.is_typed(other) => Some(other),
            _ => None,
        }
    }

    /// Whether a flag is in the line, even after the mistake.
    fn is_typed(&self, name: &str) -> bool {
        self.typed.has(name) || self.place_of(&format!("--{name}")).is_some()
    }

    /// `--shuffle` is a command, and `--players` needs one in front of it.
    fn for_flag_without_command(&self, name: &str) -> Vec<Replacement> {
        if self.program.find_subcommand(name).is_some() {
            return vec![vec![name.to_owned()]];
        }
        // With a command later in the line, putting one in front would give two.
        let has_command = self
            .arguments
            .iter()
            .any(|word| !word.starts_with('-') && self.command_like(word).is_some());
        let commands = self
            .program
            .get_subcommands()
            .filter(|command| lists(command, name))
            .filter(|_| !has_command)
            .take(MOST_GUESSES);
        commands.map(|command| vec![command.get_name().to_owned(), format!("--{name}")]).collect()
    }

    /// For a word that has no place: the name of a flag, or a value that has lost its flag.
    fn for_word(&self, word: &str) -> Vec<Replacement> {
        // In `deal --players 4 players` the word only repeats its flag.
        if self.typed.has(&self.plain_name(word)) {
            return vec![Vec::new()];
        }
        let guesses = self.for_keyword(word);
        if !guesses.is_empty() || self.program.find_subcommand(self.plain_name(word)).is_some() {
            return guesses;
        }
        // Choices have been looked for already, and a flag such as `--seed` would take any word.
        let could_be_meant = |flag: &&Arg| {
            !flag.is_global_set()
                && flag.get_action().takes_values()
                && flag.get_possible_values().is_empty()
                && accepts(flag, word)
                && !takes_any_text(flag)
        };
        let names = self.flags().filter(could_be_meant).filter_map(Arg::get_long);
        let names = names.filter(|name| !self.is_typed(name));
        names.take(MOST_GUESSES).map(|name| with_value(name, word)).collect()
    }

    /// For a word that is the name of a flag, or one of the choices of a flag.
    pub(super) fn for_keyword(&self, word: &str) -> Vec<Replacement> {
        let name = self.plain_name(word);
        if self.flags().any(|flag| flag.get_long() == Some(&name)) {
            return self.with_flag(&name, word).into_iter().collect();
        }
        let flags = self.flags_offering(&name).into_iter();
        flags.take(MOST_GUESSES).map(|flag| with_value(flag, &name)).collect()
    }

    /// The names of the flags that have this among their choices.
    pub(super) fn flags_offering(&self, name: &str) -> Vec<&str> {
        let offers_it =
            |flag: &&Arg| flag.get_possible_values().iter().any(|choice| choice.get_name() == name);
        self.flags().filter(offers_it).filter_map(Arg::get_long).collect()
    }

    /// What follows a flag, after an `=` or as the next word.
    fn value_of(&self, flag: &str) -> Option<&str> {
        let place = self.place_of(flag)?;
        let joined = joined_value(&self.arguments[place]);
        let next = self.arguments.get(place + 1).filter(|next| !next.starts_with('-'));
        joined.or(next.map(String::as_str))
    }

    /// For a value that is none of the choices of its flag.
    fn for_choice(&self, flag: &str, value: &str) -> Vec<Replacement> {
        let name = flag.trim_start_matches('-');
        let flag = self.flags().find(|flag| flag.get_long() == Some(name));
        let choices = flag.map(Arg::get_possible_values).unwrap_or_default();
        let choice = closest(&keyword(value), choices.iter().map(PossibleValue::get_name));
        choice.map(|choice| with_value(name, choice)).into_iter().collect()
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

    fn takes_value(&self, name: &str) -> bool {
        self.command
            .get_arguments()
            .any(|flag| flag.get_long() == Some(name) && flag.get_action().takes_values())
    }

    /// A flag in place of a word. One that takes a value is a guess only if a value was typed.
    fn with_flag(&self, name: &str, word: &str) -> Option<Replacement> {
        let flag = format!("--{name}");
        if !self.takes_value(name) {
            return Some(vec![flag]);
        }
        match joined_value(&self.arguments[self.place_of(word)?]) {
            Some(value) => Some(with_value(name, value)),
            None => self.value_of(word).map(|_| vec![flag]),
        }
    }
}

/// Whether the help of a command lists a flag.
fn lists(command: &Command, name: &str) -> bool {
    command.get_arguments().any(|flag| flag.get_long() == Some(name) && !flag.is_hide_set())
}

/// The value in `--by=suit`. An input method may put a full-width sign there.
fn joined_value(argument: &str) -> Option<&str> {
    argument.split_once(['=', '＝']).map(|(_, value)| value)
}

fn with_value(name: &str, value: &str) -> Replacement {
    vec![format!("--{name}"), value.to_owned()]
}

fn for_shell(word: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || "-_.,/=".contains(character);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// The name that is most like a word, if any is close.
fn closest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let scored = names.map(|name| (strsim::jaro_winkler(word, name), name));
    let close = scored.filter(|(similarity, _)| *similarity >= CLOSE_ENOUGH);
    close.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, name)| name)
}
