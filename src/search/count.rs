//! Counting plans. The optimal ways to a state are those to the states just before it, summed.

use super::sweep::{Arrival, Sweep};
use super::{Solver, Stopped};
use core::ops::ControlFlow;

/// A number to count plans in. Counts outgrow every machine integer, and the library leaves the
/// choice of a big one to you.
pub trait Tally: Clone {
    /// Zero or one.
    fn new(one: bool) -> Self;

    /// Adds `other` to it.
    fn add(&mut self, other: &Self);

    /// What it holds on the heap, which counts towards [`Solver::max_states`].
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// `None` once the count is too large.
impl Tally for Option<u128> {
    fn new(one: bool) -> Self {
        Some(one.into())
    }

    fn add(&mut self, other: &Self) {
        *self = self.zip(*other).and_then(|(a, b)| a.checked_add(b));
    }
}

/// So many bytes of counts weigh as much as one state.
const BYTES_PER_STATE: usize = 64;

impl Solver<'_> {
    /// How many optimal plans there are, found without listing them.
    pub fn count_optimal<N: Tally>(&self) -> Result<N, Stopped> {
        let mut plans = N::new(false);
        let (Some(start), Some(_)) = (self.start(), self.goals().next()) else { return Ok(plans) };
        let mut sweep = Sweep::new(self, [(start, Some(N::new(true)))])?.with_ties();
        let mut optimum = u64::MAX;
        let mut heaviest = 0;
        while let Some((state, label)) = sweep.settle().filter(|(_, label)| label.time <= optimum) {
            let Some(ways) = label.note.take() else { continue };
            if self.puzzle.goal.is_met_by(state) {
                optimum = label.time;
                plans.add(&ways);
            } else if optimum == u64::MAX {
                sweep.expand(state, |arrival| match arrival {
                    Arrival::Best(total) => *total = Some(ways.clone()),
                    Arrival::Tied(total) => total.iter_mut().for_each(|total| total.add(&ways)),
                })?;
                let weight = sweep.waiting() * ways.heap_bytes() / BYTES_PER_STATE;
                sweep.meter.add(weight.saturating_sub(heaviest))?;
                heaviest = heaviest.max(weight);
            }
        }
        Ok(plans)
    }

    /// How many loop-free plans there are. Unless that is none, every one is walked.
    pub fn count_all(&self) -> Result<u64, Stopped> {
        let mut plans = 0;
        self.each_plan(|_| {
            plans += 1;
            ControlFlow::Continue(())
        })?;
        Ok(plans)
    }
}
