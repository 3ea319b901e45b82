//! From a plan's steps to its verdict.
//!
//! Bare text has two honest readings in two cases, and only here are the rules asked which is meant: commas may join
//! names or part loads, and a tuple's counts may be in another order.

use super::read::{Grammar, Step, StepKind, WrittenPlan};
use super::replay::crossing_for;
use super::{FaultKind, Form, PlanError, Replay, Verdict};
use crate::Fault;
use crate::position::Position;
use crate::text::{WrittenState, counted, signs::Way};
use std::ops::Range;

/// Tuples of more counts than this are not tried in every order.
const MOST_REORDERED: usize = 6;

pub struct Ruling<'r, 'a> {
    pub grammar: &'r Grammar<'a>,
    pub unplayed: &'r Replay<'a>,
}

impl<'a> Ruling<'_, 'a> {
    /// The verdict on a plan, or on each if it turns out to be several.
    pub fn verdicts(&self, plan: &WrittenPlan<'a>) -> Vec<Result<Verdict<'a>, PlanError>> {
        let mut starts = self.restarts(&plan.steps, &plan.pauses);
        if let Some(steps) = plan.between_commas.as_ref().filter(|_| starts.is_empty()) {
            starts = self.restarts(steps, &plan.pauses);
        }
        starts.insert(0, plan.line);
        let ends = starts.iter().copied().skip(1).chain([usize::MAX]);
        starts.iter().zip(ends).map(|(&start, end)| self.verdict(plan, start..end)).collect()
    }

    /// The pauses at which everyone has got to the goal, legally or not, so that another plan begins.
    fn restarts(&self, steps: &[Step<'a>], pauses: &[usize]) -> Vec<usize> {
        let mut restarts = Vec::new();
        let mut position = self.unplayed.position().clone();
        let mut pauses = pauses.iter().peekable();
        for step in steps {
            if pauses.next_if_eq(&&step.line).is_some() && position.is_goal() {
                restarts.push(step.line);
                position = self.unplayed.position().clone();
            }
            let Some(load) = step.load().filter(|_| pauses.peek().is_some()) else { break };
            let Ok(crossing) = crossing_for(self.grammar, load, &position) else { break };
            let may_board = |(role, count)| position.puzzle().member_fault(position.scene(), role, count).is_none();
            if crossing.to == position.boat() || !crossing.load.members().all(may_board) {
                break;
            }
            position.advance(&crossing);
        }
        restarts
    }

    fn verdict(&self, plan: &WrittenPlan<'a>, lines: Range<usize>) -> Result<Verdict<'a>, PlanError> {
        let steps = within(&plan.steps, &lines);
        let mut verdict = Verdict::new(self.replay(steps)?, plan.form, lines.start, plan.skipped);
        if let Some(cut) = plan.between_commas.as_ref().filter(|_| !verdict.replay.is_complete()) {
            self.weigh_commas(&mut verdict, steps, within(cut, &lines))?;
        }
        let replay = &verdict.replay;
        let is_last = lines.end == usize::MAX;
        // A fault at the very first crossing is also what a notation that is not understood looks like.
        let is_decided = replay.illegal().is_some() && replay.crossings() > 0;
        let broken = plan.broken.as_ref().filter(|_| !is_decided);
        let may_go_on = !replay.is_complete() && !is_decided;
        let doubt = plan.doubt.as_ref().or(plan.doubt_unless_complete.as_ref().filter(|_| may_go_on));
        if let Some(error) = broken.or(doubt).filter(|_| is_last) {
            return Err(error.clone());
        } else if !replay.is_complete() {
            self.refuse_other_meanings(steps, &verdict).map_err(|problem| PlanError::new(lines.start, problem))?;
        }
        Ok(verdict)
    }

    fn replay(&self, steps: &[Step<'a>]) -> Result<Replay<'a>, PlanError> {
        let mut replay = self.unplayed.clone();
        replay.play(self.grammar, steps).map(|()| replay)
    }

    /// Takes commas to part loads if that completes the plan, or if the boat could never hold the first line.
    fn weigh_commas(&self, verdict: &mut Verdict<'a>, joined: &[Step], cut: &[Step<'a>]) -> Result<(), PlanError> {
        let Ok(other) = self.replay(cut) else { return Ok(()) };
        let overloads = [Fault::TooMany, Fault::TooHeavy].map(FaultKind::Crossing);
        let is_overloaded =
            verdict.replay.illegal().is_some_and(|illegal| illegal.crossing == 1 && overloads.contains(&illegal.kind));
        if other.is_complete() || (is_overloaded && (joined.len() == 1 || other.crossings() > 1)) {
            verdict.replay = other;
            verdict.form = Form::Commas;
        } else if in_brief(&verdict.replay) != in_brief(&other) {
            let problem = format!(
                "the plan is ambiguous: as one load a line it is {}, but as loads between commas it is {}; number its \
                 crossings, one a line, or choose `--as lines` or `--as commas`",
                in_brief(&verdict.replay),
                in_brief(&other)
            );
            return Err(PlanError::new(verdict.line, problem));
        }
        Ok(())
    }

    /// A plan that fails is refused, and not failed, if its text may well mean something else.
    fn refuse_other_meanings(&self, steps: &[Step<'a>], verdict: &Verdict) -> Result<(), String> {
        let scribe = self.unplayed.scribe();
        let cast = &scribe.puzzle().cast;
        let Some(illegal) = verdict.replay.illegal().filter(|illegal| illegal.kind != FaultKind::UnsafeStart) else {
            return self.refuse_other_orders(steps);
        };
        let loads = || steps.iter().filter_map(Step::load);
        if let [leading @ .., last] = steps
            && last.load().is_some_and(|load| !load.is_marked)
            && leading.len() > 1
            && leading.iter().all(|step| step.load().is_some_and(|load| load.way == Some(Way::Right)))
        {
            return Err("the arrows may be directions, or only lead from step to step; number the crossings".into());
        }
        let is_not_implied = |&(role, _): &(usize, u32)| Some(role) != cast.sole_rower();
        let named = loads().flat_map(|load| load.named.members()).filter(is_not_implied);
        let everyone = cast.roles().iter().map(|role| role.count).enumerate().filter(is_not_implied);
        let has_other_text = verdict.skipped.lines > 0 || verdict.line > 1;
        let is_bare = verdict.form != Form::List && loads().all(|load| !load.is_marked);
        if has_other_text && is_bare && named.eq(everyone) {
            return Err(
                "this names everyone once, and may be a list of the cast; give each crossing a direction".into()
            );
        }
        self.refuse_other_orders(steps)?;
        let breaks_a_rule = matches!(illegal.kind, FaultKind::Crossing(Fault::OnBank(_) | Fault::InBoat(_)));
        let is_elsewhere =
            |state: &WrittenState| state.is_tuple && !state.position.is_placed_as(self.unplayed.position());
        if verdict.replay.crossings() == 0
            && !breaks_a_rule
            && steps.first().and_then(Step::state).is_some_and(is_elsewhere)
        {
            return Err(format!(
                "the first tuple is not the start, if it counts those on the left bank and then the boats there; write `{}`",
                scribe.start()
            ));
        }
        Ok(())
    }

    /// Refuses tuples that would be a complete plan if their counts were in another order.
    fn refuse_other_orders(&self, steps: &[Step<'a>]) -> Result<(), String> {
        let puzzle = self.unplayed.scribe().puzzle();
        let roles = puzzle.cast.roles();
        if roles.len() > MOST_REORDERED
            || steps.is_empty()
            || !steps.iter().all(|step| step.state().is_some_and(|state| state.is_tuple))
        {
            return Ok(());
        }
        for order in permutations(roles.len()).iter().skip(1) {
            // The tuples' count number `order[role]` is taken for that role's.
            let reordered = |state: &WrittenState<'a>| {
                let position = Position::with_counts(puzzle, state.position.boat(), |role, place| {
                    state.position.count(order[role], place)
                });
                Step { line: 0, kind: StepKind::State(WrittenState { position, has_memory: false, is_tuple: true }) }
            };
            let fits = (0..roles.len()).all(|role| roles[role].count == roles[order[role]].count);
            let is_complete = |steps: Vec<Step<'a>>| self.replay(&steps).is_ok_and(|replay| replay.is_complete());
            if fits && is_complete(steps.iter().filter_map(Step::state).map(reordered).collect()) {
                let ours: Vec<&str> = roles.iter().map(|role| role.name).collect();
                let mut theirs = ours.clone();
                order.iter().zip(&ours).for_each(|(&index, name)| theirs[index] = name);
                return Err(format!(
                    "the plan is right only if its tuples count ({}), but they are read as ({}); write states like `{}`",
                    theirs.join(", "),
                    ours.join(", "),
                    self.unplayed.scribe().start()
                ));
            }
        }
        Ok(())
    }
}

/// The steps that are on these lines.
fn within<'s, 'a>(steps: &'s [Step<'a>], lines: &Range<usize>) -> &'s [Step<'a>] {
    let first_from = |line: usize| steps.partition_point(|step| step.line < line);
    &steps[first_from(lines.start)..first_from(lines.end)]
}

/// Every order of `0..length`, the usual one first.
fn permutations(length: usize) -> Vec<Vec<usize>> {
    let Some(last) = length.checked_sub(1) else { return vec![Vec::new()] };
    let with_last = |order: Vec<usize>| (0..length).rev().map(move |at| [&order[..at], &[last], &order[at..]].concat());
    permutations(last).into_iter().flat_map(with_last).collect()
}

fn in_brief(replay: &Replay) -> String {
    match replay.illegal() {
        Some(illegal) => format!("illegal at crossing {}", illegal.crossing),
        None => format!("unfinished after {}", counted(replay.crossings() as u64, "crossing")),
    }
}
