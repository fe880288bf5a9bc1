//! The value of `--range`.

use cards::{HandRange, HandRangeError, Player};
use plumbing::{Expected, help, help_language, truncate_escaped};

/// Reads `2=QQ+,AK`.
pub fn player_and_range(text: &str) -> Result<(Player, HandRange), Expected> {
    let form = || help("a player and hands, such as 2=QQ+,AK", "玩家和起手牌，例如 2=QQ+,AK");
    let (player, range) = text.split_once(['=', '＝']).ok_or_else(form)?;
    let player = player.trim().parse().map_err(|_| form())?;
    let range = range.parse().map_err(|error| match error {
        HandRangeError::Misspelt(item) if !item.is_empty() => {
            let item = truncate_escaped(&item);
            Expected(help_language().pick(
                format!("hands such as QQ+, 22-55, AKs, AKo, ATs+ or AsKd (see '{item}')"),
                format!("QQ+、22-55、AKs、AKo、ATs+ 或 AsKd 这样的起手牌（请检查「{item}」）"),
            ))
        }
        HandRangeError::Ambiguous(item) => {
            let hand = truncate_escaped(item.trim_end_matches(['+', '＋']));
            let suits = hand.chars().last().filter(|last| "soSO".contains(*last));
            let top: String = "AK".chars().chain(suits).collect();
            Expected(help_language().pick(
                format!("{hand} for that hand alone, or {hand}-{top} for all from there up"),
                format!("{hand}（只指这一手），或 {hand}-{top}（由此往上的连张）"),
            ))
        }
        _ => form().into(),
    })?;
    Ok((player, range))
}
