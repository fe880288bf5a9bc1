//! Why a command on the saved deck was refused.

// The library's enums need a wildcard. This fails the checks as soon as that hides a variant.
#![deny(clippy::wildcard_enum_match_arm)]

use cards::{DealError, Deck, MoveError, NoSuchPlayer, Pick, Place, PlaceError, Shortage};
use plumbing::{Exit, Failure, Message, OutputStyle, io_cause, plural, truncate_escaped};

use super::{error::DeckError, turns::piles::in_chinese, usage::UsageError, words::place_name};
use crate::{
    formats::words::{bridge, bridge_needs, notation},
    text::rank_name,
};

impl Message for DeckError {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::Deal(error) => match error {
                DealError::EmptyStock => empty_stock(style),
                DealError::Shortage(shortage) => short_stock(style, shortage),
                DealError::OtherPlayers { hands } => style.say(
                    format!(
                        "the cards are dealt to {}: leave out --players to add to the hands, or \
                         start again with --shuffle",
                        plural(hands, "player")
                    ),
                    format!(
                        "牌已经发给了 {hands} 位玩家。要接着发，请去掉 --players；要重发，请加上 \
                         --shuffle"
                    ),
                ),
                _ => error.to_string(),
            },
            Self::Move(error) => refused_move(style, error, "--from"),
            Self::Delete(error) => refused_move(
                style,
                error,
                style
                    .language
                    .pick("--player P, --round or --stock", "--player P、--round 或 --stock"),
            ),
            Self::Cut(error) if error.stock < 2 => style.say(
                format!("a cut needs two cards, and the stock has {}", error.stock),
                format!("切牌至少要两张，但余牌只有 {} 张", error.stock),
            ),
            Self::Cut(error) => style.say(
                format!(
                    "the stock has {} cards, so cut from 1 to {}",
                    error.stock,
                    error.stock - 1
                ),
                format!("余牌有 {} 张，只能切 1 到 {} 张", error.stock, error.stock - 1),
            ),
            Self::ChangedMeanwhile => style.say(
                "another command has changed the deck, so nothing was done: look again",
                "牌刚被另一条命令改动过，所以这一步没有执行，请重新看牌",
            ),
            Self::NoSuchPlayer(error) => no_such_player(style, error),
            Self::Turn(error) => error.words(style),
            Self::UnderWay => style.say(
                "a hand is under way: `play` goes on with it, and --force gives it up",
                "有一局正在进行：用 play（轮流出牌）接着打，或加上 --force 放弃这一局",
            ),
            Self::Declined => {
                style.say("the hand goes on, so nothing was changed", "这一局继续，没有做任何改动")
            }
            Self::Store(error) => error.words(style),
            Self::NoEntropy(error) => error.words(style),
            Self::PackTooSmall(Shortage { wanted, available, .. }) => style.say(
                format!(
                    "that takes {wanted} cards, but the deck has {available}: give `play` a \
                     game, with fewer --players or --cards"
                ),
                format!(
                    "需要 {wanted} 张牌，但一共只有 {available} 张。请给 play 写上玩法，\
                     并减小 --players 或 --cards"
                ),
            ),
            Self::EmptyDeck => style.say(
                "the deck is empty, as every card is deleted: `new` starts over, and \
                 `undo` goes back",
                "牌已经删空了。用 new（新牌）换一副新牌，或用 undo 撤销",
            ),
            Self::NothingToUndo => style.say(
                "there is nothing to undo: `show` shows the deck, and `new` starts over",
                "没有可以撤销的步骤。用 show 看牌，或用 new（新牌）重新开始",
            ),
            Self::SavedButNotShown(error) => style.say(
                format!(
                    "the change was saved, but cannot be shown: {}. `undo` takes it back.",
                    io_cause(style, error)
                ),
                format!("改动已保存，但无法显示：{}。可以用 undo 撤销。", io_cause(style, error)),
            ),
            Self::NotBridge(error) => needs_bridge(style, &bridge(style, error)),
            Self::SeveralPacksInBridge => {
                needs_bridge(style, &style.say("the deck has several packs", "现在用的是多副牌"))
            }
        }
    }
}

