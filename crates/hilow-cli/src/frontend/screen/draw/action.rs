//! What the bar of keys offers: each action with its key and its name.

use plumbing::{Message, OutputStyle};

/// What a key does.
#[derive(Clone, Copy)]
pub enum Action {
    Higher,
    Lower,
    Hint,
    Unseen,
    Rules,
    Tactics,
    Menu,
    Quit,
    Select,
    SelectGame,
    ReviewSelected,
    Step,
    NextMistake,
    Summary,
    Leave,
    Open,
    TakeHelp,
    Cancel,
    PlayAgain { with_enter: bool },
    Replay,
    Review,
    Practise,
    Copy,
    GoOn,
    AnotherSet,
    AnotherDeal,
    Adjust,
    Answer,
    Back,
    Scroll,
}

impl Action {
    pub fn key(self, style: OutputStyle) -> &'static str {
        match self {
            Self::Higher => style.glyph("↑/h", "h"),
            Self::Lower => style.glyph("↓/l", "l"),
            Self::Hint => style.glyph("→/?", "?"),
            Self::Review => style.glyph("→/d", "d"),
            Self::Practise => "p",
            Self::Step => style.glyph("←→", "Left/Right"),
            Self::NextMistake => style.glyph("↓/n", "n"),
            Self::Summary => style.glyph("↑/s", "s"),
            Self::Unseen | Self::Copy => style.glyph("←/c", "c"),
            Self::Scroll | Self::Adjust | Self::Select | Self::SelectGame => {
                style.glyph("↑↓", "Up/Down")
            }
            Self::Rules => "r",
            Self::Tactics => "t",
            Self::Menu => "m",
            Self::Quit => "q",
            Self::Cancel | Self::Leave => "Esc",
            Self::Open
            | Self::ReviewSelected
            | Self::AnotherSet
            | Self::AnotherDeal
            | Self::Answer
            | Self::Back
            | Self::GoOn
            | Self::TakeHelp
            | Self::Replay => "Enter",
            Self::PlayAgain { with_enter: true } => "Enter/y",
            Self::PlayAgain { with_enter: false } => "y",
        }
    }
}

impl Message for Action {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::Higher => style.say("Higher", "猜大"),
            Self::Lower => style.say("Lower", "猜小"),
            Self::Hint => style.say("Hint", "提示"),
            Self::Unseen => style.say("Unseen", "记牌器"),
            Self::Rules => style.say("Rules", "规则"),
            Self::Tactics => style.say("Tactics", "攻略"),
            Self::Menu => style.say("Menu", "菜单"),
            Self::Quit => style.say("Quit", "退出"),
            Self::Select => style.say("Choose", "选择"),
            Self::Open => style.say("Open", "确定"),
            Self::TakeHelp => style.say("Take the help", "使用提示"),
            Self::Cancel => style.say("No, thanks", "不用了"),
            Self::PlayAgain { .. } => style.say("Play again", "再来一盘"),
            Self::Replay => style.say("Replay", "重玩"),
            Self::GoOn => style.say("Go on", "继续"),
            Self::SelectGame => style.say("Recent games", "最近的牌局"),
            Self::Review | Self::ReviewSelected => style.say("Review", "复盘"),
            Self::Step => style.say("Step", "前后翻看"),
            Self::NextMistake => style.say("Next mistake", "下一个失误"),
            Self::Summary => style.say("Summary", "总评"),
            Self::Back | Self::Leave => style.say("Back", "返回"),
            Self::AnotherSet => style.say("Another set", "再来一组"),
            Self::AnotherDeal => style.say("Another deal", "再来一副"),
            Self::Adjust => style.say("Change", "加减"),
            Self::Answer => style.say("Answer", "确定"),
            Self::Practise => style.say("Practise", "练错题"),
            Self::Copy => style.say("Copy", "复制成绩"),
            Self::Scroll => style.say("More", "翻看"),
        }
    }
}
