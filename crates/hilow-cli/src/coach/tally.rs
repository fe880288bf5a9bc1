//! A count that a person can keep, and the middle face that follows from it.
//!
//! Say that 13 low cards and 6 high ones have been seen by round 3. The tally is +7, and three
//! rounds are left, this one included. Seven divided by three is 2, so the middle has moved up two
//! faces, from 8 to 10: say higher with a jack, and lower with a 9 or a 10.

use std::cmp::Ordering;

use cards::{Card, CardSet, Face, Order, Suit};

use super::odds::Odds;
use crate::engine::{Guess, Question, ROUNDS};

/// The lowest card of the upper half of the pack.
pub const MIDPOINT: Card = Card::new(Face::Eight, Suit::Hearts);

/// Where 8 stands in [`Face::RISING`]. As many faces are above it as below.
const EIGHT: usize = 6;
/// Where the ace stands, at the end.
const ACE: usize = Face::RISING.len() - 1;
/// The number on the first face.
const LOWEST_NUMBER: usize = 2;

/// Higher with the upper half of the pack, whatever has been seen.
pub fn by_midpoint(question: &Question) -> Guess {
    Guess::higher_if(Order::AceHigh.compare(question.card(), MIDPOINT).is_ge())
}

/// What a card adds to the tally: 1 from 2 to 7, nothing for an 8, and -1 from 9 to ace.
pub fn tally_value(card: Card) -> isize {
    (EIGHT.cast_signed() - place_of(card.face())).signum()
}

/// Where a face stands in [`Face::RISING`].
fn place_of(wanted: Option<Face>) -> isize {
    Face::RISING.iter().take_while(|&&face| Some(face) != wanted).count().cast_signed()
}

/// The tally when a guess is due.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    question: Question,
    /// The cards from 2 to 7 that have been seen, less those from 9 to ace.
    pub count: isize,
}

impl Tally {
    pub fn of(question: &Question) -> Self {
        let unseen = |faces: &[Face]| -> isize {
            let of_face = |&face: &Face| question.unseen().intersection(CardSet::of_face(face));
            faces.iter().map(|face| of_face(face).len().cast_signed()).sum()
        };
        // The pack has as many low cards as high ones, so more low seen is more high unseen.
        let count = unseen(&Face::RISING[EIGHT + 1..]) - unseen(&Face::RISING[..EIGHT]);
        Self { question: *question, count }
    }

    /// The rounds that are left, this one included.
    pub const fn divisor(&self) -> isize {
        (ROUNDS + 1 - self.question.round()).cast_signed()
    }

    /// How many faces the middle has moved up from 8. The fraction is dropped, towards 0.
    pub const fn shift(&self) -> isize {
        self.count / self.divisor()
    }

    /// Where the middle stands in [`Face::RISING`]. It stops at both ends, which changes no guess.
    fn middle_place(&self) -> usize {
        EIGHT.saturating_add_signed(self.shift()).min(ACE)
    }

    /// The middle face.
    pub fn middle(&self) -> Face {
        Face::RISING[self.middle_place()]
    }

    /// The middle as a number, with 11 for the jack and 14 for the ace.
    pub fn middle_number(&self) -> usize {
        LOWEST_NUMBER + self.middle_place()
    }

    /// Whether the shift would take the middle past 2 or past ace.
    pub const fn middle_stops(&self) -> bool {
        self.shift().unsigned_abs() > EIGHT
    }

    /// How many faces the card in play is above the middle one.
    pub fn distance(&self) -> isize {
        place_of(self.question.card().face()) - place_of(Some(self.middle()))
    }

    /// The likelier guess, if the tally points the other way.
    pub fn better_guess(&self) -> Option<Guess> {
        Odds::of(&self.question).favourite().filter(|&likelier| likelier != self.guess())
    }

    pub fn guess(&self) -> Guess {
        match (self.distance().cmp(&0), self.count.cmp(&0)) {
            (Ordering::Greater, _) | (Ordering::Equal, Ordering::Less) => Guess::Higher,
            (Ordering::Less, _) | (Ordering::Equal, Ordering::Greater) => Guess::Lower,
            (Ordering::Equal, Ordering::Equal) => by_midpoint(&self.question),
        }
    }
}

#[cfg(test)]
mod tests {
    use cards::Seed;

    use super::*;
    use crate::engine::Game;

    /// 2 to 14.
    fn number(card: Card) -> isize {
        match card.face().unwrap().label() {
            "J" => 11,
            "Q" => 12,
            "K" => 13,
            "A" => 14,
            digits => digits.parse().unwrap(),
        }
    }

    #[test]
    fn the_tally_guesses_as_a_person_who_follows_the_manual() {
        for seed in 0..500 {
            let mut game = Game::new(&Seed::new(seed.to_string()).unwrap());
            let mut count = 0;
            while let Some(question) = game.question() {
                if question.turn() == 1 {
                    count += question
                        .hand()
                        .map(|card| (8 - number(card)).signum())
                        .iter()
                        .sum::<isize>();
                }
                let middle = 8 + count / (6 - question.round().cast_signed());
                let is_higher = match number(question.card()) {
                    face if face != middle => face > middle,
                    _ if count != 0 => count < 0,
                    _ => matches!(question.card().suit(), Some(Suit::Hearts | Suit::Spades)),
                };
                let tally = Tally::of(&question);
                assert_eq!(tally.count, count);
                assert_eq!(tally.middle_number().cast_signed(), middle.clamp(2, 14));
                assert_eq!(tally.middle_stops(), !(2..=14).contains(&middle));
                assert_eq!(tally.guess(), Guess::higher_if(is_higher), "{question:?}");
                count += (8 - number(game.answer(Guess::Higher).unwrap().dealer)).signum();
            }
        }
    }
}
