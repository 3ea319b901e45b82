//! Guesses who belongs with whom.
//!
//! The rules relate a wife to every husband, but to one of them differently from the rest. Whoever
//! stands out like that, among those of one colour, is in the same team.

use super::colours::Colours;
use super::{TeamKind, usual};
use crate::hash::{HashMap, hash_of};
use crate::merge::merge_by_key;
use crate::puzzle::Source;
use crate::rules::linear::{Linear, Sum};
use alloc::{collections::BTreeMap, vec::Vec};

/// A rule that singles out more roles than this is not used to find teams.
const MAX_SINGLED_OUT: usize = 16;

type RolesByColour = HashMap<u64, Vec<u32>>;

/// A role, and a number that says how it is treated.
#[derive(Clone, Copy)]
struct Marked {
    role: u32,
    mark: u64,
}

/// Teams with the same colours, which may be interchangeable.
pub fn guess(linear: &Linear, colours: &Colours) -> Vec<TeamKind> {
    let mut alike = RolesByColour::default();
    (0..).zip(&colours.roles).for_each(|(role, &colour)| alike.entry(colour).or_default().push(role));

    let mut leaders: Vec<u32> = (0..colours.roles.len() as u32).collect();
    for (role, related) in (0..).zip(relations(linear, colours, &alike)) {
        for mate in unusual(related, colours, &alike) {
            let one = leader(&mut leaders, role);
            let other = leader(&mut leaders, mate.role);
            leaders[one.max(other) as usize] = one.min(other);
        }
    }
    let mut teams = BTreeMap::<u32, Vec<u32>>::new();
    (0..leaders.len() as u32).for_each(|role| teams.entry(leader(&mut leaders, role)).or_default().push(role));

    let mut kinds = BTreeMap::<Vec<u64>, TeamKind>::new();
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

/// For each role, those that a rule singles out along with it, each marked with a hash of how.
fn relations(linear: &Linear, colours: &Colours, alike: &RolesByColour) -> Vec<Vec<Marked>> {
    let singled_out = |sum: &Sum| {
        let mut found = Vec::new();
        for source in [Source::Here, Source::Previous] {
            let addends = sum.iter().filter(|addend| addend.variable.source == source);
            let multipliers = addends.map(|addend| Marked { role: addend.variable.role, mark: addend.times as u64 });
            let odd_ones = unusual(multipliers.collect(), colours, alike);
            found.extend(odd_ones.into_iter().map(|odd| Marked { mark: hash_of(&(source, odd.mark)), ..odd }));
        }
        found
    };
    let by_sum: Vec<Vec<Marked>> = linear.sums.iter().map(singled_out).collect();
    let mut related = alloc::vec![Vec::new(); colours.roles.len()];
    let mut in_rule = Vec::new();
    for (rule, &colour) in linear.rules.iter().zip(&colours.rules) {
        in_rule.clear();
        for condition in &rule.conditions {
            let roles = by_sum[condition.sum as usize].iter().take(MAX_SINGLED_OUT + 1);
            in_rule
                .extend(roles.map(|one| Marked { mark: hash_of(&(colours.condition(condition), one.mark)), ..*one }));
        }
        add_up(&mut in_rule);
        if in_rule.len() > MAX_SINGLED_OUT {
            continue;
        }
        for one in &in_rule {
            let others = in_rule.iter().filter(|other| other.role != one.role);
            let relation = |other: &Marked| Marked { mark: hash_of(&(colour, one.mark, other.mark)), ..*other };
            related[one.role as usize].extend(others.map(relation));
        }
    }
    related.iter_mut().for_each(add_up);
    related
}

/// Leaves one entry for each role, with the sum of its marks.
fn add_up(entries: &mut Vec<Marked>) {
    merge_by_key(entries, |entry| entry.role, |kept, like| kept.mark = kept.mark.wrapping_add(like.mark));
}

/// The roles whose mark is not that of most of their colour. A role that is not listed has 0.
fn unusual(mut entries: Vec<Marked>, colours: &Colours, alike: &RolesByColour) -> Vec<Marked> {
    let colour = |entry: &Marked| colours.roles[entry.role as usize];
    entries.sort_unstable_by_key(|entry| (colour(entry), entry.role));
    let mut found = Vec::new();
    for listed in entries.chunk_by(|a, b| colour(a) == colour(b)) {
        let all = &alike[&colour(&listed[0])];
        let usual = usual(listed.iter().map(|entry| entry.mark), all.len());
        if usual == 0 {
            found.extend(listed);
            continue;
        }
        for &role in all {
            let mark = listed.binary_search_by_key(&role, |entry| entry.role).map_or(0, |at| listed[at].mark);
            found.extend((mark != usual).then_some(Marked { role, mark }));
        }
    }
    found
}
