//! The drill for the tally: its cards, its question and its summary.

use cards::Card;
use plumbing::{OutputStyle, Tone};
use ratatui::layout::{Constraint, Rect};

use super::{
    action::Action,
    art::{self, Border, CardSize, Side},
    bars,
    canvas::{Canvas, height_of},
    hands::{self, DealerRow},
    layout, results,
};
use crate::{
    coach,
    drill::{Drill, Round},
    engine::{HAND_SIZE, ROUNDS},
    frontend::{
        drill_words,
        screen::drill::{DrillTable, Entry, MAX_TALLY, MAX_TYPED, Step},
    },
    signs::{signed, tone_of},
};

/// The columns inside the box for the answer, with one for the cursor.
const ENTRY_WIDTH: usize = MAX_TYPED + 1;

/// Tells how many lines did not fit.
pub fn draw(canvas: &mut Canvas, DrillTable { drill, step }: &DrillTable) -> usize {
    let Some(round) = drill.round() else {
        return summary(canvas, drill);
    };
    let style = canvas.style;
    let number = round.number;
    let heading = style.say(
        format!("Tally, round {number} of {ROUNDS}"),
        format!("计数练习 第 {number}/{ROUNDS} 局"),
    );
    let actions: &[Action] = match step {
        Step::Asking(_) => &[Action::Adjust, Action::Answer, Action::Menu, Action::Quit],
        Step::Counting(_) | Step::Checking => {
            &[Action::GoOn, Action::Tactics, Action::Menu, Action::Quit]
        }
    };
    let ticks = results::ticks(style, &results_of(drill), "");
    let room = bars::draw(canvas, &heading, &[ticks], actions);
    match step {
        Step::Counting(turned) => counting(canvas, room, &round, *turned, drill.is_seeded),
        Step::Asking(entry) => asking(canvas, room, entry),
        Step::Checking => checking(canvas, room, &round),
    }
    0
}

/// The hand and so many of the dealer's cards. Those that are still to be counted stand out.
fn counting(canvas: &mut Canvas, room: Rect, round: &Round, turned: usize, is_seeded: bool) {
    let style = canvas.style;
    let size = canvas.cards;
    let border = |is_new| if is_new { Border::Heavy } else { Border::Tinted(Tone::Faint) };
    let column = |place: usize| {
        let own = art::card(style, size, Side::Face(round.own[place]), border(turned == 0));
        let showing = if place < turned { Side::Face(round.dealer[place]) } else { Side::Back };
        let dealer = art::card(style, size, showing, border(place + 1 == turned));
        format!("{own}\n \n{dealer}")
    };
    let notice = if is_seeded && round.number == 1 && turned == 0 {
        style.paint(Tone::Notice, drill_words::sets_no_record(style))
    } else {
        " ".to_owned()
    };
    let cards = format!("{}\n{notice}", picture(canvas, column));
    let news = match round.dealer[..turned].last() {
        Some(&card) => drill_words::dealer_turns_up(style, card),
        None if round.number == 1 => {
            style.say("Start at 0, and count your five cards.", "从 0 开始，先数你的五张牌。")
        }
        None => style.say("Count on with your five cards.", "接着数你的五张牌。"),
    };
    let values = style.paint(Tone::Faint, drill_words::values(style));
    layout::place(canvas, room, &cards, &[news, values]);
}

/// The question, above a box with what has been typed.
fn asking(canvas: &mut Canvas, room: Rect, entry: &Entry) {
    let style = canvas.style;
    let question = style.paint(Tone::Strong, drill_words::question(style));
    let typed = style.paint(Tone::Strong, entry.text()) + &style.paint(Tone::Key, "_");
    let field =
        art::framed(style, &[art::centered(&typed, ENTRY_WIDTH)], Border::Heavy, ENTRY_WIDTH);
    let how = if entry.was_refused {
        let wanted = style.say(
            format!("Give a whole number from -{MAX_TALLY} to {MAX_TALLY}."),
            format!("计数是 -{MAX_TALLY} 到 {MAX_TALLY} 之间的整数。"),
        );
        style.paint(Tone::Notice, wanted)
    } else {
        let example =
            style.say("Type a number, such as 3, 0 or -2.", "请输入整数，例如 3、0 或 -2。");
        style.paint(Tone::Faint, example)
    };
    let text = format!("{question}\n\n{field}\n\n{how}");
    canvas.put_centered(room.centered_vertically(Constraint::Max(height_of(&text))), &text);
}

/// The ten cards, each above its value, and how the answer went.
fn checking(canvas: &mut Canvas, room: Rect, round: &Round) {
    let style = canvas.style;
    let size = canvas.cards;
    let column = |place: usize| {
        [round.own[place], round.dealer[place]].map(|card| with_value(style, size, card)).join("\n")
    };
    let cards = picture(canvas, column);
    let mut notes =
        vec![format!("{}\n{}", drill_words::result(style, round), drill_words::sum(style, round))];
    notes.extend(drill_words::go_on(style, round));
    layout::place(canvas, room, &cards, &notes);
}

/// A card above what it counts, in the colours of the page of tactics.
fn with_value(style: OutputStyle, size: CardSize, card: Card) -> String {
    let value = coach::tally_value(card);
    let tone = if value == 0 { Tone::Strong } else { tone_of(value > 0) };
    let value = art::centered(&style.paint(tone, signed(value)), size.width());
    format!("{}\n{value}", art::card(style, size, Side::Face(card), Border::Plain))
}

/// The table, from the column at each place in the hand.
fn picture(canvas: &Canvas, column: impl Fn(usize) -> String) -> String {
    let columns: Vec<String> = (0..HAND_SIZE).map(column).collect();
    let cards = hands::side_by_side(canvas.style, canvas.cards, &columns, DealerRow::Cards);
    if canvas.is_compact() { cards } else { format!(" \n{cards}") }
}

fn summary(canvas: &mut Canvas, drill: &Drill) -> usize {
    let style = canvas.style;
    let missed: Vec<String> =
        drill.rounds().iter().filter_map(|round| miss(style, round)).collect();
    let remarks = if missed.is_empty() {
        style.say("You kept the tally to the last card.", "从头到尾都数对了。")
    } else {
        missed.join("\n")
    };
    let title = drill_words::title(style);
    results::summary(canvas, &title, &results_of(drill), &remarks, Action::AnotherDeal)
}

/// A line about a round, if its answer was wrong.
fn miss(style: OutputStyle, round: &Round) -> Option<String> {
    let said = signed(round.wrong_answer()?);
    let tally = signed(round.tally());
    let number = round.number;
    Some(style.say(
        format!("Round {number}: you said {said}, and it was {tally}."),
        format!("第 {number} 局：你答 {said}，其实是 {tally}。"),
    ))
}

fn results_of(drill: &Drill) -> Vec<Option<bool>> {
    drill.rounds().iter().map(|round| round.answer.map(|_| round.is_right())).collect()
}
