//! Pages of text that more than one command or front end shows. Each fits the width of its `OutputStyle`.

mod chart;
mod ending;
mod rounds;
mod rules;
mod shell;
mod simulation;
mod statistics;
mod table;
mod tactics;
mod text;
pub mod words;

pub use ending::{
    assessment, daily_progress, details, ending, how_to_step_through, remark, review, share_text,
    summary,
};
pub use rules::{rules, rules_with_title};
pub use simulation::simulation;
pub use statistics::{overview, recent_games, statistics, statistics_on_screen};
pub use table::{missed, opening, unseen_cards};
pub use tactics::{tactics, tactics_title, tactics_with_title};
pub use text::{fitting, in_a_row};
