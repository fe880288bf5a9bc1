//! What is wrong with a saved file, and what to do.

use super::{Fault, StoreError};
use crate::{
    escape::{escape, escaped_path},
    exit::{Exit, Failure},
    io_errors::{io_cause, write_failure},
    style::OutputStyle,
    words::Message,
};

impl Failure for StoreError {
    fn exit(&self) -> Exit {
        Exit::Refused
    }
}

impl Message for StoreError {
    fn words(&self, style: OutputStyle) -> String {
        let path = escaped_path(&self.path);
        let aside = style.say(
            "It was left as it is: move it aside to start afresh.",
            "文件原样保留；把它移走就可以重新开始。",
        );
        match &self.fault {
            Fault::NoHome => style.say(
                "there is no home directory to save in: set HOME",
                "找不到用来存档的用户目录，请设置 HOME",
            ),
            Fault::NotAFile => style.say(
                format!("{path} is not an ordinary file: name a file instead"),
                format!("{path} 不是普通文件，请指定一个文件"),
            ),
            Fault::Unreadable(cause) => {
                let cause = io_cause(style, cause);
                style.say(
                    format!("cannot read {path}: {cause}. Check the path and its permissions."),
                    format!("无法读取 {path}：{cause}。请检查路径和权限。"),
                )
            }
            Fault::Unwritable(cause) => {
                let cause = write_failure(style, cause);
                style.say(
                    format!("cannot save {path}: {cause}"),
                    format!("无法保存 {path}：{cause}"),
                )
            }
            Fault::Full { max_mib } => style.say(
                format!("{path} has reached its limit of {max_mib} MiB.\n{aside}"),
                format!("{path} 已达到 {max_mib} MiB 的上限。\n{aside}"),
            ),
            Fault::TooLarge { max_mib } => style.say(
                format!("{path} is over the limit of {max_mib} MiB.\n{aside}"),
                format!("{path} 超过了 {max_mib} MiB 的上限。\n{aside}"),
            ),
            Fault::Foreign => style.say(
                format!("{path} was not saved by this program.\n{aside}"),
                format!("{path} 不是本程序的存档。\n{aside}"),
            ),
            Fault::Newer { version } => style.say(
                format!(
                    "{path} comes from a newer release (file version {version}).\n\
                     It was left as it is: upgrade to open it, or move it aside."
                ),
                format!(
                    "{path} 来自更新的版本（存档版本 {version}）。\n\
                     文件原样保留；请升级程序，或把它移走。"
                ),
            ),
            Fault::Damaged(cause) => {
                // The cause itself is known only in English.
                let detail = escape(cause.to_string().chars().take(120));
                let line = (cause.line() > 0).then(|| format!("（第 {} 行附近）", cause.line()));
                style.say(
                    format!("{path} is damaged: {detail}.\n{aside}"),
                    format!("{path} 已损坏{}。\n{aside}", line.unwrap_or_default()),
                )
            }
        }
    }
}
