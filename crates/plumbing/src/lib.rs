//! **Internal.** What `hilow` and `deck-tool` do alike: flags, language, colour, errors and saving.
//!
//! This crate may change in any release. Other programs should use `hilow-cards`.

mod answer;
mod atomic_file;
mod cli;
mod console;
mod early_flags;
mod escape;
mod exit;
mod flags;
mod io_errors;
mod keywords;
mod locale;
mod progress;
mod seed;
mod signal_guard;
mod signals;
mod store;
mod style;
mod type_ahead;
mod values;
mod words;

pub use answer::{is_yes, read_answer};
pub use atomic_file::{AtomicFile, DraftName, link_chain};
pub use cli::{ManSections, ManualCommand, parse_arguments, print_help};
pub use console::{Console, screen_height, waiting_message};
pub use early_flags::help_language;
pub use escape::{escaped_path, is_unprintable, truncate_escaped};
pub use exit::{Error, Exit, Failure, run};
pub use flags::CommonFlags;
pub use io_errors::{io_cause, write_failure};
pub use keywords::keyword;
pub use locale::Language;
pub use progress::Progress;
pub use seed::{NoEntropy, SeedLength, draw_seed, random_bytes};
pub use signal_guard::SignalGuard;
pub use signals::{DeferredSignals, termination_signals};
pub use store::{
    ContentError, Document, Lock, Migration, StoreError, Versioned, data_dir, file_bytes, load,
    parse_document,
};
pub use style::{OutputStyle, Tone, pad, width_of};
pub use type_ahead::discard_type_ahead;
pub use values::{Expected, OneOf, number, one_of};
pub use words::{Message, either, help, plural};
