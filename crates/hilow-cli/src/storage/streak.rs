//! The days in a row on which the daily deal was played.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{finished::Finished, saved_game::SavedGame};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// Up to today or yesterday, since today's deal may be still to come.
    pub current: usize,
    pub best: usize,
}

impl Streak {
    pub fn of(finished: &Finished, today: Date) -> Self {
        Self::of_days(finished.games().iter().filter_map(SavedGame::streak_day).collect(), today)
    }

    fn of_days(played: BTreeSet<Date>, today: Date) -> Self {
        let days: Vec<Date> = played.into_iter().filter(|&day| day <= today).collect();
        let is_eve = |day: &Date, next: &Date| day.tomorrow().is_ok_and(|after| after == *next);
        let runs = || days.chunk_by(is_eve);
        let is_alive = days.last().is_some_and(|last| *last == today || is_eve(last, &today));
        Self {
            current: runs().next_back().filter(|_| is_alive).map_or(0, <[Date]>::len),
            best: runs().map(<[Date]>::len).max().unwrap_or(0),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::daily;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let played = [25, 26, 27, 31].map(|day| date(2026, 12, day));
        let played: BTreeSet<Date> = played.into_iter().chain([date(2027, 1, 1)]).collect();
        let streaks = [1, 2, 3].map(|day| Streak::of_days(played.clone(), date(2027, 1, day)));
        assert_eq!(streaks, [2, 2, 0].map(|current| Streak { current, best: 3 }));
    }

    #[test]
    fn a_daily_deal_played_on_another_day_makes_no_streak() {
        let day = date(2027, 1, 1);
        let begun_on = |today| SavedGame::begin(daily::seed(day).unwrap(), today).unwrap();
        assert_eq!(begun_on(day).streak_day(), Some(day));
        assert_eq!(begun_on(date(2027, 1, 2)).streak_day(), None);
    }
}
