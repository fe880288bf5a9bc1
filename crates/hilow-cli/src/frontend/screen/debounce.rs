//! Telling a deliberate key from one that is held down, or that was meant for an earlier screen.

use std::time::{Duration, Instant};

use super::keys::Key;

/// The same key again within this time is the keyboard's auto-repeat, and so is any key within
/// `BURST`. Once a key is known to be held, a pause of `RELEASE` is needed to end that.
const REPEAT: Duration = Duration::from_millis(150);
const BURST: Duration = Duration::from_millis(45);
const RELEASE: Duration = Duration::from_millis(300);

/// A key that comes sooner than this after a screen appears was not an answer to it.
pub const REACTION_TIME: Duration = Duration::from_millis(120);

/// Recognises auto-repeat. The first repeat comes after a long delay, and passes for a second press.
#[derive(Default)]
pub struct Debounce {
    last: Option<Press>,
    held: bool,
}

struct Press {
    key: Key,
    time: Instant,
}

impl Debounce {
    /// Must be told of every key.
    pub fn is_deliberate(&mut self, key: Key, pressed: Instant) -> bool {
        self.held = self.last.replace(Press { key, time: pressed }).is_some_and(|last| {
            let pause = if self.held { RELEASE } else { REPEAT };
            pressed < last.time + if last.key == key { pause } else { BURST }
        });
        !self.held
    }
}
