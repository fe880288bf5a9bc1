//! What a sample says about the truth.

use std::collections::BTreeMap;

/// The normal deviate that leaves 2.5% in each tail.
const Z: f64 = 1.959_963_984_540_054;

/// A chance from 0 to 1, or a mean.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// What was found.
    pub mean: f64,
    /// The ends of its 95% interval. In an exact count both are the mean.
    pub interval: Option<[f64; 2]>,
}

impl Estimate {
    pub(super) const fn exactly(mean: f64) -> Self {
        Self { mean, interval: Some([mean, mean]) }
    }

    /// With Wilson's interval, which is sound even with no hits or no misses.
    pub(super) fn of_chance(hits: u128, total: u128) -> Self {
        let has_hits = hits > 0;
        let hits = hits as f64;
        let mean = hits / total as f64;
        let wider = Z.mul_add(Z, total as f64);
        let centre = Z.mul_add(Z / 2.0, hits) / wider;
        let half = Z * hits.mul_add(1.0 - mean, Z * Z / 4.0).sqrt() / wider;
        let low = if has_hits { centre - half } else { 0.0 };
        Self { mean, interval: Some([low, (centre + half).clamp(mean, 1.0)]) }
    }

    /// With the normal interval.
    pub(super) fn of_mean(histogram: &BTreeMap<i64, u128>, total: u128) -> Self {
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            histogram.iter().map(|(&value, &count)| term(value as f64) * count as f64).sum()
        };
        let mean = sum(&|value| value) / total as f64;
        let variance = sum(&|value| (value - mean).powi(2)) / (total as f64 - 1.0).max(1.0);
        let half = Z * (variance / total as f64).sqrt();
        Self { mean, interval: Some([mean - half, mean + half]) }
    }
}
