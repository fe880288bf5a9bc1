//! The measures of a hand, written as formulas over counts of its cards.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    card::{Card, CardSet, Face, Suit, Values},
    dealing::DealPlan,
    odds::{
        graph::{Graph, Id, Node, Operator, Weight, ZERO},
        poker::{PokerHand, PokerValue},
        shape::ShapeSet,
    },
    order::Order,
};

/// The suits as a shape lists them.
pub(super) const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

/// Points for each face from the ace down: for `pt0` to `pt9`, then `hcp`, then `controls`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PointCounts(pub(super) [Vec<i64>; 12]);

pub(super) const HCP: usize = 10;
pub(super) const CONTROLS: usize = 11;

impl Default for PointCounts {
    fn default() -> Self {
        #[rustfmt::skip]
        let counts: [&[i64]; 12] = [
            &[0, 0, 0, 0, 1], &[0, 0, 0, 1], &[0, 0, 1], &[0, 1], &[1], &[1; 2], &[1; 3], &[1; 4],
            &[1; 5], &[6, 4, 2, 1], &[4, 3, 2, 1], &[2, 1],
        ];
        Self(counts.map(Vec::from))
    }
}

/// Adds the formulas about one hand to a graph.
pub(super) struct Formulas<'a> {
    pub(super) graph: &'a mut Graph,
    /// The hands of the plan whose cards are taken together.
    pub(super) members: &'a [usize],
    pub(super) counts: &'a PointCounts,
    pub(super) order: Order,
    pub(super) plan: &'a DealPlan,
}

