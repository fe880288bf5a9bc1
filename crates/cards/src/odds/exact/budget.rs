//! How much work and memory an exact count may take.

use crate::odds::{count::Count, error::OddsError};

/// How hard to try for an exact count. The limits are in steps and not in seconds, so every machine
/// makes the same choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// About a second, and 256 MiB.
    Quick,
    /// About an hour, and 2 GiB.
    Thorough,
}

/// What is left to spend. A step is about a nanosecond.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    pub(super) steps: u128,
    pub(super) bytes: usize,
}

#[derive(Debug)]
pub(super) struct OverBudget;

impl From<OverBudget> for OddsError {
    fn from(OverBudget: OverBudget) -> Self {
        Self::TooMuchWork
    }
}

impl Budget {
    /// A little of the memory is kept back for the rest of the program.
    pub(super) const fn new(effort: Effort) -> Self {
        match effort {
            Effort::Quick => Self { steps: 1_000_000_000, bytes: 220 << 20 },
            Effort::Thorough => Self { steps: 4_000_000_000_000, bytes: 1900 << 20 },
        }
    }

    /// Runs `work` on at most so many of the steps, and takes off those that it has spent.
    pub(super) fn lend<T>(&mut self, most: u128, work: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.steps.saturating_sub(most);
        self.steps -= kept;
        let result = work(self);
        self.steps += kept;
        result
    }

    #[inline]
    pub(super) fn spend(&mut self, steps: usize) -> Result<(), OverBudget> {
        let left = self.steps.checked_sub(steps as u128);
        self.steps = left.unwrap_or(0);
        left.map(drop).ok_or(OverBudget)
    }

    /// Checks that so many things of this size fit.
    pub(super) fn check_memory_for(&self, things: &Count, bytes: usize) -> Result<(), OverBudget> {
        if *things <= (self.bytes / bytes) as u128 { Ok(()) } else { Err(OverBudget) }
    }

    pub(super) const fn check_memory(&self, bytes: usize) -> Result<(), OverBudget> {
        if bytes <= self.bytes { Ok(()) } else { Err(OverBudget) }
    }
}
