//! The names that the language knows, and their arguments.

use std::sync::Arc;

use crate::odds::{
    ConditionError, ConditionFault,
    graph::{Graph, Measure, Node, Operator, Term},
    language::parser::{Operand, Parsed, Parser, nearest},
    shape::{Pattern, ShapeSet},
};
use crate::{Card, CardSet, Face, Holder, Order, Pack, Suit, parse_cards};

/// The suits as a shape lists them.
const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

/// Points for each face from the ace down: for `pt0` to `pt9`, then `hcp`, then `controls`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::odds) struct PointCounts(pub(in crate::odds) [Vec<i32>; 12]);

pub(in crate::odds) const HCP: usize = 10;
const CONTROLS: usize = 11;

impl Default for PointCounts {
    fn default() -> Self {
        #[rustfmt::skip]
        let counts: [&[i32]; 12] = [
            &[0, 0, 0, 0, 1], &[0, 0, 0, 1], &[0, 0, 1], &[0, 1], &[1], &[1; 2], &[1; 3], &[1; 4],
            &[1; 5], &[6, 4, 2, 1], &[4, 3, 2, 1], &[2, 1],
        ];
        Self(counts.map(Vec::from))
    }
}

#[derive(Clone, Copy)]
pub(in crate::odds) enum Builtin {
    Length(Suit),
    /// By one of the [`PointCounts`].
    Points(usize),
    Losers,
    HasCard,
    Shape,
    Balanced,
    Kind,
    Flush,
    Run,
    Jokers,
    Count,
    /// `anyone` or `everyone`.
    Players(Operator),
    Unsupported(&'static str),
}

#[rustfmt::skip]
const BUILTINS: [(&str, Builtin); 43] = {
    use Builtin::{Length, Points, Unsupported};
    [
        ("spades", Length(Suit::Spades)), ("hearts", Length(Suit::Hearts)),
        ("diamonds", Length(Suit::Diamonds)), ("clubs", Length(Suit::Clubs)),
        ("hcp", Points(HCP)), ("controls", Points(CONTROLS)), ("losers", Builtin::Losers),
        ("tens", Points(0)), ("jacks", Points(1)), ("queens", Points(2)), ("kings", Points(3)),
        ("aces", Points(4)), ("top2", Points(5)), ("top3", Points(6)), ("top4", Points(7)),
        ("top5", Points(8)), ("c13", Points(9)),
        ("pt0", Points(0)), ("pt1", Points(1)), ("pt2", Points(2)), ("pt3", Points(3)),
        ("pt4", Points(4)), ("pt5", Points(5)), ("pt6", Points(6)), ("pt7", Points(7)),
        ("pt8", Points(8)), ("pt9", Points(9)),
        ("hascard", Builtin::HasCard), ("shape", Builtin::Shape), ("balanced", Builtin::Balanced),
        ("kind", Builtin::Kind), ("flush", Builtin::Flush), ("run", Builtin::Run),
        ("jokers", Builtin::Jokers), ("count", Builtin::Count),
        ("anyone", Builtin::Players(Operator::Or)), ("everyone", Builtin::Players(Operator::And)),
        ("tricks", Unsupported("tricks")), ("score", Unsupported("score")),
        ("imps", Unsupported("imps")), ("cccc", Unsupported("cccc")),
        ("quality", Unsupported("quality")), ("rnd", Unsupported("rnd")),
    ]
};

/// The meaning of a name, in either letter case, and singular or plural.
pub(in crate::odds) fn named(name: &str) -> Option<Builtin> {
    let singular = |name: &str| name.strip_suffix(['s', 'S']).unwrap_or(name).to_ascii_lowercase();
    let name = singular(name);
    BUILTINS
        .iter()
        .find(|(known, _)| known.strip_suffix('s').unwrap_or(known) == name)
        .map(|&(_, builtin)| builtin)
}

/// The names that are worth suggesting.
pub(in crate::odds) fn names<'a>() -> impl Iterator<Item = &'a str> {
    let builtins =
        BUILTINS.iter().filter(|(_, builtin)| !matches!(builtin, Builtin::Unsupported(_)));
    builtins.map(|&(name, _)| name).chain([
        "and",
        "or",
        "not",
        "condition",
        "produce",
        "generate",
        "predeal",
        "action",
        "vulnerable",
        "dealer",
    ])
}

/// What follows the hand in the brackets.
enum Detail {
    Suits(Vec<Suit>),
    Cards(CardSet),
    Shapes(Arc<ShapeSet>),
    Number(u32),
}

impl Parser<'_> {
    /// Reads the arguments of a name that starts at `start`.
    pub(in crate::odds) fn builtin(&mut self, builtin: Builtin, start: usize) -> Parsed<Operand> {
        let players = || 0..self.compiler.plan.stock_index();
        let (mut hands, mut has_detail): (Vec<usize>, _) = (players().collect(), false);
        let has_brackets = self.cursor.sees("(");
        match builtin {
            Builtin::Unsupported(name) => {
                return Err(ConditionError { at: start, fault: ConditionFault::Unsupported(name) });
            }
            Builtin::Players(operator) => {
                let (each, graph) = (self.bracketed()?.terms, &mut self.compiler.graph);
                let neutral = graph.constant((operator == Operator::And).into());
                let all =
                    each.into_iter().fold(neutral, |all, one| graph.binary(operator, all, one));
                return Ok(Operand { terms: vec![all], is_condition: true });
            }
            _ if has_brackets => {
                self.cursor.expect("(")?;
                if !self.cursor.eat_word("hand")? {
                    hands = vec![self.hand()?.1];
                }
                has_detail = !matches!(
                    builtin,
                    Builtin::Length(_)
                        | Builtin::Balanced
                        | Builtin::Flush
                        | Builtin::Run
                        | Builtin::Jokers
                ) && self.cursor.eat(",")?;
            }
            _ => {}
        }
        let detail = self.detail(builtin, has_detail, has_brackets, &hands)?;
        if has_brackets {
            self.cursor.expect(")")?;
        }
        let terms = hands.into_iter().map(|hand| self.measure(builtin, &detail, hand)).collect();
        self.check_size(Operand {
            terms,
            is_condition: matches!(builtin, Builtin::HasCard | Builtin::Shape | Builtin::Balanced),
        })
    }

