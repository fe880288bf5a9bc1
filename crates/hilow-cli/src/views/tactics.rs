//! The method that a person can play by.

use cards::Face;
use plumbing::{OutputStyle, Tone};

use super::text::{heading, paragraph};
use crate::messages::Message;

pub fn tactics_with_title(style: OutputStyle) -> String {
    format!("{}\n\n{}", heading(style, Message::TacticsTitle), tactics(style))
}

pub fn tactics(style: OutputStyle) -> String {
    let mut parts = vec![
        heading(style, Message::MiddleTitle) + "\n" + &paragraph(style, Message::MiddleRule),
        heading(style, Message::TallyTitle),
    ];
    if !style.spoken {
        parts.push(values(style));
    }
    parts.extend([paragraph(style, Message::TallyRule), paragraph(style, Message::TallyExample)]);
    parts.join("\n\n")
}

/// The faces, above what each adds to the tally.
fn values(style: OutputStyle) -> String {
    let faces = Face::RISING.map(|face| format!("{:>3}", face.label())).concat();
    let low = style.paint(Tone::Good, " +1".repeat(6));
    let high = style.paint(Tone::Miss, " -1".repeat(6));
    format!("{faces}\n{low}  0{high}")
}
