//! Pictures of cards.

use cards::{Card, CardKind, Face};
use plumbing::{OutputStyle, Tone, pad, width_of};

use crate::{
    frontend::screen::animation::{FLIP_STEPS, RIFFLE_STEPS},
    views::in_a_row,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CardSize {
    Small,
    Medium,
    Large,
    Huge,
}

impl CardSize {
    /// The columns, with the border.
    pub const fn width(self) -> usize {
        match self {
            Self::Small => 6,
            Self::Medium => 9,
            Self::Large => 13,
            Self::Huge => 15,
        }
    }

    /// The rows, with the border.
    pub const fn height(self) -> usize {
        match self {
            Self::Small => 3,
            Self::Medium => 5,
            Self::Large => 7,
            Self::Huge => 9,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Side {
    Face(Card),
    Back,
    /// This step of being turned from its back to its face.
    Turning(usize),
    /// The place where a card will lie.
    Absent,
}

#[derive(Clone, Copy)]
pub enum Border {
    Plain,
    Tinted(Tone),
    /// The card in play. Its lines are heavy, so that it stands out without colour too.
    Heavy,
}

pub fn card(style: OutputStyle, size: CardSize, showing: Side, border: Border) -> String {
    let width = size.width() - 2;
    let height = size.height() - 2;
    let rows = match showing {
        Side::Face(card) => face(style, size, card),
        Side::Back => {
            let mut rows = vec![back(style, width); height];
            let query = if height > 1 { " ? " } else { "?" };
            let around = width - query.len();
            rows[height / 2] =
                [&back(style, around / 2), query, &back(style, around.div_ceil(2))].concat();
            rows
        }
        Side::Turning(step) => {
            // It narrows to its edge, and widens again with the other side up.
            let from_middle = (2 * step + 1).abs_diff(FLIP_STEPS);
            let narrowed = width - (width - width * from_middle / (FLIP_STEPS + 1)) / 2 * 2;
            vec![
                if 2 * step < FLIP_STEPS { back(style, narrowed) } else { pad("", narrowed) };
                height
            ]
        }
        Side::Absent => vec![pad("", width); height],
    };
    framed(style, &rows, border, width)
}

/// Two halves of a pack, and between them the cards that have fallen from each.
pub fn riffle(style: OutputStyle, fallen: usize) -> String {
    let pile = |cards: usize| {
        let top = framed(style, &[back(style, 4)], Border::Plain, 4);
        let edges = style.glyph(['╭', '│', '╰'], ['+', '|', '+']);
        let beneath = edges.map(|edge| edge.to_string().repeat(cards.saturating_sub(1))).join("\n");
        if cards == 0 { pad("", 5) } else { in_a_row(&[beneath, top], "") }
    };
    let held = RIFFLE_STEPS - fallen;
    in_a_row(&[held, 2 * fallen, held].map(pile), "  ")
}

/// Stars on both sides of good news. They twinkle from one `step` to the next, and then stay.
pub fn flourish(style: OutputStyle, text: &str, stars: usize, step: Option<usize>) -> String {
    let signs = style.glyph(["★", "✦", "·"], ["*", "+", "."]);
    let star = |place: usize| {
        style.paint(Tone::Notice, signs[step.map_or(0, |step| (step + 2 * place) % 3)])
    };
    let mut side: Vec<String> = (0..stars).map(star).collect();
    let right = side.join(" ");
    side.reverse();
    Some(format!("{} {text} {right}", side.join(" ")))
        .filter(|line| width_of(line) <= style.width)
        .unwrap_or_else(|| text.to_owned())
}

/// Pads every line to the widest, so that the block can be centred as a whole.
pub fn block(text: &str) -> String {
    in_a_row(&[text.to_owned()], "")
}

pub fn centered(text: &str, width: usize) -> String {
    pad(&(pad("", width.saturating_sub(width_of(text)) / 2) + text), width)
}

/// Centres each line on its own.
pub fn centered_lines(text: &str, width: usize) -> String {
    text.lines().map(|line| centered(line, width)).collect::<Vec<_>>().join("\n")
}

/// A border round the rows, in the middle of the room that a card `inner` wide would take.
pub fn framed(style: OutputStyle, rows: &[String], border: Border, inner: usize) -> String {
    let light = style.glyph(["╭", "╮", "╰", "╯", "─", "│"], ["+", "+", "+", "+", "-", "|"]);
    let heavy = style.glyph(["┏", "┓", "┗", "┛", "━", "┃"], ["#", "#", "#", "#", "=", "#"]);
    let [top_left, top_right, bottom_left, bottom_right, level, upright] = match border {
        Border::Plain | Border::Tinted(_) => light,
        Border::Heavy => heavy,
    };
    let tone = match border {
        Border::Plain => None,
        Border::Tinted(tone) => Some(tone),
        Border::Heavy => Some(Tone::Key),
    };
    let paint = |text: &str| tone.map_or_else(|| text.to_owned(), |tone| style.paint(tone, text));
    let level = level.repeat(rows.first().map_or(0, |row| width_of(row)));
    let upright = paint(upright);
    let mut lines = vec![paint(&[top_left, &level, top_right].concat())];
    lines.extend(rows.iter().map(|row| format!("{upright}{row}{upright}")));
    lines.push(paint(&[bottom_left, &level, bottom_right].concat()));
    lines.iter().map(|line| centered(line, inner + 2)).collect::<Vec<_>>().join("\n")
}

fn back(style: OutputStyle, width: usize) -> String {
    style.paint(Tone::Back, style.glyph("░", ":").repeat(width))
}

/// The face in two corners, and between them the suit, or the pips as a printed card has them.
fn face(style: OutputStyle, size: CardSize, card: Card) -> Vec<String> {
    let width = size.width() - 2;
    let height = size.height() - 2;
    let (face, suit) = match card.kind() {
        CardKind::Suited(face, suit) if size > CardSize::Small => (face, suit),
        CardKind::Suited(..) | CardKind::Joker(_) => {
            return vec![centered(&style.card(card), width); height];
        }
    };
    let middle = match (style.ascii, size) {
        (true, _) => vec![card.code()],
        (_, CardSize::Medium) => vec!["*"],
        _ => pips(face).to_vec(),
    };
    let row = |row: usize| {
        let pips = row.checked_sub((height - middle.len()) / 2).and_then(|row| middle.get(row));
        let pips = pips.unwrap_or(&"").replace('*', &suit.sign().to_string());
        let corner = |at| if row == at { face.label() } else { "" };
        let text =
            format!("{:<2}{}{:>2}", corner(0), centered(&pips, width - 4), corner(height - 1));
        // A code is wider than the room between the corners of a medium card.
        style.red_if(
            suit.is_red(),
            if width_of(&text) > width { centered(&pips, width) } else { text },
        )
    };
    (0..height).map(row).collect()
}

const fn pips(face: Face) -> [&'static str; 5] {
    match face {
        Face::Ace => ["", "", "*", "", ""],
        Face::Two => ["", "*", "", "*", ""],
        Face::Three => ["*", "", "*", "", "*"],
        Face::Four => ["", "*   *", "", "*   *", ""],
        Face::Five => ["", "*   *", "*", "*   *", ""],
        Face::Six => ["*   *", "", "*   *", "", "*   *"],
        Face::Seven => ["*   *", "*", "*   *", "", "*   *"],
        Face::Eight => ["*   *", "*", "*   *", "*", "*   *"],
        Face::Nine => ["*   *", "*   *", "*", "*   *", "*   *"],
        Face::Ten => ["*   *", "* * *", "", "* * *", "*   *"],
        Face::Jack => ["┌───┐", "│*  │", "│ J │", "│  *│", "└───┘"],
        Face::Queen => ["┌───┐", "│*  │", "│ Q │", "│  *│", "└───┘"],
        Face::King => ["┌───┐", "│*  │", "│ K │", "│  *│", "└───┘"],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_is_a_whole_rectangle() {
        let faces = Card::SUITED.map(Side::Face).into_iter();
        let others = (0..FLIP_STEPS).map(Side::Turning).chain([Side::Back, Side::Absent]);
        for side in faces.chain(others) {
            for size in [CardSize::Small, CardSize::Medium, CardSize::Large, CardSize::Huge] {
                for ascii in [false, true] {
                    let style = OutputStyle { ascii, color: true, ..OutputStyle::PLAIN };
                    let widths: Vec<usize> =
                        card(style, size, side, Border::Heavy).lines().map(width_of).collect();
                    assert_eq!(widths, vec![size.width(); size.height()]);
                }
            }
        }
    }

    #[test]
    fn a_number_card_has_that_many_pips() {
        for (pips, club) in (1..=10).zip(Card::SUITED) {
            let picture =
                card(OutputStyle::PLAIN, CardSize::Large, Side::Face(club), Border::Plain);
            assert_eq!(picture.matches('♣').count(), pips);
        }
    }
}
