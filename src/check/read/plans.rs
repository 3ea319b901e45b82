//! Where each plan begins and ends, from the layout alone.

use super::answer::find_answer;
use super::line::{Chain, Label, split_label, uncommented};
use super::list::opens_a_list;
use super::prose::{Doubt, after_a_lead, announces_a_plan, is_claim, may_be_a_claim};
use super::{Grammar, Step, StepKind};
use crate::check::{Form, PlanError, Skipped};
use crate::text::split_count;
use std::borrow::Cow;

/// The most memory for one plan's steps: some twelve million of them.
const MAX_PLAN_BYTES: usize = 480 << 20;

pub type Entry<'a> = Result<WrittenPlan<'a>, PlanError>;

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
    /// Why the step after these cannot be read. A fault in these comes first.
    pub broken: Option<PlanError>,
    /// Skipped text that leaves the verdict in doubt, whatever it is, and that does so only if the plan is not complete.
    pub doubt: Option<PlanError>,
    pub doubt_unless_complete: Option<PlanError>,
    pub skipped: Skipped,
    /// Whether a number, a list, a heading or the start shows that it begins here.
    is_anchored: bool,
    last_number: Option<u32>,
    last_line: usize,
    bytes: usize,
}

/// A line that is not part of a plan.
struct Text<'t> {
    line: usize,
    content: Cow<'t, str>,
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

