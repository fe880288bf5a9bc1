//! A deal with its board, as readers give it and writers take it.

use std::sync::Arc;

pub use cards::bridge::Vulnerable;
use cards::{
    Card, Seat,
    bridge::{Par, TrickTable},
};

use crate::played::{Auction, Played};

/// The seats in the order of a table of tricks, with partners together.
pub const BY_SIDES: [Seat; 4] = [Seat::North, Seat::South, Seat::East, Seat::West];

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Deal {
    /// Where it starts in the input.
    pub line: usize,
    pub hands: Vec<Vec<Card>>,
    /// The cards that were not dealt, from the top, where the file has them beside the hands.
    pub stock: Vec<Card>,
    pub board: Board,
    /// If labels left some hands out, which are then empty: the indexes of the others, as written.
    pub written_hands: Option<Vec<usize>>,
    /// Its number in its seed, where JSON gives that.
    pub shuffle: Option<u64>,
    /// Its condition in a mix, where JSON gives that.
    pub mix: Option<u64>,
}

/// Whatever a file said of a deal besides its cards. The rest follows from its number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub number: Option<u64>,
    /// The value of a PBN `Board` tag, where that is not simply the number.
    pub name: Option<Arc<str>>,
    pub dealer: Option<Seat>,
    pub vulnerable: Option<Vulnerable>,
    /// The value of each [`Tag`]. Values are shared, since one may be repeated in every game.
    pub tags: [Option<Arc<str>>; Tag::ALL.len()],
    /// Whether the file has its bidding, which starts with its dealer. It may not be understood.
    pub has_auction: bool,
    /// Whether LIN has it as played in the closed room of a match.
    pub is_in_closed_room: bool,
    pub played: Played,
    /// What each declarer takes, once the deal has been solved. It is never read from a file.
    pub tricks: Option<TrickTable>,
}

/// Why the flags give no heading.
#[derive(Debug)]
pub enum HeadingError {
    BadDate(String),
    /// The text of this flag has a control character.
    NotOneLine(&'static str),
}

/// The mandatory tags of PBN that are only text to us.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Event,
    Site,
    Date,
    West,
    North,
    East,
    South,
    Scoring,
    Declarer,
    Contract,
    Result,
}

impl Tag {
    pub const ALL: [Self; 11] = [
        Self::Event,
        Self::Site,
        Self::Date,
        Self::West,
        Self::North,
        Self::East,
        Self::South,
        Self::Scoring,
        Self::Declarer,
        Self::Contract,
        Self::Result,
    ];

    pub const HEADING: [Self; 3] = [Self::Event, Self::Site, Self::Date];

    /// The tag that names the player in a seat.
    pub const fn of_player(seat: Seat) -> Self {
        [Self::North, Self::East, Self::South, Self::West][seat as usize]
    }

    pub const fn name(self) -> &'static str {
        [
            "Event", "Site", "Date", "West", "North", "East", "South", "Scoring", "Declarer",
            "Contract", "Result",
        ][self as usize]
    }
}

impl Board {
    pub fn numbered(number: Option<u64>) -> Self {
        Self { number, ..Self::default() }
    }

    /// Takes over the tags that another board has.
    pub fn take_tags(&mut self, other: &Self) {
        for (own, tag) in self.tags.iter_mut().zip(&other.tags).filter(|(_, tag)| tag.is_some()) {
            own.clone_from(tag);
        }
    }

    /// Takes over from another board whatever this one does not have.
    pub fn fill_from(&mut self, other: &Self) {
        self.dealer = self.dealer.or(other.dealer);
        self.vulnerable = self.vulnerable.or(other.vulnerable);
        for (own, tag) in self.tags.iter_mut().zip(&other.tags).filter(|(own, _)| own.is_none()) {
            own.clone_from(tag);
        }
    }

    /// What it is called: its name, or else this number.
    pub fn label(&self, number: u64) -> String {
        self.name.as_deref().map_or_else(|| number.to_string(), str::to_owned)
    }

    pub fn tag(&self, tag: Tag) -> Option<&str> {
        self.tags[tag as usize].as_deref()
    }

    /// Says in the tags of PBN what its calls and cards have led to.
    pub fn set_tags_of_contract(&mut self) {
        let mut set = |tag: Tag, value: String| self.tags[tag as usize] = Some(value.into());
        if let Some(play) = &self.played.play {
            set(Tag::Contract, play.contract().to_string());
            set(Tag::Declarer, play.contract().declarer.letter().to_string());
            if let Some(tricks) = play.result() {
                set(Tag::Result, tricks.to_string());
            }
        } else if self.played.auction.as_ref().is_some_and(Auction::is_passed_out) {
            set(Tag::Contract, "Pass".to_owned());
            set(Tag::Declarer, String::new());
            set(Tag::Result, String::new());
        }
    }

    /// The name of the player in a seat, if it is known.
    pub fn player(&self, seat: Seat) -> Option<&str> {
        self.tag(Tag::of_player(seat)).map(str::trim).filter(|name| !name.is_empty())
    }

    /// The dealer and the vulnerability that duplicate bridge gives to the board with this number.
    pub const fn usual(number: u64) -> (Seat, Vulnerable) {
        let index = (number.wrapping_sub(1) % 16) as usize;
        (Seat::ALL[index % 4], Vulnerable::CYCLE[(index + index / 4) % 4])
    }

    /// Its own dealer and vulnerability, or else the usual ones.
    pub fn dealer_and_vulnerability(&self, number: u64) -> (Seat, Vulnerable) {
        let (dealer, vulnerable) = Self::usual(number);
        (self.dealer.unwrap_or(dealer), self.vulnerable.unwrap_or(vulnerable))
    }

    /// Its tricks, if it has been solved, and the par for its dealer and vulnerability.
    pub fn analysis(&self, number: u64) -> Option<(TrickTable, Par)> {
        let (dealer, vulnerable) = self.dealer_and_vulnerability(number);
        self.tricks.map(|table| (table, table.par(dealer, vulnerable)))
    }

    /// Its dealer and its vulnerability, each if it is not the usual one.
    pub fn unusual(&self, number: u64) -> (Option<Seat>, Option<Vulnerable>) {
        let (dealer, vulnerable) = Self::usual(number);
        (self.dealer.filter(|&own| own != dealer), self.vulnerable.filter(|&own| own != vulnerable))
    }
}
