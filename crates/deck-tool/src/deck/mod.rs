//! The saved deck: its file, its history, its commands and its tables.

pub mod action;
pub mod animation;
pub mod apply;
pub mod ask;
pub mod commands;
pub mod error;
pub mod file;
pub mod flags;
pub mod hand;
pub mod history;
pub mod moves;
pub mod output;
pub mod refusals;
pub mod run;
pub mod saved;
pub mod state;
pub mod tables;
pub mod turns;
pub mod usage;
pub mod words;
