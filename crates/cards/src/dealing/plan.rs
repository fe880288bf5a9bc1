//! What is dealt to whom.

use std::str::FromStr;

use crate::{Card, Pack, Player, PlayerCount, Portion, Shortage, UnknownName, fold};

/// A player, or the stock.
///
/// `FromStr` reads a player's number, a seat (`north`, `N`, `北`) or `stock`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Holder {
    /// A player. North is player 1.
    Player(Player),
    /// The cards that are not dealt.
    Stock,
}

impl FromStr for Holder {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let name = fold(name.trim());
        let holder = name.parse().ok().map(Self::Player);
        let stock = matches!(name.as_str(), "stock" | "余牌").then_some(Self::Stock);
        holder.or(stock).ok_or(UnknownName { expected: "a seat, a player's number or stock" })
    }
}

/// A pack, how it is shared out, and any cards that are fixed before the rest are shuffled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealPlan {
    pack: Pack,
    /// For each player and then the stock: how many cards it gets, and which of them are given.
    sizes: Vec<usize>,
    given: Vec<Vec<Card>>,
}

/// Why [`DealPlan::give`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GiveError {
    /// This player or stock gets no cards.
    #[error("that hand is not dealt")]
    NotDealt(Holder),
    /// The pack does not have the card.
    #[error("{0} is not in this pack")]
    NotInPack(Card),
    /// The card is given more often than the pack has it.
    #[error("{0} is given twice")]
    Twice(Card),
    /// The hand has room for only this many cards.
    #[error("the hand has only {1} cards")]
    TooMany(Holder, usize),
}

impl DealPlan {
    /// Deals from the top, a card at a time, starting with player 1.
    ///
    /// # Errors
    ///
    /// The pack has too few cards for the `portion`.
    pub fn new(pack: Pack, players: PlayerCount, portion: Portion) -> Result<Self, Shortage> {
        let (dealt, players) = (portion.total(players, pack.size())?, players.get());
        let hands = (0..players).map(|player| (dealt + players - 1 - player) / players);
        Ok(Self {
            pack,
            sizes: hands.chain([pack.size() - dealt]).collect(),
            given: vec![Vec::new(); players + 1],
        })
    }

    /// The 52 cards without jokers, 13 to each of four players.
    pub fn bridge() -> Self {
        Self { pack: Pack::NO_JOKERS, sizes: vec![13, 13, 13, 13, 0], given: vec![Vec::new(); 5] }
    }

    /// Fixes cards in a hand, which keeps its size. `docs/shuffle.md` specifies the rest of the deal.
    ///
    /// # Errors
    ///
    /// The hand is not dealt or has no room, or the pack has no such card left. Nothing is given then.
    pub fn give(&mut self, holder: Holder, cards: &[Card]) -> Result<(), GiveError> {
        let hand = self.index_of(holder).ok_or(GiveError::NotDealt(holder))?;
        let mut given = self.given.clone();
        for &card in cards {
            match (
                self.pack.count(card),
                given.iter().flatten().filter(|&&other| other == card).count(),
            ) {
                (0, _) => return Err(GiveError::NotInPack(card)),
                (copies, used) if used == copies => return Err(GiveError::Twice(card)),
                _ if given[hand].len() == self.sizes[hand] => {
                    return Err(GiveError::TooMany(holder, self.sizes[hand]));
                }
                _ => given[hand].push(card),
            }
        }
        self.given = given;
        Ok(())
    }

    /// The cards that are dealt from.
    pub const fn pack(&self) -> Pack {
        self.pack
    }

    /// How many cards each player gets, player 1 first.
    pub fn hand_sizes(&self) -> &[usize] {
        &self.sizes[..self.stock_index()]
    }

    /// The hands are numbered from 0, and the stock comes after them.
    pub(crate) const fn stock_index(&self) -> usize {
        self.sizes.len() - 1
    }

    /// The number of a hand that gets any cards.
    pub(crate) fn index_of(&self, holder: Holder) -> Option<usize> {
        let index = match holder {
            Holder::Player(player) => {
                Some(player.index()).filter(|&index| index < self.stock_index())?
            }
            Holder::Stock => self.stock_index(),
        };
        (self.sizes[index] > 0).then_some(index)
    }

    /// Whether any cards are given to a hand.
    pub(crate) fn gives_to(&self, holder: Holder) -> bool {
        self.index_of(holder).is_some_and(|hand| self.room_in(hand) < self.sizes[hand])
    }

    /// One in which any hand may hold the whole pack. It cannot be dealt, and only gives ranges.
    pub(crate) fn with_unlimited_hands(&self) -> Self {
        Self { sizes: vec![self.pack.size(); self.sizes.len()], ..self.clone() }
    }

    pub(crate) fn size_of(&self, hand: usize) -> usize {
        self.sizes[hand]
    }

    /// How many cards a hand gets from the shuffle.
    pub(crate) fn room_in(&self, hand: usize) -> usize {
        self.sizes[hand] - self.given[hand].len()
    }

    /// The pack as the cards to shuffle, in index order, and the cards given to each hand.
    pub(crate) fn split(&self) -> (Vec<PackCard>, Vec<Vec<PackCard>>) {
        let mut left = Card::ALL.map(|card| self.pack.count(card) as u8);
        let mut take = |&card: &Card| {
            left[card.index()] -= 1;
            PackCard { card, copy: left[card.index()] }
        };
        let given = self.given.iter().map(|cards| cards.iter().map(&mut take).collect()).collect();
        let free = Card::ALL
            .into_iter()
            .flat_map(|card| (0..left[card.index()]).map(move |copy| PackCard { card, copy }));
        (free.collect(), given)
    }

    /// The hand that each place of the shuffled cards goes to. A full hand is passed over.
    pub(crate) fn receivers(&self) -> Vec<usize> {
        let (players, longest) = (self.stock_index(), self.hand_sizes()[0]);
        let dealt = (0..longest)
            .flat_map(|round| (0..players).filter(move |&hand| round < self.room_in(hand)));
        dealt.chain(std::iter::repeat_n(players, self.room_in(players))).collect()
    }
}

/// One card of several packs, told from its other copies by a number from 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PackCard {
    pub(crate) card: Card,
    pub(crate) copy: u8,
}

impl PackCard {
    /// Its bit in the set for its copy of the pack.
    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.card.index()
    }
}
