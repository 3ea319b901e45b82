//! Applying the rules to a class without picking a state from it.
//!
//! A thousand couples have a thousand rules, which are all one rule about different teams. Only the one about the
//! first team is kept, and that team becomes a *parameter*. The rule is broken if any teams can fill its parameters so that all
//! its conditions hold:
//!
//! ```text
//! wife1 and not husband1 and husbands       some couple's W >= 1, its -H >= 0, and all H >= 1
//! ```
//!
//! [`split`](super::split) has the words *numbers* and *totals*.

use super::TeamKind;
use super::split::{BOAT_TOTAL, NUMBERS_PER_MEMBER, PHASE_TOTAL, Split, Splitter, TeamId, TeamTerm, TotalTerm};
use crate::rules::linear::{Condition, Linear, LinearRule};
use crate::search::effort;
use alloc::{collections::BTreeMap, vec, vec::Vec};

pub struct SampleRules {
    rules: Vec<SampleRule>,
    /// The part of each sum that is over the totals.
    sums: Vec<Vec<TotalTerm>>,
    /// Where each kind's totals begin, and last, how many there are.
    first_total: Vec<usize>,
    /// The bits of all the rules' scopes.
    scopes: u16,
    /// What asking about one place costs.
    pub effort: u64,
}

struct SampleRule {
    scope: u16,
    /// The kind of team that each parameter takes.
    parameters: Vec<usize>,
    /// For each number of parameters, the conditions that can be tested as soon as so many are filled.
    stages: Vec<Vec<SampleCondition>>,
}

#[derive(Clone)]
struct SampleCondition {
    /// Its sum is an index in [`SampleRules::sums`], to which the terms are added.
    condition: Condition,
    terms: Vec<ParameterTerm>,
}

/// A multiple of one number of the team that fills a parameter.
#[derive(Clone, Copy)]
struct ParameterTerm {
    parameter: usize,
    number: usize,
    times: i64,
}

/// How many of one member are in a place, and how many were in the previous load.
pub struct Presence {
    pub here: u32,
    pub previous: u32,
}

/// Some teams of one kind that have the same numbers.
#[derive(Clone, Copy)]
struct CountedTeams {
    kind: usize,
    /// How many of them do not fill a parameter.
    spare: u32,
    /// Where their numbers begin.
    numbers: usize,
}

/// Who is in one place.
#[derive(Default)]
pub struct Census {
    teams: Vec<CountedTeams>,
    numbers: Vec<i64>,
    totals: Vec<i64>,
    heads: i64,
    /// The value of each of [`SampleRules::sums`].
    sums: Vec<i64>,
    /// For each parameter that has been filled, where its team's numbers begin.
    filled: Vec<usize>,
    /// How many teams have been tried for a parameter.
    pub tried: u64,
}

impl SampleRules {
    pub fn new(linear: &Linear, kinds: &[TeamKind]) -> Self {
        let splitter = Splitter::new(kinds);
        let splits: Vec<Split> = linear.sums.iter().map(|sum| splitter.split(sum)).collect();
        let mut rules: Vec<SampleRule> =
            linear.rules.iter().filter_map(|rule| SampleRule::new(rule, &splits)).collect();

        // Only the sums that those rules use are kept, so they get new numbers.
        let mut sums = Vec::new();
        let mut new_numbers = BTreeMap::new();
        for SampleCondition { condition, .. } in rules.iter_mut().flat_map(|rule| &mut rule.stages).flatten() {
            condition.sum = *new_numbers.entry(condition.sum).or_insert_with(|| {
                sums.push(splits[condition.sum as usize].totals.clone());
                sums.len() as u32 - 1
            });
        }
        let first_total = splitter.first_total;
        let addends: u64 = sums.iter().map(|sum| 2 + sum.len() as u64).sum();
        let items = (rules.len() + first_total[kinds.len()]) as u64;
        let effort = effort::CENSUS + effort::ADDEND * addends + effort::CENSUS_ITEM * items;
        let scopes = rules.iter().fold(0, |all, rule| all | rule.scope);
        Self { rules, sums, first_total, scopes, effort }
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
        census.totals.resize(self.first_total[self.first_total.len() - 1], 0);
        census.totals[BOAT_TOTAL] = has_boat.into();
        census.totals[PHASE_TOTAL] = phase.into();
        census.heads = 0;
    }

