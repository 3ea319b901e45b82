//! One try at a puzzle: add rules that spoil the best plan until it is long enough, then drop the needless ones.
//!
//! Rules drawn blindly seldom change the optimum. So a rule is kept only if the plan in hand breaks it, and each
//! search is then spent on a rule that has a chance.

use super::{Kind, Request, draft};
use crate::catalogue::Arena;
use crate::position::Position;
use crate::search::{Method, Plan, Solver, Stopped};
use crate::{Puzzle, Rule, Scope};
use fastrand::Rng;
use std::sync::atomic::AtomicU32;

/// How many rules are drawn, and the most that a puzzle is given.
const DRAWS: u32 = 60;
const MAX_RULES: usize = 10;

/// An impossible puzzle has at least so many states, so that it takes some looking to see that it is.
const LEAST_STATES: usize = 5;

/// Why an attempt gave no puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Miss {
    TooShort,
    TooLong,
    /// It has a plan and should not, or has none and should, or is too plain, or has several best plans,
    /// or its search met a limit.
    Unsuitable,
}

impl From<Stopped> for Miss {
    fn from(_: Stopped) -> Self {
        Self::Unsuitable
    }
}

pub struct Attempt<'a> {
    pub request: &'a Request,
    pub kind: Kind,
    pub is_impossible: bool,
    pub arena: &'a Arena,
    pub budget: &'a AtomicU32,
}

impl<'a> Attempt<'a> {
    /// These puzzles are so small that the sieve is the only shortcut that repays setting up.
    pub fn solver<'p>(&'p self, puzzle: &'p Puzzle<'p>) -> Solver<'p> {
        Solver::new(puzzle).expect("a draft has no flaw").insist_on(Method::Sieve).within(self.budget)
    }

    fn with_rules(&self, puzzle: &Puzzle<'a>, rules: &[Rule<'a>]) -> Puzzle<'a> {
        puzzle.replace_rules(self.arena.alloc_slice_copy(rules))
    }

    /// A puzzle in which every rule matters, and an optimal plan if it has one.
    pub fn run(&self, random: &mut Rng) -> Result<(Puzzle<'a>, Option<Plan>), Miss> {
        let bare = draft::without_rules(self.arena, random, self.kind, self.request);
        let (puzzle, plan) = self.add_rules(bare, random)?;
        let puzzle = self.drop_needless_rules(puzzle, plan.as_ref().map(|plan| plan.time))?;
        // These two kinds are nothing without a rule.
        if puzzle.rules.is_empty() && matches!(self.kind, Kind::Conflicts | Kind::Outnumbering) {
            return Err(Miss::Unsuitable);
        } else if self.is_impossible {
            let solver = self.solver(&puzzle);
            let is_obvious = solver.obstacle().is_some() || solver.reachable()?.len() < LEAST_STATES;
            return if is_obvious { Err(Miss::Unsuitable) } else { Ok((puzzle, None)) };
        }
        // With times, another optimal plan may have another length, and this must be the one that `solve` finds.
        let plan = if puzzle.cast.is_timed() {
            Solver::new(&puzzle).expect("a draft has no flaw").within(self.budget).optimal_plan()?
        } else {
            plan
        };
        self.check_length(plan.as_ref().ok_or(Miss::Unsuitable)?)?;
        Ok((puzzle, plan))
    }

    fn add_rules(&self, mut puzzle: Puzzle<'a>, random: &mut Rng) -> Result<(Puzzle<'a>, Option<Plan>), Miss> {
        let range = &self.request.crossings;
        let mut plan = self.solver(&puzzle).optimal_plan()?.ok_or(Miss::Unsuitable)?;
        let is_too_long = |plan: &Plan| !self.is_impossible && plan.crossings() > *range.end() as usize;
        if is_too_long(&plan) {
            return Err(Miss::TooLong);
        }
        let target = (random.u32(range.clone()) as usize).max(plan.crossings() + 1).min(*range.end() as usize);
        for _ in 0..DRAWS {
            if puzzle.rules.len() == MAX_RULES || (!self.is_impossible && plan.crossings() >= target) {
                break;
            }
            let rule = draft::rule(self.arena, random, self.kind, &puzzle, self.request.unique);
            if !spoils(&puzzle.with_fewer_rules(&[rule]), &plan) {
                continue;
            }
            let stricter = self.with_rules(&puzzle, &[puzzle.rules, &[rule]].concat());
            match self.solver(&stricter).optimal_plan()? {
                None if self.is_impossible => return Ok((stricter, None)),
                Some(longer) if !is_too_long(&longer) => {
                    puzzle = stricter;
                    plan = longer;
                }
                _ => {}
            }
        }
        if self.is_impossible {
            return Err(Miss::Unsuitable);
        }
        self.check_length(&plan)?;
        Ok((puzzle, Some(plan)))
    }

    /// One pass is enough: a rule that matters among many still matters among fewer, since the optimum stays the same.
    fn drop_needless_rules(&self, mut puzzle: Puzzle<'a>, optimum: Option<u64>) -> Result<Puzzle<'a>, Miss> {
        for index in (0..puzzle.rules.len()).rev() {
            let looser = self.with_rules(&puzzle, &[&puzzle.rules[..index], &puzzle.rules[index + 1..]].concat());
            if self.solver(&looser).optimal_plan()?.map(|plan| plan.time) == optimum {
                puzzle = looser;
            }
        }
        // A statement is shorter where rules with one scope stand together.
        let mut rules = puzzle.rules.to_vec();
        rules.sort_by_key(|rule| (!rule.applies_aboard(), rule.scope == Scope::Boat, rule.places));
        Ok(self.with_rules(&puzzle, &rules))
    }

    fn check_length(&self, plan: &Plan) -> Result<(), Miss> {
        match plan.crossings() as u32 {
            crossings if crossings < *self.request.crossings.start() => Err(Miss::TooShort),
            crossings if crossings > *self.request.crossings.end() => Err(Miss::TooLong),
            _ => Ok(()),
        }
    }
}

/// Whether the rules of `puzzle` allow the plan's two ends, and forbid something between them.
fn spoils(puzzle: &Puzzle, plan: &Plan) -> bool {
    let Some([start, .., goal]) = plan.states() else { return false };
    puzzle.is_safe(*start) && puzzle.is_safe(*goal) && !plan.is_sound(puzzle, &Position::start(puzzle))
}
