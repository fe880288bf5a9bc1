//! What happened on a board, and what was said of it: the auction, the play and the commentary.

mod auction;
mod comment;
mod play;

pub use auction::{Auction, Call, MadeCall, parse_bid};
use cards::Seat;
pub use comment::{Comment, names_a_seat};
pub use play::{Play, card_text, parse_card};

/// Each part is there if the file has it and it was understood.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Played {
    pub auction: Option<Auction>,
    /// It is there whenever the contract is known, if need be with no cards.
    pub play: Option<Play>,
    pub comments: Vec<Comment>,
    /// What the file has and was not understood.
    pub not_understood: Vec<Section>,
    /// All the fields that these were read from, if the file was LIN and some were not understood.
    /// LIN is then written from them. PBN needs nothing of the kind, since its text is copied.
    pub unread_lin: Vec<LinField>,
}

/// A part of the record of a board, which is understood as a whole or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Auction,
    Contract,
    Play,
    Result,
}

/// A key of LIN for a call, a card or a text, and its value as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinField {
    pub key: &'static str,
    pub value: String,
}

impl LinField {
    pub fn is_text(&self) -> bool {
        matches!(self.key, "an" | "nt" | "at")
    }
}

/// A call or a card that the laws of bridge do not allow at that point.
#[derive(Debug, PartialEq, Eq)]
pub struct Illegal;

impl Played {
    /// The play, if the auction leads to its contract. LIN has no other way to give one.
    pub fn play_after_auction(&self) -> Option<&Play> {
        self.auction.as_ref()?.contract().and(self.play.as_ref())
    }

    /// Moves every call and card this many seats clockwise.
    pub fn turn(&mut self, seats: usize) {
        self.auction.iter_mut().for_each(|auction| auction.turn(seats));
        self.play.iter_mut().for_each(|play| play.turn(seats));
    }

    /// Drops the comments and notes that a turn would make false, and tells whether there were any.
    pub fn drop_text_about_seats(&mut self) -> bool {
        let mut has_dropped = false;
        let mut is_kept = |text: &str| {
            let is_false = names_a_seat(text);
            has_dropped |= is_false;
            !is_false
        };
        self.comments.retain(|comment| is_kept(&comment.text));
        self.unread_lin.retain(|field| !field.is_text() || is_kept(&field.value));
        for made in self.auction.iter_mut().flat_map(Auction::calls_mut) {
            made.note.take_if(|note| !is_kept(note));
        }
        has_dropped
    }
}

/// The seat that is so many places clockwise from another.
pub const fn seat_after(seat: Seat, places: usize) -> Seat {
    Seat::ALL[(seat as usize + places) % Seat::ALL.len()]
}

pub const fn is_same_side(one: Seat, other: Seat) -> bool {
    one as usize % 2 == other as usize % 2
}
