//! Which parties the rules cannot tell apart.
//!
//! Whatever they object to is a few conditions that all hold, and each compares a weighted sum of
//! counts with zero. Fix the counts one role at a time, and bounds on the sums settle most early:
//!
//! ```text
//! never "cannibal > missionary and missionary", with three of each
//!     missionaries 0      the second condition fails, whatever the cannibals
//!     missionaries 1      open: cannibals - 1 > 0
//!     missionaries 3      the first fails, since cannibals - 3 is at most 0
//! ```
//!
//! Nothing here gives a verdict. It only says when one party can stand for many.

use crate::puzzle::{Comparison, Source};
use crate::rules::linear::{Addend, Interval, Translator};
use crate::{Cast, Puzzle, Rule};

/// One condition of an *objection*, which is a rule or one of the boat's limits.
struct RunningSum {
    /// Objections are numbered in the order that `Puzzle::make` tries them.
    objection: usize,
    /// What one of each role adds to the sum.
    each: Vec<i64>,
    /// What the roles after each can add.
    later: Vec<Interval>,
    comparison: Comparison,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OpenCondition {
    /// Its index among the running sums.
    index: usize,
    sum_so_far: i64,
}

/// What is known once some counts are fixed. Parties that agree on this get the same verdict.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Undecided {
    /// The conditions that could still matter.
    pub open: Vec<OpenCondition>,
    /// The first objection that is certain.
    certain: Option<usize>,
}

pub struct RunningSums<'a> {
    cast: &'a Cast<'a>,
    translator: Translator<'a>,
    list: Vec<RunningSum>,
    objections: usize,
}

impl<'a> RunningSums<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>) -> Self {
        Self { cast: &puzzle.cast, translator: Translator::new(puzzle), list: Vec::new(), objections: 0 }
    }

    /// Adds the boat's limits to `undecided`.
    pub fn add_limits(&mut self, undecided: &mut Undecided, puzzle: &Puzzle) {
        let cast = self.cast;
        if let Some(seats) = puzzle.seats {
            self.objections += 1;
            self.add(undecided, self.for_each_role(|_| 1), -i64::from(seats), Comparison::ABOVE);
        }
        if let Some(max_weight) = puzzle.max_weight {
            self.objections += 1;
            let weights = self.for_each_role(|role| cast.weight_of(role) as i64);
            self.add(undecided, weights, -i64::from(max_weight), Comparison::ABOVE);
        }
        self.objections += 1;
        self.add(undecided, self.for_each_role(|role| cast.roles()[role].rows.into()), 0, Comparison::EQUAL);
    }

    /// Adds a rule without memory to `undecided`.
    pub fn add_rule(&mut self, undecided: &mut Undecided, rule: &Rule, has_boat: bool) {
        let Some(rule) = self.translator.rule(rule) else { return };
        self.objections += 1;
        // An empty place breaks no rule.
        self.add(undecided, self.for_each_role(|_| 1), 0, Comparison::ABOVE);
        for condition in rule.conditions {
            let mut each = self.for_each_role(|_| 0);
            let mut sum = -condition.bound;
            for &Addend { variable, times } in &self.translator.sums[condition.sum as usize] {
                match variable.source {
                    Source::Boat => sum += times * i64::from(has_boat),
                    _ => each[variable.role as usize] = times,
                }
            }
            let comparison = Comparison { below: condition.differs, equal: !condition.differs, above: true };
            self.add(undecided, each, sum, comparison);
        }
    }

    fn for_each_role(&self, share: impl Fn(usize) -> i64) -> Vec<i64> {
        (0..self.cast.roles().len()).map(share).collect()
    }

    fn add(&mut self, undecided: &mut Undecided, each: Vec<i64>, sum: i64, comparison: Comparison) {
        let mut later = vec![Interval::default(); each.len()];
        for role in (1..each.len()).rev() {
            let counts = Interval { least: 0, most: self.cast.roles()[role].count.into() };
            later[role - 1] = later[role].plus(counts.times(each[role]));
        }
        undecided.open.push(OpenCondition { index: self.list.len(), sum_so_far: sum });
        self.list.push(RunningSum { objection: self.objections, each, later, comparison });
    }

    /// What is left of `undecided` if `role` has from `least` to `most`, or `None` if that depends on how many.
    pub fn narrow(&self, undecided: &Undecided, role: usize, least: u32, most: u32) -> Option<Undecided> {
        let mut left = Undecided { open: Vec::new(), certain: undecided.certain };
        let counts = Interval { least: least.into(), most: most.into() };
        let objection = |condition: &OpenCondition| self.list[condition.index].objection;
        'objections: for open in undecided.open.chunk_by(|a, b| objection(a) == objection(b)) {
            let before = left.open.len();
            let mut depends = false;
            for &OpenCondition { index, sum_so_far } in open {
                let RunningSum { each, later, comparison, .. } = &self.list[index];
                let added = counts.times(each[role]);
                let low = sum_so_far + added.least + later[role].least;
                let high = sum_so_far + added.most + later[role].most;
                // Only the sign matters, and these three have every sign in the range.
                match [low, 0.clamp(low, high), high].map(|sum| comparison.accepts(sum)) {
                    [true, true, true] => {}
                    [false, false, false] => {
                        left.open.truncate(before);
                        continue 'objections;
                    }
                    _ => {
                        left.open.push(OpenCondition { index, sum_so_far: sum_so_far + added.least });
                        depends |= added.least != added.most;
                    }
                }
            }
            if depends {
                return None;
            } else if left.open.len() == before {
                left.certain = Some(objection(&open[0]));
                break;
            }
        }
        Some(left)
    }
}
