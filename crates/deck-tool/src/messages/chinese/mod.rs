//! Chinese. It avoids punctuation whose width terminals disagree on, such as curly quotes.

mod help;
mod input;
mod moves;
mod refusals;
mod seal;
mod terms;

use cards::{Order, Ranking, SortBy, Viewer};
pub use help::HELP;
use plumbing::{OutputStyle, escaped_path, truncate_escaped};

use indicatif::HumanCount;

use super::{MenuItem, Message, one_in, one_line};
use crate::saved::Note;

#[expect(clippy::too_many_lines, reason = "a table with an arm for each message")]
pub fn say(style: OutputStyle, message: Message) -> String {
    match message {
        Message::Note(note) => tell(note),
        Message::Usage(error) => refusals::usage(style, error),
        Message::Deck(error) => refusals::deck(style, error),
        Message::Input(error) => refusals::file(style, error),
        Message::Output(error) => refusals::output(error),
        Message::Terms(error) => terms::explain(style, error),
        Message::Seal(error) => seal::explain(style, error),

        Message::Player(player) => format!("玩家 {player}"),
        Message::Drawn => "已翻开：".into(),
        Message::Deleted => "已删：".into(),
        Message::RoundDeleted => "每家各删一张：".into(),
        Message::JustDrawn(None) => "翻开：".into(),
        Message::JustDrawn(Some(player)) => format!("玩家 {player} 摸到："),
        Message::DealName(number) => format!("第 {number} 副"),
        Message::BoardName(name) => format!("第 {} 副", truncate_escaped(name)),
        Message::CardCount(count) => format!("共 {count} 张"),
        Message::CountInHands(count) => format!("手牌 {count} 张"),
        Message::CountInStock(count) => format!("余牌 {count} 张"),
        Message::CountDrawn(count) => format!("已翻开 {count} 张"),
        Message::CountDeleted(count) => format!("已删 {count} 张"),
        Message::SortedBy(sorting) => {
            let reversed = if sorting.is_reversed() { "，倒序" } else { "" };
            format!("{}，{}{reversed}", sort_name(sorting.by()), order_name(sorting.ranking()))
        }
        Message::HandSortedBy(player, sorting) => {
            format!("玩家 {player} {}", say(style, Message::SortedBy(sorting)))
        }
        Message::Stock => "余牌".into(),
        Message::Undealt => "没发的牌：".into(),
        Message::MovedTo(place) => format!("移到{}：", moves::place_name(place)),
        Message::PileLabel(name, false) => format!("{name}："),
        Message::PileLabel(name, true) => format!("{name}（背面朝上）："),
        Message::HiddenHand(player, cards) => format!("玩家 {player}：{cards} 张"),
        Message::CountInPiles(count) => format!("牌堆 {count} 张"),
        Message::OrderName(ranking) => order_name(ranking),
        Message::SortName(by) => sort_name(by).into(),
        Message::Shuffling => "洗牌中".into(),

        Message::TypeCards => {
            "每行输入一手牌，每副之后空一行。按 Ctrl-D（Windows 上按 Ctrl-Z）结束。".into()
        }
        Message::InputNote(line, note) => format!("注意，第 {line} 行：{}", input::note(note)),
        Message::MoreNotes(count) => format!("另有 {count} 条同类的提示没有显示。"),
        Message::SecretSeed(seed) => {
            format!("种子：{}\n拿到种子就能算出每一副牌，请妥善保管。", seed.as_str())
        }
        Message::Tried(deals) => format!("已试 {} 副", HumanCount(deals)),
        Message::Rarity { found, tried } => format!(
            "试了 {} 副，{} 副符合条件：约 {} 副中有一副。",
            HumanCount(tried),
            HumanCount(found),
            one_in(found, tried)
        ),
        Message::Counted(hands, true) => format!("精确值：全部 {} 手牌都已数过", HumanCount(hands)),
        Message::Counted(deals, false) => format!("试了 {} 副牌", HumanCount(deals)),
        Message::Matched { found: 0, .. } => "没有符合条件的".into(),
        Message::Matched { found, tried } => {
            format!("{} 次符合条件（1/{}）", HumanCount(found), one_in(found, tried))
        }
        Message::OneIn(times) => format!("1/{times}"),
        Message::Mean(mean) => format!("平均 {mean:.3}"),
        Message::Between(low, high) => format!("95% 区间 {low:.3} 至 {high:.3}"),
        Message::OddsColumn(column) => terms::odds_column(column).into(),
        Message::Dealer(seat) => format!("{}发牌", say(style, Message::SeatLetter(seat))),
        Message::SeatLetter(seat) => ["北", "东", "南", "西"][seat as usize].into(),
        Message::Vulnerable(sides) => {
            ["双方无局", "南北有局", "东西有局", "双方有局"][sides as usize].into()
        }
        Message::Points => "大牌点".into(),
        Message::Sealed(new) => format!(
            "请在公开值揭晓之前，立即公布 {} 和它的指纹。\n{} 请自己保管，打完牌再公开。\n来源必须规定好公开值的顺序，以及是否补零。",
            escaped_path(&new.seal),
            escaped_path(&new.secret)
        ),
        Message::SealedWithJokers => "这些牌局含大小王。打桥牌请加上 --no-jokers 重新封存。".into(),
        Message::Fingerprint(digits) => format!("指纹：{digits}"),
        Message::DealtFromSeal(open) => {
            format!("按封条 {} 发牌，公开值读作 {}。", open.fingerprint, open.value)
        }
        Message::Verified(open, value) => format!(
            "验证通过：文件里正是这个封条、密钥和公开值决定的 {} 副牌。\n来源：{}\n公开值：{}（读作 {}）",
            open.seal.count,
            one_line(&open.seal.source),
            one_line(value),
            open.value
        ),
        Message::FingerprintChecked(true) => "这正是当初公布的封条。".into(),
        Message::FingerprintChecked(false) => {
            "请与当初公布的指纹核对，或用 --fingerprint 给出。".into()
        }
        Message::UnknownExtension => {
            "从扩展名看不出格式，按 text 写入；可用 --format 另选。".into()
        }
        Message::Wrote(count, path) => format!("已把 {count} 副牌写入 {}。", escaped_path(path)),

        Message::Welcome => "欢迎使用 deck-tool".into(),
        Message::HowToUseMenu => "输入数字后按回车，q 返回。每一步都会自动保存。".into(),
        Message::Menu(item) => menu_item(item).into(),
        Message::Page(page, pages) => format!("第 {page}/{pages} 页，输入 + 翻页"),
        Message::Choose => "请选择：".into(),
        Message::TypeNumber(lowest, highest) => {
            format!("请输入 {lowest} 到 {highest} 之间的数字，或输入 q 离开。")
        }
        Message::WhichPack => "用哪种牌？[1]".into(),
        Message::PackName(Some(pack)) if pack.has_jokers() => "54 张，带大小王".into(),
        Message::PackName(Some(_)) => "52 张".into(),
        Message::PackName(None) => "短牌或多副牌".into(),
        Message::WhichFaces => "要哪些点数？如 9-A 或 4-A,大小王 [全部 54 张]：".into(),
        Message::HowManyPacks => "几副牌？[1]".into(),
        Message::MoveFromWhere => "从哪里拿？玩家编号、牌堆名、drawn 或 hands [余牌]：".into(),
        Message::MoveWhichCards => "拿哪几张？位置、牌名、顶 3、底 1 或 全部 [顶 1]：".into(),
        Message::MoveToWhere => "放到哪里？玩家编号、余牌，或给牌堆起个名字：".into(),
        Message::Facing(down) => if down { "背面朝上" } else { "正面朝上" }.into(),
        Message::WhichFacing(down) => format!("这堆牌怎么放？[{}]", 1 + u8::from(down)),
        Message::HowManyToCut => "切几张？[随机]".into(),
        Message::WhoseView => "以谁的视角看牌？".into(),
        Message::ViewerName(Viewer::Player(player)) => say(style, Message::Player(player)),
        Message::ViewerName(Viewer::Table) => "旁观".into(),
        Message::ViewerName(_) => "全部明牌".into(),
        Message::HowManyPlayers(usual) => format!("几位玩家？[{usual}]"),
        Message::HowManyEach => "每人几张？[全部发完]".into(),
        Message::SortHow => "怎么理牌？[1]".into(),
        Message::WhichOrder(usual) => format!("按哪种大小顺序？[{}]", order_name(usual)),
        Message::HowManyToDraw => "摸几张？[1]".into(),
        Message::DrawForWhom => "摸给哪位玩家？[只翻开]".into(),
        Message::WhoseCards => "删谁的牌？".into(),
        Message::OneFromEach => "每家一张".into(),
        Message::WhichCards => "删哪几张？输入位置或牌名，如 5 或 黑桃Q：".into(),
        Message::WhichCardFromEach => "每家依次删哪一张？如 1 1 1 1：".into(),
        Message::NothingDeleted => "没有删牌。".into(),
    }
}

