//! A progress bar that appears only once a run turns out to be long.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::style::OutputStyle;

/// The length of a bar that shows a share.
const WHOLE: u32 = 1000;
const DELAY: Duration = Duration::from_millis(400);

/// It wipes itself when its last clone is dropped, and draws nothing unless standard error is a terminal.
#[derive(Clone)]
pub struct Progress(Option<ProgressBar>);

impl Progress {
    /// One for so many deals. Unless it is `wanted`, it shows nothing.
    pub fn new(deals: u64, style: OutputStyle, wanted: bool) -> Self {
        Self::with_template(
            "{wide_bar} {percent:>3}%  {human_pos}  {eta_precise}  {msg}",
            deals,
            style,
            wanted,
        )
    }

    /// One for work that is not measured in deals.
    pub fn of_share(style: OutputStyle) -> Self {
        Self::with_template(
            "{wide_bar} {percent:>3}%  {elapsed_precise}",
            WHOLE.into(),
            style,
            true,
        )
    }

    /// One for a group of boards that are solved, after so many others. It shows at once, since
    /// a freak deal may take minutes.
    pub fn of_boards(before: u64, total: u64, style: OutputStyle) -> Self {
        let template = style.say(
            "{wide_bar} {human_pos} of {human_len} boards solved",
            "{wide_bar} 已分析 {human_pos} 副，共 {human_len} 副",
        );
        let progress = Self::with_template(&template, total, style, true);
        if let Some(bar) = &progress.0 {
            bar.set_position(before);
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.tick();
        }
        progress
    }

    /// One for deals that are tested slowly, and whose number is not known.
    pub fn of_tested(style: OutputStyle, wanted: bool) -> Self {
        let template = style.say(
            "{human_pos} deals tested  {elapsed_precise}",
            "已检查 {human_pos} 副  {elapsed_precise}",
        );
        Self::with_template(&template, u64::MAX, style, wanted)
    }

    /// One for the bytes of an input, whose length is not known if it is a stream.
    pub fn of_bytes(length: Option<u64>, style: OutputStyle, wanted: bool) -> Self {
        let template = match length {
            Some(_) => "{wide_bar} {percent:>3}%  {eta_precise}",
            None => "{binary_bytes}  {elapsed_precise}",
        };
        Self::with_template(template, length.unwrap_or(u64::MAX), style, wanted)
    }

    /// Shows what share of the work is done, from 0 to 1.
    #[expect(clippy::cast_sign_loss, reason = "a share is not negative")]
    pub fn show_share(&self, share: f64) {
        let shown = self.0.as_ref().map_or(0, ProgressBar::position);
        self.advance(((share * f64::from(WHOLE)) as u64).saturating_sub(shown));
    }

    fn with_template(template: &str, deals: u64, style: OutputStyle, wanted: bool) -> Self {
        let template = ProgressStyle::with_template(template);
        Self(template.ok().filter(|_| wanted).map(|template| {
            ProgressBar::with_draw_target(Some(deals), ProgressDrawTarget::hidden())
                .with_style(template.progress_chars(style.glyph("█░", "#-")))
                .with_finish(ProgressFinish::AndClear)
        }))
    }

    /// Puts text after the bar.
    pub fn remark(&self, text: impl FnOnce() -> String) {
        if let Some(bar) = self.0.as_ref().filter(|bar| !bar.is_hidden()) {
            bar.set_message(text());
        }
    }

    /// Takes the bar off the screen while something else is written.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    /// Counts so many more as done.
    pub fn advance(&self, deals: u64) {
        if let Some(bar) = &self.0 {
            if bar.is_hidden() && bar.elapsed() > DELAY {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(deals);
        }
    }
}
