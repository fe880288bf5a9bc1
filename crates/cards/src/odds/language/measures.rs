//! The measures of a hand: one entry for each, which reads its own arguments and gives its formula.

use std::sync::Arc;

use super::{
    arguments::{Arguments, Run},
    cursor::Parsed,
    formulas::{CONTROLS, Formulas, HCP},
};
use crate::{
    CardSet, DealPlan, Pack, Suit,
    odds::{
        WarningKind,
        graph::{Id, Operator},
        shape::ShapeSet,
        value::ValueKind,
    },
};

/// A measure whose arguments have been read.
pub(super) struct Formula {
    pub(super) kind: ValueKind,
    /// Makes its value for any hand.
    pub(super) make: Box<dyn Fn(&mut Formulas) -> Id>,
}

/// It decides which warnings a measure can get.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Counts,
    /// Bridge has no jokers.
    Bridge,
    /// Players would expect these to take in the community, as `poker` does.
    Combinations,
}

type Read = fn(&mut Arguments) -> Parsed<Formula>;

pub(super) struct Measure {
    /// Each also works in either letter case, and with or without a final `s`.
    names: &'static [&'static str],
    /// What may follow the hand, for a message about a wrong argument.
    example: &'static str,
    family: Family,
    /// Reads what follows the hand in the brackets.
    pub(super) read: Read,
}

const fn measure(names: &'static [&'static str], example: &'static str, read: Read) -> Measure {
    Measure { names, example, family: Family::Counts, read }
}

const fn of_bridge(names: &'static [&'static str], example: &'static str, read: Read) -> Measure {
    Measure { family: Family::Bridge, ..measure(names, example, read) }
}

const fn of_combinations(
    names: &'static [&'static str],
    example: &'static str,
    read: Read,
) -> Measure {
    Measure { family: Family::Combinations, ..measure(names, example, read) }
}

impl Measure {
    /// The doubt about using it on these hands of a plan, if there is one.
    pub(super) fn warning(&self, members: &[usize], plan: &DealPlan) -> Option<WarningKind> {
        let lacks_community = plan.community_index().is_some_and(|hand| !members.contains(&hand));
        match self.family {
            Family::Counts => None,
            Family::Bridge => plan.pack().has_jokers().then_some(WarningKind::JokersInBridge),
            Family::Combinations => lacks_community.then_some(WarningKind::WithoutCommunity),
        }
    }

    /// How it is used, under the name that was typed.
    pub(super) fn form(&self, name: &str) -> String {
        format!("{name}(N{})", self.example)
    }
}

const SUIT: &str = ", spades";

