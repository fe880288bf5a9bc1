//! Writing the text of games again, with only the changes that are asked for.

use std::ops::Range;

use super::{
    Edits,
    game::{
        DEAL, Game, Kind, MANDATORY_TAGS, Part, Repeat, WrittenTag, is_header, mandatory_number,
    },
    repeats::own_value,
    write::{UTF_8_LINE, write_lines},
};
use crate::{
    deal::Tag,
    formats::{Detail, push},
};

/// Copies the games of one file after another.
#[derive(Default)]
pub struct Copier {
    end: End,
    /// Whether the next game needs a blank line in front of it.
    follows_other_text: bool,
    /// Whether the file has had anything but the lines that say what it is.
    is_past_header: bool,
    /// A value from this line of the file, or from an earlier one, may be gone from the output.
    gone_up_to: Option<usize>,
    /// Whether each mandatory tag has ever been changed, and last whether any other has.
    changed: [bool; MANDATORY_TAGS + 1],
    /// The tags that a game of the output would repeat if it lacked them.
    inherited: Vec<String>,
}

/// How the output ends so far.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum End {
    #[default]
    Nothing,
    /// In the middle of a line, where the next game of the file began.
    InLine,
    Line,
    BlankLine,
}

impl Copier {
    pub fn start_file(&mut self) {
        self.follows_other_text = true;
        self.is_past_header = false;
        self.gone_up_to = (self.end != End::Nothing).then_some(0);
    }

    /// Leaves a game out. Any settings in it hold for the whole file, and stay.
    pub fn skip(&mut self, game: &Game, out: &mut Vec<u8>) {
        self.gone_up_to = game.parts.last().map(|part| part.line).or(self.gone_up_to);
        self.follows_other_text = true;
        for part in game.parts.iter().filter(|part| matches!(part.kind, Kind::Setting)) {
            if !is_header(game.text_of(part)) {
                self.write(&format!("{}\n", game.text_of(part)), out);
            }
        }
    }

    /// Appends a game, and tells what the edits have made false and is left out.
    pub fn copy(&mut self, game: &Game, edits: &Edits, out: &mut Vec<u8>) -> Vec<Detail> {
        let mut left_out = Vec::new();
        let mut missing = self.missing_tags(game, edits);
        let has_deal_tag = game.has_deal_tag();
        if missing.is_empty()
            && edits.are_none()
            && game.has_only_tags()
            && !game.text.contains('#')
        {
            self.is_past_header |= game.has_tags();
            self.write(&game.text, out);
            return left_out;
        }
        let mut text = Splice::new(&game.text);
        for (part, last_tag) in game.parts_under_tags() {
            let is_of_tag = matches!(part.kind, Kind::Tag(_) | Kind::Text);
            if is_of_tag && last_tag.is_some_and(|tag| edits.replace_tag(tag.name)) {
                text.remove(part.span.clone());
            } else if let Some(detail) = falsified(game, part, last_tag, edits) {
                text.remove(part.span.clone());
                self.changed[MANDATORY_TAGS] |= matches!(part.kind, Kind::Tag(_));
                left_out.push(detail);
            } else if let Some(tag) = game.tag_of(part) {
                // A heading and a number go to the top, and any other tag in front of the deal.
                let is_last_place = tag.number == Some(DEAL) || !has_deal_tag;
                let goes_here = |(name, _): &mut (String, String)| is_last_place || is_on_top(name);
                for (name, value) in missing.extract_if(.., goes_here) {
                    text.insert(part.span.start, &format!("[{name} \"{value}\"]\n"));
                }
                let turned = edits.turned_value(tag);
                if turned.is_some() && tag.is("Note") {
                    left_out.push(tag.detail());
                }
                if let Some(value) = turned.as_deref().or_else(|| self.new_value(game, tag, edits))
                {
                    text.replace(part.span.clone(), &format!("[{} \"{value}\"]", tag.name));
                }
            } else if self.is_outdated_header(game, part) {
                text.remove(part.span.clone());
            }
        }
        for (name, _) in &edits.values {
            self.changed[mandatory_number(name).unwrap_or(MANDATORY_TAGS)] = true;
        }
        let mut text = text.finish();
        if let Some(analysis) = &edits.analysis {
            add_lines(&mut text, analysis);
        }
        self.is_past_header |= !text.trim().is_empty();
        self.write(&text, out);
        left_out
    }

    /// The output has a header of its own. A version further down is still true, and stays.
    fn is_outdated_header(&self, game: &Game, part: &Part) -> bool {
        let text = game.text_of(part);
        matches!(part.kind, Kind::Setting)
            && is_header(text)
            && !(self.is_past_header && text.contains("PBN"))
    }

