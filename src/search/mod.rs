//! Searches that need a heap: optimal plans at scale, exact counts, proofs, traces and graphs.
//!
//! The algorithms are written once, over a *space*: a way to number states and list their crossings,
//! which says what it promises. A [`Solver`] picks the space, and any shortcut, from the puzzle's structure.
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
//! assert_eq!(solver.count_optimal::<u64>()?, 25);
//! assert_eq!(solver.count_all()?, 361);
//! assert_eq!(solver.reachable()?.len(), 28);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod best_first;
mod bound;
mod capacity;
mod count;
mod effort;
mod flood;
mod goals;
mod graph;
mod labels;
mod limit;
mod method;
mod obstacle;
mod optimal;
mod plan;
mod proof;
mod remedy;
mod scout;
mod space;
mod sweep;
mod symmetry;
mod textbook;
mod ties;
mod walkers;

pub use count::Tally;
pub use graph::{Edge, Graph, GraphOptions, Node};
pub use limit::{DEFAULT_MAX_STATES, Stopped};
#[doc(hidden)]
pub use method::Method;
pub use num_bigint::BigUint;
pub use obstacle::NoPlan;
pub use plan::Plan;
pub(crate) use proof::Patience;
#[doc(hidden)]
pub use proof::ReachableClasses;
pub use remedy::{MoreSeats, Remedies};
pub(crate) use sweep::Next;
pub(crate) use symmetry::{Class, DescribedCell, Member};
pub use textbook::{Costs, Counters, Event, Path, Refusal, Repeats, Strategy, TraceError, TraceOptions, Waiting};
pub use ties::BestCrossing;

use crate::puzzle::{Breach, Crossing, Frame, Op, Party, Puzzle, PuzzleError, State};
use crate::rules::linear::{Addend, Linear};
use crate::rules::patterns::Patterns;
use alloc::{boxed::Box, vec::Vec};
pub(crate) use limit::MAX_LOADS;
use limit::{EFFORT_PER_STATE, Limits, MAX_LOAD_CONDITIONS};

/// Filled when first needed. Processors with no atomics have no threads to share a solver between.
#[cfg(target_has_atomic = "ptr")]
type Once<T> = once_cell::race::OnceBox<T>;
#[cfg(not(target_has_atomic = "ptr"))]
type Once<T> = core::cell::OnceCell<Box<T>>;

/// A puzzle made ready for searching. Threads can share one.
#[must_use = "a solver does nothing until it is asked"]
pub struct Solver<'a> {
    puzzle: &'a Puzzle<'a>,
    limits: Limits<'a>,
    /// Whether the limit on effort was set, and so no longer follows that on states.
    is_effort_given: bool,
    /// For tests and benchmarks: the only method to use, and one never to use.
    only: Option<Method>,
    without: Option<Method>,
    /// The loads to try before the rest.
    first: Vec<Party>,
    loads: Once<Result<Vec<Party>, Stopped>>,
    sieve: Once<space::Sieve>,
    linear: Once<Result<Linear, Stopped>>,
    patterns: Once<Result<Patterns, Stopped>>,
    capacity: Once<capacity::Capacity>,
    times: Once<Vec<u64>>,
    /// One for each [`symmetry::Purpose`].
    symmetries: [Once<Result<symmetry::Symmetry, Stopped>>; 2],
}

/// Where one crossing leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbour {
    /// The crossing.
    pub crossing: Crossing,
    /// The state after it.
    pub state: State,
    /// The rule broken there, if any.
    pub breach: Option<Breach>,
}

impl<'a> Solver<'a> {
    /// A solver for any puzzle that passes [`Puzzle::check`].
    ///
    /// # Errors
    ///
    /// If the puzzle has a flaw.
    pub fn new(puzzle: &'a Puzzle<'a>) -> Result<Self, PuzzleError> {
        puzzle.check().map(|()| Self::with_limits(puzzle, Limits::DEFAULT))
    }

    fn with_limits(puzzle: &'a Puzzle<'a>, limits: Limits<'a>) -> Self {
        Self {
            puzzle,
            limits,
            is_effort_given: false,
            only: None,
            without: None,
            first: Vec::new(),
            loads: Once::new(),
            sieve: Once::new(),
            linear: Once::new(),
            patterns: Once::new(),
            capacity: Once::new(),
            times: Once::new(),
            symmetries: Default::default(),
        }
    }

    /// Tries these loads before the rest, wherever a search goes in move order.
    pub fn order(self, first: &[Party]) -> Self {
        Self { first: first.into(), loads: Once::new(), sieve: Once::new(), ..self }
    }

    /// Sets how many states a search may store, or a walk enter, before it is [`Stopped`]. Above the
    /// default, it raises the limit on effort in proportion, unless [`Solver::max_effort`] has set that.
    pub fn max_states(mut self, max_states: u32) -> Self {
        self.limits.states = max_states;
        if !self.is_effort_given {
            self.limits.effort = EFFORT_PER_STATE * u64::from(max_states.max(DEFAULT_MAX_STATES));
        }
        self
    }

    /// Sets how much work a search may do before it is [`Stopped`]. A unit is about a nanosecond's
    /// worth, but it is counted and not timed, so a search ends the same way on every machine.
    pub fn max_effort(mut self, effort: u64) -> Self {
        self.limits.effort = effort;
        self.is_effort_given = true;
        self
    }

