//! The questions that lead to each action.

use cards::{
    CardCount, Game, Order, Pack, PackCount, Place, Player, PlayerCount, Ranking, SortBy, Source,
    Viewer,
};
use plumbing::Console;

use super::words::{MenuMessage, NewDeck};
use crate::{
    deck::{
        action::{Action, DealRequest, MoveRequest, SortRequest, Which},
        ask::{TOP_CARD, picks, unless_refused},
        error::DeckError,
        moves::{place, source},
        state::State,
        words::DeckMessage,
    },
    odds::now,
    prompt::{Choice, InvalidAnswer, Prompt, Stop, invalid, number_up_to, words::PromptMessage},
    terms::{order::OrderRequest, pack::PackFault},
};

pub fn new(prompt: &mut Prompt) -> Result<Action, Stop> {
    let choices = Choice::numbered(NewDeck::ALL, |&deck| MenuMessage::NewDeck(deck));
    let pack = match prompt.choose(&MenuMessage::WhichPack, &choices, Some(NewDeck::WithJokers))? {
        NewDeck::WithJokers => Pack::WITH_JOKERS,
        NewDeck::NoJokers => Pack::NO_JOKERS,
        NewDeck::OtherPack => other_pack(prompt)?,
        NewDeck::Game => {
            let games =
                Choice::numbered(Game::all().iter().copied(), |&game| DeckMessage::GameName(game));
            let game = prompt.choose(&DeckMessage::WhichGame(None), &games, None)?;
            return Ok(Action::New { game: Some(game), pack: game.pack, ranking: game.ranking });
        }
    };
    Ok(Action::New { game: None, pack, ranking: Ranking::default() })
}

fn other_pack(prompt: &mut Prompt) -> Result<Pack, Stop> {
    let faces = prompt.ask(&MenuMessage::WhichFaces, Some(Pack::WITH_JOKERS), |answer| {
        answer.parse().map_err(|error| invalid(PackFault::BadPack(error)))
    })?;
    let read_count = number_up_to(PackCount::MAX.get());
    let copies = prompt.ask(&MenuMessage::HowManyPacks, Some(PackCount::ONE), read_count)?;
    Ok(faces.with_copies(copies))
}

pub fn move_cards(prompt: &mut Prompt, state: &State, viewer: Viewer) -> Result<Action, Stop> {
    // Each answer is tried in a move whose other parts cannot fail.
    let refusal = |from: &Source, cards: &Which, to: &Place| {
        let request = MoveRequest::new(cards.clone(), from.clone(), to.clone());
        state.refusal(&Action::Move(request), viewer)
    };
    let read_source = |answer: &str| {
        let from = source(answer).map_err(invalid)?;
        // A pipe too is asked again for a place that does not exist.
        let no_cards = Which::AllBut(usize::MAX);
        unless_refused(refusal(&from, &no_cards, &Place::Drawn), from)
    };
    let from = prompt.checked(
        |prompt| prompt.ask(&MenuMessage::MoveFromWhere, Some(Place::Stock.into()), read_source),
        |from| refusal(from, &TOP_CARD, &Place::Drawn),
    )?;
    let cards = prompt.checked(
        |prompt| prompt.ask(&MenuMessage::MoveWhichCards, Some(TOP_CARD), which_cards),
        |cards| refusal(&from, cards, &Place::Drawn),
    )?;
    let read_place = |answer: &str| place(answer).map_err(invalid);
    let to = prompt.checked(
        |prompt| prompt.ask(&MenuMessage::MoveToWhere, None, read_place),
        |to| refusal(&from, &cards, to),
    )?;

    let mut request = MoveRequest::new(cards, from, to);
    if let Place::Pile(name) = &request.to
        && state.deck.cards_at(&request.to).is_empty()
    {
        let choices = Choice::numbered([false, true], |&down| MenuMessage::Facing(down));
        let usual = state.deck.face_down().contains(name);
        let face_down = prompt.choose(&MenuMessage::WhichFacing(usual), &choices, Some(usual))?;
        request.face_down = Some(face_down);
    }
    Ok(Action::Move(request))
}

/// Reads `all`, `top 3`, `bottom 1`, or positions and names.
fn which_cards(answer: &str) -> Result<Which, InvalidAnswer> {
    let count_after = |words: [&str; 2]| {
        words.iter().find_map(|word| answer.strip_prefix(word)?.trim().parse().ok())
    };
    if matches!(answer, "all" | "全部") {
        Ok(Which::AllBut(0))
    } else if let Some(count) = count_after(["top", "顶"]) {
        Ok(Which::Top(count))
    } else if let Some(count) = count_after(["bottom", "底"]) {
        Ok(Which::Bottom(count))
    } else {
        picks(answer).map(Which::Picks)
    }
}

