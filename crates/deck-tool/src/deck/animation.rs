//! A riffle shuffle on one line of the terminal.

use std::{
    io::{self, Write},
    thread,
    time::Duration,
};

use plumbing::{Message, OutputStyle, Tone, width_of};

use super::words::DeckMessage;

const FRAME: Duration = Duration::from_millis(28);

/// The cards drawn in each half of the pack.
const HALF: usize = 7;

/// Plays the animation and wipes it. It changes no terminal mode, so Ctrl-C is safe at any time.
pub fn riffle(style: OutputStyle, out: &mut impl Write) -> io::Result<()> {
    let label = DeckMessage::Shuffling.words(style);
    let (left, right) = style.glyph(("▌", "▐"), ("/", "\\"));
    let left = style.paint(Tone::Back, left);
    let right = style.paint(Tone::RedCard, right);
    for fallen in (0..=HALF).chain(0..=HALF) {
        let held = HALF - fallen;
        let pile = format!("{left}{right}").repeat(fallen);
        let line = format!("{label}  {}  {pile}  {}", left.repeat(held), right.repeat(held));
        if width_of(&line) >= style.width {
            return Ok(());
        }
        write!(out, "\r{line}")?;
        out.flush()?;
        thread::sleep(FRAME);
    }
    write!(out, "\r\x1b[K")?;
    out.flush()
}
