//! The textbook searches, with every step reported and counted.

mod frontier;
mod tree;
mod walk;

pub(super) use tree::Branch;
pub use tree::{Costs, Path, Waiting};

use super::limit::{Halt, Meter, ran_to_the_end};
use super::{Plan, Solver, Stopped};
use crate::position::Position;
use crate::puzzle::{Breach, Crossing, Party, State};
use crate::search::effort;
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
    /// The one whose time is least. This is Dijkstra's search.
    UniformCost,
    /// The one whose [`Solver::estimator`] for the rest is least. Its plan may not be optimal.
    Greedy,
    /// The one whose time, plus [`Solver::estimator`]'s for the rest, is least.
    AStar,
}

impl Strategy {
    /// Whether it keeps a queue of paths. The others keep one path, as a stack.
    pub const fn has_a_queue(self) -> bool {
        !matches!(self, Self::DepthFirst | Self::IterativeDeepening)
    }
}

/// Which states a search refuses to enter again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    /// Those on the path.
    Path,
    /// Those met before. For iterative deepening, uniform cost and A*, those met at no greater cost.
    Seen,
}

/// How to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TraceOptions {
    strategy: Strategy,
    repeats: Repeats,
    at_goal: AtGoal,
}

/// What a search does with a path that meets the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AtGoal {
    EndTheSearch,
    EndThePath,
    /// It takes no notice, and extends the path as it would any other.
    GoOn,
}

/// Why a search cannot be trusted to find every plan exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceError {
    /// With [`Repeats::Seen`] it would miss some.
    WouldMissPlans,
    /// Iterative deepening would find them again in every round.
    WouldRepeatPlans,
}

impl TraceOptions {
    /// The whole depth-first tree of loop-free paths.
    pub const EVERY_PATH: Self =
        Self { strategy: Strategy::DepthFirst, repeats: Repeats::Path, at_goal: AtGoal::EndThePath };

    /// A breadth-first search that enters each state once, and goes on until there are no more.
    pub(super) const fn each_state_once(at_goal: AtGoal) -> Self {
        Self { strategy: Strategy::BreadthFirst, repeats: Repeats::Seen, at_goal }
    }

    /// A search that stops at its first solution, or with `all`, finds each loop-free plan once.
    ///
    /// ```
    /// use river_crossing::search::{Repeats, Strategy, TraceError, TraceOptions};
    ///
    /// assert_eq!(TraceOptions::new(Strategy::BreadthFirst, Repeats::Seen, true), Err(TraceError::WouldMissPlans));
    /// ```
    ///
    /// # Errors
    ///
    /// If `all` is asked of a search that would miss plans or repeat them.
    pub const fn new(strategy: Strategy, repeats: Repeats, all: bool) -> Result<Self, TraceError> {
        match (strategy, repeats) {
            (_, Repeats::Seen) if all => Err(TraceError::WouldMissPlans),
            (Strategy::IterativeDeepening, _) if all => Err(TraceError::WouldRepeatPlans),
            _ if all => Ok(Self { strategy, repeats, at_goal: AtGoal::EndThePath }),
            _ => Ok(Self { strategy, repeats, at_goal: AtGoal::EndTheSearch }),
        }
    }

    /// Which path it extends next.
    pub const fn strategy(self) -> Strategy {
        self.strategy
    }

    /// Which states it does not enter again.
    pub const fn repeats(self) -> Repeats {
        self.repeats
    }

    /// Whether it goes on after the first solution.
    pub const fn all(self) -> bool {
        !matches!(self.at_goal, AtGoal::EndTheSearch)
    }
}

impl core::fmt::Display for TraceError {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        f.write_str(match self {
            Self::WouldMissPlans => "refusing every state seen would miss plans",
            Self::WouldRepeatPlans => "iterative deepening would repeat plans",
        })
    }
}

