//! JSON: a deal on each line, deals laid out over many lines, or a list of deals.

use std::collections::VecDeque;

use cards::{Card, PackCount};
use serde::Deserialize;
use serde_json::Value;

use crate::deal::Deal;
use crate::formats::{CardCounter, InputError, InputFault, Item, Lines, Syntax, lines::MAX_LINE};

/// Finds where each deal ends, so that only one is held in memory, and leaves it to `serde_json`.
pub struct Json {
    packs: PackCount,
    /// The text of the deal being gathered, and the line where it starts.
    text: String,
    start: usize,
    depth: usize,
    quoting: Quoting,
    /// The line where the list of deals opened, while inside one.
    list: Option<usize>,
    ready: VecDeque<Result<Deal, InputError>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quoting {
    Outside,
    Inside,
    AfterBackslash,
}

#[derive(Deserialize)]
struct DealObject {
    #[serde(alias = "Hands", alias = "HANDS")]
    hands: Option<Vec<Value>>,
    #[serde(alias = "Stock", alias = "STOCK", alias = "cards")]
    stock: Option<Value>,
}

impl Json {
    pub const fn new(packs: PackCount) -> Self {
        Self {
            packs,
            text: String::new(),
            start: 0,
            depth: 0,
            quoting: Quoting::Outside,
            list: None,
            ready: VecDeque::new(),
        }
    }

    fn take_line(&mut self, line: &str, number: usize) -> Result<(), InputError> {
        for character in line.chars().chain(['\n']) {
            if self.depth > 0 {
                self.take_inside_deal(character);
                continue;
            }
            match (character, self.list) {
                ('{' | '[', _) => {
                    (self.text, self.start, self.depth) = (character.to_string(), number, 1);
                }
                (']', Some(_)) => self.list = None,
                (',', _) => {}
                _ if character.is_whitespace() => {}
                _ => return Err(InputFault::BadJson.at(number)),
            }
        }
        if self.depth > 0 && self.text.len() > MAX_LINE {
            return Err(InputFault::LongJson.at(self.start));
        }
        Ok(())
    }

    fn take_inside_deal(&mut self, character: char) {
        if character == '{' && self.list.is_none() && self.text.trim_end() == "[" {
            // What opened was no deal, but a list of them.
            let lines_down = self.text.matches('\n').count();
            (self.list, self.text) = (Some(self.start), character.to_string());
            self.start += lines_down;
            return;
        }
        self.text.push(character);
        match (self.quoting, character) {
            (Quoting::Inside, '\\') => self.quoting = Quoting::AfterBackslash,
            (Quoting::Inside, '"') => self.quoting = Quoting::Outside,
            (Quoting::AfterBackslash, _) | (Quoting::Outside, '"') => {
                self.quoting = Quoting::Inside;
            }
            (Quoting::Outside, '{' | '[') => self.depth += 1,
            (Quoting::Outside, '}' | ']') => self.depth -= 1,
            _ => {}
        }
        if self.depth == 0 {
            self.ready.push_back(self.deal());
        }
    }

    fn deal(&self) -> Result<Deal, InputError> {
        let mut deal = Deal::starting_at(self.start);
        let mut counter = CardCounter::new(self.packs);
        for value in self.hands()? {
            let mut hand = Vec::new();
            read_hand(&value, &mut counter, &mut hand)
                .and_then(|()| deal.add_hand(hand))
                .map_err(|fault| self.locate(fault))?;
        }
        Ok(deal)
    }

    fn hands(&self) -> Result<Vec<Value>, InputError> {
        let misread = |error: serde_json::Error| {
            let fault =
                if error.is_data() { InputFault::JsonWithoutHands } else { InputFault::BadJson };
            fault.at(self.start + error.line().saturating_sub(1))
        };
        if self.text.starts_with('[') {
            let items: Vec<Value> = serde_json::from_str(&self.text).map_err(misread)?;
            return Ok(if items.iter().any(Value::is_array) {
                items
            } else {
                vec![Value::Array(items)]
            });
        }
        match serde_json::from_str(&self.text).map_err(misread)? {
            DealObject { hands: Some(hands), .. } if !hands.is_empty() => Ok(hands),
            DealObject { stock: Some(stock), .. } => Ok(vec![stock]),
            DealObject { .. } => Err(InputFault::JsonWithoutHands.at(self.start)),
        }
    }

    /// Finds the line of a bad card within the deal.
    fn locate(&self, fault: InputFault) -> InputError {
        let offset = match &fault {
            InputFault::Notation(error) => self
                .text
                .find(&format!("\"{}\"", error.token))
                .or_else(|| self.text.find(&error.token)),
            InputFault::TooManyCopies { token, .. } => self.text.rfind(token),
            _ => None,
        };
        fault.at(self.start + self.text[..offset.unwrap_or(0)].matches('\n').count())
    }
}

/// A hand is a string of cards, or a list of cards; a card may be an object with a `code`.
fn read_hand(
    value: &Value,
    counter: &mut CardCounter,
    hand: &mut Vec<Card>,
) -> Result<(), InputFault> {
    let cards = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    cards.iter().try_for_each(|card| {
        counter.read(
            card.get("code").unwrap_or(card).as_str().ok_or(InputFault::JsonWithoutHands)?,
            hand,
        )
    })
}

impl Syntax for Json {
    fn next_item(&mut self, lines: &mut Lines) -> Result<Option<Item>, InputError> {
        loop {
            if let Some(deal) = self.ready.pop_front() {
                return Ok(Some(Item::Deal(deal?)));
            }
            let Some(line) = lines.next()? else {
                let unclosed = (self.depth > 0).then_some(self.start).or(self.list);
                return unclosed.map_or(Ok(None), |line| Err(InputFault::BadJson.at(line)));
            };
            if let Err(error) = self.take_line(&line.text, line.number) {
                self.ready.push_back(Err(error));
            }
        }
    }
}
