//! Giving boards new numbers, dealers and vulnerability, and turning them round the table.

use cards::Seat;

use crate::{
    deal::{Board, Tag, Vulnerable},
    played::seat_after,
};

/// What `--first-board`, `--dealer`, `--vulnerable` and `--rotate` ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbering {
    pub first_board: Option<u64>,
    pub dealer: Option<Choice<Seat>>,
    pub vulnerable: Option<Choice<Vulnerable>>,
    pub rotates: bool,
}

/// The dealer or the vulnerability that a flag gives to every board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice<T> {
    /// The one that goes with its new number.
    Usual,
    /// The one that it had.
    Keep,
    Fixed(T),
}

impl<T> Choice<T> {
    fn keeping(self, old: T) -> Self {
        if matches!(self, Self::Keep) { Self::Fixed(old) } else { self }
    }

    fn fixed(self) -> Option<T> {
        if let Self::Fixed(value) = self { Some(value) } else { None }
    }
}

impl Numbering {
    /// The same, for a board that had this dealer and this vulnerability.
    pub fn keeping(self, (dealer, vulnerable): (Seat, Vulnerable)) -> Self {
        Self {
            dealer: self.dealer.map(|choice| choice.keeping(dealer)),
            vulnerable: self.vulnerable.map(|choice| choice.keeping(vulnerable)),
            ..self
        }
    }

    /// Renumbers and turns a board that has this number, and so many before it in the output. The
    /// hands must then be given the rotation that is returned.
    pub fn apply(self, board: &mut Board, number: u64, boards_before: u64) -> Rotation {
        board.dealer = self.dealer.map_or(board.dealer, Choice::fixed);
        board.vulnerable = self.vulnerable.map_or(board.vulnerable, Choice::fixed);

        let number = self.first_board.map_or(number, |first| first.saturating_add(boards_before));
        board.number = Some(number);
        if self.first_board.is_some() {
            board.name = None;
        }
        if !self.rotates {
            return Rotation::NONE;
        }
        let (usual_dealer, _) = Board::usual(number);
        let rotation = Rotation::between(board.dealer.unwrap_or(Seat::North), usual_dealer);
        rotation.turn_board(board);
        rotation
    }
}

/// A turn of the table by 0 to 3 seats, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotation(usize);

impl Rotation {
    pub const NONE: Self = Self(0);

    const fn between(from: Seat, to: Seat) -> Self {
        Self((to as usize + 4 - from as usize) % 4)
    }

    pub const fn seats(self) -> usize {
        self.0
    }

    pub const fn turn_seat(self, seat: Seat) -> Seat {
        seat_after(seat, self.0)
    }

    const fn swaps_sides(self) -> bool {
        self.0 % 2 == 1
    }

    /// Turns whatever the board says of a seat or a side.
    pub fn turn_board(self, board: &mut Board) {
        if self == Self::NONE {
            return;
        }
        board.dealer = board.dealer.map(|dealer| self.turn_seat(dealer));
        board.vulnerable = board.vulnerable.map(|sides| match sides {
            Vulnerable::NorthSouth if self.swaps_sides() => Vulnerable::EastWest,
            Vulnerable::EastWest if self.swaps_sides() => Vulnerable::NorthSouth,
            same => same,
        });
        board.tricks = board.tricks.map(|table| table.rotated(self.0));
        board.played.turn(self.0);
        // The tags of the players stand clockwise.
        board.tags[Tag::West as usize..=Tag::South as usize].rotate_right(self.0);
        if let Some(declarer) = &mut board.tags[Tag::Declarer as usize] {
            *declarer = self.turn_declarer(declarer).into();
        }
        if self.swaps_sides()
            && let Some(result) = &mut board.tags[Tag::Result as usize]
        {
            *result = swap_sides(result).into();
        }
    }

    /// PBN writes `^` before an irregular declarer, and nothing for a board that was passed out.
    fn turn_declarer(self, value: &str) -> String {
        let name = value.trim().trim_start_matches('^');
        match Seat::from_name(name) {
            Some(seat) => value.replace(name, &self.turn_seat(seat).letter().to_string()),
            None => value.to_owned(),
        }
    }
}

/// A result is mostly the declarer's tricks, but may name the sides, as in `NS 9 EW 4`.
fn swap_sides(result: &str) -> String {
    let parts: Vec<String> = result.split("NS").map(|part| part.replace("EW", "NS")).collect();
    parts.join("EW")
}
