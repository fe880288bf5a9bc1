//! Gathering the hands of a deal, with the checks that the readers of every format share.

use std::collections::BTreeSet;

use cards::{BridgeDeal, Card, CardKind, Face, PackCount, PlayerCount, Seat, Suit};

use super::{Detail, Found, InputFault, InputNote, holdings};
use crate::deal::Deal;

/// Whether a cell or a value says anything.
pub fn is_given(value: &str) -> bool {
    !matches!(value, "" | "?")
}

/// Takes a value for a board's number, dealer or vulnerability, which has this name. One that is not
/// known, or that differs from an earlier one, is refused.
pub fn set_once<T: Copy + PartialEq>(
    slot: &mut Option<T>,
    name: &'static str,
    text: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<(), InputFault> {
    let text = text.trim();
    if !is_given(text) {
        return Ok(());
    }
    let value = parse(text).ok_or_else(|| InputFault::UnknownValue(name, text.to_owned()))?;
    if *slot.get_or_insert(value) == value { Ok(()) } else { Err(InputFault::GivenTwice(name)) }
}

/// Reads the cards of one deal, and refuses more copies of a card than the packs have.
pub struct CardCounter {
    packs: PackCount,
    seen: [u8; Card::COUNT],
}

impl CardCounter {
    pub const fn new(packs: PackCount) -> Self {
        Self { packs, seen: [0; Card::COUNT] }
    }

    /// Appends the cards that the text names, in any notation or as one bridge hand.
    pub fn read(&mut self, text: &str, hand: &mut Vec<Card>) -> Result<(), InputFault> {
        if let Some(card) = Card::from_code(text) {
            return self.add(card, text, hand);
        }
        match cards::parse_spellings(text) {
            Ok(spellings) => spellings
                .iter()
                .try_for_each(|spelling| self.add(spelling.card, spelling.token, hand)),
            Err(error) => {
                let cards = holdings::bridge_hand(text).ok_or(InputFault::Notation(error))?;
                self.add_all(&cards, hand)
            }
        }
    }

    /// Appends the card that a face and a suit make together. A joker has no suit.
    pub fn read_parts(
        &mut self,
        face: &str,
        suit: &str,
        hand: &mut Vec<Card>,
    ) -> Result<(), InputFault> {
        let face_only = face.strip_suffix(".0").unwrap_or(face);
        let whole = || face.parse().ok().filter(|card: &Card| card.is_joker());
        // `0` is a ten in some card codes, but a face that is 0 may as well be counted from 0.
        let card = format!("{face_only} of {suit}")
            .parse()
            .ok()
            .filter(|_| face_only != "0")
            .or_else(whole);
        let card =
            card.ok_or_else(|| InputFault::BadFaceOrSuit(face.to_owned(), suit.to_owned()))?;
        self.add(card, face, hand)
    }

    pub fn add_all(&mut self, cards: &[Card], hand: &mut Vec<Card>) -> Result<(), InputFault> {
        cards.iter().try_for_each(|&card| self.add(card, card.code(), hand))
    }

    fn add(&mut self, card: Card, token: &str, hand: &mut Vec<Card>) -> Result<(), InputFault> {
        let seen = &mut self.seen[card.index()];
        if usize::from(*seen) == self.packs.get() {
            return Err(InputFault::TooManyCopies {
                token: token.to_owned(),
                card,
                packs: self.packs,
            });
        }
        *seen += 1;
        hand.push(card);
        Ok(())
    }
}

/// Refuses a card that has a face or a suit beside it which is not its own.
pub fn check_parts(card: Card, face: &str, suit: &str) -> Result<(), InputFault> {
    let face_only = face.strip_suffix(".0").unwrap_or(face);
    let spells_card = |face: &str, suit: &str| format!("{face} of {suit}").parse() == Ok(card);
    let (face_agrees, suit_agrees) = match card.kind() {
        CardKind::Suited(own_face, own_suit) => (
            ["", "?", own_face.label()].contains(&face) || spells_card(face_only, own_suit.name()),
            ["", "?", own_suit.name()].contains(&suit) || spells_card(own_face.label(), suit),
        ),
        // Programs call a joker all sorts of things, so only the name of another card counts.
        CardKind::Joker(_) => (
            face.parse::<Face>().is_err() && face.parse().unwrap_or(card) == card,
            suit.parse::<Suit>().is_err(),
        ),
    };
    let other = if face_agrees { suit } else { face };
    if face_agrees && suit_agrees {
        Ok(())
    } else {
        Err(InputFault::Contradiction(card, other.to_owned()))
    }
}

/// Whom a label names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Seat(Seat),
    /// The index of a numbered player.
    Player(usize),
    Other,
}

impl Owner {
    pub fn of(label: &str) -> Self {
        let label = cards::fold(label);
        let number = ["player", "玩家"].iter().find_map(|word| label.trim().strip_prefix(word));
        let number =
            number.and_then(|number| number.trim_matches([' ', '#', '_']).parse::<usize>().ok());
        match (seat_named(label.trim()), number) {
            (Some(seat), _) => Self::Seat(seat),
            (_, Some(number @ 1..)) => Self::Player(number - 1),
            _ => Self::Other,
        }
    }