pub fn cut(prompt: &mut Prompt, state: &State) -> Result<Action, Stop> {
    let cards = match state.deck.stock().len() {
        0 | 1 => None,
        stock => prompt.ask(&MenuMessage::HowManyToCut, Some(None), |answer| {
            number_up_to(stock - 1)(answer).map(Some)
        })?,
    };
    Ok(Action::Cut { cards, seed: None })
}

pub fn viewer(prompt: &mut Prompt, state: &State, may_see_all: bool) -> Result<Viewer, Stop> {
    let players = PlayerCount::new(state.deck.hands().len()).unwrap_or(PlayerCount::FOUR);
    let mut viewers: Vec<Viewer> = Player::all().take(players.get()).map(Viewer::Player).collect();
    viewers.push(Viewer::Table);
    if may_see_all {
        viewers.push(Viewer::All);
    }
    let choices = Choice::numbered(viewers, |&viewer| MenuMessage::ViewerName(viewer));
    prompt.choose(&MenuMessage::WhoseView, &choices, None)
}

pub fn deal(prompt: &mut Prompt, state: &State, viewer: Viewer) -> Result<Action, Stop> {
    let deck = &state.deck;
    DeckError::if_empty(deck)?;
    let action = |players, cards, shuffle| {
        let order = OrderRequest::default();
        Action::Deal(DealRequest {
            players: Some(players),
            cards,
            shuffle,
            seed: None,
            sort: None,
            order,
        })
    };
    let players = match PlayerCount::new(deck.hands().len()).ok() {
        // Cards that are added to hands can go only to the same players.
        Some(seated) if !deck.stock().is_empty() => seated,
        seated => {
            let usual = seated.unwrap_or(state.usual_players());
            let read_count = number_up_to(PlayerCount::MAX.get());
            prompt.ask(&DeckMessage::HowManyPlayers(usual), Some(usual), read_count)?
        }
    };
    let usual = state.game.map(|game| game.cards);
    let most = (deck.pack().size() - deck.deleted().len()) / players.get();
    let cards = prompt.checked(
        |prompt| {
            let read_count = |answer: &str| number_up_to(most.max(1))(answer).map(Some);
            prompt.ask(&MenuMessage::HowManyEach(usual), Some(usual), read_count)
        },
        |&cards| state.refusal(&action(players, cards, true), viewer),
    )?;
    let cards = cards.filter(|&cards| Some(cards) != usual);
    let is_stock_short =
        cards.is_some_and(|cards| cards.get() * players.get() > deck.stock().len());
    Ok(action(players, cards, is_stock_short))
}

pub fn sort(prompt: &mut Prompt, usual: Ranking) -> Result<Action, Stop> {
    let ways = Choice::numbered(SortBy::ALL, |&by| DeckMessage::SortName(by));
    let by = prompt.choose(&MenuMessage::SortHow, &ways, Some(SortBy::Face))?;

    let rankings = Order::ALL.iter().copied().map(Ranking::new);
    let orders = Choice::numbered(rankings, |&ranking| DeckMessage::OrderName(ranking));
    let ranking = prompt.choose(&MenuMessage::WhichOrder(usual), &orders, Some(usual))?;

    let order = OrderRequest { order: Some(ranking), trump: None };
    Ok(Action::Sort { how: SortRequest { by, order, reverse: false }, player: None })
}

pub fn draw(prompt: &mut Prompt, state: &State) -> Result<Action, Stop> {
    let deck = &state.deck;
    if deck.stock().is_empty() {
        // There is nothing to ask, and the refusal will say why.
        return Ok(Action::Draw { count: CardCount::ONE, player: None });
    }
    let read_count = number_up_to(deck.stock().len());
    let count = prompt.ask(&MenuMessage::HowManyToDraw, Some(CardCount::ONE), read_count)?;
    let player = match deck.hands().len() {
        0 => None,
        hands => prompt.ask(&MenuMessage::DrawForWhom, Some(None), |answer| {
            let player = answer.parse().ok().filter(|&player| deck.hand(player).is_ok());
            player.map(Some).ok_or(invalid(PromptMessage::TypeNumber(1, hands)))
        })?,
    };
    Ok(Action::Draw { count, player })
}

/// Answers one question after another, until the user goes back.
pub fn odds(
    prompt: &mut Prompt,
    state: &State,
    viewer: Viewer,
    console: &Console,
) -> Result<(), Stop> {
    let next = match state.deck.stock().len() {
        0 | 1 => None,
        stock => prompt.ask(&MenuMessage::HowManyNext, Some(None), |answer| {
            number_up_to(stock)(answer).map(Some)
        })?,
    };
    loop {
        let tables = prompt.ask(&MenuMessage::WhichOdds, None, |question| {
            now::tables(state, viewer, next, question, console)
                .map_err(|error| error as InvalidAnswer)
        })?;
        prompt.show(&format!("{tables}\n"))?;
    }
}
