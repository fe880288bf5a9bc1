//! What is worth a note in an input.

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
    Undecodable,
    /// Several groups of cards on a line were read as one hand.
    GroupsMerged,
    /// Four suit lines, with this many cards in all, were read as four hands.
    SuitLinesApart(usize),
    /// Only some hands are labelled with seats, so all were left in the order written.
    SeatsIgnored,
    /// A deal has the number that the deal before the repeated header had.
    HeaderSplitsDeal,
    /// Tags and sections of PBN that no output keeps, and whether there were comments.
    LeftOut {
        tags: Vec<String>,
        comments: bool,
    },
    /// This number came before, and CSV has nothing else to tell deals apart by.
    RepeatedNumber(u64),
}
