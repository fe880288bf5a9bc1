//! Why terms cannot be met.

// The library's enums need a wildcard. This fails the checks as soon as that hides a variant.
#![deny(clippy::wildcard_enum_match_arm)]

use cards::{
    ConditionFault, Holder, Seat, Shortage, ShuffleNumber,
    odds::{HandRangeFault, OddsError},
};
use indicatif::HumanCount;
use plumbing::{Message, OutputStyle, plural, truncate_escaped};

use super::{
    error::TermsError,
    file_tally::{DealFault, TallyError},
    rarity::RareCondition,
    text_words::{condition, give, located, without},
};
use crate::{
    formats::{tables::words::seat_name, words::place},
    numbers::one_in,
    text::one_line,
};

impl Message for TermsError {
    #[expect(clippy::too_many_lines, reason = "it is a table of sentences")]
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::PackTooSmall(shortage) => pack_too_small(style, shortage),
            Self::Text(_, error) if error.fault == ConditionFault::TooLong => {
                style.say("a script or a condition may have at most 1 MiB", "脚本或条件最多 1 MiB")
            }
            Self::Text(place, error) => {
                let example = |form| {
                    style.say(format!(". It is used like {form}"), format!("。用法示例：{form}"))
                };
                let form = error.form.as_ref().map(example).unwrap_or_default();
                located(style, place, &(condition(style, &error.fault) + &form))
            }
            Self::BadGive(text) => style.say(
                format!(
                    "'{}' gives no cards to a hand: write it like south=As,Kh",
                    truncate_escaped(text)
                ),
                format!("「{}」没有指明给谁什么牌：请写成 south=As,Kh", truncate_escaped(text)),
            ),
            Self::GivenCards(fault) => style.say(
                format!("--give: {}", fault.words(style)),
                format!("--give：{}", fault.words(style)),
            ),
            Self::Give(error) => give(style, error),
            Self::EmptyWithout => style.say(
                "--without names no cards: write it like As,Kh, or like TT5",
                "--without 没有写任何牌：请写成 As,Kh 或 TT5 这样",
            ),
            Self::WithoutCards(fault) => {
                style.say("--without: ", "--without：") + &fault.words(style)
            }
            Self::WithoutGroup => style.say(
                "--without takes out one card for each that it names, as in As,Kh or JQK, and \
                 takes no suit or range. For a pack without some faces, use --faces",
                "--without 每写一张去掉一张，例如 As,Kh 或 JQK，不能写整门花色或范围。\
                 要整个去掉某些点数，请用 --faces",
            ),
            Self::Without(error) => without(style, error),
            Self::WildNotInPack => style.say(
                "this pack has none of the cards of --wild: see --jokers and --faces",
                "--wild 指定的牌都不在这副牌里：请检查 --jokers 和 --faces",
            ),
            Self::NoCount => style.say(
                "say how many deals to make, such as --count 32",
                "请说明要多少副牌，例如 --count 32",
            ),
            Self::PokerWithoutCards => style.say(
                "say how many cards a hand of poker has: add --game poker, --game holdem or --cards N",
                "请说明每手扑克有几张牌：加上 --game 扑克、--game 德州扑克或 --cards N",
            ),
            Self::NoQuestion => style.say(
                "ask a question, such as: deck-tool odds --cards 17 'kind >= 4'",
                "请提一个问题，例如：deck-tool odds --cards 17 'kind >= 4'",
            ),
            Self::PastLastDeal => style.say(
                format!("the last deal of a seed is number {}", ShuffleNumber::MAX),
                format!("一个种子的最后一副牌是第 {} 副", ShuffleNumber::MAX),
            ),
            Self::DivisionByZero(place, Some(deal)) => {
                let text = style.say(
                    format!("division by zero, in deal {deal} of the seed"),
                    format!("种子的第 {deal} 副牌出现了除以零"),
                );
                located(style, place, &text)
            }
            Self::DivisionByZero(place, None) => {
                located(style, place, &style.say("division by zero", "出现了除以零"))
            }
            Self::MixNotMet { text, tries, found } => style.say(
                format!(
                    "stopped with {found} found: none of {} deals in a row fitted --mix '{}'. \
                     Check that it can hold beside the other conditions, or raise --max-tries.",
                    HumanCount(*tries),
                    one_line(text)
                ),
                format!(
                    "找到 {found} 副后停止：连续 {} 副都不符合 --mix '{}'。\
                     请检查它和其他条件能否同时成立，或调高 --max-tries。",
                    HumanCount(*tries),
                    one_line(text)
                ),
            ),
            Self::NoneFit { tries, found, rarity } => {
                let tries = HumanCount(*tries);
                let advice = match rarity {
                    Some(rarity) => rarity.words(style),
                    None => style.say(
                        "Loosen the condition, fix cards with --give, or raise --max-tries.",
                        "请放宽条件、用 --give 指定牌，或调高 --max-tries。",
                    ),
                };
                style.say(
                    format!(
                        "stopped with {found} found: {tries} deals in a row did not fit. {advice}"
                    ),
                    format!("找到 {found} 副后停止：连续 {tries} 副都不符合条件。{advice}"),
                )
            }
            Self::ImpossibleMix(text) => style.say(
                format!("no deal can meet --mix '{}' and the other terms", truncate_escaped(text)),
                format!("没有任何牌局能同时符合 --mix「{}」和其他条件", truncate_escaped(text)),
            ),
            Self::SealTooRare(tries) => style.say(
                format!(
                    "{} deals in a row did not fit the seal's condition: raise --max-tries to \
                     search on",
                    HumanCount(*tries)
                ),
                format!(
                    "连续 {} 副牌都不符合封条的条件：请加大 --max-tries 继续搜索",
                    HumanCount(*tries)
                ),
            ),
            Self::Threads(error) => error.words(style),
            Self::Impossible => {
                style.say("no deal can meet the condition", "没有任何牌局能符合这个条件")
            }
            Self::Odds(OddsError::TooManyValues(text)) => style.say(
                format!(
                    "'{}' has too many different values to count: divide it, or ask a condition",
                    truncate_escaped(text)
                ),
                format!(
                    "「{}」的不同取值太多，无法统计：请先做除法，或改问一个条件",
                    truncate_escaped(text)
                ),
            ),
            Self::Odds(OddsError::HandRange(player, fault)) => {
                style.say(format!("--range {player}: "), format!("--range {player}：")) + &hand_range(style, *fault)
            }
            Self::Odds(OddsError::RangesClash) => style.say(
                "these ranges need the same cards so often that no deal could be found: leave out a \
                 --range",
                "这些范围用到同样的牌，冲突太多，发不出一副牌：请去掉一个 --range",
            ),
            Self::Odds(OddsError::TooMuchWork) => style.say(
                "an exact count would take more than an hour or 2 GiB. Ask about fewer \
                 hands or measures at once, or leave out --exact for a sample.",
                "精确计算需要一小时以上或超过 2 GiB 内存。请一次少问几手牌或几个量，\
                 或去掉 --exact 改为抽样。",
            ),
            Self::Odds(error) => style.say(error.to_string(), format!("无法算出概率（{error}）")),
        }
    }
}

