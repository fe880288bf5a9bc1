//! Pictures of cards.

use cards::{Card, CardKind, Face};
use plumbing::{OutputStyle, Tone, pad, width_of};

use crate::frontend::screen::animation::{FLIP_STEPS, RIFFLE_STEPS};

/// The columns and rows inside the border of a large card.
const LARGE: (usize, usize) = (11, 5);

#[derive(Clone, Copy)]
pub enum Side {
    Face(Card),
    Back,
    /// This step of being turned from its back to its face.
    Turning(usize),
    /// The place where a card will lie.
    Absent,
}

/// A card with its pips, 13 columns by 7 rows.
pub fn large(style: OutputStyle, side: Side) -> String {
    let rows = match side {
        Side::Face(card) => pips(style, card),
        _ => faceless(style, side, LARGE),
    };
    let tone = matches!(side, Side::Absent).then_some(Tone::Faint);
    framed(style, &rows, tone, LARGE.0)
}

/// A card that shows its name, in 3 rows. `inner` is its width inside the border.
pub fn small(style: OutputStyle, side: Side, inner: usize, border: Option<Tone>) -> String {
    let rows = match side {
        Side::Face(card) => vec![centered(&style.card(card), inner)],
        _ => faceless(style, side, (inner, 1)),
    };
    framed(style, &rows, border, inner)
}

/// Two halves of a pack, and between them the cards that have fallen from each.
pub fn riffle(style: OutputStyle, fallen: usize) -> String {
    let pile = |cards: usize| {
        let top = framed(style, &[back(style, 4)], None, 4);
        let edges = style.glyph(['╭', '│', '╰'], ['+', '|', '+']);
        let beneath = edges.map(|edge| edge.to_string().repeat(cards.saturating_sub(1))).join("\n");
        if cards == 0 { pad("", 5) } else { in_a_row(&[beneath, top], "") }
    };
    let held = RIFFLE_STEPS - fallen;
    in_a_row(&[held, 2 * fallen, held].map(pile), "  ")
}

/// Blocks of text side by side.
pub fn in_a_row(blocks: &[String], gap: &str) -> String {
    let height = blocks.iter().map(|block| block.lines().count()).max().unwrap_or(0);
    let line = |row| {
        let part = |block: &String| pad(block.lines().nth(row).unwrap_or(""), width_of(block));
        blocks.iter().map(part).collect::<Vec<_>>().join(gap)
    };
    (0..height).map(line).collect::<Vec<_>>().join("\n")
}

pub fn centered(text: &str, width: usize) -> String {
    pad(&(pad("", width.saturating_sub(width_of(text)) / 2) + text), width)
}

/// A border round the rows, in the middle of the room that a card `inner` wide would take.
fn framed(style: OutputStyle, rows: &[String], tone: Option<Tone>, inner: usize) -> String {
    let [top_left, top_right, bottom_left, bottom_right, level, upright] =
        style.glyph(["╭", "╮", "╰", "╯", "─", "│"], ["+", "+", "+", "+", "-", "|"]);
    let paint = |text: &str| tone.map_or_else(|| text.to_owned(), |tone| style.paint(tone, text));
    let level = level.repeat(rows.first().map_or(0, |row| width_of(row)));
    let upright = paint(upright);
    let mut lines = vec![paint(&[top_left, &level, top_right].concat())];
    lines.extend(rows.iter().map(|row| format!("{upright}{row}{upright}")));
    lines.push(paint(&[bottom_left, &level, bottom_right].concat()));
    lines.iter().map(|line| centered(line, inner + 2)).collect::<Vec<_>>().join("\n")
}

fn faceless(style: OutputStyle, side: Side, (width, height): (usize, usize)) -> Vec<String> {
    match side {
        Side::Back => {
            let mut rows = vec![back(style, width); height];
            let (before, after) = ((width - 1) / 2, width / 2);
            let gap = usize::from(height > 1);
            let query = centered("?", 1 + 2 * gap);
            rows[height / 2] =
                [back(style, before - gap), query, back(style, after - gap)].concat();
            rows
        }
        Side::Turning(step) => {
            // It narrows to its edge, and widens again with the other side up.
            let from_middle = (2 * step + 1).abs_diff(FLIP_STEPS);
            let narrowed = width - (width - width * from_middle / (FLIP_STEPS + 1)) / 2 * 2;
            let row = if 2 * step < FLIP_STEPS { back(style, narrowed) } else { pad("", narrowed) };
            vec![row; height]
        }
        Side::Face(_) | Side::Absent => vec![pad("", width); height],
    }
}

fn back(style: OutputStyle, width: usize) -> String {
    style.paint(Tone::Back, style.glyph("░", "#").repeat(width))
}

/// The face in two corners, and between them the pips as a printed card has them.
fn pips(style: OutputStyle, card: Card) -> Vec<String> {
    let CardKind::Suited(face, suit) = card.kind() else {
        return vec![centered(card.code(), LARGE.0); LARGE.1];
    };
    let middle = match (style.ascii, face) {
        (true, _) => ["", "", card.code(), "", ""],
        (_, Face::Ace) => ["", "", "*", "", ""],
        (_, Face::Two) => ["", "*", "", "*", ""],
        (_, Face::Three) => ["*", "", "*", "", "*"],
        (_, Face::Four) => ["", "*   *", "", "*   *", ""],
        (_, Face::Five) => ["", "*   *", "*", "*   *", ""],
        (_, Face::Six) => ["*   *", "", "*   *", "", "*   *"],
        (_, Face::Seven) => ["*   *", "*", "*   *", "", "*   *"],
        (_, Face::Eight) => ["*   *", "*", "*   *", "*", "*   *"],
        (_, Face::Nine) => ["*   *", "*   *", "*", "*   *", "*   *"],
        (_, Face::Ten) => ["*   *", "* * *", "", "* * *", "*   *"],
        (_, Face::Jack) => ["┌───┐", "│*  │", "│ J │", "│  *│", "└───┘"],
        (_, Face::Queen) => ["┌───┐", "│*  │", "│ Q │", "│  *│", "└───┘"],
        (_, Face::King) => ["┌───┐", "│*  │", "│ K │", "│  *│", "└───┘"],
    };
    let row = |(row, pips): (usize, &str)| {
        let corner = |at| if row == at { face.label() } else { "" };
        let pips = centered(&pips.replace('*', &suit.sign().to_string()), 5);
        style.red_if(suit.is_red(), format!("{:<3}{pips}{:>3}", corner(0), corner(LARGE.1 - 1)))
    };
    middle.into_iter().enumerate().map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_is_a_whole_rectangle() {
        let faces = Card::SUITED.map(Side::Face).into_iter();
        let others = (0..FLIP_STEPS).map(Side::Turning).chain([Side::Back, Side::Absent]);
        for side in faces.chain(others) {
            for ascii in [false, true] {
                let style = OutputStyle { ascii, color: true, ..OutputStyle::PLAIN };
                let widths = |art: String| art.lines().map(width_of).collect::<Vec<_>>();
                assert_eq!(widths(large(style, side)), [13; 7]);
                assert_eq!(widths(small(style, side, 4, None)), [6; 3]);
            }
        }
    }

    #[test]
    fn a_number_card_has_that_many_pips() {
        for (pips, card) in (1..=10).zip(Card::SUITED) {
            assert_eq!(large(OutputStyle::PLAIN, Side::Face(card)).matches('♣').count(), pips);
        }
    }
}
