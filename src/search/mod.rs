//! Searches that need a heap: optimal plans at scale, exact counts, proofs, traces and graphs.
//!
//! Two engines do most of it. The sweep settles each state once, in order of time, and answers
//! whatever is about optimal plans. The const [`Stepper`] tries loads one by one, for whatever has
//! to show each step or walk every path.
//!
//! ```
//! use river_crossing::catalogue::{self, Arena};
//! use river_crossing::search::Solver;
//!
//! let arena = Arena::new();
//! let puzzle = catalogue::missionaries(&arena, 5, 5).unwrap().seats(3);
//! let solver = Solver::new(&puzzle)?;
//!
//! assert_eq!(solver.optimal_plan()?.unwrap().crossings(), 11);
//! assert_eq!(solver.count_optimal::<Option<u128>>()?, Some(25));
//! assert_eq!(solver.count_all()?, 361);
//! assert_eq!(solver.reachable()?.len(), 28);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod estimate;
mod frontier;
mod graph;
mod hash;
mod limit;
mod optimal;
mod proof;
mod sieve;
mod sweep;
mod ties;
mod trace;
mod tree;
mod vetoes;
mod walk;

pub use count::Tally;
pub use graph::{Edge, Graph, GraphError, GraphOptions, Node};
pub use limit::{DEFAULT_MAX_STATES, MAX_LOAD_CONDITIONS, MAX_LOADS, Stopped, TooManyLoads};
pub use optimal::Plan;
pub use proof::{Blocker, NoPlan};
pub use ties::BestCrossing;
pub use trace::{Counters, Event, Refusal, Repeats, Strategy, TraceOptions};
pub use tree::{Path, Waiting};

use crate::puzzle::{Breach, Frame, Op, Party, Puzzle, Side, State, Step, Stepper};
use alloc::vec::Vec;
use core::cell::OnceCell;

/// A puzzle made ready for searching.
pub struct Solver<'a> {
    puzzle: &'a Puzzle<'a>,
    loads: Vec<Party>,
    /// Built when first needed.
    sieve: OnceCell<sieve::Sieve>,
    max_states: u32,
    progress: &'a dyn Fn(u32),
}

impl<'a> Solver<'a> {
    /// Lists the puzzle's loads, unless it has too many.
    pub fn new(puzzle: &'a Puzzle<'a>) -> Result<Self, TooManyLoads> {
        let ops = puzzle.rules.iter().flat_map(|rule| rule.ops);
        let conditions = ops.filter(|op| matches!(op, Op::Test { .. })).count();
        let most = MAX_LOADS.min(MAX_LOAD_CONDITIONS / conditions.max(1));
        let mut loads: Vec<Party> = puzzle.floating_loads().take(most + 1).collect();
        if loads.len() > most {
            return Err(TooManyLoads { most });
        }
        loads.retain(|&load| puzzle.boat_fault(load).is_none());
        loads.sort_by_cached_key(|&load| puzzle.move_order(load));
        Ok(Self { puzzle, loads, sieve: OnceCell::new(), max_states: DEFAULT_MAX_STATES, progress: &|_| {} })
    }

    /// Tries these loads before the rest, wherever a search goes in move order.
    pub fn order(mut self, first: &[Party]) -> Self {
        self.loads.sort_by_key(|load| first.iter().position(|early| early == load).unwrap_or(first.len()));
        self.sieve.take();
        self
    }

    /// Sets how many states a search may store, or a walk enter, before it is [`Stopped`].
    pub fn max_states(self, max_states: u32) -> Self {
        Self { max_states, ..self }
    }

    /// Has each search report, every so often, how many states it has met.
    pub fn progress(self, progress: &'a dyn Fn(u32)) -> Self {
        Self { progress, ..self }
    }

    /// Everything that the boat may carry, in the order that searches try it.
    pub fn loads(&self) -> &[Party] {
        &self.loads
    }

    /// Where each load at the boat leads from `state`, in order, and the rule broken there if any.
    pub fn neighbours(&self, state: State) -> impl Iterator<Item = (State, Option<Breach>)> {
        let mut stepper = Stepper::new(self.puzzle, &self.loads);
        let mut stack = [Frame::BLANK];
        let _always_fits = stepper.enter(&mut stack, state);
        core::iter::from_fn(move || match stepper.step(&mut stack) {
            Step::Offer(next) => Some((next, None)),
            Step::Unsafe(next, breach) => Some((next, Some(breach))),
            Step::Back(_) | Step::Done => None,
        })
    }

    fn sieve(&self) -> &sieve::Sieve {
        self.sieve.get_or_init(|| sieve::Sieve::new(self.puzzle, &self.loads))
    }

    /// The length of an array indexed by state, or 0 where that would gain nothing on a hash map.
    fn array_length(&self) -> usize {
        const OUTGROWS_THE_CACHE: u32 = 1 << 23;
        let largest = State::new(self.puzzle.cast.everyone(), Side::Left).bits();
        if largest < OUTGROWS_THE_CACHE.min(self.max_states).into() { largest as usize + 1 } else { 0 }
    }

    /// The start, if it is safe.
    fn start(&self) -> Option<State> {
        Some(self.puzzle.start).filter(|&start| self.puzzle.is_safe(start))
    }

    /// The states at which a plan could end.
    fn goals(&self) -> impl Iterator<Item = State> {
        let Puzzle { cast, goal, start, .. } = self.puzzle;
        [Side::Left, Side::Right].into_iter().map(|boat| State::new(goal.left, boat)).filter(move |&state| {
            let could_arrive = state == *start || cast.can_row(cast.bank(state, state.boat()));
            could_arrive && goal.is_met_by(state) && self.puzzle.is_safe(state)
        })
    }

    fn time_between(&self, state: State, next: State) -> u64 {
        self.puzzle.cast.time(state.load_to(next))
    }
}
