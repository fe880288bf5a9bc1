//! Running a query on many deals at once.
//!
//! Each deal is a row, and each node fills a column. Take `hcp >= 15 and spades >= 5`, and four deals:
//!
//! ```text
//!           first stage               second stage
//! deal    hcp   hcp >= 15     deal   spades   spades >= 5
//!    1      9           0        2        3             0
//!    2     16           1        4        6             1
//!    3     11           0
//!    4     15           1
//! ```
//!
//! The first stage works out its two columns for all the rows. Deals 1 and 3 have failed, so deals 2
//! and 4 move up, and the second stage works on them alone. Deal 4 is left, and the values that
//! are asked for are worked out for it.
//!
//! The test that drops most deals for the least work goes first, whatever its place in the text.
//! A column is filled by one short loop, and holds the narrowest numbers that the query allows. With
//! 8 bits, one vector instruction serves up to 64 deals.

mod cards;
pub(crate) mod cost;
mod draws;
mod kernels;
mod lane;
mod one_hand;
mod order;
mod rows;
mod schedule;
#[cfg(feature = "solver")]
mod solver;
#[cfg(feature = "solver")]
mod tricks;

use std::sync::Arc;

use cards::Cards;
use draws::Draws;
use lane::{BLOCK, Block, Lane, MAX_HEIGHT};
pub(crate) use one_hand::OneHandEvaluator;
use order::{MAX_PARTS, best_order};
use rows::{Rows, keep};
use schedule::Schedule;
#[cfg(feature = "solver")]
use tricks::Tricks;

use super::{
    error::DivisionByZero,
    graph::{Id, ZERO},
    query::Query,
};
use crate::{
    dealing::{Hands, SetDealer},
    numbers::ShuffleNumber,
    shuffle::Seed,
    vector::vectorized,
};

/// The most blocks in all columns together, which leaves a huge query fewer deals at once.
const MAX_BLOCKS: usize = 1 << 13;

#[derive(Clone, Debug)]
pub(crate) struct Evaluator {
    query: Arc<Query>,
    schedule: Arc<Schedule>,
    table: AnyTable,
    rows: Rows,
    passed: Passed,
    /// What is left to do after the schedule, with the results of that.
    #[cfg(feature = "solver")]
    tricks: Option<Box<(Tricks, Passed)>>,
}

#[derive(Clone, Debug)]
enum AnyTable {
    Bits8(Vec<Vec<i8>>),
    Bits16(Vec<Vec<i16>>),
    Bits32(Vec<Vec<i32>>),
    Bits64(Vec<Vec<i64>>),
}

/// The deals that have met the condition, up to any that divides by zero.
#[derive(Clone, Debug, Default)]
pub(crate) struct Passed {
    /// Their rows, in order.
    pub(crate) rows: Vec<u16>,
    /// For each value of the query, what it is in each of them.
    pub(crate) values: Vec<Vec<i64>>,
    pub(crate) division: Option<DivisionByZero>,
    /// The row of that division, if there is one.
    pub(crate) division_row: usize,
}

impl Passed {
    /// Refuses a batch in which a deal has divided by zero.
    pub(crate) fn check(&self) -> Result<(), DivisionByZero> {
        self.division.map_or(Ok(()), Err)
    }

    /// The rows of a batch of `len` that have not passed.
    pub(crate) fn failed(&self, len: usize) -> impl Iterator<Item = usize> {
        let mut passing = self.rows.iter().copied().map(usize::from).peekable();
        (0..len).filter(move |row| passing.next_if_eq(row).is_none())
    }

    /// Their numbers in the seed, given that of row 0.
    pub(crate) fn numbers(&self, first: ShuffleNumber) -> impl Iterator<Item = ShuffleNumber> {
        self.rows.iter().filter_map(move |&row| first.checked_add(row.into()))
    }
}

impl Evaluator {
    pub(crate) fn new(query: Arc<Query>) -> Self {
        Self::with_order(query, MAX_HEIGHT, |query, parts| match Self::trial(query, &parts) {
            Some(results) => best_order(query, &parts, &results),
            None => parts,
        })
    }

