//! The classes of the five cards that a poker table shares.
//!
//! With ♠A ♥A against ♦K ♣K, a flush needs four cards of one suit on the board. On any other board
//! only the faces matter, so the 960 such boards of 2-5-7-9-J are valued once. With four spades or more
//! it matters which the spades are, but of the fifth card again only its face. That leaves 35,000 classes
//! of 1,712,304 boards.

use rustc_hash::FxHashMap;

use crate::card::{CardSet, Face, Suit};

/// How many cards a board has.
pub(super) const SIZE: usize = 5;

/// Some boards, each standing for a number of them.
#[derive(Debug, Default)]
pub(super) struct Boards {
    pub(super) sets: Vec<u64>,
    pub(super) ways: Vec<u32>,
}

/// How many cards there are of each face, in four bits for each. Those of two sets can be added.
type FaceCounts = u64;

/// All the choices of cards that have the same faces.
#[derive(Clone, Copy)]
struct Choice {
    faces: FaceCounts,
    /// One of them.
    cards: u64,
    ways: u32,
}

impl Boards {
    /// Every choice of so many cards, by itself.
    pub(super) fn every(free: CardSet, cards: usize) -> Self {
        let sets: Vec<u64> = subsets(free, cards).into_iter().map(CardSet::bits).collect();
        Self { ways: vec![1; sets.len()], sets }
    }

    /// The classes of boards, where a flush needs so many cards of each suit. That is at least three,
    /// so no board has a flush in two suits.
    pub(super) fn classes(free: CardSet, for_flush: [usize; 4]) -> Self {
        let mut boards = Self::default();
        let all = choices(free, SIZE);
        let mut without_flush: FxHashMap<FaceCounts, u32> =
            all.iter().map(|choice| (choice.faces, choice.ways)).collect();
        for (suit, least) in
            Suit::ALL.map(|suit| (CardSet::of_suit(suit), for_flush[suit as usize]))
        {
            for suited in least..=SIZE {
                let others = choices(free - suit, SIZE - suited);
                for flush in choices(free & suit, suited) {
                    for other in &others {
                        boards.push(flush.cards | other.cards, other.ways);
                        if let Some(ways) = without_flush.get_mut(&(flush.faces + other.faces)) {
                            *ways -= other.ways;
                        }
                    }
                }
            }
        }
        for (faces, ways) in without_flush.into_iter().filter(|&(_, ways)| ways > 0) {
            if let Some(cards) = suits_without_flush(faces, free.bits(), for_flush) {
                boards.push(cards, ways);
            }
        }
        boards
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
    /// The ways to choose K of N, by N and then K.
    const WAYS: [[u32; 5]; 5] =
        [[1, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 2, 1, 0, 0], [1, 3, 3, 1, 0], [1, 4, 6, 4, 1]];

    // For each number of cards, the choices among the faces so far.
    let mut by_len = vec![Vec::new(); len + 1];
    by_len[0].push(Choice { faces: 0, cards: 0, ways: 1 });
    for face in Face::ALL {
        let available = cards & CardSet::of_face(face);
        for total in (1..=len).rev() {
            let (shorter, longer) = by_len.split_at_mut(total);
            let mut taken = CardSet::EMPTY;
            for (card, shorter) in available.iter().zip(shorter.iter().rev()) {
                taken.insert(card);
                let faces = (taken.len() as u64) << (4 * face as usize);
                let ways = WAYS[available.len()][taken.len()];
                longer[0].extend(shorter.iter().map(|choice: &Choice| Choice {
                    faces: choice.faces + faces,
                    cards: choice.cards | taken.bits(),
                    ways: choice.ways * ways,
                }));
            }
        }
    }
    by_len.pop().unwrap_or_default()
}

/// Finds free cards of these faces, with fewer of each suit than a flush needs.
fn suits_without_flush(faces: FaceCounts, free: u64, for_flush: [usize; 4]) -> Option<u64> {
    if faces == 0 {
        return Some(0);
    }
    let face = faces.trailing_zeros() as usize / 4;
    // Each card tries another suit first, so the first try nearly always succeeds.
    let first_suit = free.count_ones() as usize;
    (first_suit..first_suit + 4).map(|suit| suit % 4).find_map(|suit| {
        let card = 1 << (13 * suit + face);
        if free & card == 0 || for_flush[suit] == 1 {
            return None;
        }
        let mut for_flush = for_flush;
        for_flush[suit] -= 1;
        Some(card | suits_without_flush(faces - (1 << (4 * face)), free ^ card, for_flush)?)
    })
}
