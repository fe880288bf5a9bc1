//! Saying lines and asking questions, with cards in words.

use std::io::{self, IsTerminal, StdinLock, StdoutLock, Write};

use plumbing::{Console, OutputStyle, Tone, is_yes, read_answer};

use crate::reply::Reply;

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

    pub fn tell(&mut self, text: &str) -> io::Result<()> {
        self.print(&self.style.wrap(text))
    }

    pub fn heading(&mut self, text: &str) -> io::Result<()> {
        self.print(&self.style.wrap(&self.style.paint(Tone::Strong, text)))
    }

    /// Asks until the answer is yes or no.
    pub fn confirm(&mut self, question: &str) -> io::Result<bool> {
        while let Some(line) = self.prompt(question, "[y/n]")? {
            if let Some(answer) = self.yes_or_no(&line) {
                return Ok(answer);
            }
        }
        Ok(false)
    }

    /// What a line says to a question of yes or no, or `None` if it is worth asking again.
    pub fn yes_or_no(&self, line: &str) -> Option<bool> {
        // A pipe cannot correct its answer, and `yes h | hilow` has to end.
        let gives_up = !self.is_interactive() || Reply::read(line) == Some(Reply::Quit);
        is_yes(line).or(gives_up.then_some(false))
    }

    /// The answer, or `None` at the end of the input.
    pub fn prompt(&mut self, question: &str, choices: &str) -> io::Result<Option<String>> {
        let style = self.style;
        let text = style.wrap(&format!("{question} {}", style.paint(Tone::Key, choices)));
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
