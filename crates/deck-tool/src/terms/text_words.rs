//! What is wrong with the text of a condition.

// The library's enums need a wildcard. This fails the checks as soon as that hides a variant.
#![deny(clippy::wildcard_enum_match_arm)]

use cards::{Condition, ConditionFault, GiveError, Holder, Pack, odds::Doubt};
use plumbing::{OutputStyle, truncate_escaped};

use super::error::Excerpt;
use crate::{
    formats::words::{notation, place},
    text::one_line,
};

pub fn located(style: OutputStyle, excerpt: &Excerpt, text: &str) -> String {
    let file = excerpt
        .file
        .as_ref()
        .map(|file| place(style, file, Some(excerpt.line)) + &style.say(": ", "："));
    format!("{}{text}\n{}", file.unwrap_or_default(), excerpt.picture)
}

fn unknown_name(style: OutputStyle, name: &str, nearest: Option<&str>) -> String {
    let name = truncate_escaped(name);
    let hint = |nearest| {
        style.say(format!(". Did you mean '{nearest}'?"), format!("。是不是「{nearest}」？"))
    };
    let hint = nearest.map(truncate_escaped).map(hint).unwrap_or_default();
    style.say(format!("'{name}' is not known{hint}"), format!("不认识「{name}」{hint}"))
}

fn ways_to_write(style: OutputStyle, readings: &[String]) -> String {
    let quoted = |text: String| style.say(format!("'{text}'"), format!("「{text}」"));
    let readings: Vec<String> = readings.iter().map(|text| quoted(one_line(text))).collect();
    if readings.is_empty() {
        return String::new();
    }
    style.say(".\nWrite ", "。\n请写成") + &readings.join(style.language.pick(" or ", "或"))
}

fn no_jokers(style: OutputStyle) -> String {
    style.say(
        "this pack has no jokers: add --jokers, or name a --game that has them",
        "这副牌没有大小王：请加上 --jokers，或用 --game 指定带王的玩法",
    )
}

