//! Limits. Meeting one is an error of its own, so it can never be taken for "no plan".

use super::Solver;
use core::{error::Error, fmt};

/// The most loads that may fit the boat's seats and weight, before rowers and rules are considered.
pub const MAX_LOADS: usize = 2_000_000;

/// The most that the number of those loads, times the conditions in all the rules, may come to.
pub const MAX_LOAD_CONDITIONS: usize = 400_000_000;

/// The limit on states that keeps every search within 2 GiB.
pub const DEFAULT_MAX_STATES: u32 = 10_000_000;

/// The boat has room for more loads than [`MAX_LOADS`] or [`MAX_LOAD_CONDITIONS`] allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyLoads {
    /// The limit for this puzzle.
    pub most: usize,
}

/// A search reached its limit before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped {
    /// The limit. See [`Solver::max_states`].
    pub max_states: u32,
}

impl fmt::Display for TooManyLoads {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "the boat has room for over {} different loads, the limit; make the boat or the cast smaller",
            self.most
        )
    }
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "stopped at the limit of {} states", self.max_states)
    }
}

impl Error for TooManyLoads {}
impl Error for Stopped {}

/// Counts one search's states against the limit, and reports its progress.
pub(super) struct Meter<'a> {
    solver: &'a Solver<'a>,
    states: u32,
}

impl<'a> Meter<'a> {
    pub fn new(solver: &'a Solver<'a>) -> Self {
        Self { solver, states: 0 }
    }

    #[inline]
    pub fn add(&mut self, states: usize) -> Result<(), Stopped> {
        let max_states = self.solver.max_states;
        if states > (max_states - self.states) as usize {
            return Err(Stopped { max_states });
        }
        let before = self.states;
        self.states += states as u32;
        if before >> 8 != self.states >> 8 {
            (self.solver.progress)(self.states);
        }
        Ok(())
    }
}
