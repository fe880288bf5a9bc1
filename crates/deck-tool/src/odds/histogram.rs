//! How often each value came, and what that says about the truth.

#![expect(clippy::cast_precision_loss, reason = "estimates need fewer digits than an f64 has")]

use std::collections::BTreeMap;

/// The normal deviate that leaves 2.5% in each tail.
const Z: f64 = 1.959_963_984_540_054;

/// Nearly all values are from 0 to this, and are counted in a plain list.
const SMALL: usize = 256;

#[derive(Clone, Default)]
pub struct Histogram {
    small: Vec<u64>,
    large: BTreeMap<i64, u64>,
}

/// A chance or a mean, with its 95% interval.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Extend<i64> for Histogram {
    fn extend<I: IntoIterator<Item = i64>>(&mut self, values: I) {
        for value in values {
            self.add(value, 1);
        }
    }
}

impl Histogram {
    fn add(&mut self, value: i64, count: u64) {
        match usize::try_from(value) {
            Ok(index) if index < SMALL => {
                if index >= self.small.len() {
                    self.small.resize(index + 1, 0);
                }
                self.small[index] += count;
            }
            _ => *self.large.entry(value).or_default() += count,
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (value, count) in other.iter() {
            self.add(value, count);
        }
    }

    /// How many different values there are outside the plain list.
    pub fn large_values(&self) -> usize {
        self.large.len()
    }

    /// Each value that came, rising, with its count.
    pub fn iter(&self) -> impl Iterator<Item = (i64, u64)> {
        let pair = |(&value, &count): (&i64, &u64)| (value, count);
        let small = (0..).zip(self.small.iter().copied()).filter(|&(_, count)| count > 0);
        self.large.range(..0).map(pair).chain(small).chain(self.large.range(0..).map(pair))
    }

    /// How often a condition held.
    pub fn hits(&self) -> u64 {
        self.small.get(1).copied().unwrap_or(0)
    }

    fn total(&self) -> Option<f64> {
        let total: u64 = self.iter().map(|(_, count)| count).sum();
        (total > 0).then_some(total as f64)
    }

    /// With Wilson's interval, which is sound even with no hits or no misses.
    pub fn chance(&self) -> Option<Estimate> {
        let (hits, total) = (self.hits() as f64, self.total()?);
        let (mean, wider) = (hits / total, Z.mul_add(Z, total));
        let centre = Z.mul_add(Z / 2.0, hits) / wider;
        let half = Z * hits.mul_add(1.0 - mean, Z * Z / 4.0).sqrt() / wider;
        let low = if self.hits() == 0 { 0.0 } else { centre - half };
        Some(Estimate { mean, low, high: (centre + half).clamp(mean, 1.0) })
    }

    /// With the normal interval of a mean.
    pub fn mean(&self) -> Option<Estimate> {
        let total = self.total()?;
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            self.iter().map(|(value, count)| term(value as f64) * count as f64).sum()
        };
        let mean = sum(&|value| value) / total;
        let variance = sum(&|value| (value - mean).powi(2)) / (total - 1.0).max(1.0);
        let half = Z * (variance / total).sqrt();
        Some(Estimate { mean, low: mean - half, high: mean + half })
    }
}
