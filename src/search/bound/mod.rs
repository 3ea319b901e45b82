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
use super::effort;
use crate::{Place, Puzzle};
use alloc::{vec, vec::Vec};
use core::cmp::Reverse;
use flow::{Ferry, Fewest, Flow};
use walking::WalkingBound;

/// A role that stands for so many roles like it, itself included.
#[derive(Clone, Copy)]
pub struct Sample {
    pub role: usize,
    pub copies: u64,
}

/// Some of the cast who are alike, as far as the bound can see: one role, or one member of all the teams of a kind.
struct Cohort {
    /// Its number for whoever asks for the bound.
    index: usize,
    sample: Sample,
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
    /// For each cohort, how many must end on the near side, if that matters.
    wanted: Vec<Option<u64>>,
    /// If everyone must end on one side, whether that is the near one.
    all_end_near: Option<bool>,
    /// Whether everyone must end on the far side, and neither weights nor times matter.
    is_by_heads_alone: bool,
}

impl Task {
    fn new(puzzle: &Puzzle, cohorts: &[Cohort], cut: Cut, only_heads_count: bool) -> Self {
        let wanted_near = |&Cohort { sample, .. }: &Cohort| {
            let places = puzzle.each_place().filter(|&place| cut.is_near(place));
            places.map(|place| Some(u64::from(puzzle.goal_count(sample.role, place)?) * sample.copies)).sum()
        };
        let wanted: Vec<Option<u64>> = cohorts.iter().map(wanted_near).collect();
        let all_end_near = if wanted.iter().all(|&wanted| wanted == Some(0)) {
            Some(false)
        } else {
            cohorts.iter().zip(&wanted).all(|(cohort, &wanted)| wanted == Some(cohort.size)).then_some(true)
        };
        Self { cut, wanted, all_end_near, is_by_heads_alone: all_end_near == Some(false) && only_heads_count }
    }
}

impl Cut {
    #[inline]
    pub fn is_near(self, place: Place) -> bool {
        self.near >> place.0 & 1 == 1
    }
}

pub struct Bound {
    /// Slowest first.
    cohorts: Vec<Cohort>,
    tasks: Vec<Task>,
    heads: Ferry,
    weight: Option<Ferry>,
    quickest: u64,
    is_timed: bool,
    walk: Option<WalkingBound>,
    /// What one bound costs.
    pub effort: u64,
}

impl Bound {
    pub fn new(puzzle: &Puzzle, capacity: &Capacity, samples: impl Iterator<Item = Sample>) -> Self {
        let cohort = |(index, sample): (usize, Sample)| {
            let role = &puzzle.cast.roles()[sample.role];
            let size = u64::from(role.count) * sample.copies;
            let weight = capacity.weights[sample.role];
            let share = weight.max(1) as f64 / size.max(1) as f64;
            Cohort { index, sample, size, weight, rows: role.rows, time: role.time.into(), share }
        };
        let mut cohorts: Vec<Cohort> = samples.enumerate().map(cohort).collect();
        cohorts.sort_by_key(|cohort| Reverse(cohort.time));

        let is_timed = puzzle.cast.is_timed();
        let only_heads_count = capacity.max_weight.is_none() && !is_timed;
        let tasks: Vec<Task> = cuts(puzzle).map(|cut| Task::new(puzzle, &cohorts, cut, only_heads_count)).collect();

        let rowers = || cohorts.iter().filter(|cohort| cohort.rows);
        let lightest_rower = rowers().map(|cohort| cohort.weight).min().unwrap_or(0);
        let walk = is_timed.then(|| WalkingBound::new(&cohorts, capacity.seats)).flatten();
        let effort = tasks.len() as u64
            * (effort::ADDEND * cohorts.len() as u64 + walk.as_ref().map_or(0, WalkingBound::effort));
        Self {
            heads: Ferry::new(capacity.seats, 1),
            weight: capacity.max_weight.map(|most| Ferry::new(most, lightest_rower)),
            quickest: rowers().map(|cohort| cohort.time).min().unwrap_or(1),
            cohorts,
            tasks,
            is_timed,
            walk,
            effort,
        }
    }

