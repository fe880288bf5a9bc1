//! The words that the plain and the full-screen front end share.

use cards::{Card, Suit};
use jiff::civil::Date;
use plumbing::{OutputStyle, StoreError};

use crate::{
    coach::{Odds, Tally},
    engine::{Bonus, Question, ROUNDS, Scoring},
    practice::{Position, Practice},
    signs::{signed, suit_order, tone_of},
    views::{
        fitting,
        words::{advice, card_in_sentence, tally_and_middle},
    },
};

pub fn title(style: OutputStyle, daily: Option<Date>) -> String {
    match daily {
        Some(day) => style.say(format!("Hi-Low Daily {day}"), format!("猜大小 每日牌局 {day}")),
        None => style.say("Hi-Low", "猜大小"),
    }
}

pub fn how_to_play(style: OutputStyle) -> String {
    style.say(
        "Say whether YOUR card is higher or lower than the dealer's hidden one. \
         A right guess scores 1, and streaks score more.",
        "猜猜「你的牌」比庄家的暗牌大还是小。猜对得 1 分，连对另有奖励。",
    )
}

pub fn round(style: OutputStyle, round: usize) -> String {
    style.say(format!("Round {round} of {ROUNDS}"), format!("第 {round}/{ROUNDS} 局"))
}

pub fn ask(style: OutputStyle, card: Card) -> String {
    let card = card_in_sentence(style, card);
    style.say(
        format!("Is YOUR {card} higher or lower than the dealer's card?"),
        format!("你的{card}比庄家的暗牌大还是小？"),
    )
}

pub fn hint(style: OutputStyle, question: &Question) -> String {
    let odds = Odds::of(question);
    let advice = advice(style, odds);
    let card = card_in_sentence(style, question.card());
    let below = odds.below;
    let unseen = odds.unseen();
    style.say(
        format!("{advice}. Your {card} beats {below} of the {unseen} unseen cards."),
        format!("{advice}。还没出现的 {unseen} 张牌里，你的{card}大过 {below} 张。"),
    )
}

pub fn suit_decides(style: OutputStyle, suits: [Suit; 2]) -> String {
    if style.spoken {
        let [low, high] = suits.map(|suit| style.suit(suit));
        style.say(
            format!("The suit decides: {high} beat {low}."),
            format!("同点比花色：{high}大过{low}。"),
        )
    } else {
        let order = suit_order(style, &suits);
        style.say(format!("The suit decides: {order}"), format!("同点比花色：{order}"))
    }
}

/// What a guess scored, and why.
pub fn points(style: OutputStyle, scoring: Scoring) -> String {
    let mut text = if scoring.correct {
        style.say("+1 right", "猜对 +1")
    } else {
        style.say("Wrong", "猜错")
    };
    if let Some(earned) = scoring.bonus {
        text += &style.say(", ", "，");
        text += &bonus(style, earned);
    } else if !scoring.correct {
        text += &style.say(", no point", "，不得分");
    }
    if scoring.forgiven {
        text += &style.say(" (held at 0)", "（扣到 0 为止）");
    }
    style.paint(tone_of(scoring.correct), text)
}

fn bonus(style: OutputStyle, bonus: Bonus) -> String {
    let reason = match bonus {
        Bonus::ThreeRight => style.say("three in a row", "连对三张"),
        Bonus::AllRight => style.say("all five", "五张全对"),
        Bonus::ThreeWrong => style.say("three in a row", "连错三张"),
        Bonus::AllWrong => style.say("all five", "五张全错"),
    };
    let points = bonus.points();
    style.say(format!("{points:+} {reason}"), format!("{reason} {points:+}"))
}

pub fn at_stake(style: OutputStyle, points: i8) -> String {
    if points > 0 {
        style.say(
            format!("One more right for a bonus of {points}."),
            format!("再对一张，另奖 {points} 分。"),
        )
    } else {
        let cost = -points;
        style.say(format!("One more wrong costs {cost}."), format!("再错一张，要扣 {cost} 分。"))
    }
}

pub fn saved_for_later(style: OutputStyle) -> String {
    style.say(
        "Your game is saved. Run hilow to go on with it.",
        "进度已保存，下次运行 hilow 可以接着玩。",
    )
}

pub fn file_warning(style: OutputStyle, error: &StoreError) -> String {
    let problem = plumbing::Message::words(error, style);
    style.say(
        format!("{problem} You can play, but the game may not be kept."),
        format!("{problem}游戏照常进行，但这一盘可能无法保存。"),
    )
}

pub fn practice_title(style: OutputStyle) -> String {
    style.say("Practice", "练习")
}

