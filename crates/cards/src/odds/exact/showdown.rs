//! Counting poker with a community, by classes of hands and of boards.
//!
//! Take ♠A ♥A against any hand. Renaming the suits changes no result, so ♦K ♦Q and ♣K ♣Q are one
//! *matchup*, which is counted once and taken twice. That leaves 469 matchups of 1,225. Each goes through
//! the classes of its [`boards`](super::boards).

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{
    boards::{self, Boards, subsets},
    budget::{Budget, OverBudget},
};
use crate::{
    card::{CardSet, Suit},
    odds::{
        answer::Odds,
        count::Count,
        error::OddsError,
        evaluator::{OneHandEvaluator, cost},
        graph::Node,
        hand_ranges::{OpenHand, for_each_filling, most_fillings},
        poker::PokerHand,
        query::Query,
        sharing::{Queue, run_together},
        value::Question,
    },
};

/// Finding the matchup of one way to fill the hands, passing over one that clashes, and keeping a matchup.
const STEPS_PER_FILLING: u128 = 150;
const STEPS_PER_CLASH: u128 = 5;
const BYTES_PER_MATCHUP: usize = 200;
/// About how many classes of boards a matchup has, and the steps for making one.
const CLASSES: u128 = 40_000;
const STEPS_PER_BOARD: u128 = 8;
/// A thread is started for each so many steps.
const STEPS_PER_THREAD: u128 = 5_000_000;

/// The cards of each hand that the query looks at, with only the given ones for the community.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Matchup {
    hands: Vec<CardSet>,
    /// The cards that the rest of the community comes from.
    free: CardSet,
}

impl Matchup {
    /// The one that stands for all which differ from it by the names of the suits.
    fn canonical(&self) -> Self {
        let holdings =
            |suit| self.hands.iter().chain([&self.free]).map(move |set| set.faces_in(suit));
        let mut suits = Suit::ALL;
        suits.sort_by(|&a, &b| holdings(a).cmp(holdings(b)));
        let renamed = |set: &CardSet| CardSet::from_faces(suits.map(|suit| set.faces_in(suit)));
        Self { hands: self.hands.iter().map(renamed).collect(), free: renamed(&self.free) }
    }
}

/// A count that is known to fit its budget.
pub(super) struct Showdown<'a> {
    query: &'a Arc<Query>,
    /// The hands that the query looks at, and which of the plan's is the community.
    hands: Vec<usize>,
    community: usize,
    has_classes: bool,
    /// Each with the number of ways to fill the hands that it stands for.
    matchups: Vec<(Matchup, u64)>,
    steps: u128,
}

impl<'a> Showdown<'a> {
    /// There is none if anything but poker depends on suits, if going through the deals is quicker,
    /// or if it would be too much work. Another way may still serve then.
    pub(super) fn new(query: &'a Arc<Query>, ranges: &[OpenHand], budget: Budget) -> Option<Self> {
        let plan = &query.plan;
        let community = plan.community_index()?;
        let counts_suits = |node: &Node| matches!(node, Node::Count(weights) if weights.iter().any(|weight| weight.depends_on_suits(CardSet::ALL)));
        if query.poker_hands().next().is_none() || query.nodes.iter().any(counts_suits) {
            return None;
        }
        let needs_three_for_flush = |hand: &PokerHand| match hand {
            PokerHand::AnyFive(hands) => {
                hands.iter().map(|&hand| plan.size_of(hand)).sum::<usize>() <= boards::SIZE + 2
            }
            PokerHand::Omaha { .. } => true,
        };
        let has_classes = [plan.size_of(community), plan.room_in(community)] == [boards::SIZE; 2]
            && query.poker_hands().all(needs_three_for_flush);
        // Without classes or ranges, going through the deals is quicker.
        if !has_classes && ranges.is_empty() {
            return None;
        }
        let hands = query.hands();
        let mut showdown =
            Self { query, hands, community, has_classes, matchups: Vec::new(), steps: 0 };
        showdown.find_matchups(ranges, budget).ok()?;
        Some(showdown)
    }

