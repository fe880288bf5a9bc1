//! Expressions and definitions, with the operators and the precedence of C.

use crate::odds::{
    Compiler, ConditionError, ConditionFault, DivisionByZero, Expression,
    graph::{Graph, Operator, Term},
    language::cursor::Cursor,
    language::measures,
};

pub(in crate::odds) type Parsed<T> = Result<T, ConditionError>;

/// Keeps a long text about many players from taking all the memory.
const MAX_NODES: usize = 1 << 20;

/// A value while it is being parsed. One that is about "the hand" has a term for each player, of
/// which `anyone` and `everyone` take all, and anything else the first.
#[derive(Clone, Debug)]
pub(in crate::odds) struct Operand {
    pub(in crate::odds) terms: Vec<Term>,
    pub(in crate::odds) is_condition: bool,
}

impl Operand {
    pub(in crate::odds) fn expression(&self) -> Expression {
        Expression { term: self.terms[0], is_condition: self.is_condition }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Infix {
    Plain(Operator),
    /// `a > b` is `b < a`.
    Swapped(Operator),
    Within,
}

/// Each spelling with its precedence. Where one starts another, the longer comes first.
#[rustfmt::skip]
const INFIXES: [(&str, u8, Infix); 19] = [
    ("or", 1, Infix::Plain(Operator::Or)), ("||", 1, Infix::Plain(Operator::Or)),
    ("and", 2, Infix::Plain(Operator::And)), ("&&", 2, Infix::Plain(Operator::And)),
    ("==", 3, Infix::Plain(Operator::Equal)),
    ("!=", 3, Infix::Plain(Operator::NotEqual)), ("≠", 3, Infix::Plain(Operator::NotEqual)),
    ("<=", 4, Infix::Plain(Operator::LessOrEqual)), ("≤", 4, Infix::Plain(Operator::LessOrEqual)),
    (">=", 4, Infix::Swapped(Operator::LessOrEqual)), ("≥", 4, Infix::Swapped(Operator::LessOrEqual)),
    ("<", 4, Infix::Plain(Operator::Less)), (">", 4, Infix::Swapped(Operator::Less)),
    ("in", 4, Infix::Within),
    ("+", 5, Infix::Plain(Operator::Add)), ("-", 5, Infix::Plain(Operator::Subtract)),
    ("*", 6, Infix::Plain(Operator::Multiply)), ("/", 6, Infix::Plain(Operator::Divide)),
    ("%", 6, Infix::Plain(Operator::Remainder)),
];

pub(in crate::odds) struct Parser<'a> {
    pub(in crate::odds) compiler: &'a mut Compiler,
    pub(in crate::odds) cursor: Cursor,
    /// The characters as they were typed, for labels.
    pub(in crate::odds) typed: Vec<char>,
    depth: usize,
}

impl<'a> Parser<'a> {
    pub(in crate::odds) fn new(compiler: &'a mut Compiler, text: &str) -> Parsed<Self> {
        if text.len() > Compiler::MAX_BYTES {
            return Err(ConditionError { at: 0, fault: ConditionFault::TooLong });
        }
        Ok(Self { compiler, cursor: Cursor::new(text)?, typed: text.chars().collect(), depth: 0 })
    }

    /// Definitions, and then one expression.
    pub(in crate::odds) fn lone_expression(&mut self) -> Parsed<Expression> {
        let mut last_equals = None;
        while self.cursor.sees_definition()? {
            last_equals = Some(self.definition()?);
        }
        // `kind = 4` defines a name and asks nothing.
        if let Some(at) = last_equals.filter(|_| self.cursor.is_at_end()) {
            return Err(ConditionError { at, fault: ConditionFault::SingleEquals });
        }
        self.cursor.eat_word("condition")?;
        let value = self.expression()?;
        self.cursor.eat(";")?;
        if self.cursor.is_at_end() {
            Ok(value.expression())
        } else {
            Err(self.cursor.error(ConditionFault::ExpectedEnd))
        }
    }

    /// Reads `name = expression`, and tells where its `=` is.
    pub(in crate::odds) fn definition(&mut self) -> Parsed<usize> {
        let name = self.cursor.word();
        if self.compiler.definitions.contains_key(&name) {
            return Err(self.cursor.error(ConditionFault::Redefined(name)));
        }
        self.cursor.pass(&name)?;
        let equals = self.cursor.at;
        self.cursor.expect("=")?;
        let value = self.expression()?;
        self.compiler.definitions.insert(name, value);
        self.cursor.eat(";")?;
        Ok(equals)
    }

    pub(in crate::odds) fn expression(&mut self) -> Parsed<Operand> {
        // `a ? b : c ? d : e` is a list, and may be longer than brackets may be deep.
        let (mut cases, mut last) = (Vec::new(), self.binary(1)?);
        while self.cursor.eat("?")? {
            cases.push((last, self.nested(Self::expression)?));
            self.cursor.expect(":")?;
            last = self.binary(1)?;
        }
        for (test, then) in cases.into_iter().rev() {
            let is_condition = then.is_condition && last.is_condition;
            last = self.combine([&test, &then, &last], is_condition, |graph, [a, b, c]| {
                graph.select(a, b, c)
            })?;
        }
        if self.cursor.sees("=") {
            Err(self.cursor.error(ConditionFault::SingleEquals))
        } else {
            Ok(last)
        }
    }

