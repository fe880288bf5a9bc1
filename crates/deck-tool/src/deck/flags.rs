//! What the commands on the saved deck have in common.

use std::{env, path::PathBuf};

use cards::{Source, Viewer};
use clap::Args;
use plumbing::{Console, Error, help, one_of};

use super::{
    action::Action,
    ask::{ask_and_delete, ask_for_force},
    run::run_on_deck,
    saved::SavedDeck,
    usage::UsageError,
};
use crate::{
    formats::Format,
    values::{formats_help, viewer},
};

#[derive(Args, Clone, Debug)]
pub struct DeckFlag {
    #[arg(long, value_name = "FILE")]
    #[arg(help = help(
        "Use another deck file (also: DECK_TOOL_DECK)",
        "改用另一个存档（也可设置 DECK_TOOL_DECK）",
    ))]
    deck: Option<PathBuf>,
}

impl DeckFlag {
    pub fn locate(self, viewer: Option<Viewer>, console: &Console) -> Result<SavedDeck, Error> {
        Ok(SavedDeck::locate(self.deck, viewer, *console)?)
    }
}

#[derive(Args, Clone, Debug)]
pub struct ViewFlags {
    #[command(flatten)]
    deck: DeckFlag,
    #[arg(long = "as", value_name = "P", value_parser = viewer)]
    #[arg(help = help(
        "Show only what player P, or the table, can see (also: DECK_TOOL_AS)",
        "只显示玩家 P 或旁观者（table）看得见的牌（也可设置 DECK_TOOL_AS）",
    ))]
    viewer: Option<Viewer>,
}

impl ViewFlags {
    /// The deck, for whoever the flag or else `DECK_TOOL_AS` says is looking.
    pub fn locate(self, console: &Console) -> Result<SavedDeck, Error> {
        let variable =
            env::var_os("DECK_TOOL_AS").unwrap_or_default().to_string_lossy().into_owned();
        if self.viewer.is_some() || variable.is_empty() {
            return self.deck.locate(self.viewer, console);
        }
        let viewer = viewer(&variable).map_err(|_| UsageError::BadViewer(variable))?;
        self.deck.locate(Some(viewer), console)
    }
}

#[derive(Args, Debug)]
pub struct ForceFlag {
    #[arg(long, help = help("Do it even while a hand is being played", "即使有一局正在进行也照做"))]
    pub force: bool,
}

/// The flags of one command that does one thing to the deck.
pub trait DeckCommand: Args {
    const FORMATS: &[Format] = &Format::ALL;

    fn request(self) -> Result<Request, Error>;
}

/// What such a command asks for.
pub enum Request {
    Do(Action),
    /// Even while a hand is under way.
    Force(Action),
    /// To be asked which cards to delete.
    AskWhichToDelete(Option<Source>),
}

impl ForceFlag {
    pub const fn request(&self, action: Action) -> Request {
        if self.force { Request::Force(action) } else { Request::Do(action) }
    }
}

#[derive(Args, Debug)]
pub struct OnDeck<C: DeckCommand> {
    #[command(flatten)]
    command: C,
    #[arg(long, default_value = "table", value_parser = one_of(C::FORMATS, Format::name))]
    #[arg(help = formats_help(C::FORMATS))]
    format: Format,
    #[command(flatten)]
    view: ViewFlags,
}

impl<C: DeckCommand> OnDeck<C> {
    pub fn run(self, console: &Console) -> Result<(), Error> {
        let request = self.command.request()?;
        let mut saved = self.view.locate(console)?;
        saved.force = matches!(request, Request::Force(_));
        match request {
            Request::Do(action) | Request::Force(action) => {
                ask_for_force(&mut saved, &action, console)?;
                run_on_deck(&saved, &action, None, self.format, console)
            }
            Request::AskWhichToDelete(from) => ask_and_delete(&saved, from, self.format, console),
        }
    }
}
