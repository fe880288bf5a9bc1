//! What a prompt says of its own.

use plumbing::{Message, OutputStyle};

#[derive(Clone, Copy)]
pub enum PromptMessage {
    Page(usize, usize),
    TypeNumber(usize, usize),
}

impl Message for PromptMessage {
    fn words(&self, style: OutputStyle) -> String {
        match *self {
            Self::Page(page, pages) => style.say(
                format!("Page {page} of {pages}: + turns it"),
                format!("第 {page}/{pages} 页，输入 + 翻页"),
            ),
            Self::TypeNumber(lowest, highest) => style.say(
                format!("Type a number from {lowest} to {highest}, or q to leave."),
                format!("请输入 {lowest} 到 {highest} 之间的数字，或输入 q 离开。"),
            ),
        }
    }
}