impl Formulas<'_> {
    fn weighted(&mut self, groups: &[(CardSet, i64)]) -> Id {
        let of_hand =
            |&hand| groups.iter().map(move |&(cards, points)| Weight { hand, cards, points });
        self.graph.add(Node::Count(self.members.iter().flat_map(of_hand).collect()))
    }

    fn at_least(&mut self, value: Id, least: i64) -> Id {
        let least = self.graph.constant(least);
        self.graph.binary(Operator::LessOrEqual, least, value)
    }

    /// How many of these cards it holds.
    pub(super) fn count(&mut self, cards: CardSet) -> Id {
        self.weighted(&[(cards, 1)])
    }

    pub(super) fn holds(&mut self, card: Card) -> Id {
        let copies = self.count(card.into());
        self.at_least(copies, 1)
    }

    fn lengths(&mut self) -> [Id; 4] {
        SUITS.map(|suit| self.count(CardSet::of_suit(suit)))
    }

    /// Its points in some suits, by one of the [`PointCounts`].
    pub(super) fn points(&mut self, table: usize, suits: &[Suit]) -> Id {
        let cards = |face| suits.iter().map(|&suit| Card::new(face, suit)).collect();
        let from_the_ace = Face::RISING.into_iter().rev().map(cards);
        let mut groups: Vec<(CardSet, i64)> =
            from_the_ace.zip(self.counts.0[table].clone()).collect();
        groups.retain(|&(_, points)| points != 0);
        self.weighted(&groups)
    }

    /// The total of its cards' values. A card without a value adds nothing.
    pub(super) fn sum(&mut self, values: &Values) -> Id {
        // The cards of one value are one group, so an exact count need not tell them apart.
        let mut by_value: BTreeMap<i16, CardSet> = BTreeMap::new();
        for card in self.plan.pack().distinct() {
            if let Some(value) = values.of(card).filter(|&value| value != 0) {
                by_value.entry(value).or_insert(CardSet::EMPTY).insert(card);
            }
        }
        let groups: Vec<(CardSet, i64)> =
            by_value.into_iter().map(|(value, cards)| (cards, value.into())).collect();
        self.weighted(&groups)
    }

    /// Its best total in blackjack. Two aces as 11 would pass 21, so at most one gains 10.
    pub(super) fn blackjack(&mut self) -> Id {
        let hard = self.sum(&Values::BLACKJACK);
        let aces = self.count(CardSet::of_face(Face::Ace));
        let has_ace = self.at_least(aces, 1);
        let is_too_high = self.at_least(hard, 12);
        let ten = self.graph.constant(10);
        let for_ace = self.graph.select(has_ace, ten, ZERO);
        let gain = self.graph.select(is_too_high, ZERO, for_ace);
        self.graph.binary(Operator::Add, hard, gain)
    }

    /// Of the first three cards of each suit, those that are not an ace, a guarded king or a twice
    /// guarded queen.
    pub(super) fn losers(&mut self, suits: &[Suit]) -> Id {
        let mut each_suit = Vec::new();
        for &suit in suits {
            let length = self.count(CardSet::of_suit(suit));
            let mut places = Vec::new();
            for (place, honour) in (1..).zip([Face::Ace, Face::King, Face::Queen]) {
                let has_place = self.at_least(length, place);
                let has_honour = self.holds(Card::new(honour, suit));
                places.push(self.graph.select(has_honour, ZERO, has_place));
            }
            each_suit.push(self.graph.join(Operator::Add, &places));
        }
        self.graph.join(Operator::Add, &each_suit)
    }

    pub(super) fn shape(&mut self, shapes: &Arc<ShapeSet>) -> Id {
        let lengths = self.lengths();
        self.graph.add(Node::Shape(Arc::clone(shapes), lengths))
    }

    /// The lengths of its suits, the longest first.
    pub(super) fn sorted_lengths(&mut self) -> Vec<Id> {
        let lengths = self.lengths();
        self.largest(&lengths, lengths.len())
    }

    /// The number that has these digits.
    pub(super) fn as_digits(&mut self, digits: &[Id]) -> Id {
        let ten = self.graph.constant(10);
        digits.iter().fold(ZERO, |number, &digit| {
            let shifted = self.graph.binary(Operator::Multiply, number, ten);
            self.graph.binary(Operator::Add, shifted, digit)
        })
    }

    fn poker_of(&mut self, value: PokerValue, members: &[usize]) -> Id {
        self.graph.add(Node::Poker(value, PokerHand::new(members, self.plan)))
    }

    /// Its category in poker, with the community's cards. Or, given a category, whether it has that.
    pub(super) fn poker(&mut self, asked: Option<i64>) -> Id {
        let category = self.poker_of(PokerValue::Category, self.members);
        let Some(asked) = asked else { return category };
        let asked = self.graph.constant(asked);
        self.graph.binary(Operator::Equal, category, asked)
    }

    /// The strength of each other player's poker hand.
    fn opponents(&mut self) -> Vec<Id> {
        let members = self.members;
        let others = self.plan.players().filter(|player| !members.contains(player));
        others.map(|player| self.poker_of(PokerValue::Strength, &[player])).collect()
    }

    /// Compares the best poker hand of the other players with its own.
    pub(super) fn showdown(&mut self, comparison: Operator) -> Id {
        let own = self.poker_of(PokerValue::Strength, self.members);
        let opponents = self.opponents();
        let best = self.graph.join(Operator::Max, &opponents);
        self.graph.binary(comparison, best, own)
    }

    /// How many players share the pot, or 0 if it is not among them.
    pub(super) fn equity(&mut self) -> Id {
        let own = self.poker_of(PokerValue::Strength, self.members);
        let mut winners = self.graph.constant(1);
        for opponent in self.opponents() {
            let is_equal = self.graph.binary(Operator::Equal, opponent, own);
            winners = self.graph.binary(Operator::Add, winners, is_equal);
        }
        let is_unbeaten = self.showdown(Operator::LessOrEqual);
        self.graph.select(is_unbeaten, winners, ZERO)
    }

    /// Its longest run within any one suit.
    pub(super) fn suited_run(&mut self) -> Id {
        let runs = SUITS.map(|suit| self.run(CardSet::of_suit(suit), 1));
        self.graph.join(Operator::Max, &runs)
    }

    /// The cards of the face that it holds most, or with a `place` of 2 of the next, and so on.
    /// All its wild cards join the first.
    pub(super) fn kind(&mut self, place: usize) -> Id {
        let counts = Face::ALL.map(|face| self.count_natural(CardSet::of_face(face)));
        let natural = self.largest(&counts, place)[place - 1];
        if place == 1 { self.plus_wild(natural) } else { natural }
    }

    /// The length of its longest suit, which all its wild cards join.
    pub(super) fn flush(&mut self) -> Id {
        let lengths = SUITS.map(|suit| self.count_natural(CardSet::of_suit(suit)));
        let longest = self.largest(&lengths, lengths.len())[0];
        self.plus_wild(longest)
    }

    /// How many of these cards it holds that are not wild.
    fn count_natural(&mut self, cards: CardSet) -> Id {
        let natural = cards & !self.plan.wild();
        if natural.is_empty() { ZERO } else { self.count(natural) }
    }

    fn plus_wild(&mut self, natural: Id) -> Id {
        if self.plan.wild().is_empty() {
            return natural;
        }
        let wild = self.count(self.plan.wild());
        self.graph.binary(Operator::Add, natural, wild)
    }

    /// The `len` largest of some values, the largest first. Each is sorted into those before it.
    fn largest(&mut self, values: &[Id], len: usize) -> Vec<Id> {
        let mut sorted: Vec<Id> = Vec::new();
        for &value in values {
            let mut smaller = value;
            for kept in &mut sorted {
                let larger = self.graph.binary(Operator::Max, *kept, smaller);
                smaller = self.graph.binary(Operator::Min, *kept, smaller);
                *kept = larger;
            }
            sorted.push(smaller);
            sorted.truncate(len);
        }
        sorted
    }

    /// The most faces in a row, of which it holds `copies` each among some cards.
    pub(super) fn run(&mut self, among: CardSet, copies: i64) -> Id {
        let faces = match self.order {
            Order::AceHigh => [&Face::ALL[..], &[Face::Ace]].concat(),
            Order::AceLow => Face::ALL.to_vec(),
            // The two is in no run.
            Order::DouDizhu => Face::RISING[1..].to_vec(),
        };
        let longest = if self.plan.wild().is_empty() {
            self.natural_run(&faces, among, copies)
        } else {
            self.wild_run(&faces, among, copies)
        };
        // With all 13 faces, the ace has been counted at both ends.
        let all_faces = self.graph.constant(13);
        self.graph.binary(Operator::Min, longest, all_faces)
    }

    fn natural_run(&mut self, faces: &[Face], among: CardSet, copies: i64) -> Id {
        let one = self.graph.constant(1);
        let mut ending_here = ZERO;
        let mut lengths = Vec::new();
        for &face in faces {
            let held = self.count(CardSet::of_face(face) & among);
            let is_enough = self.at_least(held, copies);
            let longer = self.graph.binary(Operator::Add, ending_here, one);
            ending_here = self.graph.select(is_enough, longer, ZERO);
            lengths.push(ending_here);
        }
        self.graph.join(Operator::Max, &lengths)
    }

    /// Finds the longest run that no wild card allows, that one allows, and so on, and takes the best
    /// of those for which the hand has enough.
    fn wild_run(&mut self, faces: &[Face], among: CardSet, copies: i64) -> Id {
        let cases = self.plan.wild_size().min(13 * copies.unsigned_abs() as usize) + 1;
        let mut ending_here = vec![ZERO; cases];
        let mut longest = vec![ZERO; cases];
        for face in faces.iter().copied().map(CardSet::of_face) {
            // A wild card stands only for a card that the pack has.
            if !face.is_subset(self.plan.pack().distinct()) {
                ending_here.fill(ZERO);
                continue;
            }
            let held = self.count_natural(face & among);
            ending_here =
                (0..cases).map(|wild| self.extended(&ending_here[..=wild], held, copies)).collect();
            for (longest, &length) in longest.iter_mut().zip(&ending_here) {
                *longest = self.graph.binary(Operator::Max, *longest, length);
            }
        }
        let wild = self.count(self.plan.wild());
        let all_faces = self.graph.constant(13);
        let mut allowed = Vec::new();
        for (needed, length) in (0..).zip(longest) {
            // An exact count sees through the least of two values, as it does not through a choice.
            let has_enough = self.at_least(wild, needed);
            let limit = self.graph.select(has_enough, all_faces, ZERO);
            allowed.push(self.graph.binary(Operator::Min, length, limit));
        }
        self.graph.join(Operator::Max, &allowed)
    }

    /// The run that ends at a face of which `held` are natural. `before` has the runs that end at the
    /// face before it, for each number of wild cards up to those that may be spent.
    fn extended(&mut self, before: &[Id], held: Id, copies: i64) -> Id {
        let one = self.graph.constant(1);
        let by_spent: Vec<(i64, &Id)> = (0..=copies).zip(before.iter().rev()).collect();
        let mut length = ZERO;
        // The fewest that will do come last, and so they win.
        for (spent, &shorter) in by_spent.into_iter().rev() {
            let is_enough = self.at_least(held, copies - spent);
            let longer = self.graph.binary(Operator::Add, shorter, one);
            length = self.graph.select(is_enough, longer, length);
        }
        length
    }
}
