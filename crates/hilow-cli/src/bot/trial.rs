//! Playing a bot through many games, beside the counting strategy on the same deals.

use std::time::{Duration, Instant};

use cards::{Seed, ShuffleNumber, Shuffler};
use plumbing::DeferredSignals;

use super::{BotCommand, BotFault, MAX_SILENCE, Peer, play_game, process::BotProcess};
use crate::{
    coach::{Difference, Histogram, Review, Simulation, Subject},
    engine::{Game, Question},
    json::BotEvent,
};

/// How often one question is asked before the bot is given up on.
const MAX_ASKS: usize = 20;
/// How soon Ctrl-C is noticed while the bot thinks.
const SIGNAL_CHECK: Duration = Duration::from_millis(50);

/// A fault, and the game in which it happened.
#[derive(Debug)]
pub struct BotError {
    pub game: ShuffleNumber,
    pub fault: BotFault,
}

/// Game K is played on shuffle K of the seed, as for the built-in strategies.
pub fn run_trial(
    command: &BotCommand,
    seed: &Seed,
    games: u64,
    signals: &DeferredSignals,
) -> Result<Simulation, BotError> {
    let mut bot = Bot { command, signals, process: None, asked: None, last_line: String::new() };
    let (mut shuffler, mut difference) = (Shuffler::new(seed), Difference::default());
    let play = |number| {
        let mut game = Game::numbered(&mut shuffler, number);
        bot.play(&mut game).map_err(|fault| BotError { game: number, fault })?;
        difference.add(game.score(), Review::of(&game).counting_score());
        Ok(game.score())
    };
    let numbers = (1..=games).filter_map(|number| ShuffleNumber::new(number).ok());
    let scores: Histogram = numbers.map(play).collect::<Result<_, _>>()?;
    bot.process.as_mut().map(BotProcess::finish);
    Ok(Simulation { subject: Subject::Bot(difference.interval()), seed: seed.clone(), scores })
}

struct Bot<'a> {
    command: &'a BotCommand,
    signals: &'a DeferredSignals,
    process: Option<BotProcess>,
    /// The last question, and how often it has been asked.
    asked: Option<(Question, usize)>,
    last_line: String,
}

impl Bot<'_> {
    fn play(&mut self, game: &mut Game) -> Result<(), BotFault> {
        let has_played = self.process.is_some();
        match play_game(game, None, self) {
            // It took the end of the last game for the end of its work.
            Err(BotFault::Exited(Some(status)))
                if has_played && status.success() && game.turns().is_empty() =>
            {
                (self.process, self.asked) = (None, None);
                play_game(game, None, self)
            }
            result => result,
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

    fn receive(&mut self, question: &Question) -> Result<String, BotFault> {
        let asks = 1 + self.asked.filter(|(last, _)| last == question).map_or(0, |(_, asks)| asks);
        if asks > MAX_ASKS {
            return Err(BotFault::Nonsense(self.last_line.clone()));
        }
        self.asked = Some((*question, asks));
        let start = Instant::now();
        while start.elapsed() < MAX_SILENCE {
            if let Some(line) = self.running()?.receive(SIGNAL_CHECK)? {
                self.last_line.clone_from(&line);
                return Ok(line);
            }
        }
        Err(BotFault::Silent)
    }
}
