//! The words of the menu and its questions.

use cards::{CardCount, Ranking, Viewer};
use plumbing::{Message, OutputStyle};

use crate::formats::tables::words::{TableMessage, order_name};

#[derive(Clone, Copy)]
pub enum MenuMessage {
    Welcome,
    HowToUseMenu,
    Menu(MenuItem),
    Choose,
    WhichPack,
    NewDeck(NewDeck),
    WhichFaces,
    HowManyPacks,
    MoveFromWhere,
    MoveWhichCards,
    MoveToWhere,
    Facing(bool),
    WhichFacing(bool),
    HowManyToCut,
    WhoseView,
    ShowHidden,
    ViewerName(Viewer),
    HowManyEach(Option<CardCount>),
    SortHow,
    WhichOrder(Ranking),
    HowManyToDraw,
    DrawForWhom,
    HowManyNext,
    WhichOdds,
}

impl Message for MenuMessage {
    fn words(&self, style: OutputStyle) -> String {
        match *self {
            Self::Welcome => style.say("Welcome to deck-tool", "欢迎使用 deck-tool"),
            Self::HowToUseMenu => style.say(
                "Type a number and press Enter; q goes back. Every step is saved.",
                "输入数字后按回车，q 返回。每一步都会自动保存。",
            ),
            Self::Menu(item) => menu_item(style, item),
            Self::Choose => style.say("Choose:", "请选择："),
            Self::WhichPack => style.say("Which deck? [1]", "用哪种牌？[1]"),
            Self::NewDeck(NewDeck::WithJokers) => {
                style.say("54 cards, with jokers", "54 张，带大小王")
            }
            Self::NewDeck(NewDeck::NoJokers) => style.say("52 cards", "52 张"),
            Self::NewDeck(NewDeck::OtherPack) => {
                style.say("A short pack, or several", "短牌或多副牌")
            }
            Self::NewDeck(NewDeck::Game) => style.say("For a game", "按玩法"),
            Self::WhichFaces => style.say(
                "Which faces? Such as 9-A, or 4-A,jokers [all 54]:",
                "要哪些点数？如 9-A 或 4-A,大小王 [全部 54 张]：",
            ),
            Self::HowManyPacks => style.say("How many packs? [1]", "几副牌？[1]"),
            Self::MoveFromWhere => style.say(
                "From where? A player's number, a pile, drawn or hands [stock]:",
                "从哪里拿？玩家编号、牌堆名、已翻开或所有手牌 [余牌]：",
            ),
            Self::MoveWhichCards => style.say(
                "Which cards? Positions or names, top 3, bottom 1 or all [top 1]:",
                "拿哪几张？位置、牌名、顶 3、底 1 或全部 [顶 1]：",
            ),
            Self::MoveToWhere => style.say(
                "To where? A player's number, stock, or any name for a pile:",
                "放到哪里？玩家编号、余牌，或给牌堆起个名字：",
            ),
            Self::Facing(down) => {
                if down {
                    style.say("Face down", "背面朝上")
                } else {
                    style.say("Face up", "正面朝上")
                }
            }
            Self::WhichFacing(down) => style.say(
                format!("How does the pile lie? [{}]", 1 + u8::from(down)),
                format!("这堆牌怎么放？[{}]", 1 + u8::from(down)),
            ),
            Self::HowManyToCut => style.say("Cut how many cards? [at random]", "切几张？[随机]"),
            Self::ShowHidden => style.say(
                "A hand is under way. Show its hidden cards? [y/N]",
                "有一局正在进行，要亮出扣着的牌吗？输入 是 或 否 [否]：",
            ),
            Self::WhoseView => style.say("Show the cards as whom?", "以谁的视角看牌？"),
            Self::ViewerName(Viewer::Player(player)) => TableMessage::Player(player).words(style),
            Self::ViewerName(Viewer::Table) => style.say("The table", "旁观"),
            Self::ViewerName(_) => style.say("All cards", "全部明牌"),
            Self::HowManyEach(Some(usual)) => {
                style.say(format!("How many cards each? [{usual}]"), format!("每人几张？[{usual}]"))
            }
            Self::HowManyEach(None) => {
                style.say("How many cards each? [all]", "每人几张？[全部发完]")
            }
            Self::SortHow => style.say("Sort how? [1]", "怎么理牌？[1]"),
            Self::WhichOrder(usual) => style.say(
                format!("Which order? [{}]", order_name(style, usual)),
                format!("按哪种大小顺序？[{}]", order_name(style, usual)),
            ),
            Self::HowManyToDraw => style.say("How many cards? [1]", "摸几张？[1]"),
            Self::HowManyNext => style.say(
                "Look ahead at how many cards of the stock? [1, or the rest of a board]",
                "要问余牌顶上的几张？[1 张，或发完公共牌]",
            ),
            Self::WhichOdds => style.say(
                "The odds of what? Such as spades, or aces(next) >= 1 [back]:",
                "要算什么的概率？例如 黑桃，或 aces(下一张) >= 1 [返回]：",
            ),
            Self::DrawForWhom => style.say("For which player? [nobody]", "摸给哪位玩家？[只翻开]"),
        }
    }
}

#[derive(Clone, Copy)]
pub enum NewDeck {
    WithJokers,
    NoJokers,
    OtherPack,
    Game,
}

impl NewDeck {
    pub const ALL: [Self; 4] = [Self::WithJokers, Self::NoJokers, Self::OtherPack, Self::Game];
}

#[derive(Clone, Copy)]
pub enum MenuItem {
    New,
    Show,
    Shuffle,
    Delete,
    Deal,
    Sort,
    Undo,
    Draw,
    Move,
    Cut,
    View,
    Play,
    Odds,
    Quit,
}

impl MenuItem {
    pub const NUMBERED: [(usize, Self); 14] = [
        (1, Self::New),
        (2, Self::Show),
        (3, Self::Shuffle),
        (4, Self::Delete),
        (5, Self::Deal),
        (6, Self::Sort),
        (7, Self::Undo),
        (8, Self::Draw),
        (9, Self::Move),
        (10, Self::Cut),
        (11, Self::View),
        (12, Self::Play),
        (13, Self::Odds),
        (0, Self::Quit),
    ];
}

fn menu_item(style: OutputStyle, item: MenuItem) -> String {
    match item {
        MenuItem::New => style.say("New", "新牌"),
        MenuItem::Show => style.say("Show", "看牌"),
        MenuItem::Shuffle => style.say("Shuffle", "洗牌"),
        MenuItem::Delete => style.say("Delete", "删牌"),
        MenuItem::Deal => style.say("Deal", "发牌"),
        MenuItem::Sort => style.say("Sort", "理牌"),
        MenuItem::Undo => style.say("Undo", "撤销"),
        MenuItem::Draw => style.say("Draw", "摸牌"),
        MenuItem::Move => style.say("Move", "移牌"),
        MenuItem::Cut => style.say("Cut", "切牌"),
        MenuItem::View => style.say("View", "视角"),
        MenuItem::Play => style.say("Play", "轮流出牌"),
        MenuItem::Odds => style.say("Odds", "概率"),
        MenuItem::Quit => style.say("Quit", "退出"),
    }
}
