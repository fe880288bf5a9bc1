//! Expressions and definitions, with the operators and the precedence of C.

use std::{collections::HashMap, ops::Range};

use super::{
    arguments::Arguments,
    context::{Context, Expression, Operand},
    cursor::{Cursor, Parsed},
    formulas::Formulas,
    literals,
    measures::{self, Measure, is_same_name},
    spelling::nearest,
    vocabulary::{FUNCTIONS, Function, INFIXES, Infix, KEYWORDS, NEWER_NAMES, Precedence},
};
use crate::odds::{
    ConditionFault, WarningKind,
    error::TextPlace,
    graph::{Graph, Node, Operator, Term, ZERO},
    value::ValueKind,
};

/// The longest text, in bytes.
pub(crate) const MAX_BYTES: usize = 1 << 20;
/// How deeply brackets and the like may be nested.
pub(crate) const MAX_DEPTH: usize = 200;
/// Keeps a long text about many players from taking all the memory.
const MAX_NODES: usize = 1 << 20;

/// Reads definitions, and then one expression.
pub(crate) fn read_expression(context: &mut Context, text: &str) -> Parsed<Expression> {
    let mut parser = Parser::new(context, text)?;
    let mut last_equals = None;
    while parser.cursor.sees_definition()? {
        last_equals = Some(parser.definition()?);
    }
    // `kind = 4` defines a name and asks nothing.
    if let Some(at) = last_equals.filter(|_| parser.cursor.is_at_end()) {
        return Err(parser.cursor.error_at(at, ConditionFault::SingleEquals));
    }
    parser.keyword("condition")?;
    let value = parser.expression()?;
    parser.cursor.eat(";")?;
    if parser.cursor.is_at_end() {
        Ok(value.expression())
    } else {
        Err(parser.cursor.error(ConditionFault::ExpectedEnd))
    }
}

pub(super) struct Parser<'a> {
    pub(super) context: &'a mut Context,
    pub(super) cursor: Cursor,
    /// The measures that have been written out, by their text. Scripts repeat them very often.
    pub(super) measured: HashMap<String, Operand>,
    depth: usize,
    /// The one that has just been read, if any.
    hidden_number: Option<HiddenNumber>,
}

/// A number that was taken as a truth, such as `hcp` in `anyone(hcp)`.
struct HiddenNumber {
    /// Where the whole starts, and its first word.
    start: usize,
    name: &'static str,
    number: String,
}

impl<'a> Parser<'a> {
    pub(super) fn new(context: &'a mut Context, text: &str) -> Parsed<Self> {
        let number = context.texts;
        context.texts += 1;
        if text.len() > MAX_BYTES {
            return Err(TextPlace { text: number, at: 0 }.error(ConditionFault::TooLong));
        }
        Ok(Self {
            context,
            cursor: Cursor::new(text, number)?,
            measured: HashMap::new(),
            depth: 0,
            hidden_number: None,
        })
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
        let value = self.expression()?;
        self.context.definitions.insert(name, value);
        self.cursor.eat(";")?;
        Ok(equals)
    }

    pub(super) fn expression(&mut self) -> Parsed<Operand> {
        // `a ? b : c ? d : e` is a list, and may be longer than brackets may be deep.
        let mut cases = Vec::new();
        let mut last = self.binary(Precedence::Lowest)?;
        while self.cursor.eat("?")? {
            cases.push((last, self.nested(Self::expression)?));
            self.cursor.expect(":")?;
            last = self.binary(Precedence::Lowest)?;
        }
        for (test, then) in cases.into_iter().rev() {
            let kind = then.kind.shared_with(last.kind);
            last =
                self.combine([&test, &then, &last], kind, |graph, [test, then, otherwise]| {
                    graph.select_term(test, then, otherwise)
                })?;
        }
        if self.cursor.sees("=") {
            Err(self.cursor.error(ConditionFault::SingleEquals))
        } else {
            Ok(last)
        }
    }

