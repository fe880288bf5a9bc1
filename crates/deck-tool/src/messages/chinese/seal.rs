//! What can be wrong with a seal or its boards, in Chinese.

use plumbing::{Language, OutputStyle, escaped_path, store_message, truncate_escaped};

use crate::seal::{Mismatch, SealError};

pub fn explain(style: OutputStyle, error: &SealError) -> String {
    match error {
        SealError::EmptySource => "--source 必须指明一个还没人知道的公开值".into(),
        SealError::EmptyValue => "--value 至少要有一个字母、汉字或数字".into(),
        SealError::BadFingerprint => "指纹应为 32 位十六进制数字".into(),
        SealError::Store(error) => store_message(Language::Chinese, error),
        SealError::Unreadable(error) => super::refusals::file(style, error),
        SealError::Unwritable(error) => super::refusals::output(error),
        SealError::Exists(path) => {
            format!("{} 已经存在，不会被覆盖：请换一个名字", escaped_path(path))
        }
        SealError::NoSeal(path) => format!("找不到封条 {}：请检查文件名", escaped_path(path)),
        SealError::NoSecret(path) => {
            format!("找不到密钥 {}：请把它放到那里，或用 --secret 指定", escaped_path(path))
        }
        SealError::DamagedSecret(path) => {
            format!("{} 已损坏：密钥应为 64 位十六进制数字", escaped_path(path))
        }
        SealError::WrongSecret(path) => {
            format!("{} 不是这个封条的密钥：与封条里的承诺值不符", escaped_path(path))
        }
        SealError::WrongSeal(digits) => format!("这不是当初公布的封条：它的指纹是 {digits}"),
        SealError::Board { name, line, mismatch } => {
            let line = line.map(|line| format!("（第 {line} 行）")).unwrap_or_default();
            format!("第 {} 副{line}{}", truncate_escaped(name), fault(*mismatch))
        }
    }
}

const fn fault(mismatch: Mismatch) -> &'static str {
    match mismatch {
        Mismatch::Cards => "不一致：不是这个封条和公开值决定的牌",
        Mismatch::Dealer => "不一致：发牌人不同",
        Mismatch::Vulnerability => "不一致：局况不同",
        Mismatch::Missing => "不在文件里",
        Mismatch::Extra => "是多出来的：封条里没有这一副",
    }
}
