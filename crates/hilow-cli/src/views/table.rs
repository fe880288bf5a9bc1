//! What is told of a game in play, and of practice.

use cards::{Card, CardSet, Face, Order, Suit};
use plumbing::{OutputStyle, plural};

use super::words;
use crate::{
    engine::{Guess, Question},
    practice::{Position, Practice},
    session::{Session, Stage},
    signs::{card_in_column, signed},
};

/// The cards that the dealer's may be, a line for each suit from low to high.
pub fn unseen_cards(style: OutputStyle, unseen: CardSet) -> String {
    let line = |suit| {
        let mut cards: Vec<Card> = unseen.iter().filter(|card| card.suit() == Some(suit)).collect();
        cards.sort_by(|&a, &b| Order::AceHigh.compare(a, b));
        let faces: Vec<&str> =
            cards.iter().filter_map(|card| card.face()).map(Face::label).collect();
        let list = if faces.is_empty() {
            style.say("none", "没有了")
        } else {
            faces.join(style.language.pick(", ", "、"))
        };
        let suit = style.suit(suit);
        style.wrap(&style.say(format!("{suit}: {list}"), format!("{suit}：{list}")))
    };
    let cards = unseen.len();
    let title =
        style.say(format!("Unseen cards: {cards}"), format!("记牌器：还没出现的有 {cards} 张"));
    format!("{}\n{}", style.wrap(&title), Suit::ALL.map(line).join("\n"))
}

/// What a player should know about the game that is about to start, a sentence each.
pub fn opening(style: OutputStyle, session: &Session) -> Vec<String> {
    let resumed = match session.stage() {
        // A hint saves a game too, but before the first guess there is nothing to resume.
        Stage::Asking(question)
            if session.is_saved() && [question.round(), question.turn()] != [1, 1] =>
        {
            Some(question)
        }
        _ => None,
    };
    let notes = [
        resumed.map(|at| resuming(style, &at)),
        session.is_repeat().then(|| words::replay_sets_no_record(style)),
    ];
    notes.into_iter().flatten().collect()
}

fn resuming(style: OutputStyle, at: &Question) -> String {
    let round = at.round();
    let turn = at.turn();
    let score = at.score();
    style.say(
        format!(
            "Resuming your game at round {round}, card {turn}, with {}.",
            plural(score, "point")
        ),
        format!("接着上次玩：第 {round} 局第 {turn} 张，当前 {score} 分。"),
    )
}

/// A line for each position of a set that was answered against the odds, or that there was none.
pub fn missed(style: OutputStyle, practice: &Practice) -> String {
    let missed = practice.positions().filter(|position| !position.is_right());
    let lines: Vec<String> =
        missed.map(|position| style.wrap(&missed_position(style, position))).collect();
    if lines.is_empty() {
        style.wrap(&style.say("Every answer took the likelier side.", "每一题都选了胜率高的一边。"))
    } else {
        lines.join("\n")
    }
}

fn missed_position(style: OutputStyle, position: &Position) -> String {
    let card = card_in_column(style, position.question.card());
    let round = position.question.round();
    let tally = signed(position.tally().count);
    let odds = position.odds();
    // A position can be missed only if one side is the likelier.
    let best = odds.favourite().unwrap_or(Guess::Higher);
    let side = words::guess(style, best);
    let chance = odds.chance(best);
    style.say(
        format!("{card}, round {round}, tally {tally:>2}. Say {side}: {chance}"),
        format!("{card}，第 {round} 局，计数 {tally:>2}：猜{side}胜率 {chance}"),
    )
}
