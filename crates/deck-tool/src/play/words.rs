//! The words of taking turns.

use cards::Player;
use plumbing::{Message, OutputStyle, plural};

use crate::deck::turns::StepKind;

#[derive(Clone, Copy)]
pub enum TurnMessage {
    CardsHeading,
    WonHeading,
    LastTurnHeading,
    Drew(usize),
    Played,
    Passed,
    Gave(usize, Player),
    /// In place of the count of an empty hand.
    Out,
    CannotClear,
    /// The heading of the plays, of which so many are not listed.
    OnTheTable {
        earlier: usize,
    },
    PlayBy {
        player: Option<Player>,
        is_flip: bool,
    },
    /// The heading of a hand of so many cards.
    YourHand(usize),
    Answers,
    AnswersBetweenTurns,
    Example(AnswerKind),
    Meaning(AnswerKind),
    GoBack,
    PressEnter(Player),
    YourPlay(Player),
    TookBack(StepKind, Player),
    DrawUndone(Player, usize),
    FlipUndone(Player),
    GoneOut(Player),
    ShowingUndone,
    AllOut,
    Ended,
    Holds(Player, usize),
    HasWon(Player, usize),
    NextHand,
    Saved,
}

impl Message for TurnMessage {
    fn words(&self, style: OutputStyle) -> String {
        match *self {
            Self::CardsHeading => style.say("Cards", "张数"),
            Self::WonHeading => style.say("Won", "已收"),
            Self::LastTurnHeading => style.say("Last turn", "上一轮"),
            Self::Drew(cards) => style.say(format!("drew {cards}"), format!("摸了 {cards} 张")),
            Self::Played => style.say("played", "出"),
            Self::Out => style.say("out", "出完"),
            Self::CannotClear => style.say(
                "This terminal cannot be cleared, so each hand stays on the screen.",
                "这个终端不能清屏，看过的手牌会留在屏幕上。",
            ),
            Self::Passed => style.say("passed", "过"),
            Self::Gave(cards, to) => style
                .say(format!("gave {cards} to player {to}"), format!("传了 {cards} 张给玩家 {to}")),
            Self::OnTheTable { earlier: 0 } => style.say("On the table", "桌上的牌"),
            Self::OnTheTable { earlier } => style.say(
                format!("On the table, after {}", plural(earlier, "earlier play")),
                format!("桌上的牌（之前还有 {earlier} 手）"),
            ),
            Self::PlayBy { is_flip: true, .. } => style.say("Flipped: ", "翻开：  "),
            Self::PlayBy { player: Some(player), .. } => {
                style.say(format!("Player {player}:"), format!("玩家 {player}："))
            }
            Self::PlayBy { player: None, .. } => style.say("Played:  ", "已出：  "),
            Self::YourHand(cards) => style.say(
                format!("Your hand ({})", plural(cards, "card")),
                format!("你的手牌（{cards} 张）"),
            ),
            Self::Answers => style.say(
                "Type faces (33344) or names (Qs), or: pass, draw, give, take, undo, \
                 help, quit",
                "输入点数（33344、对J）或牌名（黑桃Q），或：过、摸、给、收、撤销、帮助、\
                 退出",
            ),
            Self::AnswersBetweenTurns => style.say(
                "Or type: take for N, to N (whose turn), flip, undo, end, help, quit",
                "也可以输入：替 N 收、给 N（轮到谁）、翻、撤销、结束、帮助、退出",
            ),
            Self::Example(kind) => answer(style, kind).0,
            Self::Meaning(kind) => answer(style, kind).1,
            Self::GoBack => style.say("Press Enter to go back.", "按回车返回。"),
            Self::PressEnter(player) => style.say(
                format!("Player {player}, press Enter to see your hand."),
                format!("轮到玩家 {player}，按回车看手牌。"),
            ),
            Self::YourPlay(player) => {
                style.say(format!("Player {player} plays:"), format!("玩家 {player} 出牌："))
            }
            Self::TookBack(step, player) => took_back(style, step, player),
            Self::DrawUndone(player, cards) => style.say(
                format!("Player {player} drew {}, and took that back.", plural(cards, "card")),
                format!("玩家 {player} 摸了 {cards} 张牌，又撤销了。"),
            ),
            Self::FlipUndone(player) => style.say(
                format!("Player {player} flipped these, and took that back:"),
                format!("玩家 {player} 翻过这些牌，又撤销了："),
            ),
            Self::GoneOut(player) => style.say(
                format!("Player {player} has gone out. Play on, or type end to end the hand."),
                format!("玩家 {player} 的牌出完了。可以接着打，或输入「结束」。"),
            ),
            Self::ShowingUndone => style.say(
                "A step that may have shown hidden cards was taken back.",
                "有一步可能亮出了扣着的牌，后来被撤销了。",
            ),
            Self::AllOut => style.say(
                "Everybody has gone out. Take any last trick, and type end.",
                "大家的牌都出完了。收完最后一墩，请输入「结束」。",
            ),
            Self::Ended => style.say("The hand has ended.", "这一局结束了。"),
            Self::Holds(player, 0) => {
                style.say(format!("Player {player} is out."), format!("玩家 {player} 出完了。"))
            }
            Self::Holds(player, cards) => style.say(
                format!("Player {player} holds {cards}:"),
                format!("玩家 {player} 还剩 {cards} 张："),
            ),
            Self::HasWon(player, cards) => style.say(
                format!("Player {player} won {cards}:"),
                format!("玩家 {player} 收了 {cards} 张："),
            ),
            Self::NextHand => style.say(
                "Deal the next hand? Type y, n or undo [y]:",
                "再来一局吗？输入 是、否 或 撤销 [是]：",
            ),
            Self::Saved => style.say(
                "The hand is saved, and `deck-tool play` goes on with it.",
                "这一局已保存，用 deck-tool play 可以接着打。",
            ),
        }
    }
}

