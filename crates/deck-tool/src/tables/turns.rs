//! The screen of a turn: what everyone can see, and below it one player's hand.

use cards::{Card, DeckView, Player, Seen, SortBy, Sorting};
use comfy_table::CellAlignment;
use plumbing::{OutputStyle, Tone, width_of};

use super::{
    deck::{card_list, card_or_back},
    table_width,
};
use crate::{
    messages::{deck::DeckMessage, say, turns::TurnMessage},
    turns::{Ending, PLAYED, Turn, Turns},
};

/// The size of the stock, and the piles that lie face up.
pub fn open_cards(style: OutputStyle, deck: &DeckView, turns: &Turns) -> String {
    let mut lines = Vec::new();
    if !deck.stock.is_empty() {
        lines.push(say(style, DeckMessage::CountInStock(deck.stock.len())));
    }
    if !deck.drawn.is_empty() {
        lines.push(card_list(style, DeckMessage::Drawn, deck.drawn.iter()));
    }
    for &(name, pile) in &deck.piles {
        // Once there is a latest play, it stands for the whole of its pile.
        let is_summed_up = name.as_str() == PLAYED && turns.last_play().is_some();
        if matches!(pile, Seen::Cards(_)) && !is_summed_up {
            lines.push(card_list(style, DeckMessage::PileLabel(name, false), pile.iter()));
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

/// The play that has to be beaten, if there is one.
pub fn last_play(style: OutputStyle, turns: &Turns) -> String {
    let Some(play) = turns.last_play() else { return String::new() };
    card_list(style, TurnMessage::LastPlay(play.player), play.cards.iter().copied()) + "\n"
}

/// Each player's number of cards and last turn.
pub fn players_table(style: OutputStyle, deck: &DeckView, turns: &Turns) -> String {
    let name = |player: Player| {
        let name = say(style, DeckMessage::Player(player));
        if player == turns.player() {
            style.paint(Tone::Key, format!("> {name}"))
        } else {
            format!("  {name}")
        }
    };
    let names: Vec<String> = Player::all().take(deck.hands.len()).map(name).collect();
    let count_heading = say(style, TurnMessage::CardsHeading);
    let used = table_width([width_of(&names.join("\n")), width_of(&count_heading), 0]);
    let last_column = OutputStyle { width: style.width.saturating_sub(used), ..style };

    let headings = [String::new(), count_heading, say(style, TurnMessage::LastTurnHeading)];
    let mut table = style.table();
    table.set_header(headings.map(|heading| style.paint(Tone::Strong, heading)));
    for ((player, hand), name) in Player::all().zip(&deck.hands).zip(names) {
        let last_turn = turns.last_turn(player).map(|turn| describe(last_column, turn));
        let count =
            if hand.is_empty() { say(style, TurnMessage::Out) } else { hand.len().to_string() };
        table.add_row([name, count, last_turn.unwrap_or_default()]);
    }
    if let Some(counts) = table.column_mut(1) {
        counts.set_cell_alignment(CellAlignment::Right);
    }
    format!("{table}\n")
}

fn describe(style: OutputStyle, turn: &Turn) -> String {
    let word = |message| style.paint(Tone::Faint, say(style, message));
    let mut items = Vec::new();
    if turn.drawn > 0 {
        items.push(word(TurnMessage::Drew(turn.drawn)));
    }
    match &turn.ending {
        Ending::Played(cards) => {
            // Without a word between, they would seem to be the cards that were drawn.
            items.extend((turn.drawn > 0).then(|| word(TurnMessage::Played)));
            items.extend(cards.iter().map(|&card| card_or_back(style, card)));
        }
        Ending::Passed => items.push(word(TurnMessage::Passed)),
        Ending::GaveTurn => {}
    }
    style.flow(items, "  ")
}

/// A hand in order, with the cards of one face or suit close together. It has no positions, since
/// a digit is a face here.
pub fn own_hand(style: OutputStyle, deck: &DeckView, player: Player, sorting: Sorting) -> String {
    let mut hand = deck.hands.get(player.index()).map_or(&[][..], |hand| hand.visible()).to_vec();
    sorting.sort(&mut hand);
    let belong_together = |a: &Card, b: &Card| match sorting.by() {
        SortBy::Face => a.rank() == b.rank(),
        SortBy::Suit => a.suit() == b.suit() && !a.is_joker(),
    };
    let inside = OutputStyle { width: style.width.saturating_sub(table_width([0])), ..style };
    let groups = hand
        .chunk_by(belong_together)
        .map(|group| inside.flow(group.iter().map(|&card| style.card(card)), " "));

    let heading = style.paint(Tone::Strong, say(style, TurnMessage::YourHand(hand.len())));
    if hand.is_empty() {
        return format!("{heading}\n");
    }
    format!("{heading}\n{}\n", style.table().add_row([inside.flow(groups, "   ")]))
}

/// A faint reminder of what can be typed.
pub fn hint(style: OutputStyle, message: TurnMessage) -> String {
    style.paint(Tone::Faint, style.wrap(&say(style, message)))
}
