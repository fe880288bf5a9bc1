//! What a file has and its copy lacks.

use plumbing::{Message, OutputStyle, truncate_escaped};

use super::kept::Kept;
use crate::{
    deal::{Board, Deal, Tag},
    formats::{Detail, Entry, Format},
};

/// No more tags, columns and keys than this are named.
const MAX_NAMES: usize = 12;

/// Each kind of detail that has been left out, in the order met.
#[derive(Clone, Debug, Default)]
pub struct Losses(Vec<Detail>);

impl Losses {
    pub fn merge(&mut self, other: &Self) {
        self.extend(other.0.iter().cloned());
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, detail: Detail) {
        let is_name = |detail: &Detail| matches!(detail, Detail::OtherTag(_) | Detail::Field(_));
        let detail = match detail {
            Detail::Tag(Tag::West | Tag::North | Tag::East | Tag::South) => Detail::Names,
            other => other,
        };
        if self.0.contains(&detail) {
            return;
        }
        if !is_name(&detail) || self.0.iter().filter(|other| is_name(other)).count() < MAX_NAMES {
            self.0.push(detail);
        }
    }

    pub fn extend(&mut self, details: impl IntoIterator<Item = Detail>) {
        details.into_iter().for_each(|detail| self.add(detail));
    }

    /// Without what only tells where `generate` found the deals.
    pub fn worth_a_note(mut self) -> Self {
        self.0.retain(|detail| *detail != Detail::Origin);
        self
    }

    /// Takes out the file's own analysis, where a new one has taken its place.
    pub fn forget_analysis(&mut self) {
        self.0.retain(|detail| !detail.is_analysis());
    }

    /// Adds those details of a board that the output does not keep.
    pub fn add_unless_kept(&mut self, details: Self, board: &Board, kept: Kept) {
        self.extend(
            details.0.into_iter().filter(|detail| !kept.has_place_for(detail, &board.played)),
        );
    }

    /// Adds all of a PBN game that is lost when it is written anew.
    pub fn add_text(&mut self, entry: &Entry, format: Format, kept: Kept) {
        let Some(game) = &entry.game else { return };
        let is_left_out = !entry.has_deal() && kept != Kept::AsLesson;
        if is_left_out && game.has_tags() {
            self.add(Detail::GamesWithoutDeal);
        }
        let is_written = |detail: &Detail| match (detail, format) {
            _ if is_left_out => false,
            (Detail::Tag(_), Format::Pbn) => true,
            (Detail::Tag(tag), Format::Diagram | Format::Html) if Tag::HEADING.contains(tag) => {
                true
            }
            _ => kept.has_place_for(detail, &entry.deal.board.played),
        };
        self.extend(game.unused().map(|unused| unused.detail).filter(|it| !is_written(it)));
        self.extend(
            (game.has_other_marks && kept != Kept::Nothing && !is_left_out)
                .then_some(Detail::Marks),
        );
    }

    /// Adds what a format cannot hold of a deal that it gets at this place, counted from 1. The
    /// board was read as `old`.
    pub fn add_deal(&mut self, deal: &Deal, old: &Board, place: u64, format: Format) {
        let holds = format.holds();
        let number = deal.board.number.unwrap_or(place);
        let (dealer, vulnerable) = deal.board.unusual(number);
        let loses_number = !holds.number && old.number.is_some() && number != place;
        let loses_name = !holds.name && deal.board.name.is_some() && old.number.is_none();
        let losses = [
            (Detail::Numbers, loses_number || loses_name),
            (Detail::Dealers, !holds.dealer && dealer.is_some()),
            (Detail::Vulnerability, !holds.dealer && vulnerable.is_some()),
            (Detail::OtherCards, !holds.stock && !deal.stock.is_empty()),
            (Detail::Origin, format != Format::Json && deal.shuffle.or(deal.mix).is_some()),
        ];
        self.extend(losses.into_iter().filter_map(|(detail, is_lost)| is_lost.then_some(detail)));
    }
}

impl Message for Losses {
    fn words(&self, style: OutputStyle) -> String {
        // Both kinds of comment have one name.
        let has_comments = self.0.contains(&Detail::Comments);
        let details =
            self.0.iter().filter(|&detail| *detail != Detail::Commentary || !has_comments);
        let names: Vec<String> = details.map(|detail| name_of(style, detail)).collect();
        names.join(style.language.pick(", ", "、"))
    }
}

fn name_of(style: OutputStyle, detail: &Detail) -> String {
    match detail {
        Detail::Tag(tag) => tag.name().into(),
        Detail::Field(name) if name.is_empty() => {
            style.say("a column with no name", "没有名字的列")
        }
        Detail::OtherTag(name) => truncate_escaped(name),
        Detail::Field(name) => style.say(
            format!("the field '{}'", truncate_escaped(name)),
            format!("字段「{}」", truncate_escaped(name)),
        ),
        Detail::Comments | Detail::Commentary => style.say("the comments", "注释"),
        Detail::Settings => style.say("the % lines", "% 开头的行"),
        Detail::OtherText => style.say("other text", "其他文字"),
        Detail::GamesWithoutDeal => style.say("the games with no deal", "没有牌的牌局"),
        Detail::Names => style.say("the names", "姓名"),
        Detail::Room => style.say("the rooms", "开闭室"),
        Detail::Auction => style.say("the auctions", "叫牌"),
        Detail::Play => style.say("the play and its results", "打牌过程和结果"),
        Detail::Marks => {
            style.say("some marks and notes on calls and cards", "叫品和出牌上的部分标记和注解")
        }
        Detail::Analysis => style.say("the analysis", "双明手分析"),
        Detail::OtherCards => style.say("the stock and other piles", "余牌和其他牌堆"),
        Detail::Order => style.say("the order of the cards", "牌的顺序"),
        Detail::Numbers => style.say("the boards' own numbers or names", "原来的副号"),
        Detail::Dealers => style.say("the dealers", "发牌人"),
        Detail::Vulnerability => style.say("the vulnerability", "局况"),
        Detail::Origin => style.say("shuffle and mix", "shuffle 和 mix"),
    }
}
