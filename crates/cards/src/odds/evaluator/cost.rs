//! How long a node takes, in steps for a block of deals. A step is about a nanosecond on a present
//! processor, but is the same on every machine, so that all make the same choices.

use super::lane::BLOCK;
use crate::{
    dealing::DealPlan,
    odds::{
        graph::{Node, Operator},
        poker::PokerValue,
        query::Query,
    },
};

/// Bringing one copy of the pack in one hand into the evaluator, and taking out one value.
const HAND: u64 = 80;
const VALUE: u64 = 60;

/// Finding the deals that have failed a test.
pub(super) const TEST: u64 = 15;

pub(super) fn of_node(node: &Node, plan: &DealPlan) -> u64 {
    match node {
        Node::Count(weights) => {
            let cards: usize = weights.iter().map(|weight| weight.cards.len()).sum();
            (2 + cards * plan.pack().copies().get()) as u64
        }
        Node::Binary(Operator::Divide | Operator::Remainder, _) => 200,
        Node::Constant(_) | Node::Refused(_) | Node::Binary(..) | Node::Select(_) => 3,
        Node::Random(..) => 300,
        Node::Poker(PokerValue::Category, hand) => 90 * hand.choices(plan) as u64,
        Node::Poker(PokerValue::Strength, hand) => 180 * hand.choices(plan) as u64,
        Node::Shape(..) => 60,
        Node::Tricks(..) => 50_000_000 * BLOCK as u64,
    }
}

/// The steps that a query takes for so many deals, if none of them fails early.
pub(crate) fn of_query(query: &Query, deals: u128) -> u128 {
    let copies = query.plan.pack().copies().get();
    let nodes: u64 = query.nodes.iter().map(|node| of_node(node, &query.plan)).sum();
    let block =
        nodes + HAND * (query.hands().len() * copies) as u64 + VALUE * query.values.len() as u64;
    deals.div_ceil(BLOCK as u128).saturating_mul(block.into())
}
