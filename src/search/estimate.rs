//! A*'s heuristic: a lower bound on the time that a puzzle would still take if it had no rules.
//!
//! Head counts bound the number of crossings, each of which takes at least the quickest time. Slow
//! people add to that, and add least if the slowest share a boat.

use super::Solver;
use crate::{Puzzle, State};
use alloc::vec::Vec;
use core::cmp::Reverse;

impl Solver<'_> {
    /// A*'s estimate of the time from a state to the goal. It is never too high.
    pub fn estimator(&self) -> impl Fn(State) -> u64 {
        let Puzzle { cast, goal, .. } = self.puzzle;
        let fullest = self.loads.iter().map(|&load| cast.heads(load)).max().unwrap_or(1);
        let quickest = self.loads.iter().map(|&load| cast.time(load)).min().unwrap_or(0);
        // Someone has to row back, so a round trip moves one fewer than the boat holds.
        let gain = (fullest - 1).max(1);
        let mut slowest_first: Vec<usize> = (0..cast.roles().len()).collect();
        slowest_first.sort_by_key(|&role| Reverse(cast.roles()[role].time));

        move |state| {
            let (left, wanted) = (cast.heads(state.left()), cast.heads(goal.left));
            let crossings = match left.abs_diff(wanted) {
                0 => u64::from(!goal.is_met_by(state)),
                net if state.boat().is_left() == (left > wanted) => 2 * (net - 1).div_ceil(gain).max(1) - 1,
                net => 2 * net.div_ceil(gain),
            };
            let mut time = crossings * quickest;
            // How many are seated so far, going right and going left.
            let mut seated = [0u64; 2];
            for &role in &slowest_first {
                let (has, wants) = (cast.count(state.left(), role), cast.count(goal.left, role));
                let seated = &mut seated[usize::from(has < wants)];
                let boats_before = seated.div_ceil(fullest);
                *seated += u64::from(has.abs_diff(wants));
                let delay = u64::from(cast.roles()[role].time).saturating_sub(quickest);
                time += (seated.div_ceil(fullest) - boats_before) * delay;
            }
            time
        }
    }
}
