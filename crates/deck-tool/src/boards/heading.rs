//! The event, the site and the date of a set of boards.

use clap::Args;
use jiff::civil::Date;
use plumbing::is_unprintable;

use crate::{
    deal::{Board, HeadingError, Tag},
    messages::generate::help,
};

#[derive(Args, Debug)]
pub struct HeadingFlags {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help().event)]
    event: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help().site)]
    site: Option<String>,
    #[arg(long, value_name = "DATE", help = help().date)]
    date: Option<String>,
}

impl HeadingFlags {
    /// A board with nothing but these tags.
    pub fn board(&self) -> Result<Board, HeadingError> {
        let date = self
            .date
            .as_ref()
            .map(|text| pbn_date(text).ok_or_else(|| HeadingError::BadDate(text.clone())));
        let mut board = Board::default();
        board.tags[Tag::Date as usize] = date.transpose()?.map(Into::into);
        for (tag, flag, text) in
            [(Tag::Event, "--event", &self.event), (Tag::Site, "--site", &self.site)]
        {
            if text.as_ref().is_some_and(|text| text.contains(is_unprintable)) {
                return Err(HeadingError::NotOneLine(flag));
            }
            board.tags[tag as usize] = text.as_deref().map(Into::into);
        }
        Ok(board)
    }
}

/// The year must come first, with four digits, so that a day is never taken for a month.
fn pbn_date(text: &str) -> Option<String> {
    let text = cards::fold(text);
    let parts: Vec<&str> = text.trim().split(['-', '.', '/']).collect();
    let [year, month, day] = parts[..] else {
        return None;
    };
    let date = Date::new(
        year.parse().ok().filter(|&year| year >= 1000)?,
        month.parse().ok()?,
        day.parse().ok()?,
    );
    Some(date.ok()?.strftime("%Y.%m.%d").to_string())
}
