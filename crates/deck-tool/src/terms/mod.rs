//! What decides a series of deals besides its seed: the pack, the hands, given cards and a condition.

mod error;
mod series;

use std::path::{Path, PathBuf};

use cards::{
    Card, CardCount, Compiler, DealPlan, DivisionByZero, Expression, Holder, Order, Pack,
    PackCount, PlayerCount, Script,
};
use encoding_rs::Encoding;
pub use error::{Excerpt, TermsError};
use serde::{Deserialize, Serialize};
pub use series::{SEARCH_BATCH, Series};

use crate::{
    deal::{Board, Vulnerable},
    formats::{CardCounter, FileError, read_text},
};

/// The terms as the user gave them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub pack: Pack,
    pub players: PlayerCount,
    pub cards: Option<CardCount>,
    pub order: Order,
    /// Each like `south=♠AKQ`.
    pub give: Vec<String>,
    #[serde(rename = "where")]
    pub condition: Option<String>,
    pub script: Option<ScriptText>,
    /// It is not saved: a seal's version decides it.
    #[serde(skip)]
    pub reading: Reading,
}

/// How the language of conditions is read. A released seal must always give its released boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    /// As version 1 of the seal read it.
    SealVersion1,
    #[default]
    Current,
}

/// A text in the language of conditions, with its file if it has one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct ScriptText {
    file: Option<PathBuf>,
    text: String,
}

impl From<String> for ScriptText {
    fn from(text: String) -> Self {
        Self { file: None, text }
    }
}

impl From<ScriptText> for String {
    fn from(source: ScriptText) -> Self {
        source.text
    }
}

impl ScriptText {
    /// Reads no more than it takes for the compiler to see that a file is too long.
    pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self, FileError> {
        let text = read_text(path, encoding, Compiler::MAX_BYTES as u64 + 1)
            .map_err(|cause| FileError::unreadable(path, cause))?;
        Ok(Self { file: Some(path.to_owned()), text })
    }
}

/// Terms that have been checked and compiled.
pub struct CompiledTerms {
    pub plan: DealPlan,
    pub compiler: Compiler,
    pub condition: Option<Expression>,
    /// Without a script, one that asks for nothing.
    pub script: Script,
    pub has_script: bool,
    /// The texts that the compiler has read, in order.
    sources: Vec<ScriptText>,
}

impl Terms {
    /// Flags win over the script: `--where` replaces its condition, and `--give` that hand's `predeal`.
    pub fn compile(&self) -> Result<CompiledTerms, TermsError> {
        let plan = DealPlan::new(self.pack, self.players, self.cards.into())?;
        let mut compiler = Compiler::new(&plan, self.order);
        let script = self
            .script
            .as_ref()
            .map(|source| compiler.script(&source.text).map_err(|error| source.fault(error)));
        let script = script.transpose()?.unwrap_or_default();
        let sources = self.script.iter().cloned().collect();
        let mut compiled = CompiledTerms {
            plan,
            compiler,
            condition: script.condition,
            script,
            has_script: self.script.is_some(),
            sources,
        };
        if let Some(text) = &self.condition {
            compiled.condition = Some(compiled.expression(text)?);
        }

        let given =
            self.give.iter().map(|text| given_cards(text)).collect::<Result<Vec<_>, _>>()?;
        let predealt = compiled.script.given.iter();
        let kept = predealt.filter(|(holder, _)| given.iter().all(|(other, _)| other != holder));
        for (holder, cards) in kept.chain(&given) {
            compiled.plan.give(*holder, cards)?;
        }
        Ok(compiled)
    }
}

fn given_cards(text: &str) -> Result<(Holder, Vec<Card>), TermsError> {
    let malformed = || TermsError::BadGive(text.to_owned());
    let (holder, names) = text.split_once(['=', '＝']).ok_or_else(malformed)?;
    let (holder, mut cards) = (holder.parse().map_err(|_| malformed())?, Vec::new());
    // The plan knows how many copies of a card there are.
    CardCounter::new(PackCount::MAX).read(names, &mut cards).map_err(TermsError::GivenCards)?;
    if cards.is_empty() { Err(malformed()) } else { Ok((holder, cards)) }
}

impl CompiledTerms {
    /// Compiles a text of the command line, which may use the script's definitions.
    pub fn expression(&mut self, text: &str) -> Result<Expression, TermsError> {
        let source = ScriptText::from(text.to_owned());
        let result = self.compiler.expression(text).map_err(|error| source.fault(error));
        self.sources.push(source);
        result
    }

    pub fn explain(&self, division: DivisionByZero) -> TermsError {
        TermsError::DivisionByZero(self.sources[division.text].excerpt(division.at), division.deal)
    }

    /// What the script says of every board.
    pub fn board(&self) -> Board {
        let vulnerable = self.script.vulnerable.map(|sides| match sides {
            [false, false] => Vulnerable::None,
            [true, false] => Vulnerable::NorthSouth,
            [false, true] => Vulnerable::EastWest,
            [true, true] => Vulnerable::All,
        });
        Board { dealer: self.script.dealer, vulnerable, ..Board::default() }
    }
}
