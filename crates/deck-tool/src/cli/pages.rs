//! What each page of the help lists, and which of the flags that it accepts a command does not use.
//!
//! A new command needs an entry in [`PAGES`]. A new flag needs nothing: it is listed at the top of
//! its page until an entry puts it in a group.

use crate::{
    formats::Format,
    messages::pages::{Group, Section, When},
};

/// One command. Flags are named without their hyphens.
pub struct Page {
    pub command: &'static str,
    /// Where the main page lists it, unless that is among the other commands.
    pub section: Option<Section>,
    pub formats: &'static [Format],
    /// Whether any other format is ignored, with a note. If not, the command refuses it.
    pub ignores_other_formats: bool,
    pub groups: &'static [(Group, &'static [&'static str])],
    /// Flags that are accepted and do nothing. Those that never do anything are not listed.
    pub unused: &'static [(When, &'static [&'static str])],
}

const SAVED_DECK: &[&str] = &["deck", "as"];
const PACK: &[&str] = &["game", "no-jokers", "jokers", "faces", "packs"];
const ORDER: &[&str] = &["order", "trump"];
const CONDITIONS: &[&str] = &["where", "give", "script", "encoding"];
const NUMBERING: &[&str] = &["first-board", "dealer", "vulnerable", "rotate"];
const HEADING: &[&str] = &["event", "site", "date"];
const TABLE_OR_JSON: &[Format] = &[Format::Table, Format::Json];

const ON_DECK: Page = Page {
    command: "",
    section: Some(Section::Deck),
    formats: &Format::ALL,
    ignores_other_formats: false,
    groups: &[],
    unused: &[],
};

const MANY_DEALS: Page =
    Page { section: Some(Section::ManyDeals), unused: &[(When::Always, SAVED_DECK)], ..ON_DECK };

const ABOUT_THE_PROGRAM: Page = Page {
    section: None,
    formats: &[],
    unused: &[(When::Always, SAVED_DECK), (When::Always, &["format"])],
    ..ON_DECK
};

/// Other words for the commands, which an error answers with the right one.
pub const OTHER_NAMES: &[(&str, &[&str])] = &[
    ("new", &["新牌", "新建", "创建", "create", "reset"]),
    ("show", &["看牌", "显示", "查看", "list", "print"]),
    ("shuffle", &["洗牌", "mix"]),
    ("delete", &["删牌", "删除", "del", "remove", "rm"]),
    ("deal", &["发牌"]),
    ("sort", &["理牌", "排序", "整理"]),
    ("draw", &["摸牌", "抽牌"]),
    ("move", &["移牌", "移动"]),
    ("cut", &["切牌"]),
    ("undo", &["撤销"]),
    ("play", &["出牌", "轮流出牌", "打牌"]),
    ("interactive", &["菜单", "menu"]),
    ("generate", &["生成", "批量发牌"]),
    ("convert", &["转换", "合并", "筛选", "filter", "join", "merge"]),
    ("odds", &["概率"]),
    ("seal", &["封条"]),
    ("verify", &["核验"]),
    ("help", &["帮助"]),
];

/// In the order of the main page.
pub const PAGES: &[Page] = &[
    Page {
        command: "new",
        // The other formats need hands.
        formats: &[Format::Table, Format::Text, Format::Json, Format::Csv],
        groups: &[(Group::Pack, PACK), (Group::Order, ORDER)],
        ..ON_DECK
    },
    Page { command: "show", ..ON_DECK },
    Page { command: "shuffle", ..ON_DECK },
    Page { command: "delete", ..ON_DECK },
    Page {
        command: "deal",
        groups: &[(Group::Order, &["sort"]), (Group::Order, ORDER)],
        ..ON_DECK
    },
    Page {
        command: "sort",
        groups: &[
            (Group::OwnCards, &["input", "encoding", "packs", "seat"]),
            (Group::Heading, HEADING),
        ],
        unused: &[
            (When::WithOwnCards, SAVED_DECK),
            (When::WithoutFile, &["encoding"]),
            (When::WithoutOwnCards, HEADING),
            (When::FormatHasNoHeading, HEADING),
        ],
        ..ON_DECK
    },
    Page { command: "draw", ..ON_DECK },
    Page {
        command: "move",
        groups: &[
            (Group::WhichCards, &["faces", "top", "bottom", "random", "seed", "all", "keep"]),
            (Group::Places, &["from", "to", "under", "face-down", "face-up"]),
        ],
        ..ON_DECK
    },
    Page { command: "cut", ..ON_DECK },
    Page { command: "undo", ..ON_DECK },
    Page {
        command: "play",
        formats: &[Format::Table],
        unused: &[(When::Always, &["as"])],
        ..ON_DECK
    },
    Page { command: "interactive", formats: &[Format::Table], ..ON_DECK },
    Page {
        command: "generate",
        groups: &[
            (Group::Pack, PACK),
            (Group::Conditions, CONDITIONS),
            (Group::Conditions, &["mix", "max-tries"]),
            (Group::Order, &["sort"]),
            (Group::Order, ORDER),
            (Group::Numbering, NUMBERING),
            (Group::Output, &["output", "force", "format", "seat", "with-stock"]),
            (Group::Heading, HEADING),
            (Group::Seal, &["sealed", "value", "secret"]),
        ],
        unused: &[
            (When::Always, SAVED_DECK),
            (When::WithoutCondition, &["max-tries"]),
            (When::FormatHasNoHeading, HEADING),
        ],
        ..MANY_DEALS
    },
    Page {
        command: "convert",
        groups: &[
            (Group::Conditions, &["where", "script"]),
            (Group::Numbering, NUMBERING),
            (Group::Output, &["output", "force", "format", "seat"]),
            (Group::Heading, HEADING),
        ],
        unused: &[(When::Always, SAVED_DECK), (When::FormatHasNoHeading, HEADING)],
        ..MANY_DEALS
    },
    Page {
        command: "odds",
        formats: &[Format::Table, Format::Json, Format::Csv],
        groups: &[(Group::Pack, PACK), (Group::Conditions, CONDITIONS)],
        unused: &[
            (When::Always, SAVED_DECK),
            (When::Always, &["trump"]),
            (When::WithFile, &["threads"]),
        ],
        ..MANY_DEALS
    },
    Page {
        command: "seal",
        formats: TABLE_OR_JSON,
        ignores_other_formats: true,
        groups: &[
            (Group::Pack, PACK),
            (Group::Conditions, CONDITIONS),
            (Group::Conditions, &["max-tries"]),
        ],
        unused: &[
            (When::Always, SAVED_DECK),
            (When::Always, &["trump"]),
            (When::WithoutCondition, &["max-tries"]),
        ],
        ..MANY_DEALS
    },
    Page { command: "verify", formats: TABLE_OR_JSON, ignores_other_formats: true, ..MANY_DEALS },
    Page { command: "completions", ..ABOUT_THE_PROGRAM },
    Page { command: "man", ..ABOUT_THE_PROGRAM },
];

impl Page {
    pub fn of(command: &str) -> Option<&'static Self> {
        PAGES.iter().find(|page| page.command == command)
    }

    /// Whether the page lists a flag. A command with one format has no use for `--format`.
    pub fn lists(&self, flag: &str) -> bool {
        let is_never_used =
            self.unused.iter().any(|(when, flags)| *when == When::Always && flags.contains(&flag));
        !is_never_used && (flag != "format" || self.formats.len() > 1)
    }
}
