//! Conditions, given cards and odds, in English.

use cards::{Compiler, ConditionFault, GiveError, Holder, ShuffleNumber};
use indicatif::HumanCount;
use plumbing::{Language, OutputStyle, escaped_path, io_cause, truncate_escaped};

use super::input;
use crate::{
    messages::OddsColumn,
    terms::{Excerpt, TermsError},
    threads::NoThreads,
};

pub fn explain(style: OutputStyle, error: &TermsError) -> String {
    match error {
        TermsError::PackTooSmall(shortage) => super::refusals::pack_too_small(shortage),
        TermsError::Text(_, ConditionFault::TooLong) => {
            "a script or a condition may have at most 1 MiB".into()
        }
        TermsError::Text(place, fault) => located(place, &condition(fault)),
        TermsError::BadGive(text) => format!(
            "'{}' gives no cards to a hand: write it like south=As,Kh",
            truncate_escaped(text)
        ),
        TermsError::GivenCards(fault) => format!("--give: {}", input::explain(style, fault)),
        TermsError::Give(error) => give(style, error),
        TermsError::Threads(NoThreads(error)) => {
            format!(
                "cannot start a thread: {}. Try --threads 1.",
                io_cause(Language::English, error)
            )
        }
        TermsError::NoCount => "say how many deals to make, such as --count 32".into(),
        TermsError::NoQuestion => {
            "ask a question, such as: deck-tool odds --cards 17 'kind >= 4'".into()
        }
        TermsError::PastLastDeal => {
            format!("the last deal of a seed is number {}", ShuffleNumber::MAX)
        }
        TermsError::DivisionByZero(place, Some(deal)) => {
            located(place, &format!("division by zero, in deal {deal} of the seed"))
        }
        TermsError::DivisionByZero(place, None) => located(place, "division by zero"),
        TermsError::NoneFit { tries, found } => format!(
            "stopped with {found} found: {} deals in a row did not fit. Loosen the condition, fix cards with --give, or raise --max-tries.",
            HumanCount(*tries)
        ),
        TermsError::TooManyValues(text) => format!(
            "'{}' has too many different values to count: divide it, or ask a condition",
            truncate_escaped(text)
        ),
    }
}

fn located(place: &Excerpt, text: &str) -> String {
    place.file.as_ref().map_or_else(
        || format!("{text}\n{}", place.picture),
        |file| format!("{}, line {}: {text}\n{}", escaped_path(file), place.line, place.picture),
    )
}

fn condition(fault: &ConditionFault) -> String {
    match fault {
        ConditionFault::TooLong => "the text is too long".into(),
        ConditionFault::TooDeep => format!("this is nested more than {} deep", Compiler::MAX_DEPTH),
        ConditionFault::TooComplex => {
            "written out for every player, this has too many parts".into()
        }
        ConditionFault::Expected(sign) => format!("expected {sign}"),
        ConditionFault::ExpectedValue => "expected a number, a name or a bracket".into(),
        ConditionFault::ExpectedNumber(low, high) => {
            format!("expected a whole number from {low} to {high}")
        }
        ConditionFault::ExpectedHand => {
            "expected a hand first: north, N, a player's number, stock or hand".into()
        }
        ConditionFault::ExpectedSuit => "expected spades, hearts, diamonds or clubs".into(),
        ConditionFault::ExpectedShape => "expected a shape, such as 4333 or any 5xxx".into(),
        ConditionFault::ExpectedEnd => "expected an operator, such as and, or the end".into(),
        ConditionFault::SingleEquals => "= defines a name; to compare, write ==".into(),
        ConditionFault::UnknownName(name, nearest) => {
            let hint = nearest
                .as_ref()
                .map(|nearest| format!(". Did you mean '{}'?", truncate_escaped(nearest)));
            format!("'{}' is not known", truncate_escaped(name)) + &hint.unwrap_or_default()
        }
        ConditionFault::Redefined(name) => format!("'{}' is defined twice", truncate_escaped(name)),
        ConditionFault::Unsupported(name) => format!("dealer's {name} is not supported"),
        ConditionFault::NotDealt(holder) => not_dealt(*holder),
        ConditionFault::ShapeSize(shape, hand) => {
            format!("this shape has {shape} cards, and the hand has {hand}")
        }
        ConditionFault::Card(error) => input::notation(error),
        _ => fault.to_string(),
    }
}

fn give(style: OutputStyle, error: &GiveError) -> String {
    match error {
        GiveError::NotDealt(holder) => not_dealt(*holder),
        GiveError::NotInPack(card) => {
            format!("{} is given, but is not in this pack", style.card(*card))
        }
        GiveError::Twice(card) => {
            format!("{} is given more often than the pack has it", style.card(*card))
        }
        GiveError::TooMany(_, room) => {
            format!("more cards are given than the {room} that the hand holds")
        }
        _ => error.to_string(),
    }
}

fn not_dealt(holder: Holder) -> String {
    match holder {
        Holder::Player(player) => format!("player {player} is not dealt a hand: see --players"),
        Holder::Stock => "no cards are left for the stock: see --cards".into(),
    }
}

pub const fn odds_column(column: OddsColumn) -> &'static str {
    match column {
        OddsColumn::Question => "Question",
        OddsColumn::Chance => "Chance",
        OddsColumn::Odds => "Odds",
        OddsColumn::Interval => "95% interval",
        OddsColumn::Hands => "Hands",
        OddsColumn::Deals => "Deals",
        OddsColumn::Value => "Value",
    }
}
