//! Playing a bot through many games, beside the counting strategy on the same deals.

use std::time::{Duration, Instant};

use cards::{Seed, ShuffleNumber, Shuffler};
use plumbing::DeferredSignals;

use super::{
    process::{BotCommand, BotFault, BotProcess, MAX_SILENCE},
    protocol::{Peer, play_game},
};
use crate::{
    coach::{Difference, Histogram, OtherLines, Review, Simulation, Subject},
    engine::{Game, Question},
    json::BotEvent,
    reply::Reply,
};

/// How often one question is asked before the bot is given up on.
const MAX_ASKS: usize = 20;
/// How soon Ctrl-C, or the bot's exit, is noticed while no answer comes.
const CHECK_INTERVAL: Duration = Duration::from_millis(10);

/// A fault, and the game in which it happened.
#[derive(Debug)]
pub struct BotError {
    pub game: ShuffleNumber,
    pub fault: BotFault,
}

/// Something that may have put a bot's answers a card late.
#[derive(Clone, Copy)]
pub enum BotWarning<'a> {
    /// This is its first line that is no answer.
    NoAnswer(&'a str),
    /// When the games were over, it had given more answers than there had been asks.
    ExtraAnswer,
}

/// Game K is played on shuffle K of the seed, as for the built-in strategies.
pub fn run_trial(
    command: &BotCommand,
    seed: &Seed,
    games: u64,
    signals: &DeferredSignals,
    warn: &dyn Fn(BotWarning),
) -> Result<Simulation, BotError> {
    let mut bot = Bot {
        command,
        signals,
        warn,
        process: None,
        is_between_games: false,
        has_launcher: false,
        asks: 0,
        last_line: String::new(),
        other_lines: OtherLines::default(),
    };
    let mut shuffler = Shuffler::new(seed);
    let mut difference = Difference::default();
    let mut mistakes = 0;
    let play = |number| {
        let mut game = Game::numbered(&mut shuffler, number);
        bot.play(&mut game).map_err(|fault| BotError { game: number, fault })?;
        let review = Review::of(&game);
        difference.add(game.score(), review.counting_score());
        mistakes += review.mistakes().count() as u64;
        Ok(game.score())
    };
    let numbers = (1..=games).filter_map(|number| ShuffleNumber::new(number).ok());
    let scores: Histogram = numbers.map(play).collect::<Result<_, _>>()?;
    if let Some(process) = &mut bot.process {
        process.finish();
        let is_guess = |line: String| matches!(Reply::read(&line), Some(Reply::Guess(_)));
        let mut unread = std::iter::from_fn(|| process.receive(CHECK_INTERVAL).ok().flatten());
        if bot.other_lines.invalid == 0 && unread.any(is_guess) {
            warn(BotWarning::ExtraAnswer);
        }
    }
    Ok(Simulation {
        subject: Subject::Bot(difference.interval()),
        seed: seed.clone(),
        scores,
        mistakes,
        other_lines: bot.other_lines,
    })
}

struct Bot<'a> {
    command: &'a BotCommand,
    signals: &'a DeferredSignals,
    warn: &'a dyn Fn(BotWarning),
    process: Option<BotProcess>,
    /// Whether the process has finished a game, and has made no guess in the next.
    is_between_games: bool,
    /// Whether answers have come after the process exited, so that a child of its own gives them.
    has_launcher: bool,
    /// How often the present question has been asked.
    asks: usize,
    last_line: String,
    other_lines: OtherLines,
}

impl Bot<'_> {
    fn play(&mut self, game: &mut Game) -> Result<(), BotFault> {
        self.is_between_games = self.process.is_some();
        match play_game(game, None, self) {
            // It took the end of the last game for the end of its work.
            Err(BotFault::Exited(Some(status))) if self.is_between_games && status.success() => {
                self.process = None;
                self.is_between_games = false;
                self.has_launcher = false;
                self.asks = 0;
                play_game(game, None, self)
            }
            result => result,
        }
    }

    /// Waits for a line. The output of a bot that has exited stays open for as long as a child of
    /// its own holds it, so the process is watched too.
    fn next_line(&mut self) -> Result<String, BotFault> {
        let start = Instant::now();
        loop {
            let process = self.running()?;
            // It is asked first, since a bot may exit at once after its last answer.
            let had_exited = process.exit_status().is_some();
            let line = process.receive(CHECK_INTERVAL)?;
            let exit_status = process.exit_status();
            if let Some(line) = line {
                self.has_launcher |= had_exited && !self.is_between_games;
                return Ok(line);
            }
            let has_finished = self.is_between_games && !self.has_launcher;
            let is_late = start.elapsed() >= MAX_SILENCE;
            match exit_status {
                // A launcher exits with 0 in the first game, and leaves the answers to its child.
                Some(status) if is_late || has_finished || !status.success() => {
                    return Err(BotFault::Exited(Some(status)));
                }
                None if is_late => return Err(BotFault::Silent),
                Some(_) | None => {}
            }
        }
    }

    fn count(&mut self, line: &str) {
        match Reply::read(line) {
            Some(Reply::Guess(_)) => {
                self.asks = 0;
                self.is_between_games = false;
            }
            Some(Reply::Hint) => self.other_lines.hints += 1,
            Some(Reply::UnseenCards | Reply::Rules | Reply::Tactics | Reply::Quit) | None => {
                if self.other_lines.invalid == 0 {
                    (self.warn)(BotWarning::NoAnswer(line));
                }
                self.other_lines.invalid += 1;
            }
        }
    }

    fn running(&mut self) -> Result<&mut BotProcess, BotFault> {
        self.signals.exit_if_received(&mut self.process);
        let process = self.process.take().map_or_else(|| BotProcess::start(self.command), Ok)?;
        Ok(self.process.insert(process))
    }
}

impl Peer for Bot<'_> {
    type Error = BotFault;

    fn send(&mut self, event: &BotEvent) -> Result<(), BotFault> {
        let line = serde_json::to_string(event).unwrap_or_default() + "\n";
        self.running()?.send(line, matches!(event, BotEvent::Ask { .. }))
    }

    fn receive(&mut self, _: &Question) -> Result<String, BotFault> {
        self.asks += 1;
        if self.asks > MAX_ASKS {
            return Err(BotFault::Nonsense(self.last_line.clone()));
        }
        let line = self.next_line()?;
        self.count(&line);
        self.last_line.clone_from(&line);
        Ok(line)
    }
}
