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
                t_quantile(count - 1) * (variance / games).sqrt()
            }
        };
        Interval { mean, low: (mean - margin).max(-most), high: (mean + margin).min(most) }
    }
}

/// The 97.5% point of Student's distribution: from a table, and then by Fisher's expansion.
fn t_quantile(freedom: u64) -> f64 {
    let v = freedom as f64;
    let expansion = 1.959_964 + 2.372_27 / v + 2.822_5 / v.powi(2) + 2.555_8 / v.powi(3);
    [12.706, 4.303, 3.182, 2.776, 2.571].get(freedom as usize - 1).copied().unwrap_or(expansion)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_students() {
        for (freedom, known) in [(6, 2.447), (10, 2.228), (30, 2.042), (1000, 1.962)] {
            assert!((t_quantile(freedom) - known).abs() < 0.002, "{freedom}");
        }
        // The differences 1, 2 and 3 have a standard error of the root of a third.
        let interval = Difference { games: 3, sum: 6.0, squares: 14.0 }.interval();
        assert!((interval.high - 4.484).abs() < 0.001 && (interval.low + 0.484).abs() < 0.001);
    }
}
