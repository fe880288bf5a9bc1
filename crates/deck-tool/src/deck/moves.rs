//! From the flags of `move` and `delete` to their actions.

use cards::{Place, Source};

use super::{
    action::{Action, MoveRequest, Which},
    turns::piles,
    usage::UsageError,
};
use crate::cli::{DeleteFlags, MoveFlags};

pub fn move_action(flags: MoveFlags) -> Result<Action, UsageError> {
    let to = place(&flags.to)?;
    let face_down = (flags.face_down || flags.face_up).then_some(flags.face_down);
    if face_down.is_some() && !matches!(to, Place::Pile(_)) {
        return Err(UsageError::NotAPile);
    }
    let cards = named(&flags.cards, flags.faces.as_deref())?
        .or(flags.top.map(Which::Top))
        .or(flags.bottom.map(Which::Bottom))
        .or(flags.random.map(|count| Which::Random(count, flags.seed)))
        .or(flags.all.then(|| Which::AllBut(flags.keep.unwrap_or(0))));
    let from = flags.from.as_deref().map_or(Ok(Source::Anywhere), source)?;
    Ok(Action::Move(MoveRequest { cards, from, to, under: flags.under, face_down }))
}

/// The action, unless the user has yet to say which cards.
pub fn delete_action(flags: &DeleteFlags) -> Result<Option<Action>, UsageError> {
    let from = delete_source(flags).unwrap_or(Source::Anywhere);
    Ok(named(&flags.cards, flags.faces.as_deref())?.map(|cards| Action::Delete { from, cards }))
}

/// Where to delete from, if the flags say.
pub const fn delete_source(flags: &DeleteFlags) -> Option<Source> {
    match flags.player {
        Some(player) => Some(Source::Place(Place::Hand(player))),
        None if flags.stock => Some(Source::Place(Place::Stock)),
        None if flags.round => Some(Source::Round),
        None => None,
    }
}

/// A place, or `hands`.
pub fn source(name: &str) -> Result<Source, UsageError> {
    let is_hands = matches!(cards::fold(name).trim(), "hands" | "所有手牌");
    Ok(if is_hands { Source::Hands } else { Source::Place(place(name)?) })
}

/// A place, by any name that the tables give it.
pub fn place(name: &str) -> Result<Place, UsageError> {
    Ok(piles::from_chinese(name.trim()).parse()?)
}

fn named(cards: &[String], faces: Option<&str>) -> Result<Option<Which>, UsageError> {
    Ok(match faces {
        Some(faces) => Some(Which::Ranks(cards::parse_ranks(faces).map_err(UsageError::BadFaces)?)),
        None if cards.is_empty() => None,
        None => Some(Which::Picks(cards::parse_picks(cards)?)),
    })
}
