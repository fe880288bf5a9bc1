//! The words of `seal` and `verify`.

use plumbing::{Message, OutputStyle, escaped_path, plural};

use super::{
    record::{NewSeal, OpenSeal},
    sealed_terms::SealedTerms,
};
use crate::text::one_line;

#[derive(Clone, Copy)]
pub enum SealMessage<'a> {
    Sealed(&'a NewSeal),
    Fingerprint(&'a str),
    DealtFromSeal(&'a OpenSeal),
    /// What picks the boards, besides the seed.
    Terms(&'a SealedTerms),
    /// The file is just what `generate` writes, and has so many boards.
    Verified(u64),
    /// Only so many boards were checked. This command makes a clean copy.
    BoardsMatch(u64, &'a str),
    /// The value, as it was typed.
    Value(&'a OpenSeal, &'a str),
    MayDropLengths,
    DealerNotCompared,
    VulnerabilityNotCompared,
    FingerprintChecked(bool),
}

impl Message for SealMessage<'_> {
    fn words(&self, style: OutputStyle) -> String {
        match *self {
            Self::Sealed(new) => style.say(
                format!(
                    "Publish {} and its fingerprint now, before the value is known.\n\
                     Keep {} to yourself until after play.\n\
                     The source must fix the order and any leading or trailing zeros of the \
                     value.",
                    escaped_path(&new.seal),
                    escaped_path(&new.secret)
                ),
                format!(
                    "请在公开值揭晓之前，立即公布 {} 和它的指纹。\n\
                     {} 请自己保管，打完牌再公开。\n\
                     来源必须规定好公开值的顺序，以及开头和末尾是否补零。",
                    escaped_path(&new.seal),
                    escaped_path(&new.secret)
                ),
            ),
            Self::Fingerprint(digits) => {
                style.say(format!("Fingerprint: {digits}"), format!("指纹：{digits}"))
            }
            Self::DealtFromSeal(open) => style.say(
                format!(
                    "Dealing from the seal {}, with the value read as {}.",
                    open.fingerprint, open.value
                ),
                format!("按封条 {} 发牌，公开值读作 {}。", open.fingerprint, open.value),
            ),
            Self::Terms(terms) => style.say(
                format!("These terms of the seal pick the boards:\n{}\n", list_terms(terms)),
                format!("封条按以下条件挑选牌局：\n{}\n", list_terms(terms)),
            ),
            Self::Verified(boards) => style.say(
                format!(
                    "Verified: the file is just the {} that this seal, its secret and this \
                     value give.",
                    plural(boards, "board")
                ),
                format!("验证通过：文件里正是这个封条、密钥和公开值决定的 {boards} 副牌。"),
            ),
            Self::BoardsMatch(boards, command) => style.say(
                format!(
                    "Boards match: as deck-tool reads it, the file has the {} of this seal.\n\
                     Its other text was not checked, and another program may read it \
                     differently.\n\
                     For a clean copy: {}",
                    plural(boards, "board"),
                    one_line(command)
                ),
                format!(
                    "牌局一致：按 deck-tool 的读法，文件里是这个封条的 {boards} 副牌。\n\
                     其他文字没有核对，别的程序可能有不同的读法。\n\
                     要得到干净的文件：{}",
                    one_line(command)
                ),
            ),
            Self::Value(open, value) => style.say(
                format!(
                    "Source: {}\nValue: {} (read as {})",
                    one_line(&open.seal.source),
                    one_line(value),
                    open.value
                ),
                format!(
                    "来源：{}\n公开值：{}（读作 {}）",
                    one_line(&open.seal.source),
                    one_line(value),
                    open.value
                ),
            ),
            Self::MayDropLengths => style.say(
                "This seal has version 1, which may not apply the suit lengths of a \
                 predeal.\n",
                "这是第 1 版封条，predeal 指定的花色张数可能没有生效。\n",
            ),
            Self::DealerNotCompared => style.say(
                "Not compared: the script sets the dealer, but the file does not give it \
                 for every board.",
                "未核对发牌人：脚本指定了发牌人，但文件里有的牌局没有写。",
            ),
            Self::VulnerabilityNotCompared => style.say(
                "Not compared: the script sets the vulnerability, but the file does not \
                 give it for every board.",
                "未核对局况：脚本指定了局况，但文件里有的牌局没有写。",
            ),
            Self::FingerprintChecked(true) => {
                style.say("This is the seal that was posted.", "这正是当初公布的封条。")
            }
            Self::FingerprintChecked(false) => style.say(
                "Compare it with the fingerprint that was posted, or give that as \
                 --fingerprint.",
                "请与当初公布的指纹核对，或用 --fingerprint 给出。",
            ),
        }
    }
}

/// The given cards, the condition and the script as the seal has them, each after its flag.
fn list_terms(terms: &SealedTerms) -> String {
    let mut lines: Vec<String> =
        terms.give.iter().map(|cards| format!("  --give {}", one_line(cards))).collect();
    lines.extend(terms.condition.iter().map(|text| with_flag("--where", text)));
    lines.extend(terms.script.iter().map(|script| with_flag("--script", script)));
    lines.join("\n")
}

/// A text keeps its lines, since a comment ends with its line.
fn with_flag(flag: &str, text: &str) -> String {
    let lines: Vec<String> =
        text.split(['\n', '\r']).map(one_line).filter(|line| !line.is_empty()).collect();
    let indent = " ".repeat(flag.len());
    format!("  {flag} {}", lines.join(&format!("\n  {indent} ")))
}
