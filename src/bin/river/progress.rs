//! A spinner on standard error, for work that lasts over a second.

use indicatif::{ProgressBar, ProgressStyle};
use std::cell::{Cell, RefCell};
use std::io::IsTerminal;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(1);

pub struct Progress {
    /// When the user last saw anything happen, or `None` if nobody is watching.
    quiet_since: Cell<Option<Instant>>,
    spinner: RefCell<Option<ProgressBar>>,
}

impl Progress {
    pub fn new() -> Self {
        Self { quiet_since: Cell::new(std::io::stderr().is_terminal().then(Instant::now)), spinner: RefCell::default() }
    }

    pub fn update(&self, states: u32) {
        if self.quiet_since.get().is_some_and(|since| since.elapsed() > PATIENCE) {
            let style = || ProgressStyle::with_template("{spinner} searching: {human_pos} states").expect("valid");
            let spinner = || ProgressBar::new_spinner().with_style(style());
            self.spinner.borrow_mut().get_or_insert_with(spinner).set_position(states.into());
        }
    }

    /// Clears the spinner, which comes back after another quiet second.
    pub fn stop(&self) {
        self.quiet_since.update(|since| since.map(|_| Instant::now()));
        if let Some(spinner) = self.spinner.take() {
            spinner.finish_and_clear();
        }
    }
}
