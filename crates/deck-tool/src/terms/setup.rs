//! From what the flags say of a game to its pack, its hands and its order.

use cards::{CardCount, CardSet, Game, Order, Pack, PackCount, PlayerCount, Ranking, Values};

/// Each part is there only if it was typed. It then wins over the game's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    pub game: Option<Game>,
    /// What one pack holds.
    pub faces: Option<Pack>,
    pub jokers: Option<bool>,
    pub packs: Option<PackCount>,
    pub players: Option<PlayerCount>,
    pub cards: Option<CardCount>,
    pub order: Option<Ranking>,
}

/// What the cards are wanted for. It decides the jokers, where the flags do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A deck, or deals with nothing asked of them: all 54 cards.
    Dealing,
    /// A question, a condition or a format of bridge: the plain 52.
    Asking,
}

impl Setup {
    pub fn pack(&self, purpose: Purpose) -> Pack {
        let is_plain = purpose == Purpose::Asking && !self.is_deal_with_jokers();
        let usual = Pack::new(!is_plain, PackCount::ONE);
        let listed = self.faces.or(self.game.map(|game| game.pack)).unwrap_or(usual);
        let pack = match self.jokers {
            Some(true) => listed.with_jokers(),
            Some(false) => listed.without_jokers(),
            None => listed,
        };
        pack.with_copies(self.copies())
    }

    pub fn copies(&self) -> PackCount {
        self.packs.or(self.game.map(|game| game.pack.copies())).unwrap_or(PackCount::ONE)
    }

    /// Whether the pack is the same for any purpose.
    pub fn tells_pack(&self) -> bool {
        self.pack(Purpose::Dealing) == self.pack(Purpose::Asking)
    }

    pub fn players(&self) -> PlayerCount {
        self.players.or(self.game.map(|game| game.players)).unwrap_or(PlayerCount::FOUR)
    }

    /// How many cards each player gets, unless that is all there are.
    pub fn cards(&self) -> Option<CardCount> {
        self.cards.or(self.game.map(|game| game.cards))
    }

    pub fn order(&self) -> Ranking {
        self.order.or(self.game.map(|game| game.ranking)).unwrap_or_default()
    }

    pub fn values(&self) -> Values {
        self.game.map_or(Values::PIPS, |game| game.values.clone())
    }

    pub fn wild(&self) -> CardSet {
        self.game.map_or(CardSet::EMPTY, |game| game.wild(self.order()))
    }

    /// The order that decides what a run is, where that is not the order of the hands.
    pub fn runs(&self) -> Option<Order> {
        let is_open = self.game.is_none() && self.order.is_none() && self.faces.is_none();
        (is_open && self.jokers != Some(false) && self.has_hands_of_dou_dizhu())
            .then_some(Order::DouDizhu)
    }

    /// Whether the deal plainly belongs to a game with jokers: Dou Dizhu, or one with two packs,
    /// such as Guandan or Sheng Ji.
    fn is_deal_with_jokers(&self) -> bool {
        let has_long_hands = matches!(self.cards.map(CardCount::get), None | Some(25 | 27));
        self.order == Some(Order::DouDizhu.into())
            || self.has_hands_of_dou_dizhu()
            || self.copies().get() == 2 && has_long_hands
    }

    /// A peasant has 17 cards, and the landlord 20.
    fn has_hands_of_dou_dizhu(&self) -> bool {
        self.copies() == PackCount::ONE && matches!(self.cards.map(CardCount::get), Some(17 | 20))
    }
}
