//! Which of a board's names, calls, cards and comments reach the output.

use crate::{
    deal::Tag,
    formats::Detail,
    played::{Auction, Play, Played},
};

/// How much an output keeps of what happened on a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    Nothing,
    /// All that was understood, but of the cards only the lead.
    AsLesson,
    /// All that was understood, but a contract and its play only after their auction.
    AsLin,
    /// All that was understood.
    AsPbn,
}

impl Kept {
    /// Whether a detail of the input is in the output, for a board of which this was understood.
    pub fn includes(self, detail: &Detail, played: &Played) -> bool {
        let play = match self {
            Self::Nothing => return false,
            Self::AsLin => played.play_after_auction(),
            Self::AsLesson | Self::AsPbn => played.play.as_ref(),
        };
        let cards = play.map_or(0, |play| play.cards().len());
        let has_all_cards = self != Self::AsLesson || cards <= 1;
        let is_tag =
            |name| matches!(detail, Detail::OtherTag(tag) if tag.eq_ignore_ascii_case(name));
        match detail {
            Detail::Tag(Tag::West | Tag::North | Tag::East | Tag::South)
            | Detail::Names
            | Detail::Comments
            | Detail::Commentary => true,
            Detail::Auction | Detail::Play if self == Self::AsLin => true,
            Detail::Auction => played.auction.is_some(),
            Detail::Play => played.unread_lin.is_empty() && has_all_cards,
            Detail::Tag(Tag::Contract)
                if played.auction.as_ref().is_some_and(Auction::is_passed_out) =>
            {
                true
            }
            Detail::Tag(Tag::Contract | Tag::Declarer) => play.is_some(),
            Detail::Tag(Tag::Result) => play.and_then(Play::result).is_some(),
            _ if is_tag("Auction") || is_tag("Note") => played.auction.is_some(),
            _ if is_tag("Play") => cards > 0 && has_all_cards,
            _ => false,
        }
    }
}
