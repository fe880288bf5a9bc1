//! A value together with how it was written, which tells what its writer had in mind.

use std::{ops::Range, rc::Rc};

use super::{
    context::Operand,
    measures::Measure,
    vocabulary::{Infix, Precedence},
};

#[derive(Clone)]
pub(super) struct Phrase {
    pub(super) value: Operand,
    /// Where it is in the text.
    pub(super) span: Range<usize>,
    pub(super) form: Form,
}

#[derive(Clone)]
pub(super) enum Form {
    /// Digits and signs alone, or the name of a category.
    Literal,
    /// A literal such as `15-17`.
    Difference(i64, i64),
    /// A measure alone that is a number, such as `spades` or `hcp(N)`.
    Measure(&'static Measure),
    /// A sum with a part that is true or false.
    SumWithTruth,
    /// `not`, `anyone` or `everyone` of a number, and where that number is.
    TruthOf(&'static str, Range<usize>),
    /// A comparison that is not in brackets, or the last link of a chain of them.
    Comparison(Rc<Operation>),
    /// `and` or `or`, not in brackets, and what it ends with.
    Joined(Rc<Phrase>),
    /// `and` or `or` of two numbers, and what it ends with.
    JoinedNumbers(Rc<Phrase>),
    Other,
}

/// An operator with its two sides.
#[derive(Clone)]
pub(super) struct Operation {
    pub(super) left: Phrase,
    pub(super) infix: Infix,
    pub(super) precedence: Precedence,
    /// Where the operator is.
    pub(super) at: usize,
    /// After `in`, this is the low end.
    pub(super) right: Phrase,
}

impl Phrase {
    pub(super) const fn is_literal(&self) -> bool {
        matches!(self.form, Form::Literal | Form::Difference(..))
    }

    /// The part of it that stands next to an `and` or an `or` on its right.
    pub(super) fn last_part(&self) -> &Self {
        if let Form::Joined(last) | Form::JoinedNumbers(last) = &self.form {
            last.last_part()
        } else {
            self
        }
    }

    pub(super) fn comparison(&self) -> Option<&Operation> {
        if let Form::Comparison(comparison) = &self.form { Some(comparison) } else { None }
    }
}

impl Form {
    /// Brackets show that their contents are meant as one value.
    pub(super) fn in_brackets(self) -> Self {
        match self {
            Self::Literal | Self::Difference(..) | Self::JoinedNumbers(_) | Self::SumWithTruth => {
                self
            }
            Self::Measure(_)
            | Self::TruthOf(..)
            | Self::Comparison(_)
            | Self::Joined(_)
            | Self::Other => Self::Other,
        }
    }
}
