//! Verdicts in words. Whether a plan is legal is sent on before any search for the rest.

use super::{Grade, Hint, PlanError, Referee, Verdict};
use crate::report::{Output, Tone};
use crate::text::{columns, counted, plain};
use std::io::{self, Write};

/// Reviews one verdict, and writes it in a few lines. A claim must have been reviewed already.
///
/// # Errors
///
/// If the writer fails.
pub fn write_verdict<'a>(referee: &mut Referee<'a>, verdict: &mut Verdict<'a>, out: &mut Output) -> io::Result<()> {
    if verdict.is_claim() {
        let tone = if verdict.grade() == Grade::Impossible { Tone::Good } else { Tone::Bad };
        out.line(tone, format_args!("claim:    {}", of_a_claim(verdict)))?;
    } else {
        write_plan(referee, verdict, out)?;
    }
    out.line(Tone::Faint, format_args!("read as:  {}{}", verdict.form.description(), skipped(verdict)))
}

fn of_a_claim(verdict: &Verdict) -> String {
    match &verdict.optimum {
        Some(Hint::NoWay) => "right, there is no plan".into(),
        Some(Hint::Best { time, crossings, .. }) => {
            format!("wrong, there is a plan of {}", verdict.replay.scribe().length(*crossings, *time))
        }
        Some(Hint::Unknown(stopped)) => format!("unknown: {stopped}; see `--max-states`"),
        None => "unknown, since no search was made".into(),
    }
}

fn write_plan<'a>(referee: &mut Referee<'a>, verdict: &mut Verdict<'a>, out: &mut Output) -> io::Result<()> {
    let replay = &verdict.replay;
    let scribe = *verdict.replay.scribe();
    let length = scribe.length(replay.crossings(), replay.time());
    match replay.illegal() {
        None => out.line(Tone::Good, "legal:    yes"),
        Some(illegal) => {
            out.line(Tone::Bad, format_args!("legal:    no, at crossing {}: {}", illegal.crossing, illegal.reason))
        }
    }?;
    let state = || scribe.puzzle().cast.fits_a_party().then(|| scribe.state(replay.position()));
    match (replay.illegal(), state()) {
        _ if replay.is_complete() => out.line(Tone::Good, format_args!("complete: yes, in {length}")),
        (Some(_), Some(state)) => {
            out.line(Tone::Bad, format_args!("complete: no, it breaks off at {state} after {length}"))
        }
        (None, Some(state)) => out.line(Tone::Bad, format_args!("complete: no, it gets to {state} in {length}")),
        (_, None) => out.line(Tone::Bad, format_args!("complete: no, it stops after {length}")),
    }?;
    out.flush()?;

    referee.review(verdict);
    match (verdict.is_optimal(), shortfall(verdict), verdict.stopped()) {
        (Some(true), ..) => out.line(Tone::Good, "optimal:  yes"),
        (Some(false), Some(best), _) => out.line(Tone::Bad, format_args!("optimal:  no, {best}")),
        (Some(false), None, _) => out.line(Tone::Bad, "optimal:  no"),
        (None, _, Some(stopped)) => {
            out.line(Tone::Plain, format_args!("optimal:  unknown: {stopped}; see `--max-states`"))
        }
        (None, _, None) => Ok(()),
    }?;
    hint(verdict).map_or(Ok(()), |hint| out.line(Tone::Plain, format_args!("hint:     {hint}")))
}

fn shortfall(verdict: &Verdict) -> Option<String> {
    let Some(Hint::Best { time, crossings, .. }) = verdict.optimum else { return None };
    let is_slower = verdict.replay.is_complete() && time < verdict.replay.time();
    is_slower.then(|| format!("the best takes {}", verdict.replay.scribe().length(crossings, time)))
}

fn hint(verdict: &Verdict) -> Option<String> {
    let scribe = verdict.replay.scribe();
    let mut load = String::new();
    match verdict.hint.as_ref()? {
        Hint::Best { time, crossings, next } => {
            let next = next.as_ref()?;
            scribe.push_names(&mut load, &next.load);
            let length = scribe.length(*crossings, *time);
            let to = scribe.place(next.to);
            Some(format!("{length} to go, beginning with {load} to {to}"))
        }
        Hint::NoWay => Some("the goal cannot be reached from there".into()),
        Hint::Unknown(_) => None,
    }
}

fn skipped(verdict: &Verdict) -> String {
    match (verdict.skipped.first, verdict.skipped.lines) {
        (None, _) => String::new(),
        (Some(first), 1) => format!("; skipped line {first}"),
        (Some(first), lines) => format!("; skipped {lines} lines before or after it, from line {first}"),
    }
}

/// Verdicts a line each, and then a summary.
pub struct Rows {
    width: usize,
    counts: [u64; Grade::ALL.len()],
}

impl Rows {
    /// A table whose first column has room for each of `sources`.
    pub fn new(sources: impl Iterator<Item: AsRef<str>>) -> Self {
        Self { width: sources.map(|source| columns(source.as_ref())).max().unwrap_or(0), counts: [0; _] }
    }

    /// Reviews a verdict, and writes its row. A claim must have been reviewed already.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    pub fn row<'a>(
        &mut self,
        referee: &mut Referee<'a>,
        source: &str,
        result: &mut Result<Verdict<'a>, PlanError>,
        out: &mut Output,
    ) -> io::Result<()> {
        let grade = Grade::of(result);
        let legality =
            if matches!(grade, Grade::Optimal | Grade::Complete | Grade::Unfinished) { "legal" } else { grade.name() };
        write!(out, "{}{:gap$}  {legality:10}  ", plain(source), "", gap = self.width.saturating_sub(columns(source)))?;
        // Only the first complete plan sets off a long search.
        if grade == Grade::Complete && self.counts[..=Grade::Complete as usize] == [0; 3] {
            out.flush()?;
        }
        result.iter_mut().for_each(|verdict| referee.review(verdict));
        let grade = Grade::of(result);
        self.counts[grade as usize] += 1;
        out.line(Tone::Plain, result.as_ref().map_or_else(PlanError::to_string, |verdict| details(verdict, grade)))?;
        out.flush_if_due()
    }

    /// Writes how many plans got each grade.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    pub fn finish(self, out: &mut Output) -> io::Result<()> {
        let grades = Grade::ALL.iter().zip(self.counts).filter(|&(_, count)| count > 0);
        let grades: Vec<String> = grades.map(|(grade, count)| format!("{count} {}", grade.name())).collect();
        out.line(Tone::Heading, format_args!("{}: {}", counted(self.counts.iter().sum(), "plan"), grades.join(", ")))
    }
}

fn details(verdict: &Verdict, grade: Grade) -> String {
    let replay = &verdict.replay;
    let outcome = match replay.illegal() {
        _ if verdict.is_claim() => of_a_claim(verdict),
        Some(illegal) => format!("at crossing {}: {}", illegal.crossing, illegal.reason),
        None => {
            let more = shortfall(verdict).or_else(|| hint(verdict)).map_or(String::new(), |more| format!("; {more}"));
            format!("{}, {}{more}", grade.name(), replay.scribe().length(replay.crossings(), replay.time()))
        }
    };
    format!("{outcome} (read as {}{})", verdict.form, skipped(verdict))
}
