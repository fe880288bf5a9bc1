//! Seals, in Chinese.

use indicatif::HumanCount;
use plumbing::{
    ContentError, Language, OutputStyle, escaped_path, store_message, truncate_escaped,
};

use super::{SealHelp, SealMessage, list_terms};
use crate::{
    messages::{input::chinese::BRIDGE_NEEDS, language::Chinese, text::one_line},
    seal::error::{Mismatch, SealError},
};

impl Chinese for SealMessage<'_> {
    fn chinese(&self, _: OutputStyle) -> String {
        match *self {
            Self::Sealed(new) => format!(
                "请在公开值揭晓之前，立即公布 {} 和它的指纹。\n{} 请自己保管，打完牌再公开。\n来源必须规定好公开值的顺序，以及开头和末尾是否补零。",
                escaped_path(&new.seal),
                escaped_path(&new.secret)
            ),
            Self::Fingerprint(digits) => format!("指纹：{digits}"),
            Self::DealtFromSeal(open) => {
                format!("按封条 {} 发牌，公开值读作 {}。", open.fingerprint, open.value)
            }
            Self::Terms(terms) => format!("封条按以下条件挑选牌局：\n{}\n", list_terms(terms)),
            Self::Verified(boards) => {
                format!("验证通过：文件里正是这个封条、密钥和公开值决定的 {boards} 副牌。")
            }
            Self::BoardsMatch(boards, command) => format!(
                "牌局一致：按 deck-tool 的读法，文件里是这个封条的 {boards} 副牌。\n其他文字没有核对，别的程序可能有不同的读法。\n要得到干净的文件：{}",
                one_line(command)
            ),
            Self::Value(open, value) => format!(
                "来源：{}\n公开值：{}（读作 {}）",
                one_line(&open.seal.source),
                one_line(value),
                open.value
            ),
            Self::MayDropLengths => {
                "这是第 1 版封条，predeal 指定的花色张数可能没有生效。\n".into()
            }
            Self::DealerNotCompared => {
                "未核对发牌人：脚本指定了发牌人，但文件里有的牌局没有写。".into()
            }
            Self::VulnerabilityNotCompared => {
                "未核对局况：脚本指定了局况，但文件里有的牌局没有写。".into()
            }
            Self::FingerprintChecked(true) => "这正是当初公布的封条。".into(),
            Self::FingerprintChecked(false) => {
                "请与当初公布的指纹核对，或用 --fingerprint 给出。".into()
            }
        }
    }
}

