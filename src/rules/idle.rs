//! Rules that no place could ever break, which are probably slips.

use super::linear::{Addend, Interval, Sum, Translator, Variable, negation};
use crate::Rule;
use crate::hash::HashMap;
use alloc::vec::Vec;

/// This is only for a warning, so it gives up on a rule, a sum or a whole puzzle that is longer than these.
const MAX_OPS: usize = 100;
const MAX_ADDENDS: usize = 64;
const MAX_TERMS_IN_ALL: usize = 1_000_000;

/// The condition that a sum is at least a bound.
struct AtLeast<'a> {
    sum: &'a Sum,
    bound: i64,
}

impl Translator<'_> {
    /// Whether `rule` plainly contradicts itself, as `wolf and not wolf` does.
    pub fn is_idle(&mut self, rule: &Rule) -> bool {
        if self.terms_spelt > MAX_TERMS_IN_ALL || rule.ops.len() > MAX_OPS {
            return false;
        }
        let Some(rule) = self.rule(rule) else { return true };
        let bounds = rule.conditions.iter().filter(|condition| !condition.differs);
        let bounds: Vec<AtLeast> = bounds
            .map(|condition| AtLeast { sum: &self.sums[condition.sum as usize], bound: condition.bound })
            .collect();

        let ranges = self.narrowed_ranges(&bounds);
        let most = |&Addend { variable, times }: &Addend| {
            ranges.get(&variable).copied().unwrap_or(self.range(variable)).times(times).most
        };
        let is_out_of_reach =
            |each: &AtLeast| each.sum.len() <= MAX_ADDENDS && each.sum.iter().map(most).sum::<i64>() < each.bound;
        // `x >= 3` and `-x >= -2` cannot both hold.
        let clash = |one: &AtLeast, other: &AtLeast| {
            one.bound + other.bound > 0 && negation(one.sum).eq(other.sum.iter().copied())
        };
        ranges.values().any(|range| range.least > range.most)
            || bounds.iter().any(|one| is_out_of_reach(one) || bounds.iter().any(|other| clash(one, other)))
    }

    /// What each variable can be, given the conditions that are about it alone.
    fn narrowed_ranges(&self, bounds: &[AtLeast]) -> HashMap<Variable, Interval> {
        let mut ranges = HashMap::<Variable, Interval>::default();
        for &AtLeast { sum, bound } in bounds {
            let [Addend { variable, times }] = sum[..] else { continue };
            let range = ranges.entry(variable).or_insert(self.range(variable));
            // `2x >= 3` is `x >= 2`, and `-2x >= -3` is `x <= 1`.
            let limit = (-bound).div_euclid(times.abs());
            if times > 0 {
                range.least = range.least.max(-limit);
            } else {
                range.most = range.most.min(limit);
            }
        }
        ranges
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::{self, Arena};

    #[test]
    fn contradictions_are_found_and_near_misses_are_not() {
        let arena = Arena::new();
        let puzzle = catalogue::missionaries(&arena, 5, 5).unwrap();
        let mut translator = Translator::new(&puzzle);
        let mut is_idle = |text| translator.is_idle(&catalogue::rule(&arena, &puzzle.cast, text).unwrap());
        for text in ["M and not M", "2 * M > 2 and 2 * M < 4", "M > C and C > M", "M + C > 7 and M < 3"] {
            assert!(is_idle(text), "{text}");
        }
        for text in ["M and not C", "2 * M > 2 and 2 * M < 5", "M >= C and C >= M", "M + C > 7 and M < 4"] {
            assert!(!is_idle(text), "{text}");
        }
    }
}
