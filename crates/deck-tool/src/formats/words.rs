//! What is wrong with a file, or worth a note.

// The library's enums need a wildcard. This fails the checks as soon as that hides a variant.
#![deny(clippy::wildcard_enum_match_arm)]

use std::path::Path;

use cards::{BridgeError, Card, Misspelling, NotationError, PackCount, PlayerCount};
use plumbing::{
    Exit, Failure, Message, OutputStyle, escaped_path, io_cause, plural, truncate_escaped,
};

use super::{FileError, FormatError, InputFault, InputNote, MAX_LINE_MIB, resemblance};

impl Message for FileError {
    fn words(&self, style: OutputStyle) -> String {
        style.say(
            format!(
                "{}: {}",
                place(style, &self.path, self.error.line),
                self.error.fault.words(style)
            ),
            format!(
                "{}：{}",
                place(style, &self.path, self.error.line),
                self.error.fault.words(style)
            ),
        )
    }
}

/// The name of an input, and a line of it.
pub fn place(style: OutputStyle, path: &Path, line: Option<usize>) -> String {
    let name = if path.as_os_str() == "-" {
        style.say("standard input", "标准输入")
    } else {
        escaped_path(path)
    };
    name + &line
        .map(|line| style.say(format!(", line {line}"), format!(" 第 {line} 行")))
        .unwrap_or_default()
}

