//! Taking turns at one keyboard. Every play and draw is an ordinary move of the saved deck.

mod answer;

use answer::Answer;
use cards::{CardCount, Deck, MoveError, Place, Player, SortBy, Sorting, Viewer};
use plumbing::OutputStyle;

use super::prompt::{Prompt, Stop};
use crate::{
    commands::on_deck,
    error::Error,
    formats::Format,
    messages::{
        deck::DeckMessage,
        say,
        turns::{TurnError, TurnMessage},
    },
    saved::{Action, DeckError, MoveRequest, Report, SavedDeck, State, Which},
    tables::{self, card_list},
    turns::{PLAYED, Step, Turns, is_under_way},
    usage::UsageError,
};

/// Runs turns until a player quits. The deck is then seen as the table sees it, with no hand.
pub fn take_turns(
    saved: &mut SavedDeck,
    prompt: &mut Prompt,
    style: OutputStyle,
) -> Result<(), Stop> {
    let state = look(saved)?;
    let Some(turns) = Turns::start(&state.deck) else {
        prompt.show_error(TurnError::DealFirst);
        return Err(Stop::Back);
    };
    let eraser = prompt.erase_at_the_end()?;
    if prompt.is_terminal() && eraser.is_none() {
        prompt.remark(&say(style, TurnMessage::CannotClear));
    }
    if is_under_way(&state.deck) {
        prompt.remark(&say(style, TurnMessage::TurnNotSaved));
    }
    let mut session = Session {
        sorting: sorting_of_hands(&state),
        deck: state.deck,
        turns,
        earlier: Vec::new(),
        at_keyboard: None,
        saved,
        prompt,
        style,
    };
    let result = session.run();
    // This clears the last hand from the screen.
    drop(eraser);
    saved.viewer = Viewer::Table;
    result
}

/// As the hands lie if they are sorted, and else by face.
fn sorting_of_hands(state: &State) -> Sorting {
    let hands: Vec<_> = state.deck.hands().iter().map(Vec::as_slice).collect();
    state.sorting_of(&hands).unwrap_or(Sorting::new(SortBy::Face, state.ranking))
}

fn look(saved: &SavedDeck) -> Result<State, Error> {
    let report = saved.perform::<Error>(&Action::Show { player: None }, |_, _| Ok(()))?;
    Ok(report.state)
}

struct Session<'a, 'out> {
    saved: &'a mut SavedDeck,
    prompt: &'a mut Prompt<'out>,
    style: OutputStyle,
    /// How a hand is shown. The saved hands keep their own order.
    sorting: Sorting,
    /// The saved deck, as it was last read.
    deck: Deck,
    turns: Turns,
    /// How things stood before each answer, for `undo`.
    earlier: Vec<Moment>,
    /// Whose hand may be shown.
    at_keyboard: Option<Player>,
}

struct Moment {
    deck: Deck,
    turns: Turns,
    /// What was done next.
    step: Step,
}

impl Session<'_, '_> {
    fn run(&mut self) -> Result<(), Stop> {
        loop {
            match self.step() {
                Ok(()) => {}
                Err(Stop::Back) => return Ok(()),
                Err(Stop::Failed(Error::Deck(DeckError::ChangedMeanwhile))) => {
                    self.start_again()?;
                }
                Err(Stop::Failed(Error::Deck(refusal))) => self.explain(refusal),
                Err(stop) => return Err(stop),
            }
        }
    }

    /// Asks once, and does what the answer says.
    fn step(&mut self) -> Result<(), Stop> {
        let player = self.turns.player();
        let is_waiting = self.prompt.is_terminal() && self.at_keyboard != Some(player);
        let line =
            if is_waiting { self.ask_for_player(player) } else { self.ask_for_play(player) }?;
        match Answer::read(&line) {
            Ok(Answer::Quit) => return Err(Stop::Back),
            Ok(Answer::Undo) => self.undo()?,
            Ok(Answer::To(other)) => self.give_turn(other)?,
            Ok(Answer::Nothing) => self.at_keyboard = Some(player),
            // The last player may still be typing, and must not play this one's cards.
            _ if is_waiting => self.prompt.show_error(TurnError::EnterFirst),
            Ok(Answer::Play(cards)) => self.play(cards)?,
            Ok(Answer::Draw(count)) => self.draw(count)?,
            Ok(Answer::Pass) => {
                self.remember(Step::Pass);
                self.turns.pass(&self.deck);
            }
            Err(error) => self.prompt.show_error(error),
        }
        Ok(())
    }

    /// Shows what everyone may see, while the keyboard changes hands.
    fn ask_for_player(&mut self, player: Player) -> Result<String, Stop> {
        self.at_keyboard = None;
        // A doubled Enter after a play must not show the next player's hand.
        plumbing::discard_type_ahead();
        self.prompt.erase_screen_and_scrollback()?;
        let view = self.deck.view(Viewer::Table);
        let players = tables::players_table(self.style, &view, &self.turns);
        let open_cards = tables::open_cards(self.style, &view, &self.turns);
        let last_play = tables::last_play(self.style, &self.turns);
        self.prompt.show(&format!("{players}{open_cards}{last_play}"))?;
        let hint = tables::hint(self.style, TurnMessage::AnswersBetweenTurns);
        self.prompt.read(Some(&hint), &TurnMessage::PressEnter(player))
    }