#[expect(clippy::too_many_lines, reason = "it is a table of sentences")]
pub fn condition(style: OutputStyle, fault: &ConditionFault) -> String {
    match fault {
        ConditionFault::TooLong => style.say("the text is too long", "内容太长"),
        ConditionFault::TooDeep => style.say(
            format!("this is nested more than {} deep", Condition::MAX_DEPTH),
            format!("嵌套超过了 {} 层", Condition::MAX_DEPTH),
        ),
        ConditionFault::TooComplex => style.say(
            "written out for every player, this has too many parts",
            "对每位玩家展开之后，条件太复杂",
        ),
        ConditionFault::Expected(symbol) => {
            style.say(format!("expected {symbol}"), format!("这里应该是 {symbol}"))
        }
        ConditionFault::ExpectedValue => {
            style.say("expected a number, a name or a bracket", "这里应该是数字、名称或括号")
        }
        ConditionFault::ExpectedNumber(low, high) => style.say(
            format!("expected a whole number from {low} to {high}"),
            format!("这里应该是 {low} 到 {high} 的整数"),
        ),
        ConditionFault::ExpectedHand => style.say(
            "expected a hand first: north, N, a player's number, stock, community, next or hand",
            "这里应该先写哪一手牌：north、N、北、玩家编号、余牌、公共牌、下一张或 hand",
        ),
        ConditionFault::ExpectedSuit => style.say(
            "expected spades, hearts, diamonds or clubs",
            "这里应该是花色：spades、hearts、diamonds 或 clubs",
        ),
        ConditionFault::ExpectedShape => style.say(
            "expected a shape, such as 4333 or any 5xxx",
            "这里应该是牌型，例如 4333 或 any 5xxx",
        ),
        ConditionFault::ExpectedEnd => style.say(
            "expected an operator, such as and, or the end",
            "这里应该是运算符，或者到此结束。且、或、非的两边要留空格",
        ),
        ConditionFault::SingleEquals => {
            style.say("= defines a name; to compare, write ==", "= 用来定义名称；比较请用 ==")
        }
        ConditionFault::UnknownName(name, nearest) => unknown_name(style, name, nearest.as_deref()),
        ConditionFault::Statement(name) => style.say(
            format!("'{name}' is a statement, and statements belong in a script: see --script"),
            format!("「{name}」是语句，语句只能写在脚本里：请用 --script"),
        ),
        ConditionFault::Doubtful(kind, readings) => {
            doubt(style, *kind) + &ways_to_write(style, readings)
        }
        ConditionFault::NoJokers => no_jokers(style),
        ConditionFault::NoValue(card) => style.say(
            format!(
                "sum needs a value for every card of the pack, and {} has none: give it one \
                 with --values, as in A=1,J-K=10,jokers=0",
                style.card(*card)
            ),
            format!(
                "求点数和时每张牌都要有点数，而 {} 没有：请用 --values 指定，例如 \
                 A=1,J-K=10,王=0",
                style.card(*card)
            ),
        ),
        ConditionFault::Redefined(name) => style.say(
            format!("'{}' is defined twice", truncate_escaped(name)),
            format!("「{}」定义了两次", truncate_escaped(name)),
        ),
        ConditionFault::Unsupported(name) => style
            .say(format!("dealer's {name} is not supported"), format!("不支持 dealer 的 {name}")),
        ConditionFault::NotDealt(holder) => not_dealt(style, *holder),
        ConditionFault::ShapeSize(shape, hand) => style.say(
            format!("this shape has {shape} cards, and the hand has {hand}"),
            format!("这个牌型有 {shape} 张牌，而这手牌有 {hand} 张"),
        ),
        ConditionFault::PatternSize(cards) => style.say(
            format!("pattern is for hands of up to 19 cards, and this one has {cards}"),
            format!("pattern 最多用于 19 张牌，而这手牌有 {cards} 张"),
        ),
        ConditionFault::ExpectedCategory => style.say(
            "expected high card, pair, two pair, three of a kind, straight, flush, \
             full house, four of a kind or straight flush",
            "这里应该是高牌、一对、两对、三条、顺子、同花、葫芦、四条或同花顺",
        ),
        ConditionFault::PokerPack(Pack::WITH_JOKERS) => style.say(
            "poker needs the plain pack of 52, and this one has jokers",
            "扑克牌型需要标准的 52 张牌，而这副牌有大小王",
        ),
        ConditionFault::PokerPack(_) => style.say(
            "poker needs one plain pack of 52: use --game poker or holdem, without \
             --packs or --faces",
            "扑克牌型需要标准的 52 张牌：请用 --game 扑克或德州扑克，并去掉 --packs \
             和 --faces",
        ),
        ConditionFault::PokerWild => style.say(
            "poker knows no wild cards: ask with kind, flush and run, or say --wild \
             none",
            "扑克牌型不支持百搭牌：请改用同点、同花和顺子，或写 --wild 无",
        ),
        ConditionFault::PokerSize(cards) => style.say(
            format!(
                "poker needs five cards, and the hand has {cards}: raise --cards, or use \
                 odds with --game holdem"
            ),
            format!(
                "扑克牌型需要五张牌，而这手牌只有 {cards} 张：请加大 --cards，或给 odds \
                 加上 --game 德州扑克"
            ),
        ),
        ConditionFault::NoShowdown => style.say(
            "wins, ties and equity compare one player with the others: name a single \
             player, and deal to two --players or more",
            "wins、ties 和胜率比较一位玩家和其他玩家：请只写一位玩家，且 --players 至少为 2",
        ),
        ConditionFault::TricksPack => style.say(
            "tricks needs four hands of 13 cards from the plain pack of 52, as in --game bridge",
            "赢墩需要标准的 52 张牌、四家各 13 张，如 --game 桥牌",
        ),
        ConditionFault::RandomTricks => {
            style.say("the bound of rnd cannot depend on tricks", "rnd 的上限不能用到赢墩")
        }
        ConditionFault::EquityAsPart => style.say(
            "equity is a share of the pot, and stands only as a whole question of odds: in a \
             condition or a formula, use wins and ties",
            "胜率是分得底池的比例，只能单独作为 odds 的一个问题：条件或算式里请用 wins 和 ties",
        ),
        ConditionFault::NeedsSuits => style.say(
            "this depends on suits, and --give or --without names only faces. Name whole cards, \
             such as As,Ah, or in poker write --range 1=AA. If only a wild card needs its suit, \
             add --wild none",
            "这和花色有关，而 --give 或 --without 只写了点数。请写完整的牌，例如 As,Ah；\
             扑克可以写 --range 1=AA。如果只是百搭牌要分花色，可以加上 --wild 无",
        ),
        ConditionFault::Card(error) => notation(style, error),
        ConditionFault::Random => style.say(
            "rnd draws from a seed, so it cannot be counted exactly, or used in --until or on \
             the deals of a file",
            "rnd 的随机数来自种子，所以不能精确计算，也不能用于 --until 或文件里的牌局",
        ),
        ConditionFault::Give(error) => give(style, error),
        _ => fault.to_string(),
    }
}