const MEASURES: &[Measure] = &[
    measure(&["spades"], "", |_| count(CardSet::of_suit(Suit::Spades))),
    measure(&["hearts"], "", |_| count(CardSet::of_suit(Suit::Hearts))),
    measure(&["diamonds"], "", |_| count(CardSet::of_suit(Suit::Diamonds))),
    measure(&["clubs"], "", |_| count(CardSet::of_suit(Suit::Clubs))),
    measure(&["jokers", "王"], "", |_| count(!Pack::NO_JOKERS.distinct())),
    measure(&["count", "张数"], ", As, K, hearts", |arguments| {
        count(arguments.optional(Arguments::cards)?.unwrap_or(CardSet::ALL))
    }),
    measure(&["hascard"], ", As", |arguments| {
        let card = arguments.required(Arguments::card)?;
        formula(ValueKind::Truth, move |hand| hand.holds(card))
    }),
    of_combinations(&["kind", "同点"], ", 2", |arguments| {
        let place = arguments.optional(|arguments| arguments.number(1, 13))?.unwrap_or(1);
        number(move |hand| hand.kind(place.unsigned_abs() as usize))
    }),
    of_combinations(&["flush", "同花"], "", |_| number(|hand| hand.sorted_lengths()[0])),
    of_combinations(&["run", "顺子"], ", 2", |arguments| {
        let run = arguments.optional(Arguments::run)?.unwrap_or(Run::Of(1));
        number(move |hand| match run {
            Run::Of(copies) => hand.run(CardSet::ALL, copies),
            Run::In(suit) => hand.run(CardSet::of_suit(suit), 1),
            Run::Suited => hand.suited_run(),
        })
    }),
    of_bridge(&["pattern"], "", |arguments| {
        arguments.check_pattern_size()?;
        formula(ValueKind::Pattern, |hand| {
            let lengths = hand.sorted_lengths();
            hand.as_digits(&lengths)
        })
    }),
    measure(&["poker"], ", full house", |arguments| {
        arguments.check_poker()?;
        let asked = arguments.optional(Arguments::poker_category)?;
        formula(if asked.is_some() { ValueKind::Truth } else { ValueKind::Poker }, move |hand| {
            hand.poker(asked)
        })
    }),
    measure(&["wins"], "", |arguments| showdown(Operator::Less, arguments)),
    measure(&["ties"], "", |arguments| showdown(Operator::Equal, arguments)),
    measure(&["tens", "pt0"], SUIT, |arguments| points(0, arguments)),
    measure(&["jacks", "pt1"], SUIT, |arguments| points(1, arguments)),
    measure(&["queens", "pt2"], SUIT, |arguments| points(2, arguments)),
    measure(&["kings", "pt3"], SUIT, |arguments| points(3, arguments)),
    measure(&["aces", "pt4"], SUIT, |arguments| points(4, arguments)),
    of_bridge(&["top2", "pt5"], SUIT, |arguments| points(5, arguments)),
    of_bridge(&["top3", "pt6"], SUIT, |arguments| points(6, arguments)),
    of_bridge(&["top4", "pt7"], SUIT, |arguments| points(7, arguments)),
    of_bridge(&["top5", "pt8"], SUIT, |arguments| points(8, arguments)),
    of_bridge(&["c13", "pt9"], SUIT, |arguments| points(9, arguments)),
    of_bridge(&["hcp", "大牌点"], SUIT, |arguments| points(HCP, arguments)),
    of_bridge(&["controls"], SUIT, |arguments| points(CONTROLS, arguments)),
    of_bridge(&["losers"], SUIT, |arguments| {
        let suits = arguments.suit_or_all()?;
        number(move |hand| hand.losers(&suits))
    }),
    of_bridge(&["shape"], ", any 4333 + 5xxx", |arguments| {
        shape(arguments.required(Arguments::shapes)?)
    }),
    of_bridge(&["balanced"], "", |_| {
        let mut shapes = ShapeSet::EMPTY;
        for lengths in [[4, 3, 3, 3], [4, 4, 3, 2], [5, 3, 3, 2]] {
            shapes.add(&ShapeSet::matching_any_order(lengths.map(Some)));
        }
        shape(shapes)
    }),
];

#[expect(clippy::unnecessary_wraps, reason = "it ends each entry, which may fail before")]
fn formula(kind: ValueKind, make: impl Fn(&mut Formulas) -> Id + 'static) -> Parsed<Formula> {
    Ok(Formula { kind, make: Box::new(make) })
}

fn number(make: impl Fn(&mut Formulas) -> Id + 'static) -> Parsed<Formula> {
    formula(ValueKind::Number, make)
}

fn count(cards: CardSet) -> Parsed<Formula> {
    number(move |hand| hand.count(cards))
}

fn points(table: usize, arguments: &mut Arguments) -> Parsed<Formula> {
    let suits = arguments.suit_or_all()?;
    number(move |hand| hand.points(table, &suits))
}

fn showdown(comparison: Operator, arguments: &Arguments) -> Parsed<Formula> {
    arguments.check_showdown()?;
    formula(ValueKind::Truth, move |hand| hand.showdown(comparison))
}

fn shape(shapes: ShapeSet) -> Parsed<Formula> {
    let shapes = Arc::new(shapes);
    formula(ValueKind::Truth, move |hand| hand.shape(&shapes))
}

/// Whether two names are the same but for letter case and a final `s`.
pub(super) fn is_same_name(typed: &str, known: &str) -> bool {
    fn singular(name: &str) -> &str {
        name.strip_suffix(['s', 'S']).unwrap_or(name)
    }
    singular(typed).eq_ignore_ascii_case(singular(known))
}

pub(super) fn named(name: &str) -> Option<&'static Measure> {
    // A suit has several names in Chinese, but a single letter stays free for a definition.
    let suit = name.parse::<Suit>().ok().filter(|_| !name.is_ascii());
    let name = suit.map_or(name, |suit| suit.name());
    MEASURES.iter().find(|measure| measure.names.iter().any(|known| is_same_name(name, known)))
}

pub(super) fn names<'a>() -> impl Iterator<Item = &'a str> {
    MEASURES.iter().flat_map(|measure| measure.names).copied()
}
