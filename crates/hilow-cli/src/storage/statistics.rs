//! What the finished games add up to.

use std::{collections::HashSet, iter};

use jiff::civil::Date;

use super::{SavedGame, finished::Finished};
use crate::{
    coach::{Chance, Histogram},
    engine::{GUESSES, Score},
};

pub struct Statistics {
    pub scores: Histogram,
    /// The best game that was neither helped nor a repeat.
    pub best: Option<Score>,
    pub right_share: Option<Chance>,
    /// The days in a row, up to today or yesterday, whose daily deal was played.
    pub daily_streak: usize,
}

impl Statistics {
    pub fn of(finished: &Finished, today: Date) -> Self {
        let games = finished.games();
        let right: usize = games.iter().map(SavedGame::right).sum();
        Self {
            scores: games.iter().map(SavedGame::score).collect(),
            best: finished.best(),
            right_share: (!games.is_empty())
                .then(|| Chance(right as f64 / (games.len() * GUESSES) as f64)),
            daily_streak: streak(&games.iter().filter_map(SavedGame::streak_day).collect(), today),
        }
    }
}

fn streak(played: &HashSet<Date>, today: Date) -> usize {
    let days = iter::successors(Some(today), |day| day.yesterday().ok());
    // Today's deal may be still to come.
    days.skip(usize::from(!played.contains(&today))).take_while(|day| played.contains(day)).count()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::daily;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let played = [date(2026, 12, 29), date(2026, 12, 31), date(2027, 1, 1)].into();
        let streaks = [1, 2, 3].map(|day| streak(&played, date(2027, 1, day)));
        assert_eq!(streaks, [2, 2, 0]);
    }

    #[test]
    fn a_daily_deal_played_on_another_day_makes_no_streak() {
        let day = date(2027, 1, 1);
        let begun_on = |today| SavedGame::begin(daily::seed(day).unwrap(), today).unwrap();
        assert_eq!(begun_on(day).streak_day(), Some(day));
        assert_eq!(begun_on(date(2027, 1, 2)).streak_day(), None);
    }
}
