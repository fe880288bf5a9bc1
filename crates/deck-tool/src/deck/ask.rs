//! The questions of the commands on the saved deck.

use std::io::{self, IsTerminal};

use cards::{CardCount, Pick, Place, Player, Source, Viewer};
use plumbing::{Console, Error};

use super::{
    action::{Action, Which},
    error::DeckError,
    run::{look, note_lines, run_on_deck},
    saved::SavedDeck,
    state::State,
    tables::{Piles, render_tables},
    usage::UsageError,
    words::DeckMessage,
};
use crate::{
    formats::Format,
    prompt::{Choice, InvalidAnswer, Prompt, Stop, invalid},
};

pub const TOP_CARD: Which = Which::Top(CardCount::ONE);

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
    let report = look(saved)?;
    for line in note_lines(console.err, report.outcome.notes.iter()) {
        console.note(&line);
    }
    let mut out = io::stderr();
    let mut prompt = Prompt::new(&mut out, console.err, false);
    prompt.show(&render_tables(console.err, &Action::SHOW, &report, Piles::AllPlayable))?;
    match which_to_delete(&mut prompt, &report.state, saved.viewer_of(&report.state), from) {
        Ok(action) => run_on_deck(saved, &action, Some(&report.state), format, console),
        Err(Stop::Back | Stop::Quit) => {
            console.tell(&DeckMessage::NothingDeleted);
            Ok(())
        }
        Err(Stop::Refused(error) | Stop::Failed(error)) => Err(error),
    }
}

/// If an action would spoil a hand that is under way, asks a person whether to go on.
pub fn ask_for_force(
    saved: &mut SavedDeck,
    action: &Action,
    console: &Console,
) -> Result<(), Error> {
    let can_ask = io::stdin().is_terminal() && io::stderr().is_terminal();
    if saved.force || !can_ask || !action.needs_force() || !saved.has_hand_under_way()? {
        return Ok(());
    }
    let mut out = io::stderr();
    let answer = Prompt::new(&mut out, console.err, false).confirm(&DeckMessage::SpoilHand);
    saved.force = matches!(answer, Ok(true));
    if saved.force { Ok(()) } else { Err(DeckError::Declined.into()) }
}

/// Asks whose cards, unless that is `known` or there are no hands, and then which.
pub fn which_to_delete(
    prompt: &mut Prompt,
    state: &State,
    viewer: Viewer,
    known: Option<Source>,
) -> Result<Action, Stop> {
    DeckError::if_empty(&state.deck)?;
    let refusal_of_any_card = |from: &Source| {
        state.refusal(&Action::Delete { from: from.clone(), cards: TOP_CARD }, viewer)
    };
    let from = match known {
        Some(from) => match refusal_of_any_card(&from) {
            Some(error) => return Err(error.into()),
            None => from,
        },
        None if state.deck.hands().is_empty() => Source::Anywhere,
        None => prompt.checked(|prompt| whose_cards(prompt, state), refusal_of_any_card)?,
    };
    let question = if from == Source::Round {
        DeckMessage::WhichCardFromEach
    } else {
        DeckMessage::WhichCards
    };
    prompt.ask(&question, None, |answer| {
        let action = Action::Delete { from: from.clone(), cards: Which::Picks(picks(answer)?) };
        unless_refused(state.refusal(&action, viewer), action)
    })
}

fn whose_cards(prompt: &mut Prompt, state: &State) -> Result<Source, Stop> {
    let hands = Player::all().take(state.deck.hands().len()).map(Place::Hand);
    let mut sources: Vec<Source> = hands.map(Source::Place).collect();
    sources.push(Source::Round);
    if !state.deck.stock().is_empty() {
        sources.push(Source::Place(Place::Stock));
    }
    let choices = Choice::numbered(sources, |source| match source {
        Source::Place(Place::Hand(player)) => DeckMessage::PlayerName(*player),
        Source::Round => DeckMessage::OneFromEach,
        _ => DeckMessage::Stock,
    });
    prompt.choose(&DeckMessage::WhoseCards, &choices, None)
}

pub fn picks(answer: &str) -> Result<Vec<Pick>, InvalidAnswer> {
    cards::parse_picks(&answer.split_whitespace().collect::<Vec<_>>())
        .map_err(|error| invalid(UsageError::BadPick(error)))
}

pub fn unless_refused<T>(refusal: Option<DeckError>, answer: T) -> Result<T, InvalidAnswer> {
    refusal.map_or(Ok(answer), |error| Err(invalid(error)))
}
