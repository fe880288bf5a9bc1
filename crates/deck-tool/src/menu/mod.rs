//! The menu, and the questions of a bare `delete`: the same actions as the subcommands, asked for.

pub mod questions;

use std::io::{self, IsTerminal};

use cards::{Source, Suit, Viewer};
use plumbing::{Console, OutputStyle, Tone};

use crate::{
    deck::{
        action::{Action, Start},
        error::DeckError,
        run::{animate, note_lines, perform, run_on_deck},
        saved::{Report, SavedDeck},
        tables::{Piles, render_tables},
        usage::UsageError,
    },
    error::Error,
    formats::Format,
    messages::{
        menu::{MenuItem, MenuMessage},
        say,
        turns::TurnMessage,
    },
    play::session::{look, take_turns},
    prompt::{Choice, Prompt, Stop},
};

pub const SHOW: Action = Action::Show { player: None };

/// Shows the cards, asks which to delete, and deletes them. All the asking is on standard error.
pub fn ask_and_delete(
    saved: &SavedDeck,
    from: Option<Source>,
    format: Format,
    console: &Console,
) -> Result<(), Error> {
    if !(io::stdin().is_terminal() && io::stderr().is_terminal()) {
        return Err(UsageError::NothingToDelete.into());
    }
    let report = perform(saved, &SHOW, None, Format::Table)?;
    for line in note_lines(console.err, report.outcome.notes.iter()) {
        console.note(&line);
    }
    let mut out = io::stderr();
    let mut prompt = Prompt::new(&mut out, console.err, false);
    prompt.show(&render_tables(console.err, &SHOW, &report, Piles::AllPlayable))?;
    match questions::delete(&mut prompt, &report.state, saved.viewer_of(&report.state), from) {
        Ok(action) => run_on_deck(saved, &action, Some(&report.state), format, console),
        Err(Stop::Back | Stop::Quit) => {
            console.note(&say(console.err, MenuMessage::NothingDeleted));
            Ok(())
        }
        Err(Stop::Failed(error)) => Err(error),
    }
}

/// Runs a command. If a hand is under way that it would spoil, a person is asked whether to go on.
pub fn asking_for_force(
    saved: &mut SavedDeck,
    console: &Console,
    run: impl Fn(&SavedDeck) -> Result<(), Error>,
) -> Result<(), Error> {
    let result = run(saved);
    let can_ask = io::stdin().is_terminal() && io::stderr().is_terminal();
    if !(can_ask && matches!(result, Err(Error::Deck(DeckError::UnderWay)))) {
        return result;
    }
    let mut out = io::stderr();
    saved.force = matches!(
        Prompt::new(&mut out, console.err, false).confirm(&TurnMessage::SpoilHand),
        Ok(true)
    );
    if saved.force { run(saved) } else { result }
}

/// `play`: starts a hand if it is told how, and takes turns.
pub fn play(mut saved: SavedDeck, start: Option<Start>, console: &Console) -> Result<(), Error> {
    saved.viewer = None;
    if let Some(action) = start.map(Action::Start) {
        asking_for_force(&mut saved, console, |saved| {
            perform(saved, &action, None, Format::Table).map(drop)
        })?;
    }
    saved.force = false;
    let mut out = io::stdout();
    let mut prompt =
        Prompt::new(&mut out, console.out, console.has_screen && io::stdin().is_terminal());
    if let Err(Stop::Failed(error)) = take_turns(&saved, &mut prompt, console.out) {
        return Err(error);
    }
    if look(&saved)?.turns.is_some() {
        console.note(&say(console.err, TurnMessage::Saved));
    }
    Ok(())
}

pub fn menu(saved: SavedDeck, console: &Console) -> Result<(), Error> {
    let report = perform(&saved, &SHOW, None, Format::Table)?;
    let has_screen = console.has_screen && io::stdin().is_terminal();
    // It is not locked, since the thread that watches for Ctrl-C may erase the screen.
    let mut out = io::stdout();
    let prompt = Prompt::new(&mut out, console.out, has_screen);
    let may_see_all = saved.viewer.is_none_or(|viewer| viewer == Viewer::All);
    let mut menu = Menu { saved, may_see_all, console, prompt, action: SHOW, report };
    menu.draw(&welcome(console.out))?;
    loop {
        match menu.step() {
            Ok(()) | Err(Stop::Back) => menu.draw("")?,
            Err(Stop::Quit) => return Ok(()),
            Err(Stop::Failed(Error::Deck(refusal))) => {
                menu.perform(SHOW)?;
                menu.draw("")?;
                menu.prompt.show_error(refusal);
            }
            Err(Stop::Failed(error)) => return Err(error),
        }
    }
}

