//! Sorting cards that the user brings, which never touches the saved deck.

use std::{
    cell::RefCell,
    io::{self, Write},
    path::Path,
};

use cards::{PackCount, Sorting};
use plumbing::Console;

use super::input::{Input, Purpose};
use crate::{
    cli::SortFlags,
    deal::{Board, Deal},
    error::Error,
    formats::{CardCounter, Format, InputFault, InputNote, NumberSet, ReadOptions, push},
    output::DealWriter,
};

/// How much output is gathered for one write.
const BATCH_BYTES: usize = 64 * 1024;

pub fn run(
    flags: &SortFlags,
    sorting: Sorting,
    format: Format,
    console: &Console,
) -> Result<(), Error> {
    let writer = DealWriter::new(format, console.out, sorting).showing(flags.seat)?;
    let heading = flags.heading.board()?;
    let mut job = Job {
        sorting,
        heading,
        writer,
        pending: Vec::new(),
        deals: 0,
        any_card: false,
        failure: None,
    };
    let packs = flags.packs.unwrap_or(PackCount::ONE);
    if let Some(path) = &flags.input {
        return sort_file(
            job,
            path,
            ReadOptions { packs, encoding: flags.encoding.given },
            format,
            console,
        );
    }
    let mut hand = Vec::new();
    CardCounter::new(packs).read(&flags.cards.join(" "), &mut hand).map_err(Error::TypedCards)?;
    job.add(Deal { hands: vec![hand], ..Deal::default() }).map_err(Error::TypedCards)?;
    if !job.any_card {
        return Err(Error::TypedCards(InputFault::NoCards));
    }
    job.finish();
    job.check_output()
}

fn sort_file(
    job: Job,
    path: &Path,
    options: ReadOptions,
    format: Format,
    console: &Console,
) -> Result<(), Error> {
    let input = Input { path, options, console, purpose: Purpose::Print(format) };
    let job = RefCell::new(job);
    let mut numbers = NumberSet::default();
    let take = |deal: Deal| {
        let mut job = job.borrow_mut();
        let line = deal.line;
        let number = deal.board.number.unwrap_or(job.deals + 1);
        job.add(deal).map_err(|fault| input.error(fault.at(line)))?;
        job.check_output()?;
        Ok((format == Format::Csv && !numbers.insert(number))
            .then_some(InputNote::RepeatedNumber(number)))
    };
    let result = input.read(|| job.borrow_mut().flush(), take);

    // After a bad deal, the whole deals before it are still due.
    let mut job = job.into_inner();
    job.finish();
    result.and(job.check_output())?;
    if job.any_card { Ok(()) } else { Err(input.error(InputFault::NoCards.anywhere())) }
}

struct Job {
    /// The tags that the flags give to every board.
    heading: Board,
    sorting: Sorting,
    writer: DealWriter,
    /// Whole deals that are not written yet.
    pending: Vec<u8>,
    deals: u64,
    any_card: bool,
    failure: Option<io::Error>,
}

impl Job {
    fn add(&mut self, mut deal: Deal) -> Result<(), InputFault> {
        for hand in &mut deal.hands {
            self.sorting.sort(hand);
            self.any_card |= !hand.is_empty();
        }
        deal.board.take_tags(&self.heading);
        self.writer
            .print(self.deals + 1, &deal.board, &deal.hands, &mut self.pending)
            .map_err(InputFault::NotBridge)?;
        self.deals += 1;
        if self.pending.len() >= BATCH_BYTES {
            self.flush();
        }
        Ok(())
    }

    /// A file with no card is refused, so a few empty deals wait until there is one.
    fn flush(&mut self) {
        if self.any_card || self.pending.len() >= BATCH_BYTES {
            let mut out = io::stdout().lock();
            let written = out.write_all(&self.pending).and_then(|()| out.flush());
            self.failure = self.failure.take().or(written.err());
            self.pending.clear();
        }
    }

    fn finish(&mut self) {
        self.writer.finish(&mut self.pending);
        if self.deals > 0 {
            push(&mut self.pending, self.writer.ending());
        }
        self.flush();
    }

    fn check_output(&mut self) -> Result<(), Error> {
        self.failure.take().map_or(Ok(()), |error| Err(error.into()))
    }
}
