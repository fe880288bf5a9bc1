//! The measures of a hand: one entry for each, which reads its own arguments and gives its formula.

use std::sync::Arc;

use super::{
    arguments::{Arguments, Run},
    cursor::Parsed,
    formulas::{CONTROLS, Formulas, HCP},
};
use crate::{
    card::{Card, CardSet, Pack, Suit},
    odds::{
        graph::{Id, Operator},
        shape::ShapeSet,
        value::ValueKind,
    },
};

/// A measure whose arguments have been read.
pub(super) struct Formula {
    pub(super) kind: ValueKind,
    /// Whether any hand has at least 1.
    pub(super) is_never_zero: bool,
    /// Whether it names a joker.
    pub(super) needs_jokers: bool,
    /// Makes its value for any hand.
    pub(super) make: Box<dyn Fn(&mut Formulas) -> Id>,
}

/// It decides in which ways a measure can be misunderstood.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    /// How many cards a hand has of one suit, or of one colour.
    SuitLength,
    /// How many cards a hand has of one face.
    Face,
    /// Players would expect these to take in the community, as `poker` does. Wild cards count in
    /// them.
    Combination,
    Other,
}

type Read = fn(&mut Arguments) -> Parsed<Formula>;

pub(super) struct Measure {
    /// Each also works in either letter case, and with or without a final `s`.
    names: &'static [&'static str],
    /// What may follow the hand, for a message about a wrong argument.
    example: &'static str,
    pub(super) family: Family,
    /// Reads what follows the hand in the brackets.
    pub(super) read: Read,
}

const fn measure(names: &'static [&'static str], example: &'static str, read: Read) -> Measure {
    Measure { names, example, family: Family::Other, read }
}

const fn of_suit(names: &'static [&'static str], read: Read) -> Measure {
    Measure { family: Family::SuitLength, ..measure(names, "", read) }
}

const fn of_face(names: &'static [&'static str], read: Read) -> Measure {
    Measure { family: Family::Face, ..measure(names, SUIT, read) }
}

const fn of_combinations(
    names: &'static [&'static str],
    example: &'static str,
    read: Read,
) -> Measure {
    Measure { family: Family::Combination, ..measure(names, example, read) }
}

impl Measure {
    /// Whether one comparison could be meant for both, as in `kings or queens == 4`.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let are_one_family =
            matches!(self.family, Family::SuitLength | Family::Face) && self.family == other.family;
        are_one_family || self.names == other.names
    }

    /// Whether these numbers, alone in its brackets, could be meant as something else than a player
    /// and what follows that: the twos in `count(2)`, or pairs in `run(2)`.
    pub(super) fn could_mean_cards(&self, numbers: &[u8]) -> bool {
        match self.names[0] {
            "count" => !numbers.is_empty() && numbers.iter().all(|face| (2..=10).contains(face)),
            "run" => matches!(numbers, [copies] if *copies > 1),
            _ => false,
        }
    }

    /// How it is used, under the name that was typed.
    pub(super) fn form(&self, name: &str) -> String {
        format!("{name}(N{})", self.example)
    }
}

const SUIT: &str = ", spades";