fn doubt(style: OutputStyle, doubt: Doubt) -> String {
    match doubt {
        Doubt::NotCompared => style.say(
            "each side of 'and' and 'or' needs a comparison of its own",
            "「且」「或」的两边都要各写一个完整的比较",
        ),
        Doubt::NeverZero => style.say(
            "this is a number that is never 0, so it would always hold. Compare it \
             with something, as in 'flush >= 5' or 'poker == flush'",
            "这是一个不会为 0 的数，当作条件总是成立。请写成比较，例如「同花 >= \
             5」或「poker == 同花」",
        ),
        Doubt::TruthCompared => style.say(
            "this is only true or false, and is compared with a number. Give each \
             measure a comparison of its own",
            "这里只有真假两种值，却在和数比较。请给每个量各写一个比较",
        ),
        Doubt::ChainOfUnequals => style.say(
            "this does not say whether the first value must differ from the last",
            "这样写没有说明第一个值和最后一个值是否也要不同",
        ),
        Doubt::BackwardsRange => style.say(
            "this range runs backwards, so nothing is in it",
            "这个范围写反了，里面没有任何数",
        ),
        Doubt::HyphenAsRange => {
            style.say("a hyphen subtracts, and makes no range", "「-」是减号，不表示范围")
        }
        Doubt::UnsortedPattern => style.say(
            "a pattern has four lengths and starts with the longest, and a shape \
             starts with the spades",
            "pattern 要写四个长度，从最长的花色写起，shape 从黑桃写起",
        ),
        Doubt::LostFraction => style.say(
            "division drops fractions, so a part of this would count for nothing. Multiply the \
             rest instead, and divide the mean that you get. For a share of the pot, ask 'equity(1)'",
            "除法会舍去小数，其中一部分就不起作用了。请改为把其余各项乘上去，再把得到的平均值\
             除回来。要算分得底池的比例，请问「胜率(1)」",
        ),
        Doubt::WhichSeat => {
            style.say("a seat is named, so say whose this is", "已经写了方位，请说明这是哪一家的")
        }
        Doubt::WithCommunity => {
            style.say("say whether the community cards count here", "请说明这里算不算公共牌")
        }
        Doubt::NumberAsPlayer => style.say(
            "the first thing in the brackets is the hand, so this number would be a \
             player",
            "括号里的第一项是哪一手牌，所以这个数会被当作玩家编号",
        ),
        Doubt::ListWithoutCommas => style.say("a list needs commas", "列表要用逗号分隔"),
        Doubt::SecondCondition => style.say(
            "the script has two conditions, and the first would be lost. Join them \
             with 'and' or 'or'",
            "脚本里有两个条件，前一个会丢失。请用 and 或 or 把它们连起来",
        ),
        Doubt::DigitInName => style.say(
            "a name cannot start with a digit: write one like open1NT",
            "名称不能以数字开头：请写成 open1NT 这样",
        ),
        Doubt::NumbersCompared => style.say(
            "this compares two numbers with each other, and not with the cards",
            "这是在比较两个数，和牌无关",
        ),
    }
}

pub fn give(style: OutputStyle, error: &GiveError) -> String {
    match error {
        GiveError::NotDealt(holder) => not_dealt(style, *holder),
        GiveError::TooFew(face) => style.say(
            format!("more cards of the face {face} are given than the pack has"),
            format!("指定的 {face} 多于这副牌里的张数"),
        ),
        GiveError::NotInPack(card) if card.is_joker() => no_jokers(style),
        GiveError::NotInPack(card) => style.say(
            format!("{} is given, but is not in this pack", style.card(*card)),
            format!("指定的 {} 不在这副牌里", style.card(*card)),
        ),
        GiveError::Twice(card) => style.say(
            format!("{} is given more often than the pack has it", style.card(*card)),
            format!("{} 指定的次数多于这副牌里的张数", style.card(*card)),
        ),
        GiveError::TooMany(_, room) => style.say(
            format!("more cards are given than the {room} that the hand holds"),
            format!("这手牌只有 {room} 张，指定的牌太多了"),
        ),
        _ => error.to_string(),
    }
}

pub fn without(style: OutputStyle, error: &GiveError) -> String {
    match error {
        GiveError::TooFew(face) => style.say(
            format!("--without names more cards of the face {face} than the pack has"),
            format!("--without 去掉的 {face} 多于这副牌里的张数"),
        ),
        GiveError::NotInPack(card) => style.say(
            format!("--without names {}, which is not in this pack", style.card(*card)),
            format!("--without 要去掉的 {} 不在这副牌里", style.card(*card)),
        ),
        GiveError::Twice(card) => style.say(
            format!("--without names {} more often than the pack has it", style.card(*card)),
            format!("--without 去掉 {} 的次数多于这副牌里的张数", style.card(*card)),
        ),
        GiveError::NotDealt(_) | GiveError::TooMany(..) | _ => give(style, error),
    }
}

fn not_dealt(style: OutputStyle, holder: Holder) -> String {
    match holder {
        Holder::Player(player) => style.say(
            format!("player {player} is not dealt a hand: see --players, or with --until, --give"),
            format!("没有给玩家 {player} 发牌：请检查 --players；用 --until 时请检查 --give"),
        ),
        Holder::Community => style.say(
            "there are no community cards: odds takes --game holdem, or --community",
            "没有公共牌：odds 可以用 --game 德州扑克，或用 --community 指定张数",
        ),
        Holder::Next => style.say(
            "next is the top of the saved deck's stock, and needs odds --now",
            "next（下一张）指保存的牌里余牌顶上的牌，需要用 odds --now",
        ),
        Holder::Stock => style.say(
            "no cards are left for the stock: see --cards. With --until, ask about the hand",
            "没有余牌：请检查 --cards。用 --until 时请改问手牌",
        ),
    }
}
