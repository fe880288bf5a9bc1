//! The questions that lead to each action.

use std::{
    io::{BufRead, Write},
    str::FromStr,
};

use cards::{
    CardCount, Deck, Move, Order, Pack, PackCount, Place, Player, PlayerCount, Portion, Ranking,
    Scope, Selection, SortBy, Source, Viewer,
};

use super::prompt::{InvalidAnswer, Prompt, Stop};
use crate::{
    commands::moves::source,
    messages::{deck::DeckMessage, menu::MenuMessage},
    saved::{Action, DealRequest, DeckError, MoveRequest, OrderRequest, SortRequest, Which},
    usage::UsageError,
};

pub fn new(prompt: &mut Prompt<impl BufRead, impl Write>) -> Result<Action, Stop> {
    let choices = [(1, Some(Pack::WITH_JOKERS)), (2, Some(Pack::NO_JOKERS)), (3, None)]
        .map(|(key, pack)| (key, pack, MenuMessage::PackName(pack)));
    let pack = if let Some(pack) =
        prompt.choose(MenuMessage::WhichPack, &choices, Some(Some(Pack::WITH_JOKERS)))?
    {
        pack
    } else {
        let faces = prompt.ask(MenuMessage::WhichFaces, Some(Pack::WITH_JOKERS), |answer| {
            answer.parse().map_err(malformed)
        })?;
        faces.with_copies(prompt.ask(
            MenuMessage::HowManyPacks,
            Some(PackCount::ONE),
            number_up_to(PackCount::MAX.get()),
        )?)
    };
    Ok(Action::New { pack, order: OrderRequest::default() })
}

pub fn move_cards(
    prompt: &mut Prompt<impl BufRead, impl Write>,
    deck: &Deck,
) -> Result<Action, Stop> {
    let from =
        prompt.ask(MenuMessage::MoveFromWhere, Some(Source::Place(Place::Stock)), |answer| {
            let from = source(answer).map_err(malformed)?;
            // A trial that takes no card, so that a place that does not exist is asked for again.
            let trial = Move::new(Selection::AllBut(usize::MAX), Place::Stock).from(from.clone());
            deck.clone()
                .move_cards(&trial)
                .map_err(|error| InvalidAnswer::Refused(DeckError::Move(error)))?;
            Ok(from)
        })?;
    let cards =
        prompt.ask(MenuMessage::MoveWhichCards, Some(Which::Top(CardCount::ONE)), |answer| {
            let count = |words: [&str; 2]| {
                words.iter().find_map(|word| answer.strip_prefix(word)?.trim().parse().ok())
            };
            Ok(match (answer, count(["top", "顶"]), count(["bottom", "底"])) {
                ("all" | "全部", ..) => Which::AllBut(0),
                (_, Some(count), _) => Which::Top(count),
                (.., Some(count)) => Which::Bottom(count),
                _ => Which::Picks(picks(answer)?),
            })
        })?;
    let to: Place =
        prompt.ask(MenuMessage::MoveToWhere, None, |answer| answer.parse().map_err(malformed))?;
    let mut face_down = None;
    if let Place::Pile(name) = &to
        && deck.cards_at(&to).is_empty()
    {
        let choices =
            [(1, false), (2, true)].map(|(key, down)| (key, down, MenuMessage::Facing(down)));
        let usual = deck.face_down().contains(name);
        face_down = Some(prompt.choose(MenuMessage::WhichFacing(usual), &choices, Some(usual))?);
    }
    Ok(Action::Move(MoveRequest { cards: Some(cards), from, to, under: false, face_down }))
}

pub fn cut(prompt: &mut Prompt<impl BufRead, impl Write>, deck: &Deck) -> Result<Action, Stop> {
    let cards = match deck.stock().len() {
        0 | 1 => None,
        stock => prompt.ask(MenuMessage::HowManyToCut, Some(None), |answer| {
            number_up_to(stock - 1)(answer).map(Some)
        })?,
    };
    Ok(Action::Cut { cards, seed: None })
}

pub fn viewer(
    prompt: &mut Prompt<impl BufRead, impl Write>,
    deck: &Deck,
    may_see_all: bool,
) -> Result<Viewer, Stop> {
    let players =
        if deck.hands().is_empty() { PlayerCount::FOUR.get() } else { deck.hands().len() };
    let viewers = Player::all()
        .take(players)
        .map(Viewer::Player)
        .chain([Viewer::Table])
        .chain(may_see_all.then_some(Viewer::All));
    let choices: Vec<_> = (1..)
        .zip(viewers)
        .map(|(key, viewer)| (key, viewer, MenuMessage::ViewerName(viewer)))
        .collect();
    prompt.choose(MenuMessage::WhoseView, &choices, None)
}

fn picks(answer: &str) -> Result<Vec<cards::Pick>, InvalidAnswer> {
    cards::parse_picks(&answer.split_whitespace().collect::<Vec<_>>()).map_err(malformed)
}

fn malformed(error: impl Into<UsageError>) -> InvalidAnswer {
    InvalidAnswer::Malformed(error.into())
}

