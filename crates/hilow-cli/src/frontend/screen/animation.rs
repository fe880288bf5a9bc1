//! Animations, as frames that are due at set times. None of this reads a clock.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use crate::engine::HAND_SIZE;

/// The steps of a riffle, of a card being turned, and of a flourish.
pub const RIFFLE_STEPS: usize = 6;
pub const FLIP_STEPS: usize = 4;
const FLOURISH_STEPS: usize = 12;

// From the last guess of a round to the next hand takes 720 ms, so that a player who presses a key
// every second has seen that hand.
const RIFFLE: Duration = Duration::from_millis(40);
const FLIP: Duration = Duration::from_millis(30);
const ROUND_OVER: Duration = Duration::from_millis(500);
const DEAL: Duration = Duration::from_millis(20);
const FLOURISH: Duration = Duration::from_millis(90);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnimationFrame {
    /// This many cards have fallen from each half of the pack.
    Shuffling(usize),
    /// This many cards of the hand are on the table.
    Dealing(usize),
    /// This step of turning the dealer's card.
    Turning(usize),
    /// All five of the dealer's cards are face up.
    RoundOver,
}

/// A frame, and the time at which it ends.
#[derive(Clone, Copy)]
struct Timed<T> {
    frame: T,
    end: Instant,
}

/// Frames in a row.
struct Timeline<T>(VecDeque<Timed<T>>);

impl<T: Copy> Timeline<T> {
    fn add(&mut self, now: Instant, each: Duration, frames: impl IntoIterator<Item = T>) {
        for frame in frames {
            let start = self.0.back().map_or(now, |last| last.end);
            self.0.push_back(Timed { frame, end: start + each });
        }
    }

    fn advance(&mut self, now: Instant) {
        self.0.retain(|timed| timed.end > now);
    }

    fn current(&self) -> Option<Timed<T>> {
        self.0.front().copied()
    }
}

pub struct Animation {
    enabled: bool,
    cards: Timeline<AnimationFrame>,
    /// A flourish runs beside the cards, and never holds up play.
    flourish: Timeline<usize>,
}

impl Animation {
    pub const fn new(enabled: bool) -> Self {
        Self { enabled, cards: Timeline(VecDeque::new()), flourish: Timeline(VecDeque::new()) }
    }

    pub fn shuffle_and_deal(&mut self, now: Instant) {
        self.add(now, RIFFLE, (0..=RIFFLE_STEPS).map(AnimationFrame::Shuffling));
        self.deal(now);
    }

    pub fn deal(&mut self, now: Instant) {
        self.add(now, DEAL, (0..HAND_SIZE).map(AnimationFrame::Dealing));
    }

    pub fn turn(&mut self, now: Instant) {
        self.add(now, FLIP, (0..FLIP_STEPS).map(AnimationFrame::Turning));
    }

    pub fn end_round(&mut self, now: Instant) {
        self.add(now, ROUND_OVER, [AnimationFrame::RoundOver]);
    }

    /// `times` as long as the flourish for a streak.
    pub fn start_flourish(&mut self, now: Instant, times: usize) {
        self.flourish.0.clear();
        if self.enabled {
            self.flourish.add(now, FLOURISH, 0..times * FLOURISH_STEPS);
        }
    }

    fn add(
        &mut self,
        now: Instant,
        each: Duration,
        frames: impl IntoIterator<Item = AnimationFrame>,
    ) {
        if self.enabled {
            self.cards.add(now, each, frames);
        }
    }

    /// What to draw, unless the cards are at rest.
    pub fn frame(&self) -> Option<AnimationFrame> {
        self.cards.current().map(|timed| timed.frame)
    }

    /// The step of the flourish, while one is running.
    pub fn flourish(&self) -> Option<usize> {
        self.flourish.current().map(|timed| timed.frame)
    }

    /// When the picture next changes.
    pub fn deadline(&self) -> Option<Instant> {
        let ends = [
            self.cards.current().map(|timed| timed.end),
            self.flourish.current().map(|timed| timed.end),
        ];
        ends.into_iter().flatten().min()
    }

    pub fn advance(&mut self, now: Instant) {
        self.cards.advance(now);
        self.flourish.advance(now);
    }

    /// Brings the cards to rest.
    pub fn skip(&mut self) {
        self.cards.0.clear();
    }
}
