//! Why a puzzle was not baked.

use super::{MAX_ENTRIES, MAX_PAIRED_BITS, MAX_PAIRED_STATES, MAX_QUESTIONS};
use crate::puzzle::PuzzleError;
use crate::search::Stopped;
use crate::text::TextError;
use std::path::PathBuf;
use std::{fmt, io};

/// Why a puzzle was not baked.
#[non_exhaustive]
pub enum Error {
    /// Its file cannot be read, or has a mistake.
    File(crate::file::Error),
    /// It has a flaw, or a notation that does not fit it.
    Puzzle(TextError),
    /// The options do not go together.
    Options(&'static str),
    /// Its rules have memory.
    Memory,
    /// More than [`MAX_ENTRIES`] states can reach the goal.
    TooManyStates,
    /// It has too many states for a table of pairs.
    TooManyPairs,
    /// Its verdicts take too many questions, or too much work to find.
    TooManyVerdicts,
    /// The search met another limit.
    Stopped(Stopped),
    /// This is not a build script.
    NoOutDir,
    /// The build script has already baked something else to this file.
    SameName(PathBuf),
    /// This file cannot be written.
    Write(PathBuf, io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(error) => error.fmt(f),
            Self::Puzzle(error) => error.fmt(f),
            Self::Options(message) => f.write_str(message),
            Self::Memory => f.write_str(
                "a baked table knows only where everyone is, and this puzzle has memory (`trips`, `cycle` or \
                 `previous`); bake it as a const puzzle with no tables, or use `river solve`",
            ),
            Self::TooManyStates => write!(
                f,
                "over {MAX_ENTRIES} states can reach the goal, too many to compile; choose a smaller cast, or use \
                 `river solve`"
            ),
            Self::TooManyPairs => write!(
                f,
                "pairs are for puzzles of at most {MAX_PAIRED_STATES} safe states, in at most {MAX_PAIRED_BITS} bits; \
                 choose a smaller cast, or bake it without pairs"
            ),
            Self::TooManyVerdicts => write!(
                f,
                "the rules tell too many parties apart for a table of {MAX_QUESTIONS} questions; choose a smaller \
                 cast, or list next to each other those whom a rule names together"
            ),
            Self::Stopped(stopped) => stopped.fmt(f),
            Self::NoOutDir => f.write_str("OUT_DIR is not set; outside a build script, use `Bake::source`"),
            Self::SameName(path) => write!(
                f,
                "two puzzles would be baked to {}; rename one, or choose its output's name with `Bake::build`",
                path.display()
            ),
            Self::Write(path, error) => write!(f, "cannot write {}: {error}", path.display()),
        }
    }
}

/// The same as `Display`, since this is the form in which a build script's `main` prints its error.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl std::error::Error for Error {}

impl From<crate::file::Error> for Error {
    fn from(error: crate::file::Error) -> Self {
        Self::File(error)
    }
}

impl From<PuzzleError> for Error {
    fn from(error: PuzzleError) -> Self {
        Self::Puzzle(TextError::Puzzle(error))
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        if stopped == Stopped::States(MAX_ENTRIES) { Self::TooManyStates } else { Self::Stopped(stopped) }
    }
}
