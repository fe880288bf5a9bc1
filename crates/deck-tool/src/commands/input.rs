//! Reading the file that a command was given, and telling the user what was skipped in it.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, IsTerminal, Read},
    mem::{self, Discriminant},
    ops::ControlFlow,
    path::Path,
};

use plumbing::Console;

use crate::{
    deal::Deal,
    error::Error,
    file_tally::{FileTally, Inquiry},
    formats::{
        self, FileError, Format, InputError, InputFault, InputNote, NoteKind, ReadError,
        ReadOptions, Sink,
    },
    messages::{convert::ConvertMessage, input::InputMessage, say},
};

/// After this many notes of one kind, the rest are only counted.
const MAX_NOTES: usize = 20;

/// A file, or for the path `-` standard input.
pub struct Input<'a> {
    pub path: &'a Path,
    pub options: ReadOptions,
    pub console: &'a Console,
    pub purpose: Purpose,
}

/// What a file is read for, which decides what becomes of the notes on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Its hands are printed in this format.
    Print(Format),
    /// Its deals are written in this format, with all that the format can hold.
    Convert(Format),
    /// Its deals are counted.
    Count,
    /// Its deals are to be proved, so any doubt about them is an error.
    Proof,
}

/// Whether to stop after a deal, or to read on after any note about it.
type Taken = ControlFlow<(), Option<InputNote>>;

impl Input<'_> {
    /// Hands each deal to `take`, which may answer with a note about it. `before_read` is called
    /// whenever reading on may have to wait for whoever writes the input.
    pub fn read(
        &self,
        before_read: impl FnMut(),
        mut take: impl FnMut(Deal) -> Result<Option<InputNote>, Error>,
    ) -> Result<(), Error> {
        self.feed(before_read, |deal| take(deal).map(ControlFlow::Continue))
    }

    /// Hands each deal to `take` until that says to stop. A file without a card is refused.
    pub fn read_until(
        &self,
        mut take: impl FnMut(Deal) -> Result<ControlFlow<()>, Error>,
    ) -> Result<ControlFlow<()>, Error> {
        let mut any_card = false;
        let mut flow = ControlFlow::Continue(());
        let take = |deal: Deal| {
            any_card |= deal.hands.iter().any(|hand| !hand.is_empty());
            flow = take(deal)?;
            Ok(flow.map_continue(|()| None))
        };
        self.feed(|| (), take)?;
        if any_card { Ok(flow) } else { Err(self.error(InputFault::NoCards.anywhere())) }
    }

    fn feed(
        &self,
        mut before_read: impl FnMut(),
        take: impl FnMut(Deal) -> Result<Taken, Error>,
    ) -> Result<(), Error> {
        let mut options = self.options;
        let mut source: Box<dyn Read> = if self.path == Path::new("-") {
            if io::stdin().is_terminal() {
                self.console.note(&say(self.console.err, InputMessage::TypeCards));
                // Detecting an encoding would wait for more than has been typed.
                options.encoding.get_or_insert(encoding_rs::UTF_8);
            }
            Box::new(io::stdin().lock())
        } else {
            Box::new(
                File::open(self.path).map_err(|cause| FileError::unreadable(self.path, cause))?,
            )
        };
        let source = ReadWith(|buffer: &mut [u8]| {
            before_read();
            source.read(buffer)
        });
        let mut sink =
            Notes { input: self, take, counts: HashMap::new(), not_shown: 0, failure: None };
        let result = formats::read(source, options, &mut sink);
        if sink.not_shown > 0 {
            self.console.note(&say(self.console.err, InputMessage::MoreNotes(sink.not_shown)));
        }
        match result {
            Err(ReadError::Input(error)) => Err(self.error(error)),
            Ok(()) | Err(ReadError::Stopped) => sink.failure.map_or(Ok(()), Err),
        }
    }

    /// Counts a deal of this input, and tells whether it meets the condition. The first deal of all
    /// starts the tally.
    pub fn test(
        &self,
        deal: &Deal,
        inquiry: &Inquiry,
        tally: &mut Option<FileTally>,
    ) -> Result<bool, Error> {
        let tally = match tally {
            Some(tally) => tally,
            None => tally.insert(inquiry.start(deal, self.path)?),
        };
        Ok(tally.add(deal, self.path)?)
    }

    pub fn error(&self, error: InputError) -> Error {
        FileError { path: self.path.to_owned(), error }.into()
    }
}

