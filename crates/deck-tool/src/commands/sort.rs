//! Sorting cards that the user brings, which never touches the saved deck.

use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::Path,
};

use cards::{PackCount, Sorting};
use plumbing::Console;

use crate::{
    cli::SortFlags,
    deal::Board,
    formats::{CardCounter, FileError, Format, InputError, InputFault, Item, Reader},
    messages::{Message, say},
    output::DealWriter,
    usage::UsageError,
};

/// How much output is gathered for one write.
const BATCH_BYTES: usize = 64 * 1024;

pub fn run(
    flags: &SortFlags,
    sorting: Sorting,
    format: Format,
    console: &Console,
) -> anyhow::Result<()> {
    let writer = DealWriter::new(format, console.out, sorting);
    let mut job =
        Job { sorting, packs: flags.packs.unwrap_or(PackCount::ONE), writer, pending: Vec::new() };
    let mut out = io::stdout().lock();
    let sorted = match &flags.input {
        Some(path) => job.sort_file(path, console, &mut out),
        None => job.sort_arguments(&flags.cards).map_err(Into::into),
    };
    // After a bad deal, the whole deals before it are still due.
    let flushed = job.flush(&mut out);
    sorted.and(flushed.map_err(Into::into))
}

struct Job {
    sorting: Sorting,
    packs: PackCount,
    writer: DealWriter,
    /// Whole deals that are not written yet.
    pending: Vec<u8>,
}

impl Job {
    fn sort_arguments(&mut self, arguments: &[String]) -> Result<(), UsageError> {
        let mut hand = Vec::new();
        CardCounter::new(self.packs)
            .read(&arguments.join(" "), &mut hand)
            .map_err(UsageError::BadHand)?;
        if hand.is_empty() {
            return Err(UsageError::BadHand(InputFault::NoCards));
        }
        self.sorting.sort(&mut hand);
        let printed = self.writer.print(1, &Board::default(), &[hand], &mut self.pending);
        printed.map_err(|error| UsageError::BadHand(InputFault::NotBridge(error)))
    }

    fn sort_file(
        &mut self,
        path: &Path,
        console: &Console,
        out: &mut impl Write,
    ) -> anyhow::Result<()> {
        let refuse = |error| FileError { path: path.to_owned(), error };
        let mut reader =
            Reader::new(open(path, console).map_err(refuse)?, self.packs).map_err(refuse)?;
        let (mut number, mut any_card) = (0, false);
        while let Some(item) = reader.next_item().map_err(refuse)? {
            let mut deal = match item {
                Item::Deal(deal) => deal,
                Item::Skipped(line) => {
                    console.note(&say(console.err, Message::SkippedGame(line)));
                    continue;
                }
            };
            for hand in &mut deal.hands {
                self.sorting.sort(hand);
                any_card |= !hand.is_empty();
            }
            number += 1;
            let printed = self.writer.print(number, &deal.board, &deal.hands, &mut self.pending);
            printed.map_err(|error| refuse(InputFault::NotBridge(error).at(deal.line)))?;
            if self.pending.len() >= BATCH_BYTES || any_card && reader.may_block() {
                self.flush(out)?;
            }
        }
        if !any_card {
            self.pending.clear();
            return Err(refuse(InputFault::NoCards.anywhere()).into());
        }
        Ok(())
    }

    fn flush(&mut self, out: &mut impl Write) -> io::Result<()> {
        let written = out.write_all(&self.pending);
        self.pending.clear();
        written.and_then(|()| out.flush())
    }
}

fn open(path: &Path, console: &Console) -> Result<Box<dyn Read>, InputError> {
    if path != Path::new("-") {
        return Ok(Box::new(
            File::open(path).map_err(|error| InputFault::Unreadable(error).anywhere())?,
        ));
    }
    if io::stdin().is_terminal() {
        console.note(&say(console.err, Message::TypeCards));
    }
    Ok(Box::new(io::stdin().lock()))
}
