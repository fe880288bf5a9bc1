//! How rare a condition is, for a search that has found nothing for a while.

use cards::odds::Count;

use super::{CompiledTerms, error::TermsError};

/// So many of all deals meet a condition.
#[derive(Clone, Debug)]
pub struct Rarity {
    pub matched: Count,
    pub deals: Count,
}

/// What a user is told of a rare condition.
#[derive(Clone, Debug)]
pub struct RareCondition {
    pub rarity: Rarity,
    /// The `--max-tries` that it needs, if the present one is less. It stops at the end of 128 bits.
    pub needs_tries: Option<u128>,
}

impl Rarity {
    pub fn in_search(self, boards: u64, max_tries: u64) -> RareCondition {
        let needs_tries = Some(self.tries_for(boards)).filter(|&tries| tries > max_tries.into());
        RareCondition { rarity: self, needs_tries }
    }

    /// A `--max-tries` that finds so many boards in about 99 of 100 runs, rounded up to one digit.
    fn tries_for(&self, boards: u64) -> u128 {
        // A board takes K times the usual number of tries, or more, with a chance of e to the -K.
        let times = (100 * u128::from(boards)).ilog2() * 7 / 10 + 1;
        let tries = (self.deals.clone() * times.into()).checked_div(&self.matched);
        let tries = tries.and_then(|tries| tries.to_u128()).unwrap_or(u128::MAX);
        let unit = 10_u128.pow(tries.ilog10());
        tries.div_ceil(unit).saturating_mul(unit)
    }
}

impl CompiledTerms {
    /// Counts the condition, if that is quick and has not been done, and refuses an impossible one.
    pub fn count_rarity(&self) -> Result<Option<Rarity>, TermsError> {
        let count = || {
            self.condition
                .rarity()
                .map(|odds| Rarity { matched: odds.matched(), deals: odds.tries() })
        };
        match self.rarity.get_or_init(count) {
            Some(rarity) if rarity.matched == 0 => Err(TermsError::Impossible),
            rarity => Ok(rarity.clone()),
        }
    }

    /// Refuses a condition of a mix if a quick count shows that no deal meets it and `--where`.
    pub fn check_mix(&self, text: &str) -> Result<(), TermsError> {
        match self.condition.and(text).ok().and_then(|both| both.rarity()) {
            Some(odds) if odds.matched() == 0 => Err(TermsError::ImpossibleMix(text.to_owned())),
            _ => Ok(()),
        }
    }

    /// The rarity, if a search has had it counted.
    pub fn known_rarity(&self) -> Option<Rarity> {
        self.rarity.get()?.clone()
    }
}
