//! The headings of the help, and the notes on flags that do nothing, in Chinese.

use cards::Game;
use plumbing::{Language, OutputStyle, either};

use super::{Group, PageMessage, Section, When, names};
use crate::messages::language::Chinese;

pub const fn section(section: Section) -> &'static str {
    match section {
        Section::Deck => "一副牌",
        Section::ManyDeals => "批量发牌",
    }
}

pub const fn group(group: Group) -> &'static str {
    match group {
        Group::Pack => "用哪些牌",
        Group::Order => "牌的顺序",
        Group::Conditions => "条件",
        Group::OwnCards => "自己给出的牌",
        Group::WhichCards => "拿哪几张",
        Group::Places => "从哪里到哪里",
        Group::Numbering => "副号和方位",
        Group::Output => "输出",
        Group::Heading => "桥牌牌例的标题",
        Group::Seal => "按封条发牌",
    }
}

impl Chinese for PageMessage<'_> {
    fn chinese(&self, _: OutputStyle) -> String {
        match *self {
            Self::Formats(formats) => {
                either(Language::Chinese, &names(formats, "（默认）")).replace("） ", "）")
            }
            Self::Games => {
                let names = Game::all().iter().map(|game| game.chinese_name.to_owned());
                either(Language::Chinese, &names.collect::<Vec<_>>())
            }
            Self::UnusedFlag { command, flag, when } => {
                let case = match when {
                    When::Always => &format!("在 {command} 里"),
                    When::WithOwnCards => "给出了牌或文件时",
                    When::WithoutOwnCards => "整理存档里的牌时",
                    When::WithFile => "有 --input 时",
                    When::WithoutFile => "没有 --input 时",
                    When::WithoutCondition => "没有条件时",
                    When::FormatHasNoHeading => "这种格式没有标题（pbn、diagram 和 html 有）",
                };
                format!("{case}，--{flag} 不起作用。")
            }
            Self::UnusedFormat { command, format, formats } => format!(
                "{command} 只输出 {}，--format {} 不起作用。",
                either(Language::Chinese, &names(formats, "")),
                format.name()
            ),
        }
    }
}
