//! The least and the greatest value that a node can have.
//!
//! A range may be wider than the truth, but never narrower. Ranges tell the evaluator how few bits
//! it needs, and tell exact counting when a condition is decided before all the cards are dealt.

use super::graph::{Id, Node, Operator, Weight};
use crate::{card::Card, dealing::DealPlan};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Range {
    pub(crate) low: i64,
    pub(crate) high: i64,
}

impl Range {
    pub(crate) const fn exactly(value: i64) -> Self {
        Self { low: value, high: value }
    }

    /// The value, if only one is possible.
    pub(crate) fn value(self) -> Option<i64> {
        (self.low == self.high).then_some(self.low)
    }

    /// Whether the value is true, which is to say not 0, if that is certain.
    pub(crate) const fn truth(self) -> Option<bool> {
        if self.low > 0 || self.high < 0 {
            Some(true)
        } else if self.low == self.high {
            Some(false)
        } else {
            None
        }
    }

    fn of_truth(truth: Option<bool>) -> Self {
        truth.map_or(Self { low: 0, high: 1 }, |truth| Self::exactly(truth.into()))
    }

    /// The smallest range that holds both.
    pub(crate) fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// With so many values from another range added.
    #[inline]
    pub(crate) const fn plus(self, each: Self, times: usize) -> Self {
        let times = times.cast_signed() as i64;
        Self { low: self.low + each.low * times, high: self.high + each.high * times }
    }

    /// The range of a node from those of its inputs. That of a count has to come from `of_count`.
    #[inline]
    pub(crate) fn of_node(
        node: &Node,
        input: impl Fn(Id) -> Self,
        of_count: impl FnOnce(&[Weight]) -> Self,
    ) -> Self {
        match node {
            Node::Constant(number) => Self::exactly(*number),
            Node::Poker(value, _) => Self { low: 1, high: value.max() },
            Node::Tricks(..) => Self { low: 0, high: 13 },
            Node::Refused(_) => Self::exactly(0),
            Node::Count(weights) => of_count(weights),
            Node::Binary(operator, [a, b]) => Self::of_binary(*operator, input(*a), input(*b)),
            Node::Select([test, then, otherwise]) => match input(*test).truth() {
                Some(true) => input(*then),
                Some(false) => input(*otherwise),
                None => input(*then).union(input(*otherwise)),
            },
            Node::Random(_, [bound]) => Self { low: 0, high: input(*bound).high.max(1) - 1 },
            Node::Shape(shapes, lengths) => {
                let known = lengths.iter().map_while(|&length| input(length).value());
                Self::of_truth(shapes.contains_those_starting(known))
            }
        }
    }

    fn of_binary(operator: Operator, a: Self, b: Self) -> Self {
        let from = |low: [i64; 2], high: [i64; 2]| Self {
            low: operator.apply(low[0], low[1]),
            high: operator.apply(high[0], high[1]),
        };
        let from_corners = || {
            let corners = [[a.low, b.low], [a.low, b.high], [a.high, b.low], [a.high, b.high]];
            let results = corners.map(|[a, b]| Self::exactly(operator.apply(a, b)));
            results.into_iter().fold(results[0], Self::union)
        };
        // No quotient is further from 0 than the dividend.
        let largest = || a.high.max(a.low.saturating_neg());
        match operator {
            Operator::Add | Operator::Min | Operator::Max => from([a.low, b.low], [a.high, b.high]),
            Operator::Subtract => from([a.low, b.high], [a.high, b.low]),
            Operator::Less | Operator::LessOrEqual => from([a.high, b.low], [a.low, b.high]),
            Operator::And => Self::of_truth(match (a.truth(), b.truth()) {
                (Some(false), _) | (_, Some(false)) => Some(false),
                (first, second) => first.and(second),
            }),
            Operator::Or => Self::of_truth(match (a.truth(), b.truth()) {
                (Some(true), _) | (_, Some(true)) => Some(true),
                (first, second) => first.and(second),
            }),
            _ if a.value().is_some() && b.value().is_some() => from_corners(),
            Operator::Multiply => from_corners(),
            Operator::Divide if b.truth() == Some(true) => from_corners(),
            Operator::Divide => Self { low: a.low.min(-largest()), high: largest() },
            Operator::Remainder => Self { low: a.low.min(0), high: a.high.max(0) },
            Operator::Equal | Operator::NotEqual => {
                let are_apart = a.high < b.low || b.high < a.low;
                Self::of_truth(are_apart.then_some(operator == Operator::NotEqual))
            }
        }
    }