impl Chinese for SealError {
    fn chinese(&self, style: OutputStyle) -> String {
        match self {
            Self::EmptySource => "--source 必须指明一个还没人知道的公开值".into(),
            Self::NoPack => "封条公布后就不能再改，请说明用哪些牌：加上 --game 桥牌（或其他玩法）、--jokers 或 --no-jokers".into(),
            Self::EmptyValue => "--value 至少要有一个字母、汉字或数字".into(),
            Self::BadFingerprint => "指纹应为 32 位十六进制数字".into(),
            Self::Store(error) => store_message(Language::Chinese, error),
            Self::Unreadable(error) => error.chinese(style),
            Self::Unwritable(error) => error.chinese(style),
            Self::Exists(path) => {
                format!("{} 已经存在，不会被覆盖：请换一个名字", escaped_path(path))
            }
            Self::NoSeal(path) => format!("找不到封条 {}：请检查文件名", escaped_path(path)),
            Self::BadSeal(path, error) => bad_seal(&escaped_path(path), error),
            Self::InvisibleLetter(letter) => format!(
                "--value 里有看不见的字符 U+{:04X}，它会改变发出的牌：请照来源重新输入公开值",
                u32::from(*letter)
            ),
            Self::Search(error) => error.chinese(style),
            Self::TooRare(tries) => {
                format!(
                    "连续 {} 副牌都不符合封条的条件：请加大 --max-tries 继续搜索",
                    HumanCount(*tries)
                )
            }
            Self::Undealable => "按这个封条的条件发不出牌：请从公布的地方重新获取封条".into(),
            Self::NotBridge => {
                format!("{BRIDGE_NEEDS}。\n这个封条的牌局不是这样，请改用 text、json 或 csv。")
            }
            Self::TooManyCopies(line, card) => format!(
                "{}的 {} 比封条的牌里多",
                line.map_or_else(|| "文件里".into(), |line| format!("第 {line} 行")),
                style.card(*card)
            ),
            Self::NotReadBack(error) => format!(
                "{}\ntable、diagram 和 html 格式不能读回，请核验 pbn、lin、line、text、json 或 csv 文件。",
                error.chinese(style)
            ),
            Self::NotUtf8(path) => {
                format!("{} 已不是 UTF-8 编码：请另存为 UTF-8，或重新获取", escaped_path(path))
            }
            Self::DealInUnusedText(line) => format!(
                "未通过验证：第 {line} 行的文字里有一副没有核对的牌，这个文件可能被读成别的牌局"
            ),
            Self::NoSecret(path) => {
                format!("找不到密钥 {}：请把它放到那里，或用 --secret 指定", escaped_path(path))
            }
            Self::DamagedSecret(path) => {
                format!("{} 已损坏：密钥应为 64 位十六进制数字", escaped_path(path))
            }
            Self::WrongSecret(path) => {
                format!("{} 不是这个封条的密钥：与封条里的承诺值不符", escaped_path(path))
            }
            Self::WrongSeal(digits) => format!("这不是当初公布的封条：它的指纹是 {digits}"),
            Self::Board { name, line, mismatch } => {
                let line = line.map(|line| format!("（第 {line} 行）")).unwrap_or_default();
                format!("第 {} 副{line}{}", truncate_escaped(name), fault(*mismatch))
            }
        }
    }
}

fn bad_seal(path: &str, error: &ContentError) -> String {
    match error {
        ContentError::Foreign => format!("{path} 不是封条：请指定公布过的 .seal 文件"),
        ContentError::Newer(version) => {
            format!("{path} 来自更新的版本（封条版本 {version}）：请升级后再打开")
        }
        ContentError::Damaged(cause) => format!(
            "{path} 已损坏：{}。\n请从公布的地方重新获取封条。",
            truncate_escaped(&cause.to_string())
        ),
    }
}

const fn fault(mismatch: Mismatch) -> &'static str {
    match mismatch {
        Mismatch::Cards => "不一致：不是这个封条和公开值决定的牌",
        Mismatch::FirstCards => {
            "不一致：不是这个封条和公开值决定的牌。\n公开值的写法可能不同，例如开头多了或少了 0，或者顺序不同。"
        }
        Mismatch::Stock => "不一致：余牌或余牌的顺序不同",
        Mismatch::Dealer => "不一致：发牌人不同",
        Mismatch::Vulnerability => "不一致：局况不同",
        Mismatch::Missing => "不在文件里",
        Mismatch::Extra => "是多出来的：封条里没有这一副",
    }
}

impl SealHelp {
    pub const CHINESE: Self = Self {
        seal: "事先封存牌局，让任何人都能核验",
        verify: "核验文件里的牌是否就是封存的牌局",
        seal_examples: "\
示例：
  deck-tool seal night --game 桥牌 --count 32 --source \"周一彩票，从小到大\"
  deck-tool generate --sealed night.seal --value \"4 8 15\" --output night.pbn
  deck-tool verify night.seal --value \"4 8 15\" --input night.pbn

公开值揭晓之前公布封条，打完牌再公开密钥。",
        seal_name: "生成 NAME.seal（封条，要公布）和 NAME.secret（密钥，自己保管）",
        source: "一个还没人知道的公开值的来源，须规定顺序和是否补零",
        sealed: "按这个封条发牌",
        seal_file: "公布过的封条",
        value: "封条指定的来源给出的公开值",
        secret: "封条的密钥（默认在封条旁边）",
        boards: "实际打的牌局文件；- 表示标准输入",
        fingerprint: "同时核对封条的指纹",
    };
}
