//! The one deck that is kept between commands.

mod action;
mod error;
mod file;
mod history;
mod state;

use std::{env, path::PathBuf};

pub use action::{Action, DealRequest, Note, Outcome, SortRequest};
use cards::{Deck, Pack};
pub use error::DeckError;
use history::History;
use plumbing::{Console, Lock, SeedLength, StoreError};
pub use state::State;

/// The file that holds a deck and its history.
pub struct SavedDeck {
    path: PathBuf,
    /// Where to say that the file is locked.
    console: Console,
}

/// What an action has done.
pub struct Report {
    pub state: State,
    pub outcome: Outcome,
    pub changed: bool,
}

impl SavedDeck {
    /// The deck named by `--deck`, or else by `DECK_TOOL_DECK`, or else the user's own.
    pub fn locate(flag: Option<PathBuf>, console: Console) -> Result<Self, StoreError> {
        let from_env =
            || env::var_os("DECK_TOOL_DECK").filter(|path| !path.is_empty()).map(PathBuf::from);
        let path = match flag.or_else(from_env) {
            Some(path) => path,
            None => plumbing::data_dir("deck-tool")?.join("deck.json"),
        };
        Ok(Self { path, console })
    }

    /// Carries out an action and saves the result, if `accept` agrees.
    ///
    /// `accept` is shown the deck before and after, and runs under the lock.
    pub fn perform(
        &self,
        action: &Action,
        accept: impl FnOnce(&State, &State) -> Result<(), DeckError>,
    ) -> anyhow::Result<Report> {
        // Looking takes no lock, so a deck in a read-only folder can be shown.
        let read_only = matches!(action, Action::Show { .. }) && self.path.is_file();
        let lock = if read_only {
            None
        } else {
            Some(Lock::acquire(&self.path, |path| self.console.note_waiting(path))?)
        };
        let loaded: Option<History> = plumbing::load(&self.path)?;
        let drawn_seed = plumbing::draw_seed(SeedLength::Full)?;

        let is_first = loaded.is_none();
        let mut history = loaded.unwrap_or_else(|| {
            let mut state = State::new(Deck::new(Pack::WITH_JOKERS));
            state.shuffle(&drawn_seed);
            History::new(state)
        });
        let before = history.now().clone();
        let mut outcome = history.apply(action, &drawn_seed)?;
        if is_first && matches!(action, Action::New { .. }) {
            history = History::new(history.now().clone());
        } else if is_first {
            outcome.note_start(&drawn_seed);
        }
        accept(&before, history.now())?;

        let changed = is_first || *history.now() != before;
        if changed && let Some(lock) = lock {
            lock.save(&history)?;
        }
        Ok(Report { state: history.now().clone(), outcome, changed })
    }
}