    /// Reads a hand that is dealt, and tells its number in the plan.
    pub(in crate::odds) fn hand(&mut self) -> Parsed<(Holder, usize)> {
        let name = self.cursor.word();
        let holder: Holder = name.parse().map_err(|_| {
            let nearest =
                nearest(&name, ["north", "east", "south", "west", "stock", "hand"].into_iter());
            let is_misspelt = nearest.is_some() && named(&name).is_none();
            self.cursor.error(if is_misspelt {
                ConditionFault::UnknownName(name.clone(), nearest)
            } else {
                ConditionFault::ExpectedHand
            })
        })?;
        let index = self
            .compiler
            .plan
            .index_of(holder)
            .ok_or(self.cursor.error(ConditionFault::NotDealt(holder)))?;
        self.cursor.pass(&name)?;
        Ok((holder, index))
    }

    fn detail(
        &mut self,
        builtin: Builtin,
        is_given: bool,
        has_brackets: bool,
        hands: &[usize],
    ) -> Parsed<Detail> {
        Ok(match (builtin, is_given) {
            (Builtin::HasCard | Builtin::Shape, false) => {
                return Err(self.cursor.error(ConditionFault::Expected(if has_brackets {
                    ","
                } else {
                    "("
                })));
            }
            (Builtin::HasCard, _) => Detail::Cards(self.card()?.into()),
            (Builtin::Shape, _) => Detail::Shapes(Arc::new(self.shapes(hands)?)),
            (Builtin::Balanced, _) => {
                let mut shapes = ShapeSet::EMPTY;
                for lengths in [[4, 3, 3, 3], [4, 4, 3, 2], [5, 3, 3, 2]] {
                    shapes.change(lengths.map(Some), true, true);
                }
                Detail::Shapes(Arc::new(shapes))
            }
            (Builtin::Kind, _) => Detail::Number(if is_given {
                self.cursor.number(1, 13)?.unsigned_abs() as u32
            } else {
                1
            }),
            (Builtin::Count, _) => {
                Detail::Cards(if is_given { self.cards()? } else { CardSet::ALL })
            }
            (Builtin::Jokers, _) => Detail::Cards(!Pack::NO_JOKERS.distinct()),
            (Builtin::Length(suit), _) => Detail::Cards(CardSet::of_suit(suit)),
            (_, true) => {
                let name = self.cursor.item();
                let suit =
                    name.parse().map_err(|_| self.cursor.error(ConditionFault::ExpectedSuit))?;
                self.cursor.pass(&name)?;
                Detail::Suits(vec![suit])
            }
            (_, false) => Detail::Suits(SUITS.into()),
        })
    }

    fn measure(&mut self, builtin: Builtin, detail: &Detail, hand: usize) -> Term {
        let (graph, counts) = (&mut self.compiler.graph, &self.compiler.counts);
        let measure = |graph: &mut Graph, measure| graph.leaf(Node::Measure(hand, measure));
        let count = |graph: &mut Graph, cards: CardSet| {
            measure(graph, Measure::Points(vec![(cards.bits(), 1)]))
        };
        let lengths = |graph: &mut Graph| SUITS.map(|suit| count(graph, CardSet::of_suit(suit)));
        let fold = |graph: &mut Graph, operator, terms: &[Term]| {
            terms[1..].iter().fold(terms[0], |all, &one| graph.binary(operator, all, one))
        };
        match (builtin, detail) {
            (Builtin::HasCard, &Detail::Cards(card)) => {
                let (zero, copies) = (graph.constant(0), count(graph, card));
                graph.binary(Operator::Less, zero, copies)
            }
            (_, &Detail::Cards(cards)) => count(graph, cards),
            (_, Detail::Shapes(shapes)) => {
                let lengths = lengths(graph).map(|length| length.value);
                graph.leaf(Node::Shape(Arc::clone(shapes), lengths))
            }
            (_, &Detail::Number(place)) => measure(graph, Measure::Kind(place)),
            (Builtin::Points(table), Detail::Suits(suits)) => {
                measure(graph, points(&counts.0[table], suits))
            }
            (Builtin::Losers, Detail::Suits(suits)) => {
                let each: Vec<Term> =
                    suits.iter().map(|&suit| measure(graph, Measure::Losers(suit))).collect();
                fold(graph, Operator::Add, &each)
            }
            (Builtin::Flush, _) => {
                let lengths = lengths(graph);
                fold(graph, Operator::Max, &lengths)
            }
            (_, Detail::Suits(_)) => {
                measure(graph, Measure::Run { from_three: self.compiler.order == Order::DouDizhu })
            }
        }
    }

