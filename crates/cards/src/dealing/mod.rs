//! The numbered deals of a seed.

mod dealer;
mod plan;
mod sets;

pub use dealer::Dealer;
pub(crate) use plan::PackCard;
pub use plan::{DealPlan, GiveError, Holder};
pub(crate) use sets::{DealCache, Hands, SetDealer};