struct ReadWith<F>(F);

impl<F: FnMut(&mut [u8]) -> io::Result<usize>> Read for ReadWith<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0(buffer)
    }
}

struct Notes<'a, F> {
    input: &'a Input<'a>,
    take: F,
    counts: HashMap<Discriminant<InputNote>, usize>,
    not_shown: usize,
    /// The first doubt in a proof, or the error of `take`. It stops the reading.
    failure: Option<Error>,
}

impl<F: FnMut(Deal) -> Result<Taken, Error>> Sink for Notes<'_, F> {
    fn deal(&mut self, deal: Deal) -> Result<(), ReadError> {
        if self.failure.is_some() {
            return Err(ReadError::Stopped);
        }
        let line = deal.line;
        if !deal.stock.is_empty()
            && matches!(self.input.purpose, Purpose::Print(_) | Purpose::Convert(_))
        {
            self.note(line, InputNote::OnlyHands);
        }
        match (self.take)(deal) {
            Ok(ControlFlow::Continue(None)) => {}
            Ok(ControlFlow::Continue(Some(note))) => self.note(line, note),
            Ok(ControlFlow::Break(())) => return Err(ReadError::Stopped),
            Err(error) => {
                self.failure = Some(error);
                return Err(ReadError::Stopped);
            }
        }
        Ok(())
    }

    fn note(&mut self, line: usize, note: InputNote) {
        let Input { path, console, purpose, .. } = *self.input;
        match (note.kind(), purpose) {
            (NoteKind::Doubt | NoteKind::MinorDoubt, Purpose::Proof) => {
                self.failure
                    .get_or_insert_with(|| self.input.error(InputFault::Doubt(note).at(line)));
                return;
            }
            // A dealer that was passed over makes another board.
            (NoteKind::MinorDoubt, Purpose::Convert(_))
                if matches!(note, InputNote::Unread(_) | InputNote::UnreadBoardField(_)) => {}
            (NoteKind::MinorDoubt, _) => return,
            (NoteKind::Doubt | NoteKind::Remark, _) => {}
        }
        let one_of_several =
            matches!(purpose, Purpose::Convert(_) | Purpose::Count).then_some(path);
        let count = self.counts.entry(mem::discriminant(&note)).or_default();
        *count += 1;
        match note {
            InputNote::LeftOut(omitted) if matches!(purpose, Purpose::Convert(format) if format != Format::Pbn) =>
            {
                console.note(&say(console.err, ConvertMessage::LeftOut(path, &omitted)));
            }
            InputNote::LinRecord if !matches!(purpose, Purpose::Convert(_)) => {}
            // Otherwise only from PBN to PBN may the user expect all of a file to be kept.
            InputNote::LeftOut(_) if purpose != Purpose::Print(Format::Pbn) => {}
            InputNote::OnlyHands
            | InputNote::UnreadBoardField(_)
            | InputNote::LinRecord
            | InputNote::Unread(_)
            | InputNote::Contradiction { .. }
            | InputNote::RepeatedNumber(_)
                if *count > 1 => {}
            _ if *count > MAX_NOTES => self.not_shown += 1,
            _ => console
                .note(&say(console.err, InputMessage::InputNote(one_of_several, line, &note))),
        }
    }

    fn wants_seats(&self) -> bool {
        matches!(self.input.purpose, Purpose::Convert(_) | Purpose::Count)
    }

    fn wants_supplements(&self) -> bool {
        self.input.purpose == Purpose::Convert(Format::Pbn)
    }
}