    /// One card, which may be several words.
    fn card(&mut self) -> Parsed<Card> {
        let (at, text) = (self.cursor.at, self.phrase()?);
        text.parse().map_err(|error| ConditionError { at, fault: ConditionFault::Card(error) })
    }

    /// Cards, faces, ranges of faces and suits, with commas between.
    fn cards(&mut self) -> Parsed<CardSet> {
        let mut all = CardSet::EMPTY;
        loop {
            let (at, text) = (self.cursor.at, self.phrase()?);
            let one = |text: &str| {
                // `2s` is a card, but `kings` are a face.
                let singular = text.strip_suffix('s').filter(|face| face.len() > 2).unwrap_or(text);
                let suit = text.parse().ok().map(CardSet::of_suit);
                let faces = || singular.parse::<Pack>().ok().map(Pack::distinct);
                suit.or_else(faces).map_or_else(|| parse_cards(text).map(CardSet::from_iter), Ok)
            };
            let by_word = || {
                text.split(' ')
                    .try_fold(CardSet::EMPTY, |all, word| one(word).map(|cards| all | cards))
            };
            all |= one(&text)
                .or_else(|_| by_word())
                .map_err(|error| ConditionError { at, fault: ConditionFault::Card(error) })?;
            if !self.cursor.eat(",")? {
                return Ok(all);
            }
        }
    }

    /// The words up to a comma or a bracket.
    fn phrase(&mut self) -> Parsed<String> {
        let mut words = Vec::new();
        while let word = self.cursor.item()
            && !word.is_empty()
        {
            self.cursor.pass(&word)?;
            words.push(word);
        }
        if words.is_empty() {
            Err(self.cursor.error(ConditionFault::ExpectedValue))
        } else {
            Ok(words.join(" "))
        }
    }

    /// Patterns, each added or taken out in turn. As in `dealer`, a comma or nothing is a plus.
    fn shapes(&mut self, hands: &[usize]) -> Parsed<ShapeSet> {
        let (mut shapes, mut add) = (ShapeSet::EMPTY, true);
        loop {
            let any_order = self.cursor.eat("any")?;
            shapes.change(self.pattern(hands)?, any_order, add);
            if self.cursor.sees(")") || self.cursor.is_at_end() {
                return Ok(shapes);
            }
            add = !self.cursor.eat("-")?;
            if add && !self.cursor.eat("+")? {
                self.cursor.eat(",")?;
            }
        }
    }

    fn pattern(&mut self, hands: &[usize]) -> Parsed<Pattern> {
        let word = self.cursor.word();
        let length = |sign: char| {
            if matches!(sign, 'x' | 'X') {
                Some(None)
            } else {
                sign.to_digit(10).map(|digit| Some(digit as usize))
            }
        };
        let lengths: Option<Vec<_>> = word.chars().map(length).collect();
        let pattern: Pattern = lengths
            .and_then(|lengths| lengths.try_into().ok())
            .ok_or(self.cursor.error(ConditionFault::ExpectedShape))?;

        let plan = &self.compiler.plan;
        let jokers = 2 * plan.pack().count(Card::BIG_JOKER);
        if let Some(cards) = pattern.into_iter().sum::<Option<usize>>()
            && !hands.iter().any(|&hand| (cards..=cards + jokers).contains(&plan.size_of(hand)))
        {
            return Err(self
                .cursor
                .error(ConditionFault::ShapeSize(cards, plan.size_of(hands[0]))));
        }
        self.cursor.pass(&word)?;
        Ok(pattern)
    }
}

/// The cards of some suits, grouped by their points.
fn points(table: &[i32], suits: &[Suit]) -> Measure {
    let mut groups: Vec<(u64, i32)> = Vec::new();
    for (face, &points) in
        Face::RISING.into_iter().rev().zip(table).filter(|(_, points)| **points != 0)
    {
        let cards: CardSet = suits.iter().map(|&suit| Card::new(face, suit)).collect();
        match groups.iter_mut().find(|group| group.1 == points) {
            Some(group) => group.0 |= cards.bits(),
            None => groups.push((cards.bits(), points)),
        }
    }
    Measure::Points(groups)
}
