//! The space of single packed states, with three ways to find a state's crossings.

use super::boarding::Boarding;
use super::estimator::Estimator;
use super::sieve::{Sieve, Sifting};
use super::{NodeId, Promises, Space, Successor, time_index};
use crate::puzzle::Frame;
use crate::search::effort;
use crate::search::limit::Meter;
use crate::search::{Method, Solver, Stopped};
use crate::{Party, Place, Puzzle, State};
use alloc::{boxed::Box, vec::Vec};

pub struct Singles<'a> {
    solver: &'a Solver<'a>,
    estimator: Estimator<'a>,
    times: &'a [u64],
    finder: Finder<'a>,
    state_effort: u64,
}

/// A state and a time. They sort by time first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timed {
    pub time: u64,
    pub state: State,
}

enum Finder<'a> {
    /// Tries each load and asks the rules. It suits every puzzle, and needs no setting up.
    EveryLoad(&'a [Party]),
    Sieve(&'a Sieve, Sifting),
    Boarding(Box<Boarding<'a>>),
}

impl<'a> Singles<'a> {
    pub fn new(solver: &'a Solver<'a>) -> Result<Self, Stopped> {
        solver.require_packed()?;
        let puzzle = solver.puzzle;
        let times = solver.times();
        let finder = match solver.finding_method() {
            Method::Boarding => Finder::Boarding(Box::new(Boarding::new(puzzle, solver.patterns()?))),
            Method::Sieve => {
                let loads = solver.loads()?;
                let linear = solver.linear()?;
                let entries = loads.len() * (linear.sums.len() + 2 * times.len());
                Meter::new(solver.limits).spend(effort::SIEVE_ENTRY * entries as u64)?;
                let sieve = solver.sieve.get_or_init(|| Box::new(Sieve::new(puzzle, linear, loads, times)));
                Finder::Sieve(sieve, sieve.scratch())
            }
            _ => Finder::EveryLoad(solver.loads()?),
        };
        let estimator = Estimator::new(solver);
        Ok(Self { solver, estimator, times, finder, state_effort: solver.state_effort() })
    }

    /// Fills `found` with the states one legal crossing away, in move order.
    pub fn in_order(&mut self, state: State, meter: &mut Meter, found: &mut Vec<Timed>) -> Result<(), Stopped> {
        found.clear();
        let times = self.times;
        self.crossings(state.0, meter, |_, meter, next| {
            meter.push(found, Timed { time: times[next.time_index], state: State(next.node) })
        })?;
        if let Finder::Boarding(_) = self.finder {
            found.sort_by_cached_key(|next| self.solver.rank(self.solver.puzzle.crossing_to(state, next.state).load));
        }
        meter.spend(effort::ORDERED_CROSSING * found.len() as u64)
    }
}

impl<'a> Space for Singles<'a> {
    type Heuristic = Estimator<'a>;

    #[inline]
    fn heuristic(&self) -> &Estimator<'a> {
        &self.estimator
    }

    fn promises(&self) -> Promises {
        self.solver.puzzle.promises()
    }

    fn times(&self) -> &[u64] {
        self.times
    }

    #[inline]
    fn crossings<E: From<Stopped>>(
        &mut self,
        node: NodeId,
        meter: &mut Meter,
        mut each: impl FnMut(&Estimator<'a>, &mut Meter, Successor) -> Result<(), E>,
    ) -> Result<(), E> {
        let puzzle = self.solver.puzzle;
        let state = State(node);
        let by_load =
            |next: State, load: Party| Successor::single(next.0, time_index(self.times, puzzle.cast.time(load)));
        match &mut self.finder {
            Finder::Sieve(sieve, scratch) => {
                let mut found = 0;
                let undecided = sieve.crossings(
                    puzzle,
                    state,
                    scratch,
                    #[inline(always)]
                    |next, time_index| {
                        found += 1;
                        each(&self.estimator, meter, Successor::single(next.0, time_index))
                    },
                )?;
                meter.spend(sieve.effort + self.state_effort * undecided + effort::FOUND_CROSSING * found)?;
            }
            Finder::Boarding(boarding) => {
                boarding.loads(state, meter, self.state_effort, |meter, load, next| {
                    each(&self.estimator, meter, by_load(next, load))
                })?;
            }
            Finder::EveryLoad(loads) => {
                let mut frame = Frame::at(state);
                let mut tried = 0;
                while let Some((crossing, next)) = frame.next_crossing(puzzle, loads) {
                    tried += 1;
                    if puzzle.breach(next).is_none() {
                        each(&self.estimator, meter, by_load(next, crossing.load))?;
                    }
                }
                let per_crossing = effort::TRIED_CROSSING + self.state_effort;
                // With memory, the rules are asked again whether each load may board.
                let per_load = if puzzle.has_memory() { effort::TRIED_CROSSING + per_crossing } else { 1 };
                meter.spend(loads.len() as u64 * per_load + tried * per_crossing)?;
            }
        }
        Ok(())
    }

    fn mirror(&self, start: NodeId) -> Option<impl Fn(NodeId) -> NodeId + use<'a>> {
        let puzzle = self.solver.puzzle;
        let all_left = State::plain(puzzle.cast.everyone()).0;
        let mirror = move |node: NodeId| all_left - node;
        let is_sound = puzzle.is_plain() && puzzle.treats_places_alike();
        (is_sound && self.solver.has_only_goal(State(start), State(mirror(start)))).then_some(mirror)
    }
}

impl Puzzle<'_> {
    /// What its single states promise.
    pub(in crate::search) fn promises(&self) -> Promises {
        // On two banks no state is above the one with everything on the left.
        let all_left = State::plain(self.cast.everyone()).0;
        let largest = if self.is_plain() { all_left } else { self.state_mask() };
        Promises { is_undoable: !self.has_memory(), dense_below: largest.checked_add(1) }
    }

    /// Whether every rule that applies ashore applies at every place.
    pub(in crate::search) fn treats_places_alike(&self) -> bool {
        let is_alike = |rule: &crate::Rule| {
            self.each_place().all(|place| rule.applies_at(self, place) == rule.applies_at(self, Place::FIRST))
        };
        self.rules.iter().all(is_alike)
    }
}
