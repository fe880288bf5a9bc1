//! Terms and conditions, in Chinese.

use cards::{
    Condition, ConditionFault, GiveError, Holder, Pack, Shortage, ShuffleNumber,
    odds::{Doubt, OddsError},
};
use indicatif::HumanCount;
use plumbing::{Language, OutputStyle, escaped_path, io_cause, truncate_escaped};

use super::TermsHelp;
use crate::{
    messages::{input::chinese::notation, language::Chinese, one_in, one_line},
    terms::{
        error::{Excerpt, TermsError},
        rarity::RareCondition,
    },
    threads::NoThreads,
};

impl Chinese for TermsError {
    fn chinese(&self, style: OutputStyle) -> String {
        match self {
            Self::PackTooSmall(shortage) => pack_too_small(shortage),
            Self::Text(_, error) if error.fault == ConditionFault::TooLong => {
                "脚本或条件最多 1 MiB".into()
            }
            Self::Text(place, error) => {
                let form = error.form.as_ref().map(|form| format!("。用法示例：{form}"));
                located(place, &(condition(style, &error.fault) + &form.unwrap_or_default()))
            }
            Self::BadGive(text) => {
                format!("“{}”没有指明给谁什么牌：请写成 south=As,Kh", truncate_escaped(text))
            }
            Self::GivenCards(fault) => format!("--give：{}", fault.chinese(style)),
            Self::Give(error) => give(style, error),
            Self::Threads(NoThreads(error)) => {
                format!(
                    "无法启动线程：{}。请试试 --threads 1。",
                    io_cause(Language::Chinese, error)
                )
            }
            Self::SecondWhere => {
                "封存只能有一个 --where：请把条件连起来，写成 '(A) and (B)'".into()
            }
            Self::NoCount => "请说明要多少副牌，例如 --count 32".into(),
            Self::NoQuestion => "请提一个问题，例如：deck-tool odds --cards 17 'kind >= 4'".into(),
            Self::PastLastDeal => format!("一个种子的最后一副牌是第 {} 副", ShuffleNumber::MAX),
            Self::DivisionByZero(place, Some(deal)) => {
                located(place, &format!("种子的第 {deal} 副牌出现了除以零"))
            }
            Self::DivisionByZero(place, None) => located(place, "出现了除以零"),
            Self::MixNotMet { text, tries, found } => format!(
                "找到 {found} 副后停止：连续 {} 副都不符合 --mix '{}'。请检查它和其他条件能否同时成立，或调高 --max-tries。",
                HumanCount(*tries),
                one_line(text)
            ),
            Self::NoneFit { tries, found, rarity } => format!(
                "找到 {found} 副后停止：连续 {} 副都不符合条件。{}",
                HumanCount(*tries),
                rarity.as_ref().map_or_else(|| "请放宽条件、用 --give 指定牌，或调高 --max-tries。".into(), |rarity| rarity.chinese(style)),
            ),
            Self::ImpossibleMix(text) => format!("没有任何牌局能同时符合 --mix“{}”和其他条件", truncate_escaped(text)),
            Self::Impossible => "没有任何牌局能符合这个条件".into(),
            Self::Odds(OddsError::TooManyValues(text)) => format!(
                "“{}”的不同取值太多，无法统计：请先做除法，或改问一个条件",
                truncate_escaped(text)
            ),
            Self::Odds(OddsError::TooManyDeals) => "这几手牌的组合数超过了 128 位，无法精确计算。请少问几手牌，或去掉 --exact 改为抽样。".into(),
            Self::Odds(OddsError::TooMuchWork) => "精确计算需要一小时以上或超过 2 GiB 内存。请一次少问几手牌或几个量，或去掉 --exact 改为抽样。".into(),
            Self::Odds(error) => format!("无法算出概率（{error}）"),
        }
    }
}

impl Chinese for RareCondition {
    fn chinese(&self, _: OutputStyle) -> String {
        let advice = match self.needs_tries {
            Some(tries) if tries <= u64::MAX.into() => {
                format!("大约需要 --max-tries {tries}；用 --give 指定牌会快得多。")
            }
            Some(_) => "靠搜索是找不到的：请放宽条件，或用 --give 指定牌。".into(),
            None => String::new(),
        };
        format!(
            "平均每 {} 副牌才有一副符合条件。{advice}",
            one_in(self.rarity.matched, self.rarity.deals)
        )
    }
}