    /// An expression whose operators all bind more tightly than `outer`.
    fn binary(&mut self, outer: Precedence) -> Parsed<Operand> {
        let start = self.cursor.place();
        let mut left = self.unary()?;
        let mut hidden_number = self.hidden_number.take().filter(|hidden| hidden.start == start.at);
        // The precedence of the last operator, and where its right side is.
        let mut last: Option<(Precedence, Range<usize>)> = None;
        loop {
            let left_end = self.cursor.last_end;
            let place = self.cursor.place();
            let Some((precedence, infix)) = self.infix(outer)? else {
                return Ok(left);
            };
            let right_start = self.cursor.at;
            let right = self.right_side(left.kind, precedence)?;
            let kind =
                if precedence < Precedence::Sum { ValueKind::Truth } else { ValueKind::Number };
            left = match infix {
                Infix::Plain(operator @ (Operator::Divide | Operator::Remainder)) => {
                    self.division(operator, [&left, &right], place)
                }
                Infix::Plain(operator) => self.apply(operator, [&left, &right], kind),
                Infix::Swapped(operator) => self.apply(operator, [&right, &left], kind),
                Infix::Within => self.within(&left, &right, start, right_start),
            }?;

            // A truth is 0 or 1, so comparing one is seldom what was meant.
            let hidden = hidden_number.take();
            if matches!(precedence, Precedence::Equality | Precedence::Comparison) {
                let comparison = || self.cursor.typed(left_end..self.cursor.last_end);
                let chained = last.filter(|(last, _)| *last == precedence).map(|(_, middle)| {
                    format!(
                        "{} and {}{}",
                        self.cursor.typed(start.at..left_end),
                        self.cursor.typed(middle),
                        comparison()
                    )
                });
                let inside = hidden
                    .map(|hidden| format!("{}({}{})", hidden.name, hidden.number, comparison()));
                if let Some(meant) = chained.or(inside) {
                    self.context.warn(start, WarningKind::ProbablyMeant(meant));
                }
            }
            last = Some((precedence, right_start..self.cursor.last_end));
        }
    }

    /// What follows an operator. After a comparison, a category or a pattern may be written as a
    /// table shows it: `poker >= full house`, or `pattern == 4-4-3-2`.
    fn right_side(&mut self, left: ValueKind, precedence: Precedence) -> Parsed<Operand> {
        let start = self.cursor.place();
        let literal = match left {
            _ if precedence >= Precedence::Sum || precedence <= Precedence::And => None,
            _ if self.context.definitions.contains_key(&self.cursor.word()) => None,
            ValueKind::Poker => literals::category(&mut self.cursor)?,
            ValueKind::Pattern => literals::pattern(&mut self.cursor)?,
            ValueKind::Truth | ValueKind::Number | ValueKind::Pair => None,
        };
        let right = match literal {
            Some(number) => self.number(number),
            None => self.binary(precedence)?,
        };
        if let (ValueKind::Pattern, Precedence::Equality) = (left, precedence)
            && let Some(sorted) =
                self.context.graph.known(right.terms[0].value).and_then(literals::resorted)
        {
            self.context.warn(start, WarningKind::ProbablyMeant(sorted));
        }
        Ok(right)
    }

    fn number(&mut self, number: i64) -> Operand {
        Operand {
            terms: vec![Term::safe(self.context.graph.constant(number))],
            kind: ValueKind::Number,
        }
    }

