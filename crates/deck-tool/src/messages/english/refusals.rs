//! Refusals in English: what is wrong, and what to do.

use cards::{DealError, DeleteError, DrawError, NoSuchPlayer, Player, Shortage, ShuffleNumber};
use plumbing::{Language, OutputStyle, escaped_path, io_cause, plural, write_failure};

use super::input;
use crate::{
    destination::OutputError, formats::FileError, messages::Error, saved::DeckError,
    threads::NoThreads, usage::UsageError,
};

const BRIDGE_NEEDS: &str =
    "pbn and line need four hands of at most 13 cards from one pack, without jokers";
const BRIDGE_DEAL: &str = "Use `new --no-jokers` and `deal`, or another --format.";
const GATHER: &str = "`shuffle` gathers the cards again";

pub fn explain(style: OutputStyle, error: Error) -> String {
    match error {
        Error::Deck(error) => deck(style, error),
        Error::Input(FileError { path, error }) => {
            let name =
                if path.as_os_str() == "-" { "standard input".into() } else { escaped_path(path) };
            let line = error.line.map(|line| format!(", line {line}")).unwrap_or_default();
            format!("{name}{line}: {}", input::explain(style, &error.fault))
        }
        Error::Output(OutputError::Exists(path)) => {
            format!("{} exists already: choose another name, or add --force", escaped_path(path))
        }
        Error::Output(OutputError::Unwritable { path, cause }) => format!(
            "cannot write {}: {}",
            escaped_path(path),
            write_failure(Language::English, cause)
        ),
        Error::Threads(NoThreads(error)) => {
            format!(
                "cannot start a thread: {}. Try --threads 1.",
                io_cause(Language::English, error)
            )
        }
        Error::Usage(error) => usage(style, error),
    }
}

fn deck(style: OutputStyle, refusal: &DeckError) -> String {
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
        DeckError::Draw(error) => match error {
            DrawError::Shortage(shortage) => short_stock(shortage),
            DrawError::NoSuchPlayer(error) => no_such_player(error),
            _ => error.to_string(),
        },
        DeckError::Delete(error) => delete(style, error),
        DeckError::NoSuchPlayer(error) => no_such_player(error),
        DeckError::EmptyDeck => {
            "the deck is empty, as every card is deleted: `new` starts over, and `undo` goes back"
                .into()
        }
        DeckError::NothingToUndo => {
            "there is nothing to undo: `show` shows the deck, and `new` starts over".into()
        }
        DeckError::ChangedMeanwhile => {
            "another command has changed the deck, so nothing was deleted: look again".into()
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

fn usage(style: OutputStyle, error: &UsageError) -> String {
    match error {
        UsageError::BadPick(error) => input::notation(error),
        UsageError::NothingToDelete => {
            "say which cards to delete, as in `delete 5` or `delete S-Q`".into()
        }
        UsageError::BadHand(fault) => input::explain(style, fault),
        UsageError::MenuNeedsTables => "the menu shows only tables: leave out --format".into(),
        UsageError::PastLastDeal => {
            format!("the last deal is number {}: lower --start or --count", ShuffleNumber::MAX)
        }
        UsageError::PackTooSmall(Shortage { wanted, available, .. }) => {
            format!(
                "that takes {wanted} cards, but the deck has {available}: lower --cards or --players, or add --packs"
            )
        }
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

fn no_such_player(NoSuchPlayer { player, hands, .. }: &NoSuchPlayer) -> String {
    match hands {
        0 => format!("there is no player {player}, as there are no hands yet: `deal` first"),
        1 => format!("there is no player {player}: only player 1 has a hand"),
        _ => format!("there is no player {player}: choose from players 1 to {hands}"),
    }
}

fn delete(style: OutputStyle, error: &DeleteError) -> String {
    let pile = |holder: &Option<Player>| {
        holder.map_or("the stock".into(), |player| format!("player {player}'s hand"))
    };
    match error {
        DeleteError::PastTheEnd { position, holder, len: 0 } => {
            format!(
                "there is no card {position}: {} is empty. `show` shows where the cards are.",
                pile(holder)
            )
        }
        DeleteError::PastTheEnd { position, holder, len } => {
            format!(
                "there is no card {position}: {} has {} (1 to {len})",
                pile(holder),
                plural(len, "card")
            )
        }
        DeleteError::WhichPile(position) => {
            format!(
                "the cards are dealt, so say whose card {position} is meant: add --player P, --round or --stock"
            )
        }
        DeleteError::AlreadyDeleted(card) => {
            format!("{} is already deleted: `undo` or `new` brings it back", style.card(*card))
        }
        DeleteError::NotInPack(card) => {
            format!("{} is not in this deck: `new` starts one with jokers", style.card(*card))
        }
        DeleteError::Elsewhere { card, holder } => {
            format!("{} is not in {}: `show` shows where it is", style.card(*card), pile(holder))
        }
        DeleteError::Twice(card) => {
            format!("the same card is named twice ({}): name each card once", style.card(*card))
        }
        DeleteError::NoSuchPlayer(error) => no_such_player(error),
        DeleteError::NobodyHolds => "no player holds a card: `deal` first".into(),
        DeleteError::RoundSize { expected, given } => {
            format!(
                "a round takes one card from each player who holds any: give {expected}, not {given}"
            )
        }
        _ => error.to_string(),
    }
}
