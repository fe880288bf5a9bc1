//! Reading the command line, with its help and its errors in the user's language.

mod definition;
mod manual;
mod mistake;
mod program;
mod suggest;
mod typed;

use std::{env, ffi::OsString, process};

use definition::{NO_ANIMATION, definition};
pub use manual::{ManSections, ManualCommand};
use mistake::mistake_of;
pub use program::{CommandGroup, CommandLine};
use suggest::Guesser;
pub use typed::Typed;

use crate::{
    console::Console,
    escape::truncate_escaped,
    flags::CommonFlags,
    keywords::keyword,
    messages::{Advice, Message, Mistake, say},
};

/// Parses the command line, and notes any flag that will have no effect. Or else prints the help or
/// a usage error, and exits.
pub fn parse_arguments<P: CommandLine>() -> P {
    let arguments: Vec<OsString> = env::args_os().collect();
    let mut program = definition::<P>(None);
    let matches = program.try_get_matches_from_mut(&arguments);
    let parsed = matches.and_then(|matches| P::from_arg_matches(&matches));

    let console = Console::new(&CommonFlags::early());
    let typed = Typed::read(&program, &arguments);
    let guesser = Guesser::new(&program, &typed, &arguments, P::command_called);
    let parsed = match parsed {
        Ok(parsed) => parsed,
        // Clap gives the help and the version as errors too.
        Err(error) if !error.use_stderr() => error.exit(),
        Err(error) => {
            let mistake = match mistake_of(&error, console.language()) {
                Mistake::Conflict(first, others) => conflict(first, others, &typed, &guesser),
                mistake => mistake,
            };
            refuse(&mistake, &guesser, &console)
        }
    };
    let mut unreadable = parsed.unreadable_words().into_iter();
    if let Some(word) = unreadable.find(|word| !guesser.for_keyword(word).is_empty()) {
        refuse(&Mistake::StrayWord(truncate_escaped(word)), &guesser, &console);
    }

    for flag in typed.overridden() {
        console.note(&say(console.language(), Message::Overridden(&flag.name, &flag.values)));
    }
    if let Some(command) = typed.command.as_deref()
        && typed.has(NO_ANIMATION)
        && !P::ANIMATED.contains(&command)
    {
        console.note(&say(console.language(), Message::HasNoAnimation(command)));
    }
    for note in P::notes(&typed) {
        console.note(&note);
    }
    parsed
}

/// Prints the help, as `--help` does.
///
/// # Errors
///
/// Standard output cannot be written.
pub fn print_help<P: CommandLine>() -> std::io::Result<()> {
    definition::<P>(None).print_help()
}

/// A conflict in the terms of what was typed. `clap` names every member of a group of arguments.
fn conflict(first: String, mut others: Vec<String>, typed: &Typed, guesser: &Guesser) -> Mistake {
    let was_typed = |name: &String| match name.strip_prefix("--") {
        Some(flag) => typed.has(flag),
        None => !typed.words.is_empty(),
    };
    if others.iter().any(was_typed) {
        others.retain(was_typed);
    }
    // In `sort --player 1 suit` the word was taken for a card, and so conflicts with the flag.
    let concerns_words = others.iter().chain([&first]).any(|name| !name.starts_with('-'));
    let choice = typed.words.iter().find(|word| !guesser.flags_offering(&keyword(word)).is_empty());
    match choice {
        Some(word) if concerns_words => Mistake::StrayWord(truncate_escaped(word)),
        _ => Mistake::Conflict(first, others),
    }
}

/// Says what is wrong and what was probably meant, and exits with 2.
fn refuse(mistake: &Mistake, guesser: &Guesser, console: &Console) -> ! {
    let meant = guesser.guesses(mistake);
    let command_line = guesser.command_line();
    let advice =
        if meant.is_empty() { Advice::SeeHelp(&command_line) } else { Advice::DidYouMean(&meant) };
    console.error(&mistake.say(console.language(), guesser.command_name()));
    console.note(&advice.say(console.language()));
    process::exit(2)
}
