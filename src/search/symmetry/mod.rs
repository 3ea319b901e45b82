//! Who is interchangeable with whom, found from the puzzle itself.
//!
//! A *team* is some roles that belong together, such as a couple; most individuals are a team of
//! one. A *kind* is teams that can be swapped for each other without changing the puzzle. A state
//! then needs to say only how many teams of each kind are in each *pose*:
//!
//! ```text
//! H1 W1 H2 W2 H3 -> W3 H4 W4       is       2 x (H W -> .)   1 x (H -> W)   1 x (. -> H W)
//! ```
//!
//! Teams are guessed, by [`colours`] and [`teams`], and then proved, here. A guess that is not
//! proved is dropped, so a bad guess costs time and never an answer.

mod classes;
mod colours;
mod description;
mod key;
mod loading;
mod naming;
mod poses;
mod sample_rules;
mod signature;
mod split;
mod teams;

pub use classes::Classes;
pub use description::{Class, DescribedCell, Member};

use super::limit::Meter;
use super::{Solver, Stopped};
use crate::Puzzle;
use crate::hash::number_of;
use crate::position::Position;
use crate::puzzle::MAX_PLACES;
use crate::rules::linear::{Addend, Condition, Linear, LinearRule, Sum};
use crate::search::effort;
use alloc::{boxed::Box, vec, vec::Vec};
use poses::Whereabouts;
use sample_rules::SampleRules;

/// Interchangeable teams. Each lists its roles in the same order: husband and then wife, say.
pub type TeamKind = Vec<Vec<u32>>;

pub struct Symmetry {
    /// Every role is in exactly one team of one kind.
    pub kinds: Vec<TeamKind>,
    rules: SampleRules,
    purpose: Purpose,
}

/// What the classes are for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Finding and counting plans. The way on from a state does not depend on where anyone started.
    Plans,
    /// Listing the states that can be reached. A class is reached whole only if its teams start alike.
    Reachable,
}

/// Everything about a role that a swap must keep, apart from the rules.
#[derive(PartialEq, Eq, Hash)]
struct Traits {
    count: u32,
    rows: bool,
    weight: u64,
    time: u32,
    trips: Option<u32>,
    goal: [Option<u32>; MAX_PLACES],
    start: Option<Whereabouts>,
}

impl Traits {
    fn of_all(solver: &Solver, purpose: Purpose) -> Vec<Self> {
        let puzzle = solver.puzzle;
        let position = Position::start(puzzle);
        let traits = |(index, role): (usize, &crate::Role)| {
            let mut goal = [None; _];
            for place in puzzle.each_place() {
                goal[place.index()] = puzzle.goal_count(index, place);
            }
            let &crate::Role { count, rows, time, trips, .. } = role;
            let start = (purpose == Purpose::Reachable).then(|| Whereabouts::of(&position, index));
            Self { count, rows, weight: solver.capacity().weights[index], time, trips, goal, start }
        };
        puzzle.cast.roles().iter().enumerate().map(traits).collect()
    }
}

impl Solver<'_> {
    pub(super) fn symmetry(&self, purpose: Purpose) -> Result<&Symmetry, Stopped> {
        let find = || Box::new(Symmetry::new(self, purpose));
        self.symmetries[purpose as usize].get_or_init(find).as_ref().map_err(|&stopped| stopped)
    }
}

impl Symmetry {
    fn new(solver: &Solver, purpose: Purpose) -> Result<Self, Stopped> {
        let linear = solver.linear()?;
        let mut meter = Meter::new(solver.limits);
        let traits = Traits::of_all(solver, purpose);
        let size = traits.len() + linear.rules.len() + linear.sums.iter().map(Vec::len).sum::<usize>();
        meter.spend(effort::COLOURING * size as u64)?;
        let mut kinds = Vec::new();
        for kind in teams::guess(linear, &colours::refine(linear, &traits)) {
            meter.spend(if kind.len() > 1 { effort::SYMMETRY_PROOF * size as u64 } else { 0 })?;
            if kind.len() > 1 && are_interchangeable(&kind, linear, &traits) {
                kinds.push(kind);
            } else {
                kinds.extend(kind.into_iter().flatten().map(|role| vec![vec![role]]));
            }
        }
        kinds.sort_unstable_by_key(|kind| kind[0][0]);
        Ok(Self { rules: SampleRules::new(linear, &kinds), kinds, purpose })
    }

