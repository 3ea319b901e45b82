//! The rules as forbidden patterns of individuals, however they were spelt.
//!
//! Where everyone is an individual, a sum reaches its bound in only so many minimal ways, and each is
//! a pattern: these are there, and those are not. The boat counts as one more individual.
//!
//! ```text
//! wolf + goat + cabbage > 1 and not boat       is       wolf, goat, no boat
//!                                                       wolf, cabbage, no boat
//!                                                       goat, cabbage, no boat
//! ```

use super::linear::{ABOARD, Addend, Condition, Linear, LinearRule};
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

/// One individual's part in a sum.
#[derive(Clone, Copy)]
struct Share {
    bit: u64,
    times: i64,
}

/// The patterns that break a rule, unless they are too many or it has a `!=`.
fn of_rule(cast: &Cast, linear: &Linear, rule: &LinearRule) -> Option<Vec<Pattern>> {
    let share = |&Addend { variable, times }: &Addend| {
        let bit = if variable.source == Source::Boat { BOAT } else { cast.field(variable.role as usize) };
        Share { bit, times }
    };
    let mut patterns = vec![Pattern { present: 0, absent: 0, scope: rule.scope }];
    for &Condition { sum, bound, differs } in &rule.conditions {
        if differs {
            return None;
        }
        let mut shares: Vec<Share> = linear.sums[sum as usize].iter().map(share).collect();
        shares.sort_by_key(|share| -share.times.abs());
        let lowest: i64 = shares.iter().map(|share| share.times.min(0)).sum();
        for pattern in core::mem::take(&mut patterns) {
            narrow(pattern, &shares, bound - lowest, &mut patterns)?;
        }
        patterns.retain(|pattern| pattern.present & pattern.absent == 0);
    }
    Some(patterns)
}

/// Adds each minimal way to raise the sum of `shares` by `need` above its lowest: by the presence of
/// someone who adds to it, or the absence of someone who takes away. `None` if they are too many.
fn narrow(pattern: Pattern, shares: &[Share], need: i64, found: &mut Vec<Pattern>) -> Option<()> {
    if need <= 0 {
        found.push(pattern);
    } else if let [Share { bit, times }, rest @ ..] = shares
        && shares.iter().map(|share| share.times.abs()).sum::<i64>() >= need
    {
        let with_this_one = if *times > 0 {
            Pattern { present: pattern.present | bit, ..pattern }
        } else {
            Pattern { absent: pattern.absent | bit, ..pattern }
        };
        narrow(with_this_one, rest, need - times.abs(), found)?;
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
    fn a_sum_is_its_minimal_patterns() {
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