impl Message for InputFault {
    #[expect(clippy::too_many_lines, reason = "it is a table of sentences")]
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::Unreadable(error) => style.say(
                format!("cannot be read: {}. Check the name.", io_cause(style, error)),
                format!("无法读取：{}。请检查文件名。", io_cause(style, error)),
            ),
            Self::LongLine => style.say(
                format!(
                    "the line is over the limit of {MAX_LINE_MIB} MiB: put each hand or deal \
                     on its own line"
                ),
                format!("这一行超过了 {MAX_LINE_MIB} MiB 的上限，请每手牌或每副牌单独写一行"),
            ),
            Self::NoCards => style.say(
                "there are no cards: write them like S-Q, Qs or 10h",
                "没有读到牌。牌可以写成 黑桃Q、S-Q 或 Qs",
            ),
            Self::Notation(error) => notation(style, error),
            Self::TooManyCopies { token, card, packs } => {
                too_many_copies(style, token, *card, *packs)
            }
            Self::TooManyHands => style.say(
                format!(
                    "a deal has at most {} hands: put a blank line between deals",
                    PlayerCount::MAX
                ),
                format!("一副牌最多 {} 手，请在两副牌之间空一行", PlayerCount::MAX),
            ),
            Self::CardsAsLabel(label) => style.say(
                format!(
                    "'{}' stands before a colon like a label, but holds a card: remove the \
                     colon, or the card",
                    truncate_escaped(label)
                ),
                format!(
                    "「{}」写在冒号前面，像是名字，里面却有牌。请去掉冒号，或换个名字",
                    truncate_escaped(label)
                ),
            ),
            Self::SeatTwice(seat) => style.say(
                format!(
                    "'{}' has a hand in this deal already: put a blank line between deals",
                    truncate_escaped(seat)
                ),
                format!(
                    "这副牌里已经有「{}」的手牌了，请在两副牌之间空一行",
                    truncate_escaped(seat)
                ),
            ),
            Self::BadDiagram => style.say(
                "these hands stand side by side, but not as a compass: write North above, \
                 West and East, then South",
                "这几手牌并排写着，却不是完整的牌图。请按北、西和东、南三段来写",
            ),
            Self::BadFaceOrSuit(face, suit) => style.say(
                format!(
                    "the face '{}' and the suit '{}' make no card: write 2 to 10, J, Q, K or \
                     A, and a suit such as spades",
                    truncate_escaped(face),
                    truncate_escaped(suit)
                ),
                format!(
                    "点数「{}」和花色「{}」组不成一张牌。点数请写 2 到 10、J、Q、K 或 A，\
                     花色如 黑桃",
                    truncate_escaped(face),
                    truncate_escaped(suit)
                ),
            ),
            Self::Binary => style.say(
                "this is a binary file: save it as text, CSV, JSON or PBN, or name its \
                 --encoding",
                "这是二进制文件，请另存为文本、CSV、JSON 或 PBN，或用 --encoding 指定编码",
            ),
            Self::ScatteredDeal(name) => style.say(
                format!(
                    "deal {} has rows further up as well: sort the rows by the deal column",
                    truncate_escaped(name)
                ),
                format!("第 {} 副的行没有排在一起，请先按 deal 列排序", truncate_escaped(name)),
            ),
            Self::BadLinDeal(BridgeError::BadHand(hand)) => style.say(
                format!(
                    "'{}' is no hand: in LIN one looks like SAKQHT98D765C5432",
                    truncate_escaped(hand)
                ),
                format!(
                    "「{}」不是一手牌。LIN 里的写法如 SAKQHT98D765C5432",
                    truncate_escaped(hand)
                ),
            ),
            Self::BadLinDeal(error) => bridge(style, error),
            Self::BrokenLinDeal => style.say(
                "the hands after md| are cut off, or have a stray | in them: they end at \
                 the first |",
                "md| 后面的手牌被截断了，或者中间多了一个 |。手牌应写到第一个 | 为止",
            ),
            Self::LinkWithoutDeal => style.say(
                "this link has no cards in it, and nothing is fetched: paste one with \
                 lin= or n=, e=, s= and w=",
                "这个链接里没有牌，程序也不会联网。请粘贴带 lin= 或 n=、e=、s=、w= 的链接",
            ),
            Self::BrokenTag(tag) => style.say(
                format!(
                    "a {tag} tag here is broken, or stands inside another: write each tag as \
                     [{tag} \"...\"]"
                ),
                format!("这里的 {tag} 标签不完整，或者夹在别的标签里。请写成 [{tag} \"...\"]"),
            ),
            Self::Undecodable => style.say(
                "these bytes are not UTF-8, or not in the encoding that was named. Try \
                 --encoding windows-1252 for Western text, or --encoding gbk for Chinese.",
                "这些字节不是 UTF-8，或不是指定的编码。中文请试试 --encoding gbk，\
                 西文请试试 --encoding windows-1252。",
            ),
            Self::SecondFormat => style.say(
                "this is a deal in another format than the rest of the file: give each \
                 format a file of its own, or put it in a comment",
                "这副牌的格式和文件的其余部分不同。请把每种格式分开存放，或把它写进注释",
            ),
            Self::CommentOverBoard => style.say(
                "the comment that opens here is not closed, and would swallow a board: \
                 close it with }",
                "从这里开始的注释没有结束，会吞掉一副牌。请补上 }",
            ),
            Self::UnknownValue(tag, value) => unknown_value(style, tag, value),
            Self::GivenTwice(tag) => style.say(
                format!(
                    "this board has two different values for {tag}: remove one, or put a \
                     blank line between two boards"
                ),
                format!("这副牌的 {tag} 有两个不同的值。请去掉一个，或在两副牌之间空一行"),
            ),
            Self::Contradiction(card, other) => style.say(
                format!(
                    "'{}' stands beside {}, and contradicts it: correct one of them",
                    truncate_escaped(other),
                    style.card(*card)
                ),
                format!(
                    "{} 旁边写的是「{}」，两者矛盾，请改正其中一个",
                    style.card(*card),
                    truncate_escaped(other)
                ),
            ),
            Self::DealerWouldChange => style.say(
                "the new number has another dealer, and this may be a lesson that was \
                 rotated.\n\
                 Add --dealer usual to let the dealer change, or --dealer keep --rotate to \
                 turn each board so that the same hand deals.",
                "新的副号对应另一位发牌人，而这可能是轮转过方位的教学牌。\n\
                 加上 --dealer usual 让发牌人改变，或加上 --dealer keep --rotate \
                 转动每副牌，让同一手牌发牌。",
            ),
            Self::DealerAgainstAuction => style.say(
                "this board has an auction, which another dealer or vulnerability would \
                 contradict: use --dealer keep --vulnerable keep",
                "这副牌有叫牌过程，换发牌人或局况会和它矛盾。请用 --dealer keep \
                 --vulnerable keep",
            ),
            Self::BadDeal(error) => style.say(
                format!(
                    "{}. A deal looks like N:AKQ.T98.765.5432 and three more hands.",
                    bridge(style, error)
                ),
                format!(
                    "{}。正确的写法如 N:AKQ.T98.765.5432，后面再跟三手牌。",
                    bridge(style, error)
                ),
            ),
            Self::NotBridge(error) => not_bridge(style, error),
            Self::NotFull(board) => style.say(
                format!(
                    "board {} cannot be analysed: --analyse needs four hands of 13 cards, from \
                     one pack without jokers",
                    truncate_escaped(board)
                ),
                format!(
                    "无法分析第 {} 副：--analyse 需要四手牌、每手 13 张，只用一副不带王的牌",
                    truncate_escaped(board)
                ),
            ),
            Self::NotFourToRotate(hands) => style.say(
                format!("--rotate needs four hands, and this deal has {hands}"),
                format!("--rotate 需要四手牌，这副牌有 {hands} 手"),
            ),
            Self::NothingToRepeat => style.say(
                "'#' repeats the deal before, but there is none: write the deal out",
                "「#」表示与上一副相同，但前面没有牌。请把这副牌写出来",
            ),
            Self::OpenComment => style.say(
                format!(
                    "the comment that opens here is not closed, or is longer than \
                     {MAX_LINE_MIB} MiB: close it with }}"
                ),
                format!("从这里开始的注释没有结束，或超过了 {MAX_LINE_MIB} MiB，请补上 }}"),
            ),
            Self::LongLinBoard => style.say(
                format!(
                    "this board's calls, cards and comments are over the limit of \
                     {MAX_LINE_MIB} MiB: shorten them"
                ),
                format!("这副牌的叫牌、出牌和注释超过了 {MAX_LINE_MIB} MiB 的上限，请删短一些"),
            ),
            Self::LongGame => style.say(
                format!(
                    "this game's tags and comments are over the limit of {MAX_LINE_MIB} MiB: \
                     put a blank line between games"
                ),
                format!("这个牌局的标签和注释超过了 {MAX_LINE_MIB} MiB 的上限，请在牌局之间空一行"),
            ),
            Self::BadJson => style.say(
                "this is not valid JSON: check its quotes, commas and brackets, and \
                 remove any comment",
                "这不是有效的 JSON，请检查引号、逗号和括号，并去掉注释",
            ),
            Self::LongJson => style.say(
                format!(
                    "this deal is over the limit of {MAX_LINE_MIB} MiB: write one deal on \
                     each line"
                ),
                format!("这副牌超过了 {MAX_LINE_MIB} MiB 的上限，请每行写一副"),
            ),
            Self::JsonWithoutHands => style.say(
                r#"this JSON is not a deal: write it like {"hands":[["S-Q","H-10"],["C-A"]]}"#,
                r#"这段 JSON 不是一副牌。正确的写法如 {"hands":[["S-Q","H-10"],["C-A"]]}"#,
            ),
            Self::NoHeader => style.say(
                "this looks like CSV with no header: name the columns in a first row, \
                 such as face,suit",
                "这像是没有表头的 CSV，请在第一行写上列名，如 点数,花色",
            ),
            Self::NoCardColumn => style.say(
                "this header has no column for the cards: it needs 'card', or both 'face' \
                 and 'suit'",
                "表头里没有写牌的列：需要「牌」一列，或者「点数」和「花色」两列",
            ),
            Self::OpenQuote => style.say(
                "a quoted cell opens here and never ends: close it with \"",
                "从这里开始的引号没有结束，请补上 \"",
            ),
            Self::RowWithoutCard => style.say(
                "the row has nothing in the card column: fill it in, or remove the row",
                "这一行的 card 列是空的，请填上或删掉这一行",
            ),
            Self::ExtraCell(cell) => style.say(
                format!(
                    "'{}' is under no heading: put each card on its own row",
                    truncate_escaped(cell)
                ),
                format!("「{}」所在的列没有表头，请每张牌单独写一行", truncate_escaped(cell)),
            ),
            Self::RepeatedColumn(name) => style.say(
                format!("two columns are called '{}': rename one", truncate_escaped(name)),
                format!("有两列都叫「{}」，请给其中一列改名", truncate_escaped(name)),
            ),
            Self::BadPlace(place) => style.say(
                format!(
                    "'{}' is no place: give each card stock, drawn, deleted or a player from \
                     1 to {}",
                    truncate_escaped(place),
                    PlayerCount::MAX
                ),
                format!(
                    "「{}」不是有效的 place，请写 stock、drawn、deleted 或 1 到 {} 的玩家编号",
                    truncate_escaped(place),
                    PlayerCount::MAX
                ),
            ),
            Self::BadDealNumber(cell) => style.say(
                format!(
                    "'{}' is no deal number: give the deal column whole numbers, from its \
                     first row on",
                    truncate_escaped(cell)
                ),
                format!(
                    "「{}」不是有效的编号。deal 列从第一行起都应是整数",
                    truncate_escaped(cell)
                ),
            ),
        }
    }
}

