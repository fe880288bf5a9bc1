//! A deck, with what is remembered about it.

use cards::{Card, Deck, Game, Pack, PlayerCount, Ranking, Seed, SortBy, Sorting, Viewer};

use super::turns::{Turns, holders};

/// Fewer cards than this too often lie sorted by chance.
const MIN_SORTED_PILE: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub deck: Deck,
    /// The last order and the last trumps given.
    pub ranking: Ranking,
    /// The last way of sorting that was asked for.
    pub sort: SortBy,
    /// The game that the deck was started for.
    pub game: Option<Game>,
    /// The seed of the last shuffle.
    pub seed: Option<Seed>,
    /// False while the stock is new or sorted.
    pub shuffled: bool,
    /// The hand that is under way.
    pub turns: Option<Turns>,
    /// Whether the cards lie as a hand left them at its end, when everybody saw them.
    pub has_ended: bool,
}

impl State {
    pub fn new(deck: Deck) -> Self {
        Self {
            deck,
            ranking: Ranking::default(),
            sort: SortBy::Face,
            game: None,
            seed: None,
            shuffled: false,
            turns: None,
            has_ended: false,
        }
    }

    /// A new deck, which may have another pack or ranking than its game.
    pub fn of_game(game: Option<Game>, pack: Pack, ranking: Ranking) -> Self {
        let sort = game.map_or(SortBy::Face, |game| game.sort);
        Self { ranking, sort, game, ..Self::new(Deck::new(pack)) }
    }

    /// Gathers the cards, which ends any hand.
    pub fn shuffle(&mut self, seed: &Seed) {
        self.turns = None;
        self.has_ended = false;
        self.deck.shuffle(seed);
        self.seed = Some(seed.clone());
        self.shuffled = true;
    }

    pub fn shuffle_stock(&mut self, seed: &Seed) {
        self.deck.shuffle_stock(seed);
        self.seed = Some(seed.clone());
        self.shuffled = true;
    }

    /// Who is looking, if nobody says: while a hand is under way, the whole table.
    pub const fn usual_viewer(&self) -> Viewer {
        if self.turns.is_some() { Viewer::Table } else { Viewer::All }
    }

    /// Whether there are hands to play, which have not been turned up.
    pub fn has_dealt_hands(&self) -> bool {
        !self.has_ended && holders(&self.deck).next().is_some()
    }

    pub fn usual_players(&self) -> PlayerCount {
        self.game.map_or(PlayerCount::FOUR, |game| game.players)
    }

    /// Whether the usual deal must start by gathering the cards of the last one.
    pub fn needs_gathering(&self) -> bool {
        let (hands, stock) = (self.deck.hands(), self.deck.stock());
        let is_dealt_out = |game: Game| {
            hands.iter().any(|hand| !hand.is_empty())
                || stock.len() < hands.len() * game.cards.get()
        };
        !hands.is_empty() && self.game.map_or(stock.is_empty(), is_dealt_out)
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
