//! What can be wrong with a condition, and with working it out.

use super::{doubt::Doubt, excerpt::Excerpt};
use crate::{
    card::{Card, Pack},
    dealing::{GiveError, Holder},
    notation::NotationError,
    numbers::{Player, ShuffleNumber},
};

/// A fault, and where in the text it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at character {}: {fault}", at + 1)]
#[non_exhaustive]
pub struct ConditionError {
    /// Which of the texts that have been read has the fault, from 0.
    pub text: usize,
    /// How many characters of the text come before the fault.
    pub at: usize,
    /// What is wrong.
    pub fault: ConditionFault,
    /// If a measure has the wrong arguments, an example of its use, such as `hcp(N, spades)`.
    pub form: Option<Box<str>>,
    /// The line that has the fault.
    pub excerpt: Box<Excerpt>,
}

/// What is wrong with the text of a condition or a script.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConditionFault {
    /// It has more than [`Condition::MAX_BYTES`](crate::Condition::MAX_BYTES).
    #[error("the text is too long")]
    TooLong,
    /// It is nested past [`Condition::MAX_DEPTH`](crate::Condition::MAX_DEPTH).
    #[error("this is nested too deeply")]
    TooDeep,
    /// Written out for every player, it has over a million parts.
    #[error("this has too many parts")]
    TooComplex,
    /// This sign or word is missing.
    #[error("expected {0}")]
    Expected(&'static str),
    /// A number, a name or a bracket is missing.
    #[error("expected a value")]
    ExpectedValue,
    /// A whole number is missing, or is too large or too small here.
    #[error("expected a whole number from {0} to {1}")]
    ExpectedNumber(i64, i64),
    /// A seat, a player's number, `stock` or `hand` is missing.
    #[error("expected a hand")]
    ExpectedHand,
    /// A suit is missing.
    #[error("expected a suit")]
    ExpectedSuit,
    /// A shape such as `4333` or `5xxx` is missing.
    #[error("expected a shape")]
    ExpectedShape,
    /// More follows a whole expression.
    #[error("expected an operator or the end")]
    ExpectedEnd,
    /// `=` stands where `==` was probably meant.
    #[error("= defines a name, and == compares")]
    SingleEquals,
    /// The first name is unknown; the second is the nearest that is known.
    #[error("{0:?} is not known")]
    UnknownName(String, Option<String>),
    /// This word starts a statement, and the text is no script.
    #[error("{0:?} is a statement, which belongs in a script")]
    Statement(String),
    /// The text would not give what it seems to ask. These are ways to write what it may mean.
    #[error("{0}")]
    Doubtful(Doubt, Vec<String>),
    /// Jokers are asked about, and the pack has none.
    #[error("the pack has no jokers")]
    NoJokers,
    /// `sum` is asked for, and this card of the pack has no [value](crate::Values).
    #[error("{0} has no value")]
    NoValue(Card),
    /// This name is defined already.
    #[error("{0:?} is defined twice")]
    Redefined(String),
    /// This function of `dealer` is not offered.
    #[error("{0} is not supported")]
    Unsupported(&'static str),
    /// The plan deals no cards to this hand.
    #[error("that hand is not dealt")]
    NotDealt(Holder),
    /// A shape has the first number of cards, and the hand the second.
    #[error("the shape has {0} cards, and the hand {1}")]
    ShapeSize(usize, usize),
    /// `pattern` is for hands of up to 19 cards, and this one has so many.
    #[error("a hand of {0} cards is too large for a pattern")]
    PatternSize(usize),
    /// A category of poker, such as `full house`, is missing.
    #[error("expected a category of poker")]
    ExpectedCategory,
    /// Poker needs the plain pack of 52, and not this one.
    #[error("poker needs the plain pack of 52")]
    PokerPack(Pack),
    /// Poker knows no wild cards, and the plan has some.
    #[error("poker knows no wild cards")]
    PokerWild,
    /// Poker needs five cards, and a hand with the community has only so many.
    #[error("poker needs five cards, and the hand has {0}")]
    PokerSize(usize),
    /// `wins`, `ties` and `equity` are about one player among several.
    #[error("this needs one player among several")]
    NoShowdown,
    /// `tricks` needs four hands of 13 from the plain pack of 52.
    #[error("tricks needs the four hands of bridge")]
    TricksPack,
    /// The bound of a `rnd` depends on `tricks`.
    #[error("the bound of rnd cannot depend on tricks")]
    RandomTricks,
    /// `equity` is a fraction, so it can only be a whole question.
    #[error("equity stands only as a whole question")]
    EquityAsPart,
    /// This depends on suits, and the plan gives or leaves out some cards by their faces alone.
    #[error("this depends on suits, which are not given")]
    NeedsSuits,
    /// A card is misspelt.
    #[error(transparent)]
    Card(NotationError),
    /// `rnd` draws from a seed, so it is in no exact count, and in no deal of one's own.
    #[error("rnd needs the deals of a seed")]
    Random,
    /// The cards of a `predeal` cannot be given.
    #[error(transparent)]
    Give(GiveError),
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OddsError {
    /// A question is not in the language.
    #[error(transparent)]
    Text(#[from] ConditionError),
    /// A deal divides by zero.
    #[error(transparent)]
    DivisionByZero(#[from] DivisionByZero),
    /// This question has more different values than are counted: about 50,000 for all questions.
    #[error("{0:?} has too many different values")]
    TooManyValues(String),
    /// An exact count would take more time or memory than its [`Effort`](super::Effort) allows.
    #[error("an exact count is too much work")]
    TooMuchWork,
    /// This player cannot have that range.
    #[error("the range of player {0}: {1}")]
    HandRange(Player, HandRangeFault),
    /// The ranges need the same cards: always, or so often that no sample could be dealt.
    #[error("the ranges need the same cards")]
    RangesClash,
    /// [`Deals`](super::Deals) has given up.
    #[error("no deal meets the condition, or very few")]
    NoneFound,
    /// A deal of one's own lacks this hand, which is asked about.
    #[error("a hand that is asked about is missing")]
    MissingHand(Holder),
    /// A deal of one's own has more hands than the plan's number of players, which is this.
    #[error("the deal has more than {0} hands")]
    TooManyHands(usize),
    /// A hand of a deal of one's own has another size than in the plan.
    #[error("a hand has {cards} cards, and the plan gives it {planned}")]
    WrongSize {
        /// Whose hand it is.
        holder: Holder,
        /// How many cards it has.
        cards: usize,
        /// How many it has in the plan.
        planned: usize,
    },
    /// In a deal of one's own, a card that the plan gives to a hand is not there.
    #[error("a card is not where the plan gives it")]
    NotAsGiven,
    /// Poker needs five cards, and a hand of one's own with the community has only so many.
    #[error("poker needs five cards, and a hand has {0}")]
    TooFewForPoker(usize),
    /// A deal of one's own has this card more often than the pack.
    #[error("the deal has {0} more often than the pack")]
    NotInPack(Card),
    /// Odds that are not samples for the same questions cannot be merged.
    #[error("these odds do not belong together")]
    Unrelated,
    /// Samples that share a deal cannot be merged, since it would count twice.
    #[error("these samples share a deal")]
    Overlap,
}

/// Why a hand cannot have a [range](crate::HandRange).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandRangeFault {
    /// A range is for two cards, and the hand has so many, which may be none.
    #[error("it is for two cards, and the hand has {0}")]
    Size(usize),
    /// None of its hands is possible, with the cards that are given and left out.
    #[error("none of its hands is possible")]
    Empty,
    /// The hand has a range already.
    #[error("the hand has a range already")]
    Twice,
    /// Player 1 draws, and the other hands hold only what they are given.
    #[error("it does not go with drawing")]
    Drawing,
    /// The plan has several packs.
    #[error("it needs a single pack")]
    SeveralPacks,
    /// The plan gives or leaves out some cards by their faces alone.
    #[error("it depends on suits, which are not given")]
    NeedsSuits,
}

/// A deal for which a divisor was 0.
///
/// [`Condition::excerpt`](super::Condition::excerpt) and
/// [`Questions::excerpt`](super::Questions::excerpt) give the line that has the division.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("division by zero")]
#[non_exhaustive]
pub struct DivisionByZero {
    /// Which of the texts that have been read has the division, from 0.
    pub text: usize,
    /// How many characters of that text come before it.
    pub at: usize,
    /// The deal, if it is one of a seed.
    pub deal: Option<ShuffleNumber>,
}

/// A place in one of the texts that have been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TextPlace {
    pub(crate) text: usize,
    pub(crate) at: usize,
}

impl TextPlace {
    pub(crate) const fn error(self, fault: ConditionFault) -> PlacedFault {
        PlacedFault { place: self, fault, form: None }
    }

    pub(crate) fn doubt(
        self,
        doubt: Doubt,
        readings: impl IntoIterator<Item = String>,
    ) -> PlacedFault {
        self.error(ConditionFault::Doubtful(doubt, readings.into_iter().collect()))
    }
}

/// A [`ConditionError`] without its excerpt. The parser makes many that nobody sees, and an excerpt
/// takes a pass over the text, so only the one that leaves the library gets one.
#[derive(Clone, Debug)]
pub(crate) struct PlacedFault {
    pub(crate) place: TextPlace,
    pub(crate) fault: ConditionFault,
    pub(crate) form: Option<Box<str>>,
}

impl PlacedFault {
    pub(crate) fn in_measure(self, form: String) -> Self {
        use ConditionFault::{Expected, ExpectedHand, ExpectedNumber, ExpectedSuit, ExpectedValue};
        let is_misuse = matches!(
            self.fault,
            Expected(_) | ExpectedHand | ExpectedNumber(..) | ExpectedSuit | ExpectedValue
        );
        Self { form: is_misuse.then(|| form.into()), ..self }
    }
}