const MEASURES: &[Measure] = &[
    of_suit(&["spades"], |_| count(CardSet::of_suit(Suit::Spades))),
    of_suit(&["hearts"], |_| count(CardSet::of_suit(Suit::Hearts))),
    of_suit(&["diamonds"], |_| count(CardSet::of_suit(Suit::Diamonds))),
    of_suit(&["clubs"], |_| count(CardSet::of_suit(Suit::Clubs))),
    of_suit(&["red", "红牌", "红色"], |_| {
        count(CardSet::of_suit(Suit::Hearts) | CardSet::of_suit(Suit::Diamonds))
    }),
    of_suit(&["black", "黑牌", "黑色"], |_| {
        count(CardSet::of_suit(Suit::Spades) | CardSet::of_suit(Suit::Clubs))
    }),
    measure(&["jokers", "王"], "", |_| count(!Pack::NO_JOKERS.distinct())),
    measure(&["count", "张数"], ", As, K, hearts", |arguments| {
        match arguments.optional(Arguments::cards)? {
            Some(cards) => count(cards),
            None => number(|hand| hand.count(CardSet::ALL)),
        }
    }),
    measure(&["hascard"], ", As", |arguments| {
        let card = arguments.required(Arguments::card)?;
        let holds = formula(ValueKind::Truth, move |hand| hand.holds(card))?;
        Ok(Formula { needs_jokers: card.is_joker(), ..holds })
    }),
    measure(&["sum", "点数和"], "", |arguments| {
        let (values, are_positive) = arguments.values()?;
        Ok(Formula { is_never_zero: are_positive, ..number(move |hand| hand.sum(&values))? })
    }),
    measure(&["blackjack", "二十一点"], "", |_| {
        #[expect(clippy::redundant_closure_for_method_calls, reason = "it is for any lifetime")]
        let best = number(|hand| hand.blackjack())?;
        Ok(Formula { is_never_zero: true, ..best })
    }),
    of_combinations(&["kind", "同点"], ", 2", |arguments| {
        let place = arguments.optional(|arguments| arguments.number(1, 13))?.unwrap_or(1);
        let kind = number(move |hand| hand.kind(place.unsigned_abs() as usize))?;
        Ok(Formula { is_never_zero: place == 1, ..kind })
    }),
    of_combinations(&["flush", "同花"], "", |_| {
        #[expect(clippy::redundant_closure_for_method_calls, reason = "it is for any lifetime")]
        let flush = number(|hand| hand.flush())?;
        Ok(Formula { is_never_zero: true, ..flush })
    }),
    of_combinations(&["run", "顺子"], ", 2", |arguments| {
        let run = arguments.optional(Arguments::run)?.unwrap_or(Run::Of(1));
        arguments.check_run_size(if let Run::Of(copies) = run { copies } else { 1 })?;
        let longest = number(move |hand| match run {
            Run::Of(copies) => hand.run(CardSet::ALL, copies),
            Run::In(suit) => hand.run(CardSet::of_suit(suit), 1),
            Run::Suited => hand.suited_run(),
        })?;
        Ok(Formula { is_never_zero: matches!(run, Run::Of(1) | Run::Suited), ..longest })
    }),
    measure(&["pattern"], "", |arguments| {
        arguments.check_pattern_size()?;
        let pattern = formula(ValueKind::Pattern, |hand| {
            let lengths = hand.sorted_lengths();
            hand.as_digits(&lengths)
        })?;
        Ok(Formula { is_never_zero: true, ..pattern })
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
    measure(&["equity", "胜率"], "", |arguments| {
        arguments.check_showdown()?;
        #[expect(clippy::redundant_closure_for_method_calls, reason = "it is for any lifetime")]
        formula(ValueKind::Equity, |hand| hand.equity())
    }),
    of_face(&["tens", "pt0"], |arguments| points(0, arguments)),
    of_face(&["jacks", "pt1"], |arguments| points(1, arguments)),
    of_face(&["queens", "pt2"], |arguments| points(2, arguments)),
    of_face(&["kings", "pt3"], |arguments| points(3, arguments)),
    of_face(&["aces", "pt4"], |arguments| points(4, arguments)),
    measure(&["top2", "pt5"], SUIT, |arguments| points(5, arguments)),
    measure(&["top3", "pt6"], SUIT, |arguments| points(6, arguments)),
    measure(&["top4", "pt7"], SUIT, |arguments| points(7, arguments)),
    measure(&["top5", "pt8"], SUIT, |arguments| points(8, arguments)),
    measure(&["c13", "pt9"], SUIT, |arguments| points(9, arguments)),
    measure(&["hcp", "大牌点"], SUIT, |arguments| points(HCP, arguments)),
    measure(&["controls"], SUIT, |arguments| points(CONTROLS, arguments)),
    measure(&["losers"], SUIT, |arguments| {
        let suits = arguments.suit_or_all()?;
        number(move |hand| hand.losers(&suits))
    }),
    measure(&["shape"], ", any 4333 + 5xxx", |arguments| {
        shape(arguments.required(Arguments::shapes)?)
    }),
    measure(&["balanced"], "", |_| {
        let mut shapes = ShapeSet::EMPTY;
        for lengths in [[4, 3, 3, 3], [4, 4, 3, 2], [5, 3, 3, 2]] {
            shapes.add(&ShapeSet::matching_any_order(lengths.map(Some)));
        }
        shape(shapes)
    }),
];

#[expect(clippy::unnecessary_wraps, reason = "it ends each entry, which may fail before")]
fn formula(kind: ValueKind, make: impl Fn(&mut Formulas) -> Id + 'static) -> Parsed<Formula> {
    Ok(Formula { kind, is_never_zero: false, needs_jokers: false, make: Box::new(make) })
}

fn number(make: impl Fn(&mut Formulas) -> Id + 'static) -> Parsed<Formula> {
    formula(ValueKind::Number, make)
}

fn count(cards: CardSet) -> Parsed<Formula> {
    let needs_jokers = cards.iter().any(Card::is_joker);
    Ok(Formula { needs_jokers, ..number(move |hand| hand.count(cards))? })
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
