//! What the lines that were skipped mean for the plans beside them.

use super::WrittenPlan;
use super::line::{Marker, split_label};
use super::plans::{Pass, PlanOrError, SkippedLine};
use super::prose::{Doubt, may_retract};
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

    fn doubt(&self, text: &SkippedLine) -> Doubt {
        let (label, step) = split_label(&text.content, self.is_numbered);
        self.grammar.doubt(step, label.is_some())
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
        let mut plans = std::mem::take(&mut self.plans);
        // Beside a plan that is clearly marked, bare names are a cast list or a signature.
        let is_marked = |plan: &WrittenPlan| plan.is_anchored && (plan.form != Form::States || plan.steps.len() > 1);
        let has_marked = plans.iter().any(|plan| is_marked(plan) && plan.form != Form::Claim);
        let mut entries: Vec<WrittenPlan> = Vec::new();
        for index in 0..plans.len() {
            let next_line = plans.get(index + 1).map_or(usize::MAX, |next| next.line);
            let mut plan = std::mem::replace(&mut plans[index], WrittenPlan::new(Form::Lines, 0, false));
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
            let likeliest = self.texts.iter().rev().max_by_key(|text| self.doubt(text));
            let problem =
                || format!("the answer has no plan and no claim; write a line like `{}`", self.grammar.example(""));
            return vec![Err(likeliest
                .map_or_else(|| PlanError::new(skipped.first.unwrap_or(1), problem()), |text| self.refusal(text)))];
        }
        entries.into_iter().map(|plan| Ok(WrittenPlan { skipped, ..plan })).collect()
    }

    /// Notes the skipped lines between `start` and `end` that could change a plan's verdict.
    fn weigh_text_round(&self, plan: &mut WrittenPlan, start: usize, end: usize) {
        let mut doubts = Vec::new();
        if !plan.is_anchored {
            let before = self.texts_after(start).iter().take_while(|text| text.line < plan.line);
            // Only a line that leads straight into a complete plan could be its first step.
            let weight = |text: &SkippedLine| match self.doubt(text) {
                Doubt::Serious if text.line + 2 < plan.line => Doubt::Slight,
                Doubt::Slight if text.line + 1 < plan.line => Doubt::None,
                doubt => doubt,
            };
            doubts.extend(before.map(|text| (weight(text), text)));
        }
        if plan.form == Form::Claim {
            // After a plan, a claim that answers a question is an aside.
            let questions = self
                .texts_after(start)
                .iter()
                .take_while(|text| text.line < plan.line)
                .filter(|text| start > 0 && text.content.contains('?'));
            let retractions = self
                .texts_after(plan.line)
                .iter()
                .take_while(|text| text.line < end)
                .filter(|text| may_retract(&text.content));
            doubts.extend(questions.chain(retractions).map(|text| (Doubt::Serious, text)));
        }
        // What follows a list may be on its last line.
        for (index, text) in self.texts_after(plan.last_line - 1).iter().take_while(|text| text.line < end).enumerate()
        {
            let label = split_label(&text.content, self.is_numbered).0;
            let is_next = |number: u32| label == Some(Marker::Number(number.saturating_add(1)));
            if plan.last_number.is_some_and(is_next) {
                plan.broken.get_or_insert_with(|| self.refusal(text));
            }
            // A line with no label is a signature if the steps have numbers, or if it is not next to them.
            let is_signature = label.is_none() && (plan.last_number.is_some() || index > 0);
            doubts
                .extend(Some((self.doubt(text), text)).filter(|&(doubt, _)| doubt == Doubt::Serious || !is_signature));
        }
        let first = |least: Doubt| doubts.iter().find(|(doubt, _)| *doubt == least).map(|(_, text)| self.refusal(text));
        let goes_on = plan.broken.is_some() && plan.last_number.is_some();
        plan.doubt = plan.doubt.take().or_else(|| first(Doubt::Serious).filter(|_| !goes_on));
        plan.doubt_unless_complete = first(Doubt::Slight).filter(|_| !goes_on && plan.form != Form::Claim);
    }
}