impl Message for UsageError {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::BadPick(error) => notation(style, error),
            Self::BadFaces(error) => style.say(
                format!(
                    "'{}' is not faces: write them like 33344, 10JQKA or 'big joker'",
                    truncate_escaped(&error.token)
                ),
                format!(
                    "「{}」不是点数，请写成 33344、10JQKA、大王或王炸这样",
                    truncate_escaped(&error.token)
                ),
            ),
            Self::BadPlace(PlaceError::Reserved(name)) => style.say(
                format!("'{name}' is reserved: give the pile another name"),
                format!("「{name}」是保留字，请给牌堆换个名字"),
            ),
            Self::BadPlace(PlaceError::Malformed(name)) => style.say(
                format!(
                    "'{}' is no place: give stock, drawn, deleted, a player from 1 to 64, or \
                     a name of up to 32 letters, digits and hyphens that begins with a letter",
                    truncate_escaped(name)
                ),
                format!(
                    "「{}」不是放牌的地方。请写 余牌、已翻开、已删、1 到 64 的玩家编号，\
                     或牌堆的名字（以文字开头，最多 32 个文字、数字或连字符）",
                    truncate_escaped(name)
                ),
            ),
            Self::BadPlace(error) => truncate_escaped(&error.to_string()),
            Self::NotAPile => style.say(
                "only a named pile can be face down or face up: give --to a name",
                "只有起了名字的牌堆才能翻面，请给 --to 一个名字",
            ),
            Self::BadViewer(value) => style.say(
                format!(
                    "DECK_TOOL_AS is '{}': set it to a player from 1 to 64, a seat, table or \
                     all",
                    truncate_escaped(value)
                ),
                format!(
                    "DECK_TOOL_AS 的值是「{}」，应该是 1 到 64 的玩家编号、方位、table 或 all",
                    truncate_escaped(value)
                ),
            ),
            Self::NothingToDelete => style.say(
                "say which cards to delete, as in `delete 5` or `delete S-Q`",
                "请写明要删的牌，如 delete 5 或 delete 黑桃Q",
            ),
        }
    }
}

/// `flags` are those with which the command can say where a card lies.
#[expect(clippy::too_many_lines, reason = "it is a table of sentences")]
fn refused_move(style: OutputStyle, error: &MoveError, flags: &str) -> String {
    match error {
        MoveError::NoSuchPile(name, piles) if piles.is_empty() => style.say(
            format!("there is no pile '{name}', nor any other: a pile starts with a move to it"),
            format!("没有牌堆「{}」，现在一个牌堆也没有。把牌移过去就会新建", in_chinese(name)),
        ),
        MoveError::NoSuchPile(name, piles) => style.say(
            format!(
                "there is no pile '{name}': the piles are {}",
                piles.iter().map(cards::PileName::as_str).collect::<Vec<_>>().join(", ")
            ),
            format!(
                "没有牌堆「{}」，现有的牌堆是：{}",
                in_chinese(name),
                piles.iter().map(in_chinese).collect::<Vec<_>>().join("、")
            ),
        ),
        MoveError::TooManyPiles => style.say(
            format!(
                "there are {} piles already, which is the most: empty one first",
                Deck::MAX_PILES
            ),
            format!("牌堆最多 {} 个，请先清空一个", Deck::MAX_PILES),
        ),
        MoveError::TooFew { place: Place::Stock, len: 0, .. } => empty_stock(style),
        MoveError::TooFew { place, len: 0, .. } => style.say(
            format!("there are no cards in {}", place_name(style, place)),
            format!("{}已经空了", place_name(style, place)),
        ),
        MoveError::TooFew { place, wanted, len } => style.say(
            format!(
                "that takes {}, but {} has {len}: ask for fewer",
                plural(wanted, "card"),
                place_name(style, place)
            ),
            format!("需要 {wanted} 张牌，但{}只有 {len} 张，请少要几张", place_name(style, place)),
        ),
        MoveError::PastTheEnd { place, position, len: 0 } => style.say(
            format!(
                "there is no card {position}: {} is empty. `show` shows where the cards \
                 are.",
                place_name(style, place)
            ),
            format!(
                "没有第 {position} 张牌：{}已经空了。可以用 show 看牌",
                place_name(style, place)
            ),
        ),
        MoveError::PastTheEnd { place, position, len } => style.say(
            format!(
                "there is no card {position}: {} has {} (1 to {len})",
                place_name(style, place),
                plural(len, "card")
            ),
            format!(
                "没有第 {position} 张牌：{}只有 {len} 张（1 到 {len}）",
                place_name(style, place)
            ),
        ),
        MoveError::WhichPlace(position) => match position {
            None => style.say(
                format!(
                    "the cards are dealt, so say whose faces are meant: name one place with {}",
                    flags.replace(", --round", "")
                ),
                format!(
                    "已经发过牌了，请说明是谁的牌：用 {} 指定一处",
                    flags.replace("、--round", "")
                ),
            ),
            Some(position) => style.say(
                format!(
                    "the cards are dealt, so say whose card {position} is meant: name one \
                     place with {flags}"
                ),
                format!("已经发过牌了，请说明是谁的第 {position} 张：用 {flags} 指定一处"),
            ),
        },
        MoveError::NotInPack(card) => style.say(
            format!(
                "{} is not in this deck: `new` starts one with all 54 cards",
                style.card(*card)
            ),
            format!("这副牌里没有 {}，用 new（新牌）可以换一副 54 张的牌", style.card(*card)),
        ),
        MoveError::Deleted(card) => style.say(
            format!(
                "{} is already deleted: `move --from deleted`, `undo` or `new` brings it \
                 back",
                style.card(*card)
            ),
            format!(
                "{} 已经删掉了，用 move --from deleted、undo 或 new 可以找回",
                style.card(*card)
            ),
        ),
        MoveError::Elsewhere(card, place) => {
            let card = style.card(*card);
            let place =
                place.as_ref().map_or(style.say("any hand", "任何人的手牌"), |place| {
                    place_name(style, place)
                });
            style.say(
                format!("{card} is not in {place}: `show` shows where it is"),
                format!("{card} 不在{place}里，可以用 show 看它在哪儿"),
            )
        }
        MoveError::OutOfSight(card) => style.say(
            format!(
                "{} is not among the cards in sight: take a hidden card by its position",
                style.card(*card)
            ),
            format!("看得见的牌里没有 {}。看不见的牌请按位置来拿", style.card(*card)),
        ),
        MoveError::RankOutOfSight(rank) => style.say(
            format!(
                "no {} is in sight there: take a hidden card by its position",
                rank_name(style, *rank)
            ),
            format!("那里看不见 {}。看不见的牌请按位置来拿", rank_name(style, *rank)),
        ),
        MoveError::TooFewOfRank(rank, place, 0) => style.say(
            format!(
                "{} has no card of the face {}",
                place_name(style, place),
                rank_name(style, *rank)
            ),
            format!("{}里没有 {}", place_name(style, place), rank_name(style, *rank)),
        ),
        MoveError::TooFewOfRank(rank, place, held) => style.say(
            format!(
                "{} has {} of the face {}, which is too few",
                place_name(style, place),
                plural(held, "card"),
                rank_name(style, *rank)
            ),
            format!(
                "{}里只有 {held} 张 {}，不够",
                place_name(style, place),
                rank_name(style, *rank)
            ),
        ),
        MoveError::Twice(pick) => match pick {
            Pick::At(position) => style.say(
                format!("card {position} is named twice: name each card once"),
                format!("第 {position} 张写了两次，每张只写一次就行"),
            ),
            Pick::Named(card) => style.say(
                format!(
                    "the same card is named twice ({}): name each card once",
                    style.card(*card)
                ),
                format!("同一张牌（{}）写了两次，每张只写一次就行", style.card(*card)),
            ),
        },
        MoveError::NobodyHolds => {
            style.say("no player holds a card: `deal` first", "没有玩家手里有牌，请先用 deal 发牌")
        }
        MoveError::RoundSize { expected, given } => style.say(
            format!(
                "a round takes one card from each player who holds any: give {expected}, \
                 not {given}"
            ),
            format!("还有牌的玩家每人要删一张：应该给 {expected} 张，现在给了 {given} 张"),
        ),
        MoveError::NoSuchPlayer(error) => no_such_player(style, error),
        _ => error.to_string(),
    }
}