fn located(place: &Excerpt, text: &str) -> String {
    place.file.as_ref().map_or_else(
        || format!("{text}\n{}", place.picture),
        |file| format!("{} 第 {} 行：{text}\n{}", escaped_path(file), place.line, place.picture),
    )
}

fn condition(style: OutputStyle, fault: &ConditionFault) -> String {
    match fault {
        ConditionFault::TooLong => "内容太长".into(),
        ConditionFault::TooDeep => format!("嵌套超过了 {} 层", Condition::MAX_DEPTH),
        ConditionFault::TooComplex => "对每位玩家展开之后，条件太复杂".into(),
        ConditionFault::Expected(symbol) => format!("这里应该是 {symbol}"),
        ConditionFault::ExpectedValue => "这里应该是数字、名称或括号".into(),
        ConditionFault::ExpectedNumber(low, high) => format!("这里应该是 {low} 到 {high} 的整数"),
        ConditionFault::ExpectedHand => {
            "这里应该先写哪一手牌：north、N、北、玩家编号、stock 或 hand".into()
        }
        ConditionFault::ExpectedSuit => "这里应该是花色：spades、hearts、diamonds 或 clubs".into(),
        ConditionFault::ExpectedShape => "这里应该是牌型，例如 4333 或 any 5xxx".into(),
        ConditionFault::ExpectedEnd => {
            "这里应该是运算符，或者到此结束。且、或、非的两边要留空格".into()
        }
        ConditionFault::SingleEquals => "= 用来定义名称；比较请用 ==".into(),
        ConditionFault::UnknownName(name, nearest) => {
            let hint = nearest
                .as_ref()
                .map(|nearest| format!("。是不是“{}”？", truncate_escaped(nearest)));
            format!("不认识“{}”", truncate_escaped(name)) + &hint.unwrap_or_default()
        }
        ConditionFault::Statement(name) => {
            format!("“{name}”是语句，语句只能写在脚本里：请用 --script")
        }
        ConditionFault::Doubtful(kind, readings) => {
            let readings: Vec<String> =
                readings.iter().map(|text| format!("“{}”", one_line(text))).collect();
            let advice =
                (!readings.is_empty()).then(|| format!("。\n请写成{}", readings.join("或")));
            doubt(*kind).to_owned() + &advice.unwrap_or_default()
        }
        ConditionFault::NoJokers => NO_JOKERS.into(),
        ConditionFault::Omaha => {
            "手牌有四张以上又有公共牌，这像是奥马哈；这里不支持必须用两张手牌的规则".into()
        }
        ConditionFault::Redefined(name) => format!("“{}”定义了两次", truncate_escaped(name)),
        ConditionFault::Unsupported(name) => format!("不支持 dealer 的 {name}"),
        ConditionFault::NotDealt(holder) => not_dealt(*holder),
        ConditionFault::ShapeSize(shape, hand) => {
            format!("这个牌型有 {shape} 张牌，而这手牌有 {hand} 张")
        }
        ConditionFault::PatternSize(cards) => {
            format!("pattern 最多用于 19 张牌，而这手牌有 {cards} 张")
        }
        ConditionFault::ExpectedCategory => {
            "这里应该是高牌、一对、两对、三条、顺子、同花、葫芦、四条或同花顺".into()
        }
        ConditionFault::PokerPack(Pack::WITH_JOKERS) => {
            "扑克牌型需要标准的 52 张牌，而这副牌有大小王".into()
        }
        ConditionFault::PokerPack(_) => {
            "扑克牌型需要标准的 52 张牌：请用 --game 扑克或德州扑克，并去掉 --packs 和 --faces"
                .into()
        }
        ConditionFault::PokerSize(cards) => format!(
            "扑克牌型需要五张牌，而这手牌只有 {cards} 张：请加大 --cards，或给 odds 加上 --game 德州扑克"
        ),
        ConditionFault::NoShowdown => {
            "wins 和 ties 比较一位玩家和其他玩家：请只写一位玩家，且 --players 至少为 2".into()
        }
        ConditionFault::NeedsSuits => {
            "这和花色有关，而 --give 只写了点数：请写完整的牌，例如 3s,3h".into()
        }
        ConditionFault::Card(error) => notation(error),
        ConditionFault::Random => {
            "rnd 的随机数来自种子，所以不能精确计算，也不能用于文件里的牌局".into()
        }
        ConditionFault::Give(error) => give(style, error),
        _ => fault.to_string(),
    }
}

