//! From the command line to what is done.

use std::{env, io};

use cards::{Ranking, Viewer};
use plumbing::Console;

use crate::{
    cli::{self, Arguments, Command},
    convert,
    deck::{
        action::{Action, DealRequest, SortRequest},
        moves::{delete_action, delete_source, move_action},
        run::run_on_deck,
        saved::SavedDeck,
        usage::UsageError,
    },
    error::Error,
    formats::Format,
    generate,
    menu::{self, ask_and_delete, asking_for_force},
    messages::help,
    odds, seal, sort,
    terms::setup::Purpose,
};

pub fn run(arguments: Arguments, console: &Console) -> Result<(), Error> {
    let Some(command) = arguments.command else {
        return Ok(plumbing::print_help::<Arguments>()?);
    };
    let format = arguments.format.unwrap_or_default();
    let force = command.is_forced();
    let saved_deck = || {
        let mut saved = SavedDeck::locate(arguments.deck, viewer(arguments.viewer)?, *console)?;
        saved.force = force;
        Ok::<_, Error>(saved)
    };
    let action = match command {
        Command::New { pack, order, .. } => {
            let setup = pack.setup()?;
            Action::New {
                game: setup.game,
                pack: setup.pack(Purpose::Dealing),
                ranking: order.request().applied_to(setup.order()),
            }
        }
        Command::Show { player } => Action::Show { player },
        Command::Shuffle { seed, remaining, .. } => Action::Shuffle { seed, remaining },
        Command::Deal { deal, shuffle, .. } => Action::Deal(DealRequest {
            players: deal.players,
            cards: deal.cards,
            shuffle,
            seed: deal.seed,
            sort: deal.sort,
            order: deal.order.request(),
        }),
        Command::Delete(flags) => match delete_action(&flags)? {
            Some(action) => action,
            None => {
                return ask_and_delete(&saved_deck()?, delete_source(&flags), format, console);
            }
        },
        Command::Move(flags) => move_action(flags)?,
        Command::Cut { cards, seed } => Action::Cut { cards, seed },
        Command::Sort(mut flags) => {
            if flags.cards == ["-"] {
                flags.input = flags.cards.pop().map(Into::into);
            }
            let how =
                SortRequest { by: flags.by, order: flags.order.request(), reverse: flags.reverse };
            if flags.input.is_some() || !flags.cards.is_empty() {
                return sort::run(&flags, how.sorting(Ranking::default()), format, console);
            }
            Action::Sort { how, player: flags.player }
        }
        Command::Draw { count, player } => Action::Draw { count, player },
        Command::Undo => Action::Undo,
        Command::Interactive | Command::Play(_) if format != Format::Table => {
            return Err(UsageError::MenuNeedsTables.into());
        }
        Command::Interactive => return menu::menu(saved_deck()?, console),
        Command::Play(flags) => return menu::play(saved_deck()?, flags.start(), console),
        Command::Generate(flags) if flags.sealed.is_some() => {
            return generate::run(&flags, arguments.format, console)
                .map_err(seal::create::with_advice_for_seal);
        }
        Command::Generate(flags) => return generate::run(&flags, arguments.format, console),
        Command::Convert(flags) => return convert::run(&flags, arguments.format, console),
        Command::Odds(flags) => return odds::run(&flags, format, console),
        Command::Seal(flags) => return seal::create::seal(&flags, format, console),
        Command::Verify(flags) => return seal::verify::run(&flags, format, console),
        Command::Manual(manual) => {
            return Ok(manual.write::<Arguments>(&help().man, &mut io::stdout())?);
        }
    };
    asking_for_force(&mut saved_deck()?, console, |saved| {
        run_on_deck(saved, &action, None, format, console)
    })
}

/// Who is looking, if the flag or else `DECK_TOOL_AS` says.
fn viewer(flag: Option<Viewer>) -> Result<Option<Viewer>, UsageError> {
    let variable = env::var_os("DECK_TOOL_AS").unwrap_or_default().to_string_lossy().into_owned();
    if flag.is_some() || variable.is_empty() {
        return Ok(flag);
    }
    cli::viewer(&variable).map(Some).map_err(|_| UsageError::BadViewer(variable))
}
