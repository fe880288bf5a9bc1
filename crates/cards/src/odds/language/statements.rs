//! Scripts for the program `dealer`: statements round the expressions.

use std::ops::{Range, RangeInclusive};

use crate::odds::{
    ConditionError, ConditionFault, Expression,
    graph::Operator,
    language::measures::HCP,
    language::parser::{Operand, Parsed, Parser, nearest},
};
use crate::{Card, Holder, Seat, Suit, parse_cards};

/// What a `dealer` script asks for. Each setting is `None` unless the script has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Script {
    /// Its last condition, and any suit lengths that `predeal` asks for.
    pub condition: Option<Expression>,
    /// The cards of `predeal`.
    pub given: Vec<(Holder, Vec<Card>)>,
    /// How many deals to try.
    pub generate: Option<u64>,
    /// How many deals to find.
    pub produce: Option<u64>,
    /// The dealer of every board.
    pub dealer: Option<Seat>,
    /// Whether North and South, and whether East and West, are vulnerable on every board.
    pub vulnerable: Option<[bool; 2]>,
    /// The names of its print actions, such as `printpbn`.
    pub prints: Vec<String>,
    /// Its `average` and `frequency` actions.
    pub statistics: Vec<Statistic>,
}

/// An `average` or a `frequency` action.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistic {
    /// Its label, or without one the text of its expression.
    pub label: String,
    /// What is measured.
    pub value: Expression,
    /// The values that a `frequency` lists one by one.
    pub range: Option<RangeInclusive<i64>>,
    /// What a `frequency` in two dimensions measures besides.
    pub second: Option<Expression>,
}

const ACTIONS: [&str; 10] = [
    "average",
    "frequency",
    "printall",
    "printew",
    "printpbn",
    "printcompact",
    "printoneline",
    "printes",
    "print",
    "evalcontract",
];
const STATEMENTS: [&str; 9] = [
    "generate",
    "produce",
    "dealer",
    "vulnerable",
    "predeal",
    "pointcount",
    "altcount",
    "condition",
    "action",
];
const MAX_POINTS: i64 = 1_000_000;

