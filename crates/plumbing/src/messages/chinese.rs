//! The shared words in Chinese.

use std::io::{self, ErrorKind};

use cards::Joker;

use super::{Help, Message, english};
use crate::{
    escape::{escaped_path, truncate_escaped},
    store::{Fault, StoreError},
};

pub(super) const HELP: Help = Help {
    usage: "用法:",
    commands_heading: "命令",
    other_commands_heading: "其他命令",
    arguments_heading: "参数",
    options_heading: "选项",
    common_heading: "通用选项",
    explain: "显示帮助",
    version: "显示版本",
    lang: "语言：en 或 zh（默认跟随系统）",
    color: "颜色：auto（默认）、always 或 never",
    ascii: "牌写成代码，边框只用 ASCII 字符",
    no_animation: "不播放动画",
    completions: "输出 shell 的命令补全脚本",
    shell: "bash、zsh、fish、powershell 或 elvish",
    man: "输出 man 手册页",
    man_headings: ["文件", "环境变量", "退出状态"],
    environment: "\
XDG_DATA_HOME    代替 ~/.local/share
LANGUAGE, LC_ALL, LC_MESSAGES, LANG
                 没有 --lang 时决定语言
NO_COLOR, CLICOLOR_FORCE, CLICOLOR, TERM
                 没有 --color 时决定是否用颜色
COLUMNS          输出到管道或文件时的宽度",
    exit_status: "\
0  成功，或管道的另一端已关闭
1  命令被拒绝，或文件、系统出错
2  命令行有误",
};

pub(super) fn say(message: Message) -> String {
    match message {
        Message::ErrorLabel => "错误：".into(),
        Message::WarningLabel => "警告：".into(),
        Message::Joker(Joker::Big) => "大王".into(),
        Message::Joker(Joker::Small) => "小王".into(),
        Message::Card(face, suit) => say(Message::Suit(suit)) + face.label(),
        Message::Suit(suit) => ["梅花", "方块", "红桃", "黑桃"][suit as usize].into(),
        Message::NoEntropy => "系统没有提供随机数，请用 --seed 指定种子".into(),
        Message::OutputFailed(error) => format!("无法写出结果：{}", io_cause(error)),
        Message::Store(error) => store(error),
        Message::WriteFailure(error) => write_failure(error),
        Message::WholeNumber(low, high) => format!("{low} 到 {high} 之间的整数"),
        Message::Overridden(flag, values) => format!(
            "--{flag} 写了 {} 次，只有最后的「{}」生效。",
            values.len(),
            truncate_escaped(values.last().map_or("", String::as_str))
        ),
        Message::HasNoAnimation(command) => format!("在 {command} 里，--no-animation 不起作用。"),
        Message::WaitingForLock(path) => {
            format!("正在等待另一个程序用完 {}...", escaped_path(path))
        }
    }
}

fn store(error: &StoreError) -> String {
    let path = escaped_path(&error.path);
    let aside = "文件原样保留；把它移走就可以重新开始。";
    match &error.fault {
        Fault::NoHome => "找不到用来存档的用户目录，请设置 HOME".into(),
        Fault::NotAFile => format!("{path} 不是普通文件，请指定一个文件"),
        Fault::Unreadable(cause) => {
            format!("无法读取 {path}：{}。请检查路径和权限。", io_cause(cause))
        }
        Fault::Unwritable(cause) => format!("无法保存 {path}：{}", write_failure(cause)),
        Fault::Full { max_mib } => format!("{path} 已达到 {max_mib} MiB 的上限。\n{aside}"),
        Fault::TooLarge { max_mib } => format!("{path} 超过了 {max_mib} MiB 的上限。\n{aside}"),
        Fault::Foreign => format!("{path} 不是本程序的存档。\n{aside}"),
        Fault::Newer { version } => {
            format!(
                "{path} 来自更新的版本（存档版本 {version}）。\n文件原样保留；请升级程序，或把它移走。"
            )
        }
        Fault::Damaged(cause) if cause.line() == 0 => format!("{path} 已损坏。\n{aside}"),
        Fault::Damaged(cause) => format!("{path} 已损坏（第 {} 行附近）。\n{aside}", cause.line()),
    }
}

fn write_failure(error: &io::Error) -> String {
    let advice = match error.kind() {
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "请检查权限。",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "请腾出一些空间。",
        ErrorKind::NotFound | ErrorKind::NotADirectory => "请检查目录。",
        _ => "",
    };
    format!("{}。{advice}", io_cause(error))
}

pub(super) fn io_cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => "没有这个文件或目录".into(),
        ErrorKind::PermissionDenied => "没有权限".into(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "磁盘空间不足".into(),
        ErrorKind::ReadOnlyFilesystem => "文件系统是只读的".into(),
        ErrorKind::IsADirectory => "这是一个目录".into(),
        ErrorKind::NotADirectory => "路径中有一段不是目录".into(),
        ErrorKind::FileTooLarge => "文件太大".into(),
        ErrorKind::InvalidFilename => "文件名无效或太长".into(),
        ErrorKind::AlreadyExists => "已有同名文件".into(),
        _ => english::io_cause(error),
    }
}
