//! The one deck that is kept between commands.

use std::{env, path::PathBuf};

use cards::{Card, Deck, DeckView, Pack, Seed, Viewer};
use plumbing::{Console, Lock, SeedLength, StoreError};

use super::{
    action::{Action, Note, Outcome},
    error::DeckError,
    history::History,
    state::State,
};

/// The file that holds a deck and its history.
pub struct SavedDeck {
    path: PathBuf,
    /// Where to say that the file is locked.
    console: Console,
    /// Who is giving the commands, if they say.
    pub viewer: Option<Viewer>,
    /// Whether an action may spoil a hand that is under way.
    pub force: bool,
}

/// What an action has done.
pub struct Report {
    pub state: State,
    pub outcome: Outcome,
    pub changed: bool,
    viewer: Viewer,
}

impl Report {
    /// All that may be shown of the deck.
    pub fn view(&self) -> DeckView<'_> {
        self.state.deck.view(self.viewer)
    }

    /// The cards that the action moved, with `None` for one that the viewer did not see.
    pub fn moved(&self) -> Vec<Option<Card>> {
        self.outcome
            .moved
            .iter()
            .map(|moved| self.state.deck.seen_moving(moved, self.viewer))
            .collect()
    }

    /// The seed of the last shuffle, unless it would give hidden cards away.
    pub fn seed(&self) -> Option<&Seed> {
        self.state.seed.as_ref().filter(|_| self.viewer == Viewer::All)
    }
}

impl SavedDeck {
    /// The deck named by `--deck`, or else by `DECK_TOOL_DECK`, or else the user's own.
    pub fn locate(
        flag: Option<PathBuf>,
        viewer: Option<Viewer>,
        console: Console,
    ) -> Result<Self, StoreError> {
        let from_env =
            || env::var_os("DECK_TOOL_DECK").filter(|path| !path.is_empty()).map(PathBuf::from);
        let path = match flag.or_else(from_env) {
            Some(path) => path,
            None => plumbing::data_dir("deck-tool")?.join("deck.json"),
        };
        Ok(Self { path, console, viewer, force: false })
    }

    /// The deck, if one has been saved. Unlike an action, this never starts one.
    pub fn load(&self) -> Result<Option<State>, StoreError> {
        Ok(plumbing::load::<History>(&self.path)?.map(|history| history.now().clone()))
    }

    pub fn has_hand_under_way(&self) -> Result<bool, StoreError> {
        Ok(self.load()?.is_some_and(|state| state.turns.is_some()))
    }

    pub fn viewer_of(&self, state: &State) -> Viewer {
        self.viewer.unwrap_or(state.usual_viewer())
    }

    /// Carries out an action and saves the result, if `accept` agrees.
    ///
    /// `accept` is shown the deck before and after and who will see it, and runs under the lock.
    pub fn perform(
        &self,
        action: &Action,
        accept: impl FnOnce(&State, &State, Viewer) -> Result<(), DeckError>,
    ) -> Result<Report, DeckError> {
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
        let mut history = loaded.map_or_else(first_deck, Ok)?;
        let before = history.now().clone();
        let steps = history.steps();
        if before.turns.is_some() && action.needs_force() && !self.force {
            return Err(DeckError::UnderWay);
        }
        let mut outcome = history.apply(action, self.viewer_of(&before), &drawn_seed)?;
        if is_first && matches!(action, Action::New { .. }) {
            history = History::new(history.now().clone());
        } else if is_first && let Some(seed) = &before.seed {
            outcome.note_start(seed);
        }
        let after = history.now();
        let has_ended = before.turns.is_some() && after.turns.is_none();
        // One undo too many must not show the hands that were being played.
        let viewer = self.viewer_of(if has_ended && matches!(action, Action::Undo) {
            &before
        } else {
            after
        });
        outcome.notes.retain(|note| viewer == Viewer::All || !matches!(note, Note::Seed(_)));
        outcome.notes.extend(has_ended.then_some(Note::HandEnded));
        let hidden_for = after.turns.as_ref().filter(|_| self.viewer.is_none());
        outcome.notes.extend(hidden_for.map(|turns| Note::UnderWay(turns.player())));
        let viewer = action.shown_to(viewer);
        accept(&before, after, viewer)?;

        let changed = is_first || *history.now() != before || history.steps() != steps;
        if changed && let Some(lock) = lock {
            lock.save(&history)?;
        }
        Ok(Report { state: history.now().clone(), outcome, changed, viewer })
    }
}

/// A shuffled deck. Its seed may be shown, so it is never that of an action.
fn first_deck() -> Result<History, DeckError> {
    let mut state = State::new(Deck::new(Pack::WITH_JOKERS));
    state.shuffle(&plumbing::draw_seed(SeedLength::Full)?);
    Ok(History::new(state))
}
