//! What decides a series of deals besides its seed: the pack, the hands, given cards and a condition.

pub mod error;
pub mod file_tally;
pub mod flags;
mod listed;
pub mod mix;
pub mod order;
pub mod pack;
mod rarity;
pub mod read_ahead;
pub mod rules;
pub mod series;
pub mod setup;
pub mod text_words;
mod words;

use std::{
    path::{Path, PathBuf},
    sync::OnceLock,
};

use cards::{
    CardCount, CardSet, Condition, ConditionError, DealPlan, Holder, Order, Pack, Player,
    PlayerCount, Ranking, Seed, ShortPack, Values,
    odds::{Dialect, OddsError, Questions, Reading, Script},
    parse_card_set,
};
use encoding_rs::Encoding;
use error::{Excerpt, TermsError};
use listed::{Gift, Listed};
use plumbing::is_unprintable;
use rarity::Rarity;
use rules::RuleFlags;
use setup::{Purpose, Setup};

use crate::{
    deal::{Board, Tag, Vulnerable},
    formats::{FileError, read_text},
};

/// What the compiler is given, by the flags or by a seal.
#[derive(Clone, Debug)]
pub struct Terms {
    pub pack: Pack,
    pub players: PlayerCount,
    pub cards: Option<CardCount>,
    pub community: Option<CardCount>,
    /// How the hands are sorted, but for trumps.
    pub order: Ranking,
    /// The order that decides what a run is, where that is another.
    pub runs: Option<Order>,
    /// What the cards add to a `sum`.
    pub values: Values,
    pub wild: CardSet,
    /// Each like `south=♠AKQ`.
    pub give: Vec<String>,
    /// Lists of cards, or of faces alone, that are out of the pack.
    pub without: Vec<String>,
    /// Whether `give` may name faces alone, which will do for odds but makes no deal.
    pub may_give_faces: bool,
    pub conditions: Vec<String>,
    pub script: Option<ScriptText>,
    pub reading: Reading,
}

/// A script, with its file if it has one.
#[derive(Clone, Debug)]
pub struct ScriptText {
    pub file: Option<PathBuf>,
    pub text: String,
}

impl ScriptText {
    /// Reads no more than it takes for the compiler to see that a file is too long.
    pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self, FileError> {
        let text = read_text(path, encoding, Condition::MAX_BYTES as u64 + 1)
            .map_err(|error| FileError { path: path.to_owned(), error })?;
        Ok(Self { file: Some(path.to_owned()), text })
    }
}

/// Terms that have been checked and compiled.
pub struct CompiledTerms {
    pub condition: Condition,
    pub script: Option<Script>,
    /// It is counted only once a search has found nothing for a while.
    rarity: OnceLock<Option<Rarity>>,
    script_file: Option<PathBuf>,
}

impl Terms {
    pub fn new(
        setup: &Setup,
        purpose: Purpose,
        conditions: &[String],
        script: Option<ScriptText>,
    ) -> Self {
        Self {
            pack: setup.pack(purpose),
            players: setup.players(),
            cards: setup.cards(),
            order: setup.order(),
            runs: setup.runs(),
            values: setup.values(),
            wild: setup.wild() & setup.pack(purpose).distinct(),
            give: Vec::new(),
            without: Vec::new(),
            conditions: conditions.to_vec(),
            script,
            reading: Reading::Current,
            community: None,
            may_give_faces: false,
        }
    }

    /// The same terms, with the values and the wild cards that were typed.
    pub fn with_rules(self, typed: &RuleFlags) -> Self {
        Self {
            values: typed.values_over(self.values),
            wild: typed.wild.unwrap_or(self.wild),
            ..self
        }
    }

    fn gifts(&self) -> Result<Vec<Gift>, TermsError> {
        self.give.iter().map(|text| Gift::read(text, self.may_give_faces)).collect()
    }

