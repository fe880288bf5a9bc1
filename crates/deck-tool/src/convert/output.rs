//! Arranging and writing each step, and keeping track of what is lost.

use cards::{BridgeDeal, CardSet, Sorting};
use plumbing::Error;

use super::{
    arrange::{Arranger, Change, Places},
    findings::Findings,
    flags::ConvertFlags,
    queue::{ReadAs, Step},
    words::ConvertError,
};
use crate::{
    boards::{
        destination::Destination, input::Source, kept::Kept, losses::Losses,
        not_understood::lost_details, writer::DealWriter,
    },
    deal::{Board, Deal},
    formats::{
        Detail, Entry, Format, InputFault,
        json::Extras,
        pbn::{self, Copier, Edits, Game},
        push,
    },
};

/// No more text is held while there is no board to write it with.
const MAX_WAITING_BYTES: usize = 1 << 20;

/// How much output is gathered for one write.
const BATCH_BYTES: usize = 64 * 1024;

pub struct Output {
    pub arranger: Arranger,
    pub writer: DealWriter,
    sorting: Sorting,
    /// It is there if the output is PBN, and any of it may be copied from PBN.
    copier: Option<Copier>,
    joins_files: bool,
    /// How many boards have been written, with all the tables of one counted once.
    boards: u64,
    /// What has not been written yet.
    out: Vec<u8>,
    destination: Destination,
    findings: Findings,
}

/// What is known of the file whose parts are being written.
#[derive(Default)]
pub struct FileState {
    is_usual: bool,
    /// Whether reading on could have to wait, so that what is ready should be written first.
    is_stream: bool,
    last_board: LastBoard,
    /// The number and the hands that it was read with.
    last_deal: (Option<u64>, Vec<CardSet>),
    not_held: Losses,
    /// What the board that is being read has besides its cards. It matters only if that is written.
    of_next_board: Losses,
    not_understood: Losses,
    made_false: Losses,
}

impl FileState {
    pub fn new(is_usual: bool, source: Source) -> Self {
        Self { is_usual, is_stream: !source.path.is_file(), ..Self::default() }
    }
}

#[derive(Default)]
enum LastBoard {
    #[default]
    None,
    Dropped,
    Written(Box<Change>),
}

impl Output {
    pub fn open(flags: &ConvertFlags, writer: DealWriter, sorting: Sorting) -> Result<Self, Error> {
        Ok(Self {
            arranger: Arranger {
                heading: flags.heading.board()?,
                numbering: flags.numbering.numbering(),
                of_script: Board::default(),
                picks: false,
            },
            writer,
            sorting,
            copier: None,
            joins_files: flags.files.len() > 1,
            boards: 0,
            out: Vec::new(),
            destination: Destination::open(flags.output.file(), flags.output.force)?,
            findings: Findings::default(),
        })
    }

    /// Starts a file that has this format, and tells whether its text will be copied.
    pub fn start_file(&mut self, format: Format) -> bool {
        if self.writer.format() == Format::Pbn && (self.joins_files || format == Format::Pbn) {
            self.copier.get_or_insert_default().start_file();
        }
        self.copier.is_some() && format == Format::Pbn
    }

    /// A file that is to be `replaced` is refused where anything of it would be lost.
    pub fn close_file(
        &mut self,
        file: FileState,
        is_solved: bool,
        replaced: Option<Source>,
    ) -> Result<(), Error> {
        let FileState { mut not_held, of_next_board, not_understood, made_false, .. } = file;
        not_held.merge(&of_next_board);
        if is_solved {
            not_held.forget_analysis();
        }
        self.findings.not_held.merge(&not_held);
        self.findings.made_false.merge(&made_false);
        not_held.merge(&not_understood);
        not_held.merge(&made_false);
        match replaced {
            Some(source) if !not_held.is_empty() => {
                Err(ConvertError::WouldLose(source.path.to_owned(), Some(not_held)).into())
            }
            _ => Ok(()),
        }
    }

