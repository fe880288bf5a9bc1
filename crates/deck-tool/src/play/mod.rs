//! `play`: friends take turns at one keyboard.

mod answer;
pub mod flags;
mod screen;
pub mod session;
mod start;
mod words;

use std::io::{self, IsTerminal};

use flags::PlayFlags;
use plumbing::{Console, Error};
use session::take_turns;
use words::TurnMessage;

use crate::{
    deck::{action::Action, ask::ask_for_force, run::perform},
    formats::Format,
    prompt::{Prompt, Stop},
};

/// Starts a hand if the flags name a game, and takes turns.
pub fn run(flags: PlayFlags, console: &Console) -> Result<(), Error> {
    let start = flags.start().map(Action::Start);
    let mut saved = flags.deck.locate(None, console)?;
    if let Some(action) = start {
        saved.force = flags.force.force;
        ask_for_force(&mut saved, &action, console)?;
        perform(&saved, &action, None, Format::Table)?;
        saved.force = false;
    }
    let mut out = io::stdout();
    let mut prompt =
        Prompt::new(&mut out, console.out, console.has_screen && io::stdin().is_terminal());
    take_turns(&saved, &mut prompt, console.out).or_else(Stop::into_result)?;
    if saved.has_hand_under_way()? {
        console.tell(&TurnMessage::Saved);
    }
    Ok(())
}
