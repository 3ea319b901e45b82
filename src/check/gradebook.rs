//! A class's marks as CSV: a row for each submission, each puzzle that has none, and each file that has no puzzle.

use super::set::referee_for;
use super::{Grade, Hint, Set, Verdict};
use crate::catalogue::Arena;
use crate::text::plain;
use serde::Serialize;
use std::io::{self, Write};

/// What someone handed in.
#[derive(Clone, Debug)]
pub struct Submission {
    /// The id of the puzzle that it answers.
    pub id: String,
    /// What to call it, such as its file's name.
    pub source: String,
    /// Its text, or why that could not be read.
    pub reply: Result<String, String>,
}

#[derive(Default, Serialize)]
struct GradebookRow {
    id: String,
    verdict: &'static str,
    score: Option<f64>,
    crossings: Option<usize>,
    time: Option<u64>,
    optimum: Option<u64>,
    file: String,
    reason: String,
}

/// Writes the gradebook, in the order of the set.
///
/// # Errors
///
/// If the writer fails.
pub fn gradebook(set: &Set, submissions: &[Submission], mut out: impl Write) -> io::Result<()> {
    let mut by_entry = vec![Vec::new(); set.entries.len()];
    let mut unmatched = Vec::new();
    for submission in submissions {
        set.index_of(&submission.id).map_or(&mut unmatched, |index| &mut by_entry[index]).push(submission);
    }
    let mut rows = Vec::new();
    for ((id, puzzle), submissions) in set.entries.iter().zip(by_entry) {
        if submissions.is_empty() {
            let reason = "no file has this id".into();
            rows.push(GradebookRow {
                id: id.clone(),
                verdict: "missing",
                score: Some(0.0),
                reason,
                ..GradebookRow::default()
            });
        }
        for submission in submissions {
            rows.push(GradebookRow { id: id.clone(), file: submission.source.clone(), ..mark(puzzle, submission) });
        }
    }
    for Submission { id, source, reply } in unmatched {
        let reason = reply.as_ref().err().map_or("the set has no puzzle with this id", String::as_str).into();
        rows.push(GradebookRow {
            id: id.clone(),
            verdict: "unmatched",
            file: source.clone(),
            reason,
            ..GradebookRow::default()
        });
    }

    let mut csv = csv::Writer::from_writer(Vec::new());
    for row in rows {
        csv.serialize(GradebookRow {
            id: as_text(&row.id),
            file: as_text(&row.file),
            reason: as_text(&row.reason),
            ..row
        })?;
    }
    out.write_all(&csv.into_inner().map_err(|error| error.into_error())?)
}

fn mark(puzzle: &str, submission: &Submission) -> GradebookRow {
    let arena = Arena::new();
    // A puzzle that cannot be read is not the fault of whoever answered it, so there is no score.
    let mut referee = match referee_for(&arena, puzzle) {
        Ok(referee) => referee,
        Err(reason) => return GradebookRow { verdict: Grade::Unknown.name(), reason, ..GradebookRow::default() },
    };
    let checked = submission.reply.clone().and_then(|reply| referee.check(&reply).map_err(|error| error.to_string()));
    match checked {
        Ok(verdict) => {
            let plan = (!verdict.is_claim()).then_some(&verdict.replay);
            GradebookRow {
                verdict: verdict.grade().name(),
                score: verdict.score(),
                crossings: plan.map(|plan| plan.crossings()),
                time: plan.map(|plan| plan.time()),
                optimum: verdict.optimum.as_ref().and_then(Hint::time),
                reason: reason(&verdict),
                ..GradebookRow::default()
            }
        }
        Err(reason) => {
            GradebookRow { verdict: Grade::Unreadable.name(), score: Some(0.0), reason, ..GradebookRow::default() }
        }
    }
}

fn reason(verdict: &Verdict) -> String {
    let fault = verdict.replay.illegal().filter(|_| !verdict.is_claim());
    let remarks = [
        fault.map(|illegal| format!("at crossing {}: {}", illegal.crossing, illegal.reason)),
        (verdict.grade() == Grade::GaveUp).then(|| "it says that there is no plan, but there is one".into()),
        (verdict.grade() == Grade::Unfinished).then(|| "it stops short of the goal".into()),
        verdict.stopped().map(|stopped| stopped.to_string()),
        (verdict.skipped.lines > 0)
            .then(|| format!("skipped {}", crate::text::counted(verdict.skipped.lines as u64, "line"))),
    ];
    remarks.into_iter().flatten().collect::<Vec<_>>().join("; ")
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    let cell = plain(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell.into() }
}
