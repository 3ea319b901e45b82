//! A*'s heuristic: the time that a puzzle would still take if it had no rules.

use super::Solver;
use crate::{Puzzle, State};

pub(super) struct Estimate<'a> {
    puzzle: &'a Puzzle<'a>,
    /// The most that a crossing and the one back can move, since someone has to row back.
    gain: u64,
    quickest: u64,
}

impl<'a> Estimate<'a> {
    pub fn new(solver: &Solver<'a>) -> Self {
        let cast = &solver.puzzle.cast;
        let fullest = solver.loads.iter().map(|&load| cast.heads(load)).max().unwrap_or(0);
        let quickest = solver.loads.iter().map(|&load| cast.time(load)).min().unwrap_or(0);
        Self { puzzle: solver.puzzle, gain: fullest.saturating_sub(1).max(1), quickest }
    }

    pub fn from(&self, state: State) -> u64 {
        let Puzzle { cast, goal, .. } = self.puzzle;
        if goal.is_met_by(state) {
            return 0;
        }
        let (left, wanted) = (cast.heads(state.left()), cast.heads(goal.left));
        let to_move = left.abs_diff(wanted);
        let crossings = match to_move {
            0 => 1,
            _ if state.boat().is_left() == (left > wanted) => 2 * (to_move - 1).div_ceil(self.gain).max(1) - 1,
            _ => 2 * to_move.div_ceil(self.gain),
        };
        // One of those crossings carries the slowest who has yet to move.
        let misplaced =
            (0..cast.roles().len()).filter(|&role| cast.count(state.left(), role) != cast.count(goal.left, role));
        let slowest = misplaced.map(|role| cast.roles()[role].time.into()).fold(self.quickest, u64::max);
        (crossings - 1) * self.quickest + slowest
    }
}

impl Solver<'_> {
    /// A*'s estimate of the time from a state to the goal. It is never too high.
    pub fn estimator(&self) -> impl Fn(State) -> u64 {
        let estimate = Estimate::new(self);
        move |state| estimate.from(state)
    }
}
