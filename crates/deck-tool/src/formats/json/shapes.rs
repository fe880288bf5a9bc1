//! The shapes of JSON that are a deal.
//!
//! ```text
//! deal  = hands | hand | {"hands": hands} | {"stock" or "cards": hand} | {"piles": {NAME: hand}}
//! hands = [hand, ...] | {NAME: hand}
//! hand  = "cards" | [card, ...] | {"cards" or "hand": hand}
//! card  = "card" | {"code": "card"} | {"suit": ..., "rank" or "face" or "value": ...}
//! ```

use std::ptr;

use cards::{Card, PackCount};

use super::tree::{Node, Value};
use crate::{
    deal::Board,
    formats::{
        CardCounter, InputError, InputFault, InputNote, ReadError, Sink,
        hands::{DealBuilder, contradiction, is_given, seat_named, unread_field, whole_number},
        resemblance::has_card,
    },
};

const DEAL_KEYS: &[&str] = &["hands", "stock", "cards", "piles"];
const HAND_KEYS: &[&str] = &["cards", "hand"];
const OWNER_KEYS: &[&str] = &["seat", "player", "name"];
const NUMBER_KEYS: &[&str] = &["deal", "board", "game"];
const CARD_KEYS: &[&str] = &["code", "rank", "face", "value", "suit"];
/// Keys that we write ourselves, and that say nothing of the board.
const OWN_KEYS: &[&str] = &["shuffle", "mix", "seed"];
/// The other places of a saved deck, and keys that name no further cards.
const PILE_KEYS: &[&str] = &["stock", "drawn", "deleted", "piles"];
const PLAIN_KEYS: &[&str] = &["seed", "deck_id", "moved", "face_down", "event", "site"];

/// Whether the first item of a list makes that a list of deals.
pub fn is_deal(item: &Node) -> bool {
    match item.list() {
        Some(hands) => hands.iter().any(is_hand),
        None => {
            item.get(DEAL_KEYS).is_some()
                && (item.get(&["hands"]).is_some() || item.get(OWNER_KEYS).is_none())
                || has_seats(item)
        }
    }
}

pub fn read_deal(node: &Node, packs: PackCount, sink: &mut dyn Sink) -> Result<(), ReadError> {
    let mut reader = Reader { deal: DealBuilder::new(packs, node.line), sink };
    let has_items = |node: &&Node| node.list().is_none_or(|items| !items.is_empty());
    if let Some(items) = node.list() {
        if items.iter().any(|item| is_hand(item) || has_several_cards(item)) {
            reader.hands(node)
        } else {
            reader.hand(None, node)
        }?;
    } else if has_seats(node) {
        reader.hands(node)?;
    } else if let Some(hands) = node.get(&["hands"]).filter(has_items) {
        reader.hands(hands)?;
        match node.get(&["stock"]) {
            Some(stock) if reader.stock(stock, packs) => {
                reader.skip_all_but(node, &[hands, stock], NUMBER_KEYS)
            }
            _ => reader.skip_all_but(node, &[hands], NUMBER_KEYS),
        }?;
    } else if let Some(hand) = node.get(&["stock", "cards"]) {
        reader.hand(None, hand)?;
        reader.skip_all_but(node, &[hand], NUMBER_KEYS)?;
    } else {
        // The Deck of Cards API lists the cards of only the pile that was asked for.
        let piles = node.get(&["piles"]).ok_or(wrong_shape(node))?;
        for (name, pile) in piles.entries().iter().filter(|(_, pile)| is_hand(pile)) {
            reader.hand(Some(name), pile)?;
        }
        reader.skip_all_but(node, &[piles], NUMBER_KEYS)?;
    }
    let number = reader.number(node);
    if reader.deal.is_empty() {
        return Err(wrong_shape(node).into());
    }
    reader.deal.finish(Board::numbered(number), reader.sink)
}

fn is_hand(node: &Node) -> bool {
    node.list().is_some() || node.get(HAND_KEYS).is_some()
}

fn has_seats(node: &Node) -> bool {
    !node.entries().is_empty() && node.entries().iter().all(|(key, _)| seat_named(key).is_some())
}

fn has_several_cards(node: &Node) -> bool {
    node.scalar().is_some_and(|text| text.parse::<Card>().is_err())
}

const fn wrong_shape(node: &Node) -> InputError {
    InputFault::JsonWithoutHands.at(node.line)
}

struct Reader<'a> {
    deal: DealBuilder,
    sink: &'a mut dyn Sink,
}

