//! What a sample says about the truth.

/// The normal deviate that leaves 2.5% in each tail.
const Z: f64 = 1.959_963_984_540_054;

/// A chance from 0 to 1, or a mean.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// What was found.
    pub mean: f64,
    /// The ends of its 95% interval. In an exact count both are the mean. A sample in which a
    /// number had only one value says nothing of its spread, and has none.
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

    /// The same, with its interval cut off at 0 and 1.
    pub(super) fn as_share(self) -> Self {
        Self { interval: self.interval.map(|ends| ends.map(|end| end.clamp(0.0, 1.0))), ..self }
    }

    /// With Student's interval, from each value that came and how often.
    pub(super) fn of_mean(histogram: &[(f64, u128)], total: u128) -> Self {
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            histogram.iter().map(|&(value, count)| term(value) * count as f64).sum()
        };
        let mean = sum(&|value| value) / total as f64;
        let variance = sum(&|value| (value - mean).powi(2)) / (total as f64 - 1.0);
        let interval = (histogram.len() > 1).then(|| {
            let half = students_t(total - 1) * (variance / total as f64).sqrt();
            [mean - half, mean + half]
        });
        Self { mean, interval }
    }
}

/// The value of Student's t that leaves 2.5% in each tail, to five decimals. With no degree of
/// freedom it is infinite.
pub fn students_t(degrees_of_freedom: u128) -> f64 {
    const FIRST: [f64; 10] = [
        f64::INFINITY,
        12.706_205,
        4.302_653,
        3.182_446,
        2.776_445,
        2.570_582,
        2.446_912,
        2.364_624,
        2.306_004,
        2.262_157,
    ];
    // The rest follow Fisher's series in powers of 1 ÷ the degrees of freedom.
    const SERIES: [f64; 5] = [Z, 2.372_271, 2.822_499, 2.555_850, 1.589_534];
    if degrees_of_freedom < FIRST.len() as u128 {
        return FIRST[degrees_of_freedom as usize];
    }
    SERIES.iter().rev().fold(0.0, |rest, term| rest / degrees_of_freedom as f64 + term)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn students_t_is_that_of_the_tables() {
        for (degrees, t) in
            [(1, 12.706_20), (9, 2.262_16), (10, 2.228_14), (30, 2.042_27), (1000, 1.962_34)]
        {
            assert!((students_t(degrees) - t).abs() < 2e-5, "{degrees}");
        }
        assert!(students_t(0).is_infinite());
    }

    #[test]
    fn a_mean_has_an_interval_only_if_its_values_differ() {
        assert_eq!(Estimate::of_mean(&[(7.0, 1)], 1), Estimate { mean: 7.0, interval: None });
        assert_eq!(Estimate::of_mean(&[(0.0, 99)], 99).interval, None);
        let [low, high] = Estimate::of_mean(&[(0.0, 8), (5.0, 2)], 10).interval.unwrap();
        assert!((low + 0.508_10).abs() < 1e-4 && (high - 2.508_10).abs() < 1e-4);
        // The standard error of 9 and 13 is 2.
        let [low, high] = Estimate::of_mean(&[(9.0, 1), (13.0, 1)], 2).interval.unwrap();
        assert!((low + 14.412_41).abs() < 1e-4 && (high - 36.412_41).abs() < 1e-4);
    }

    #[test]
    fn a_chance_has_wilsons_interval() {
        let [low, high] = Estimate::of_chance(3, 10).interval.unwrap();
        assert!((low - 0.107_79).abs() < 1e-5 && (high - 0.603_22).abs() < 1e-5);
    }
}
