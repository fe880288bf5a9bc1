//! `play`: friends take turns at one keyboard.

pub mod answer;
pub mod screen;
pub mod session;
pub mod start;