pub fn deal(prompt: &mut Prompt<impl BufRead, impl Write>, deck: &Deck) -> Result<Action, Stop> {
    DeckError::if_empty(deck)?;
    let seated = PlayerCount::new(deck.hands().len()).ok();
    let usual = seated.unwrap_or(PlayerCount::FOUR);
    // Cards that are added to hands can go only to the same players.
    let players = if seated.is_some() && !deck.stock().is_empty() {
        usual
    } else {
        prompt.ask(
            MenuMessage::HowManyPlayers(usual),
            Some(usual),
            number_up_to(PlayerCount::MAX.get()),
        )?
    };
    let portion = match deck.stock().len() / players.get() {
        0 => Portion::All,
        most => prompt.ask(MenuMessage::HowManyEach, Some(Portion::All), |answer| {
            number_up_to(most)(answer).map(Portion::Each)
        })?,
    };
    Ok(Action::Deal(DealRequest {
        players: Some(players),
        portion,
        shuffle: false,
        seed: None,
        sort: None,
        order: OrderRequest::default(),
    }))
}

pub fn sort(prompt: &mut Prompt<impl BufRead, impl Write>, usual: Ranking) -> Result<Action, Stop> {
    let ways: Vec<_> = (1..)
        .zip(SortBy::ALL)
        .map(|(key, by)| (key, by, MenuMessage::Deck(DeckMessage::SortName(by))))
        .collect();
    let by = prompt.choose(MenuMessage::SortHow, &ways, Some(SortBy::Face))?;
    let orders: Vec<_> = (1..)
        .zip(Order::ALL)
        .map(|(key, &order)| {
            (key, Ranking::new(order), MenuMessage::Deck(DeckMessage::OrderName(order.into())))
        })
        .collect();
    let order = prompt.choose(MenuMessage::WhichOrder(usual), &orders, Some(usual))?;
    Ok(Action::Sort {
        how: SortRequest {
            by,
            order: OrderRequest { order: Some(order), trump: None },
            reverse: false,
        },
        player: None,
    })
}

pub fn draw(prompt: &mut Prompt<impl BufRead, impl Write>, deck: &Deck) -> Result<Action, Stop> {
    let (mut count, mut player) = (CardCount::ONE, None);
    if !deck.stock().is_empty() {
        count = prompt.ask(
            MenuMessage::HowManyToDraw,
            Some(count),
            number_up_to(deck.stock().len()),
        )?;
        if !deck.hands().is_empty() {
            player = prompt.ask(MenuMessage::DrawForWhom, Some(None), |answer| {
                number_up_to(deck.hands().len())(answer).map(Some)
            })?;
        }
    }
    Ok(Action::Draw { count, player })
}

/// Asks whose cards, unless that is `known` or there are no hands, and then which.
pub fn delete(
    prompt: &mut Prompt<impl BufRead, impl Write>,
    deck: &Deck,
    viewer: Viewer,
    known: Option<Scope>,
) -> Result<Action, Stop> {
    DeckError::if_empty(deck)?;
    let scope = match known {
        Some(Scope::Hand(player)) => {
            deck.hand(player).map(|_| Scope::Hand(player)).map_err(DeckError::from)?
        }
        Some(scope) => scope,
        None if deck.hands().is_empty() => Scope::Anywhere,
        None => {
            let mut choices: Vec<_> = Player::all()
                .take(deck.hands().len())
                .map(|player| {
                    (
                        player.get(),
                        Scope::Hand(player),
                        MenuMessage::Deck(DeckMessage::Player(player)),
                    )
                })
                .collect();
            choices.push((choices.len() + 1, Scope::Round, MenuMessage::OneFromEach));
            if !deck.stock().is_empty() {
                choices.push((
                    choices.len() + 1,
                    Scope::Stock,
                    MenuMessage::Deck(DeckMessage::Stock),
                ));
            }
            prompt.choose(MenuMessage::WhoseCards, &choices, None)?
        }
    };
    let question = if scope == Scope::Round {
        MenuMessage::WhichCardFromEach
    } else {
        MenuMessage::WhichCards
    };
    prompt.ask(question, None, |answer| {
        let picks = picks(answer)?;
        // A trial on a copy, so that a bad answer is asked again at once.
        let mut trial = Move::new(Selection::Picks(picks.clone()), Place::Deleted).from(scope);
        trial.viewer = viewer;
        deck.clone()
            .move_cards(&trial)
            .map_err(|error| InvalidAnswer::Refused(DeckError::Delete(error)))?;
        Ok(Action::Delete { from: scope.into(), cards: Which::Picks(picks) })
    })
}

fn number_up_to<T: FromStr>(highest: usize) -> impl Fn(&str) -> Result<T, InvalidAnswer> {
    move |answer| {
        let in_range = answer.parse().is_ok_and(|number: usize| number <= highest);
        answer.parse().ok().filter(|_| in_range).ok_or(InvalidAnswer::OutOfRange(1, highest))
    }
}
