//! Testing and counting deals that come from elsewhere, such as a file.

use std::sync::Arc;

use super::{
    answer::Odds,
    error::{ConditionError, OddsError},
    evaluator::Evaluator,
    poker::PokerHand,
    query::Query,
    solved_ahead::{Sets, SolvedAhead},
    value::Question,
};
use crate::{
    card::{Card, CardSet},
    dealing::{DealPlan, Holder},
    numbers::Player,
};

/// Tests deals of one's own against a condition, and counts the answers over those that meet it.
///
/// A deal is the hands of the players, player 1 first. Each has the size and the fixed cards that the
/// plan gives it, but one that is not asked about may be empty or left off the end. The stock is the
/// rest of the pack, and is known only when every hand and any community are there in full.
#[derive(Clone, Debug)]
pub struct Tally {
    plan: DealPlan,
    /// The hands that are looked at.
    hands: Vec<usize>,
    /// The groups of them that must have five cards together.
    poker_hands: Vec<Vec<usize>>,
    /// Whether the query can be run without a seed.
    needs_no_seed: Result<(), ConditionError>,
    allows_any_size: bool,
    needs_full_hands: bool,
    evaluator: Evaluator,
    ahead: SolvedAhead,
    threads: usize,
    odds: Odds,
}

impl Tally {
    pub(super) fn new(query: &Query, questions: &Arc<[Question]>, threads: usize) -> Self {
        let for_any_size = Query { plan: query.plan.with_unlimited_hands(), ..query.clone() };
        Self {
            plan: query.plan.clone(),
            hands: query.hands(),
            poker_hands: query.poker_hands().map(PokerHand::hands).collect(),
            needs_no_seed: query.check_no_draws(),
            allows_any_size: false,
            needs_full_hands: query.uses_tricks(),
            evaluator: Evaluator::for_single_deals(Arc::new(for_any_size)),
            ahead: SolvedAhead::default(),
            threads,
            odds: Odds::new(questions, true),
        }
    }

    /// Lets hands have other sizes than in the plan, as they do in the middle of a game. A card
    /// that the plan gives must still be in its hand, and `tricks` still needs full hands.
    #[must_use]
    pub const fn with_any_sizes(mut self) -> Self {
        self.allows_any_size = true;
        self
    }

