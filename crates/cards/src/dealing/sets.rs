//! Deals as sets of cards, many at a time. Every other dealer is built on this one.

use super::{DealPlan, plan::PackCard};
use crate::{
    numbers::ShuffleNumber,
    shuffle::{LANES, Lanes, MAX_ITEMS, Seed, Shuffler},
    vector::{has_wide_vectors, vectorized},
};

/// Some hands in many deals. A hand is one 64-bit set for each copy of the pack, and each of those
/// is a column with a row for every deal.
#[derive(Clone, Debug)]
pub(crate) struct Hands {
    sets: Vec<u64>,
    pub(crate) copies: usize,
    pub(crate) rows: usize,
}

impl Hands {
    pub(crate) fn new(hands: usize, copies: usize, rows: usize) -> Self {
        Self { sets: vec![0; hands * copies * rows], copies, rows }
    }

    #[inline]
    pub(crate) fn column(&self, hand: usize, copy: usize) -> &[u64] {
        &self.sets[(hand * self.copies + copy) * self.rows..][..self.rows]
    }

    /// Each hand's columns in turn.
    #[inline]
    pub(crate) fn columns_mut(&mut self) -> impl Iterator<Item = &mut [u64]> {
        self.sets.chunks_exact_mut(self.rows)
    }
}

/// Deals the hands that are wanted, and does no work to tell the others apart.
#[derive(Clone, Debug)]
pub(crate) struct SetDealer {
    shuffler: Shuffler,
    /// The cards to shuffle, and for each place which of the wanted hands gets it. All the other
    /// hands count as one more.
    free: Vec<PackCard>,
    receivers: Vec<usize>,
    /// For each column, the cards that are given to it.
    given: Vec<u64>,
    /// The receivers in binary, with a word for each binary digit and in it a bit for each place. If four
    /// places go to hands 0, 1, 2 and 0, the planes are `0 1 0 0` and `0 0 1 0`. There are none where
    /// lanes cannot be used.
    planes: Option<Vec<u64>>,
    stretches: Vec<Stretch>,
    shuffled: Vec<PackCard>,
}

/// Free cards with no given card between them. With the second card of the pack given, the free
/// cards from the second on lie 1 below their indexes, and their bits must move up by 1.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    /// Their places among the free cards.
    bits: u64,
    shift: usize,
}

fn stretches(free: &[PackCard]) -> Vec<Stretch> {
    let mut stretches: Vec<Stretch> = Vec::new();
    for (place, PackCard { card, .. }) in free.iter().enumerate() {
        let shift = card.index() - place;
        match stretches.last_mut() {
            Some(last) if last.shift == shift => last.bits |= 1 << place,
            _ => stretches.push(Stretch { bits: 1 << place, shift }),
        }
    }
    stretches
}

/// As many planes as it takes to tell the receivers and so many wanted hands apart.
fn planes(receivers: &[usize], wanted: usize) -> Vec<u64> {
    let highest = receivers.iter().copied().chain(wanted.checked_sub(1)).max().unwrap_or(0);
    let plane = |digit: u32| {
        (0..).zip(receivers).map(|(place, &slot)| (slot as u64 >> digit & 1) << place).sum()
    };
    (0..usize::BITS - highest.leading_zeros()).map(plane).collect()
}

impl SetDealer {
    pub(crate) fn new(seed: &Seed, plan: &DealPlan, wanted: &[usize]) -> Self {
        Self::with_lanes(seed, plan, wanted, has_wide_vectors())
    }

    /// Lanes give the same deals on any processor, but are quicker only with wide vectors.
    fn with_lanes(seed: &Seed, plan: &DealPlan, wanted: &[usize], wants_lanes: bool) -> Self {
        let free = plan.split().0;
        let copies = plan.pack().copies().get();
        let slot = |hand| wanted.iter().position(|&other| other == hand).unwrap_or(wanted.len());
        let receivers: Vec<usize> = plan.receivers().into_iter().map(slot).collect();
        let uses_lanes = wants_lanes && copies == 1 && free.len() <= MAX_ITEMS;
        Self {
            shuffler: Shuffler::new(seed),
            planes: uses_lanes.then(|| planes(&receivers, wanted.len())),
            stretches: if uses_lanes { stretches(&free) } else { Vec::new() },
            shuffled: free.clone(),
            free,
            receivers,
            given: plan.given_sets(wanted),
        }
    }

    /// Fills the first rows with deals `first` and on. The last of them must have a number.
    pub(crate) fn deal(&mut self, first: ShuffleNumber, rows: usize, hands: &mut Hands) {
        for start in (0..rows).step_by(LANES) {
            let number = |lane: usize| first.checked_add((start + lane) as u64).unwrap_or(first);
            let count = LANES.min(rows - start);
            // A few deals are made sooner one by one.
            let singly = if count > LANES / 4 {
                vectorized(
                    #[inline(always)]
                    || self.deal_lanes(number(0), start..start + count, hands),
                )
            } else {
                u64::MAX
            };
            if singly != 0 {
                for lane in (0..count).filter(|lane| singly >> lane & 1 == 1) {
                    self.deal_one(number(lane), start + lane, hands);
                }
            }
        }
    }

