//! Reading cards and positions from the arguments of a command.

use super::{Misspelling, NotationError, Pick, grammar::Reader, tokens};
use crate::{
    card::Card,
    numbers::{PackCount, Position},
    text::fold,
};

/// No pile is longer. A range is cut off past this, since it is sure to be refused anyway.
const LONGEST_PILE: usize = Card::COUNT * PackCount::MAX.get();

/// Reads cards as [`parse_cards`](crate::parse_cards) does, and among them positions (`5`) and
/// ranges of positions (`13-17`).
///
/// A number is a face only in front of `of`, or after a suit in the same argument.
///
/// ```
/// use cards::parse_picks;
///
/// let picks = parse_picks(&["♠ A 10", "1-2", "10", "of", "hearts"])?;
/// assert_eq!(picks, parse_picks(&["As,10s", "1,2", "Th"])?);
/// # Ok::<(), cards::NotationError>(())
/// ```
///
/// # Errors
///
/// A token is neither a card nor a position, or there is no token at all.
pub fn parse_picks(arguments: &[impl AsRef<str>]) -> Result<Vec<Pick>, NotationError> {
    let arguments: Vec<&str> = arguments.iter().map(AsRef::as_ref).collect();
    let text = arguments.join(" ");
    let mut ends = arguments.iter().scan(0, |end, argument| {
        *end += argument.len() + 1;
        Some(*end)
    });

    let mut reader = Reader::default();
    let mut picks = Vec::new();
    let mut argument_end = 0;
    let mut suits_before = 0;
    for range in tokens::ranges(&text) {
        if range.start >= argument_end {
            argument_end = ends.find(|&end| end > range.start).unwrap_or(usize::MAX);
            suits_before = reader.suits_led();
        }
        let token = &text[range];
        let is_face = reader.suits_led() > suits_before && reader.has_lead();
        match number_range(token).filter(|_| !is_face) {
            Some([first, last]) => {
                reader.expect_no_suit_waiting()?;
                add_positions(&first, &last, &mut picks)
                    .ok_or_else(|| Misspelling::NoSuchPosition.of(token))?;
            }
            None => reader.read(token)?,
        }
        picks.extend(reader.take_cards().map(Pick::Named));
    }
    reader.finish()?;
    if picks.is_empty() { Err(Misspelling::NotACard.of(&text)) } else { Ok(picks) }
}

/// The two ends of `13-17`, or the same number twice.
fn number_range(token: &str) -> Option<[String; 2]> {
    let plain = fold(token);
    let ends: [&str; 2] = plain.split_once('-').unwrap_or((&plain, &plain)).into();
    let is_number = |end: &&str| !end.is_empty() && end.bytes().all(|byte| byte.is_ascii_digit());
    ends.iter().all(is_number).then(|| ends.map(str::to_owned))
}

fn add_positions(first: &str, last: &str, picks: &mut Vec<Pick>) -> Option<()> {
    let first = first.parse::<Position>().ok()?.get();
    let last = last.parse::<Position>().ok()?.get();
    let steps = first.abs_diff(last).min(LONGEST_PILE.saturating_sub(picks.len()));
    for step in 0..=steps {
        let number = if first <= last { first + step } else { first - step };
        picks.push(Pick::At(Position::new(number).ok()?));
    }
    Some(())
}
