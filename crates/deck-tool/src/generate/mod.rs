//! `generate`: many numbered deals, on all cores, in constant memory.

pub mod flags;
mod printer;
mod words;

use std::{
    io::{self, IsTerminal},
    ops::ControlFlow,
};

use cards::{
    Seed, ShuffleNumber,
    odds::{Deals, Script},
};
use flags::GenerateFlags;
use plumbing::{Console, Error, Message, Progress, SeedLength};
use printer::{Analysis, Printer};
use words::GenerateMessage;

use crate::{
    boards::{
        analysis::Analyst,
        destination::Destination,
        generator::{Chosen, Generator},
        numbering::Numbering,
        words::{BoardsMessage, tell_losses},
        writer::DealWriter,
    },
    formats::{Detail, Format, FormatError, tables::view::View},
    seal::{error::SealError, record::OpenSeal, words::SealMessage},
    terms::{
        CompiledTerms,
        mix::{Mix, Searched},
        series::Series,
        setup::Purpose,
    },
    threads::{self, BACKLOG, Batch},
};

/// Large enough that handing a batch over costs little, and small enough to stay in a core's cache.
const BATCH_BYTES: usize = 512 * 1024;

/// What all the batches in flight may take together.
const MEMORY_BYTES: usize = 12 * 1024 * 1024;

pub fn run(flags: &GenerateFlags, console: &Console) -> Result<(), Error> {
    let sealed = match (&flags.sealed, &flags.value) {
        (Some(seal), Some(value)) => {
            Some(OpenSeal::open(seal, flags.secret.as_deref(), value, None)?)
        }
        _ => None,
    };
    let file = flags.output.file();
    let named_format = flags.output.format()?;
    let is_analysed = flags.output.analyse;
    let asks = named_format.is_some_and(Format::is_bridge) || !flags.mix.is_empty() || is_analysed;
    let purpose = if asks { Purpose::Asking } else { Purpose::Dealing };
    let terms = match &sealed {
        Some(open) => open.terms.clone(),
        None => flags.terms.terms(purpose)?.with_rules(&flags.rules),
    };
    let compiled = match &sealed {
        Some(open) => open.compile()?,
        None => terms.compile()?,
    };
    let mix = Mix::compile(&flags.mix, &compiled)?;
    if sealed.is_none() {
        terms.check_poker(&compiled.expressions(&flags.mix)?)?;
    }
    let max_tries = flags.max_tries.max_tries;
    let given_seed = compiled.seed(flags.seed.as_ref());
    let (series, seed) = if let Some(open) = &sealed {
        (open.seal.series(max_tries), open.seed.clone())
    } else {
        let seed = given_seed.clone().map_or_else(|| plumbing::draw_seed(SeedLength::Full), Ok)?;
        (flags.series.series(&compiled, max_tries)?, seed)
    };
    let whole = series.whole()?;

    let of_script = compiled.script.as_ref().and_then(format_of);
    let format = named_format
        .or(of_script.filter(|format| !is_analysed || format.holds_analysis()))
        .unwrap_or(flags.output.usual_format());
    let style = flags.output.style(console.out);
    let sorting = flags.sorting(terms.order);
    let first = if mix.is_some() { 1 } else { series.first_number(&compiled) };
    let fingerprint = sealed.as_ref().map(|open| open.fingerprint.clone());
    let view = View { fingerprint, ..flags.output.view() };
    let writer = DealWriter::new(format, style, sorting).numbered_from(first).showing(&view)?;
    let ending = writer.ending();
    let is_shared_out = !is_analysed && !writer.has_later_sheets();
    let mut board = compiled.board();
    board.take_tags(&flags.heading.board()?);
    let generator =
        Generator::new(&seed, compiled.plan(), sorting, writer, board, flags.with_stock)
            .map_err(|error| -> Error {
                match error {
                    FormatError::NeverBridge if sealed.is_some() => SealError::NotBridge.into(),
                    other => other.into(),
                }
            })?
            .renumbered(flags.numbering.numbering())?;
    let threads = threads::count(flags.threads);
    let analyst = Analyst::new(threads, Some(series.count), console.err);
    let analysis =
        flags.output.solves(format)?.then(|| Analysis::new(analyst, &seed, compiled.plan()));
    let analysis = analysis.transpose()?;
    let destination = Destination::open(file, flags.output.force)?;

    if let Some(open) = &sealed {
        console.tell(&SealMessage::DealtFromSeal(open));
    } else if given_seed.is_none() {
        console.tell(&GenerateMessage::SecretSeed(&seed));
    }
    tell_losses(unwritten(flags, format), console);
    let run = Run { generator, analysis, destination, ending, threads, console };
    if compiled.condition.selects() || mix.is_some() {
        run.print_fitting(&compiled, mix.as_ref(), series, &seed)?;
    } else if is_shared_out {
        run.print_all(whole, file.is_some() || !io::stdout().is_terminal())?;
    } else {
        run.print_in_turn(whole)?;
    }
    if let Some(path) = file {
        console.tell(&BoardsMessage::Wrote(series.count, path));
    }
    Ok(())
}

