//! Cards that were typed or read, in Chinese.

use std::path::Path;

use cards::{BridgeError, Card, Misspelling, NotationError, PackCount, PlayerCount};
use plumbing::{Language, OutputStyle, escaped_path, io_cause, truncate_escaped};

use super::InputMessage;
use crate::{
    boards::losses::Losses,
    formats::{Detail, FileError, InputFault, InputNote, MAX_LINE_MIB, resemblance},
    messages::language::Chinese,
};

pub const BRIDGE_NEEDS: &str =
    "pbn、line、lin、diagram 和 html 格式要求一副牌、四家、每家最多 13 张、没有大小王";

impl Chinese for InputMessage<'_> {
    fn chinese(&self, style: OutputStyle) -> String {
        match *self {
            Self::TypeCards => {
                "每行输入一手牌，每副之后空一行。按 Ctrl-D（Windows 上按 Ctrl-Z）结束。".into()
            }
            Self::OnlyMandatoryTags(losses) => format!(
                "每副牌只保留了 15 个必需的标签（convert 会全部保留），没有保留：{}。",
                losses.chinese(style)
            ),
            Self::InputNote(path, line, note) => {
                format!("注意，{}：{}", place(path, Some(line)), note.chinese(style))
            }
            Self::MoreNotes(count) => format!("另有 {count} 条同类的提示没有显示。"),
        }
    }
}

impl Chinese for FileError {
    fn chinese(&self, style: OutputStyle) -> String {
        format!("{}：{}", place(&self.path, self.error.line), self.error.fault.chinese(style))
    }
}

/// The name of an input, and a line of it.
pub fn place(path: &Path, line: Option<usize>) -> String {
    let name = if path.as_os_str() == "-" { "标准输入".into() } else { escaped_path(path) };
    name + &line.map(|line| format!(" 第 {line} 行")).unwrap_or_default()
}

