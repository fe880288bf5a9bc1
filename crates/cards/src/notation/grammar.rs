//! Putting suits and faces together into cards.

use super::{
    Misspelling, NotationError, Spelling,
    pieces::{self, Piece},
};
use crate::{
    card::{Card, CardKind, Face, Suit},
    text::fold_char,
};

/// Reads tokens in turn, remembering the suit that bare faces continue.
#[derive(Default)]
pub(super) struct Reader<'a> {
    cards: Vec<Spelling<'a>>,
    /// The last suit that was written in front of its faces.
    lead: Option<Suit>,
    /// How often `lead` has been set.
    suits_led: usize,
    /// The token of a leading suit that has had no face yet.
    waiting: Option<&'a str>,
}

impl<'a> Reader<'a> {
    pub(super) fn read(&mut self, token: &'a str) -> Result<(), NotationError> {
        // Codes are most of any large input, and need no cutting up.
        if let Some(card) = Card::from_code(token) {
            if let CardKind::Suited(_, suit) = card.kind() {
                self.lead = Some(suit);
                self.suits_led += 1;
            }
            return self.add_whole(card, token);
        }
        let pieces = pieces::cut(token).map_err(|fault| fault.of(token))?;
        if pieces == [Piece::Link] {
            return self.read_void(token);
        }
        for (index, run) in
            pieces.split_inclusive(|piece| matches!(piece, Piece::Whole(_))).enumerate()
        {
            // `X12` is not a joker and a two.
            if index > 0 && matches!(run, [Piece::Face(_), ..]) {
                self.lead = None;
            }
            match run {
                [before @ .., Piece::Whole(card)] => {
                    self.read_run(before, token)?;
                    self.add_whole(*card, token)?;
                }
                _ => self.read_run(run, token)?,
            }
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Vec<Spelling<'a>>, NotationError> {
        self.expect_no_suit_waiting()?;
        Ok(self.cards)
    }

    pub(super) const fn suits_led(&self) -> usize {
        self.suits_led
    }

    pub(super) const fn has_lead(&self) -> bool {
        self.lead.is_some()
    }

    /// The cards read since the last call.
    pub(super) fn take_cards(&mut self) -> impl Iterator<Item = Card> {
        self.cards.drain(..).map(|spelling| spelling.card)
    }

    /// A dash after a suit, as in `♥ -`, says that there is no card of that suit.
    fn read_void(&mut self, token: &str) -> Result<(), NotationError> {
        match self.waiting {
            Some(_) if ends_in_dash(token) => {
                self.waiting = None;
                self.lead = None;
            }
            Some(_) => {}
            None => return Err(Misspelling::NotACard.of(token)),
        }
        Ok(())
    }

    fn read_run(&mut self, run: &[Piece], token: &'a str) -> Result<(), NotationError> {
        match face_first(run) {
            Some(cards) => cards.into_iter().try_for_each(|card| self.add_whole(card, token)),
            None => self.read_suit_first(run, token),
        }
    }

    fn read_suit_first(&mut self, mut run: &[Piece], token: &'a str) -> Result<(), NotationError> {
        // `KQ♥` is neither whole cards nor a suit with its faces: do not guess.
        if let [Piece::Face(_), .., Piece::Suit(_) | Piece::SuitLetter(_)] = run {
            return Err(Misspelling::NotACard.of(token));
        }
        loop {
            run = match run {
                [] => return Ok(()),
                [Piece::Suit(_), Piece::Link, rest @ ..] if is_void(rest, token) => {
                    self.expect_no_suit_waiting()?;
                    self.lead = None;
                    rest
                }
                [Piece::Suit(suit) | Piece::SuitLetter(suit), rest @ ..] => {
                    self.expect_no_suit_waiting()?;
                    self.lead = Some(*suit);
                    self.waiting = Some(token);
                    self.suits_led += 1;
                    rest.strip_prefix(&[Piece::Link]).unwrap_or(rest)
                }
                [Piece::Face(face), rest @ ..] => {
                    let suit = self.lead.ok_or_else(|| Misspelling::NoSuit.of(token))?;
                    self.cards.push(Spelling { card: Card::new(*face, suit), token });
                    self.waiting = None;
                    rest
                }
                [Piece::Zero, ..] => return Err(Misspelling::NoSuchFace.of(token)),
                [Piece::Link | Piece::Whole(_), ..] => return Err(Misspelling::NotACard.of(token)),
            };
        }
    }

    fn add_whole(&mut self, card: Card, token: &'a str) -> Result<(), NotationError> {
        self.expect_no_suit_waiting()?;
        self.cards.push(Spelling { card, token });
        Ok(())
    }

    pub(super) fn expect_no_suit_waiting(&self) -> Result<(), NotationError> {
        self.waiting.map_or(Ok(()), |token| Err(Misspelling::NoFace.of(token)))
    }
}

/// Whether a suit and a link, followed by `rest`, are a void: `♥-`, or the start of `♥-♦A`.
fn is_void(rest: &[Piece], token: &str) -> bool {
    match rest {
        [] => ends_in_dash(token),
        [next, ..] => matches!(next, Piece::Suit(_)) && token.chars().any(is_dash),
    }
}

fn ends_in_dash(token: &str) -> bool {
    token.ends_with(is_dash)
}

fn is_dash(typed: char) -> bool {
    fold_char(typed) == Some('-')
}

/// The cards of a run that is nothing but faces, each followed by its suit.
fn face_first(mut run: &[Piece]) -> Option<Vec<Card>> {
    let mut cards = Vec::new();
    while let [first, rest @ ..] = run {
        let face = match first {
            Piece::Face(face) => *face,
            Piece::Zero => Face::Ten,
            _ => return None,
        };
        let [Piece::Suit(suit) | Piece::SuitLetter(suit), rest @ ..] =
            rest.strip_prefix(&[Piece::Link]).unwrap_or(rest)
        else {
            return None;
        };
        cards.push(Card::new(face, *suit));
        run = rest;
    }
    Some(cards)
}
