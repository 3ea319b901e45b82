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
use crate::hash::{HashMap, Numbering, number};
use crate::merge::merge_by_key;
use crate::position::members_by_slot;
use crate::puzzle::scene::{FIRST_ROLE, HEADS, WEIGHT};
use crate::puzzle::{Comparison, Op, Source};
use alloc::vec::Vec;

/// Something that a rule counts. Only `Here` and `Previous` have a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variable {
    pub source: Source,
    pub role: u32,
}

impl Variable {
    pub fn has_a_role(self) -> bool {
        matches!(self.source, Source::Here | Source::Previous)
    }
}

/// A multiple of a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Addend {
    pub variable: Variable,
    pub times: i64,
}

impl Addend {
    fn negated(self) -> Self {
        Self { times: -self.times, ..self }
    }
}

/// Addends in order of their variables. No multiplier is 0.
pub type Sum = Vec<Addend>;

/// A sum, compared with a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Condition {
    /// The sum's number.
    pub sum: u32,
    pub bound: i64,
    /// The comparison is `!=` if this is true, and otherwise `>=`.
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

/// The bit of a scope that stands for the boat.
pub const ABOARD: u16 = 1 << 8;

/// All of a puzzle's rules.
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

/// The least and the most that something can come to.
#[derive(Clone, Copy, Default)]
pub struct Interval {
    pub least: i64,
    pub most: i64,
}

impl Interval {
    /// The interval of a multiple.
    pub fn times(self, times: i64) -> Self {
        let one = self.least * times;
        let other = self.most * times;
        Self { least: one.min(other), most: one.max(other) }
    }

    /// The interval of a sum.
    pub fn plus(self, other: Self) -> Self {
        Self { least: self.least + other.least, most: self.most + other.most }
    }
}

/// One side of a condition, spelt out over roles.
#[derive(Clone, Copy)]
struct Spelt {
    /// The sum's number, and that of its negation.
    sum: u32,
    negated: u32,
    range: Interval,
}

/// A multiple of a name in a rule.
#[derive(PartialEq, Eq, Hash)]
struct Mention {
    source: Source,
    slot: u32,
    times: i64,
}

/// Puts rules into linear form, one at a time.
pub struct Translator<'a> {
    puzzle: &'a Puzzle<'a>,
    pub sums: Numbering<Sum>,
    /// The roles in the group at each slot.
    members: Vec<Vec<u32>>,
    /// A thousand rules that mention one group of a thousand spell it out once.
    spelt: HashMap<Vec<Mention>, Spelt>,
    pub(super) terms_spelt: usize,
}

impl<'a> Translator<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>) -> Self {
        let members = members_by_slot(&puzzle.cast);
        Self { puzzle, sums: Numbering::default(), members, spelt: HashMap::default(), terms_spelt: 0 }
    }

    /// `None` if one of its conditions can never hold.
    pub fn rule(&mut self, rule: &crate::Rule) -> Option<LinearRule> {
        let mut conditions = Vec::new();
        let mut terms = Vec::new();
        for op in rule.ops {
            match *op {
                Op::Add { times, term } => terms.push(Mention { source: term.source, slot: term.slot, times }),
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

    /// The least and the most that a variable can be.
    pub(super) fn range(&self, Variable { source, role }: Variable) -> Interval {
        match source {
            Source::Here | Source::Previous => {
                Interval { least: 0, most: self.puzzle.cast.roles()[role as usize].count.into() }
            }
            Source::Boat => Interval { least: 0, most: 1 },
            Source::Phase => Interval { least: 1, most: self.puzzle.cycle.unwrap_or(1).into() },
        }
    }

    fn spell(&mut self, terms: Vec<Mention>) -> Spelt {
        if let Some(&spelt) = self.spelt.get(&terms) {
            return spelt;
        }
        let cast = &self.puzzle.cast;
        let mut sum = Sum::new();
        let roles = cast.roles().len() as u32;
        for &Mention { source, slot, times } in &terms {
            let mut add = |role: u32, times: i64| sum.push(Addend { variable: Variable { source, role }, times });
            match slot {
                _ if matches!(source, Source::Boat | Source::Phase) => add(0, times),
                HEADS => (0..roles).for_each(|role| add(role, times)),
                WEIGHT => (0..roles).for_each(|role| add(role, times * cast.weight_of(role as usize) as i64)),
                _ if slot < FIRST_ROLE + roles => add(slot - FIRST_ROLE, times),
                _ => self.members[slot as usize].iter().for_each(|&role| add(role, times)),
            }
            // A long sum of large groups is added up as it goes.
            if sum.len() > 8 * roles as usize {
                self.collect_like_terms(&mut sum);
            }
        }
        self.collect_like_terms(&mut sum);
        let ranges = sum.iter().map(|addend| self.range(addend.variable).times(addend.times));
        let range = ranges.fold(Interval::default(), Interval::plus);
        let negated = number(&mut self.sums, negation(&sum).collect());
        let spelt = Spelt { sum: number(&mut self.sums, sum), negated, range };
        *self.spelt.entry(terms).or_insert(spelt)
    }

    fn collect_like_terms(&mut self, sum: &mut Sum) {
        sum.retain(|addend| self.range(addend.variable).most > 0);
        merge_by_key(sum, |addend| addend.variable, |kept, like| kept.times += like.times);
        sum.retain(|addend| addend.times != 0);
        self.terms_spelt += sum.len();
    }
}

pub(super) fn negation(sum: &Sum) -> impl Iterator<Item = Addend> {
    sum.iter().map(|addend| addend.negated())
}

/// Adds the conditions under which the sum compares so with `bound`. `None` if it never does.
fn compare(spelt: Spelt, bound: i64, comparison: Comparison, conditions: &mut Vec<Condition>) -> Option<()> {
    let Spelt { sum, negated, range: Interval { least, most } } = spelt;
    // An outcome that cannot occur might as well be refused, which turns `a != 0` into `a >= 1`.
    let below = comparison.below && least < bound;
    let above = comparison.above && most > bound;
    let equal = comparison.equal && (least..=most).contains(&bound);
    if !below && !equal && !above {
        return None;
    } else if below && above && !equal {
        // Both ways round, so that it does not matter which side the rule's author put first.
        conditions.push(Condition { sum, bound, differs: true });
        conditions.push(Condition { sum: negated, bound: -bound, differs: true });
        return Some(());
    }
    // The sums for which it holds are one stretch, and each end of that may need a condition.
    let lowest = if below { least } else { bound + i64::from(!equal) };
    let highest = if above { most } else { bound - i64::from(!equal) };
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
