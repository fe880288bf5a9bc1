//! The classes of the five cards that a poker table shares.
//!
//! With ♠A ♥A against ♦K ♣K, a flush needs four cards of one suit on the board. On any other board
//! only the faces matter, so the 960 such boards of 2-5-7-9-J are valued once. With four spades or more
//! it matters which the spades are, but of the fifth card again only its face. That leaves 35,000 classes
//! of 1,712,304 boards.

use crate::card::{Card, CardSet, Face, Suit};

/// How many cards a board has.
pub(super) const SIZE: usize = 5;

/// Some boards, each standing for a number of them. One list serves many matchups, to save allocating.
#[derive(Debug, Default)]
pub(super) struct Boards {
    pub(super) sets: Vec<u64>,
    pub(super) ways: Vec<u32>,
}

/// How many cards there are of each face, in four bits for each.
type FaceCounts = u64;

/// All the choices of cards that have the same faces.
#[derive(Clone, Copy)]
struct Choice {
    faces: FaceCounts,
    /// One of them.
    cards: u64,
    ways: u16,
    /// For each number of cards and each suit, the ways that have at least so many of that suit. Of
    /// the 16 ways to choose an ace and a king, 7 have at least one spade, and 1 has two.
    at_least: [[u16; 4]; SIZE + 1],
}

impl Choice {
    const NONE: Self = {
        let mut at_least = [[0; 4]; SIZE + 1];
        at_least[0] = [1; 4];
        Self { faces: 0, cards: 0, ways: 1, at_least }
    };

    /// The choices of as many of the `available` cards of one face as are `taken`.
    fn of_face(face: Face, available: CardSet, taken: CardSet) -> Self {
        /// The ways to choose K of N, by N and then K.
        const WAYS: [[u16; 5]; 5] =
            [[1, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 2, 1, 0, 0], [1, 3, 3, 1, 0], [1, 4, 6, 4, 1]];
        let ways = WAYS[available.len()][taken.len()];
        let with_one_card = WAYS[available.len() - 1][taken.len() - 1];
        let mut at_least = [[0; 4]; SIZE + 1];
        at_least[0] = [ways; 4];
        at_least[1] = Suit::ALL
            .map(|suit| u16::from(available.contains(Card::new(face, suit))) * with_one_card);
        Self { faces: taken.len() as u64 * one_of(face), cards: taken.bits(), ways, at_least }
    }

    /// These together with the choices of one more face, which add at most one card to a suit.
    fn with(&self, face: &Self) -> Self {
        let ways = self.ways * face.ways;
        let mut at_least = [[ways; 4]; SIZE + 1];
        for (cards, by_suit) in at_least.iter_mut().enumerate().skip(1) {
            for (suit, ways) in by_suit.iter_mut().enumerate() {
                let adding_one = face.at_least[1][suit];
                *ways = self.at_least[cards][suit] * (face.ways - adding_one)
                    + self.at_least[cards - 1][suit] * adding_one;
            }
        }
        Self { faces: self.faces + face.faces, cards: self.cards | face.cards, ways, at_least }
    }
}

impl Boards {
    /// Lists every choice of so many cards, by itself.
    pub(super) fn list_every(&mut self, free: CardSet, cards: usize) {
        self.clear();
        for cards in subsets(free, cards) {
            self.push(cards.bits(), 1);
        }
    }

    /// Lists the classes of boards, where a flush needs so many cards of each suit. That is at least
    /// three, so no board has a flush in two suits.
    pub(super) fn list_classes(&mut self, free: CardSet, for_flush: [usize; 4]) {
        self.clear();
        for (suit, least) in Suit::ALL.map(CardSet::of_suit).into_iter().zip(for_flush) {
            for suited in least..=SIZE {
                let others = choices(free - suit, SIZE - suited);
                for flush in subsets(free & suit, suited) {
                    self.sets.extend(others.iter().map(|other| flush.bits() | other.cards));
                    self.ways.extend(others.iter().map(|other| u32::from(other.ways)));
                }
            }
        }
        let has_flush = |cards: u64| {
            let length = |suit| (CardSet::from_bits(cards) & CardSet::of_suit(suit)).len();
            Suit::ALL.into_iter().zip(for_flush).any(|(suit, least)| length(suit) >= least)
        };
        for Choice { faces, cards, ways, at_least } in choices(free, SIZE) {
            let with_flush = (0..4).filter_map(|suit| Some(at_least.get(for_flush[suit])?[suit]));
            let ways = u32::from(ways - with_flush.sum::<u16>());
            if !has_flush(cards) {
                self.push(cards, ways);
            } else if let Some(cards) = suits_without_flush(faces, free, for_flush) {
                self.push(cards.bits(), ways);
            }
        }
    }

    fn clear(&mut self) {
        self.sets.clear();
        self.ways.clear();
    }

    fn push(&mut self, cards: u64, ways: u32) {
        self.sets.push(cards);
        self.ways.push(ways);
    }
}

/// Every choice of so many of these cards.
pub(super) fn subsets(cards: CardSet, len: usize) -> Vec<CardSet> {
    fn add(all: &mut Vec<CardSet>, chosen: CardSet, mut rest: CardSet, len: usize) {
        if len == 0 {
            return all.push(chosen);
        }
        for card in rest.iter().take((rest.len() + 1).saturating_sub(len)) {
            rest.remove(card);
            add(all, chosen | card.into(), rest, len - 1);
        }
    }
    let mut all = Vec::new();
    add(&mut all, CardSet::EMPTY, cards, len);
    all
}

/// The choices of so many of these cards, by their faces.
fn choices(cards: CardSet, len: usize) -> Vec<Choice> {
    // For each number of cards, the choices among the faces so far.
    let mut by_len = vec![Vec::new(); len + 1];
    by_len[0].push(Choice::NONE);
    for face in Face::ALL {
        let available = cards & CardSet::of_face(face);
        // The longest come first, so the shorter ones that they extend do not have this face yet.
        for total in (1..=len).rev() {
            let mut longer = std::mem::take(&mut by_len[total]);
            for taken in 1..=available.len().min(total) {
                // Each place of a board starts from another suit, so few of these boards have a flush.
                let taken_cards = available.into_iter().cycle().skip(total).take(taken).collect();
                let of_face = Choice::of_face(face, available, taken_cards);
                longer.extend(by_len[total - taken].iter().map(|shorter| shorter.with(&of_face)));
            }
            by_len[total] = longer;
        }
    }
    by_len.pop().unwrap_or_default()
}

/// Finds free cards of these faces, with fewer of each suit than a flush needs.
fn suits_without_flush(faces: FaceCounts, free: CardSet, for_flush: [usize; 4]) -> Option<CardSet> {
    let Some(&face) = Face::ALL.get(faces.trailing_zeros() as usize / 4) else {
        return Some(CardSet::EMPTY);
    };
    Suit::ALL.into_iter().find_map(|suit| {
        let card = CardSet::from(Card::new(face, suit));
        if !card.is_subset(free) || for_flush[suit as usize] == 1 {
            return None;
        }
        let mut for_flush = for_flush;
        for_flush[suit as usize] -= 1;
        Some(card | suits_without_flush(faces - one_of(face), free - card, for_flush)?)
    })
}

const fn one_of(face: Face) -> FaceCounts {
    1 << (4 * face as usize)
}