impl Message for RareCondition {
    fn words(&self, style: OutputStyle) -> String {
        let advice = match self.needs_tries {
            Some(tries) if tries <= u64::MAX.into() => style.say(
                format!(
                    " It needs about --max-tries {tries}; fixing cards with --give is quicker."
                ),
                format!("大约需要 --max-tries {tries}；用 --give 指定牌会快得多。"),
            ),
            Some(_) => style.say(
                " No search would find one: loosen it, or fix cards with --give.",
                "靠搜索是找不到的：请放宽条件，或用 --give 指定牌。",
            ),
            None => String::new(),
        };
        let deals = one_in(&self.rarity.matched, &self.rarity.deals);
        style.say(
            format!("The condition is met by 1 deal in {deals}.{advice}"),
            format!("平均每 {deals} 副牌才有一副符合条件。{advice}"),
        )
    }
}

fn hand_range(style: OutputStyle, fault: HandRangeFault) -> String {
    match fault {
        HandRangeFault::Size(0) => {
            style.say("this player is not dealt a hand", "没有给这位玩家发牌")
        }
        HandRangeFault::Size(cards) => style.say(
            format!("a range is for a hand of two cards, as in hold'em, and this one has {cards}"),
            format!("范围只用于两张的手牌，如德州扑克，而这手牌有 {cards} 张"),
        ),
        HandRangeFault::Empty => style.say(
            "none of its hands is possible with the cards that are given or gone",
            "算上已指定和已去掉的牌，这个范围里没有一手是可能的",
        ),
        HandRangeFault::Twice => style.say(
            "this player has two ranges: join them with a comma",
            "这位玩家有两个范围：请用逗号连成一个",
        ),
        HandRangeFault::SeveralPacks => style.say(
            "a range needs a single pack: leave out --packs",
            "范围只用于一副牌：请去掉 --packs",
        ),
        HandRangeFault::NeedsSuits => condition(style, &ConditionFault::NeedsSuits),
        // The flags rule that out.
        HandRangeFault::Drawing | _ => fault.to_string(),
    }
}

