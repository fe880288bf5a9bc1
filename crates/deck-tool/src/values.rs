//! The values of flags that are more than a number or a name from a list.

use std::ffi::OsStr;

use cards::{Game, Order, Player, Ranking, RankingError, Viewer};
use clap::builder::{PossibleValue, TypedValueParser};
use encoding_rs::Encoding;
use plumbing::{Expected, either, help, help_language, keyword};

use crate::formats::{Format, tables::view::Sheet};

pub fn encoding(name: &str) -> Result<&'static Encoding, Expected> {
    let label = cards::fold(name).replace("latin-", "latin").replace("cp936", "gbk");
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        help("a name such as utf-8, gbk, big5 or latin1", "utf-8、gbk、big5 或 latin1 这样的编码名")
            .into()
    })
}

pub fn player(name: &str) -> Result<Player, Expected> {
    name.parse().map_err(|_| {
        help(
            "a player from 1 to 64, or a seat such as north",
            "1 到 64 的玩家编号，或 北、东、南、西",
        )
        .into()
    })
}

pub fn sheet(name: &str) -> Result<Sheet, Expected> {
    Sheet::from_name(name).ok_or_else(|| {
        help("north, east, south, west, NS, EW or each", "北、东、南、西、南北、东西或每家").into()
    })
}

pub fn viewer(name: &str) -> Result<Viewer, Expected> {
    match keyword(name).as_str() {
        "table" => Ok(Viewer::Table),
        "all" => Ok(Viewer::All),
        player => player.parse().map(Viewer::Player).map_err(|_| {
            help(
                "a player from 1 to 64, a seat such as north, table or all",
                "1 到 64 的玩家编号、方位（如北）、旁观或全部",
            )
            .into()
        }),
    }
}

fn ranking(text: &str) -> Result<Ranking, Expected> {
    keyword(text).parse().map_err(|error| match error {
        RankingError::Twice(_) => help(
            "a list in which no face or card comes twice",
            "A,10 这样的列表，每个点数或每张牌只写一次",
        )
        .into(),
        _ => help(
            "ace-high, ace-low, doudizhu, or a list of cards and faces such as A,10",
            "ace-high、ace-low、斗地主，或像 A,10 这样列出最大的牌",
        )
        .into(),
    })
}

/// Reads an order or a list.
pub fn orders() -> Offering<Ranking> {
    Offering { read: ranking, names: Order::ALL.iter().map(|order| order.name()).collect() }
}

pub fn games() -> Offering<Game> {
    let read = |name: &str| name.parse().map_err(|_| Expected(game_names()));
    Offering { read, names: Game::all().iter().map(|game| game.name).collect() }
}

fn game_names() -> String {
    let names: Vec<&str> =
        Game::all().iter().map(|game| help(game.name, game.chinese_name)).collect();
    either(help_language(), &names)
}

/// The help of `--format`, whose first choice is the default.
pub fn formats_help(formats: &[Format]) -> String {
    let mut names: Vec<String> = formats.iter().map(|format| format.name().to_owned()).collect();
    if let Some(first) = names.first_mut() {
        first.push_str(help(" (the default)", "（默认）"));
    }
    either(help_language(), &names).replace("） ", "）")
}

pub fn seed_help() -> &'static str {
    help(
        "Shuffle with this seed; the same seed gives the same cards",
        "用这个种子洗牌；种子相同，牌就相同",
    )
}

pub fn threads_help() -> &'static str {
    help("How many threads (default: one for each core)", "线程数（默认每个核心一个）")
}

pub fn order_heading() -> &'static str {
    help("The order of the cards", "牌的顺序")
}

pub fn conditions_heading() -> &'static str {
    help("Conditions", "条件")
}

/// A reader of values that offers some of their names to shells.
#[derive(Clone)]
pub struct Offering<T> {
    read: fn(&str) -> Result<T, Expected>,
    names: Vec<&'static str>,
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Offering<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.read.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names.iter().map(PossibleValue::new)))
    }
}

pub fn condition_help() -> &'static str {
    help(
        "Only deals that meet this, such as 'hcp(N) >= 15'; may be repeated",
        "只要符合这个条件的牌局，例如 'hcp(N) >= 15'；可以重复",
    )
}

pub fn copies_help() -> &'static str {
    help("Allow N of each card in a deal", "允许每张牌出现 N 次")
}

pub fn seat_help() -> &'static str {
    help(
        "A student's sheet in html or diagram: one seat, NS, EW, or each seat on its own page",
        "学员用的牌页，用于 html 和 diagram：某一家、南北、东西，或 每家（each，各起一页）",
    )
}

pub fn layout_help() -> &'static str {
    help(
        "For html: record, or lesson (the default if the first board has an auction or a comment)",
        "html 的版式：记录（record）或 讲义（lesson，第一副有叫牌或注释时默认用它）",
    )
}

pub fn sort_help() -> &'static str {
    help("Sort the hands by face or suit", "理牌：点数（face）或 花色（suit）")
}

pub fn random_seed_help() -> &'static str {
    help("The same seed gives the same choice", "种子相同，结果就相同")
}
