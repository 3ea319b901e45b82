//! One state or one load, as people write it.
//!
//! ```
//! use river_crossing::text::Scribe;
//! use river_crossing::{Notation, WOLF_GOAT_CABBAGE};
//!
//! let scribe = Scribe::new(&WOLF_GOAT_CABBAGE, Some(Notation::Banks))?;
//! let state = scribe.read_state("cabbage wolf <- gm")?;
//! assert_eq!(scribe.state(state), "(WC|MG)");
//! # Ok::<(), river_crossing::text::TextError>(())
//! ```

mod english;
mod error;
mod explain;
mod read_counts;
mod read_party;
mod read_state;
mod reader;
mod safe;
pub(crate) mod signs;
mod summary;
mod write;

#[cfg(feature = "check")]
#[doc(no_inline)]
pub use crate::check::Replay;
pub use error::TextError;
pub use read_state::WrittenState;
#[doc(hidden)]
pub use {safe::is_unsafe, safe::plain, summary::counted};

#[cfg(feature = "file")]
pub(crate) use safe::columns;
pub(crate) use {
    english::plural, english::spoken, error::excerpt, read_party::split_count, reader::NameReader, reader::is_among,
    reader::names_of, safe::shortened, write::written,
};

use crate::{Cast, Notation, Puzzle};

/// Reads and writes one puzzle's states and loads. It writes one notation and reads all that fit.
#[derive(Clone, Copy, Debug)]
pub struct Scribe<'a> {
    pub(crate) puzzle: &'a Puzzle<'a>,
    pub(crate) cast: &'a Cast<'a>,
    notation: Notation,
    /// Whether every symbol is one letter, so that symbols can run together.
    pub(crate) has_letters: bool,
    pub(crate) has_only_individuals: bool,
}

impl<'a> Scribe<'a> {
    /// A scribe that writes `notation`, or else the puzzle's own, or else the default for its cast.
    ///
    /// # Errors
    ///
    /// If the puzzle has a flaw, or the notation does not fit its cast.
    pub fn new(puzzle: &'a Puzzle<'a>, notation: Option<Notation>) -> Result<Self, TextError> {
        puzzle.check().map_err(TextError::Puzzle)?;
        let roles = puzzle.cast.roles();
        let has_letters = roles.iter().all(|role| role.symbol.chars().count() == 1);
        let has_only_individuals = roles.iter().all(|role| role.count <= 1);
        let default = if has_letters && !has_only_individuals && puzzle.places.len() == 2 {
            Notation::Counts
        } else {
            Notation::Arrows
        };
        let notation = notation.or(puzzle.notation).unwrap_or(default);
        let scribe = Self { puzzle, cast: &puzzle.cast, notation, has_letters, has_only_individuals };
        scribe.check_fit(notation).map(|()| scribe)
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &'a Puzzle<'a> {
        self.puzzle
    }

    /// The notation that it writes.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    fn check_fit(&self, notation: Notation) -> Result<(), TextError> {
        let fits = match notation {
            Notation::Arrows => true,
            Notation::Counts => self.has_letters && self.puzzle.places.len() == 2,
            Notation::Banks => self.has_letters && self.has_only_individuals && self.cast.sole_rower().is_some(),
        };
        if fits { Ok(()) } else { Err(TextError::DoesNotFit(notation)) }
    }
}
