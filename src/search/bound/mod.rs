//! A lower bound on the time to the goal, from an easier puzzle: the same one with no rules.
//!
//! The places are put in order of their distance from the last, which cuts the water into stretches:
//!
//! ```text
//! left  ~~~~~  island  ~~~~~  right
//!       cut 1          cut 0
//! ```
//!
//! A crossing passes at most one cut, so each cut is a river with two banks, and their bounds add up. For one cut,
//! [`flow`] counts the crossings that it takes to carry the heads and the weight over, and [`walking`] gives the
//! time of the bridge and torch.

mod flow;
mod walking;

use super::capacity::Capacity;
use crate::{Place, Puzzle};
use alloc::{vec, vec::Vec};
use core::cmp::Reverse;
use flow::{Ferry, Flow};
use walking::Walk;

/// Some of the cast who are alike, as far as the bound can see: one role, or one part of a kind of team.
struct Alike {
    /// Its number for whoever asks for the bound.
    index: usize,
    size: u64,
    weight: u64,
    rows: bool,
    time: u64,
    /// Its factor in `distance`: one member's weight, or 1 if weights do not matter, divided by its size.
    share: f64,
}

/// A stretch of water. Its near side is the one further from the last place.
#[derive(Clone, Copy)]
pub struct Cut {
    /// A bit for each place on the near side.
    near: u8,
}

/// What has to happen at one cut.
struct Task {
    cut: Cut,
    /// For each group, how many must end on the near side, if that matters.
    wanted: Vec<Option<u64>>,
    /// If everyone must end on one side, whether that is the near one.
    all_end_near: Option<bool>,
    /// Whether everyone must end on the far side, and neither weights nor times matter.
    is_plain: bool,
}

impl Cut {
    #[inline]
    pub fn is_near(self, place: Place) -> bool {
        self.near >> place.0 & 1 == 1
    }
}

pub struct Bound {
    /// Slowest first.
    groups: Vec<Alike>,
    tasks: Vec<Task>,
    heads: Ferry,
    weight: Option<Ferry>,
    quickest: u64,
    is_timed: bool,
    walk: Option<Walk>,
    /// What one bound costs.
    pub effort: u64,
}

impl Bound {
    /// Each of `groups` is a role, and how many like it the group holds.
    pub fn new(puzzle: &Puzzle, capacity: &Capacity, groups: impl Iterator<Item = (usize, u64)>) -> Self {
        let roles = puzzle.cast.roles();
        let mut samples: Vec<(usize, (usize, u64))> = groups.enumerate().collect();
        samples.sort_by_key(|&(_, (role, _))| Reverse(roles[role].time));
        let group = |&(index, (role, copies)): &(usize, (usize, u64))| Alike {
            index,
            size: u64::from(roles[role].count) * copies,
            weight: capacity.weights[role],
            rows: roles[role].rows,
            time: roles[role].time.into(),
            share: capacity.weights[role].max(1) as f64 / (f64::from(roles[role].count) * copies as f64).max(1.0),
        };
        let groups: Vec<Alike> = samples.iter().map(group).collect();

        let is_timed = puzzle.cast.is_timed();
        let task = |cut: Cut| {
            let wanted_of = |&(_, (role, copies)): &(usize, (usize, u64))| {
                let places = puzzle.each_place().filter(|&place| cut.is_near(place));
                places.map(|place| Some(u64::from(puzzle.goal_count(role, place)?) * copies)).sum()
            };
            let wanted: Vec<Option<u64>> = samples.iter().map(wanted_of).collect();
            let all_end = |near: &bool| {
                groups.iter().zip(&wanted).all(|(group, &wanted)| wanted == Some(group.size * u64::from(*near)))
            };
            let all_end_near = [false, true].into_iter().find(all_end);
            let is_plain = all_end_near == Some(false) && capacity.max_weight.is_none() && !is_timed;
            Task { cut, wanted, all_end_near, is_plain }
        };
        let tasks: Vec<Task> = cuts(puzzle).map(task).collect();

        let rowers = || groups.iter().filter(|group| group.rows);
        let lightest_rower = rowers().map(|group| group.weight).min().unwrap_or(0);
        let walk = is_timed.then(|| Walk::new(&groups, capacity.seats)).flatten();
        let effort = tasks.len() as u64 * (2 * groups.len() as u64 + walk.as_ref().map_or(0, Walk::effort));
        Self {
            heads: Ferry::new(capacity.seats, 1),
            weight: capacity.max_weight.map(|most| Ferry::new(most, lightest_rower)),
            quickest: rowers().map(|group| group.time).min().unwrap_or(1),
            groups,
            tasks,
            is_timed,
            walk,
            effort,
        }
    }

