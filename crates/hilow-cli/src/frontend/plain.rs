//! The game line by line, with no cursor movement: for screen readers, pipes and logs.

use std::io::{self, IsTerminal, StdinLock, StdoutLock, Write};

use plumbing::{Console, Tone, is_yes, read_answer};

use super::{reply::Reply, report_warning};
use crate::{
    coach::Odds,
    engine::Question,
    messages::{Message, say},
    session::{Session, Stage},
    views,
};

pub fn play(session: Session, console: &Console) -> anyhow::Result<()> {
    let mut dialogue =
        Dialogue { session, console, input: io::stdin().lock(), out: io::stdout().lock() };
    dialogue.welcome()?;
    while dialogue.play_to_the_end()? && dialogue.wants_another()? {
        dialogue.session.play_again()?;
    }
    Ok(())
}

struct Dialogue<'a> {
    session: Session,
    console: &'a Console,
    input: StdinLock<'static>,
    out: StdoutLock<'static>,
}

impl Dialogue<'_> {
    fn welcome(&mut self) -> io::Result<()> {
        writeln!(self.out, "{}", self.console.out.paint(Tone::Strong, self.say(Message::Title)))?;
        for message in
            [Message::HowToPlay, Message::CardOrder, Message::WhatToType, Message::HintSetsNoRecord]
        {
            self.tell(message)?;
        }
        for line in views::opening(self.console.out, &self.session) {
            writeln!(self.out, "{}", self.console.out.wrap(&line))?;
        }
        Ok(())
    }

    /// Tells whether the player stayed to the end.
    fn play_to_the_end(&mut self) -> io::Result<bool> {
        let style = self.console.out;
        let mut announced = None;
        loop {
            report_warning(&mut self.session, self.console);
            let question = match self.session.stage() {
                Stage::Asking(question) => question,
                Stage::Over(ending) => {
                    writeln!(self.out, "\n{}", views::ending_in_full(style, &ending))?;
                    return Ok(true);
                }
            };
            writeln!(self.out)?;
            if announced.replace(question.round()) != Some(question.round()) {
                let round = self.say(Message::Round(question.round()));
                writeln!(self.out, "{}", style.paint(Tone::Strong, round))?;
            }
            if !self.ask(&question)? {
                if self.session.is_saved() {
                    self.tell(Message::SavedForLater)?;
                }
                return Ok(false);
            }
        }
    }

    /// Asks until there is a guess, and tells whether there was one.
    fn ask(&mut self, question: &Question) -> io::Result<bool> {
        self.tell(Message::Hand(question.unplayed()))?;
        while let Some(line) = self.prompt(Message::Ask(question.card()), "[h/l/?/q]")? {
            match Reply::read(&line) {
                Some(Reply::Guess(guess)) => {
                    if let Some(turn) = self.session.answer(guess) {
                        self.tell(Message::Reveal(&turn))?;
                        self.tell(Message::PointsAndScore(turn.scoring))?;
                    }
                    return Ok(true);
                }
                Some(Reply::Hint) => {
                    self.session.accept_help();
                    report_warning(&mut self.session, self.console);
                    self.tell(Message::Hint(question.card(), Odds::of(question)))?;
                }
                Some(Reply::Quit) => break,
                None => self.tell(Message::WhatToType)?,
            }
        }
        Ok(false)
    }

    fn wants_another(&mut self) -> io::Result<bool> {
        writeln!(self.out)?;
        while let Some(line) = self.prompt(Message::PlayAgain, "[y/n]")? {
            // A pipe cannot correct its answer, and `yes h | hilow` has to end.
            let gives_up = !self.input.is_terminal() || Reply::read(&line) == Some(Reply::Quit);
            if let Some(again) = is_yes(&line).or(gives_up.then_some(false)) {
                return Ok(again);
            }
        }
        Ok(false)
    }

    fn prompt(&mut self, question: Message, choices: &str) -> io::Result<Option<String>> {
        let style = self.console.out;
        let text =
            style.wrap(&format!("{} {}", self.say(question), style.paint(Tone::Key, choices)));
        // Only a terminal ends the line by echoing the answer.
        let echoes = self.input.is_terminal() && self.out.is_terminal();
        write!(self.out, "{text}{}", if echoes { ' ' } else { '\n' })?;
        self.out.flush()?;
        let answer = read_answer(&mut self.input);
        if echoes && answer.is_none() {
            writeln!(self.out)?;
        }
        Ok(answer)
    }

    fn tell(&mut self, message: Message) -> io::Result<()> {
        writeln!(self.out, "{}", self.console.out.wrap(&self.say(message)))
    }

    fn say(&self, message: Message) -> String {
        say(self.console.out, message)
    }
}
