//! A plan as it was written: a list of steps, and whatever leaves it in doubt.

use super::line::Chain;
use super::{Step, StepKind};
use crate::check::{Form, PlanError, Skipped};

/// The most memory for one plan's steps: some twelve million of them.
const MAX_PLAN_BYTES: usize = 480 << 20;

/// A plan, or with [`Form::Claim`] a claim that there is none.
#[derive(Debug, PartialEq)]
pub struct WrittenPlan<'a> {
    pub form: Form,
    pub line: usize,
    pub steps: Vec<Step<'a>>,
    /// The steps if the commas in bare lines stand between loads, where that is an honest reading too.
    pub between_commas: Option<Vec<Step<'a>>>,
    /// The lines at which another plan begins if this one has got to the goal: those after a blank line or a chain.
    pub pauses: Vec<usize>,
    /// Why the step after these cannot be read. An illegal step before it is reported instead.
    pub broken: Option<PlanError>,
    /// Why no verdict can be trusted, such as skipped text that could be a step.
    pub doubt: Option<PlanError>,
    /// Why a verdict cannot be trusted unless the plan is complete.
    pub doubt_unless_complete: Option<PlanError>,
    pub skipped: Skipped,
    /// Whether a number, a list, a heading or the start shows that it begins here.
    pub(super) is_anchored: bool,
    pub(super) last_number: Option<u32>,
    /// How many steps are numbered 1.
    pub(super) ones: usize,
    pub(super) last_line: usize,
    /// How much memory its steps take.
    pub(super) bytes: usize,
}

impl<'a> WrittenPlan<'a> {
    pub(super) fn new(form: Form, line: usize, is_anchored: bool) -> Self {
        Self {
            form,
            line,
            steps: Vec::new(),
            between_commas: None,
            pauses: Vec::new(),
            broken: None,
            doubt: None,
            doubt_unless_complete: None,
            skipped: Skipped::default(),
            is_anchored,
            last_number: None,
            ones: 0,
            last_line: line,
            bytes: 0,
        }
    }

    pub(super) fn extend(&mut self, line: usize, form: Form, chain: Chain<'a>) {
        self.last_line = line;
        if self.broken.is_some() {
            return;
        } else if !self.steps.is_empty() && (form == Form::Spaces) != (self.form == Form::Spaces) {
            let problem =
                "a space joins names on one line of this plan and parts loads on another; number the crossings";
            self.doubt = Some(PlanError::new(line, problem.into()));
        }
        let is_marked = |step: &StepKind| matches!(step, StepKind::Load(load) if load.is_marked);
        let has_a_chain = !matches!((self.form, form), (Form::Lines | Form::Numbered, Form::Lines | Form::Numbered));
        if has_a_chain && self.steps.first().is_some_and(|first| is_marked(&first.kind) != is_marked(&chain.steps[0])) {
            let problem = "a sentence beside a row of loads may be a step, or only a remark; number the crossings";
            self.doubt = Some(PlanError::new(line, problem.into()));
        }
        if self.form == Form::Lines {
            self.form = form;
        }
        if chain.between_commas.is_some() {
            self.between_commas.get_or_insert_with(|| self.steps.clone());
        }
        let step = |kind| Step { line, kind };
        if let Some(other) = &mut self.between_commas {
            other.extend(chain.between_commas.unwrap_or_else(|| chain.steps.clone()).into_iter().map(step));
        }
        let pushed = chain.steps.into_iter().try_for_each(|kind| push(&mut self.steps, &mut self.bytes, step(kind)));
        self.broken = pushed.err().or(chain.error.map(|error| PlanError::new(line, error.to_string())));
    }
}

/// Adds a step, unless it is of the other kind or the plan is too long.
#[inline]
pub fn push<'a>(steps: &mut Vec<Step<'a>>, bytes: &mut usize, step: Step<'a>) -> Result<(), PlanError> {
    *bytes += size_of::<Step>() + step.state().map_or(0, |state| state.position.heap_bytes());
    if steps.first().is_some_and(|first| first.state().is_some() != step.state().is_some()) {
        return Err(PlanError::new(step.line, "the plan mixes states and loads; list only one or the other".into()));
    } else if *bytes > MAX_PLAN_BYTES {
        return Err(PlanError::new(step.line, "the plan is too long; the limit is some twelve million steps".into()));
    }
    steps.push(step);
    Ok(())
}
