//! Odds, strategies and reviews. All work from a `Question`, so none can see a hidden card.

mod difference;
mod histogram;
mod odds;
mod review;
mod simulation;
mod strategy;
mod tally;
mod verdict;

pub use difference::{Difference, Interval};
pub use histogram::Histogram;
pub use odds::{Chance, Odds};
pub use review::{Judgement, Review, accuracy};
pub use simulation::{OtherLines, Simulation, Subject};
pub use strategy::Strategy;
pub use tally::{MIDPOINT, Tally, by_midpoint, tally_value};
pub use verdict::{Luck, Mistake, Skill, Tip, Verdict};
