//! Listing plans, and each state's best next crossing.
//!
//! Crossings can be undone, so a sweep from the goal gives every state's time to the goal. A
//! crossing is on an optimal plan exactly when it lowers that time by its own.

use super::hash::StateMap;
use super::sweep::{Label, Sweep};
use super::walk::Walk;
use super::{Event, Path, Solver, Stopped, TraceOptions};
use crate::puzzle::{Party, State, Step};
use alloc::vec::Vec;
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

type TimesLeft = StateMap<Label<()>>;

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
        let Some(start) = self.start() else { return Ok(()) };
        let times_left = self.times_left(Some(start))?;
        let Some(optimum) = times_left.get(&start).map(|label| label.time) else { return Ok(()) };
        let mut walk = Walk::new(self);
        let mut step = Step::Offer(start);
        while step != Step::Done {
            if let Step::Offer(next) = step
                && let Some(rest) = times_left.get(&next)
                && walk.time_to(next) + rest.time == optimum
            {
                walk.enter(next);
                if rest.time == 0 && each(walk.path()).is_break() {
                    break;
                }
            }
            step = walk.step();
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
        let best = |(&state, &Label { time, .. }): (&State, &Label<()>)| {
            let gains_its_time = |next: &State| {
                times_left.get(next).is_some_and(|rest| rest.time + self.time_between(state, *next) == time)
            };
            let next = self.neighbours(state).map(|(next, _)| next).find(gains_its_time);
            BestCrossing { state, load: state.load_to(next.unwrap_or(state)), time_left: time }
        };
        let mut crossings: Vec<BestCrossing> = times_left.iter().map(best).collect();
        crossings.sort_unstable_by_key(|crossing| crossing.state);
        Ok(crossings)
    }

    /// Times to the goal. If the sweep ends early at `until`, only times up to its own are final.
    fn times_left(&self, until: Option<State>) -> Result<TimesLeft, Stopped> {
        let mut sweep = Sweep::new(self, self.goals().map(|goal| (goal, ())))?.remembering();
        while let Some((state, _)) = sweep.settle().filter(|&(state, _)| Some(state) != until) {
            sweep.expand(state, |_| {})?;
        }
        Ok(sweep.labels)
    }
}
