//! `convert`: the deals of files, picked, renumbered and written again, one at a time.

use std::ops::ControlFlow;

use cards::{Order, Seat, SortBy, Sorting};
use plumbing::Console;

use super::input::{Input, Purpose};
use crate::{
    cli::ConvertFlags,
    deal::{Board, Deal},
    destination::Destination,
    error::Error,
    file_tally::{FileTally, Inquiry},
    formats::{Format, InputFault, NumberSet, pbn, push},
    messages::{convert::ConvertMessage, generate::GenerateMessage, say},
    numbering::{Numbering, Rotation},
    output::DealWriter,
};

pub fn run(flags: &ConvertFlags, format: Option<Format>, console: &Console) -> Result<(), Error> {
    let file = flags.output.file();
    let format = flags.output.format(format)?.unwrap_or(flags.output.usual_format());
    let sorting = Sorting::new(SortBy::Suit, Order::default());
    let inquiry = flags.inquiry()?;
    let mut job = Job {
        inquiry,
        tally: None,
        heading: flags.heading.board()?,
        numbering: flags.numbering.numbering(),
        sorting,
        writer: DealWriter::new(format, flags.output.style(console.out), sorting)
            .showing(flags.output.seat)?,
        destination: Destination::open(file, flags.output.force)?,
        wanted: flags.count,
        findings: Findings::default(),
    };

    let read = job.read_files(flags, console);
    let findings = job.finish(read)?;
    let written = findings.written;
    findings.tell(console);
    if let Some(path) = file {
        console.note(&say(console.err, GenerateMessage::Wrote(written, path)));
    }
    Ok(())
}

struct Job {
    /// The condition and the script, and once a deal has been read, the same compiled.
    inquiry: Option<Inquiry<'static>>,
    tally: Option<FileTally>,
    /// The tags that the flags give to every board.
    heading: Board,
    numbering: Numbering,
    sorting: Sorting,
    writer: DealWriter,
    destination: Destination,
    wanted: Option<u64>,
    findings: Findings,
}

impl Job {
    fn read_files(&mut self, flags: &ConvertFlags, console: &Console) -> Result<(), Error> {
        let purpose = Purpose::Convert(self.writer.format());
        for path in &flags.files {
            let input = Input { path, options: flags.read_options(), console, purpose };
            if input.read_until(|deal| self.take(deal, &input))?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn take(&mut self, mut deal: Deal, input: &Input) -> Result<ControlFlow<()>, Error> {
        self.findings.read += 1;
        let mut out = Vec::new();
        if self.fits(&deal, input)? {
            let printed = self.arrange(&mut deal).and_then(|()| self.print(&deal, &mut out));
            printed.map_err(|fault| input.error(fault.at(deal.line)))?;
        }
        // Even an empty write lets the destination see a Ctrl-C.
        self.destination.write(&out)?;
        let has_enough = self.wanted == Some(self.findings.written);
        Ok(if has_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    fn fits(&mut self, deal: &Deal, input: &Input) -> Result<bool, Error> {
        self.inquiry.as_ref().map_or(Ok(true), |inquiry| input.test(deal, inquiry, &mut self.tally))
    }

    /// Gives a deal its heading, its number, its seats and the order of its cards.
    fn arrange(&mut self, deal: &mut Deal) -> Result<(), InputFault> {
        let Deal { board, hands, line, .. } = deal;
        let number = board.number.unwrap_or(self.findings.read);
        board.dealer = board.dealer.or_else(|| board.supplement.first_to_call());
        if let Some(tally) = &self.tally {
            board.fill_from(&tally.compiled.board());
        }
        board.take_tags(&self.heading);

        if self.numbering.rotates && hands.len() != Seat::ALL.len() {
            return Err(InputFault::NotFourToRotate(hands.len()));
        }
        let rotation = self.numbering.apply(board, number, self.findings.written);
        if rotation != Rotation::NONE {
            hands.rotate_right(rotation.seats());
            pbn::remove_seated(&mut board.supplement, *line, &mut self.findings.not_rotated);
        }
        for hand in hands {
            self.sorting.sort(hand);
        }
        Ok(())
    }

    fn print(&mut self, deal: &Deal, out: &mut Vec<u8>) -> Result<(), InputFault> {
        let index = self.findings.written + 1;
        self.writer.print(index, &deal.board, &deal.hands, out).map_err(InputFault::NotBridge)?;
        // CSV has no place for a name, so there a named board goes by its number.
        let goes_by_number = deal.board.name.is_none() || self.writer.format() == Format::Csv;
        self.findings.add_written(deal.board.number.filter(|_| goes_by_number));
        Ok(())
    }

    /// Completes the output. After a failure, a stream still gets the whole deals before it, and a
    /// file stays as it was.
    fn finish(mut self, read: Result<(), Error>) -> Result<Findings, Error> {
        let mut out = Vec::new();
        self.writer.finish(&mut out);
        if self.findings.written > 0 {
            push(&mut out, self.writer.ending());
        }
        let written = self.destination.write(&out);
        read?;
        written?;
        if self.findings.written == 0 {
            return Err(Error::NoneConverted(self.findings.read));
        }
        self.destination.finish()?;
        self.findings.has_condition =
            self.tally.is_some_and(|tally| tally.compiled.condition.selects());
        Ok(self.findings)
    }
}

/// What there is to tell when all is written.
#[derive(Default)]
struct Findings {
    read: u64,
    written: u64,
    has_condition: bool,
    numbers: NumberSet,
    /// The first number that two boards have.
    repeated: Option<u64>,
    not_rotated: pbn::LeftOut,
}

impl Findings {
    /// A condition leaves gaps between the numbers, and each gap takes memory. So only the numbers
    /// of this many boards are remembered.
    const MAX_NUMBERS: u64 = 10_000;

    fn add_written(&mut self, number: Option<u64>) {
        self.written += 1;
        if self.written <= Self::MAX_NUMBERS
            && let Some(number) = number
            && !self.numbers.insert(number)
        {
            self.repeated.get_or_insert(number);
        }
    }

    fn tell(self, console: &Console) {
        let note = |message| console.note(&say(console.err, message));
        let not_rotated = self.not_rotated.finish();
        if self.has_condition {
            note(ConvertMessage::Fitted { found: self.written, read: self.read });
        }
        if let Some(number) = self.repeated {
            note(ConvertMessage::RepeatedBoard(number));
        }
        if let Some((_, omitted)) = &not_rotated {
            note(ConvertMessage::NotRotated(omitted));
        }
    }
}