impl Chinese for InputFault {
    fn chinese(&self, style: OutputStyle) -> String {
        match self {
            Self::Unreadable(error) => {
                format!("无法读取：{}。请检查文件名。", io_cause(Language::Chinese, error))
            }
            Self::LongLine => {
                format!("这一行超过了 {MAX_LINE_MIB} MiB 的上限，请每手牌或每副牌单独写一行")
            }
            Self::NoCards => "没有读到牌。牌可以写成 黑桃Q、S-Q 或 Qs".into(),
            Self::Notation(error) => notation(error),
            Self::TooManyCopies { token, card, packs } => {
                too_many_copies(style, token, *card, *packs)
            }
            Self::TooManyHands => {
                format!("一副牌最多 {} 手，请在两副牌之间空一行", PlayerCount::MAX)
            }
            Self::CardsAsLabel(label) => format!(
                "「{}」写在冒号前面，像是名字，里面却有牌。请去掉冒号，或换个名字",
                truncate_escaped(label)
            ),
            Self::SeatTwice(seat) => format!(
                    "这副牌里已经有「{}」的手牌了，请在两副牌之间空一行",
                    truncate_escaped(seat)
                ),
            Self::BadDiagram => {
                "这几手牌并排写着，却不是完整的牌图。请按北、西和东、南三段来写".into()
            }
            Self::BadFaceOrSuit(face, suit) => format!(
                "点数「{}」和花色「{}」组不成一张牌。点数请写 2 到 10、J、Q、K 或 A，花色如 黑桃",
                truncate_escaped(face),
                truncate_escaped(suit)
            ),
            Self::Binary => {
                "这是二进制文件，请另存为文本、CSV、JSON 或 PBN，或用 --encoding 指定编码".into()
            }
            Self::ScatteredDeal(name) => {
                format!("第 {} 副的行没有排在一起，请先按 deal 列排序", truncate_escaped(name))
            }
            Self::BadLinDeal(BridgeError::BadHand(hand)) => format!(
                    "「{}」不是一手牌。LIN 里的写法如 SAKQHT98D765C5432",
                    truncate_escaped(hand)
                ),
            Self::BadLinDeal(error) => bridge(style, error),
            Self::BrokenLinDeal => {
                "md| 后面的手牌被截断了，或者中间多了一个 |。手牌应写到第一个 | 为止".into()
            }
            Self::LinkWithoutDeal => {
                "这个链接里没有牌，程序也不会联网。请粘贴带 lin= 或 n=、e=、s=、w= 的链接".into()
            }
            Self::BrokenTag(tag) => format!("这里的 {tag} 标签不完整，或者夹在别的标签里。请写成 [{tag} \"...\"]"),
            Self::Undecodable => "这些字节不是 UTF-8，或不是指定的编码。中文请试试 --encoding gbk，西文请试试 --encoding windows-1252。".into(),
            Self::SecondFormat => "这副牌的格式和文件的其余部分不同。请把每种格式分开存放，或把它写进注释".into(),
            Self::CommentOverBoard => "从这里开始的注释没有结束，会吞掉一副牌。请补上 }".into(),
            Self::UnknownValue(tag, value) => unknown_value(tag, value),
            Self::GivenTwice(tag) => format!("这副牌的 {tag} 有两个不同的值。请去掉一个，或在两副牌之间空一行"),
            Self::Contradiction(card, other) => format!("{} 旁边写的是「{}」，两者矛盾，请改正其中一个", style.card(*card), truncate_escaped(other)),
            Self::DealerWouldChange => "新的副号对应另一位发牌人，而这可能是轮转过方位的教学牌。\n加上 --dealer usual 让发牌人改变，或加上 --dealer keep --rotate 转动每副牌，让同一手牌发牌。".into(),
            Self::DealerAgainstAuction => "这副牌有叫牌过程，换发牌人或局况会和它矛盾。请用 --dealer keep --vulnerable keep".into(),
            Self::BadDeal(error) => format!(
                    "{}。正确的写法如 N:AKQ.T98.765.5432，后面再跟三手牌。",
                    bridge(style, error)
                ),
            Self::NotBridge(error) => not_bridge(style, error),
            Self::NotFourToRotate(hands) => format!("--rotate 需要四手牌，这副牌有 {hands} 手"),
            Self::NothingToRepeat => "「#」表示与上一副相同，但前面没有牌。请把这副牌写出来".into(),
            Self::OpenComment => {
                format!("从这里开始的注释没有结束，或超过了 {MAX_LINE_MIB} MiB，请补上 }}")
            }
            Self::LongGame => {
                format!("这个牌局的标签和注释超过了 {MAX_LINE_MIB} MiB 的上限，请在牌局之间空一行")
            }
            Self::BadJson => "这不是有效的 JSON，请检查引号、逗号和括号，并去掉注释".into(),
            Self::LongJson => format!("这副牌超过了 {MAX_LINE_MIB} MiB 的上限，请每行写一副"),
            Self::JsonWithoutHands => {
                r#"这段 JSON 不是一副牌。正确的写法如 {"hands":[["S-Q","H-10"],["C-A"]]}"#.into()
            }
            Self::NoHeader => "这像是没有表头的 CSV，请在第一行写上列名，如 点数,花色".into(),
            Self::NoCardColumn => {
                "表头里没有写牌的列：需要「牌」一列，或者「点数」和「花色」两列".into()
            }
            Self::OpenQuote => "从这里开始的引号没有结束，请补上 \"".into(),
            Self::RowWithoutCard => "这一行的 card 列是空的，请填上或删掉这一行".into(),
            Self::ExtraCell(cell) => {
                format!("「{}」所在的列没有表头，请每张牌单独写一行", truncate_escaped(cell))
            }
            Self::RepeatedColumn(name) => {
                format!("有两列都叫「{}」，请给其中一列改名", truncate_escaped(name))
            }
            Self::BadPlace(place) => format!(
                "「{}」不是有效的 place，请写 stock、drawn、deleted 或 1 到 {} 的玩家编号",
                truncate_escaped(place),
                PlayerCount::MAX
            ),
            Self::BadDealNumber(cell) => {
                format!("「{}」不是有效的编号。deal 列从第一行起都应是整数", truncate_escaped(cell))
            }
        }
    }
}

fn unknown_value(tag: &str, value: &str) -> String {
    let known = match tag {
        "Dealer" => " N、E、S 或 W（LIN 里是 1 到 4）",
        "Vulnerable" => " None、NS、EW 或 All（LIN 里是 o、n、e 或 b）",
        _ => "数字",
    };
    format!("「{}」不是有效的 {tag}，请写{known}", truncate_escaped(value))
}

fn too_many_copies(style: OutputStyle, token: &str, card: Card, packs: PackCount) -> String {
    let token = truncate_escaped(token);
    let card = style.card(card);
    if packs == PackCount::ONE {
        format!("「{token}」：同一张牌（{card}）出现了两次。如果用的是多副牌，请加上 --packs N。")
    } else {
        format!("「{token}」：{card} 出现了不止 {packs} 次。请检查牌，或加大 --packs。")
    }
}

