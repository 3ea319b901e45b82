//! Splitting a sum over roles into a part over whole kinds, and a part over the teams that it singles out.
//!
//! A team's *numbers* are, for each member, how many are here and how many were in the previous load. The *totals* are
//! whether the boat is here, the phase, and then each kind's numbers summed over its teams. With three couples:
//!
//! ```text
//! H2 + H3      is      (all H, which is a total)  -  (H of the first couple)
//! ```

use super::{TeamKind, usual};
use crate::puzzle::Source;
use crate::rules::linear::{Addend, Sum};
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// The first totals.
pub const BOAT_TOTAL: usize = 0;
pub const PHASE_TOTAL: usize = 1;

/// Each member has a number for "here", and then one for "previous".
pub const NUMBERS_PER_MEMBER: usize = 2;

/// One team of one kind.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TeamId {
    pub kind: usize,
    pub index: usize,
}

/// A multiple of one of the totals.
#[derive(Clone, Copy)]
pub struct TotalTerm {
    pub total: usize,
    pub times: i64,
}

/// A multiple of one of a team's numbers.
pub struct TeamTerm {
    pub team: TeamId,
    pub number: usize,
    pub times: i64,
}

#[derive(Default)]
pub struct Split {
    pub totals: Vec<TotalTerm>,
    pub teams: Vec<TeamTerm>,
}

/// Where a role is among the kinds.
#[derive(Clone, Copy, Default)]
struct Address {
    team: TeamId,
    member: usize,
}

pub struct Splitter<'a> {
    kinds: &'a [TeamKind],
    addresses: Vec<Address>,
    /// Where each kind's totals begin, and last, how many there are.
    pub first_total: Vec<usize>,
}

impl<'a> Splitter<'a> {
    pub fn new(kinds: &'a [TeamKind]) -> Self {
        let mut addresses = vec![Address::default(); kinds.iter().flatten().flatten().count()];
        let mut first_total = vec![PHASE_TOTAL + 1];
        for (kind, teams) in kinds.iter().enumerate() {
            first_total.push(first_total[kind] + NUMBERS_PER_MEMBER * teams[0].len());
            for (index, roles) in teams.iter().enumerate() {
                for (member, &role) in roles.iter().enumerate() {
                    addresses[role as usize] = Address { team: TeamId { kind, index }, member };
                }
            }
        }
        Self { kinds, addresses, first_total }
    }

    /// Gives whole kinds the multiplier that most of their teams have, and the other teams the difference.
    pub fn split(&self, sum: &Sum) -> Split {
        let mut split = Split::default();
        // For each kind and each of its numbers, the multiplier of each team that the sum mentions.
        let mut columns = BTreeMap::<(usize, usize), BTreeMap<usize, i64>>::new();
        for &Addend { variable, times } in sum {
            match variable.source {
                Source::Boat => split.totals.push(TotalTerm { total: BOAT_TOTAL, times }),
                Source::Phase => split.totals.push(TotalTerm { total: PHASE_TOTAL, times }),
                Source::Here | Source::Previous => {
                    let Address { team, member } = self.addresses[variable.role as usize];
                    let number = NUMBERS_PER_MEMBER * member + usize::from(variable.source == Source::Previous);
                    columns.entry((team.kind, number)).or_default().insert(team.index, times);
                }
            }
        }
        for ((kind, number), multipliers) in columns {
            let teams = self.kinds[kind].len();
            let term = |index: usize, times: i64| TeamTerm { team: TeamId { kind, index }, number, times };
            let usual = usual(multipliers.values().copied(), teams);
            if usual == 0 {
                split.teams.extend(multipliers.iter().map(|(&index, &times)| term(index, times)));
            } else {
                split.totals.push(TotalTerm { total: self.first_total[kind] + number, times: usual });
                let differences = (0..teams).map(|index| term(index, multipliers.get(&index).unwrap_or(&0) - usual));
                split.teams.extend(differences.filter(|term| term.times != 0));
            }
        }
        split
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::linear::Variable;

    #[test]
    fn the_example_above() {
        let kinds = [vec![vec![0, 1], vec![2, 3], vec![4, 5]]];
        let husbands = [2, 4].map(|role| Addend { variable: Variable { source: Source::Here, role }, times: 1 });
        let split = Splitter::new(&kinds).split(&husbands.into());
        assert!(matches!(split.totals[..], [TotalTerm { total: 2, times: 1 }]));
        assert!(matches!(split.teams[..], [TeamTerm { team: TeamId { kind: 0, index: 0 }, number: 0, times: -1 }]));
    }
}
