//! What a reader gives.

use std::collections::VecDeque;

use super::pbn::{Game, is_analysis_tag};
use crate::deal::{Deal, Tag};

pub enum Item {
    Entry(Box<Entry>),
    /// In PBN such text is part of a [`Game`].
    Unused(Unused),
    /// A note, and its line.
    Note(usize, InputNote),
}

/// A deal, or a part of a PBN file that has none.
pub struct Entry {
    /// Without a deal it has no hands, and its board has what the tags say.
    pub deal: Deal,
    /// The text that it was read from, if that is PBN.
    pub game: Option<Game>,
    /// The line to name if its text has bytes that were no text, as that of PBN and LIN may.
    pub undecodable: Option<usize>,
}

impl Entry {
    pub const fn has_deal(&self) -> bool {
        !self.deal.hands.is_empty()
    }
}

/// Text from which no card, number, dealer or vulnerability was taken.
pub struct Unused<Text = String> {
    pub line: usize,
    pub detail: Detail,
    pub text: Text,
}

/// Something that a file may have besides its hands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    Tag(Tag),
    /// Any other tag of PBN with its data, or a key of LIN.
    OtherTag(String),
    /// A column of CSV or a key of JSON.
    Field(String),
    Comments,
    /// The comments of LIN or of a link, which belong to a board.
    Commentary,
    /// The lines of PBN that start with `%`.
    Settings,
    OtherText,
    GamesWithoutDeal,
    Names,
    /// That a board of LIN was played in the closed room.
    Room,
    Auction,
    Play,
    /// Notes on cards, and marks such as `?` for a poor call.
    Marks,
    /// The makeable contracts and the par.
    Analysis,
    /// The stock, and any other cards that are in no hand.
    OtherCards,
    /// That of a deal with one hand, which may well be a shuffled deck.
    Order,
    Numbers,
    Dealers,
    Vulnerability,
    /// The keys `shuffle` and `mix` of JSON.
    Origin,
}

impl Detail {
    /// Whether it is a tag or a key that `--analyse` writes.
    pub fn is_analysis(&self) -> bool {
        matches!(self, Self::OtherTag(name) if is_analysis_tag(name))
            || matches!(self, Self::Field(key) if key == "tricks" || key == "par")
    }
}

/// Something that was read in a way that the user may not expect.
#[derive(Debug, PartialEq, Eq)]
pub enum InputNote {
    GameWithoutDeal,
    /// This text looks like cards, and is in no hand.
    Skipped(String),
    /// Where there are hands, the stock and the other piles are not read.
    OnlyHands,
    /// Several groups of cards on a line were read as one hand.
    GroupsMerged,
    /// Four suit lines, with this many cards in all, were read as four hands.
    SuitLinesApart(usize),
    /// Only some hands are labelled with seats, so all were left in the order written.
    SeatsIgnored,
    /// A deal has the number that the deal before the repeated header had.
    HeaderSplitsDeal,
    /// This number came before, and CSV has nothing else to tell deals apart by.
    RepeatedNumber(u64),
}

/// The items that a reader has found, and not yet given.
#[derive(Default)]
pub struct Found(pub VecDeque<Item>);

impl Found {
    pub fn deal(&mut self, deal: Deal) {
        self.entry(Entry { deal, game: None, undecodable: None });
    }

    pub fn entry(&mut self, entry: Entry) {
        self.0.push_back(Item::Entry(Box::new(entry)));
    }

    pub fn unused(&mut self, line: usize, detail: Detail, text: &str) {
        self.0.push_back(Item::Unused(Unused { line, detail, text: text.to_owned() }));
    }

    pub fn note(&mut self, line: usize, note: InputNote) {
        self.0.push_back(Item::Note(line, note));
    }
}