    /// Counts so many teams of one kind, which all have these members.
    #[inline]
    pub fn add(&self, census: &mut Census, kind: usize, teams: u32, members: impl Iterator<Item = Presence>) {
        if teams == 0 {
            return;
        }
        census.teams.push(CountedTeams { kind, spare: teams, numbers: census.numbers.len() });
        let teams = i64::from(teams);
        let totals = census.totals[self.first_total[kind]..].as_chunks_mut::<NUMBERS_PER_MEMBER>().0;
        for (member, [all_here, all_previous]) in members.zip(totals) {
            let here = i64::from(member.here);
            let previous = i64::from(member.previous);
            census.numbers.extend([here, previous]);
            *all_here += teams * here;
            *all_previous += teams * previous;
            census.heads += teams * here;
        }
    }

    /// Whether those counted break a rule that applies in `scope`. An empty place breaks none.
    #[inline]
    pub fn are_broken(&self, census: &mut Census, scope: u16) -> bool {
        let Census { sums, totals, filled, .. } = census;
        let value = |sum: &Vec<TotalTerm>| sum.iter().map(|term| totals[term.total] * term.times).sum::<i64>();
        sums.clear();
        sums.extend(self.sums.iter().map(value));
        filled.clear();
        census.heads > 0 && self.rules.iter().any(|rule| rule.scope & scope != 0 && rule.can_be_filled(census))
    }
}

impl SampleRule {
    /// `None` unless the teams that `rule` singles out are the first of their kinds. Any other is a copy of one that is.
    fn new(rule: &LinearRule, splits: &[Split]) -> Option<Self> {
        let team_terms = |condition: &Condition| &splits[condition.sum as usize].teams;
        let mut teams: Vec<TeamId> = rule.conditions.iter().flat_map(team_terms).map(|term| term.team).collect();
        teams.sort_unstable();
        teams.dedup();
        let are_the_first = |of_a_kind: &[TeamId]| of_a_kind.iter().map(|team| team.index).eq(0..of_a_kind.len());
        if !teams.chunk_by(|a, b| a.kind == b.kind).all(are_the_first) {
            return None;
        }
        let as_a_parameter = |&TeamTerm { team, number, times }: &TeamTerm| ParameterTerm {
            parameter: teams.partition_point(|&other| other < team),
            number,
            times,
        };
        let mut stages = vec![Vec::new(); teams.len() + 1];
        for &condition in &rule.conditions {
            let terms: Vec<ParameterTerm> = team_terms(&condition).iter().map(as_a_parameter).collect();
            let stage = terms.iter().map(|term| term.parameter + 1).max().unwrap_or(0);
            stages[stage].push(SampleCondition { condition, terms });
        }
        Some(Self { scope: rule.scope, parameters: teams.iter().map(|team| team.kind).collect(), stages })
    }

    /// Whether the conditions hold for the parameters filled so far, and the rest can be filled so that all do. It backtracks.
    fn can_be_filled(&self, census: &mut Census) -> bool {
        let stage = census.filled.len();
        let holds = |SampleCondition { condition, terms }: &SampleCondition| {
            let value = |term: &ParameterTerm| term.times * census.numbers[census.filled[term.parameter] + term.number];
            condition.accepts(census.sums[condition.sum as usize] + terms.iter().map(value).sum::<i64>())
        };
        if !self.stages[stage].iter().all(holds) {
            return false;
        }
        let Some(&wanted) = self.parameters.get(stage) else { return true };
        for index in 0..census.teams.len() {
            let CountedTeams { kind, spare, numbers } = census.teams[index];
            census.tried += 1;
            if kind != wanted || spare == 0 {
                continue;
            }
            census.teams[index].spare -= 1;
            census.filled.push(numbers);
            let is_broken = self.can_be_filled(census);
            census.filled.pop();
            census.teams[index].spare += 1;
            if is_broken {
                return true;
            }
        }
        false
    }
}
