//! The keys at the table.

use super::{App, View};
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
        if self.session.show() && self.session.turns().is_empty() {
            self.animation.shuffle_and_deal(self.now);
        }
    }

    pub(super) fn press_at_table(&mut self, key: Key) {
        self.animation.skip();
        // `shown_since` is cleared for each new hand, and not between guesses.
        let was_seen = self.was_shown_for(REACTION_TIME);
        match (key, self.coaching.offered.take()) {
            (Key::Enter | Key::Yes, Some(help)) => self.give(help),
            (Key::Arrow(guess) | Key::Guess(guess), _) if was_seen => self.answer(guess),
            (Key::Help(help), _) => self.ask_for(help),
            (Key::Right, _) => self.ask_for(Help::Hint),
            (Key::Left, _) => self.ask_for(Help::UnseenCards),
            _ => {}
        }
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

    /// The first help of a game must be confirmed, since it costs the record.
    fn ask_for(&mut self, help: Help) {
        if self.session.is_helped() {
            self.give(help);
        } else {
            self.coaching.offered = Some(help);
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
