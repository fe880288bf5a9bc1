//! The saved deck and its tables, in English.

use cards::{Order, Place, Ranking, SortBy, Sorting};
use plumbing::{OutputStyle, plural, truncate_escaped};

use super::DeckMessage;
use crate::{deck::action::Note, messages::language::English};

impl English for DeckMessage<'_> {
    fn english(&self, _: OutputStyle) -> String {
        match *self {
            Self::Player(player) => format!("Player {player}"),
            Self::Drawn | Self::JustDrawn(None) => "Drawn:".into(),
            Self::Deleted => "Deleted:".into(),
            Self::RoundDeleted => "Deleted, one from each hand:".into(),
            Self::JustDrawn(Some(player)) => format!("Player {player} draws:"),
            Self::CardCount(count) => plural(count, "card"),
            Self::CountInHands(count) => format!("{} in hands", plural(count, "card")),
            Self::CountInStock(count) => format!("{count} in the stock"),
            Self::CountDrawn(count) => format!("{count} drawn"),
            Self::CountDeleted(count) => format!("{count} deleted"),
            Self::SortedBy(sorting) => sorting_name(sorting),
            Self::HandSortedBy(player, sorting) => {
                format!("player {player} {}", sorting_name(sorting))
            }
            Self::Stock => "Stock".into(),
            Self::Undealt => "Undealt:".into(),
            Self::MovedTo(place) => format!("Moved to {}:", place_name(place)),
            Self::PileLabel(name, false) => format!("{name}:"),
            Self::PileLabel(name, true) => format!("{name} (face down):"),
            Self::HiddenHand(player, cards) => {
                format!("Player {player}: {}", plural(cards, "card"))
            }
            Self::CountInPiles(count) => format!("{count} in piles"),
            Self::OrderName(ranking) => order_name(ranking),
            Self::SortName(by) => sort_name(by).into(),
            Self::Shuffling => "Shuffling".into(),
        }
    }
}

impl English for Note {
    fn english(&self, _: OutputStyle) -> String {
        match self {
            Self::Started => {
                "There was no saved deck, so a shuffled one of 54 cards was started.".into()
            }
            Self::Shuffled(cards) => format!("Shuffled {}.", plural(cards, "card")),
            Self::Cut(Some(cards)) => format!("Cut {}.", plural(cards, "card")),
            Self::Cut(None) => "Cut the stock.".into(),
            Self::Seed(seed) => format!("Seed: {}", truncate_escaped(seed.as_str())),
            Self::NewPile(name) => format!("Started the pile '{name}'."),
            Self::NothingMoved => "There were no cards to move.".into(),
            Self::Redealt => "This is a new deal. `undo` brings the old hands back.".into(),
            Self::NotShuffled => "These cards are not shuffled; `shuffle` mixes them.".into(),
            Self::NoStockToShuffle => {
                "The stock is empty. `shuffle` without --remaining gathers the cards.".into()
            }
            Self::StillDeleted(1) => "1 deleted card stays out; `new` brings it back.".into(),
            Self::StillDeleted(count) => {
                format!("{count} deleted cards stay out; `new` brings them back.")
            }
            Self::DeckEmpty => "The deck is empty. `new` starts over, and `undo` goes back.".into(),
            Self::Refilled(cards) => format!(
                "The stock ran out, and was made anew from {}.",
                plural(cards, "played card")
            ),
            Self::UnderWay(player) => format!(
                "A hand is under way, so its cards stay hidden. `play` goes on with player {player}."
            ),
            Self::HandEnded => "The hand has ended.".into(),
            Self::Undone { steps_left: 0 } => {
                "Took back the last change. There is no more to undo.".into()
            }
            Self::Undone { steps_left } => {
                format!("Took back the last change. {steps_left} more can be undone.")
            }
        }
    }
}

fn sorting_name(sorting: Sorting) -> String {
    let reversed = if sorting.is_reversed() { ", reversed" } else { "" };
    format!("{}, {}{reversed}", sort_name(sorting.by()), order_name(sorting.ranking()))
}

const fn sort_name(by: SortBy) -> &'static str {
    match by {
        SortBy::Face => "by face",
        SortBy::Suit => "by suit",
    }
}

pub fn order_name(ranking: Ranking) -> String {
    let name = match ranking.order() {
        _ if ranking.is_list() => format!("{} high", ranking.to_string().replace(',', " ")),
        Order::AceHigh => "ace high".into(),
        Order::AceLow => "ace low".into(),
        Order::DouDizhu => "Dou Dizhu order".into(),
        _ => ranking.to_string(),
    };
    let Some(suit) = ranking.trump() else {
        return name;
    };
    let suit = suit.name();
    format!("{name}, {suit} trumps")
}

pub fn place_name(place: &Place) -> String {
    match place {
        Place::Stock => "the stock".into(),
        Place::Hand(player) => format!("player {player}'s hand"),
        Place::Drawn => "the drawn pile".into(),
        Place::Deleted => "the deleted cards".into(),
        Place::Pile(name) => format!("the pile '{name}'"),
        _ => place.to_string(),
    }
}
