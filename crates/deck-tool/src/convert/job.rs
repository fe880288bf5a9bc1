//! Taking the parts of one file after another, and writing them.
//!
//! Each part is first picked or dropped, which makes it a [`Step`], and then written. With
//! `--analyse` the steps wait in between, until they have enough boards to keep every core busy.

use std::collections::VecDeque;

use cards::{BridgeDeal, CardSet, Sorting, bridge::FullDeal};
use plumbing::Error;

use super::{
    arrange::{Arranger, Change, FIRST_BOARDS, Places, are_usual},
    findings::Findings,
    flags::ConvertFlags,
    words::ConvertError,
};
use crate::{
    boards::{
        analysis::Analyst,
        destination::Destination,
        input::{Input, Part, Source},
        kept::Kept,
        losses::Losses,
        not_understood::lost_details,
        writer::DealWriter,
    },
    deal::{Board, Deal},
    formats::{
        Detail, Entry, FileError, Format, InputFault,
        json::Extras,
        pbn::{self, Copier, Edits, Game},
        push,
    },
    terms::{
        file_tally::{FileTally, Inquiry},
        read_ahead::ReadAhead,
    },
};

/// No more parts of a file are held while its first boards are looked for.
const MAX_AHEAD: usize = 100_000;
/// No more parts wait for the analysis of the boards among them.
const MAX_WAITING_STEPS: usize = 10_000;
/// No more text is held while there is no board to write it with.
const MAX_WAITING_BYTES: usize = 1 << 20;

/// How much output is gathered for one write.
const BATCH_BYTES: usize = 64 * 1024;

pub struct Job {
    /// The condition and the script, and once a deal has been read, the same compiled.
    inquiry: Option<Inquiry<'static>>,
    tally: Option<FileTally>,
    /// Whether the condition asks for `tricks`.
    solves_to_pick: bool,
    wanted: Option<u64>,
    /// How many deals have been picked.
    picked: u64,
    pub stops_at_count: bool,
    analyst: Option<Analyst>,
    arranger: Arranger,
    sorting: Sorting,
    writer: DealWriter,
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

/// What is known of the file that is being read.
#[derive(Default)]
struct FileState {
    is_usual: bool,
    /// Whether reading on could have to wait, so that what is ready should be written first.
    is_stream: bool,
    deals: u64,
    /// The parts that are still to be written.
    waiting: VecDeque<Step>,
    /// With `--analyse`, the deal of each board among them.
    unsolved: Vec<FullDeal>,
    last_board: LastBoard,
    /// The number and the hands that it was read with.
    last_deal: (Option<u64>, Vec<CardSet>),
    not_held: Losses,
    /// What the board that is being read has besides its cards. It matters only if that is written.
    of_next_board: Losses,
    not_understood: Losses,
    made_false: Losses,
}

/// A part of a file, and what is to become of it.
enum Step {
    Unused(Detail),
    /// A part of a PBN file that has no deal.
    Text(Box<Entry>),
    Dropped(Box<Entry>),
    Board(Box<Entry>, ReadAs),
}

/// Which deal of its file a board was, and which of all files, counted from 1.
#[derive(Clone, Copy)]
struct ReadAs {
    in_file: u64,
    in_all_files: u64,
}

#[derive(Default)]
enum LastBoard {
    #[default]
    None,
    Dropped,
    Written(Box<Change>),
}

impl Job {
    pub fn new(
        flags: &ConvertFlags,
        writer: DealWriter,
        sorting: Sorting,
        analyst: Option<Analyst>,
    ) -> Result<Self, Error> {
        let inquiry = flags.inquiry()?;
        Ok(Self {
            solves_to_pick: inquiry.as_ref().is_some_and(Inquiry::solves),
            inquiry,
            tally: None,
            wanted: flags.count,
            picked: 0,
            stops_at_count: true,
            analyst,
            arranger: Arranger {
                heading: flags.heading.board()?,
                numbering: flags.numbering.numbering(),
                of_script: Board::default(),
                picks: false,
            },
            sorting,
            writer,
            copier: None,
            joins_files: flags.files.len() > 1,
            boards: 0,
            out: Vec::new(),
            destination: Destination::open(flags.output.file(), flags.output.force)?,
            findings: Findings::default(),
        })
    }

    fn has_enough(&self) -> bool {
        self.wanted == Some(self.picked)
    }

    /// Reads a file. If that is the output too, it is refused where anything of it would be lost.
    pub fn read(&mut self, source: Source, is_output: bool) -> Result<(), Error> {
        if self.has_enough() && self.stops_at_count {
            return Ok(());
        }
        let shows_progress = source.shows_progress && !self.solves_to_pick;
        let mut input = Source { shows_progress, ..source }.open()?;
        if self.writer.format() == Format::Pbn
            && (self.joins_files || input.format() == Format::Pbn)
        {
            self.copier.get_or_insert_default().start_file();
        }
        let copies_text = self.copier.is_some() && input.format() == Format::Pbn;
        let (ahead, is_usual) = self.look_ahead(&mut input);
        let mut file =
            FileState { is_usual, is_stream: !source.path.is_file(), ..FileState::default() };
        let taken = self.take_all(ahead.into_iter().chain(input), copies_text, &mut file, source);
        // The boards before a bad one are still due.
        self.write_waiting(&mut file, source)?;
        taken?;
        self.close_file(file, is_output.then_some(source))
    }

