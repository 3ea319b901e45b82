//! Where each plan begins and ends, from the layout alone.

use super::answer::find_answer;
use super::line::{Chain, Marker, split_label, uncommented};
use super::list::opens_a_list;
use super::prose::{after_a_lead, announces_a_plan, is_claim, may_be_a_claim};
use super::{Grammar, StepKind, WrittenPlan};
use crate::check::{Form, PlanError};
use crate::position::Position;
use crate::text::split_count;
use std::borrow::Cow;

pub type PlanOrError<'a> = Result<WrittenPlan<'a>, PlanError>;

/// A line that is not part of a plan.
pub(super) struct SkippedLine<'t> {
    pub line: usize,
    pub content: Cow<'t, str>,
}

impl<'a> Grammar<'a> {
    /// Every plan and claim in `reply`. There is at least one entry.
    pub fn read(&self, reply: &str) -> Vec<PlanOrError<'a>> {
        let mut reply = Cow::from(reply.trim_start_matches('\u{feff}'));
        if reply.contains('\u{1b}') {
            reply = anstream::adapter::strip_str(&reply).to_string().into();
        }
        if reply.contains('\r') {
            reply = reply.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        let answer = find_answer(&reply);
        let mut pass = Pass {
            grammar: self,
            is_numbered: self.has_bare_numbers(&answer.text),
            plans: Vec::new(),
            texts: Vec::new(),
            skipped: answer.dropped,
            line: 1,
            is_announced: false,
            has_gap: false,
            lone_label: None,
        };
        let mut rest = &*answer.text;
        while !rest.is_empty() {
            rest = pass.read_line(rest);
        }
        pass.finish(reply.trim().is_empty())
    }

    /// Whether lines begin `1 CC`, `2 C`, `3 CC`. Head counts do not keep rising like that.
    fn has_bare_numbers(&self, text: &str) -> bool {
        if let Some(form @ (Form::Lines | Form::Numbered)) = self.form {
            return form == Form::Numbered;
        }
        let number =
            |line: &str| Some(split_count(uncommented(line))).filter(|(_, rest)| rest.starts_with([' ', '\t']))?.0;
        let numbers: Vec<u32> = text.lines().take(100).filter_map(number).collect();
        let scribe = &self.names.scribe;
        let are_two_enough = scribe.has_only_individuals && !scribe.puzzle().cast.is_timed();
        let begins_to_count =
            matches!(numbers[..], [0, 1, 2, ..] | [1, 2, 3, ..]) || (numbers == [1, 2] && are_two_enough);
        begins_to_count && numbers.windows(2).all(|pair| pair[0] < pair[1] || (pair[0] > 2 && pair[1] == numbers[0]))
    }
}

/// One pass over the lines.
pub(super) struct Pass<'g, 'a, 't> {
    pub grammar: &'g Grammar<'a>,
    /// Whether a bare number at the start of a line is a label, and not a head count.
    pub is_numbered: bool,
    pub plans: Vec<WrittenPlan<'a>>,
    /// The skipped lines that could matter. Headings and thinking do not.
    pub texts: Vec<SkippedLine<'t>>,
    /// The numbers of the lines that were not read.
    pub skipped: Vec<usize>,
    pub line: usize,
    /// Whether a heading has announced a plan since the last step.
    is_announced: bool,
    /// Whether there has been a blank line or a heading since the last step.
    has_gap: bool,
    /// A number on a line of its own, which waits for its step.
    lone_label: Option<(u32, SkippedLine<'t>)>,
}