    /// The last player who is given cards.
    pub fn last_given(&self) -> Result<Option<Player>, TermsError> {
        let player =
            |gift: Gift| if let Holder::Player(player) = gift.holder { Some(player) } else { None };
        Ok(self.gifts()?.into_iter().filter_map(player).max())
    }

    /// Every condition holds, the script's too. `--give` replaces that hand's `predeal`.
    pub fn compile(&self) -> Result<CompiledTerms, TermsError> {
        let plan = DealPlan::from_short_pack(self.short_pack()?, self.players, self.cards.into())?;
        self.compile_for(with_community(plan, self.community)?)
    }

    /// Refuses poker if nothing says how many cards a hand has. A whole pack dealt out is seldom meant.
    pub fn check_poker(&self, questions: &Questions) -> Result<(), TermsError> {
        if self.cards.is_none() && questions.uses_poker() {
            return Err(TermsError::PokerWithoutCards);
        }
        Ok(())
    }

    /// A plan in which player 1 may draw every card that is not given to another hand.
    pub fn drawing_plan(&self) -> Result<DealPlan, TermsError> {
        let gifts = self.gifts()?;
        let given_to = |holder| -> usize {
            gifts.iter().filter(|gift| gift.holder == holder).map(|gift| gift.cards.len()).sum()
        };
        let pack = self.short_pack()?;
        let others = gifts.iter().filter(|gift| gift.holder != Holder::Player(Player::ONE));
        let most = pack.size().saturating_sub(others.map(|gift| gift.cards.len()).sum());
        let size =
            |player| if player == Player::ONE { most } else { given_to(Holder::Player(player)) };
        let players = self.last_given()?.and_then(|last| PlayerCount::new(last.get()).ok());
        let plan = DealPlan::from_sizes(pack, players.unwrap_or(PlayerCount::ONE), size)?;
        with_community(plan, CardCount::new(given_to(Holder::Community)).ok())
    }

    /// Compiles them for a plan that has its hands already.
    pub fn compile_for(&self, plan: DealPlan) -> Result<CompiledTerms, TermsError> {
        let mut plan = plan.with_values(self.values.clone()).with_wild(self.wild);
        if plan.wild().is_empty() && !self.wild.is_empty() {
            return Err(TermsError::WildNotInPack);
        }
        for gift in self.gifts()? {
            gift.add_to(&mut plan)?;
        }
        let script_file = self.script.as_ref().and_then(|script| script.file.clone());
        let (condition, script) = self
            .read_texts(&plan)
            .map_err(|error| TermsError::in_text(error, script_file.as_deref()))?;
        Ok(CompiledTerms { condition, script, rarity: OnceLock::new(), script_file })
    }

    /// The pack, less the cards of each `--without`.
    pub fn short_pack(&self) -> Result<ShortPack, TermsError> {
        let mut pack = ShortPack::from(self.pack);
        for names in &self.without {
            let listed = Listed::read(names, true).map_err(|fault| match parse_card_set(names) {
                Ok(_) => TermsError::WithoutGroup,
                Err(_) => TermsError::WithoutCards(fault),
            });
            let left_out = match listed? {
                Listed::Cards(cards) if cards.is_empty() => return Err(TermsError::EmptyWithout),
                Listed::Cards(cards) => pack.leave_out(&cards),
                Listed::Faces(faces) => pack.leave_out_ranks(&faces),
            };
            left_out.map_err(TermsError::Without)?;
        }
        Ok(pack)
    }

    /// In seals of versions 1 and 2, `--where` takes the place of the script's condition.
    fn replaces_scripts_condition(&self) -> bool {
        !self.conditions.is_empty() && matches!(self.reading, Reading::Seal1 | Reading::Seal2)
    }

