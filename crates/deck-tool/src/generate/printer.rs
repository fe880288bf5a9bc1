//! Printing deals one after another on this thread, with their analysis if that is wanted.

use cards::{DealPlan, Seed, ShuffleNumber};
use plumbing::{Error, Progress};

use super::BATCH_BYTES;
use crate::{
    boards::{
        analysis::{Analyst, full_deals},
        destination::Destination,
        generator::{Chosen, Generator},
    },
    formats::FormatError,
};

/// Holds deals back until there are enough to keep every core busy with solving them.
pub struct Analysis<'a> {
    analyst: Analyst,
    seed: &'a Seed,
    plan: &'a DealPlan,
    waiting: Vec<(ShuffleNumber, Option<Chosen>)>,
}

impl<'a> Analysis<'a> {
    /// Refuses a plan that does not make four full hands. Its last deal shows that as well as any.
    pub fn new(analyst: Analyst, seed: &'a Seed, plan: &'a DealPlan) -> Result<Self, FormatError> {
        full_deals(seed, plan, [ShuffleNumber::MAX]).ok_or(FormatError::NeverFull)?;
        Ok(Self { analyst, seed, plan, waiting: Vec::new() })
    }

    fn print_waiting(&mut self, generator: &mut Generator, out: &mut Vec<u8>) -> Result<(), Error> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        let numbers = self.waiting.iter().map(|&(number, _)| number);
        let deals = full_deals(self.seed, self.plan, numbers).ok_or(FormatError::NeverFull)?;
        let tables = self.analyst.solve(&deals)?;
        for ((number, chosen), table) in self.waiting.drain(..).zip(tables) {
            generator.set_tricks(Some(table));
            generator.print(number, chosen, out);
        }
        Ok(())
    }
}

pub struct Printer<'a> {
    generator: Generator,
    analysis: Option<Analysis<'a>>,
    destination: &'a mut Destination,
    /// What has not been written yet.
    out: Vec<u8>,
}

impl<'a> Printer<'a> {
    pub const fn new(
        generator: Generator,
        analysis: Option<Analysis<'a>>,
        destination: &'a mut Destination,
    ) -> Self {
        Self { generator, analysis, destination, out: Vec::new() }
    }

    /// Takes the next deal. The bar makes way for whatever that brings to the screen.
    pub fn print(
        &mut self,
        number: ShuffleNumber,
        chosen: Option<Chosen>,
        progress: &Progress,
    ) -> Result<(), Error> {
        let has_enough = if let Some(analysis) = &mut self.analysis {
            analysis.waiting.push((number, chosen));
            analysis.waiting.len() == analysis.analyst.group_size()
        } else {
            self.generator.print(number, chosen, &mut self.out);
            self.out.len() > BATCH_BYTES
        };
        if has_enough { progress.aside(|| self.write_all()) } else { Ok(()) }
    }

    /// Writes the deals that do not wait for their analysis.
    pub fn write_ready(&mut self) -> Result<(), Error> {
        self.destination.write(self.out.drain(..).as_slice())
    }

    fn write_all(&mut self) -> Result<(), Error> {
        if let Some(analysis) = &mut self.analysis {
            analysis.print_waiting(&mut self.generator, &mut self.out)?;
        }
        self.write_ready()
    }

    /// Writes all that has been held back.
    pub fn finish(mut self) -> Result<(), Error> {
        self.write_all()?;
        self.generator.finish(&mut self.out);
        self.write_ready()
    }
}