pub fn practice_number(style: OutputStyle, practice: &Practice, position: &Position) -> String {
    let kind = if position.is_mistake() {
        style.say("Past mistake", "错题")
    } else {
        style.say("Close call", "难题")
    };
    let number = practice.done_like(position) + 1;
    let size = practice.all_like(position);
    style.say(format!("{kind} {number} of {size}"), format!("{kind} {number}/{size}"))
}

pub fn practice_result(style: OutputStyle, position: &Position) -> String {
    let text = match (position.is_right(), position.is_mistake()) {
        (true, true) => style.say("Right! This one is retired.", "答对了！这一题不会再出。"),
        (true, false) => style.say("Right!", "答对了！"),
        (false, true) => {
            style.say("Against the odds. It will come back.", "选了胜率低的一边，下次还会再出。")
        }
        (false, false) => style.say("Against the odds.", "选了胜率低的一边。"),
    };
    style.paint(tone_of(position.is_right()), text)
}

pub fn practice_score(style: OutputStyle, right: usize, answered: usize) -> String {
    style.say(format!("{right} of {answered} right"), format!("答对 {right}/{answered}"))
}

pub fn tally(style: OutputStyle, count: isize) -> String {
    let count = signed(count);
    style.say(format!("Tally {count}"), format!("计数 {count}"))
}

pub fn tally_is_not_enough(style: OutputStyle) -> String {
    style.say("This one needs the unseen cards.", "这一题光靠计数不够，要看记牌器。")
}

pub fn tally_worked(style: OutputStyle, tally: Tally) -> String {
    let count = signed(tally.count);
    let divisor = tally.divisor();
    let shift = signed(tally.shift());
    let face = tally.middle().label();
    if tally.middle_stops() {
        style.say(
            format!("The tally of {count} divided by {divisor} gives {shift}, but the middle stops at {face}."),
            format!("计数 {count} 除以 {divisor} 得 {shift}，中点到 {face} 为止。"),
        )
    } else {
        style.say(
            format!(
                "The tally of {count} divided by {divisor} gives {shift}, so the middle is {face}."
            ),
            format!("计数 {count} 除以 {divisor} 得 {shift}，中点是 {face}。"),
        )
    }
}

/// How the middle follows from the tally, or only the two of them where a line is too short.
pub fn tally_on_a_line(style: OutputStyle, tally: Tally) -> String {
    fitting(style, tally_worked(style, tally), tally_and_middle(style, tally))
}

/// What the tally says of a card that has the middle face.
pub fn on_the_middle(style: OutputStyle, count: isize) -> String {
    match count {
        1.. => style.say("On that face, a plus tally says lower.", "正好是中点，计数为正就猜小。"),
        0 => style.say("On that face, at 0, the suit decides.", "正好是中点，计数为 0 就看花色。"),
        ..0 => {
            style.say("On that face, a minus tally says higher.", "正好是中点，计数为负就猜大。")
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use cards::Seed;

    use super::*;
    use crate::engine::{Game, Guess};

    #[test]
    fn a_middle_that_would_pass_2_or_ace_is_said_to_stop() {
        let mut game = Game::new(&Seed::new("demo").unwrap());
        let last = std::iter::from_fn(|| game.answer(Guess::Higher)).last().unwrap();
        let mut tally = Tally::of(&last.question);
        let narrow = OutputStyle { width: 40, ..OutputStyle::PLAIN };
        for (count, ending, brief) in [
            (6, "gives +6, so the middle is A.", "Tally +6, middle A."),
            (7, "gives +7, but the middle stops at A.", "Tally +7, and the middle stops at A."),
            (-6, "gives -6, so the middle is 2.", "Tally -6, middle 2."),
            (-7, "gives -7, but the middle stops at 2.", "Tally -7, and the middle stops at 2."),
        ] {
            tally.count = count;
            let sentence = tally_worked(OutputStyle::PLAIN, tally);
            assert!(sentence.ends_with(ending), "{sentence}");
            assert_eq!(tally_on_a_line(narrow, tally), brief);
        }
    }

    #[test]
    fn on_the_middle_face_the_sentence_names_the_guess_of_the_method() {
        let mut signs_met = HashSet::new();
        for seed in 0..20 {
            let mut game = Game::new(&Seed::new(seed.to_string()).unwrap());
            let turns = std::iter::from_fn(|| game.answer(Guess::Higher));
            let tallies = turns.map(|turn| Tally::of(&turn.question));
            for tally in tallies.filter(|tally| tally.distance() == 0) {
                let ending = match (tally.count, tally.guess()) {
                    (0, _) => "the suit decides.",
                    (_, Guess::Higher) => "a minus tally says higher.",
                    (_, Guess::Lower) => "a plus tally says lower.",
                };
                assert!(on_the_middle(OutputStyle::PLAIN, tally.count).ends_with(ending));
                signs_met.insert(tally.count.signum());
            }
        }
        assert_eq!(signs_met.len(), 3);
    }
}
