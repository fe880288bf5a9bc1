//! Reading a command line, and finding lines that work in place of one that is refused.

use std::ffi::OsString;

use clap::Command;

use super::{
    mistake::mistake_of,
    program::CommandLine,
    suggest::{Guess, Guesser, MOST_GUESSES},
    typed::Typed,
};
use crate::{escape::truncate_escaped, keywords::keyword, locale::Language, messages::Mistake};

/// How many more mistakes are corrected in a guess: `发牌 4 13` has two besides its first.
const MORE_CORRECTIONS: usize = 2;

/// Why a command line does not run.
pub(super) enum Refusal {
    /// It asks for the help or the version, which `clap` gives as errors too.
    Help(clap::Error),
    Mistake(Mistake),
}

/// A command line, and the program that reads it.
pub(super) struct Reading<'a> {
    program: &'a Command,
    arguments: &'a [OsString],
    language: Language,
    pub(super) typed: Typed,
}

impl<'a> Reading<'a> {
    pub(super) fn new(program: &'a Command, arguments: &'a [OsString], language: Language) -> Self {
        Self { program, arguments, language, typed: Typed::read(program, arguments) }
    }

    pub(super) fn guesser<P: CommandLine>(&self) -> Guesser<'_> {
        Guesser::new(self.program, &self.typed, self.arguments, P::command_called)
    }

    pub(super) fn parse<P: CommandLine>(&self) -> Result<P, Refusal> {
        let guesser = self.guesser::<P>();
        let matches = self.program.clone().try_get_matches_from(self.arguments);
        let parsed = match matches.and_then(|matches| P::from_arg_matches(&matches)) {
            Ok(parsed) => parsed,
            Err(error) if !error.use_stderr() => return Err(Refusal::Help(error)),
            Err(error) => {
                return Err(Refusal::Mistake(match mistake_of(&error, self.language) {
                    Mistake::Conflict(first, others) => self.conflict(first, others, &guesser),
                    Mistake::UnknownFlag(flag) => Mistake::UnknownFlag(self.whole_word(flag)),
                    mistake => mistake,
                }));
            }
        };
        let mut unreadable = parsed.unreadable_words().into_iter();
        match unreadable.find(|word| !guesser.for_keyword(word).is_empty()) {
            Some(word) => Err(Refusal::Mistake(Mistake::StrayWord(truncate_escaped(word)))),
            None => Ok(parsed),
        }
    }

    /// The lines that were probably meant. Those that parse are preferred to those that only get further.
    pub(super) fn meant<P: CommandLine>(&self, mistake: &Mistake) -> Vec<Guess> {
        let mut working = self.corrected::<P>(mistake, MORE_CORRECTIONS);
        working.truncate(MOST_GUESSES);
        if working.is_empty() { self.guesser::<P>().guesses(mistake) } else { working }
    }

    /// The guesses that parse, after up to `more` further corrections.
    fn corrected<P: CommandLine>(&self, mistake: &Mistake, more: usize) -> Vec<Guess> {
        let mut working = Vec::new();
        for guess in self.guesser::<P>().guesses(mistake) {
            let arguments = guess.arguments();
            let reading = Reading::new(self.program, &arguments, self.language);
            match reading.parse::<P>() {
                Ok(_) | Err(Refusal::Help(_)) => working.push(guess),
                Err(Refusal::Mistake(next)) if more > 0 => {
                    working.extend(reading.corrected::<P>(&next, more - 1));
                }
                Err(Refusal::Mistake(_)) => {}
            }
        }
        working
    }

    /// `clap` reads `-players` as `-p`, `-l` and so on, and refuses the first.
    fn whole_word(&self, flag: String) -> String {
        let mut words = self.arguments.iter().filter_map(|word| word.to_str());
        let word = words.find(|word| !flag.starts_with("--") && word.starts_with(&flag));
        word.map_or(flag, truncate_escaped)
    }

    /// A conflict in the terms of what was typed. `clap` names every member of a group of arguments.
    fn conflict(&self, first: String, mut others: Vec<String>, guesser: &Guesser) -> Mistake {
        let typed = &self.typed;
        let was_typed = |name: &String| match name.strip_prefix("--") {
            Some(flag) => typed.has(flag),
            None => !typed.words.is_empty(),
        };
        if others.iter().any(was_typed) {
            others.retain(was_typed);
        }
        // In `sort --player 1 suit` the word was taken for a card, and so conflicts with the flag.
        let concerns_words = others.iter().chain([&first]).any(|name| !name.starts_with('-'));
        let choice =
            typed.words.iter().find(|word| !guesser.flags_offering(&keyword(word)).is_empty());
        match choice {
            Some(word) if concerns_words => Mistake::StrayWord(truncate_escaped(word)),
            _ => Mistake::Conflict(first, others),
        }
    }
}
