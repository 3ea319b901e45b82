//! The rules as linear conditions.
//!
//! Groups, `everyone` and `weight` are spelt out as sums over roles, and every comparison becomes
//! "at least" or "differs from". Rules that say the same in other words then mostly come out alike:
//!
//! ```text
//! not man        man == 0        man < 1        all become     -man >= 0
//! men == 2                                      becomes        al + bo + cy >= 2  and  -al - bo - cy >= -2
//! ```

use crate::Puzzle;
use crate::hash::{Map, Numbering, number};
use crate::position::GroupSlots;
use crate::puzzle::scene::{FIRST_ROLE, HEADS, WEIGHT};
use crate::puzzle::{Comparison, Op, Source};
use alloc::{vec, vec::Vec};

/// Something that a rule counts. Only `Here` and `Previous` have a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variable {
    pub source: Source,
    pub role: u32,
}

/// Variables in order, each with a multiplier that is not 0.
pub type Sum = Vec<(Variable, i64)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Condition {
    /// The sum's number.
    pub sum: u32,
    pub bound: i64,
    /// Whether the sum must differ from the bound, and not be at least that.
    pub differs: bool,
}

impl Condition {
    #[inline]
    pub fn accepts(&self, value: i64) -> bool {
        if self.differs { value != self.bound } else { value >= self.bound }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LinearRule {
    /// A bit for each place where it applies, and [`ABOARD`].
    pub scope: u16,
    /// In order. Those that always hold are left out.
    pub conditions: Vec<Condition>,
}

pub const ABOARD: u16 = 1 << 8;

pub struct Linear {
    pub sums: Numbering<Sum>,
    /// Each distinct rule, except those with a condition that never holds.
    pub rules: Numbering<LinearRule>,
}

impl Linear {
    /// `pay` is told how many terms each rule came to, and can call the work off.
    pub fn new<E>(puzzle: &Puzzle, mut pay: impl FnMut(usize) -> Result<(), E>) -> Result<Self, E> {
        let mut translator = Translator::new(puzzle);
        let mut rules = Numbering::default();
        for rule in puzzle.rules {
            if let Some(rule) = translator.rule(rule) {
                rules.insert(rule);
            }
            pay(core::mem::take(&mut translator.terms_spelt))?;
        }
        Ok(Self { sums: translator.sums, rules })
    }
}

/// A sum's number, that of its negation, and the least and the most that it can come to.
#[derive(Clone, Copy)]
struct Spelt {
    sum: u32,
    negated: u32,
    least: i64,
    most: i64,
}

pub struct Translator<'a> {
    puzzle: &'a Puzzle<'a>,
    pub sums: Numbering<Sum>,
    /// The roles in the group at each slot.
    members: Vec<Vec<u32>>,
    /// A thousand rules that mention one group of a thousand spell it out once.
    spelt: Map<Vec<(Source, u32, i64)>, Spelt>,
    terms_spelt: usize,
}

impl<'a> Translator<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>) -> Self {
        let groups = GroupSlots::new(&puzzle.cast);
        let mut members = vec![Vec::new(); puzzle.cast.slots as usize];
        for role in 0..puzzle.cast.roles().len() {
            groups.of(role).iter().for_each(|&slot| members[slot as usize].push(role as u32));
        }
        Self { puzzle, sums: Numbering::default(), members, spelt: Map::default(), terms_spelt: 0 }
    }

    /// `None` if one of its conditions can never hold.
    pub fn rule(&mut self, rule: &crate::Rule) -> Option<LinearRule> {
        let mut conditions = Vec::new();
        let mut terms = Vec::new();
        for op in rule.ops {
            match *op {
                Op::Add { times, term } => terms.push((term.source, term.slot, times)),
                Op::Test { constant, comparison } => {
                    let spelt = self.spell(core::mem::take(&mut terms));
                    compare(spelt, -constant, comparison, &mut conditions)?;
                }
            }
        }
        conditions.sort_unstable();
        conditions.dedup();
        let ashore = self.puzzle.each_place().filter(|&place| rule.applies_at(self.puzzle, place));
        let scope = ashore.map(|place| 1 << place.0).sum::<u16>() + ABOARD * u16::from(rule.applies_aboard());
        Some(LinearRule { scope, conditions })
    }

    /// Whether no place could ever break `rule`. It finds the plain contradictions, such as
    /// `wolf and not wolf`, and once the rules have been too long to examine, none.
    pub fn is_idle(&mut self, rule: &crate::Rule) -> bool {
        if self.terms_spelt > 1_000_000 || rule.ops.len() > 100 {
            return false;
        }
        let Some(LinearRule { conditions, .. }) = self.rule(rule) else { return true };
        let at_least =
            || conditions.iter().filter(|each| !each.differs).map(|each| (&self.sums[each.sum as usize], each.bound));
        let mut ranges = Map::<Variable, (i64, i64)>::default();
        for (sum, bound) in at_least() {
            if let [(variable, times)] = sum[..] {
                let (least, most) = ranges.entry(variable).or_insert(self.range(variable));
                let limit = (-bound).div_euclid(times.abs());
                if times > 0 { *least = (-limit).max(*least) } else { *most = limit.min(*most) }
            }
        }
        let most = |&(variable, times): &(Variable, i64)| {
            let (least, most) = ranges.get(&variable).copied().unwrap_or(self.range(variable));
            times * if times > 0 { most } else { least }
        };
        let are_opposite =
            |a: &Sum, b: &Sum| a.len() == b.len() && a.iter().zip(b).all(|(a, b)| (a.0, a.1) == (b.0, -b.1));
        ranges.values().any(|(least, most)| least > most)
            || at_least().any(|(sum, bound)| {
                (sum.len() <= 64 && sum.iter().map(most).sum::<i64>() < bound)
                    || at_least().any(|(other, other_bound)| bound + other_bound > 0 && are_opposite(sum, other))
            })
    }

    /// The least and the most that a variable can be.
    fn range(&self, Variable { source, role }: Variable) -> (i64, i64) {
        match source {
            Source::Here | Source::Previous => (0, self.puzzle.cast.roles()[role as usize].count.into()),
            Source::Boat => (0, 1),
            Source::Phase => (1, self.puzzle.cycle.unwrap_or(1).into()),
        }
    }

    fn spell(&mut self, terms: Vec<(Source, u32, i64)>) -> Spelt {
        if let Some(&spelt) = self.spelt.get(&terms) {
            return spelt;
        }
        let cast = &self.puzzle.cast;
        let mut parts = Sum::new();
        let roles = cast.roles().len() as u32;
        for &(source, slot, times) in &terms {
            let mut add = |role: u32, times: i64| parts.push((Variable { source, role }, times));
            match slot {
                _ if matches!(source, Source::Boat | Source::Phase) => add(0, times),
                HEADS => (0..roles).for_each(|role| add(role, times)),
                WEIGHT => (0..roles).for_each(|role| add(role, times * cast.weight_of(role as usize) as i64)),
                _ if slot < FIRST_ROLE + roles => add(slot - FIRST_ROLE, times),
                _ => self.members[slot as usize].iter().for_each(|&role| add(role, times)),
            }
            // A long sum of large groups is added up as it goes.
            if parts.len() > 8 * roles as usize {
                self.collect_like_terms(&mut parts);
            }
        }
        self.collect_like_terms(&mut parts);
        let ends =
            |&(variable, times): &(Variable, i64)| [self.range(variable).0 * times, self.range(variable).1 * times];
        let least = parts.iter().map(ends).map(|[a, b]| a.min(b)).sum();
        let most = parts.iter().map(ends).map(|[a, b]| a.max(b)).sum();
        let negated = number(&mut self.sums, parts.iter().map(|&(variable, times)| (variable, -times)).collect());
        let spelt = Spelt { sum: number(&mut self.sums, parts), negated, least, most };
        *self.spelt.entry(terms).or_insert(spelt)
    }

    fn collect_like_terms(&mut self, parts: &mut Sum) {
        parts.retain(|&(variable, _)| self.range(variable).1 > 0);
        parts.sort_by_key(|&(variable, _)| variable);
        parts.dedup_by(|later, kept| {
            kept.1 += if later.0 == kept.0 { later.1 } else { 0 };
            later.0 == kept.0
        });
        parts.retain(|&(_, times)| times != 0);
        self.terms_spelt += parts.len();
    }
}

