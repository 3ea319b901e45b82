//! The space whose nodes are classes of states, numbered as they are met.

use super::Symmetry;
use super::loading::{ClassKey, Scratch, each_crossing, finish_key};
use super::poses::Poses;
use crate::hash::{Numbering, number, number_of};
use crate::position::Position;
use crate::search::estimate::{distance, fewest_crossings};
use crate::search::limit::Meter;
use crate::search::space::{Heuristic, Node, Promises, Space, Ways, distinct_times};
use crate::search::{Solver, Stopped};
use crate::{Place, Puzzle};
use alloc::vec::Vec;

pub struct Classes<'a> {
    pub(super) solver: &'a Solver<'a>,
    pub(super) symmetry: &'a Symmetry,
    pub(super) times: Vec<u64>,
    pub(super) poses: Poses<'a>,
    pub(super) met: Met<'a>,
    pub(super) scratch: Scratch,
}

/// The classes met so far, and how each stands to the goal.
pub struct Met<'a> {
    puzzle: &'a Puzzle<'a>,
    symmetry: &'a Symmetry,
    fullest: u64,
    pub(super) keys: Numbering<ClassKey>,
    prospects: Vec<Prospect>,
}

struct Prospect {
    is_goal: bool,
    fewest_crossings: u32,
    distance: f32,
}

impl<'a> Classes<'a> {
    pub fn new(solver: &'a Solver<'a>, symmetry: &'a Symmetry) -> Self {
        let puzzle = solver.puzzle;
        let met =
            Met { puzzle, symmetry, fullest: solver.fullest(), keys: Numbering::default(), prospects: Vec::new() };
        let times = distinct_times(&puzzle.cast);
        let poses = Poses::new(puzzle, &symmetry.kinds);
        Self { solver, symmetry, times, poses, met, scratch: Scratch::default() }
    }

    /// The class that `position` is in.
    pub fn node_of(&mut self, position: &Position) -> Node {
        let teams =
            self.symmetry.kinds.iter().enumerate().flat_map(|(kind, teams)| teams.iter().map(move |team| (kind, team)));
        let mut key: ClassKey = teams.map(|(kind, team)| (self.poses.of(position, kind, team), 1)).collect();
        finish_key(&mut key, position.boat(), self.solver.puzzle.phase(position.scene()) - 1);
        self.met.node(&self.poses, &key)
    }
}

impl Met<'_> {
    #[inline]
    fn node(&mut self, poses: &Poses, key: &ClassKey) -> Node {
        if let Some(known) = number_of(&self.keys, key) {
            return known.into();
        }
        self.prospects.push(self.prospect(poses, key));
        number(&mut self.keys, key.clone()).into()
    }

    fn prospect(&self, poses: &Poses, key: &ClassKey) -> Prospect {
        let Self { puzzle, symmetry, fullest, .. } = *self;
        let boat = Place(key[0].0 as u8);
        let mut is_goal = puzzle.goal_boat().is_none_or(|place| place == boat);
        let mut has_free_ends = false;
        let mut there = 0;
        let mut wanted = 0;
        let mut astray = alloc::vec![0; symmetry.kinds.len()];
        for &(pose, teams) in &key[1..] {
            for (role, member) in poses.sample(pose).zip(poses.members(pose)) {
                let Some(wants) = puzzle.goal_count(role, Place::FIRST) else {
                    has_free_ends = true;
                    continue;
                };
                is_goal =
                    is_goal && puzzle.each_place().all(|at| puzzle.goal_count(role, at) == Some(member[at.index()]));
                there += u64::from(teams) * u64::from(member[0]);
                wanted += u64::from(teams) * u64::from(wants);
                astray[poses.kind(pose)] += u64::from(teams) * u64::from(member[0].abs_diff(wants));
            }
        }
        let heads = |kind: &super::Kind| {
            kind[0].iter().map(|&role| u64::from(puzzle.cast.roles()[role as usize].count)).sum::<u64>()
        };
        let parts = symmetry
            .kinds
            .iter()
            .zip(astray)
            .map(|(kind, astray)| distance(astray, 0, heads(kind) * kind.len() as u64));
        let is_bounded = puzzle.places.len() == 2 && !has_free_ends;
        let crossings = if is_bounded { fewest_crossings(there, wanted, boat == Place::FIRST, fullest) } else { 0 };
        let fewest_crossings = crossings.max((!is_goal).into()).min(u32::MAX.into()) as u32;
        Prospect { is_goal, fewest_crossings, distance: parts.sum::<f64>() as f32 }
    }
}

impl Heuristic for Met<'_> {
    #[inline]
    fn is_goal(&self, node: Node) -> bool {
        self.prospects[node as usize].is_goal
    }

    #[inline]
    fn least_time(&self, node: Node) -> u64 {
        self.prospects[node as usize].fewest_crossings.into()
    }

    #[inline]
    fn distance(&self, node: Node) -> f64 {
        self.prospects[node as usize].distance.into()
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
        &self.times
    }

    fn crossings(
        &mut self,
        node: Node,
        meter: &mut Meter,
        mut each: impl FnMut(&Met<'a>, &mut Meter, Node, usize, Ways) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let key = self.met.keys[node as usize].clone();
        let met = &mut self.met;
        let context = (self.solver.puzzle, &self.symmetry.rules, &self.times[..]);
        each_crossing(context, &mut self.poses, &key, (&mut self.scratch, meter), |poses, meter, found| {
            let known = met.prospects.len();
            let next = met.node(poses, found.next);
            meter.hold((met.prospects.len() - known) * (60 + size_of_val(&found.next[..])))?;
            each(met, meter, next, found.time_index, found.ways)
        })
    }
}
