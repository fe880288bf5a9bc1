//! Numbers as both languages write them.

#![expect(clippy::cast_precision_loss, reason = "only a few digits are shown")]

/// With commas between the thousands.
pub fn grouped(number: u128) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

pub fn share(part: u128, whole: u128) -> f64 {
    part as f64 / whole as f64
}

/// With three significant digits, and more where it would seem to be 100%.
pub fn percent(share: f64) -> String {
    let percent = 100.0 * share;
    let to_show = if percent > 99.9 { 1000.0 - 10.0 * percent } else { percent };
    if to_show <= 0.0 {
        return format!("{percent:.0}%");
    }
    let decimals = (1..12).find(|&places| to_show * 10_f64.powi(places) >= 99.95).unwrap_or(12);
    format!("{percent:.*}%", decimals.unsigned_abs() as usize)
}

/// The N of "1 in N". `part` is not 0.
pub fn one_in(part: u128, whole: u128) -> String {
    match share(whole, part) {
        times if times < 10.0 => format!("{times:.2}"),
        times if times < 100.0 => format!("{times:.1}"),
        _ => grouped(whole / part + u128::from(whole % part >= part.div_ceil(2))),
    }
}
