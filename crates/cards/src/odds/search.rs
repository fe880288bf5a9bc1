//! Going through the numbered deals of a seed.

use std::{ops::RangeInclusive, sync::Arc};

use super::{
    answer::Odds,
    drawing::DrawingDealer,
    error::{DivisionByZero, OddsError},
    evaluator::{Evaluator, Passed, cost},
    exact,
    hand_ranges::RangeDealer,
    query::Query,
    questions::Questions,
    tried::TriedDeals,
    value::Question,
};
use crate::{
    card::Card,
    dealing::{Dealer, SetDealer},
    numbers::ShuffleNumber,
    order::{Order, SortBy, Sorting},
    shuffle::Seed,
};

/// Tries the deals of a seed, any range of them at a time.
///
/// To use several threads, give each a clone and ranges of its own, and put the results in order or
/// [merge](Odds::merge) them. They are the same however the deals were shared out.
///
/// ```
/// use cards::{Condition, DealPlan, Seed, ShuffleNumber};
///
/// let questions = Condition::parse("balanced(N)", &DealPlan::bridge())?.questions(&["hcp(N)"])?;
/// let mut search = questions.search(&Seed::new("demo")?);
///
/// let mut odds = search.sample(ShuffleNumber::ONE..=ShuffleNumber::new(600)?)?;
/// odds.merge(&search.sample(ShuffleNumber::new(601)?..=ShuffleNumber::new(1000)?)?)?;
/// let found = search.find(ShuffleNumber::ONE..=ShuffleNumber::new(1000)?);
/// assert_eq!(odds.matched(), found.deals.len() as u128);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    seed: Seed,
    source: Source,
    evaluator: Evaluator,
    questions: Arc<[Question]>,
    batch_size: u64,
}

/// How the deals are made.
#[derive(Clone, Debug)]
pub(super) enum Source {
    Plain(SetDealer),
    Ranges(RangeDealer),
    Until(Box<DrawingDealer>),
}

impl Source {
    pub(super) fn plain(seed: &Seed, query: &Query) -> Self {
        Self::Plain(SetDealer::new(seed, &query.plan, &query.hands()))
    }
}

/// The deals of a range that meet a condition.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// Their numbers, in order.
    pub deals: Vec<ShuffleNumber>,
    /// For each question, its value in each of them. A pair has two lists.
    pub values: Vec<Vec<i64>>,
    /// A deal that divided by zero. The search stopped there.
    pub division: Option<DivisionByZero>,
}

impl Search {
    const MAX_BATCH: u64 = 16 * 1024;
    /// About what a batch of a long script may take, in the steps of [`cost`].
    const BATCH_STEPS: u128 = 2_000_000;

    pub(super) fn new(
        query: &Arc<Query>,
        questions: Arc<[Question]>,
        source: Source,
        seed: &Seed,
    ) -> Self {
        let evaluator = Evaluator::new(Arc::clone(query)).with_seed(seed);
        let parts =
            cost::of_query(query, Self::MAX_BATCH.into()).div_ceil(Self::BATCH_STEPS).max(1);
        let batch_size = (u128::from(Self::MAX_BATCH) / parts).max(1).next_multiple_of(64) as u64;
        let mut search = Self { seed: seed.clone(), source, evaluator, questions, batch_size };
        if query.uses_tricks() {
            // About one deal of a batch is solved.
            let in_doubt = search.in_doubt(Self::MAX_BATCH, usize::MAX).len() as u64;
            search.batch_size = Self::MAX_BATCH / in_doubt.max(1);
        }
        search
    }

    /// How many deals a sample has unless a number is asked for: [`Questions::USUAL_TRIES`], or fewer if
    /// a thousand of them have to be solved for `tricks` before that, or if many wide ranges often clash.
    pub fn usual_tries(&mut self) -> ShuffleNumber {
        const SOLVED: usize = 1000;
        if let Source::Ranges(dealer) = &self.source {
            // From 5 tries for a deal it is a tenth, from 50 a hundredth, and so on.
            let deals = Questions::USUAL_TRIES.get() / 10_u64.pow((2 * dealer.tries()).ilog10());
            return ShuffleNumber::new(deals).unwrap_or(ShuffleNumber::ONE);
        }
        let in_doubt = self.in_doubt(Questions::USUAL_TRIES.get(), SOLVED);
        in_doubt.get(SOLVED - 1).copied().unwrap_or(Questions::USUAL_TRIES)
    }

    /// The deals that need the solver, among so many from the first, until there are `enough`.
    fn in_doubt(&mut self, deals: u64, enough: usize) -> Vec<ShuffleNumber> {
        let mut found = Vec::new();
        // `tricks` is for the four hands of bridge, which have no ranges and do not draw.
        let Source::Plain(dealer) = &mut self.source else { return found };
        if !self.evaluator.uses_tricks() {
            return found;
        }
        let capacity = self.evaluator.capacity();
        for first in
            (1..=deals).step_by(capacity).filter_map(|first| ShuffleNumber::new(first).ok())
        {
            let rows = capacity.min((deals - first.get()) as usize + 1);
            dealer.deal(first, rows, self.evaluator.hands_mut());
            let in_doubt = self.evaluator.in_doubt(rows, first);
            found.extend(in_doubt.into_iter().filter_map(|row| first.checked_add(row.into())));
            if found.len() >= enough {
                break;
            }
        }
        found
    }