    pub fn write_step(
        &mut self,
        step: Step,
        file: &mut FileState,
        source: Source,
    ) -> Result<(), Error> {
        let start = self.out.len();
        let (written, entry) = match step {
            Step::Unused(detail) => {
                let is_of_file = matches!(detail, Detail::Comments | Detail::OtherText);
                if is_of_file { &mut file.not_held } else { &mut file.of_next_board }.add(detail);
                return Ok(());
            }
            Step::Text(entry) => (self.write_text(&entry, file), entry),
            Step::Board(mut entry, read_as) => (self.write_board(&mut entry, read_as, file), entry),
            Step::Dropped(entry) => {
                file.last_board = LastBoard::Dropped;
                file.of_next_board = Losses::default();
                self.skip(entry.game.as_ref());
                (Ok(()), entry)
            }
        };
        written
            .map_err(|fault| source.error(fault.at(entry.deal.line)))
            .and_then(|()| source.check_decoded(&entry, &self.out[start..]))
            .inspect_err(|_| self.out.truncate(start))?;

        let may_wait = if self.findings.written == 0 {
            self.out.len() < MAX_WAITING_BYTES
        } else {
            !file.is_stream && self.out.len() < BATCH_BYTES
        };
        if may_wait { Ok(()) } else { self.destination.write(self.out.drain(..).as_slice()) }
    }

    fn skip(&mut self, game: Option<&Game>) {
        if let (Some(copier), Some(game)) = (&mut self.copier, game) {
            copier.skip(game, &mut self.out);
        }
    }

    /// Writes a part of a PBN file that has no deal. A played game goes with the board before it.
    fn write_text(&mut self, entry: &Entry, file: &mut FileState) -> Result<(), InputFault> {
        let played = entry.game.as_ref().filter(|game| game.is_played());
        if played.is_some() && matches!(file.last_board, LastBoard::Dropped) {
            self.skip(played);
            return Ok(());
        }
        let (Some(copier), Some(game)) = (&mut self.copier, &entry.game) else {
            self.print_text(entry, file);
            return Ok(());
        };
        let edits = match &file.last_board {
            LastBoard::Written(change) if played.is_some() => {
                change.edits_of_other_table(&entry.deal.board, &self.arranger.heading)?
            }
            LastBoard::Written(_) | LastBoard::Dropped | LastBoard::None => {
                let old = &entry.deal.board;
                let mut edits = Edits::between(old, &self.arranger.headed(old));
                edits.is_among_turned_boards = played.is_none() && self.arranger.numbering.rotates;
                edits
            }
        };
        file.made_false.extend(copier.copy(game, &edits, &mut self.out));
        Ok(())
    }

    /// A lesson page shows a game that has no deal. Any other output loses it.
    fn print_text(&mut self, entry: &Entry, file: &mut FileState) {
        file.not_held.add_text(entry, self.writer.format(), self.writer.kept());
        if self.writer.kept() != Kept::AsLesson {
            return;
        }
        self.add_not_understood(&entry.deal.board, self.boards.max(1), file);
        let mut game = self.arranger.headed(&entry.deal.board);
        let is_played = entry.game.as_ref().is_some_and(Game::is_played);
        let has_new_seats = match &file.last_board {
            LastBoard::Written(change) if is_played => change.turn_other_table(&mut game),
            // A lesson's text may speak of any board.
            LastBoard::Written(_) | LastBoard::Dropped | LastBoard::None => {
                !is_played && self.arranger.numbering.rotates
            }
        };
        if has_new_seats && game.played.drop_text_about_seats() {
            file.made_false.add(Detail::Comments);
        }
        self.writer.print_text(&game, self.findings.written > 0, &mut self.out);
    }

