//! The flags of `sort`.

use std::path::PathBuf;

use cards::{PackCount, Player, SortBy};
use clap::{ArgGroup, Args};
use plumbing::{help, one_of};

use crate::{
    boards::{flags::EncodingFlag, heading::HeadingFlags},
    deck::flags::ViewFlags,
    formats::{
        Format,
        tables::view::{Layout, Sheet},
    },
    terms::order::OrderFlags,
    values::{copies_help, formats_help, layout_help, player, seat_help, sheet},
};

#[derive(Args, Debug)]
#[command(about = help(
    "Sort the saved deck, the cards given, or a file",
    "理牌：存档里的牌、给出的牌或文件",
))]
#[command(before_help = examples())]
#[command(aliases = ["理牌", "排序", "整理"])]
#[command(group(ArgGroup::new("given_cards").conflicts_with_all(["deck", "viewer"])))]
#[command(group(heading_of_given_cards()))]
#[command(mut_arg("encoding", |flag| flag.help_heading(own_cards_heading())))]
pub struct SortFlags {
    #[arg(value_name = help("CARD", "牌名"), group = "given_cards")]
    #[arg(help = help("Cards to sort instead of the saved deck", "要排序的牌（不动存档）"))]
    pub cards: Vec<String>,
    #[arg(long, value_name = "FILE", group = "given_cards")]
    #[arg(help = help(
        "Sort a text, JSON, CSV, PBN or LIN file; - is standard input",
        "文本、JSON、CSV、PBN 或 LIN 文件；- 是标准输入",
    ))]
    #[arg(help_heading = own_cards_heading())]
    pub input: Option<PathBuf>,
    #[arg(long, value_parser = one_of(&SortBy::ALL, SortBy::name), default_value = "face")]
    #[arg(help = help("face (the default) or suit", "点数（face，默认）或 花色（suit）"))]
    pub by: SortBy,
    #[command(flatten)]
    pub order: OrderFlags,
    #[arg(long, help = help("Put the lowest card first", "从小到大排"))]
    pub reverse: bool,
    #[arg(long, value_name = "P", value_parser = player, conflicts_with = "given_cards")]
    #[arg(help = help("Sort only this player's hand", "只整理这位玩家的手牌"))]
    pub player: Option<Player>,
    #[arg(long, value_name = "N", requires = "given_cards")]
    #[arg(help = copies_help())]
    #[arg(help_heading = own_cards_heading())]
    pub packs: Option<PackCount>,
    #[arg(long, value_name = "SEAT", value_parser = sheet, requires = "given_cards")]
    #[arg(help = seat_help())]
    #[arg(help_heading = own_cards_heading())]
    pub seat: Option<Sheet>,
    #[arg(long, value_parser = one_of(&Layout::ALL, Layout::name), requires = "given_cards")]
    #[arg(help = layout_help())]
    #[arg(help_heading = own_cards_heading())]
    pub layout: Option<Layout>,
    #[command(flatten)]
    pub encoding: EncodingFlag,
    #[command(flatten)]
    pub heading: HeadingFlags,
    #[arg(long, default_value = "table", value_parser = one_of(&Format::ALL, Format::name))]
    #[arg(help = formats_help(&Format::ALL))]
    pub format: Format,
    #[command(flatten)]
    pub view: ViewFlags,
}

fn own_cards_heading() -> &'static str {
    help("Cards of your own", "自己给出的牌")
}

/// The saved deck has no heading.
fn heading_of_given_cards() -> ArgGroup {
    ArgGroup::new("heading").args(["event", "site", "date"]).multiple(true).requires("given_cards")
}

fn examples() -> &'static str {
    help(
        "\
Examples:
  deck-tool sort --by suit            The hands, or else the stock
  deck-tool sort As 10h \"red joker\"   These cards, as one hand
  deck-tool sort --input club.pbn     Every deal in a file",
        "\
示例:
  deck-tool sort --by suit            整理手牌；还没发牌则整理余牌
  deck-tool sort 黑桃A 红桃10 大王    把这几张当作一手牌
  deck-tool sort --input club.pbn     文件里的每一副",
    )
}