    /// How many deals suit a thread or a progress bar. They take a few milliseconds at most, or with
    /// `tricks` about as long as solving one.
    pub const fn batch_size(&self) -> u64 {
        self.batch_size
    }

    /// After so many deals in a row have failed, it is worth asking for the condition's
    /// [rarity](super::Condition::rarity).
    pub const fn patience(&self) -> u64 {
        256 * self.batch_size
    }

    /// After so many deals in a row have failed, it is time to give up: [`Deals::MAX_TRIES`], or fewer
    /// if about 10,000 of them have been solved for `tricks` before that.
    pub fn max_tries(&self) -> u64 {
        let if_solving = (10_000 * self.batch_size).min(Deals::MAX_TRIES);
        if self.evaluator.uses_tricks() { if_solving } else { Deals::MAX_TRIES }
    }

    /// The deals in a range that meet the condition.
    pub fn find(&mut self, range: RangeInclusive<ShuffleNumber>) -> Found {
        let values = self.questions.iter().map(Question::dimensions).sum();
        let mut found = Found { values: vec![Vec::new(); values], ..Found::default() };
        let result = self.run(range, |passed, first, _| {
            found.deals.extend(passed.numbers(first));
            found.values.iter_mut().zip(&passed.values).for_each(|(all, part)| all.extend(part));
            passed.check()
        });
        Found { division: result.err(), ..found }
    }

    /// The answers over no deals, into which samples can be merged.
    pub fn empty_sample(&self) -> Odds {
        Odds::new(&self.questions, false)
    }

    /// The answers over the deals in a range.
    ///
    /// # Errors
    ///
    /// A deal divides by zero, or a question has too many different values.
    pub fn sample(&mut self, range: RangeInclusive<ShuffleNumber>) -> Result<Odds, OddsError> {
        let mut odds = self.empty_sample();
        odds.tried = TriedDeals::new(&self.seed, &range);
        self.run(range, |passed, _, tried| odds.add(passed, tried))?;
        Ok(odds)
    }

    /// Hands `take` each batch, with the number of its first deal and how many it has.
    pub(crate) fn run<E: From<DivisionByZero>>(
        &mut self,
        range: RangeInclusive<ShuffleNumber>,
        mut take: impl FnMut(&Passed, ShuffleNumber, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut next = Some(*range.start());
        while let Some(first) = next.filter(|first| range.contains(first)) {
            let rows = (range.end().get() - first.get() + 1).min(self.evaluator.capacity() as u64);
            let hands = self.evaluator.hands_mut();
            match &mut self.source {
                Source::Plain(dealer) => dealer.deal(first, rows as usize, hands),
                Source::Ranges(dealer) => dealer.deal(first, rows as usize, hands),
                Source::Until(dealer) => dealer.deal(first, rows as usize, hands)?,
            }
            take(self.evaluator.run(rows as usize, Some(first)), first, rows as usize)?;
            next = first.checked_add(rows);
        }
        Ok(())
    }
}

/// One deal of a seed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// Its number in the seed.
    pub number: ShuffleNumber,
    /// The hands, player 1 first, each sorted by suit.
    pub hands: Vec<Vec<Card>>,
    /// The cards that they share, if the plan has any.
    pub community: Vec<Card>,
}

/// The deals of a seed that meet a condition, in order. It ends after an error.
#[derive(Clone, Debug)]
pub struct Deals {
    query: Arc<Query>,
    search: Search,
    dealer: Dealer,
    /// The first deal that has not been tried, unless the search is over.
    next: Option<ShuffleNumber>,
    /// Those that have been found and not yet given, the first of them last.
    waiting: Vec<Result<ShuffleNumber, OddsError>>,
    failures_in_a_row: u64,
}

impl Deals {
    /// After about so many deals in a row that fail, it gives up. A [`Search`] can go further.
    pub const MAX_TRIES: u64 = 100_000_000;

    pub(super) fn new(query: &Arc<Query>, seed: &Seed) -> Self {
        Self {
            query: Arc::clone(query),
            search: Search::new(query, Arc::new([]), Source::plain(seed, query), seed),
            dealer: Dealer::new(seed, &query.plan, Sorting::new(SortBy::Suit, Order::AceHigh)),
            next: Some(ShuffleNumber::ONE),
            waiting: Vec::new(),
            failures_in_a_row: 0,
        }
    }

    fn try_batch(&mut self, first: ShuffleNumber) {
        let size = self.search.batch_size();
        let last = first.checked_add(size - 1).unwrap_or(ShuffleNumber::MAX);
        let found = self.search.find(first..=last);
        self.failures_in_a_row =
            if found.deals.is_empty() { self.failures_in_a_row + size } else { 0 };
        let is_impossible = self.failures_in_a_row == self.search.patience()
            && exact::count_passing(&self.query).is_some_and(|odds| odds.matched() == 0);
        let gives_up = (is_impossible || self.failures_in_a_row >= self.search.max_tries())
            .then_some(OddsError::NoneFound);
        let error = found.division.map(OddsError::from).or(gives_up);
        self.next = last.checked_add(1).filter(|_| error.is_none());
        self.waiting = found.deals.into_iter().map(Ok).chain(error.map(Err)).rev().collect();
    }
}

impl Iterator for Deals {
    type Item = Result<Deal, OddsError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.waiting.is_empty() {
            self.try_batch(self.next?);
        }
        let number = self.waiting.pop()?;
        Some(number.map(|number| Deal {
            number,
            hands: self.dealer.deal(number).to_vec(),
            community: self.dealer.community(number),
        }))
    }
}
