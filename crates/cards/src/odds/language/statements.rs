//! Scripts for the program `dealer`: statements round the expressions.

use std::ops::RangeInclusive;

use super::{
    arguments::holder,
    context::{Action, Context, Expression, Operand},
    cursor::{Cursor, Parsed},
    formulas::HCP,
    parser::Parser,
    spelling::nearest,
    vocabulary::is_keyword,
};
use crate::{
    card::{Card, Suit},
    dealing::Holder,
    notation::parse_cards,
    odds::{
        doubt::Doubt,
        error::{ConditionFault, TextPlace},
        value::{Question, ValueKind},
    },
    shuffle::Seed,
    table::Seat,
};

/// What a script says. Each setting is `None` unless the script has it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Statements {
    pub(crate) condition: Option<Expression>,
    /// The suit lengths of `predeal`, each as a condition.
    pub(crate) lengths: Vec<Expression>,
    pub(crate) predealt: Vec<Predealt>,
    pub(crate) title: Option<String>,
    pub(crate) seed: Option<Seed>,
    pub(crate) generate: Option<u64>,
    pub(crate) produce: Option<u64>,
    pub(crate) dealer: Option<Seat>,
    pub(crate) vulnerable: Option<[bool; 2]>,
    pub(crate) prints: Vec<String>,
    pub(crate) actions: Vec<Action>,
}

/// The cards that `predeal` gives to one hand.
#[derive(Clone, Debug)]
pub(crate) struct Predealt {
    pub(crate) holder: Holder,
    pub(crate) cards: Vec<Card>,
    pub(crate) place: TextPlace,
}

#[rustfmt::skip]
const ACTIONS: [&str; 10] = [
    "average", "frequency", "printall", "printew", "printpbn", "printcompact", "printoneline",
    "printes", "print", "evalcontract",
];
/// The print actions that `DealerV2` has besides. Their arguments are not checked.
const OTHER_PRINTS: [&str; 4] = ["printns", "printside", "printrpt", "csvrpt"];
const MAX_POINTS: i64 = 1_000_000;

/// Reads a script. Its point counts hold for later texts too.
pub(crate) fn read_script(context: &mut Context, text: &str) -> Parsed<Statements> {
    let before = context.clone();
    let statements = ScriptParser::read(context, text)?;
    if context.counts == before.counts {
        return Ok(statements);
    }
    // A point count also holds above the line that sets it.
    *context = Context { counts: context.counts.clone(), ..before };
    ScriptParser::read(context, text)
}

struct ScriptParser<'a> {
    parser: Parser<'a>,
    found: Statements,
    /// Where the last condition is, if it lacks the word `condition`.
    unmarked_condition: Option<TextPlace>,
    /// The values of its condition and its actions.
    results: Vec<Operand>,
}

