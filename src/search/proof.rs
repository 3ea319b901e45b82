//! Why there is no plan. The reachable set is the proof: it holds the start, no crossing leaves
//! it, and it lacks the goal.

use super::sweep::Sweep;
use super::{Event, Path, Solver, Stopped, Strategy, TraceOptions};
use crate::puzzle::{Breach, Party, Side, State};
use alloc::{collections::BTreeSet, vec::Vec};
use core::ops::ControlFlow;

/// Why a puzzle has no plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoPlan {
    /// The start breaks a rule.
    UnsafeStart(Breach),
    /// The goal breaks a rule.
    UnsafeGoal(Breach),
    /// The goal is not among the states that can be reached.
    Enclosed {
        /// How many can be.
        reachable: usize,
        /// The rules that refuse crossings out of them.
        blockers: Vec<Blocker>,
        /// Whether the states were so many that only a sample was examined for those.
        is_sample: bool,
    },
}

/// A rule that refuses some crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Blocker {
    /// The rule's index in the puzzle.
    pub rule: usize,
    /// Whether it does so in the boat, and not on a bank.
    pub in_boat: bool,
}

/// How many rules to evaluate, at most, in looking for blockers.
const BLOCKER_EFFORT: usize = 10_000_000;

impl Solver<'_> {
    /// Every state that the start leads to, nearest first. It goes on past the goal.
    pub fn reachable(&self) -> Result<Vec<State>, Stopped> {
        let mut sweep = Sweep::new(self, self.start().map(|start| (start, ())))?;
        let mut states = Vec::new();
        while let Some((state, _)) = sweep.settle() {
            states.push(state);
            sweep.expand(state, |_| {})?;
        }
        Ok(states)
    }

    /// The reason that needs no search, if the start or the goal is unsafe.
    pub fn unsafe_end(&self) -> Option<NoPlan> {
        let goal = State::new(self.puzzle.goal.left, Side::Left);
        (self.puzzle.breach(self.puzzle.start).map(NoPlan::UnsafeStart))
            .or(self.puzzle.breach(goal).map(NoPlan::UnsafeGoal))
    }

    /// Why there is no plan, or `None` if there is one.
    ///
    /// ```
    /// use river_crossing::catalogue::{self, Arena};
    /// use river_crossing::search::{NoPlan, Solver};
    ///
    /// let arena = Arena::new();
    /// let puzzle = catalogue::missionaries(&arena, 4, 4).unwrap();
    /// assert!(matches!(Solver::new(&puzzle)?.why_no_plan()?, Some(NoPlan::Enclosed { reachable: 11, .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn why_no_plan(&self) -> Result<Option<NoPlan>, Stopped> {
        if let Some(reason) = self.unsafe_end() {
            return Ok(Some(reason));
        }
        let states = self.reachable()?;
        let is_enclosed = !states.iter().any(|&state| self.puzzle.goal.is_met_by(state));
        Ok(is_enclosed.then(|| self.enclosure(&states)))
    }

    /// Calls `each` with every maximal loop-free path: one that meets the goal or cannot go on.
    pub fn each_maximal_path(
        &self,
        strategy: Strategy,
        mut each: impl FnMut(Path) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let observe = |event: Event| match event {
            Event::Solution(path) | Event::DeadEnd(path) => each(path),
            _ => ControlFlow::Continue(()),
        };
        self.trace(TraceOptions { strategy, ..TraceOptions::EVERY_PATH }, observe).map(drop)
    }

    /// How many maximal loop-free paths there are, or `None` if over `most`.
    pub fn count_maximal_paths(&self, most: usize) -> Result<Option<usize>, Stopped> {
        let mut paths = 0;
        self.each_maximal_path(Strategy::DepthFirst, |_| {
            paths += 1;
            if paths > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok((paths <= most).then_some(paths))
    }

    fn enclosure(&self, states: &[State]) -> NoPlan {
        let (cast, rules) = (&self.puzzle.cast, self.puzzle.rules);
        let rowed: Vec<Party> = self.puzzle.floating_loads().filter(|&load| cast.can_row(load)).collect();
        let stride = states.len().saturating_mul(rowed.len()).saturating_mul(rules.len()) / BLOCKER_EFFORT + 1;
        let mut blockers = BTreeSet::new();
        // The farthest state is the likeliest to be up against a rule.
        for &state in states.iter().step_by(stride).chain(states.last()) {
            for &load in rowed.iter().filter(|&&load| cast.includes(cast.bank(state, state.boat()), load)) {
                let in_boat = self.puzzle.boat_fault(load).is_some();
                let banks = [Side::Left, Side::Right].map(|side| cast.bank(state.ferry(load), side));
                let places = if in_boat { &[load][..] } else { &banks };
                for (index, rule) in rules.iter().enumerate() {
                    if rule.scope.covers(in_boat) && places.iter().any(|&place| rule.is_broken_by(cast, place)) {
                        blockers.insert(Blocker { rule: index, in_boat });
                    }
                }
            }
        }
        NoPlan::Enclosed { reachable: states.len(), blockers: blockers.into_iter().collect(), is_sample: stride > 1 }
    }
}
