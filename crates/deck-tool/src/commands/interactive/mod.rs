//! The menu, and the questions of a bare `delete`: the same actions as the subcommands, asked for.

mod pager;
mod prompt;
mod questions;

use std::io::{self, BufRead, IsTerminal, Write};

use cards::{Scope, Viewer};
use plumbing::{Console, Tone};
use prompt::{Prompt, Stop};

use super::on_deck;
use crate::{
    error::Error,
    formats::Format,
    messages::{
        menu::{MenuItem, MenuMessage},
        say,
    },
    saved::{Action, Report, SavedDeck},
    tables::{self, Piles},
    usage::UsageError,
};

const SHOW: Action = Action::Show { player: None };

/// Shows the cards, asks which to delete, and deletes them. All the asking is on standard error.
pub fn ask_and_delete(
    saved: &SavedDeck,
    scope: Option<Scope>,
    format: Format,
    console: &Console,
) -> Result<(), Error> {
    if !(io::stdin().is_terminal() && io::stderr().is_terminal()) {
        return Err(UsageError::NothingToDelete.into());
    }
    let report = on_deck::perform(saved, &SHOW, None, Format::Table)?;
    for line in on_deck::note_lines(console.err, report.outcome.notes.iter()) {
        console.note(&line);
    }
    let mut prompt = Prompt::new(io::stdin().lock(), io::stderr(), console.err, false);
    prompt.show(&tables::render_tables(console.err, &SHOW, &report, Piles::AllPlayable))?;
    match questions::delete(&mut prompt, &report.state.deck, saved.viewer, scope) {
        Ok(action) => on_deck::run(saved, &action, Some(&report.state.deck), format, console),
        Err(Stop::Back | Stop::EndOfInput) => {
            console.note(&say(console.err, MenuMessage::NothingDeleted));
            Ok(())
        }
        Err(Stop::Failed(error)) => Err(error),
    }
}

pub fn menu(saved: SavedDeck, console: &Console) -> Result<(), Error> {
    let report = on_deck::perform(&saved, &SHOW, None, Format::Table)?;
    let has_screen = console.has_screen && io::stdin().is_terminal();
    let prompt = Prompt::new(io::stdin().lock(), io::stdout().lock(), console.out, has_screen);
    let mut menu = Menu {
        may_see_all: saved.viewer == Viewer::All,
        saved,
        console,
        prompt,
        action: SHOW,
        report,
    };
    menu.draw(true)?;
    loop {
        let error = match menu.step() {
            Ok(true) | Err(Stop::Back) => None,
            Ok(false) | Err(Stop::EndOfInput) => return Ok(()),
            Err(Stop::Failed(Error::Deck(refusal))) => Some(refusal),
            Err(Stop::Failed(error)) => return Err(error),
        };
        if error.is_some() {
            (menu.action, menu.report) =
                (SHOW, on_deck::perform(&menu.saved, &SHOW, None, Format::Table)?);
        }
        menu.draw(false)?;
        if let Some(refusal) = error {
            menu.prompt.show_error(refusal);
        }
    }
}

struct Menu<'a, R, W> {
    saved: SavedDeck,
    /// Whether the menu was opened without a view. If not, it offers only other views.
    may_see_all: bool,
    console: &'a Console,
    prompt: Prompt<R, W>,
    /// The last action, and the deck after it.
    action: Action,
    report: Report,
}

impl<R: BufRead, W: Write> Menu<'_, R, W> {
    /// Asks for one action and carries it out. Tells whether to go on.
    fn step(&mut self) -> Result<bool, Stop> {
        let item = self.prompt.choose(
            MenuMessage::Choose,
            &MenuItem::NUMBERED.map(|(key, item)| (key, item, MenuMessage::Menu(item))),
            None,
        )?;
        let (prompt, state) = (&mut self.prompt, &self.report.state);
        let action = match item {
            MenuItem::New => questions::new(prompt)?,
            MenuItem::Show => SHOW,
            MenuItem::Shuffle => Action::Shuffle { seed: None, remaining: false },
            MenuItem::Delete => questions::delete(prompt, &state.deck, self.saved.viewer, None)?,
            MenuItem::Deal => questions::deal(prompt, &state.deck)?,
            MenuItem::Sort => questions::sort(prompt, state.ranking)?,
            MenuItem::Undo => Action::Undo,
            MenuItem::Draw => questions::draw(prompt, &state.deck)?,
            MenuItem::Move => questions::move_cards(prompt, &state.deck)?,
            MenuItem::Cut => questions::cut(prompt, &state.deck)?,
            MenuItem::View => {
                self.saved.viewer = questions::viewer(prompt, &state.deck, self.may_see_all)?;
                SHOW
            }
            MenuItem::Quit => return Ok(false),
        };
        let seen = matches!(action, Action::Delete { .. } | Action::Move(_)).then_some(&state.deck);
        self.report = on_deck::perform(&self.saved, &action, seen, Format::Table)?;
        on_deck::animate(&action, &self.report, self.console, &mut self.prompt.out)?;
        self.action = action;
        Ok(true)
    }

    fn draw(&mut self, welcome: bool) -> io::Result<()> {
        let style = self.console.out;
        let mut page = String::new();
        if welcome {
            let suits = cards::Suit::ALL.map(|suit| style.suit(suit)).join(" ");
            let name = style.paint(Tone::Strong, say(style, MenuMessage::Welcome));
            let title = format!("{}  {name}", style.glyph(suits.as_str(), "*"));
            page = style.wrap(&format!("{title}\n{}\n", say(style, MenuMessage::HowToUseMenu)));
        }
        page += &tables::render_tables(style, &self.action, &self.report, Piles::AllPlayable);
        let notes = std::mem::take(&mut self.report.outcome.notes);
        for line in on_deck::note_lines(style, notes.iter()) {
            self.prompt.remark(&line);
        }
        self.prompt.show(&page)
    }
}
