//! Input that was typed before its question was asked.

/// Drops what has been typed at the terminal and not yet read. A pipe keeps its input.
///
/// It does nothing on Windows.
pub fn discard_type_ahead() {
    #[cfg(unix)]
    {
        use rustix::termios::{QueueSelector, tcflush};

        // This fails where the input is no terminal, and then nothing was typed.
        let _ = tcflush(std::io::stdin(), QueueSelector::IFlush);
    }
}