    /// `order` is given the parts of the test, and puts them in the order in which they are run.
    fn with_order(
        query: Arc<Query>,
        max_height: usize,
        order: fn(&Query, Vec<Id>) -> Vec<Id>,
    ) -> Self {
        #[cfg(feature = "solver")]
        if let Some(tricks) = Tricks::of(&query) {
            let tests = order(&query, tricks.early_tests.clone());
            let schedule = Schedule::new(&query, &tests, &tricks.inputs, ZERO);
            let tricks = Some(Box::new((tricks, Passed::default())));
            return Self { tricks, ..Self::with_schedule(query, schedule, max_height) };
        }
        let tests = order(&query, query.parts_of_test());
        let schedule = Schedule::new(&query, &tests, &query.values, query.fault);
        Self::with_schedule(query, schedule, max_height)
    }

    /// The value of each part of the test in a batch of deals, unless there is no order to choose.
    fn trial(query: &Query, parts: &[Id]) -> Option<Vec<Vec<i64>>> {
        let seed = Seed::new("trial").ok().filter(|_| (2..=MAX_PARTS).contains(&parts.len()))?;
        let query = Arc::new(query.clone());
        let mut dealer = SetDealer::new(&seed, &query.plan, &query.hands());
        let schedule = Schedule::new(&query, &[], parts, ZERO);
        let mut evaluator = Self::with_schedule(query, schedule, MAX_HEIGHT);
        let rows = evaluator.capacity();
        dealer.deal(ShuffleNumber::ONE, rows, evaluator.hands_mut());
        Some(evaluator.run(rows, None).values.clone())
    }

    /// One that is quick to make and small.
    pub(crate) fn for_single_deals(query: Arc<Query>) -> Self {
        Self::with_order(query, 1, |_, parts| parts)
    }

    fn with_schedule(query: Arc<Query>, schedule: Schedule, max_height: usize) -> Self {
        let height = (MAX_BLOCKS / schedule.columns).clamp(1, max_height);
        let fits = |bits: u32| {
            let limit = 1 << (bits - 1);
            -limit <= schedule.range.low && schedule.range.high < limit
        };
        let table = if fits(8) {
            AnyTable::Bits8(table(schedule.columns, height))
        } else if fits(16) {
            AnyTable::Bits16(table(schedule.columns, height))
        } else if fits(32) {
            AnyTable::Bits32(table(schedule.columns, height))
        } else {
            AnyTable::Bits64(table(schedule.columns, height))
        };
        let cards = Cards::new(&schedule.hands, query.plan.pack().copies().get(), height);
        let rows = Rows::new(cards, Draws::new(None));
        let passed =
            Passed { values: vec![Vec::new(); schedule.values.len()], ..Passed::default() };
        Self {
            query,
            schedule: Arc::new(schedule),
            table,
            rows,
            passed,
            #[cfg(feature = "solver")]
            tricks: None,
        }
    }

    /// Makes `rnd` draw from this seed.
    pub(crate) fn with_seed(mut self, seed: &Seed) -> Self {
        self.rows.draws = Draws::new(Some(seed));
        self
    }

    pub(crate) fn uses_tricks(&self) -> bool {
        self.query.uses_tricks()
    }

    /// The most deals that it takes at once.
    pub(crate) const fn capacity(&self) -> usize {
        self.rows.cards.sets.rows
    }

    /// Where the deals are to be put: a column for each of [`Query::hands`], and each copy of the pack.
    pub(crate) const fn hands_mut(&mut self) -> &mut Hands {
        &mut self.rows.cards.sets
    }

    /// Runs the query on the first `len` rows, which are the deals from `first` if they have numbers.
    /// It leaves the hands in disorder.
    pub(crate) fn run(&mut self, len: usize, first: Option<ShuffleNumber>) -> &Passed {
        let fault = self.run_schedule(len, first);
        let passed = &mut self.passed;
        #[cfg(feature = "solver")]
        let (passed, fault) = match self.tricks.as_deref_mut() {
            Some((tricks, solved)) => {
                let fault = tricks.finish(passed, &self.rows.cards, solved);
                (solved, fault)
            }
            None => (passed, fault),
        };
        passed.division = fault.map(|(row, fault)| {
            passed.division_row = row.into();
            self.query.division(fault, first.and_then(|first| first.checked_add(row.into())))
        });
        passed
    }

