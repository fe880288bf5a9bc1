//! Everything that is written as JSON. Keys may be added; none may change or go.

use serde::Serialize;
use serde_json::{Result, to_string};

use crate::{
    coach::{Chance, Interval, Mistake, Odds, Review, Simulation, Subject},
    engine::{Guess, Question, Score, Turn},
    storage::{NumberedGame, SavedGame, Statistics},
};

/// A line of the bot protocol.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum BotEvent<'a> {
    Ask {
        round: usize,
        turn: usize,
        card: &'static str,
        hand: Vec<&'static str>,
        score: Score,
    },
    Result {
        round: usize,
        turn: usize,
        card: &'static str,
        dealer: &'static str,
        guess: Guess,
        correct: bool,
        score: Score,
    },
    Hint(Odds),
    Error {
        message: &'a str,
    },
    GameOver {
        score: Score,
        seed: Option<&'a str>,
    },
}

impl BotEvent<'_> {
    pub fn ask(question: &Question) -> Self {
        Self::Ask {
            round: question.round(),
            turn: question.turn(),
            card: question.card().code(),
            hand: question.unplayed().iter().map(|card| card.code()).collect(),
            score: question.score(),
        }
    }

    pub const fn result(turn: &Turn) -> Self {
        Self::Result {
            round: turn.question.round(),
            turn: turn.question.turn(),
            card: turn.question.card().code(),
            dealer: turn.dealer.code(),
            guess: turn.guess,
            correct: turn.scoring.correct,
            score: turn.scoring.score,
        }
    }
}

pub fn review(game: &SavedGame, review: &Review) -> Result<String> {
    #[derive(Serialize)]
    struct ReviewReport<'a> {
        seed: &'a str,
        score: Score,
        counting_score: Score,
        mistakes: usize,
        blunders: usize,
        chance_lost: f64,
        accuracy: Chance,
        right: usize,
        expected_right: f64,
        helped: bool,
        repeat: bool,
        guesses: Vec<Judged<'a>>,
    }
    #[derive(Serialize)]
    struct Judged<'a> {
        #[serde(flatten)]
        result: BotEvent<'a>,
        #[serde(flatten)]
        odds: Odds,
        mistake: bool,
        tally: isize,
        middle: usize,
    }
    let guesses = review.guesses.iter().map(|guess| Judged {
        result: BotEvent::result(&guess.turn),
        odds: guess.odds,
        mistake: guess.is_mistake(),
        tally: guess.tally().count,
        middle: guess.tally().middle_number(),
    });
    to_string(&ReviewReport {
        seed: game.seed.as_str(),
        score: review.score,
        counting_score: review.counting_score(),
        mistakes: review.mistakes().count(),
        blunders: review
            .mistakes()
            .filter(|guess| guess.mistake() == Some(Mistake::Blunder))
            .count(),
        chance_lost: review.chance_lost(),
        accuracy: review.accuracy(),
        right: review.right(),
        expected_right: review.expected_right(),
        helped: game.helped,
        repeat: game.repeat,
        guesses: guesses.collect(),
    })
}

pub fn statistics(statistics: &Statistics) -> Result<String> {
    #[derive(Serialize)]
    struct StatisticsReport<'a> {
        games: u64,
        best: Option<Score>,
        mean: Option<f64>,
        right_share: Option<Chance>,
        daily_streak: usize,
        histogram: &'a [u64],
        accuracy: Option<Chance>,
        first_play_mean: Option<f64>,
        recent: Vec<Recent<'a>>,
    }
    #[derive(Serialize)]
    struct Recent<'a> {
        game: usize,
        seed: &'a str,
        score: Score,
        accuracy: Chance,
    }

    let recent = statistics.recent.iter().map(|NumberedGame { number, game }| Recent {
        game: *number,
        seed: game.seed.as_str(),
        score: game.score(),
        accuracy: game.accuracy(),
    });
    to_string(&StatisticsReport {
        games: statistics.scores.games(),
        best: statistics.best,
        mean: statistics.scores.mean(),
        right_share: statistics.right_share,
        daily_streak: statistics.streak.current,
        histogram: statistics.scores.counts(),
        accuracy: statistics.accuracy,
        first_play_mean: statistics.first_plays.mean(),
        recent: recent.collect(),
    })
}

pub fn simulation(simulation: &Simulation) -> Result<String> {
    #[derive(Serialize)]
    struct SimulationReport<'a> {
        strategy: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        versus_counting: Option<Interval>,
        seed: &'a str,
        games: u64,
        mean: Option<f64>,
        accuracy: Chance,
        hints: u64,
        invalid_lines: u64,
        histogram: &'a [u64],
    }
    let strategy = match simulation.subject {
        Subject::Strategy(strategy) => strategy.name(),
        Subject::Bot(_) => "bot",
    };
    let versus_counting = match simulation.subject {
        Subject::Strategy(_) => None,
        Subject::Bot(lead) => Some(lead),
    };
    to_string(&SimulationReport {
        strategy,
        versus_counting,
        seed: simulation.seed.as_str(),
        games: simulation.scores.games(),
        mean: simulation.scores.mean(),
        accuracy: simulation.accuracy(),
        hints: simulation.other_lines.hints,
        invalid_lines: simulation.other_lines.invalid,
        histogram: simulation.scores.counts(),
    })
}
