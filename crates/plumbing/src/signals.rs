//! Choosing which signals to catch.

use std::{ffi::c_int, fs};

use signal_hook::consts::{SIGINT, SIGTERM};

/// The signals that ask a process to end, less those that its parent set to be ignored.
///
/// A shell ignores SIGINT for a background job, and `nohup` ignores SIGHUP; catching either would
/// undo that. Only Linux tells what is ignored without `unsafe`. Elsewhere SIGHUP is left alone.
pub fn termination_signals() -> Vec<c_int> {
    #[cfg(unix)]
    const ALL: &[c_int] =
        &[SIGINT, SIGTERM, signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT];
    #[cfg(not(unix))]
    const ALL: &[c_int] = &[SIGINT, SIGTERM];

    match ignored_mask() {
        Some(mask) => ALL.iter().copied().filter(|signal| mask >> (signal - 1) & 1 == 0).collect(),
        None => vec![SIGINT, SIGTERM],
    }
}

/// Bit N − 1 is set if signal N is ignored.
fn ignored_mask() -> Option<u128> {
    let status = fs::read("/proc/self/status").ok()?;
    let status = String::from_utf8_lossy(&status);
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}
