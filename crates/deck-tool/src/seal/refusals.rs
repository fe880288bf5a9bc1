//! Why a seal cannot be made, opened or verified.

use plumbing::{ContentError, Message, OutputStyle, escaped_path, truncate_escaped};

use super::error::{Mismatch, SealError};
use crate::formats::words::bridge_needs;

impl Message for SealError {
    #[expect(clippy::too_many_lines, reason = "it is a table of sentences")]
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::EmptySource => style.say(
                "--source must name a public value that nobody knows yet",
                "--source 必须指明一个还没人知道的公开值",
            ),
            Self::NoPack => style.say(
                "say which cards are dealt, since a posted seal cannot be corrected: add \
                 --game bridge or another game, --jokers or --no-jokers",
                "封条公布后就不能再改，请说明用哪些牌：加上 --game 桥牌（或其他玩法）、\
                 --jokers 或 --no-jokers",
            ),
            Self::EmptyValue => style.say(
                "--value needs at least one letter or digit",
                "--value 至少要有一个字母、汉字或数字",
            ),
            Self::BadFingerprint => {
                style.say("a fingerprint is 32 hex digits", "指纹应为 32 位十六进制数字")
            }
            Self::Store(error) => error.words(style),
            Self::Unreadable(error) => error.words(style),
            Self::Unwritable(error) => error.words(style),
            Self::Exists(path) => style.say(
                format!(
                    "{} exists already, and is never replaced: choose another name",
                    escaped_path(path)
                ),
                format!("{} 已经存在，不会被覆盖：请换一个名字", escaped_path(path)),
            ),
            Self::NoSeal(path) => style.say(
                format!("there is no seal {}: check the name", escaped_path(path)),
                format!("找不到封条 {}：请检查文件名", escaped_path(path)),
            ),
            Self::BadSeal(path, error) => bad_seal(style, &escaped_path(path), error),
            Self::InvisibleLetter(letter) => style.say(
                format!(
                    "--value has the invisible letter U+{:04X}, which would change the deals: \
                     type the value as its source gave it",
                    u32::from(*letter)
                ),
                format!(
                    "--value 里有看不见的字符 U+{:04X}，它会改变发出的牌：\
                     请照来源重新输入公开值",
                    u32::from(*letter)
                ),
            ),
            Self::Search(error) => error.words(style),
            Self::SecondWhere => style.say(
                "a seal holds one --where: join the conditions, as in '(A) and (B)'",
                "封存只能有一个 --where：请把条件连起来，写成 '(A) and (B)'",
            ),
            Self::Values => style.say(
                "a seal holds no values of cards, from --values or from a game: write the \
                 condition with count or blackjack in place of sum",
                "封条不记录牌的点数，不论来自 --values 还是玩法：请在条件里用 张数 或 \
                 blackjack 代替 点数和",
            ),
            Self::Wild => style.say(
                "a seal holds no wild cards, from --wild or from a game. For Guandan without \
                 them, add --wild none",
                "封条不记录百搭牌，不论来自 --wild 还是玩法。掼蛋若不算百搭，请加上 --wild 无",
            ),
            Self::Tricks => style.say(
                "a seal cannot ask for tricks, since anyone must be able to make its boards again \
                 without a solver: leave that out of the condition",
                "封条的条件里不能用赢墩，因为任何人都应当不靠求解器就能重新发出这些牌：请把它去掉",
            ),
            Self::Undealable => style.say(
                "the terms of this seal cannot be dealt: get it again from where it was \
                 published",
                "按这个封条的条件发不出牌：请从公布的地方重新获取封条",
            ),
            Self::NotBridge => {
                bridge_needs(style)
                    + &style.say(
                        "This seal has other deals: use text, json or csv.",
                        "这个封条的牌局不是桥牌，请用 text、json 或 csv。",
                    )
            }
            Self::TooManyCopies(line, card) => style.say(
                format!(
                    "the deal{} has {} more often than the seal's pack does",
                    line.map(|line| format!(" on line {line}")).unwrap_or_default(),
                    style.card(*card)
                ),
                format!(
                    "{}的 {} 比封条的牌里多",
                    line.map_or_else(|| "文件里".into(), |line| format!("第 {line} 行")),
                    style.card(*card)
                ),
            ),
            Self::NotReadBack(error) => style.say(
                format!(
                    "{}\n\
                     The formats table, diagram and html are not read back: verify pbn, lin, \
                     line, text, json or csv.",
                    error.words(style)
                ),
                format!(
                    "{}\n\
                     table、diagram 和 html 格式不能读回，请核验 pbn、lin、line、text、json 或 \
                     csv 文件。",
                    error.words(style)
                ),
            ),
            Self::NotUtf8(path) => style.say(
                format!("{} is no longer UTF-8: save it so, or get it again", escaped_path(path)),
                format!("{} 已不是 UTF-8 编码：请另存为 UTF-8，或重新获取", escaped_path(path)),
            ),
            Self::DealInUnusedText(line) => style.say(
                format!(
                    "not verified: the text at line {line} holds a deal that was not \
                     compared, so the file could be read as other boards"
                ),
                format!(
                    "未通过验证：第 {line} 行的文字里有一副没有核对的牌，\
                     这个文件可能被读成别的牌局"
                ),
            ),
            Self::NoSecret(path) => style.say(
                format!(
                    "the secret {} is missing: put it there, or name it with --secret",
                    escaped_path(path)
                ),
                format!("找不到密钥 {}：请把它放到那里，或用 --secret 指定", escaped_path(path)),
            ),
            Self::DamagedSecret(path) => style.say(
                format!("{} is damaged: a secret is 64 hex digits", escaped_path(path)),
                format!("{} 已损坏：密钥应为 64 位十六进制数字", escaped_path(path)),
            ),
            Self::WrongSecret(path) => style.say(
                format!(
                    "{} is the wrong secret: it does not match the seal's commitment",
                    escaped_path(path)
                ),
                format!("{} 不是这个封条的密钥：与封条里的承诺值不符", escaped_path(path)),
            ),
            Self::WrongSeal(digits) => style.say(
                format!("this is not the seal that was posted: its fingerprint is {digits}"),
                format!("这不是当初公布的封条：它的指纹是 {digits}"),
            ),
            Self::Board { name, line, mismatch } => {
                let name = truncate_escaped(name);
                let line = line
                    .map(|line| style.say(format!(" (line {line})"), format!("（第 {line} 行）")))
                    .unwrap_or_default();
                let fault = fault(style, *mismatch);
                style.say(
                    format!("board {name}{line} {fault}"),
                    format!("第 {name} 副{line}{fault}"),
                )
            }
        }
    }
}

