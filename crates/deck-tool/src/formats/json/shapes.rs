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
    deal::{Deal, Vulnerable},
    formats::{
        CardCounter, Detail, Found, InputError, InputFault, InputNote,
        hands::{DealBuilder, check_parts, is_given, seat_named, set_once, whole_number},
        resemblance::has_card,
    },
};

const DEAL_KEYS: &[&str] = &["hands", "stock", "cards", "piles"];
const HAND_KEYS: &[&str] = &["cards", "hand"];
const OWNER_KEYS: &[&str] = &["seat", "player", "name"];
const NUMBER_KEYS: &[&str] = &["deal", "board", "game"];
const VULNERABLE_KEYS: &[&str] = &["vulnerable", "vulnerability", "vul"];
const FACE_KEYS: &[&str] = &["rank", "face", "value"];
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

pub fn read_deal(node: &Node, packs: PackCount, found: &mut Found) -> Result<(), InputError> {
    let mut reader = Reader { deal: DealBuilder::new(packs, node.line), found };
    let mut used = Vec::new();
    let mut stock = Vec::new();
    let has_items = |node: &&Node| node.list().is_none_or(|items| !items.is_empty());
    if let Some(items) = node.list() {
        if items.iter().any(|item| is_hand(item) || has_several_cards(item)) {
            reader.hands(node)
        } else {
            reader.hand(None, node)
        }?;
    } else if has_seats(node) {
        reader.hands(node)?;
        used.extend(node.entries().iter().map(|(_, hand)| hand));
    } else if let Some(hands) = node.get(&["hands"]).filter(has_items) {
        reader.hands(hands)?;
        used.push(hands);
        // The hands do not depend on the stock, so a hidden card in it is no error.
        reader.deal.counter = CardCounter::new(packs);
        if let Some(cards) = node.get(&["stock"])
            && let Ok(read) = reader.cards(cards)
        {
            stock = read;
            used.push(cards);
        }
    } else if let Some(hand) = node.get(&["stock", "cards"]) {
        reader.hand(None, hand)?;
        used.push(hand);
    } else {
        // The Deck of Cards API lists the cards of only the pile that was asked for.
        let piles = node.get(&["piles"]).ok_or(wrong_shape(node))?;
        for (name, pile) in piles.entries().iter().filter(|(_, pile)| is_hand(pile)) {
            reader.hand(Some(name), pile)?;
        }
        used.push(piles);
    }
    if reader.deal.is_empty() {
        return Err(wrong_shape(node));
    }
    let mut deal = Deal { stock, ..reader.deal.finish(found) };
    used.extend(read_board(node, &mut deal)?);
    skip_all_but(node, &used, found)?;
    found.deal(deal);
    Ok(())
}

