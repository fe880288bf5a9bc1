//! Saved games and statistics. `docs/saved-files.md` describes the files.

mod finished;
mod folder;
mod keeper;
mod saved_game;
mod statistics;
mod unfinished;

pub use folder::Folder;
pub use keeper::Keeper;
pub use saved_game::SavedGame;
pub use statistics::Statistics;
