//! Gathers what a proof shows, within bounds on how long its listings may be.

use super::{Error, Writing};
use crate::State;
use crate::search::{BigUint, NoPlan, Path, Patience, Plan, ReachableClasses, Solver, Stopped, Strategy};
use crate::text::Scribe;
use std::io;

const MAX_PATHS: usize = 1000;
const MAX_PATH_BYTES: usize = 16 << 20;
const MAX_SET_BYTES: usize = 64 << 20;

/// An attempt to prove that a puzzle has no plan.
pub struct Proof<'a> {
    pub(crate) solver: &'a Solver<'a>,
    pub(crate) scribe: &'a Scribe<'a>,
    pub(crate) strategy: Strategy,
    /// The plan that makes a proof impossible, if there is one.
    pub plan: Option<Plan>,
    /// The reason that needs no search, if there is one.
    pub obstacle: Option<NoPlan>,
}

/// The states that can be reached.
pub(crate) enum ClosedSet<'a> {
    States(Vec<State>),
    Classes(Box<ReachableClasses<'a>>),
    /// They are too many to list.
    Counted(BigUint),
    /// They are past a limit, and the verdict stands without them.
    Unknown,
}

/// Whether the maximal loop-free paths can be listed.
pub(crate) enum Paths {
    Few(usize),
    TooMany,
}

impl<'a> Proof<'a> {
    /// Finds the verdict. `strategy` is the search that will list the paths.
    ///
    /// # Errors
    ///
    /// If the search meets a limit.
    pub fn new(solver: &'a Solver<'a>, scribe: &'a Scribe<'a>, strategy: Strategy) -> Result<Self, Stopped> {
        let obstacle = solver.obstacle();
        let plan = if obstacle.is_some() { None } else { solver.optimal_plan()? };
        Ok(Self { solver, scribe, strategy, plan, obstacle })
    }

    pub(crate) fn closed_set(&self) -> Result<ClosedSet<'a>, Stopped> {
        if self.plan.is_none() && self.obstacle.is_none() {
            return self.find_closed_set(Patience::Full);
        }
        Ok(self.find_closed_set(Patience::Brief).unwrap_or(ClosedSet::Unknown))
    }

    fn find_closed_set(&self, patience: Patience) -> Result<ClosedSet<'a>, Stopped> {
        let solver = self.solver;
        let most = MAX_SET_BYTES / self.state_bytes();
        if !solver.goes_by_classes() {
            let states = solver.reachable_with(patience)?;
            return Ok(if states.len() <= most {
                ClosedSet::States(states)
            } else {
                ClosedSet::Counted(states.len().into())
            });
        }
        let classes = solver.reachable_classes_with(patience)?;
        let count = classes.states();
        if let Some(Ok(states)) = (count <= most.into()).then(|| solver.reachable_with(patience)) {
            return Ok(ClosedSet::States(states));
        }
        // A class is about as long as the longest of a few, and its size has a digit for every three bits or so.
        let samples = classes.iter().step_by(1 + classes.iter().len() / 8);
        let class_bytes = samples.map(|class| self.scribe.class(&class).len()).max().unwrap_or(0);
        let bytes = classes.iter().len() * (class_bytes + count.bits() as usize / 3);
        Ok(if bytes <= MAX_SET_BYTES { ClosedSet::Classes(classes.into()) } else { ClosedSet::Counted(count) })
    }

    pub(crate) fn paths(&self) -> Paths {
        let count = || {
            // Each path ends with a line for every load.
            let longest_reason = self.scribe.puzzle().rules.iter().map(|rule| rule.because.len()).max().unwrap_or(0);
            let ending = self.solver.loads().ok()?.len() * (self.state_bytes() + longest_reason);
            let most = MAX_PATHS.min(MAX_PATH_BYTES / ending.max(1));
            self.solver.count_maximal_paths(most, MAX_PATH_BYTES / self.state_bytes()).ok()?
        };
        count().map_or(Paths::TooMany, Paths::Few)
    }

    /// Calls `write` with each maximal path and its number.
    pub(crate) fn each_path(&self, mut write: impl FnMut(usize, Path) -> io::Result<()>) -> Result<(), Error> {
        let mut writing = Writing::default();
        let mut number = 0;
        self.solver.each_maximal_path(self.strategy, |path| {
            number += 1;
            writing.step(write(number, path).map(|()| true))
        })?;
        Ok(writing.finish()?)
    }

    /// About how long a state is, when written.
    fn state_bytes(&self) -> usize {
        self.scribe.start().len() + 8
    }
}
