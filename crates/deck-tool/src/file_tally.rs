//! Putting a condition and questions to the deals of files.

use std::path::{Path, PathBuf};

use cards::{
    Card, CardCount, CardKind, ConditionFault, Holder, Pack, PlayerCount,
    odds::{Odds, OddsError, Tally},
};

use crate::{
    deal::Deal,
    terms::{CompiledTerms, Terms, TermsError},
};

/// Why the deals of a file cannot be tested.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum TallyError {
    /// A text is at fault, whatever the deal.
    Terms(#[from] TermsError),
    Predeal,
    Deal {
        path: PathBuf,
        line: usize,
        fault: DealFault,
    },
}

impl TallyError {
    /// Whether the command line is at fault, and not a file.
    pub const fn is_usage(&self) -> bool {
        matches!(self, Self::Terms(error) if error.is_usage())
    }
}

#[derive(Debug)]
pub enum DealFault {
    MissingHand(Holder),
    /// The deal has more hands than this, which the questions were compiled for.
    TooManyHands(usize),
    NotInPack(Card),
    /// A hand has only so many cards.
    TooFewForPoker(usize),
    /// Such as a division by zero.
    Terms(Box<TermsError>),
}

/// Tests and counts deals, all of one game.
///
/// `anyone(...)` depends on the number of hands, and `shape(...)` on their size. So the texts are
/// compiled when the first deal has shown what the game is.
pub struct FileTally {
    pub compiled: CompiledTerms,
    tally: Tally,
}

/// What the command line says of the game, and what it asks.
pub struct Inquiry<'a> {
    pub terms: Terms,
    /// Whether `terms.players` was given, and is not only the default.
    pub knows_players: bool,
    /// The questions, if any answers are wanted. With an empty list they are those of the script.
    pub questions: Option<&'a [String]>,
}

impl Inquiry<'_> {
    /// Compiles the texts for the game of this deal.
    pub fn start(&self, first: &Deal, path: &Path) -> Result<FileTally, TallyError> {
        let tally = self.compile(first).map_err(|error| {
            let TermsError::Text(_, text) = &error else { return error.into() };
            match text.fault {
                ConditionFault::NotDealt(holder) => DealFault::MissingHand(holder).of(first, path),
                ConditionFault::PokerSize(cards) if self.terms.cards.is_none() => {
                    DealFault::TooFewForPoker(cards).of(first, path)
                }
                _ => error.into(),
            }
        })?;
        if tally.compiled.script.as_ref().is_some_and(|script| script.has_predeal) {
            return Err(TallyError::Predeal);
        }
        Ok(tally)
    }

    fn compile(&self, first: &Deal) -> Result<FileTally, TermsError> {
        let mut compiled = self.terms_for(first).compile()?;
        let questions = match self.questions {
            Some(texts) => compiled.questions(texts)?,
            None => compiled.expressions(&[])?,
        };
        Ok(FileTally { tally: questions.tally().with_any_sizes(), compiled })
    }

    /// The terms, with whatever they leave open taken from a deal.
    fn terms_for(&self, deal: &Deal) -> Terms {
        let mut terms = self.terms.clone();
        if !self.knows_players {
            terms.players = PlayerCount::new(deal.hands.len()).unwrap_or(terms.players);
        }
        // A deal that comes with its stock shows the whole pack.
        let mut cards = deal.hands.iter().flatten().chain(&deal.stock);
        let has_joker = cards.any(|card| matches!(card.kind(), CardKind::Joker(_)));
        let copies = terms.pack.copies();
        if !deal.stock.is_empty() && !has_joker && terms.pack == Pack::new(true, copies) {
            terms.pack = Pack::new(false, copies);
        }
        let longest = deal.hands.iter().map(Vec::len).max().unwrap_or(0);
        if terms.cards.is_none() && longest * terms.players.get() <= terms.pack.size() {
            terms.cards = CardCount::new(longest).ok();
        }
        terms
    }
}

impl FileTally {
    /// Counts a deal, and tells whether it meets the condition.
    pub fn add(&mut self, deal: &Deal, path: &Path) -> Result<bool, TallyError> {
        // The tally takes the stock to be the rest of the pack, which the file must bear out.
        let cards = deal.hands.iter().map(Vec::len).sum::<usize>() + deal.stock.len();
        if self.tally.needs_stock() && cards != self.compiled.plan().pack().size() {
            return Err(DealFault::MissingHand(Holder::Stock).of(deal, path));
        }
        let fault = match self.tally.add(&deal.hands) {
            Ok(fits) => return Ok(fits),
            Err(OddsError::MissingHand(holder)) => DealFault::MissingHand(holder),
            Err(OddsError::TooManyHands(players)) => DealFault::TooManyHands(players),
            Err(OddsError::NotInPack(card)) => DealFault::NotInPack(card),
            Err(OddsError::TooFewForPoker(cards)) => DealFault::TooFewForPoker(cards),
            Err(OddsError::Text(error)) => return Err(self.compiled.explain(error).into()),
            Err(error) => DealFault::Terms(Box::new(self.compiled.explain(error))),
        };
        Err(fault.of(deal, path))
    }

    /// The answers over the deals so far.
    pub const fn odds(&self) -> &Odds {
        self.tally.odds()
    }
}

impl DealFault {
    fn of(self, deal: &Deal, path: &Path) -> TallyError {
        TallyError::Deal { path: path.to_owned(), line: deal.line, fault: self }
    }
}
