//! The method that a person can play by.

use cards::Face;
use plumbing::{OutputStyle, Tone};

use super::text::{heading, paragraph};
use crate::messages::{Message, say};

pub fn tactics_with_title(style: OutputStyle) -> String {
    format!("{}\n\n{}", heading(style, Message::TacticsTitle), tactics(style))
}

pub fn tactics(style: OutputStyle) -> String {
    let title = |step, result| {
        let result = style.paint(Tone::Faint, say(style, result));
        style.flow([heading(style, step), result], if style.spoken { "\n" } else { "  " })
    };
    let middle = title(Message::MiddleTitle, Message::MiddleResult);
    let tally = title(Message::TallyTitle, Message::TallyResult);
    let mut parts = vec![
        format!("{middle}\n{}", paragraph(style, Message::MiddleRule)),
        format!("{tally}\n{}", paragraph(style, Message::TallyValues)),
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
