//! Why terms cannot be met, and where in a text the fault is.

use std::path::{Path, PathBuf};

use cards::{ConditionError, ConditionFault, GiveError, Shortage, ShuffleNumber, odds::OddsError};
use plumbing::{Exit, Failure, is_unprintable, width_of};

use super::rarity::RareCondition;
use crate::{formats::InputFault, threads::NoThreads};

#[derive(Debug, derive_more::From)]
pub enum TermsError {
    #[from]
    PackTooSmall(Shortage),
    Text(Excerpt, Box<ConditionError>),
    /// This is not `HAND=CARDS`.
    BadGive(String),
    GivenCards(InputFault),
    #[from]
    Give(GiveError),
    /// A `--without` names nothing.
    EmptyWithout,
    WithoutCards(InputFault),
    /// A `--without` names a suit or a range, of which it could mean one card each or all.
    WithoutGroup,
    /// A `--without` names more than the pack has.
    Without(GiveError),
    /// The pack has none of the cards of `--wild`.
    WildNotInPack,
    NoCount,
    NoQuestion,
    /// Poker is asked about, and nothing says how many cards a hand has.
    PokerWithoutCards,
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
    /// The same, for a seal, whose terms nobody can loosen.
    SealTooRare(u64),
    /// No deal at all meets the condition.
    Impossible,
    /// No deal meets both the condition and this one of a mix.
    ImpossibleMix(String),
    Odds(OddsError),
    #[from]
    Threads(NoThreads),
}

impl Failure for TermsError {
    fn exit(&self) -> Exit {
        let is_usage = match self {
            Self::Text(excerpt, error) => {
                use ConditionFault::{Doubtful, Give, NoJokers, NoValue};
                excerpt.file.is_none()
                    || matches!(error.fault, Doubtful(..) | Give(_) | NoJokers | NoValue(_))
            }
            Self::Odds(error) => matches!(error, OddsError::HandRange(..) | OddsError::RangesClash),
            Self::DivisionByZero(..)
            | Self::NoneFit { .. }
            | Self::MixNotMet { .. }
            | Self::SealTooRare(_)
            | Self::Impossible
            | Self::ImpossibleMix(_)
            | Self::Threads(_) => false,
            Self::PackTooSmall(_)
            | Self::BadGive(_)
            | Self::GivenCards(_)
            | Self::Give(_)
            | Self::EmptyWithout
            | Self::WithoutCards(_)
            | Self::WithoutGroup
            | Self::Without(_)
            | Self::WildNotInPack
            | Self::NoCount
            | Self::NoQuestion
            | Self::PokerWithoutCards
            | Self::PastLastDeal => true,
        };
        if is_usage { Exit::Usage } else { Exit::Refused }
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

impl Excerpt {
    /// `script` is the file of the script, if there is one.
    pub fn new(excerpt: &cards::odds::Excerpt, script: Option<&Path>) -> Self {
        let left: String =
            shortened(excerpt.before.chars().rev(), COLUMNS_BEFORE).chars().rev().collect();
        let right = shortened(excerpt.after.chars(), COLUMNS_AFTER);
        Self {
            file: script.filter(|_| excerpt.is_script).map(Path::to_owned),
            line: excerpt.line,
            picture: format!("  {left}{right}\n  {}^", " ".repeat(width_of(&left))).into(),
        }
    }
}

impl TermsError {
    pub fn in_text(error: ConditionError, script: Option<&Path>) -> Self {
        Self::Text(Excerpt::new(&error.excerpt, script), Box::new(error))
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
