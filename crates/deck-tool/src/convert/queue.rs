//! The parts that have been picked or dropped, and are still to be written.
//!
//! With `--analyse` they wait here until they have enough boards to keep every core busy.

use std::{mem, vec};

use cards::{BridgeDeal, bridge::FullDeal};
use plumbing::Error;

use crate::{
    boards::analysis::Analyst,
    deal::Deal,
    formats::{Detail, Entry, InputError, InputFault},
};

/// No more parts wait for the analysis of the boards among them.
const MAX_WAITING_STEPS: usize = 10_000;

/// A part of a file, and what is to become of it.
pub enum Step {
    Unused(Detail),
    /// A part of a PBN file that has no deal.
    Text(Box<Entry>),
    Dropped(Box<Entry>),
    Board(Box<Entry>, ReadAs),
}

/// Which deal of its file a board was, and which of all files, counted from 1.
#[derive(Clone, Copy)]
pub struct ReadAs {
    pub in_file: u64,
    pub in_all_files: u64,
}

pub struct Queue {
    analyst: Option<Analyst>,
    steps: Vec<Step>,
    /// With `--analyse`, the deal of each board among them.
    unsolved: Vec<FullDeal>,
}

impl Queue {
    pub const fn new(analyst: Option<Analyst>) -> Self {
        Self { analyst, steps: Vec::new(), unsolved: Vec::new() }
    }

    pub const fn solves(&self) -> bool {
        self.analyst.is_some()
    }

    /// Refuses a board that is to be solved, and cannot be.
    pub fn push(&mut self, step: Step) -> Result<(), InputError> {
        if self.solves()
            && let Step::Board(entry, read_as) = &step
        {
            let deal = full_deal(&entry.deal, read_as.in_all_files);
            self.unsolved.push(deal.map_err(|fault| fault.at(entry.deal.line))?);
        }
        self.steps.push(step);
        Ok(())
    }

    /// Whether there are boards to solve, but too few as yet.
    pub fn waits_for_more(&self) -> bool {
        let group_size = self.analyst.as_ref().map_or(0, Analyst::group_size);
        (1..group_size).contains(&self.unsolved.len()) && self.steps.len() < MAX_WAITING_STEPS
    }

    /// Takes out all the steps, with their boards solved. After a failure none is left either.
    pub fn drain(&mut self) -> Result<vec::Drain<'_, Step>, Error> {
        let unsolved = mem::take(&mut self.unsolved);
        if let Some(analyst) = self.analyst.as_mut().filter(|_| !unsolved.is_empty()) {
            let mut tables =
                analyst.solve(&unsolved).inspect_err(|_| self.steps.clear())?.into_iter();
            for step in &mut self.steps {
                if let Step::Board(entry, _) = step {
                    entry.deal.board.tricks = tables.next();
                }
            }
        }
        Ok(self.steps.drain(..))
    }
}

/// The deal for the solver. One that has no number is called by its `place`.
fn full_deal(deal: &Deal, place: u64) -> Result<FullDeal, InputFault> {
    let full = BridgeDeal::from_hands(&deal.hands).ok().and_then(|hands| FullDeal::new(&hands));
    full.ok_or_else(|| InputFault::NotFull(deal.board.label(deal.board.number.unwrap_or(place))))
}
