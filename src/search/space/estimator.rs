//! The [bound](crate::search::bound) for a packed state.

use super::{Field, Heuristic, NodeId};
use crate::search::bound::{Bound, Cut, Sample};
use crate::search::{Solver, Stopped};
use crate::{Party, Puzzle, State};
use alloc::vec::Vec;

pub struct Estimator<'a> {
    puzzle: &'a Puzzle<'a>,
    bound: Bound,
    fields: Vec<Field>,
}

impl<'a> Estimator<'a> {
    pub fn new(solver: &Solver<'a>) -> Self {
        let puzzle = solver.puzzle;
        let cast = &puzzle.cast;
        let roles = 0..cast.roles().len();
        let fields = roles.clone().map(|role| Field::of(cast, role)).collect();
        Self {
            puzzle,
            bound: Bound::new(puzzle, solver.capacity(), roles.map(|role| Sample { role, copies: 1 })),
            fields,
        }
    }

    /// How many of each role are on the near side of `cut`.
    #[inline(always)]
    fn near(&self, node: NodeId, cut: Cut) -> impl Fn(usize) -> u64 + use<'_> {
        let party: u64 = if self.puzzle.is_plain() {
            State(node).plain_left().0
        } else {
            let places = self.puzzle.each_place().filter(|&place| cut.is_near(place));
            places.map(|place| self.puzzle.party_at(State(node), place).0).sum()
        };
        move |role| self.fields[role].count_in(Party(party))
    }
}

impl Heuristic for Estimator<'_> {
    #[inline]
    fn is_goal(&self, node: NodeId) -> bool {
        self.puzzle.is_goal(State(node))
    }

    #[inline(always)]
    fn least_time(&self, node: NodeId) -> u64 {
        self.bound.least_time(self.puzzle.boat(State(node)), |cut| self.near(node, cut))
    }

    #[inline(always)]
    fn distance(&self, node: NodeId) -> f64 {
        self.bound.distance(|cut| self.near(node, cut))
    }

    #[inline]
    fn effort(&self) -> u64 {
        self.bound.effort
    }
}

impl Solver<'_> {
    /// A*'s estimate of the time from a state to the goal. It is never too high.
    ///
    /// # Errors
    ///
    /// If the puzzle is not [packed](Puzzle::is_packed).
    pub fn estimator(&self) -> Result<impl Fn(State) -> u64, Stopped> {
        self.require_packed()?;
        let estimator = Estimator::new(self);
        Ok(move |state: State| estimator.least_time(state.0))
    }
}
