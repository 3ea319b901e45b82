//! The rules, rewritten as questions about the load alone.
//!
//! Every condition compares a sum of head counts with a number, and sums are linear: after a
//! crossing, the bank left behind has `sum(here) - sum(load)` and the other has
//! `sum(everyone) - sum(here) + sum(load)`. So every condition, and "is the load at the boat" too,
//! comes down to comparing `sum(load)` with `sum(here)` plus a constant.

use crate::puzzle::{Cast, Comparison, Op, Party, Puzzle, Rule};
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// A multiplier for each role.
pub type Multipliers = Vec<i64>;

/// Whether `sum(load) >= sum(here) + shift`, or `==` if `exact`, or the opposite if `negated`.
#[derive(Clone, Copy)]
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

/// Holds where `comparison` accepts the sum plus `constant`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Condition {
    sum: Multipliers,
    constant: i64,
    comparison: Comparison,
}

impl<'a> Vetoes<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>) -> Self {
        let cast = &puzzle.cast;
        let roles = 0..cast.roles().len();
        let mut this = Self { cast, sums: Vec::new(), indices: BTreeMap::new(), vetoes: Vec::new() };
        for role in roles.clone() {
            let only_role = roles.clone().map(|other| (other == role).into()).collect();
            let takes_too_many = this.test(&only_role, 0, Comparison::ABOVE);
            this.vetoes.push(vec![takes_too_many]);
        }
        let on_banks = puzzle.rules.iter().filter(|rule| rule.scope.covers(false));
        for mut conditions in merge_alike(on_banks.map(|rule| conditions(cast, rule)).collect()) {
            let arriving = conditions.iter().map(|condition| this.arriving(condition)).collect();
            this.vetoes.push(arriving);
            if conditions.iter().all(|condition| condition.comparison.accepts(condition.constant)) {
                // The rule would hold for an empty bank, which breaks no rule.
                conditions.push(Condition { sum: vec![1; roles.len()], constant: 0, comparison: Comparison::ABOVE });
            }
            let leaving = conditions.iter().map(|condition| this.leaving(condition)).collect();
            this.vetoes.push(leaving);
        }
        this
    }

    fn leaving(&mut self, Condition { sum, constant, comparison }: &Condition) -> Test {
        self.test(sum, *constant, Comparison { below: comparison.above, above: comparison.below, ..*comparison })
    }

    fn arriving(&mut self, Condition { sum, constant, comparison }: &Condition) -> Test {
        let everyone: i64 = self.cast.roles().iter().zip(sum).map(|(role, times)| times * i64::from(role.count)).sum();
        self.test(sum, -everyone - constant, *comparison)
    }

    /// The test that compares `sum(load)` with `sum(here) + shift`.
    fn test(&mut self, sum: &Multipliers, shift: i64, Comparison { below, equal, above }: Comparison) -> Test {
        let sum = *self.indices.entry(sum.clone()).or_insert_with(|| {
            self.sums.push(sum.clone());
            self.sums.len() - 1
        });
        Test { sum, shift: shift + i64::from(below == equal), exact: below == above, negated: below }
    }
}

fn conditions(cast: &Cast, rule: &Rule) -> Vec<Condition> {
    let mut conditions = Vec::new();
    let mut sum = vec![0; cast.roles().len()];
    for op in rule.ops {
        match *op {
            Op::Add { times, who } => {
                cast.members(Party(cast.everyone().0 & who)).for_each(|(role, _)| sum[role] += times);
            }
            Op::Test { constant, comparison } => {
                conditions.push(Condition { sum: sum.clone(), constant, comparison });
                sum.fill(0);
            }
        }
    }
    conditions
}

/// Rules have no `or`, so people write one for each pair. This joins `x and a`, `x and b`, ...
/// into `x and a + b + ...`, which makes them as fast as the rule with a group.
fn merge_alike(rules: Vec<Vec<Condition>>) -> Vec<Vec<Condition>> {
    let is_someone_there = |condition: &Condition| {
        (condition.constant, condition.comparison) == (0, Comparison::ABOVE) && condition.sum.iter().all(|&n| n >= 0)
    };
    // Each way to see a rule as some other conditions and "someone is there".
    let splits = |rule: &[Condition]| -> Vec<(Vec<Condition>, Multipliers)> {
        let short_enough = rule.len() <= 4; // the memory is quadratic in this
        let split = |index: usize| ([&rule[..index], &rule[index + 1..]].concat(), rule[index].sum.clone());
        (0..rule.len()).filter(|&index| short_enough && is_someone_there(&rule[index])).map(split).collect()
    };
    let mut popularity = BTreeMap::<Vec<Condition>, usize>::new();
    for (rest, _) in rules.iter().flat_map(|rule| splits(rule)) {
        *popularity.entry(rest).or_default() += 1;
    }
    let mut merged = BTreeMap::<Vec<Condition>, Multipliers>::new();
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
        rest.push(Condition { sum, constant: 0, comparison: Comparison::ABOVE });
        result.push(rest);
    }
    result
}
