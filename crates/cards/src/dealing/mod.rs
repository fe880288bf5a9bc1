//! The numbered deals of a seed.

mod dealer;
mod given;
mod holder;
mod plan;
mod sets;
mod short_pack;

pub use dealer::Dealer;
pub use given::GiveError;
pub use holder::Holder;
pub use plan::DealPlan;
pub(crate) use plan::PackCard;
pub(crate) use sets::{DealCache, Hands, SetDealer};
pub use short_pack::ShortPack;
