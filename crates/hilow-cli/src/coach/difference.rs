//! How much better one player scores than another on the same deals.

use serde::Serialize;

use crate::engine::Score;

/// Sums over the differences of paired scores.
#[derive(Default)]
pub struct Difference {
    games: u64,
    sum: f64,
    squares: f64,
}

/// A mean with its 95% confidence interval.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Interval {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Difference {
    pub fn add(&mut self, own: Score, other: Score) {
        let difference = own.points() as f64 - other.points() as f64;
        self.games += 1;
        self.sum += difference;
        self.squares += difference * difference;
    }

    /// Student's interval, kept within what scores can differ by. One game rules nothing out.
    pub fn interval(&self) -> Interval {
        let games = self.games as f64;
        let most = Score::MAX.points() as f64;
        let mean = self.sum / games;
        let margin = match self.games {
            0 | 1 => f64::INFINITY,
            count => {
                let variance = (self.squares - self.sum * mean).max(0.0) / (games - 1.0);
                cards::odds::students_t((count - 1).into()) * (variance / games).sqrt()
            }
        };
        Interval { mean, low: (mean - margin).max(-most), high: (mean + margin).min(most) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_students() {
        // The differences 1, 2 and 3 have a standard error of the root of a third.
        let interval = Difference { games: 3, sum: 6.0, squares: 14.0 }.interval();
        assert!((interval.high - 4.484).abs() < 0.001 && (interval.low + 0.484).abs() < 0.001);
    }
}