fn needs_bridge(style: OutputStyle, cause: &str) -> String {
    let advice = style.say(
        "Use `new --game bridge` and `deal`, or another --format.",
        "请先 new --game 桥牌 再 deal，或换一种 --format。",
    );
    [cause, &style.say("; ", "；"), &bridge_needs(style), &advice].concat()
}

fn empty_stock(style: OutputStyle) -> String {
    style.say(
        "the stock is empty: `shuffle` gathers the cards again",
        "没有余牌了，可以用 shuffle 收牌重洗",
    )
}

fn short_stock(style: OutputStyle, Shortage { wanted, available, .. }: &Shortage) -> String {
    match available {
        0 => empty_stock(style),
        _ => style.say(
            format!(
                "that takes {wanted} cards, but the stock has {available}: ask for fewer, \
                 or `shuffle` gathers the cards again"
            ),
            format!(
                "需要 {wanted} 张牌，但余牌只有 {available} 张。请少要几张，或用 shuffle \
                 收牌重洗"
            ),
        ),
    }
}

fn no_such_player(style: OutputStyle, NoSuchPlayer { player, hands, .. }: &NoSuchPlayer) -> String {
    match hands {
        0 => style.say(
            format!("there is no player {player}, as there are no hands yet: `deal` first"),
            format!("还没有发牌，所以没有玩家 {player}，请先用 deal 发牌"),
        ),
        1 => style.say(
            format!("there is no player {player}: only player 1 has a hand"),
            format!("没有玩家 {player}，现在只有玩家 1"),
        ),
        _ => style.say(
            format!("there is no player {player}: choose from players 1 to {hands}"),
            format!("没有玩家 {player}，请在 1 到 {hands} 之间选择"),
        ),
    }
}

impl Failure for DeckError {
    fn exit(&self) -> Exit {
        Exit::Refused
    }
}

impl Failure for UsageError {
    fn exit(&self) -> Exit {
        Exit::Usage
    }
}
