//! The end of a game: the score in large figures, the verdict, the rounds and a tip.

use plumbing::{OutputStyle, Tone, pad, width_of};

use super::{
    action::Action,
    art::{self, CardSize},
    canvas::Canvas,
    digits, page,
    scoreboard::scoreboard,
};
use crate::{
    engine::{Score, Turn},
    frontend::screen::app::{App, View},
    session::Ending,
    views,
};

/// Tells how many lines did not fit.
pub fn draw(canvas: &mut Canvas, app: &App, ending: &Ending) -> usize {
    let style = canvas.style;
    let turns: Vec<Turn> = ending.review.guesses.iter().map(|guess| guess.turn).collect();
    let ticks = scoreboard(style, canvas.cards, &turns, None);
    let verdict = paint_lines(
        style,
        Tone::Strong,
        &style.wrap(&views::words::verdict(style, ending.review.verdict())),
    );
    let note = if app.has_asked_to_copy {
        paint_lines(style, Tone::Notice, &asked_to_copy(style))
    } else {
        style.wrap(&views::words::tip(style, ending.review.tip()))
    };

    let text = if canvas.cards == CardSize::Small {
        [small_score(style, ending), ticks, verdict, note].join("\n")
    } else {
        let mut parts = vec![large_score(style, ending)];
        parts.extend(remark(style, app, ending));
        parts.extend([ticks, format!("{verdict}\n{note}")]);
        parts.extend(ending.daily.map(|progress| views::daily_progress(style, progress)));
        parts.join("\n\n")
    };
    page::draw(
        canvas,
        &style.say("Game over", "本盘结束"),
        &art::centered_lines(&text, style.width),
        &actions(app, ending),
    )
}

/// A terminal does not tell whether it has copied, so this does not claim that it has.
fn asked_to_copy(style: OutputStyle) -> String {
    let sentences = [
        style.say("Asked the terminal to copy your result.", "已请终端复制成绩。"),
        style.say("It is also printed when you quit.", "退出时也会显示出来。"),
    ];
    views::words::sentences(style, sentences)
}

fn actions(app: &App, ending: &Ending) -> Vec<Action> {
    let again = if matches!(app.view, View::FinishedDaily(_)) {
        Action::Replay
    } else {
        Action::PlayAgain { with_enter: !app.has_just_ended() }
    };
    let mut actions = vec![again, Action::Review];
    if ending.game.mistake_count() > 0 {
        actions.push(Action::Practise);
    }
    actions.extend([Action::Copy, Action::Menu, Action::Quit]);
    actions
}

fn large_score(style: OutputStyle, ending: &Ending) -> String {
    let figures = digits::large(style, ending.game.score().points());
    let most = "\n".repeat(4) + &out_of_most(style);
    // As much room on the left keeps the figures in the middle.
    let balance = pad("", width_of(&most) + 2);
    views::in_a_row(&[balance, paint_lines(style, tone(ending), &figures), most], "")
}

/// The figures, with all that there is no other room for beside them.
fn small_score(style: OutputStyle, ending: &Ending) -> String {
    let figures = digits::small(style, ending.game.score().points());
    let mut beside = out_of_most(style);
    let remark = match (ending.set_record, ending.game.helped, ending.game.repeat) {
        (true, ..) => style.paint(Tone::Good, views::words::new_record(style)),
        (_, true, _) => style.paint(Tone::Notice, views::words::helped(style)),
        (.., true) => style.paint(Tone::Notice, views::words::replay(style)),
        _ => String::new(),
    };
    if !remark.is_empty() {
        beside = format!("{beside}  {remark}");
    }
    let room = OutputStyle { width: style.width - width_of(&figures) - 1, ..style };
    let beside = match ending.daily {
        Some(progress) => format!("{beside}\n{}", views::daily_progress(room, progress)),
        None => "\n".repeat(figures.lines().count() / 2) + &beside,
    };
    views::in_a_row(&[paint_lines(style, tone(ending), &figures), beside], " ")
}

fn out_of_most(style: OutputStyle) -> String {
    let most = Score::MAX;
    style.paint(Tone::Faint, style.say(format!("out of {most}"), format!("满分 {most}")))
}

fn remark(style: OutputStyle, app: &App, ending: &Ending) -> Option<String> {
    let remark = views::remark(style, ending)?;
    Some(if ending.set_record {
        art::flourish(style, &remark, 3, app.animation.flourish())
    } else {
        remark
    })
}

const fn tone(ending: &Ending) -> Tone {
    if ending.set_record { Tone::Good } else { Tone::Key }
}

/// Paints each line on its own, so that the lines can be moved apart.
fn paint_lines(style: OutputStyle, tone: Tone, text: &str) -> String {
    text.lines().map(|line| style.paint(tone, line)).collect::<Vec<_>>().join("\n")
}
