//! Finding the cards that a move takes.

use super::{Deck, Move, MoveError, Pick, Place, Selection, Source, Viewer};
use crate::{Card, Position, Rank, Ranking, Seed, ShuffleNumber, Shuffler};

/// Where one card lies: a place, and the index in its cards.
type Spot = (Place, usize);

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
        let (wanted, is_from_top) = match &request.cards {
            Selection::Picks(picks) => return self.select_picks(picks, &places, request),
            Selection::Ranks(ranks, ranking) => {
                let place = self.single_place(&request.from).ok_or(MoveError::WhichPlace(None))?;
                return self.select_ranks(ranks, *ranking, &place, request.viewer);
            }
            Selection::Top(count) | Selection::Random(count, _) => (Some(count.get()), true),
            Selection::Bottom(count) => (Some(count.get()), false),
            Selection::AllBut(_) => (None, true),
        };
        if places.is_empty() && wanted.is_some() {
            return Err(MoveError::NobodyHolds);
        }

        let mut spots = Vec::new();
        for (number, place) in ShuffleNumber::ONE.through(ShuffleNumber::MAX).zip(places) {
            let len = self.cards_at(&place).len();
            if let Some(wanted) = wanted.filter(|&wanted| wanted > len) {
                return Err(MoveError::TooFew { place, wanted, len });
            }
            let indexes = match &request.cards {
                Selection::Random(_, seed) => random_order(seed, number, len),
                _ if is_from_top == (place == Place::Stock) => (0..len).collect(),
                _ => (0..len).rev().collect(),
            };
            let kept = if let Selection::AllBut(kept) = request.cards { kept } else { 0 };
            spots.extend(
                indexes
                    .into_iter()
                    .skip(kept)
                    .take(wanted.unwrap_or(len))
                    .map(|index| (place.clone(), index)),
            );
        }
        Ok(spots)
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
        let (cards, spot) = (self.cards_at(&place), (place.clone(), position.get() - 1));
        match cards.get(spot.1) {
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
        let piles = self.piles().map(|(name, _)| Place::Pile(name.clone()));
        let places =
            [Place::Stock].into_iter().chain(self.hand_places()).chain([Place::Drawn]).chain(piles);
        let deleted = (*source == Source::Place(Place::Deleted)).then_some(Place::Deleted);
        let mut copies: Vec<Spot> = Vec::new();
        for place in places.chain(deleted).filter(|place| self.is_visible(place, request.viewer)) {
            let indexes =
                self.cards_at(&place).iter().enumerate().filter(|&(_, &other)| other == card);
            copies.extend(indexes.map(|(index, _)| (place.clone(), index)));
        }
        match (self.pack.count(card), copies.len(), request.viewer) {
            (0, ..) => return Err(MoveError::NotInPack(card)),
            (_, 0, Viewer::All) => return Err(MoveError::Deleted(card)),
            (_, 0, _) => return Err(MoveError::OutOfSight(card)),
            _ => {}
        }

        copies.retain(|(place, _)| match source {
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
        copies.sort_by_key(|(place, _)| *place == request.to);
        copies
            .into_iter()
            .find(|spot| !taken.contains(spot))
            .ok_or(MoveError::Twice(Pick::Named(card)))
    }

    fn select_ranks(
        &self,
        ranks: &[Rank],
        ranking: Ranking,
        place: &Place,
        viewer: Viewer,
    ) -> Result<Vec<Spot>, MoveError> {
        let mut left: Vec<(usize, Card)> =
            self.cards_at(place).iter().copied().enumerate().collect();
        left.sort_by(|a, b| ranking.compare(a.1, b.1));
        let take = |&rank: &Rank| {
            if !self.is_visible(place, viewer) {
                return Err(MoveError::RankOutOfSight(rank));
            }
            let held = || self.cards_at(place).iter().filter(|card| card.rank() == rank).count();
            let lowest = left.iter().position(|(_, card)| card.rank() == rank);
            Ok((
                place.clone(),
                left.remove(
                    lowest.ok_or_else(|| MoveError::TooFewOfRank(rank, place.clone(), held()))?,
                )
                .0,
            ))
        };
        ranks.iter().map(take).collect()
    }
}
