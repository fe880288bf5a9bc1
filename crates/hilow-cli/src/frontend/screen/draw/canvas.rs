//! Putting painted text on a frame.

use ansi_to_tui::IntoText;
use jiff::civil::Date;
use plumbing::OutputStyle;
use ratatui::{
    Frame,
    layout::{Alignment, Rect},
    widgets::Paragraph,
};

use super::art::CardSize;

pub struct Canvas<'a, 'b> {
    pub frame: &'a mut Frame<'b>,
    /// Its width is that of `area`.
    pub style: OutputStyle,
    /// The part of the window that the game takes.
    pub area: Rect,
    /// The largest cards for which there is room. The small ones go with the compact layout.
    pub cards: CardSize,
    /// The day of the daily deal, on any screen that belongs to it.
    pub daily: Option<Date>,
    /// The lines of a long page that are above the window.
    pub scroll: usize,
}

impl Canvas<'_, '_> {
    pub fn is_compact(&self) -> bool {
        self.cards == CardSize::Small
    }

    /// What does not fit the area is cut off.
    pub fn put(&mut self, area: Rect, text: &str) {
        self.put_aligned(area, text, Alignment::Left);
    }

    pub fn put_centered(&mut self, area: Rect, text: &str) {
        self.put_aligned(area, text, Alignment::Center);
    }

    pub fn put_aligned(&mut self, area: Rect, text: &str, alignment: Alignment) {
        let paragraph = Paragraph::new(text.into_text().unwrap_or_default());
        self.frame.render_widget(paragraph.alignment(alignment), area);
    }
}

pub fn height_of(text: &str) -> u16 {
    text.lines().count().try_into().unwrap_or(u16::MAX)
}
