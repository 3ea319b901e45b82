//! Applying the rules to a class without picking a state from it.
//!
//! A thousand couples have a thousand rules, which are all one rule about different teams. Only the
//! one about the first team is kept. A condition in it is a sum over whole kinds, plus a sum over
//! the teams that it singles out, and it is broken if any teams that are present can play those parts:
//!
//! ```text
//! wife1 and not husband1 and husbands       some couple's W >= 1, its -H >= 0, and all H >= 1
//! ```

use super::colours::is_a_role;
use super::{Kind, usual};
use crate::puzzle::Source;
use crate::rules::linear::{Condition, Linear, Sum, Variable};
use alloc::{collections::BTreeMap, vec, vec::Vec};

pub struct SampleRules {
    rules: Vec<SampleRule>,
    /// The part of each sum that is over whole kinds: a multiplier for some of a census's totals.
    wholes: Vec<Vec<(usize, i64)>>,
    /// Where each kind's totals begin, and last, how many there are.
    first_total: Vec<usize>,
    scopes: u16,
    /// What asking about one place costs.
    pub effort: u64,
}

struct SampleRule {
    scope: u16,
    /// The kind of each team that it singles out.
    parts: Vec<usize>,
    /// The conditions that can be tested once so many parts are cast, with their terms for those.
    stages: Vec<Vec<(Condition, Vec<Single>)>>,
}

/// A multiple of one number of the team that plays a part.
#[derive(Clone, Copy)]
struct Single {
    part: usize,
    number: usize,
    times: i64,
}

/// Who is in one place. A team's numbers are, for each member, how many are here and how many were
/// in the previous load.
#[derive(Default)]
pub struct Census {
    /// The kind, how many teams, and where their numbers begin.
    teams: Vec<(usize, u32, usize)>,
    numbers: Vec<i64>,
    /// The boat, the phase, and then each kind's numbers summed over its teams.
    totals: Vec<i64>,
    heads: i64,
    sums: Vec<i64>,
    cast: Vec<usize>,
    /// How many teams have been tried in a part.
    pub tried: u64,
}

/// Where a role is: its kind, its team, and its place in the team.
type Address = (usize, usize, usize);

/// A sum's multipliers for whole kinds, and the terms for single teams, by kind and team.
type Split = (Vec<(usize, i64)>, Vec<((usize, usize), usize, i64)>);

impl SampleRules {
    pub fn new(linear: &Linear, kinds: &[Kind]) -> Self {
        let mut addresses = vec![(0, 0, 0); kinds.iter().flatten().flatten().count()];
        let mut first_total = vec![2];
        for (index, kind) in kinds.iter().enumerate() {
            first_total.push(first_total[index] + 2 * kind[0].len());
            for (team, roles) in kind.iter().enumerate() {
                roles.iter().enumerate().for_each(|(member, &role)| addresses[role as usize] = (index, team, member));
            }
        }
        let mut this = Self { rules: Vec::new(), wholes: Vec::new(), first_total, scopes: 0, effort: 0 };
        let splits: Vec<Split> = linear.sums.iter().map(|sum| this.split(sum, kinds, &addresses)).collect();
        let mut kept = BTreeMap::new();
        for rule in &linear.rules {
            let singles = |condition: &Condition| &splits[condition.sum as usize].1;
            let mut teams: Vec<(usize, usize)> = rule.conditions.iter().flat_map(singles).map(|term| term.0).collect();
            teams.sort_unstable();
            teams.dedup();
            let are_the_first = |of_a_kind: &[(usize, usize)]| of_a_kind[of_a_kind.len() - 1].1 == of_a_kind.len() - 1;
            if !teams.chunk_by(|a, b| a.0 == b.0).all(are_the_first) {
                continue;
            }
            let mut stages = vec![Vec::new(); teams.len() + 1];
            for condition in &rule.conditions {
                let single = |&(team, number, times)| Single {
                    part: teams.partition_point(|&other| other < team),
                    number,
                    times,
                };
                let terms: Vec<Single> = singles(condition).iter().map(single).collect();
                let sum = *kept.entry(condition.sum).or_insert_with(|| {
                    this.wholes.push(splits[condition.sum as usize].0.clone());
                    this.wholes.len() as u32 - 1
                });
                let stage = terms.iter().map(|term| term.part + 1).max().unwrap_or(0);
                stages[stage].push((Condition { sum, ..*condition }, terms));
            }
            this.scopes |= rule.scope;
            this.rules.push(SampleRule { scope: rule.scope, parts: teams.iter().map(|team| team.0).collect(), stages });
        }
        let terms: usize = this.wholes.iter().map(|whole| 2 + whole.len()).sum();
        this.effort = (20 + terms + 4 * this.rules.len() + 4 * this.first_total[kinds.len()]) as u64;
        this
    }

