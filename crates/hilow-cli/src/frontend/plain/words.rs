//! The words that a game and practice share.

use cards::Card;
use plumbing::OutputStyle;

pub fn hand(style: OutputStyle, cards: &[Card]) -> String {
    let cards = style.cards(cards);
    style.say(format!("Your hand: {cards}"), format!("你的手牌：{cards}"))
}
