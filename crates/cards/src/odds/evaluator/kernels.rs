//! The loop for each kind of node. Each works on a column, with a row for every deal.

#![expect(clippy::inline_always, reason = "the evaluator enables the vector instructions")]

use crate::odds::graph::{Measure, Node, Operator};
use crate::{CardSet, Face, PackCount, Suit, dealing::Hands};

/// The 13 bits of one suit: bit 0 for the ace, up to bit 12 for the king.
const FACES: u64 = 0x1fff;

/// Fills `out` with a node's values. `input` gives the column of an earlier node.
#[inline(always)]
pub(in crate::odds) fn compute<'a>(
    node: &Node,
    hands: &Hands,
    input: impl Fn(usize) -> &'a [i64],
    out: &mut [i64],
) {
    match *node {
        // Constants are filled in once, and stay.
        Node::Constant(_) => {}
        Node::Measure(hand, ref measure) => compute_measure(measure, hands, hand, out),
        Node::Binary(operator, [a, b]) => compute_binary(operator, input(a), input(b), out),
        Node::Select([test, then, otherwise]) => {
            for (((out, &test), &then), &otherwise) in
                out.iter_mut().zip(input(test)).zip(input(then)).zip(input(otherwise))
            {
                *out = if test == 0 { otherwise } else { then };
            }
        }
        Node::Shape(ref shapes, [a, b, c, d]) => {
            for ((((out, &a), &b), &c), &d) in
                out.iter_mut().zip(input(a)).zip(input(b)).zip(input(c)).zip(input(d))
            {
                *out = shapes.contains([a, b, c, d]).into();
            }
        }
    }
}

#[inline(always)]
fn compute_binary(operator: Operator, a: &[i64], b: &[i64], out: &mut [i64]) {
    // A loop of its own for each operator, so that none has a branch inside.
    macro_rules! loops {
        ($($name:ident)+) => {
            match operator {
                $(Operator::$name => for ((out, &a), &b) in out.iter_mut().zip(a).zip(b) {
                    *out = Operator::$name.apply(a, b);
                })+
            }
        };
    }
    loops!(Add Subtract Multiply Divide Remainder Equal NotEqual Less LessOrEqual And Or Max);
}

#[inline(always)]
fn compute_measure(measure: &Measure, hands: &Hands, hand: usize, out: &mut [i64]) {
    let single = out.iter_mut().zip(hands.column(hand, 0));
    match *measure {
        Measure::Points(ref groups) => {
            out.fill(0);
            for copy in 0..hands.copies {
                for &(cards, points) in groups {
                    for (out, set) in out.iter_mut().zip(hands.column(hand, copy)) {
                        *out +=
                            i64::from((set & cards).count_ones().cast_signed()) * i64::from(points);
                    }
                }
            }
        }
        Measure::Kind(place) if hands.copies == 1 => {
            for (out, &set) in single {
                *out = kind(set, place);
            }
        }
        Measure::Run { from_three } if hands.copies == 1 => {
            for (out, &set) in single {
                *out = run(set, from_three);
            }
        }
        Measure::Losers(suit) if hands.copies == 1 => {
            for (out, &set) in single {
                *out = losers(faces_in(set, suit), faces_in(set, suit).count_ones());
            }
        }
        _ => {
            let mut sets = [0; PackCount::MAX.get()];
            for (row, out) in out.iter_mut().enumerate() {
                (0..hands.copies).for_each(|copy| sets[copy] = hands.column(hand, copy)[row]);
                *out = of_several_packs(measure, &sets[..hands.copies]);
            }
        }
    }
}

fn of_several_packs(measure: &Measure, sets: &[u64]) -> i64 {
    let any = sets.iter().fold(0, |any, set| any | set);
    let count =
        |cards: CardSet| sets.iter().map(|set| (set & cards.bits()).count_ones()).sum::<u32>();
    match *measure {
        Measure::Points(ref groups) => groups
            .iter()
            .map(|&(cards, points)| i64::from(count(CardSet::from_bits(cards))) * i64::from(points))
            .sum(),
        Measure::Kind(place) => {
            let mut counts = Face::ALL.map(|face| count(CardSet::of_face(face)));
            counts.sort_unstable();
            counts[counts.len() - place as usize].into()
        }
        Measure::Run { from_three } => run(any, from_three),
        Measure::Losers(suit) => losers(faces_in(any, suit), count(CardSet::of_suit(suit))),
    }
}

#[inline(always)]
const fn faces_in(set: u64, suit: Suit) -> u64 {
    set >> (13 * suit as usize) & FACES
}

#[inline(always)]
fn kind(set: u64, place: u32) -> i64 {
    let (a, b, c, d) = (set & FACES, set >> 13 & FACES, set >> 26 & FACES, set >> 39 & FACES);
    // The faces that are held at least once, twice, three and four times.
    let (one, two) = (a | b | c | d, (a | b) & (c | d) | a & b | c & d);
    let (three, four) = (a & b & (c | d) | c & d & (a | b), a & b & c & d);
    let reaches = |faces: u64| i64::from(faces.count_ones() >= place);
    reaches(one) + reaches(two) + reaches(three) + reaches(four)
}

#[inline(always)]
fn run(set: u64, from_three: bool) -> i64 {
    let faces = (set | set >> 13 | set >> 26 | set >> 39) & FACES;
    // The ace is also put above the king. In Dou Dizhu it is only there, and the two is in no run.
    let mut starts = (faces | (faces & 1) << 13) >> if from_three { 2 } else { 0 };
    let mut length = 0;
    for _ in 0..13 {
        length += i64::from(starts != 0);
        starts &= starts >> 1;
    }
    length
}

/// Of the first three cards of a suit, those that are not an ace, a guarded king or a twice guarded queen.
#[inline(always)]
fn losers(faces: u64, length: u32) -> i64 {
    let holds =
        |face: Face, guards: u32| i64::from((faces >> face as usize & 1 == 1) && (length > guards));
    i64::from(length.min(3)) - holds(Face::Ace, 0) - holds(Face::King, 1) - holds(Face::Queen, 2)
}
