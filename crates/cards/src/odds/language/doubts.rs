//! Finding the parts of a text that fit the grammar, but would not give what they seem to ask.
//!
//! Each function tells the error for one kind of part, with the ways to write what it may mean.

use super::{
    context::Operand,
    literals,
    parser::Parser,
    phrase::{Form, Operation, Phrase},
    vocabulary::{Infix, Precedence},
};
use crate::{
    odds::{doubt::Doubt, error::PlacedFault, graph::Operator, value::ValueKind},
    table::Seat,
    text::fold,
};

impl Parser<'_> {
    /// A value that is taken as true or false, and can only be true.
    pub(super) fn doubt_about_truth(&mut self, phrase: &Phrase) -> Option<PlacedFault> {
        let value = &phrase.value;
        if value.is_truth() || value.has_switch || self.context.constant(value).is_some() {
            return None;
        }
        let is_never_zero = value.is_never_zero || self.context.range(value).truth() == Some(true);
        is_never_zero.then(|| self.doubt(phrase, Doubt::NeverZero, []))
    }

    /// A side of `and` or `or` that was meant to share the comparison of the other.
    pub(super) fn doubt_about_join(&mut self, join: &Operation) -> Option<PlacedFault> {
        let Operation { left, right, .. } = join;
        let before = left.last_part();
        let is_poker = before.comparison().is_some_and(|it| it.left.value.kind == ValueKind::Poker);
        let is_category = is_poker && self.doubt_about_truth(right).is_some();
        if is_category || right.is_literal() && self.is_test(left) {
            // `aces == 1 or 2`
            let reading = before
                .comparison()
                .filter(|it| it.precedence == Precedence::Equality)
                .map(|comparison| {
                    let up_to_operator = self.cursor.typed(before.span.start..right.span.start);
                    let subject = self.cursor.typed(before.span.start..comparison.right.span.start);
                    format!("{up_to_operator}{subject}{}", self.text(right))
                });
            return Some(self.doubt(right, Doubt::NotCompared, reading));
        }
        if let Some(comparison) = right.comparison().filter(|it| are_alike(before, &it.left)) {
            // `spades or hearts >= 5`
            let test = self.cursor.typed(comparison.left.span.end..right.span.end);
            let rest = self.cursor.typed(before.span.end..right.span.end);
            let bare = self.text(before);
            let readings = [format!("{bare}{test}{rest}"), format!("{bare} > 0{rest}")];
            return Some(self.doubt(before, Doubt::NotCompared, readings));
        }
        if let Some(comparison) = before.comparison().filter(|it| are_alike(right, &it.left)) {
            // `spades == 0 or hearts`
            let test = self.cursor.typed(comparison.left.span.end..before.span.end);
            let all = self.cursor.typed(before.span.start..right.span.end);
            return Some(self.doubt(
                right,
                Doubt::NotCompared,
                [format!("{all}{test}"), format!("{all} > 0")],
            ));
        }
        if left.is_literal() && self.is_test(right) {
            return Some(self.doubt(left, Doubt::NotCompared, []));
        }
        self.doubt_about_truth(left).or_else(|| self.doubt_about_truth(right))
    }

    /// Whether it is true or false, as the cards decide.
    fn is_test(&self, phrase: &Phrase) -> bool {
        phrase.value.is_truth() && self.context.constant(&phrase.value).is_none()
    }

    /// A comparison that has just been read, and has this result.
    pub(super) fn doubt_about_comparison(
        &mut self,
        comparison: &Operation,
        result: &Operand,
    ) -> Option<PlacedFault> {
        let Operation { left, right, .. } = comparison;
        for [side, other] in [[left, right], [right, left]] {
            let error = self.doubt_about_side(comparison, side, other, result);
            if error.is_some() {
                return error;
            }
        }
        self.unsorted_pattern(comparison)
    }

    fn doubt_about_side(
        &mut self,
        comparison: &Operation,
        side: &Phrase,
        other: &Phrase,
        result: &Operand,
    ) -> Option<PlacedFault> {
        if let Form::Difference(low, high) = side.form
            && low < high
            && !other.is_literal()
        {
            let range = format!("{} in {low}..{high}", self.text(other));
            let difference = self.with_side(comparison, side, &(low - high).to_string());
            return Some(self.doubt(side, Doubt::HyphenAsRange, [range, difference]));
        }
        if other.value.is_truth()
            || !self.is_test(side)
                && !matches!(side.form, Form::JoinedNumbers(_) | Form::TruthOf(..))
        {
            return None;
        }
        let is_zero_or_one = matches!(self.context.constant(&other.value), Some(0 | 1));
        let reading = match &side.form {
            Form::TruthOf(name, number) => {
                let number = self.cursor.typed(number.clone());
                Some(format!("{name}({})", self.with_side(comparison, side, &number)))
            }
            Form::JoinedNumbers(_) if !side.value.has_switch => None,
            Form::Comparison(_) if !is_zero_or_one => None,
            _ if other.is_literal() && self.is_decided(result) && !self.is_decided(&side.value) => {
                None
            }
            _ => return None,
        };
        Some(self.doubt(side, Doubt::TruthCompared, reading))
    }

    /// Whether its range leaves only one value.
    fn is_decided(&mut self, value: &Operand) -> bool {
        self.context.range(value).value().is_some()
    }

    /// The text of a comparison that has just been read, with other text for one of its sides.
    fn with_side(&self, comparison: &Operation, side: &Phrase, text: &str) -> String {
        let before = self.cursor.typed(comparison.left.span.start..side.span.start);
        let after = self.cursor.typed(side.span.end..self.cursor.last_end);
        format!("{before}{text}{after}")
    }

    fn unsorted_pattern(&self, comparison: &Operation) -> Option<PlacedFault> {
        let Operation { left, infix, right, .. } = comparison;
        let is_equality = matches!(infix, Infix::Plain(Operator::Equal | Operator::NotEqual));
        if left.value.kind != ValueKind::Pattern || !is_equality {
            return None;
        }
        if matches!(right.form, Form::Difference(..)) {
            return Some(self.doubt(right, Doubt::UnsortedPattern, []));
        }
        let typed = self.literal(right)?;
        let sorted = self.with_side(comparison, right, &literals::resorted(typed)?);
        Some(self.doubt(right, Doubt::UnsortedPattern, [sorted, format!("shape(N, {typed:04})")]))
    }

    /// The second link of a chain such as `17 <= hcp <= 15`.
    pub(super) fn doubt_about_chain(
        &self,
        first: &Operation,
        second: &Operation,
    ) -> Option<PlacedFault> {
        if [first.infix, second.infix] == [Infix::Plain(Operator::NotEqual); 2] {
            let [a, b, c] = [&first.left, &first.right, &second.right].map(|side| self.text(side));
            let neighbours = format!("{a} != {b} and {b} != {c}");
            let readings = [format!("{neighbours} and {a} != {c}"), neighbours];
            return Some(self.doubt(&first.left, Doubt::ChainOfUnequals, readings));
        }
        if let (Some(low), Some(high)) = (self.literal(&first.right), self.literal(&second.right)) {
            // `hcp >= 15 <= 17`
            let range =
                format!("{} in {}..{}", self.text(&first.left), low.min(high), low.max(high));
            return Some(self.doubt(&second.right, Doubt::NumbersCompared, [range]));
        }
        match (first.infix.is_rising()?, second.infix.is_rising()?) {
            (true, true) => self.doubt_about_range(&first.right, &first.left, &second.right),
            (false, false) => self.doubt_about_range(&first.right, &second.right, &first.left),
            _ => None,
        }
    }

    pub(super) fn doubt_about_range(
        &self,
        value: &Phrase,
        low: &Phrase,
        high: &Phrase,
    ) -> Option<PlacedFault> {
        (self.literal(low)? > self.literal(high)?).then(|| {
            let reading =
                format!("{} in {}..{}", self.text(value), self.text(high), self.text(low));
            self.doubt(low, Doubt::BackwardsRange, [reading])
        })
    }

    /// A division of a truth, or any other of which only the fraction is not 0.
    pub(super) fn doubt_about_division(
        &mut self,
        division: &Operation,
        quotient: &Operand,
    ) -> Option<PlacedFault> {
        let mut is_zero = |value| self.context.range(value).value() == Some(0);
        let vanishes = !quotient.has_switch
            && is_zero(quotient)
            && !is_zero(&division.left.value)
            && !is_zero(&division.right.value);
        let has_truth =
            self.is_test(&division.left) || matches!(division.left.form, Form::SumWithTruth);
        (vanishes || has_truth)
            .then(|| self.cursor.place_at(division.at).doubt(Doubt::LostFraction, []))
    }

    /// A measure without a hand is about North or the viewer, which is a surprise where other seats are named.
    pub(super) fn doubt_about_seat(&self, value: &Operand) -> Option<PlacedFault> {
        let (place, measure) = value.without_hand.as_ref()?;
        let named = self.cursor.other_seat.or(self.context.other_seat)?;
        let usual =
            Seat::ALL.get(self.context.plan.usual_hands()[0]).filter(|&&usual| usual != named);
        let seats = [named, usual.copied().unwrap_or(Seat::North)].map(Seat::letter);
        let measure = fold(measure);
        let readings = seats.map(|seat| {
            if measure.contains('(') {
                measure.replacen("hand", &seat.to_string(), 1)
            } else {
                format!("{measure}({seat})")
            }
        });
        Some(place.doubt(Doubt::WhichSeat, readings))
    }

    fn literal(&self, phrase: &Phrase) -> Option<i64> {
        self.context.constant(&phrase.value).filter(|_| phrase.is_literal())
    }

    fn text(&self, phrase: &Phrase) -> String {
        self.cursor.typed(phrase.span.clone())
    }

    fn doubt(
        &self,
        phrase: &Phrase,
        doubt: Doubt,
        readings: impl IntoIterator<Item = String>,
    ) -> PlacedFault {
        self.cursor.place_at(phrase.span.start).doubt(doubt, readings)
    }
}

/// Whether each is a measure alone, and one comparison could be meant for both.
fn are_alike(one: &Phrase, other: &Phrase) -> bool {
    matches!((&one.form, &other.form), (Form::Measure(one), Form::Measure(other)) if one.is_like(other))
}