    fn write_board(
        &mut self,
        entry: &mut Entry,
        read_as: ReadAs,
        file: &mut FileState,
    ) -> Result<(), InputFault> {
        let place = self.findings.written + 1;
        let hands = entry.deal.hands.iter().map(|hand| hand.iter().copied().collect());
        let deal = (entry.deal.board.number, hands.collect());
        let first_table = match &file.last_board {
            LastBoard::Written(change) if deal.0.is_some() && deal == file.last_deal => {
                Some(&**change)
            }
            LastBoard::Written(_) | LastBoard::Dropped | LastBoard::None => None,
        };
        file.last_deal = deal;
        let is_new_board = first_table.is_none();
        self.boards += u64::from(is_new_board);
        let places =
            Places { file: read_as.in_file, all_files: read_as.in_all_files, output: self.boards };
        let change = self.arranger.arrange(&mut entry.deal, places, file.is_usual, first_table)?;
        let format = self.writer.format();
        if let (Some(copier), Some(game)) = (&mut self.copier, &entry.game) {
            let edits = change.edits(&entry.deal, place)?;
            file.made_false.extend(copier.copy(game, &edits, &mut self.out));
        } else {
            if matches!(&entry.deal.hands[..], [cards] if !self.sorting.is_sorted(cards)) {
                file.not_held.add(Detail::Order);
            }
            if change.is_turned()
                && self.writer.kept() != Kept::Nothing
                && entry.deal.board.played.drop_text_about_seats()
            {
                file.made_false.add(Detail::Comments);
            }
            self.print(&mut entry.deal, place).map_err(InputFault::NotBridge)?;
            file.not_held.add_text(entry, format, self.writer.kept());
            file.not_held.add_deal(&entry.deal, &change.old, place, format);
            self.add_not_understood(&change.old, read_as.in_file, file);
        }
        let details = std::mem::take(&mut file.of_next_board);
        file.not_held.add_unless_kept(details, &entry.deal.board, self.writer.kept());
        // CSV tells deals apart by nothing but their numbers.
        let board = &entry.deal.board;
        self.findings.add_written(
            board.number.filter(|_| board.name.is_none() && is_new_board || format == Format::Csv),
        );
        file.last_board = LastBoard::Written(Box::new(change));
        Ok(())
    }

    fn add_not_understood(&mut self, board: &Board, place: u64, file: &mut FileState) {
        self.findings.not_understood.add(board, place, self.writer.kept());
        file.not_understood.extend(lost_details(board, self.writer.kept()));
    }

    fn print(&mut self, deal: &mut Deal, place: u64) -> Result<(), cards::BridgeError> {
        if let Some(copier) = &mut self.copier {
            let hands = BridgeDeal::from_hands(&deal.hands)?;
            copier.start_other_game(&mut self.out);
            pbn::write_game(deal.board.number.unwrap_or(place), &deal.board, &hands, &mut self.out);
            return Ok(());
        }
        deal.hands.iter_mut().for_each(|hand| self.sorting.sort(hand));
        let holds_stock = self.writer.format().holds().stock;
        let stock = (holds_stock && !deal.stock.is_empty()).then_some(&deal.stock[..]);
        let extras = Extras { stock, shuffle: deal.shuffle, mix: deal.mix, ..Extras::default() };
        self.writer.print_with(place, &deal.board, &deal.hands, extras, &mut self.out)
    }

    /// Completes the output. After a failure, a stream still gets the whole deals before it, and a
    /// file stays as it was.
    pub fn finish(mut self, deals_read: u64, read: Result<(), Error>) -> Result<Findings, Error> {
        self.findings.read = deals_read;
        if self.findings.written == 0 {
            return read.and(Err(ConvertError::NoneFit(self.findings.read).into()));
        }
        self.writer.finish(&mut self.out);
        push(&mut self.out, self.writer.ending());
        let written = self.destination.write(&self.out);
        read?;
        written?;
        self.destination.finish()?;
        self.findings.has_condition = self.arranger.picks;
        Ok(self.findings)
    }
}
