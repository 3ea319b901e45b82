//! River-crossing puzzles, solved at compile time.
#![no_std]

pub mod judge;
pub mod puzzle;

pub use puzzle::{
    Cast, ConstPlan, Fault, Goal, Notation, Party, Puzzle, Role, Rule, Scope, Side, State, WOLF_GOAT_CABBAGE,
};
