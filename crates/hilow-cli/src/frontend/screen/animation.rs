//! Animations: a queue of poses, each shown for a moment.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use crate::engine::{HAND_SIZE, Turn};

/// The steps of a riffle, and of a card being turned.
pub const RIFFLE_STEPS: usize = 6;
pub const FLIP_STEPS: usize = 4;

const FRAME: Duration = Duration::from_millis(50);

/// How long a result stays before the next card. Its reason stays on the screen after that.
const RESULT: Duration = Duration::from_millis(750);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnimationFrame {
    /// This many cards have fallen from each half of the pack.
    Shuffling(usize),
    /// This many cards of the hand are on the table.
    Dealing(usize),
    /// This step of turning the dealer's card.
    Turning(usize),
    /// The dealer's card is face up.
    Turned,
}

pub struct Animation {
    enabled: bool,
    frames: VecDeque<AnimationFrame>,
    /// When the first pose came on the screen.
    since: Option<Instant>,
}

impl Animation {
    pub const fn new(enabled: bool) -> Self {
        Self { enabled, frames: VecDeque::new(), since: None }
    }

    pub fn shuffle_and_deal(&mut self) {
        self.queue((0..=RIFFLE_STEPS).map(AnimationFrame::Shuffling));
        self.deal();
    }

    pub fn deal(&mut self) {
        self.queue((0..=HAND_SIZE).map(AnimationFrame::Dealing));
    }

    pub fn turn(&mut self) {
        self.queue((0..FLIP_STEPS).map(AnimationFrame::Turning).chain([AnimationFrame::Turned]));
    }

    fn queue(&mut self, frames: impl Iterator<Item = AnimationFrame>) {
        if self.enabled {
            self.frames.extend(frames);
        }
    }

    /// What to draw, unless the table is at rest.
    pub fn frame(&self) -> Option<AnimationFrame> {
        self.frames.front().copied()
    }

    pub fn shown(&mut self, now: Instant) {
        self.since = self.frame().and(self.since.or(Some(now)));
    }

    /// When the next pose is due.
    pub fn deadline(&self) -> Option<Instant> {
        Some(self.since? + if self.frame()? == AnimationFrame::Turned { RESULT } else { FRAME })
    }

    pub fn advance(&mut self) {
        self.frames.pop_front();
        self.since = None;
    }

    pub fn skip(&mut self) {
        self.frames.clear();
        self.since = None;
    }
}

impl AnimationFrame {
    /// The guesses whose results may be shown: not the last, while its card is being turned.
    pub fn revealed(frame: Option<Self>, turns: &[Turn]) -> &[Turn] {
        match (frame, turns) {
            (Some(Self::Turning(_)), [earlier @ .., _]) => earlier,
            _ => turns,
        }
    }
}