fn unknown_value(style: OutputStyle, tag: &str, value: &str) -> String {
    let value = truncate_escaped(value);
    let known = match tag {
        "Dealer" => style.say("N, E, S or W, or in LIN 1 to 4", " N、E、S 或 W（LIN 里是 1 到 4）"),
        "Vulnerable" => style.say(
            "None, NS, EW or All, or in LIN o, n, e or b",
            " None、NS、EW 或 All（LIN 里是 o、n、e 或 b）",
        ),
        _ => style.say("a number", "数字"),
    };
    style.say(
        format!("'{value}' is no {tag}: give {known}"),
        format!("「{value}」不是有效的 {tag}，请写{known}"),
    )
}

fn too_many_copies(style: OutputStyle, token: &str, card: Card, packs: PackCount) -> String {
    let token = truncate_escaped(token);
    let card = style.card(card);
    if packs == PackCount::ONE {
        style.say(
            format!(
                "'{token}': the same card ({card}) is there twice. For several packs, add \
                 --packs N."
            ),
            format!(
                "「{token}」：同一张牌（{card}）出现了两次。如果用的是多副牌，请加上 \
                 --packs N。"
            ),
        )
    } else {
        style.say(
            format!(
                "'{token}': {card} is there more than {packs} times. Check the cards, or \
                 raise --packs."
            ),
            format!("「{token}」：{card} 出现了不止 {packs} 次。请检查牌，或加大 --packs。"),
        )
    }
}

