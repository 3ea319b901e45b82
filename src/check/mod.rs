//! Verdicts on plans as people and programs write them. `docs/check.md` has the forms that are read.
//!
//! ```
//! use river_crossing::{WOLF_GOAT_CABBAGE, check::Referee, text::Scribe};
//!
//! let mut referee = Referee::new(Scribe::new(&WOLF_GOAT_CABBAGE, None)?);
//! let verdict = referee.check("1. man & goat ->\n2. <- man")?;
//! assert!(verdict.replay.illegal().is_none() && !verdict.replay.is_complete());
//! assert_eq!(verdict.remaining(), Some(5));
//!
//! assert_eq!(referee.check("moves = ['G', '-', 'W', 'G', 'C', '-', 'G']")?.is_optimal(), Some(true));
//! assert_eq!(referee.check("G\nRow the boat home.").unwrap_err().line, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod each_line;
mod form;
mod gradebook;
mod guide;
mod json;
mod lines;
mod lossy;
mod read;
mod replay;
mod report;
mod ruling;
mod set;
mod verdict;

pub use each_line::score_each_line;
pub use form::{Form, PlanError, Skipped};
pub use gradebook::{Submission, gradebook};
pub use guide::Hint;
pub use json::VerdictJson;
pub use replay::{FaultKind, Illegal, Replay};
pub use set::Set;
pub use verdict::{Grade, Verdict};
#[doc(hidden)]
pub use {each_line::each_line, report::Rows, report::write_verdict};

use crate::search::Solver;
use crate::text::Scribe;
use guide::Guide;
use read::Grammar;
use ruling::Ruling;
use std::borrow::Cow;

/// A file's bytes as text: UTF-8, or UTF-16 after a byte-order mark. A stray byte spoils only its own word.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The most that is read of one file, or of one line of a stream.
#[doc(hidden)]
pub const MAX_MEBIBYTES: u64 = 1024;

/// Referees any number of plans for one puzzle. What it has to search for, it keeps.
#[must_use = "a referee does nothing until it is given a plan"]
pub struct Referee<'a> {
    grammar: Grammar<'a>,
    unplayed: Replay<'a>,
    guide: Option<Guide<'a>>,
}

impl<'a> Referee<'a> {
    /// A referee that reads every form, and searches within the default limits.
    pub fn new(scribe: Scribe<'a>) -> Self {
        let solver = || Solver::new(scribe.puzzle()).expect("the scribe has checked the puzzle");
        Self::legal_only(scribe).with_solvers(solver(), solver())
    }

    /// A referee that never searches, so that its verdicts have no optimum and no hint.
    pub fn legal_only(scribe: Scribe<'a>) -> Self {
        Self { grammar: Grammar::new(scribe), unplayed: Replay::new(scribe), guide: None }
    }

    /// Searches with these, which must be for the same puzzle. Hints get only a modest effort.
    pub fn with_solvers(self, for_the_optimum: Solver<'a>, for_hints: Solver<'a>) -> Self {
        Self { guide: Some(Guide::new(for_the_optimum, for_hints)), ..self }
    }

    /// Reads plans only in this form, or with `None` in whichever fits.
    pub fn reading(mut self, form: Option<Form>) -> Self {
        self.grammar.form = form;
        self
    }

    /// The whole verdict on the last plan or claim in `text`.
    ///
    /// # Errors
    ///
    /// If the text cannot be read, or could mean more than one thing. An illegal plan is not an error.
    pub fn check(&mut self, text: &str) -> Result<Verdict<'a>, PlanError> {
        let last = self.grammar.read(text).pop().expect("every text has an entry")?;
        let mut verdict = self.ruling().verdicts(&last).pop().expect("every plan has a verdict")?;
        self.review(&mut verdict);
        Ok(verdict)
    }

    /// Whether each plan in a text is legal and complete, with no search. There is at least one result.
    pub fn read(&self, text: &str) -> Vec<Result<Verdict<'a>, PlanError>> {
        let entries = self.grammar.read(text).into_iter();
        entries
            .flat_map(|entry| entry.map_or_else(|error| vec![Err(error)], |plan| self.ruling().verdicts(&plan)))
            .collect()
    }

    /// Adds what takes a search: the optimum and a hint.
    pub fn review(&mut self, verdict: &mut Verdict<'a>) {
        if let Some(guide) = &mut self.guide {
            let is_needed = verdict.is_claim() || verdict.replay.is_complete();
            verdict.optimum = Some(guide.optimum(self.unplayed.position(), is_needed));
            verdict.hint =
                if verdict.is_claim() { verdict.optimum.clone() } else { Some(guide.hint(verdict.replay.position())) };
        }
    }

    fn ruling(&self) -> Ruling<'_, 'a> {
        Ruling { grammar: &self.grammar, unplayed: &self.unplayed }
    }
}
