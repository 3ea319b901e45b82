//! The reachable set is the proof that there is no plan: it holds the start, no crossing leaves it,
//! and it lacks the goal.

use super::effort;
use super::limit::{Limits, Meter};
use super::space::{Heuristic, NodeId, Singles, Space};
use super::sweep::{Next, visit_all};
use super::symmetry::{Classes, Purpose};
use super::{BigUint, Class, Event, Path, Solver, Stopped, Strategy, TraceOptions};
use crate::State;
use crate::position::Position;
use alloc::vec::Vec;
use core::ops::ControlFlow;

/// A brief search may spend one part in so many of the limit on effort.
const BRIEF_SHARE: u64 = 20;

/// How hard to try. A listing that the verdict does not need is not worth a long wait.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Patience {
    Full,
    Brief,
}

/// The classes of states that the start leads to. See [`Solver::reachable_classes`].
pub struct ReachableClasses<'a> {
    classes: Classes<'a>,
    nodes: Vec<NodeId>,
}

impl ReachableClasses<'_> {
    /// Each class, nearest first.
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = Class> {
        self.nodes.iter().zip(self.classes.sizes(&self.nodes)).map(|(&node, size)| self.classes.describe(node, size))
    }

    /// How many states they hold in all.
    pub fn states(&self) -> BigUint {
        self.classes.sizes(&self.nodes).sum()
    }

    /// Each kind of team. A kind lists its interchangeable teams, and a team its roles' indices.
    pub fn kinds(&self) -> &[Vec<Vec<u32>>] {
        self.classes.kinds()
    }
}

impl Solver<'_> {
    /// Every state that the start leads to, nearest first. It goes on past the goal.
    ///
    /// # Errors
    ///
    /// If the search meets a limit, or the puzzle is not [packed](crate::Puzzle::is_packed).
    pub fn reachable(&self) -> Result<Vec<State>, Stopped> {
        self.reachable_with(Patience::Full)
    }

    pub(crate) fn reachable_with(&self, patience: Patience) -> Result<Vec<State>, Stopped> {
        let Some(start) = self.start()? else { return Ok(Vec::new()) };
        let nodes = nodes_from(&mut Singles::new(self)?, self.limits_for(patience), Some(start.bits()))?;
        Ok(nodes.into_iter().map(State).collect())
    }

    /// Shows `each` every state that the start leads to, nearest first, and lets it say how the search goes on.
    pub(crate) fn visit_states(&self, mut each: impl FnMut(State) -> Next) -> Result<(), Stopped> {
        let Some(start) = self.start()? else { return Ok(()) };
        visit_all(&mut Singles::new(self)?, self.limits, [start.bits()], |node, _| each(State(node)))
    }

    /// [`Solver::reachable`] by classes of states, for a cast of any size.
    #[doc(hidden)]
    pub fn reachable_classes(&self) -> Result<ReachableClasses<'_>, Stopped> {
        self.reachable_classes_with(Patience::Full)
    }

    pub(crate) fn reachable_classes_with(&self, patience: Patience) -> Result<ReachableClasses<'_>, Stopped> {
        let mut classes = Classes::new(self, self.symmetry(Purpose::Reachable)?);
        let from = Position::start(self.puzzle);
        let start = self.puzzle.breach_in(from.scene()).is_none().then(|| classes.node_of(&from));
        let nodes = nodes_from(&mut classes, self.limits_for(patience), start)?;
        // A kind with one team adds nothing to the size.
        let interchanged: u64 = classes.kinds().iter().map(|kind| kind.len() as u64 - 1).sum();
        Meter::new(self.limits_for(patience))
            .spend(nodes.len() as u64 * (effort::CLASS + effort::class_size(interchanged)))?;
        Ok(ReachableClasses { classes, nodes })
    }

    /// How many states the start leads to, for a cast of any size.
    ///
    /// # Errors
    ///
    /// If the search meets a limit.
    pub fn count_reachable(&self) -> Result<BigUint, Stopped> {
        Ok(if self.goes_by_classes() { self.reachable_classes()?.states() } else { self.reachable()?.len().into() })
    }

    /// A solver for the same puzzle that gives up sooner.
    pub(crate) fn briefly(&self) -> Solver<'_> {
        Solver::with_limits(self.puzzle, self.limits_for(Patience::Brief))
    }

    /// Whether a search goes by classes of states, because that is quicker or the only way.
    #[doc(hidden)]
    pub fn goes_by_classes(&self) -> bool {
        !matches!(self.useful_symmetry(Purpose::Reachable), Ok(None))
    }

    /// How many states can be reached, unless the goal is among them.
    pub(super) fn size_of_enclosure(&self) -> Result<Option<BigUint>, Stopped> {
        if self.goes_by_classes() {
            let reached = self.reachable_classes()?;
            let has_goal = reached.nodes.iter().any(|&node| reached.classes.heuristic().is_goal(node));
            return Ok((!has_goal).then(|| reached.states()));
        }
        let mut states = 0u64;
        let mut has_goal = false;
        self.visit_states(|state| {
            states += 1;
            has_goal = self.puzzle.is_goal(state);
            if has_goal { Next::Stop } else { Next::Expand }
        })?;
        Ok((!has_goal).then(|| states.into()))
    }

    fn limits_for(&self, patience: Patience) -> Limits<'_> {
        if patience == Patience::Full { self.limits } else { self.limits.with_effort(self.limits.effort / BRIEF_SHARE) }
    }

    /// Calls `each` with every maximal loop-free path: one that meets the goal or cannot go on.
    ///
    /// # Errors
    ///
    /// If the search meets a limit, or the puzzle is not [packed](crate::Puzzle::is_packed).
    pub fn each_maximal_path(
        &self,
        strategy: Strategy,
        mut each: impl FnMut(Path) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let observe = |event: Event| match event {
            Event::Solution(path) | Event::DeadEnd(path) => each(path),
            _ => ControlFlow::Continue(()),
        };
        // Iterative deepening would repeat them, and ends with the depth-first tree anyway.
        let options = TraceOptions::new(strategy, super::Repeats::Path, true).unwrap_or(TraceOptions::EVERY_PATH);
        self.trace(options, observe).map(drop)
    }

    /// How many maximal loop-free paths there are, or `None` if they are over `most`, or have over
    /// `most_states` between them.
    ///
    /// # Errors
    ///
    /// If the search meets a limit, or the puzzle is not [packed](crate::Puzzle::is_packed).
    pub fn count_maximal_paths(&self, most: usize, most_states: usize) -> Result<Option<usize>, Stopped> {
        let mut paths = 0;
        let mut states = 0;
        let mut is_within = true;
        let briefly = self.briefly();
        briefly.trace(TraceOptions::EVERY_PATH, |event| {
            if let Event::Solution(path) | Event::DeadEnd(path) = event {
                paths += 1;
                states += path.crossings() + 1;
            }
            let pending = if let Event::Extend(path, _) = event { path.crossings() } else { 0 };
            is_within = paths <= most && states.max(pending) <= most_states;
            if is_within { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(is_within.then_some(paths))
    }
}

fn nodes_from(space: &mut impl Space, limits: Limits, start: Option<NodeId>) -> Result<Vec<NodeId>, Stopped> {
    let mut nodes = Vec::new();
    visit_all(space, limits, start, |node, _| {
        nodes.push(node);
        Next::Expand
    })?;
    Ok(nodes)
}
