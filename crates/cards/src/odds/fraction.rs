//! Exact chances and means.

use std::{collections::BTreeMap, fmt};

use num_bigint::BigInt;
use num_rational::BigRational;

/// A fraction in its lowest terms. `Display` writes `29/49` or `-1/2`, and a whole number alone.
///
/// ```
/// use cards::odds::Fraction;
///
/// let pair = Fraction::new(78, 1326).ok_or("no deals")?;
/// assert_eq!((pair.to_string().as_str(), pair.denominator()), ("1/17", Some(17)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fraction(BigRational);

impl Fraction {
    /// The share that `part` is of `whole`, unless that is 0.
    pub fn new(part: u128, whole: u128) -> Option<Self> {
        Self::reduced(part.into(), whole)
    }

    /// The sum of the values may pass 128 bits, though their count does not.
    pub(super) fn of_mean(histogram: &BTreeMap<i64, u128>) -> Option<Self> {
        let sum = histogram.iter().map(|(&value, &count)| BigInt::from(value) * count).sum();
        Self::reduced(sum, histogram.values().sum())
    }

    fn reduced(numerator: BigInt, denominator: u128) -> Option<Self> {
        (denominator > 0).then(|| Self(BigRational::new(numerator, denominator.into())))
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
