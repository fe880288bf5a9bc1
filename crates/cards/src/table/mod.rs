//! Who sits at the table, and how much they are dealt.

mod player_names;
mod portion;
mod seat;

pub use portion::{Portion, Shortage};
pub use seat::Seat;
