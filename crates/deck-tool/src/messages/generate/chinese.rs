//! `generate`, diagrams and output, in Chinese.

use cards::Seat;
use indicatif::HumanCount;
use plumbing::{Language, OutputStyle, escaped_path, truncate_escaped, write_failure};

use super::{GenerateHelp, GenerateMessage};
use crate::{
    boards::destination::OutputError,
    deal::HeadingError,
    formats::FormatError,
    messages::{input::chinese::BRIDGE_NEEDS, language::Chinese, numbers::one_in, one_line},
};

impl Chinese for GenerateMessage<'_> {
    fn chinese(&self, _: OutputStyle) -> String {
        match *self {
            Self::DealName(number) => format!("第 {number} 副"),
            Self::BoardName(name) => format!("第 {} 副", truncate_escaped(name)),
            Self::SecretSeed(seed) => {
                format!("种子：{}\n拿到种子就能算出每一副牌，请妥善保管。", seed.as_str())
            }
            Self::Tried(deals) => format!("已试 {} 副", HumanCount(deals)),
            Self::Rarity { found, tried } => format!(
                "试了 {} 副，{} 副符合条件：约 {} 副中有一副。",
                HumanCount(tried),
                HumanCount(found),
                one_in(found.into(), tried.into())
            ),
            Self::MixRarity { text, met: 0, .. } => format!("  {}：没有遇到", one_line(text)),
            Self::MixRarity { text, met, tried } => {
                format!("  {}：约 {} 副中有一副", one_line(text), one_in(met.into(), tried.into()))
            }
            Self::Dealer(seat) => format!("{}发牌", seat_name(seat)),
            Self::SeatLetter(seat) => seat_name(seat).into(),
            Self::Vulnerable(sides) => {
                ["双方无局", "南北有局", "东西有局", "双方有局"][sides as usize].into()
            }
            Self::Points => "大牌点".into(),
            Self::OwnHand(seat, points) => format!("{}家 {points} 点", seat_name(seat)),
            Self::HandRecord => "牌型图".into(),
            Self::Wrote(count, path) => format!("已把 {count} 副牌写入 {}。", escaped_path(path)),
        }
    }
}

const fn seat_name(seat: Seat) -> &'static str {
    ["北", "东", "南", "西"][seat as usize]
}

impl Chinese for OutputError {
    fn chinese(&self, _: OutputStyle) -> String {
        match self {
            Self::Exists(path) => {
                format!("{} 已经存在，请换个名字，或加上 --force", escaped_path(path))
            }
            Self::Unwritable { path, cause } => {
                format!(
                    "无法写入 {}：{}",
                    escaped_path(path),
                    write_failure(Language::Chinese, cause)
                )
            }
        }
    }
}

impl Chinese for HeadingError {
    fn chinese(&self, _: OutputStyle) -> String {
        match self {
            Self::BadDate(text) => {
                format!(
                    "没有“{}”这个日期：请按年、月、日来写，例如 2027-01-05",
                    truncate_escaped(text)
                )
            }
            Self::NotOneLine(flag) => format!("{flag} 必须是一行文字，不能含控制字符"),
        }
    }
}

impl Chinese for FormatError {
    fn chinese(&self, _: OutputStyle) -> String {
        match self {
            Self::StockInBridge => {
                "桥牌格式里没有余牌的位置，请去掉 --with-stock，或换一种 --format".into()
            }
            Self::NotFourToRotate(players) => {
                format!("--rotate 需要四手牌，现在是 {players} 手。请去掉 --players")
            }
            Self::UnknownExtension(extension) if extension == "pdf" => {
                "不能直接写 PDF：请写成 .html 文件，用浏览器打开后打印为 PDF".into()
            }
            Self::UnknownExtension(extension) => format!(
                "从“.{}”看不出格式：请用 .pbn、.lin、.html、.txt、.csv 或 .json，或加上 --format",
                truncate_escaped(extension)
            ),
            Self::SeatNeedsRecord => "--seat 只用于牌型图，请使用 --format html 或 diagram".into(),
            Self::NeverBridge => {
                format!(
                    "{BRIDGE_NEEDS}。\n请用 --game 桥牌，并去掉 --jokers、--players 和 --packs。"
                )
            }
        }
    }
}

impl GenerateHelp {
    pub const CHINESE: Self = Self {
        generate: "一次生成很多副牌",
        generate_examples: "\
示例:
  deck-tool generate --count 32 --output tuesday.pbn
  deck-tool generate --count 4 --where 'hcp(S) in 15..17'
  deck-tool generate --count 1000 --start 5001 --seed test --format json

不写 --sort 时按花色理牌。",
        count: "生成几副",
        start: "从第几副开始（默认 1）",
        threads: "线程数（默认每个核心一个）",
        mix: "可给出多个：每个条件的副数相同，顺序打乱",
        first_board: "副号从 N 编起",
        rotate: "轮转方位：把发牌的那手牌（默认北家）转到这一副的发牌人位置",
        seat: "只显示这一家的牌，用于 html 和 diagram",
        a_seat: "北、东、南或西",
        vulnerable_sides: "双无、南北、东西或双有",
        or_usual: "；或 常规（usual，按副号）",
        or_usual_or_keep: "；常规（usual，按新的副号）；或 保留（keep）",
        output: "写入文件，格式由扩展名决定",
        force: "文件已存在时覆盖它",
        with_stock: "同时输出没发完的牌，如底牌",
        event: "赛事名称，用于 PBN 和牌型图",
        site: "地点，用于 PBN 和牌型图",
        date: "日期，例如 2027-01-05",
    };
}