    /// The value to write in place of the one that a tag has, if any.
    fn new_value<'a>(
        &mut self,
        game: &'a Game,
        tag: WrittenTag,
        edits: &'a Edits,
    ) -> Option<&'a str> {
        let lost_repeat = || {
            let repeat = game.repeats.iter().find(|repeat| tag.is(&repeat.name))?;
            (own_value(tag.value).is_none() && self.is_gone(repeat)).then_some(&*repeat.value)
        };
        let value = edits.value_of(tag.name).or_else(lost_repeat);
        if value.is_none() && tag.value.starts_with("##") && !self.inherits(tag.name) {
            self.inherited.push(tag.name.to_owned());
        }
        value
    }

    /// The tags that a game lacks and now needs, with their values.
    fn missing_tags(&mut self, game: &Game, edits: &Edits) -> Vec<(String, String)> {
        let holds = |name: &str| {
            let number = mandatory_number(name);
            !edits.falsify_tag(WrittenTag { name, value: "", number, line: 0 })
                && !edits.replace_tag(name)
        };
        let has = |name: &str| game.tags().any(|tag| tag.is(name)) && holds(name);
        let edited = edits.values.iter().map(|(name, value)| (*name, value.as_str()));
        let mut missing: Vec<(&str, &str)> = edited.filter(|(name, _)| !has(name)).collect();
        let is_settled = |name: &str| has(name) || edits.value_of(name).is_some();

        let inherited = || game.repeats.iter().filter(|it| it.is_inherited && holds(&it.name));
        let lost = inherited().filter(|repeat| !is_settled(&repeat.name) && self.is_gone(repeat));
        missing.extend(lost.map(|repeat| (repeat.name.as_str(), &*repeat.value)));

        // Nor may it inherit what it did not before.
        for name in self.inherited.iter().filter(|name| game.has_tags() && !is_settled(name)) {
            if !inherited().any(|repeat| repeat.name.eq_ignore_ascii_case(name)) {
                self.changed[mandatory_number(name).unwrap_or(MANDATORY_TAGS)] = true;
                missing.push((name, "?"));
            }
        }
        missing.into_iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
    }

    /// Whether the output may lack the value that a game repeats.
    fn is_gone(&self, repeat: &Repeat) -> bool {
        self.gone_up_to.is_some_and(|line| repeat.source_line <= line)
            || self.changed[mandatory_number(&repeat.name).unwrap_or(MANDATORY_TAGS)]
            || repeat.is_inherited && !self.inherits(&repeat.name)
    }

    fn inherits(&self, name: &str) -> bool {
        self.inherited.iter().any(|inherited| inherited.eq_ignore_ascii_case(name))
    }

    /// Starts a game that is written in another way, and has no blank line after it.
    pub fn start_other_game(&mut self, out: &mut Vec<u8>) {
        self.follows_other_text = true;
        self.start_text(out);
        self.end = End::Line;
    }

    fn write(&mut self, text: &str, out: &mut Vec<u8>) {
        if let Some(last_line) = text.lines().next_back() {
            self.start_text(out);
            write_lines(text, out);
            self.end = if !text.ends_with('\n') {
                End::InLine
            } else if last_line.trim().is_empty() {
                End::BlankLine
            } else {
                End::Line
            };
        }
    }

    fn start_text(&mut self, out: &mut Vec<u8>) {
        match self.end {
            // The text is as free as its source, so it does not claim the export format.
            End::Nothing => push(out, &format!("% PBN 2.1\r\n{UTF_8_LINE}\r\n")),
            End::InLine if self.follows_other_text => push(out, "\r\n\r\n"),
            End::Line if self.follows_other_text => push(out, "\r\n"),
            End::InLine | End::Line | End::BlankLine => {}
        }
        self.follows_other_text = false;
    }
}

/// What a part is, if the edits may have made it false.
fn falsified(
    game: &Game,
    part: &Part,
    last_tag: Option<WrittenTag>,
    edits: &Edits,
) -> Option<Detail> {
    let text = game.text_of(part);
    match (&part.kind, last_tag) {
        (Kind::Tag(_) | Kind::Text, Some(tag)) if edits.falsify_tag(tag) => Some(tag.detail()),
        (Kind::Tag(_) | Kind::Setting, _) => None,
        (Kind::Comment, _) => edits.falsify_text(text).then_some(Detail::Comments),
        (Kind::Text, _) => edits.falsify_text(text).then_some(Detail::OtherText),
    }
}

/// Adds whole lines to the end of a game, in front of the blank line that closes it.
fn add_lines(game: &mut String, lines: &str) {
    let last_sign = game.trim_end().len();
    if let Some(length) = game[last_sign..].find('\n') {
        game.insert_str(last_sign + length + 1, lines);
    } else {
        game.push('\n');
        game.push_str(lines);
    }
}

fn is_on_top(name: &str) -> bool {
    name == "Board" || Tag::HEADING.iter().any(|tag| tag.name() == name)
}

/// A text that is changed from left to right.
struct Splice<'a> {
    old: &'a str,
    /// How much of the old text has been dealt with.
    at: usize,
    new: String,
}

impl<'a> Splice<'a> {
    const fn new(old: &'a str) -> Self {
        Self { old, at: 0, new: String::new() }
    }

    fn replace(&mut self, span: Range<usize>, text: &str) {
        self.new += &self.old[self.at..span.start];
        self.new += text;
        self.at = span.end;
    }

    fn insert(&mut self, at: usize, text: &str) {
        self.replace(at..at, text);
    }

    /// A line that is left blank goes too, since it would end the game.
    fn remove(&mut self, span: Range<usize>) {
        self.replace(span, "");
        let is_space = |sign: char| sign != '\n' && sign.is_whitespace();
        let before = self.new.trim_end_matches(is_space);
        let after = self.old[self.at..].trim_start_matches(is_space);
        if (before.is_empty() || before.ends_with('\n')) && after.starts_with('\n') {
            self.new.truncate(before.len());
            self.at = self.old.len() - after.len() + 1;
        }
    }

    fn finish(self) -> String {
        self.new + &self.old[self.at..]
    }
}
