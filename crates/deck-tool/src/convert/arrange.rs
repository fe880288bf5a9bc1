//! Giving the boards that are read their headings, numbers, dealers and seats.

use cards::{BridgeDeal, Seat};

use crate::{
    boards::numbering::{Numbering, Rotation},
    deal::{Board, Deal, Tag, Vulnerable},
    formats::{InputFault, pbn::Edits},
};

/// So many boards at the start of a file show whether it has dealers of its own. The usual ones
/// then start again.
pub const FIRST_BOARDS: usize = 16;

/// Whether all of these boards have the dealer and the vulnerability of their numbers.
pub fn are_usual<'a>(boards: impl Iterator<Item = &'a Board>) -> bool {
    (1..).zip(boards).all(|(place, board)| is_usual(board, place))
}

fn is_usual(board: &Board, place_in_file: u64) -> bool {
    board.unusual(board.number.unwrap_or(place_in_file)) == (None, None)
}

/// What the flags ask for.
pub struct Arranger {
    /// The tags that every board gets.
    pub heading: Board,
    pub numbering: Numbering,
    /// What a script says of boards that do not say it themselves.
    pub of_script: Board,
    /// Whether a condition picks the boards.
    pub picks: bool,
}

/// Where a board stands in each of these, counted from 1.
#[derive(Clone, Copy)]
pub struct Places {
    pub file: u64,
    pub all_files: u64,
    /// The tables of a match share one.
    pub output: u64,
}

/// What has become of a board.
pub struct Change {
    pub old: Board,
    old_seating: (Seat, Vulnerable),
    number: u64,
    seating: (Seat, Vulnerable),
    rotation: Rotation,
    follows_number: bool,
    /// Whether no flag asked for its new vulnerability.
    has_unasked_vulnerability: bool,
}

impl Arranger {
    /// A game that is no board, as it is written. If it has a heading, it gets the new one.
    pub fn headed(&self, old: &Board) -> Board {
        let mut new = old.clone();
        if Tag::HEADING.iter().any(|&tag| old.tag(tag).is_some()) {
            new.take_tags(&self.heading);
        }
        new
    }

    /// In a usual file, the dealers and vulnerability are only those of its numbers. A board that
    /// is played again goes the way of its `first_table`.
    pub fn arrange(
        &self,
        deal: &mut Deal,
        places: Places,
        is_usual_file: bool,
        first_table: Option<&Change>,
    ) -> Result<Change, InputFault> {
        let Deal { board, hands, .. } = deal;
        if self.numbering.rotates && hands.len() != Seat::ALL.len() {
            return Err(InputFault::NotFourToRotate(hands.len()));
        }
        let old = board.clone();
        let old_number = old.number.unwrap_or(places.all_files);
        let old_seating = old.dealer_and_vulnerability(old_number);
        let follows_number = first_table.map_or_else(
            || is_usual_file && !old.has_auction && is_usual(&old, places.file),
            |first| first.follows_number,
        );
        if follows_number {
            board.dealer = None;
            board.vulnerable = None;
        } else if old.has_auction || first_table.is_some_and(|first| first.old.has_auction) {
            board.dealer = Some(old_seating.0);
            board.vulnerable = Some(old_seating.1);
        }
        board.fill_from(&self.of_script);
        board.take_tags(&self.heading);

        let rotation =
            self.numbering.keeping(old_seating).apply(board, old_number, places.output - 1);
        hands.rotate_right(rotation.seats());
        let number = board.number.unwrap_or(old_number);
        let seating = board.dealer_and_vulnerability(number);
        let has_unasked_vulnerability = follows_number
            && seating.1 != old_seating.1
            && self.numbering.vulnerable.is_none()
            && !self.numbering.rotates;
        let change = Change {
            old,
            old_seating,
            number,
            seating,
            rotation,
            follows_number,
            has_unasked_vulnerability,
        };

        // The hand that a lesson was turned for would no longer deal.
        let is_asked =
            self.picks || self.numbering.dealer.is_some() || self.of_script.dealer.is_some();
        if follows_number && !is_asked && change.old.dealer.is_some_and(|old| old != seating.0) {
            return Err(InputFault::DealerWouldChange);
        }
        change.check_auction(&change.old)?;
        Ok(change)
    }
}

impl Change {
    pub fn is_turned(&self) -> bool {
        self.rotation != Rotation::NONE
    }

    fn has_new_dealer(&self) -> bool {
        self.rotation.turn_seat(self.old_seating.0) != self.seating.0
    }

    /// Refuses to let another hand deal than the one that made the first call, or a second table bid
    /// at a vulnerability that only came with a new number.
    fn check_auction(&self, board: &Board) -> Result<(), InputFault> {
        if board.has_auction && (self.has_new_dealer() || self.has_unasked_vulnerability) {
            Err(InputFault::DealerAgainstAuction)
        } else {
            Ok(())
        }
    }

    /// The edits to the board's own game, which is at this place in the output.
    pub fn edits(&self, deal: &Deal, place: u64) -> Result<Edits, InputFault> {
        let mut edits = self.edits_between(&self.old, deal.board.clone(), Some(place));
        if edits.is_turned() {
            let hands = BridgeDeal::from_hands(&deal.hands).map_err(InputFault::NotBridge)?;
            edits.set_deal(&hands, self.seating.0);
        }
        if let Some(table) = deal.board.tricks {
            edits.set_analysis(table, self.seating);
        }
        Ok(edits)
    }

    /// Whether a played game that follows the board and has no deal is about it, as the second table
    /// of a match is. One with another number is not.
    fn is_other_table(&self, game: &Board) -> bool {
        game.number.is_none() || game.number == self.old.number
    }

    /// Turns such a game with the board, and tells whether that has moved it.
    pub fn turn_other_table(&self, game: &mut Board) -> bool {
        let moves = self.is_other_table(game) && self.is_turned();
        if moves {
            self.rotation.turn_board(game);
        }
        moves
    }

    /// The edits to such a game.
    pub fn edits_of_other_table(&self, old: &Board, heading: &Board) -> Result<Edits, InputFault> {
        if !self.is_other_table(old) {
            return Ok(Edits::default());
        }
        self.check_auction(old)?;
        let mut new = old.clone();
        new.take_tags(heading);
        self.rotation.turn_board(&mut new);
        Ok(self.edits_between(old, new, None))
    }

    /// A tag that a game lacks is added only to a board with a `place`, if that would not imply it.
    fn edits_between(&self, old: &Board, mut new: Board, place: Option<u64>) -> Edits {
        let (dealer, vulnerable) = self.seating;
        let (usual_dealer, usual_sides) = Board::usual(self.number);
        let has_number = old.number.is_some() || old.name.is_some();
        let needs = |is_unusual: bool| place.is_some() && is_unusual;
        new.number = (has_number || needs(place != Some(self.number))).then_some(self.number);
        new.dealer = (old.dealer.is_some() || needs(dealer != usual_dealer)).then_some(dealer);
        new.vulnerable =
            (old.vulnerable.is_some() || needs(vulnerable != usual_sides)).then_some(vulnerable);

        let mut edits = Edits::between(old, &new);
        edits.seats_turned = self.rotation.seats();
        edits.has_new_dealer = self.has_new_dealer();
        edits.has_new_vulnerability = vulnerable != self.old_seating.1;
        edits
    }
}