    /// The range of a count, where no hand has more cards than the plan gives it.
    pub(crate) fn of_count(weights: &[Weight], plan: &DealPlan) -> Self {
        let mut hands: Vec<usize> = weights.iter().map(|weight| weight.hand).collect();
        hands.sort_unstable();
        hands.dedup();
        let mut total = Self::exactly(0);
        for hand in hands {
            let cards = plan.pack().cards().into_iter();
            let mut points: Vec<i64> = cards.map(|card| points_of(weights, hand, card)).collect();
            points.sort_unstable();
            let size = plan.size_of(hand);
            total.low += points.iter().take(size).map(|&points| points.min(0)).sum::<i64>();
            total.high += points.iter().rev().take(size).map(|&points| points.max(0)).sum::<i64>();
        }
        total
    }
}

/// What one card in one hand adds to a count.
pub(crate) fn points_of(weights: &[Weight], hand: usize, card: Card) -> i64 {
    let its_own =
        weights.iter().filter(|weight| weight.hand == hand && weight.cards.contains(card));
    its_own.map(|weight| weight.points).sum()
}

/// The range of every node, where each comes after its inputs.
pub(crate) fn ranges(nodes: &[Node], plan: &DealPlan) -> Vec<Range> {
    let mut ranges = Vec::with_capacity(nodes.len());
    extend_ranges(&mut ranges, nodes, plan);
    ranges
}

/// Adds the ranges of the nodes that have none yet.
pub(crate) fn extend_ranges(ranges: &mut Vec<Range>, nodes: &[Node], plan: &DealPlan) {
    for node in &nodes[ranges.len()..] {
        let of_count = |weights: &[Weight]| Range::of_count(weights, plan);
        ranges.push(Range::of_node(node, |input| ranges[input], of_count));
    }
}

#[cfg(test)]
mod tests {
    use super::{Operator::*, *};
    use crate::card::{CardSet, Face};

    #[test]
    fn the_range_of_a_count_adds_the_lowest_and_the_highest_of_each_hand() {
        let aces = |hand, points| Weight { hand, cards: CardSet::of_face(Face::Ace), points };
        let range = Range::of_count(&[aces(0, -1), aces(1, -10), aces(2, 3)], &DealPlan::bridge());
        assert_eq!(range, Range { low: -44, high: 12 });
    }

    #[test]
    fn a_range_holds_every_result_and_is_exact_for_known_values() {
        let ends = [i64::MIN, -3, -1, 0, 1, 2, 5, i64::MAX];
        let pairs = ends.into_iter().flat_map(|low| ends.map(|high| Range { low, high }));
        let ranges: Vec<Range> = pairs.filter(|range| range.low <= range.high).collect();
        let inside = |range: Range| {
            ends.into_iter().filter(move |end| (range.low..=range.high).contains(end))
        };
        let operators = [
            Add,
            Subtract,
            Multiply,
            Divide,
            Remainder,
            Equal,
            NotEqual,
            Less,
            LessOrEqual,
            And,
            Or,
            Min,
            Max,
        ];
        for operator in operators {
            for (&a, &b) in ranges.iter().flat_map(|a| ranges.iter().map(move |b| (a, b))) {
                let range = Range::of_binary(operator, a, b);
                for result in inside(a).flat_map(|a| inside(b).map(move |b| operator.apply(a, b))) {
                    assert!((range.low..=range.high).contains(&result), "{a:?} {operator:?} {b:?}");
                }
                assert!(a.value().and(b.value()).is_none() || range.value().is_some());
            }
        }
    }
}