/// Reads what the keys of a deal say besides its cards, and tells which it has used.
fn read_board<'a>(object: &'a Node, deal: &mut Deal) -> Result<Vec<&'a Node>, InputError> {
    // `game` gives the number only where `deal` and `board` do not.
    let number_key = NUMBER_KEYS.iter().find(|key| object.get(&[key]).is_some());
    let Deal { board, shuffle, mix, .. } = deal;
    let mut used = Vec::new();
    for (key, node) in object.entries() {
        let Some(text) = node.scalar() else { continue };
        let is_number = whole_number(text).is_some();
        let taken = match key.as_str() {
            key if Some(&key) == number_key && is_number => {
                set_once(&mut board.number, "Board", text, whole_number)
            }
            "shuffle" if is_number => set_once(shuffle, "shuffle", text, whole_number),
            "mix" if is_number => set_once(mix, "mix", text, whole_number),
            "dealer" => set_once(&mut board.dealer, "Dealer", text, seat_named),
            key if VULNERABLE_KEYS.contains(&key) => {
                set_once(&mut board.vulnerable, "Vulnerable", text, Vulnerable::from_name)
            }
            _ => continue,
        };
        taken.map_err(|fault| fault.at(node.line))?;
        used.push(node);
    }
    Ok(used)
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
    found: &'a mut Found,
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
            let owner = node.get(OWNER_KEYS).filter(|owner| owner.scalar().is_some());
            skip_all_but(node, &[cards, owner.unwrap_or(cards)], self.found)?;
            let owner = owner.and_then(Node::scalar);
            let owner = owner.map(|owner| {
                whole_number(owner)
                    .map_or_else(|| owner.to_owned(), |number| format!("player {number}"))
            });
            return self.hand(owner.as_deref().or(name), cards);
        }
        let hand = self.cards(node)?;
        self.deal.add(name, hand).map_err(|fault| fault.at(node.line))
    }

    fn cards(&mut self, node: &Node) -> Result<Vec<Card>, InputError> {
        let mut cards = Vec::new();
        for card in node.list().unwrap_or(std::slice::from_ref(node)) {
            let used = self.card(card, &mut cards).map_err(|fault| fault.at(card.line))?;
            skip_all_but(card, &used, self.found)?;
        }
        Ok(cards)
    }

    /// Reads a card, and tells which keys it has used.
    fn card<'n>(
        &mut self,
        node: &'n Node,
        hand: &mut Vec<Card>,
    ) -> Result<Vec<&'n Node>, InputFault> {
        if let Value::Text(text) = &node.value {
            return self.deal.counter.read(text, hand).map(|()| Vec::new());
        }
        let fields = [&["code"], FACE_KEYS, &["suit"]].map(|keys| node.get(keys));
        let [code, face, suit] = fields.map(|field| field.and_then(Node::scalar));
        let suit = suit.unwrap_or("");
        let before = hand.len();
        match (code, face) {
            (Some(code), _) => self.deal.counter.read(code, hand)?,
            (_, Some(face)) => self.deal.counter.read_parts(face, suit, hand)?,
            _ => return Err(InputFault::JsonWithoutHands),
        }
        hand[before..].iter().try_for_each(|&card| check_parts(card, face.unwrap_or(""), suit))?;
        Ok(fields.into_iter().flatten().collect())
    }
}

/// Passes on the keys of an object that were not used. A key that was used must be there once.
fn skip_all_but(object: &Node, used: &[&Node], found: &mut Found) -> Result<(), InputError> {
    let is_used = |(_, node): &&(String, Node)| used.iter().any(|&used| ptr::eq(node, used));
    let (read, others): (Vec<_>, Vec<_>) = object.entries().iter().partition(is_used);
    for (key, node) in others {
        if read.iter().any(|(name, _)| name == key) {
            return Err(wrong_shape(node));
        }
        let mut values = Vec::new();
        add_values(node, &mut values);
        if values.is_empty() {
            continue;
        }
        let is_pile = PILE_KEYS.contains(&key.as_str());
        let detail = if is_pile { Detail::OtherCards } else { Detail::Field(key.clone()) };
        found.unused(node.line, detail, &values.join(" "));
        // A seed or a name may well spell a card.
        let may_be_cards = !is_pile && ![PLAIN_KEYS, OWNER_KEYS].concat().contains(&key.as_str());
        if let Some(cards) = first_cards(node).filter(|_| may_be_cards) {
            found.note(node.line, InputNote::Skipped(format!("{key}: {cards}")));
        }
    }
    Ok(())
}

/// Appends all that a value says, however deeply it is nested.
fn add_values<'a>(node: &'a Node, values: &mut Vec<&'a str>) {
    match &node.value {
        Value::Text(text) | Value::Number(text) => values.extend(is_given(text).then_some(&**text)),
        Value::List(items) => items.iter().for_each(|item| add_values(item, values)),
        Value::Object(entries) => entries.iter().for_each(|(_, node)| add_values(node, values)),
        Value::Boolean => values.push(""),
        Value::Null => {}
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
