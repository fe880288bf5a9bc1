//! The words for what the system refuses.

use std::io::{self, ErrorKind};

use crate::style::OutputStyle;

/// Why input or output failed, as a phrase.
pub fn io_cause(style: OutputStyle, error: &io::Error) -> String {
    let text = error.to_string();
    let of_system = text.split(" (os error").next().unwrap_or(&text);
    let chinese = match error.kind() {
        ErrorKind::NotFound => "没有这个文件或目录",
        ErrorKind::PermissionDenied => "没有权限",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "磁盘空间不足",
        ErrorKind::ReadOnlyFilesystem => "文件系统是只读的",
        ErrorKind::IsADirectory => "这是一个目录",
        ErrorKind::NotADirectory => "路径中有一段不是目录",
        ErrorKind::FileTooLarge => "文件太大",
        ErrorKind::InvalidFilename => "文件名无效或太长",
        ErrorKind::AlreadyExists => "已有同名文件",
        _ => of_system,
    };
    style.say(of_system, chinese)
}

/// Why a file could not be written, and what to check if the cause suggests anything.
pub fn write_failure(style: OutputStyle, error: &io::Error) -> String {
    let advice = match error.kind() {
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            style.say(" Check its permissions.", "请检查权限。")
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            style.say(" Free some space.", "请腾出一些空间。")
        }
        ErrorKind::NotFound | ErrorKind::NotADirectory => {
            style.say(" Check the folder.", "请检查目录。")
        }
        _ => String::new(),
    };
    io_cause(style, error) + &style.say(".", "。") + &advice
}
