//! The space of single packed states, with three ways to find a state's crossings.

use super::boarding::Boarding;
use super::estimator::Estimator;
use super::sieve::{Scratch, Sieve};
use super::{Node, Promises, Space, Ways, distinct_times, time_index};
use crate::puzzle::Frame;
use crate::search::effort;
use crate::search::limit::Meter;
use crate::search::{Method, Solver, Stopped};
use crate::{Party, Place, Puzzle, State};
use alloc::{boxed::Box, vec::Vec};

pub struct Singles<'a> {
    solver: &'a Solver<'a>,
    estimator: Estimator<'a>,
    times: Vec<u64>,
    finder: Finder<'a>,
    rules_effort: u64,
}

enum Finder<'a> {
    /// Tries each load and asks the rules. It suits every puzzle, and needs no setting up.
    EveryLoad(&'a [Party]),
    Sieve(&'a Sieve, Scratch),
    Boarding(Box<Boarding<'a>>),
}

impl<'a> Singles<'a> {
    pub fn new(solver: &'a Solver<'a>) -> Result<Self, Stopped> {
        solver.require_packed()?;
        let puzzle = solver.puzzle;
        let times = distinct_times(&solver.puzzle.cast);
        let finder = match solver.finding_method() {
            Method::Boarding => Finder::Boarding(Box::new(Boarding::new(puzzle, solver.patterns()?))),
            Method::Sieve => {
                let loads = solver.loads()?;
                let linear = solver.linear()?;
                Meter::new(solver.limits)
                    .spend(effort::SIEVE_ENTRY * (loads.len() * (linear.sums.len() + 2 * times.len())) as u64)?;
                let sieve = solver.sieve.get_or_init(|| Box::new(Sieve::new(puzzle, linear, loads, &times)));
                Finder::Sieve(sieve, sieve.scratch())
            }
            _ => Finder::EveryLoad(solver.loads()?),
        };
        let estimator = Estimator::new(solver);
        Ok(Self { solver, estimator, times, finder, rules_effort: solver.rules_effort() * puzzle.places.len() as u64 })
    }

    /// Fills `found` with the states one legal crossing away and the crossings' times, in move order.
    pub fn in_order(&mut self, state: State, meter: &mut Meter, found: &mut Vec<(State, u64)>) -> Result<(), Stopped> {
        found.clear();
        self.crossings(state.0, meter, |_, meter, next, time_index, _| {
            if found.len() == found.capacity() {
                // The list doubles, and sorting it takes three times as much again.
                meter.hold(4 * size_of_val(&found[..]))?;
            }
            found.push((State(next), time_index as u64));
            Ok(())
        })?;
        found.iter_mut().for_each(|(_, time)| *time = self.times[*time as usize]);
        if let Finder::Boarding(_) = self.finder {
            found.sort_by_cached_key(|&(next, _)| self.solver.rank(self.solver.puzzle.crossing_to(state, next).load));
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
        &self.times
    }

    #[inline]
    fn crossings(
        &mut self,
        node: Node,
        meter: &mut Meter,
        mut each: impl FnMut(&Estimator<'a>, &mut Meter, Node, usize, Ways) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let puzzle = self.solver.puzzle;
        let state = State(node);
        let mut found = 0;
        let time_of = |load: Party| time_index(&self.times, puzzle.cast.time(load));
        let effort = match &mut self.finder {
            Finder::Sieve(sieve, scratch) => {
                sieve.effort
                    + self.rules_effort
                        * sieve.crossings(
                            puzzle,
                            state,
                            scratch,
                            #[inline(always)]
                            |next, time_index| {
                                found += 1;
                                each(&self.estimator, meter, next.0, time_index, &[])
                            },
                        )?
            }
            Finder::Boarding(boarding) => {
                boarding.loads(state, meter, self.rules_effort, |meter, load, next| {
                    each(&self.estimator, meter, next.0, time_of(load), &[])
                })?;
                0
            }
            Finder::EveryLoad(loads) => {
                let mut frame = Frame::at(state);
                let mut tried = 0;
                while let Some((crossing, next)) = frame.next_crossing(puzzle, loads) {
                    tried += 1;
                    if puzzle.breach(next).is_none() {
                        each(&self.estimator, meter, next.0, time_of(crossing.load), &[])?;
                    }
                }
                let boarding = if puzzle.has_memory() { 2 * effort::TRIED_CROSSING + self.rules_effort } else { 1 };
                loads.len() as u64 * boarding + tried * (effort::TRIED_CROSSING + self.rules_effort)
            }
        };
        meter.spend(effort + effort::FOUND_CROSSING * found)
    }

    fn mirror(&self, start: Node) -> Option<impl Fn(Node) -> Node + use<'a>> {
        let puzzle = self.solver.puzzle;
        let all_left = puzzle.cast.everyone().0 << 1 | 1;
        let mirror = move |node: Node| all_left - node;
        let is_sound = puzzle.is_plain() && puzzle.treats_places_alike();
        (is_sound && self.solver.has_only_goal(State(start), State(mirror(start)))).then_some(mirror)
    }
}

impl Puzzle<'_> {
    /// What its single states promise.
    pub(in crate::search) fn promises(&self) -> Promises {
        // On two banks no state is above the one with everything on the left.
        let all_left = self.cast.everyone().0 << 1 | 1;
        let largest = if self.is_plain() { all_left } else { u64::MAX >> (64 - self.state_bits()) };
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
