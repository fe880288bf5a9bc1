//! Saying lines and asking questions, with cards in words.

use std::io::{self, IsTerminal, StdinLock, StdoutLock, Write};

use plumbing::{Console, OutputStyle, Tone, read_answer};

use crate::messages::{Message, say};

pub struct Dialogue {
    pub style: OutputStyle,
    input: StdinLock<'static>,
    out: StdoutLock<'static>,
}

impl Dialogue {
    pub fn new(console: &Console) -> Self {
        let style = OutputStyle { spoken: true, ..console.out };
        Self { style, input: io::stdin().lock(), out: io::stdout().lock() }
    }

    /// Whether the answers come from a person.
    pub fn is_interactive(&self) -> bool {
        self.input.is_terminal()
    }

    pub fn print(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }

    pub fn tell(&mut self, message: Message) -> io::Result<()> {
        self.print(&self.style.wrap(&say(self.style, message)))
    }

    pub fn heading(&mut self, message: Message) -> io::Result<()> {
        self.print(&self.style.wrap(&self.style.paint(Tone::Strong, say(self.style, message))))
    }

    /// The answer, or `None` at the end of the input.
    pub fn prompt(&mut self, question: Message, choices: &str) -> io::Result<Option<String>> {
        let style = self.style;
        let text =
            style.wrap(&format!("{} {}", say(style, question), style.paint(Tone::Key, choices)));
        // Only a terminal ends the line by echoing the answer.
        let echoes = self.is_interactive() && self.out.is_terminal();
        write!(self.out, "{text}{}", if echoes { ' ' } else { '\n' })?;
        self.out.flush()?;
        let answer = read_answer(&mut self.input);
        if echoes && answer.is_none() {
            writeln!(self.out)?;
        }
        Ok(answer)
    }
}