const NO_JOKERS: &str = "这副牌没有大小王：请加上 --jokers，或用 --game 指定带王的玩法";

const fn doubt(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::NotCompared => "“且”“或”的两边都要各写一个完整的比较",
        Doubt::NeverZero => {
            "这是一个不会为 0 的数，当作条件总是成立。请写成比较，例如“同花 >= 5”或“poker == 同花”"
        }
        Doubt::TruthCompared => "这里只有真假两种值，却在和数比较。请给每个量各写一个比较",
        Doubt::ChainOfUnequals => "这样写没有说明第一个值和最后一个值是否也要不同",
        Doubt::BackwardsRange => "这个范围写反了，里面没有任何数",
        Doubt::HyphenAsRange => "“-”是减号，不表示范围",
        Doubt::UnsortedPattern => "pattern 要写四个长度，从最长的花色写起，shape 从黑桃写起",
        Doubt::LostFraction => {
            "除法会舍去小数，其中一部分就不起作用了。请改为把其余各项乘上去，例如“2 * wins(1) + ties(1)”，再把得到的平均值除以 2"
        }
        Doubt::WhichSeat => "条件里写了方位，请说明这是哪一家的",
        Doubt::WithCommunity => "请说明这里算不算公共牌",
        Doubt::NumberAsPlayer => "括号里的第一项是哪一手牌，所以这个数会被当作玩家编号",
        Doubt::ListWithoutCommas => "列表要用逗号分隔",
        Doubt::SecondCondition => "脚本里有两个条件，前一个会丢失。请用 and 或 or 把它们连起来",
        Doubt::DigitInName => "名称不能以数字开头：请写成 open1NT 这样",
        Doubt::NumbersCompared => "这是在比较两个数，和牌无关",
    }
}

fn give(style: OutputStyle, error: &GiveError) -> String {
    match error {
        GiveError::NotDealt(holder) => not_dealt(*holder),
        GiveError::TooFew(face) => format!("指定的 {face} 多于这副牌里的张数"),
        GiveError::NotInPack(card) if card.is_joker() => NO_JOKERS.into(),
        GiveError::NotInPack(card) => format!("指定的 {} 不在这副牌里", style.card(*card)),
        GiveError::Twice(card) => format!("{} 指定的次数多于这副牌里的张数", style.card(*card)),
        GiveError::TooMany(_, room) => format!("这手牌只有 {room} 张，指定的牌太多了"),
        _ => error.to_string(),
    }
}

fn not_dealt(holder: Holder) -> String {
    match holder {
        Holder::Player(player) => format!("没有给玩家 {player} 发牌：请检查 --players"),
        Holder::Community => {
            "没有公共牌：odds 可以用 --game 德州扑克，或用 --community 指定张数".into()
        }
        Holder::Stock => "没有余牌：请检查 --cards".into(),
    }
}

fn pack_too_small(Shortage { wanted, available, .. }: &Shortage) -> String {
    format!(
        "需要 {wanted} 张牌，但一共只有 {available} 张。请减小 --cards 或 --players，或加上 --packs"
    )
}

impl TermsHelp {
    pub const CHINESE: Self = Self {
        condition: "只要符合这个条件的牌局，例如 'hcp(N) >= 15'；可以重复",
        give: "先指定一些牌，再发其余的，例如 south=As,Kh；可以重复",
        script: "使用 dealer 脚本里的条件和设置",
        max_tries: "连续 N 副不符合条件就停止（默认一亿）",
    };
}
