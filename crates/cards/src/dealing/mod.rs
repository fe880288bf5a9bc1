//! The numbered deals of a seed.

mod dealer;
mod plan;
mod sets;

pub use dealer::Dealer;
pub use plan::{DealPlan, GiveError, Holder};
pub(crate) use sets::DealCache;
