//! Guesses who belongs with whom.
//!
//! The rules relate a wife to every husband, but to one of them differently from the rest. Whoever
//! stands out like that, among those of one colour, is in the same team.

use super::colours::{Colours, is_a_role};
use super::{Kind, usual};
use crate::hash::{Map, hash_of};
use crate::puzzle::Source;
use crate::rules::linear::{Linear, Sum};
use alloc::{collections::BTreeMap, vec::Vec};

/// A rule that singles out more roles than this is not used to find teams.
const MAX_SINGLED_OUT: usize = 16;

/// The roles of each colour.
type Alike = Map<u64, Vec<u32>>;

/// Teams with the same colours, which may be interchangeable.
pub fn guess(linear: &Linear, colours: &Colours) -> Vec<Kind> {
    let mut alike = Alike::default();
    (0..).zip(&colours.roles).for_each(|(role, &colour)| alike.entry(colour).or_default().push(role));

    let mut leaders: Vec<u32> = (0..colours.roles.len() as u32).collect();
    for (role, mut related) in (0..).zip(relations(linear, colours, &alike)) {
        for (mate, _) in unusual(&mut related, colours, &alike) {
            let one = leader(&mut leaders, role);
            let other = leader(&mut leaders, mate);
            leaders[one.max(other) as usize] = one.min(other);
        }
    }
    let mut teams = BTreeMap::<u32, Vec<u32>>::new();
    (0..leaders.len() as u32).for_each(|role| teams.entry(leader(&mut leaders, role)).or_default().push(role));

    let mut kinds = BTreeMap::<Vec<u64>, Kind>::new();
    for mut team in teams.into_values() {
        // Every team lists its colours in one order: that in which the cast first has them.
        team.sort_by_key(|&role| alike[&colours.roles[role as usize]][0]);
        kinds.entry(team.iter().map(|&role| colours.roles[role as usize]).collect()).or_default().push(team);
    }
    kinds.into_values().collect()
}

/// The "find" of [union-find](https://en.wikipedia.org/wiki/Disjoint-set_data_structure), with path halving.
fn leader(leaders: &mut [u32], mut role: u32) -> u32 {
    while leaders[role as usize] != role {
        leaders[role as usize] = leaders[leaders[role as usize] as usize];
        role = leaders[role as usize];
    }
    role
}

/// For each role, those that a rule singles out along with it, and a hash of how.
fn relations(linear: &Linear, colours: &Colours, alike: &Alike) -> Vec<Vec<(u32, u64)>> {
    let singled_out = |sum: &Sum| -> Vec<(u32, u64)> {
        let of = |source: Source| {
            let terms = sum.iter().filter(|(variable, _)| variable.source == source && is_a_role(*variable));
            let mut multipliers: Vec<(u32, u64)> =
                terms.map(|&(variable, times)| (variable.role, times as u64)).collect();
            unusual(&mut multipliers, colours, alike)
                .into_iter()
                .map(move |(role, times)| (role, hash_of(&(source, times))))
        };
        of(Source::Here).chain(of(Source::Previous)).collect()
    };
    let by_sum: Vec<Vec<(u32, u64)>> = linear.sums.iter().map(singled_out).collect();
    let mut related = alloc::vec![Vec::new(); colours.roles.len()];
    let mut parts = Vec::new();
    for (rule, &colour) in linear.rules.iter().zip(&colours.rules) {
        parts.clear();
        for condition in &rule.conditions {
            let roles = by_sum[condition.sum as usize].iter().take(MAX_SINGLED_OUT + 1);
            parts.extend(roles.map(|&(role, how)| (role, hash_of(&(colours.condition(condition), how)))));
        }
        add_up(&mut parts);
        for &(role, part) in parts.iter().filter(|_| parts.len() <= MAX_SINGLED_OUT) {
            let others = parts.iter().filter(|&&(other, _)| other != role);
            related[role as usize].extend(others.map(|&(other, theirs)| (other, hash_of(&(colour, part, theirs)))));
        }
    }
    related.iter_mut().for_each(add_up);
    related
}

/// Leaves one entry for each role.
fn add_up(entries: &mut Vec<(u32, u64)>) {
    entries.sort_unstable_by_key(|&(role, _)| role);
    entries.dedup_by(|later, kept| {
        kept.1 = kept.1.wrapping_add(if later.0 == kept.0 { later.1 } else { 0 });
        later.0 == kept.0
    });
}

/// The roles whose value is not that of most of their colour. A role that is not listed has 0.
fn unusual(values: &mut [(u32, u64)], colours: &Colours, alike: &Alike) -> Vec<(u32, u64)> {
    let colour = |&(role, _): &(u32, u64)| colours.roles[role as usize];
    values.sort_unstable_by_key(|entry| (colour(entry), entry.0));
    let mut found = Vec::new();
    for listed in values.chunk_by(|a, b| colour(a) == colour(b)) {
        let all = &alike[&colour(&listed[0])];
        match usual(&mut listed.iter().map(|&(_, value)| value).collect::<Vec<_>>(), all.len()) {
            0 => found.extend(listed),
            usual => {
                let value = |&role: &u32| {
                    (role, listed.binary_search_by_key(&role, |entry| entry.0).map_or(0, |at| listed[at].1))
                };
                found.extend(all.iter().map(value).filter(|&(_, value)| value != usual));
            }
        }
    }
    found
}
