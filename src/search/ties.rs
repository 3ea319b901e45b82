//! Listing plans, and each state's best next crossing.
//!
//! A sweep backwards from the goal gives every state's time to the goal. A crossing is on an optimal
//! plan exactly when it lowers that time by its own.

use super::limit::Meter;
use super::space::{Reversed, Singles, Space, Timed};
use super::sweep::{Next, visit_all};
use super::textbook::Branch;
use super::{Event, Path, Solver, Stopped, TraceOptions};
use crate::{Party, Place, State};
use alloc::{vec, vec::Vec};
use core::ops::ControlFlow;

/// What to do in one state to reach the goal soonest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestCrossing {
    /// The state.
    pub state: State,
    /// The first best load in move order, or nobody at the goal.
    pub load: Party,
    /// Where it lands. At the goal, that is where the boat is.
    pub to: Place,
    /// The time from here to the goal, this crossing included.
    pub time_left: u64,
}

/// States with their times to the goal, sorted by time. A walk asks about nearby times in turn, so
/// this stays in the cache where a hash map would not.
struct TimesLeft(Vec<Timed>);

impl TimesLeft {
    /// Whether `state` is exactly `total - spent` from the goal.
    #[inline]
    fn is_on_time(&self, state: State, total: u64, spent: u64) -> bool {
        total.checked_sub(spent).is_some_and(|time| self.0.binary_search(&Timed { time, state }).is_ok())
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
    ///
    /// # Errors
    ///
    /// If the search meets a limit, or the puzzle is not [packed](crate::Puzzle::is_packed).
    pub fn each_optimal_plan(&self, mut each: impl FnMut(Path) -> ControlFlow<()>) -> Result<(), Stopped> {
        self.require_packed()?;
        // The goal's side of an impossible puzzle can be vast where the start's is small.
        let Some(optimum) = self.optimal_plan()?.map(|plan| plan.time) else { return Ok(()) };
        let mut singles = Singles::new(self)?;
        let mut meter = Meter::new(self.limits);
        let mut found = Vec::new();
        let times_left = self.times_left(&mut singles, optimum)?;
        let mut branches = Vec::new();
        let mut pending = vec![Branch::root(self.puzzle.start)];
        let mut most_pending = 0;
        while let Some(branch) = pending.pop() {
            branches.truncate(branch.crossings as usize);
            branches.push(branch);
            let path = Path::new(&branches, branch.crossings);
            if path.time() < optimum {
                singles.in_order(path.last(), &mut meter, &mut found)?;
                for next in found.iter().rev() {
                    let arrival = path.time() + next.time;
                    if times_left.is_on_time(next.state, optimum, arrival) {
                        pending.push(path.extended(next.state, arrival));
                    }
                }
                meter.hold(pending.len().saturating_sub(most_pending) * size_of::<Branch>())?;
                most_pending = most_pending.max(pending.len());
            } else {
                self.debug_assert_sound(path);
                if each(path).is_break() {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Calls `each` with every loop-free plan, in move order. Only one is held at a time.
    ///
    /// # Errors
    ///
    /// If the search meets a limit, or the puzzle is not [packed](crate::Puzzle::is_packed).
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

    /// The best crossing from every state that can reach the goal, in order of state. Where the
    /// rules have memory, only the states that the start leads to are among them.
    ///
    /// # Errors
    ///
    /// If the search meets a limit, or the puzzle is not [packed](crate::Puzzle::is_packed).
    pub fn best_crossings(&self) -> Result<Vec<BestCrossing>, Stopped> {
        let mut singles = Singles::new(self)?;
        let mut meter = Meter::new(self.limits);
        let mut found = Vec::new();
        let times_left = self.times_left(&mut singles, u64::MAX)?;
        let best = |&Timed { time: time_left, state }: &Timed| {
            singles.in_order(state, &mut meter, &mut found)?;
            let next = found.iter().find(|next| times_left.is_on_time(next.state, time_left, next.time));
            let crossing = self.puzzle.crossing_to(state, next.map_or(state, |next| next.state));
            Ok(BestCrossing { state, load: crossing.load, to: crossing.to, time_left })
        };
        let mut crossings = times_left.0.iter().map(best).collect::<Result<Vec<_>, Stopped>>()?;
        crossings.sort_unstable_by_key(|crossing| crossing.state);
        Ok(crossings)
    }

    /// Sweeps from the goal, up to but not including `horizon`.
    fn times_left(&self, singles: &mut Singles, horizon: u64) -> Result<TimesLeft, Stopped> {
        let mut settled = Vec::new();
        let keep = |node, time| {
            if time >= horizon {
                return Next::Stop;
            }
            settled.push(Timed { time, state: State(node) });
            Next::Expand
        };
        if singles.promises().is_undoable {
            visit_all(singles, self.limits, self.all_goals()?, keep)?;
        } else {
            let mut reversed = Reversed::new(singles, self.limits, self.start()?.map(State::bits), horizon)?;
            let goals = core::mem::take(&mut reversed.goals);
            visit_all(&mut reversed, self.limits, goals, keep)?;
        }
        settled.chunk_by_mut(|a, b| a.time == b.time).for_each(<[_]>::sort_unstable);
        Ok(TimesLeft(settled))
    }
}