pub fn notation(style: OutputStyle, error: &NotationError) -> String {
    let token = truncate_escaped(&error.token);
    if let Some((other, latin)) = resemblance::look_alike(&error.token) {
        let code = format!("U+{:04X}", u32::from(other));
        return style.say(
            format!(
                "'{token}' has the letter {other} ({code}), which only looks like the \
                 Latin {latin}: type that instead"
            ),
            format!("「{token}」里的 {other}（{code}）只是长得像英文字母 {latin}，请重新输入"),
        );
    }
    if error.kind != Misspelling::NoSuchPosition && resemblance::is_faces_only(&error.token) {
        return style.say(
            format!("'{token}' is faces without suits: give each card its suit, as in 3s 3h 4d"),
            format!("「{token}」只有点数，没有花色。请写明每张牌的花色，如 黑桃3 红桃3"),
        );
    }
    let advice = match error.kind {
        Misspelling::WhichJoker => style.say(
            "could be either joker: write 'big joker' (B-Trump) or 'small joker' \
             (L-Trump)",
            "分不清是哪张王，请写 大王（B-Trump）或 小王（L-Trump）",
        ),
        Misspelling::Knight => style.say(
            "is a knight, which these packs do not have: write a jack as S-J, a queen \
             as S-Q",
            "是骑士牌，这里没有这种牌。J 和 Q 可以写成 黑桃J、黑桃Q",
        ),
        Misspelling::NoSuchFace => style.say(
            "has no such face: the faces are 2 to 10, J, Q and K, and the ace is A, \
             as in S-A",
            "的点数不对。点数有 A、2 到 10、J、Q、K，如 黑桃A 或 S-A",
        ),
        Misspelling::NoSuchSuit => style.say(
            "has no such suit: the suits are s, h, d and c, as in Qs or S-Q",
            "的花色不对。花色有黑桃、红桃、方块、梅花，如 黑桃Q 或 Qs",
        ),
        Misspelling::NoSuit => style.say(
            "has no suit: add s, h, d or c, as in Qs or S-Q",
            "缺少花色，请写成 黑桃Q 或 Qs 这样",
        ),
        Misspelling::NoFace => style.say(
            "is a suit with no face: add one, as in S-Q",
            "只有花色，没有点数，请写成 黑桃Q 或 S-Q 这样",
        ),
        Misspelling::NotACard => style.say(
            "is not a card: write one like S-Q, Qs or 'queen of spades'",
            "不是一张牌。牌可以写成 黑桃Q、S-Q 或 Qs",
        ),
        Misspelling::SeveralCards => style.say(
            "is more than one card: give each by itself, as in As Kd",
            "不止一张牌，请用空格分开，如 黑桃A 方块K",
        ),
        Misspelling::NoSuchPosition => style.say(
            "is no position: they count from 1, as `show` shows them",
            "不是有效的位置。位置从 1 数起，可以用 show 查看",
        ),
        _ => return truncate_escaped(&error.to_string()),
    };
    style.say(format!("'{token}' {advice}"), format!("「{token}」{advice}"))
}

