//! The rules as forbidden patterns of individuals, however they were spelt.
//!
//! Where everyone is an individual, a sum reaches its bound in only so many least ways, and each is
//! a pattern: these are there, and those are not. The boat counts as one more individual.
//!
//! ```text
//! wolf + goat + cabbage > 1 and not boat       is       wolf, goat, no boat
//!                                                       wolf, cabbage, no boat
//!                                                       goat, cabbage, no boat
//! ```

use super::linear::{ABOARD, Condition, Linear, LinearRule, Variable};
use crate::puzzle::Source;
use crate::{Cast, Place};
use alloc::{vec, vec::Vec};

/// The boat's bit, which no party uses.
pub const BOAT: u64 = 1 << 63;

/// A rule that comes to more patterns than this is left to `Puzzle::breach`.
const MOST_PER_RULE: usize = 64;

#[derive(Clone, Copy)]
pub struct Pattern {
    pub present: u64,
    pub absent: u64,
    scope: u16,
}

impl Pattern {
    pub fn applies_at(&self, place: Place) -> bool {
        self.scope >> place.0 & 1 == 1
    }

    pub fn applies_aboard(&self) -> bool {
        self.scope & ABOARD != 0
    }
}

#[derive(Default)]
pub struct Patterns {
    pub forbidden: Vec<Pattern>,
    /// Whether the rules forbid more than these.
    pub is_partial: bool,
}

impl Patterns {
    /// Only for a puzzle of individuals, with no memory.
    pub fn new(cast: &Cast, linear: &Linear) -> Self {
        let mut all = Self::default();
        for rule in &linear.rules {
            // A pattern with nobody present would also match an empty place, which breaks no rule.
            let has_someone = |patterns: &Vec<Pattern>| patterns.iter().all(|pattern| pattern.present & !BOAT != 0);
            match of_rule(cast, linear, rule).filter(has_someone) {
                Some(patterns) => all.forbidden.extend(patterns),
                None => all.is_partial = true,
            }
        }
        all
    }
}

fn of_rule(cast: &Cast, linear: &Linear, rule: &LinearRule) -> Option<Vec<Pattern>> {
    let anything = Pattern { present: 0, absent: 0, scope: rule.scope };
    rule.conditions.iter().try_fold(vec![anything], |so_far, &Condition { sum, bound, differs }| {
        let bit = |Variable { source, role }| if source == Source::Boat { BOAT } else { cast.field(role as usize) };
        let sum = Some(&linear.sums[sum as usize]).filter(|_| !differs)?;
        let mut terms: Vec<(u64, i64)> = sum.iter().map(|&(variable, times)| (bit(variable), times)).collect();
        terms.sort_by_key(|&(_, times)| -times.abs());
        let least: i64 = terms.iter().map(|&(_, times)| times.min(0)).sum();
        let mut narrowed = Vec::new();
        so_far.into_iter().try_for_each(|pattern| narrow(pattern, &terms, bound - least, &mut narrowed))?;
        narrowed.retain(|pattern| pattern.present & pattern.absent == 0);
        Some(narrowed)
    })
}

/// Adds each least way to raise the sum of `terms` by `need` above its lowest: by the presence of
/// someone who adds to it, or the absence of someone who takes away. `None` if they are too many.
fn narrow(pattern: Pattern, terms: &[(u64, i64)], need: i64, found: &mut Vec<Pattern>) -> Option<()> {
    if need <= 0 {
        found.push(pattern);
    } else if let [(bit, times), rest @ ..] = terms
        && terms.iter().map(|(_, times)| times.abs()).sum::<i64>() >= need
    {
        let (present, absent) = if *times > 0 { (*bit, 0) } else { (0, *bit) };
        let with = Pattern { present: pattern.present | present, absent: pattern.absent | absent, ..pattern };
        narrow(with, rest, need - times.abs(), found)?;
        narrow(pattern, rest, need, found)?;
    }
    (found.len() <= MOST_PER_RULE).then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::WOLF_GOAT_CABBAGE;
    use crate::catalogue::{self, Arena};

    #[test]
    fn a_sum_is_its_least_ways() {
        let arena = Arena::new();
        let puzzle = WOLF_GOAT_CABBAGE;
        let rules = [catalogue::rule(&arena, &puzzle.cast, "wolf + goat + cabbage > 1 and not boat").unwrap()];
        let puzzle = puzzle.replace_rules(&rules);
        let linear = Linear::new(&puzzle, |_| Ok::<(), ()>(())).unwrap();
        let Patterns { forbidden, is_partial } = Patterns::new(&puzzle.cast, &linear);
        let masks: Vec<_> = forbidden.iter().map(|pattern| (pattern.present, pattern.absent)).collect();
        assert_eq!((masks, is_partial), (vec![(0b110, BOAT), (0b101, BOAT), (0b011, BOAT)], false));
    }
}
