//! What a player can type when a guess is due.

use crate::engine::Guess;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Guess(Guess),
    Hint,
    UnseenCards,
    Rules,
    Tactics,
    Quit,
}

impl Reply {
    /// Reads either language, in any letter case or width.
    pub fn read(typed: &str) -> Option<Self> {
        Some(match cards::fold(typed).trim() {
            "h" | "higher" | "大" | "猜大" => Self::Guess(Guess::Higher),
            "l" | "lower" | "小" | "猜小" => Self::Guess(Guess::Lower),
            "?" | "hint" | "提示" => Self::Hint,
            "c" | "cards" | "unseen" | "记牌器" => Self::UnseenCards,
            "r" | "rules" | "规则" => Self::Rules,
            "t" | "tactics" | "攻略" => Self::Tactics,
            "q" | "quit" | "退出" => Self::Quit,
            _ => return None,
        })
    }
}
