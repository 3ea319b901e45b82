//! Counting plans. The optimal ways to a node are those to the nodes just before it, summed.

use super::best_first::Status;
use super::effort;
use super::labels::Arrival;
use super::space::{Binomial, Heuristic, NodeId, Singles, Space};
use super::sweep::{Deadline, Sweep};
use super::symmetry::{Classes, Purpose};
use super::{Solver, Stopped};
use crate::position::Position;
use core::ops::ControlFlow;
use num_bigint::BigUint;

/// A type to give a count in. Counts outgrow every machine integer, so they are made in a [`BigUint`].
pub trait Tally: Sized {
    /// The count in this type, or `None` if that cannot say it.
    fn from_count(count: BigUint) -> Option<Self>;
}

impl Tally for BigUint {
    fn from_count(count: BigUint) -> Option<Self> {
        Some(count)
    }
}

/// Too large a count is [`Stopped::Overflow`].
impl Tally for u64 {
    fn from_count(count: BigUint) -> Option<Self> {
        count.try_into().ok()
    }
}

/// Too large a count is [`Stopped::Overflow`].
impl Tally for u128 {
    fn from_count(count: BigUint) -> Option<Self> {
        count.try_into().ok()
    }
}

/// Too large a count is `None`.
impl<N: Tally> Tally for Option<N> {
    fn from_count(count: BigUint) -> Option<Self> {
        Some(N::from_count(count))
    }
}

impl Solver<'_> {
    /// How many optimal plans there are, found without listing them.
    ///
    /// # Errors
    ///
    /// If the search meets a limit, or the count does not fit `N`.
    pub fn count_optimal<N: Tally>(&self) -> Result<N, Stopped> {
        let from = Position::start(self.puzzle);
        let plans = if self.quick_obstacle(&from).is_some() {
            BigUint::ZERO
        } else if let Some(symmetry) = self.useful_symmetry(Purpose::Plans)? {
            let mut classes = Classes::new(self, symmetry);
            let start = classes.node_of(&from);
            self.count_in(&mut classes, start, None)?
        } else {
            let mut singles = Singles::new(self)?;
            let deadline = self.exact_deadline(&mut singles)?;
            self.count_in(&mut singles, self.puzzle.start.0, deadline)?
        };
        N::from_count(plans).ok_or(Stopped::Overflow)
    }

    /// How many loop-free plans there are. Unless that is none, every one is walked.
    ///
    /// # Errors
    ///
    /// If the search meets a limit, or the puzzle is not [packed](crate::Puzzle::is_packed).
    pub fn count_all(&self) -> Result<u64, Stopped> {
        let mut plans = 0;
        self.each_plan(|_| {
            plans += 1;
            ControlFlow::Continue(())
        })?;
        Ok(plans)
    }

    /// Where times differ, few states are on an optimal plan, and carrying a count to all the others
    /// is most of the work. If bare times fit an array, a sweep from the goal finds those few first.
    fn exact_deadline(&self, singles: &mut Singles) -> Result<Option<Deadline>, Stopped> {
        let promises = singles.promises();
        if singles.times().len() == 1 || !promises.is_undoable || promises.array_length(self.limits.states) == 0 {
            return Ok(None);
        }
        let mut sweep = Sweep::new(singles, self.limits);
        self.all_goals()?.into_iter().try_for_each(|goal| sweep.start_at(goal, ()))?;
        // The array holds only times below this.
        while let Some((node, time)) = sweep.settle().filter(|&(_, time)| time < u32::MAX.into()) {
            if node == self.puzzle.start.0 {
                return Ok(Some(Deadline { time, times_left: Some(sweep.labels) }));
            }
            sweep.expand(node, |_, _| {})?;
        }
        Ok(None)
    }

    fn count_in(&self, space: &mut impl Space, start: NodeId, deadline: Option<Deadline>) -> Result<BigUint, Stopped> {
        let mut sweep = Sweep::new(space, self.limits);
        let mut scout = self.scout(start, self.limits);
        sweep.deadline = deadline;
        sweep.labels.wants_ties = true;
        sweep.start_at(start, BigUint::from(1u8))?;
        let mut plans = BigUint::ZERO;
        let mut optimum = u64::MAX;
        // The most bytes that the waiting counts have taken.
        let mut most_held = 0;
        while let Some((node, time)) = sweep.settle().filter(|&(_, time)| time <= optimum) {
            if sweep.deadline.is_none()
                && let Status::Ended(found) = scout.go_ahead(&mut sweep)
            {
                let Some(found) = found else { break };
                sweep.deadline = Some(Deadline { time: found.time, times_left: None });
            }
            // The number of optimal ways to this node.
            let here = core::mem::take(sweep.labels.note(node).expect("it is settled"));
            if sweep.space.heuristic().is_goal(node) {
                optimum = time;
                plans += here;
            } else if optimum == u64::MAX {
                let bytes = here.bits() / 8;
                let mut additions = 0;
                sweep.expand(node, |arrival, ways| {
                    additions += 1 + effort::ADDITIONS_PER_BINOMIAL * ways.len() as u64;
                    match arrival {
                        Arrival::Best(total) if ways.is_empty() => total.clone_from(&here),
                        Arrival::Tied(total) if ways.is_empty() => *total += &here,
                        Arrival::Best(total) | Arrival::Tied(total) => *total += times_ways(here.clone(), ways),
                    }
                })?;
                let words = bytes / 8;
                sweep.meter.spend(additions * (effort::ADDITION + words))?;
                let held = sweep.waiting() * bytes as usize;
                if held > most_held {
                    sweep.meter.hold(held - most_held)?;
                    most_held = held;
                }
            }
        }
        Ok(plans)
    }
}

/// `number` times each of `ways`.
fn times_ways(mut number: BigUint, ways: &[Binomial]) -> BigUint {
    // Multiplying by (n - i) / (i + 1) in turn always leaves a whole number. The factors are gathered
    // in machine integers for as long as they fit, since each pass over a big one is slow.
    let mut above = 1u64;
    let mut below = 1u64;
    let apply = |number: BigUint, above: u64, below: u64| {
        if above.is_multiple_of(below) { number * (above / below) } else { number * above / below }
    };
    for &Binomial { n, k } in ways {
        for i in 0..u64::from(k.min(n - k)) {
            let factor = u64::from(n) - i;
            if above.checked_mul(factor).is_none() {
                number = apply(number, above, below);
                above = 1;
                below = 1;
            }
            above *= factor;
            below *= i + 1;
        }
    }
    apply(number, above, below)
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::ToString;

    #[test]
    fn binomials_past_64_bits() {
        let choose = |n, k| Binomial { n, k };
        assert_eq!(times_ways(7u8.into(), &[choose(5, 2), choose(3, 3), choose(4, 3)]), BigUint::from(7u32 * 10 * 4));
        assert_eq!(times_ways(1u8.into(), &[choose(100, 50)]).to_string(), "100891344545564193334812497256");
    }
}