    /// Runs the query on one deal, which has a set for each column.
    pub(crate) fn run_one(&mut self, sets: &[u64]) -> &Passed {
        for (column, &set) in self.hands_mut().columns_mut().zip(sets) {
            column[0] = set;
        }
        self.run(1, None)
    }

    /// The rows for which [`Evaluator::run`] would need the solver. Nothing is solved.
    pub(crate) fn in_doubt(&mut self, len: usize, first: ShuffleNumber) -> Vec<u16> {
        self.run_schedule(len, Some(first));
        #[cfg(feature = "solver")]
        if let Some((tricks, _)) = self.tricks.as_deref_mut() {
            return tricks.in_doubt(&self.passed);
        }
        Vec::new()
    }

    /// Tells the first row that divides by zero, with its fault.
    fn run_schedule(&mut self, len: usize, first: Option<ShuffleNumber>) -> Option<(u16, i64)> {
        let Self { schedule, table, rows, passed, .. } = self;
        rows.start(len);
        rows.draws.first = first.unwrap_or(ShuffleNumber::ONE);
        let fault = match table {
            AnyTable::Bits8(table) => run_on(table, schedule, rows, passed),
            AnyTable::Bits16(table) => run_on(table, schedule, rows, passed),
            AnyTable::Bits32(table) => run_on(table, schedule, rows, passed),
            AnyTable::Bits64(table) => run_on(table, schedule, rows, passed),
        };
        fault.map(|fault| (rows.origins[passed.rows.len()], fault))
    }
}

fn table<T: Lane>(columns: usize, height: usize) -> Vec<Vec<T>> {
    vec![vec![T::default(); height * BLOCK]; columns]
}

/// Fills in the rows and values that have passed, and gives the fault of the next row if it has one.
fn run_on<T: Lane>(
    table: &mut [Vec<T>],
    schedule: &Schedule,
    rows: &mut Rows,
    passed: &mut Passed,
) -> Option<i64> {
    vectorized(
        #[inline(always)]
        || {
            run_stages(table, schedule, rows);
            let faults = &table[schedule.fault][..rows.len];
            let has_fault = faults.iter().fold(false, |any, &fault| any | (fault != T::default()));
            let first_fault =
                faults.iter().take_while(|_| has_fault).position(|&fault| fault != T::default());
            let fault = first_fault.map(|row| faults[row].into());

            let len = first_fault.unwrap_or(rows.len);
            passed.rows.clear();
            passed.rows.extend(&rows.origins[..len]);
            for (values, &column) in passed.values.iter_mut().zip(&schedule.values) {
                values.clear();
                values.extend(table[column][..len].iter().map(|&value| value.into()));
            }
            fault
        },
    )
}

#[expect(clippy::inline_always, reason = "the caller enables the vector instructions")]
#[inline(always)]
fn run_stages<T: Lane>(table: &mut [Vec<T>], schedule: &Schedule, rows: &mut Rows) {
    for (index, stage) in schedule.stages.iter().enumerate() {
        for step in &stage.steps {
            kernels::compute(step, table, rows);
        }
        let Some(test) = stage.test else { return };
        let mut passing = 0;
        for (bits, values) in rows.passing.iter_mut().zip(table[test].as_chunks().0) {
            *bits &= true_rows(values);
            passing += bits.count_ones() as usize;
        }
        // Moving rows up costs more than a test, so it waits until most of them have failed.
        let is_last_test = index + 2 == schedule.stages.len();
        if passing == 0 {
            rows.len = 0;
            return;
        } else if passing <= rows.len / 4 || is_last_test && passing < rows.len {
            rows.drop_failed();
            let done = schedule.stages[..=index].iter().flat_map(|stage| &stage.steps);
            for step in done.filter(|step| step.last_stage > index) {
                keep(&mut table[step.out], &rows.kept);
            }
        }
    }
}

/// A bit for each value that is not 0.
#[expect(clippy::inline_always, reason = "the caller enables the vector instructions")]
#[inline(always)]
fn true_rows<T: Lane>(values: &Block<T>) -> u64 {
    let mut bytes = [0; BLOCK];
    for (byte, &value) in bytes.iter_mut().zip(values) {
        *byte = u8::from(value != T::default());
    }
    // The product moves the low bit of each of eight bytes into its top byte.
    let gather =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    bytes.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | gather(eight))
}
