//! Taking the parts of one file after another through `convert`.
//!
//! The [`Picker`] keeps or drops each part, which makes it a [`Step`]. That waits in the [`Queue`]
//! for any analysis, and then goes to the [`Output`].

use std::collections::VecDeque;

use cards::Sorting;
use plumbing::Error;

use super::{
    arrange::{FIRST_BOARDS, are_usual},
    findings::Findings,
    flags::ConvertFlags,
    output::{FileState, Output},
    picker::Picker,
    queue::{Queue, ReadAs, Step},
};
use crate::{
    boards::{
        analysis::Analyst,
        input::{Input, Part, Source},
        writer::DealWriter,
    },
    deal::Board,
    formats::FileError,
    terms::read_ahead::ReadAhead,
};

/// No more parts of a file are held while its first boards are looked for.
const MAX_AHEAD: usize = 100_000;

pub struct Job {
    pub stops_at_count: bool,
    picker: Picker,
    queue: Queue,
    output: Output,
    /// How many deals the file that is being read has had.
    deals_of_file: u64,
}

impl Job {
    pub fn new(
        flags: &ConvertFlags,
        writer: DealWriter,
        sorting: Sorting,
        analyst: Option<Analyst>,
    ) -> Result<Self, Error> {
        Ok(Self {
            stops_at_count: true,
            picker: Picker::new(flags)?,
            queue: Queue::new(analyst),
            output: Output::open(flags, writer, sorting)?,
            deals_of_file: 0,
        })
    }

    fn is_done(&self) -> bool {
        self.stops_at_count && self.picker.has_enough()
    }

    /// Reads a file. If that is the output too, it is refused where anything of it would be lost.
    pub fn read(&mut self, source: Source, is_output: bool) -> Result<(), Error> {
        if self.is_done() {
            return Ok(());
        }
        let shows_progress = source.shows_progress && !self.picker.solves();
        let mut input = Source { shows_progress, ..source }.open()?;
        let copies_text = self.output.start_file(input.format());
        let (ahead, is_usual) = self.look_ahead(&mut input);
        let mut file = FileState::new(is_usual, source);
        self.deals_of_file = 0;
        let taken = self.take_all(ahead.into_iter().chain(input), copies_text, &mut file, source);
        // The boards before a bad one are still due.
        self.write_waiting(&mut file, source)?;
        taken?;
        self.output.close_file(file, self.queue.solves(), is_output.then_some(source))
    }

    fn take_all(
        &mut self,
        mut parts: impl Iterator<Item = Result<Part, FileError>>,
        copies_text: bool,
        file: &mut FileState,
        source: Source,
    ) -> Result<(), Error> {
        let mut ahead =
            ReadAhead::new(self.picker.solves(), self.picker.threads(), source.console.err);
        while let Some(part) = ahead.next(&mut parts, self.picker.tally.as_mut()) {
            // The games that follow the last board may belong to it.
            let is_text = matches!(&part, Ok(Part::Entry(entry)) if !entry.has_deal());
            if self.is_done() && !is_text {
                break;
            }
            let step = self.choose(part?, source)?;
            self.queue.push(step).map_err(|error| source.error(error))?;
            if !self.queue.waits_for_more() {
                self.write_waiting(file, source)?;
            }
            if self.is_done() && !copies_text {
                break;
            }
        }
        Ok(())
    }

    /// The first parts of a file, and whether its dealers and vulnerability are only the usual ones.
    /// Where no flag could change those, they are left as they are. A page gets its layout here.
    fn look_ahead(&mut self, input: &mut Input) -> (VecDeque<Result<Part, FileError>>, bool) {
        let numbering = self.output.arranger.numbering;
        let has_script = self.picker.has_script();
        let may_change = numbering.first_board.is_some() || numbering.rotates || has_script;
        let wanted =
            if may_change { FIRST_BOARDS } else { usize::from(self.output.writer.lacks_layout()) };
        let mut ahead = VecDeque::new();
        let mut boards = Vec::new();
        while boards.len() < wanted
            && ahead.len() < MAX_AHEAD
            && let Some(part) = input.next()
        {
            if let Ok(Part::Entry(entry)) = &part
                && entry.has_deal()
            {
                boards.push(entry.deal.board.clone());
            }
            ahead.push_back(part);
        }
        self.output.writer.settle_layout(boards.first().unwrap_or(&Board::default()));
        (ahead, may_change && are_usual(boards.iter()))
    }

    fn choose(&mut self, part: Part, source: Source) -> Result<Step, Error> {
        let entry = match part {
            Part::Unused(unused) => return Ok(Step::Unused(unused.detail)),
            Part::Entry(entry) if !entry.has_deal() => return Ok(Step::Text(entry)),
            Part::Entry(entry) => entry,
        };
        self.deals_of_file += 1;
        let is_picked = self.picker.picks(&entry.deal, source.path)?;
        // The first deal has the condition compiled.
        if let Some(tally) = self.picker.tally.as_ref().filter(|_| self.picker.read == 1) {
            self.output.arranger.of_script = tally.compiled.board();
            self.output.arranger.picks = tally.compiled.condition.selects();
        }
        let read_as = ReadAs { in_file: self.deals_of_file, in_all_files: self.picker.read };
        Ok(if is_picked { Step::Board(entry, read_as) } else { Step::Dropped(entry) })
    }

    fn write_waiting(&mut self, file: &mut FileState, source: Source) -> Result<(), Error> {
        self.queue.drain()?.try_for_each(|step| self.output.write_step(step, file, source))
    }

    /// Completes the output, whether or not all was `read`.
    pub fn finish(self, read: Result<(), Error>) -> Result<Findings, Error> {
        self.output.finish(self.picker.read, read)
    }
}
