//! A spinner on standard error, for work that lasts over a second.

use indicatif::{ProgressBar, ProgressStyle};
use std::io::IsTerminal;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(1);

/// It is empty if nobody is watching.
pub struct Progress(Option<Mutex<Screen>>);

struct Screen {
    /// When the user last saw any output.
    quiet_since: Instant,
    spinner: Option<ProgressBar>,
}

impl Progress {
    pub fn new() -> Self {
        let screen = Screen { quiet_since: Instant::now(), spinner: None };
        Self(std::io::stderr().is_terminal().then(|| Mutex::new(screen)))
    }

    /// Shows, say, "searching: 1,000 states".
    pub fn show(&self, doing: &str, count: u32, things: &str) {
        let Some(Ok(mut screen)) = self.0.as_ref().map(Mutex::lock) else { return };
        if screen.quiet_since.elapsed() > PATIENCE {
            let new_spinner = || {
                let style = ProgressStyle::with_template(&format!("{{spinner}} {doing}: {{human_pos}} {things}"));
                ProgressBar::new_spinner().with_style(style.expect("the template is ours"))
            };
            screen.spinner.get_or_insert_with(new_spinner).set_position(count.into());
        }
    }

    /// Clears the spinner, which comes back after another quiet second.
    pub fn stop(&self) {
        let Some(Ok(mut screen)) = self.0.as_ref().map(Mutex::lock) else { return };
        screen.quiet_since = Instant::now();
        if let Some(spinner) = screen.spinner.take() {
            spinner.finish_and_clear();
        }
    }
}
