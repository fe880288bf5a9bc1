//! How text, cards and tables appear on one stream.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use cards::{Card, CardKind, Face, Joker, Suit};
use comfy_table::{ContentLineStyle, LineStyle, Table, TableStyle};

use crate::locale::Language;

/// Tables are laid out for this width, however much more there is.
pub(crate) const FULL_WIDTH: usize = 80;

/// The settled appearance of one output stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutputStyle {
    /// The language of the words.
    pub language: Language,
    /// Whether colour and emphasis may be used.
    pub color: bool,
    /// Whether cards and borders keep to ASCII.
    pub ascii: bool,
    /// Whether cards are written in words, for a screen reader.
    pub spoken: bool,
    /// How many columns there are to fill.
    pub width: usize,
}

/// What a stretch of text is for. Each has one of the 16 named colours, or the default one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A red suit or the big joker.
    RedCard,
    /// A heading, or the thing to look at.
    Strong,
    /// Something in the background.
    Faint,
    /// Good news.
    Good,
    /// An error.
    Bad,
    /// A wrong guess. It is not red, which among cards means a suit.
    Miss,
    /// Something to take note of.
    Notice,
    /// A key to press.
    Key,
    /// The back of a card.
    Back,
}

impl Tone {
    const fn ansi(self) -> Style {
        match self {
            Self::RedCard => AnsiColor::Red.on_default(),
            Self::Strong => Style::new().bold(),
            Self::Faint => Style::new().dimmed(),
            Self::Good => AnsiColor::Green.on_default().bold(),
            Self::Bad => AnsiColor::Red.on_default().bold(),
            Self::Miss => AnsiColor::Magenta.on_default().bold(),
            Self::Notice => AnsiColor::Yellow.on_default(),
            Self::Key => AnsiColor::Cyan.on_default().bold(),
            Self::Back => AnsiColor::Blue.on_default(),
        }
    }
}

const ROUNDED: TableStyle = TableStyle::new()
    .top_border(LineStyle::new('╭', '─', '┬', '╮'))
    .header_lines(ContentLineStyle::new('│', '│', '│'))
    .header_separator(LineStyle::new('├', '─', '┼', '┤'))
    .content_lines(ContentLineStyle::new('│', '│', '│'))
    .bottom_border(LineStyle::new('╰', '─', '┴', '╯'));

const ASCII: TableStyle = TableStyle::new()
    .top_border(LineStyle::new('+', '-', '+', '+'))
    .header_lines(ContentLineStyle::new('|', '|', '|'))
    .header_separator(LineStyle::new('+', '-', '+', '+'))
    .content_lines(ContentLineStyle::new('|', '|', '|'))
    .bottom_border(LineStyle::new('+', '-', '+', '+'));

impl OutputStyle {
    /// English, without colour, at 80 columns.
    pub const PLAIN: Self = Self {
        language: Language::English,
        color: false,
        ascii: false,
        spoken: false,
        width: FULL_WIDTH,
    };

    /// The text in a tone, where there is colour.
    pub fn paint(self, tone: Tone, text: impl Display) -> String {
        let ansi = if self.color { tone.ansi() } else { Style::new() };
        format!("{ansi}{text}{ansi:#}")
    }

    /// The text in red if `red`. Black suits keep the default colour, which shows on any background.
    pub fn red_if(self, red: bool, text: impl Display) -> String {
        if red { self.paint(Tone::RedCard, text) } else { text.to_string() }
    }

    /// One of two drawings of the same thing.
    pub fn glyph<T>(self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }

    /// A suit's sign, letter or name, in its colour.
    pub fn suit(self, suit: Suit) -> String {
        if self.spoken {
            return self.red_if(suit.is_red(), self.suit_name(suit));
        }
        self.red_if(suit.is_red(), self.glyph(suit.sign(), suit.letter()))
    }

