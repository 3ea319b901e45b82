//! Puzzle files in and out, and the built-in puzzles. A file becomes the same [`Puzzle`] that a
//! constant would be.
//!
//! ```
//! use river_crossing::catalogue::Arena;
//! use river_crossing::{file, search::Solver};
//!
//! let arena = Arena::new();
//! let puzzle = file::parse(&arena, "hike.toml", "seats = 2 \n [cast] \n hiker = { count = 5 }")?;
//! assert_eq!(Solver::new(&puzzle)?.optimal_plan()?.unwrap().crossings(), 7);
//!
//! let error = file::parse(&arena, "hike.toml", "seets = 2").unwrap_err();
//! assert_eq!(error.place(), Some((1, 1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod built_in;
mod cast;
mod diagnostic;
mod input;
mod rules;
mod syntax;
mod top;
mod values;
mod warnings;
mod write;

pub use built_in::{BUILT_IN, BuiltIn, built_in};
pub(crate) use cast::is_name;
pub use diagnostic::Error;
pub(crate) use input::decode;
#[doc(hidden)]
pub use input::{composed, read_bytes};
pub use write::write;

use crate::Puzzle;
use crate::catalogue::Arena;
use std::{fs::File, io, path::Path};

/// The largest puzzle file, in MiB.
#[doc(hidden)]
pub const MAX_MEBIBYTES: u64 = 4;

/// A puzzle, and whatever in its file is probably not what was meant.
#[derive(Debug)]
#[non_exhaustive]
pub struct Loaded<'a> {
    /// The puzzle.
    pub puzzle: Puzzle<'a>,
    /// Rules that can never apply, and weights that nothing uses.
    pub warnings: Vec<Error>,
}

/// The puzzle in the file at `path`.
///
/// # Errors
///
/// If the file cannot be read, is too large, or has a mistake.
pub fn read(arena: &Arena, path: impl AsRef<Path>) -> Result<Puzzle<'_>, Error> {
    Ok(load(arena, path)?.puzzle)
}

/// [`read`], with the warnings.
///
/// # Errors
///
/// If the file cannot be read, is too large, or has a mistake.
pub fn load(arena: &Arena, path: impl AsRef<Path>) -> Result<Loaded<'_>, Error> {
    let name = path.as_ref().to_string_lossy();
    load_from(arena, &name, File::open(&path).map_err(|error| Error::new(format!("{name}: {error}")))?)
}

/// [`load`] from any reader. Messages call it `name`.
///
/// # Errors
///
/// If the file cannot be read, is too large, or has a mistake.
pub fn load_from<'a>(arena: &'a Arena, name: &str, source: impl io::Read) -> Result<Loaded<'a>, Error> {
    parse_whole(arena, name, &input::decode(name, &read_bytes(name, source, MAX_MEBIBYTES)?)?)
}

/// The puzzle in `text`. Messages call it `name`.
///
/// # Errors
///
/// If the text has a mistake. The error shows its line and column.
pub fn parse<'a>(arena: &'a Arena, name: &str, text: &str) -> Result<Puzzle<'a>, Error> {
    Ok(parse_whole(arena, name, text)?.puzzle)
}

fn parse_whole<'a>(arena: &'a Arena, name: &str, text: &str) -> Result<Loaded<'a>, Error> {
    let text = text.trim_start_matches('\u{feff}');
    let file_name = name.rsplit(std::path::is_separator).next().unwrap_or(name);
    let (puzzle, warnings) = top::puzzle(arena, file_name, text).map_err(|mistake| mistake.in_file(name, text))?;
    Ok(Loaded { puzzle, warnings: warnings.into_iter().map(|warning| warning.in_file(name, text)).collect() })
}
