//! Keeping a key from answering something that the player has not seen.

use std::time::{Duration, Instant};

/// Nobody reads a card and answers in less.
const REACTION_TIME: Duration = Duration::from_millis(120);

/// Keys that follow each other faster than this come from one that is held down.
const AUTO_REPEAT: Duration = Duration::from_millis(45);

/// Lets a key through only if it was pressed after a glance at what it answers.
#[derive(Default)]
pub struct Debounce {
    opens: Option<Instant>,
    last_press: Option<Instant>,
}

impl Debounce {
    /// There is a new question, or the old one is off the screen.
    pub const fn close(&mut self) {
        self.opens = None;
    }

    /// The question is on the screen.
    pub fn shown(&mut self, now: Instant) {
        self.opens.get_or_insert(now + REACTION_TIME);
    }

    /// Tell it of every key, so that it knows one that is held down.
    pub fn admits(&mut self, pressed: Instant) -> bool {
        let held =
            self.last_press.replace(pressed).is_some_and(|last| pressed < last + AUTO_REPEAT);
        !held && self.opens.is_some_and(|opens| pressed >= opens)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which presses get through, where each that does brings a new card after 5 ms.
    fn answers(presses: impl IntoIterator<Item = u64>) -> Vec<u64> {
        let start = Instant::now();
        let at = |milliseconds| start + Duration::from_millis(milliseconds);
        let mut debounce = Debounce::default();
        debounce.shown(start);
        let admitted = |&press: &u64| {
            let admitted = debounce.admits(at(press));
            if admitted {
                debounce.close();
            }
            debounce.shown(at(press + 5));
            admitted
        };
        presses.into_iter().filter(admitted).collect()
    }

    #[test]
    fn a_double_tap_is_one_answer() {
        assert_eq!(answers([50, 1000, 1001, 2000, 2100, 2400]), [1000, 2000, 2400]);
    }

    #[test]
    fn a_key_that_repeats_does_not_run_through_the_game() {
        assert_eq!(answers((1000..5000).step_by(33)), [1000]);
    }
}
