//! A number of deals, however large.

use std::{
    cmp::Ordering,
    fmt,
    iter::Sum,
    ops::{AddAssign, Mul},
};

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::ToPrimitive;

/// A whole number of deals. Four hands of bridge take 96 bits, and those of Guandan over 200.
///
/// ```
/// use cards::odds::Count;
///
/// let large = Count::from(u128::MAX) * 10;
/// assert_eq!(large.to_string(), "3402823669209384634633746074317682114550");
/// assert_eq!(Count::from(u128::MAX).share_of(&large), 0.1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(Digits);

/// Nearly all counts are small, and those need no memory of their own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Digits {
    Small(u128),
    /// It does not fit 128 bits.
    Large(BigUint),
}

impl Count {
    /// No deal at all.
    pub const ZERO: Self = Self(Digits::Small(0));

    /// The number, if it fits 128 bits.
    pub const fn to_u128(&self) -> Option<u128> {
        match self.0 {
            Digits::Small(number) => Some(number),
            Digits::Large(_) => None,
        }
    }

    /// The share that it is of a whole. That is not a number if both are 0.
    pub fn share_of(&self, whole: &Self) -> f64 {
        match (self.to_u128(), whole.to_u128()) {
            (Some(part), Some(whole)) => part as f64 / whole as f64,
            (None, Some(0)) => f64::INFINITY,
            _ => {
                let share = BigRational::new_raw(self.to_big().into(), whole.to_big().into());
                share.to_f64().unwrap_or(f64::NAN)
            }
        }
    }

    /// The quotient without its fraction, unless the divisor is 0.
    pub fn checked_div(&self, divisor: &Self) -> Option<Self> {
        (*divisor > 0).then(|| Self::from_big(self.to_big() / divisor.to_big()))
    }

    /// The greatest common divisor.
    pub(super) fn gcd(&self, other: &Self) -> Self {
        Self::from_big(self.to_big().gcd(&other.to_big()))
    }

    /// The ways to choose `k` of `n`.
    pub(super) fn combinations(n: usize, k: usize) -> Self {
        let one_more = |ways: BigUint, chosen: usize| ways * (n - chosen) / (chosen + 1);
        Self::from_big((0..k.min(n - k)).fold(BigUint::from(1_u8), one_more))
    }

    /// The memory that it takes besides its own size.
    pub(super) fn heap_bytes(&self) -> usize {
        match &self.0 {
            Digits::Small(_) => 0,
            Digits::Large(number) => number.bits().div_ceil(8) as usize,
        }
    }

    pub(super) fn to_big(&self) -> BigUint {
        match &self.0 {
            Digits::Small(number) => (*number).into(),
            Digits::Large(number) => number.clone(),
        }
    }

    fn from_big(number: BigUint) -> Self {
        Self(number.to_u128().map_or(Digits::Large(number), Digits::Small))
    }
}

impl Default for Count {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<u128> for Count {
    fn from(number: u128) -> Self {
        Self(Digits::Small(number))
    }
}

impl PartialEq<u128> for Count {
    fn eq(&self, other: &u128) -> bool {
        self.to_u128() == Some(*other)
    }
}

impl PartialOrd<u128> for Count {
    fn partial_cmp(&self, other: &u128) -> Option<Ordering> {
        Some(self.cmp(&Self::from(*other)))
    }
}

impl AddAssign<&Self> for Count {
    #[inline]
    fn add_assign(&mut self, other: &Self) {
        let small = self.to_u128().zip(other.to_u128()).and_then(|(a, b)| a.checked_add(b));
        *self = small.map_or_else(|| Self::from_big(self.to_big() + other.to_big()), Self::from);
    }
}

impl Mul for &Count {
    type Output = Count;

    #[inline]
    fn mul(self, other: Self) -> Count {
        let small = self.to_u128().zip(other.to_u128()).and_then(|(a, b)| a.checked_mul(b));
        small.map_or_else(|| Count::from_big(self.to_big() * other.to_big()), Count::from)
    }
}

impl Mul<u128> for Count {
    type Output = Self;

    fn mul(self, times: u128) -> Self {
        &self * &Self::from(times)
    }
}

impl<'a> Sum<&'a Self> for Count {
    fn sum<I: Iterator<Item = &'a Self>>(counts: I) -> Self {
        let mut sum = Self::ZERO;
        counts.for_each(|count| sum += count);
        sum
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Digits::Small(number) => number.fmt(f),
            Digits::Large(number) => number.fmt(f),
        }
    }
}
