//! The saved deck after an action, as tables.

use cards::{Card, Deck, Player, Scope, Sorting};
use plumbing::{OutputStyle, Tone};

use super::{HandTables, grid};
use crate::{
    formats::push,
    messages::{Message, say},
    saved::{Action, Report},
};

/// Which piles the tables show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piles {
    /// Those that the action is about.
    Concerned,
    /// The hands and the stock, whatever the action.
    AllPlayable,
}

/// The hands, or the stock where there are none.
pub fn main_piles(deck: &Deck) -> Vec<&[Card]> {
    match deck.hands() {
        [] => vec![deck.stock()],
        hands => hands.iter().map(Vec::as_slice).collect(),
    }
}

pub fn render_tables(style: OutputStyle, action: &Action, report: &Report, piles: Piles) -> String {
    let Report { state, outcome, .. } = report;
    let deck = &state.deck;
    let mut page = Page { style, out: Vec::new() };
    match action {
        Action::Show { player: Some(player) } => {
            let hand = deck.hand(*player).unwrap_or_default();
            page.hand(*player, hand, state.sorting_of(&[hand]));
            return page.into_text();
        }
        Action::Delete { scope: Scope::Round, .. } => {
            page.list(Message::RoundDeleted, &outcome.moved);
        }
        Action::Delete { .. } => page.list(Message::Deleted, &outcome.moved),
        Action::Draw { player, .. } => page.list(Message::JustDrawn(*player), &outcome.moved),
        _ => {}
    }

    let about_hands = matches!(
        action,
        Action::Deal(_) | Action::Sort { .. } | Action::Draw { player: Some(_), .. }
    );
    let has_hands = !deck.hands().is_empty();
    if has_hands {
        HandTables::new(style).write(deck.hands(), &mut page.out);
    }
    if !(deck.stock().is_empty() || has_hands && about_hands && piles == Piles::Concerned) {
        if has_hands {
            page.line(&style.paint(Tone::Strong, say(style, Message::Stock)));
        }
        page.line(&grid(style, deck.stock(), !has_hands));
    }
    if let Action::Show { .. } = action {
        page.list(Message::Drawn, deck.drawn());
        page.list(Message::Deleted, deck.deleted());
    }

    let sorted = outcome.sorting.or_else(|| state.sorting_of(&main_piles(deck)));
    page.summary(
        deck,
        sorted.map(|sorting| match action {
            Action::Sort { player: Some(player), .. } => Message::HandSortedBy(*player, sorting),
            _ => Message::SortedBy(sorting),
        }),
    );
    page.into_text()
}

struct Page {
    style: OutputStyle,
    out: Vec<u8>,
}

impl Page {
    fn into_text(self) -> String {
        String::from_utf8_lossy(&self.out).into_owned()
    }

    fn line(&mut self, text: &str) {
        push(&mut self.out, text);
        self.out.push(b'\n');
    }

    /// A label and some cards, without positions; nothing if there are no cards.
    fn list(&mut self, label: Message, cards: &[Card]) {
        if !cards.is_empty() {
            let style = self.style;
            let label = style.paint(Tone::Strong, say(style, label));
            self.line(
                &style.flow(
                    [label].into_iter().chain(cards.iter().map(|&card| style.card(card))),
                    "  ",
                ),
            );
        }
    }

    fn hand(&mut self, player: Player, hand: &[Card], sorting: Option<Sorting>) {
        let style = self.style;
        let name = style.paint(Tone::Strong, say(style, Message::Player(player)));
        let facts =
            [Message::CardCount(hand.len())].into_iter().chain(sorting.map(Message::SortedBy));
        self.line(&style.facts([name].into_iter().chain(facts.map(|fact| say(style, fact)))));
        if !hand.is_empty() {
            self.line(&grid(style, hand, false));
        }
    }

    fn summary(&mut self, deck: &Deck, sorted: Option<Message>) {
        let held = deck.hands().iter().map(Vec::len).sum();
        let facts = [
            (!deck.hands().is_empty()).then_some(Message::CountInHands(held)),
            Some(Message::CountInStock(deck.stock().len())),
            (!deck.drawn().is_empty()).then_some(Message::CountDrawn(deck.drawn().len())),
            Some(Message::CountDeleted(deck.deleted().len())),
            sorted,
        ];
        let style = self.style;
        self.line(&style.facts(facts.into_iter().flatten().map(|fact| say(style, fact))));
    }
}
