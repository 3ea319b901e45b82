//! A verdict for every party, as a [decision diagram](https://en.wikipedia.org/wiki/Binary_decision_diagram).
//!
//! A list would need an entry for each of a million parties of twenty people. A diagram asks "more
//! than so many of this role?" until it comes to a verdict, and stores equal branches once:
//!
//! ```text
//! man > 0? --no--> goat > 0? --yes--> wolf > 0? --yes--> "the wolf eats the goat"
//!    |yes             |no                |no
//!  legal            legal             cabbage > 0? ...
//! ```
//!
//! The first numbers are the verdicts', and the questions' follow.

use super::Error;
use super::conditions::{RunningSums, Undecided};
use crate::hash::{HashMap, Numbering};
use crate::{Cast, Party};

/// The most questions in the diagrams of one puzzle's verdicts.
pub const MAX_QUESTIONS: usize = 200_000;

/// The most looks at a condition. It keeps a refusal to about a second.
const MAX_EFFORT: usize = 30_000_000;

/// What trying one range of counts costs besides, in such looks.
const RANGE_EFFORT: usize = 4;

/// Counts that all lead to one branch: those up to `most`, from where the run before it ended.
struct CountRun {
    most: u32,
    branch: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Question {
    pub role: usize,
    pub bound: u32,
    /// Where to go if there are at most `bound` of `role`, and where if there are more.
    pub next: [usize; 2],
}

pub struct Diagram<'a> {
    cast: &'a Cast<'a>,
    verdicts: usize,
    pub questions: Numbering<Question>,
    effort: usize,
}

/// One kind of verdict, such as that on a load.
struct Subject<'a> {
    conditions: &'a RunningSums<'a>,
    verdict_on: &'a dyn Fn(Party) -> usize,
    settled: HashMap<(usize, Undecided), usize>,
}

impl<'a> Diagram<'a> {
    pub fn new(cast: &'a Cast<'a>, verdicts: usize) -> Self {
        Self { cast, verdicts, questions: Numbering::default(), effort: 0 }
    }

    /// Adds questions that lead to `verdict_on`'s verdict on any party, and gives the first.
    pub fn add(
        &mut self,
        conditions: &RunningSums,
        undecided: Undecided,
        verdict_on: &dyn Fn(Party) -> usize,
    ) -> Result<usize, Error> {
        self.branch(&mut Subject { conditions, verdict_on, settled: HashMap::default() }, 0, undecided, Party::NOBODY)
    }

    /// The branch that asks about `role` and those after it. `sample` is one party that gets here.
    fn branch(
        &mut self,
        subject: &mut Subject,
        role: usize,
        undecided: Undecided,
        sample: Party,
    ) -> Result<usize, Error> {
        if undecided.open.is_empty() {
            return Ok((subject.verdict_on)(sample));
        }
        let key = (role, undecided.clone());
        if let Some(&branch) = subject.settled.get(&key) {
            return Ok(branch);
        }
        // Halve the range of counts until each part is alike.
        let mut ranges = vec![(0, self.cast.roles()[role].count)];
        let mut runs = Vec::new();
        while let Some((least, most)) = ranges.pop() {
            self.effort += RANGE_EFFORT + undecided.open.len();
            if self.effort > MAX_EFFORT || self.questions.len() > MAX_QUESTIONS {
                return Err(Error::TooManyVerdicts);
            }
            let Some(left) = subject.conditions.narrow(&undecided, role, least, most) else {
                ranges.extend([(least.midpoint(most) + 1, most), (least, least.midpoint(most))]);
                continue;
            };
            let branch = self.branch(subject, role + 1, left, Party(sample.0 + self.cast.pack(role, least)))?;
            runs.pop_if(|last: &mut CountRun| last.branch == branch);
            runs.push(CountRun { most, branch });
        }
        let branch = self.choice(role, &runs);
        subject.settled.insert(key, branch);
        Ok(branch)
    }

    /// A binary search among `runs`, written out as questions.
    fn choice(&mut self, role: usize, runs: &[CountRun]) -> usize {
        if let [only] = runs {
            return only.branch;
        }
        let (low, high) = runs.split_at(runs.len() / 2);
        let question =
            Question { role, bound: low[low.len() - 1].most, next: [self.choice(role, low), self.choice(role, high)] };
        self.verdicts + self.questions.insert_full(question).0
    }
}
