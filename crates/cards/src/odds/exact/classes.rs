//! The cards that a query cannot tell apart, and the order in which they are dealt out.

use crate::{
    card::{Card, CardSet, Suit},
    dealing::DealPlan,
    odds::graph::Node,
};

/// Cards that every count treats alike. Only how many of them a hand gets can matter.
#[derive(Clone, Copy, Debug)]
pub(super) struct Class {
    pub(super) cards: CardSet,
    /// One of them, which stands for all.
    pub(super) card: Card,
    /// How many of them are not given, with their copies.
    pub(super) size: usize,
}

/// The classes of the cards that are not given, by suit or by face: in whichever order leaves fewer
/// counts unfinished at a time. Those that no count looks for come last.
pub(super) fn classes(plan: &DealPlan, nodes: &[Node]) -> Vec<Class> {
    let free: Vec<Card> = plan.split().0.into_iter().map(|free| free.card).collect();
    let mut sets = vec![free.iter().copied().collect::<CardSet>()];
    let mut counted = Vec::new();
    for node in nodes {
        if node.tells_all_cards_apart() {
            sets = plan.free_cards().iter().map(CardSet::from).collect();
        }
        let Node::Count(weights) = node else { continue };
        for weight in weights {
            let parts = sets.iter().flat_map(|&set| [set & weight.cards, set & !weight.cards]);
            sets = parts.filter(|part| !part.is_empty()).collect();
        }
        counted.push(weights.iter().fold(CardSet::EMPTY, |all, weight| all | weight.cards));
    }

    let in_order = |key: fn(Card) -> [usize; 2]| {
        let class = |&cards: &CardSet| {
            let size = free.iter().filter(|&&card| cards.contains(card)).count();
            cards.iter().min_by_key(|&card| key(card)).map(|card| Class { cards, card, size })
        };
        let mut classes: Vec<Class> = sets.iter().filter_map(class).collect();
        let is_counted = |card: Card| counted.iter().any(|cards| cards.contains(card));
        classes.sort_by_cached_key(|class| (!is_counted(class.card), key(class.card)));
        classes
    };
    let by_suit = in_order(|card| [suit_place(card), face_place(card)]);
    let by_face = in_order(|card| [face_place(card), suit_place(card)]);
    if most_unfinished(&by_face, &counted) < most_unfinished(&by_suit, &counted) {
        by_face
    } else {
        by_suit
    }
}

/// Formulas go through the suits from the spades down, and through the faces from the ace up.
fn suit_place(card: Card) -> usize {
    card.suit().map_or(usize::MAX, |suit| Suit::Spades as usize - suit as usize)
}

fn face_place(card: Card) -> usize {
    card.face().map_or(usize::MAX, |face| face as usize)
}

/// The most counts that have some of their cards dealt, and some still to come.
fn most_unfinished(classes: &[Class], counted: &[CardSet]) -> usize {
    let cards_of =
        |classes: &[Class]| classes.iter().fold(CardSet::EMPTY, |all, class| all | class.cards);
    let unfinished_at = |place: usize| {
        let sides = [cards_of(&classes[..place]), cards_of(&classes[place..])];
        counted
            .iter()
            .filter(|&&cards| sides.iter().all(|&side| !(side & cards).is_empty()))
            .count()
    };
    (0..classes.len()).map(unfinished_at).max().unwrap_or(0)
}
