//! Numbers as both languages write them.

use cards::odds::Count;

/// With commas between the thousands.
fn grouped(number: u128) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// With every digit up to 15 of them, and otherwise like `5.3645e28`.
pub fn long_count(count: &Count) -> String {
    if let Some(number) = count.to_u128().filter(|&number| number < 10_u128.pow(15)) {
        return grouped(number);
    }
    // It may be too large for a float, so it is rounded by its first six digits.
    let digits = count.to_string();
    let rounded = (digits[..6].parse::<u32>().unwrap_or(0) + 5).to_string();
    let exponent = digits.len() + rounded.len() - 7;
    format!("{}.{}e{exponent}", &rounded[..1], &rounded[1..5])
}

/// With so many significant digits, and more where it would seem to be 100%.
pub fn percent(share: f64, digits: u8) -> String {
    const MAX_DECIMALS: u8 = 14;
    let percent = 100.0 * share;
    let to_show = if percent > 99.9 { 1000.0 - 10.0 * percent } else { percent };
    if to_show <= 0.0 {
        return format!("{percent:.0}%");
    }
    let least = 10_f64.powi(i32::from(digits) - 1) - 0.05;
    match (1..=MAX_DECIMALS).find(|&places| to_show * 10_f64.powi(places.into()) >= least) {
        Some(decimals) => format!("{percent:.*}%", decimals.into()),
        None if percent < 1.0 => format!("{percent:.*e}%", usize::from(digits) - 1),
        None => format!("{percent}%"),
    }
}

/// The N of "1 in N". `part` is not 0.
pub fn one_in(part: &Count, whole: &Count) -> String {
    match whole.share_of(part) {
        times if times < 10.0 => format!("{times:.2}"),
        times if times < 100.0 => format!("{times:.1}"),
        _ => {
            let mut half_more = part.checked_div(&2.into()).unwrap_or_default();
            half_more += whole;
            long_count(&half_more.checked_div(part).unwrap_or_default())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_never_reads_as_none_or_all_unless_it_is() {
        for (share, digits, text) in [
            (0.0, 5, "0%"),
            (1.0, 5, "100%"),
            (0.095_71, 3, "9.57%"),
            (0.255_14, 5, "25.514%"),
            (0.999_999_1, 3, "99.999910%"),
            (4.0 / 635_013_559_600.0, 5, "0.00000000062991%"),
            (1.5e-28, 5, "1.5000e-26%"),
        ] {
            assert_eq!(percent(share, digits), text);
        }
    }

    #[test]
    fn odds_are_rounded_however_long_they_are() {
        let huge = (0..20).fold(Count::from(999_996), |count, _| count * 10_u128.pow(30));
        for (part, whole, text) in [
            (2, 3.into(), "1.50"),
            (2, 3655.into(), "1,828"),
            (1, 10_u128.pow(20).into(), "1.0000e20"),
            (1, huge, "1.0000e606"),
        ] {
            assert_eq!(one_in(&part.into(), &whole), text);
        }
    }
}
