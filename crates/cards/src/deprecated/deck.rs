//! Deleting and drawing, which are both a [`Move`] now.

#![allow(deprecated)]

use crate::{
    Card, CardCount, Deck, Move, MoveError, NoSuchPlayer, Pick, Place, Player, Position, Selection,
    Shortage, Source,
};

/// Where [`Deck::delete`] looks for its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[deprecated(note = "use `Source`")]
pub enum Scope {
    /// A name is sought in the stock, then in each hand, then among the drawn cards and the piles. A position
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
#[deprecated(note = "`Deck::move_cards` gives a `MoveError`")]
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

/// Why [`Deck::draw`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[deprecated(note = "`Deck::move_cards` gives a `MoveError`")]
pub enum DrawError {
    /// The stock has too few cards.
    #[error(transparent)]
    Shortage(#[from] Shortage),
    /// The player was not dealt to.
    #[error(transparent)]
    NoSuchPlayer(#[from] NoSuchPlayer),
}

impl From<Scope> for Source {
    fn from(scope: Scope) -> Self {
        match scope {
            Scope::Anywhere => Self::Anywhere,
            Scope::Stock => Self::Place(Place::Stock),
            Scope::Hand(player) => Self::Place(Place::Hand(player)),
            Scope::Round => Self::Round,
        }
    }
}

impl Deck {
    /// Deletes the picked cards, and tells which they were, in the order picked.
    ///
    /// All positions mean the cards as they lay before the call.
    ///
    /// # Errors
    ///
    /// Any pick finds no card of its own; then none is deleted.
    #[deprecated(note = "use `Deck::move_cards`, from `Selection::Picks` to `Place::Deleted`")]
    pub fn delete(&mut self, scope: Scope, picks: &[Pick]) -> Result<Vec<Card>, DeleteError> {
        let request = Move::new(Selection::Picks(picks.to_vec()), Place::Deleted).from(scope);
        let moved = self.move_cards(&request).map_err(delete_error)?;
        Ok(moved.iter().map(|moved| moved.card).collect())
    }

    /// Moves the top cards to the end of a player's hand, or else onto the drawn pile, and tells
    /// which they were.
    ///
    /// # Errors
    ///
    /// The stock is short, or the player was not dealt to.
    #[deprecated(note = "use `Deck::move_cards` with `Selection::Top`")]
    pub fn draw(&mut self, count: CardCount, to: Option<Player>) -> Result<Vec<Card>, DrawError> {
        let request = Move::new(Selection::Top(count), to.map_or(Place::Drawn, Place::Hand));
        match self.move_cards(&request) {
            Ok(moved) => Ok(moved.iter().map(|moved| moved.card).collect()),
            Err(MoveError::NoSuchPlayer(error)) => Err(error.into()),
            // Nothing else can go wrong with the top of the stock.
            Err(_) => Err(Shortage { wanted: count.get(), available: self.stock().len() }.into()),
        }
    }
}

fn delete_error(error: MoveError) -> DeleteError {
    let holder = |place| if let Place::Hand(player) = place { Some(player) } else { None };
    match error {
        MoveError::NoSuchPlayer(error) => error.into(),
        MoveError::PastTheEnd { place, position, len } => {
            DeleteError::PastTheEnd { position, holder: holder(place), len }
        }
        MoveError::WhichPlace(Some(position)) => DeleteError::WhichPile(position),
        MoveError::NotInPack(card) => DeleteError::NotInPack(card),
        MoveError::Deleted(card) => DeleteError::AlreadyDeleted(card),
        MoveError::Elsewhere(card, place) => {
            DeleteError::Elsewhere { card, holder: place.and_then(holder) }
        }
        MoveError::Twice(Pick::Named(card)) => DeleteError::Twice(card),
        MoveError::RoundSize { expected, given } => DeleteError::RoundSize { expected, given },
        // The other errors need a pile, a viewer or a selection that a delete does not have.
        _ => DeleteError::NobodyHolds,
    }
}