impl Parser<'_> {
    pub(in crate::odds) fn script(&mut self) -> Parsed<Script> {
        let mut script = Script::default();
        let (mut condition, mut lengths) = (None, Vec::new());
        while !self.cursor.is_at_end() {
            if self.cursor.sees_definition()? {
                self.definition()?;
            } else if self.cursor.eat_word("predeal")? {
                self.predeal(&mut script, &mut lengths)?;
            } else if !self.setting(&mut script)? {
                self.cursor.eat_word("condition")?;
                condition = Some(self.expression()?);
            }
            self.cursor.eat(";")?;
        }
        for length in lengths {
            let all = condition.as_ref().unwrap_or(&length);
            condition = Some(self.combine([&length, all], true, |graph, [a, b]| {
                graph.binary(Operator::And, a, b)
            })?);
        }
        Ok(Script { condition: condition.map(|condition| condition.expression()), ..script })
    }

    /// Reads a statement that starts with a keyword, and tells whether there was one.
    fn setting(&mut self, script: &mut Script) -> Parsed<bool> {
        let cursor = &mut self.cursor;
        if cursor.eat_word("generate")? {
            // As in `dealer`, the first of several counts.
            script.generate.get_or_insert(cursor.number(1, i64::MAX)?.unsigned_abs());
        } else if cursor.eat_word("produce")? {
            script.produce.get_or_insert(cursor.number(1, i64::MAX)?.unsigned_abs());
        } else if cursor.eat_word("dealer")? {
            let name = cursor.word();
            script.dealer =
                Some(name.parse().map_err(|_| {
                    cursor.error(ConditionFault::Expected("north, east, south, west"))
                })?);
            cursor.pass(&name)?;
        } else if cursor.eat_word("vulnerable")? {
            let name = cursor.word();
            let sides = ["none", "ns", "ew", "all"]
                .iter()
                .position(|known| known.eq_ignore_ascii_case(&name));
            let sides = sides.ok_or(cursor.error(ConditionFault::Expected("none, NS, EW, all")))?;
            script.vulnerable = Some([sides & 1 != 0, sides & 2 != 0]);
            cursor.pass(&name)?;
        } else if cursor.eat_word("pointcount")? {
            self.point_count(HCP)?;
        } else if cursor.eat_word("altcount")? {
            let table = cursor.number(0, 9)?.unsigned_abs() as usize;
            self.point_count(table)?;
        } else if cursor.eat_word("action")? {
            self.actions(script)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn point_count(&mut self, table: usize) -> Parsed<()> {
        let mut points = Vec::new();
        while self.cursor.sees("-")
            || self.cursor.word().starts_with(|first: char| first.is_ascii_digit())
        {
            if points.len() == 13 {
                return Err(self.cursor.error(ConditionFault::ExpectedEnd));
            }
            points.push(self.cursor.number(-MAX_POINTS, MAX_POINTS)? as i32);
        }
        self.compiler.counts.0[table] = points;
        Ok(())
    }

    /// `north SAK, HQ2 south D3`, or `spades(north) == 5`, which becomes part of the condition.
    fn predeal(&mut self, script: &mut Script, lengths: &mut Vec<Operand>) -> Parsed<()> {
        loop {
            if self.sees_suit_name() {
                lengths.push(self.expression()?);
            } else {
                let (holder, mut cards) = (self.hand()?.0, Vec::new());
                self.cursor.eat(",")?;
                loop {
                    let (at, holding) = (self.cursor.at, self.cursor.item());
                    if holding.is_empty() {
                        return Err(self.cursor.error(ConditionFault::ExpectedSuit));
                    }
                    // A bare suit gives no card.
                    if holding.parse::<Suit>().is_err() {
                        cards.extend(parse_cards(&holding).map_err(|error| ConditionError {
                            at,
                            fault: ConditionFault::Card(error),
                        })?);
                    }
                    self.cursor.pass(&holding)?;
                    if !self.cursor.eat(",")? || self.sees_seat_name() {
                        break;
                    }
                }
                script.given.push((holder, cards));
            }
            if !self.sees_seat_name() || self.cursor.sees_definition()? {
                return Ok(());
            }
        }
    }

    fn sees_seat_name(&self) -> bool {
        let word = self.cursor.word();
        word.len() > 1 && word.parse::<Seat>().is_ok()
    }

    fn sees_suit_name(&self) -> bool {
        let word = self.cursor.word();
        word.len() > 1 && word.parse::<Suit>().is_ok()
    }

    /// Actions with commas between, and perhaps one after the last.
    fn actions(&mut self, script: &mut Script) -> Parsed<()> {
        loop {
            let name = self.cursor.word();
            match name.as_str() {
                "evalcontract" => {
                    return Err(self.cursor.error(ConditionFault::Unsupported("evalcontract")));
                }
                _ if ACTIONS.contains(&name.as_str()) => self.cursor.pass(&name)?,
                _ if self.cursor.sees_definition()? || name.is_empty() => return Ok(()),
                _ => {
                    let nearest = nearest(&name, ACTIONS.into_iter()).filter(|_| {
                        !STATEMENTS.contains(&name.as_str())
                            && !self.compiler.definitions.contains_key(&name)
                    });
                    return nearest.map_or(Ok(()), |near| {
                        Err(self.cursor.error(ConditionFault::UnknownName(name, Some(near))))
                    });
                }
            }
            if name.starts_with("print") {
                self.print_arguments(&name)?;
                script.prints.push(name);
            } else {
                script.statistics.push(self.statistic(name == "frequency")?);
            }
            if !self.cursor.eat(",")? {
                return Ok(());
            }
        }
    }

    /// They are checked, though the output's format takes the place of every print action.
    fn print_arguments(&mut self, action: &str) -> Parsed<()> {
        if !self.cursor.eat("(")? {
            return Ok(());
        }
        loop {
            if action == "print" {
                self.hand()?;
            } else if self.cursor.string()?.is_none() && !self.cursor.eat("\\n")? {
                self.expression()?;
            }
            if !self.cursor.eat(",")? {
                return self.cursor.expect(")");
            }
        }
    }

    fn statistic(&mut self, is_frequency: bool) -> Parsed<Statistic> {
        let label = self.cursor.string()?;
        if is_frequency {
            self.cursor.expect("(")?;
        }
        let (start, value) = (self.cursor.at, self.expression()?.expression());
        let label: Range<usize> = label.unwrap_or(start..self.cursor.last_end);
        let mut statistic = Statistic {
            label: self.typed[label].iter().collect(),
            value,
            range: None,
            second: None,
        };
        if is_frequency {
            statistic.range = Some(self.bounds()?);
            if self.cursor.eat(",")? {
                statistic.second = Some(self.expression()?.expression());
                self.bounds()?;
            }
            self.cursor.expect(")")?;
        }
        Ok(statistic)
    }

    fn bounds(&mut self) -> Parsed<RangeInclusive<i64>> {
        self.cursor.expect(",")?;
        let low = self.cursor.number(i32::MIN.into(), i32::MAX.into())?;
        self.cursor.expect(",")?;
        Ok(low..=self.cursor.number(low, i32::MAX.into())?)
    }
}