    /// A suit in words.
    pub fn suit_name(self, suit: Suit) -> &'static str {
        self.language.pick(suit.name(), ["梅花", "方块", "红桃", "黑桃"][suit as usize])
    }

    /// A card as people see it: `♥10`, `Big joker`, or its code.
    pub fn card(self, card: Card) -> String {
        let label = match card.kind() {
            CardKind::Suited(face, suit) if self.spoken => {
                let suit = self.suit_name(suit);
                self.say(
                    format!("{} of {suit}", face_name(face)),
                    format!("{suit}{}", face.label()),
                )
            }
            _ if self.ascii => card.code().to_owned(),
            CardKind::Suited(face, suit) => format!("{}{}", suit.sign(), face.label()),
            CardKind::Joker(Joker::Big) => self.say("Big joker", "大王"),
            CardKind::Joker(Joker::Small) => self.say("Small joker", "小王"),
        };
        self.red_if(card.is_red(), label)
    }

    /// Cards with two spaces between, or in words with commas.
    pub fn cards(self, cards: &[Card]) -> String {
        let separator = if self.spoken { self.language.pick(", ", "、") } else { "  " };
        cards.iter().map(|&card| self.card(card)).collect::<Vec<_>>().join(separator)
    }

    /// Short facts in a row, with dots between.
    pub fn facts(self, facts: impl IntoIterator<Item = String>) -> String {
        let separator =
            if self.spoken { self.language.pick("; ", "；") } else { self.glyph(" · ", " | ") };
        self.flow(facts, separator)
    }

    /// An empty table with the right borders.
    pub fn table(self) -> Table {
        let mut table = Table::new();
        table.force_no_tty().load_style(self.glyph(ROUNDED, ASCII));
        table
    }

    /// The text, broken into lines that fit.
    pub fn wrap(self, text: &str) -> String {
        let options =
            textwrap::Options::new(self.width).word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(text, options)
    }

    /// As many items on each line as fit, with `gap` between. No item is broken.
    pub fn flow(self, items: impl IntoIterator<Item = String>, gap: &str) -> String {
        let mut lines: Vec<String> = Vec::new();
        for item in items {
            match lines.last_mut() {
                Some(line) if width_of(line) + width_of(gap) + width_of(&item) <= self.width => {
                    line.extend([gap, &item]);
                }
                _ => lines.push(item),
            }
        }
        lines.join("\n")
    }
}

/// A face as it is spoken in English.
const fn face_name(face: Face) -> &'static str {
    match face {
        Face::Ace => "ace",
        Face::Jack => "jack",
        Face::Queen => "queen",
        Face::King => "king",
        number => number.label(),
    }
}

/// How many columns the widest line takes: two for a Chinese character, none for a colour.
pub fn width_of(text: &str) -> usize {
    text.lines().map(textwrap::core::display_width).max().unwrap_or(0)
}

/// The text with spaces after it, up to a width in columns.
pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(width_of(text))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spoken_chinese_has_chinese_punctuation() {
        let style = OutputStyle { spoken: true, language: Language::Chinese, ..OutputStyle::PLAIN };
        assert_eq!(style.facts(["甲".into(), "乙".into()]), "甲；乙");
        assert_eq!(style.cards(&cards::parse_cards("X2 X1").unwrap()).matches('、').count(), 1);
    }

    #[test]
    fn only_red_cards_are_coloured() {
        let style = OutputStyle { color: true, ..OutputStyle::PLAIN };
        for card in Card::ALL {
            assert_eq!(style.card(card).contains('\x1b'), card.is_red(), "{card}");
            assert_eq!(width_of(&style.card(card)), width_of(&OutputStyle::PLAIN.card(card)));
        }
    }

    #[test]
    fn items_flow_whole_by_their_width_in_columns() {
        let style = OutputStyle { width: 9, ..OutputStyle::PLAIN };
        assert_eq!(style.flow(["大王", "小王", "a b"].map(String::from), " "), "大王 小王\na b");
    }
}
