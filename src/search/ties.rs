//! Listing plans, and each state's best next crossing.
//!
//! Crossings can be undone, so a sweep from the goal gives every state's time to the goal. A
//! crossing is on an optimal plan exactly when it lowers that time by its own.

use super::sweep::Sweep;
use super::tree::Branch;
use super::{Event, Path, Solver, Stopped, TraceOptions};
use crate::{Party, State};
use alloc::{vec, vec::Vec};
use core::ops::ControlFlow;

/// What to do in one state to reach the goal soonest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestCrossing {
    /// The state.
    pub state: State,
    /// The first best load in move order, or nobody at the goal.
    pub load: Party,
    /// The time from here to the goal, this crossing included.
    pub time_left: u64,
}

/// States with their times to the goal, sorted by time. A walk asks about nearby times in turn, so
/// this stays in the cache where a hash map would not.
struct TimesLeft(Vec<(u64, State)>);

impl TimesLeft {
    /// Whether `state` is exactly `total - spent` from the goal.
    #[inline]
    fn is_on_time(&self, state: State, total: u64, spent: u64) -> bool {
        total.checked_sub(spent).is_some_and(|rest| self.0.binary_search(&(rest, state)).is_ok())
    }
}

impl Solver<'_> {
    /// Calls `each` with every optimal plan, in move order. Only one is held at a time.
    ///
    /// ```
    /// use core::ops::ControlFlow;
    /// use river_crossing::{WOLF_GOAT_CABBAGE, search::Solver};
    ///
    /// let mut lengths = Vec::new();
    /// Solver::new(&WOLF_GOAT_CABBAGE)?.each_optimal_plan(|plan| {
    ///     lengths.push(plan.crossings());
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(lengths, [7, 7]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn each_optimal_plan(&self, mut each: impl FnMut(Path) -> ControlFlow<()>) -> Result<(), Stopped> {
        // The goal's side of an impossible puzzle can be vast where the start's is small.
        let Some(optimum) = self.optimal_plan()?.map(|plan| plan.time) else { return Ok(()) };
        let times_left = self.times_left(Some(self.puzzle.start))?;
        let (sieve, mut scratch) = (self.sieve(), self.sieve().scratch());
        let (mut branches, mut pending) = (Vec::new(), vec![Branch::root(self.puzzle.start)]);
        while let Some(branch) = pending.pop() {
            branches.truncate(branch.crossings as usize);
            branches.push(branch);
            let (path, first_choice) = (Path { tree: &branches, tip: branch.crossings }, pending.len());
            if path.time() < optimum {
                sieve.crossings(self.puzzle, path.last(), &mut scratch, |next, time_index| {
                    let time = path.time() + sieve.times[time_index];
                    pending.extend(times_left.is_on_time(next, optimum, time).then(|| path.extended(next, time)));
                });
                pending[first_choice..].reverse();
            } else if each(path).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Calls `each` with every loop-free plan, in move order. Only one is held at a time.
    pub fn each_plan(&self, mut each: impl FnMut(Path) -> ControlFlow<()>) -> Result<(), Stopped> {
        // A tree without a plan can be vast where its states are few.
        if self.optimal_plan()?.is_some() {
            self.trace(TraceOptions::EVERY_PATH, |event| match event {
                Event::Solution(plan) => each(plan),
                _ => ControlFlow::Continue(()),
            })?;
        }
        Ok(())
    }

    /// The best crossing from every state that can reach the goal, in order of state.
    pub fn best_crossings(&self) -> Result<Vec<BestCrossing>, Stopped> {
        let times_left = self.times_left(None)?;
        let best = |&(time_left, state): &(u64, State)| {
            let is_best = |&next: &State| times_left.is_on_time(next, time_left, self.time_between(state, next));
            let next = self.neighbours(state).map(|(next, _)| next).find(is_best);
            BestCrossing { state, load: state.load_to(next.unwrap_or(state)), time_left }
        };
        let mut crossings: Vec<BestCrossing> = times_left.0.iter().map(best).collect();
        crossings.sort_unstable_by_key(|crossing| crossing.state);
        Ok(crossings)
    }

    /// Sweeps from the goal, as far as `until`.
    fn times_left(&self, until: Option<State>) -> Result<TimesLeft, Stopped> {
        let mut sweep = Sweep::new(self, self.goals().map(|goal| (goal, ())))?;
        let mut settled = Vec::new();
        while let Some((state, label)) = sweep.settle() {
            settled.push((label.time, state));
            if Some(state) == until {
                break;
            }
            sweep.expand(state, |_| {})?;
        }
        settled.chunk_by_mut(|a, b| a.0 == b.0).for_each(<[_]>::sort_unstable);
        Ok(TimesLeft(settled))
    }
}
