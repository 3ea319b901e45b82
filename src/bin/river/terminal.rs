//! Standard output and standard error.

use crate::progress::Progress;
use anstream::{AutoStream, ColorChoice};
use river_crossing::report::Output;
use river_crossing::text::plain;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

pub struct Terminal<'a> {
    pub out: Output<'a>,
    /// The exit status if nothing fails. A command sets it before it prints, since the reader may leave early.
    pub status: u8,
}

// The exit statuses.
pub const YES: u8 = 0;
pub const NO: u8 = 1;
pub const BAD_INPUT: u8 = 2;
pub const AT_A_LIMIT: u8 = 3;

impl<'a> Terminal<'a> {
    pub fn new(progress: &'a Progress) -> Self {
        let stdout = io::stdout();
        let out = if stdout.is_terminal() {
            let has_colour = AutoStream::choice(&stdout) != ColorChoice::Never;
            Output::to(Shared { terminal: AutoStream::auto(stdout), progress }).with_colour(has_colour)
        } else {
            Output::to(stdout)
        };
        Self { out, status: YES }
    }
}

/// A terminal that the spinner is on too.
struct Shared<'a, W> {
    terminal: W,
    progress: &'a Progress,
}

impl<W: Write> Write for Shared<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.progress.stop();
        self.terminal.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.terminal.flush()
    }
}

/// Writes an error, a warning or a note to standard error.
pub fn complain(level: &str, message: &impl Display) {
    let lines: Vec<String> = message.to_string().lines().map(|line| plain(line).into()).collect();
    // With standard error gone too, the exit status is all that is left.
    let _ = writeln!(io::stderr(), "{level}: {}", lines.join("\n"));
}
