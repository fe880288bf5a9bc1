//! The two output streams, as settled by the flags and the environment.

use std::{
    env,
    io::{self, IsTerminal, Write},
    path::Path,
};

use clap::ColorChoice;
use terminal_size::{Width, terminal_size_of};

use crate::{
    early_flags::help_language,
    escape::escaped_path,
    flags::CommonFlags,
    locale::{self, Language},
    style::{FULL_WIDTH, OutputStyle, Tone},
    words::Message,
};

/// How standard output and standard error look.
#[derive(Clone, Copy, Debug)]
pub struct Console {
    /// For results.
    pub out: OutputStyle,
    /// For notes and errors.
    pub err: OutputStyle,
    /// Whether standard output is a terminal that can move its cursor.
    pub has_screen: bool,
    /// Whether there is a screen, and the user has not turned animation off.
    pub animates: bool,
}

impl Console {
    /// Settles the flags against the terminal and the environment.
    pub fn new(flags: &CommonFlags) -> Self {
        let capable = takes_escape_sequences();
        let style = |is_terminal: bool, size: Option<(Width, _)>| OutputStyle {
            language: flags.lang.unwrap_or_else(help_language),
            color: match flags.color.unwrap_or_default() {
                ColorChoice::Always => true,
                ColorChoice::Never => false,
                // The same order as clap has for the help.
                ColorChoice::Auto if anstyle_query::no_color() => false,
                ColorChoice::Auto if anstyle_query::clicolor_force() => true,
                ColorChoice::Auto => {
                    is_terminal && capable && anstyle_query::clicolor() != Some(false)
                }
            },
            ascii: flags.ascii || locale::has_legacy_charset(),
            spoken: false,
            width: size
                .map(|(Width(columns), _)| usize::from(columns))
                .or_else(|| env::var("COLUMNS").ok()?.parse().ok())
                .filter(|&columns| columns > 0)
                .map_or(FULL_WIDTH, |columns| columns.min(FULL_WIDTH)),
        };
        let has_screen = capable && io::stdout().is_terminal();
        Self {
            out: style(io::stdout().is_terminal(), terminal_size_of(io::stdout())),
            err: style(io::stderr().is_terminal(), terminal_size_of(io::stderr())),
            has_screen,
            animates: has_screen && !flags.no_animation,
        }
    }

    /// The language of both streams.
    pub const fn language(&self) -> Language {
        self.out.language
    }

    /// Writes a line to standard error, wrapped if a person is reading.
    pub fn note(&self, text: &str) {
        let text = if io::stderr().is_terminal() { &self.err.wrap(text) } else { text };
        // If standard error is closed too, the note cannot be shown anywhere.
        let _ = writeln!(io::stderr(), "{text}");
    }

    /// Notes a message.
    pub fn tell(&self, message: &impl Message) {
        self.note(&message.words(self.err));
    }

    /// Notes that the program is waiting for the lock on a file.
    pub fn note_waiting(&self, path: &Path) {
        self.note(&waiting_message(self.err, path));
    }

    /// Notes a problem that does not stop the program.
    pub fn warn(&self, text: &str) {
        let label = self.err.say("warning: ", "警告：");
        self.note(&format!("{}{text}", self.err.paint(Tone::Notice, label)));
    }

    /// Notes why a command was refused.
    pub fn error(&self, text: &str) {
        let label = self.err.say("error: ", "错误：");
        self.note(&format!("{}{text}", self.err.paint(Tone::Bad, label)));
    }
}

/// Says that another process holds the lock on a file.
pub fn waiting_message(style: OutputStyle, path: &Path) -> String {
    let path = escaped_path(path);
    style.say(
        format!("Waiting for another program to release {path}..."),
        format!("正在等待另一个程序用完 {path}..."),
    )
}

/// Whether the terminal, if there is one, understands escape sequences.
fn takes_escape_sequences() -> bool {
    // This switches them on for the console itself, whichever of the two streams is redirected.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// How many rows the terminal on standard output has, or 24 if it does not tell.
pub fn screen_height() -> usize {
    terminal_size_of(io::stdout()).map_or(24, |(_, height)| height.0.into())
}
