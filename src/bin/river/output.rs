//! Buffered output that streams, keeps users' text to its line, and has colour only on a terminal.

use crate::progress::Progress;
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use std::borrow::Cow;
use std::fmt::{self, Write as _};
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

pub const PLAIN: Style = Style::new();
pub const HEADING: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const FAINT: Style = Style::new().dimmed();

const BUFFER: usize = 1 << 16;

pub struct Output<'a> {
    /// What is not yet written. Only names, symbols and the program's own words go here directly.
    pub text: String,
    /// For the exit status. A command sets it before it prints, since the reader may leave early.
    pub answer_is_no: bool,
    sink: Box<dyn Write + 'a>,
    has_colour: bool,
    /// The spinner, if it shares a terminal with the output.
    progress: Option<&'a Progress>,
    flushed_at: Option<Instant>,
}

impl<'a> Output<'a> {
    pub fn standard(progress: &'a Progress) -> Self {
        let stdout = io::stdout();
        if !stdout.is_terminal() {
            return Self::to(stdout);
        }
        let has_colour = AutoStream::choice(&stdout) != ColorChoice::Never;
        Self { has_colour, progress: Some(progress), ..Self::to(AutoStream::auto(stdout)) }
    }

    pub fn to(sink: impl Write + 'a) -> Self {
        Self {
            text: String::new(),
            answer_is_no: false,
            sink: Box::new(sink),
            has_colour: false,
            progress: None,
            flushed_at: None,
        }
    }

    /// Writes one line, whatever characters it holds.
    pub fn line(&mut self, style: Style, line: impl fmt::Display) -> io::Result<()> {
        let start = self.text.len();
        write!(self.text, "{line}").map_err(io::Error::other)?;
        if let Cow::Owned(clean) = plain(&self.text[start..]) {
            self.text.replace_range(start.., &clean);
        }
        if self.has_colour {
            let styled = format!("{style}{}{style:#}", &self.text[start..]);
            self.text.replace_range(start.., &styled);
        }
        self.end_line()
    }

    pub fn json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        self.text += &serde_json::to_string(value)?;
        self.end_line()
    }

    #[inline]
    pub fn end_line(&mut self) -> io::Result<()> {
        self.text.push('\n');
        self.flush_if_full()
    }

    #[inline]
    pub fn flush_if_full(&mut self) -> io::Result<()> {
        if self.text.len() >= BUFFER { self.flush() } else { Ok(()) }
    }

    /// Lets the reader see results that come slowly, without a system call for each fast one.
    pub fn flush_if_due(&mut self) -> io::Result<()> {
        if self.flushed_at.is_none_or(|at| at.elapsed() > Duration::from_millis(20)) { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.progress.inspect(|progress| progress.stop());
        self.flushed_at = Some(Instant::now());
        let written = self.sink.write_all(self.text.as_bytes()).and_then(|()| self.sink.flush());
        self.text.clear();
        written
    }
}

/// Turns a failed write inside a search's callback into a stop, and keeps the error for afterwards.
#[derive(Default)]
pub struct Writing(Option<io::Error>);

impl Writing {
    /// `result` says whether to go on.
    pub fn step(&mut self, result: io::Result<bool>) -> ControlFlow<()> {
        match result {
            Ok(true) => return ControlFlow::Continue(()),
            Ok(false) => {}
            Err(error) => self.0 = Some(error),
        }
        ControlFlow::Break(())
    }

    pub fn finish(self) -> io::Result<()> {
        self.0.map_or(Ok(()), Err)
    }
}

/// `text` with a space for each character that could end a line, steer a terminal or spoil XML.
pub fn plain(text: &str) -> Cow<'_, str> {
    let is_unsafe = |mark: char| {
        mark.is_control() || matches!(mark, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    let is_printable_ascii = text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    if !is_printable_ascii && text.contains(is_unsafe) { text.replace(is_unsafe, " ").into() } else { text.into() }
}

/// How many columns `text` takes.
#[inline]
pub fn columns(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { unicode_width::UnicodeWidthStr::width(text) }
}

/// "1 plan", "2 plans".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
