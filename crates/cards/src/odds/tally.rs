//! Testing and counting deals that come from elsewhere, such as a file.

use std::sync::Arc;

use super::{ConditionError, Odds, OddsError, Question, evaluator::Evaluator, query::Query};
use crate::{Card, DealPlan, Holder, Player};

/// Tests deals of one's own against a condition, and counts the answers over those that meet it.
///
/// A deal is the hands of the players, player 1 first. They may have any number of cards, and one
/// that is not asked about may be empty or left off the end. The stock is the rest of the pack, and
/// is known only when every hand has the size that the plan gives it, as has any community.
#[derive(Clone, Debug)]
pub struct Tally {
    plan: DealPlan,
    /// The hands that are looked at.
    hands: Vec<usize>,
    /// Whether the query can be run without a seed.
    needs_no_seed: Result<(), ConditionError>,
    evaluator: Evaluator,
    odds: Odds,
}

impl Tally {
    pub(super) fn new(query: &Query, questions: &Arc<[Question]>) -> Self {
        let for_any_size = Query { plan: query.plan.with_unlimited_hands(), ..query.clone() };
        Self {
            plan: query.plan.clone(),
            hands: query.hands(),
            needs_no_seed: query.check_no_draws(),
            evaluator: Evaluator::for_single_deals(Arc::new(for_any_size)),
            odds: Odds::new(questions, true),
        }
    }

    /// Counts a deal, and tells whether it meets the condition.
    ///
    /// # Errors
    ///
    /// The deal lacks a hand that is asked about, has more hands than the plan, or has a card more
    /// often than the pack. Or it divides by zero, or `rnd` is used. It is not counted then. Too many different
    /// values are an error too, and the tally is then of no more use.
    pub fn add(&mut self, hands: &[impl AsRef<[Card]>]) -> Result<bool, OddsError> {
        self.add_with_community(hands, &[])
    }

    /// The same as [`Tally::add`], for a deal whose players share some cards.
    ///
    /// # Errors
    ///
    /// Those of [`Tally::add`].
    pub fn add_with_community(
        &mut self,
        hands: &[impl AsRef<[Card]>],
        community: &[Card],
    ) -> Result<bool, OddsError> {
        self.needs_no_seed.clone()?;
        let sets = self.sets_of(hands, community)?;
        let copies = self.plan.pack().copies().get();
        let wanted = self.hands.iter().flat_map(|hand| &sets[hand * copies..][..copies]);
        for (column, &set) in self.evaluator.hands_mut().columns_mut().zip(wanted) {
            column[0] = set;
        }
        let passed = self.evaluator.run(1, None);
        self.odds.add(passed, 1)?;
        Ok(!passed.rows.is_empty())
    }

    /// Whether the stock is asked about.
    pub fn needs_stock(&self) -> bool {
        self.hands.contains(&self.plan.stock_index())
    }

    /// The answers over the deals so far. They are exact, since those deals are all that is asked about.
    pub const fn odds(&self) -> &Odds {
        &self.odds
    }

    /// A set for each copy of the pack in each hand, then in the stock, and then in the community.
    fn sets_of(
        &self,
        hands: &[impl AsRef<[Card]>],
        community: &[Card],
    ) -> Result<Vec<u64>, OddsError> {
        let sizes: Vec<usize> = hands.iter().map(|hand| hand.as_ref().len()).collect();
        self.check_sizes(&sizes, community.len())?;
        let pack = self.plan.pack();
        let copies = pack.copies().get();
        let stock = self.plan.stock_index();
        let mut sets = vec![0; stock * copies];
        sets.resize((stock + 1) * copies, pack.distinct().bits());
        sets.resize((stock + 2) * copies, 0);
        let mut used = [0; Card::COUNT];
        for (hand, cards) in
            hands.iter().map(AsRef::as_ref).enumerate().chain([(stock + 1, community)])
        {
            for &card in cards {
                let copy = used[card.index()];
                if copy == pack.count(card) {
                    return Err(OddsError::NotInPack(card));
                }
                used[card.index()] += 1;
                sets[hand * copies + copy] |= 1 << card.index();
                sets[stock * copies + copy] &= !(1 << card.index());
            }
        }
        Ok(sets)
    }

    fn check_sizes(&self, sizes: &[usize], community: usize) -> Result<(), OddsError> {
        let players = self.plan.hand_sizes().len();
        if sizes.len() > players {
            return Err(OddsError::TooManyHands(players));
        }
        let lacks = |player: &Player| {
            self.hands.contains(&player.index())
                && sizes.get(player.index()).is_none_or(|&size| size == 0)
        };
        match Player::all().take(players).find(lacks) {
            Some(player) => Err(OddsError::MissingHand(Holder::Player(player))),
            None if self.needs_stock()
                && (sizes != self.plan.hand_sizes() || community != self.plan.community_size()) =>
            {
                Err(OddsError::MissingHand(Holder::Stock))
            }
            None if community == 0 && self.hands.contains(&(players + 1)) => {
                Err(OddsError::MissingCommunity)
            }
            None => Ok(()),
        }
    }
}