impl core::error::Error for TraceError {}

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
        /// The load, and where it lands.
        crossing: Crossing,
        /// Where that leads.
        to: State,
        /// Why it does not go there.
        refusal: Option<Refusal>,
    },
    /// This path has met the goal, and so ends.
    Solution(Path<'a>),
    /// Every load was refused at the end of this path, as unsafe or as a repeat. See [`Path::neighbours_were_seen`].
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
    /// In a debug build, replays a path that has met the goal.
    pub(super) fn debug_assert_sound(&self, path: Path) {
        debug_assert!(Plan::of(path).is_sound(self.puzzle, &Position::start(self.puzzle)), "a plan breaks the rules");
    }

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
    ///
    /// # Errors
    ///
    /// If the search meets a limit, or the puzzle is not [packed](crate::Puzzle::is_packed).
    pub fn trace(
        &self,
        options: TraceOptions,
        observe: impl FnMut(Event) -> ControlFlow<()>,
    ) -> Result<Counters, Stopped> {
        let Some(start) = self.start()? else { return Ok(Counters::default()) };
        let loads = self.loads()?;
        let meter = Meter::new(self.limits);
        let counters = Counters::default();
        let try_effort = effort::TRACED_CROSSING + self.state_effort();
        let per_load = if self.puzzle.has_memory() { try_effort } else { 1 };
        let scan_effort = loads.len() as u64 * per_load;
        let mut tracer = Tracer {
            solver: self,
            loads,
            options,
            observe,
            meter,
            counters,
            way_back: None,
            has_other_neighbours: false,
            try_effort,
            scan_effort,
        };
        let end = match options.strategy {
            Strategy::DepthFirst => tracer.depth_first(start, None, drop),
            Strategy::IterativeDeepening => tracer.deepen(start),
            _ => tracer.best_first(start),
        };
        ran_to_the_end(end)?;
        Ok(tracer.counters)
    }
}

/// The reporting and counting that all strategies share.
struct Tracer<'a, F> {
    pub solver: &'a Solver<'a>,
    pub loads: &'a [Party],
    pub options: TraceOptions,
    pub meter: Meter<'a>,
    observe: F,
    counters: Counters,
    /// The state before the one last visited, and whether any other has been refused as a repeat since.
    way_back: Option<State>,
    has_other_neighbours: bool,
    /// The effort of trying one crossing, and of looking through the loads at one state.
    try_effort: u64,
    scan_effort: u64,
}

impl<F: FnMut(Event) -> ControlFlow<()>> Tracer<'_, F> {
    #[inline(always)]
    pub fn emit(&mut self, event: Event) -> Result<(), Halt> {
        (self.observe)(event).continue_value().ok_or(Halt::Enough)
    }

    /// Counts a path that the search turns to, and returns whether it ends at the goal.
    #[inline]
    pub fn visit(&mut self, path: Path) -> Result<bool, Halt> {
        self.counters.visited += 1;
        self.way_back = path.prefixes().nth(1).map(Path::last);
        self.has_other_neighbours = false;
        self.meter.spend(self.scan_effort)?;
        if self.options.at_goal == AtGoal::GoOn || !self.solver.puzzle.is_goal(path.last()) {
            return Ok(false);
        }
        self.solver.debug_assert_sound(path);
        self.counters.solutions += 1;
        self.emit(Event::Solution(path))?;
        if self.options.all() { Ok(true) } else { Err(Halt::Enough) }
    }

    #[inline(always)] // so that an observer that ignores the crossing does not pay for it
    pub fn tried(&mut self, from: State, to: State, refusal: Option<Refusal>) -> Result<(), Halt> {
        self.counters.unsafe_states += u64::from(matches!(refusal, Some(Refusal::Unsafe(_))));
        self.counters.repeated += u64::from(refusal == Some(Refusal::Repeated));
        self.has_other_neighbours |= refusal == Some(Refusal::Repeated) && Some(to) != self.way_back;
        self.meter.spend(self.try_effort)?;
        self.emit(Event::Tried { from, crossing: self.solver.puzzle.crossing_to(from, to), to, refusal })
    }

    #[inline]
    pub fn dead_end(&mut self, path: Path) -> Result<(), Halt> {
        self.counters.dead_ends += 1;
        self.emit(Event::DeadEnd(Path { has_other_neighbours: self.has_other_neighbours, ..path }))
    }
}
