//! How a set of questions is going, and how it went.

use plumbing::{OutputStyle, Tone};

use super::{action::Action, art, canvas::Canvas, page};
use crate::{frontend::words, signs::mark};

/// A sign for each question: whether its answer was right, or that it has none yet.
pub fn ticks(style: OutputStyle, results: &[Option<bool>], gap: &str) -> String {
    let tick = |result: &Option<bool>| match *result {
        Some(is_right) => mark(style, is_right),
        None => style.paint(Tone::Faint, style.glyph('·', '.')),
    };
    results.iter().map(tick).collect::<Vec<_>>().join(gap)
}

/// Draws how many answers were right, above some `remarks`, and tells how many lines did not fit.
pub fn summary(
    canvas: &mut Canvas,
    title: &str,
    results: &[Option<bool>],
    remarks: &str,
    again: Action,
) -> usize {
    let style = canvas.style;
    let right = results.iter().filter(|&&result| result == Some(true)).count();
    let mut score = style.paint(Tone::Strong, words::practice_score(style, right, results.len()));
    if right == results.len() {
        score = art::flourish(style, &score, 3, None);
    }
    let gap = if canvas.is_compact() { "" } else { " " };
    let text = format!("{score}\n{}\n\n{}", ticks(style, results, gap), art::block(remarks));
    let actions = [again, Action::Menu, Action::Quit];
    page::draw(canvas, title, &art::centered_lines(&text, style.width), &actions)
}
