//! Moving cards from any place to any other.

use std::cmp::Reverse;

use super::{
    Deck, NoSuchPlayer, PileName, Place, Viewer,
    select::{Spot, random_order},
};
use crate::{
    card::{Card, Rank},
    notation::Pick,
    numbers::{CardCount, Position, ShuffleNumber},
    order::Ranking,
    shuffle::Seed,
};

/// Which cards a [`Move`] takes, and in what order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selection {
    /// These, by name or by position. All positions mean the cards as they lay before the move.
    Picks(Vec<Pick>),
    /// A card of each of these ranks: the lowest in the ranking that is not taken yet.
    Ranks(Vec<Rank>, Ranking),
    /// So many, from the top down.
    Top(CardCount),
    /// So many, from the bottom up.
    Bottom(CardCount),
    /// So many, as the seed decides; `docs/shuffle.md` specifies how.
    Random(CardCount, Seed),
    /// All but so many of the top cards, from the top down.
    AllBut(usize),
}

/// Where a [`Move`] looks for its cards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A name is sought in the stock, the hands, the drawn cards and the piles, in that order. Any
    /// other selection means the stock, but positions and ranks are refused once there are hands.
    #[default]
    Anywhere,
    /// In one place.
    Place(Place),
    /// A name is sought in the hands. A number of cards is taken from each hand that has any.
    Hands,
    /// One pick from each hand that has any cards, in player order.
    Round,
}

/// Cards to take, and where to put them: one at a time, each on top, or else each beneath.
///
/// ```
/// use cards::{Deck, Move, Pack, Place, Selection};
///
/// let mut deck = Deck::new(Pack::NO_JOKERS);
/// let flop = "flop".parse::<Place>()?;
/// deck.move_cards(&Move::new(Selection::Top("3".parse()?), flop.clone()))?;
/// assert_eq!(deck.cards_at(&flop), cards::parse_cards("Ac 2c 3c")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Which cards.
    pub cards: Selection,
    /// Where to look for them.
    pub from: Source,
    /// Where they go.
    pub to: Place,
    /// Whether they go beneath the cards that are there.
    pub under: bool,
    /// Who makes the move. They cannot name a card that they cannot see, and no error shows one.
    pub viewer: Viewer,
}

impl Move {
    /// A move from [anywhere](Source::Anywhere) onto the top of a place, by one who sees all.
    pub const fn new(cards: Selection, to: Place) -> Self {
        Self { cards, from: Source::Anywhere, to, under: false, viewer: Viewer::All }
    }

    /// The same move from another source.
    #[must_use]
    pub fn from(self, from: impl Into<Source>) -> Self {
        Self { from: from.into(), ..self }
    }
}

impl From<Place> for Source {
    fn from(place: Place) -> Self {
        Self::Place(place)
    }
}

/// One card of a move that has been made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MovedCard {
    /// The card.
    pub card: Card,
    /// Where it lay.
    pub from: Place,
    /// Where it lies.
    pub to: Place,
}

