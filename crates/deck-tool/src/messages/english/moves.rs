//! Why a move was refused, in English.

use cards::{Deck, MoveError, Pick, Place, Rank};
use plumbing::{OutputStyle, plural};

use super::refusals::no_such_player;

/// `flags` are those with which the command can say where a card lies.
pub fn explain(style: OutputStyle, error: &MoveError, flags: &str) -> String {
    match error {
        MoveError::NoSuchPile(name, piles) if piles.is_empty() => {
            format!("there is no pile '{name}', nor any other: a pile starts with a move to it")
        }
        MoveError::NoSuchPile(name, piles) => format!(
            "there is no pile '{name}': the piles are {}",
            piles.iter().map(cards::PileName::as_str).collect::<Vec<_>>().join(", ")
        ),
        MoveError::TooManyPiles => format!(
            "there are {} piles already, which is the most: empty one first",
            Deck::MAX_PILES
        ),
        MoveError::TooFew { place: Place::Stock, len: 0, .. } => {
            "the stock is empty: `shuffle` gathers the cards again".into()
        }
        MoveError::TooFew { place, wanted, len } => format!(
            "that takes {}, but {} has {len}: ask for fewer",
            plural(wanted, "card"),
            place_name(place)
        ),
        MoveError::PastTheEnd { place, position, len: 0 } => format!(
            "there is no card {position}: {} is empty. `show` shows where the cards are.",
            place_name(place)
        ),
        MoveError::PastTheEnd { place, position, len } => format!(
            "there is no card {position}: {} has {} (1 to {len})",
            place_name(place),
            plural(len, "card")
        ),
        MoveError::WhichPlace(position) => match position {
            None => format!(
                "the cards are dealt, so say whose faces are meant: name one place with {}",
                flags.replace(", --round", "")
            ),
            Some(position) => format!(
                "the cards are dealt, so say whose card {position} is meant: name one place with {flags}"
            ),
        },
        MoveError::NotInPack(card) => {
            format!("{} is not in this deck: `new` starts one with all 54 cards", style.card(*card))
        }
        MoveError::Deleted(card) => format!(
            "{} is already deleted: `move --from deleted`, `undo` or `new` brings it back",
            style.card(*card)
        ),
        MoveError::Elsewhere(card, place) => format!(
            "{} is not in {}: `show` shows where it is",
            style.card(*card),
            place.as_ref().map_or("any hand".into(), place_name)
        ),
        MoveError::OutOfSight(card) => format!(
            "{} is not among the cards in sight: take a hidden card by its position",
            style.card(*card)
        ),
        MoveError::RankOutOfSight(rank) => format!(
            "no {} is in sight there: take a hidden card by its position",
            rank_name(style, *rank)
        ),
        MoveError::TooFewOfRank(rank, place, held) => format!(
            "{} has {} of the face {}, which is too few",
            place_name(place),
            plural(held, "card"),
            rank_name(style, *rank)
        ),
        MoveError::Twice(pick) => match pick {
            Pick::At(position) => {
                format!("card {position} is named twice: name each card once")
            }
            Pick::Named(card) => {
                format!("the same card is named twice ({}): name each card once", style.card(*card))
            }
        },
        MoveError::NobodyHolds => "no player holds a card: `deal` first".into(),
        MoveError::RoundSize { expected, given } => format!(
            "a round takes one card from each player who holds any: give {expected}, not {given}"
        ),
        MoveError::NoSuchPlayer(error) => no_such_player(error),
        _ => error.to_string(),
    }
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

pub fn rank_name(style: OutputStyle, rank: Rank) -> String {
    match rank {
        Rank::Face(face) => face.to_string(),
        Rank::Joker(joker) => style.card(joker.into()),
    }
}
