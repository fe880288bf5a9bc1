//! Numbered deals of sorted hands.

use std::ops::Range;

use super::{DealCache, DealPlan, PackCard};
use crate::{
    card::Card,
    numbers::{PackCount, ShuffleNumber},
    order::Sorting,
    shuffle::Seed,
};

/// Makes the numbered deals of a seed, for any pack and any number of players.
///
/// Deal 1 is what a new [`Deck`](crate::Deck) gives when it is shuffled, dealt and sorted.
///
/// ```
/// use cards::{DealPlan, Dealer, Order, Pack, PlayerCount, Portion, Seed, ShuffleNumber};
/// use cards::{SortBy, Sorting};
///
/// let plan = DealPlan::new(Pack::WITH_JOKERS, PlayerCount::new(3)?, Portion::Each("17".parse()?))?;
/// let sorting = Sorting::new(SortBy::Face, Order::DouDizhu);
/// let mut dealer = Dealer::new(&Seed::new("demo")?, &plan, sorting);
/// assert!(dealer.deal(ShuffleNumber::ONE).iter().all(|hand| hand.len() == 17));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer {
    cache: DealCache,
    /// The 54 cards in the order of the sorting, padded so that any bit is an index.
    sorted: [Card; 64],
    /// For each byte of a set, and each value of that byte, its cards as bits in that order.
    sorted_bits: Box<[[u64; 256]; 7]>,
    stock: Undealt,
    community: Undealt,
    /// The last deal. It is kept so that a deal allocates nothing.
    hands: Vec<Vec<Card>>,
}

/// Cards that go to no player: those that are given, and then those in some places of the shuffle.
#[derive(Clone, Debug)]
struct Undealt {
    given: Vec<Card>,
    places: Range<usize>,
}

impl Undealt {
    fn cards(&self, shuffled: &[PackCard]) -> Vec<Card> {
        let drawn = shuffled[self.places.clone()].iter().map(|free| free.card);
        self.given.iter().copied().chain(drawn).collect()
    }
}

impl Dealer {
    /// Prepares to deal by a plan, which may have fixed some cards.
    pub fn new(seed: &Seed, plan: &DealPlan, sorting: Sorting) -> Self {
        let mut sorted = [Card::BIG_JOKER; 64];
        let mut sorted_bits = Box::new([[0; 256]; 7]);
        for card in Card::ALL {
            sorted[usize::from(sorting.place(card))] = card;
            for (byte, bits) in sorted_bits[card.index() / 8].iter_mut().enumerate() {
                *bits |= (byte as u64 >> (card.index() % 8) & 1) << sorting.place(card);
            }
        }
        let undealt = |hand: usize, end: usize| Undealt {
            given: plan.split().1[hand].iter().map(|given| given.card).collect(),
            places: end - plan.room_in(hand)..end,
        };
        let stock = undealt(plan.stock_index(), plan.split().0.len());
        let community = undealt(plan.stock_index() + 1, stock.places.start);
        let hands = plan.hand_sizes().iter().map(|&size| vec![Card::BIG_JOKER; size]).collect();
        Self { cache: DealCache::new(seed, plan), sorted, sorted_bits, stock, community, hands }
    }

    /// The sorted hands of deal `number`, player 1 first.
    pub fn deal(&mut self, number: ShuffleNumber) -> &[Vec<Card>] {
        let row = self.cache.row_of(number);
        let sets = &self.cache.hands;
        let tables = &self.sorted_bits;
        for (player, hand) in self.hands.iter_mut().enumerate() {
            let in_order = |copy| {
                let bytes = sets.column(player, copy)[row].to_le_bytes();
                tables
                    .iter()
                    .zip(bytes)
                    .fold(0, |bits, (table, byte)| bits | table[usize::from(byte)])
            };
            if sets.copies == 1 {
                let mut bits = in_order(0);
                for card in hand {
                    *card = self.sorted[bits.trailing_zeros() as usize % 64];
                    bits &= bits.wrapping_sub(1);
                }
                continue;
            }
            let mut copies = [0; PackCount::MAX.get()];
            let copies = &mut copies[..sets.copies];
            copies.iter_mut().enumerate().for_each(|(copy, bits)| *bits = in_order(copy));
            for card in hand {
                // The next card is the lowest bit of any copy.
                if let Some(bits) = copies.iter_mut().min_by_key(|bits| bits.trailing_zeros()) {
                    *card = self.sorted[bits.trailing_zeros() as usize % 64];
                    *bits &= bits.wrapping_sub(1);
                }
            }
        }
        &self.hands
    }

    /// The cards that deal `number` leaves undealt, top first.
    pub fn stock(&mut self, number: ShuffleNumber) -> Vec<Card> {
        self.stock.cards(self.cache.dealer.shuffle(number))
    }

    /// The cards that the players share in deal `number`, if the plan has a community.
    pub fn community(&mut self, number: ShuffleNumber) -> Vec<Card> {
        self.community.cards(self.cache.dealer.shuffle(number))
    }
}
