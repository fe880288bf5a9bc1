//! Sets of shapes, such as `any 4333 + 5xxx`.

use std::sync::LazyLock;

/// A suit's length is 0 to 9, or more. A pattern has one digit, and cannot tell those apart.
const LENGTHS: usize = 11;
const SHAPES: usize = LENGTHS.pow(4);
const WORDS: usize = SHAPES.div_ceil(64);

/// The lengths of the spades, hearts, diamonds and clubs, each `None` for any.
pub(super) type Pattern = [Option<usize>; 4];

/// A bit for each shape, so that a test takes the same time however many patterns there were.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ShapeSet([u64; WORDS]);

/// For each suit and each length, the shapes that have it.
static WITH_LENGTH: LazyLock<Vec<ShapeSet>> = LazyLock::new(|| {
    let mut sets = vec![ShapeSet::EMPTY; 4 * LENGTHS];
    for (shape, suit) in (0..SHAPES).flat_map(|shape| (0..4).map(move |suit| (shape, suit))) {
        let length = shape / LENGTHS.pow(suit) % LENGTHS;
        sets[suit as usize * LENGTHS + length].0[shape / 64] |= 1 << (shape % 64);
    }
    sets
});

impl ShapeSet {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    /// Adds the shapes that match a pattern, or takes them out. `any_order` lets the suits change places.
    pub(super) fn change(&mut self, pattern: Pattern, any_order: bool, add: bool) {
        let orders = (0..256_usize).map(|digits| [0, 2, 4, 6].map(|shift| digits >> shift & 3));
        let orders = orders.filter(|order| {
            if any_order {
                (0..4).all(|suit| order.contains(&suit))
            } else {
                *order == [0, 1, 2, 3]
            }
        });
        for order in orders {
            let mut matching = [u64::MAX; WORDS];
            for (suit, length) in order.into_iter().zip(pattern) {
                if let Some(length) = length {
                    matching
                        .iter_mut()
                        .zip(&WITH_LENGTH[suit * LENGTHS + length].0)
                        .for_each(|(word, other)| *word &= other);
                }
            }
            for (word, matching) in self.0.iter_mut().zip(matching) {
                *word = if add { *word | matching } else { *word & !matching };
            }
        }
    }

    #[inline]
    pub(super) fn contains(&self, lengths: [i64; 4]) -> bool {
        let digit = |suit: usize| (lengths[suit].cast_unsigned() as usize).min(LENGTHS - 1);
        let shape = ((digit(3) * LENGTHS + digit(2)) * LENGTHS + digit(1)) * LENGTHS + digit(0);
        self.0[shape / 64] >> (shape % 64) & 1 == 1
    }
}
