//! Worker threads.

use std::io;

/// The system refused to start a thread.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub struct NoThreads(pub io::Error);
