//! The loop for each kind of node. Each is plain code that the compiler turns into vector
//! instructions, so it has no branch that depends on a deal.

#![expect(clippy::inline_always, reason = "the evaluator enables the vector instructions")]

use super::{
    cards::Cards,
    lane::{BLOCK, Block, Lane, MAX_HEIGHT},
    rows::Rows,
    schedule::{Column, Step},
};
use crate::odds::{
    graph::{Node, Operator, Weight},
    poker::{PokerHand, PokerValue},
    shape::ShapeSet,
};

/// Works out a node for each of the rows, and for the rest of the last block.
#[inline(always)]
pub(super) fn compute<T: Lane>(step: &Step, columns: &mut [Vec<T>], rows: &mut Rows) {
    let blocks = rows.len.div_ceil(BLOCK);
    let cards = &mut rows.cards;
    let mut whole_column = std::mem::take(&mut columns[step.out]);
    let out = &mut whole_column[..blocks * BLOCK];
    let input = |column: Column| &columns[column][..blocks * BLOCK];
    match step.node {
        Node::Constant(number) => out.fill(T::wrap(number)),
        Node::Poker(value, ref hand) => {
            for (index, out) in out.chunks_exact_mut(BLOCK).enumerate() {
                for (out, value) in out.iter_mut().zip(poker(value, hand, cards, index)) {
                    *out = T::wrap(value.into());
                }
            }
        }
        // No schedule has these.
        Node::Refused(_) | Node::Tricks(..) => {}
        Node::Count(ref weights) => {
            for weight in weights {
                cards.split_into_bytes(weight.hand, blocks);
            }
            for (index, out) in out.as_chunks_mut().0.iter_mut().enumerate() {
                *out = count(weights, cards, index);
            }
        }
        Node::Binary(operator, [a, b]) => binary(operator, input(a), input(b), out),
        Node::Select([test, then, otherwise]) => {
            let choices = input(then).iter().zip(input(otherwise));
            for ((out, &test), (&then, &otherwise)) in out.iter_mut().zip(input(test)).zip(choices)
            {
                *out = if test == T::default() { otherwise } else { then };
            }
        }
        Node::Random(place, [bound]) => {
            rows.draws.draw(place, &rows.origins[..rows.len], input(bound), out);
        }
        Node::Shape(ref shapes, lengths) => shape(shapes, lengths.map(input), out),
    }
    columns[step.out] = whole_column;
}

#[inline(always)]
fn binary<T: Lane>(operator: Operator, a: &[T], b: &[T], out: &mut [T]) {
    // A loop of its own for each operator, so that none has a branch inside.
    macro_rules! loops {
        ($($name:ident)+) => {
            match operator {
                $(Operator::$name => for ((out, &a), &b) in out.iter_mut().zip(a).zip(b) {
                    *out = a.apply(Operator::$name, b);
                })+
            }
        };
    }
    loops!(Add Subtract Multiply Divide Remainder Equal NotEqual Less LessOrEqual And Or Min Max);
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
fn poker(value: PokerValue, hand: &PokerHand, cards: &Cards, index: usize) -> Block<u32> {
    match hand {
        PokerHand::AnyFive(hands) => value.of_each(&cards.together(hands, index)),
        PokerHand::Omaha { own, community } => value
            .of_each_in_omaha(&cards.together(own, index), &cards.together(&[*community], index)),
    }
}

#[inline(always)]
fn shape<T: Lane>(shapes: &ShapeSet, lengths: [&[T]; 4], out: &mut [T]) {
    let mut numbers = [0; MAX_HEIGHT * BLOCK];
    for lengths in lengths {
        for (number, &length) in numbers.iter_mut().zip(lengths) {
            *number = ShapeSet::with_digit(*number, length.into().cast_unsigned() as u16);
        }
    }
    for (out, &number) in out.iter_mut().zip(&numbers) {
        *out = shapes.contains(number).into();
    }
}
