//! What the flags change in a game, and what that makes false.

use cards::{BridgeDeal, Seat, bridge::TrickTable};

use super::{
    analysis::{SCORE_TAG, analysis_text, is_analysis_tag},
    game::WrittenTag,
    syntax::BARE_ALERT,
    write::escape,
};
use crate::{
    deal::{Board, Tag, Vulnerable},
    played::{names_a_seat, seat_after},
};

/// The tags that say nothing of a seat or a side, besides the mandatory ones.
#[rustfmt::skip]
const WITHOUT_SEATS: [&str; 18] = [
    "Annotator", "AnnotatorNA", "Application", "BCFlags", "Competition", "EventDate", "EventSponsor",
    "Generator", "Mode", "Room", "Round", "Section", "Stage", "Table", "Time", "TimeControl", "UTCDate",
    "UTCTime",
];

#[derive(Default)]
pub struct Edits {
    /// The tags that get new values, as those are to be written.
    pub(super) values: Vec<(&'static str, String)>,
    /// The tags and the table that take the place of any analysis that the game has.
    pub(super) analysis: Option<String>,
    /// How many seats clockwise the hands have moved.
    pub seats_turned: usize,
    /// Whether it is text between boards that are turned, any of which it may speak of.
    pub is_among_turned_boards: bool,
    /// Whether another hand deals. A turn alone leaves the deal with the same hand.
    pub has_new_dealer: bool,
    pub has_new_vulnerability: bool,
}

impl Edits {
    /// Sets each tag for which the new board has another value than the old.
    pub fn between(old: &Board, new: &Board) -> Self {
        let mut values = Vec::new();
        for tag in Tag::ALL.into_iter().filter(|&tag| old.tag(tag) != new.tag(tag)) {
            values.push((tag.name(), escape(new.tag(tag).unwrap_or("?"))));
        }
        if let Some(number) = new.number
            && new.name.is_none()
            && (old.number != new.number || old.name.is_some())
        {
            values.push(("Board", number.to_string()));
        }
        if let Some(dealer) = new.dealer.filter(|_| old.dealer != new.dealer) {
            values.push(("Dealer", dealer.letter().to_string()));
        }
        if let Some(sides) = new.vulnerable.filter(|_| old.vulnerable != new.vulnerable) {
            values.push(("Vulnerable", sides.name().to_owned()));
        }
        Self { values, ..Self::default() }
    }

    pub fn set_deal(&mut self, deal: &BridgeDeal, dealer: Seat) {
        let mut value = Vec::new();
        deal.write_value(dealer, &mut value);
        self.values.push(("Deal", String::from_utf8_lossy(&value).into_owned()));
    }

    pub fn set_analysis(&mut self, table: TrickTable, (dealer, vulnerable): (Seat, Vulnerable)) {
        self.analysis = Some(analysis_text(table, dealer, vulnerable));
    }

    /// Whether a new analysis takes the place of this tag and its data.
    pub(super) fn replace_tag(&self, name: &str) -> bool {
        self.analysis.is_some() && is_analysis_tag(name)
    }

    pub const fn is_turned(&self) -> bool {
        self.seats_turned != 0
    }

    /// The value that a turn gives to a tag of the auction or the play, if it is a new one.
    ///
    /// The calls and the cards under a tag go clockwise from its seat, so they need no change, and
    /// need not be understood. A note that names a seat is left as a bare alert.
    pub(super) fn turned_value(&self, tag: WrittenTag) -> Option<String> {
        if !self.is_turned() {
            None
        } else if tag.is("Auction") || tag.is("Play") {
            let seat = Seat::from_name(tag.value.trim())?;
            Some(seat_after(seat, self.seats_turned).letter().to_string())
        } else if tag.is("Note") && names_a_seat(tag.value) {
            let (number, _) = tag.value.split_once(':')?;
            Some(format!("{number}:{BARE_ALERT}"))
        } else {
            None
        }
    }

    pub(super) const fn are_none(&self) -> bool {
        self.values.is_empty()
            && self.analysis.is_none()
            && !self.is_turned()
            && !self.has_new_dealer
            && !self.has_new_vulnerability
    }

    pub(super) fn value_of(&self, name: &str) -> Option<&str> {
        let found = self.values.iter().find(|(edited, _)| edited.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    /// Whether a tag and its data may now be false. After a turn, so may any that is not known.
    pub(super) fn falsify_tag(&self, tag: WrittenTag) -> bool {
        let name = || tag.name.to_ascii_lowercase();
        let is_par = || tag.is(SCORE_TAG) || name().starts_with("par");
        let is_score = || is_par() || name().contains("score");
        let may_name_seats = || {
            let is_plain_note = tag.is("Note") && !names_a_seat(tag.value);
            !WITHOUT_SEATS.iter().any(|name| tag.is(name))
                && !is_plain_note
                && self.turned_value(tag).is_none()
        };
        tag.number.is_none()
            && (self.is_turned() && may_name_seats()
                || self.has_new_dealer && is_par()
                || self.has_new_vulnerability && is_score())
    }

    /// Whether a comment or stray text speaks of seats that have changed.
    pub(super) fn falsify_text(&self, text: &str) -> bool {
        (self.is_turned() || self.is_among_turned_boards) && names_a_seat(text)
    }
}
