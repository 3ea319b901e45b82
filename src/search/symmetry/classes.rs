//! The space whose nodes are classes of states, numbered as they are met.

use super::key::{Cell, ClassKey};
use super::loading::{Scratch, each_crossing};
use super::poses::Poses;
use super::{Purpose, Symmetry};
use crate::Puzzle;
use crate::hash::{Numbering, number, number_of};
use crate::position::Position;
use crate::puzzle::MAX_PLACES;
use crate::search::bound::{Bound, Cut, Sample};
use crate::search::effort;
use crate::search::limit::Meter;
use crate::search::space::{Heuristic, NodeId, Promises, Space, Successor};
use crate::search::{Solver, Stopped};
use alloc::{vec, vec::Vec};

/// How many crossings are listed from a class before the rest, where there are more.
const FIRST_BATCH: usize = 256;

/// What a class takes in the tables, besides its cells.
const BYTES_PER_CLASS: usize = 100;

pub struct Classes<'a> {
    pub(super) solver: &'a Solver<'a>,
    pub(super) symmetry: &'a Symmetry,
    pub(super) poses: Poses<'a>,
    pub(super) met: Met<'a>,
    pub(super) scratch: Scratch,
}

/// The classes met so far, and how each stands to the goal.
pub struct Met<'a> {
    puzzle: &'a Puzzle<'a>,
    pub(super) keys: Numbering<ClassKey>,
    prospects: Vec<Prospect>,
    /// It has a cohort for each member of each kind's first team, in order.
    bound: Option<Bound>,
    /// Where each kind's cohorts begin.
    first_cohort: Vec<usize>,
    /// Room to count each cohort at each place.
    totals: Vec<[u64; MAX_PLACES]>,
}

/// How a class stands to the goal.
struct Prospect {
    is_goal: bool,
    least_time: u64,
    distance: f64,
}

impl<'a> Classes<'a> {
    pub fn new(solver: &'a Solver<'a>, symmetry: &'a Symmetry) -> Self {
        let puzzle = solver.puzzle;
        let mut cohorts = Vec::new();
        let mut first_cohort = Vec::new();
        for kind in &symmetry.kinds {
            first_cohort.push(cohorts.len());
            cohorts.extend(kind[0].iter().map(|&role| Sample { role: role as usize, copies: kind.len() as u64 }));
        }
        let met = Met {
            puzzle,
            keys: Numbering::default(),
            prospects: Vec::new(),
            totals: vec![[0; MAX_PLACES]; cohorts.len()],
            bound: (symmetry.purpose == Purpose::Plans)
                .then(|| Bound::new(puzzle, solver.capacity(), cohorts.into_iter())),
            first_cohort,
        };
        let poses = Poses::new(solver, &symmetry.kinds);
        Self { solver, symmetry, poses, met, scratch: Scratch::default() }
    }

    /// Allows larger loads, for a search that may need only the first few crossings from each class.
    pub fn lazily(mut self) -> Self {
        self.scratch.is_lazy = true;
        self
    }

    /// The class that `position` is in.
    pub fn node_of(&mut self, position: &Position) -> NodeId {
        let phase = self.solver.puzzle.phase(position.scene()) - 1;
        let mut key = ClassKey { boat: position.boat(), phase, cells: Vec::new() };
        for (kind, teams) in self.symmetry.kinds.iter().enumerate() {
            key.cells.extend(teams.iter().map(|team| Cell { pose: self.poses.of(position, kind, team), teams: 1 }));
        }
        key.normalise();
        self.met.node(&self.poses, &key)
    }
}

impl Met<'_> {
    #[inline]
    fn node(&mut self, poses: &Poses, key: &ClassKey) -> NodeId {
        if let Some(known) = number_of(&self.keys, key) {
            return known.into();
        }
        let prospect = self.prospect(poses, key);
        self.prospects.push(prospect);
        number(&mut self.keys, key.clone()).into()
    }

    fn prospect(&mut self, poses: &Poses, key: &ClassKey) -> Prospect {
        let puzzle = self.puzzle;
        let is_goal = puzzle.goal_boat().is_none_or(|place| place == key.boat)
            && key.cells.iter().all(|cell| poses.is_at_goal(cell.pose));
        let Some(bound) = &self.bound else { return Prospect { is_goal, least_time: 0, distance: 0.0 } };

        self.totals.fill([0; MAX_PLACES]);
        for cell in &key.cells {
            let cohorts = &mut self.totals[self.first_cohort[poses.kind(cell.pose)]..];
            for (totals, member) in cohorts.iter_mut().zip(poses.members(cell.pose)) {
                for (total, &count) in totals.iter_mut().zip(&member.counts[..puzzle.places.len()]) {
                    *total += u64::from(cell.teams) * u64::from(count);
                }
            }
        }
        let totals = &self.totals;
        let near = |cut: Cut| {
            move |cohort: usize| {
                puzzle.each_place().filter(|&place| cut.is_near(place)).map(|place| totals[cohort][place.index()]).sum()
            }
        };
        Prospect { is_goal, least_time: bound.least_time(key.boat, near), distance: bound.distance(near) }
    }
}

impl Heuristic for Met<'_> {
    #[inline]
    fn is_goal(&self, node: NodeId) -> bool {
        self.prospects[node as usize].is_goal
    }

    #[inline]
    fn least_time(&self, node: NodeId) -> u64 {
        self.prospects[node as usize].least_time
    }

    #[inline]
    fn distance(&self, node: NodeId) -> f64 {
        self.prospects[node as usize].distance
    }
}

impl<'a> Space for Classes<'a> {
    type Heuristic = Met<'a>;

    fn heuristic(&self) -> &Met<'a> {
        &self.met
    }

    fn promises(&self) -> Promises {
        Promises { is_undoable: !self.solver.puzzle.has_memory(), dense_below: None }
    }

    fn times(&self) -> &[u64] {
        self.poses.times
    }

    fn first_batch(&self) -> usize {
        FIRST_BATCH
    }

    fn crossings<E: From<Stopped>>(
        &mut self,
        node: NodeId,
        meter: &mut Meter,
        mut each: impl FnMut(&Met<'a>, &mut Meter, Successor) -> Result<(), E>,
    ) -> Result<(), E> {
        let key = self.met.keys[node as usize].clone();
        let met = &mut self.met;
        // A new class is asked for its least time and for its distance.
        let effort = met.bound.as_ref().map_or(0, |bound| 2 * bound.effort) + effort::NEW_CLASS;
        each_crossing(&self.symmetry.rules, &mut self.poses, &key, &mut self.scratch, meter, |poses, meter, found| {
            let known = met.prospects.len();
            let next = met.node(poses, found.next);
            if met.prospects.len() > known {
                meter.spend(effort)?;
                meter.hold(BYTES_PER_CLASS + size_of_val(&found.next.cells[..]))?;
            }
            each(met, meter, Successor { node: next, time_index: found.time_index, ways: found.ways })
        })
    }
}
