//! **Internal.** What `hilow` and `deck-tool` do alike: flags, language, colour, errors and saving.
//!
//! This crate may change in any release. Other programs should use `hilow-cards`.

mod answer;
mod cli;
mod console;
mod exit;
mod locale;
mod look;
mod messages;
mod quote;
mod seed;
mod store;

pub use answer::{is_yes, read_answer};
pub use cli::{CommonFlags, ManualCommand, help_language, one_of, parse_arguments, print_help};
pub use console::Console;
pub use exit::{Failure, run};
pub use locale::Language;
pub use look::{Look, Tone, pad, width_of};
pub use messages::{io_cause, plural};
pub use quote::{shown, shown_path};
pub use seed::{SeedLength, draw_seed};
pub use store::{Document, Lock, StoreError, data_dir, follow_links, load, sync_folder_of};
