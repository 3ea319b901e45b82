//! Why there is no plan.

use super::effort;
use super::{BigUint, Solver, Stopped};
use crate::position::{Load, Position};
use crate::puzzle::{Breach, Fault, Place, Source};
use crate::rules::linear::{ABOARD, Condition};
use alloc::vec::Vec;

/// Why a puzzle has no plan. [`Solver::remedies`] says what would give it one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoPlan {
    /// The start breaks a rule.
    UnsafeStart(Breach),
    /// The goal breaks a rule, wherever the boat ends.
    UnsafeGoal(Breach),
    /// Nobody who rows is at this place, where the boat starts.
    NoRower(Place),
    /// Someone who has to cross fits no legal load.
    Stranded {
        /// The role's index.
        role: usize,
        /// The least that the boat could take it with: alone, or with the lightest rower.
        load: Load,
        /// What is wrong with that.
        fault: Fault,
    },
    /// The goal is not among the states that can be reached.
    Enclosed {
        /// How many can be.
        reachable: BigUint,
    },
}

/// The most effort to spend on looking through the loads for someone whom the rules keep out of the boat.
const EFFORT_ON_LOADS: u64 = 1_000_000;

impl Solver<'_> {
    /// Why there is no plan, or `None` if there is one.
    ///
    /// ```
    /// use river_crossing::catalogue::{self, Arena};
    /// use river_crossing::search::{NoPlan, Solver};
    ///
    /// let arena = Arena::new();
    /// let puzzle = catalogue::missionaries(&arena, 4, 4).unwrap();
    /// assert_eq!(Solver::new(&puzzle)?.why_no_plan()?, Some(NoPlan::Enclosed { reachable: 11u8.into() }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the search meets a limit.
    pub fn why_no_plan(&self) -> Result<Option<NoPlan>, Stopped> {
        if let Some(obstacle) = self.obstacle() {
            return Ok(Some(obstacle));
        }
        Ok(self.size_of_enclosure()?.map(|reachable| NoPlan::Enclosed { reachable }))
    }

    /// The reason why there is no plan, if there is one that needs no search.
    pub fn obstacle(&self) -> Option<NoPlan> {
        let mut start = Position::start(self.puzzle);
        self.quick_obstacle(&start).or_else(|| self.kept_out_by_rules(&mut start))
    }

    /// The part of [`Solver::obstacle`] that is quick enough to come before every search.
    pub(super) fn quick_obstacle(&self, from: &Position) -> Option<NoPlan> {
        let puzzle = self.puzzle;
        let cast = &self.puzzle.cast;
        if let Some(breach) = puzzle.breach_in(from.scene()) {
            return Some(NoPlan::UnsafeStart(breach));
        } else if from.is_goal() {
            return None;
        } else if let Some(breach) = self.breach_at_the_goal() {
            return Some(NoPlan::UnsafeGoal(breach));
        } else if !puzzle.crowd_at(from.scene(), from.boat()).can_row(cast) {
            return Some(NoPlan::NoRower(from.boat()));
        }
        let rower = self.lightest_rower()?;
        (0..cast.roles().len()).find_map(|role| {
            let load = self.least_load(role, rower);
            // Asking the rules about every role's load would cost too much for a large cast.
            let fault = if puzzle.is_tired(from.scene(), role) {
                Fault::Tired(role)
            } else if puzzle.seats.is_some_and(|seats| load.heads() > seats.into()) {
                Fault::TooMany
            } else if puzzle.max_weight.is_some_and(|most| load.weight(cast) > most.into()) {
                Fault::TooHeavy
            } else {
                return None;
            };
            self.has_to_cross(from, role).then_some(NoPlan::Stranded { role, load, fault })
        })
    }

    fn kept_out_by_rules(&self, from: &mut Position) -> Option<NoPlan> {
        let kept_out = self.in_no_listed_load().or_else(|| self.banned_outright())?;
        let role = kept_out.into_iter().find(|&role| self.has_to_cross(from, role))?;
        let load = self.least_load(role, self.lightest_rower()?);
        Some(NoPlan::Stranded { role, fault: from.boat_fault(&load)?, load })
    }

    /// The roles that no legal load has, unless the loads are too many to look through.
    fn in_no_listed_load(&self) -> Option<Vec<usize>> {
        let puzzle = self.puzzle;
        let cast = &self.puzzle.cast;
        let mut floating = puzzle.floating_loads();
        let mut carried = 0;
        let most = (EFFORT_ON_LOADS / (effort::TRIED_CROSSING + self.rules_effort())) as usize;
        for load in floating.by_ref().take(most).filter(|&load| puzzle.boat_fault(load).is_none()) {
            carried |= load.bits();
        }
        let is_whole = cast.fits_a_party() && floating.next().is_none();
        is_whole.then(|| (0..cast.roles().len()).filter(|&role| carried & cast.field(role) == 0).collect())
    }

    /// The roles of which one is enough to break a boat rule, whoever else is aboard.
    fn banned_outright(&self) -> Option<Vec<usize>> {
        let linear = self.linear().ok()?;
        let mut banned = Vec::new();
        for rule in linear.rules.iter().filter(|rule| rule.scope & ABOARD != 0) {
            let [Condition { sum, bound, differs: false }] = rule.conditions[..] else { continue };
            let sum = &linear.sums[sum as usize];
            if sum.iter().all(|addend| addend.variable.source == Source::Here && addend.times > 0) {
                let enough_alone = sum.iter().filter(|addend| addend.times >= bound);
                banned.extend(enough_alone.map(|addend| addend.variable.role as usize));
            }
        }
        Some(banned)
    }

    fn has_to_cross(&self, from: &Position, role: usize) -> bool {
        !self.puzzle.is_home(role, |place| from.count(role, place))
    }

    fn lightest_rower(&self) -> Option<usize> {
        let cast = &self.puzzle.cast;
        let roles = self.puzzle.cast.roles();
        (0..roles.len())
            .filter(|&role| roles[role].rows && roles[role].count > 0)
            .min_by_key(|&role| cast.weight_of(role))
    }

    /// One of `role`, with `rower` unless it can row itself.
    fn least_load(&self, role: usize, rower: usize) -> Load {
        let rowers = u32::from(!self.puzzle.cast.roles()[role].rows);
        Load::from_iter([(role, 1), (rower, rowers)])
    }

    /// A rule that is broken wherever the boat ends. `None` if anyone may end anywhere.
    fn breach_at_the_goal(&self) -> Option<Breach> {
        let puzzle = self.puzzle;
        if !puzzle.places_everyone() {
            return None;
        }
        let mut breach = None;
        for boat in puzzle.each_place().filter(|&place| puzzle.goal_boat().is_none_or(|wanted| wanted == place)) {
            let goal = Position::with_counts(puzzle, boat, |role, place| puzzle.goal_count(role, place).unwrap_or(0));
            breach = Some(puzzle.breach_in(goal.scene())?);
        }
        breach
    }
}