    const fn is_seat(self) -> bool {
        matches!(self, Self::Seat(_))
    }

    const fn index(self) -> Option<usize> {
        match self {
            Self::Seat(seat) => Some(seat as usize),
            Self::Player(index) => Some(index),
            Self::Other => None,
        }
    }
}

/// A seat by its letter, or its name in English or Chinese.
pub fn seat_named(name: &str) -> Option<Seat> {
    // Most words are far longer than any seat, and need not be folded.
    (name.len() <= 16).then(|| name.parse().ok())?
}

/// A deal whose hands come one after another, each perhaps with a label.
pub struct DealBuilder {
    pub counter: CardCounter,
    pub line: usize,
    hands: Vec<LabelledHand>,
    /// The first label that names no seat or player that we know, such as `Sud`.
    unknown_label: Option<String>,
}

struct LabelledHand {
    owner: Owner,
    cards: Vec<Card>,
}

impl DealBuilder {
    pub const fn new(packs: PackCount, line: usize) -> Self {
        Self { counter: CardCounter::new(packs), line, hands: Vec::new(), unknown_label: None }
    }

    pub const fn is_empty(&self) -> bool {
        self.hands.is_empty()
    }

    /// Adds a hand whose cards have been through the counter.
    pub fn add(&mut self, label: Option<&str>, hand: Vec<Card>) -> Result<(), InputFault> {
        let owner = label.map_or(Owner::Other, Owner::of);
        // One letter may be somebody's initial, and two people may share that.
        let is_surely_a_seat =
            owner.is_seat() && (self.seats() >= 4 || label.is_some_and(|label| label.len() > 1));
        if is_surely_a_seat && self.hands.iter().any(|hand| hand.owner == owner) {
            return Err(InputFault::SeatTwice(label.unwrap_or("").to_owned()));
        }
        if self.hands.len() == PlayerCount::MAX.get() {
            return Err(InputFault::TooManyHands);
        }
        if owner == Owner::Other && self.unknown_label.is_none() {
            self.unknown_label = label.map(str::to_owned);
        }
        self.hands.push(LabelledHand { owner, cards: hand });
        Ok(())
    }

    /// How many hands are labelled with a seat.
    fn seats(&self) -> usize {
        self.hands.iter().filter(|hand| hand.owner.is_seat()).count()
    }

    /// If every hand has an owner of its own, the index of each, and how many hands that makes.
    fn places(&self) -> Option<(Vec<usize>, usize)> {
        let places: Vec<usize> =
            self.hands.iter().map(|hand| hand.owner.index()).collect::<Option<_>>()?;
        let least = if self.seats() > 0 { Seat::ALL.len() } else { 0 };
        let size = least.max(places.iter().max()?.saturating_add(1));
        let are_different = BTreeSet::from_iter(&places).len() == places.len();
        (are_different && size <= PlayerCount::MAX.get()).then_some((places, size))
    }

    /// Hands go to their owners if each has one of its own, and else stay in order.
    pub fn finish(mut self, found: &mut Found) -> Deal {
        if let Some(label) = &self.unknown_label {
            found.unused(self.line, Detail::Names, label);
        }
        // A lone label above the four seats is a title.
        if let [LabelledHand { owner: Owner::Other, cards }, _, _, _, _] = &self.hands[..]
            && cards.is_empty()
            && self.seats() == 4
        {
            self.hands.remove(0);
        }
        let mut deal = Deal { line: self.line, ..Deal::default() };
        if let Some((places, size)) = self.places() {
            deal.hands.resize(size, Vec::new());
            for (&place, hand) in places.iter().zip(self.hands) {
                deal.hands[place] = hand.cards;
            }
            deal.written_hands = (places.len() < size).then_some(places);
            return deal;
        }
        let is_misplaced = |(index, hand): (usize, &LabelledHand)| {
            hand.owner.index().is_some_and(|own| own != index)
        };
        if self.hands.iter().enumerate().any(is_misplaced) {
            found.note(self.line, InputNote::SeatsIgnored);
            found.unused(self.line, Detail::Names, "");
        }
        deal.hands = self.hands.into_iter().map(|hand| hand.cards).collect();
        deal
    }
}

/// The four hands, North first.
pub fn hands_of(deal: &BridgeDeal) -> Vec<Vec<Card>> {
    Seat::ALL.iter().map(|&seat| deal.hand(seat).iter().collect()).collect()
}

/// Reads `7`, and also `７`, `007`, `#7`, `7.00` and `7E+00`, which people and spreadsheets make of it.
pub fn whole_number(text: &str) -> Option<u64> {
    text.parse().ok().or_else(|| {
        let plain = cards::fold(text);
        let plain = plain.trim_matches([' ', '"', '\'', '#']);
        if plain.contains("e+") {
            // A float is printed in full, and without a point if it is whole.
            return plain.replace(',', ".").parse::<f64>().ok()?.to_string().parse().ok();
        }
        let (whole, fraction) = plain.split_once(['.', ',']).unwrap_or((plain, ""));
        whole.parse().ok().filter(|_| matches!(fraction, "" | "0" | "00"))
    })
}