fn pack_too_small(style: OutputStyle, Shortage { wanted, available, .. }: &Shortage) -> String {
    style.say(
        format!(
            "that takes {wanted} cards, but the deck has {available}: lower --cards \
             or --players, or add --packs"
        ),
        format!(
            "需要 {wanted} 张牌，但一共只有 {available} 张。请减小 --cards 或 \
             --players，或加上 --packs"
        ),
    )
}

impl Message for TallyError {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::Terms(error) => error.words(style),
            Self::Predeal => style.say(
                "the script has a predeal, but a file's cards are dealt already: write it as a \
                 condition, such as hascard(north, AS)",
                "脚本里有 predeal，但文件里的牌已经发好了。请改写成条件，如 \
                 hascard(north, AS)",
            ),
            Self::Deal { path, line, fault } => style.say(
                format!("{}: {}", place(style, path, Some(*line)), fault.words(style)),
                format!("{}：{}", place(style, path, Some(*line)), fault.words(style)),
            ),
        }
    }
}

impl Message for DealFault {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::MissingHand(Holder::Player(player)) => {
                let seat = Seat::ALL
                    .get(player.index())
                    .map(|&seat| seat_name(style, seat).to_lowercase());
                let (english, chinese) = seat.map_or((String::new(), " ".into()), |seat| {
                    (format!(" ({seat})"), format!("（{seat}）"))
                });
                style.say(
                    format!(
                        "this deal has no hand for player {player}{english}, which is asked about"
                    ),
                    format!("问到了玩家 {player}{chinese}的手牌，但这副牌里没有"),
                )
            }
            Self::MissingHand(Holder::Stock) => style.say(
                "this deal does not give the rest of the pack as its stock, which is \
                 asked about",
                "问到了余牌，但这副牌没有给出全部余牌",
            ),
            Self::MissingHand(Holder::Next) => {
                condition(style, &ConditionFault::NotDealt(Holder::Next))
            }
            Self::MissingHand(Holder::Community) => {
                style.say("the deals of a file have no community cards", "文件里的牌局没有公共牌")
            }
            Self::TooManyHands(players) => style.say(
                format!(
                    "this deal has more than {}: ask about the deals of one game at a time",
                    plural(*players, "hand")
                ),
                format!("这副牌不止 {players} 手。请每次只处理同一种玩法的牌"),
            ),
            Self::NotInPack(card) => style.say(
                format!("this deal has {}, which is not in the pack", style.card(*card)),
                format!("这副牌里有 {}，但所用的牌里没有这张", style.card(*card)),
            ),
            Self::NotFull => style.say(
                "tricks needs four hands of 13 cards from the plain pack of 52, and this deal lacks them",
                "赢墩需要标准的 52 张牌、四家各 13 张，但这副牌不是这样",
            ),
            Self::TooFewForPoker(cards) => style.say(
                format!("poker needs five cards, and a hand of this deal has {cards}"),
                format!("扑克牌型需要五张牌，但这副牌里有一手只有 {cards} 张"),
            ),
            Self::Terms(error) => error.words(style),
        }
    }
}
