//! What was counted.

use std::{collections::BTreeMap, ops::AddAssign, sync::Arc};

use super::{
    count::Count,
    error::OddsError,
    estimate::Estimate,
    evaluator::Passed,
    fraction::Fraction,
    tried::TriedDeals,
    value::{Question, ValueKind},
};

/// The most values that all histograms may have together, so that memory stays flat.
pub(super) const MAX_VALUES: usize = 50_000;

/// Nearly all values are below this. Each histogram may have so many besides.
const SMALL: usize = 256;

/// The answers to some questions, over the deals that met a condition.
#[derive(Clone, Debug)]
pub struct Odds {
    /// Odds that share this list were counted for the same plan and condition.
    questions: Arc<[Question]>,
    pub(super) counts: Vec<Counts>,
    pub(super) tries: Count,
    pub(super) matched: Count,
    /// The deals of a sample.
    pub(super) tried: TriedDeals,
    is_exact: bool,
}

/// How often each value of one question came.
#[derive(Clone, Debug, Default)]
pub(super) struct Counts {
    singles: BTreeMap<i64, Count>,
    pairs: BTreeMap<[i64; 2], Count>,
}

/// The answer to one question.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    question: &'a Question,
    counts: &'a Counts,
    is_exact: bool,
}

impl Odds {
    pub(super) fn new(questions: &Arc<[Question]>, is_exact: bool) -> Self {
        Self {
            questions: Arc::clone(questions),
            counts: vec![Counts::default(); questions.len()],
            tries: Count::ZERO,
            matched: Count::ZERO,
            tried: TriedDeals::default(),
            is_exact,
        }
    }

    /// How many deals were tried. In an exact count, the ways to fill the hands that are looked at.
    pub fn tries(&self) -> Count {
        self.tries.clone()
    }

    /// How many of them met the condition. Only they are in the answers.
    pub fn matched(&self) -> Count {
        self.matched.clone()
    }

