//! The operators, functions and keywords. The measures have a table of their own.

use crate::odds::graph::Operator;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Infix {
    Plain(Operator),
    /// `a > b` is `b < a`.
    Swapped(Operator),
    Within,
}

impl Infix {
    /// Whether its left side must be the less, or the greater, if it says so.
    pub(super) const fn is_rising(self) -> Option<bool> {
        match self {
            Self::Plain(Operator::Less | Operator::LessOrEqual) => Some(true),
            Self::Swapped(_) => Some(false),
            Self::Plain(_) | Self::Within => None,
        }
    }
}

/// From the loosest to the tightest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedence {
    Lowest,
    Or,
    And,
    Equality,
    Comparison,
    Sum,
    Product,
}

/// Where one spelling starts another, the longer comes first.
#[rustfmt::skip]
pub(super) const INFIXES: &[(&[&str], Precedence, Infix)] = &[
    (&["or", "||", "或"], Precedence::Or, Infix::Plain(Operator::Or)),
    (&["and", "&&", "且"], Precedence::And, Infix::Plain(Operator::And)),
    (&["=="], Precedence::Equality, Infix::Plain(Operator::Equal)),
    (&["!=", "≠"], Precedence::Equality, Infix::Plain(Operator::NotEqual)),
    (&["<=", "≤"], Precedence::Comparison, Infix::Plain(Operator::LessOrEqual)),
    (&[">=", "≥"], Precedence::Comparison, Infix::Swapped(Operator::LessOrEqual)),
    (&["<"], Precedence::Comparison, Infix::Plain(Operator::Less)),
    (&[">"], Precedence::Comparison, Infix::Swapped(Operator::Less)),
    (&["in"], Precedence::Comparison, Infix::Within),
    (&["+"], Precedence::Sum, Infix::Plain(Operator::Add)),
    (&["-"], Precedence::Sum, Infix::Plain(Operator::Subtract)),
    (&["*"], Precedence::Product, Infix::Plain(Operator::Multiply)),
    (&["/"], Precedence::Product, Infix::Plain(Operator::Divide)),
    (&["%"], Precedence::Product, Infix::Plain(Operator::Remainder)),
];

/// A name whose arguments are expressions, and not a hand.
#[derive(Clone, Copy)]
pub(super) enum Function {
    /// Joins the value for each player with this operator.
    OverPlayers(Operator),
    /// Joins two values or more with this operator.
    OverArguments(Operator),
    Random,
    Tricks,
    /// One of `dealer`'s that is not offered.
    Unsupported,
}

pub(super) const FUNCTIONS: &[(&str, Function)] = &[
    ("anyone", Function::OverPlayers(Operator::Or)),
    ("everyone", Function::OverPlayers(Operator::And)),
    ("任一家", Function::OverPlayers(Operator::Or)),
    ("每家", Function::OverPlayers(Operator::And)),
    ("min", Function::OverArguments(Operator::Min)),
    ("max", Function::OverArguments(Operator::Max)),
    ("tricks", Function::Tricks),
    ("dds", Function::Tricks),
    ("赢墩", Function::Tricks),
    ("score", Function::Unsupported),
    ("imps", Function::Unsupported),
    ("cccc", Function::Unsupported),
    ("quality", Function::Unsupported),
    ("rnd", Function::Random),
];

/// `dealer` has no such names, so a definition of one always wins.
pub(super) const UNRESERVED_NAMES: &[&str] = &[
    "min",
    "max",
    "pattern",
    "poker",
    "wins",
    "ties",
    "equity",
    "dds",
    "red",
    "black",
    "sum",
    "blackjack",
];

/// The keywords of `dealer` that are operators.
pub(super) const OPERATORS: [&str; 3] = ["and", "or", "not"];

/// The keywords of `dealer` that start a statement.
#[rustfmt::skip]
pub(super) const STATEMENTS: [&str; 9] = [
    "generate", "produce", "dealer", "vulnerable", "predeal", "pointcount", "altcount", "condition",
    "action",
];

/// Whether `dealer` reserves a word.
pub(super) fn is_keyword(word: &str) -> bool {
    OPERATORS.contains(&word) || STATEMENTS.contains(&word)
}
