//! The words in Chinese: 局 is a round and 盘 a game. No sign of ambiguous width is used.

mod coach;

use coach::{card_name, guess};
use plumbing::{OutputStyle, truncate_escaped};

use super::message::{Action, DailyStatus, MenuItem, Message};
use crate::{
    bot::{BotFault, BotWarning, MAX_SILENCE},
    coach::{Interval, MIDPOINT, Strategy},
    engine::{Bonus, GUESSES, Guess, ROUNDS, Score, Scoring, Turn},
    signs::{arrow, faces, signed, suit_order, tone_of},
    storage::{NumberedGame, Period},
};

#[expect(clippy::too_many_lines, reason = "it is a table")]
pub fn say(style: OutputStyle, message: Message) -> String {
    match message {
        Message::Title => "猜大小".into(),
        Message::DailyTitle(day) => format!("猜大小 每日牌局 {day}"),
        Message::HowToPlay => "猜猜「你的牌」比庄家的暗牌大还是小。猜对得 1 分，连对另有奖励。".into(),
        Message::CardOrder if style.spoken => "2 最小，A 最大；同点时比花色，从小到大是梅花、方块、红桃、黑桃。".into(),
        Message::CardOrder => format!("2 最小，A 最大；同点时 {}。", suit_order(style, &cards::Suit::ALL)),
        Message::WhatToType => "输入 h 或「猜大」，l 或「猜小」；? 看提示，c 看记牌器，r 看规则，t 看攻略，q 退出。".into(),
        Message::HintSetsNoRecord => "看过提示或记牌器的一盘会标为「已用提示」，不计入最高分。".into(),
        Message::HowToPlayBriefly => "猜「你的牌」比庄家的暗牌大还是小。\n2 最小，A 最大。".into(),
        Message::Menu(item) => menu_item(item).into(),
        Message::ResumeAt(round, score) => format!("第 {round} 局，{score} 分"),
        Message::DailyStatus(DailyStatus::Open) => "今日未玩".into(),
        Message::DailyStatus(DailyStatus::Begun) => "进行中".into(),
        Message::DailyStatus(DailyStatus::Done(score)) => format!("已得 {score} 分"),
        Message::StreakBriefly(days) => format!("连续 {days} 天"),
        Message::TacticsBriefly => "两步打得更好".into(),
        Message::PastMistakes => "错题重练".into(),
        Message::CloseCalls => "难题练习".into(),
        Message::Resumed(at) => format!("接着上次玩：第 {} 局第 {} 张，当前 {} 分。", at.round(), at.turn(), at.score()),

        Message::Round(round) => format!("第 {round}/{ROUNDS} 局"),
        Message::Score(score) => format!("得分 {score}"),
        Message::Best(score) => format!("最高 {score}"),
        Message::Helped => "已用提示".into(),
        Message::YourCard => "你的牌".into(),
        Message::Dealer => "庄家".into(),
        Message::Versus => "VS".into(),
        Message::Shuffling => "正在洗牌...".into(),
        Message::Hand(cards) => format!("你的手牌：{}", cards.iter().map(|&card| style.card(card)).collect::<Vec<_>>().join("、")),
        Message::Ask(card) => format!("你的{}比庄家的暗牌大还是小？", card_name(style, card)),
        Message::AskBriefly(card) => format!("你的 {} 比暗牌大还是小？", style.card(card)),
        Message::Reveal(turn) => format!("庄家翻出{}，你的{}更{}。", card_name(style, turn.dealer).trim_end(), card_name(style, turn.question.card()), guess(turn.truth())),
        Message::LastReveal(turn) => last_reveal(style, turn),
        Message::Points(scoring) => points(style, scoring),
        Message::PointsAndScore(scoring) => format!("{}。当前 {} 分。", points(style, scoring), scoring.score),
        Message::Hint(card, odds) => format!("{}。还没出现的 {} 张牌里，你的{}大过 {} 张。", coach::advice(odds), odds.unseen(), card_name(style, card), odds.below),
        Message::RoundName(round) => format!("第 {round} 局"),
        Message::RoundBriefly(round) => format!("{round}/{ROUNDS}"),
        Message::You => "你".into(),
        Message::PerfectRound => "五张全对！+1，另奖 +3".into(),
        Message::HintBriefly(card, odds) => format!("{}，{} 张里{}大过 {} 张", coach::advice(odds), odds.unseen(), style.card(card), odds.below),
        Message::UnseenBelow(cards) => format!("{cards} 张更小"),
        Message::UnseenAbove(cards) => format!("{cards} 张更大"),
        Message::ConfirmHelp => "用了提示或记牌器，这一盘就不计入最高分。确定要用，请按 Enter。".into(),
        Message::SuitDecides([low, high]) if style.spoken => format!("同点比花色：{}大过{}。", style.suit(high), style.suit(low)),
        Message::SuitDecides(suits) => format!("同点比花色：{}", suit_order(style, &suits)),
        Message::AtStake(points @ 1..) => format!("再对一张，另奖 {points} 分。"),
        Message::AtStake(points) => format!("再错一张，要扣 {} 分。", -points),
        Message::UnseenInSuit(suit, []) => format!("{}：没有了", style.suit(suit)),
        Message::UnseenInSuit(suit, cards) => format!("{}：{}", style.suit(suit), faces(cards).join("、")),
        Message::Unseen(cards) => format!("记牌器：还没出现的有 {cards} 张"),
        Message::Action(action) => action_name(action).into(),
        Message::TooSmall { columns, rows } => format!("请把窗口放大到 {columns}x{rows}，或按 q 退出。"),

        Message::GameOver => "本盘结束".into(),
        Message::FinalScore(score) => format!("本盘得 {score} 分，满分 {}。", Score::MAX),
        Message::OutOfMost => format!("满分 {}", Score::MAX),
        Message::BestStreak(days) => format!("最长 {days} 天"),
        Message::NextDeal { hours: 0, minutes } => format!("{minutes} 分钟后更新"),
        Message::NextDeal { hours, minutes } => format!("{hours} 小时 {minutes} 分钟后更新"),
        Message::DealIsReady => "今日牌局已更新".into(),
        Message::DetailsOnOffer { has_mistakes } => format!("输入 d 查看全部 {GUESSES} 张的复盘{}。", if has_mistakes { "，输入 p 重练这一盘的错题" } else { "" }),
        Message::ReviewTitle => "复盘".into(),
        Message::NewRecord => "新纪录！".into(),
        Message::HelpedSetsNoRecord => "用过提示，不计入最高分。".into(),
        Message::RepeatSetsNoRecord => "这副牌以前玩过，不计入最高分。".into(),
        Message::Guess(said) => guess(said).into(),
        Message::Verdict(correct) => style.paint(tone_of(correct), if correct { "猜对" } else { "猜错" }),
        Message::GameVerdict(verdict) => coach::verdict(verdict),
        Message::Accuracy(share) => format!("准确率 {share}"),
        Message::MistakeCount(kind, count) => format!("{} {count} 次", coach::mistake_name(kind)),
        Message::ChanceLost(lost) => format!("胜率损失 {lost:.2}"),
        Message::GuessesRight { right, expected } => format!("猜对 {right} 次，预期猜对 {expected:.1} 次"),
        Message::PointsScored { own, by_counting } => format!("得 {own} 分，记牌策略能得 {by_counting} 分"),
        Message::Tip(tip) => coach::tip(style, tip),
        Message::Mistake(guess) => coach::mistake(style, guess),
        Message::GuessInWords(guess) => coach::guess_in_words(style, guess),
        Message::RoundPoints(round, points) => format!("第 {round} 局，得 {points} 分："),
        Message::GridLegend => format!("你的牌，{} 猜大或 {} 猜小，庄家的牌；? 失误，?? 严重失误", arrow(style, Guess::Higher), arrow(style, Guess::Lower)),
        Message::ShareTitle(day, game) => coach::share_title(day, game),
        Message::CommandOnQuit => "重玩这副牌的命令会在退出时显示。".into(),
        Message::PlayAgain => "再来一盘？".into(),
        Message::SavedForLater => "进度已保存，下次运行 hilow 可以接着玩。".into(),

        Message::PracticeTitle => "练习".into(),
        Message::WhatToTypeInPractice => "请选胜率高的一边：h 猜大，l 猜小；c 看记牌器，t 看攻略，q 退出。".into(),
        Message::PracticeNumber { number, size, is_mistake } => format!("{} {number}/{size}", if is_mistake { "错题" } else { "难题" }),
        Message::TallyIs(count) => format!("计数 {}", signed(count)),
        Message::TallyIsNotEnough => "这一题光靠计数不够，要看记牌器。".into(),
        Message::TallyWorked(tally) => format!("计数 {} 除以 {} 得 {}，中点是 {}。", signed(tally.count), tally.divisor(), signed(tally.shift()), tally.middle().label()),
        Message::TallyBriefly(tally) => format!("中点是 {}。", tally.middle().label()),
        Message::OnTheMiddle(1..) => "正好是中点，计数为正就猜小。".into(),
        Message::OnTheMiddle(0) => "正好是中点，计数为 0 就看花色。".into(),
        Message::OnTheMiddle(_) => "正好是中点，计数为负就猜大。".into(),
        Message::Missed(position) => coach::missed(style, position),
        Message::NoneMissed => "每一题都选了胜率高的一边。".into(),
        Message::AnotherSet => "再来一组？".into(),
        Message::PracticeResult(position) => coach::practice_result(style, position),
        Message::PracticeScore(right, answered) => format!("答对 {right}/{answered}"),
        Message::RoundColumn => "局".into(),
        Message::GuessColumn => "你猜".into(),
        Message::OddsColumn => "胜率".into(),
        Message::AccuracyColumn => "准确率".into(),
        Message::ResultColumn => "结果".into(),
        Message::ScoreColumn => "得分".into(),
        Message::GamesColumn => "盘数".into(),
        Message::EventColumn => "情形".into(),
        Message::PointsColumn => "分数".into(),

        Message::RulesTitle => "猜大小的规则".into(),
        Message::RulesOfPlay => "一副 52 张牌（不含大小王）玩一盘，每盘 5 局。每局先发给你 5 张明牌；\
            轮到每一张时，庄家摸一张暗牌，由你猜「你的牌」比它大还是小。翻牌之后，两张牌都不再使用。"
            .into(),
        Message::RulesOfScoring => "连对、连错只在一局之内计算。得分最低为 0，不会扣成负数。一局最多得 9 分，一盘最多得 45 分。".into(),
        Message::TacticsTitle => "两步学会猜大小".into(),
        Message::MiddleRule => format!("8 是中点：{}及以上猜大，其余猜小。", card_name(style, MIDPOINT).trim_start()),
        Message::MiddleTitle => "1. 看中点".into(),
        Message::MiddleResult => "平均 25.6 分，准确率 94%".into(),
        Message::TallyTitle => "2. 会计数".into(),
        Message::TallyResult => "平均 26.0 分，准确率 97%".into(),
        Message::TallyValues => "见到 2 到 7 加 1，见到 9 到 A 减 1，自己的牌也算。".into(),
        Message::TallyRule => "用计数除以剩余局数：第 1 局是 5，第 5 局是 1。\n\
            去掉小数，再加 8，就是中点。\n\
            比中点大就猜大，比中点小就猜小。\n\
            正好是中点：计数为正猜小，为负猜大，为 0 按第 1 步。"
            .into(),
        Message::TallyExample => "例如第 3 局计数是 +7，除以 3 得 2，中点就是 10。".into(),
        Message::TacticsCommand => "想打得更好，请运行 hilow tactics 看攻略。".into(),
        Message::RightGuess => "猜对".into(),
        Message::WrongGuess => "猜错".into(),
        Message::BonusRule(bonus) => bonus_name(bonus).into(),

        Message::FirstPlays => "正式成绩（不含重玩和提示）".into(),
        Message::RecentGames => "最近的牌局".into(),
        Message::DailyName => "每日牌局".into(),
        Message::Repeat => "重玩".into(),
        Message::FirstGames(Period { games, accuracy }) if style.spoken => format!("最早 {games} 盘是 {accuracy}。"),
        Message::LastGames(Period { games, accuracy }) if style.spoken => format!("最近 {games} 盘是 {accuracy}。"),
        Message::FirstGames(Period { games, accuracy }) => format!("最早 {games} 盘 {accuracy}"),
        Message::LastGames(Period { games, accuracy }) => format!("最近 {games} 盘 {accuracy}"),
        Message::Steady => "准确率与最初持平".into(),
        Message::OtherGames(games) => format!("另有 {games} 盘重玩或用了提示"),
        Message::DailyStreak(days) => format!("每日牌局连续 {days} 天"),
        Message::RecentInWords(NumberedGame { number, game }) => format!("第 {number} 盘，{}：{} 分，准确率 {}。", game.begun, game.score(), game.accuracy()),
        Message::DateColumn => "日期".into(),
        Message::ReviewCommand => "运行 hilow review --game N 可以复盘。".into(),
        Message::RunToPlay => "运行 hilow 来一盘吧。".into(),
        Message::NoGamesYet => "暂无战绩。".into(),
        Message::Games(games) => format!("共 {games} 盘"),
        Message::Mean(mean) => format!("平均 {mean:.2}"),
        Message::Strategy(strategy) => match strategy {
            Strategy::Counting => "记牌策略：按还没出现的牌算概率",
            Strategy::Tally => "计数策略：按大小牌的计数移动中点",
            Strategy::Midpoint => "中点策略：红桃 8 及以上就猜大",
            Strategy::Random => "随机策略：抛硬币",
        }
        .into(),
        Message::Hints(hints) => format!("提示 {hints} 次"),
        Message::InvalidLines(lines) => format!("无效输出 {lines} 行"),
        Message::Seed(seed) => format!("种子 {}", truncate_escaped(seed.as_str())),

        Message::Warning => "警告".into(),
        Message::FileWarning(error) => format!("{}游戏照常进行，但这一盘可能无法保存。", plumbing::store_message(style.language, error)),
        Message::NoSuchGame(number, games) => format!("没有第 {number} 盘，请在 1 到 {games} 之间选择"),
        Message::NoGameOnSeed(seed) => format!("没有玩完过种子为「{}」的牌局，可以用 hilow stats --json 查看最近的种子", truncate_escaped(seed.as_str())),
        Message::NothingToReview => "暂无战绩：请先运行 hilow 玩完一盘，再来复盘".into(),
        Message::PlayFlagBeforeCommand => "这个选项只用于游戏本身：命令的选项要写在命令后面，例如 hilow stats --json".into(),
        Message::VersusCounting(Interval { mean, low, high }) => format!("你的程序与记牌策略相比：每盘 {mean:+.2} 分（95% 区间 {low:+.2} 到 {high:+.2}）"),
        Message::BotWarning(BotWarning::ExtraAnswer) => "程序的回答比 ask 多，所以有些回答对错了牌。每个 ask 只回答一次，其他消息不要回答。".into(),
        Message::BotWarning(BotWarning::NoAnswer(line)) => format!("程序输出了「{}」，这不是回答。ask 会重发，之后的回答可能都晚一张牌。调试信息请写到标准错误。", truncate_escaped(line)),
        Message::BotFailed(error, seed) => format!("第 {} 盘（种子 {}）：程序{}", error.game, truncate_escaped(seed.as_str()), bot_fault(&error.fault)),
        Message::BotLeft(at) => format!(
            "输入在第 {} 局第 {} 张时就结束了：{GUESSES} 次 ask 都要回答 higher 或 lower",
            at.round(), at.turn()
        ),
    }
}