fn bad_seal(style: OutputStyle, path: &str, error: &ContentError) -> String {
    match error {
        ContentError::Foreign => style.say(
            format!("{path} is no seal: name the .seal file that was published"),
            format!("{path} 不是封条：请指定公布过的 .seal 文件"),
        ),
        ContentError::Newer(version) => style.say(
            format!(
                "{path} comes from a newer release (seal version {version}): upgrade to \
                 open it"
            ),
            format!("{path} 来自更新的版本（封条版本 {version}）：请升级后再打开"),
        ),
        ContentError::Damaged(cause) => style.say(
            format!(
                "{path} is damaged: {}.\nGet the seal again from where it was published.",
                truncate_escaped(&cause.to_string())
            ),
            format!(
                "{path} 已损坏：{}。\n请从公布的地方重新获取封条。",
                truncate_escaped(&cause.to_string())
            ),
        ),
    }
}

fn fault(style: OutputStyle, mismatch: Mismatch) -> String {
    match mismatch {
        Mismatch::Cards => style.say(
            "differs: its cards are not those that this seal and this value give",
            "不一致：不是这个封条和公开值决定的牌",
        ),
        Mismatch::FirstCards => style.say(
            "differs: its cards are not those that this seal and this value give.\n\
             The value may have been written differently, as with leading zeros or in \
             another order.",
            "不一致：不是这个封条和公开值决定的牌。\n\
             公开值的写法可能不同，例如开头多了或少了 0，或者顺序不同。",
        ),
        Mismatch::Stock => style.say(
            "differs: its stock has other cards, or another order",
            "不一致：余牌或余牌的顺序不同",
        ),
        Mismatch::Dealer => style.say("differs: it has another dealer", "不一致：发牌人不同"),
        Mismatch::Vulnerability => {
            style.say("differs: it has another vulnerability", "不一致：局况不同")
        }
        Mismatch::Missing => style.say("is missing from the file", "不在文件里"),
        Mismatch::Extra => {
            style.say("is extra: the seal has no such board", "是多出来的：封条里没有这一副")
        }
    }
}
