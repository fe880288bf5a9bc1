//! Asking one question until it is answered.

use std::io::{self, BufRead, IsTerminal, Write};

use plumbing::{Look, Tone};

use crate::{
    messages::{Message, say},
    refusal::Refusal,
};

/// Why there is no answer.
pub enum Stop {
    /// The user has thought better of it.
    Back,
    EndOfInput,
    Failed(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// What was wrong with an answer.
pub enum Objection {
    /// It was not a number from the first to the second.
    OutOfRange(usize, usize),
    Refused(Refusal),
}

pub struct Prompt<R, W> {
    input: R,
    pub out: W,
    look: Look,
    /// Whether the user's Enter shows on the screen, and so ends the line of the question.
    echoed: bool,
}

impl<R: BufRead, W: Write> Prompt<R, W> {
    pub fn new(input: R, out: W, look: Look) -> Self {
        Self { input, out, look, echoed: io::stdin().is_terminal() }
    }

    /// Asks until `understand` accepts the answer. An empty answer is `default`, or else goes back,
    /// as `q` does.
    pub fn ask<T>(
        &mut self,
        question: Message,
        mut default: Option<T>,
        mut understand: impl FnMut(&str) -> Result<T, Objection>,
    ) -> Result<T, Stop> {
        loop {
            write!(
                self.out,
                "{} ",
                self.look.paint(Tone::Strong, self.look.wrap(&say(self.look, question)))
            )?;
            self.out.flush()?;
            let answer = plumbing::read_answer(&mut self.input);
            if answer.is_none() || !self.echoed {
                writeln!(self.out)?;
            }
            let answer = cards::fold(&answer.ok_or(Stop::EndOfInput)?);
            let objection = match answer.as_str() {
                "" => return default.take().ok_or(Stop::Back),
                "q" | "quit" | "退出" if matches!(question, Message::Choose) => {
                    return Err(Stop::EndOfInput);
                }
                "q" | "quit" | "退出" | "返回" => return Err(Stop::Back),
                answer => match understand(answer) {
                    Ok(value) => return Ok(value),
                    Err(objection) => objection,
                },
            };
            self.complain(match &objection {
                Objection::OutOfRange(lowest, highest) => Message::TypeNumber(*lowest, *highest),
                Objection::Refused(refusal) => Message::Refusal(refusal),
            })?;
        }
    }

    /// Lists numbered choices, and asks for one.
    pub fn choose<T: Copy>(
        &mut self,
        question: Message,
        choices: &[(usize, T, Message)],
        default: Option<T>,
    ) -> Result<T, Stop> {
        let look = self.look;
        let entry = |(key, _, name): &(usize, T, Message)| {
            format!("{} {}", look.paint(Tone::Key, key), say(look, *name))
        };
        writeln!(self.out, "{}", look.flow(choices.iter().map(entry), "  "))?;
        let keys = || choices.iter().map(|choice| choice.0);
        self.ask(question, default, |answer| {
            let is_meant = |(key, _, name): &&(usize, T, Message)| {
                answer.parse() == Ok(*key) || answer.eq_ignore_ascii_case(&say(look, *name))
            };
            let range = Objection::OutOfRange(keys().min().unwrap_or(0), keys().max().unwrap_or(0));
            choices.iter().find(is_meant).map(|choice| choice.1).ok_or(range)
        })
    }

    pub fn complain(&mut self, message: Message) -> io::Result<()> {
        writeln!(
            self.out,
            "{}",
            self.look.paint(Tone::Notice, self.look.wrap(&say(self.look, message)))
        )
    }
}