    /// Reads a keyword, in either letter case, unless the text has it as a name of its own.
    pub(super) fn keyword(&mut self, keyword: &str) -> Parsed<bool> {
        if !self.cursor.sees_word(keyword) {
            return Ok(false);
        }
        // `dealer` reserves its own keywords, and those only in lower case.
        let typed = self.cursor.word();
        let is_reserved = if self.context.dialect.is_first() {
            KEYWORDS.contains(&keyword) || keyword == "in" && typed != keyword
        } else {
            KEYWORDS.contains(&typed.as_str())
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

    /// Reads the rest of `value in low..high`, which begins at `start`.
    fn within(
        &mut self,
        value: &Operand,
        low: &Operand,
        start: TextPlace,
        low_start: usize,
    ) -> Parsed<Operand> {
        self.cursor.expect("..")?;
        let high = self.right_side(value.kind, Precedence::Comparison)?;
        if let [Some(low), Some(high)] =
            [low, &high].map(|end| self.context.graph.known(end.terms[0].value))
            && low > high
        {
            let meant = format!("{}{high}..{low}", self.cursor.typed(start.at..low_start));
            self.context.warn(start, WarningKind::ProbablyMeant(meant));
        }
        let above = self.apply(Operator::LessOrEqual, [low, value], ValueKind::Truth)?;
        let below = self.apply(Operator::LessOrEqual, [value, &high], ValueKind::Truth)?;
        self.apply(Operator::And, [&above, &below], ValueKind::Truth)
    }

    /// `not a` is `0 == a`, and `-a` is `0 - a`.
    fn unary(&mut self) -> Parsed<Operand> {
        let zero = Operand { terms: vec![Term::safe(ZERO)], kind: ValueKind::Number };
        let start = self.cursor.at;
        if self.cursor.eat("!")? || self.keyword("not")? || self.keyword("非")? {
            let number_start = self.cursor.at;
            let value = self.nested(Self::unary)?;
            self.note_hidden_number("not ", &value, start, number_start..self.cursor.last_end);
            self.apply(Operator::Equal, [&zero, &value], ValueKind::Truth)
        } else if self.cursor.eat("-")? {
            let value = self.nested(Self::unary)?;
            self.apply(Operator::Subtract, [&zero, &value], ValueKind::Number)
        } else {
            self.primary()
        }
    }

    /// Remembers that `not`, `anyone` or `everyone` has made a truth of a number.
    fn note_hidden_number(
        &mut self,
        name: &'static str,
        value: &Operand,
        start: usize,
        number: Range<usize>,
    ) {
        let hidden = || HiddenNumber { start, name, number: self.cursor.typed(number) };
        self.hidden_number = (value.kind != ValueKind::Truth).then(hidden);
    }

    fn primary(&mut self) -> Parsed<Operand> {
        let name = self.cursor.word();
        if self.cursor.sees("(") {
            self.bracketed()
        } else if name.is_empty() {
            Err(self.cursor.error(ConditionFault::ExpectedValue))
        } else if name.starts_with(|first: char| first.is_ascii_digit()) {
            let number = self.cursor.number(0, i64::MAX)?;
            Ok(self.number(number))
        } else {
            self.name(name)
        }
    }

    /// Reads a defined name, or one of ours with its arguments.
    fn name(&mut self, name: String) -> Parsed<Operand> {
        let start = self.cursor.at;
        self.cursor.pass(&name)?;
        let measure = measures::named(&name);
        let function = FUNCTIONS.iter().find(|(known, _)| is_same_name(&name, known));

        // A script that defines `hearts` can still ask for `hearts(north)`.
        let is_call = self.cursor.at == self.cursor.last_end && self.cursor.sees("(");
        let is_newer =
            !name.is_ascii() || NEWER_NAMES.iter().any(|newer| is_same_name(&name, newer));
        let is_ours = is_call && !is_newer && (measure.is_some() || function.is_some());
        if let Some(value) = self.context.definitions.get(&name).filter(|_| !is_ours) {
            Ok(value.clone())
        } else if let Some(measure) = measure {
            self.measure(measure, start).map_err(|error| error.in_measure(measure.form(&name)))
        } else if let Some(&(name, function)) = function {
            self.function(name, function, start)
        } else {
            let offered =
                FUNCTIONS.iter().filter(|(_, function)| !matches!(function, Function::Unsupported));
            let defined = self.context.definitions.keys().map(String::as_str);
            let known = defined.chain(measures::names()).chain(offered.map(|&(name, _)| name));
            let nearest = nearest(&name, known.chain(KEYWORDS));
            Err(self.cursor.error_at(start, ConditionFault::UnknownName(name, nearest)))
        }
    }

    /// Reads the arguments of a measure whose name is at `start`.
    fn measure(&mut self, measure: &Measure, start: usize) -> Parsed<Operand> {
        let Context { plan, graph, counts, dialect, .. } = &mut *self.context;
        let mut arguments = Arguments::open(&mut self.cursor, plan, *dialect, start)?;
        let formula = (measure.read)(&mut arguments)?;
        let hands = arguments.close()?;

        let warning = measure.warning(&hands[0], plan);
        let text = self.cursor.typed(start..self.cursor.last_end);
        let value = self.measured.entry(text).or_insert_with(|| {
            let term = |members: &Vec<usize>| {
                Term::safe((formula.make)(&mut Formulas {
                    graph,
                    members,
                    counts,
                    order: dialect.order,
                    plan,
                }))
            };
            Operand { terms: hands.iter().map(term).collect(), kind: formula.kind }
        });
        let value = value.clone();
        if plan.has_open_suits() && graph.depends_on_suits(value.terms[0].value) {
            let error = self.cursor.error_at(start, ConditionFault::NeedsSuits);
            return Ok(self.context.refused(error, value.kind));
        }
        if let Some(warning) = warning {
            self.context.warn(self.cursor.place_at(start), warning);
        }
        self.check_size(value)
    }

    /// Reads the arguments of a function whose name is at `start`.
    fn function(
        &mut self,
        name: &'static str,
        function: Function,
        start: usize,
    ) -> Parsed<Operand> {
        match function {
            Function::OverPlayers(operator) => {
                let number_start = self.cursor.at + 1;
                let value = self.bracketed()?;
                self.note_hidden_number(
                    name,
                    &value,
                    start,
                    number_start..self.cursor.last_end - 1,
                );
                let each = value.terms;
                let graph = &mut self.context.graph;
                let neutral = Term::safe(graph.constant((operator == Operator::And).into()));
                let all = each
                    .into_iter()
                    .fold(neutral, |all, one| graph.binary_term(operator, all, one));
                Ok(Operand { terms: vec![all], kind: ValueKind::Truth })
            }
            Function::OverArguments(operator) => {
                self.cursor.expect("(")?;
                let mut all = self.nested(Self::expression)?;
                loop {
                    self.cursor.expect(",")?;
                    let next = self.nested(Self::expression)?;
                    all = self.apply(operator, [&all, &next], all.kind.shared_with(next.kind))?;
                    if !self.cursor.sees(",") {
                        return self.cursor.expect(")").map(|()| all);
                    }
                }
            }
            Function::Random => {
                let place = self.context.places.draws.len();
                self.context.places.draws.push(self.cursor.place_at(start));
                let bound = self.bracketed()?;
                self.combine([&bound], ValueKind::Number, |graph, [bound]| Term {
                    value: graph.add(Node::Random(place, [bound.value])),
                    ..bound
                })
            }
            Function::Unsupported => {
                self.cursor.skip_brackets()?;
                let error = self.cursor.error_at(start, ConditionFault::Unsupported(name));
                Ok(self.context.refused(error, ValueKind::Number))
            }
        }
    }

    fn bracketed(&mut self) -> Parsed<Operand> {
        self.cursor.expect("(")?;
        let value = self.nested(Self::expression)?;
        self.cursor.expect(")")?;
        Ok(value)
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Parsed<Operand>) -> Parsed<Operand> {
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
    fn combine<const N: usize>(
        &mut self,
        operands: [&Operand; N],
        kind: ValueKind,
        mut make: impl FnMut(&mut Graph, [Term; N]) -> Term,
    ) -> Parsed<Operand> {
        let players = operands.iter().map(|operand| operand.terms.len()).max().unwrap_or(1);
        let mut terms = Vec::new();
        for player in 0..players {
            let inputs = operands.map(|operand| operand.terms[player % operand.terms.len()]);
            terms.push(make(&mut self.context.graph, inputs));
        }
        self.check_size(Operand { terms, kind })
    }

    fn check_size(&self, value: Operand) -> Parsed<Operand> {
        if self.context.graph.nodes.len() > MAX_NODES {
            Err(self.cursor.error(ConditionFault::TooComplex))
        } else {
            Ok(value)
        }
    }
}
