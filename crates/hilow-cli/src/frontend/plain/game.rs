//! One game after another, line by line.

use std::io;

use plumbing::Console;

use super::dialogue::Dialogue;
use crate::{
    coach::Odds,
    engine::Question,
    frontend::report_warning,
    messages::Message,
    reply::Reply,
    session::{Session, Stage},
    views::{self, Detail},
};

pub fn play(session: Session, console: &Console) -> anyhow::Result<()> {
    let mut game = PlainGame { session, console, dialogue: Dialogue::new(console) };
    game.welcome()?;
    while game.play_to_the_end()? && game.wants_another()? {
        game.session.play_again()?;
    }
    Ok(())
}

struct PlainGame<'a> {
    session: Session,
    console: &'a Console,
    dialogue: Dialogue,
}

impl PlainGame<'_> {
    fn welcome(&mut self) -> io::Result<()> {
        let dialogue = &mut self.dialogue;
        dialogue.heading(self.session.daily().map_or(Message::Title, Message::DailyTitle))?;
        for message in
            [Message::HowToPlay, Message::CardOrder, Message::WhatToType, Message::HintSetsNoRecord]
        {
            dialogue.tell(message)?;
        }
        for line in views::opening(dialogue.style, &self.session) {
            dialogue.print(&dialogue.style.wrap(&line))?;
        }
        Ok(())
    }

    /// Tells whether the player stayed to the end.
    fn play_to_the_end(&mut self) -> io::Result<bool> {
        let mut announced = None;
        loop {
            report_warning(self.session.store(), self.console);
            self.dialogue.print("")?;
            let question = match self.session.stage() {
                Stage::Asking(question) => question,
                Stage::Over(ending) => {
                    self.dialogue.print(&views::ending(
                        self.dialogue.style,
                        &ending,
                        Detail::Spoken,
                    ))?;
                    return Ok(true);
                }
            };
            if announced.replace(question.round()) != Some(question.round()) {
                self.dialogue.heading(Message::Round(question.round()))?;
            }
            if !self.ask(&question)? {
                if self.session.is_saved() {
                    self.dialogue.tell(Message::SavedForLater)?;
                }
                return Ok(false);
            }
        }
    }

    /// Asks until there is a guess, and tells whether there was one.
    fn ask(&mut self, question: &Question) -> io::Result<bool> {
        let Self { dialogue, session, .. } = self;
        dialogue.tell(Message::Hand(question.unplayed()))?;
        if let Some(points) = session.turns().last().and_then(|turn| turn.scoring.at_stake) {
            dialogue.tell(Message::AtStake(points))?;
        }
        while let Some(line) = dialogue.prompt(Message::Ask(question.card()), "[h/l/?/q]")? {
            let reply = Reply::read(&line);
            if matches!(reply, Some(Reply::Hint | Reply::UnseenCards)) {
                session.accept_help();
                report_warning(session.store(), self.console);
            }
            match reply {
                Some(Reply::Guess(guess)) => {
                    if let Some(turn) = session.answer(guess) {
                        dialogue.tell(Message::Reveal(&turn))?;
                        if let Some(suits) = turn.deciding_suits() {
                            dialogue.tell(Message::SuitDecides(suits))?;
                        }
                        dialogue.tell(Message::PointsAndScore(turn.scoring))?;
                    }
                    return Ok(true);
                }
                Some(Reply::Hint) => {
                    dialogue.tell(Message::Hint(question.card(), Odds::of(question)))?;
                }
                Some(Reply::UnseenCards) => {
                    dialogue.print(&views::unseen_cards(dialogue.style, question.unseen()))?;
                }
                Some(Reply::Rules) => dialogue.print(&views::rules(dialogue.style))?,
                Some(Reply::Tactics) => dialogue.print(&views::tactics(dialogue.style))?,
                Some(Reply::Quit) => break,
                None => dialogue.tell(Message::WhatToType)?,
            }
        }
        Ok(false)
    }

    fn wants_another(&mut self) -> io::Result<bool> {
        self.dialogue.print("")?;
        self.dialogue.confirm(Message::PlayAgain)
    }
}