fn tell(note: &Note) -> String {
    match note {
        Note::Started => "还没有存档，已经拿出一副 54 张的新牌并洗好。".into(),
        Note::Shuffled(cards) => format!("已洗 {cards} 张牌。"),
        Note::Cut(Some(cards)) => format!("已切 {cards} 张牌。"),
        Note::Cut(None) => "已切牌。".into(),
        Note::Seed(seed) => format!("种子：{}", truncate_escaped(seed.as_str())),
        Note::NewPile(name) => format!("新建了牌堆「{name}」。"),
        Note::NothingMoved => "没有可以移动的牌。".into(),
        Note::Redealt => "余牌已经发完，所以收牌重发了一副。用 undo 可以找回原来的手牌。".into(),
        Note::NotShuffled => "这些牌还没洗过，可以用 shuffle 洗牌。".into(),
        Note::NoStockToShuffle => "没有余牌可洗。不带 --remaining 的 shuffle 会先收牌。".into(),
        Note::StillDeleted(count) => format!("已删的 {count} 张牌不在其中，用 new 可以找回。"),
        Note::DeckEmpty => "牌已经删空了。用 new 换一副新牌，或用 undo 撤销。".into(),
        Note::SortedSavedDeck => {
            "已整理存档里的牌。要整理别的牌，请直接写出来，或用 --input。".into()
        }
        Note::Undone { steps_left: 0 } => "已撤销上一步，没有更早的步骤了。".into(),
        Note::Undone { steps_left } => format!("已撤销上一步，还可以再撤销 {steps_left} 步。"),
    }
}

