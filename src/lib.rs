//! River-crossing puzzles, solved at compile time.
//!
//! | module | feature | for |
//! |---|---|---|
//! | [`puzzle`] | none | any puzzle as a `const`: its rules, what is legal, optimal plans |
//! | [`judge`] | none | every wolf, goat and cabbage solution, from a table made at build time |
//! | `catalogue` | `alloc` | puzzles made at run time |
//! | `position` | `alloc` | states of puzzles too large for one integer |
//! | `search` | `alloc` | large searches, exact counts, proofs, traces and graphs |
//! | `text` | `alloc` | states and loads as people write them |
//! | `file` | `file` | puzzle files in and out, and the built-in puzzles by name |
//! | `report` | `file` | statements, plans, proofs and traces in words |
//! | `json` | `json` | the same as JSON |
//! | `check` | `check` | verdicts on written plans, and gradebooks |
//! | `generate` | `generate` | sets of new puzzles |
//! | `bake` | `bake` | a puzzle's answers as a table, from a build script |
//! | `draw` | `draw` | graphs, storyboards and a page to play |
//!
//! The feature `full` is all of these, and the default adds the `river` program. With
//! `default-features = false` the library is `no_std`, has no heap and depends only on `phf`. It
//! links `std` from `file` on.
//!
//! ```
//! use river_crossing::{Cast, ConstPlan, Puzzle, Role};
//!
//! const CAST: Cast = Cast::new(&[Role::new("ann").time(1), Role::new("bob").time(2), Role::new("cy").time(5)]);
//! const PLAN: ConstPlan<16> = Puzzle::new(CAST).seats(2).solve().unwrap();
//! const _: () = assert!(PLAN.time() == 8);
//! ```

#![cfg_attr(not(feature = "file"), no_std)]
#![cfg_attr(not(feature = "full"), allow(dead_code, unused_imports, reason = "parts are there for other features"))]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "bake")]
pub mod bake;
#[cfg(feature = "alloc")]
pub mod catalogue;
#[cfg(feature = "check")]
pub mod check;
#[cfg(feature = "draw")]
pub mod draw;
#[cfg(feature = "file")]
pub mod file;
#[cfg(feature = "generate")]
pub mod generate;
#[cfg(feature = "alloc")]
mod hash;
pub mod judge;
#[cfg(feature = "alloc")]
mod merge;
#[cfg(feature = "alloc")]
pub mod position;
pub mod puzzle;
#[cfg(feature = "file")]
pub mod report;
#[cfg(feature = "alloc")]
mod rules;
#[cfg(feature = "alloc")]
pub mod search;
#[cfg(feature = "alloc")]
pub mod text;

/// Plans, proofs and traces as JSON, one value a line. `docs/commands.md` lists the keys.
///
/// ```
/// use river_crossing::{WOLF_GOAT_CABBAGE as PUZZLE, json, search::Solver, text::Scribe};
///
/// let plan = Solver::new(&PUZZLE)?.optimal_plan()?.unwrap();
/// let mut text = Vec::new();
/// json::write(&json::Solved::new(&Scribe::new(&PUZZLE, None)?, &plan), &mut text)?;
/// assert!(text.starts_with(br#"{"solvable":true,"crossings":7,"time":7,"plan":[["man","goat"],"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "json")]
pub mod json {
    pub use crate::report::json::*;
}

pub use puzzle::{
    Cast, ConstPlan, Crossing, Fault, Notation, Party, Place, Puzzle, Role, Rule, Scope, State, WOLF_GOAT_CABBAGE,
};

/// The manual's Rust examples run as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/embedding.md")]
#[doc = include_str!("../docs/baking.md")]
struct Manual;
