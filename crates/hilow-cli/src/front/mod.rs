//! The three front ends.

pub mod bot;
pub mod plain;
mod reply;
pub mod screen;
