//! Sets of shapes, such as `any 4333 + 5xxx`.

use std::sync::LazyLock;

/// A suit's length is 0 to 9, or more. A pattern has one digit, and cannot tell those apart.
const LENGTHS: u16 = 11;
const SHAPES: usize = LENGTHS.pow(4) as usize;
const WORDS: usize = SHAPES.div_ceil(64);

/// The lengths of the spades, hearts, diamonds and clubs, each `None` for any.
pub(crate) type Pattern = [Option<usize>; 4];

/// A bit for each shape, so that a test takes the same time however many patterns there were.
///
/// The four lengths are the digits of a shape's number, in base 11 and spades first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ShapeSet([u64; WORDS]);

/// For each suit and each length, the shapes that have it.
static WITH_LENGTH: LazyLock<[Vec<ShapeSet>; 4]> = LazyLock::new(|| {
    [3, 2, 1, 0].map(|later_digits| {
        let mut sets = vec![ShapeSet::EMPTY; LENGTHS.into()];
        for shape in 0..LENGTHS.pow(4) {
            let length = shape / LENGTHS.pow(later_digits) % LENGTHS;
            sets[usize::from(length)].0[usize::from(shape / 64)] |= 1 << (shape % 64);
        }
        sets
    })
});

impl ShapeSet {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);

    /// The shapes that match a pattern.
    pub(crate) fn matching(pattern: Pattern) -> Self {
        let mut shapes = Self([u64::MAX; WORDS]);
        for (with_length, length) in WITH_LENGTH.iter().zip(pattern) {
            if let Some(length) = length {
                shapes.change(&with_length[length], |own, other| own & other);
            }
        }
        shapes
    }

    /// The shapes that match a pattern with its suits in any order.
    pub(crate) fn matching_any_order(pattern: Pattern) -> Self {
        let mut shapes = Self::EMPTY;
        // The 24 orders are among the 256 lists of four suits.
        for list in 0..256_usize {
            let order = [0, 2, 4, 6].map(|shift| list >> shift & 3);
            if (0..4).all(|suit| order.contains(&suit)) {
                shapes.add(&Self::matching(order.map(|suit| pattern[suit])));
            }
        }
        shapes
    }

    pub(crate) fn add(&mut self, shapes: &Self) {
        self.change(shapes, |own, other| own | other);
    }

    pub(crate) fn remove(&mut self, shapes: &Self) {
        self.change(shapes, |own, other| own & !other);
    }

    fn change(&mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) {
        for (own, &other) in self.0.iter_mut().zip(&other.0) {
            *own = combine(*own, other);
        }
    }

    /// Adds the next suit's length to the number of a shape.
    #[inline]
    pub(crate) fn with_digit(number: u16, length: u16) -> u16 {
        number * LENGTHS + length.min(LENGTHS - 1)
    }

    #[inline]
    pub(crate) fn contains(&self, number: u16) -> bool {
        self.0[usize::from(number / 64)] >> (number % 64) & 1 == 1
    }

    /// Whether it has all the shapes that start with these lengths, or none. `None` if it has some.
    pub(crate) fn contains_those_starting(
        &self,
        lengths: impl Iterator<Item = i64>,
    ) -> Option<bool> {
        let mut start = 0;
        let mut count = LENGTHS.pow(4);
        for length in lengths {
            start = Self::with_digit(start, length.unsigned_abs() as u16);
            count /= LENGTHS;
        }
        let first = usize::from(start * count);
        let last = first + usize::from(count) - 1;
        let has_first = self.contains(start * count);
        let expected = if has_first { u64::MAX } else { 0 };
        let is_alike = |word: usize| {
            let from = if word == first / 64 { u64::MAX << (first % 64) } else { u64::MAX };
            let to = if word == last / 64 { u64::MAX >> (63 - last % 64) } else { u64::MAX };
            (self.0[word] ^ expected) & from & to == 0
        };
        (first / 64..=last / 64).all(is_alike).then_some(has_first)
    }
}
