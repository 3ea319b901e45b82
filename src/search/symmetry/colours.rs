//! [Colour refinement](https://en.wikipedia.org/wiki/Colour_refinement_algorithm): any two roles that could be
//! swapped get the same colour.
//!
//! Roles start with a colour for their traits. In each round a role's colour takes in the colours of
//! the rules that mention it, and a rule's those of its roles, until no more colours split. If one
//! wife is heavier than the rest, the first round tells her husband from the other husbands too.

use super::Traits;
use crate::hash::{HashMap, HashSet, hash_of};
use crate::puzzle::mix;
use crate::rules::linear::{Addend, Condition, Linear, LinearRule};
use alloc::{vec, vec::Vec};

/// Colours that are still splitting after so many rounds make guesses that will not be proved.
const MAX_ROUNDS: usize = 12;

/// So many roles that every rule treats alike are a kind of their own, and not part of a team.
const MANY_ALIKE: usize = 4;

/// A hash for each role, sum and rule. Those that could be swapped have the same one.
pub struct Colours {
    pub roles: Vec<u64>,
    pub sums: Vec<u64>,
    pub rules: Vec<u64>,
}

impl Colours {
    pub fn condition(&self, condition: &Condition) -> u64 {
        hash_of(&(self.sums[condition.sum as usize], condition.bound, condition.differs))
    }

    fn rule(&self, rule: &LinearRule) -> u64 {
        mix(rule.scope.into(), unordered(rule.conditions.iter().map(|condition| self.condition(condition))))
    }
}

/// A hash of some hashes, in whatever order they come.
fn unordered(hashes: impl Iterator<Item = u64>) -> u64 {
    hashes.fold(0, u64::wrapping_add)
}

pub fn refine(linear: &Linear, traits: &[Traits]) -> Colours {
    let mut roles: Vec<u64> = traits.iter().map(hash_of).collect();
    mark_many_alike(linear, &mut roles);
    let mut colours = Colours { roles, sums: Vec::new(), rules: Vec::new() };
    let distinct = |roles: &[u64]| roles.iter().collect::<HashSet<_>>().len();
    for _ in 0..MAX_ROUNDS {
        let term = |&Addend { variable, times }: &Addend| {
            hash_of(&(variable.source, times, variable.has_a_role().then(|| colours.roles[variable.role as usize])))
        };
        colours.sums = linear.sums.iter().map(|sum| unordered(sum.iter().map(term))).collect();
        colours.rules = linear.rules.iter().map(|rule| colours.rule(rule)).collect();

        // For each sum, a hash of the rules and conditions that use it.
        let mut uses = vec![0u64; colours.sums.len()];
        for (rule, &colour) in linear.rules.iter().zip(&colours.rules) {
            for condition in &rule.conditions {
                let uses = &mut uses[condition.sum as usize];
                *uses = uses.wrapping_add(mix(colour, mix(1, colours.condition(condition))));
            }
        }
        let before = distinct(&colours.roles);
        take_in(linear, &mut colours.roles, &uses);
        if distinct(&colours.roles) == before {
            break;
        }
    }
    colours
}

/// Mixes into each role's colour the marks of the sums that it is in. A sum marked 0 is not in use.
fn take_in(linear: &Linear, roles: &mut [u64], marks: &[u64]) {
    roles.iter_mut().for_each(|colour| *colour = mix(*colour, 0));
    for (sum, &mark) in linear.sums.iter().zip(marks).filter(|(_, mark)| **mark != 0) {
        for &Addend { variable, times } in sum.iter().filter(|addend| addend.variable.has_a_role()) {
            let colour = &mut roles[variable.role as usize];
            *colour = colour.wrapping_add(hash_of(&(mark, variable.source, times)));
        }
    }
}

/// Gives a colour of their own to several roles that are in exactly the same sums.
///
/// Without this, ten reds and ten blues with the same rules against each other would be two teams of ten.
fn mark_many_alike(linear: &Linear, roles: &mut [u64]) {
    let mut identities = vec![0; linear.sums.len()];
    for condition in linear.rules.iter().flat_map(|rule| &rule.conditions) {
        identities[condition.sum as usize] = u64::from(condition.sum) + 1;
    }
    let mut exact = roles.to_vec();
    let mut sizes = HashMap::<u64, usize>::default();
    take_in(linear, &mut exact, &identities);
    exact.iter().for_each(|&colour| *sizes.entry(colour).or_default() += 1);
    for (colour, exact) in roles.iter_mut().zip(exact) {
        if sizes[&exact] >= MANY_ALIKE {
            *colour = exact;
        }
    }
}
