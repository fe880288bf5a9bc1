//! The one reader of a player's name.

use std::str::FromStr;

use super::Seat;
use crate::{
    numbers::{Player, RangeError},
    text::fold,
};

impl FromStr for Player {
    type Err = RangeError;

    /// Reads a number, a heading such as `Player 2`, or a seat. North is player 1.
    ///
    /// ```
    /// use cards::Player;
    ///
    /// for name in ["2", "２", "Player 2", "玩家2", "east", "E", "东"] {
    ///     assert_eq!(name.parse(), Player::new(2));
    /// }
    /// ```
    fn from_str(text: &str) -> Result<Self, RangeError> {
        let folded = fold(text);
        let name = folded.trim();
        if let Ok(seat) = name.parse::<Seat>() {
            return Ok(seat.into());
        }
        let after_title = ["player", "玩家"].iter().find_map(|title| name.strip_prefix(title));
        Self::from_digits(after_title.unwrap_or(name).trim_start())
    }
}
