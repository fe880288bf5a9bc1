//! The file that a command was given: its deals, with the notes on them told to the user.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, IsTerminal, Read},
    mem::{self, Discriminant},
    path::Path,
};

use plumbing::{Console, Message, Progress};

use super::words::BoardsMessage;
use crate::formats::{
    self, Detail, Entry, FileError, Format, InputError, InputFault, InputNote, Item, ReadOptions,
    Reader, Unused,
};

/// After this many notes of one kind, the rest are only counted.
const MAX_NOTES: usize = 20;

/// A file, or for the path `-` standard input.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a Path,
    pub options: ReadOptions,
    pub console: &'a Console,
    pub shows_progress: bool,
}

/// What an [`Input`] gives.
pub enum Part {
    Entry(Box<Entry>),
    Unused(Unused),
}

/// The parts of a file. One without a card ends with an error.
pub struct Input<'a> {
    source: Source<'a>,
    reader: Reader<'a>,
    progress: Progress,
    /// Whether there is nothing to say at the end: a card has been read, or an error given.
    may_end: bool,
    notes: HashMap<Discriminant<InputNote>, usize>,
    notes_not_shown: usize,
}

impl<'a> Source<'a> {
    pub fn open(self) -> Result<Input<'a>, FileError> {
        self.open_through(|text, buffer| text.read(buffer))
    }

    /// The same, where `read` does each read of the decoded text, and so can watch it.
    pub fn open_through(
        self,
        mut read: impl FnMut(&mut dyn Read, &mut [u8]) -> io::Result<usize> + 'a,
    ) -> Result<Input<'a>, FileError> {
        let is_typed = self.is_standard_input() && io::stdin().is_terminal();
        if is_typed {
            self.console.note(&BoardsMessage::TypeCards.words(self.console.err));
        }
        let (mut bytes, length) =
            self.bytes().map_err(|cause| FileError::unreadable(self.path, cause))?;
        let progress =
            Progress::of_bytes(length, self.console.err, self.shows_progress && !is_typed);
        let bar = progress.clone();
        let counted = ReadWith(move |buffer: &mut [u8]| {
            bytes.read(buffer).inspect(|&length| bar.advance(length as u64))
        });
        let mut text = formats::decoded(counted, self.options.encoding);
        let watched = ReadWith(move |buffer: &mut [u8]| read(&mut text, buffer));
        let reader = Reader::new(watched, self.options).map_err(|error| self.error(error))?;
        Ok(Input {
            source: self,
            reader,
            progress,
            may_end: false,
            notes: HashMap::new(),
            notes_not_shown: 0,
        })
    }

    fn is_standard_input(self) -> bool {
        self.path == Path::new("-")
    }

    /// The bytes, and how many they are if that is known.
    fn bytes(self) -> io::Result<(Box<dyn Read>, Option<u64>)> {
        if self.is_standard_input() {
            return Ok((Box::new(io::stdin().lock()), None));
        }
        let file = File::open(self.path)?;
        let length = file.metadata().ok().filter(std::fs::Metadata::is_file).map(|file| file.len());
        Ok((Box::new(file), length))
    }

    /// Whether it is this very file, under any name or behind standard input.
    pub fn is_file(self, other: &Path) -> bool {
        // Opening a named pipe would wait for its other end.
        let handle =
            |path: &Path| path.is_file().then(|| same_file::Handle::from_path(path).ok())?;
        let own = if self.is_standard_input() {
            same_file::Handle::stdin().ok()
        } else {
            handle(self.path)
        };
        own.is_some() && own == handle(other)
    }

    pub fn error(self, error: InputError) -> FileError {
        FileError { path: self.path.to_owned(), error }
    }

    /// Refuses what has been written of an entry, if that has bytes of the file which were no text.
    pub fn check_decoded(self, entry: &Entry, written: &[u8]) -> Result<(), FileError> {
        match entry.undecodable {
            Some(line) if memchr::memmem::find(written, "\u{fffd}".as_bytes()).is_some() => {
                Err(self.error(InputFault::Undecodable.at(line)))
            }
            _ => Ok(()),
        }
    }
}

impl Input<'_> {
    pub const fn format(&self) -> Format {
        self.reader.format
    }

    /// Tells the user, unless there have been enough notes like it.
    pub fn note(&mut self, line: usize, note: &InputNote) {
        let count = self.notes.entry(mem::discriminant(note)).or_default();
        *count += 1;
        match note {
            InputNote::OnlyHands | InputNote::RepeatedNumber(_) if *count > 1 => {}
            _ if *count > MAX_NOTES => self.notes_not_shown += 1,
            _ => self.tell(BoardsMessage::InputNote(self.source.path, line, note)),
        }
    }

    /// Gives the notes that are due to a command which takes nothing but the hands of a part.
    pub fn note_all_but_hands(&mut self, part: &Part) {
        match part {
            Part::Entry(entry) if entry.has_deal() => {}
            Part::Entry(entry) => {
                if entry.game.as_ref().is_some_and(formats::pbn::Game::has_tags) {
                    self.note(entry.deal.line, &InputNote::GameWithoutDeal);
                }
            }
            Part::Unused(Unused { line, detail, .. }) => match detail {
                Detail::GamesWithoutDeal => self.note(*line, &InputNote::GameWithoutDeal),
                Detail::OtherCards => self.note(*line, &InputNote::OnlyHands),
                _ => {}
            },
        }
    }

    fn tell(&self, message: BoardsMessage) {
        let console = self.source.console;
        self.progress.aside(|| console.note(&message.words(console.err)));
    }
}

impl Iterator for Input<'_> {
    type Item = Result<Part, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        let error = loop {
            match self.reader.next() {
                Some(Ok(Item::Note(line, note))) => self.note(line, &note),
                Some(Ok(Item::Unused(unused))) => return Some(Ok(Part::Unused(unused))),
                Some(Ok(Item::Entry(entry))) => {
                    self.may_end |= entry.deal.hands.iter().any(|hand| !hand.is_empty());
                    return Some(Ok(Part::Entry(entry)));
                }
                Some(Err(error)) => break error,
                None if self.may_end => return None,
                None => break InputFault::NoCards.anywhere(),
            }
        };
        self.may_end = true;
        Some(Err(self.source.error(error)))
    }
}

impl Drop for Input<'_> {
    fn drop(&mut self) {
        if self.notes_not_shown > 0 {
            self.tell(BoardsMessage::MoreNotes(self.notes_not_shown));
        }
    }
}

struct ReadWith<F>(F);

impl<F: FnMut(&mut [u8]) -> io::Result<usize>> Read for ReadWith<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0(buffer)
    }
}
