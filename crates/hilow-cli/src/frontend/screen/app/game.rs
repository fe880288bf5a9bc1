//! The keys at the table and in the review.

use super::{App, Flow, View};
use crate::{
    engine::{Bonus, Guess, HAND_SIZE},
    frontend::screen::{
        debounce::REACTION_TIME,
        keys::{Help, Key},
    },
    session::Stage,
    views,
};

impl App {
    pub(super) fn show_game(&mut self) {
        self.show(View::Game);
        if self.session.turns().is_empty() {
            self.animation.shuffle_and_deal(self.now);
        }
    }

    pub(super) fn press_in_game(&mut self, key: Key, deliberate: bool) -> anyhow::Result<Flow> {
        // Auto-repeat does nothing at all: it must not even skip what the first press started.
        if !deliberate {
            return Ok(Flow::GoOn);
        }
        self.animation.skip();
        // `shown_since` is cleared for each new hand and for the review, and not between guesses.
        let was_seen = self.was_shown_for(REACTION_TIME);
        match (key, self.coaching.offered.take(), self.session.is_over()) {
            (Key::No, _, true) if was_seen => return Ok(Flow::Quit),
            (Key::Enter, _, true) if self.awaits_review() => {}
            (Key::Enter | Key::Yes, _, true) if was_seen => {
                self.session.play_again()?;
                self.show_game();
            }
            (.., true) => {}
            (Key::Enter | Key::Yes, Some(help), _) => self.give(help),
            (Key::Arrow(guess) | Key::Guess(guess), ..) if was_seen => self.answer(guess),
            (Key::Help(help), ..) if self.session.is_helped() => self.give(help),
            (Key::Help(help), ..) => self.coaching.offered = Some(help),
            _ => {}
        }
        self.show_any_warning();
        Ok(Flow::GoOn)
    }

    fn answer(&mut self, guess: Guess) {
        let Some(turn) = self.session.answer(guess) else {
            return;
        };
        self.coaching.hint = false;
        self.animation.turn(self.now);
        if matches!(turn.scoring.bonus, Some(Bonus::ThreeRight | Bonus::AllRight)) {
            self.animation.start_flourish(self.now, 1);
        }
        if turn.question.turn() < HAND_SIZE {
            return;
        }
        self.was_hidden();
        self.animation.end_round(self.now);
        match self.session.stage() {
            Stage::Asking(_) => self.animation.deal(self.now),
            Stage::Over(ending) => {
                self.summaries.push(views::summary(self.style, &ending));
                if ending.set_record {
                    self.animation.start_flourish(self.now, 2);
                }
            }
        }
    }

    fn give(&mut self, help: Help) {
        self.session.accept_help();
        match help {
            Help::Hint => self.coaching.hint = true,
            Help::UnseenCards => self.coaching.unseen_cards ^= true,
        }
    }
}
