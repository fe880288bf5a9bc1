//! Bots: the JSON Lines protocol, and running a program that speaks it.

mod process;
mod protocol;
mod trial;
mod words;

pub use process::BotCommand;
pub use protocol::{Peer, play_game};
pub use trial::{BotError, BotWarning, run_trial};