fn welcome(style: OutputStyle) -> String {
    let suits = Suit::ALL.map(|suit| style.suit(suit)).join(" ");
    let name = style.paint(Tone::Strong, say(style, MenuMessage::Welcome));
    let title = format!("{}  {name}", style.glyph(suits.as_str(), "*"));
    style.wrap(&format!("{title}\n{}\n", say(style, MenuMessage::HowToUseMenu)))
}

struct Menu<'a> {
    saved: SavedDeck,
    /// Whether the menu was opened without a view. If not, it offers only other views.
    may_see_all: bool,
    console: &'a Console,
    prompt: Prompt<'a>,
    /// The last action, and the deck after it.
    action: Action,
    report: Report,
}

impl Menu<'_> {
    /// Asks for one action, and carries it out.
    fn step(&mut self) -> Result<(), Stop> {
        let items = MenuItem::NUMBERED.map(|(key, item)| Choice {
            key,
            value: item,
            name: MenuMessage::Menu(item),
        });
        let item = self.prompt.choose(MenuMessage::Choose, &items, None)?;

        let prompt = &mut self.prompt;
        let state = &self.report.state;
        let viewer = self.saved.viewer_of(state);
        let ends_hand = matches!(item, MenuItem::New | MenuItem::Shuffle | MenuItem::Deal);
        self.saved.force = ends_hand && state.turns.is_some() && prompt.is_terminal();
        if self.saved.force && !prompt.confirm(&TurnMessage::SpoilHand)? {
            return Err(Stop::Back);
        }
        let action = match item {
            MenuItem::New => questions::new(prompt)?,
            MenuItem::Show => SHOW,
            MenuItem::Shuffle => Action::Shuffle { seed: None, remaining: false },
            MenuItem::Delete => questions::delete(prompt, state, viewer, None)?,
            MenuItem::Deal => questions::deal(prompt, state, viewer)?,
            MenuItem::Sort => questions::sort(prompt, state.ranking)?,
            MenuItem::Undo => Action::Undo,
            MenuItem::Draw => questions::draw(prompt, state)?,
            MenuItem::Move => questions::move_cards(prompt, state, viewer)?,
            MenuItem::Cut => questions::cut(prompt, state)?,
            MenuItem::View => {
                self.saved.viewer = Some(questions::viewer(prompt, state, self.may_see_all)?);
                SHOW
            }
            MenuItem::Play => {
                // Whoever chose a view may have left the keyboard by the end.
                self.saved.viewer = (!self.may_see_all).then_some(Viewer::Table);
                take_turns(&self.saved, prompt, self.console.out)?;
                SHOW
            }
            MenuItem::Quit => return Err(Stop::Quit),
        };
        Ok(self.perform(action)?)
    }

    fn perform(&mut self, action: Action) -> Result<(), Error> {
        // Positions mean the cards that the user saw, so those must not have changed since.
        let takes_positions = matches!(action, Action::Delete { .. } | Action::Move(_));
        let seen = takes_positions.then_some(&self.report.state);
        self.report = perform(&self.saved, &action, seen, Format::Table)?;
        animate(&action, &self.report, self.console, &mut self.prompt.out())?;
        self.action = action;
        Ok(())
    }

    /// Shows the deck below a `heading`, with the notes of the last action.
    fn draw(&mut self, heading: &str) -> io::Result<()> {
        let style = self.console.out;
        let tables = render_tables(style, &self.action, &self.report, Piles::AllPlayable);
        let notes = std::mem::take(&mut self.report.outcome.notes);
        for line in note_lines(style, notes.iter()) {
            self.prompt.remark(&line);
        }
        self.prompt.show(&format!("{heading}{tables}"))
    }
}