    /// The cards that are not given, as shuffle `number` leaves them.
    pub(crate) fn shuffle(&mut self, number: ShuffleNumber) -> &[PackCard] {
        self.shuffled.copy_from_slice(&self.free);
        self.shuffler.shuffle(number, &mut self.shuffled);
        &self.shuffled
    }

    fn deal_one(&mut self, number: ShuffleNumber, row: usize, hands: &mut Hands) {
        for (column, &given) in hands.columns_mut().zip(&self.given) {
            column[row] = given;
        }
        self.shuffle(number);
        for (PackCard { card, copy }, slot) in self.shuffled.iter().zip(&self.receivers) {
            // The hands that are not wanted lie past the last column.
            if let Some(set) =
                hands.sets.get_mut((slot * hands.copies + usize::from(*copy)) * hands.rows + row)
            {
                *set |= 1 << card.index();
            }
        }
    }

    /// Tells which lanes are left to be dealt one by one.
    #[expect(clippy::inline_always, reason = "the caller enables the vector instructions")]
    #[inline(always)]
    fn deal_lanes(
        &mut self,
        first: ShuffleNumber,
        rows: std::ops::Range<usize>,
        hands: &mut Hands,
    ) -> u64 {
        let Some(start) = &self.planes else {
            return u64::MAX;
        };
        let mut planes: Vec<Lanes> = start.iter().map(|&bits| [bits; LANES]).collect();
        let rejected = self.shuffler.unshuffle(first, self.free.len(), &mut planes);
        for (slot, (column, &given)) in hands.columns_mut().zip(&self.given).enumerate() {
            let mut held = [u64::MAX; LANES];
            for (bit, plane) in planes.iter().enumerate() {
                let flip = if slot >> bit & 1 == 1 { 0 } else { u64::MAX };
                for lane in 0..LANES {
                    held[lane] &= plane[lane] ^ flip;
                }
            }
            let column = &mut column[rows.clone()];
            column.fill(given);
            for &Stretch { bits, shift } in &self.stretches {
                for (set, held) in column.iter_mut().zip(&held) {
                    *set |= (held & bits) << shift;
                }
            }
        }
        rejected
    }
}

/// Gives deals one at a time. When they are asked for in turn, it makes them many at once.
#[derive(Clone, Debug)]
pub(crate) struct DealCache {
    pub(crate) dealer: SetDealer,
    pub(crate) hands: Hands,
    /// The number of the deal in row 0, and how many rows are filled.
    first: u64,
    rows: usize,
}

impl DealCache {
    pub(crate) fn new(seed: &Seed, plan: &DealPlan) -> Self {
        let players: Vec<usize> = (0..plan.stock_index()).collect();
        let hands = Hands::new(players.len(), plan.pack().copies().get(), LANES);
        Self { dealer: SetDealer::new(seed, plan, &players), hands, first: 0, rows: 0 }
    }

    /// The row of `hands` that holds this deal.
    #[inline]
    pub(crate) fn row_of(&mut self, number: ShuffleNumber) -> usize {
        let row = number.get().wrapping_sub(self.first);
        if row < self.rows as u64 {
            return row as usize;
        }
        let is_next = row == self.rows as u64
            && self.dealer.planes.is_some()
            && number.checked_add(LANES as u64).is_some();
        self.first = number.get();
        self.rows = if is_next { LANES } else { 1 };
        self.dealer.deal(number, self.rows, &mut self.hands);
        0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        card::Pack, dealing::Holder, notation::parse_cards, numbers::PlayerCount, table::Portion,
    };

    #[test]
    fn lanes_give_the_same_deals_as_single_shuffles() {
        let seed = Seed::new("demo").unwrap();
        for (faces, players, each, given) in [
            ("2-A", 4, "13", ""),
            ("2-A,jokers", 3, "17", "As X1"),
            ("9-A", 5, "2", "9c"),
            ("A", 1, "4", ""),
            ("2-A", 26, "2", ""),
        ] {
            let pack: Pack = faces.parse().unwrap();
            let each = Portion::Each(each.parse().unwrap());
            let mut plan = DealPlan::new(pack, PlayerCount::new(players).unwrap(), each).unwrap();
            plan.give("1".parse::<Holder>().unwrap(), &parse_cards(given).unwrap()).unwrap();
            for wanted in [vec![0], vec![players, 0], (0..=players).collect()] {
                let mut lanes = SetDealer::with_lanes(&seed, &plan, &wanted, true);
                let mut single = SetDealer::with_lanes(&seed, &plan, &wanted, false);
                assert!(lanes.planes.is_some() && single.planes.is_none(), "{faces}");
                // Shuffle 17925 of 52 cards rejects a word.
                for first in [1, 17_900, u64::MAX - 149] {
                    let [a, b] = [&mut lanes, &mut single].map(|dealer| {
                        let mut hands = Hands::new(wanted.len(), 1, 150);
                        dealer.deal(ShuffleNumber::new(first).unwrap(), 150, &mut hands);
                        hands.sets
                    });
                    assert_eq!(a, b, "{faces} from {first}");
                }
            }
        }
    }

    #[test]
    fn the_lane_that_rejects_a_word_is_found() {
        let mut shuffler = Shuffler::new(&Seed::new("demo").unwrap());
        assert_eq!(shuffler.unshuffle(ShuffleNumber::new(17_900).unwrap(), 52, &mut []), 1 << 25);
    }
}