    /// How much work a search may do.
    pub fn effort_limit(&self) -> u64 {
        self.limits.effort
    }

    /// Takes each search's effort out of `budget`, and stops when that is gone.
    pub(crate) fn within(mut self, budget: &'a core::sync::atomic::AtomicU32) -> Self {
        self.limits.budget = Some(budget);
        self
    }

    /// Has each search report, every so often, how many states it has met.
    pub fn progress(mut self, progress: &'a (dyn Fn(u32) + Sync)) -> Self {
        self.limits.progress = progress;
        self
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &'a Puzzle<'a> {
        self.puzzle
    }

    /// Everything that the boat may ever carry, in the order that searches try it.
    ///
    /// # Errors
    ///
    /// If the loads are too many to list, or the puzzle is not [packed](Puzzle::is_packed).
    pub fn loads(&self) -> Result<&[Party], Stopped> {
        self.loads.get_or_init(|| Box::new(self.list_loads())).as_deref().map_err(|&stopped| stopped)
    }

    /// Where each crossing that may set off from `state` leads, in move order.
    ///
    /// # Errors
    ///
    /// If the loads are too many to list, or the puzzle is not [packed](Puzzle::is_packed).
    #[inline]
    pub fn neighbours(&self, state: State) -> Result<impl Iterator<Item = Neighbour>, Stopped> {
        let puzzle = self.puzzle;
        let mut frame = Frame::at(state);
        let loads = self.loads()?;
        // Another puzzle's state has no neighbours.
        let loads = if puzzle.holds(state) { loads } else { &[] };
        Ok(core::iter::from_fn(
            #[inline(always)]
            move || {
                let (crossing, state) = frame.next_crossing(puzzle, loads)?;
                Some(Neighbour { crossing, state, breach: puzzle.breach_in(state.scene()) })
            },
        ))
    }

    fn capacity(&self) -> &capacity::Capacity {
        self.capacity.get_or_init(|| Box::new(capacity::Capacity::new(self.puzzle)))
    }

    /// The distinct times that crossings can take, ascending.
    fn times(&self) -> &[u64] {
        self.times.get_or_init(|| Box::new(space::distinct_times(&self.puzzle.cast)))
    }

    fn linear(&self) -> Result<&Linear, Stopped> {
        let build = || {
            let mut meter = limit::Meter::new(self.limits);
            Box::new(Linear::new(self.puzzle, |terms| {
                meter.spend(effort::RULE + effort::TERM * terms as u64)?;
                // Each sum is kept with its negation.
                meter.hold(2 * terms * size_of::<Addend>())
            }))
        };
        self.linear.get_or_init(build).as_ref().map_err(|&stopped| stopped)
    }

    fn patterns(&self) -> Result<&Patterns, Stopped> {
        let build = || Box::new(self.linear().map(|linear| Patterns::new(&self.puzzle.cast, linear)));
        self.patterns.get_or_init(build).as_ref().map_err(|&stopped| stopped)
    }

    fn list_loads(&self) -> Result<Vec<Party>, Stopped> {
        let puzzle = self.puzzle;
        self.require_packed()?;
        let most = MAX_LOADS.min(MAX_LOAD_CONDITIONS / self.conditions().max(1));
        let mut loads = Vec::new();
        let mut meter = limit::Meter::new(self.limits);
        let effort = effort::LISTED_LOAD + self.rules_effort();
        for load in puzzle.floating_loads() {
            meter.spend(effort)?;
            if loads.len() == most {
                return Err(Stopped::TooManyLoads(most));
            }
            loads.push(load);
        }
        loads.retain(|&load| puzzle.boat_fault(load).is_none());
        loads.sort_by_cached_key(|&load| self.rank(load));
        Ok(loads)
    }

    /// A load's place in the order that searches try them.
    fn rank(&self, load: Party) -> (usize, u128) {
        (self.first.iter().position(|&early| early == load).unwrap_or(usize::MAX), self.puzzle.move_order(load))
    }

    fn require_packed(&self) -> Result<(), Stopped> {
        if self.puzzle.is_packed() { Ok(()) } else { Err(Stopped::TooWide) }
    }

    fn conditions(&self) -> usize {
        self.puzzle.rules.iter().flat_map(|rule| rule.ops).filter(|op| matches!(op, Op::Test { .. })).count()
    }

    /// The effort of asking the rules about one place.
    fn rules_effort(&self) -> u64 {
        let roles = self.puzzle.cast.roles();
        // Individuals are counted all at once, and each role with a count by itself.
        let counting = effort::ADDEND + roles.iter().filter(|role| role.count > 1).count() as u64;
        let weighing = effort::ADDEND * roles.len() as u64;
        let of_rule = |rule: &crate::Rule| match rule.ops.len() as u64 {
            _ if rule.masks_suffice => 1,
            ops if rule.weighs() => ops * weighing,
            // About every other instruction counts something.
            ops => 1 + ops * counting / 2,
        };
        effort::PLACE + self.puzzle.rules.iter().map(of_rule).sum::<u64>()
    }

    /// The effort of asking them about every place.
    fn state_effort(&self) -> u64 {
        self.rules_effort() * self.puzzle.places.len() as u64
    }

    /// The start, if it is safe.
    fn start(&self) -> Result<Option<State>, Stopped> {
        self.require_packed()?;
        Ok(Some(self.puzzle.start).filter(|&start| self.puzzle.is_safe(start)))
    }
}
