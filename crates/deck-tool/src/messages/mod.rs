//! Everything that a person reads, in one table for each language.
//!
//! Each table is an exhaustive `match` or a struct, so a missing translation does not compile.
//! The library's errors are `non_exhaustive` and need a wildcard; the lint below fails the checks
//! as soon as that wildcard hides a variant.

#![deny(clippy::wildcard_enum_match_arm)]

mod chinese;
mod english;
mod help;
mod numbers;
mod text;

use std::path::Path;

use cards::{
    Pack, PileName, Place, Player, PlayerCount, Ranking, Seat, Seed, SortBy, Sorting, Viewer,
};
pub use help::help;
pub use numbers::{one_in, percent, share};
use plumbing::{Language, OutputStyle};
pub use text::one_line;

use crate::{
    deal::Vulnerable,
    destination::OutputError,
    formats::{FileError, InputNote},
    saved::{DeckError, Note},
    seal::{NewSeal, OpenSeal, SealError},
    terms::TermsError,
    usage::UsageError,
};

#[derive(Clone, Copy)]
pub enum Message<'a> {
    Note(&'a Note),
    Usage(&'a UsageError),
    Deck(&'a DeckError),
    Input(&'a FileError),
    Output(&'a OutputError),
    Terms(&'a TermsError),
    Seal(&'a SealError),

    // In and around tables.
    Player(Player),
    Drawn,
    Deleted,
    RoundDeleted,
    JustDrawn(Option<Player>),
    DealName(u64),
    BoardName(&'a str),
    CardCount(usize),
    CountInHands(usize),
    CountInStock(usize),
    CountDrawn(usize),
    CountDeleted(usize),
    SortedBy(Sorting),
    HandSortedBy(Player, Sorting),
    Stock,
    Undealt,
    MovedTo(&'a Place),
    PileLabel(&'a PileName, bool),
    HiddenHand(Player, usize),
    CountInPiles(usize),
    OrderName(Ranking),
    SortName(SortBy),
    Shuffling,

    // Notes of `sort --input` and `generate`.
    TypeCards,
    InputNote(usize, &'a InputNote),
    MoreNotes(usize),
    SecretSeed(&'a Seed),
    Tried(u64),
    Rarity { found: u64, tried: u64 },
    Counted(u64, bool),
    Matched { found: u64, tried: u64 },
    OneIn(&'a str),
    Mean(f64),
    Between(f64, f64),
    OddsColumn(OddsColumn),
    Dealer(Seat),
    SeatLetter(Seat),
    Vulnerable(Vulnerable),
    Points,
    Sealed(&'a NewSeal),
    SealedWithJokers,
    Fingerprint(&'a str),
    DealtFromSeal(&'a OpenSeal),
    Verified(&'a OpenSeal, &'a str),
    FingerprintChecked(bool),
    UnknownExtension,
    Wrote(u64, &'a Path),

    // The menu and its questions.
    Welcome,
    HowToUseMenu,
    Menu(MenuItem),
    Choose,
    Page(usize, usize),
    TypeNumber(usize, usize),
    WhichPack,
    PackName(Option<Pack>),
    WhichFaces,
    HowManyPacks,
    MoveFromWhere,
    MoveWhichCards,
    MoveToWhere,
    Facing(bool),
    WhichFacing(bool),
    HowManyToCut,
    WhoseView,
    ViewerName(Viewer),
    HowManyPlayers(PlayerCount),
    HowManyEach,
    SortHow,
    WhichOrder(Ranking),
    HowManyToDraw,
    DrawForWhom,
    WhoseCards,
    OneFromEach,
    WhichCards,
    WhichCardFromEach,
    NothingDeleted,
}

#[derive(Clone, Copy)]
pub enum OddsColumn {
    Question,
    Chance,
    Odds,
    Interval,
    Hands,
    Deals,
    Value,
}

#[derive(Clone, Copy)]
pub enum MenuItem {
    New,
    Show,
    Shuffle,
    Delete,
    Deal,
    Sort,
    Undo,
    Draw,
    Move,
    Cut,
    View,
    Quit,
}

impl MenuItem {
    pub const NUMBERED: [(usize, Self); 12] = [
        (1, Self::New),
        (2, Self::Show),
        (3, Self::Shuffle),
        (4, Self::Delete),
        (5, Self::Deal),
        (6, Self::Sort),
        (7, Self::Undo),
        (8, Self::Draw),
        (9, Self::Move),
        (10, Self::Cut),
        (11, Self::View),
        (0, Self::Quit),
    ];
}

pub fn say(style: OutputStyle, message: Message) -> String {
    match style.language {
        Language::English => english::say(style, message),
        Language::Chinese => chinese::say(style, message),
    }
}
