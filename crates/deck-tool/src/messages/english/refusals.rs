//! Refusals in English: what is wrong, and what to do.

use cards::{DealError, NoSuchPlayer, PackError, PlaceError, Shortage};
use plumbing::{
    Language, OutputStyle, escaped_path, io_cause, plural, truncate_escaped, write_failure,
};

use super::{input, moves};
use crate::{destination::OutputError, formats::FileError, saved::DeckError, usage::UsageError};

const BRIDGE_NEEDS: &str =
    "pbn, line, lin and diagram need four hands of at most 13 cards from one pack, without jokers";
const BRIDGE_DEAL: &str = "Use `new --no-jokers` and `deal`, or another --format.";
const GATHER: &str = "`shuffle` gathers the cards again";

pub fn file(style: OutputStyle, FileError { path, error }: &FileError) -> String {
    let name = if path.as_os_str() == "-" { "standard input".into() } else { escaped_path(path) };
    let line = error.line.map(|line| format!(", line {line}")).unwrap_or_default();
    format!("{name}{line}: {}", input::explain(style, &error.fault))
}

pub fn output(error: &OutputError) -> String {
    match error {
        OutputError::Exists(path) => {
            format!("{} exists already: choose another name, or add --force", escaped_path(path))
        }
        OutputError::Unwritable { path, cause } => format!(
            "cannot write {}: {}",
            escaped_path(path),
            write_failure(Language::English, cause)
        ),
    }
}

pub fn deck(style: OutputStyle, refusal: &DeckError) -> String {
    let cause = |error| io_cause(Language::English, error);
    match refusal {
        DeckError::Deal(error) => match error {
            DealError::EmptyStock => empty_stock(),
            DealError::Shortage(shortage) => short_stock(shortage),
            DealError::OtherPlayers { hands } => format!(
                "the cards are dealt to {}: leave out --players to add to the hands, or start again with --shuffle",
                plural(hands, "player")
            ),
            _ => error.to_string(),
        },
        DeckError::Move(error) => moves::explain(style, error, "--from"),
        DeckError::Delete(error) => moves::explain(style, error, "--player P, --round or --stock"),
        DeckError::Cut(error) if error.stock < 2 => {
            format!("a cut needs two cards, and the stock has {}", error.stock)
        }
        DeckError::Cut(error) => {
            format!("the stock has {} cards, so cut from 1 to {}", error.stock, error.stock - 1)
        }
        DeckError::ChangedMeanwhile => {
            "another command has changed the deck, so nothing was done: look again".into()
        }
        DeckError::NoSuchPlayer(error) => no_such_player(error),
        DeckError::EmptyDeck => {
            "the deck is empty, as every card is deleted: `new` starts over, and `undo` goes back"
                .into()
        }
        DeckError::NothingToUndo => {
            "there is nothing to undo: `show` shows the deck, and `new` starts over".into()
        }
        DeckError::SavedButNotShown(error) => {
            format!(
                "the change was saved, but cannot be shown: {}. `undo` takes it back.",
                cause(error)
            )
        }
        DeckError::NotBridge(error) => {
            format!("{}; {BRIDGE_NEEDS}.\n{BRIDGE_DEAL}", input::bridge(style, error))
        }
        DeckError::SeveralPacksInBridge => {
            format!("the deck has several packs; {BRIDGE_NEEDS}.\n{BRIDGE_DEAL}")
        }
    }
}

pub fn usage(style: OutputStyle, error: &UsageError) -> String {
    match error {
        UsageError::BadPick(error) => input::notation(error),
        UsageError::BadFaces(error) => format!("'{}' is not faces: write them like 33344, 10JQKA or 'big joker'", truncate_escaped(&error.token)),
        UsageError::BadPlace(PlaceError::Reserved(name)) => format!("'{name}' is reserved: give the pile another name"),
        UsageError::BadPlace(PlaceError::Malformed(name)) => format!("'{}' is no place: give stock, drawn, deleted, a player from 1 to 64, or a name of up to 32 letters, digits and hyphens that begins with a letter", truncate_escaped(name)),
        UsageError::BadPlace(error) => truncate_escaped(&error.to_string()),
        UsageError::BadPack(PackError::Empty) => "the pack would be empty: list its faces, as in 9-A".into(),
        UsageError::BadPack(PackError::BadItem(item)) => format!("'{}' is no face, range or 'jokers': write a list like A,2-7,J-K", truncate_escaped(item)),
        UsageError::BadPack(PackError::Backwards(item)) => format!("'{}' runs backwards: a range goes from 2 up to A, so write A,2-5 for the ace to the five", truncate_escaped(item)),
        UsageError::BadPack(PackError::Twice(rank)) => format!("{} is listed twice: for several of each card, use --packs", moves::rank_name(style, *rank)),
        UsageError::BadPack(error) => truncate_escaped(&error.to_string()),
        UsageError::JokersBothWays => "--faces lists the jokers, and --no-jokers leaves them out: drop one of the two".into(),
        UsageError::NotAPile => "only a named pile can be face down or face up: give --to a name".into(),
        UsageError::BadViewer(value) => format!("DECK_TOOL_AS is '{}': set it to a player from 1 to 64, table or all", truncate_escaped(value)),
        UsageError::StockInBridge => "the bridge formats have no place for a stock: leave out --with-stock, or use another --format".into(),
        UsageError::NothingToDelete => {
            "say which cards to delete, as in `delete 5` or `delete S-Q`".into()
        }
        UsageError::BadHand(fault) => input::explain(style, fault),
        UsageError::MenuNeedsTables => "the menu shows only tables: leave out --format".into(),
        UsageError::OddsFormat => "odds prints a table or json".into(),
        UsageError::BadDate(text) => format!("there is no date '{}': write the year, month and day, such as 2027-01-05", truncate_escaped(text)),
        UsageError::NotOneLine(flag) => format!("{flag} must be one line of text, without control characters"),
        UsageError::NeverBridge => {
            format!("{BRIDGE_NEEDS}.\nAdd --no-jokers, and leave out --players and --packs.")
        }
    }
}

pub fn not_bridge(style: OutputStyle, error: &cards::BridgeError) -> String {
    format!(
        "{}; {BRIDGE_NEEDS}.\nDeal with --no-jokers, or use another --format.",
        input::bridge(style, error)
    )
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

pub fn no_such_player(NoSuchPlayer { player, hands, .. }: &NoSuchPlayer) -> String {
    match hands {
        0 => format!("there is no player {player}, as there are no hands yet: `deal` first"),
        1 => format!("there is no player {player}: only player 1 has a hand"),
        _ => format!("there is no player {player}: choose from players 1 to {hands}"),
    }
}

pub fn pack_too_small(Shortage { wanted, available, .. }: &Shortage) -> String {
    format!(
        "that takes {wanted} cards, but the deck has {available}: lower --cards or --players, or add --packs"
    )
}
