//! Which of a board's names, calls, cards and comments reach the output.

use crate::{
    deal::Tag,
    formats::Detail,
    played::{Auction, Play, Played, Section},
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
    /// The sections of a board that the output lacks only because they were not understood.
    pub fn lost_sections(self, played: &Played) -> impl Iterator<Item = Section> {
        played.not_understood.iter().copied().filter(move |section| match self {
            Self::Nothing => false,
            Self::AsLesson => true,
            Self::AsLin => played.unread_lin.is_empty(),
            // The contract and the result are tags, whose text is written as it is.
            Self::AsPbn => matches!(section, Section::Auction | Section::Play),
        })
    }

    /// Whether the output has a place for a detail of a board. It has one for a section that was
    /// not understood, which is among the [`Kept::lost_sections`] instead.
    pub fn has_place_for(self, detail: &Detail, played: &Played) -> bool {
        if self == Self::Nothing {
            return false;
        }
        section_of(detail).map_or_else(
            || is_name_or_comment(detail) || self == Self::AsLin && *detail == Detail::Room,
            |section| played.not_understood.contains(&section) || self.holds(section, played),
        )
    }

    fn holds(self, section: Section, played: &Played) -> bool {
        let play = match self {
            Self::Nothing => None,
            Self::AsLin => played.play_after_auction(),
            Self::AsLesson | Self::AsPbn => played.play.as_ref(),
        };
        let is_passed_out = played.auction.as_ref().is_some_and(Auction::is_passed_out);
        match section {
            Section::Auction => played.auction.is_some(),
            Section::Contract => play.is_some() || is_passed_out,
            Section::Play => play.is_some_and(|it| self != Self::AsLesson || it.cards().len() <= 1),
            Section::Result => play.and_then(Play::result).is_some(),
        }
    }
}

fn section_of(detail: &Detail) -> Option<Section> {
    let is_tag = |name| matches!(detail, Detail::OtherTag(tag) if tag.eq_ignore_ascii_case(name));
    if *detail == Detail::Auction || is_tag("Auction") || is_tag("Note") {
        Some(Section::Auction)
    } else if matches!(detail, Detail::Tag(Tag::Contract | Tag::Declarer)) {
        Some(Section::Contract)
    } else if *detail == Detail::Play || is_tag("Play") {
        Some(Section::Play)
    } else {
        (*detail == Detail::Tag(Tag::Result)).then_some(Section::Result)
    }
}

const fn is_name_or_comment(detail: &Detail) -> bool {
    matches!(
        detail,
        Detail::Tag(Tag::West | Tag::North | Tag::East | Tag::South)
            | Detail::Names
            | Detail::Comments
            | Detail::Commentary
    )
}
