//! The judge's input, read a byte at a time, so it needs no buffer and may arrive in any pieces.

use super::{State, line::Line};
use core::fmt;

/// The most bytes that may come before the second state ends.
pub const MAX_INPUT: u16 = 4096;

/// Why the input is not two states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The input ended before any state.
    NoStart,
    /// The input ended after one state.
    NoGoal,
    /// A place on a bank is missing, or holds neither its letter nor a dot.
    WrongLetter,
    /// No arrow follows the left bank.
    NoArrow,
    /// Someone is on both banks.
    OnBothBanks,
    /// Someone is on neither bank.
    OnNeitherBank,
    /// The line goes on after the right bank.
    TrailingText,
    /// The input starts as UTF-16 does.
    NotUtf8,
    /// Over [`MAX_INPUT`] bytes came before the second state ended.
    TooLong,
}

impl Cause {
    /// The cause in words.
    pub const fn message(self) -> &'static str {
        match self {
            Self::NoStart => "no start state, such as MWGC -> ....",
            Self::NoGoal => "no goal state, such as .... <- MWGC",
            Self::WrongLetter => "wrong or missing letter; a bank is MWGC, with . for the absent",
            Self::NoArrow => "expected -> or <- after the left bank",
            Self::OnBothBanks => "someone is on both banks",
            Self::OnNeitherBank => "someone is on neither bank",
            Self::TrailingText => "extra text after the right bank",
            Self::NotUtf8 => "UTF-16 input; save it as UTF-8",
            Self::TooLong => "over 4096 bytes before the goal state ends",
        }
    }
}

/// A [`Cause`] and its line, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// Where it is.
    pub line: u32,
    /// What is wrong.
    pub cause: Cause,
}

/// Reads a start and a goal from all of the input at once.
///
/// # Errors
///
/// If the input does not begin with two states. The error has the line and the cause.
pub fn read(input: &[u8]) -> Result<(State, State), ReadError> {
    let mut reader = Reader::new();
    reader.feed(input);
    reader.finish()
}

/// Reads a start and a goal from input that is still arriving.
#[derive(Clone, Debug)]
pub struct Reader {
    line: Line,
    line_number: u32,
    bytes_read: u16,
    previous: u8,
    start: State,
    /// The goal, or what would be wrong if the input ended here.
    outcome: Result<State, Cause>,
}

impl Reader {
    /// A reader at the start of the input.
    #[inline]
    pub fn new() -> Self {
        Self {
            line: Line::default(),
            line_number: 1,
            bytes_read: 0,
            previous: 0,
            start: State::from_bits(0),
            outcome: Err(Cause::NoStart),
        }
    }

    /// Whether more input could change the result. It cannot once the second state's line has ended.
    #[inline]
    pub fn wants_more(&self) -> bool {
        matches!(self.outcome, Err(Cause::NoStart | Cause::NoGoal))
    }

    /// Takes the next piece of the input.
    #[inline]
    pub fn feed(&mut self, input: &[u8]) {
        input.iter().for_each(|&byte| self.push(byte));
    }

    /// The start and the goal, once no more input is wanted or none is left.
    ///
    /// # Errors
    ///
    /// If the input does not begin with two states. The error has the line and the cause.
    #[inline]
    pub fn finish(&mut self) -> Result<(State, State), ReadError> {
        self.end_line();
        match self.outcome {
            Ok(goal) => Ok((self.start, goal)),
            Err(cause) => Err(ReadError { line: self.line_number, cause }),
        }
    }

    #[inline(never)]
    fn push(&mut self, byte: u8) {
        let ends_line = byte == b'\r' || (byte == b'\n' && self.previous != b'\r');
        self.previous = byte;
        if ends_line {
            self.end_line();
        } else if byte != b'\n' {
            self.line.push(byte);
        }
        if self.wants_more() {
            self.line_number += u32::from(ends_line);
            self.bytes_read += 1;
            if self.bytes_read > MAX_INPUT {
                self.outcome = Err(Cause::TooLong);
            }
        }
    }

    #[inline(never)]
    fn end_line(&mut self) {
        if self.wants_more()
            && let Some(state) = self.line.take()
        {
            match (self.outcome, state) {
                (Err(Cause::NoStart), Ok(start)) => {
                    self.start = start;
                    self.outcome = Err(Cause::NoGoal);
                }
                _ => self.outcome = state,
            }
        }
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl core::str::FromStr for State {
    type Err = Cause;

    fn from_str(text: &str) -> Result<Self, Cause> {
        let mut line = Line::default();
        text.trim().bytes().for_each(|byte| line.push(byte));
        line.take().unwrap_or(Err(Cause::WrongLetter))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl core::error::Error for Cause {}
impl core::error::Error for ReadError {}
