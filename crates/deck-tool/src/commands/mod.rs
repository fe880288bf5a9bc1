//! From the command line to what is done.

mod generate;
mod input;
mod interactive;
mod on_deck;
mod sort;

use std::io;

use cards::Scope;
use plumbing::Console;

use crate::{
    cli::{Arguments, Command, DeleteFlags},
    formats::Format,
    saved::{Action, DealRequest, SavedDeck, SortRequest},
    usage::UsageError,
};

pub fn run(arguments: Arguments, console: &Console) -> anyhow::Result<()> {
    let Some(command) = arguments.command else {
        return Ok(plumbing::print_help::<Arguments>()?);
    };
    let format = arguments.format.unwrap_or_default();
    let saved_deck = || SavedDeck::locate(arguments.deck, *console);
    let action = match command {
        Command::New { pack, order } => {
            Action::New { pack: pack.pack(), order: order.given.unwrap_or_default() }
        }
        Command::Show { player } => Action::Show { player },
        Command::Shuffle { seed, remaining } => Action::Shuffle { seed, remaining },
        Command::Deal { deal, shuffle } => Action::Deal(DealRequest {
            players: deal.players,
            portion: deal.cards.into(),
            shuffle,
            seed: deal.seed,
            sort: deal.sort,
            order: deal.order.given,
        }),
        Command::Delete(flags) if flags.cards.is_empty() => {
            return interactive::ask_and_delete(&saved_deck()?, scope(&flags), format, console);
        }
        Command::Delete(flags) => {
            let picks = cards::parse_picks(&flags.cards).map_err(UsageError::BadPick)?;
            Action::Delete { scope: scope(&flags).unwrap_or(Scope::Anywhere), picks }
        }
        Command::Sort(mut flags) => {
            if flags.cards == ["-"] {
                flags.input = flags.cards.pop().map(Into::into);
            }
            let how =
                SortRequest { by: flags.by, order: flags.order.given, reverse: flags.reverse };
            if flags.input.is_some() || !flags.cards.is_empty() {
                return sort::run(&flags, how.sorting(cards::Order::default()), format, console);
            }
            Action::Sort { how, player: flags.player }
        }
        Command::Draw { count, player } => Action::Draw { count, player },
        Command::Undo => Action::Undo,
        Command::Interactive if format != Format::Table => {
            return Err(UsageError::MenuNeedsTables.into());
        }
        Command::Interactive => return interactive::menu(&saved_deck()?, console),
        Command::Generate(flags) => return generate::run(&flags, arguments.format, console),
        Command::Manual(manual) => {
            return Ok(manual.write::<Arguments>(&crate::messages::help().man, &mut io::stdout())?);
        }
    };
    on_deck::run(&saved_deck()?, &action, None, format, console)
}

const fn scope(flags: &DeleteFlags) -> Option<Scope> {
    match flags.player {
        Some(player) => Some(Scope::Hand(player)),
        None if flags.stock => Some(Scope::Stock),
        None if flags.round => Some(Scope::Round),
        None => None,
    }
}
