//! The pieces of which pages are made.

use plumbing::{OutputStyle, Tone, pad, width_of};

use crate::messages::{Message, say};

pub fn paragraph(style: OutputStyle, message: Message) -> String {
    style.wrap(&say(style, message))
}

pub fn heading(style: OutputStyle, message: Message) -> String {
    style.wrap(&style.paint(Tone::Strong, say(style, message)))
}

pub fn flush_right(text: &str, width: usize) -> String {
    pad("", width.saturating_sub(width_of(text))) + text
}