    /// A time to the goal that is never too high. `near(cut)` says how many of each cohort are on that cut's near side.
    #[inline(always)]
    pub fn least_time<F: Fn(usize) -> u64>(&self, boat: Place, near: impl Fn(Cut) -> F) -> u64 {
        let mut time = 0u64;
        for task in &self.tasks {
            let boat_is_near = task.cut.is_near(boat);
            let near = near(task.cut);
            time = time.saturating_add(if task.is_by_heads_alone {
                // Everyone crosses, and only heads count.
                let waiting = (0..self.cohorts.len()).map(near).sum();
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
            self.cohorts
                .iter()
                .zip(&task.wanted)
                .map(|(cohort, wanted)| Sides::new(cohort, near(cohort.index), *wanted, boat_is_near))
        };
        let mut fewest = self.heads.crossings(Flow::of(sides(), |_| 1), 1);
        if let Some(ferry) = &self.weight {
            let rowers_here = sides().filter(|sides| sides.cohort.rows && sides.here > 0);
            let first_rower = rowers_here.map(|sides| sides.cohort.weight).min().unwrap_or(0);
            let by_weight = ferry.crossings(Flow::of(sides(), |cohort| cohort.weight), first_rower);
            fewest = Fewest { even: fewest.even.max(by_weight.even), odd: fewest.odd.max(by_weight.odd) };
        }
        let crossings = fewest.even.min(fewest.odd);
        if !self.is_timed {
            return crossings;
        }
        let by_crossings = crossings.saturating_mul(self.quickest).saturating_add(self.delays(sides()));
        let Some((walk, all_end_near)) = self.walk.as_ref().zip(task.all_end_near) else { return by_crossings };
        let waiting = sides().map(|sides| (sides.cohort.size, sides.leaving() + sides.coming()));
        by_crossings.max(walk.least_time(waiting, boat_is_near != all_end_near))
    }

    /// What slow people add to the quickest crossings. They add least if the slowest share a boat.
    fn delays<'g>(&self, slowest_first: impl Iterator<Item = Sides<'g>>) -> u64 {
        let seats = self.heads.room;
        // The seats left over in the boats so far: in those going out, and in those coming in.
        let mut spare_seats = [0; 2];
        let mut delays = 0;
        for sides in slowest_first {
            let astray = sides.leaving() + sides.coming();
            let spare = &mut spare_seats[usize::from(sides.coming() > 0)];
            let boats = astray.saturating_sub(*spare).div_ceil(seats);
            *spare = *spare + boats * seats - astray;
            delays += boats * sides.cohort.time.saturating_sub(self.quickest);
        }
        delays
    }

    /// How much is still to move. It only breaks ties. It is least where every cohort has the same share left, so
    /// following it keeps the cast in proportion, and it fills the boat by weight.
    #[inline(always)]
    pub fn distance<F: Fn(usize) -> u64>(&self, near: impl Fn(Cut) -> F) -> f64 {
        let mut distance = 0.0;
        for task in &self.tasks {
            let near = near(task.cut);
            for (cohort, wanted) in self.cohorts.iter().zip(&task.wanted) {
                let astray = wanted.map_or(0, |wanted| near(cohort.index).abs_diff(wanted)) as i64 as f64;
                distance += astray * astray * cohort.share;
            }
        }
        distance
    }
}

/// Where one cohort is, as seen from the boat's side of a cut.
struct Sides<'g> {
    cohort: &'g Cohort,
    here: u64,
    wanted_here: Option<u64>,
}

impl<'g> Sides<'g> {
    #[inline]
    fn new(cohort: &'g Cohort, near: u64, wanted_near: Option<u64>, boat_is_near: bool) -> Self {
        let here = |near: u64| if boat_is_near { near } else { cohort.size - near };
        Self { cohort, here: here(near), wanted_here: wanted_near.map(here) }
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
