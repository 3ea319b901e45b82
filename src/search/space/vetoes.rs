//! The rules, rewritten as questions about the load alone.
//!
//! Every condition compares a sum of head counts with a number, and sums are linear: after a
//! crossing, the bank left behind has `sum(here) - sum(load)` and the other has
//! `sum(everyone) - sum(here) + sum(load)`. So every condition, and "is the load at the boat" too,
//! comes down to comparing `sum(load)` with `sum(here)` plus a constant.

use crate::puzzle::{Cast, Source};
use crate::rules::linear::{self, ABOARD, Addend, Linear};
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// A multiplier for each role.
pub type Multipliers = Vec<i64>;

/// Whether `sum(load) >= sum(here) + shift`, or `==` if `exact`, or the opposite if `negated`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Test {
    pub sum: usize,
    pub shift: i64,
    pub exact: bool,
    pub negated: bool,
}

/// A load may not cross if all the tests of some veto hold.
pub struct Vetoes<'a> {
    cast: &'a Cast<'a>,
    /// Each distinct sum. Tests refer to it by its index.
    pub sums: Vec<Multipliers>,
    indices: BTreeMap<Multipliers, usize>,
    pub vetoes: Vec<Vec<Test>>,
}

/// A [`linear::Condition`] with a multiplier for every role, and one for the boat's being there.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct DenseCondition {
    sum: Multipliers,
    boat: i64,
    bound: i64,
    differs: bool,
}

impl DenseCondition {
    fn new(cast: &Cast, linear: &Linear, &linear::Condition { sum, bound, differs }: &linear::Condition) -> Self {
        let mut condition = Self { sum: vec![0; cast.roles().len()], boat: 0, bound, differs };
        for &Addend { variable, times } in &linear.sums[sum as usize] {
            match variable.source {
                Source::Boat => condition.boat = times,
                _ => condition.sum[variable.role as usize] = times,
            }
        }
        condition
    }

    fn holds_for_an_empty_bank(&self) -> bool {
        if self.differs { self.bound != 0 } else { self.bound <= 0 }
    }

    fn someone_in(sum: Multipliers) -> Self {
        Self { sum, boat: 0, bound: 1, differs: false }
    }
}

impl<'a> Vetoes<'a> {
    pub fn new(cast: &'a Cast<'a>, linear: &Linear) -> Self {
        let roles = 0..cast.roles().len();
        let mut this = Self { cast, sums: Vec::new(), indices: BTreeMap::new(), vetoes: Vec::new() };
        for role in roles.clone() {
            let takes_too_many = this.test(roles.clone().map(|other| (other == role).into()).collect(), 1, false);
            this.vetoes.push(vec![takes_too_many]);
        }
        let on_banks = linear.rules.iter().filter(|rule| rule.scope & !ABOARD != 0);
        let spelt = |rule: &linear::LinearRule| {
            rule.conditions.iter().map(|each| DenseCondition::new(cast, linear, each)).collect()
        };
        for mut conditions in merge_alike(on_banks.map(spelt).collect()) {
            this.add_veto(&conditions, Self::arriving);
            if conditions.iter().all(DenseCondition::holds_for_an_empty_bank) {
                // An empty bank breaks no rule.
                conditions.push(DenseCondition::someone_in(vec![1; roles.len()]));
            }
            this.add_veto(&conditions, Self::leaving);
        }
        this
    }

    fn add_veto(&mut self, conditions: &[DenseCondition], test: fn(&mut Self, &DenseCondition) -> Test) {
        let mut veto: Vec<Test> = conditions.iter().map(|condition| test(self, condition)).collect();
        veto.sort_unstable();
        veto.dedup();
        self.vetoes.push(veto);
    }

    /// `here - load >= bound` is `-load >= -here + bound`.
    fn leaving(&mut self, condition: &DenseCondition) -> Test {
        self.test(negated(&condition.sum), condition.bound, condition.differs)
    }

    /// `everyone - here + load + boat >= bound` is `load >= here + bound - everyone - boat`.
    fn arriving(&mut self, DenseCondition { sum, boat, bound, differs }: &DenseCondition) -> Test {
        let everyone: i64 = self.cast.roles().iter().zip(sum).map(|(role, times)| times * i64::from(role.count)).sum();
        self.test(sum.clone(), bound - everyone - boat, *differs)
    }

    /// The test that `sum(load)` is at least `sum(here) + shift`, or differs from it.
    fn test(&mut self, sum: Multipliers, shift: i64, differs: bool) -> Test {
        // A sum and its negation share their rows: `-a >= -b + s` is the opposite of `a >= b - s + 1`.
        let is_backwards = sum.iter().find(|&&times| times != 0).is_some_and(|&times| times < 0);
        let sum = if is_backwards { negated(&sum) } else { sum };
        let shift = if is_backwards { i64::from(!differs) - shift } else { shift };
        let sum = *self.indices.entry(sum).or_insert_with_key(|sum| {
            self.sums.push(sum.clone());
            self.sums.len() - 1
        });
        Test { sum, shift, exact: differs, negated: differs || is_backwards }
    }
}

fn negated(sum: &Multipliers) -> Multipliers {
    sum.iter().map(|times| -times).collect()
}

/// Rules have no `or`, so people write one for each pair. This joins `x and a`, `x and b`, ...
/// into `x and a + b + ...`, which makes them as fast as the rule with a group.
fn merge_alike(rules: Vec<Vec<DenseCondition>>) -> Vec<Vec<DenseCondition>> {
    let is_someone_there = |condition: &DenseCondition| {
        condition.bound == 1 && !condition.differs && condition.boat == 0 && condition.sum.iter().all(|&n| n >= 0)
    };
    // Each way to see a rule as some other conditions and "someone is there".
    let splits = |rule: &[DenseCondition]| -> Vec<(Vec<DenseCondition>, Multipliers)> {
        let short_enough = rule.len() <= 4; // the memory is quadratic in this
        let split = |index: usize| ([&rule[..index], &rule[index + 1..]].concat(), rule[index].sum.clone());
        (0..rule.len()).filter(|&index| short_enough && is_someone_there(&rule[index])).map(split).collect()
    };
    let mut popularity = BTreeMap::<Vec<DenseCondition>, usize>::new();
    for (rest, _) in rules.iter().flat_map(|rule| splits(rule)) {
        *popularity.entry(rest).or_default() += 1;
    }
    let mut merged = BTreeMap::<Vec<DenseCondition>, Multipliers>::new();
    let mut result = Vec::new();
    for rule in rules {
        match splits(&rule).into_iter().max_by_key(|(rest, _)| popularity[rest]) {
            Some((rest, who)) => {
                let anyone = merged.entry(rest).or_insert_with(|| vec![0; who.len()]);
                anyone.iter_mut().zip(who).for_each(|(known, times)| *known |= times.signum());
            }
            None => result.push(rule),
        }
    }
    for (mut rest, sum) in merged {
        rest.push(DenseCondition::someone_in(sum));
        result.push(rest);
    }
    result
}
