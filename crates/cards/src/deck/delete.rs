//! Taking cards out of the game.

use std::cmp::Reverse;

use super::{Deck, NoSuchPlayer, Pick};
use crate::{Card, Player, Position};

/// Where [`Deck::delete`] looks for its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scope {
    /// A name is sought in the stock, then in each hand, then among the drawn cards. A position
    /// means the stock, and is refused once there are hands.
    Anywhere,
    /// In the stock.
    Stock,
    /// In one hand.
    Hand(Player),
    /// One card from each player who holds any, in player order.
    Round,
}

/// Why [`Deck::delete`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DeleteError {
    /// A position lies past the end of its pile.
    #[error("there is no card {position} among {len}")]
    PastTheEnd {
        /// The position asked for.
        position: Position,
        /// Whose hand it is, or `None` for the stock.
        holder: Option<Player>,
        /// How many cards the pile has.
        len: usize,
    },
    /// There are hands, so a position alone does not say which card is meant.
    #[error("position {0} could mean any hand")]
    WhichPile(Position),
    /// Every copy of the card is deleted already.
    #[error("{0} is already deleted")]
    AlreadyDeleted(Card),
    /// The deck never had the card: a joker, in a deck without them.
    #[error("{0} is not in this pack")]
    NotInPack(Card),
    /// The card is in the game, but not in the pile named.
    #[error("{card} lies elsewhere")]
    Elsewhere {
        /// The card asked for.
        card: Card,
        /// Whose hand was searched, or `None` for the stock.
        holder: Option<Player>,
    },
    /// Two picks mean the same card.
    #[error("{0} is picked twice")]
    Twice(Card),
    /// The player was not dealt to.
    #[error(transparent)]
    NoSuchPlayer(#[from] NoSuchPlayer),
    /// A round was asked for, and nobody holds a card.
    #[error("nobody holds a card")]
    NobodyHolds,
    /// A round was given too few or too many cards.
    #[error("a round takes {expected} cards, not {given}")]
    RoundSize {
        /// How many players hold cards.
        expected: usize,
        /// How many cards were picked.
        given: usize,
    },
}

/// A pile that cards can be deleted from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pile {
    Stock,
    Hand(Player),
    Drawn,
}

/// Where one card lies.
type Spot = (Pile, usize);

impl Deck {
    /// Deletes the picked cards, and tells which they were, in the order picked.
    ///
    /// All positions mean the cards as they lay before the call.
    ///
    /// # Errors
    ///
    /// Any pick finds no card of its own; then none is deleted.
    pub fn delete(&mut self, scope: Scope, picks: &[Pick]) -> Result<Vec<Card>, DeleteError> {
        let within = self.piles_to_search(scope, picks.len())?;
        let mut requests: Vec<_> = picks.iter().zip(within).enumerate().collect();
        // Positions go first, so that a name takes a copy that no position means.
        requests.sort_by_key(|(_, (pick, _))| matches!(pick, Pick::Named(_)));

        let mut taken: Vec<Spot> = Vec::new();
        let mut cards = vec![Card::BIG_JOKER; picks.len()];
        for (turn, (&pick, within)) in requests {
            let (pile, index) = match pick {
                Pick::At(position) => self.spot_at(position, within, &taken)?,
                Pick::Named(card) => self.spot_of(card, within, &taken)?,
            };
            taken.push((pile, index));
            cards[turn] = self.pile(pile)[index];
        }

        taken.sort_by_key(|&(_, index)| Reverse(index));
        for (pile, index) in taken {
            match pile {
                Pile::Stock => self.piles.stock.remove(index),
                Pile::Hand(player) => self.piles.hands[player.index()].remove(index),
                Pile::Drawn => self.piles.drawn.remove(index),
            };
        }
        self.piles.deleted.extend(&cards);
        Ok(cards)
    }

    /// For each pick, the one pile that it is confined to, if any.
    fn piles_to_search(
        &self,
        scope: Scope,
        picks: usize,
    ) -> Result<Vec<Option<Pile>>, DeleteError> {
        match scope {
            Scope::Anywhere => Ok(vec![None; picks]),
            Scope::Stock => Ok(vec![Some(Pile::Stock); picks]),
            Scope::Hand(player) => {
                self.hand(player)?;
                Ok(vec![Some(Pile::Hand(player)); picks])
            }
            Scope::Round => {
                let holding = self.hand_piles().filter(|&hand| !self.pile(hand).is_empty());
                let piles: Vec<_> = holding.map(Some).collect();
                match piles.len() {
                    0 => Err(DeleteError::NobodyHolds),
                    expected if expected == picks => Ok(piles),
                    expected => Err(DeleteError::RoundSize { expected, given: picks }),
                }
            }
        }
    }

    fn spot_at(
        &self,
        position: Position,
        within: Option<Pile>,
        taken: &[Spot],
    ) -> Result<Spot, DeleteError> {
        let pile = match within {
            Some(pile) => pile,
            None if self.hands().is_empty() => Pile::Stock,
            None => return Err(DeleteError::WhichPile(position)),
        };
        let (cards, index) = (self.pile(pile), position.get() - 1);
        match cards.get(index) {
            None => {
                Err(DeleteError::PastTheEnd { position, holder: pile.holder(), len: cards.len() })
            }
            Some(&card) if taken.contains(&(pile, index)) => Err(DeleteError::Twice(card)),
            Some(_) => Ok((pile, index)),
        }
    }

    fn spot_of(
        &self,
        card: Card,
        within: Option<Pile>,
        taken: &[Spot],
    ) -> Result<Spot, DeleteError> {
        let piles = [Pile::Stock].into_iter().chain(self.hand_piles()).chain([Pile::Drawn]);
        let mut copies: Vec<Spot> = piles
            .flat_map(|pile| (0..self.pile(pile).len()).map(move |index| (pile, index)))
            .filter(|&(pile, index)| self.pile(pile)[index] == card)
            .collect();
        if self.pack.count(card) == 0 {
            return Err(DeleteError::NotInPack(card));
        }
        if copies.is_empty() {
            return Err(DeleteError::AlreadyDeleted(card));
        }
        if let Some(within) = within {
            copies.retain(|&(pile, _)| pile == within);
            if copies.is_empty() {
                return Err(DeleteError::Elsewhere { card, holder: within.holder() });
            }
        }
        copies.into_iter().find(|spot| !taken.contains(spot)).ok_or(DeleteError::Twice(card))
    }

    fn hand_piles(&self) -> impl Iterator<Item = Pile> {
        Player::all().take(self.hands().len()).map(Pile::Hand)
    }

    fn pile(&self, pile: Pile) -> &[Card] {
        match pile {
            Pile::Stock => self.stock(),
            Pile::Hand(player) => &self.hands()[player.index()],
            Pile::Drawn => self.drawn(),
        }
    }
}

impl Pile {
    const fn holder(self) -> Option<Player> {
        match self {
            Self::Hand(player) => Some(player),
            Self::Stock | Self::Drawn => None,
        }
    }
}