const fn bonus_name(bonus: Bonus) -> &'static str {
    match bonus {
        Bonus::ThreeRight => "连对三张",
        Bonus::AllRight => "五张全对",
        Bonus::ThreeWrong => "连错三张",
        Bonus::AllWrong => "五张全错",
    }
}

fn last_reveal(style: OutputStyle, turn: &Turn) -> String {
    let own = style.card(turn.question.card());
    let dealer = style.card(turn.dealer);
    format!("上一张：你的 {own} 比庄家的 {dealer} {}。", guess(turn.truth()))
}

fn points(style: OutputStyle, scoring: Scoring) -> String {
    let verdict = if scoring.correct { "猜对 +1" } else { "猜错" };
    let reason = match scoring.bonus {
        None if scoring.correct => String::new(),
        None => "，不得分".into(),
        Some(bonus) => format!("，{} {:+}", bonus_name(bonus), bonus.points()),
    };
    let floor = if scoring.forgiven { "（扣到 0 为止）" } else { "" };
    style.paint(tone_of(scoring.correct), format!("{verdict}{reason}{floor}"))
}

const fn action_name(action: Action) -> &'static str {
    match action {
        Action::Higher => "猜大",
        Action::Lower => "猜小",
        Action::Hint => "提示",
        Action::Unseen => "记牌器",
        Action::Rules => "规则",
        Action::Tactics => "攻略",
        Action::Menu => "菜单",
        Action::Quit => "退出",
        Action::Select => "选择",
        Action::Open => "确定",
        Action::TakeHelp => "使用提示",
        Action::Cancel => "不用了",
        Action::PlayAgain { .. } => "再来一盘",
        Action::Replay => "重玩",
        Action::GoOn => "继续",
        Action::SelectGame => "最近的牌局",
        Action::Back | Action::Leave => "返回",
        Action::AnotherSet => "再来一组",
        Action::Details | Action::Review => "复盘",
        Action::Practise => "练错题",
        Action::Copy { is_done: false } => "复制成绩",
        Action::Copy { is_done: true } => "已复制",
        Action::Scroll => "翻看",
    }
}

const fn menu_item(item: MenuItem) -> &'static str {
    match item {
        MenuItem::Continue => "继续",
        MenuItem::NewGame => "新游戏",
        MenuItem::Daily => "每日牌局",
        MenuItem::Practice => "练习",
        MenuItem::Statistics => "战绩",
        MenuItem::Tactics => "攻略",
        MenuItem::Rules => "规则",
    }
}

fn bot_fault(fault: &BotFault) -> String {
    match fault {
        BotFault::CannotStart(program, error) => format!(
            "「{}」无法启动：{}",
            truncate_escaped(program),
            plumbing::io_cause(plumbing::Language::Chinese, error)
        ),
        BotFault::Exited(Some(status)) => format!("在这一盘结束前就退出了（{status}）"),
        BotFault::Exited(None) => "在这一盘结束前就关闭了输出".into(),
        BotFault::Silent => format!("{} 秒没有回答。每输出一行都要 flush", MAX_SILENCE.as_secs()),
        BotFault::Flood => "输出太多。每读到一个 ask，只回答短短的一行".into(),
        BotFault::Nonsense(line) => {
            format!("一直回答「{}」，应该回答 higher 或 lower", truncate_escaped(line))
        }
    }
}
