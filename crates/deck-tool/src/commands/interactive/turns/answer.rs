//! What a player can type in their turn.

use cards::{CardCount, Misspelling, Pick, Player};

use crate::{messages::turns::TurnError, saved::Which};

#[derive(Debug)]
pub enum Answer {
    /// An empty line.
    Nothing,
    Play(Which),
    Pass,
    Draw(CardCount),
    /// Gives the turn to a player.
    To(Player),
    Undo,
    Quit,
}

impl Answer {
    /// Reads a folded line. No word is a single letter, since `q` is a queen.
    pub fn read(line: &str) -> Result<Self, TurnError> {
        // An input method may end a word with a full stop.
        let line = line.trim_end_matches(['。', '.', '!']);
        let after = |words: &[&str]| words.iter().find_map(|word| line.strip_prefix(word));
        if let Some(count) = after(&["draw", "摸牌", "摸"]).map(str::trim) {
            let count = if count.is_empty() { Ok(CardCount::ONE) } else { count.parse() };
            return count.map(Self::Draw).map_err(|_| TurnError::HowToDraw);
        }
        if let Some(player) = after(&["to", "给"]) {
            return player.parse().map(Self::To).map_err(|_| TurnError::HowToGiveTurn);
        }
        match line {
            "" => Ok(Self::Nothing),
            "pass" | "过" | "不要" | "不出" | "要不起" => Ok(Self::Pass),
            "undo" | "撤销" => Ok(Self::Undo),
            "quit" | "退出" => Ok(Self::Quit),
            _ => play(line).map(Self::Play),
        }
    }
}

/// Faces such as `33344`, or else names such as `Qs`. A digit is never a position.
fn play(line: &str) -> Result<Which, TurnError> {
    if let Ok(ranks) = cards::parse_ranks(line) {
        return Ok(Which::Ranks(ranks));
    }
    match cards::parse_cards(line) {
        Ok(cards) if !cards.is_empty() => {
            Ok(Which::Picks(cards.into_iter().map(Pick::Named).collect()))
        }
        Err(error) if error.kind == Misspelling::WhichJoker => Err(TurnError::WhichJoker),
        _ => Err(TurnError::NoPlay(line.to_owned())),
    }
}
