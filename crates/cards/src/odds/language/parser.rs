//! Expressions and definitions, with the operators and the precedence of C.

use std::{collections::HashMap, rc::Rc};

use super::{
    context::{Context, Expression, Operand},
    cursor::{Cursor, Parsed},
    literals,
    phrase::{Form, Operation, Phrase},
    vocabulary::{INFIXES, Infix, Precedence, is_keyword},
};
use crate::odds::{
    doubt::Doubt,
    error::{ConditionFault, PlacedFault, TextPlace},
    excerpt::Text,
    graph::{Graph, Operator, Term},
    value::ValueKind,
};

/// The longest text, in bytes.
pub(crate) const MAX_BYTES: usize = 1 << 20;
/// How deeply brackets and the like may be nested.
pub(crate) const MAX_DEPTH: usize = 200;
/// Keeps a long text about many players from taking all the memory.
const MAX_NODES: usize = 1 << 20;

/// How a suggestion writes `not` in front of a bracket.
const NOT: &str = "not ";

/// Reads definitions, and then an expression that is true or false.
pub(crate) fn read_condition(context: &mut Context, text: &str) -> Parsed<Expression> {
    let mut parser = Parser::of_expression(context, text)?;
    let phrase = parser.whole_text()?;
    let value = parser.as_truth(&phrase)?;
    parser.check_seat_of_condition(&value).map(|()| value.expression())
}

/// Reads definitions, and then an expression of any kind.
pub(crate) fn read_question(context: &mut Context, text: &str) -> Parsed<Expression> {
    let mut parser = Parser::of_expression(context, text)?;
    let value = parser.whole_text()?.value;
    parser.check_seat(&value).map(|()| value.expression())
}