impl<'a, 't> Pass<'_, 'a, 't> {
    /// Reads the line or the list that `text` begins with, and gives the text after it.
    fn read_line(&mut self, text: &'t str) -> &'t str {
        let end = memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len());
        let line = &text[..end];
        let after = text.get(end + 1..).unwrap_or_default();
        if let Some(start) = self.list_start(text, line, after) {
            return self.read_list(&text[start..]);
        }
        let content = self.step_in_a_heading(line).unwrap_or_else(|| uncommented(line));
        if !content.ends_with([':', '*']) && self.grammar.is_plainly_prose(content) && !may_be_a_claim(content) {
            self.drop_lone_label();
            self.skip(content.into());
            self.line += 1;
            return after;
        }
        match self.grammar.undecorated(content) {
            content if is_blank(&content) || line.trim_start().starts_with("```") && !content.contains(' ') => {
                self.is_announced |= announces_a_plan(line.split(':').next().unwrap_or(line)) && line.starts_with('#');
                self.has_gap = true;
            }
            content => self.read_content(content, after),
        }
        self.line += 1;
        after
    }

    /// `## 3. Take the goat` is a step in Markdown, though it begins as a comment does.
    fn step_in_a_heading(&self, line: &'t str) -> Option<&'t str> {
        let content = uncommented(line.strip_prefix("##")?.trim_start_matches('#'));
        let plain = self.grammar.undecorated(content);
        let (label, step) = split_label(&plain, false);
        (matches!(label, Some(Marker::Number(_))) && self.grammar.single(step).is_ok()).then_some(content)
    }

    /// Where a plan's list opens: at the start of the line, or after a lead such as `moves =`.
    fn list_start(&self, text: &str, line: &str, after: &str) -> Option<usize> {
        memchr::memchr2(b'[', b'{', line.as_bytes())
            .filter(|_| self.grammar.form.is_none_or(|form| form == Form::List))?;
        let led = after_a_lead(line);
        let start = line.len() - led.unwrap_or(line).trim_start_matches(['`', '*', '$', ' ', '\t']).len();
        // Line after line like `["A", "B"]` is a load a line.
        let is_among_lines = || self.is_open() || after.trim_start().starts_with('[');
        opens_a_list(&text[start..], led.is_some() || !is_among_lines()).then_some(start)
    }

    /// Whether the next line would be in the middle of a plan.
    fn is_open(&self) -> bool {
        let goes_on = |plan: &WrittenPlan| plan.form != Form::List && !self.is_announced && !self.has_text_after(plan);
        self.lone_label.is_some() || self.plans.last().is_some_and(goes_on)
    }

    fn has_text_after(&self, plan: &WrittenPlan) -> bool {
        self.texts.last().is_some_and(|text| text.line > plan.last_line)
    }

    fn read_list(&mut self, text: &'t str) -> &'t str {
        let list = self.grammar.list(text, self.line);
        self.begin(if list.is_claim { Form::Claim } else { Form::List }, true);
        self.line += memchr::memchr_iter(b'\n', &text.as_bytes()[..list.length]).count();
        let plan = self.plans.last_mut().expect("one has just begun");
        plan.steps = list.steps;
        plan.broken = list.error;
        plan.last_line = self.line;
        &text[list.length..]
    }

    fn read_content(&mut self, content: Cow<'t, str>, after: &str) {
        let grammar = self.grammar;
        let (label, text) = split_label(&content, self.is_numbered);
        if let (Some(Marker::Number(number)), "") = (label, text) {
            self.drop_lone_label();
            self.lone_label = Some((number, SkippedLine { line: self.line, content }));
            return;
        }
        // A heading is ignored, but `8. W:` is not a heading.
        if let Some(heading) = text.strip_suffix(':').filter(|_| !matches!(label, Some(Marker::Number(_)))) {
            self.is_announced |= announces_a_plan(heading);
            self.has_gap = true;
            self.skipped.push(self.line);
            return;
        }
        let led = if label.is_none() && text.contains([':', '=', ' ']) { after_a_lead(text) } else { None };
        let text = led.unwrap_or(text);
        let waiting = self.lone_label.as_ref().filter(|_| !matches!(label, Some(Marker::Number(_))));
        let label = waiting.map(|&(number, _)| Marker::Number(number)).or(label);
        let is_first = !self.is_open();
        // Online judges print the total before the plan.
        let is_preamble = is_first
            && label.is_none()
            && (text.parse::<u64>().is_ok() || grammar.is_title(text) && !after.trim().is_empty());
        let is_alone = is_first && after.trim_start().is_empty() && text.ends_with(['>', '→']);
        let chain = match label {
            _ if is_preamble || grammar.form == Some(Form::List) => None,
            None if !is_alone => grammar.chain(text).ok(),
            None => grammar.single(text).map(Chain::of).or_else(|_| grammar.chain(text)).ok(),
            Some(_) => grammar.single(text).map(Chain::of).ok(),
        };
        match chain.filter(|chain| self.allows(chain)) {
            Some(chain) => {
                self.is_announced |= led.is_some();
                self.lone_label.take_if(|(number, _)| label == Some(Marker::Number(*number)));
                self.drop_lone_label();
                if !self.add(label, chain) {
                    self.skip(content);
                }
            }
            None if is_claim(text) => self.begin(Form::Claim, true),
            None if is_preamble => self.skipped.push(self.line),
            None => {
                self.drop_lone_label();
                self.skip(content);
            }
        }
    }

    fn allows(&self, chain: &Chain) -> bool {
        self.grammar.form.is_none_or(|form| (form == Form::States) == matches!(chain.steps[0], StepKind::State(_)))
    }

    fn skip(&mut self, content: Cow<'t, str>) {
        self.skipped.push(self.line);
        self.texts.push(SkippedLine { line: self.line, content });
    }

    pub(super) fn drop_lone_label(&mut self) {
        if let Some((_, text)) = self.lone_label.take() {
            self.skipped.push(text.line);
            self.texts.push(text);
        }
    }

    pub(super) fn begin(&mut self, form: Form, is_anchored: bool) {
        self.is_announced = false;
        self.plans.push(WrittenPlan::new(form, self.line, is_anchored));
    }

    /// Adds a line's steps to the last plan or to a new one. Among numbered steps, a line with no number is refused.
    fn add(&mut self, label: Option<Marker>, mut chain: Chain<'a>) -> bool {
        let number = if let Some(Marker::Number(number)) = label { Some(number) } else { None };
        let state = if let StepKind::State(state) = &chain.steps[0] { Some(&state.position) } else { None };
        let is_start = state.is_some_and(|state| state.is_placed_as(&self.grammar.start));
        let before = self.open_plan().and_then(|plan| plan.steps.last()?.state()).map(|state| &state.position);
        let begins_another = match (self.open_plan(), number) {
            (None, _) => true,
            (_, Some(2..)) => false,
            (Some(plan), Some(number)) => self.numbering_restarts(plan, number),
            _ if self.is_announced => true,
            (Some(plan), None) if plan.last_number.is_some() && !is_start => return false,
            (Some(plan), None) => is_start && !self.comes_back_to_the_start(plan, before),
        };
        // In `a -> b` on one line and `b -> c` on the next, `b` is one state.
        let repeats = !begins_another && chain.steps.len() > 1 && before.is_some() && before == state;
        let form = match chain.form {
            _ if state.is_some() => Form::States,
            Form::Lines if self.is_numbered && number.is_some() => Form::Numbered,
            form => form,
        };
        if begins_another {
            self.begin(form, self.is_announced || is_start || matches!(number, Some(0 | 1)));
        }
        let text_between = self.plans.last().and_then(|plan| self.texts_after(plan.last_line).first());
        let text_between = text_between.map(|text| self.refusal(text));
        let misnumbering = number.and_then(|number| self.misnumbering(number, &chain));
        let plan = self.plans.last_mut().expect("there is one by now");
        plan.broken = plan.broken.take().or(text_between);
        plan.doubt = plan.doubt.take().or(misnumbering);
        if !begins_another && label.is_none() && (self.has_gap || chain.steps.len() > 2) {
            plan.pauses.push(self.line);
        }
        if repeats {
            chain.steps.remove(0);
        }
        plan.extend(self.line, form, chain);
        plan.last_number = number.or(plan.last_number);
        plan.ones += usize::from(number == Some(1));
        self.has_gap = false;
        self.is_announced = false;
        true
    }

    /// The last plan, if more lines can add to it.
    fn open_plan(&self) -> Option<&WrittenPlan<'a>> {
        self.plans.last().filter(|plan| !matches!(plan.form, Form::List | Form::Claim))
    }

    /// Whether a step that is numbered 0 or 1 begins a plan after this one.
    fn numbering_restarts(&self, plan: &WrittenPlan, number: u32) -> bool {
        match plan.last_number {
            // In Markdown every item may be `1.`, so an equal number is not enough.
            Some(previous) if previous == number => self.is_announced || self.has_text_after(plan),
            Some(previous) => previous > number,
            // The start may come before step 1, with no number.
            None => !matches!(&plan.steps[..], [only] if only.state().is_some()),
        }
    }

    /// Whether the start, written after `before`, is this plan's next state and not the first of another.
    fn comes_back_to_the_start(&self, plan: &WrittenPlan, before: Option<&Position>) -> bool {
        let Some(before) = before else { return false };
        let signs_of_another = [
            self.has_gap || self.has_text_after(plan),
            before.is_goal(),
            before.move_to(&self.grammar.start).is_none(),
        ];
        signs_of_another.into_iter().filter(|&sign| sign).count() < 2
    }

    /// Why a step with this number may not be the last plan's next step.
    fn misnumbering(&self, number: u32, chain: &Chain) -> Option<PlanError> {
        let plan = self.plans.last()?;
        let problem = match (plan.last_number, &chain.steps[0]) {
            (None, _) if plan.steps.is_empty() && number > 1 => {
                let is_numbered = |text: &&SkippedLine| {
                    matches!(split_label(&text.content, self.is_numbered).0, Some(Marker::Number(_)))
                };
                if let Some(unread) = self.texts.last().filter(is_numbered) {
                    return Some(self.refusal(unread));
                }
                "the plan's first steps are missing; number them from 1"
            }
            (None, StepKind::Load(load)) if number == 0 && self.grammar.names_everyone(load) => {
                "step 0 may be the start, or a crossing; number the crossings from 1"
            }
            (Some(previous), _) if number < previous || (previous == 1 && number > 1 && plan.ones > 1) => {
                "the numbers go back; write the whole plan once, numbered from 1"
            }
            _ => return None,
        };
        Some(PlanError::new(self.line, problem.into()))
    }

    fn texts_after(&self, line: usize) -> &[SkippedLine<'t>] {
        &self.texts[self.texts.partition_point(|text| text.line <= line)..]
    }

    /// The skipped lines that are after the line `start` and before the line `end`.
    pub(super) fn texts_between(&self, start: usize, end: usize) -> impl Iterator<Item = &SkippedLine<'t>> {
        self.texts_after(start).iter().take_while(move |text| text.line < end)
    }
}

/// Whether a line is empty, or only a row of dashes, a lone bracket or a link from one step to the next.
fn is_blank(line: &str) -> bool {
    let is_ornament =
        |mark| matches!(mark, '-' | '=' | '_' | '~' | '─' | ' ' | '[' | ']' | '.' | ',' | ';' | '>' | '→' | '↓');
    line.chars().all(is_ornament)
        && !line.starts_with("[]")
        && line.trim_matches([' ', ',', '.']) != "-"
        && !line.contains("-,")
}
