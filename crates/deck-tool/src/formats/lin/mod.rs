//! LIN, the format of Bridge Base Online, and the links to its hand viewer.

mod boards;
mod hands;
mod link;
mod read;
mod read_played;
mod text;
mod write;
mod write_played;

pub use link::{is_link, read_links};
pub use read::{Reader, is_lin_line};

pub use write::write_board;

use cards::Seat;

/// The order of the hands in `md`. The dealer is numbered from 1 in the same order.
const SEATS: [Seat; 4] = [Seat::South, Seat::West, Seat::North, Seat::East];
