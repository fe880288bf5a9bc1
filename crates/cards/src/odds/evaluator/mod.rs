//! Running a query on many deals at once, and dropping those that have failed.

mod kernels;
pub(super) mod query;

use super::{DivisionByZero, Query, graph::Node};
use crate::{ShuffleNumber, dealing::Hands, vector::vectorized};

/// The most deals at once, and the most values in all, which leaves a huge query fewer deals.
const MAX_ROWS: usize = 512;
const MAX_VALUES: usize = 1 << 19;

#[derive(Clone, Debug)]
pub(super) struct Evaluator {
    query: Query,
    /// The deals to look at. Running the query rearranges them.
    pub(super) hands: Hands,
    /// A column for each node.
    values: Vec<i64>,
    /// For each row, where it was at the start, and whether it has passed every test so far.
    origins: Vec<u16>,
    passing: Vec<i64>,
    /// The rows that are kept when the others are dropped.
    kept: Vec<u16>,
}

/// Some of the deals that meet a condition, in order, with their values.
#[derive(Clone, Copy, Debug)]
pub struct Matches<'a> {
    evaluator: &'a Evaluator,
    first: Option<ShuffleNumber>,
    len: usize,
}

impl<'a> Matches<'a> {
    /// How many deals they are.
    pub const fn len(self) -> usize {
        self.len
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.len == 0
    }

    /// Their numbers in the seed; none when every hand is being counted.
    pub fn numbers(self) -> impl Iterator<Item = ShuffleNumber> {
        self.evaluator.origins[..self.len]
            .iter()
            .filter_map(move |&origin| self.first?.checked_add(origin.into()))
    }

    /// For each value of the query, what it is in each of the deals.
    pub fn values(self) -> impl Iterator<Item = &'a [i64]> {
        self.evaluator
            .query
            .values
            .iter()
            .map(move |&node| &self.evaluator.column(node)[..self.len])
    }
}

impl Evaluator {
    pub(super) fn new(query: Query, copies: usize) -> Self {
        let rows = (MAX_VALUES / query.nodes.len().max(1)).clamp(1, MAX_ROWS);
        let start = |node: &Node| if let Node::Constant(number) = *node { number } else { 0 };
        let values =
            query.nodes.iter().flat_map(|node| std::iter::repeat_n(start(node), rows)).collect();
        let hands = Hands::new(query.hands.len(), copies, rows);
        Self {
            query,
            hands,
            values,
            origins: vec![0; rows],
            passing: vec![0; rows],
            kept: vec![0; rows],
        }
    }

    /// Runs the query on the first rows, which are the deals from `first` if they have numbers.
    /// `take` gets the matches before any division by zero.
    pub(super) fn run(
        &mut self,
        rows: usize,
        first: Option<ShuffleNumber>,
        take: &mut impl FnMut(Matches),
    ) -> Result<(), DivisionByZero> {
        let len = vectorized(
            #[inline(always)]
            || self.evaluate(rows),
        );
        let faults = self.query.fault.map_or(&[][..], |node| &self.column(node)[..len]);
        let bad_row = faults.iter().position(|&fault| fault != 0);
        take(Matches { evaluator: self, first, len: bad_row.unwrap_or(len) });
        bad_row.map_or(Ok(()), |row| {
            Err(DivisionByZero::decode(
                faults[row],
                first.and_then(|first| first.checked_add(self.origins[row].into())),
            ))
        })
    }

    fn column(&self, node: usize) -> &[i64] {
        &self.values[node * self.hands.rows..][..self.hands.rows]
    }

    /// Leaves the deals that pass in the first rows, and tells how many they are.
    #[expect(clippy::inline_always, reason = "the caller enables the vector instructions")]
    #[inline(always)]
    fn evaluate(&mut self, mut rows: usize) -> usize {
        (0..).zip(&mut self.origins).for_each(|(row, origin)| *origin = row);
        self.passing.fill(1);
        let (height, tests, mut done) = (self.hands.rows, self.query.tests.len(), 0);
        for test in 0..=tests {
            let end = self.query.tests.get(test).map_or(self.query.nodes.len(), |test| test.0);
            for index in done..end {
                let (earlier, out) = self.values.split_at_mut(index * height);
                let earlier = &*earlier;
                kernels::compute(
                    &self.query.nodes[index],
                    &self.hands,
                    |input| &earlier[input * height..][..rows],
                    &mut out[..rows],
                );
            }
            done = end;
            let Some(&(_, value)) = self.query.tests.get(test) else {
                break;
            };

            let mut passed = 0;
            for (passing, &value) in
                self.passing[..rows].iter_mut().zip(&self.values[value * height..])
            {
                *passing &= i64::from(value != 0);
                passed += passing.cast_unsigned() as usize;
            }
            // Closing the gaps costs about as much as a test, so it waits until half have failed.
            if passed == 0 {
                return 0;
            } else if passed <= rows / 2 || test + 1 == tests && passed < rows {
                rows = self.drop_failed(rows, test, done);
            }
        }
        rows
    }

    /// Moves the rows that are passing to the front, in every column that is still needed.
    fn drop_failed(&mut self, rows: usize, test: usize, computed: usize) -> usize {
        fn keep<T: Copy>(column: &mut [T], kept: &[u16]) {
            for (row, &from) in kept.iter().enumerate() {
                column[row] = column[usize::from(from)];
            }
        }

        let mut count = 0;
        for (row, &passing) in (0..).zip(&self.passing[..rows]) {
            self.kept[count] = row;
            count += passing.cast_unsigned() as usize;
        }
        let (kept, columns) = (&self.kept[..count], self.values.chunks_exact_mut(self.hands.rows));
        for ((column, node), &last_use) in
            columns.zip(&self.query.nodes[..computed]).zip(&self.query.last_use)
        {
            if last_use > test && !matches!(node, Node::Constant(_)) {
                keep(column, kept);
            }
        }
        self.hands.columns_mut().for_each(|column| keep(column, kept));
        keep(&mut self.origins, kept);
        self.passing[..count].fill(1);
        count
    }
}
