//! What is known of one plan.

use super::{Form, Hint, PlanError, Replay, Skipped};
use crate::search::Stopped;

/// What is known of a plan that could be read, or of a claim that there is none.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict<'a> {
    /// Its legal part, and the first thing wrong with it.
    pub replay: Replay<'a>,
    /// How it was read.
    pub form: Form,
    /// The line where it begins, from 1.
    pub line: usize,
    /// The text round it that was not read.
    pub skipped: Skipped,
    /// The best from the puzzle's start, if that was searched for.
    pub optimum: Option<Hint>,
    /// The best from its last legal state, if that was searched for.
    pub hint: Option<Hint>,
}

/// A verdict in one word, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Complete, and no plan takes less time.
    Optimal,
    /// A true claim that there is no plan.
    Impossible,
    /// Complete, but not optimal or not known to be.
    Complete,
    /// Legal, but short of the goal.
    Unfinished,
    /// A false claim that there is no plan.
    GaveUp,
    /// It breaks a rule.
    Illegal,
    /// There is no verdict.
    Unreadable,
    /// A claim that no search has settled.
    Unknown,
}

impl<'a> Verdict<'a> {
    pub(super) fn new(replay: Replay<'a>, form: Form, line: usize, skipped: Skipped) -> Self {
        Self { replay, form, line, skipped, optimum: None, hint: None }
    }

    /// Whether it is a claim that there is no plan.
    pub fn is_claim(&self) -> bool {
        self.form == Form::Claim
    }

    /// Its grade.
    pub fn grade(&self) -> Grade {
        match &self.optimum {
            Some(Hint::NoWay) if self.is_claim() => Grade::Impossible,
            Some(Hint::Best { .. }) if self.is_claim() => Grade::GaveUp,
            _ if self.is_claim() => Grade::Unknown,
            _ if self.replay.illegal().is_some() => Grade::Illegal,
            _ if !self.replay.is_complete() => Grade::Unfinished,
            _ if self.is_optimal() == Some(true) => Grade::Optimal,
            _ => Grade::Complete,
        }
    }

    /// 1 for the best answer, the optimum over its time for a slower plan, and 0 for a wrong one.
    /// `None` if that takes a search, which was not made or met a limit.
    pub fn score(&self) -> Option<f64> {
        match self.grade() {
            Grade::Optimal | Grade::Impossible => Some(1.0),
            Grade::Complete => Some(self.optimum.as_ref()?.time()? as f64 / self.replay.time() as f64),
            Grade::Unknown => None,
            _ => Some(0.0),
        }
    }

    /// Whether no plan takes less time. `None` if that takes a search, which was not made or met a limit.
    pub fn is_optimal(&self) -> Option<bool> {
        if self.replay.is_complete() { Some(self.optimum.as_ref()?.time()? == self.replay.time()) } else { Some(false) }
    }

    /// The least time from its last legal state to the goal, if there is a way and it was found.
    pub fn remaining(&self) -> Option<u64> {
        self.hint.as_ref()?.time()
    }

    /// Why the optimum is not known, if it was searched for.
    pub fn stopped(&self) -> Option<Stopped> {
        if let Some(Hint::Unknown(stopped)) = self.optimum { Some(stopped) } else { None }
    }
}

impl Grade {
    /// Every grade.
    pub const ALL: [Self; 8] = [
        Self::Optimal,
        Self::Impossible,
        Self::Complete,
        Self::Unfinished,
        Self::GaveUp,
        Self::Illegal,
        Self::Unreadable,
        Self::Unknown,
    ];

    /// The grade of what [`Referee::check`](super::Referee::check) gives.
    pub fn of(result: &Result<Verdict, PlanError>) -> Self {
        result.as_ref().map_or(Self::Unreadable, Verdict::grade)
    }

    /// Its word in a table and in JSON.
    pub fn name(self) -> &'static str {
        ["optimal", "impossible", "complete", "unfinished", "gave_up", "illegal", "unreadable", "unknown"]
            [self as usize]
    }
}
