//! Finding the cards that a move takes.

use super::{Deck, Move, MoveError, Place, Selection, Source, Viewer};
use crate::{
    card::{Card, Rank},
    notation::Pick,
    numbers::{CardCount, Position, ShuffleNumber},
    order::Ranking,
    shuffle::{Seed, Shuffler},
};

/// Where one card lies.
#[derive(PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) place: Place,
    /// The index among the cards of the place.
    pub(super) index: usize,
}

/// The indexes of `len` cards in a place, from its top down.
fn from_the_top(place: &Place, len: usize) -> Vec<usize> {
    if *place == Place::Stock { (0..len).collect() } else { (0..len).rev().collect() }
}

/// The numbers from 0 to `len` − 1, as one shuffle of the seed leaves them.
pub(super) fn random_order(seed: &Seed, number: ShuffleNumber, len: usize) -> Vec<usize> {
    let mut indexes: Vec<usize> = (0..len).collect();
    Shuffler::new(seed).shuffle(number, &mut indexes);
    indexes
}

impl Deck {
    /// The different spots that a move takes its cards from, in order.
    pub(super) fn select(&self, request: &Move) -> Result<Vec<Spot>, MoveError> {
        let places = self.places_of(&request.from)?;
        match &request.cards {
            Selection::Picks(picks) => self.select_picks(picks, &places, request),
            Selection::Ranks(ranks, ranking) => {
                let place = self.single_place(&request.from).ok_or(MoveError::WhichPlace(None))?;
                self.select_ranks(ranks, *ranking, &place, request.viewer)
            }
            Selection::Top(count) => {
                self.select_from_each(&places, *count, |place, len, _| from_the_top(place, len))
            }
            Selection::Bottom(count) => self.select_from_each(&places, *count, |place, len, _| {
                from_the_top(place, len).into_iter().rev().collect()
            }),
            Selection::Random(count, seed) => {
                self.select_from_each(&places, *count, |_, len, nth| random_order(seed, nth, len))
            }
            Selection::AllBut(kept) => Ok(self.select_all_but(&places, *kept)),
        }
    }

    /// Takes `count` cards from each place. `order` gives the indexes of a place in the order to
    /// take them, from the place, its length, and its number among the places.
    fn select_from_each(
        &self,
        places: &[Place],
        count: CardCount,
        order: impl Fn(&Place, usize, ShuffleNumber) -> Vec<usize>,
    ) -> Result<Vec<Spot>, MoveError> {
        if places.is_empty() {
            return Err(MoveError::NobodyHolds);
        }
        let wanted = count.get();
        let mut spots = Vec::new();
        for (number, place) in ShuffleNumber::ONE.through(ShuffleNumber::MAX).zip(places) {
            let len = self.cards_at(place).len();
            if wanted > len {
                return Err(MoveError::TooFew { place: place.clone(), wanted, len });
            }
            let indexes = order(place, len, number).into_iter().take(wanted);
            spots.extend(indexes.map(|index| Spot { place: place.clone(), index }));
        }
        Ok(spots)
    }

    fn select_all_but(&self, places: &[Place], kept: usize) -> Vec<Spot> {
        let mut spots = Vec::new();
        for place in places {
            let indexes = from_the_top(place, self.cards_at(place).len()).into_iter().skip(kept);
            spots.extend(indexes.map(|index| Spot { place: place.clone(), index }));
        }
        spots
    }

    /// The places that a number of cards is taken from.
    fn places_of(&self, source: &Source) -> Result<Vec<Place>, MoveError> {
        Ok(match source {
            Source::Anywhere => vec![Place::Stock],
            Source::Hands | Source::Round => {
                self.hand_places().filter(|hand| !self.cards_at(hand).is_empty()).collect()
            }
            Source::Place(Place::Hand(player)) => {
                self.hand(*player).map(|_| vec![Place::Hand(*player)])?
            }
            Source::Place(place @ Place::Pile(name)) if self.cards_at(place).is_empty() => {
                return Err(MoveError::NoSuchPile(
                    name.clone(),
                    self.piles().map(|(name, _)| name.clone()).collect(),
                ));
            }
            Source::Place(place) => vec![place.clone()],
        })
    }

    /// The one place that positions and ranks refer to, if that is clear.
    fn single_place(&self, source: &Source) -> Option<Place> {
        match source {
            Source::Place(place) => Some(place.clone()),
            Source::Anywhere if self.hands().is_empty() => Some(Place::Stock),
            _ => None,
        }
    }

