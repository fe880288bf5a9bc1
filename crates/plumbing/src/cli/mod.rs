//! Reading the command line, with its help and its errors in the user's language.

mod definition;
mod manual;
mod mistake;
mod program;
mod refusal;
mod suggest;
mod typed;

use std::{env, ffi::OsString, process};

use definition::{NO_ANIMATION, definition};
pub use manual::{ManSections, ManualCommand};
pub use program::{CommandGroup, CommandLine};
use refusal::{Reading, Refusal};
pub use typed::Typed;

use crate::{
    console::Console,
    flags::CommonFlags,
    messages::{Advice, Message, Mistake, say},
};

/// Parses the command line, and notes any flag that will have no effect. Or else prints the help or
/// a usage error, and exits.
pub fn parse_arguments<P: CommandLine>() -> P {
    let arguments: Vec<OsString> = env::args_os().collect();
    let program = definition::<P>(None);
    let console = Console::new(&CommonFlags::early());
    let reading = Reading::new(&program, &arguments, console.language());
    let parsed = match reading.parse() {
        Ok(parsed) => parsed,
        Err(Refusal::Help(help)) => help.exit(),
        Err(Refusal::Mistake(mistake)) => refuse::<P>(&mistake, &reading, &console),
    };

    let typed = reading.typed;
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

/// Says what is wrong and what was probably meant, and exits with 2.
fn refuse<P: CommandLine>(mistake: &Mistake, reading: &Reading, console: &Console) -> ! {
    let meant: Vec<String> = reading.meant::<P>(mistake).iter().map(ToString::to_string).collect();
    let guesser = reading.guesser::<P>();
    let command_line = guesser.command_line();
    let advice =
        if meant.is_empty() { Advice::SeeHelp(&command_line) } else { Advice::DidYouMean(&meant) };
    console.error(&mistake.say(console.language(), guesser.command_name()));
    console.note(&advice.say(console.language()));
    process::exit(2)
}