    /// Gives whole kinds the multiplier that most of their teams have, and the other teams the difference.
    fn split(&self, sum: &Sum, kinds: &[Kind], addresses: &[Address]) -> Split {
        let mut whole = Vec::new();
        let mut singles = Vec::new();
        let mut columns = BTreeMap::<(usize, usize), BTreeMap<usize, i64>>::new();
        for &(variable @ Variable { source, role }, times) in sum {
            if is_a_role(variable) {
                let (kind, team, member) = addresses[role as usize];
                columns
                    .entry((kind, 2 * member + usize::from(source == Source::Previous)))
                    .or_default()
                    .insert(team, times);
            } else {
                whole.push((usize::from(source == Source::Phase), times));
            }
        }
        for ((kind, number), teams) in columns {
            let usual = usual(&mut teams.values().copied().collect::<Vec<_>>(), kinds[kind].len());
            if usual == 0 {
                singles.extend(teams.iter().map(|(&team, &times)| ((kind, team), number, times)));
            } else {
                whole.push((self.first_total[kind] + number, usual));
                let difference = |team: usize| ((kind, team), number, teams.get(&team).unwrap_or(&0) - usual);
                singles.extend((0..kinds[kind].len()).map(difference).filter(|term| term.2 != 0));
            }
        }
        (whole, singles)
    }

    /// Whether any rule applies in `scope`.
    #[inline]
    pub fn apply_in(&self, scope: u16) -> bool {
        self.scopes & scope != 0
    }

    /// Starts counting a place.
    #[inline]
    pub fn begin(&self, census: &mut Census, has_boat: bool, phase: u32) {
        census.teams.clear();
        census.numbers.clear();
        census.totals.clear();
        census.totals.extend([i64::from(has_boat), phase.into()]);
        census.totals.resize(self.first_total[self.first_total.len() - 1], 0);
        census.heads = 0;
    }

    /// Counts `teams` of one kind, with so many of each member here and in the previous load.
    #[inline]
    pub fn add(&self, census: &mut Census, kind: usize, teams: u32, members: impl Iterator<Item = (u32, u32)>) {
        if teams == 0 {
            return;
        }
        census.teams.push((kind, teams, census.numbers.len()));
        for (member, (here, previous)) in members.enumerate() {
            let here = i64::from(here);
            let previous = i64::from(previous);
            let teams = i64::from(teams);
            census.numbers.extend([here, previous]);
            census.totals[self.first_total[kind] + 2 * member] += teams * here;
            census.totals[self.first_total[kind] + 2 * member + 1] += teams * previous;
            census.heads += teams * here;
        }
    }

    /// Whether those counted break a rule that applies in `scope`. An empty place breaks none.
    #[inline]
    pub fn are_broken(&self, census: &mut Census, scope: u16) -> bool {
        let Census { sums, totals, cast, .. } = census;
        sums.clear();
        sums.extend(
            self.wholes.iter().map(|whole| whole.iter().map(|&(total, times)| totals[total] * times).sum::<i64>()),
        );
        cast.clear();
        census.heads > 0 && self.rules.iter().any(|rule| rule.scope & scope != 0 && rule.can_be_cast(census))
    }
}

impl SampleRule {
    /// Whether the conditions hold for the parts cast so far, and the rest can be cast so that all do.
    fn can_be_cast(&self, census: &mut Census) -> bool {
        let stage = census.cast.len();
        let holds = |(condition, singles): &(Condition, Vec<Single>)| {
            let single = |term: &Single| term.times * census.numbers[census.cast[term.part] + term.number];
            condition.accepts(census.sums[condition.sum as usize] + singles.iter().map(single).sum::<i64>())
        };
        if !self.stages[stage].iter().all(holds) {
            return false;
        }
        let Some(&wanted) = self.parts.get(stage) else { return true };
        (0..census.teams.len()).any(|index| {
            let (kind, spare, numbers) = census.teams[index];
            census.tried += 1;
            kind == wanted && spare > 0 && {
                census.teams[index].1 -= 1;
                census.cast.push(numbers);
                let is_broken = self.can_be_cast(census);
                census.cast.pop();
                census.teams[index].1 += 1;
                is_broken
            }
        })
    }
}