pub fn notation(error: &NotationError) -> String {
    let token = truncate_escaped(&error.token);
    if let Some((other, latin)) = resemblance::look_alike(&error.token) {
        return format!(
            "「{token}」里的 {other}（U+{:04X}）只是长得像英文字母 {latin}，请重新输入",
            u32::from(other)
        );
    }
    if error.kind != Misspelling::NoSuchPosition && resemblance::is_faces_only(&error.token) {
        return format!("「{token}」只有点数，没有花色。请写明每张牌的花色，如 黑桃3 红桃3");
    }
    let advice = match error.kind {
        Misspelling::WhichJoker => "分不清是哪张王，请写 大王（B-Trump）或 小王（L-Trump）",
        Misspelling::Knight => "是骑士牌，这里没有这种牌。J 和 Q 可以写成 黑桃J、黑桃Q",
        Misspelling::NoSuchFace => "的点数不对。点数有 A、2 到 10、J、Q、K，如 黑桃A 或 S-A",
        Misspelling::NoSuchSuit => "的花色不对。花色有黑桃、红桃、方块、梅花，如 黑桃Q 或 Qs",
        Misspelling::NoSuit => "缺少花色，请写成 黑桃Q 或 Qs 这样",
        Misspelling::NoFace => "只有花色，没有点数，请写成 黑桃Q 或 S-Q 这样",
        Misspelling::NotACard => "不是一张牌。牌可以写成 黑桃Q、S-Q 或 Qs",
        Misspelling::SeveralCards => "不止一张牌，请用空格分开，如 黑桃A 方块K",
        Misspelling::NoSuchPosition => "不是有效的位置。位置从 1 数起，可以用 show 查看",
        _ => return truncate_escaped(&error.to_string()),
    };
    format!("「{token}」{advice}")
}

pub fn bridge(style: OutputStyle, error: &BridgeError) -> String {
    match error {
        BridgeError::NoSeat => "这副牌没有以 N:、E:、S: 或 W: 开头".into(),
        BridgeError::BadHand(hand) => {
            format!("「{}」不是 黑桃.红桃.方块.梅花 的形式", truncate_escaped(hand))
        }
        BridgeError::HandCount(count) => format!("现在有 {count} 手牌"),
        BridgeError::LongHand(len) => format!("有一手牌是 {len} 张"),
        BridgeError::Joker => "手牌里有王".into(),
        BridgeError::Twice(card) => format!("同一张牌（{}）出现了两次", style.card(*card)),
        _ => error.to_string(),
    }
}

fn not_bridge(style: OutputStyle, error: &BridgeError) -> String {
    format!("{}；{BRIDGE_NEEDS}。\n请换一种 --format，例如 text。", bridge(style, error))
}

impl Chinese for InputNote {
    fn chinese(&self, _: OutputStyle) -> String {
        match self {
            Self::GameWithoutDeal => "这个牌局没有牌，已跳过。".into(),
            Self::Skipped(text) => {
                format!("已跳过「{}」，不过它看起来像是牌。", truncate_escaped(text))
            }
            Self::OnlyHands => "只读取手牌（没有手牌时读取余牌），其他的牌已跳过。".into(),
            Self::GroupsMerged => "这一行的牌都算作一手。每手牌请单独写一行。".into(),
            Self::SuitLinesApart(cards) => {
                format!("四行花色共 {cards} 张，按四手牌读取；正好 13 张才算一手牌。")
            }
            Self::SeatsIgnored => "标注的不是完整的四个方位，所以各手牌保持原来的顺序。".into(),
            Self::HeaderSplitsDeal => "表头之后算作新的一副，尽管编号和前一副相同。".into(),
            Self::RepeatedNumber(number) => {
                format!("第 {number} 副不止一个，CSV 里无法区分它们。")
            }
        }
    }
}

impl Chinese for Losses {
    fn chinese(&self, _: OutputStyle) -> String {
        let name = |detail: &Detail| match detail {
            Detail::Tag(tag) => tag.name().into(),
            Detail::Field(name) if name.is_empty() => "没有名字的列".into(),
            Detail::OtherTag(name) => truncate_escaped(name),
            Detail::Field(name) => format!("字段「{}」", truncate_escaped(name)),
            Detail::Comments => "注释".into(),
            Detail::Settings => "% 开头的行".into(),
            Detail::OtherText => "其他文字".into(),
            Detail::GamesWithoutDeal => "没有牌的牌局".into(),
            Detail::Names => "姓名".into(),
            Detail::Auction => "叫牌".into(),
            Detail::Play => "打牌过程和结果".into(),
            Detail::OtherCards => "余牌和其他牌堆".into(),
            Detail::Order => "牌的顺序".into(),
            Detail::Numbers => "原来的副号".into(),
            Detail::Dealers => "发牌人".into(),
            Detail::Vulnerability => "局况".into(),
            Detail::Origin => "shuffle 和 mix".into(),
        };
        self.details().iter().map(name).collect::<Vec<_>>().join("、")
    }
}