    fn take_all(
        &mut self,
        mut parts: impl Iterator<Item = Result<Part, FileError>>,
        copies_text: bool,
        file: &mut FileState,
        source: Source,
    ) -> Result<(), Error> {
        let threads = self.inquiry.as_ref().map_or(1, |inquiry| inquiry.threads);
        let mut ahead = ReadAhead::new(self.solves_to_pick, threads, source.console.err);
        while let Some(part) = ahead.next(&mut parts, self.tally.as_mut()) {
            // The games that follow the last board may belong to it.
            let is_text = matches!(&part, Ok(Part::Entry(entry)) if !entry.has_deal());
            if self.has_enough() && self.stops_at_count && !is_text {
                break;
            }
            let step = self.choose(part?, file, source)?;
            file.waiting.push_back(step);
            if !self.waits_for_more(file) {
                self.write_waiting(file, source)?;
            }
            if self.has_enough() && self.stops_at_count && !copies_text {
                break;
            }
        }
        Ok(())
    }

    /// Whether there are boards to solve, but too few as yet.
    fn waits_for_more(&self, file: &FileState) -> bool {
        let group_size = self.analyst.as_ref().map_or(0, Analyst::group_size);
        (1..group_size).contains(&file.unsolved.len()) && file.waiting.len() < MAX_WAITING_STEPS
    }

    /// The first parts of a file, and whether its dealers and vulnerability are only the usual ones.
    /// Where no flag could change those, they are left as they are. A page gets its layout here.
    fn look_ahead(&mut self, input: &mut Input) -> (VecDeque<Result<Part, FileError>>, bool) {
        let numbering = self.arranger.numbering;
        let has_script = self.inquiry.as_ref().is_some_and(|it| it.terms.script.is_some());
        let may_change = numbering.first_board.is_some() || numbering.rotates || has_script;
        let wanted =
            if may_change { FIRST_BOARDS } else { usize::from(self.writer.lacks_layout()) };
        let mut ahead = VecDeque::new();
        let mut boards = Vec::new();
        while boards.len() < wanted
            && ahead.len() < MAX_AHEAD
            && let Some(part) = input.next()
        {
            if let Ok(Part::Entry(entry)) = &part
                && entry.has_deal()
            {
                boards.push(entry.deal.board.clone());
            }
            ahead.push_back(part);
        }
        self.writer.settle_layout(boards.first().unwrap_or(&Board::default()));
        (ahead, may_change && are_usual(boards.iter()))
    }

    fn close_file(&mut self, file: FileState, replaced: Option<Source>) -> Result<(), Error> {
        let FileState { mut not_held, of_next_board, not_understood, made_false, .. } = file;
        not_held.merge(&of_next_board);
        if self.analyst.is_some() {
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

    fn choose(&mut self, part: Part, file: &mut FileState, source: Source) -> Result<Step, Error> {
        let entry = match part {
            Part::Unused(unused) => return Ok(Step::Unused(unused.detail)),
            Part::Entry(entry) if !entry.has_deal() => return Ok(Step::Text(entry)),
            Part::Entry(entry) => entry,
        };
        if !self.picks(&entry.deal, file, source)? {
            return Ok(Step::Dropped(entry));
        }
        self.picked += 1;
        if self.analyst.is_some() {
            let deal = full_deal(&entry.deal, self.findings.read);
            file.unsolved.push(deal.map_err(|fault| source.error(fault.at(entry.deal.line)))?);
        }
        Ok(Step::Board(entry, ReadAs { in_file: file.deals, in_all_files: self.findings.read }))
    }

    fn write_waiting(&mut self, file: &mut FileState, source: Source) -> Result<(), Error> {
        // After a failure, none of them is left to be written.
        let mut steps = std::mem::take(&mut file.waiting);
        let unsolved = std::mem::take(&mut file.unsolved);
        let mut tables = match &mut self.analyst {
            Some(analyst) if !unsolved.is_empty() => analyst.solve(&unsolved)?.into_iter(),
            Some(_) | None => Vec::new().into_iter(),
        };
        while let Some(mut step) = steps.pop_front() {
            if let Step::Board(entry, _) = &mut step {
                entry.deal.board.tricks = tables.next();
            }
            self.write_step(step, file, source)?;
        }
        // Its memory is used again.
        file.waiting = steps;
        Ok(())
    }

    fn write_step(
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

    /// Counts a deal, and tells whether it is wanted.
    fn picks(&mut self, deal: &Deal, file: &mut FileState, source: Source) -> Result<bool, Error> {
        file.deals += 1;
        if self.has_enough() {
            return Ok(false);
        }
        self.findings.read += 1;
        let Some(inquiry) = &self.inquiry else { return Ok(true) };
        let fits = inquiry.test(&mut self.tally, deal, source.path)?;
        if let Some(tally) = self.tally.as_ref().filter(|_| self.findings.read == 1) {
            self.arranger.of_script = tally.compiled.board();
            self.arranger.picks = tally.compiled.condition.selects();
        }
        Ok(fits)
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
    pub fn finish(mut self, read: Result<(), Error>) -> Result<Findings, Error> {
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

/// The deal for the solver. One that has no number is called by its `place`.
fn full_deal(deal: &Deal, place: u64) -> Result<FullDeal, InputFault> {
    let full = BridgeDeal::from_hands(&deal.hands).ok().and_then(|hands| FullDeal::new(&hands));
    full.ok_or_else(|| InputFault::NotFull(deal.board.label(deal.board.number.unwrap_or(place))))
}
