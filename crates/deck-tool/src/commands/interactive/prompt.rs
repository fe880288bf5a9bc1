//! Asking one question until it is answered.

use std::io::{self, BufRead, IsTerminal, Write};

use plumbing::{OutputStyle, Tone};

use super::pager::{Page, Pager};
use crate::{
    error::Error,
    messages::{Message, menu::MenuMessage, say},
    saved::DeckError,
    usage::UsageError,
};

/// Why there is no answer.
pub enum Stop {
    /// The user has cancelled the question.
    Back,
    EndOfInput,
    Failed(Error),
}

impl<E: Into<Error>> From<E> for Stop {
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
    /// On a screen, the tables that are drawn afresh above each question.
    pager: Option<Pager>,
    /// Lines for between the tables and the next question.
    remarks: Vec<String>,
}

impl<R: BufRead, W: Write> Prompt<R, W> {
    /// With `has_screen`, each question clears the screen.
    pub fn new(input: R, out: W, style: OutputStyle, has_screen: bool) -> Self {
        let (echoed, pager) = (io::stdin().is_terminal(), has_screen.then(Pager::default));
        Self { input, out, style, echoed, pager, remarks: Vec::new() }
    }

    /// Shows the tables that the next questions are about.
    pub fn show(&mut self, tables: &str) -> io::Result<()> {
        match &mut self.pager {
            Some(pager) => *pager = Pager::new(tables),
            None => write!(self.out, "{tables}")?,
        }
        Ok(())
    }

    /// Says something above the next question.
    pub fn remark(&mut self, text: &str) {
        self.remarks.push(self.style.wrap(text));
    }

    pub fn show_error(&mut self, message: impl Message) {
        let text = self.style.wrap(&say(self.style, message));
        self.remarks.push(self.style.paint(Tone::Notice, text));
    }

    /// Asks until `parse` accepts the answer. An empty answer is `default`, or else goes back, as
    /// `q` does.
    pub fn ask<T>(
        &mut self,
        question: MenuMessage,
        default: Option<T>,
        parse: impl FnMut(&str) -> Result<T, InvalidAnswer>,
    ) -> Result<T, Stop> {
        self.ask_below(None, question, default, parse)
    }

    /// Lists numbered choices, and asks for one.
    pub fn choose<T: Clone>(
        &mut self,
        question: MenuMessage,
        choices: &[(usize, T, MenuMessage)],
        default: Option<T>,
    ) -> Result<T, Stop> {
        let style = self.style;
        let entry = |(key, _, name): &(usize, T, MenuMessage)| {
            format!("{} {}", style.paint(Tone::Key, key), say(style, *name))
        };
        let list = style.flow(choices.iter().map(entry), "  ");
        let keys = || choices.iter().map(|choice| choice.0);
        self.ask_below(Some(&list), question, default, |answer| {
            let is_meant = |(key, _, name): &&(usize, T, MenuMessage)| {
                answer.parse() == Ok(*key) || answer.eq_ignore_ascii_case(&say(style, *name))
            };
            let range =
                InvalidAnswer::OutOfRange(keys().min().unwrap_or(0), keys().max().unwrap_or(0));
            choices.iter().find(is_meant).map(|choice| choice.1.clone()).ok_or(range)
        })
    }

    fn ask_below<T>(
        &mut self,
        choices: Option<&str>,
        question: MenuMessage,
        mut default: Option<T>,
        mut parse: impl FnMut(&str) -> Result<T, InvalidAnswer>,
    ) -> Result<T, Stop> {
        loop {
            self.write_question(choices, question)?;
            let answer = plumbing::read_answer(&mut self.input);
            if answer.is_none() || !self.echoed {
                writeln!(self.out)?;
            }
            match (cards::fold(&answer.ok_or(Stop::EndOfInput)?).as_str(), &mut self.pager) {
                ("+", Some(pager)) => pager.turn(),
                ("", _) => return default.take().ok_or(Stop::Back),
                ("q" | "quit" | "退出", _) if matches!(question, MenuMessage::Choose) => {
                    return Err(Stop::EndOfInput);
                }
                ("q" | "quit" | "退出" | "返回", _) => return Err(Stop::Back),
                (answer, _) => match parse(answer) {
                    Ok(value) => return Ok(value),
                    Err(InvalidAnswer::OutOfRange(low, high)) => {
                        self.show_error(MenuMessage::TypeNumber(low, high));
                    }
                    Err(InvalidAnswer::Refused(error)) => self.show_error(error),
                    Err(InvalidAnswer::Malformed(error)) => self.show_error(error),
                },
            }
        }
    }

    fn write_question(&mut self, choices: Option<&str>, question: MenuMessage) -> io::Result<()> {
        let style = self.style;
        let question = style.paint(Tone::Strong, style.wrap(&say(style, question)));
        let parts = self.remarks.drain(..).chain(choices.map(str::to_owned)).chain([question]);
        let text = parts.collect::<Vec<_>>().join("\n");
        if let Some(pager) = &self.pager {
            let rows = plumbing::screen_height().saturating_sub(text.lines().count());
            let Page { text, position: (page, pages) } = pager.page(rows);
            writeln!(self.out, "\x1b[H\x1b[2J{text}")?;
            if pages > 1 {
                writeln!(
                    self.out,
                    "{}",
                    style.paint(Tone::Key, say(style, MenuMessage::Page(page, pages)))
                )?;
            }
        }
        write!(self.out, "{text} ")?;
        self.out.flush()
    }
}
