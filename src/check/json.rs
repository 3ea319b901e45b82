//! A verdict as one JSON object. `docs/check.md` lists the keys.

use super::{FaultKind, Grade, Hint, PlanError, Replay, Verdict};
use crate::Fault;
use serde::Serialize;

/// A verdict, or why there is none, for [`json::write`](crate::json::write).
#[derive(Default, Serialize)]
pub struct VerdictJson<'v> {
    source: &'v str,
    line: usize,
    verdict: &'static str,
    score: Option<f64>,
    legal: Option<bool>,
    complete: Option<bool>,
    optimal: Option<bool>,
    crossings: Option<usize>,
    time: Option<u64>,
    error: Option<Error>,
    read_as: Option<&'static str>,
    skipped: Option<usize>,
    state: Option<String>,
    optimum: Option<u64>,
    remaining: Option<u64>,
    next: Option<Vec<&'v str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_to: Option<Option<&'v str>>,
}

#[derive(Serialize)]
struct Error {
    crossing: Option<usize>,
    kind: &'static str,
    reason: String,
}

impl<'v> VerdictJson<'v> {
    /// The object for a plan from `source`.
    pub fn new(source: &'v str, result: &'v Result<Verdict, PlanError>) -> Self {
        let unknown = Self { source, verdict: Grade::of(result).name(), ..Self::default() };
        let verdict = match result {
            Ok(verdict) => verdict,
            Err(unreadable) => {
                let error = Error { crossing: None, kind: "unreadable", reason: unreadable.to_string() };
                return Self { line: unreadable.line, score: Some(0.0), error: Some(error), ..unknown };
            }
        };
        let replay = &verdict.replay;
        let scribe = verdict.replay.scribe();
        let next = if let Some(Hint::Best { next, .. }) = &verdict.hint { next.as_ref() } else { None };
        let puzzle = scribe.puzzle();
        let plan = (!verdict.is_claim()).then_some(replay);
        Self {
            line: verdict.line,
            score: verdict.score(),
            legal: plan.map(|plan| plan.illegal().is_none()),
            complete: plan.map(Replay::is_complete),
            optimal: plan.and(verdict.is_optimal()),
            crossings: plan.map(Replay::crossings),
            time: plan.map(Replay::time),
            error: plan.and_then(Replay::illegal).map(|illegal| Error {
                crossing: Some(illegal.crossing),
                kind: word_for(illegal.kind),
                reason: illegal.reason.clone(),
            }),
            read_as: Some(verdict.form.name()),
            skipped: Some(verdict.skipped.lines),
            state: puzzle.cast.fits_a_party().then(|| scribe.state(replay.position())),
            optimum: verdict.optimum.as_ref().and_then(Hint::time),
            remaining: verdict.remaining(),
            next: next.map(|next| next.load.names(&puzzle.cast).collect()),
            next_to: (puzzle.places.len() > 2).then(|| next.map(|next| puzzle.place_name(next.to))),
            ..unknown
        }
    }

    /// The object for a stream's line that has no puzzle to judge a reply by.
    pub(super) fn bad_line(source: &'v str, line: usize, reason: String) -> Self {
        let error = Some(Error { crossing: None, kind: "bad_line", reason });
        Self { source, line, verdict: Grade::Unreadable.name(), score: Some(0.0), error, ..Self::default() }
    }

    /// Gives it the number of the stream's line that held the whole plan.
    pub(super) fn at_line(self, line: usize) -> Self {
        Self { line, ..self }
    }
}

fn word_for(kind: FaultKind) -> &'static str {
    match kind {
        FaultKind::UnsafeStart => "unsafe_start",
        FaultKind::WrongStart => "wrong_start",
        FaultKind::WrongDirection => "wrong_direction",
        FaultKind::WrongMemory => "wrong_memory",
        FaultKind::Crossing(Fault::Absent(_) | Fault::Foreign) => "absent",
        FaultKind::Crossing(Fault::Tired(_)) => "no_trips_left",
        FaultKind::Crossing(Fault::TooMany) => "too_many",
        FaultKind::Crossing(Fault::TooHeavy) => "too_heavy",
        FaultKind::Crossing(Fault::NobodyRows) => "nobody_rows",
        FaultKind::Crossing(Fault::InBoat(_)) => "unsafe_boat",
        FaultKind::Crossing(Fault::OnBank(_)) => "unsafe_bank",
        FaultKind::Crossing(Fault::NoRoute | Fault::NoDestination) => "no_route",
        FaultKind::Crossing(Fault::NotOneCrossing) => "not_one_crossing",
    }
}
