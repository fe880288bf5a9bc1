//! How often each score came up.

use crate::engine::Score;

/// A count of games for each score from 0 to the most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Histogram([u64; Score::MAX.points() + 1]);

impl Histogram {
    pub const fn counts(&self) -> &[u64] {
        &self.0
    }

    pub fn games(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The mean score, if there were any games.
    pub fn mean(&self) -> Option<f64> {
        let points: u64 = (0..).zip(self.0).map(|(score, games)| score * games).sum();
        (self.games() > 0).then(|| points as f64 / self.games() as f64)
    }
}

impl FromIterator<Score> for Histogram {
    fn from_iter<I: IntoIterator<Item = Score>>(scores: I) -> Self {
        let mut histogram = Self([0; _]);
        for score in scores {
            histogram.0[score.points()] += 1;
        }
        histogram
    }
}
