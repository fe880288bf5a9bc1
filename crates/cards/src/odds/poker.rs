//! The best five cards of a poker hand, from the plain pack of 52.
//!
//! A set of faces is 13 bits, with bit 0 for the two and bit 12 for the ace. Of two sets with as many
//! faces, the greater number has the better ones. Nothing here branches, so the compiler can work on
//! many hands at once.

#![expect(clippy::inline_always, reason = "the caller enables the vector instructions")]

use crate::{dealing::DealPlan, vector::vectorized};

/// The names of the categories, from 1 to 9.
const CATEGORIES: [&[&str]; 9] = [
    &["high card", "高牌"],
    &["pair", "one pair", "一对", "对子"],
    &["two pair", "two pairs", "两对"],
    &["three of a kind", "trips", "三条"],
    &["straight", "顺子"],
    &["flush", "同花"],
    &["full house", "葫芦"],
    &["four of a kind", "quads", "四条"],
    &["straight flush", "同花顺"],
];

/// The category that has this name or number.
pub(crate) fn category_named(name: &str) -> Option<i64> {
    let name = name.to_lowercase().replace(['-', '_'], " ");
    let is_named = |(number, names): &(i64, &[&str])| {
        names.contains(&name.as_str()) || number.to_string() == name
    };
    (1..).zip(CATEGORIES).find(is_named).map(|(number, _)| number)
}

/// The hands of a plan from which one poker hand is made.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PokerHand {
    /// Any five cards of these hands together.
    AnyFive(Vec<usize>),
    /// Two cards of its own hands, and three of the community.
    Omaha { own: Vec<usize>, community: usize },
}

impl PokerHand {
    /// The rule of Omaha is for a hand of at least so many cards, with a community of at least so many.
    const OMAHA_HAND: usize = 4;
    const OMAHA_COMMUNITY: usize = 3;

    /// That of some hands together, which takes in any community.
    pub(crate) fn new(members: &[usize], plan: &DealPlan) -> Self {
        let community = plan.community_index();
        let own: Vec<usize> =
            members.iter().copied().filter(|&hand| Some(hand) != community).collect();
        let is_large =
            |&hand: &usize| hand < plan.stock_index() && plan.size_of(hand) >= Self::OMAHA_HAND;
        let is_omaha = own.iter().any(is_large) && plan.community_size() >= Self::OMAHA_COMMUNITY;
        match community {
            Some(community) if is_omaha => Self::Omaha { own, community },
            _ => Self::AnyFive(own.into_iter().chain(community).collect()),
        }
    }

    /// All its hands, with the community.
    pub(crate) fn hands(&self) -> Vec<usize> {
        match self {
            Self::AnyFive(hands) => hands.clone(),
            Self::Omaha { own, community } => [own, &[*community][..]].concat(),
        }
    }

    /// How many sets of cards are valued to find its best.
    pub(crate) fn choices(&self, plan: &DealPlan) -> usize {
        let Self::Omaha { own, .. } = self else { return 1 };
        let held: usize = own.iter().map(|&hand| plan.size_of(hand)).sum();
        let shared = plan.community_size();
        held * (held - 1) / 2 * (shared * (shared - 1) * (shared - 2) / 6)
    }
}

/// What is worked out for a poker hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PokerValue {
    Category,
    /// A number that is greater for a better hand: the category, then the faces that make it, and
    /// then the kickers.
    Strength,
}

impl PokerValue {
    pub(crate) const fn max(self) -> i64 {
        match self {
            Self::Category => 9,
            Self::Strength => 10 << 26,
        }
    }

    /// Works it out for each of some hands with its community, by the rule of Omaha. Where one of
    /// them is still too small for that, as in the middle of a game, any five cards will do.
    pub(crate) fn of_each_in_omaha(self, own: &[u64; 64], community: &[u64; 64]) -> [u32; 64] {
        let mut best = [0; 64];
        let triples = choices_in_each(community, 3);
        for pair in choices_in_each(own, 2) {
            for triple in &triples {
                for (best, value) in best.iter_mut().zip(self.of_each(&union(&pair, triple))) {
                    *best = value.max(*best);
                }
            }
        }
        for (row, any_five) in self.of_each(&union(own, community)).into_iter().enumerate() {
            if (own[row].count_ones() as usize) < PokerHand::OMAHA_HAND
                || (community[row].count_ones() as usize) < PokerHand::OMAHA_COMMUNITY
            {
                best[row] = any_five;
            }
        }
        best
    }

    /// Works it out for each of some sets of cards.
    pub(crate) fn of_each(self, sets: &[u64; 64]) -> [u32; 64] {
        vectorized(
            #[inline(always)]
            || {
                // A vector holds four times as many suits as sets.
                let mut suits = [[0; 64]; 4];
                for (suit, column) in suits.iter_mut().enumerate() {
                    for (faces, set) in column.iter_mut().zip(sets) {
                        *faces = (set >> (13 * suit)) as u16;
                    }
                }
                match self {
                    Self::Category => for_each_hand(
                        &suits,
                        #[inline(always)]
                        |faces| faces.category(),
                    )
                    .map(u32::from),
                    Self::Strength => for_each_hand(
                        &suits,
                        #[inline(always)]
                        |faces| faces.strength(),
                    ),
                }
            },
        )
    }
}

