//! A progress bar that appears only once a run turns out to be long.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use plumbing::Look;

const PATIENCE: Duration = Duration::from_millis(400);

/// It wipes itself when dropped, and draws nothing unless standard error is a terminal.
pub struct Progress(Option<ProgressBar>);

impl Progress {
    pub fn new(deals: u64, look: Look, wanted: bool) -> Self {
        let style =
            ProgressStyle::with_template("{wide_bar} {percent:>3}%  {human_pos}  {eta_precise}");
        Self(style.ok().filter(|_| wanted).map(|style| {
            ProgressBar::with_draw_target(Some(deals), ProgressDrawTarget::hidden())
                .with_style(style.progress_chars(look.glyph("█░", "#-")))
                .with_finish(ProgressFinish::AndClear)
        }))
    }

    pub fn advance(&self, deals: u64) {
        if let Some(bar) = &self.0 {
            if bar.is_hidden() && bar.elapsed() > PATIENCE {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(deals);
        }
    }
}
