//! Why text cannot be read. Each message names the value and the remedy.

use crate::Notation;
use crate::puzzle::PuzzleError;
use alloc::string::String;
use core::{error::Error, fmt};

/// Why text is not a state or a load of this puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TextError {
    /// The puzzle has a flaw.
    Puzzle(PuzzleError),
    /// The puzzle's states do not fit a [`State`](crate::State).
    TooWide,
    /// What is in braces after a state is not this puzzle's memory.
    NotMemory {
        /// The text.
        text: String,
        /// The start, as an example.
        example: String,
    },
    /// The cast cannot be written in this notation.
    DoesNotFit(Notation),
    /// A word is nobody's name or symbol, or fits several once case is ignored.
    UnknownName {
        /// The word.
        word: String,
        /// The names and symbols that would do.
        cast: String,
    },
    /// It has the shape of no notation.
    NotAState {
        /// The text.
        text: String,
        /// The start, as an example.
        example: String,
    },
    /// It names nobody, or has a number without a name.
    NotALoad(String),
    /// A state has more or fewer of a role than the cast has.
    DoesNotAddUp {
        /// The text.
        text: String,
        /// The role's name.
        role: String,
        /// How many the cast has.
        count: u32,
    },
    /// A plural has no number before it.
    HowMany(String),
}

/// As much of some text as a message should quote.
pub(crate) fn excerpt(text: &str) -> String {
    super::plain(&super::shortened(text.trim(), 200)).into()
}

impl TextError {
    /// What is wrong, in a few words, for a message that has its own remedy.
    pub(crate) fn cause(&self) -> String {
        match self {
            Self::UnknownName { word, cast } => alloc::format!("`{word}` is not one of the cast: {cast}"),
            Self::NotALoad(_) | Self::NotAState { .. } => {
                "it is neither a state nor one load with one direction".into()
            }
            other => alloc::string::ToString::to_string(other),
        }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Puzzle(flaw) => flaw.fmt(f),
            Self::TooWide => {
                f.write_str("the puzzle's states do not fit 64 bits; read a `Position` with `read_position`")
            }
            Self::NotMemory { text, example } => {
                write!(f, "`{text}` is not something that this puzzle remembers; write a state like `{example}`")
            }
            Self::DoesNotFit(Notation::Banks) => {
                write!(f, "`banks` notation fits only one-letter individuals with a sole rower; use `arrows`")
            }
            Self::DoesNotFit(_) => {
                write!(f, "`counts` notation fits only one-letter symbols on two banks; use `arrows`")
            }
            Self::UnknownName { word, cast } => write!(f, "`{word}` is not one of the cast; use {cast}"),
            Self::NotAState { text, example } => write!(f, "`{text}` is not a state; write one like `{example}`"),
            Self::NotALoad(text) => write!(
                f,
                "`{text}` is not a load; name who is aboard, or write `-` for a sole rower alone, with a comma or a new line between loads"
            ),
            Self::DoesNotAddUp { text, role, count } => {
                write!(f, "`{text}` does not add up; it must account for exactly {count} of `{role}`")
            }
            Self::HowMany(plural) => write!(f, "`{plural}` does not say how many; write a number, as in `2 {plural}`"),
        }
    }
}

impl Error for TextError {}
