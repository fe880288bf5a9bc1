//! Cards that were typed or read: what there is to say, in any language.

pub(super) mod chinese;
pub(super) mod english;

use std::path::Path;

use crate::formats::InputNote;

#[derive(Clone, Copy)]
pub enum InputMessage<'a> {
    TypeCards,
    /// It names its file if the command may read several.
    InputNote(Option<&'a Path>, usize, &'a InputNote),
    MoreNotes(usize),
}
