//! The whole numbers that a column can hold: of 8, 16, 32 or 64 bits.

use std::fmt::Debug;

use crate::odds::graph::Operator;

/// How many deals are worked out together.
pub(super) const BLOCK: usize = 64;

/// The most blocks in a column.
pub(super) const MAX_HEIGHT: usize = 16;

/// A value for each of those deals. With 8 bits each they fill one or two vector registers.
pub(super) type Block<T> = [T; BLOCK];

/// A type is used only if the ranges show that every value fits it. So only 64 bits can overflow.
pub(super) trait Lane: Copy + Debug + Default + Ord + From<bool> + Into<i64> {
    /// The low bits of a number.
    fn wrap(number: i64) -> Self;

    /// A count may leave the type on the way to its total, and then comes back.
    fn wrapping_plus(self, other: Self) -> Self;

    /// The same as [`Operator::apply`].
    fn apply(self, operator: Operator, other: Self) -> Self;
}

macro_rules! lanes {
    ($($int:ty)+) => {$(
        impl Lane for $int {
            #[inline(always)]
            fn wrap(number: i64) -> Self {
                number as Self
            }

            #[inline(always)]
            fn wrapping_plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn apply(self, operator: Operator, other: Self) -> Self {
                match operator {
                    Operator::Add if Self::BITS < 64 => self.wrapping_add(other),
                    Operator::Subtract if Self::BITS < 64 => self.wrapping_sub(other),
                    Operator::Multiply if Self::BITS < 64 => self.wrapping_mul(other),
                    Operator::Add
                    | Operator::Subtract
                    | Operator::Multiply
                    | Operator::Divide
                    | Operator::Remainder => Self::wrap(operator.apply(self.into(), other.into())),
                    Operator::Equal => (self == other).into(),
                    Operator::NotEqual => (self != other).into(),
                    Operator::Less => (self < other).into(),
                    Operator::LessOrEqual => (self <= other).into(),
                    Operator::And => ((self != 0) & (other != 0)).into(),
                    Operator::Or => (self | other != 0).into(),
                    Operator::Min => self.min(other),
                    Operator::Max => self.max(other),
                }
            }
        }
    )+};
}

lanes!(i8 i16 i32 i64);
