//! What can go wrong in writing about a search while it runs.

use crate::search::Stopped;
use std::{fmt, io, ops::ControlFlow};

/// Why a report was not finished.
#[derive(Debug)]
pub enum Error {
    /// A search met a limit.
    Stopped(Stopped),
    /// The writer failed.
    Write(io::Error),
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stopped(stopped) => stopped.fmt(f),
            Self::Write(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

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

    /// The error, if there was one.
    ///
    /// # Errors
    ///
    /// If a write has failed.
    pub fn finish(self) -> io::Result<()> {
        self.0.map_or(Ok(()), Err)
    }
}
