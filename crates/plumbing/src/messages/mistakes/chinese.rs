//! Mistakes in a command line, in Chinese.

use cards::Seed;

use super::{Advice, BadValue, Mistake};
use crate::{locale::Language::Chinese, messages::either};

pub(super) fn mistake(mistake: &Mistake, command: &str) -> String {
    match mistake {
        Mistake::UnknownCommand(word) => format!("没有「{word}」这个命令"),
        Mistake::UnknownFlag(flag) => format!("{command} 没有「{flag}」这个选项"),
        Mistake::StrayWord(word) => format!("{command} 后面不能直接写「{word}」"),
        Mistake::NoValue(flag) => format!("{flag} 后面缺少一个值"),
        Mistake::UnwantedValue(flag) => format!("{flag} 后面不带值"),
        Mistake::BadValue { flag, value, cause } => match cause {
            BadValue::Expected(expected) => format!("{flag} 不能是「{value}」，请写 {expected}"),
            BadValue::SeedLength(bytes) => {
                format!("{flag} 应该有 1 到 {} 个字节，现在有 {bytes} 个", Seed::MAX_BYTES)
            }
            BadValue::Untranslated(_) => format!("{flag} 不能是「{value}」"),
        },
        Mistake::Conflict(flag, others) => {
            format!("{flag} 不能和 {} 一起用", either(Chinese, others))
        }
        Mistake::Missing(items) => {
            let required = |item: &Vec<String>| format!("缺少 {}", either(Chinese, item));
            items.iter().map(required).collect::<Vec<_>>().join("；")
        }
        Mistake::NotUnicode => "有一个参数不是有效的 UTF-8 文字".into(),
        Mistake::Other => "无法理解这条命令".into(),
    }
}

pub(super) fn advice(advice: &Advice) -> String {
    match advice {
        Advice::DidYouMean(commands) => format!("是不是想用 {}？", either(Chinese, commands)),
        Advice::SeeHelp(command) => format!("用法见 {command} --help"),
    }
}
