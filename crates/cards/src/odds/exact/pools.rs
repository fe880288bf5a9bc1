//! The hands that a query can tell apart, and the ways to fill them.

use crate::{
    card::CardSet,
    dealing::DealPlan,
    odds::{
        count::Count,
        graph::{Id, Node},
        poker::PokerHand,
        query::Query,
    },
};

/// Hands that a query only ever takes together, as `hcp(N) + hcp(S)` might. They are filled as one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pool {
    /// The first of them, which stands for all.
    pub(super) hand: usize,
    /// How many cards they get from the shuffle.
    pub(super) room: usize,
}

/// The pools that a query looks at, without those whose cards are all given.
pub(super) fn pools(query: &Query) -> Vec<Pool> {
    let mut pools: Vec<Pool> = Vec::new();
    let mut roles = Vec::new();
    for hand in query.hands() {
        let room = query.plan.room_in(hand);
        let role = role_of(hand, &query.nodes);
        if let Some(same) = roles.iter().position(|other| *other == role) {
            pools[same].room += room;
        } else if room > 0 {
            pools.push(Pool { hand, room });
            roles.push(role);
        }
    }
    pools
}

/// A node that looks for some cards in a hand.
#[derive(PartialEq, Eq)]
struct Look {
    node: Id,
    cards: CardSet,
    points: i64,
}

/// Every way in which a hand is looked at.
fn role_of(hand: usize, nodes: &[Node]) -> Vec<Look> {
    let mut role = Vec::new();
    for (id, node) in nodes.iter().enumerate() {
        if let Node::Count(weights) = node {
            let its_own = weights.iter().filter(|weight| weight.hand == hand);
            role.extend(its_own.map(|weight| Look {
                node: id,
                cards: weight.cards,
                points: weight.points,
            }));
        } else if node.hands().contains(&hand) {
            // Only the best five cards of several hands are the same whichever hand holds them.
            let are_alike = matches!(node, Node::Poker(_, PokerHand::AnyFive(_)));
            let points = if are_alike { 0 } else { hand.cast_signed() as i64 };
            role.push(Look { node: id, cards: CardSet::ALL, points });
        }
    }
    role
}

/// The ways to fill hands with this much room from the cards that are not given. The copies of a
/// card count as different cards, so each way is as likely as any other.
pub(super) fn ways_to_fill(plan: &DealPlan, rooms: impl IntoIterator<Item = usize>) -> Count {
    let mut left = plan.split().0.len();
    let mut ways = Count::from(1);
    for room in rooms {
        ways = &ways * &Count::combinations(left, room);
        left -= room;
    }
    ways
}