    /// Whether every possibility was counted, and not a sample.
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// An answer for each question, in order.
    pub fn answers(&self) -> impl Iterator<Item = Answer<'_>> {
        let both = self.questions.iter().zip(&self.counts);
        both.map(|(question, counts)| Answer { question, counts, is_exact: self.is_exact })
    }

    /// Adds another sample, such as one that another thread took from other deals.
    ///
    /// # Errors
    ///
    /// The two are not samples from one [`Questions`](super::Questions) or its clones, or they share
    /// a deal. Nothing is added then. Too many different values together are an error too.
    pub fn merge(&mut self, other: &Self) -> Result<(), OddsError> {
        if self.is_exact || other.is_exact || !Arc::ptr_eq(&self.questions, &other.questions) {
            return Err(OddsError::Unrelated);
        }
        if self.tried.overlaps(&other.tried) {
            return Err(OddsError::Overlap);
        }
        self.tried.extend(&other.tried);
        self.add_all(other)
    }

    /// Adds the answers to the same questions over other deals.
    pub(super) fn add_all(&mut self, other: &Self) -> Result<(), OddsError> {
        self.tries += &other.tries;
        self.matched += &other.matched;
        for (all, part) in self.counts.iter_mut().zip(&other.counts) {
            part.singles.iter().for_each(|(&value, count)| all.add(&[value], count));
            part.pairs.iter().for_each(|(values, count)| all.add(values, count));
        }
        self.check_size()
    }

    /// Adds a batch of deals, of which some have passed.
    pub(super) fn add(&mut self, passed: &Passed, tried: usize) -> Result<(), OddsError> {
        passed.check()?;
        self.tries += &(tried as u128).into();
        self.matched += &(passed.rows.len() as u128).into();
        self.add_values(passed, |_| 1_u16, 1)
    }

    /// Adds a batch in which each deal stands for its number of `ways`, so many `times` over.
    pub(super) fn add_classes(
        &mut self,
        passed: &Passed,
        ways: &[u32],
        times: u64,
    ) -> Result<(), OddsError> {
        passed.check()?;
        let ways_of = |row: u16| ways[usize::from(row)];
        let total = |ways: u32| Count::from(u128::from(ways) * u128::from(times));
        self.tries += &total(ways.iter().sum());
        self.matched += &total(passed.rows.iter().copied().map(ways_of).sum());
        self.add_values(passed, ways_of, times)
    }

    /// Adds a batch for one question or none, in which each deal stands for its number of `ways`.
    pub(super) fn add_states(&mut self, passed: &Passed, ways: &[&Count]) -> Result<(), OddsError> {
        passed.check()?;
        self.tries += &ways.iter().copied().sum();
        for (place, &row) in passed.rows.iter().enumerate() {
            let ways = ways[usize::from(row)];
            let values: Vec<i64> = passed.values.iter().map(|column| column[place]).collect();
            self.matched += ways;
            self.counts.iter_mut().for_each(|counts| counts.add(&values, ways));
        }
        self.check_size()
    }

    fn add_values<W: Ways>(
        &mut self,
        passed: &Passed,
        ways_of: impl Fn(u16) -> W,
        times: u64,
    ) -> Result<(), OddsError> {
        let ways = || passed.rows.iter().map(|&row| ways_of(row));
        let mut columns = &passed.values[..];
        for (question, counts) in self.questions.iter().zip(&mut self.counts) {
            let (its_own, later) = columns.split_at(question.dimensions());
            if let [first, second] = its_own {
                for ((&a, &b), ways) in first.iter().zip(second).zip(ways()) {
                    counts.add(&[a, b], &ways.times(times));
                }
            } else {
                counts.add_column(its_own[0].iter().copied().zip(ways()), times);
            }
            columns = later;
        }
        self.check_size()
    }

    pub(super) fn check_size(&self) -> Result<(), OddsError> {
        let size =
            |counts: &Counts| (counts.singles.len() + counts.pairs.len()).saturating_sub(SMALL);
        if self.counts.iter().map(size).sum::<usize>() <= MAX_VALUES {
            return Ok(());
        }
        let widest = self.answers().max_by_key(|answer| size(answer.counts));
        Err(OddsError::TooManyValues(
            widest.map(|answer| answer.question.text.clone()).unwrap_or_default(),
        ))
    }

    /// Counts each possibility several times, so that there are `total`, a multiple of the tries.
    pub(super) fn scale_to(&mut self, total: &Count) {
        if let Some(factor) = total.checked_div(&self.tries) {
            self.multiply(&factor);
        }
    }

    /// Counts each possibility so many times.
    pub(super) fn multiply(&mut self, factor: &Count) {
        for count in self.counts_mut() {
            *count = &*count * factor;
        }
    }

    /// Divides all the counts by their greatest common divisor.
    pub(super) fn reduce(&mut self) {
        let divisor = self.counts_mut().fold(Count::ZERO, |divisor, count| divisor.gcd(count));
        for count in self.counts_mut() {
            *count = count.checked_div(&divisor).unwrap_or_default();
        }
    }

    fn counts_mut(&mut self) -> impl Iterator<Item = &mut Count> {
        let all = self
            .counts
            .iter_mut()
            .flat_map(|one| one.singles.values_mut().chain(one.pairs.values_mut()));
        all.chain([&mut self.tries, &mut self.matched])
    }

    /// About how much memory the counts take.
    pub(super) fn bytes(&self) -> usize {
        let values: usize = self.counts.iter().map(|one| one.singles.len() + one.pairs.len()).sum();
        values * (size_of::<Count>() + self.tries.heap_bytes())
    }
}

impl Counts {
    /// Counts a value, or a pair of them, so many times.
    pub(super) fn add(&mut self, values: &[i64], count: &Count) {
        match *values {
            [value] => *self.singles.entry(value).or_default() += count,
            [first, second] => *self.pairs.entry([first, second]).or_default() += count,
            _ => {}
        }
    }

