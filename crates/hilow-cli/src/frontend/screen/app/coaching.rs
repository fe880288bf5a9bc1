//! The hint and the unseen cards at the table.

use crate::frontend::screen::keys::Help;

/// The help that is on show.
#[derive(Default)]
pub struct Coaching {
    pub hint: bool,
    pub unseen_cards: bool,
    /// Help that was asked for, and is given if the player confirms.
    pub offered: Option<Help>,
}
