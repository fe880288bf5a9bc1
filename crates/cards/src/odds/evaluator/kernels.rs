//! The loop for each kind of node. Each is plain code that the compiler turns into vector
//! instructions, so it has no branch that depends on a deal.

#![expect(clippy::inline_always, reason = "the evaluator enables the vector instructions")]

use super::{
    cards::Cards,
    lane::{BLOCK, Block, Lane},
    schedule::{Column, Step},
};
use crate::odds::{
    graph::{Node, Operator, Weight},
    shape::ShapeSet,
};

/// Columns of values, with a row for each deal.
#[derive(Clone, Debug)]
pub(super) struct Table<T> {
    blocks: Vec<Block<T>>,
    /// How many blocks a column has.
    height: usize,
}

impl<T: Lane> Table<T> {
    pub(super) fn new(columns: usize, height: usize) -> Self {
        Self { blocks: vec![[T::default(); BLOCK]; columns * height], height }
    }

    #[inline(always)]
    pub(super) fn block(&self, column: Column, index: usize) -> &Block<T> {
        &self.blocks[column * self.height + index]
    }

    #[inline(always)]
    pub(super) fn column_mut(&mut self, column: Column) -> &mut [T] {
        self.blocks[column * self.height..][..self.height].as_flattened_mut()
    }

    /// Works out a node for the first `blocks` of deals.
    #[inline(always)]
    pub(super) fn compute(&mut self, step: &Step, cards: &mut Cards, blocks: usize) {
        // Every use makes a loop of its own, with nothing left to choose inside it.
        macro_rules! fill {
            (|$index:pat_param| $block:expr) => {
                for index in 0..blocks {
                    let $index = index;
                    self.blocks[step.out * self.height + index] = $block;
                }
            };
        }
        macro_rules! fill_by_operator {
            ($operator:ident, $a:ident, $b:ident: $($name:ident)+) => {
                match $operator {
                    $(Operator::$name => fill!(|index| {
                        binary(Operator::$name, self.block($a, index), self.block($b, index))
                    }),)+
                }
            };
        }

        match step.node {
            Node::Constant(number) => fill!(|_| [T::wrap(number); BLOCK]),
            Node::Count(ref weights) => {
                for weight in weights {
                    cards.split_into_bytes(weight.hand, blocks);
                }
                fill!(|index| count(weights, cards, index));
            }
            Node::Binary(operator, [a, b]) => fill_by_operator!(operator, a, b:
                Add Subtract Multiply Divide Remainder Equal NotEqual Less LessOrEqual And Or Min Max
            ),
            Node::Select(inputs) => fill!(|index| select(self.inputs(inputs, index))),
            Node::Shape(ref shapes, lengths) => {
                fill!(|index| shape(shapes, self.inputs(lengths, index)));
            }
        }
    }

    #[inline(always)]
    fn inputs<const N: usize>(&self, columns: [Column; N], index: usize) -> [&Block<T>; N] {
        columns.map(|column| self.block(column, index))
    }
}

#[inline(always)]
fn binary<T: Lane>(operator: Operator, a: &Block<T>, b: &Block<T>) -> Block<T> {
    let mut out = [T::default(); BLOCK];
    for row in 0..BLOCK {
        out[row] = a[row].apply(operator, b[row]);
    }
    out
}

#[inline(always)]
fn select<T: Lane>([test, then, otherwise]: [&Block<T>; 3]) -> Block<T> {
    let mut out = [T::default(); BLOCK];
    for row in 0..BLOCK {
        let choices = [then[row], otherwise[row]];
        out[row] = if test[row] == T::default() { choices[1] } else { choices[0] };
    }
    out
}

#[inline(always)]
fn count<T: Lane>(weights: &[Weight], cards: &Cards, index: usize) -> Block<T> {
    let mut total = [T::default(); BLOCK];
    for weight in weights {
        let points = T::wrap(weight.points);
        for bytes in cards.bytes(weight.hand, index) {
            for card in weight.cards {
                let byte = &bytes[card.index() / 8];
                let bit = 1 << (card.index() % 8);
                for row in 0..BLOCK {
                    let gain = if byte[row] & bit == 0 { T::default() } else { points };
                    total[row] = total[row].wrapping_plus(gain);
                }
            }
        }
    }
    total
}

#[inline(always)]
fn shape<T: Lane>(shapes: &ShapeSet, lengths: [&Block<T>; 4]) -> Block<T> {
    let mut numbers = [0; BLOCK];
    for length in lengths {
        for row in 0..BLOCK {
            numbers[row] =
                ShapeSet::with_digit(numbers[row], length[row].into().cast_unsigned() as u16);
        }
    }
    let mut out = [T::default(); BLOCK];
    for row in 0..BLOCK {
        out[row] = shapes.contains(numbers[row]).into();
    }
    out
}