pub fn bridge(style: OutputStyle, error: &BridgeError) -> String {
    match error {
        BridgeError::NoSeat => style.say(
            "the deal does not start with N:, E:, S: or W:",
            "这副牌没有以 N:、E:、S: 或 W: 开头",
        ),
        BridgeError::BadHand(hand) => style.say(
            format!("'{}' is not spades.hearts.diamonds.clubs", truncate_escaped(hand)),
            format!("「{}」不是 黑桃.红桃.方块.梅花 的形式", truncate_escaped(hand)),
        ),
        BridgeError::HandCount(count) => style
            .say(format!("the deal has {}", plural(count, "hand")), format!("现在有 {count} 手牌")),
        BridgeError::LongHand(len) => {
            style.say(format!("a hand has {len} cards"), format!("有一手牌是 {len} 张"))
        }
        BridgeError::Joker => style.say("a hand holds a joker", "手牌里有王"),
        BridgeError::Twice(card) => style.say(
            format!("the same card ({}) is there twice", style.card(*card)),
            format!("同一张牌（{}）出现了两次", style.card(*card)),
        ),
        _ => error.to_string(),
    }
}

fn not_bridge(style: OutputStyle, error: &BridgeError) -> String {
    let advice = style.say("Use another --format, such as text.", "请换一种 --format，例如 text。");
    [bridge(style, error), style.say("; ", "；"), bridge_needs(style), advice].concat()
}

/// A line that says what the formats of bridge need.
pub fn bridge_needs(style: OutputStyle) -> String {
    style.say(
        "pbn, line, lin, diagram and html need four hands of at most 13 cards \
         from one pack, without jokers.\n",
        "pbn、line、lin、diagram 和 html 格式要求一副牌、四家、每家最多 13 张、\
         没有大小王。\n",
    )
}

