//! Values that a game takes from the games before it.
//!
//! `"#"` repeats the value that the tag had last. Once a value has begun with `##`, so does every
//! game that lacks the tag.

use std::sync::Arc;

use super::game::{Game, MANDATORY_NAMES, Repeat, WrittenTag};

/// How many different tags can be repeated. PBN defines fewer than this.
const MAX_NAMES: usize = 128;

/// What earlier games have said of each tag, the mandatory ones first.
pub struct Repeats(Vec<History>);

struct History {
    name: String,
    /// The latest value, as it was written, and its line.
    value: String,
    line: usize,
    /// The same value, once a game has repeated it. It may be long, and be repeated by every game.
    shared: Option<Arc<str>>,
    is_inherited: bool,
}

impl History {
    fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            value: "?".into(),
            line: 0,
            shared: None,
            is_inherited: false,
        }
    }

    fn repeat(&mut self, line: usize, is_inherited: bool) -> Repeat {
        let value = Arc::clone(self.shared.get_or_insert_with(|| self.value.as_str().into()));
        let source_line = std::mem::replace(&mut self.line, line);
        Repeat { name: self.name.clone(), value, source_line, is_inherited }
    }
}

impl Default for Repeats {
    fn default() -> Self {
        Self(MANDATORY_NAMES.into_iter().map(History::new).collect())
    }
}

impl Repeats {
    /// Takes the next game, and tells what it repeats.
    pub(super) fn of(&mut self, game: &Game) -> Vec<Repeat> {
        let Some(first_line) = game.tags().next().map(|tag| tag.line) else { return Vec::new() };
        let mut repeats = Vec::new();
        for tag in game.tags() {
            let Some(history) = self.history_of(tag) else { continue };
            history.is_inherited |= tag.value.starts_with("##");
            if let Some(value) = own_value(tag.value) {
                if history.value != value {
                    value.clone_into(&mut history.value);
                }
                history.line = tag.line;
                history.shared = None;
            } else {
                repeats.push(history.repeat(tag.line, false));
            }
        }
        for history in self.0.iter_mut().filter(|history| history.is_inherited) {
            if !game.tags().any(|tag| tag.is(&history.name)) {
                repeats.push(history.repeat(first_line, true));
            }
        }
        repeats
    }

    fn history_of(&mut self, tag: WrittenTag) -> Option<&mut History> {
        let index = tag.number.or_else(|| self.0.iter().position(|known| tag.is(&known.name)));
        match index {
            Some(index) => self.0.get_mut(index),
            None if self.0.len() < MAX_NAMES => Some(self.0.push_mut(History::new(tag.name))),
            None => None,
        }
    }
}

/// The value of a tag without any `##`, unless it is a repeat.
pub fn own_value(written: &str) -> Option<&str> {
    (!matches!(written, "#" | "##" | "###")).then(|| written.strip_prefix("##").unwrap_or(written))
}
