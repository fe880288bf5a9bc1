//! The saved deck: its file, its history, its commands and its tables.

pub mod action;
mod animation;
mod apply;
pub mod ask;
pub mod commands;
pub mod error;
mod file;
pub mod flags;
mod hand;
mod history;
pub mod moves;
mod output;
mod refusals;
pub mod run;
pub mod saved;
pub mod state;
pub mod tables;
pub mod turns;
mod usage;
pub mod words;
