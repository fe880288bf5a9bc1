//! The menu and its questions, in Chinese.

use cards::Viewer;
use plumbing::OutputStyle;

use super::{MenuItem, MenuMessage, NewDeck};
use crate::messages::{
    deck::{DeckMessage, chinese::order_name},
    language::Chinese,
};

impl Chinese for MenuMessage<'_> {
    fn chinese(&self, style: OutputStyle) -> String {
        match *self {
            Self::Deck(message) => message.chinese(style),
            Self::Welcome => "欢迎使用 deck-tool".into(),
            Self::HowToUseMenu => "输入数字后按回车，q 返回。每一步都会自动保存。".into(),
            Self::Menu(item) => menu_item(item).into(),
            Self::Choose => "请选择：".into(),
            Self::Page(page, pages) => format!("第 {page}/{pages} 页，输入 + 翻页"),
            Self::TypeNumber(lowest, highest) => {
                format!("请输入 {lowest} 到 {highest} 之间的数字，或输入 q 离开。")
            }
            Self::WhichPack => "用哪种牌？[1]".into(),
            Self::NewDeck(NewDeck::WithJokers) => "54 张，带大小王".into(),
            Self::NewDeck(NewDeck::NoJokers) => "52 张".into(),
            Self::NewDeck(NewDeck::OtherPack) => "短牌或多副牌".into(),
            Self::NewDeck(NewDeck::Game) => "按玩法".into(),
            Self::WhichGame(None) => "玩什么？".into(),
            Self::WhichGame(Some(usual)) => format!("玩什么？[{usual}]"),
            Self::GameName(game) => game.chinese_name.into(),
            Self::DealtHands => "已经发好的牌".into(),
            Self::WhichFaces => "要哪些点数？如 9-A 或 4-A,大小王 [全部 54 张]：".into(),
            Self::HowManyPacks => "几副牌？[1]".into(),
            Self::MoveFromWhere => "从哪里拿？玩家编号、牌堆名、已翻开或所有手牌 [余牌]：".into(),
            Self::MoveWhichCards => "拿哪几张？位置、牌名、顶 3、底 1 或全部 [顶 1]：".into(),
            Self::MoveToWhere => "放到哪里？玩家编号、余牌，或给牌堆起个名字：".into(),
            Self::Facing(down) => if down { "背面朝上" } else { "正面朝上" }.into(),
            Self::WhichFacing(down) => format!("这堆牌怎么放？[{}]", 1 + u8::from(down)),
            Self::HowManyToCut => "切几张？[随机]".into(),
            Self::WhoseView => "以谁的视角看牌？".into(),
            Self::ViewerName(Viewer::Player(player)) => DeckMessage::Player(player).chinese(style),
            Self::ViewerName(Viewer::Table) => "旁观".into(),
            Self::ViewerName(_) => "全部明牌".into(),
            Self::HowManyPlayers(usual) => format!("几位玩家？[{usual}]"),
            Self::HowManyEach(Some(usual)) => format!("每人几张？[{usual}]"),
            Self::HowManyEach(None) => "每人几张？[全部发完]".into(),
            Self::SortHow => "怎么理牌？[1]".into(),
            Self::WhichOrder(usual) => format!("按哪种大小顺序？[{}]", order_name(usual)),
            Self::HowManyToDraw => "摸几张？[1]".into(),
            Self::DrawForWhom => "摸给哪位玩家？[只翻开]".into(),
            Self::WhoseCards => "删谁的牌？".into(),
            Self::OneFromEach => "每家一张".into(),
            Self::WhichCards => "删哪几张？输入位置或牌名，如 5 或黑桃Q：".into(),
            Self::WhichCardFromEach => "每家依次删哪一张？如 1 1 1 1：".into(),
            Self::NothingDeleted => "没有删牌。".into(),
        }
    }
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
        MenuItem::Play => "轮流出牌",
        MenuItem::Quit => "退出",
    }
}
