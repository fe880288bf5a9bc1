//! Writing the value of a PBN `Deal` tag, by table look-up.

use std::{fmt, sync::LazyLock};

use super::{BridgeDeal, Holding, SUITS};
use crate::table::Seat;

/// The text of a holding, padded with dots so that it is copied in one move.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct PaddedText {
    text: [u8; 15],
    len: u8,
}

/// The text of every holding.
static TEXTS: LazyLock<Vec<PaddedText>> =
    LazyLock::new(|| Holding::all().map(PaddedText::new).collect());

impl PaddedText {
    fn new(holding: Holding) -> Self {
        let mut text = [b'.'; 15];
        for (byte, face) in text.iter_mut().zip(holding.faces()) {
            *byte = face.letter() as u8;
        }
        Self { text, len: holding.len() as u8 }
    }
}

/// Room for the seat, 52 faces, 16 separators and the padding of the last holding.
const ROOM: usize = 96;

impl BridgeDeal {
    /// Appends the value of a PBN `Deal` tag, clockwise from `first`, as ASCII. An empty hand is `-`.
    pub fn write_value(&self, first: Seat, out: &mut Vec<u8>) {
        let texts = &TEXTS[..Holding::COUNT];
        let start = out.len();
        out.extend_from_slice(&[b':'; ROOM]);
        let text = &mut out[start..start + ROOM];
        text[0] = first.letter() as u8;
        let mut end = 2;
        for seat in first.clockwise() {
            let hand = self.hand(seat);
            if hand.is_empty() {
                text[end] = b'-';
                end += 2;
            } else {
                for suit in SUITS {
                    let holding = &texts[Holding::new(hand, suit).index()];
                    text[end..end + 15].copy_from_slice(&holding.text);
                    end += usize::from(holding.len) + 1;
                }
            }
            text[end - 1] = b' ';
        }
        out.truncate(start + end - 1);
    }
}

impl fmt::Display for BridgeDeal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut value = Vec::new();
        self.write_value(Seat::North, &mut value);
        f.pad(&String::from_utf8_lossy(&value))
    }
}