    fn add_column<W: Ways>(&mut self, values: impl Iterator<Item = (i64, W)>, times: u64) {
        // Neighbours are often equal. Counting them in different lists saves waiting for the last sum.
        let mut small = [[W::default(); SMALL]; 4];
        for (row, (value, ways)) in values.enumerate() {
            match u8::try_from(value) {
                Ok(value) => small[row % 4][usize::from(value)] += ways,
                Err(_) => self.add(&[value], &ways.times(times)),
            }
        }
        for value in 0..=u8::MAX {
            let mut ways = W::default();
            for list in &small {
                ways += list[usize::from(value)];
            }
            if ways.into() > 0 {
                self.add(&[value.into()], &ways.times(times));
            }
        }
    }
}

/// A number that holds the ways of one whole batch. The narrower it is, the quicker.
trait Ways: Copy + Default + AddAssign + Into<u64> {
    fn times(self, times: u64) -> Count {
        Count::from(u128::from(self.into()) * u128::from(times))
    }
}

impl Ways for u16 {}
impl Ways for u32 {}

impl<'a> Answer<'a> {
    /// What was asked.
    pub const fn question(self) -> &'a Question {
        self.question
    }

    /// How often each value came. It is empty for a [pair](ValueKind::Pair) and for
    /// [equity](ValueKind::Equity).
    pub fn histogram(self) -> &'a BTreeMap<i64, Count> {
        static NONE: BTreeMap<i64, Count> = BTreeMap::new();
        if self.question.kind == ValueKind::Equity { &NONE } else { &self.counts.singles }
    }

    /// How often each two values came together. It is empty except for a [pair](ValueKind::Pair).
    pub const fn pairs(self) -> &'a BTreeMap<[i64; 2], Count> {
        &self.counts.pairs
    }

    /// How often it held, which a number does where it is not 0. It is 0 without a histogram.
    pub fn hits(self) -> Count {
        self.histogram().iter().filter(|&(&value, _)| value != 0).map(|(_, count)| count).sum()
    }

    /// The exact chance or mean. A sample has none, and nor has what has no [`Answer::estimate`].
    pub fn fraction(self) -> Option<Fraction> {
        let counts = &self.counts.singles;
        match self.question.kind {
            _ if !self.is_exact => None,
            ValueKind::Truth => Fraction::new(&self.hits(), &counts.values().sum()),
            ValueKind::Equity => Fraction::of_equity(counts),
            ValueKind::Number | ValueKind::Poker | ValueKind::Pattern | ValueKind::Pair => {
                Fraction::of_mean(counts)
            }
        }
    }

    /// The chance of a condition, or the mean of a number. There is none if no deal was counted,
    /// and none of a pair.
    pub fn estimate(self) -> Option<Estimate> {
        if self.is_exact {
            return self.fraction().map(|fraction| Estimate::exactly(fraction.to_f64()));
        }
        // The counts of a sample fit 64 bits.
        let counts = &self.counts.singles;
        let total = counts.values().sum::<Count>().to_u128().filter(|&total| total > 0)?;
        let rows = |worth: fn(f64) -> f64| -> Option<Vec<(f64, u128)>> {
            counts
                .iter()
                .map(|(&value, count)| Some((worth(value as f64), count.to_u128()?)))
                .collect()
        };
        Some(match self.question.kind {
            ValueKind::Truth => Estimate::of_chance(self.hits().to_u128()?, total),
            ValueKind::Equity => {
                let shares = rows(|winners| if winners > 0.0 { winners.recip() } else { 0.0 })?;
                Estimate::of_mean(&shares, total).as_share()
            }
            ValueKind::Number | ValueKind::Poker | ValueKind::Pattern | ValueKind::Pair => {
                Estimate::of_mean(&rows(|value| value)?, total)
            }
        })
    }
}