/// Adds the conditions under which the sum compares so with `bound`. `None` if it never does.
fn compare(spelt: Spelt, bound: i64, comparison: Comparison, conditions: &mut Vec<Condition>) -> Option<()> {
    let Spelt { sum, negated, least, most } = spelt;
    // An outcome that cannot occur might as well be refused, which turns `a != 0` into `a >= 1`.
    let below = comparison.below && least < bound;
    let above = comparison.above && most > bound;
    let equal = comparison.equal && (least..=most).contains(&bound);
    let (lowest, highest) = match (below, equal, above) {
        (false, false, false) => return None,
        (true, false, true) => {
            // Both ways round, so that it does not matter which side the rule's author put first.
            conditions.extend([(sum, bound), (negated, -bound)].map(|(sum, bound)| Condition {
                sum,
                bound,
                differs: true,
            }));
            return Some(());
        }
        _ => (
            if below { least } else { bound + i64::from(!equal) },
            if above { most } else { bound - i64::from(!equal) },
        ),
    };
    conditions.extend((lowest > least).then_some(Condition { sum, bound: lowest, differs: false }));
    conditions.extend((highest < most).then_some(Condition { sum: negated, bound: -highest, differs: false }));
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::{self, Arena};

    #[test]
    fn spellings_of_one_rule_come_out_alike() {
        let arena = Arena::new();
        let puzzle = catalogue::couples(&arena, 2).unwrap();
        let mut translator = Translator::new(&puzzle);
        let mut translate = |text| translator.rule(&catalogue::rule(&arena, &puzzle.cast, text).unwrap());
        let usual = translate("W1 and not H1 and husbands");
        assert_eq!(usual.as_ref().unwrap().conditions.len(), 3);
        assert_eq!(translate("H2 + H1 != 0 and 1 > H1 and W1 == 1 and W2 >= 0"), usual);
        assert_ne!(translate("W1 and not H1 and H2"), usual);
        assert_eq!(translate("H1 > 3"), None);
    }
}
