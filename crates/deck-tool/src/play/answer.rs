//! What a player can type in their turn.

use cards::{CardCount, Face, Misspelling, Pick, Player};

use crate::deck::{
    action::{TurnAction, Which},
    turns::error::TurnError,
};

#[derive(Debug)]
pub enum Answer {
    /// An empty line.
    Nothing,
    Act(TurnAction),
    /// A take that names no player.
    Take,
    Undo,
    End,
    Help,
    Quit,
}

impl Answer {
    /// Reads a folded line. No word is a single letter, since `q` is a queen.
    pub fn read(line: &str) -> Result<Self, TurnError> {
        // An input method may end a word with a full stop.
        let line = line.trim_end_matches(['。', '.', '!']);
        Ok(match line {
            "" => Self::Nothing,
            "pass" | "过" | "不要" | "不出" | "要不起" => Self::Act(TurnAction::Pass),
            "take" | "收" | "收牌" => Self::Take,
            "undo" | "撤销" => Self::Undo,
            "end" | "结束" => Self::End,
            "help" | "帮助" | "?" => Self::Help,
            "quit" | "退出" => Self::Quit,
            _ => Self::Act(action(line)?),
        })
    }
}

fn action(line: &str) -> Result<TurnAction, TurnError> {
    let after =
        |words: &[&str]| words.iter().find_map(|word| line.strip_prefix(word)).map(str::trim);
    if let Some(rest) = after(&["draw", "摸牌", "摸"]) {
        count(rest).map(TurnAction::Draw).ok_or(TurnError::HowToDraw)
    } else if let Some(rest) = after(&["flip", "翻牌", "翻"]) {
        count(rest).map(TurnAction::Flip).ok_or(TurnError::HowToFlip)
    } else if let Some(rest) = after(&["take for", "收给", "替"]) {
        let player = rest.trim_end_matches(['收', '牌']).trim();
        player.parse().map(TurnAction::Take).map_err(|_| TurnError::TakeForWhom)
    } else if after(&["take", "收"]).is_some() {
        Err(TurnError::TakeForWhom)
    } else if let Some(Ok(player)) = after(&["to", "给"]).map(str::parse) {
        Ok(TurnAction::To(player))
    } else if let Some(rest) = after(&["give to", "give", "给"]) {
        let (player, cards) = split_gift(rest).ok_or(TurnError::HowToGive)?;
        Ok(TurnAction::Give(player, play(cards)?))
    } else if after(&["to"]).is_some() {
        Err(TurnError::HowToGiveTurn)
    } else {
        play(line).map(TurnAction::Play)
    }
}

fn count(text: &str) -> Option<CardCount> {
    if text.is_empty() {
        Some(CardCount::ONE)
    } else {
        text.trim_end_matches('张').trim().parse().ok()
    }
}

/// The player and the cards in `2 As Ks`, or in `2黑桃A`.
fn split_gift(text: &str) -> Option<(Player, &str)> {
    let text = text.trim_start_matches("player").trim_start_matches("玩家").trim_start();
    let starts_with_digit = text.starts_with(|sign: char| sign.is_ascii_digit());
    let end =
        text.find(|sign: char| sign.is_whitespace() || starts_with_digit && !sign.is_ascii())?;
    Some((text[..end].parse().ok()?, text[end..].trim_start()))
}

/// Faces such as `33344` or `对J`, or else names such as `Qs`. A digit is never a position.
fn play(line: &str) -> Result<Which, TurnError> {
    let pair = line.trim_start_matches("一对").trim_start_matches('对');
    let faces = match pair.trim() {
        "王" if pair != line => "王炸".to_owned(),
        face if pair != line && face.parse::<Face>().is_ok() => format!("{face} {face}"),
        _ => line.replace("大小王", "王炸").replace("双王", "王炸"),
    };
    if let Ok(ranks) = cards::parse_ranks(&faces) {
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