/// Why [`Deck::move_cards`] was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The player was not dealt to.
    #[error(transparent)]
    NoSuchPlayer(#[from] NoSuchPlayer),
    /// There is no pile with the first name; the others are those that there are.
    #[error("there is no pile {0}")]
    NoSuchPile(PileName, Vec<PileName>),
    /// The move would make more than [`Deck::MAX_PILES`].
    #[error("there may be {} piles", Deck::MAX_PILES)]
    TooManyPiles,
    /// More cards were asked for than the place has.
    #[error("{wanted} cards are needed, but {place} has {len}")]
    TooFew {
        /// Where they were to come from.
        place: Place,
        /// How many were asked for.
        wanted: usize,
        /// How many it has.
        len: usize,
    },
    /// A position lies past the end of its place.
    #[error("there is no card {position} among {len}")]
    PastTheEnd {
        /// Where it was to come from.
        place: Place,
        /// The position asked for.
        position: Position,
        /// How many cards the place has.
        len: usize,
    },
    /// This position, or with `None` a rank, could mean any of several places.
    #[error("say which place is meant")]
    WhichPlace(Option<Position>),
    /// The pack never had the card.
    #[error("{0} is not in this pack")]
    NotInPack(Card),
    /// Every copy of the card is deleted.
    #[error("{0} is deleted")]
    Deleted(Card),
    /// The card is not in this place, or with `None` in any hand.
    #[error("{0} lies elsewhere")]
    Elsewhere(Card, Option<Place>),
    /// The viewer can see no copy of the card. This is the same wherever it lies.
    #[error("{0} is not in sight")]
    OutOfSight(Card),
    /// A rank was asked for from a place that the viewer cannot see.
    #[error("no {0} is in sight there")]
    RankOutOfSight(Rank),
    /// The place has only this many cards of a rank.
    #[error("{1} has only {2} of the rank {0}")]
    TooFewOfRank(Rank, Place, usize),
    /// Two picks mean the same card. It is named if the viewer can see it.
    #[error("a card is picked twice")]
    Twice(Pick),
    /// The hands were the source, and nobody holds a card.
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

/// Why [`Deck::cut`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cut must leave cards on both sides, and the stock has {stock}")]
#[non_exhaustive]
pub struct CutError {
    /// How many cards the stock has.
    pub stock: usize,
}

impl Deck {
    /// The most named piles that there may be at once.
    pub const MAX_PILES: usize = 64;

    /// Makes a move, and tells which cards it took, in order. The first move to a pile makes it,
    /// and a pile that is left empty is gone.
    ///
    /// # Errors
    ///
    /// A place does not exist, or any card cannot be found; then none is moved.
    pub fn move_cards(&mut self, request: &Move) -> Result<Vec<MovedCard>, MoveError> {
        if let Place::Hand(player) = request.to {
            self.hand(player)?;
        }
        let mut spots = self.select(request)?;
        let moved_from = |spot: &Spot| MovedCard {
            card: self.cards_at(&spot.place)[spot.index],
            from: spot.place.clone(),
            to: request.to.clone(),
        };
        let moved: Vec<MovedCard> = spots.iter().map(moved_from).collect();

        let mut next = self.clone();
        // With the highest index first, taking one card does not shift another that is to go.
        spots.sort_by_key(|spot| Reverse(spot.index));
        for spot in spots {
            next.cards_at_mut(&spot.place).remove(spot.index);
        }
        // The top of the stock is its front, and the top of any other place is its back.
        let at_front = if request.to == Place::Stock { !request.under } else { request.under };
        let target = next.cards_at_mut(&request.to);
        for MovedCard { card, .. } in &moved {
            target.insert(if at_front { 0 } else { target.len() }, *card);
        }
        next.piles.named.retain(|(_, cards)| !cards.is_empty());
        if next.piles.named.len() > Self::MAX_PILES {
            return Err(MoveError::TooManyPiles);
        }
        *self = next;
        Ok(moved)
    }

    /// Turns a name face down or face up. It stays so even while it has no cards.
    pub fn set_face_down(&mut self, name: &PileName, face_down: bool) {
        match (self.piles.face_down.binary_search(name), face_down) {
            (Err(index), true) => self.piles.face_down.insert(index, name.clone()),
            (Ok(index), false) => drop(self.piles.face_down.remove(index)),
            _ => {}
        }
    }

    /// Puts the top cards of the stock beneath the rest, in the order that they have.
    ///
    /// # Errors
    ///
    /// That would leave no card on top.
    pub fn cut(&mut self, cards: CardCount) -> Result<(), CutError> {
        let stock = self.stock().len();
        if cards.get() >= stock {
            return Err(CutError { stock });
        }
        self.piles.stock.rotate_left(cards.get());
        Ok(())
    }

    /// Cuts where the seed decides, each place being as likely as any other, and tells where.
    ///
    /// # Errors
    ///
    /// The stock has fewer than two cards.
    pub fn cut_at_random(&mut self, seed: &Seed) -> Result<CardCount, CutError> {
        let stock = self.stock().len();
        let first =
            random_order(seed, ShuffleNumber::ONE, stock.saturating_sub(1)).first().copied();
        let cards =
            first.and_then(|index| CardCount::new(index + 1).ok()).ok_or(CutError { stock })?;
        self.cut(cards).map(|()| cards)
    }
}
