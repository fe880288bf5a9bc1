//! Asking one question until it is answered.

mod pager;
pub mod words;

use std::{
    io::{self, IsTerminal, Write},
    str::FromStr,
};

use cards::Player;
use pager::Pager;
use plumbing::{Error, Language, Message, OutputStyle, SignalGuard, Tone};
use words::PromptMessage;

/// Why there is no answer.
pub enum Stop {
    /// The user has cancelled the question.
    Back,
    /// The user has left the menu, or the input has ended.
    Quit,
    /// What was asked for cannot be done, and something else can be tried.
    Refused(Error),
    Failed(Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

impl Stop {
    /// How a command ends that asks no further.
    pub fn into_result(self) -> Result<(), Error> {
        match self {
            Self::Back | Self::Quit => Ok(()),
            Self::Refused(error) | Self::Failed(error) => Err(error),
        }
    }
}

/// What was wrong with an answer.
pub type InvalidAnswer = Box<dyn Message>;

pub fn invalid(reason: impl Message + 'static) -> InvalidAnswer {
    Box::new(reason)
}

pub fn number_up_to<T: FromStr>(highest: usize) -> impl Fn(&str) -> Result<T, InvalidAnswer> {
    move |answer| {
        let in_range = answer.parse().is_ok_and(|number: usize| number <= highest);
        answer
            .parse()
            .ok()
            .filter(|_| in_range)
            .ok_or(invalid(PromptMessage::TypeNumber(1, highest)))
    }
}

/// One of the numbered answers to a question.
pub struct Choice<T> {
    pub key: usize,
    pub value: T,
    pub name: Box<dyn Message>,
}

impl<T> Choice<T> {
    /// The values as choices 1, 2 and so on, each with the name that `name` gives it.
    pub fn numbered<M: Message + 'static>(
        values: impl IntoIterator<Item = T>,
        name: impl Fn(&T) -> M,
    ) -> Vec<Self> {
        (1..)
            .zip(values)
            .map(|(key, value)| Self { key, name: Box::new(name(&value)), value })
            .collect()
    }

    /// Whether the answer is its number, its name in either language, or the seat of the player that
    /// it stands for.
    fn is_meant_by(&self, answer: &str, style: OutputStyle) -> bool {
        let is_name_in = |language| {
            let name = self.name.words(OutputStyle { language, ..style });
            answer.eq_ignore_ascii_case(&name) || name.strip_prefix('按') == Some(answer)
        };
        answer.parse() == Ok(self.key)
            || is_name_in(Language::English)
            || is_name_in(Language::Chinese)
            || answer
                .parse::<Player>()
                .is_ok_and(|player| self.name.words(style).parse() == Ok(player))
    }
}

/// Moves the cursor to the top left corner, and erases the screen.
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

/// Erases the lines that have scrolled off. It must follow [`CLEAR_SCREEN`], with which some
/// terminals add the screen to those lines.
const CLEAR_SCROLLBACK: &str = "\x1b[3J";

/// Erases the screen and its scrollback when it is dropped.
pub struct Eraser;

impl Drop for Eraser {
    fn drop(&mut self) {
        let mut out = io::stdout();
        // If the terminal has gone, so has what it showed.
        let _ = write!(out, "{CLEAR_SCREEN}{CLEAR_SCROLLBACK}").and_then(|()| out.flush());
    }
}

/// Asks questions on standard input, and writes them to `out`.
pub struct Prompt<'a> {
    out: &'a mut dyn Write,
    style: OutputStyle,
    /// Whether a person is typing. Their Enter shows on the screen, and ends the question's line.
    is_terminal: bool,
    /// On a screen, the tables that are drawn afresh above each question.
    pager: Option<Pager>,
    /// Lines for between the tables and the next question.
    remarks: Vec<String>,
}

impl<'a> Prompt<'a> {
    /// With `has_screen`, each question clears the screen.
    pub fn new(out: &'a mut dyn Write, style: OutputStyle, has_screen: bool) -> Self {
        Self {
            out,
            style,
            is_terminal: io::stdin().is_terminal(),
            pager: has_screen.then(Pager::default),
            remarks: Vec::new(),
        }
    }

    pub fn out(&mut self) -> &mut dyn Write {
        self.out
    }

    pub const fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// On a screen, a guard that erases it in the end, even if the end is Ctrl-C.
    pub fn erase_at_the_end(&self) -> io::Result<Option<SignalGuard<Eraser>>> {
        self.pager.is_some().then(|| SignalGuard::new(|| Ok(Eraser))).transpose()
    }

    /// On a screen, leaves nothing that the next person could read or scroll back to.
    pub fn erase_screen_and_scrollback(&mut self) -> io::Result<()> {
        if self.pager.is_some() {
            write!(self.out, "{CLEAR_SCREEN}{CLEAR_SCROLLBACK}")?;
        }
        self.out.flush()
    }

    /// Shows the tables that the next questions are about.
    pub fn show(&mut self, tables: &str) -> io::Result<()> {
        match &mut self.pager {
            Some(pager) => *pager = Pager::new(tables),
            None => write!(self.out, "{tables}")?,
        }
        Ok(())
    }

