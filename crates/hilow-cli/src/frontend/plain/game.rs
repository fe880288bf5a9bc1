//! One game after another, line by line.

use std::io;

use plumbing::Console;

use super::{dialogue::Dialogue, practice::play_set};
use crate::{
    coach::{Odds, Review},
    engine::Question,
    frontend::report_warning,
    messages::Message,
    practice::Practice,
    reply::Reply,
    session::{Session, Stage},
    storage::SavedGame,
    views,
};

pub fn play(session: Session, console: &Console) -> anyhow::Result<()> {
    let mut game = PlainGame { session, console, dialogue: Dialogue::new(console) };
    game.welcome()?;
    while let Some(finished) = game.play_to_the_end()?
        && game.wants_another(&finished)?
    {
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

    /// Gives the finished game, if the player stayed to the end.
    fn play_to_the_end(&mut self) -> io::Result<Option<SavedGame>> {
        let mut announced = None;
        loop {
            report_warning(self.session.store(), self.console);
            self.dialogue.print("")?;
            let question = match self.session.stage() {
                Stage::Asking(question) => question,
                Stage::Over(ending) => {
                    self.dialogue.print(&views::ending(self.dialogue.style, &ending))?;
                    return Ok(Some(ending.game.clone()));
                }
            };
            if announced.replace(question.round()) != Some(question.round()) {
                self.dialogue.heading(Message::Round(question.round()))?;
            }
            if !self.ask(&question)? {
                if self.session.is_saved() {
                    self.dialogue.tell(Message::SavedForLater)?;
                }
                return Ok(None);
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

    /// Offers the details of the game and practice on it, until the answer is yes or no.
    fn wants_another(&mut self, game: &SavedGame) -> io::Result<bool> {
        let Self { dialogue, session, console } = self;
        let has_mistakes = game.mistake_count() > 0;
        let choices = if has_mistakes { "[y/n/d/p]" } else { "[y/n/d]" };
        dialogue.print("")?;
        dialogue.tell(Message::DetailsOnOffer { has_mistakes })?;
        while let Some(line) = dialogue.prompt(Message::PlayAgain, choices)? {
            match cards::fold(&line).as_str() {
                "d" | "details" | "复盘" => {
                    dialogue.print(&views::details(dialogue.style, &Review::of(&game.replay())))?;
                }
                "p" | "practise" | "practice" | "练习" if has_mistakes => {
                    play_set(Practice::of_game(game), dialogue, session.store(), console)?;
                }
                _ => match dialogue.yes_or_no(&line) {
                    Some(again) => return Ok(again),
                    None => continue,
                },
            }
            dialogue.print("")?;
        }
        Ok(false)
    }
}
