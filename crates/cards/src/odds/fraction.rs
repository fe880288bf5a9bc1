//! Exact chances and means.

use std::{collections::BTreeMap, fmt};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::count::Count;

/// A fraction in its lowest terms. `Display` writes `29/49` or `-1/2`, and a whole number alone.
///
/// ```
/// use cards::odds::Fraction;
///
/// let pair = Fraction::new(&78.into(), &1326.into()).ok_or("no deals")?;
/// assert_eq!((pair.to_string().as_str(), pair.denominator()), ("1/17", Some(17)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fraction(BigRational);

impl Fraction {
    /// The share that `part` is of `whole`, unless that is 0.
    pub fn new(part: &Count, whole: &Count) -> Option<Self> {
        Self::reduced(part.to_big().into(), whole)
    }

    pub(super) fn of_mean(histogram: &BTreeMap<i64, Count>) -> Option<Self> {
        let sum = histogram.iter().map(|(value, count)| BigInt::from(count.to_big()) * value).sum();
        Self::reduced(sum, &histogram.values().sum())
    }

    /// The mean share of the pot, from how often so many players shared it.
    pub(super) fn of_equity(by_winners: &BTreeMap<i64, Count>) -> Option<Self> {
        let total: Count = by_winners.values().sum();
        let share = |(&winners, count): (&i64, &Count)| {
            BigRational::new(count.to_big().into(), BigInt::from(total.to_big()) * winners)
        };
        (total > 0).then(|| Self(by_winners.range(1..).map(share).sum()))
    }

    fn reduced(numerator: BigInt, denominator: &Count) -> Option<Self> {
        (*denominator > 0).then(|| Self(BigRational::new(numerator, denominator.to_big().into())))
    }

    pub(super) fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or(f64::NAN)
    }

    /// The number under the line, if it fits 64 bits.
    pub fn denominator(&self) -> Option<u64> {
        self.0.denom().try_into().ok()
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