const fn sort_name(by: SortBy) -> &'static str {
    match by {
        SortBy::Face => "按点数",
        SortBy::Suit => "按花色",
    }
}

fn order_name(ranking: Ranking) -> String {
    let name = match ranking.order() {
        _ if ranking.is_list() => format!("{} 最大", ranking.to_string().replace(',', " ")),
        Order::AceHigh => "A 最大".into(),
        Order::AceLow => "A 最小".into(),
        Order::DouDizhu => "斗地主顺序".into(),
        _ => ranking.to_string(),
    };
    let Some(suit) = ranking.trump() else {
        return name;
    };
    let suit = ["梅花", "方块", "红桃", "黑桃"][suit as usize];
    format!("{name}，{suit}为主")
}

const fn menu_item(item: MenuItem) -> &'static str {
    match item {
        MenuItem::New => "新牌",
        MenuItem::Show => "看牌",
        MenuItem::Shuffle => "洗牌",
        MenuItem::Delete => "删牌",
        MenuItem::Deal => "发牌",
        MenuItem::Sort => "理牌",
        MenuItem::Undo => "撤销",
        MenuItem::Draw => "摸牌",
        MenuItem::Move => "移牌",
        MenuItem::Cut => "切牌",
        MenuItem::View => "视角",
        MenuItem::Quit => "退出",
    }
}
