//! `odds`, in Chinese.

use cards::DealPlan;
use plumbing::OutputStyle;

use super::{OddsColumn, OddsHelp, OddsMessage, hand_size};
use crate::messages::{
    language::Chinese,
    numbers::{grouped, long_count, one_in},
};

impl Chinese for OddsMessage<'_> {
    fn chinese(&self, _: OutputStyle) -> String {
        match *self {
            Self::Dealt(plan) => dealt(plan),
            Self::Counted(ways, true) => format!("精确值：共 {} 种可能", long_count(ways)),
            Self::Counted(deals, false) => format!("试了 {} 副牌", grouped(deals)),
            Self::CountedInFiles(deals) => format!("读了 {} 副牌", grouped(deals)),
            Self::Matched { found: 0, .. } => "没有符合条件的".into(),
            Self::Matched { found, tried } => {
                format!("{} 次符合条件（1/{}）", long_count(found), one_in(found, tried))
            }
            Self::OneIn(times) => format!("1/{times}"),
            Self::Sum => "合计".into(),
            Self::Category(index) => CATEGORIES[index].into(),
            Self::Mean(mean) => format!("平均 {mean:.3}"),
            Self::Between(low, high) => format!("95% 区间 {low:.3} 至 {high:.3}"),
            Self::WrongFormat => "odds 只能输出 table、json 或 csv".into(),
            Self::OddsColumn(column) => odds_column(column).into(),
        }
    }
}

const CATEGORIES: [&str; 9] =
    ["高牌", "一对", "两对", "三条", "顺子", "同花", "葫芦", "四条", "同花顺"];

fn dealt(plan: &DealPlan) -> String {
    let pack = plan.pack();
    let jokers = if pack.has_jokers() { "（含大小王）" } else { "" };
    let each = hand_size(plan).map(|size| format!("，每家 {size} 张")).unwrap_or_default();
    let shared = if plan.community_size() > 0 {
        format!("，公共牌 {} 张", plan.community_size())
    } else {
        String::new()
    };
    format!("{} 张牌{jokers}，{} 家{each}{shared}", pack.size(), plan.hand_sizes().len())
}

const fn odds_column(column: OddsColumn) -> &'static str {
    match column {
        OddsColumn::Question => "问题",
        OddsColumn::Chance => "概率",
        OddsColumn::Odds => "约合",
        OddsColumn::Interval => "95% 区间",
        OddsColumn::Ways => "组合数",
        OddsColumn::Deals => "副数",
        OddsColumn::Value => "数值",
    }
}

impl OddsHelp {
    pub const CHINESE: Self = Self {
        odds: "计算一手牌的概率",
        odds_examples: "\
示例：
  deck-tool odds --game 斗地主 '同点 >= 4' '王 == 2'   炸弹、王炸
  deck-tool odds --game 扑克 poker                     各种扑克牌型
  deck-tool odds --game 德州扑克 --give 1=AsAh --give 2=KdKc 'wins(1)'
  deck-tool odds '黑桃(东)' --where '黑桃(南北) == 8'

没有指定玩法或大小王时，用不带王的 52 张牌。
可用的量：黑桃、红桃、方块、梅花、王、张数、同点、同花、顺子、大牌点，以及
aces、hascard、controls、losers、balanced、shape、pattern、poker、wins、ties。
用 且、或、非（两边留空格）、任一家(...)、每家(...) 组合。",
        questions: "条件（求概率），或数值（求平均值和分布）",
        input: "改为统计文件里的牌；可重复使用",
        community: "从余牌顶上取 N 张作为公共牌，如德州扑克",
        tries: "试多少副牌（默认：快则精确计算，否则一百万）",
        exact: "不论多久，都精确计算所有可能",
    };
}
