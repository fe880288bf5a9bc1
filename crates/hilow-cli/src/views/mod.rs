//! Pages of text that more than one command or front end shows. Each fits the width of its `OutputStyle`.

mod ending;
mod rounds;
mod rules;
mod scores;
mod shell;
mod table;
mod tactics;
mod text;

pub use ending::{
    daily_progress, details, ending, remark, review, review_on_screen, share_text, summary,
};
pub use rules::{rules, rules_with_title};
pub use scores::{simulation, statistics};
pub use table::{missed, opening, unseen_cards};
pub use tactics::{tactics, tactics_with_title};
