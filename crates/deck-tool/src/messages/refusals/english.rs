//! Why a command on the saved deck was refused, in English.

use cards::{
    DealError, Deck, MoveError, NoSuchPlayer, PackError, Pick, Place, PlaceError, Shortage,
};
use plumbing::{Language, OutputStyle, io_cause, plural, truncate_escaped};

use crate::{
    deck::{error::DeckError, usage::UsageError},
    messages::{
        deck::english::place_name,
        input::english::{BRIDGE_NEEDS, bridge, notation},
        language::English,
        text::rank_name,
    },
};

const BRIDGE_DEAL: &str = "Use `new --game bridge` and `deal`, or another --format.";
const GATHER: &str = "`shuffle` gathers the cards again";

impl English for DeckError {
    fn english(&self, style: OutputStyle) -> String {
        let cause = |error| io_cause(Language::English, error);
        match self {
        Self::Deal(error) => match error {
            DealError::EmptyStock => empty_stock(),
            DealError::Shortage(shortage) => short_stock(shortage),
            DealError::OtherPlayers { hands } => format!(
                "the cards are dealt to {}: leave out --players to add to the hands, or start again with --shuffle",
                plural(hands, "player")
            ),
            _ => error.to_string(),
        },
        Self::Move(error) => refused_move(style, error, "--from"),
        Self::Delete(error) => refused_move(style, error, "--player P, --round or --stock"),
        Self::Cut(error) if error.stock < 2 => {
            format!("a cut needs two cards, and the stock has {}", error.stock)
        }
        Self::Cut(error) => {
            format!("the stock has {} cards, so cut from 1 to {}", error.stock, error.stock - 1)
        }
        Self::ChangedMeanwhile => {
            "another command has changed the deck, so nothing was done: look again".into()
        }
        Self::NoSuchPlayer(error) => no_such_player(error),
        Self::Turn(error) => error.english(style),
        Self::UnderWay => "a hand is under way: `play` goes on with it, and --force gives it up".into(),
        Self::EmptyDeck => {
            "the deck is empty, as every card is deleted: `new` starts over, and `undo` goes back"
                .into()
        }
        Self::NothingToUndo => {
            "there is nothing to undo: `show` shows the deck, and `new` starts over".into()
        }
        Self::SavedButNotShown(error) => {
            format!(
                "the change was saved, but cannot be shown: {}. `undo` takes it back.",
                cause(error)
            )
        }
        Self::NotBridge(error) => {
            format!("{}; {BRIDGE_NEEDS}.\n{BRIDGE_DEAL}", bridge(style, error))
        }
        Self::SeveralPacksInBridge => {
            format!("the deck has several packs; {BRIDGE_NEEDS}.\n{BRIDGE_DEAL}")
        }
    }
    }
}

impl English for UsageError {
    fn english(&self, style: OutputStyle) -> String {
        match self {
            Self::BadPick(error) => notation(error),
            Self::BadFaces(error) => format!(
                "'{}' is not faces: write them like 33344, 10JQKA or 'big joker'",
                truncate_escaped(&error.token)
            ),
            Self::BadPlace(PlaceError::Reserved(name)) => {
                format!("'{name}' is reserved: give the pile another name")
            }
            Self::BadPlace(PlaceError::Malformed(name)) => format!(
                "'{}' is no place: give stock, drawn, deleted, a player from 1 to 64, or a name of up to 32 letters, digits and hyphens that begins with a letter",
                truncate_escaped(name)
            ),
            Self::BadPlace(error) => truncate_escaped(&error.to_string()),
            Self::BadPack(PackError::Empty) => {
                "the pack would be empty: list its faces, as in 9-A".into()
            }
            Self::BadPack(PackError::BadItem(item)) => format!(
                "'{}' is no face, range or 'jokers': write a list like A,2-7,J-K",
                truncate_escaped(item)
            ),
            Self::BadPack(PackError::Backwards(item)) => format!(
                "'{}' runs backwards: a range goes from 2 up to A, so write A,2-5 for the ace to the five",
                truncate_escaped(item)
            ),
            Self::BadPack(PackError::Twice(rank)) => format!(
                "{} is listed twice: for several of each card, use --packs",
                rank_name(style, *rank)
            ),
            Self::BadPack(error) => truncate_escaped(&error.to_string()),
            Self::JokersBothWays => {
                "--faces lists the jokers, and --no-jokers leaves them out: drop one of the two"
                    .into()
            }
            Self::NotAPile => {
                "only a named pile can be face down or face up: give --to a name".into()
            }
            Self::BadViewer(value) => format!(
                "DECK_TOOL_AS is '{}': set it to a player from 1 to 64, a seat, table or all",
                truncate_escaped(value)
            ),
            Self::NothingToDelete => {
                "say which cards to delete, as in `delete 5` or `delete S-Q`".into()
            }
            Self::MenuNeedsTables => {
                "the menu and `play` show only tables: leave out --format".into()
            }
        }
    }
}

/// `flags` are those with which the command can say where a card lies.
fn refused_move(style: OutputStyle, error: &MoveError, flags: &str) -> String {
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
        MoveError::TooFew { place, len: 0, .. } => {
            format!("there are no cards in {}", place_name(place))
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
        MoveError::TooFewOfRank(rank, place, 0) => {
            format!("{} has no card of the face {}", place_name(place), rank_name(style, *rank))
        }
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

fn empty_stock() -> String {
    format!("the stock is empty: {GATHER}")
}

fn short_stock(Shortage { wanted, available, .. }: &Shortage) -> String {
    match available {
        0 => empty_stock(),
        _ => format!(
            "that takes {wanted} cards, but the stock has {available}: ask for fewer, or {GATHER}"
        ),
    }
}

fn no_such_player(NoSuchPlayer { player, hands, .. }: &NoSuchPlayer) -> String {
    match hands {
        0 => format!("there is no player {player}, as there are no hands yet: `deal` first"),
        1 => format!("there is no player {player}: only player 1 has a hand"),
        _ => format!("there is no player {player}: choose from players 1 to {hands}"),
    }
}
