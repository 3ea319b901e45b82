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

mod dialect;
mod each_line;
mod find_lists;
mod guide;
mod json;
mod list;
mod list_item;
mod report;
mod values;
mod verdict;

pub use crate::text::{Form, PlanError};
pub use each_line::each_line;
pub use guide::Hint;
pub use json::VerdictJson;
pub use report::{Table, write_verdict};
pub use verdict::{Grade, Verdict};

use crate::file::composed;
use crate::search::Solver;
use crate::text::plan::Outcome;
use crate::text::{Reader, Replay, Scribe};
use guide::Guide;

/// The most that is read of one file, or of one line of a stream.
pub const MAX_MEBIBYTES: u64 = 1024;

/// Referees any number of plans for one puzzle. What it has to search for, it keeps.
#[must_use = "a referee does nothing until it is given a plan"]
pub struct Referee<'a> {
    reader: Reader<'a>,
    unplayed: Replay<'a>,
    form: Option<Form>,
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
        Self { reader: Reader::new(scribe), unplayed: Replay::new(scribe), form: None, guide: None }
    }

    /// Searches with these, which must be for the same puzzle. Hints get only a modest effort.
    pub fn with_solvers(self, for_the_optimum: Solver<'a>, for_hints: Solver<'a>) -> Self {
        Self { guide: Some(Guide::new(for_the_optimum, for_hints)), ..self }
    }

    /// Reads plans only in this form, or with `None` in whichever fits.
    pub fn reading(self, form: Option<Form>) -> Self {
        Self { form, ..self }
    }

    /// The whole verdict on a text that has one plan.
    pub fn check(&mut self, text: &str) -> Result<Verdict<'a>, PlanError> {
        let mut verdict = self.reader.only_plan(self.play(text))?.into();
        self.review(&mut verdict);
        Ok(verdict)
    }

    /// Whether each plan in a text is legal and complete, with no search. There is at least one result.
    pub fn read(&self, text: &str) -> Vec<Result<Verdict<'a>, PlanError>> {
        self.play(text).into_iter().map(|plan| plan.map(Verdict::from)).collect()
    }

    /// Adds what takes a search: the optimum and a hint.
    pub fn review(&mut self, verdict: &mut Verdict<'a>) {
        if let Some(guide) = &mut self.guide {
            let replay = &verdict.replay;
            verdict.hint = Some(guide.hint(&replay.position()));
            verdict.optimum = Some(guide.optimum(self.reader.start(), replay.is_complete()));
        }
    }

    fn play(&self, text: &str) -> Vec<Outcome<'a>> {
        let uncoloured = text.contains('\u{1b}').then(|| anstream::adapter::strip_str(text).to_string());
        let text = composed(uncoloured.as_deref().unwrap_or(text));
        self.play_lists(&text).unwrap_or_else(|| self.play_lines(&text))
    }

    fn play_lines(&self, text: &str) -> Vec<Outcome<'a>> {
        self.reader.read_plans(&self.unplayed, text, self.form)
    }
}
