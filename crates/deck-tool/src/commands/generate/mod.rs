//! `generate`: many numbered deals, on all cores, in constant memory.

mod generator;
mod pipeline;
mod progress;

use std::{
    io::{self, IsTerminal},
    num::NonZero,
    path::Path,
    thread,
};

use generator::Generator;
use plumbing::{Console, OutputStyle, SeedLength};
use progress::Progress;

use crate::{
    cli::GenerateFlags,
    destination::Destination,
    formats::Format,
    messages::{Message, say},
    usage::UsageError,
};

pub fn run(flags: &GenerateFlags, format: Option<Format>, console: &Console) -> anyhow::Result<()> {
    let last = flags.start.checked_add(flags.count - 1).ok_or(UsageError::PastLastDeal)?;
    let file = flags.output.as_deref().filter(|&path| path != Path::new("-"));
    let asked = format.or_else(|| file.map_or(Some(Format::Table), Format::of_file));
    let style = if file.is_some() {
        OutputStyle { color: false, width: OutputStyle::PLAIN.width, ..console.out }
    } else {
        console.out
    };
    let seed = flags.deal.seed.clone().map_or_else(|| plumbing::draw_seed(SeedLength::Full), Ok)?;
    let generator = Generator::new(flags, &seed, asked.unwrap_or(Format::Text), style)?;
    let mut destination = Destination::open(file, flags.force)?;

    if asked.is_none() {
        console.note(&say(console.err, Message::UnknownExtension));
    }
    if flags.deal.seed.is_none() {
        console.note(&say(console.err, Message::SecretSeed(&seed)));
    }
    let threads = flags
        .threads
        .map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), |n| n as usize);
    let deals_go_elsewhere = file.is_some() || !io::stdout().is_terminal();
    let progress = Progress::new(flags.count, console.err, deals_go_elsewhere);
    pipeline::run(flags.start..=last, threads, generator, |bytes, deals| {
        progress.advance(deals);
        destination.write(bytes)
    })?;
    drop(progress);
    destination.finish()?;
    if let Some(path) = file {
        console.note(&say(console.err, Message::Wrote(flags.count, path)));
    }
    Ok(())
}
