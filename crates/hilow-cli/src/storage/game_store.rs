//! Keeping the files in step with the game in play. A problem with them never stops the game.

use std::{collections::HashSet, mem, path::Path, rc::Rc};

use cards::Seed;
use plumbing::StoreError;

use super::{
    Folder, SavedGame, finished::Finished, folder::GameFile, retired::Retired,
    unfinished::Unfinished,
};

pub struct GameStore {
    folder: Option<Folder>,
    /// The game in play as this window last saw it on file.
    on_file: Option<SavedGame>,
    /// Whether the game in play is on file up to its last move.
    up_to_date: bool,
    /// The files as they were at the last look-up or refresh, and the games finished here since.
    finished: Finished,
    unfinished: Unfinished,
    warning: Warning,
    on_wait: OnWait,
}

/// Tells the player that another program has held the lock on this file for a while.
pub type OnWait = Rc<dyn Fn(&Path)>;

/// Only the first problem is reported.
enum Warning {
    NotNeeded,
    Due(StoreError),
    Given,
}

/// A position in which the player went against the odds.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PastMistake {
    pub seed: Seed,
    /// Which guess of the game it was, from 0.
    pub index: usize,
}

impl PastMistake {
    pub fn of(game: &SavedGame, index: usize) -> Self {
        Self { seed: game.seed.clone(), index }
    }
}

/// What the files say about a deal that is about to be played.
pub struct Lookup {
    pub resumed: Option<SavedGame>,
    pub begun_before: bool,
}

impl GameStore {
    /// Without a folder nothing is read or saved.
    pub fn new(folder: Option<Result<Folder, StoreError>>, on_wait: OnWait) -> Self {
        let mut warning = Warning::NotNeeded;
        let folder = folder.transpose().unwrap_or_else(|error| {
            warning = Warning::Due(error);
            None
        });
        Self {
            folder,
            on_file: None,
            up_to_date: false,
            finished: Finished::default(),
            unfinished: Unfinished::default(),
            warning,
            on_wait,
        }
    }

    /// Finds the unfinished game on a seed, or without one the latest. `afresh` drops it instead.
    pub fn look_up(&mut self, seed: Option<&Seed>, afresh: bool) -> Lookup {
        let finished: Finished = self.read();
        let mut unfinished: Unfinished = self.read();
        // A process that was killed just after counting a game left it in both files.
        let counted = finished.ids();
        let tidy = |file: &mut Unfinished| file.forget(|game| counted.contains(&game.id));
        if tidy(&mut unfinished) {
            self.change(tidy);
        }
        let mut resumed = unfinished.find(seed).cloned();
        if let Some(dropped) = resumed.take_if(|_| afresh) {
            unfinished.drop_game(&dropped.seed);
            self.change(|file: &mut Unfinished| file.drop_game(&dropped.seed));
        }
        self.on_file.clone_from(&resumed);
        self.up_to_date = resumed.is_some();
        let begun_before =
            seed.is_some_and(|seed| finished.has_deal(seed) || unfinished.was_dropped(seed));
        self.finished = finished;
        self.unfinished = unfinished;
        Lookup { resumed, begun_before }
    }

    /// Reads the games again, since this window or another may have added to them.
    pub fn refresh(&mut self) {
        self.finished = self.read();
        self.unfinished = self.read();
    }

    pub const fn finished(&self) -> &Finished {
        &self.finished
    }

    pub fn unfinished_on(&self, seed: &Seed) -> Option<&SavedGame> {
        self.unfinished.find(Some(seed))
    }

    /// The first few of the mistakes that are still to be practised, from the latest game back. A
    /// position that was missed in several games on one deal is there once.
    pub fn open_mistakes(&mut self, most: usize) -> Vec<PastMistake> {
        let retired: Retired = self.read();
        let mut listed = HashSet::new();
        self.practice_games()
            .rev()
            .flat_map(|game| retired.open_mistakes(game).map(|index| PastMistake::of(game, index)))
            .filter(|mistake| listed.insert(mistake.clone()))
            .take(most)
            .collect()
    }

    /// Takes a position out of practice, until it is missed in a new game.
    pub fn retire(&mut self, mistake: &PastMistake) {
        let missed_it = |game: &&SavedGame| {
            game.seed == mistake.seed && game.mistakes().any(|index| index == mistake.index)
        };
        let games: Vec<SavedGame> = self.practice_games().filter(missed_it).cloned().collect();
        self.change(|file: &mut Retired| {
            for game in &games {
                file.add(game, mistake.index);
            }
        });
    }

    /// Practice counts the cards for the player, so a game that may still set a record is left out.
    fn practice_games(&self) -> impl DoubleEndedIterator<Item = &SavedGame> {
        let unfinished = self.unfinished.games().iter().filter(|game| !game.is_first_play());
        self.finished.games().iter().chain(unfinished)
    }

    /// Saves a game that is not over.
    pub fn save(&mut self, game: &mut SavedGame) {
        let expected = self.on_file.clone();
        let saved = self.change(|file: &mut Unfinished| {
            game.repeat |= played_elsewhere(file, game, expected.as_ref());
            file.put(game.clone());
        });
        self.up_to_date = saved.is_some();
        if self.up_to_date {
            self.on_file = Some(game.clone());
        }
    }

    /// Counts a game that is over, and tells whether it set a record.
    pub fn finish(&mut self, game: &mut SavedGame) -> bool {
        let unfinished: Unfinished = self.read();
        game.repeat |= played_elsewhere(&unfinished, game, self.on_file.as_ref());
        let set_record = self.change(|file: &mut Finished| {
            let before = file.best();
            game.repeat |= file.has_deal(&game.seed);
            file.count(game);
            // A first game has no record to beat.
            before.is_some() && file.best() > before
        });
        if set_record.is_some() {
            self.finished.count(game);
            self.change(|file: &mut Unfinished| file.forget(|other| other.id == game.id));
        } else {
            // A game that could not be counted is dropped, or it would be resumed for ever.
            self.change(|file: &mut Unfinished| file.drop_game(&game.seed));
        }
        self.on_file = None;
        self.up_to_date = false;
        set_record == Some(true)
    }

    /// Whether the game in play can be resumed from where it stands.
    pub const fn is_saved(&self) -> bool {
        self.up_to_date
    }

    /// The first problem with the files, once.
    pub fn take_warning(&mut self) -> Option<StoreError> {
        match mem::replace(&mut self.warning, Warning::Given) {
            Warning::Due(error) => return Some(error),
            other => self.warning = other,
        }
        None
    }

    fn read<F: GameFile>(&mut self) -> F {
        self.attempt(Folder::read).unwrap_or_default()
    }

    fn change<F: GameFile, T>(&mut self, change: impl FnOnce(&mut F) -> T) -> Option<T> {
        let on_wait = Rc::clone(&self.on_wait);
        self.attempt(|folder| folder.change(&*on_wait, change))
    }

    fn attempt<T>(&mut self, work: impl FnOnce(&Folder) -> Result<T, StoreError>) -> Option<T> {
        match work(self.folder.as_ref()?) {
            Ok(result) => return Some(result),
            Err(error) if matches!(self.warning, Warning::NotNeeded) => {
                self.warning = Warning::Due(error);
            }
            Err(_) => {}
        }
        None
    }
}

/// Whether another window has moved on this deal, where the player could have seen its cards.
fn played_elsewhere(file: &Unfinished, game: &SavedGame, expected: Option<&SavedGame>) -> bool {
    file.find(Some(&game.seed)) != expected || file.was_dropped(&game.seed)
}
