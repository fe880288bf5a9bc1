//! A deck, with what is remembered about it.

use cards::{Card, Deck, Ranking, Seed, SortBy, Sorting};

/// Fewer cards than this too often lie sorted by chance.
const MIN_SORTED_PILE: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub deck: Deck,
    /// The last order and the last trumps given.
    pub ranking: Ranking,
    /// The seed of the last shuffle.
    pub seed: Option<Seed>,
    /// False while the stock is new or sorted.
    pub shuffled: bool,
}

impl State {
    pub fn new(deck: Deck) -> Self {
        Self { deck, ranking: Ranking::default(), seed: None, shuffled: false }
    }

    pub fn shuffle(&mut self, seed: &Seed) {
        self.deck.shuffle(seed);
        self.seed = Some(seed.clone());
        self.shuffled = true;
    }

    pub fn shuffle_stock(&mut self, seed: &Seed) {
        self.deck.shuffle_stock(seed);
        self.seed = Some(seed.clone());
        self.shuffled = true;
    }

    /// The way in which all these piles lie sorted, if they plainly do.
    pub fn sorting_of(&self, piles: &[&[Card]]) -> Option<Sorting> {
        if piles.iter().all(|pile| pile.len() < MIN_SORTED_PILE) {
            return None;
        }
        let high_to_low = SortBy::ALL.map(|by| Sorting::new(by, self.ranking));
        let mut sortings = high_to_low.into_iter().chain(high_to_low.map(Sorting::reversed));
        sortings.find(|sorting| piles.iter().all(|pile| sorting.is_sorted(pile)))
    }
}
