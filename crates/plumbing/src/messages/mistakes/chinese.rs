//! Mistakes in a command line, in Chinese.

use cards::Seed;

use super::{Advice, BadValue, Mistake};
use crate::{
    keywords::in_chinese,
    locale::Language::Chinese,
    messages::{either, lists::spaced},
};

pub(super) fn mistake(mistake: &Mistake, command: &str) -> String {
    match mistake {
        Mistake::UnknownCommand(word) => format!("没有「{word}」这个命令"),
        Mistake::UnknownFlag(flag) => format!("{command} 没有「{flag}」这个选项"),
        Mistake::StrayWord(word) => format!("{command} 后面不能直接写「{word}」"),
        Mistake::NoValue(flag) => format!("{flag} 后面缺少一个值"),
        Mistake::UnwantedValue(flag) => format!("{flag} 后面不带值"),
        Mistake::BadValue { flag, value, cause } => bad_value(name(flag), value, cause),
        Mistake::Conflict(flag, others) => {
            spaced(&[name(flag), "不能和", &any_of(others), "一起用"])
        }
        Mistake::Missing(items) => {
            let items: Vec<String> =
                items.iter().map(|item| spaced(&["缺少", &any_of(item)])).collect();
            items.join("，还")
        }
        Mistake::NotUnicode => "有一个参数不是有效的 UTF-8 文字".into(),
        Mistake::Other => "无法理解这条命令".into(),
    }
}

fn bad_value(flag: &str, value: &str, cause: &BadValue) -> String {
    let expected = match cause {
        BadValue::Expected(expected) => expected.clone(),
        BadValue::Choices(choices) => {
            let with_meaning = |choice: &String| match in_chinese(choice) {
                Some(meaning) => format!("{choice}（{meaning}）"),
                None => choice.clone(),
            };
            either(Chinese, &choices.iter().map(with_meaning).collect::<Vec<_>>())
        }
        BadValue::SeedLength(bytes) => {
            return format!("{flag} 应该有 1 到 {} 个字节，现在有 {bytes} 个", Seed::MAX_BYTES);
        }
        BadValue::Untranslated(_) => return spaced(&[flag, &format!("不能是「{value}」")]),
    };
    spaced(&[flag, &format!("不能是「{value}」，请写"), &expected])
}

/// A flag is its own name. An argument without a flag is called after its placeholder in the help.
fn name(argument: &str) -> &str {
    match argument {
        "CARD" => "牌名",
        "FILE" => "文件名",
        "N" => "张数",
        "NAME" => "封条的名字",
        "QUESTION" => "问题",
        "SEAL" => "封条文件",
        "SHELL" => "shell 的名称",
        flag => flag,
    }
}

fn any_of(arguments: &[String]) -> String {
    either(Chinese, &arguments.iter().map(|argument| name(argument)).collect::<Vec<_>>())
}

pub(super) fn advice(advice: &Advice) -> String {
    match advice {
        Advice::DidYouMean(commands) => format!("是不是想用 {}？", either(Chinese, commands)),
        Advice::SeeHelp(command) => format!("用法见 {command} --help"),
    }
}