    /// Counts a deal, and tells whether it meets the condition.
    ///
    /// # Errors
    ///
    /// The deal is not one of the plan, lacks a hand that is asked about, or divides by zero. Or `rnd`
    /// is used. It is not counted then. Too many different values are an error too, and the tally is
    /// then of no more use.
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
        let sets = self.columns_of(hands, community)?;
        let passed = self.ahead.result(&sets).unwrap_or_else(|| self.evaluator.run_one(&sets));
        self.odds.add(passed, 1)?;
        Ok(!passed.rows.is_empty())
    }

    /// Solves the deals that will be added next, on the [threads](super::Questions::with_threads) of
    /// its questions. That counts nothing, and only saves time where `tricks` is asked for.
    pub fn solve_ahead<'a, H: AsRef<[Card]> + 'a>(
        &mut self,
        deals: impl IntoIterator<Item = &'a [H]>,
    ) {
        // What is wrong with a deal is told when it is added.
        let deals: Vec<Sets> =
            deals.into_iter().filter_map(|hands| self.columns_of(hands, &[]).ok()).collect();
        self.ahead.solve(&deals, &mut self.evaluator, self.threads);
    }

    /// Checks a deal, and gives the sets of the hands that are looked at.
    fn columns_of(
        &self,
        hands: &[impl AsRef<[Card]>],
        community: &[Card],
    ) -> Result<Sets, OddsError> {
        let mut sets = self.sets_of(hands, community)?;
        self.check_poker(&sets)?;
        if self.plan.has_given() {
            self.check_given(&sets)?;
        }
        self.leave_out(&mut sets)?;
        let copies = self.plan.pack().copies().get();
        Ok(self.hands.iter().flat_map(|hand| &sets[hand * copies..][..copies]).copied().collect())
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
        self.check_present(&sizes, community.len())?;
        if !self.allows_any_size || self.needs_full_hands {
            self.check_sizes(&sizes, community.len())?;
        }
        let pack = self.plan.pack();
        let copies = pack.copies().get();
        let stock = self.plan.stock_index();
        let mut sets = vec![0; stock * copies];
        sets.resize((stock + 1) * copies, pack.distinct().bits());
        sets.resize(self.plan.hand_count() * copies, 0);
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

    /// Takes the cards that the plan leaves out from the stock, which has all that no hand holds.
    fn leave_out(&self, sets: &mut [u64]) -> Result<(), OddsError> {
        let copies = self.plan.pack().copies().get();
        let stock = &mut sets[self.plan.stock_index() * copies..][..copies];
        for cards in self.plan.left_out() {
            if let Some(set) = stock.iter_mut().find(|set| **set & cards.bits() != 0) {
                *set &= !(1 << (*set & cards.bits()).trailing_zeros());
            } else if let Some(card) = cards.iter().next() {
                return Err(OddsError::NotInPack(card));
            }
        }
        Ok(())
    }

    /// Refuses a poker hand of under five cards. Poker has one pack, so each hand is one set.
    fn check_poker(&self, sets: &[u64]) -> Result<(), OddsError> {
        let size =
            |hands: &Vec<usize>| hands.iter().map(|&hand| sets[hand].count_ones() as usize).sum();
        let too_few = self.poker_hands.iter().map(size).find(|&cards| cards < 5);
        too_few.map_or(Ok(()), |cards| Err(OddsError::TooFewForPoker(cards)))
    }

    /// Refuses a deal that lacks a given card. Those of a hand that is left out are with the stock.
    fn check_given(&self, sets: &[u64]) -> Result<(), OddsError> {
        let cards_of =
            |sets: &[u64]| sets.iter().flat_map(|&set| CardSet::from_bits(set)).collect();
        let hands: Vec<Vec<Card>> =
            sets.chunks(self.plan.pack().copies().get()).map(cards_of).collect();
        let stock = self.plan.stock_index();
        let (unseen, seen): (Vec<usize>, Vec<usize>) =
            (0..hands.len()).partition(|&hand| hand == stock || hands[hand].is_empty());
        let is_as_given = self.plan.are_given_among(&unseen, &hands[stock])
            && seen.into_iter().all(|hand| self.plan.are_given_among(&[hand], &hands[hand]));
        if is_as_given { Ok(()) } else { Err(OddsError::NotAsGiven) }
    }

    /// Refuses a hand that has cards, but not as many as in the plan.
    fn check_sizes(&self, sizes: &[usize], community: usize) -> Result<(), OddsError> {
        let check = |holder, cards, planned| {
            if cards == 0 || cards == planned {
                Ok(())
            } else {
                Err(OddsError::WrongSize { holder, cards, planned })
            }
        };
        for ((player, &cards), &planned) in Player::all().zip(sizes).zip(self.plan.hand_sizes()) {
            check(Holder::Player(player), cards, planned)?;
        }
        check(Holder::Community, community, self.plan.community_size())
    }

    /// Refuses a deal with too many hands, or without one that is asked about.
    fn check_present(&self, sizes: &[usize], community: usize) -> Result<(), OddsError> {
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
            None if community == 0
                && self.plan.community_index().is_some_and(|hand| self.hands.contains(&hand)) =>
            {
                Err(OddsError::MissingHand(Holder::Community))
            }
            None if self
                .plan
                .index_of(Holder::Next)
                .is_some_and(|hand| self.hands.contains(&hand)) =>
            {
                Err(OddsError::MissingHand(Holder::Next))
            }
            None => Ok(()),
        }
    }
}