    fn ask_for_play(&mut self, player: Player) -> Result<String, Stop> {
        let view = self.deck.view(Viewer::Player(player));
        let players = tables::players_table(self.style, &view, &self.turns);
        let open_cards = tables::open_cards(self.style, &view, &self.turns);
        let last_play = tables::last_play(self.style, &self.turns);
        let hand = tables::own_hand(self.style, &view, player, self.sorting);
        let hint = tables::hint(self.style, TurnMessage::Answers);
        let whole = format!("{players}{open_cards}{last_play}\n{hand}");
        if self.prompt.has_room_for(&format!("{whole}{hint}")) {
            self.prompt.show(&whole)?;
        } else {
            // The first page gets what the player needs most.
            self.prompt.show(&format!("{last_play}{hand}{open_cards}{players}"))?;
        }
        self.prompt.read(Some(&hint), &TurnMessage::YourPlay(player))
    }

    fn play(&mut self, cards: Which) -> Result<(), Error> {
        let hand = Place::Hand(self.turns.player());
        let pile = PLAYED.parse().map_err(UsageError::BadPlace)?;
        let report =
            self.perform(&Action::Move(MoveRequest::new(cards, hand.into(), pile)), Step::Play)?;
        let seen = |moved| self.deck.seen_moving(moved, Viewer::Table);
        let cards = report.outcome.moved.iter().map(seen).collect();
        self.turns.play(cards, &self.deck);
        Ok(())
    }

    fn draw(&mut self, count: CardCount) -> Result<(), Error> {
        let player = Some(self.turns.player());
        let report = self.perform(&Action::Draw { count, player }, Step::Draw)?;
        self.turns.draw(count.get());
        let cards = report.moved().into_iter();
        self.prompt.remark(&card_list(self.style, DeckMessage::JustDrawn(player), cards));
        Ok(())
    }

    fn give_turn(&mut self, player: Player) -> Result<(), DeckError> {
        self.deck.hand(player)?;
        if player != self.turns.player() {
            self.remember(Step::GiveTurn);
            self.turns.give_to(player);
        }
        Ok(())
    }

    /// Takes back the last answer, but nothing that was done before the turns began.
    fn undo(&mut self) -> Result<(), Error> {
        let Some(moment) = self.earlier.last() else {
            self.prompt.show_error(TurnError::NothingToUndo);
            return Ok(());
        };
        // A pass moved no card, so the saved deck has no step for it.
        if moment.deck != self.deck {
            self.saved.perform::<Error>(&Action::Undo, |before, after| {
                let is_our_step = before.deck == self.deck && after.deck == moment.deck;
                if is_our_step { Ok(()) } else { Err(DeckError::ChangedMeanwhile) }
            })?;
        }
        if let Some(moment) = self.earlier.pop() {
            self.prompt.remark(&say(
                self.style,
                TurnMessage::TookBack(moment.step, moment.turns.player()),
            ));
            self.deck = moment.deck;
            self.turns = moment.turns;
        }
        Ok(())
    }

    /// Makes a move as the player whose turn it is, so that no refusal can name a hidden card.
    fn perform(&mut self, action: &Action, step: Step) -> Result<Report, Error> {
        self.saved.viewer = Viewer::Player(self.turns.player());
        let report = on_deck::perform(self.saved, action, Some(&self.deck), Format::Table)?;
        self.remember(step);
        self.deck = report.state.deck.clone();
        Ok(report)
    }

    fn remember(&mut self, step: Step) {
        self.earlier.push(Moment { deck: self.deck.clone(), turns: self.turns.clone(), step });
    }

    /// Goes on from the deck as another command has left it, with the same player if possible.
    fn start_again(&mut self) -> Result<(), Stop> {
        let player = self.turns.player();
        self.deck = look(self.saved)?.deck;
        self.turns = Turns::start(&self.deck).ok_or(DeckError::ChangedMeanwhile)?;
        if self.deck.hand(player).is_ok() {
            self.turns.give_to(player);
        }
        self.earlier.clear();
        self.prompt.show_error(DeckError::ChangedMeanwhile);
        Ok(())
    }

    /// The usual refusals advise flags and positions, which a turn does not have.
    fn explain(&mut self, refusal: DeckError) {
        let error = match refusal {
            DeckError::Move(
                MoveError::OutOfSight(card)
                | MoveError::Elsewhere(card, _)
                | MoveError::NotInPack(card),
            ) => TurnError::NotHeld(card),
            DeckError::Move(MoveError::TooFewOfRank(rank, _, held)) => {
                TurnError::TooFewHeld(rank, held)
            }
            DeckError::Move(MoveError::TooFew { len, .. }) => TurnError::ShortStock(len),
            other => return self.prompt.show_error(other),
        };
        self.prompt.show_error(error);
    }
}
