//! Solves a puzzle at build time, and writes the answers as source code that only looks them up.
//!
//! ```no_run
//! // build.rs
//! fn main() -> Result<(), Box<dyn std::error::Error>> {
//!     Ok(river_crossing::bake::build("zoo.toml")?)
//! }
//! ```
//!
//! The crate then says `mod zoo { include!(concat!(env!("OUT_DIR"), "/zoo.rs")); }`. [`Bake`] has the options.
//!
//! The solver's answers (`hints.rs`) and the rules' verdicts (`verdicts.rs`) become lists of numbers
//! (`tables.rs`). Each language has a template that reads those lists and knows no rule.

mod c;
mod conditions;
mod constant;
mod diagram;
mod error;
mod hints;
mod rust;
mod tables;
mod template;
mod verdicts;

use diagram::MAX_QUESTIONS;
pub use error::Error;
#[doc(hidden)]
pub use hints::MAX_ENTRIES;
use hints::{MAX_PAIRED_BITS, MAX_PAIRED_STATES};

use crate::catalogue::Arena;
use crate::hash::hash_of;
use crate::search::Solver;
use crate::text::{Scribe, plain};
use crate::{Puzzle, file};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, fs};
use tables::Tables;

/// Bakes the puzzle file `NAME.toml` as `$OUT_DIR/NAME.rs`, and again whenever the file changes.
///
/// # Errors
///
/// If the file has a mistake, or as [`Bake::build`].
pub fn build(path: impl AsRef<Path>) -> Result<(), Error> {
    let arena = Arena::new();
    let name = path.as_ref().with_extension("rs");
    Bake::new(&read(&arena, &path)?).build(name.file_name().unwrap_or_default())
}

/// [`file::read`] for a build script: Cargo is told to watch the file, and shows its warnings.
///
/// # Errors
///
/// If the file cannot be read, is too large, or has a mistake.
pub fn read(arena: &Arena, path: impl AsRef<Path>) -> Result<Puzzle<'_>, Error> {
    println!("cargo::rerun-if-changed={}", plain(&path.as_ref().to_string_lossy()));
    let loaded = file::load(arena, path)?;
    for warning in &loaded.warnings {
        warn_cargo(&warning.to_string());
    }
    Ok(loaded.puzzle)
}

fn warn_cargo(warning: &str) {
    warning.lines().for_each(|line| println!("cargo::warning={}", plain(line)));
}

/// Says why the solver's puzzle has no plan. It is `None` if there is a plan, or if a limit stops the search.
///
/// Such a puzzle can still be baked, since other states may have plans, but it is seldom what was meant.
#[doc(hidden)]
pub fn no_plan_warning(solver: &Solver) -> Option<String> {
    if solver.optimal_plan().ok()?.is_some() {
        return None;
    }
    let puzzle = solver.puzzle();
    let reason = Scribe::new(puzzle, None).ok()?.no_plan(&solver.why_no_plan().ok()??);
    Some(plain(&format!("\"{}\" has no plan: {reason}", puzzle.title)).into())
}

/// Refuses to let one run of a build script write two different things to one path.
fn claim(path: &Path, source: &str) -> Result<(), Error> {
    static WRITTEN: Mutex<BTreeMap<String, u64>> = Mutex::new(BTreeMap::new());
    let mut written = WRITTEN.lock().unwrap_or_else(PoisonError::into_inner);
    let hash = hash_of(source);
    // Some file systems ignore case.
    let first = *written.entry(path.to_string_lossy().to_lowercase()).or_insert(hash);
    if first == hash { Ok(()) } else { Err(Error::SameName(path.into())) }
}

/// What to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// A `no_std` module that needs no crate.
    Rust,
    /// A C99 header, which is also C++.
    C,
}

impl Language {
    /// The file extensions that stand for each.
    pub const EXTENSIONS: [(&'static str, Self); 3] = [("rs", Self::Rust), ("h", Self::C), ("hpp", Self::C)];
}

/// A puzzle, and how to bake it.
///
/// ```
/// use river_crossing::WOLF_GOAT_CABBAGE;
/// use river_crossing::bake::{Bake, Language};
///
/// let header = Bake::new(&WOLF_GOAT_CABBAGE).pairs(true).language(Language::C).prefix("goat_").source()?;
/// assert!(header.contains("goat_best_crossing_to("));
/// # Ok::<(), river_crossing::bake::Error>(())
/// ```
#[derive(Clone, Copy)]
#[must_use = "nothing is baked until `build` or `source`"]
pub struct Bake<'a> {
    puzzle: &'a Puzzle<'a>,
    language: Option<Language>,
    prefix: &'a str,
    has_tables: bool,
    has_pairs: bool,
    has_constant: bool,
}

impl<'a> Bake<'a> {
    /// A Rust module with each state's best crossing, and the rules' verdict on any crossing.
    pub fn new(puzzle: &'a Puzzle<'a>) -> Self {
        Self { puzzle, language: None, prefix: "", has_tables: true, has_pairs: false, has_constant: false }
    }

