//! Why terms cannot be met, and where in a text the fault is.

use std::path::PathBuf;

use cards::{ConditionError, ConditionFault, GiveError, Shortage, ShuffleNumber, odds::OddsError};
use plumbing::{is_unprintable, width_of};

use super::{ScriptText, rarity::RareCondition};
use crate::{formats::InputFault, threads::NoThreads};

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum TermsError {
    PackTooSmall(#[from] Shortage),
    Text(Excerpt, Box<ConditionError>),
    /// This is not `HAND=CARDS`.
    BadGive(String),
    GivenCards(InputFault),
    Give(#[from] GiveError),
    /// A seal is asked to hold a second `--where`.
    SecondWhere,
    NoCount,
    NoQuestion,
    PastLastDeal,
    DivisionByZero(Excerpt, Option<ShuffleNumber>),
    /// So many deals in a row did not fit, after some had.
    NoneFit {
        tries: u64,
        found: u64,
        /// It is known only if the condition could be counted.
        rarity: Option<Box<RareCondition>>,
    },
    /// The same, where some met `--where` but none this condition of `--mix`.
    MixNotMet {
        text: String,
        tries: u64,
        found: u64,
    },
    /// No deal at all meets the condition.
    Impossible,
    /// No deal meets both the condition and this one of a mix.
    ImpossibleMix(String),
    Odds(OddsError),
    Threads(#[from] NoThreads),
}

impl TermsError {
    /// Whether the command line is at fault, and not a file or the deals.
    pub const fn is_usage(&self) -> bool {
        match self {
            Self::Text(excerpt, error) => {
                use ConditionFault::{Doubtful, Give, NoJokers};
                excerpt.file.is_none() || matches!(error.fault, Doubtful(..) | Give(_) | NoJokers)
            }
            Self::DivisionByZero(..)
            | Self::NoneFit { .. }
            | Self::MixNotMet { .. }
            | Self::Impossible
            | Self::ImpossibleMix(_)
            | Self::Odds(_)
            | Self::Threads(_) => false,
            Self::PackTooSmall(_)
            | Self::BadGive(_)
            | Self::GivenCards(_)
            | Self::Give(_)
            | Self::SecondWhere
            | Self::NoCount
            | Self::NoQuestion
            | Self::PastLastDeal => true,
        }
    }
}

/// A place in a text, ready to be shown.
#[derive(Debug)]
pub struct Excerpt {
    pub file: Option<PathBuf>,
    pub line: usize,
    /// The line, and under it a caret.
    pub picture: Box<str>,
}

/// How many columns of a long line are shown before the caret, and after it.
const COLUMNS_BEFORE: usize = 44;
const COLUMNS_AFTER: usize = 24;

impl ScriptText {
    pub fn fault(&self, error: ConditionError) -> TermsError {
        TermsError::Text(self.excerpt(error.at), Box::new(error))
    }

    /// The place after `at` characters.
    pub fn excerpt(&self, at: usize) -> Excerpt {
        let text = self.text.trim_end();
        let offset = text.char_indices().nth(at).map_or(text.len(), |(offset, _)| offset);
        let (before, after) = text.split_at(offset);
        let in_line = |character: &char| !matches!(character, '\n' | '\r');
        let left = shortened(before.chars().rev().take_while(in_line), COLUMNS_BEFORE);
        let left: String = left.chars().rev().collect();
        let right = shortened(after.chars().take_while(in_line), COLUMNS_AFTER);
        Excerpt {
            file: self.file.clone(),
            line: before.matches('\n').count() + 1,
            picture: format!("  {left}{right}\n  {}^", " ".repeat(width_of(&left))).into(),
        }
    }
}

fn shortened(characters: impl Iterator<Item = char>, width: usize) -> String {
    let mut text = String::new();
    for (count, character) in characters.enumerate() {
        if count.max(width_of(&text)) >= width {
            return text + "...";
        }
        text.push(if character.is_whitespace() || is_unprintable(character) {
            ' '
        } else {
            character
        });
    }
    text
}
