//! Writing the value of a PBN `Deal` tag, by table look-up.

use std::{fmt, sync::LazyLock};

use super::{BridgeDeal, SUITS, Seat};
use crate::Face;

/// The text of the faces held in one suit, padded with dots so that it is copied in one move.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Holding {
    text: [u8; 15],
    len: u8,
}

/// The [`Holding`] for each of the 2¹³ sets of faces.
static HOLDINGS: LazyLock<Vec<Holding>> =
    LazyLock::new(|| (0..1 << 13).map(Holding::new).collect());

impl Holding {
    fn new(faces: usize) -> Self {
        let high_to_low = [Face::Ace].into_iter().chain(Face::ALL.into_iter().skip(1).rev());
        let mut holding = Self { text: [b'.'; 15], len: 0 };
        for face in high_to_low.filter(|&face| faces >> face as usize & 1 == 1) {
            holding.text[usize::from(holding.len)] = face.letter() as u8;
            holding.len += 1;
        }
        holding
    }
}

/// Room for the seat, 52 faces, 16 separators and the padding of the last holding.
const ROOM: usize = 96;

impl BridgeDeal {
    /// Appends the value of a PBN `Deal` tag, clockwise from `first`, as ASCII. An empty hand is `-`.
    pub fn write_value(&self, first: Seat, out: &mut Vec<u8>) {
        let holdings = &HOLDINGS[..1 << 13];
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
                    let holding = &holdings[hand.faces_in(suit)];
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
