//! River-crossing puzzles, solved at compile time.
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
