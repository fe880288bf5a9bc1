//! Gathering the hands of a deal, with the checks that the readers of every format share.

use std::collections::BTreeSet;

use cards::{BridgeDeal, Card, CardKind, Face, PackCount, PlayerCount, Seat, Suit};

use super::{InputFault, InputNote, ReadError, Sink, holdings};
use crate::deal::{Board, Deal};

/// Keys of JSON and columns of CSV that say something of a board, and are not read.
pub const BOARD_FIELDS: &[&str] =
    &["dealer", "vulnerable", "vulnerability", "vul", "vuln", "发牌人", "局况"];

/// Whether a cell or a value says anything.
pub fn is_given(value: &str) -> bool {
    !matches!(value, "" | "?")
}

/// The note on a key of JSON or a column of CSV that has a value and is not read.
pub fn unread_field(name: &str, value: &str) -> InputNote {
    if BOARD_FIELDS.contains(&name.to_lowercase().as_str()) {
        InputNote::UnreadBoardField(name.to_owned())
    } else if name.is_empty() || value.is_empty() {
        InputNote::Unread(format!("{name}{value}"))
    } else {
        InputNote::Unread(format!("{name}: {value}"))
    }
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

/// The note on a card that has a face and a suit beside it, if either is not its own.
pub fn contradiction(card: Card, face: &str, suit: &str) -> Option<InputNote> {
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
    (!face_agrees || !suit_agrees)
        .then(|| InputNote::Contradiction { card, other: other.to_owned() })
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
    pub stock: Vec<Card>,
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
        Self {
            counter: CardCounter::new(packs),
            line,
            stock: Vec::new(),
            hands: Vec::new(),
            unknown_label: None,
        }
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
        if owner == Owner::Other && !hand.is_empty() && self.unknown_label.is_none() {
            self.unknown_label = label.map(str::to_owned);
        }
        self.hands.push(LabelledHand { owner, cards: hand });
        Ok(())
    }

    /// How many hands are labelled with a seat.
    fn seats(&self) -> usize {
        self.hands.iter().filter(|hand| hand.owner.is_seat()).count()
    }

    /// If every hand has an owner of its own, adds an empty one for each seat or earlier player without.
    fn add_missing_hands(&mut self) {
        let named: Option<BTreeSet<usize>> =
            self.hands.iter().map(|hand| hand.owner.index()).collect();
        let Some(named) = named.filter(|named| named.len() == self.hands.len()) else { return };
        let last = if self.seats() > 0 { Some(Seat::West as usize) } else { named.last().copied() };
        if let Some(last) = last.filter(|&last| last < PlayerCount::MAX.get()) {
            let missing = (0..=last).filter(|index| !named.contains(index));
            self.hands.extend(
                missing
                    .map(|index| LabelledHand { owner: Owner::Player(index), cards: Vec::new() }),
            );
        }
    }

    /// Hands go to their owners if the labels name every place once, and else stay in order.
    pub fn finish(mut self, board: Board, sink: &mut dyn Sink) -> Result<(), ReadError> {
        // A lone label above the four seats is a title.
        if let [LabelledHand { owner: Owner::Other, cards }, _, _, _, _] = &self.hands[..]
            && cards.is_empty()
            && self.seats() == 4
        {
            self.hands.remove(0);
        }
        if sink.wants_seats() {
            self.add_missing_hands();
        }
        let has_seat = self.seats() > 0;
        let is_named = |index| self.hands.iter().any(|hand| hand.owner.index() == Some(index));
        let misplaced = self
            .hands
            .iter()
            .enumerate()
            .find_map(|(index, hand)| hand.owner.index().filter(|&own| own != index));
        if (0..self.hands.len()).all(is_named) && (!has_seat || self.hands.len() == 4) {
            self.hands.sort_by_key(|hand| hand.owner.index());
        } else if misplaced.is_some() && (has_seat && self.hands.len() > 2 || sink.wants_seats()) {
            sink.note(self.line, InputNote::SeatsIgnored);
        } else if let Some(index) = misplaced {
            sink.note(self.line, InputNote::Unread(format!("player {}", index + 1)));
        } else if let Some(label) = self.unknown_label {
            sink.note(self.line, InputNote::Unread(label));
        }
        sink.deal(Deal {
            line: self.line,
            hands: self.hands.into_iter().map(|hand| hand.cards).collect(),
            stock: self.stock,
            board,
        })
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
