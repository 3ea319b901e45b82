//! The textbook searches, with every step reported and counted.

use super::limit::Meter;
use super::{Path, Solver, Stopped, Waiting};
use crate::puzzle::{Breach, State};
use core::ops::ControlFlow;

/// Which path a search extends next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// The newest.
    DepthFirst,
    /// The one with fewest crossings.
    BreadthFirst,
    /// The newest, within a limit on crossings that grows by one each round.
    IterativeDeepening,
    /// The one whose time, plus [`Solver::estimator`]'s for the rest, is least.
    AStar,
}

/// Which states a search refuses to enter again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    /// Those on the path.
    Path,
    /// Those met before. For iterative deepening and A*, those met at no greater cost.
    Seen,
}

/// How to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TraceOptions {
    /// Which path to extend next.
    pub strategy: Strategy,
    /// Which states not to enter again.
    pub repeats: Repeats,
    /// Whether to go on after the first solution. That finds each loop-free plan exactly once
    /// only with [`Repeats::Path`], and not by iterative deepening.
    pub all: bool,
}

impl TraceOptions {
    /// The whole depth-first tree of loop-free paths.
    pub const EVERY_PATH: Self = Self { strategy: Strategy::DepthFirst, repeats: Repeats::Path, all: true };
}

/// Why a search does not enter a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It breaks a rule. This is tested first.
    Unsafe(Breach),
    /// See [`Repeats`].
    Repeated,
}

/// One thing that a search does.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// Iterative deepening starts again.
    Round {
        /// The most crossings in this round.
        limit: usize,
    },
    /// It turns to this path, leaving those in the queue. A depth-first search has no queue: the
    /// path is its stack.
    Extend(Path<'a>, Option<Waiting<'a>>),
    /// It tries a load that is at the boat and that the boat may carry.
    Tried {
        /// The path's last state.
        from: State,
        /// Where the load leads.
        to: State,
        /// Why it does not go there.
        refusal: Option<Refusal>,
    },
    /// This path has met the goal, and so ends.
    Solution(Path<'a>),
    /// Every load was refused at the end of this path.
    DeadEnd(Path<'a>),
    /// This path is as long as the round allows.
    CutOff(Path<'a>),
    /// A depth-first search takes this state off its stack.
    Back(State),
}

/// What a search did, over all its rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Paths that met the goal.
    pub solutions: u64,
    /// States entered, or taken from the queue, with the start and the goals.
    pub visited: u64,
    /// Loads refused because a bank would be unsafe.
    pub unsafe_states: u64,
    /// Safe loads refused as repeats.
    pub repeated: u64,
    /// Visited states from which every load was refused.
    pub dead_ends: u64,
}

impl Solver<'_> {
    /// Runs a search and shows `observe` each event, until that breaks or the search ends.
    ///
    /// ```
    /// use core::ops::ControlFlow;
    /// use river_crossing::WOLF_GOAT_CABBAGE;
    /// use river_crossing::search::{Event, Solver, TraceOptions};
    ///
    /// let mut dead_ends = Vec::new();
    /// let counters = Solver::new(&WOLF_GOAT_CABBAGE)?.trace(TraceOptions::EVERY_PATH, |event| {
    ///     if let Event::DeadEnd(path) = event {
    ///         dead_ends.push(path.crossings());
    ///     }
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!((counters.solutions, counters.visited, dead_ends), (2, 17, vec![7, 7]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn trace(
        &self,
        options: TraceOptions,
        observe: impl FnMut(Event) -> ControlFlow<()>,
    ) -> Result<Counters, Stopped> {
        let mut tracer =
            Tracer { solver: self, options, observe, meter: Meter::new(self), counters: Counters::default() };
        let end = self.start().map_or(Ok(()), |start| match options.strategy {
            Strategy::DepthFirst => tracer.depth_first(start, None, drop),
            Strategy::IterativeDeepening => tracer.deepen(start),
            Strategy::BreadthFirst | Strategy::AStar => tracer.best_first(start),
        });
        match end {
            Ok(()) | Err(Halt::Enough) => Ok(tracer.counters),
            Err(Halt::Stopped(stopped)) => Err(stopped),
        }
    }
}

/// Why a search ends before its tree does.
pub(super) enum Halt {
    Enough,
    Stopped(Stopped),
}

impl From<Stopped> for Halt {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

/// The reporting and counting that all strategies share.
pub(super) struct Tracer<'a, F> {
    pub solver: &'a Solver<'a>,
    pub options: TraceOptions,
    pub meter: Meter<'a>,
    observe: F,
    counters: Counters,
}

impl<F: FnMut(Event) -> ControlFlow<()>> Tracer<'_, F> {
    #[inline]
    pub fn emit(&mut self, event: Event) -> Result<(), Halt> {
        (self.observe)(event).continue_value().ok_or(Halt::Enough)
    }

    /// Returns whether the path has met the goal.
    #[inline]
    pub fn visit(&mut self, path: Path) -> Result<bool, Halt> {
        self.counters.visited += 1;
        if !self.solver.puzzle.goal.is_met_by(path.last()) {
            return Ok(false);
        }
        self.counters.solutions += 1;
        self.emit(Event::Solution(path))?;
        if self.options.all { Ok(true) } else { Err(Halt::Enough) }
    }

    #[inline]
    pub fn tried(&mut self, from: State, to: State, refusal: Option<Refusal>) -> Result<(), Halt> {
        self.counters.unsafe_states += u64::from(matches!(refusal, Some(Refusal::Unsafe(_))));
        self.counters.repeated += u64::from(refusal == Some(Refusal::Repeated));
        self.emit(Event::Tried { from, to, refusal })
    }

    #[inline]
    pub fn dead_end(&mut self, path: Path) -> Result<(), Halt> {
        self.counters.dead_ends += 1;
        self.emit(Event::DeadEnd(path))
    }
}