impl ScriptParser<'_> {
    fn read(context: &mut Context, text: &str) -> Parsed<Statements> {
        let mut script = ScriptParser {
            parser: Parser::of_script(context, text)?,
            found: Statements::default(),
            unmarked_condition: None,
            results: Vec::new(),
        };
        while !script.parser.cursor.is_at_end() {
            script.statement()?;
            script.parser.cursor.eat(";")?;
        }
        script.results.iter().try_for_each(|value| script.parser.check_seat_of_condition(value))?;
        Ok(script.found)
    }

    fn statement(&mut self) -> Parsed<()> {
        if self.parser.cursor.sees_definition()? {
            self.parser.definition()?;
        } else if self.parser.keyword("generate")? {
            // As in `dealer`, the first of several counts.
            self.found.generate = self.found.generate.or(self.count()?);
        } else if self.parser.keyword("produce")? {
            self.found.produce = self.found.produce.or(self.count()?);
        } else if self.parser.keyword("dealer")? {
            self.found.dealer = Some(self.seat()?);
        } else if self.parser.keyword("vulnerable")? {
            self.found.vulnerable = Some(self.vulnerable()?);
        } else if self.parser.keyword("title")? {
            let missing = self.parser.cursor.error(ConditionFault::Expected("\""));
            self.found.title = Some(self.parser.cursor.string()?.ok_or(missing)?);
        } else if self.parser.keyword("seed")? {
            self.found.seed = Seed::new(self.parser.cursor.number(0, i64::MAX)?.to_string()).ok();
        } else if self.parser.keyword("predeal")? {
            self.predeal()?;
        } else if self.parser.keyword("pointcount")? {
            self.point_count(HCP)?;
        } else if self.parser.keyword("altcount")? {
            let table = self.parser.cursor.number(0, 9)?;
            self.point_count(table.unsigned_abs() as usize)?;
        } else if self.parser.keyword("action")? {
            self.actions()?;
        } else {
            self.condition()?;
        }
        Ok(())
    }

    /// Reads the condition, with its keyword or without. A second would make the first count for
    /// nothing, so only a lone `condition 1` may be replaced.
    fn condition(&mut self) -> Parsed<()> {
        let place = self.parser.cursor.place();
        let unmarked = (!self.parser.keyword("condition")?).then_some(place);
        let phrase = self.parser.expression()?;
        let value = self.parser.as_truth(&phrase)?;

        let context = &self.parser.context;
        let selects = |earlier: Expression| context.graph.known(earlier.term.value) != Some(1);
        if self.found.condition.is_some_and(selects) && context.dialect.is_current() {
            // An `and` has been forgotten in front of one that lacks its keyword.
            let place = unmarked.or(self.unmarked_condition).unwrap_or(place);
            return Err(place.doubt(Doubt::SecondCondition, []));
        }
        self.unmarked_condition = unmarked;
        self.found.condition = Some(value.expression());
        self.results.push(value);
        Ok(())
    }

    fn expression(&mut self) -> Parsed<Expression> {
        let value = self.parser.expression()?.value;
        self.parser.check_whole_number(&value)?;
        let expression = value.expression();
        self.results.push(value);
        Ok(expression)
    }

    /// As in `dealer`, 0 leaves the usual count.
    fn count(&mut self) -> Parsed<Option<u64>> {
        let count = self.parser.cursor.number(0, i64::MAX)?.unsigned_abs();
        Ok((count > 0).then_some(count))
    }

    fn seat(&mut self) -> Parsed<Seat> {
        let cursor = &mut self.parser.cursor;
        let name = cursor.word();
        let unknown = cursor.error(ConditionFault::Expected("north, east, south, west"));
        let seat = name.parse().map_err(|_| unknown)?;
        cursor.pass_hand(&name, Some(seat))?;
        Ok(seat)
    }

    fn vulnerable(&mut self) -> Parsed<[bool; 2]> {
        let cursor = &mut self.parser.cursor;
        let name = cursor.word();
        let unknown = cursor.error(ConditionFault::Expected("none, NS, EW, all"));
        let sides = vulnerable_sides(&name).ok_or(unknown)?;
        cursor.pass(&name)?;
        Ok(sides)
    }

    fn point_count(&mut self, table: usize) -> Parsed<()> {
        let cursor = &mut self.parser.cursor;
        let mut points = Vec::new();
        while cursor.sees("-") || cursor.word().starts_with(|first: char| first.is_ascii_digit()) {
            if points.len() == 13 {
                return Err(cursor.error(ConditionFault::ExpectedEnd));
            }
            points.push(cursor.number(-MAX_POINTS, MAX_POINTS)?);
        }
        self.parser.context.counts.0[table] = points;
        self.parser.measured.clear();
        Ok(())
    }

    /// `north SAK, HQ2 south D3`, or `spades(north) == 5`.
    fn predeal(&mut self) -> Parsed<()> {
        loop {
            if self.sees_name_of::<Suit>() {
                let length = self.expression()?;
                self.found.lengths.push(length);
            } else {
                self.predealt_cards()?;
            }
            let sees_seat = self.sees_name_of::<Seat>() && !self.parser.cursor.sees_definition()?;
            if !sees_seat && !self.eat_comma_before_length()? {
                return Ok(());
            }
        }
    }

    /// Whether `spades(north) == 5` or the like comes next, and is not the start of a longer
    /// condition. If so, it reads any comma before that.
    fn eat_comma_before_length(&mut self) -> Parsed<bool> {
        let is_length = |cursor: &mut Cursor| -> Parsed<bool> {
            for symbol in ["(", ")"] {
                cursor.pass(&cursor.word())?;
                cursor.expect(symbol)?;
            }
            cursor.expect("==")?;
            cursor.number(0, i64::MAX)?;
            Ok(true)
        };
        let start = self.parser.cursor.position();
        self.parser.cursor.eat(",")?;
        let after_comma = self.parser.cursor.position();
        let found = !self.parser.context.dialect.is_first()
            && self.sees_name_of::<Suit>()
            && is_length(&mut self.parser.cursor).unwrap_or(false)
            && !self.parser.eat_operator()?;
        self.parser.cursor.go_to(if found { after_comma } else { start });
        Ok(found)
    }

    fn predealt_cards(&mut self) -> Parsed<()> {
        let place = self.parser.cursor.place();
        let holder = holder(&mut self.parser.cursor, &self.parser.context.plan)?;
        self.parser.cursor.eat(",")?;
        let mut cards = Vec::new();
        loop {
            let cursor = &mut self.parser.cursor;
            let holding = cursor.item();
            if holding.is_empty() {
                return Err(cursor.error(ConditionFault::ExpectedSuit));
            }
            // A bare suit gives no card.
            if holding.parse::<Suit>().is_err() {
                let held = parse_cards(&holding);
                cards.extend(held.map_err(|error| cursor.error(ConditionFault::Card(error)))?);
            }
            cursor.pass(&holding)?;
            if !cursor.eat(",")? || self.sees_name_of::<Seat>() || self.eat_comma_before_length()? {
                break;
            }
        }
        self.found.predealt.push(Predealt { holder, cards, place });
        Ok(())
    }

    /// Whether a suit or a seat comes next, as a word. The letter S could be either.
    fn sees_name_of<T: std::str::FromStr>(&self) -> bool {
        let word = self.parser.cursor.word();
        word.len() > 1 && word.parse::<T>().is_ok()
    }

    /// Actions with commas between, and perhaps one after the last.
    fn actions(&mut self) -> Parsed<()> {
        while let place = self.parser.cursor.place()
            && let Some(name) = self.action_name()?
        {
            self.action(name, place)?;
            if !self.parser.cursor.eat(",")? {
                break;
            }
        }
        Ok(())
    }

    /// Reads the name of an action, unless the next statement has begun.
    fn action_name(&mut self) -> Parsed<Option<String>> {
        let Parser { cursor, context, .. } = &mut self.parser;
        let name = cursor.word();
        let is_statement = cursor.sees_definition()?
            || is_keyword(&name)
            || context.definitions.contains_key(&name);
        let is_print = name.starts_with("print") && !is_statement;
        let is_other_print = OTHER_PRINTS.contains(&name.as_str()) && !is_statement
            || is_print && !context.dialect.is_current();
        if ACTIONS.contains(&name.as_str()) || is_other_print {
            cursor.pass(&name)?;
            return Ok(Some(name));
        }
        match nearest(&name, ACTIONS.into_iter()).filter(|_| !is_statement) {
            None if !is_print => Ok(None),
            nearest => Err(cursor.error(ConditionFault::UnknownName(name, nearest))),
        }
    }

    /// Reads the rest of an action that starts at `place`.
    fn action(&mut self, name: String, place: TextPlace) -> Parsed<()> {
        if !ACTIONS.contains(&name.as_str()) {
            self.parser.cursor.skip_brackets()?;
            self.found.prints.push(name);
        } else if name == "evalcontract" {
            self.parser.cursor.skip_brackets()?;
            let error = place.error(ConditionFault::Unsupported("evalcontract"));
            let value = self.parser.context.refused(error, ValueKind::Number).expression();
            let question = Question { text: name, kind: value.kind, bounds: Vec::new() };
            self.found.actions.push(Action { question, values: vec![value] });
        } else if name.starts_with("print") {
            self.print_arguments(&name)?;
            self.found.prints.push(name);
        } else {
            let action = self.statistic(name == "frequency")?;
            self.found.actions.push(action);
        }
        Ok(())
    }

    /// They are checked, though the output's format takes the place of every print action.
    fn print_arguments(&mut self, action: &str) -> Parsed<()> {
        let parser = &mut self.parser;
        if !parser.cursor.eat("(")? {
            return Ok(());
        }
        loop {
            if action == "print" {
                holder(&mut parser.cursor, &parser.context.plan)?;
            } else if parser.cursor.string()?.is_none() && !parser.cursor.eat("\\n")? {
                parser.expression()?;
            }
            if !parser.cursor.eat(",")? {
                return parser.cursor.expect(")");
            }
        }
    }

    fn statistic(&mut self, is_frequency: bool) -> Parsed<Action> {
        let label = self.parser.cursor.string()?;
        if is_frequency {
            self.parser.cursor.expect("(")?;
        }
        let start = self.parser.cursor.at;
        let mut values = vec![self.expression()?];
        let label =
            label.unwrap_or_else(|| self.parser.cursor.typed(start..self.parser.cursor.last_end));
        let mut bounds = Vec::new();
        if is_frequency {
            bounds.push(self.bounds()?);
            if self.parser.cursor.eat(",")? {
                values.push(self.expression()?);
                bounds.push(self.bounds()?);
            }
            self.parser.cursor.expect(")")?;
        }
        let kind = if values.len() == 2 { ValueKind::Pair } else { values[0].kind };
        Ok(Action { question: Question { text: label, kind, bounds }, values })
    }

    fn bounds(&mut self) -> Parsed<RangeInclusive<i64>> {
        let cursor = &mut self.parser.cursor;
        cursor.expect(",")?;
        let low = cursor.number(i32::MIN.into(), i32::MAX.into())?;
        cursor.expect(",")?;
        Ok(low..=cursor.number(low, i32::MAX.into())?)
    }
}

/// Whether North and South, and whether East and West, are vulnerable.
fn vulnerable_sides(name: &str) -> Option<[bool; 2]> {
    match name.to_ascii_lowercase().as_str() {
        "none" => Some([false, false]),
        "ns" => Some([true, false]),
        "ew" => Some([false, true]),
        "all" | "both" => Some([true, true]),
        _ => None,
    }
}
