//! Buffered output that streams, keeps users' text to its line, and has colour if asked.

use crate::text::plain;
use std::fmt::{self, Write as _};
use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

/// How a line looks where there is colour. The numbers are a terminal's codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// As it is.
    Plain = 0,
    /// Bold.
    Heading = 1,
    /// Dimmed.
    Faint = 2,
    /// Red.
    Bad = 31,
    /// Green.
    Good = 32,
}

/// Lines for any writer. Call [`Write::flush`] at the end, or an error in the last write is lost.
#[must_use]
pub struct Output<'a> {
    /// The line being written. Only names, symbols and the program's own words go here directly.
    pub(crate) text: String,
    sink: BufWriter<Rationed<'a>>,
    has_colour: bool,
    flushed_at: Option<Instant>,
}

/// A writer, and how many more bytes it will take.
struct Rationed<'a> {
    writer: Box<dyn Write + 'a>,
    bytes_left: u64,
}

impl<'a> Output<'a> {
    /// Output without colour or a limit.
    pub fn to(sink: impl Write + 'a) -> Self {
        let sink = BufWriter::with_capacity(1 << 16, Rationed { writer: Box::new(sink), bytes_left: u64::MAX });
        Self { text: String::new(), sink, has_colour: false, flushed_at: None }
    }

    /// Sets whether lines have a terminal's colour codes.
    pub fn with_colour(self, has_colour: bool) -> Self {
        Self { has_colour, ..self }
    }

    /// Makes writing fail with [`OverTheLimit`] after about so many more bytes.
    pub fn limit(&mut self, bytes: u64) {
        self.sink.get_mut().bytes_left = bytes;
    }

    /// Writes one line, whatever characters it holds.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    pub fn line(&mut self, tone: Tone, line: impl fmt::Display) -> io::Result<()> {
        write!(self.text, "{line}").map_err(io::Error::other)?;
        if let std::borrow::Cow::Owned(clean) = plain(&self.text) {
            self.text = clean;
        }
        if self.has_colour && tone != Tone::Plain {
            self.text = format!("\u{1b}[{}m{}\u{1b}[0m", tone as u8, self.text);
        }
        self.end_line()
    }

    /// Ends a line, which may be empty.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    #[inline]
    pub fn end_line(&mut self) -> io::Result<()> {
        self.text.push('\n');
        let written = self.sink.write_all(self.text.as_bytes());
        self.text.clear();
        written
    }

    /// Lets the reader see results that come slowly, without a system call for each fast one.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    pub fn flush_if_due(&mut self) -> io::Result<()> {
        if self.flushed_at.is_none_or(|at| at.elapsed() > Duration::from_millis(20)) { self.flush() } else { Ok(()) }
    }
}

impl Write for Output<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.sink.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.flushed_at = Some(Instant::now());
        self.sink.flush()
    }
}

/// What [`Output::limit`] fails with, so that it can be told from the system's own limits.
#[derive(Debug)]
pub struct OverTheLimit;

impl fmt::Display for OverTheLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("stopped at the limit on output")
    }
}

impl std::error::Error for OverTheLimit {}

impl Write for Rationed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes_left == 0 {
            return Err(io::Error::other(OverTheLimit));
        }
        self.writer.write(bytes).inspect(|&written| self.bytes_left = self.bytes_left.saturating_sub(written as u64))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
