//! A session of play: one game after another, each saved as it goes.

use cards::Seed;
use jiff::civil::{Date, DateTime};
use plumbing::SeedLength;

use crate::{
    coach::Review,
    daily,
    engine::{Game, Guess, Question, Score, Turn},
    storage::{GameStore, SavedGame, Streak},
};

/// Which game to start with.
pub struct Request {
    /// Without one, the latest unfinished game or else a fresh shuffle.
    pub seed: Option<Seed>,
    /// Whether to drop the game that would be resumed.
    pub afresh: bool,
}

/// What the plain and the full-screen front end play through. It hides the seed until the end.
pub struct Session {
    game: Game,
    saved: SavedGame,
    /// The record as it stood when this game began.
    best: Option<Score>,
    set_record: bool,
    /// Whether this game has been on the table, even if nothing was played.
    was_shown: bool,
    store: GameStore,
    clock: fn() -> DateTime,
}

pub enum Stage<'a> {
    Asking(Question),
    Over(Ending<'a>),
}

pub struct Ending<'a> {
    pub game: &'a SavedGame,
    pub review: Review,
    pub set_record: bool,
    /// For a daily deal that ends in a session.
    pub daily: Option<DailyProgress>,
}

#[derive(Clone, Copy)]
pub struct DailyProgress {
    pub streak: Streak,
    /// None while today's deal is still to be played.
    pub minutes_to_next: Option<i32>,
}

impl<'a> Ending<'a> {
    /// The ending of a game that was finished earlier.
    pub fn of(game: &'a SavedGame) -> Self {
        Self { game, review: Review::of(&game.replay()), set_record: false, daily: None }
    }
}

impl Session {
    pub fn open(
        request: Request,
        mut store: GameStore,
        clock: fn() -> DateTime,
    ) -> Result<Self, plumbing::Error> {
        let saved = choose_game(request, &mut store, clock().date())?;
        let best = store.finished().best();
        Ok(Self {
            game: saved.replay(),
            saved,
            best,
            set_record: false,
            was_shown: false,
            store,
            clock,
        })
    }

    /// Leaves the game in play for another.
    pub fn start(&mut self, request: Request) -> Result<(), plumbing::Error> {
        self.saved = choose_game(request, &mut self.store, (self.clock)().date())?;
        self.best = self.store.finished().best();
        self.game = self.saved.replay();
        self.was_shown = false;
        Ok(())
    }

    /// Starts a game on a fresh shuffle.
    pub fn play_again(&mut self) -> Result<(), plumbing::Error> {
        self.start(Request { seed: Some(seed_or_drawn(None)?), afresh: false })
    }

    /// Reads the files again, and turns to the latest unfinished game unless this one is under way.
    pub fn return_to_latest(&mut self) -> Result<(), plumbing::Error> {
        if self.is_under_way() {
            self.store.refresh();
            return Ok(());
        }
        self.start(Request { seed: None, afresh: false })
    }

    /// Notes that the game is on the table, and tells whether that is for the first time.
    pub const fn show(&mut self) -> bool {
        !std::mem::replace(&mut self.was_shown, true)
    }

    /// Whether there is a table to go back to.
    pub fn is_under_way(&self) -> bool {
        (self.was_shown || self.is_begun()) && !self.is_over()
    }

    /// Whether there has been a guess or a hint.
    pub fn is_begun(&self) -> bool {
        self.is_helped() || !self.turns().is_empty()
    }

    pub const fn is_over(&self) -> bool {
        self.saved.is_over()
    }

    /// The first finished game on this deal.
    pub fn earlier_result(&self) -> Option<&SavedGame> {
        self.store.finished().first_on(&self.saved.seed)
    }

    pub fn today(&self) -> Date {
        (self.clock)().date()
    }

    pub fn stage(&self) -> Stage<'_> {
        match self.game.question() {
            Some(question) => Stage::Asking(question),
            None => {
                Stage::Over(Ending { set_record: self.set_record, ..self.ending_of(&self.saved) })
            }
        }
    }

    /// The ending of a finished game, as it stands now.
    pub fn ending_of<'a>(&self, game: &'a SavedGame) -> Ending<'a> {
        let daily = daily::day_of(&game.seed).map(|day| self.daily_progress(day));
        Ending { daily, ..Ending::of(game) }
    }

    fn daily_progress(&self, day_played: Date) -> DailyProgress {
        let now = (self.clock)();
        let finished = self.store.finished();
        let has_played_today = day_played == now.date()
            || daily::seed(now.date()).is_ok_and(|seed| finished.has_deal(&seed));
        DailyProgress {
            streak: Streak::of(finished, now.date()),
            minutes_to_next: has_played_today.then(|| daily::minutes_to_next(now)),
        }
    }

    /// Plays a guess, and has saved it by the time that the dealer's card can be shown.
    pub fn answer(&mut self, guess: Guess) -> Option<Turn> {
        let turn = self.game.answer(guess)?;
        self.saved.add(&turn);
        if self.saved.is_over() {
            self.set_record = self.store.finish(&mut self.saved);
        } else {
            self.store.save(&mut self.saved);
        }
        Some(turn)
    }

    /// Marks the game as helped. Call it before the help is shown.
    pub fn accept_help(&mut self) {
        if !self.saved.is_over() {
            self.saved.helped = true;
            self.store.save(&mut self.saved);
        }
    }

    pub fn turns(&self) -> &[Turn] {
        self.game.turns()
    }

    pub const fn is_helped(&self) -> bool {
        self.saved.helped
    }

    pub const fn is_repeat(&self) -> bool {
        self.saved.repeat
    }

    /// Whether the game can be resumed from where it stands. At the start: whether it was.
    pub const fn is_saved(&self) -> bool {
        self.store.is_saved()
    }

    /// The record as it stood when this game began.
    pub const fn best(&self) -> Option<Score> {
        self.best
    }

    /// The day whose deal this is, if it is a daily one.
    pub fn daily(&self) -> Option<Date> {
        daily::day_of(&self.saved.seed)
    }

    pub const fn store(&mut self) -> &mut GameStore {
        &mut self.store
    }
}

/// The seed that was given, or else a fresh one that is short enough to read out.
pub fn seed_or_drawn(given: Option<Seed>) -> Result<Seed, plumbing::NoEntropy> {
    given.map_or_else(|| plumbing::draw_seed(SeedLength::Spoken), Ok)
}

fn choose_game(
    request: Request,
    store: &mut GameStore,
    today: Date,
) -> Result<SavedGame, plumbing::Error> {
    let lookup = store.look_up(request.seed.as_ref(), request.afresh);
    if let Some(game) = lookup.resumed {
        return Ok(game);
    }
    let seed = seed_or_drawn(request.seed)?;
    let mut game = SavedGame::begin(seed, today)?;
    game.repeat = lookup.begun_before;
    Ok(game)
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use jiff::civil::date;

    use super::*;

    #[test]
    fn only_the_deal_of_today_ends_with_the_time_to_the_next() {
        let minutes_after_deal_of = |day| {
            let request = Request { seed: Some(daily::seed(day).unwrap()), afresh: false };
            let store = GameStore::new(None, Rc::new(|_| ()));
            let clock = || date(2021, 1, 5).at(18, 48, 0, 0);
            let mut session = Session::open(request, store, clock).unwrap();
            while session.answer(Guess::Higher).is_some() {}
            session.ending_of(&session.saved).daily.unwrap().minutes_to_next
        };
        assert_eq!(minutes_after_deal_of(date(2021, 1, 5)), Some(312));
        assert_eq!(minutes_after_deal_of(date(2021, 1, 4)), None);
    }
}
