//! Why a command did not run to its end.

use river_crossing::search::{Stopped, TooManyLoads};
use river_crossing::text::TextError;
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
            Self::BadInput(_) | Self::Write(_) => 2,
            Self::Limit(_) => 3,
        }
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
        Self::Write(error)
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        let more = stopped.max_states.saturating_mul(10);
        Self::Limit(format!("{stopped}, before the search ended; raise it, as with `--max-states {more}`"))
    }
}

impl From<TooManyLoads> for Failure {
    fn from(error: TooManyLoads) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl From<TextError> for Failure {
    fn from(error: TextError) -> Self {
        Self::BadInput(error.to_string())
    }
}

/// "; did you mean ...?", if one of `choices` is at all like `word`.
pub fn suggestion<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let word: String = word.to_lowercase().chars().take(100).collect();
    let likeness = |choice: &str| {
        // One measure suits a missing ending, and the other swapped letters.
        let choice = choice.to_lowercase();
        strsim::jaro_winkler(&word, &choice).max(strsim::normalized_damerau_levenshtein(&word, &choice))
    };
    let nearest = choices.into_iter().map(|choice| (likeness(choice), choice)).min_by(|a, b| b.0.total_cmp(&a.0));
    match nearest {
        Some((likeness, choice)) if likeness > 0.6 => format!("; did you mean `{choice}`?"),
        _ => ".".into(),
    }
}
