//! Pages of text that more than one command or front end shows. Each fits the width of its `OutputStyle`.

mod ending;
mod rounds;
mod rules;
mod scores;
mod shell;
mod table;
mod tactics;
mod text;

pub use ending::{Detail, ending, share_on_screen, summary};
pub use rules::{rules, rules_with_title};
pub use scores::{simulation, statistics};
pub use table::{missed, opening, unseen_cards};
pub use tactics::{tactics, tactics_with_title};
