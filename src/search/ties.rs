//! Listing plans, and each state's best next crossing.
//!
//! A sweep backwards from the goal gives every state's time to the goal. A crossing is on an optimal
//! plan exactly when it lowers that time by its own.

use super::effort;
use super::limit::Meter;
use super::space::{Reversed, Singles, Space};
use super::sweep::visit_all;
use super::textbook::Branch;
use super::{Event, Path, Solver, Stopped, TraceOptions};
use crate::{Party, Place, State};
use alloc::{boxed::Box, vec, vec::Vec};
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
                let arrivals = found.iter().rev().map(|&(next, time)| (next, path.time() + time));
                let on_time = arrivals.filter(|&(next, time)| times_left.is_on_time(next, optimum, time));
                pending.extend(on_time.map(|(next, time)| path.extended(next, time)));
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
    pub fn best_crossings(&self) -> Result<Vec<BestCrossing>, Stopped> {
        let mut singles = Singles::new(self)?;
        let mut meter = Meter::new(self.limits);
        let mut found = Vec::new();
        let times_left = self.times_left(&mut singles, u64::MAX)?;
        let best = |&(time_left, state): &(u64, State)| {
            singles.in_order(state, &mut meter, &mut found)?;
            let next = found.iter().find(|&&(next, time)| times_left.is_on_time(next, time_left, time));
            let crossing = self.puzzle.crossing_to(state, next.map_or(state, |&(next, _)| next));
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
            settled.push((time, State(node)));
            time < horizon
        };
        if singles.promises().is_undoable {
            visit_all(singles, self.limits, self.all_goals()?, keep)?;
        } else {
            let mut reversed = Reversed::new(singles, self.limits, self.start().map(State::bits), horizon)?;
            let goals = core::mem::take(&mut reversed.goals);
            visit_all(&mut reversed, self.limits, goals, keep)?;
        }
        settled.chunk_by_mut(|a, b| a.0 == b.0).for_each(<[_]>::sort_unstable);
        Ok(TimesLeft(settled))
    }

    pub(super) fn all_goals(&self) -> Result<Vec<u64>, Stopped> {
        let mut meter = Meter::new(self.limits);
        let mut goals = Vec::new();
        let effort = effort::HINT + self.rules_effort() * self.puzzle.places.len() as u64;
        for state in self.arrangements_at_the_goal() {
            meter.spend(effort)?;
            if self.could_end_at(state, self.puzzle.start) {
                meter.store(1)?;
                goals.push(state.0);
            }
        }
        Ok(goals)
    }

    /// Whether a plan from `start` could end at `goal` and nowhere else, in a puzzle without memory.
    pub(super) fn has_only_goal(&self, start: State, goal: State) -> bool {
        let is_fixed =
            (0..self.puzzle.cast.roles().len()).all(|role| self.puzzle.goal_count(role, Place::FIRST).is_some());
        is_fixed && self.arrangements_at_the_goal().filter(|&state| self.could_end_at(state, start)).eq([goal])
    }

    fn could_end_at(&self, state: State, start: State) -> bool {
        let puzzle = self.puzzle;
        let could_arrive = state == start || puzzle.cast.can_row(puzzle.party_at(state, puzzle.boat(state)));
        could_arrive && puzzle.is_goal(state) && puzzle.breach(state).is_none()
    }

    /// Every way to put the boat anywhere, and each role where the goal wants it or else anywhere.
    fn arrangements_at_the_goal(&self) -> impl Iterator<Item = State> {
        let puzzle = self.puzzle;
        let cast = &self.puzzle.cast;
        let boats = puzzle.each_place().map(|place| State(puzzle.pack_boat(place)));
        let mut states: Box<dyn Iterator<Item = State>> = Box::new(boats);
        // Everyone not yet put anywhere is at the last place.
        for (role, place) in
            (0..cast.roles().len()).flat_map(|role| puzzle.each_place().rev().skip(1).map(move |at| (role, at)))
        {
            states = Box::new(states.flat_map(move |state| {
                let unplaced = cast.count(puzzle.party_at(state, puzzle.last_place()), role);
                let counts = puzzle.goal_count(role, place).map_or(0..=unplaced, |count| count..=count);
                counts.map(move |count| State(state.0 + puzzle.pack_party(Party(cast.pack(role, count)), place)))
            }));
        }
        states
    }
}
