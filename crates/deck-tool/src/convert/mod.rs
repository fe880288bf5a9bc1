//! `convert`: the deals of files, picked, renumbered and written again, one at a time.

mod arrange;
mod findings;
pub mod flags;
mod job;
mod output;
mod picker;
mod queue;
mod words;

use std::io::{self, IsTerminal};

use cards::{Order, SortBy, Sorting};
use flags::ConvertFlags;
use job::Job;
use plumbing::{Console, Error};
use words::ConvertError;

use crate::{
    boards::{analysis::Analyst, input::Source, words::BoardsMessage, writer::DealWriter},
    threads,
};

pub fn run(flags: &ConvertFlags, console: &Console) -> Result<(), Error> {
    let file = flags.output.file();
    let format = flags.output.format()?.unwrap_or(flags.output.usual_format());
    let sorting = Sorting::new(SortBy::Suit, Order::default());
    let writer = DealWriter::new(format, flags.output.style(console.out), sorting)
        .showing(&flags.output.view())?;

    let solves = flags.output.solves(format)?;
    let analyst = solves.then(|| Analyst::new(threads::count(flags.threads), None, console.err));

    let options = flags.read_options();
    // The analysis has a bar of its own.
    let shows_progress = !solves && (file.is_some() || !io::stdout().is_terminal());
    let sources = flags.files.iter().map(|path| Source { path, options, console, shows_progress });
    let is_output = |source: Source| file.is_some_and(|file| source.is_file(file));
    let replaced = sources.clone().find(|&source| is_output(source));
    if let Some(source) = replaced.filter(|_| !format.is_read_back()) {
        return Err(ConvertError::WouldLose(source.path.to_owned(), None).into());
    }

    let mut job = Job::new(flags, writer, sorting, analyst)?;
    // An input that is replaced must be read to its end, for all that it has besides its boards.
    job.stops_at_count = replaced.is_none();
    let read = sources.into_iter().try_for_each(|source| job.read(source, is_output(source)));
    let mut findings = job.finish(read)?;

    findings.not_held.extend(flags.heading.lost_in(format).chain(flags.output.withheld()));
    let written = findings.written;
    findings.tell(console);
    if let Some(path) = file {
        console.tell(&BoardsMessage::Wrote(written, path));
    }
    Ok(())
}
