//! Asking one question until it is answered.

use std::io::{self, BufRead, IsTerminal, Write};

use plumbing::{OutputStyle, Tone};

use crate::{
    messages::{Error, Message, say},
    saved::DeckError,
    usage::UsageError,
};

/// Why there is no answer.
pub enum Stop {
    /// The user has cancelled the question.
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
pub enum InvalidAnswer {
    /// It was not a number from the first to the second.
    OutOfRange(usize, usize),
    Refused(DeckError),
    Malformed(UsageError),
}

pub struct Prompt<R, W> {
    input: R,
    pub out: W,
    style: OutputStyle,
    /// Whether the user's Enter shows on the screen, and so ends the line of the question.
    echoed: bool,
}

impl<R: BufRead, W: Write> Prompt<R, W> {
    pub fn new(input: R, out: W, style: OutputStyle) -> Self {
        Self { input, out, style, echoed: io::stdin().is_terminal() }
    }

    /// Asks until `understand` accepts the answer. An empty answer is `default`, or else goes back,
    /// as `q` does.
    pub fn ask<T>(
        &mut self,
        question: Message,
        mut default: Option<T>,
        mut understand: impl FnMut(&str) -> Result<T, InvalidAnswer>,
    ) -> Result<T, Stop> {
        loop {
            write!(
                self.out,
                "{} ",
                self.style.paint(Tone::Strong, self.style.wrap(&say(self.style, question)))
            )?;
            self.out.flush()?;
            let answer = plumbing::read_answer(&mut self.input);
            if answer.is_none() || !self.echoed {
                writeln!(self.out)?;
            }
            let answer = cards::fold(&answer.ok_or(Stop::EndOfInput)?);
            let invalid = match answer.as_str() {
                "" => return default.take().ok_or(Stop::Back),
                "q" | "quit" | "退出" if matches!(question, Message::Choose) => {
                    return Err(Stop::EndOfInput);
                }
                "q" | "quit" | "退出" | "返回" => return Err(Stop::Back),
                answer => match understand(answer) {
                    Ok(value) => return Ok(value),
                    Err(invalid) => invalid,
                },
            };
            self.show_error(match &invalid {
                InvalidAnswer::OutOfRange(lowest, highest) => {
                    Message::TypeNumber(*lowest, *highest)
                }
                InvalidAnswer::Refused(refusal) => Message::Error(Error::Deck(refusal)),
                InvalidAnswer::Malformed(error) => Message::Error(Error::Usage(error)),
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
        let style = self.style;
        let entry = |(key, _, name): &(usize, T, Message)| {
            format!("{} {}", style.paint(Tone::Key, key), say(style, *name))
        };
        writeln!(self.out, "{}", style.flow(choices.iter().map(entry), "  "))?;
        let keys = || choices.iter().map(|choice| choice.0);
        self.ask(question, default, |answer| {
            let is_meant = |(key, _, name): &&(usize, T, Message)| {
                answer.parse() == Ok(*key) || answer.eq_ignore_ascii_case(&say(style, *name))
            };
            let range =
                InvalidAnswer::OutOfRange(keys().min().unwrap_or(0), keys().max().unwrap_or(0));
            choices.iter().find(is_meant).map(|choice| choice.1).ok_or(range)
        })
    }

    pub fn show_error(&mut self, message: Message) -> io::Result<()> {
        writeln!(
            self.out,
            "{}",
            self.style.paint(Tone::Notice, self.style.wrap(&say(self.style, message)))
        )
    }
}
