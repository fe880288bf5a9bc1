//! The event, the site and the date of a set of boards.

use clap::Args;
use jiff::civil::Date;
use plumbing::{Exit, Failure, Message, OutputStyle, help, is_unprintable, truncate_escaped};

use crate::{
    deal::{Board, HeadingError, Tag},
    formats::{Detail, Format},
};

#[derive(Args, Debug)]
pub struct HeadingFlags {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(help = help("The event, for PBN and hand records", "赛事名称，用于 PBN 和牌型图"))]
    #[arg(help_heading = heading())]
    event: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(help = help("The place, for PBN and hand records", "地点，用于 PBN 和牌型图"))]
    #[arg(help_heading = heading())]
    site: Option<String>,
    #[arg(long, value_name = "DATE")]
    #[arg(help = help("The date, such as 2027-01-05", "日期，例如 2027-01-05"))]
    #[arg(help_heading = heading())]
    date: Option<String>,
}

fn heading() -> &'static str {
    help("The heading of bridge boards", "桥牌牌例的标题")
}

impl HeadingFlags {
    /// Those of its tags that are given, and that a format has no place for.
    pub fn lost_in(&self, format: Format) -> impl Iterator<Item = Detail> {
        let given = [&self.event, &self.site, &self.date].map(Option::is_some);
        let lost = Tag::HEADING
            .into_iter()
            .zip(given)
            .filter(move |&(_, is_given)| is_given && !format.holds().heading);
        lost.map(|(tag, _)| Detail::Tag(tag))
    }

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

impl Message for HeadingError {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::BadDate(text) => style.say(
                format!(
                    "there is no date '{}': write the year, month and day, such as 2027-01-05",
                    truncate_escaped(text)
                ),
                format!(
                    "没有「{}」这个日期：请按年、月、日来写，例如 2027-01-05",
                    truncate_escaped(text)
                ),
            ),
            Self::NotOneLine(flag) => style.say(
                format!("{flag} must be one line of text, without control characters"),
                format!("{flag} 必须是一行文字，不能含控制字符"),
            ),
        }
    }
}

impl Failure for HeadingError {
    fn exit(&self) -> Exit {
        Exit::Usage
    }
}
