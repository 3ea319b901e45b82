//! A spinner on standard error, for work that lasts over a second.

use indicatif::{ProgressBar, ProgressStyle};
use std::io::IsTerminal;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(1);

/// When the user last saw anything happen, and the spinner if it is showing. `None` if nobody is watching.
pub struct Progress(Option<Mutex<(Instant, Option<ProgressBar>)>>);

impl Progress {
    pub fn new() -> Self {
        Self(std::io::stderr().is_terminal().then(|| Mutex::new((Instant::now(), None))))
    }

    /// Shows, say, "searching: 1,000 states".
    pub fn show(&self, doing: &str, count: u32, things: &str) {
        if let Some(Ok(mut shown)) = self.0.as_ref().map(Mutex::lock)
            && shown.0.elapsed() > PATIENCE
        {
            let style = || {
                ProgressStyle::with_template(&format!("{{spinner}} {doing}: {{human_pos}} {things}")).expect("valid")
            };
            shown.1.get_or_insert_with(|| ProgressBar::new_spinner().with_style(style())).set_position(count.into());
        }
    }

    /// Clears the spinner, which comes back after another quiet second.
    pub fn stop(&self) {
        if let Some(Ok(mut shown)) = self.0.as_ref().map(Mutex::lock)
            && let (_, Some(spinner)) = std::mem::replace(&mut *shown, (Instant::now(), None))
        {
            spinner.finish_and_clear();
        }
    }
}