impl<'a> Grammar<'a> {
    /// Every plan and claim in `reply`. There is at least one entry.
    pub fn read(&self, reply: &str) -> Vec<Entry<'a>> {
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
struct Pass<'g, 'a, 't> {
    grammar: &'g Grammar<'a>,
    is_numbered: bool,
    plans: Vec<WrittenPlan<'a>>,
    texts: Vec<Text<'t>>,
    /// The numbers of the lines that were not read.
    skipped: Vec<usize>,
    line: usize,
    /// Whether a heading has announced a plan since the last step, and whether there has been any other line.
    is_announced: bool,
    has_gap: bool,
    /// A number on a line of its own, which waits for its step.
    lone_label: Option<(u32, Text<'t>)>,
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
        let content = uncommented(line);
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

    fn is_open(&self) -> bool {
        self.lone_label.is_some()
            || self
                .plans
                .last()
                .is_some_and(|plan| plan.form != Form::List && !self.is_announced && !self.has_text_after(plan))
    }

    fn has_text_after(&self, plan: &WrittenPlan) -> bool {
        self.texts.last().is_some_and(|text| text.line > plan.last_line)
    }

    fn read_list(&mut self, text: &'t str) -> &'t str {
        let list = self.grammar.list(text, self.line);
        self.begin(Form::List, true);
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
        if let (Some(Label::Number(number)), "") = (label, text) {
            self.drop_lone_label();
            self.lone_label = Some((number, Text { line: self.line, content }));
            return;
        }
        // A heading is ignored, but `8. W:` is not a heading.
        if let Some(heading) = text.strip_suffix(':').filter(|_| !matches!(label, Some(Label::Number(_)))) {
            self.is_announced |= announces_a_plan(heading);
            self.has_gap = true;
            self.skipped.push(self.line);
            return;
        }
        let led = if label.is_none() && text.contains([':', '=', ' ']) { after_a_lead(text) } else { None };
        let text = led.unwrap_or(text);
        let waiting = self.lone_label.as_ref().filter(|_| !matches!(label, Some(Label::Number(_))));
        let label = waiting.map(|&(number, _)| Label::Number(number)).or(label);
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
                self.lone_label.take_if(|(number, _)| label == Some(Label::Number(*number)));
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
        self.texts.push(Text { line: self.line, content });
    }

    fn drop_lone_label(&mut self) {
        if let Some((_, text)) = self.lone_label.take() {
            self.skipped.push(text.line);
            self.texts.push(text);
        }
    }

    fn begin(&mut self, form: Form, is_anchored: bool) {
        self.is_announced = false;
        self.plans.push(WrittenPlan::new(form, self.line, is_anchored));
    }

    /// Adds a line's steps to the last plan or to a new one. Among numbered steps, a line with no number is refused.
    fn add(&mut self, label: Option<Label>, mut chain: Chain<'a>) -> bool {
        let number = if let Some(Label::Number(number)) = label { Some(number) } else { None };
        let state = if let StepKind::State(state) = &chain.steps[0] { Some(&state.position) } else { None };
        let is_start = state.is_some_and(|state| state.is_placed_as(&self.grammar.start));
        let last = self.plans.last().filter(|plan| !matches!(plan.form, Form::List | Form::Claim));
        let before = last.and_then(|plan| plan.steps.last()?.state()).map(|state| &state.position);
        let has_gap = self.has_gap || last.is_some_and(|plan| self.has_text_after(plan));
        let begins_another = match (last, number) {
            (None, _) => true,
            (_, Some(2..)) => false,
            // Markdown numbers a list that is all ones.
            (Some(plan), Some(number)) => match plan.last_number {
                Some(previous) => previous > number || (previous == number && self.has_text_after(plan)),
                None => before.is_none() || plan.steps.len() > 1,
            },
            _ if self.is_announced => true,
            (Some(plan), None) if plan.last_number.is_some() && !is_start => return false,
            // The start begins another plan, unless this one has simply come back to it. Two signs are enough.
            _ => {
                is_start
                    && before.zip(state).is_none_or(|(before, state)| {
                        [has_gap, before.is_goal(), before.move_to(state).is_none()]
                            .into_iter()
                            .filter(|&sign| sign)
                            .count()
                            > 1
                    })
            }
        };
        // In `a -> b` on one line and `b -> c` on the next, `b` is one state.
        let repeats = !begins_another && chain.steps.len() > 1 && before.is_some() && before == state;
        let form = match chain.form {
            _ if state.is_some() => Form::States,
            Form::Lines if self.is_numbered && number.is_some() => Form::Numbered,
            form => form,
        };
        if begins_another {
            self.begin(form, self.is_announced || is_start || number <= Some(1) && number.is_some());
        }
        let text_between = self
            .plans
            .last()
            .filter(|plan| self.has_text_after(plan))
            .and_then(|plan| self.texts_after(plan.last_line).first());
        let text_between = text_between.map(|text| self.refusal(text));
        let plan = self.plans.last_mut().expect("there is one by now");
        plan.broken = plan.broken.take().or(text_between);
        if begins_another && number > Some(1) {
            plan.doubt =
                Some(PlanError::new(self.line, "the plan's first steps are missing; number them from 1".into()));
        }
        if !begins_another && label.is_none() && (self.has_gap || chain.steps.len() > 2) {
            plan.pauses.push(self.line);
        }
        if repeats {
            chain.steps.remove(0);
        }
        plan.extend(self.line, form, chain);
        plan.last_number = number.or(plan.last_number);
        self.has_gap = false;
        self.is_announced = false;
        true
    }

    fn texts_after(&self, line: usize) -> &[Text<'t>] {
        &self.texts[self.texts.partition_point(|text| text.line <= line)..]
    }

    /// Why a line was not read as a step.
    fn refusal(&self, text: &Text) -> PlanError {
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

    fn doubt(&self, text: &Text) -> Doubt {
        let (label, step) = split_label(&text.content, self.is_numbered);
        self.grammar.doubt(step, label.is_some())
    }

    fn finish(mut self, is_empty: bool) -> Vec<Entry<'a>> {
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
            let weight = |text: &Text| match self.doubt(text) {
                Doubt::Serious if text.line + 2 < plan.line => Doubt::Slight,
                Doubt::Slight if text.line + 1 < plan.line => Doubt::None,
                doubt => doubt,
            };
            doubts.extend(before.map(|text| (weight(text), text)));
        }
        // What follows a list may be on its last line.
        for (index, text) in self.texts_after(plan.last_line - 1).iter().take_while(|text| text.line < end).enumerate()
        {
            let label = split_label(&text.content, self.is_numbered).0;
            let is_next = |number: u32| label == Some(Label::Number(number.saturating_add(1)));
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

/// Whether a line is empty, or only a rule, a lone bracket or a link from one step to the next.
fn is_blank(line: &str) -> bool {
    let is_ornament =
        |mark| matches!(mark, '-' | '=' | '_' | '~' | '─' | ' ' | '[' | ']' | '.' | ',' | ';' | '>' | '→' | '↓');
    line.chars().all(is_ornament)
        && !line.starts_with("[]")
        && line.trim_matches([' ', ',', '.']) != "-"
        && !line.contains("-,")
}

impl<'a> WrittenPlan<'a> {
    fn new(form: Form, line: usize, is_anchored: bool) -> Self {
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
            last_line: line,
            bytes: 0,
        }
    }

    fn extend(&mut self, line: usize, form: Form, chain: Chain<'a>) {
        self.last_line = line;
        if self.broken.is_some() {
            return;
        } else if !self.steps.is_empty() && (form == Form::Spaces) != (self.form == Form::Spaces) {
            let problem =
                "a space joins names on one line of this plan and parts loads on another; number the crossings";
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
