//! The [bound](crate::search::bound) for a packed state.

use super::{Heuristic, Node};
use crate::search::bound::{Bound, Cut};
use crate::search::{Solver, Stopped};
use crate::{Puzzle, State};
use alloc::vec::Vec;

pub struct Estimator<'a> {
    puzzle: &'a Puzzle<'a>,
    bound: Bound,
    /// Each role's shift and mask in a party.
    fields: Vec<(u8, u64)>,
}

impl<'a> Estimator<'a> {
    pub fn new(solver: &Solver<'a>) -> Self {
        let puzzle = solver.puzzle;
        let cast = &puzzle.cast;
        let roles = 0..cast.roles().len();
        let fields = roles.clone().map(|role| (cast.shift(role), cast.field(role) >> cast.shift(role))).collect();
        Self { puzzle, bound: Bound::new(puzzle, solver.capacity(), roles.map(|role| (role, 1))), fields }
    }

    #[inline(always)]
    fn near(&self, node: Node, cut: Cut) -> impl Fn(usize) -> u64 + use<'_> {
        let party: u64 = if self.puzzle.is_plain() {
            node >> 1
        } else {
            let places = self.puzzle.each_place().filter(|&place| cut.is_near(place));
            places.map(|place| self.puzzle.party_at(State(node), place).0).sum()
        };
        move |role| {
            let (shift, mask) = self.fields[role];
            party >> shift & mask
        }
    }
}

impl Heuristic for Estimator<'_> {
    #[inline]
    fn is_goal(&self, node: Node) -> bool {
        self.puzzle.is_goal(State(node))
    }

    #[inline(always)]
    fn least_time(&self, node: Node) -> u64 {
        self.bound.least_time(self.puzzle.boat(State(node)), |cut| self.near(node, cut))
    }

    #[inline(always)]
    fn distance(&self, node: Node) -> f64 {
        self.bound.distance(|cut| self.near(node, cut))
    }

    #[inline]
    fn effort(&self) -> u64 {
        self.bound.effort
    }
}

impl Solver<'_> {
    /// A*'s estimate of the time from a state to the goal. It is never too high.
    pub fn estimator(&self) -> Result<impl Fn(State) -> u64, Stopped> {
        self.require_packed()?;
        let estimator = Estimator::new(self);
        Ok(move |state: State| estimator.least_time(state.0))
    }
}
