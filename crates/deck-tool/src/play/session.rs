//! Taking turns at one keyboard. Every answer is an action on the saved deck.

use cards::Player;
use plumbing::{Message, OutputStyle};

use super::{
    answer::Answer,
    screen::{TurnScreen, answers, ending, hint},
    start,
    words::TurnMessage,
};
use crate::{
    deck::{
        action::{Action, Note, Start, TurnAction},
        error::DeckError,
        run::{look, perform},
        saved::{Report, SavedDeck},
        state::State,
        turns::{NextDeal, Turns, error::TurnError},
        words::DeckMessage,
    },
    formats::{Format, tables::card_list},
    prompt::{Prompt, Stop},
};

/// Resumes the hand or starts one, and runs turns until a player quits.
pub fn take_turns(saved: &SavedDeck, prompt: &mut Prompt, style: OutputStyle) -> Result<(), Stop> {
    let state = look(saved)?.state;
    let mut session = Session { state, at_keyboard: None, saved, prompt, style };
    if session.state.turns.is_none() {
        let start = start::ask(session.prompt, &session.state)?;
        session.perform(&Action::Start(start))?;
    }
    // When it is dropped, this clears the last hand from the screen.
    let eraser = session.prompt.erase_at_the_end()?;
    if session.prompt.is_terminal() && eraser.is_none() {
        session.prompt.remark(&TurnMessage::CannotClear.words(style));
    }
    session.run()
}

struct Session<'a, 'out> {
    saved: &'a SavedDeck,
    prompt: &'a mut Prompt<'out>,
    style: OutputStyle,
    /// The saved deck, as it was last read.
    state: State,
    /// Whose hand may be shown.
    at_keyboard: Option<Player>,
}

impl Session<'_, '_> {
    fn run(&mut self) -> Result<(), Stop> {
        while let Some(turns) = self.state.turns.clone() {
            match self.step(&turns) {
                Ok(()) => {}
                Err(Stop::Back) => break,
                // Without a hand there is no next question to show it with.
                Err(Stop::Refused(refusal)) if self.state.turns.is_some() => {
                    self.prompt.show_error(&*refusal);
                }
                Err(stop) => return Err(stop),
            }
        }
        Ok(())
    }

    /// Asks once, and does what the answer says.
    fn step(&mut self, turns: &Turns) -> Result<(), Stop> {
        let player = turns.player();
        let is_waiting = self.prompt.is_terminal() && self.at_keyboard != Some(player);
        let line = self.ask(turns, is_waiting)?;
        match Answer::read(&line).map_err(DeckError::Turn)? {
            Answer::Quit => return Err(Stop::Back),
            Answer::Help => self.help()?,
            Answer::Undo => self.undo(turns)?,
            Answer::End => self.end(turns.next_deal.clone())?,
            Answer::Nothing => self.at_keyboard = Some(player),
            Answer::Act(
                action @ (TurnAction::To(_) | TurnAction::Take(_) | TurnAction::Flip(_)),
            ) => {
                self.act(action, player)?;
            }
            // The last player may still be typing, and must not act for this one.
            Answer::Take if is_waiting => self.prompt.show_error(&TurnError::TakeForWhom),
            Answer::Act(_) if is_waiting => self.prompt.show_error(&TurnError::EnterFirst),
            Answer::Take => self.act(TurnAction::Take(player), player)?,
            Answer::Act(action) => self.act(action, player)?,
        }
        Ok(())
    }

    /// Shows the table, and unless the keyboard is changing hands, the cards of the player too.
    fn ask(&mut self, turns: &Turns, is_waiting: bool) -> Result<String, Stop> {
        let player = turns.player();
        let (answers, question) = if is_waiting {
            self.at_keyboard = None;
            // A doubled Enter after a play must not show the next player's hand.
            plumbing::discard_type_ahead();
            self.prompt.erase_screen_and_scrollback()?;
            (TurnMessage::AnswersBetweenTurns, TurnMessage::PressEnter(player))
        } else {
            (TurnMessage::Answers, TurnMessage::YourPlay(player))
        };
        let hint = hint(self.style, answers);
        let screen = TurnScreen::new(self.style, &self.state, turns, !is_waiting);
        self.prompt.show(&screen.in_rows(self.prompt.rows_beside(&hint)))?;
        self.prompt.read(Some(&hint), &question)
    }

    fn act(&mut self, action: TurnAction, player: Player) -> Result<(), Stop> {
        let is_draw = matches!(action, TurnAction::Draw(_));
        let report = self.perform(&Action::Turn(action))?;
        for note in report.outcome.notes.iter().filter(|note| matches!(note, Note::Refilled(_))) {
            self.prompt.remark(&note.words(self.style));
        }
        if is_draw {
            let cards = report.outcome.moved.iter().map(|moved| Some(moved.card));
            self.prompt.remark(&card_list(self.style, DeckMessage::JustDrawn(Some(player)), cards));
        }
        Ok(())
    }

    fn help(&mut self) -> Result<(), Stop> {
        self.prompt.show(&answers(self.style))?;
        if self.prompt.is_terminal() {
            self.prompt.read(None, &TurnMessage::GoBack)?;
        }
        Ok(())
    }

    /// Takes back the last answer, but nothing that was done before the hand began.
    fn undo(&mut self, turns: &Turns) -> Result<(), Stop> {
        let step = turns.last_step.as_ref().ok_or(DeckError::Turn(TurnError::NothingToUndo))?;
        self.perform(&Action::Undo)?;
        self.prompt.remark(&TurnMessage::TookBack(step.kind, step.player).words(self.style));
        Ok(())
    }

    /// Turns everything up, and offers the next hand.
    fn end(&mut self, next_deal: NextDeal) -> Result<(), Stop> {
        self.perform(&Action::End)?;
        self.at_keyboard = None;
        self.prompt.show(&ending(self.style, &self.state))?;
        if self.prompt.is_terminal() {
            plumbing::discard_type_ahead();
        }
        let action = loop {
            let answer = self.prompt.read(None, &TurnMessage::NextHand)?;
            match (answer.as_str(), plumbing::is_yes(&answer)) {
                ("" | "好" | "要", _) | (_, Some(true)) => {
                    break Action::Start(Start::Deal(next_deal));
                }
                ("undo" | "撤销", _) => break Action::Undo,
                ("q" | "quit" | "不" | "不要" | "退出", _) | (_, Some(false)) => {
                    return Err(Stop::Back);
                }
                _ => {}
            }
        };
        self.perform(&action)?;
        Ok(())
    }

    /// Refuses an action if another command has changed the deck since it was shown.
    fn perform(&mut self, action: &Action) -> Result<Report, DeckError> {
        let report = perform(self.saved, action, Some(&self.state), Format::Table);
        match &report {
            Ok(report) => self.state = report.state.clone(),
            Err(DeckError::ChangedMeanwhile) => {
                self.state = look(self.saved)?.state;
                // The cards may have been dealt anew, and whoever sits here must not see them.
                self.at_keyboard = None;
            }
            Err(_) => {}
        }
        report
    }
}
