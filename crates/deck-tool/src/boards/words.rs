//! What there is to say while boards are read and written.

use std::path::Path;

use indicatif::HumanCount;
use plumbing::{Console, Message, OutputStyle, escaped_path, plural};

use super::losses::Losses;
use crate::formats::{Detail, InputNote, words::place};

#[derive(Clone, Copy)]
pub enum BoardsMessage<'a> {
    Tried(u64),
    Wrote(u64, &'a Path),
    NotHeld(&'a Losses),
    TypeCards,
    /// `sort` writes PBN anew, and so leaves these out.
    OnlyMandatoryTags(&'a Losses),
    InputNote(&'a Path, usize, &'a InputNote),
    MoreNotes(usize),
}

impl Message for BoardsMessage<'_> {
    fn words(&self, style: OutputStyle) -> String {
        match *self {
            Self::Tried(deals) => style.say(
                format!("{} tried", HumanCount(deals)),
                format!("已试 {} 副", HumanCount(deals)),
            ),
            Self::Wrote(count, path) => style.say(
                format!("Wrote {} to {}.", plural(count, "deal"), escaped_path(path)),
                format!("已把 {count} 副牌写入 {}。", escaped_path(path)),
            ),
            Self::NotHeld(losses) => style.say(
                format!(
                    "Left out, since they are not written in this format: {}.",
                    losses.words(style)
                ),
                format!("写成这种格式时不含以下内容，已略去：{}。", losses.words(style)),
            ),
            Self::TypeCards => style.say(
                "Type a hand on each line, and a blank line after each deal. Ctrl-D \
                 (Ctrl-Z on Windows) ends.",
                "每行输入一手牌，每副之后空一行。按 Ctrl-D（Windows 上按 Ctrl-Z）结束。",
            ),
            Self::OnlyMandatoryTags(losses) => style.say(
                format!(
                    "Only the 15 mandatory tags, the auction, the play and the comments of each \
                     board are kept; `convert` keeps all. Left out: {}.",
                    losses.words(style)
                ),
                format!(
                    "每副牌只保留了 15 个必需的标签、叫牌、出牌和注释（convert 会全部保留），\
                     没有保留：{}。",
                    losses.words(style)
                ),
            ),
            Self::InputNote(path, line, note) => style.say(
                format!("Note, {}: {}", place(style, path, Some(line)), note.words(style)),
                format!("注意，{}：{}", place(style, path, Some(line)), note.words(style)),
            ),
            Self::MoreNotes(count) => style.say(
                format!("There were {count} more notes like these."),
                format!("另有 {count} 条同类的提示没有显示。"),
            ),
        }
    }
}

/// Notes what the output has no place for, if anything.
pub fn tell_losses(details: impl IntoIterator<Item = Detail>, console: &Console) {
    let mut losses = Losses::default();
    losses.extend(details);
    if !losses.is_empty() {
        console.tell(&BoardsMessage::NotHeld(&losses));
    }
}
