//! Odds, strategies and reviews. All work from a `Question`, so none can see a hidden card.

mod difference;
mod histogram;
mod odds;
mod review;
mod simulation;
mod strategy;
mod tally;

pub use difference::{Difference, Interval};
pub use histogram::Histogram;
pub use odds::{Chance, Odds};
pub use review::{Judgement, Luck, Mistake, Review, Skill, Verdict, accuracy};
pub use simulation::{OtherLines, Simulation, Subject};
pub use strategy::{Strategy, by_counting, is_close_call};