impl Message for InputNote {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::GameWithoutDeal => {
                style.say("skipped a game that has no deal.", "这个牌局没有牌，已跳过。")
            }
            Self::Skipped(text) => style.say(
                format!("skipped '{}', though it looks like cards.", truncate_escaped(text)),
                format!("已跳过「{}」，不过它看起来像是牌。", truncate_escaped(text)),
            ),
            Self::OnlyHands => style.say(
                "only the hands are read, or without hands the stock. The other cards are \
                 skipped.",
                "只读取手牌（没有手牌时读取余牌），其他的牌已跳过。",
            ),
            Self::GroupsMerged => style.say(
                "the cards on this line were read as one hand. Give each hand a line of \
                 its own.",
                "这一行的牌都算作一手。每手牌请单独写一行。",
            ),
            Self::SuitLinesApart(cards) => style.say(
                format!(
                    "four suit lines with {cards} cards were read as four hands. One hand \
                     needs 13."
                ),
                format!("四行花色共 {cards} 张，按四手牌读取；正好 13 张才算一手牌。"),
            ),
            Self::SeatsIgnored => style.say(
                "the labels are not the four seats, so the hands stay in the order written.",
                "标注的不是完整的四个方位，所以各手牌保持原来的顺序。",
            ),
            Self::HeaderSplitsDeal => style.say(
                "a new deal starts after the header, though it has the number of the one \
                 before.",
                "表头之后算作新的一副，尽管编号和前一副相同。",
            ),
            Self::RepeatedNumber(number) => style.say(
                format!("there is more than one deal {number}, and CSV cannot tell them apart."),
                format!("第 {number} 副不止一个，CSV 里无法区分它们。"),
            ),
        }
    }
}

impl Message for FormatError {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::StockInBridge => style.say(
                "the bridge formats have no place for a stock: leave out --with-stock, or \
                 use another --format",
                "桥牌格式里没有余牌的位置，请去掉 --with-stock，或换一种 --format",
            ),
            Self::NotFourToRotate(players) => style.say(
                format!("--rotate needs four hands, not {players}: leave out --players"),
                format!("--rotate 需要四手牌，现在是 {players} 手。请去掉 --players"),
            ),
            Self::UnknownExtension(extension) if extension == "pdf" => style.say(
                "PDF is not written: write an .html file, open it in a browser, and print \
                 that to PDF",
                "不能直接写 PDF：请写成 .html 文件，用浏览器打开后打印为 PDF",
            ),
            Self::UnknownExtension(extension) => style.say(
                format!(
                    "'.{}' names no format: use .pbn, .lin, .html, .txt, .csv or .json, or \
                     add --format",
                    truncate_escaped(extension)
                ),
                format!(
                    "从「.{}」看不出格式：请用 .pbn、.lin、.html、.txt、.csv 或 .json，或加上 \
                     --format",
                    truncate_escaped(extension)
                ),
            ),
            Self::NeverFull => style.say(
                "--analyse needs four hands of 13 cards from one pack without jokers, as --game \
                 bridge deals them, and no board of these has that",
                "--analyse 需要四手牌、每手 13 张，只用一副不带王的牌（即 --game 桥牌），\
                 而这些牌局都不是这样",
            ),
            Self::NoPlaceForAnalysis(format) => style.say(
                format!(
                    "{} has no place for --analyse: use --format html, diagram, pbn or json",
                    format.name()
                ),
                format!(
                    "{} 格式里没有 --analyse 的位置，请使用 --format html、diagram、pbn 或 json",
                    format.name()
                ),
            ),
            Self::LayoutNeedsPage => style.say(
                "--layout is for a page: use --format html",
                "--layout 只用于网页，请使用 --format html",
            ),
            Self::SeatNeedsRecord => style.say(
                "--seat is for hand records: use --format html or diagram",
                "--seat 只用于牌型图，请使用 --format html 或 diagram",
            ),
            Self::NeverBridge => {
                bridge_needs(style)
                    + &style.say(
                        "Use --game bridge, without --jokers, --players or --packs.",
                        "请用 --game 桥牌，并去掉 --jokers、--players 和 --packs。",
                    )
            }
        }
    }
}

impl Failure for FileError {
    fn exit(&self) -> Exit {
        Exit::Refused
    }
}

impl Failure for FormatError {
    fn exit(&self) -> Exit {
        Exit::Usage
    }
}
