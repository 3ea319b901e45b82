//! River-crossing puzzles, solved at compile time.
//!
//! | module | needs | for |
//! |---|---|---|
//! | [`puzzle`] | nothing | any puzzle as a `const`: rules, the referee, optimal plans |
//! | [`judge`] | nothing | every wolf, goat and cabbage solution, from a table made at build time |
//! | `search` | feature `alloc` | large searches, exact counts, proofs, traces and graphs |
//! | `text` | feature `alloc` | states and plans as people write them |
//! | `catalogue` | feature `alloc` | puzzles made at run time |
//!
//! The library never links `std`. With `default-features = false` it depends only on `phf`.
//!
//! ```
//! use river_crossing::{Cast, ConstPlan, Puzzle, Role};
//!
//! const CAST: Cast = Cast::new(&[Role::new("ann").time(1), Role::new("bob").time(2), Role::new("cy").time(5)]);
//! const PLAN: ConstPlan<16> = Puzzle::new(CAST).seats(2).solve().unwrap();
//! const _: () = assert!(PLAN.time() == 8);
//! ```

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "alloc")]
pub mod catalogue;
pub mod judge;
pub mod puzzle;
#[cfg(feature = "alloc")]
pub mod search;
#[cfg(feature = "alloc")]
pub mod text;

pub use puzzle::{
    Cast, ConstPlan, Fault, Goal, Notation, Party, Puzzle, Role, Rule, Scope, Side, State, WOLF_GOAT_CABBAGE,
};

/// The manual's Rust examples run as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/embedding.md")]
struct Manual;