fn union(a: &[u64; 64], b: &[u64; 64]) -> [u64; 64] {
    std::array::from_fn(|row| a[row] | b[row])
}

/// Every choice of so many cards, made in all the sets at once. A set that is smaller than the
/// others has some choices that lack cards.
fn choices_in_each(sets: &[u64; 64], cards: usize) -> Vec<[u64; 64]> {
    if cards == 0 {
        return vec![[0; 64]];
    }
    let mut all = Vec::new();
    let mut rest = *sets;
    while rest != [0; 64] {
        let lowest = rest.map(|set| set & set.wrapping_neg());
        rest = rest.map(|set| set & set.wrapping_sub(1));
        all.extend(choices_in_each(&rest, cards - 1).iter().map(|later| union(&lowest, later)));
    }
    all
}

#[inline(always)]
fn for_each_hand<T: Copy + Default>(
    suits: &[[u16; 64]; 4],
    value_of: impl Fn(Faces) -> T,
) -> [T; 64] {
    let mut values = [T::default(); 64];
    for (row, value) in values.iter_mut().enumerate() {
        *value = value_of(Faces::of([suits[0][row], suits[1][row], suits[2][row], suits[3][row]]));
    }
    values
}

/// The faces that a hand holds in each of the ways that matter.
struct Faces {
    once: u16,
    twice: u16,
    three_times: u16,
    four_times: u16,
    /// Those of its best suit of five cards or more.
    flush: u16,
    /// A bit for each straight, and for each straight flush.
    straights: u16,
    straight_flushes: u16,
}

impl Faces {
    #[inline(always)]
    fn of(suits: [u16; 4]) -> Self {
        let mut faces = Self {
            once: 0,
            twice: 0,
            three_times: 0,
            four_times: 0,
            flush: 0,
            straights: 0,
            straight_flushes: 0,
        };
        for suit in suits {
            // A set of cards has the ace below the two.
            let ace_low = suit & 0x1fff;
            let held = ace_low >> 1 | (ace_low & 1) << 12;
            faces.four_times |= faces.three_times & held;
            faces.three_times |= faces.twice & held;
            faces.twice |= faces.once & held;
            faces.once |= held;
            faces.flush = faces.flush.max(when(has_five(held), held));
            faces.straight_flushes |= straights(held);
        }
        faces.straights = straights(faces.once);
        faces
    }

    #[inline(always)]
    fn category(&self) -> u16 {
        let has_two_pairs = without_lowest(self.twice) != 0;
        let is_held = [
            self.twice != 0,
            has_two_pairs,
            self.three_times != 0,
            self.straights != 0,
            self.flush != 0,
            (self.three_times != 0) & has_two_pairs,
            self.four_times != 0,
            self.straight_flushes != 0,
        ];
        let mut best = 1;
        for (category, is_held) in (2..).zip(is_held) {
            best = when(is_held, category).max(best);
        }
        best
    }

    #[inline(always)]
    fn strength(&self) -> u32 {
        let category = self.category();
        let is = |number: u16| category == number;
        let candidates = when(is(2) | is(3), self.twice)
            | when(is(4) | is(7), self.three_times)
            | when(is(5), self.straights)
            | when(is(8), self.four_times)
            | when(is(9), self.straight_flushes);
        let best = highest(candidates);
        let made = best | when(is(3), highest(candidates & !best));

        let mut left = !made
            & (when(is(6), self.flush)
                | when(is(7), self.twice)
                | when(!is(6) & !is(7), self.once));
        let wanted = when(is(1) | is(6), 5)
            | when(is(2), 3)
            | when(is(4), 2)
            | when(is(3) | is(7) | is(8), 1);
        let mut kickers = 0;
        for taken in 0..5 {
            kickers |= when(taken < wanted, highest(left));
            left &= !kickers;
        }
        u32::from(category) << 26 | u32::from(made) << 13 | u32::from(kickers)
    }
}

#[inline(always)]
const fn when(holds: bool, value: u16) -> u16 {
    if holds { value } else { 0 }
}

#[inline(always)]
const fn without_lowest(faces: u16) -> u16 {
    faces & faces.wrapping_sub(1)
}

#[inline(always)]
const fn has_five(faces: u16) -> bool {
    without_lowest(without_lowest(without_lowest(without_lowest(faces)))) != 0
}

#[inline(always)]
const fn highest(faces: u16) -> u16 {
    let mut and_lower = faces | faces >> 1;
    and_lower |= and_lower >> 2;
    and_lower |= and_lower >> 4;
    and_lower |= and_lower >> 8;
    and_lower ^ and_lower >> 1
}

/// Bit 0 for ace to five, up to bit 9 for ten to ace.
#[inline(always)]
const fn straights(faces: u16) -> u16 {
    let both_aces = faces << 1 | faces >> 12;
    both_aces & both_aces >> 1 & both_aces >> 2 & both_aces >> 3 & both_aces >> 4
}