    /// On a screen, how many rows are left between some text and the next question.
    pub fn rows_beside(&self, text: &str) -> Option<usize> {
        let remarks = self.remarks.iter().flat_map(|remark| remark.lines());
        let used = text.lines().chain(remarks).count() + 1;
        self.pager.as_ref().map(|_| plumbing::screen_height().saturating_sub(used))
    }

    /// Says something above the next question.
    pub fn remark(&mut self, text: &str) {
        self.remarks.push(self.style.wrap(text));
    }

    pub fn show_error(&mut self, message: &dyn Message) {
        let text = self.style.wrap(&message.words(self.style));
        self.remarks.push(self.style.paint(Tone::Notice, text));
    }

    /// Asks until `parse` accepts the answer. An empty answer is `default`, or else goes back, as
    /// `q` does.
    pub fn ask<T>(
        &mut self,
        question: &impl Message,
        default: Option<T>,
        parse: impl FnMut(&str) -> Result<T, InvalidAnswer>,
    ) -> Result<T, Stop> {
        self.ask_below(None, question, default, parse)
    }

    /// Lists numbered choices, and asks for one.
    pub fn choose<T: Clone>(
        &mut self,
        question: &impl Message,
        choices: &[Choice<T>],
        default: Option<T>,
    ) -> Result<T, Stop> {
        let style = self.style;
        let entry = |choice: &Choice<T>| {
            format!("{} {}", style.paint(Tone::Key, choice.key), choice.name.words(style))
        };
        let list = style.flow(choices.iter().map(entry), "  ");
        let lowest = choices.iter().map(|choice| choice.key).min().unwrap_or(0);
        let highest = choices.iter().map(|choice| choice.key).max().unwrap_or(0);
        self.ask_below(Some(&list), question, default, |answer| {
            let meant = choices.iter().find(|choice| choice.is_meant_by(answer, style));
            let value = meant.map(|choice| choice.value.clone());
            value.ok_or(invalid(PromptMessage::TypeNumber(lowest, highest)))
        })
    }

    /// Asks a question whose usual answer is no.
    pub fn confirm(&mut self, question: &impl Message) -> Result<bool, Stop> {
        Ok(plumbing::is_yes(&self.read(None, question)?) == Some(true))
    }

    /// In a terminal, repeats a question for as long as `refusal` objects to the answer.
    ///
    /// The answers in a pipe were written beforehand, and one more question would put them out of
    /// step. So a pipe is asked once, and the whole action is refused at the end.
    pub fn checked<T, M: Message>(
        &mut self,
        mut ask: impl FnMut(&mut Self) -> Result<T, Stop>,
        refusal: impl Fn(&T) -> Option<M>,
    ) -> Result<T, Stop> {
        loop {
            let answer = ask(self)?;
            match refusal(&answer) {
                Some(error) if self.is_terminal => self.show_error(&error),
                _ => return Ok(answer),
            }
        }
    }

    fn ask_below<T>(
        &mut self,
        choices: Option<&str>,
        question: &impl Message,
        default: Option<T>,
        mut parse: impl FnMut(&str) -> Result<T, InvalidAnswer>,
    ) -> Result<T, Stop> {
        loop {
            let answer = self.read(choices, question)?;
            let parsed = match answer.as_str() {
                "" => return default.ok_or(Stop::Back),
                "q" | "quit" | "退出" | "返回" => return Err(Stop::Back),
                answer => parse(answer),
            };
            match parsed {
                Ok(value) => return Ok(value),
                Err(reason) => self.show_error(&*reason),
            }
        }
    }

    /// Asks once, below a line of `choices`, and gives the answer folded. Only `+` is dealt with
    /// here: it turns the page.
    pub fn read(&mut self, choices: Option<&str>, question: &impl Message) -> Result<String, Stop> {
        loop {
            self.write_question(choices, &question.words(self.style))?;
            let answer = plumbing::read_answer(&mut io::stdin().lock());
            if answer.is_none() || !self.is_terminal {
                writeln!(self.out)?;
            }
            let answer = cards::fold(&answer.ok_or(Stop::Quit)?);
            match &mut self.pager {
                Some(pager) if answer == "+" => pager.turn(),
                _ => return Ok(answer),
            }
        }
    }

    fn write_question(&mut self, choices: Option<&str>, question: &str) -> io::Result<()> {
        let style = self.style;
        let mut lines = std::mem::take(&mut self.remarks);
        lines.extend(choices.map(str::to_owned));
        lines.push(style.paint(Tone::Strong, style.wrap(question)));
        let text = lines.join("\n");

        if let Some(pager) = &self.pager {
            let free_rows = plumbing::screen_height().saturating_sub(text.lines().count());
            let page = pager.page(free_rows);
            writeln!(self.out, "{CLEAR_SCREEN}{}", page.text)?;
            if page.count > 1 {
                let position = PromptMessage::Page(page.number, page.count).words(style);
                writeln!(self.out, "{}", style.paint(Tone::Key, position))?;
            }
        }
        write!(self.out, "{text} ")?;
        self.out.flush()
    }
}