    /// Sets the language. Without this it is Rust, unless [`Bake::build`] is given a header's name.
    pub fn language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    /// Starts every name in a C header with `prefix`, so that one program can hold several.
    pub fn prefix(self, prefix: &'a str) -> Self {
        Self { prefix, ..self }
    }

    /// Adds `best_crossing_to`, for every start and goal.
    pub fn pairs(self, has_pairs: bool) -> Self {
        Self { has_pairs, ..self }
    }

    /// Adds the puzzle itself, as `const PUZZLE`. The module then needs this crate, with no features.
    pub fn const_puzzle(self, has_constant: bool) -> Self {
        Self { has_constant, ..self }
    }

    /// With `false`, leaves only [`Bake::const_puzzle`], which suits any puzzle, even one with memory.
    pub fn tables(self, has_tables: bool) -> Self {
        Self { has_tables, ..self }
    }

    /// Writes the source code to `$OUT_DIR/file_name`, and has Cargo warn if the puzzle has no plan.
    ///
    /// # Errors
    ///
    /// As [`Bake::source`]. Also outside a build script, or if the file cannot be written, was baked already, or has
    /// another language's extension.
    pub fn build(self, file_name: impl AsRef<Path>) -> Result<(), Error> {
        let path = PathBuf::from(env::var_os("OUT_DIR").ok_or(Error::NoOutDir)?).join(file_name);
        let extension = path.extension().unwrap_or_default();
        let by_name = Language::EXTENSIONS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known));
        let by_name = by_name.map(|&(_, language)| language);
        if self.language.zip(by_name).is_some_and(|(given, named)| given != named) {
            return Err(Error::Options("the file's extension is that of another language"));
        }
        let source = Self { language: self.language.or(by_name), ..self }.source()?;
        claim(&path, &source)?;
        if let Some(warning) = no_plan_warning(&Solver::new(self.puzzle)?.max_states(MAX_ENTRIES)) {
            warn_cargo(&warning);
        }
        fs::write(&path, source).map_err(|error| Error::Write(path, error))
    }

    /// The source code.
    ///
    /// # Errors
    ///
    /// If the puzzle has a flaw or memory, if it is too large for a table, if a search meets a limit, or if the options
    /// do not go together.
    pub fn source(self) -> Result<String, Error> {
        self.source_by(Solver::new(self.puzzle)?.max_states(MAX_ENTRIES))
    }

    /// [`Bake::source`], with the move order and the limits of `solver`, which must be this puzzle's.
    ///
    /// # Errors
    ///
    /// As [`Bake::source`], or if the solver is another puzzle's.
    pub fn source_by(self, solver: Solver) -> Result<String, Error> {
        self.check_options(&solver)?;
        let tables = self.has_tables.then(|| Tables::new(&solver, self.has_pairs)).transpose()?;
        let mut source = tables.map_or_else(String::new, |tables| match self.language.unwrap_or(Language::Rust) {
            Language::Rust => rust::module(self.puzzle, &tables),
            Language::C => c::header(self.puzzle, &tables, self.prefix),
        });
        source.extend(self.has_constant.then(|| constant::items(self.puzzle)));
        Ok(source)
    }

    fn check_options(&self, solver: &Solver) -> Result<(), Error> {
        let is_c = self.language == Some(Language::C);
        let mistakes = [
            (!std::ptr::eq(solver.puzzle(), self.puzzle), "the solver is another puzzle's"),
            (is_c && self.has_constant, "a const puzzle is Rust, and cannot go in a C header"),
            (!is_c && !self.prefix.is_empty(), "a prefix is only for C; in Rust, the module's name does its job"),
            (!c::is_prefix(self.prefix), "a prefix is an ASCII letter followed by letters, digits and `_`"),
            (!self.has_tables && !self.has_constant, "without tables or a const puzzle there is nothing to write"),
            (!self.has_tables && self.has_pairs, "pairs need the tables"),
        ];
        mistakes.into_iter().find(|&(is_made, _)| is_made).map_or(Ok(()), |(_, message)| Err(Error::Options(message)))
    }
}
