//! The measures of a hand: one entry for each, which reads its own arguments and gives its formula.

use std::sync::Arc;

use super::{
    arguments::Arguments,
    cursor::Parsed,
    formulas::{CONTROLS, Formulas, HCP},
};
use crate::{
    CardSet, Pack, Suit,
    odds::{
        graph::Id,
        shape::ShapeSet,
        value::ValueKind::{self, Number, Truth},
    },
};

/// Makes the value of a measure, whose arguments have been read, for any hand.
pub(super) type Formula = Box<dyn Fn(&mut Formulas) -> Id>;

type Read = fn(&mut Arguments) -> Parsed<Formula>;

pub(super) struct Measure {
    /// Each also works in either letter case, and with or without a final `s`.
    names: &'static [&'static str],
    /// What may follow the hand, for a message about a wrong argument.
    example: &'static str,
    pub(super) kind: ValueKind,
    /// Whether it belongs to bridge, which has no jokers.
    pub(super) is_of_bridge: bool,
    /// Reads what follows the hand in the brackets.
    pub(super) read: Read,
}

const fn measure(
    names: &'static [&'static str],
    example: &'static str,
    kind: ValueKind,
    read: Read,
) -> Measure {
    Measure { names, example, kind, is_of_bridge: false, read }
}

const fn of_bridge(
    names: &'static [&'static str],
    example: &'static str,
    kind: ValueKind,
    read: Read,
) -> Measure {
    Measure { is_of_bridge: true, ..measure(names, example, kind, read) }
}

impl Measure {
    /// How it is used, under the name that was typed.
    pub(super) fn form(&self, name: &str) -> String {
        format!("{name}(N{})", self.example)
    }
}

const SUIT: &str = ", spades";

const MEASURES: &[Measure] = &[
    measure(&["spades"], "", Number, |_| count(CardSet::of_suit(Suit::Spades))),
    measure(&["hearts"], "", Number, |_| count(CardSet::of_suit(Suit::Hearts))),
    measure(&["diamonds"], "", Number, |_| count(CardSet::of_suit(Suit::Diamonds))),
    measure(&["clubs"], "", Number, |_| count(CardSet::of_suit(Suit::Clubs))),
    measure(&["jokers"], "", Number, |_| count(!Pack::NO_JOKERS.distinct())),
    measure(&["count"], ", As, K, hearts", Number, |arguments| {
        count(arguments.optional(Arguments::cards)?.unwrap_or(CardSet::ALL))
    }),
    measure(&["hascard"], ", As", Truth, |arguments| {
        let card = arguments.required(Arguments::card)?;
        formula(move |hand| hand.holds(card))
    }),
    measure(&["kind"], ", 2", Number, |arguments| {
        let place = arguments.optional(|arguments| arguments.number(1, 13))?.unwrap_or(1);
        formula(move |hand| hand.kind(place.unsigned_abs() as usize))
    }),
    measure(&["flush"], "", Number, |_| formula(|hand| hand.longest_suit(1))),
    measure(&["run"], "", Number, |_| formula(|hand| hand.run(CardSet::ALL, 1))),
    measure(&["tens", "pt0"], SUIT, Number, |arguments| points(0, arguments)),
    measure(&["jacks", "pt1"], SUIT, Number, |arguments| points(1, arguments)),
    measure(&["queens", "pt2"], SUIT, Number, |arguments| points(2, arguments)),
    measure(&["kings", "pt3"], SUIT, Number, |arguments| points(3, arguments)),
    measure(&["aces", "pt4"], SUIT, Number, |arguments| points(4, arguments)),
    of_bridge(&["top2", "pt5"], SUIT, Number, |arguments| points(5, arguments)),
    of_bridge(&["top3", "pt6"], SUIT, Number, |arguments| points(6, arguments)),
    of_bridge(&["top4", "pt7"], SUIT, Number, |arguments| points(7, arguments)),
    of_bridge(&["top5", "pt8"], SUIT, Number, |arguments| points(8, arguments)),
    of_bridge(&["c13", "pt9"], SUIT, Number, |arguments| points(9, arguments)),
    of_bridge(&["hcp"], SUIT, Number, |arguments| points(HCP, arguments)),
    of_bridge(&["controls"], SUIT, Number, |arguments| points(CONTROLS, arguments)),
    of_bridge(&["losers"], SUIT, Number, |arguments| {
        let suits = arguments.suit_or_all()?;
        formula(move |hand| hand.losers(&suits))
    }),
    of_bridge(&["shape"], ", any 4333 + 5xxx", Truth, |arguments| {
        shape(arguments.required(Arguments::shapes)?)
    }),
    of_bridge(&["balanced"], "", Truth, |_| {
        let mut shapes = ShapeSet::EMPTY;
        for lengths in [[4, 3, 3, 3], [4, 4, 3, 2], [5, 3, 3, 2]] {
            shapes.add(&ShapeSet::matching_any_order(lengths.map(Some)));
        }
        shape(shapes)
    }),
];

#[expect(clippy::unnecessary_wraps, reason = "it ends each entry, which may fail before")]
fn formula(make: impl Fn(&mut Formulas) -> Id + 'static) -> Parsed<Formula> {
    Ok(Box::new(make))
}

fn count(cards: CardSet) -> Parsed<Formula> {
    formula(move |hand| hand.count(cards))
}

fn points(table: usize, arguments: &mut Arguments) -> Parsed<Formula> {
    let suits = arguments.suit_or_all()?;
    formula(move |hand| hand.points(table, &suits))
}

fn shape(shapes: ShapeSet) -> Parsed<Formula> {
    let shapes = Arc::new(shapes);
    formula(move |hand| hand.shape(&shapes))
}

/// Whether two names are the same but for letter case and a final `s`.
pub(super) fn is_same_name(typed: &str, known: &str) -> bool {
    fn singular(name: &str) -> &str {
        name.strip_suffix(['s', 'S']).unwrap_or(name)
    }
    singular(typed).eq_ignore_ascii_case(singular(known))
}

pub(super) fn named(name: &str) -> Option<&'static Measure> {
    MEASURES.iter().find(|measure| measure.names.iter().any(|known| is_same_name(name, known)))
}

pub(super) fn names<'a>() -> impl Iterator<Item = &'a str> {
    MEASURES.iter().flat_map(|measure| measure.names).copied()
}
