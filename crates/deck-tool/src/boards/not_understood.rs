//! The auctions and plays that are left out because they were not understood.

use indicatif::HumanCount;
use plumbing::{Console, Message, OutputStyle, truncate_escaped};

use super::kept::Kept;
use crate::{
    deal::{Board, Tag},
    formats::Detail,
    played::Section,
};

/// So many are named with their boards, and the rest are only counted.
const MAX_NAMED: usize = 5;

#[derive(Default)]
pub struct NotUnderstood {
    /// Each with what its board is called in the input.
    named: Vec<(Section, String)>,
    more: u64,
}

impl NotUnderstood {
    /// Adds what an output loses of a board. One that has no number is called by its `place`.
    pub fn add(&mut self, board: &Board, place: u64, kept: Kept) {
        for section in kept.lost_sections(&board.played) {
            if self.named.len() < MAX_NAMED {
                self.named.push((section, board.label(board.number.unwrap_or(place))));
            } else {
                self.more += 1;
            }
        }
    }

    pub fn tell(&self, console: &Console) {
        if !self.named.is_empty() {
            console.tell(self);
        }
    }
}

/// What the lost sections of a board are called among other losses.
pub fn lost_details(board: &Board, kept: Kept) -> impl Iterator<Item = Detail> {
    kept.lost_sections(&board.played).map(|section| match section {
        Section::Auction => Detail::Auction,
        Section::Contract => Detail::Tag(Tag::Contract),
        Section::Play => Detail::Play,
        Section::Result => Detail::Tag(Tag::Result),
    })
}

impl Message for NotUnderstood {
    fn words(&self, style: OutputStyle) -> String {
        let names = self.named.iter().map(|(section, board)| name_of(style, *section, board));
        let mut list = names.collect::<Vec<_>>().join(style.language.pick(", ", "、"));
        if self.more > 0 {
            let more = HumanCount(self.more);
            list += &style.say(format!(", and {more} more"), format!("，另有 {more} 处"));
        }
        style.say(
            format!("Not understood, and so left out: {list}."),
            format!("以下内容无法理解，已略去：{list}。"),
        )
    }
}

fn name_of(style: OutputStyle, section: Section, board: &str) -> String {
    let name = match section {
        Section::Auction => style.say("auction", "叫牌"),
        Section::Contract => style.say("contract", "定约"),
        Section::Play => style.say("play", "打牌过程"),
        Section::Result => style.say("result", "结果"),
    };
    let board = truncate_escaped(board);
    style.say(format!("the {name} of board {board}"), format!("第 {board} 副的{name}"))
}