    /// A time to the goal that is never too high. `near(cut)` says how many of each group are on that cut's near side.
    #[inline(always)]
    pub fn least_time<F: Fn(usize) -> u64>(&self, boat: Place, near: impl Fn(Cut) -> F) -> u64 {
        let mut time = 0u64;
        for task in &self.tasks {
            let boat_is_near = task.cut.is_near(boat);
            let near = near(task.cut);
            time = time.saturating_add(if task.is_plain {
                // Everyone crosses, and only heads count.
                let waiting = (0..self.groups.len()).map(near).sum();
                self.heads.to_carry(waiting, boat_is_near)
            } else {
                self.time_over(task, boat_is_near, near)
            });
        }
        time
    }

    #[inline(never)]
    fn time_over(&self, task: &Task, boat_is_near: bool, near: impl Fn(usize) -> u64) -> u64 {
        let sides = || {
            self.groups
                .iter()
                .zip(&task.wanted)
                .map(|(group, wanted)| Sides::new(group, near(group.index), *wanted, boat_is_near))
        };
        let mut by_parity = self.heads.crossings(Flow::of(sides(), |_| 1), 1);
        if let Some(ferry) = &self.weight {
            let rowers_here = sides().filter(|sides| sides.group.rows && sides.here > 0);
            let first_rower = rowers_here.map(|sides| sides.group.weight).min().unwrap_or(0);
            let by_weight = ferry.crossings(Flow::of(sides(), |group| group.weight), first_rower);
            by_parity = [by_parity[0].max(by_weight[0]), by_parity[1].max(by_weight[1])];
        }
        let crossings = by_parity[0].min(by_parity[1]);
        if !self.is_timed {
            return crossings;
        }
        let by_crossings = crossings.saturating_mul(self.quickest).saturating_add(self.delays(sides()));
        let Some((walk, all_end_near)) = self.walk.as_ref().zip(task.all_end_near) else { return by_crossings };
        let waiting = sides().map(|sides| (sides.group.size, sides.leaving() + sides.coming()));
        by_crossings.max(walk.least_time(waiting, boat_is_near != all_end_near))
    }

    /// What slow people add to the quickest crossings. They add least if the slowest share a boat.
    fn delays<'g>(&self, slowest_first: impl Iterator<Item = Sides<'g>>) -> u64 {
        let seats = self.heads.room;
        let mut spare_seats = [0; 2];
        let mut delays = 0;
        for sides in slowest_first {
            let astray = sides.leaving() + sides.coming();
            let spare = &mut spare_seats[usize::from(sides.coming() > 0)];
            let boats = astray.saturating_sub(*spare).div_ceil(seats);
            *spare = *spare + boats * seats - astray;
            delays += boats * sides.group.time.saturating_sub(self.quickest);
        }
        delays
    }

    /// How much is still to move. It only breaks ties. It is least where every group has the same share left, so
    /// following it keeps the cast in proportion, and it fills the boat by weight.
    #[inline(always)]
    pub fn distance<F: Fn(usize) -> u64>(&self, near: impl Fn(Cut) -> F) -> f64 {
        let mut distance = 0.0;
        for task in &self.tasks {
            let near = near(task.cut);
            for (group, wanted) in self.groups.iter().zip(&task.wanted) {
                let astray = wanted.map_or(0, |wanted| near(group.index).abs_diff(wanted)) as i64 as f64;
                distance += astray * astray * group.share;
            }
        }
        distance
    }
}

/// Where one group is, as seen from the boat's side of a cut.
struct Sides<'g> {
    group: &'g Alike,
    here: u64,
    wanted_here: Option<u64>,
}

impl<'g> Sides<'g> {
    #[inline]
    fn new(group: &'g Alike, near: u64, wanted_near: Option<u64>, boat_is_near: bool) -> Self {
        let here = |near: u64| if boat_is_near { near } else { group.size - near };
        Self { group, here: here(near), wanted_here: wanted_near.map(here) }
    }

    #[inline]
    fn leaving(&self) -> u64 {
        self.wanted_here.map_or(0, |wanted| self.here.saturating_sub(wanted))
    }

    #[inline]
    fn coming(&self) -> u64 {
        self.wanted_here.map_or(0, |wanted| wanted.saturating_sub(self.here))
    }
}

/// For each number of crossings from the last place, the cut between the places within that and those beyond.
fn cuts(puzzle: &Puzzle) -> impl Iterator<Item = Cut> {
    let mut within = vec![puzzle.last_place()];
    let rounds = (1..puzzle.places.len()).map(move |_| {
        let near = puzzle.each_place().filter(|place| !within.contains(place)).map(|place| 1 << place.0).sum();
        let is_within_one_more =
            |&place: &Place| within.contains(&place) || puzzle.exits(place).any(|to| within.contains(&to));
        within = puzzle.each_place().filter(is_within_one_more).collect();
        Cut { near }
    });
    rounds.take_while(|cut| cut.near != 0)
}