    /// About how many states a class holds: `n` teams have `places^n` states, in far fewer classes.
    pub fn saving(&self, places: usize) -> f64 {
        let with_one_more = |teams: usize| (places * teams) as f64 / (teams + places - 1) as f64;
        self.kinds.iter().flat_map(|kind| (1..=kind.len()).map(with_one_more)).product()
    }

    /// How many there are of each member of each kind.
    pub fn head_counts(&self, puzzle: &Puzzle) -> impl Iterator<Item = u32> {
        let count = |role: u32| puzzle.cast.roles()[role as usize].count;
        self.kinds.iter().flat_map(move |kind| kind[0].iter().map(move |&role| count(role) * kind.len() as u32))
    }
}

/// Swapping the first two teams, and moving every team along by one, can be combined into any
/// rearrangement at all. So if those two leave the puzzle as it is, they all do.
fn are_interchangeable(kind: &TeamKind, linear: &Linear, traits: &[Traits]) -> bool {
    [2, kind.len()].into_iter().all(|teams| {
        // What becomes of each role when the first so many teams move along by one.
        let mut image: Vec<u32> = (0..traits.len() as u32).collect();
        for team in 0..teams {
            kind[team].iter().zip(&kind[(team + 1) % teams]).for_each(|(&role, &next)| image[role as usize] = next);
        }
        image.iter().zip(traits).all(|(&other, own)| traits[other as usize] == *own) && keeps_the_rules(linear, &image)
    })
}

/// Whether every rule is still a rule when each role is replaced by its image.
fn keeps_the_rules(linear: &Linear, image: &[u32]) -> bool {
    let renamed = |sum: &Sum| {
        let rename = |&(mut addend): &Addend| {
            if addend.variable.has_a_role() {
                addend.variable.role = image[addend.variable.role as usize];
            }
            addend
        };
        let mut sum: Sum = sum.iter().map(rename).collect();
        sum.sort();
        number_of(&linear.sums, &sum)
    };
    let sums: Vec<Option<u32>> = linear.sums.iter().map(renamed).collect();
    linear.rules.iter().all(|rule| {
        let rename = |condition: &Condition| Some(Condition { sum: sums[condition.sum as usize]?, ..*condition });
        let Some(mut conditions) = rule.conditions.iter().map(rename).collect::<Option<Vec<_>>>() else { return false };
        conditions.sort_unstable();
        number_of(&linear.rules, &LinearRule { scope: rule.scope, conditions }).is_some()
    })
}

/// The value that over half of `size` like roles have, or else 0. Those whose value is 0 need not be listed.
fn usual<T: Copy + Ord + Default>(values: impl Iterator<Item = T>, size: usize) -> T {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).find(|run| 2 * run.len() > size).map_or(T::default(), |run| run[0])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::{self, Arena};

    #[test]
    fn couples_are_teams_and_a_wrong_guess_is_not_proved() {
        let arena = Arena::new();
        let puzzle = catalogue::couples(&arena, 3).unwrap();
        let solver = Solver::new(&puzzle).unwrap();
        assert_eq!(solver.symmetry(Purpose::Plans).unwrap().kinds, [[[0, 1], [2, 3], [4, 5]]]);
        let linear = solver.linear().unwrap();
        let traits = Traits::of_all(&solver, Purpose::Plans);
        assert!(!are_interchangeable(&vec![vec![0], vec![2], vec![4]], linear, &traits));
        assert!(!are_interchangeable(&vec![vec![0, 1], vec![2, 5], vec![4, 3]], linear, &traits));
    }
}