/// What the flags ask for, and the output has no place for.
fn unwritten(flags: &GenerateFlags, format: Format) -> impl Iterator<Item = Detail> {
    let Numbering { dealer, vulnerable, rotates, .. } = flags.numbering.numbering();
    let seating = [dealer.map(|_| Detail::Dealers), vulnerable.map(|_| Detail::Vulnerability)];
    let lost_seating =
        seating.into_iter().flatten().filter(move |_| !format.holds().dealer && !rotates);
    flags.heading.lost_in(format).chain(lost_seating).chain(flags.output.withheld())
}

/// The format that a script's print actions come closest to.
fn format_of(script: &Script) -> Option<Format> {
    script.prints.iter().find_map(|action| match action.as_str() {
        "printpbn" => Some(Format::Pbn),
        "printoneline" => Some(Format::Line),
        _ => None,
    })
}

struct Run<'a> {
    generator: Generator,
    analysis: Option<Analysis<'a>>,
    destination: Destination,
    /// What follows the last deal.
    ending: &'static str,
    threads: usize,
    console: &'a Console,
}

impl Run<'_> {
    /// The workers deal and print.
    fn print_all(self, deals: Batch, show_progress: bool) -> Result<(), Error> {
        let Self { mut generator, mut destination, ending, threads, console, .. } = self;
        // The last deal has the longest number, so it shows how large a deal can be.
        let mut sample = Vec::new();
        generator.print_all(Batch { first: deals.last, ..deals }, &mut sample);
        let bytes = BATCH_BYTES.min(MEMORY_BYTES / (threads * BACKLOG));
        // Diagrams stand in pairs, which must not be parted.
        let size = (bytes / sample.len().max(1)).max(1).next_multiple_of(2) as u64;

        let progress = Progress::new(deals.deals(), console.err, show_progress);
        let print = move |batch, out: &mut Vec<u8>| {
            out.clear();
            generator.print_all(batch, out);
        };
        threads::in_order(deals.split(size), threads, print, |batch, out| {
            progress.advance(batch.deals());
            destination.write(out)?;
            Ok::<_, Error>(ControlFlow::Continue(()))
        })?;
        drop(progress);
        destination.write(ending.as_bytes())?;
        destination.finish()
    }

    /// This thread deals and prints. Any workers only solve.
    fn print_in_turn(self, deals: Batch) -> Result<(), Error> {
        let Self { generator, analysis, mut destination, ending, console, .. } = self;
        let mut printer = Printer::new(generator, analysis, &mut destination);
        // The analysis has a bar of its own.
        let no_bar = Progress::new(deals.deals(), console.err, false);
        for number in deals.first.through(deals.last) {
            printer.print(number, None, &no_bar)?;
        }
        printer.finish()?;
        destination.write(ending.as_bytes())?;
        destination.finish()
    }

    /// The workers search, and this thread prints the few deals that they find.
    fn print_fitting(
        self,
        compiled: &CompiledTerms,
        mix: Option<&Mix>,
        series: Series,
        seed: &Seed,
    ) -> Result<(), Error> {
        let Self { generator, analysis, mut destination, ending, threads, console } = self;
        let mut printer = Printer::new(generator, analysis, &mut destination);
        let progress = Progress::new(series.count, console.err, true);
        let mut has_told_rarity = false;
        let mut index = 0;
        let mut order = mix.map(|mix| mix.order(seed));
        let print = |fits: &[ShuffleNumber], tried| {
            if !has_told_rarity && let Some(rarity) = compiled.known_rarity() {
                has_told_rarity = true;
                let max_tries = series.max_tries.unwrap_or(Deals::MAX_TRIES);
                let note = rarity.in_search(series.count, max_tries).words(console.err);
                progress.aside(|| console.note(&note));
            }
            progress.advance(fits.len() as u64);
            progress.remark(|| BoardsMessage::Tried(tried).words(console.err));
            for &number in fits {
                index += 1;
                let chosen = Chosen { index, mix: order.as_mut().and_then(Iterator::next) };
                printer.print(number, Some(chosen), &progress)?;
            }
            let mut write = || printer.write_ready();
            if fits.is_empty() { write() } else { progress.aside(write) }
        };
        let searched = match mix {
            Some(mix) => mix.search(series, compiled, seed, threads, print),
            None => series
                .search(compiled, seed, threads, print)
                .map(|tried| Searched { tried, of_mix: Vec::new() }),
        };
        drop(progress);
        printer.finish()?;
        let Searched { tried, of_mix } = searched?;
        destination.write(ending.as_bytes())?;
        destination.finish()?;
        console.tell(&GenerateMessage::Rarity { found: series.count, tried });
        for &(ref text, met) in &of_mix {
            console.tell(&GenerateMessage::MixRarity { text, met, tried });
        }
        Ok(())
    }
}