impl Reader<'_> {
    fn hands(&mut self, node: &Node) -> Result<(), InputError> {
        match &node.value {
            Value::List(hands) => hands.iter().try_for_each(|hand| self.hand(None, hand)),
            Value::Object(hands) => {
                hands.iter().try_for_each(|(name, hand)| self.hand(Some(name), hand))
            }
            _ => Err(wrong_shape(node)),
        }
    }

    fn hand(&mut self, name: Option<&str>, node: &Node) -> Result<(), InputError> {
        if let Some(cards) = node.get(HAND_KEYS) {
            self.skip_all_but(node, &[cards], OWNER_KEYS)?;
            self.note_second_value(node, OWNER_KEYS);
            let owner = node.get(OWNER_KEYS).and_then(Node::scalar);
            let owner = owner.map(|owner| {
                whole_number(owner)
                    .map_or_else(|| owner.to_owned(), |number| format!("player {number}"))
            });
            return self.hand(owner.as_deref().or(name), cards);
        }
        let hand = self.cards(node)?;
        self.deal.add(name, hand).map_err(|fault| fault.at(node.line))
    }

    /// Reads the stock that stands beside the hands, and tells whether it could. The hands do not
    /// depend on it, so a hidden card in it is no error.
    fn stock(&mut self, node: &Node, packs: PackCount) -> bool {
        self.deal.counter = CardCounter::new(packs);
        let Ok(stock) = self.cards(node) else {
            self.sink.note(node.line, InputNote::Unread("stock".into()));
            return false;
        };
        self.deal.stock = stock;
        true
    }

    fn cards(&mut self, node: &Node) -> Result<Vec<Card>, InputError> {
        let mut cards = Vec::new();
        for card in node.list().unwrap_or(std::slice::from_ref(node)) {
            self.card(card, &mut cards).map_err(|fault| fault.at(card.line))?;
        }
        Ok(cards)
    }

    fn card(&mut self, node: &Node, hand: &mut Vec<Card>) -> Result<(), InputFault> {
        let field = |keys| node.get(keys).and_then(Node::scalar);
        let face = field(&["rank", "face", "value"]);
        let suit = field(&["suit"]).unwrap_or("");
        let before = hand.len();
        match (&node.value, field(&["code"]), face) {
            (Value::Text(text), ..) => return self.deal.counter.read(text, hand),
            (_, Some(code), _) => self.deal.counter.read(code, hand)?,
            (.., Some(face)) => self.deal.counter.read_parts(face, suit, hand)?,
            _ => return Err(InputFault::JsonWithoutHands),
        }
        self.note_second_value(node, &["code"]);
        self.note_second_value(node, &["rank", "face", "value"]);
        self.note_second_value(node, &["suit"]);
        let contradicted = |&card| contradiction(card, face.unwrap_or(""), suit);
        if let Some(note) = hand[before..].iter().find_map(contradicted) {
            self.sink.note(node.line, note);
        }
        for (key, value) in node.entries() {
            self.note_unread(key, value, CARD_KEYS);
        }
        Ok(())
    }

    /// Notes a key that has a value, unless it is one of those that are `read` here, or our own.
    fn note_unread(&mut self, key: &str, node: &Node, read: &[&str]) {
        let is_unread = match &node.value {
            Value::Text(text) | Value::Number(text) => {
                is_given(text) && !read.contains(&key) && !OWN_KEYS.contains(&key)
            }
            Value::List(items) => !items.is_empty(),
            Value::Object(entries) => !entries.is_empty(),
            Value::Boolean => true,
            Value::Null => false,
        };
        if is_unread {
            self.sink.note(node.line, unread_field(key, node.scalar().unwrap_or("")));
        }
    }

    /// The number of a deal.
    fn number(&mut self, deal: &Node) -> Option<u64> {
        self.note_second_value(deal, NUMBER_KEYS);
        let node = deal.get(NUMBER_KEYS)?;
        let text = node.scalar()?;
        let number = whole_number(text);
        if number.is_none() && is_given(text) {
            self.sink.note(node.line, InputNote::Unread(text.to_owned()));
        }
        number
    }

    /// Only one of these keys is read, so this notes any other that has a different value.
    fn note_second_value(&mut self, object: &Node, keys: &[&str]) {
        let read = object.get(keys).and_then(Node::scalar);
        for (key, node) in object.entries().iter().filter(|(key, _)| keys.contains(&key.as_str())) {
            if let Some(value) = node.scalar().filter(|&value| Some(value) != read) {
                self.sink.note(node.line, InputNote::Unread(format!("{key}: {value}")));
            }
        }
    }

    /// Notes the other keys of an object, apart from the `labels`, which the caller reads. A key
    /// that was used must be there once.
    fn skip_all_but(
        &mut self,
        object: &Node,
        used: &[&Node],
        labels: &[&str],
    ) -> Result<(), InputError> {
        let (read, others): (Vec<_>, Vec<_>) = object
            .entries()
            .iter()
            .partition(|(_, node)| used.iter().any(|&used| ptr::eq(node, used)));
        for (key, node) in others {
            if read.iter().any(|(name, _)| name == key) {
                return Err(wrong_shape(node));
            }
            match note_on_skipped(key, node) {
                Some(note) => self.sink.note(node.line, note),
                None => self.note_unread(key, node, labels),
            }
        }
        Ok(())
    }
}

/// The note on any cards under a key that is not read.
fn note_on_skipped(key: &str, node: &Node) -> Option<InputNote> {
    let text = first_cards(node)?;
    if PLAIN_KEYS.contains(&key) || OWNER_KEYS.contains(&key) {
        // A seed or a name may well spell a card, but is never a list.
        node.scalar().is_none().then(|| InputNote::Unread(format!("{key}: {text}")))
    } else if PILE_KEYS.contains(&key) {
        Some(InputNote::OnlyHands)
    } else {
        Some(InputNote::Skipped(format!("{key}: {text}")))
    }
}

/// The first thing in a value that looks like cards.
fn first_cards(node: &Node) -> Option<&str> {
    match &node.value {
        Value::Text(text) => has_card(text).then_some(text),
        Value::List(items) => items.iter().find_map(first_cards),
        Value::Object(entries) => node
            .get(&["suit"])
            .and_then(Node::scalar)
            .or_else(|| entries.iter().find_map(|(_, node)| first_cards(node))),
        Value::Number(_) | Value::Boolean | Value::Null => None,
    }
}