    /// An expression whose operators have at least this precedence.
    fn binary(&mut self, lowest: u8) -> Parsed<Operand> {
        let mut left = self.unary()?;
        loop {
            let place = DivisionByZero::encode(self.compiler.texts - 1, self.cursor.at);
            let Some((precedence, infix)) = self.infix(lowest)? else {
                return Ok(left);
            };
            let (right, is_condition) = (self.binary(precedence + 1)?, precedence <= 4);
            left = match infix {
                Infix::Plain(operator @ (Operator::Divide | Operator::Remainder)) => {
                    self.combine([&left, &right], false, |graph, [a, b]| {
                        graph.divide(operator, a, b, place)
                    })
                }
                Infix::Plain(operator) => {
                    self.combine([&left, &right], is_condition, |graph, [a, b]| {
                        graph.binary(operator, a, b)
                    })
                }
                Infix::Swapped(operator) => self
                    .combine([&right, &left], true, |graph, [a, b]| graph.binary(operator, a, b)),
                Infix::Within => {
                    self.cursor.expect("..")?;
                    let high = self.binary(precedence + 1)?;
                    self.combine([&right, &left, &high], true, |graph, [low, value, high]| {
                        let ends = [(low, value), (value, high)]
                            .map(|(a, b)| graph.binary(Operator::LessOrEqual, a, b));
                        graph.binary(Operator::And, ends[0], ends[1])
                    })
                }
            }?;
        }
    }

    fn infix(&mut self, lowest: u8) -> Parsed<Option<(u8, Infix)>> {
        for (spelling, precedence, infix) in INFIXES.into_iter().filter(|infix| infix.1 >= lowest) {
            // `in` is our word, and a script may have it as a name of its own.
            let is_name = infix == Infix::Within
                && self.cursor.sees("in")
                && (self.compiler.definitions.contains_key("in")
                    || self.cursor.sees_definition()?);
            let is_word = spelling.starts_with(char::is_alphabetic);
            if !is_name
                && if is_word {
                    self.cursor.eat_word(spelling)?
                } else {
                    self.cursor.eat(spelling)?
                }
            {
                return Ok(Some((precedence, infix)));
            }
        }
        Ok(None)
    }

    fn unary(&mut self) -> Parsed<Operand> {
        let operator = if self.cursor.eat("!")? || self.cursor.eat_word("not")? {
            Operator::Equal
        } else if self.cursor.eat("-")? {
            Operator::Subtract
        } else {
            return self.primary();
        };
        let value = self.nested(Self::unary)?;
        self.combine([&value], operator == Operator::Equal, |graph, [value]| {
            let zero = graph.constant(0);
            graph.binary(operator, zero, value)
        })
    }

    fn primary(&mut self) -> Parsed<Operand> {
        if self.cursor.sees("(") {
            return self.bracketed();
        }
        let (name, start) = (self.cursor.word(), self.cursor.at);
        if name.is_empty() {
            return Err(self.cursor.error(ConditionFault::ExpectedValue));
        }
        if name.starts_with(|first: char| first.is_ascii_digit()) {
            let number = self.cursor.number(0, i64::MAX)?;
            return Ok(Operand {
                terms: vec![self.compiler.graph.constant(number)],
                is_condition: false,
            });
        }
        self.cursor.pass(&name)?;
        let (builtin, is_call) = (
            measures::named(&name),
            self.cursor.at == self.cursor.last_end && self.cursor.sees("("),
        );
        match (self.compiler.definitions.get(&name), builtin) {
            (Some(value), _) if !is_call || builtin.is_none() => Ok(value.clone()),
            (_, Some(builtin)) => self.builtin(builtin, start),
            _ => {
                let known =
                    self.compiler.definitions.keys().map(String::as_str).chain(measures::names());
                let nearest = nearest(&name, known);
                Err(ConditionError { at: start, fault: ConditionFault::UnknownName(name, nearest) })
            }
        }
    }

    pub(in crate::odds) fn bracketed(&mut self) -> Parsed<Operand> {
        self.cursor.expect("(")?;
        let value = self.nested(Self::expression)?;
        self.cursor.expect(")")?;
        Ok(value)
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Parsed<Operand>) -> Parsed<Operand> {
        if self.depth == Compiler::MAX_DEPTH {
            return Err(self.cursor.error(ConditionFault::TooDeep));
        }
        self.depth += 1;
        let value = parse(self);
        self.depth -= 1;
        value
    }

    /// Makes a value from others: for each player, if any of them is about "the hand".
    pub(in crate::odds) fn combine<const N: usize>(
        &mut self,
        operands: [&Operand; N],
        is_condition: bool,
        mut make: impl FnMut(&mut Graph, [Term; N]) -> Term,
    ) -> Parsed<Operand> {
        let players = operands.iter().map(|operand| operand.terms.len()).max().unwrap_or(1);
        let terms = (0..players).map(|player| {
            make(
                &mut self.compiler.graph,
                operands.map(|operand| operand.terms[player % operand.terms.len()]),
            )
        });
        let terms = terms.collect();
        self.check_size(Operand { terms, is_condition })
    }

    pub(in crate::odds) fn check_size(&self, value: Operand) -> Parsed<Operand> {
        if self.compiler.graph.nodes.len() > MAX_NODES {
            Err(self.cursor.error(ConditionFault::TooComplex))
        } else {
            Ok(value)
        }
    }
}

/// The known name that takes the fewest edits to reach, unless that is more than half of it.
pub(in crate::odds) fn nearest<'a>(
    name: &str,
    known: impl Iterator<Item = &'a str>,
) -> Option<String> {
    let name = Some(name.to_lowercase()).filter(|name| name.len() <= 64)?;
    let distance =
        |known: &'a str| (strsim::damerau_levenshtein(&name, &known.to_lowercase()), known);
    let (edits, nearest) = known.filter(|known| known.len() <= 64).map(distance).min()?;
    (edits <= name.chars().count().div_ceil(2)).then(|| nearest.to_owned())
}
