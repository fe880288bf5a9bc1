//! Putting a condition and questions to the deals of files.

use std::path::{Path, PathBuf};

use cards::{
    Card, CardCount, CardSet, ConditionFault, DealPlan, Face, Holder, Pack, PlayerCount,
    odds::{Odds, OddsError, Questions, Tally},
};
use plumbing::{Exit, Failure};

use super::{
    CompiledTerms, Terms,
    error::TermsError,
    setup::{Purpose, Setup},
};
use crate::deal::Deal;

/// Why the deals of a file cannot be tested.
#[derive(Debug, derive_more::From)]
pub enum TallyError {
    /// A text is at fault, whatever the deal.
    #[from]
    Terms(TermsError),
    Predeal,
    Deal {
        path: PathBuf,
        line: usize,
        fault: DealFault,
    },
}

impl Failure for TallyError {
    fn exit(&self) -> Exit {
        match self {
            Self::Terms(error) => error.exit(),
            Self::Predeal | Self::Deal { .. } => Exit::Refused,
        }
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
    /// `tricks` is asked about, and a hand does not have 13 cards.
    NotFull,
    /// Such as a division by zero.
    Terms(Box<TermsError>),
}

/// Tests and counts deals, all of one game.
///
/// `anyone(...)` depends on the number of hands, and `shape(...)` on their size. So the texts are
/// compiled when the first deal has shown what the game is.
pub struct FileTally {
    pub compiled: CompiledTerms,
    questions: Questions,
    tally: Tally,
}

/// What the command line says of the game, and what it asks.
pub struct Inquiry<'a> {
    pub setup: Setup,
    /// Only their texts count. The rest comes from the setup and the first deal.
    pub terms: Terms,
    /// The questions, if any answers are wanted. With an empty list they are those of the script.
    pub questions: Option<&'a [String]>,
    pub threads: usize,
}

impl Inquiry<'_> {
    /// Whether it asks for `tricks`, if the deals are those of bridge.
    pub fn solves(&self) -> bool {
        let compiled = self.terms.compile_for(DealPlan::bridge());
        compiled.and_then(|compiled| self.questions(&compiled)).is_ok_and(|it| it.uses_tricks())
    }

    fn questions(&self, compiled: &CompiledTerms) -> Result<Questions, TermsError> {
        let questions = match self.questions {
            Some(texts) => compiled.questions(texts)?,
            None => compiled.expressions(&[])?,
        };
        Ok(questions.with_threads(self.threads))
    }

    /// Counts a deal, and tells whether it meets the condition. The first deal starts the tally.
    pub fn test(
        &self,
        tally: &mut Option<FileTally>,
        deal: &Deal,
        path: &Path,
    ) -> Result<bool, TallyError> {
        match tally {
            Some(tally) => tally.add(deal, path),
            None => tally.insert(self.start(deal, path)?).add(deal, path),
        }
    }

    /// Compiles the texts for the game of this deal.
    fn start(&self, first: &Deal, path: &Path) -> Result<FileTally, TallyError> {
        let tally = self.compile(first).map_err(|error| {
            let TermsError::Text(_, text) = &error else { return error.into() };
            match text.fault {
                ConditionFault::NotDealt(holder) => DealFault::MissingHand(holder).of(first, path),
                ConditionFault::PokerSize(cards) if self.setup.cards.is_none() => {
                    DealFault::TooFewForPoker(cards).of(first, path)
                }
                ConditionFault::TricksPack if self.setup.cards.is_none() => {
                    DealFault::NotFull.of(first, path)
                }
                _ => error.into(),
            }
        })?;
        if tally.compiled.script.as_ref().is_some_and(|script| script.has_predeal) {
            return Err(TallyError::Predeal);
        }
        Ok(tally)
    }

    /// The pack is what the file holds, as far as its first deal shows that.
    fn compile(&self, first: &Deal) -> Result<FileTally, TermsError> {
        let compile = |pack| self.compile_for(first, pack);
        let Setup { game, faces, jokers, .. } = self.setup;
        if game.is_some() || faces.is_some() || jokers.is_some() {
            return compile(self.setup.pack(Purpose::Asking));
        }
        let cards: Vec<Card> = first.hands.iter().flatten().chain(&first.stock).copied().collect();
        let copies = self.setup.copies();
        // A deal that comes with its stock shows the whole pack.
        let whole = whole_pack(&cards).map(|pack| pack.with_copies(copies));
        if let Some(pack) =
            whole.filter(|pack| pack.size() == cards.len() && !first.stock.is_empty())
        {
            return compile(pack);
        }
        let [plain, with_jokers] = [false, true].map(|jokers| Pack::new(jokers, copies));
        if cards.iter().any(|card| card.is_joker()) {
            return compile(with_jokers);
        }
        if cards.len() == plain.size() {
            // This refuses a question about jokers.
            compile(plain)?;
        }
        // A later deal may have a joker, and is counted too unless poker is asked about.
        compile(with_jokers).or_else(|_| compile(plain))
    }

    fn compile_for(&self, first: &Deal, pack: Pack) -> Result<FileTally, TermsError> {
        let hands = PlayerCount::new(first.hands.len()).ok();
        let players = self.setup.players.or(hands).unwrap_or(self.terms.players);
        let longest = first.hands.iter().map(Vec::len).max().unwrap_or(0);
        let each = CardCount::new(longest).ok().filter(|_| longest * players.get() <= pack.size());
        let cards = self.setup.cards.or(each);
        let runs = Setup { cards, ..self.setup }.runs().filter(|_| pack.has_jokers());

        let compiled = Terms { pack, players, cards, runs, ..self.terms.clone() }.compile()?;
        let questions = self.questions(&compiled)?;
        Ok(FileTally { tally: questions.tally().with_any_sizes(), compiled, questions })
    }
}

/// The least pack that has the faces of these cards, and their jokers.
fn whole_pack(cards: &[Card]) -> Option<Pack> {
    let held: CardSet = cards.iter().copied().collect();
    let faces = Face::ALL.into_iter().filter(|&face| !(held & CardSet::of_face(face)).is_empty());
    let pack: Pack = faces.map(Face::label).collect::<Vec<_>>().join(",").parse().ok()?;
    Some(if held.iter().any(Card::is_joker) { pack.with_jokers() } else { pack })
}

impl FileTally {
    /// Counts a deal, and tells whether it meets the condition.
    fn add(&mut self, deal: &Deal, path: &Path) -> Result<bool, TallyError> {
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
            Err(OddsError::WrongSize { .. }) => DealFault::NotFull,
            Err(OddsError::Text(error)) => {
                return Err(self.compiled.explain(error, Some(&self.questions)).into());
            }
            Err(error) => {
                DealFault::Terms(Box::new(self.compiled.explain(error, Some(&self.questions))))
            }
        };
        Err(fault.of(deal, path))
    }

    pub fn solve_ahead<'a>(&mut self, deals: impl Iterator<Item = &'a Deal>) {
        self.tally.solve_ahead(deals.map(|deal| &deal.hands[..]));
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
