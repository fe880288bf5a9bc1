//! The questions that lead to each action.

use std::{
    io::{BufRead, Write},
    str::FromStr,
};

use cards::{CardCount, Deck, Order, Pack, Player, PlayerCount, Portion, Scope, SortBy};

use super::prompt::{InvalidAnswer, Prompt, Stop};
use crate::{
    messages::Message,
    saved::{Action, DealRequest, DeckError, SortRequest},
};

pub fn new(prompt: &mut Prompt<impl BufRead, impl Write>) -> Result<Action, Stop> {
    let choices = [(1, Pack::WITH_JOKERS), (2, Pack::NO_JOKERS)]
        .map(|(key, pack)| (key, pack, Message::PackName(pack)));
    let pack = prompt.choose(Message::WhichPack, &choices, Some(Pack::WITH_JOKERS))?;
    Ok(Action::New { pack, order: Order::default() })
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
            Message::HowManyPlayers(usual),
            Some(usual),
            number_up_to(PlayerCount::MAX.get()),
        )?
    };
    let portion = match deck.stock().len() / players.get() {
        0 => Portion::All,
        most => prompt.ask(Message::HowManyEach, Some(Portion::All), |answer| {
            number_up_to(most)(answer).map(Portion::Each)
        })?,
    };
    Ok(Action::Deal(DealRequest {
        players: Some(players),
        portion,
        shuffle: false,
        seed: None,
        sort: None,
        order: None,
    }))
}

pub fn sort(prompt: &mut Prompt<impl BufRead, impl Write>, usual: Order) -> Result<Action, Stop> {
    let ways: Vec<_> =
        (1..).zip(SortBy::ALL).map(|(key, by)| (key, by, Message::SortName(by))).collect();
    let by = prompt.choose(Message::SortHow, &ways, Some(SortBy::Face))?;
    let orders: Vec<_> = (1..)
        .zip(Order::ALL)
        .map(|(key, &order)| (key, order, Message::OrderName(order)))
        .collect();
    let order = prompt.choose(Message::WhichOrder(usual), &orders, Some(usual))?;
    Ok(Action::Sort { how: SortRequest { by, order: Some(order), reverse: false }, player: None })
}

pub fn draw(prompt: &mut Prompt<impl BufRead, impl Write>, deck: &Deck) -> Result<Action, Stop> {
    let (mut count, mut player) = (CardCount::ONE, None);
    if !deck.stock().is_empty() {
        count =
            prompt.ask(Message::HowManyToDraw, Some(count), number_up_to(deck.stock().len()))?;
        if !deck.hands().is_empty() {
            player = prompt.ask(Message::DrawForWhom, Some(None), |answer| {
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
                .map(|player| (player.get(), Scope::Hand(player), Message::Player(player)))
                .collect();
            choices.push((choices.len() + 1, Scope::Round, Message::OneFromEach));
            if !deck.stock().is_empty() {
                choices.push((choices.len() + 1, Scope::Stock, Message::Stock));
            }
            prompt.choose(Message::WhoseCards, &choices, None)?
        }
    };
    let question =
        if scope == Scope::Round { Message::WhichCardFromEach } else { Message::WhichCards };
    prompt.ask(question, None, |answer| {
        let picks = cards::parse_picks(&answer.split_whitespace().collect::<Vec<_>>())
            .map_err(|error| InvalidAnswer::Malformed(error.into()))?;
        // A trial on a copy, so that a bad answer is asked again at once.
        deck.clone().delete(scope, &picks).map_err(|error| InvalidAnswer::Refused(error.into()))?;
        Ok(Action::Delete { scope, picks })
    })
}

fn number_up_to<T: FromStr>(highest: usize) -> impl Fn(&str) -> Result<T, InvalidAnswer> {
    move |answer| {
        let in_range = answer.parse().is_ok_and(|number: usize| number <= highest);
        answer.parse().ok().filter(|_| in_range).ok_or(InvalidAnswer::OutOfRange(1, highest))
    }
}
