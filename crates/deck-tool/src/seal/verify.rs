//! `verify`, which claims only what it can prove.

use std::{
    cell::RefCell,
    io::{self, Write},
};

use cards::{Seed, SortBy, Sorting, bridge::TrickTable};
use plumbing::{Console, Error, Message, OutputStyle, Progress};
use serde_json::json;

use super::{
    boards::SealedBoards,
    check::{Checker, NotCompared},
    create::show_search,
    error::SealError,
    flags::VerifyFlags,
    record::OpenSeal,
    text_digest::{TextDigest, WholeDigest},
    unused_text::UnusedText,
    words::SealMessage,
};
use crate::{
    boards::{
        analysis::{Analyst, full_deals},
        generator::{Chosen, Generator},
        input::{Input, Part, Source},
        writer::DealWriter,
    },
    formats::{Format, ReadOptions, pbn::Game},
    terms::error::TermsError,
    threads,
};

/// What is known of a file whose boards all match.
struct Verdict {
    format: Format,
    /// Whether it is just what `generate` writes.
    is_identical: bool,
    not_compared: NotCompared,
}

pub fn run(flags: &VerifyFlags, console: &Console) -> Result<(), Error> {
    let posted = flags.fingerprint.as_deref();
    let open = OpenSeal::open(&flags.seal, flags.secret.as_deref(), &flags.value, posted)?;
    let verdict = check_file(&open, flags, console)?;
    let old_reading = open.may_drop_lengths().then_some(SealMessage::MayDropLengths);

    let text = if flags.format == Format::Json {
        let OpenSeal { seal, value, fingerprint, .. } = &open;
        json!({
            "boards": seal.count, "identical": verdict.is_identical,
            "source": seal.source, "terms": seal.terms, "value": value.as_str(),
            "fingerprint": fingerprint, "fingerprint_checked": posted.is_some(),
            "not_compared": verdict.not_compared, "may_drop_lengths": old_reading.is_some(),
        })
        .to_string()
    } else {
        let boards = open.seal.count.get();
        let clean_copy = command_for_clean_copy(flags, verdict.format);
        let facts = [
            open.seal.terms.pick_boards().then_some(SealMessage::Terms(&open.seal.terms)),
            old_reading,
            Some(if verdict.is_identical {
                SealMessage::Verified(boards)
            } else {
                SealMessage::BoardsMatch(boards, &clean_copy)
            }),
            Some(SealMessage::Value(&open, &flags.value)),
            verdict.not_compared.dealer.then_some(SealMessage::DealerNotCompared),
            verdict.not_compared.vulnerability.then_some(SealMessage::VulnerabilityNotCompared),
            Some(SealMessage::Fingerprint(&open.fingerprint)),
            Some(SealMessage::FingerprintChecked(posted.is_some())),
        ];
        let lines: Vec<String> =
            facts.into_iter().flatten().map(|fact| fact.words(console.out)).collect();
        lines.join("\n")
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn check_file(
    open: &OpenSeal,
    flags: &VerifyFlags,
    console: &Console,
) -> Result<Verdict, SealError> {
    let progress = Progress::new(open.seal.count.get(), console.err, true);
    let show_progress = |found, tried| show_search(&progress, found, tried, console);
    let mut checker = Checker::new(open, flags.max_tries.max_tries, &show_progress)?;

    let options = ReadOptions { packs: open.terms.pack.copies(), encoding: flags.encoding.given };
    let source = Source { path: &flags.input, options, console, shows_progress: false };
    let digest = RefCell::new(TextDigest::default());
    let input = source
        .open_through(|text, buffer| {
            text.read(buffer).inspect(|&length| digest.borrow_mut().add(&buffer[..length]))
        })
        .map_err(SealError::in_boards)?;
    let format = input.format();
    let is_analysed = check_parts(input, &mut checker)?;

    let (mut boards, not_compared) = checker.finish()?;
    let mut tables = is_analysed.then(|| Tables::new(open, &progress, console));
    let digest = digest.take().finish();
    let is_identical = is_generated(&digest, format, open, &mut boards, tables.as_mut())?;
    Ok(Verdict { format, is_identical, not_compared })
}

/// Also tells whether the file has an analysis.
fn check_parts(input: Input, checker: &mut Checker) -> Result<bool, SealError> {
    let mut unused_text = UnusedText::default();
    let mut is_analysed = false;
    for part in input {
        match part.map_err(SealError::in_boards)? {
            Part::Unused(unused) => {
                is_analysed |= unused.detail.is_analysis();
                unused_text.check(&unused)?;
            }
            Part::Entry(entry) => {
                for unused in entry.game.iter().flat_map(Game::unused) {
                    is_analysed |= unused.detail.is_analysis();
                    unused_text.check(&unused)?;
                }
                if entry.has_deal() {
                    unused_text.start_board();
                    checker.check(entry.deal)?;
                }
            }
        }
    }
    Ok(is_analysed)
}

/// The tables of the boards, of which no more are solved than is needed.
struct Tables<'a> {
    seed: &'a Seed,
    search_progress: &'a Progress,
    analyst: Analyst,
    solved: Vec<TrickTable>,
}

impl<'a> Tables<'a> {
    fn new(open: &'a OpenSeal, search_progress: &'a Progress, console: &Console) -> Self {
        let analyst = Analyst::new(threads::count(None), Some(open.seal.count.get()), console.err);
        Self { seed: &open.seed, search_progress, analyst, solved: Vec::new() }
    }

    /// The table of the board at this place, unless the boards are not deals of bridge.
    fn at(
        &mut self,
        place: u64,
        boards: &mut SealedBoards,
    ) -> Result<Option<TrickTable>, TermsError> {
        if place == self.solved.len() as u64 {
            // The groups start small, since most files that differ do so from the first board.
            let size = self.solved.len().clamp(1, self.analyst.group_size());
            let places = (place..boards.series.count).take(size);
            let numbers =
                places.map(|place| boards.deal_at(place)).collect::<Result<Vec<_>, _>>()?;
            let deals = full_deals(self.seed, boards.terms.plan(), numbers).unwrap_or_default();
            self.solved.extend(self.search_progress.aside(|| self.analyst.solve(&deals))?);
        }
        Ok(self.solved.get(place as usize).copied())
    }
}

/// Whether `generate` writes the text that has this digest, with any of the flags that a seal allows.
fn is_generated(
    digest: &WholeDigest,
    format: Format,
    open: &OpenSeal,
    boards: &mut SealedBoards,
    mut tables: Option<&mut Tables>,
) -> Result<bool, SealError> {
    let line = (format == Format::Text).then_some(Format::Line);
    for format in line.into_iter().chain([format]) {
        for (by, with_stock) in SortBy::ALL.into_iter().flat_map(|by| [(by, false), (by, true)]) {
            let sorting = Sorting::new(by, open.terms.order);
            let first = boards.series.first_number(&boards.terms);
            let writer = DealWriter::new(format, OutputStyle::PLAIN, sorting).numbered_from(first);
            let SealedBoards { terms, .. } = boards;
            let generator = Generator::new(
                &open.seed,
                terms.plan(),
                sorting,
                writer,
                terms.board(),
                with_stock,
            );
            if let Ok(generator) = generator
                && writes(generator, digest, boards, tables.as_deref_mut())?
            {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Whether a generator writes the text that has this digest. It stops once the two differ.
fn writes(
    mut generator: Generator,
    expected: &WholeDigest,
    boards: &mut SealedBoards,
    mut tables: Option<&mut Tables>,
) -> Result<bool, SealError> {
    let mut digest = TextDigest::default();
    let mut text = Vec::new();
    for place in 0..boards.series.count {
        let chosen = boards.needs_search().then_some(Chosen { index: place + 1, mix: None });
        if let Some(tables) = &mut tables {
            generator.set_tricks(tables.at(place, boards)?);
        }
        generator.print(boards.deal_at(place)?, chosen, &mut text);
        digest.add(text.drain(..).as_slice());
        if !digest.may_begin(expected) {
            return Ok(false);
        }
    }
    Ok(digest.finish() == *expected)
}

fn command_for_clean_copy(flags: &VerifyFlags, format: Format) -> String {
    let output = format!("clean.{}", if format == Format::Text { "txt" } else { format.name() });
    let seal = flags.seal.to_string_lossy();
    let secret = flags.secret.as_ref().map(|secret| secret.to_string_lossy());
    let mut words = vec!["deck-tool", "generate", "--sealed", &seal, "--value", &flags.value];
    words.extend(secret.iter().flat_map(|secret| ["--secret", secret]));
    words.extend(["--output", &output]);
    // No argument of a command line has the one byte that cannot be quoted.
    shlex::try_join(words).unwrap_or_default()
}
