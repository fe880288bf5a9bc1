//! `hilow`: the Hi-Low guessing game.
//!
//! The `engine` knows the rules, the `coach` knows the odds, and `storage` knows the files. A
//! `session` joins them for the front ends in `frontend`, which draw `views`.
//! Each sentence is written where it is said, in both languages.

mod bot;
mod cli;
mod coach;
mod commands;
mod daily;
mod drill;
mod engine;
mod frontend;
mod json;
mod practice;
mod refusal;
mod reply;
mod session;
mod signs;
mod storage;
mod views;

use std::process::ExitCode;

use plumbing::Console;

fn main() -> ExitCode {
    let arguments: cli::Arguments = plumbing::parse_arguments(std::env::args_os().collect(), &[]);
    let console = Console::new(&arguments.common);
    plumbing::run(&console, || commands::run(arguments, &console))
}
