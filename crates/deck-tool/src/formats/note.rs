//! What is worth a note in an input.

use cards::Card;

/// Something that was skipped, or read in a way that the user may not expect.
#[derive(Debug, PartialEq, Eq)]
pub enum InputNote {
    GameWithoutDeal,
    /// A comment that opens at the note's line has a deal in it at this one.
    CommentHidesDeal(usize),
    /// This text looks like cards or a deal.
    Skipped(String),
    /// Where there are hands, the stock and the other piles are not read.
    OnlyHands,
    UnknownValue {
        tag: &'static str,
        value: String,
    },
    /// A board has this tag twice, with different values. The first is used.
    GivenTwice(&'static str),
    /// A tag with this name is broken, or stands where tags are not read.
    SkippedTag(&'static str),
    /// This card was read, though beside it stands another face or suit.
    Contradiction {
        card: Card,
        other: String,
    },
    /// A second deal follows without a blank line, so it is not clear whose the tags are.
    GamesRunTogether,
    /// This text was passed over, and another program may take a number, a seat or an order from it.
    Unread(String),
    /// A key or a column with this name gives a dealer or a vulnerability, and was passed over.
    UnreadBoardField(String),
    /// A comment names more cards than a hand has.
    CardsInComment,
    Undecodable,
    /// Several groups of cards on a line were read as one hand.
    GroupsMerged,
    /// Four suit lines, with this many cards in all, were read as four hands.
    SuitLinesApart(usize),
    /// Only some hands are labelled with seats, so all were left in the order written.
    SeatsIgnored,
    /// A deal has the number that the deal before the repeated header had.
    HeaderSplitsDeal,
    /// Only the mandatory tags of PBN were read.
    LeftOut(Omitted),
    /// LIN has an auction, play or names, which are not read.
    LinRecord,
    /// Comments are kept with their games, and this one follows the last.
    CommentWithoutGame,
    /// This number came before, and CSV has nothing else to tell deals apart by.
    RepeatedNumber(u64),
}

/// The parts of a PBN file that are not written again.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Omitted {
    /// The names of tags, which stand for their sections too.
    pub tags: Vec<String>,
    pub comments: bool,
}

/// How much a note matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    /// The deals are beyond doubt.
    Remark,
    /// Cards were skipped, or the file could be read as other deals.
    Doubt,
    /// The same, but so common in honest files that it matters only to a proof.
    MinorDoubt,
}

impl InputNote {
    pub const fn kind(&self) -> NoteKind {
        match self {
            Self::GameWithoutDeal
            | Self::Undecodable
            | Self::LeftOut(_)
            | Self::LinRecord
            | Self::CommentWithoutGame
            | Self::RepeatedNumber(_) => NoteKind::Remark,
            Self::CommentHidesDeal(_)
            | Self::Skipped(_)
            | Self::OnlyHands
            | Self::UnknownValue { .. }
            | Self::GivenTwice(_)
            | Self::SkippedTag(_)
            | Self::Contradiction { .. }
            | Self::GroupsMerged
            | Self::SuitLinesApart(_)
            | Self::SeatsIgnored
            | Self::HeaderSplitsDeal => NoteKind::Doubt,
            Self::CardsInComment
            | Self::GamesRunTogether
            | Self::Unread(_)
            | Self::UnreadBoardField(_) => NoteKind::MinorDoubt,
        }
    }
}
