//! What would give an impossible puzzle a plan. Each answer takes searches of its own, on small
//! budgets, so that the verdict is never held up for long.

use super::capacity::Capacity;
use super::effort;
use super::limit::{Limits, Meter};
use super::{Plan, Solver, Stopped};
use crate::Rule;
use alloc::vec::Vec;
use core::sync::atomic::AtomicU32;

/// The effort for all the searches that try boats, and for all those that try rules.
const EFFORT: u32 = 100_000_000;

/// Each rule takes searches of its own, so with more than this a large puzzle would spend its budget
/// in vain. Such a puzzle gets a fifth of `EFFORT` for its rules.
const FEW_RULES: usize = 12;

/// What would give a puzzle a plan. Each is `None` if there is no such thing, or if the search for it was cut short.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remedies {
    /// The fewest seats, above the puzzle's, that work.
    pub seats: Option<MoreSeats>,
    /// The indices of the rules whose removal alone is enough.
    pub without_rule: Option<Vec<usize>>,
    /// The indices of some rules that together leave no plan, even if all the others are dropped. Dropping any
    /// one of them as well would allow a plan. It is empty if there is no plan even without rules.
    pub rules_to_blame: Option<Vec<usize>>,
    /// Whether any of those searches was cut short.
    pub is_cut_short: bool,
}

/// A boat that works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoreSeats {
    /// How many it holds.
    pub seats: u32,
    /// How many crossings an optimal plan takes with it.
    pub crossings: usize,
    /// How long that takes.
    pub time: u64,
}

impl Solver<'_> {
    /// What would give the puzzle a plan, given that it has none.
    ///
    /// ```
    /// use river_crossing::catalogue::{self, Arena};
    /// use river_crossing::search::Solver;
    ///
    /// let arena = Arena::new();
    /// let puzzle = catalogue::missionaries(&arena, 4, 4)?;
    /// let remedies = Solver::new(&puzzle)?.remedies();
    /// assert_eq!(remedies.seats.map(|boat| (boat.seats, boat.crossings)), Some((3, 9)));
    /// assert_eq!(remedies.without_rule, Some(vec![0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remedies(&self) -> Remedies {
        let seats_budget = AtomicU32::new(EFFORT);
        let rules_budget = AtomicU32::new(if self.puzzle.rules.len() <= FEW_RULES { EFFORT } else { EFFORT / 5 });
        let for_seats = Limits { budget: Some(&seats_budget), ..self.limits };
        let for_rules = Limits { budget: Some(&rules_budget), ..self.limits };
        let seats = self.puzzle.seats.map_or(Ok(None), |seats| self.seats_above(seats, for_seats));
        let (rules_to_blame, without_rule) = self.blame_rules(for_rules).ok().unzip();
        let is_cut_short = seats.is_err() || rules_to_blame.is_none();
        let without_rule = without_rule.filter(|rules| !rules.is_empty());
        Remedies { seats: seats.ok().flatten(), without_rule, rules_to_blame, is_cut_short }
    }

    /// For each rule, an optimal plan of the puzzle without it. The searches share about four seconds' effort.
    pub fn plans_without_each_rule(&self) -> impl Iterator<Item = Result<Option<Plan>, Stopped>> {
        let budget = AtomicU32::new(u32::MAX);
        let all = 0..self.puzzle.rules.len();
        all.clone().map(move |dropped| {
            self.plan_with(
                &mut all.clone().filter(|&rule| rule != dropped),
                Limits { budget: Some(&budget), ..self.limits },
            )
        })
    }

    /// An optimal plan of the puzzle with only these rules.
    fn plan_with(&self, kept: &mut dyn Iterator<Item = usize>, limits: Limits) -> Result<Option<Plan>, Stopped> {
        let parts = self.puzzle.cast.roles().len() + self.puzzle.rules.len();
        Meter::new(limits).spend(effort::VARIANT + effort::VARIANT_PART * parts as u64)?;
        let rules: Vec<Rule> = kept.map(|index| self.puzzle.rules[index]).collect();
        Solver::with_limits(&self.puzzle.with_fewer_rules(&rules), limits).optimal_plan()
    }

    /// The smallest boat with which there is a plan, whatever seats the puzzle has.
    ///
    /// # Errors
    ///
    /// If one of the searches meets a limit.
    pub fn fewest_seats(&self) -> Result<Option<MoreSeats>, Stopped> {
        self.seats_above(0, self.limits.with_effort(self.limits.effort / 4))
    }

    /// The smallest boat with more than `too_few` seats that works. More seats never hurt, so this is an
    /// [exponential search](https://en.wikipedia.org/wiki/Exponential_search): it takes ever longer strides until a boat
    /// works, and then halves the gap.
    fn seats_above(&self, mut too_few: u32, limits: Limits) -> Result<Option<MoreSeats>, Stopped> {
        let with = |seats: u32| -> Result<Option<MoreSeats>, Stopped> {
            let plan = Solver::with_limits(&self.puzzle.seats(seats), limits).optimal_plan()?;
            Ok(plan.map(|plan| MoreSeats { seats, crossings: plan.crossings(), time: plan.time }))
        };
        // More seats than could ever be filled would change nothing.
        let fillable = Capacity::new(&self.puzzle.seats(u32::MAX)).seats;
        let most = u32::try_from(fillable).unwrap_or(u32::MAX).max(1);
        let first = too_few;
        let mut enough = loop {
            if too_few >= most {
                return Ok(None);
            }
            let seats = too_few.saturating_add(1 + (too_few - first) / 3).min(most);
            match with(seats)? {
                Some(enough) => break enough,
                None => too_few = seats,
            }
        };
        while enough.seats - too_few > 1 {
            let seats = too_few.midpoint(enough.seats);
            match with(seats)? {
                Some(fewer) => enough = fewer,
                None => too_few = seats,
            }
        }
        Ok(Some(enough))
    }

    /// The rules that are to blame, and those whose removal alone is enough.
    ///
    /// It drops each rule in turn for good, unless that lets a plan through. Those left are to blame, and any
    /// rule whose removal alone is enough must be among them.
    fn blame_rules(&self, limits: Limits) -> Result<(Vec<usize>, Vec<usize>), Stopped> {
        let all = 0..self.puzzle.rules.len();
        let has_plan = |kept: &mut dyn Iterator<Item = usize>| Ok(self.plan_with(kept, limits)?.is_some());
        let mut to_blame: Vec<usize> = all.clone().collect();
        for rule in all.clone().rev() {
            if !has_plan(&mut to_blame.iter().copied().filter(|&other| other != rule))? {
                to_blame.retain(|&other| other != rule);
            }
        }
        let mut enough_alone = Vec::new();
        for &rule in &to_blame {
            if to_blame.len() == all.len() || has_plan(&mut all.clone().filter(|&other| other != rule))? {
                enough_alone.push(rule);
            }
        }
        Ok((to_blame, enough_alone))
    }
}
