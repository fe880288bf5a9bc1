//! Cards that were typed or read: what there is to say, in any language.

pub(super) mod chinese;
pub(super) mod english;

use std::path::Path;

use crate::{boards::losses::Losses, formats::InputNote};

#[derive(Clone, Copy)]
pub enum InputMessage<'a> {
    TypeCards,
    /// `sort` writes PBN anew, and so leaves these out.
    OnlyMandatoryTags(&'a Losses),
    InputNote(&'a Path, usize, &'a InputNote),
    MoreNotes(usize),
}
