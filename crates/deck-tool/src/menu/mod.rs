//! The menu: the same actions as the subcommands, asked for.

mod questions;
mod words;

use std::io::{self, IsTerminal};

use cards::{Suit, Viewer};
use clap::Args;
use plumbing::{Console, Error, Message, OutputStyle, Tone, help};
use words::{MenuItem, MenuMessage};

use crate::{
    deck::{
        action::Action,
        ask::which_to_delete,
        flags::ViewFlags,
        run::{animate, look, note_lines, perform},
        saved::{Report, SavedDeck},
        tables::{Piles, render_tables},
        turns::piles,
        words::DeckMessage,
    },
    formats::Format,
    play::session::take_turns,
    prompt::{Choice, Prompt, Stop},
};

#[derive(Args, Debug)]
#[command(about = help("Do all this from a menu", "用菜单完成这些操作"))]
#[command(aliases = ["menu", "菜单"])]
pub struct MenuFlags {
    #[command(flatten)]
    view: ViewFlags,
}

pub fn run(flags: MenuFlags, console: &Console) -> Result<(), Error> {
    let saved = flags.view.locate(console)?;
    let report = look(&saved)?;
    let has_screen = console.has_screen && io::stdin().is_terminal();
    // It is not locked, since the thread that watches for Ctrl-C may erase the screen.
    let mut out = io::stdout();
    let prompt = Prompt::new(&mut out, console.out, has_screen);
    let may_see_all = saved.viewer.is_none_or(|viewer| viewer == Viewer::All);
    let mut menu = Menu { saved, may_see_all, console, prompt, action: Action::SHOW, report };
    // Friends who have played cards by commands are all looking at the screen too.
    let state = &menu.report.state;
    let is_being_played =
        state.has_dealt_hands() && !state.deck.cards_at(&piles::played()).is_empty();
    if is_being_played
        && menu.prompt.is_terminal()
        && menu.saved.viewer.is_none()
        && state.turns.is_none()
    {
        menu.saved.viewer = Some(Viewer::Table);
        menu.report = look(&menu.saved)?;
    }
    menu.draw(&welcome(console.out))?;
    loop {
        match menu.step() {
            Ok(()) | Err(Stop::Back) => menu.draw("")?,
            Err(Stop::Quit) => return Ok(()),
            Err(Stop::Refused(refusal)) => {
                menu.report = look(&menu.saved)?;
                menu.action = Action::SHOW;
                menu.draw("")?;
                menu.prompt.show_error(&*refusal);
            }
            Err(Stop::Failed(error)) => return Err(error),
        }
    }
}

fn welcome(style: OutputStyle) -> String {
    let suits = Suit::ALL.map(|suit| style.suit(suit)).join(" ");
    let name = style.paint(Tone::Strong, MenuMessage::Welcome.words(style));
    let title = format!("{}  {name}", style.glyph(suits.as_str(), "*"));
    style.wrap(&format!("{title}\n{}\n", MenuMessage::HowToUseMenu.words(style)))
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
            name: Box::new(MenuMessage::Menu(item)),
        });
        let item = match self.prompt.choose(&MenuMessage::Choose, &items, Some(MenuItem::Show)) {
            Err(Stop::Back) => MenuItem::Quit,
            chosen => chosen?,
        };

        let prompt = &mut self.prompt;
        let state = &self.report.state;
        let viewer = self.saved.viewer_of(state);
        let ends_hand = matches!(item, MenuItem::New | MenuItem::Shuffle | MenuItem::Deal);
        self.saved.force = ends_hand && state.turns.is_some() && prompt.is_terminal();
        if self.saved.force && !prompt.confirm(&DeckMessage::SpoilHand)? {
            return Err(Stop::Back);
        }
        let action = match item {
            MenuItem::New => questions::new(prompt)?,
            MenuItem::Show => Action::SHOW,
            MenuItem::Shuffle => Action::Shuffle { seed: None, remaining: false },
            MenuItem::Delete => which_to_delete(prompt, state, viewer, None)?,
            MenuItem::Deal => questions::deal(prompt, state, viewer)?,
            MenuItem::Sort => questions::sort(prompt, state.ranking)?,
            MenuItem::Undo => Action::Undo,
            MenuItem::Draw => questions::draw(prompt, state)?,
            MenuItem::Move => questions::move_cards(prompt, state, viewer)?,
            MenuItem::Cut => questions::cut(prompt, state)?,
            MenuItem::View => {
                let viewer = questions::viewer(prompt, state, self.may_see_all)?;
                let shows_hand = state.turns.is_some() && viewer != Viewer::Table;
                if shows_hand
                    && prompt.is_terminal()
                    && !prompt.confirm(&MenuMessage::ShowHidden)?
                {
                    return Err(Stop::Back);
                }
                self.saved.viewer = Some(viewer);
                Action::SHOW
            }
            MenuItem::Play => {
                // Whoever chose a view may have left the keyboard by the end.
                self.saved.viewer = (!self.may_see_all).then_some(Viewer::Table);
                take_turns(&self.saved, prompt, self.console.out)?;
                Action::SHOW
            }
            MenuItem::Odds => {
                self.action = Action::SHOW;
                return questions::odds(prompt, state, viewer, self.console);
            }
            MenuItem::Quit => return Err(Stop::Quit),
        };
        self.perform(action)
    }

    fn perform(&mut self, action: Action) -> Result<(), Stop> {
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
