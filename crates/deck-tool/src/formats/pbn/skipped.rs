//! All of a PBN file that is no mandatory tag. It is skipped, with a note where it may hide a board.

use crate::formats::{
    InputNote, Omitted,
    resemblance::{
        Mentions, count_codes, has_card, has_deal, has_form_of_deal, is_json_with_cards,
    },
};

/// The tags that make a board what it is.
pub const BOARD_TAGS: [&str; 4] = ["Board", "Dealer", "Vulnerable", "Deal"];

/// How many of the other tags are named in the note about them.
const MAX_NAMES: usize = 12;

/// The other tags and the comments of a file.
#[derive(Default)]
pub struct LeftOut {
    first_line: Option<usize>,
    omitted: Omitted,
}

impl LeftOut {
    pub fn add_tag(&mut self, name: &str, line: usize) {
        self.first_line.get_or_insert(line);
        let tags = &mut self.omitted.tags;
        if tags.len() < MAX_NAMES && !tags.iter().any(|known| known == name) {
            tags.push(name.to_owned());
        }
    }

    pub fn add_comment(&mut self, line: usize) {
        self.first_line.get_or_insert(line);
        self.omitted.comments = true;
    }

    /// All of them and the line of the first, if there are any.
    pub fn finish(self) -> Option<(usize, Omitted)> {
        Some((self.first_line?, self.omitted))
    }
}

/// Whether the lines under a tag with this name are its data.
pub fn opens_section(name: &str) -> bool {
    let last_five = name.get(name.len().saturating_sub(5)..).unwrap_or(name);
    ["Auction", "Play", "Note"].iter().any(|known| known.eq_ignore_ascii_case(name))
        || last_five.eq_ignore_ascii_case("Table")
}

/// Whether one line's part of a comment has a deal in it. The comment may quote one hand.
pub fn comment_hides_deal(text: &str, mentions: &Mentions) -> bool {
    has_form_of_deal(text) || mentions.exceed_a_hand() && has_deal(text) || is_json_with_cards(text)
}

/// The note on an escape line, or on the value of a tag. Either may name a few cards.
pub fn note_on_remark(text: &str) -> Option<InputNote> {
    note_on(text, has_deal(text))
}

/// The note on the data of a section. Its calls and tricks are cards, but never codes or suit signs.
pub fn note_on_section(text: &str) -> Option<InputNote> {
    note_on(text, has_deal(text) || count_codes(text) > 0 || text.contains(['♠', '♥', '♦', '♣']))
}

/// The note on text that has no place in PBN.
pub fn note_on_stray_text(text: &str) -> Option<InputNote> {
    let text = text.trim();
    note_on(text, has_card(text))
        .or_else(|| (!text.is_empty()).then(|| InputNote::Unread(text.to_owned())))
}

fn note_on(text: &str, hides_cards: bool) -> Option<InputNote> {
    if hides_cards {
        Some(InputNote::Skipped(text.trim().to_owned()))
    } else {
        note_on_hidden_tag(text)
    }
}

/// The note on a bracket and a name that make no tag.
pub fn note_on_broken_tag(name: &str) -> Option<InputNote> {
    BOARD_TAGS.into_iter().find(|known| known.eq_ignore_ascii_case(name)).map(InputNote::SkippedTag)
}

/// Other programs may find a tag in text that we skip.
pub fn note_on_hidden_tag(text: &str) -> Option<InputNote> {
    let mut names = text.split('[').skip(1).filter_map(|tag| Some(tag.split_once('"')?.0.trim()));
    names.find_map(note_on_broken_tag)
}
