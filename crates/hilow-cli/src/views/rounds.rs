//! The rounds of a game, with the dealer's cards.

use plumbing::{Language, OutputStyle, Tone, pad, plural, width_of};

use super::{text::flush_right, words};
use crate::{
    coach::{Judgement, Mistake, Review},
    engine::{Guess, HAND_SIZE, Turn, points_of_round},
    signs::{arrow, mark, tone_of},
};

/// The columns for a guess in the grid. Five of them fit the smallest window.
const CELL_WIDTH: usize = 7;

/// A row for each guess, in words. Where that is too wide, the grid.
pub fn table(style: OutputStyle, review: &Review) -> String {
    let mut table = style.table();
    let titles = [
        style.say("Round", "局"),
        style.say("Your card", "你的牌"),
        style.say("You said", "你猜"),
        style.say("Odds", "胜率"),
        words::dealer(style),
        style.say("Result", "结果"),
        words::score_column(style),
    ];
    table.set_header(titles);
    for guess in &review.guesses {
        let turn = &guess.turn;
        let round = Some(turn.question.round()).filter(|_| turn.question.turn() == 1);
        table.add_row([
            round.map(|round| round.to_string()).unwrap_or_default(),
            style.card(turn.question.card()),
            words::guess(style, turn.guess),
            odds(style, guess),
            style.card(turn.dealer),
            outcome(style, turn.scoring.correct),
            format!("{:>2}", turn.scoring.score),
        ]);
    }
    let table = table.to_string();
    if width_of(&table) > style.width {
        grid(style, review)
    } else if review.mistakes().next().is_some() {
        format!("{table}\n{}", style.paint(Tone::Faint, flags_legend(style)))
    } else {
        table
    }
}

/// Two lines for each round, in signs; and what the signs mean.
fn grid(style: OutputStyle, review: &Review) -> String {
    let card = |card| flush_right(&style.card(card), style.glyph(3, 4));
    let own = |Judgement { turn, .. }: &Judgement| {
        pad(&format!("{} {}", card(turn.question.card()), arrow(style, turn.guess)), CELL_WIDTH)
    };
    let dealer = |guess: &Judgement| {
        let mark = mark(style, guess.turn.scoring.correct);
        pad(&format!("{}{mark}{}", card(guess.turn.dealer), flag(style, guess)), CELL_WIDTH)
    };
    let round = |(number, guesses): (usize, &[Judgement])| {
        let number = style.paint(Tone::Faint, number);
        let own: String = guesses.iter().map(own).collect();
        let dealer: String = guesses.iter().map(dealer).collect();
        format!("{number} {own}{:+}\n  {dealer}", points(guesses))
    };
    let mut lines: Vec<String> = (1..).zip(review.guesses.chunks(HAND_SIZE)).map(round).collect();
    let legend = legend(style);
    lines.extend(legend.lines().map(|line| style.paint(Tone::Faint, line)));
    lines.join("\n")
}

fn legend(style: OutputStyle) -> String {
    let higher = arrow(style, Guess::Higher);
    let lower = arrow(style, Guess::Lower);
    let cards = style.say(
        format!("Your card, {higher} higher or {lower} lower, the dealer's card;"),
        format!("你的牌，{higher} 猜大或 {lower} 猜小，庄家的牌；"),
    );
    let flags = flags_legend(style);
    // The English breaks between its two parts if it can. The Chinese breaks anywhere.
    let text = match style.language {
        Language::English => style.flow([cards, flags], " "),
        Language::Chinese => cards + &flags,
    };
    style.wrap(&text)
}

fn flags_legend(style: OutputStyle) -> String {
    style.say("? mistake, ?? blunder", "? 失误，?? 严重失误")
}

/// A heading for each round, a sentence for each guess, and the reason for each mistake.
pub fn sentences(style: OutputStyle, review: &Review) -> String {
    let round = |(round, guesses): (usize, &[Judgement])| {
        let points = points(guesses);
        let mut lines = vec![style.say(
            format!("Round {round}, {}:", plural(points, "point")),
            format!("第 {round} 局，得 {points} 分："),
        )];
        for guess in guesses {
            lines.push(sentence(style, guess));
            if guess.is_mistake() {
                lines.push(words::sentences(style, words::method(style, guess.tally())));
            }
        }
        style.wrap(&lines.join("\n"))
    };
    (1..).zip(review.guesses.chunks(HAND_SIZE)).map(round).collect::<Vec<_>>().join("\n")
}

fn sentence(style: OutputStyle, judged: &Judgement) -> String {
    let Turn { question, guess, dealer, scoring } = judged.turn;
    let own = words::card_in_sentence(style, question.card());
    let said = words::guess(style, guess);
    let chance = judged.chance();
    let dealer = words::card_in_sentence(style, dealer);
    let dealer = dealer.trim_end();
    let mistake = judged.mistake().map(|kind| words::mistake_name(style, kind));
    let result = match (scoring.correct, mistake) {
        (true, None) => style.say("right", "猜对"),
        (false, None) => style.say("wrong", "猜错"),
        (true, Some(kind)) => style.say(format!("right, a {kind}"), format!("侥幸猜对（{kind}）")),
        (false, Some(kind)) => style.say(format!("wrong, a {kind}"), format!("猜错（{kind}）")),
    };
    style.say(
        format!("You said {own} was {said}: {chance} chance. Against {dealer}: {result}."),
        format!("拿{own}猜{said}，胜率 {chance}。庄家是{dealer}：{result}。"),
    )
}

fn outcome(style: OutputStyle, correct: bool) -> String {
    let word = if correct { style.say("right", "猜对") } else { style.say("wrong", "猜错") };
    style.paint(tone_of(correct), word)
}

fn points(guesses: &[Judgement]) -> isize {
    points_of_round(&guesses.iter().map(|guess| guess.turn).collect::<Vec<Turn>>())
}

fn odds(style: OutputStyle, guess: &Judgement) -> String {
    format!("{:>4}{}", guess.chance(), flag(style, guess))
}

/// The signs of chess: `??` for a blunder, and `?` for any other mistake.
fn flag(style: OutputStyle, guess: &Judgement) -> String {
    match guess.mistake() {
        Some(Mistake::Blunder) => style.paint(Tone::Notice, "??"),
        Some(Mistake::Slip | Mistake::CountingMiss) => style.paint(Tone::Notice, "?"),
        None => String::new(),
    }
}
