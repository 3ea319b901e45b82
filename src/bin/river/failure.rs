//! Why a command did not run to its end.

use crate::terminal::{AT_A_LIMIT, BAD_INPUT};
use river_crossing::puzzle::PuzzleError;
use river_crossing::report::{self, OverTheLimit};
use river_crossing::search::{DEFAULT_MAX_STATES, Stopped};
use river_crossing::{file, text::TextError};
use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    BadInput(String),
    /// The work outgrew a limit, which says nothing about whether there is a plan.
    Limit(String),
    Write(io::Error),
}

impl Failure {
    pub fn exit_status(&self) -> u8 {
        match self {
            Self::BadInput(_) | Self::Write(_) => BAD_INPUT,
            Self::Limit(_) => AT_A_LIMIT,
        }
    }

    /// An error from answering a stream, where one kind stands for a fault in the input.
    pub fn in_stream(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::InvalidInput { Self::BadInput(error.to_string()) } else { error.into() }
    }

    /// For `map_err`: bad input, said to be in `place`.
    pub fn in_place<E: fmt::Display>(place: impl fmt::Display) -> impl FnOnce(E) -> Self {
        move |error| Self::BadInput(format!("{place}: {error}"))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BadInput(message) | Self::Limit(message) => f.write_str(message),
            Self::Write(error) => write!(f, "cannot write the output: {error}"),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.downcast::<OverTheLimit>() {
            Ok(limit) => Self::Limit(format!("{limit}; ask for less, or raise `--max-states`, which it goes with")),
            Err(error) => Self::Write(error),
        }
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        let (Stopped::States(most) | Stopped::Effort(most)) = stopped else {
            return Self::BadInput(stopped.to_string());
        };
        // The limit on work does not fall below its default, so only a number above that raises it.
        let least = if stopped == Stopped::Effort(most) { DEFAULT_MAX_STATES } else { 0 };
        let advice = match most.max(least) {
            u32::MAX => "that is the highest limit, so make the boat or the cast smaller".into(),
            most => format!("it would search further with `--max-states {}`", most.saturating_mul(10)),
        };
        Self::Limit(format!("{stopped}, before the search ended; {advice}"))
    }
}

impl From<report::Error> for Failure {
    fn from(error: report::Error) -> Self {
        match error {
            report::Error::Stopped(stopped) => stopped.into(),
            report::Error::Write(error) => error.into(),
        }
    }
}

macro_rules! is_bad_input {
    ($($error:ty),*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::BadInput(error.to_string())
            }
        }
    )*};
}
is_bad_input!(file::Error, PuzzleError, TextError);
