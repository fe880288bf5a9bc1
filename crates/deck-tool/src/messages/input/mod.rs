//! Cards that were typed or read: what there is to say, in any language.

pub(super) mod chinese;
pub(super) mod english;

use crate::formats::InputNote;

#[derive(Clone, Copy)]
pub enum InputMessage<'a> {
    TypeCards,
    InputNote(usize, &'a InputNote),
    MoreNotes(usize),
}
