//! Saved games and statistics. `docs/saved-files.md` describes the files.

mod finished;
mod folder;
mod game_store;
mod retired;
mod saved_game;
mod shown;
mod statistics;
mod streak;
mod unfinished;

pub use finished::Finished;
pub use folder::Folder;
pub use game_store::{GameStore, PastMistake};
pub use saved_game::SavedGame;
pub use statistics::{NumberedGame, Period, Statistics};
pub use streak::Streak;
