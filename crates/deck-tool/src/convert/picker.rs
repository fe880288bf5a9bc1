//! Choosing the boards that are wanted, by a condition and a count.

use std::path::Path;

use plumbing::Error;

use super::flags::ConvertFlags;
use crate::{
    deal::Deal,
    terms::file_tally::{FileTally, Inquiry},
};

pub struct Picker {
    /// The condition and the script, and once a deal has been read, the same compiled.
    inquiry: Option<Inquiry<'static>>,
    pub tally: Option<FileTally>,
    /// Finding this out compiles the texts, so it is done once.
    solves: bool,
    wanted: Option<u64>,
    picked: u64,
    /// How many deals it has looked at.
    pub read: u64,
}

impl Picker {
    pub fn new(flags: &ConvertFlags) -> Result<Self, Error> {
        let inquiry = flags.inquiry()?;
        let solves = inquiry.as_ref().is_some_and(Inquiry::solves);
        Ok(Self { inquiry, tally: None, solves, wanted: flags.count, picked: 0, read: 0 })
    }

    /// Whether the condition asks for `tricks`.
    pub const fn solves(&self) -> bool {
        self.solves
    }

    pub fn threads(&self) -> usize {
        self.inquiry.as_ref().map_or(1, |inquiry| inquiry.threads)
    }

    pub fn has_script(&self) -> bool {
        self.inquiry.as_ref().is_some_and(|inquiry| inquiry.terms.script.is_some())
    }

    pub fn has_enough(&self) -> bool {
        self.wanted == Some(self.picked)
    }

    /// Counts a deal of this file, and tells whether it is wanted.
    pub fn picks(&mut self, deal: &Deal, path: &Path) -> Result<bool, Error> {
        if self.has_enough() {
            return Ok(false);
        }
        self.read += 1;
        let fits = match &self.inquiry {
            Some(inquiry) => inquiry.test(&mut self.tally, deal, path)?,
            None => true,
        };
        self.picked += u64::from(fits);
        Ok(fits)
    }
}