pub(super) struct Parser<'a> {
    pub(super) context: &'a mut Context,
    pub(super) cursor: Cursor,
    /// The measures that have been written out, by their text. Scripts repeat them very often.
    pub(super) measured: HashMap<String, Vec<Term>>,
    pub(super) is_script: bool,
    /// Whether it is inside `anyone` or `everyone`.
    pub(super) is_over_players: bool,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn of_expression(context: &'a mut Context, text: &str) -> Parsed<Self> {
        Self::new(context, text, false)
    }

    pub(super) fn of_script(context: &'a mut Context, text: &str) -> Parsed<Self> {
        Self::new(context, text, true)
    }

    fn new(context: &'a mut Context, text: &str, is_script: bool) -> Parsed<Self> {
        let number = context.places.texts.len();
        context.places.texts.push(Text::new(text, is_script));
        if text.len() > MAX_BYTES {
            return Err(TextPlace { text: number, at: 0 }.error(ConditionFault::TooLong));
        }
        Ok(Self {
            context,
            cursor: Cursor::new(text, number)?,
            measured: HashMap::new(),
            depth: 0,
            is_script,
            is_over_players: false,
        })
    }

    fn whole_text(&mut self) -> Parsed<Phrase> {
        let mut last_equals = None;
        while self.cursor.sees_definition()? {
            last_equals = Some(self.definition()?);
        }
        // `kind = 4` defines a name and asks nothing.
        if let Some(at) = last_equals.filter(|_| self.cursor.is_at_end()) {
            return Err(self.cursor.error_at(at, ConditionFault::SingleEquals));
        }
        self.keyword("condition")?;
        let phrase = self.expression()?;
        self.cursor.eat(";")?;
        if self.cursor.is_at_end() {
            Ok(phrase)
        } else {
            Err(self.cursor.error(ConditionFault::ExpectedEnd))
        }
    }

    /// Reads `name = expression`, and tells where its `=` is.
    pub(super) fn definition(&mut self) -> Parsed<usize> {
        let name = self.cursor.word();
        if self.context.definitions.contains_key(&name) {
            return Err(self.cursor.error(ConditionFault::Redefined(name)));
        }
        self.cursor.pass(&name)?;
        let equals = self.cursor.at;
        self.cursor.expect("=")?;
        let value = self.expression()?.value;
        self.context.definitions.insert(name, value);
        self.cursor.eat(";")?;
        Ok(equals)
    }

    pub(super) fn expression(&mut self) -> Parsed<Phrase> {
        // `a ? b : c ? d : e` is a list, and may be longer than brackets may be deep.
        let mut cases = Vec::new();
        let mut last = self.binary(Precedence::Lowest)?;
        while self.cursor.eat("?")? {
            let test = self.as_truth(&last)?;
            cases.push((last.span.start, test, self.nested(Self::expression)?.value));
            self.cursor.expect(":")?;
            last = self.binary(Precedence::Lowest)?;
        }
        for (start, test, then) in cases.into_iter().rev() {
            let kind = then.kind.shared_with(last.value.kind);
            let value =
                self.combine([&test, &then, &last.value], kind, |graph, [test, a, b]| {
                    graph.select_term(test, a, b)
                })?;
            last = self.phrase(start, value, Form::Other);
        }
        if self.cursor.sees("=") {
            Err(self.cursor.error(ConditionFault::SingleEquals))
        } else {
            Ok(last)
        }
    }

    /// An expression whose operators all bind more tightly than `outer`.
    fn binary(&mut self, outer: Precedence) -> Parsed<Phrase> {
        let mut left = self.unary()?;
        while let at = self.cursor.at
            && let Some((precedence, infix)) = self.infix(outer)?
        {
            let start = left.span.start;
            let (value, form) = if let Some(link) = self.link_before(&left, precedence) {
                let right = self.right_side(link.right.value.kind, precedence)?;
                let next = Operation { left: link.right.clone(), infix, precedence, at, right };
                self.chain(&left.value, link, next)?
            } else {
                let right = self.right_side(left.value.kind, precedence)?;
                self.operate(Operation { left, infix, precedence, at, right })?
            };
            left = self.phrase(start, value, form);
        }
        Ok(left)
    }

    /// What follows an operator. After a comparison, a category or a pattern may be written as a
    /// table shows it: `poker >= full house`, or `pattern == 4-4-3-2`.
    fn right_side(&mut self, left: ValueKind, precedence: Precedence) -> Parsed<Phrase> {
        let start = self.cursor.at;
        let literal = match left {
            _ if precedence >= Precedence::Sum || precedence <= Precedence::And => None,
            _ if self.context.definitions.contains_key(&self.cursor.word()) => None,
            ValueKind::Poker => literals::category(&mut self.cursor)?,
            ValueKind::Pattern => literals::pattern(&mut self.cursor)?,
            ValueKind::Truth | ValueKind::Number | ValueKind::Equity | ValueKind::Pair => None,
        };
        match literal {
            Some(number) => Ok(self.literal_phrase(start, number)),
            None => self.binary(precedence),
        }
    }

    /// The comparison that an operator continues, as the second `<=` does in `15 <= hcp <= 17`.
    fn link_before<'p>(&self, left: &'p Phrase, precedence: Precedence) -> Option<&'p Operation> {
        let is_current = self.context.dialect.is_current();
        left.comparison().filter(|link| is_current && link.precedence == precedence)
    }

    /// A chain of comparisons holds if each link does.
    fn chain(
        &mut self,
        so_far: &Operand,
        link: &Operation,
        next: Operation,
    ) -> Parsed<(Operand, Form)> {
        let doubt = self.doubt_about_chain(link, &next);
        let (holds, form) = self.operate(next)?;
        let all_hold = self.apply(Operator::And, [so_far, &holds], ValueKind::Truth)?;
        Ok((self.refused_if(doubt, all_hold)?, form))
    }

    fn operate(&mut self, operation: Operation) -> Parsed<(Operand, Form)> {
        let value = self.value_of(&operation)?;
        let doubt = match operation.precedence {
            Precedence::Or | Precedence::And => self.doubt_about_join(&operation),
            Precedence::Equality | Precedence::Comparison => {
                self.doubt_about_comparison(&operation, &value)
            }
            Precedence::Product if operation.infix == Infix::Plain(Operator::Divide) => {
                self.doubt_about_division(&operation, &value)
            }
            Precedence::Lowest | Precedence::Sum | Precedence::Product => None,
        };
        Ok((self.refused_if(doubt, value)?, self.form_of(operation)))
    }

    fn value_of(&mut self, operation: &Operation) -> Parsed<Operand> {
        let Operation { left, right, .. } = operation;
        let is_truth = operation.precedence < Precedence::Sum;
        let kind = if is_truth { ValueKind::Truth } else { ValueKind::Number };
        match operation.infix {
            Infix::Plain(operator @ (Operator::Divide | Operator::Remainder)) => {
                let place = self.cursor.place_at(operation.at);
                self.division(operator, [&left.value, &right.value], place)
            }
            Infix::Plain(operator) => self.apply(operator, [&left.value, &right.value], kind),
            Infix::Swapped(operator) => self.apply(operator, [&right.value, &left.value], kind),
            Infix::Within => self.within(left, right),
        }
    }

    fn form_of(&self, operation: Operation) -> Form {
        let Operation { left, infix, precedence, right, .. } = &operation;
        let [low, high] = [left, right].map(|side| self.context.constant(&side.value));
        let are_numbers = !left.value.is_truth() && !right.value.is_truth();
        match (precedence, &left.form) {
            // A form matters only to doubts and to chains, which only the current reading has.
            _ if !self.context.dialect.is_current() => Form::Other,
            (Precedence::Or | Precedence::And, _) if are_numbers => {
                Form::JoinedNumbers(Rc::new(operation.right))
            }
            (Precedence::Or | Precedence::And, _) => Form::Joined(Rc::new(operation.right)),
            _ if *infix == Infix::Within => Form::Other,
            (Precedence::Equality | Precedence::Comparison, _) => {
                Form::Comparison(Rc::new(operation))
            }
            _ if left.is_literal() && right.is_literal() => match (infix, low, high) {
                (Infix::Plain(Operator::Subtract), Some(low @ 0..), Some(high)) => {
                    Form::Difference(low, high)
                }
                _ => Form::Literal,
            },
            // In `not hcp(N) + hcp(S) > 20`, the whole sum seems to belong to the `not`.
            (Precedence::Sum, Form::TruthOf(NOT, number)) if !right.value.is_truth() => {
                Form::TruthOf(NOT, number.start..right.span.end)
            }
            (Precedence::Sum, form) if !are_numbers || matches!(form, Form::SumWithTruth) => {
                Form::SumWithTruth
            }
            _ => Form::Other,
        }
    }

    /// A phrase that ends with the last thing that was read.
    pub(super) const fn phrase(&self, start: usize, value: Operand, form: Form) -> Phrase {
        Phrase { value, span: start..self.cursor.last_end, form }
    }

    fn literal_phrase(&mut self, start: usize, number: i64) -> Phrase {
        let value = self.number(number);
        self.phrase(start, value, Form::Literal)
    }

    fn number(&mut self, number: i64) -> Operand {
        Operand::new(vec![Term::safe(self.context.graph.constant(number))], ValueKind::Number)
    }

    /// Reads a keyword, in either letter case, unless the text has it as a name of its own.
    pub(super) fn keyword(&mut self, keyword: &str) -> Parsed<bool> {
        if !self.cursor.sees_word(keyword) {
            return Ok(false);
        }
        // `dealer` reserves its own keywords, and those only in lower case.
        let typed = self.cursor.word();
        let is_reserved = if self.context.dialect.is_first() {
            is_keyword(keyword) || keyword == "in" && typed != keyword
        } else {
            is_keyword(&typed)
        };
        let is_name = !is_reserved
            && (self.context.definitions.contains_key(&typed) || self.cursor.sees_definition()?);
        Ok(!is_name && self.cursor.eat_word(keyword)?)
    }

    /// Reads an operator if one comes next, which shows that an expression goes on.
    pub(super) fn eat_operator(&mut self) -> Parsed<bool> {
        Ok(self.infix(Precedence::Lowest)?.is_some() || self.cursor.eat("?")?)
    }

    fn infix(&mut self, outer: Precedence) -> Parsed<Option<(Precedence, Infix)>> {
        for &(spellings, precedence, infix) in INFIXES {
            for spelling in spellings.iter().filter(|_| precedence > outer) {
                let is_word = spelling.starts_with(char::is_alphabetic);
                if is_word && self.keyword(spelling)? || !is_word && self.cursor.eat(spelling)? {
                    return Ok(Some((precedence, infix)));
                }
            }
        }
        Ok(None)
    }

    fn division(
        &mut self,
        operator: Operator,
        operands: [&Operand; 2],
        place: TextPlace,
    ) -> Parsed<Operand> {
        self.context.places.divisions.push(place);
        let number = self.context.places.divisions.len().cast_signed() as i64;
        self.combine(operands, ValueKind::Number, |graph, [a, b]| {
            graph.division_term(operator, a, b, number)
        })
    }

    /// Reads the rest of `value in low..high`.
    fn within(&mut self, value: &Phrase, low: &Phrase) -> Parsed<Operand> {
        self.cursor.expect("..")?;
        let high = self.right_side(value.value.kind, Precedence::Comparison)?;
        let above =
            self.apply(Operator::LessOrEqual, [&low.value, &value.value], ValueKind::Truth)?;
        let below =
            self.apply(Operator::LessOrEqual, [&value.value, &high.value], ValueKind::Truth)?;
        let both = self.apply(Operator::And, [&above, &below], ValueKind::Truth)?;
        self.refused_if(self.doubt_about_range(value, low, &high), both)
    }

    /// `not a` is `0 == a`, and `-a` is `0 - a`.
    fn unary(&mut self) -> Parsed<Phrase> {
        let zero = self.number(0);
        let start = self.cursor.at;
        if self.cursor.eat("!")? || self.keyword("not")? || self.keyword("非")? {
            let inner = self.nested(Self::unary)?;
            let truth = self.as_truth(&inner)?;
            let value = self.apply(Operator::Equal, [&zero, &truth], ValueKind::Truth)?;
            let form = if truth.is_truth() { Form::Other } else { Form::TruthOf(NOT, inner.span) };
            Ok(self.phrase(start, value, form))
        } else if self.cursor.eat("-")? {
            let inner = self.nested(Self::unary)?;
            let value = self.apply(Operator::Subtract, [&zero, &inner.value], ValueKind::Number)?;
            Ok(self.phrase(
                start,
                value,
                if inner.is_literal() { Form::Literal } else { Form::Other },
            ))
        } else {
            self.primary()
        }
    }

    fn primary(&mut self) -> Parsed<Phrase> {
        let start = self.cursor.at;
        let word = self.cursor.word();
        if self.cursor.sees("(") {
            let inside = self.bracketed()?;
            Ok(self.phrase(start, inside.value, inside.form.in_brackets()))
        } else if word.is_empty() {
            Err(self.cursor.error(ConditionFault::ExpectedValue))
        } else if word.starts_with(|first: char| first.is_ascii_digit()) {
            self.check_digits(&word)?;
            let number = self.cursor.number(0, i64::MAX)?;
            Ok(self.literal_phrase(start, number))
        } else {
            self.name(word)
        }
    }

    /// Refuses a name such as `1NTopen`, which would be read as the number 1 and another name.
    fn check_digits(&self, word: &str) -> Parsed<()> {
        let letters = word.trim_start_matches(|digit: char| digit.is_ascii_digit()).to_lowercase();
        let is_operator =
            INFIXES.iter().any(|(spellings, ..)| spellings.contains(&letters.as_str()));
        if letters.is_empty() || is_operator || !self.context.dialect.is_current() {
            Ok(())
        } else {
            Err(self.cursor.place().doubt(Doubt::DigitInName, []))
        }
    }

    /// What stands in the brackets that come next.
    pub(super) fn bracketed(&mut self) -> Parsed<Phrase> {
        self.cursor.expect("(")?;
        let inside = self.nested(Self::expression)?;
        self.cursor.expect(")")?;
        Ok(inside)
    }

    /// The value of a phrase that is taken as true or false.
    pub(super) fn as_truth(&mut self, phrase: &Phrase) -> Parsed<Operand> {
        self.check_whole_number(&phrase.value)?;
        let doubt = self.doubt_about_truth(phrase);
        self.refused_if(doubt, phrase.value.clone())
    }

    /// Refuses `equity`, which is a fraction, as a part of anything else.
    pub(super) fn check_whole_number(&self, value: &Operand) -> Parsed<()> {
        match self.context.equity.filter(|_| value.kind == ValueKind::Equity) {
            Some(place) => Err(place.error(ConditionFault::EquityAsPart)),
            None => Ok(()),
        }
    }

    /// Refuses a measure without a hand in a value, once the whole text is known.
    pub(super) fn check_seat(&self, value: &Operand) -> Parsed<()> {
        self.doubt_about_seat(value)
            .filter(|_| self.context.dialect.is_current())
            .map_or(Ok(()), Err)
    }

    /// The same for a condition. All conditions are one text, and every question continues that.
    pub(super) fn check_seat_of_condition(&mut self, value: &Operand) -> Parsed<()> {
        let context = &mut *self.context;
        context.other_seat = context.other_seat.or(self.cursor.other_seat);
        if context.without_hand.is_none() && value.without_hand.is_some() {
            context.without_hand = Some(value.clone());
        }
        self.context.without_hand.as_ref().map_or(Ok(()), |first| self.check_seat(first))
    }

    /// Makes a value stop whatever needs it, if there is a doubt about it. So a script can have a
    /// doubtful definition that it does not use.
    pub(super) fn refused_if(
        &mut self,
        doubt: Option<PlacedFault>,
        value: Operand,
    ) -> Parsed<Operand> {
        let Some(error) = doubt.filter(|_| self.context.dialect.is_current()) else {
            return self.check_size(value);
        };
        // The sum needs both, so any earlier doubt within the value is still the first.
        let refusal = self.context.refused(error, value.kind);
        let sum = self.apply(Operator::Add, [&value, &refusal], value.kind)?;
        Ok(Operand { is_never_zero: value.is_never_zero, ..sum })
    }

    pub(super) fn nested(&mut self, parse: fn(&mut Self) -> Parsed<Phrase>) -> Parsed<Phrase> {
        if self.depth == MAX_DEPTH {
            return Err(self.cursor.error(ConditionFault::TooDeep));
        }
        self.depth += 1;
        let value = parse(self);
        self.depth -= 1;
        value
    }

    pub(super) fn apply(
        &mut self,
        operator: Operator,
        operands: [&Operand; 2],
        kind: ValueKind,
    ) -> Parsed<Operand> {
        self.combine(operands, kind, |graph, [a, b]| graph.binary_term(operator, a, b))
    }

    /// Makes a value from others: for each player, if any of them is about "the hand".
    pub(super) fn combine<const N: usize>(
        &mut self,
        operands: [&Operand; N],
        kind: ValueKind,
        mut make: impl FnMut(&mut Graph, [Term; N]) -> Term,
    ) -> Parsed<Operand> {
        operands.iter().try_for_each(|operand| self.check_whole_number(operand))?;
        let players = operands.iter().map(|operand| operand.terms.len()).max().unwrap_or(1);
        let mut terms = Vec::new();
        for player in 0..players {
            let inputs = operands.map(|operand| operand.terms[player % operand.terms.len()]);
            terms.push(make(&mut self.context.graph, inputs));
        }
        self.check_size(Operand {
            has_switch: operands.iter().any(|operand| operand.has_switch),
            without_hand: operands.iter().find_map(|operand| operand.without_hand.clone()),
            ..Operand::new(terms, kind)
        })
    }

    pub(super) fn check_size(&self, value: Operand) -> Parsed<Operand> {
        if self.context.graph.nodes.len() > MAX_NODES {
            Err(self.cursor.error(ConditionFault::TooComplex))
        } else {
            Ok(value)
        }
    }
}
