//! The pieces of which pages are made.

use plumbing::{OutputStyle, Tone, pad, width_of};

pub fn heading(style: OutputStyle, text: &str) -> String {
    style.wrap(&style.paint(Tone::Strong, text))
}

pub fn flush_right(text: &str, width: usize) -> String {
    pad("", width.saturating_sub(width_of(text))) + text
}

/// Blocks of text side by side.
pub fn in_a_row(blocks: &[String], gap: &str) -> String {
    let height = blocks.iter().map(|block| block.lines().count()).max().unwrap_or(0);
    let line = |row| {
        let part = |block: &String| pad(block.lines().nth(row).unwrap_or(""), width_of(block));
        blocks.iter().map(part).collect::<Vec<_>>().join(gap)
    };
    (0..height).map(line).collect::<Vec<_>>().join("\n")
}

/// The full text if it fits on a line, or else the brief one.
pub fn fitting(style: OutputStyle, full: String, brief: String) -> String {
    if width_of(&full) <= style.width { full } else { brief }
}
