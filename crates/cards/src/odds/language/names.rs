//! What a word stands for: a definition, a measure or a function.

use super::{
    arguments::Arguments,
    context::{Context, Operand},
    cursor::Parsed,
    formulas::Formulas,
    measures::{self, Family, Measure, is_same_name},
    parser::Parser,
    phrase::{Form, Phrase},
    spelling::nearest,
    vocabulary::{FUNCTIONS, Function, OPERATORS, STATEMENTS, UNRESERVED_NAMES, is_keyword},
};
use crate::{
    dealing::Holder,
    numbers::Player,
    odds::{
        doubt::Doubt,
        error::{ConditionFault, PlacedFault},
        graph::{Node, Operator, Term},
        value::ValueKind,
    },
};

impl Parser<'_> {
    /// Reads a defined name, or a measure or function with its arguments.
    pub(super) fn name(&mut self, name: String) -> Parsed<Phrase> {
        let start = self.cursor.at;
        self.cursor.pass(&name)?;
        let measure = measures::named(&name);
        let function = FUNCTIONS.iter().find(|(known, _)| is_same_name(&name, known));

        // A script that defines `hearts` can still ask for `hearts(north)`.
        let is_call = self.cursor.at == self.cursor.last_end && self.cursor.sees("(");
        let is_unreserved =
            !name.is_ascii() || UNRESERVED_NAMES.iter().any(|known| is_same_name(&name, known));
        let is_built_in = is_call && !is_unreserved && (measure.is_some() || function.is_some());
        if let Some(value) = self.context.definitions.get(&name).filter(|_| !is_built_in) {
            let value = self.use_definition(name, value.clone())?;
            Ok(self.phrase(start, value, Form::Other))
        } else if let Some(measure) = measure {
            let value = self.measure(measure, &name, start);
            let value = value.map_err(|error| error.in_measure(measure.form(&name)))?;
            let form = if value.is_truth() { Form::Other } else { Form::Measure(measure) };
            Ok(self.phrase(start, value, form))
        } else if let Some(&(name, function)) = function {
            self.function(name, function, start)
        } else {
            Err(self.cursor.error_at(start, self.unknown(name)))
        }
    }

    /// As in `dealer`, each use of a definition draws its own random numbers.
    fn use_definition(&mut self, name: String, mut value: Operand) -> Parsed<Operand> {
        value.has_switch |= self.context.constant(&value).is_some();
        let is_first_use = self.context.used.insert(name);
        if !is_first_use && self.context.dialect.is_current() {
            value = self.context.drawn_again(value);
        }
        self.check_size(value)
    }

    fn unknown(&self, name: String) -> ConditionFault {
        let word = name.to_lowercase();
        if STATEMENTS.contains(&word.as_str()) && !self.is_script {
            return ConditionFault::Statement(name);
        } else if is_keyword(&word) {
            return ConditionFault::ExpectedValue;
        }
        let offered =
            FUNCTIONS.iter().filter(|(_, function)| !matches!(function, Function::Unsupported));
        let defined = self.context.definitions.keys().map(String::as_str);
        let known = defined.chain(measures::names()).chain(offered.map(|&(name, _)| name));
        let nearest = nearest(&name, known.chain(OPERATORS).chain(STATEMENTS));
        ConditionFault::UnknownName(name, nearest)
    }

    /// Reads the arguments of a measure whose name is at `start`.
    fn measure(&mut self, measure: &Measure, name: &str, start: usize) -> Parsed<Operand> {
        let place = self.cursor.place_at(start);
        let number_as_player = self.number_as_player(measure, name, start);
        let lacks_brackets = !self.cursor.sees("(");

        let Context { plan, graph, counts, dialect, with_wild, equity, .. } = &mut *self.context;
        let arguments = Arguments::open(&mut self.cursor, plan, *dialect, start);
        let mut arguments = arguments.map_err(|error| number_as_player.clone().unwrap_or(error))?;
        let formula = (measure.read)(&mut arguments)?;
        let Arguments { is_each_player, names_a_hand, .. } = arguments;
        let hands = arguments.close()?;

        let text = self.cursor.typed(start..self.cursor.last_end);
        let without_hand = is_each_player.then(|| (place, text.as_str().into()));
        let terms = self.measured.entry(text).or_insert_with(|| {
            let order = dialect.order;
            let term = |members: &Vec<usize>| {
                Term::safe((formula.make)(&mut Formulas { graph, members, counts, order, plan }))
            };
            hands.iter().map(term).collect()
        });
        if measure.family == Family::Combination && !plan.wild().is_empty() {
            with_wild.extend(terms.iter().map(|term| term.value));
        }
        let is_never_zero = formula.is_never_zero;
        let value =
            Operand { is_never_zero, without_hand, ..Operand::new(terms.clone(), formula.kind) };
        if value.kind == ValueKind::Equity {
            *equity = Some(place);
        }
        let open_faces = plan.open_faces();
        if !open_faces.is_empty() && graph.depends_on_suits(value.terms[0].value, open_faces) {
            return Ok(self.context.refused(place.error(ConditionFault::NeedsSuits), value.kind));
        }

        let may_mean_community = matches!(measure.family, Family::Combination | Family::SuitLength)
            && plan.community_size() > 0;
        let error = if formula.needs_jokers && !plan.pack().has_jokers() {
            Some(place.error(ConditionFault::NoJokers))
        } else if may_mean_community && lacks_brackets {
            let hand = if self.is_over_players { "hand" } else { "1" };
            let readings = [format!("{name}({hand})"), format!("{name}({hand}+community)")];
            Some(place.doubt(Doubt::WithCommunity, readings))
        } else {
            None
        };
        match number_as_player {
            Some(error) => _ = self.context.number_as_player.get_or_insert(error),
            None => self.context.names_a_hand |= names_a_hand,
        }
        self.refused_if(error, value)
    }

    /// The error for `count(2)` and the like, if that is what comes next.
    fn number_as_player(&self, measure: &Measure, name: &str, start: usize) -> Option<PlacedFault> {
        let numbers = self.cursor.numbers_in_brackets()?;
        if !self.context.dialect.is_current() || !measure.could_mean_cards(&numbers) {
            return None;
        }
        let list = numbers.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
        let readings = [format!("{name}(hand, {list})"), format!("{name}(player{list})")];
        Some(self.cursor.place_at(start).doubt(Doubt::NumberAsPlayer, readings))
    }

    /// Reads the arguments of a function whose name is at `start`.
    fn function(&mut self, name: &'static str, function: Function, start: usize) -> Parsed<Phrase> {
        let value = match function {
            Function::OverPlayers(operator) => return self.over_players(name, operator, start),
            Function::OverArguments(operator) => self.over_arguments(operator)?,
            Function::Random => {
                let draw = self.context.places.draws.len();
                self.context.places.draws.push(self.cursor.place_at(start));
                let bound = self.bracketed()?.value;
                if self.context.needs_tricks(&bound) {
                    let error = self.cursor.error_at(start, ConditionFault::RandomTricks);
                    let refused = self.context.refused(error, ValueKind::Number);
                    return Ok(self.phrase(start, refused, Form::Other));
                }
                self.combine([&bound], ValueKind::Number, |graph, [bound]| Term {
                    value: graph.add(Node::Random(draw, [bound.value])),
                    ..bound
                })?
            }
            Function::Tricks if self.context.dialect.has_tricks() => self.tricks(name, start)?,
            Function::Tricks | Function::Unsupported => {
                self.cursor.skip_brackets()?;
                let error = self.cursor.error_at(start, ConditionFault::Unsupported(name));
                self.context.refused(error, ValueKind::Number)
            }
        };
        Ok(self.phrase(start, value, Form::Other))
    }

    /// `tricks(south, notrump)`. What is wrong with it stops only what needs its value.
    fn tricks(&mut self, name: &str, start: usize) -> Parsed<Operand> {
        let brackets = self.cursor.position();
        let Context { plan, dialect, graph, .. } = &mut *self.context;
        let contract =
            Arguments::open(&mut self.cursor, plan, *dialect, start).and_then(Arguments::contract);
        match contract {
            Ok((declarer, strain)) => {
                let tricks = graph.add(Node::Tricks(declarer, strain));
                self.context.has_tricks = true;
                self.context.names_a_hand = true;
                Ok(Operand::new(vec![Term::safe(tricks)], ValueKind::Number))
            }
            Err(error) => {
                self.cursor.go_to(brackets);
                self.cursor.skip_brackets()?;
                Ok(self
                    .context
                    .refused(error.in_measure(format!("{name}(S, notrump)")), ValueKind::Number))
            }
        }
    }

    /// `anyone` or `everyone`.
    fn over_players(
        &mut self,
        name: &'static str,
        operator: Operator,
        start: usize,
    ) -> Parsed<Phrase> {
        if self.context.plan.usual_holder() == Holder::Next {
            let nobody = ConditionFault::NotDealt(Holder::Player(Player::ONE));
            return Err(self.cursor.error_at(start, nobody));
        }
        let was_over_players = std::mem::replace(&mut self.is_over_players, true);
        let inside = self.bracketed()?;
        self.is_over_players = was_over_players;

        let each = self.as_truth(&inside)?;
        let graph = &mut self.context.graph;
        let neutral = Term::safe(graph.constant((operator == Operator::And).into()));
        let all =
            each.terms.iter().fold(neutral, |all, &one| graph.binary_term(operator, all, one));
        let value =
            Operand { has_switch: each.has_switch, ..Operand::new(vec![all], ValueKind::Truth) };
        let form = if each.is_truth() { Form::Other } else { Form::TruthOf(name, inside.span) };
        Ok(self.phrase(start, value, form))
    }

    /// `min` or `max`.
    fn over_arguments(&mut self, operator: Operator) -> Parsed<Operand> {
        self.cursor.expect("(")?;
        let mut all = self.nested(Self::expression)?.value;
        loop {
            self.cursor.expect(",")?;
            let next = self.nested(Self::expression)?.value;
            all = self.apply(operator, [&all, &next], all.kind.shared_with(next.kind))?;
            if !self.cursor.sees(",") {
                return self.cursor.expect(")").map(|()| all);
            }
        }
    }
}
