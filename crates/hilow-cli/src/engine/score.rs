//! The score counter. It is told only whether each guess was right.

use std::fmt;

use serde::Serialize;

use super::HAND_SIZE;

/// Points, from 0 to [`Score::MAX`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Score(u8);

impl Score {
    /// Five perfect rounds.
    pub const MAX: Self = Self(45);

    pub const fn points(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a streak earns or costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    ThreeRight,
    AllRight,
    ThreeWrong,
    AllWrong,
}

impl Bonus {
    pub const ALL: [Self; 4] = [Self::ThreeRight, Self::AllRight, Self::ThreeWrong, Self::AllWrong];

    pub const fn points(self) -> i8 {
        match self {
            Self::ThreeRight => 1,
            Self::AllRight => 3,
            Self::ThreeWrong => -1,
            Self::AllWrong => -3,
        }
    }

    const fn for_streak(correct: bool, length: usize) -> Option<Self> {
        match (correct, length) {
            (true, 3) => Some(Self::ThreeRight),
            (true, HAND_SIZE) => Some(Self::AllRight),
            (false, 3) => Some(Self::ThreeWrong),
            (false, HAND_SIZE) => Some(Self::AllWrong),
            _ => None,
        }
    }
}

/// How one guess was scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    pub correct: bool,
    pub bonus: Option<Bonus>,
    /// Whether some of a penalty could not be paid.
    pub forgiven: bool,
    /// The score afterwards.
    pub score: Score,
    /// The points that one more guess of the same kind would add for its streak, or really take away.
    pub at_stake: Option<i8>,
}

/// Keeps the score and the streak over the rounds of a game.
#[derive(Clone, Copy, Debug, Default)]
pub struct ScoreCounter {
    score: Score,
    guesses_in_round: usize,
    streak: usize,
    streak_is_right: bool,
}

impl ScoreCounter {
    pub const fn score(self) -> Score {
        self.score
    }

    /// Scores the next guess.
    pub fn count(&mut self, correct: bool) -> Scoring {
        self.streak = if correct == self.streak_is_right { self.streak + 1 } else { 1 };
        self.streak_is_right = correct;
        let bonus = Bonus::for_streak(correct, self.streak);
        let change = i8::from(correct) + bonus.map_or(0, Bonus::points);
        let paid = self.score.0.checked_add_signed(change);
        self.score = Score(paid.unwrap_or(0));

        self.guesses_in_round += 1;
        if self.guesses_in_round == HAND_SIZE {
            *self = Self { score: self.score, ..Self::default() };
        }
        let payable = |bonus: Bonus| bonus.points().max(-self.score.0.cast_signed());
        let at_stake =
            Bonus::for_streak(correct, self.streak + 1).map(payable).filter(|&points| points != 0);
        Scoring { correct, bonus, forgiven: paid.is_none(), score: self.score, at_stake }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(before: u8, guesses: &str) -> Vec<Scoring> {
        let mut counter = ScoreCounter { score: Score(before), ..ScoreCounter::default() };
        guesses.chars().map(|guess| counter.count(guess == 'R')).collect()
    }

    /// The rules once more, as patterns in the text of a round.
    fn oracle(before: u8, round: &str) -> Vec<i32> {
        let mut score = i32::from(before);
        let after = |so_far: &str| {
            let ends = |pattern| i32::from(so_far.ends_with(pattern));
            score += ends("R") + ends("RRR") - ends("RRRR") + 3 * ends("RRRRR");
            score -= ends("WWW") - ends("WWWW") + 3 * ends("WWWWW");
            score = score.max(0);
            score
        };
        (1..=5).map(|length| &round[..length]).map(after).collect()
    }

    #[test]
    fn all_32_rounds_score_by_the_rules_from_0_to_10() {
        for before in 0..=10 {
            for bits in 0..32 {
                let round = format!("{bits:05b}").replace('1', "R").replace('0', "W");
                let scores: Vec<i32> =
                    play(before, &round).iter().map(|scoring| scoring.score.0.into()).collect();
                assert_eq!(scores, oracle(before, &round), "{before} {round}");
            }
        }
    }

    #[test]
    fn known_rounds() {
        #[rustfmt::skip]
        let rounds = [
            (0, "RRRRR", 9), (0, "WRRRR", 5), (0, "RRRWW", 4), (0, "RWRWR", 3), (0, "WWWRR", 2),
            (0, "RRWWW", 1), (10, "WWWWR", 10), (10, "WWWWW", 6), (2, "WWWWW", 0),
        ];
        for (before, round, after) in rounds {
            assert_eq!(play(before, round)[4].score, Score(after), "{before} {round}");
        }
    }

    #[test]
    fn a_streak_ends_with_its_round() {
        let scorings = play(0, "WRWRRRRRWWWW");
        let bonuses: Vec<usize> = (0..12).filter(|&at| scorings[at].bonus.is_some()).collect();
        assert_eq!(bonuses, [7]);
        assert_eq!(scorings[4].at_stake, None);
        assert_eq!(scorings[6].at_stake, Some(1));
    }

    #[test]
    fn only_what_can_be_paid_is_at_stake() {
        let at_stake = |before, guesses| play(before, guesses).pop().unwrap().at_stake;
        assert_eq!([at_stake(0, "WW"), at_stake(1, "WW")], [None, Some(-1)]);
        assert_eq!([1, 3, 9].map(|before| at_stake(before, "WWWW")), [None, Some(-2), Some(-3)]);
    }

    #[test]
    fn only_a_penalty_that_cannot_be_paid_is_forgiven() {
        let forgiven = |before| play(before, "WWWWW").into_iter().map(|s| s.forgiven).collect();
        let [broke, poor, solvent]: [Vec<bool>; 3] = [0, 3, 4].map(forgiven);
        assert_eq!(broke, [false, false, true, false, true]);
        assert_eq!(poor, [false, false, false, false, true]);
        assert_eq!(solvent, [false; 5]);
    }
}
