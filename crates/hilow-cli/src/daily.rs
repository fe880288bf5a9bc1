//! The deal of the day, which is the same for everyone.

use std::time::SystemTime;

use cards::{Seed, SeedError};
use jiff::{
    Timestamp,
    civil::{Date, DateTime},
    tz::Offset,
};

const PREFIX: &str = "daily-";

/// The date and time in UTC.
pub fn now() -> DateTime {
    let now = Timestamp::try_from(SystemTime::now()).unwrap_or_default();
    Offset::UTC.to_datetime(now)
}

/// The minutes until the next deal, the present one included.
pub fn minutes_to_next(now: DateTime) -> i32 {
    (24 - i32::from(now.hour())) * 60 - i32::from(now.minute())
}

pub fn seed(day: Date) -> Result<Seed, SeedError> {
    Seed::new(format!("{PREFIX}{day}"))
}

/// The day whose deal this is, if any.
pub fn day_of(seed: &Seed) -> Option<Date> {
    let text = seed.as_str().strip_prefix(PREFIX)?;
    text.parse().ok().filter(|day: &Date| day.to_string() == text)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn the_next_deal_comes_at_midnight() {
        let minutes = |hour, minute| minutes_to_next(date(2027, 1, 5).at(hour, minute, 30, 0));
        assert_eq!([minutes(0, 0), minutes(18, 48), minutes(23, 59)], [1440, 312, 1]);
    }

    #[test]
    fn only_the_exact_seed_is_a_daily_deal() {
        let daily = seed(date(2027, 1, 5)).unwrap();
        assert_eq!(daily.as_str(), "daily-2027-01-05");
        assert_eq!(day_of(&daily), Some(date(2027, 1, 5)));
        for other in ["daily-20270105", "daily-2027-01-05T10:00", "daily-2027-02-30", "daily-"] {
            assert_eq!(day_of(&Seed::new(other).unwrap()), None, "{other}");
        }
    }
}
