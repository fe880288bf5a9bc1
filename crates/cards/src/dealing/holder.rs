//! Who can hold cards.

use std::str::FromStr;

use crate::{
    numbers::Player,
    text::{UnknownName, fold},
};

/// Whoever is dealt cards.
///
/// `FromStr` reads a player's number, a seat (`north`, `N`, `北`), `stock`, `community` or `next`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Holder {
    /// A player. North is player 1.
    Player(Player),
    /// The cards that are not dealt.
    Stock,
    /// The cards that all players share.
    Community,
    /// The top cards of the stock, in the plan [of a deck as it lies](super::DealPlan::of_view).
    Next,
}

impl FromStr for Holder {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let expected = "a seat, a player's number, stock, community or next";
        match fold(name.trim()).as_str() {
            "stock" | "余牌" => Ok(Self::Stock),
            "community" | "公共牌" => Ok(Self::Community),
            "next" | "下一张" | "下几张" => Ok(Self::Next),
            player => player.parse().map(Self::Player).map_err(|_| UnknownName { expected }),
        }
    }
}