    fn select_picks(
        &self,
        picks: &[Pick],
        places: &[Place],
        request: &Move,
    ) -> Result<Vec<Spot>, MoveError> {
        let is_round = request.from == Source::Round;
        match places.len() {
            0 if is_round => return Err(MoveError::NobodyHolds),
            expected if is_round && expected != picks.len() => {
                return Err(MoveError::RoundSize { expected, given: picks.len() });
            }
            _ => {}
        }
        // Positions go first, so that a name takes a copy that no position means.
        let mut turns: Vec<usize> = (0..picks.len()).collect();
        turns.sort_by_key(|&turn| matches!(picks[turn], Pick::Named(_)));
        let mut taken = Vec::new();
        for &turn in &turns {
            let source =
                if is_round { &Source::Place(places[turn].clone()) } else { &request.from };
            taken.push(match picks[turn] {
                Pick::At(position) => self.spot_at(position, source, request.viewer, &taken)?,
                Pick::Named(card) => self.spot_of(card, source, request, &taken)?,
            });
        }
        let mut in_order: Vec<_> = turns.into_iter().zip(taken).collect();
        in_order.sort_by_key(|&(turn, _)| turn);
        Ok(in_order.into_iter().map(|(_, spot)| spot).collect())
    }

    fn spot_at(
        &self,
        position: Position,
        source: &Source,
        viewer: Viewer,
        taken: &[Spot],
    ) -> Result<Spot, MoveError> {
        let place = self.single_place(source).ok_or(MoveError::WhichPlace(Some(position)))?;
        let cards = self.cards_at(&place);
        let spot = Spot { place: place.clone(), index: position.get() - 1 };
        match cards.get(spot.index) {
            None => Err(MoveError::PastTheEnd { place, position, len: cards.len() }),
            Some(_) if !taken.contains(&spot) => Ok(spot),
            Some(&card) if self.is_visible(&place, viewer) => {
                Err(MoveError::Twice(Pick::Named(card)))
            }
            Some(_) => Err(MoveError::Twice(Pick::At(position))),
        }
    }

    fn spot_of(
        &self,
        card: Card,
        source: &Source,
        request: &Move,
        taken: &[Spot],
    ) -> Result<Spot, MoveError> {
        let mut copies = self.copies_in_sight(card, source, request.viewer);
        if self.pack.count(card) == 0 {
            return Err(MoveError::NotInPack(card));
        }
        if copies.is_empty() {
            let sees_all = request.viewer == Viewer::All;
            return Err(if sees_all {
                MoveError::Deleted(card)
            } else {
                MoveError::OutOfSight(card)
            });
        }

        copies.retain(|Spot { place, .. }| match source {
            Source::Anywhere => true,
            Source::Place(only) => place == only,
            Source::Hands | Source::Round => matches!(place, Place::Hand(_)),
        });
        if copies.is_empty() {
            return Err(match self.single_place(source) {
                // Another copy may well lie there.
                Some(place) if !self.is_visible(&place, request.viewer) => {
                    MoveError::OutOfSight(card)
                }
                place => MoveError::Elsewhere(card, place),
            });
        }
        // A copy that is where the cards are going already is the last that could be meant.
        copies.sort_by_key(|spot| spot.place == request.to);
        copies
            .into_iter()
            .find(|spot| !taken.contains(spot))
            .ok_or(MoveError::Twice(Pick::Named(card)))
    }

    /// Each copy of a card that the viewer can see, in the order that a name seeks them. A deleted
    /// copy counts only when the deleted cards are the source.
    fn copies_in_sight(&self, card: Card, source: &Source, viewer: Viewer) -> Vec<Spot> {
        let mut places = vec![Place::Stock];
        places.extend(self.hand_places());
        places.push(Place::Drawn);
        places.extend(self.piles().map(|(name, _)| Place::Pile(name.clone())));
        if *source == Source::Place(Place::Deleted) {
            places.push(Place::Deleted);
        }

        let mut copies = Vec::new();
        for place in places.iter().filter(|place| self.is_visible(place, viewer)) {
            for (index, &other) in self.cards_at(place).iter().enumerate() {
                if other == card {
                    copies.push(Spot { place: place.clone(), index });
                }
            }
        }
        copies
    }

    fn select_ranks(
        &self,
        ranks: &[Rank],
        ranking: Ranking,
        place: &Place,
        viewer: Viewer,
    ) -> Result<Vec<Spot>, MoveError> {
        let cards = self.cards_at(place);
        // The indexes of the cards that are not taken yet, the lowest card first.
        let mut left: Vec<usize> = (0..cards.len()).collect();
        left.sort_by(|&a, &b| ranking.compare(cards[a], cards[b]));

        let mut spots = Vec::new();
        for &rank in ranks {
            if !self.is_visible(place, viewer) {
                return Err(MoveError::RankOutOfSight(rank));
            }
            let Some(lowest) = left.iter().position(|&index| cards[index].rank() == rank) else {
                let held = cards.iter().filter(|card| card.rank() == rank).count();
                return Err(MoveError::TooFewOfRank(rank, place.clone(), held));
            };
            spots.push(Spot { place: place.clone(), index: left.remove(lowest) });
        }
        Ok(spots)
    }
}
