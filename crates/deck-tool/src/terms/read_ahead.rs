//! Reading ahead in a file, so that `tricks` can solve its deals on every core.

use std::collections::VecDeque;

use plumbing::{OutputStyle, Progress};

use super::file_tally::FileTally;
use crate::{boards::input::Part, formats::FileError};

/// The threads wait for each other at the end of a group of deals.
const DEALS_FOR_A_THREAD: usize = 16;

/// Gives the parts of one file in their order.
pub struct ReadAhead {
    waiting: VecDeque<Result<Part, FileError>>,
    /// How many parts are read at once. Without `tricks` none is read ahead.
    group: usize,
    progress: Progress,
}

impl ReadAhead {
    pub fn new(solves: bool, threads: usize, style: OutputStyle) -> Self {
        let group = if solves { threads * DEALS_FOR_A_THREAD } else { 0 };
        Self { waiting: VecDeque::new(), group, progress: Progress::of_tested(style, solves) }
    }

    /// The next part. The tally starts with the first deal, so until then nothing is read ahead.
    pub fn next(
        &mut self,
        parts: &mut impl Iterator<Item = Result<Part, FileError>>,
        tally: Option<&mut FileTally>,
    ) -> Option<Result<Part, FileError>> {
        let Some(tally) = tally.filter(|_| self.group > 0) else { return parts.next() };
        if self.waiting.is_empty() {
            for part in parts.take(self.group) {
                let is_last = part.is_err();
                self.waiting.push_back(part);
                if is_last {
                    break;
                }
            }
            let deals = self.waiting.iter().filter_map(|part| match part {
                Ok(Part::Entry(entry)) if entry.has_deal() => Some(&entry.deal),
                Ok(Part::Entry(_) | Part::Unused(_)) | Err(_) => None,
            });
            tally.solve_ahead(deals.clone());
            self.progress.advance(deals.count() as u64);
        }
        self.waiting.pop_front()
    }
}
