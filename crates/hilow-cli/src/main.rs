//! `hilow`: the Hi-Low guessing game.
//!
//! The `engine` knows the rules, the `coach` knows the odds, and `keeping` knows the files. A
//! `sitting` joins them for the front ends in `front`, which draw `views` with words from `text`.

mod cli;
mod coach;
mod commands;
mod daily;
mod engine;
mod front;
mod json;
mod keeping;
mod sitting;
mod text;
mod views;

use std::process::ExitCode;

use plumbing::Console;

fn main() -> ExitCode {
    let arguments: cli::Arguments = plumbing::parse_arguments();
    let console = Console::new(&arguments.common);
    plumbing::run(&console, || commands::run(arguments, &console))
}