/// A line of the help.
#[derive(Clone, Copy)]
pub enum AnswerKind {
    Play,
    Pass,
    Draw,
    Flip,
    Give,
    Take,
    TakeFor,
    To,
    Undo,
    End,
    Quit,
}

impl AnswerKind {
    pub const ALL: [Self; 11] = [
        Self::Play,
        Self::Pass,
        Self::Draw,
        Self::Flip,
        Self::Give,
        Self::Take,
        Self::TakeFor,
        Self::To,
        Self::Undo,
        Self::End,
        Self::Quit,
    ];
}

/// An example of an answer, and what it does.
fn answer(style: OutputStyle, kind: AnswerKind) -> (String, String) {
    match kind {
        AnswerKind::Play => (
            style.say("33344, Qs 10h", "33344、对J、黑桃Q"),
            style.say("Play these faces, or these cards", "按点数或牌名出牌；王炸 是两张王"),
        ),
        AnswerKind::Pass => {
            (style.say("pass", "过、不要"), style.say("End your turn", "这一轮不出"))
        }
        AnswerKind::Draw => (
            style.say("draw, draw 3", "摸、摸 3"),
            style.say("Take cards from the stock, and go on", "从余牌里摸牌，然后接着出"),
        ),
        AnswerKind::Flip => (
            style.say("flip, flip 3", "翻、翻 3"),
            style.say("Turn up cards of the stock for all to see", "翻开余牌给大家看"),
        ),
        AnswerKind::Give => (
            style.say("give 2 As Ks", "给 2 黑桃A 黑桃K"),
            style.say("Pass these cards to player 2, face down", "把这些牌扣着传给玩家 2"),
        ),
        AnswerKind::Take => (
            style.say("take", "收"),
            style.say(
                "Win the played cards, and pick up the flipped ones",
                "收走出过的牌，翻开的牌则拿进手里",
            ),
        ),
        AnswerKind::TakeFor => (
            style.say("take for 2", "替 2 收"),
            style
                .say("The same for player 2, whose turn it then is", "由玩家 2 收，然后轮到玩家 2"),
        ),
        AnswerKind::To => {
            (style.say("to 2", "给 2"), style.say("Make it player 2's turn", "轮到玩家 2"))
        }
        AnswerKind::Undo => {
            (style.say("undo", "撤销"), style.say("Take back the last answer", "撤销上一步"))
        }
        AnswerKind::End => (
            style.say("end", "结束"),
            style.say(
                "End the hand, and turn up all hands and piles",
                "结束这一局，亮出所有手牌和牌堆",
            ),
        ),
        AnswerKind::Quit => (
            style.say("quit", "退出"),
            style.say("Leave, with the hand saved", "离开，这一局会保存"),
        ),
    }
}

fn took_back(style: OutputStyle, step: StepKind, player: Player) -> String {
    let what = match step {
        StepKind::Play => style.say("play", "出的牌"),
        StepKind::Pass => style.say("pass", "的「过」"),
        StepKind::Draw => style.say("draw", "摸的牌"),
        StepKind::Flip => style.say("flip", "翻的牌"),
        StepKind::Give => style.say("gift", "传的牌"),
        StepKind::Take => style.say("take", "收的牌"),
        StepKind::GiveTurn => {
            return style.say(
                format!("Gave the turn back to player {player}."),
                format!("已撤销换人，仍轮到玩家 {player}。"),
            );
        }
        StepKind::Command => return style.say("Took back the last command.", "已撤销上一条命令。"),
    };
    style.say(
        format!("Took back player {player}'s {what}."),
        format!("已撤销玩家 {player} {what}。"),
    )
}
