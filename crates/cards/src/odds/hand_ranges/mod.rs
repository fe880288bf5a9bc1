//! Hands that are any of a range, as in `QQ+,AK`.

mod chooser;
mod dealer;

use chooser::Chooser;
pub(super) use dealer::RangeDealer;

use super::error::{HandRangeFault, OddsError};
use crate::{
    card::CardSet,
    dealing::{DealPlan, Holder},
    notation::HandRange,
    numbers::Player,
};

/// A hand of the plan, with each choice of the cards that are not given to it.
#[derive(Clone, Debug)]
pub(super) struct OpenHand {
    pub(super) hand: usize,
    pub(super) choices: Vec<CardSet>,
}

impl OpenHand {
    fn of_range(
        plan: &DealPlan,
        player: Player,
        range: &HandRange,
    ) -> Result<Self, HandRangeFault> {
        let hand = plan.index_of(Holder::Player(player)).ok_or(HandRangeFault::Size(0))?;
        if plan.size_of(hand) != 2 {
            return Err(HandRangeFault::Size(plan.size_of(hand)));
        } else if plan.pack().copies().get() > 1 {
            return Err(HandRangeFault::SeveralPacks);
        } else if !plan.open_faces().is_empty() {
            return Err(HandRangeFault::NeedsSuits);
        }
        let given = CardSet::from_bits(plan.given_sets(&[hand])[0]);
        let available = plan.free_cards() | given;
        let fits = |cards: &CardSet| given.is_subset(*cards) && cards.is_subset(available);
        let choices: Vec<CardSet> = range.hands().filter(fits).map(|cards| cards - given).collect();
        if choices.is_empty() { Err(HandRangeFault::Empty) } else { Ok(Self { hand, choices }) }
    }
}

/// The ranges of some hands, which are known to allow a deal.
#[derive(Debug)]
pub(super) struct HandRanges {
    /// The narrowest comes first.
    pub(super) hands: Vec<OpenHand>,
    chooser: Chooser,
}

impl HandRanges {
    pub(super) fn new(plan: &DealPlan, ranges: &[(Player, HandRange)]) -> Result<Self, OddsError> {
        let mut hands: Vec<OpenHand> = Vec::new();
        for (player, range) in ranges {
            let is_second = hands.iter().any(|open| open.hand == player.index());
            let open = if is_second {
                Err(HandRangeFault::Twice)
            } else {
                OpenHand::of_range(plan, *player, range)
            };
            hands.push(open.map_err(|fault| OddsError::HandRange(*player, fault))?);
        }
        hands.sort_by_key(|open| (open.choices.len(), open.hand));
        let chooser = Chooser::new(&hands).ok_or(OddsError::RangesClash)?;
        Ok(Self { hands, chooser })
    }
}

/// The ways to make a choice for every hand, with those that clash.
pub(super) fn most_fillings(hands: &[OpenHand]) -> u128 {
    hands.iter().fold(1, |all, open| all.saturating_mul(open.choices.len() as u128))
}

/// Hands `take` each way to make a choice for every hand, in which no two share a card.
pub(super) fn for_each_filling<E>(
    hands: &[OpenHand],
    take: &mut impl FnMut(&[CardSet]) -> Result<(), E>,
) -> Result<(), E> {
    fn fill<E>(
        hands: &[OpenHand],
        chosen: &mut Vec<CardSet>,
        take: &mut impl FnMut(&[CardSet]) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(open) = hands.get(chosen.len()) else { return take(chosen) };
        let taken = chosen.iter().fold(CardSet::EMPTY, |all, &cards| all | cards);
        for &cards in open.choices.iter().filter(|&&cards| (cards & taken).is_empty()) {
            chosen.push(cards);
            fill(hands, chosen, take)?;
            chosen.pop();
        }
        Ok(())
    }
    fill(hands, &mut Vec::new(), take)
}
