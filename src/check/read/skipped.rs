//! What the lines that were skipped mean for the plans beside them.

use super::WrittenPlan;
use super::line::{Marker, split_label};
use super::plans::{Pass, PlanOrError, SkippedLine};
use super::prose::{Risk, may_retract};
use crate::check::{Form, PlanError, Skipped};

impl<'a> Pass<'_, 'a, '_> {
    /// Why a line was not read as a step.
    pub(super) fn refusal(&self, text: &SkippedLine) -> PlanError {
        let (label, step) = split_label(&text.content, self.is_numbered);
        let read =
            if label.is_some() { self.grammar.single(step).map(drop) } else { self.grammar.chain(step).map(drop) };
        let cause = match read {
            _ if step.is_empty() => "has no step after it".into(),
            Ok(()) => "is not laid out as the plan's steps are".into(),
            Err(error) => format!("is not a step ({})", error.cause()),
        };
        self.grammar.refusal(text.line, &text.content, &cause)
    }

    fn risk(&self, text: &SkippedLine) -> Risk {
        let (label, step) = split_label(&text.content, self.is_numbered);
        self.grammar.risk(step, label.is_some())
    }

    /// The plans, each with any doubt that the text round it raises.
    pub(super) fn finish(mut self, is_empty: bool) -> Vec<PlanOrError<'a>> {
        self.drop_lone_label();
        self.skipped.sort_unstable();
        self.skipped.dedup();
        let needs_no_steps =
            is_empty || (self.grammar.start.is_goal() && self.texts.is_empty() && self.skipped.is_empty());
        if self.plans.is_empty() && needs_no_steps {
            self.line = 1;
            self.begin(self.grammar.form.unwrap_or(Form::Lines), true);
        }
        let plans = std::mem::take(&mut self.plans);
        // Beside a plan that is clearly marked, bare names are a cast list or a sign-off.
        let is_marked = |plan: &WrittenPlan| plan.is_anchored && (plan.form != Form::States || plan.steps.len() > 1);
        let has_marked = plans.iter().any(|plan| is_marked(plan) && plan.form != Form::Claim);
        let mut entries: Vec<WrittenPlan> = Vec::new();
        let mut plans = plans.into_iter().peekable();
        while let Some(mut plan) = plans.next() {
            let next_line = plans.peek().map_or(usize::MAX, |next| next.line);
            if !has_marked || is_marked(&plan) {
                self.weigh_text_round(&mut plan, entries.last().map_or(0, |before| before.last_line), next_line);
                entries.push(plan);
                continue;
            }
            self.skipped.extend(plan.line..=plan.last_line);
            if let Some(before) = entries.last_mut() {
                let problem = "this could be part of a plan; number its steps from 1, or take it out";
                before.doubt.get_or_insert(PlanError::new(plan.line, problem.into()));
            }
        }
        let skipped = Skipped { lines: self.skipped.len(), first: self.skipped.iter().copied().min() };
        if entries.is_empty() {
            return vec![Err(self.why_nothing_was_read(skipped))];
        }
        entries.into_iter().map(|plan| Ok(WrittenPlan { skipped, ..plan })).collect()
    }

    /// Blames the first of the lines that look most like a step.
    fn why_nothing_was_read(&self, skipped: Skipped) -> PlanError {
        if let Some(likeliest) = self.texts.iter().rev().max_by_key(|text| self.risk(text)) {
            return self.refusal(likeliest);
        }
        let problem = format!("the answer has no plan and no claim; write a line like `{}`", self.grammar.example(""));
        PlanError::new(skipped.first.unwrap_or(1), problem)
    }

    /// Notes the skipped lines between `start` and `end` that could change a plan's verdict.
    fn weigh_text_round(&self, plan: &mut WrittenPlan, start: usize, end: usize) {
        let mut risks = Vec::new();
        if !plan.is_anchored {
            // The further a line is above the plan, the less likely it is to be its first step.
            let risk_before = |text: &SkippedLine| match self.risk(text) {
                Risk::Serious if text.line + 2 < plan.line => Risk::Slight,
                Risk::Slight if text.line + 1 < plan.line => Risk::None,
                risk => risk,
            };
            risks.extend(self.texts_between(start, plan.line).map(|text| (risk_before(text), text)));
        }
        if plan.form == Form::Claim {
            // After a plan, a claim that answers a question is an aside.
            let questions = self.texts_between(start, plan.line).filter(|text| start > 0 && text.content.contains('?'));
            let retractions = self.texts_between(plan.line, end).filter(|text| may_retract(&text.content));
            risks.extend(questions.chain(retractions).map(|text| (Risk::Serious, text)));
        }
        // What follows a list may be on its last line.
        for (index, text) in self.texts_between(plan.last_line - 1, end).enumerate() {
            let label = split_label(&text.content, self.is_numbered).0;
            let is_next = |number: u32| label == Some(Marker::Number(number.saturating_add(1)));
            if plan.last_number.is_some_and(is_next) {
                plan.broken.get_or_insert_with(|| self.refusal(text));
            }
            // A line with no label may be a sign-off if the steps have numbers, or if it is not next to them.
            let may_be_a_sign_off = label.is_none() && (plan.last_number.is_some() || index > 0);
            let risk = self.risk(text);
            if risk == Risk::Serious || !may_be_a_sign_off {
                risks.push((risk, text));
            }
        }
        if plan.form == Form::States {
            // However it is introduced, a state that was skipped may be one that the plan lacks.
            let first_line = if plan.is_anchored { plan.line } else { start };
            let states =
                self.texts_between(first_line, end).filter(|text| self.grammar.mentions_a_state(&text.content));
            risks.extend(states.map(|text| (Risk::Slight, text)));
        }
        // A numbered plan that breaks off is refused at that line, unless it has gone wrong before.
        if plan.broken.is_some() && plan.last_number.is_some() {
            return;
        }
        let first = |wanted: Risk| risks.iter().find(|(risk, _)| *risk == wanted).map(|(_, text)| self.refusal(text));
        plan.doubt = plan.doubt.take().or_else(|| first(Risk::Serious));
        if plan.form != Form::Claim {
            plan.doubt_unless_complete = first(Risk::Slight);
        }
    }
}
