//! `sort`: the saved deck, the cards given, or a file.

mod error;
pub mod flags;

use std::{
    cell::RefCell,
    io::{self, Write},
};

use cards::{PackCount, Ranking, SortBy, Sorting};
use error::SortError;
use flags::SortFlags;
use plumbing::{Console, Error, Message, keyword};

use crate::{
    boards::{
        input::{Part, Source},
        losses::Losses,
        not_understood::NotUnderstood,
        words::{BoardsMessage, tell_losses},
        writer::DealWriter,
    },
    deal::{Board, Deal},
    deck::{
        action::{Action, SortRequest},
        run::run_on_deck,
    },
    formats::{
        CardCounter, Format, InputFault, InputNote, NumberSet, ReadOptions, push,
        tables::view::View,
    },
};

/// How much output is gathered for one write.
const BATCH_BYTES: usize = 64 * 1024;

pub fn run(mut flags: SortFlags, console: &Console) -> Result<(), Error> {
    if flags.cards == ["-"] {
        flags.input = flags.cards.pop().map(Into::into);
    }
    if let Some(word) = flags.cards.iter().find(|word| keyword(word).parse::<SortBy>().is_ok()) {
        return Err(SortError::NeedsBy(word.clone()).into());
    }
    if flags.encoding.given.is_some() && flags.input.is_none() {
        return Err(SortError::EncodingWithoutFile.into());
    }
    let how = SortRequest { by: flags.by, order: flags.order.request(), reverse: flags.reverse };
    if flags.input.is_some() || !flags.cards.is_empty() {
        return sort_given_cards(&flags, how.sorting(Ranking::default()), console);
    }
    let action = Action::Sort { how, player: flags.player };
    run_on_deck(&flags.view.locate(console)?, &action, None, flags.format, console)
}

fn sort_given_cards(flags: &SortFlags, sorting: Sorting, console: &Console) -> Result<(), Error> {
    let format = flags.format;
    tell_losses(flags.heading.lost_in(format), console);
    let writer = DealWriter::new(format, console.out, sorting).showing(&View {
        sheet: flags.seat,
        layout: flags.layout,
        fingerprint: None,
    })?;
    let heading = flags.heading.board()?;
    let mut job = Job {
        sorting,
        heading,
        writer,
        pending: Vec::new(),
        not_understood: NotUnderstood::default(),
        deals: 0,
        any_card: false,
        failure: None,
    };
    let packs = flags.packs.unwrap_or(PackCount::ONE);
    if let Some(path) = &flags.input {
        let options = ReadOptions { packs, encoding: flags.encoding.given };
        return sort_file(job, Source { path, options, console, shows_progress: false });
    }
    let mut hand = Vec::new();
    CardCounter::new(packs)
        .read(&flags.cards.join(" "), &mut hand)
        .map_err(SortError::TypedCards)?;
    job.add(&mut Deal { hands: vec![hand], ..Deal::default() }).map_err(SortError::TypedCards)?;
    if !job.any_card {
        return Err(SortError::TypedCards(InputFault::NoCards).into());
    }
    job.finish();
    job.check_output()
}

fn sort_file(job: Job, source: Source) -> Result<(), Error> {
    let job = RefCell::new(job);
    let read = read_file(&job, source);

    // After a bad deal, the whole deals before it are still due.
    let mut job = job.into_inner();
    job.finish();
    let losses = read?;
    job.check_output()?;
    // Only from PBN to PBN may the user expect all of a file to be kept.
    if job.writer.format() == Format::Pbn && !losses.is_empty() {
        source.console.note(&BoardsMessage::OnlyMandatoryTags(&losses).words(source.console.err));
    }
    job.not_understood.tell(source.console);
    Ok(())
}

/// Sorts each deal. If PBN is written, it tells what the games of a PBN file have lost.
fn read_file(job: &RefCell<Job>, source: Source) -> Result<Losses, Error> {
    let format = job.borrow().writer.format();
    let mut numbers = NumberSet::default();
    let mut losses = Losses::default();
    let mut input = source.open_through(|text, buffer| {
        // Reading on may have to wait for whoever writes the input.
        job.borrow_mut().flush();
        text.read(buffer)
    })?;
    while let Some(part) = input.next().transpose()? {
        input.note_all_but_hands(&part);
        let Part::Entry(mut entry) = part else { continue };
        if format == Format::Pbn {
            losses.add_text(&entry, format, job.borrow().writer.kept());
        }
        if !entry.has_deal() {
            continue;
        }
        let mut job = job.borrow_mut();
        let Deal { line, ref board, ref stock, .. } = entry.deal;
        let number = board.number.unwrap_or(job.deals + 1);
        if format == Format::Csv && !numbers.insert(number) {
            input.note(line, &InputNote::RepeatedNumber(number));
        }
        if !stock.is_empty() {
            input.note(line, &InputNote::OnlyHands);
        }
        let start = job.pending.len();
        job.add(&mut entry.deal).map_err(|fault| source.error(fault.at(line)))?;
        let checked = source.check_decoded(&entry, &job.pending[start..]);
        checked.inspect_err(|_| job.pending.truncate(start))?;
        if job.pending.len() >= BATCH_BYTES {
            job.flush();
        }
        job.check_output()?;
    }
    Ok(losses)
}

struct Job {
    /// The tags that the flags give to every board.
    heading: Board,
    sorting: Sorting,
    writer: DealWriter,
    /// Whole deals that are not written yet.
    pending: Vec<u8>,
    not_understood: NotUnderstood,
    deals: u64,
    any_card: bool,
    failure: Option<io::Error>,
}

impl Job {
    fn add(&mut self, deal: &mut Deal) -> Result<(), InputFault> {
        // Only a format of bridge needs the seats that the labels left empty.
        if let Some(written) = deal.written_hands.take_if(|_| !self.writer.format().is_bridge()) {
            let hands = written.into_iter().map(|index| std::mem::take(&mut deal.hands[index]));
            deal.hands = hands.collect();
        }
        for hand in &mut deal.hands {
            self.sorting.sort(hand);
            self.any_card |= !hand.is_empty();
        }
        deal.board.take_tags(&self.heading);
        self.writer
            .print(self.deals + 1, &deal.board, &deal.hands, &mut self.pending)
            .map_err(InputFault::NotBridge)?;
        self.deals += 1;
        self.not_understood.add(&deal.board, self.deals, self.writer.kept());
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