    fn read_texts(&self, plan: &DealPlan) -> Result<(Condition, Option<Script>), ConditionError> {
        let dialect = Dialect::new(self.runs.unwrap_or(self.order.order()), self.reading);
        let script = self.script.as_ref().map(|script| Script::parse(&script.text, plan, dialect));
        let script = script.transpose()?;
        let mut condition = match &script {
            None => Condition::every_deal(plan, dialect),
            Some(script) if self.replaces_scripts_condition() => script.predealt.clone(),
            Some(script) => script.condition()?,
        };
        for text in &self.conditions {
            condition = condition.and(text)?;
        }
        Ok((condition, script))
    }
}

fn with_community(plan: DealPlan, cards: Option<CardCount>) -> Result<DealPlan, TermsError> {
    Ok(match cards {
        Some(cards) => plan.with_community(cards)?,
        None => plan,
    })
}

impl CompiledTerms {
    pub fn plan(&self) -> &DealPlan {
        self.condition.plan()
    }

    /// Compiles the questions of the command line, or without any those of the script.
    pub fn questions(&self, texts: &[String]) -> Result<Questions, TermsError> {
        if !texts.is_empty() {
            return self.expressions(texts);
        }
        let questions =
            self.condition.script_questions().map_err(|error| self.explain(error, None))?;
        if questions.list().is_empty() && !self.condition.selects() {
            return Err(TermsError::NoQuestion);
        }
        Ok(questions)
    }

    /// Compiles questions about the hand that player 1 has drawn when `stop` holds.
    pub fn questions_until(&self, stop: &str, texts: &[String]) -> Result<Questions, TermsError> {
        if texts.is_empty() && !self.condition.selects() {
            return Err(TermsError::NoQuestion);
        }
        self.condition.questions_until(stop, texts).map_err(|error| self.explain(error, None))
    }

    /// Compiles conditions whose truth is wanted beside the condition.
    pub fn tests(&self, texts: &[String]) -> Result<Questions, TermsError> {
        let questions = self.expressions(texts)?;
        // A number that is never 0 is a good question, but no condition.
        let mut all = self.condition.clone();
        for text in texts {
            all = all.and(text).map_err(|error| self.explain(error, None))?;
        }
        Ok(questions)
    }

    /// Compiles texts whose values are wanted beside the condition. There may be none.
    pub fn expressions(&self, texts: &[String]) -> Result<Questions, TermsError> {
        self.condition.questions(texts).map_err(|error| self.explain(error, None))
    }

    /// Adds the place in its text to an error that has one, in the condition or these `questions`.
    pub fn explain(
        &self,
        error: impl Into<OddsError>,
        questions: Option<&Questions>,
    ) -> TermsError {
        let script = self.script_file.as_deref();
        let excerpt_of = |division| {
            questions.map_or_else(|| self.condition.excerpt(division), |it| it.excerpt(division))
        };
        match error.into() {
            OddsError::Text(error) => TermsError::in_text(error, script),
            OddsError::DivisionByZero(division) if let Some(excerpt) = excerpt_of(division) => {
                TermsError::DivisionByZero(Excerpt::new(&excerpt, script), division.deal)
            }
            other => TermsError::Odds(other),
        }
    }

    /// What the script says of every board.
    pub fn board(&self) -> Board {
        let Some(script) = &self.script else { return Board::default() };
        let vulnerable = script.vulnerable.map(|sides| match sides {
            [false, false] => Vulnerable::None,
            [true, false] => Vulnerable::NorthSouth,
            [false, true] => Vulnerable::EastWest,
            [true, true] => Vulnerable::All,
        });
        let mut board = Board { dealer: script.dealer, vulnerable, ..Board::default() };
        board.tags[Tag::Event as usize] =
            script.title.as_ref().map(|title| title.replace(is_unprintable, " ").into());
        board
    }

    /// The seed of the command line, or else that of the script.
    pub fn seed(&self, typed: Option<&Seed>) -> Option<Seed> {
        typed.or_else(|| self.script.as_ref()?.seed.as_ref()).cloned()
    }
}
