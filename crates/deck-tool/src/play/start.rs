//! Choosing what to play, when no hand is under way.

use cards::{Game, PlayerCount};
use plumbing::SeedLength;

use crate::{
    deck::{action::Start, error::DeckError, state::State, turns::NextDeal, words::DeckMessage},
    prompt::{Choice, Prompt, Stop, number_up_to},
};

pub fn ask(prompt: &mut Prompt, state: &State) -> Result<Start, Stop> {
    let is_dealt = state.has_dealt_hands();
    // The lines of a pipe are then the plays.
    if is_dealt && !prompt.is_terminal() {
        return Ok(Start::Dealt);
    }
    let games = is_dealt.then_some(None).into_iter().chain(Game::all().iter().copied().map(Some));
    let choices =
        Choice::numbered(games, |game| game.map_or(DeckMessage::DealtHands, DeckMessage::GameName));
    let usual = choices.iter().find(|choice| choice.value.is_none() || choice.value == state.game);
    let question = DeckMessage::WhichGame(usual.map(|choice| choice.key));
    let Some(game) = prompt.choose(&question, &choices, usual.map(|choice| choice.value))? else {
        return Ok(Start::Dealt);
    };

    // A deck that was started for this game keeps its own pack and order.
    let is_own_game = state.game == Some(game);
    let pack = if is_own_game { state.deck.pack() } else { game.pack };
    let most = (pack.size() / game.cards.get()).min(PlayerCount::MAX.get());
    let players = if most > game.players.get() {
        prompt.ask(
            &DeckMessage::HowManyPlayers(game.players),
            Some(game.players),
            number_up_to(most),
        )?
    } else {
        game.players
    };
    Ok(if is_own_game {
        let seed = plumbing::draw_seed(SeedLength::Full).map_err(DeckError::NoEntropy)?;
        Start::Deal(NextDeal { players, cards: Some(game.cards), seed })
    } else {
        Start::Game { game, players: Some(players), cards: None, seed: None }
    })
}
