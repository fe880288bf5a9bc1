//! What is said of a bot that misbehaves.

use plumbing::{Message, OutputStyle, io_cause, truncate_escaped};

use super::{
    process::{BotFault, MAX_SILENCE},
    trial::BotWarning,
};

impl Message for BotWarning<'_> {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::ExtraAnswer => style.say(
                "the bot gave more answers than there were asks, so some were marked \
                 against the wrong card. Answer each ask once, and nothing else.",
                "程序的回答比 ask 多，所以有些回答对错了牌。每个 ask 只回答一次，\
                 其他消息不要回答。",
            ),
            Self::NoAnswer(line) => {
                let line = truncate_escaped(line);
                style.say(
                    format!(
                        "the bot printed '{line}', which is no answer. The ask is repeated, so \
                         its answers may now be a card late. Debugging belongs on standard \
                         error."
                    ),
                    format!(
                        "程序输出了「{line}」，这不是回答。ask 会重发，\
                         之后的回答可能都晚一张牌。调试信息请写到标准错误。"
                    ),
                )
            }
        }
    }
}

impl Message for BotFault {
    /// The rest of a sentence that begins with "the bot".
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::CannotStart(program, error) => {
                let program = truncate_escaped(program);
                let cause = io_cause(style, error);
                style.say(
                    format!("could not be started as '{program}': {cause}"),
                    format!("「{program}」无法启动：{cause}"),
                )
            }
            Self::Exited(Some(status)) => style.say(
                format!("ended before the game did ({status})"),
                format!("在这一盘结束前就退出了（{status}）"),
            ),
            Self::Exited(None) => {
                style.say("closed its output before the game ended", "在这一盘结束前就关闭了输出")
            }
            Self::Silent => {
                let seconds = MAX_SILENCE.as_secs();
                style.say(
                    format!(
                        "gave no answer for {seconds} seconds: it must flush its output after \
                         each line"
                    ),
                    format!("{seconds} 秒没有回答。每输出一行都要 flush"),
                )
            }
            Self::Flood => style.say(
                "flooded its output: it must read each ask, and answer it with one short line",
                "输出太多。每读到一个 ask，只回答短短的一行",
            ),
            Self::Nonsense(line) => {
                let line = truncate_escaped(line);
                style.say(
                    format!("kept answering '{line}': it must send higher or lower"),
                    format!("一直回答「{line}」，应该回答 higher 或 lower"),
                )
            }
        }
    }
}