    fn find_matchups(&mut self, ranges: &[OpenHand], budget: Budget) -> Result<(), OverBudget> {
        let plan = &self.query.plan;
        let free = plan.free_cards();
        let mut open = ranges.to_vec();
        let has_range = |hand| ranges.iter().any(|open| open.hand == hand);
        for &hand in self.hands.iter().filter(|&&hand| hand != self.community && !has_range(hand)) {
            let ways = Count::combinations(free.len(), plan.room_in(hand));
            budget.check_memory_for(&ways, size_of::<CardSet>())?;
            open.push(OpenHand { hand, choices: subsets(free, plan.room_in(hand)) });
        }
        // Choices that clash take time too, though they lead to no filling.
        let mut steps_left = budget.steps;
        if most_fillings(&open) > steps_left / STEPS_PER_CLASH {
            return Err(OverBudget);
        }
        let steps_each = self.steps_for_matchup(budget)?;
        let given: Vec<CardSet> =
            plan.given_sets(&self.hands).into_iter().map(CardSet::from_bits).collect();
        let mut found: FxHashMap<Matchup, u64> = FxHashMap::default();
        for_each_filling(&open, &mut |filling| {
            let mut matchup = Matchup { hands: given.clone(), free };
            for (open, &cards) in open.iter().zip(filling) {
                matchup.free -= cards;
                if let Ok(slot) = self.hands.binary_search(&open.hand) {
                    matchup.hands[slot] |= cards;
                }
            }
            let times = found.entry(matchup.canonical()).or_default();
            let steps = STEPS_PER_FILLING + if *times == 0 { steps_each } else { 0 };
            *times += 1;
            steps_left = steps_left.checked_sub(steps).ok_or(OverBudget)?;
            budget.check_memory(found.len() * BYTES_PER_MATCHUP)
        })?;
        self.steps = budget.steps - steps_left;
        self.matchups = found.into_iter().collect();
        Ok(())
    }

    fn steps_for_matchup(&self, budget: Budget) -> Result<u128, OverBudget> {
        let plan = &self.query.plan;
        let boards = if self.has_classes {
            CLASSES
        } else {
            let all = Count::combinations(plan.free_cards().len(), plan.room_in(self.community));
            budget.check_memory_for(&all, 64)?;
            all.to_u128().ok_or(OverBudget)?
        };
        Ok(cost::of_query(self.query, boards) + boards * STEPS_PER_BOARD)
    }

    /// How many threads it has work for.
    pub(super) fn useful_threads(&self) -> usize {
        usize::try_from(self.steps / STEPS_PER_THREAD).unwrap_or(usize::MAX)
    }

    /// Only this thread tells its progress. One error stops all the threads.
    pub(super) fn count(
        &self,
        questions: &Arc<[Question]>,
        threads: usize,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Odds, OddsError> {
        let queue = Queue::new(&self.matchups);
        let work = |progress: &mut dyn FnMut(f64)| -> Result<Odds, OddsError> {
            let mut evaluator = OneHandEvaluator::new(self.query, self.community);
            let mut boards = Boards::default();
            let mut odds = Odds::new(questions, true);
            while let Some(((matchup, times), share_done)) = queue.take() {
                progress(share_done);
                self.count_matchup(matchup, *times, &mut boards, &mut evaluator, &mut odds)
                    .inspect_err(|_| queue.close())?;
            }
            Ok(odds)
        };
        let others = (1..threads).map(|_| || work(&mut |_| ()));
        let mut odds = Odds::new(questions, true);
        for part in run_together(|| work(progress), others) {
            odds.add_all(&part?)?;
        }
        Ok(odds)
    }

    fn count_matchup(
        &self,
        matchup: &Matchup,
        times: u64,
        boards: &mut Boards,
        evaluator: &mut OneHandEvaluator,
        odds: &mut Odds,
    ) -> Result<(), OddsError> {
        if self.has_classes {
            boards.list_classes(matchup.free, self.for_flush(matchup));
        } else {
            boards.list_every(matchup.free, self.query.plan.room_in(self.community));
        }
        evaluator.fixed = matchup.hands.iter().map(|hand| hand.bits()).collect();
        let batch = evaluator.capacity();
        for (sets, ways) in boards.sets.chunks(batch).zip(boards.ways.chunks(batch)) {
            odds.add_classes(evaluator.run(sets), ways, times)?;
        }
        Ok(())
    }

    /// For each suit, the fewest cards of it on the board that give anyone a flush.
    fn for_flush(&self, matchup: &Matchup) -> [usize; 4] {
        const NEVER: usize = boards::SIZE + 1;
        let mut fewest = [NEVER; 4];
        for poker_hand in self.query.poker_hands() {
            let members = poker_hand.hands();
            let own =
                self.hands.iter().zip(&matchup.hands).filter(|(hand, _)| members.contains(hand));
            let cards = own.fold(CardSet::EMPTY, |all, (_, &cards)| all | cards);
            for suit in Suit::ALL {
                let held = (cards & CardSet::of_suit(suit)).len();
                let needed = match poker_hand {
                    PokerHand::AnyFive(_) => 5 - held,
                    PokerHand::Omaha { .. } if held >= 2 => 3,
                    PokerHand::Omaha { .. } => NEVER,
                };
                fewest[suit as usize] = needed.min(fewest[suit as usize]);
            }
        }
        fewest
    }
}
