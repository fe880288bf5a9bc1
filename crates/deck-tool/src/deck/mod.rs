//! The saved deck: its file, its history, its commands and its tables.

pub mod action;
pub mod animation;
pub mod apply;
pub mod error;
pub mod file;
pub mod hand;
pub mod history;
pub mod moves;
pub mod output;
pub mod run;
pub mod saved;
pub mod state;
pub mod tables;
pub mod turns;
pub mod usage;
