//! Sets of new puzzles, each solved exactly, with a statement and an answer.
//!
//! ```
//! use river_crossing::generate::{self, Request};
//!
//! let set = generate::set(&Request { count: 5, crossings: 9..=13, ..Request::default() }, |_| {})?;
//! assert!(set.iter().all(|entry| matches!(entry.metadata.crossings, Some(9..=13))));
//! # Ok::<(), generate::Error>(())
//! ```

mod attempt;
mod draft;
mod entry;
mod fingerprint;
mod request;
mod themes;

pub use entry::{Entry, Metadata};
pub use request::{Error, Kind, Request};

use crate::catalogue::Arena;
use crate::hash::Set;
use crate::search::GraphOptions;
use attempt::{Attempt, Miss};
use fastrand::Rng;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The effort that may go by with nothing found, which is some seconds' worth, and what each puzzle found gives back.
const PATIENCE: u32 = 2_000_000_000;
const REWARD: u32 = 100_000_000;

/// What an attempt costs besides its searches.
const ATTEMPT_EFFORT: u32 = 50_000;

/// The kinds take turns. A turn ends with a puzzle, new or not, or after so many attempts that found none.
const ATTEMPTS_PER_TURN: u32 = 12;

/// The set that `request` asks for. `progress` is told how many puzzles have been found.
///
/// # Errors
///
/// If the request makes no sense, or cannot be met within the limit on work.
pub fn set(request: &Request, mut progress: impl FnMut(u32)) -> Result<Vec<Entry>, Error> {
    request.check()?;
    let mut generator = Generator {
        request,
        random: Rng::with_seed(request.seed),
        arena: Arena::new(),
        budget: AtomicU32::new(PATIENCE),
        seen: Set::default(),
        misses: Vec::new(),
    };
    let mut entries = Vec::new();
    for (is_impossible, until) in [(false, request.count - request.impossible), (true, request.count)] {
        let mut kinds = request.kinds.iter().cycle();
        while let Some(&kind) = kinds.next().filter(|_| entries.len() < until as usize) {
            if generator.budget.load(Relaxed) == 0 {
                let advice = generator.advice(is_impossible);
                return Err(Error::TooFew { found: entries.len() as u32, wanted: request.count, advice });
            }
            entries.extend(generator.take_a_turn(kind, is_impossible));
            progress(entries.len() as u32);
        }
    }
    // Otherwise a puzzle's place in the set would give away whether it is impossible.
    for last in 1..entries.len() {
        entries.swap(last, generator.random.u32(..=last as u32) as usize);
    }
    (1..).zip(&mut entries).for_each(|(id, entry): (u32, _)| entry.id = id.to_string());
    Ok(entries)
}

struct Generator<'a> {
    request: &'a Request,
    random: Rng,
    arena: Arena,
    budget: AtomicU32,
    /// The fingerprints of the puzzles so far.
    seen: Set<u64>,
    /// What has gone wrong since the last puzzle was found.
    misses: Vec<Miss>,
}

impl Generator<'_> {
    fn take_a_turn(&mut self, kind: Kind, is_impossible: bool) -> Option<Entry> {
        for _ in 0..ATTEMPTS_PER_TURN {
            let budget = self.budget.get_mut();
            *budget = budget.saturating_sub(ATTEMPT_EFFORT);
            match self.attempt(kind, is_impossible) {
                Ok(entry) => {
                    let budget = self.budget.get_mut();
                    *budget = (*budget + REWARD).min(PATIENCE);
                    self.misses.clear();
                    return Some(entry);
                }
                Err(miss) => {
                    self.misses.push(miss);
                    if miss == Miss::Duplicate {
                        break;
                    }
                }
            }
        }
        None
    }

    fn attempt(&mut self, kind: Kind, is_impossible: bool) -> Result<Entry, Miss> {
        self.arena.reset();
        let attempt = Attempt { request: self.request, kind, is_impossible, arena: &self.arena, budget: &self.budget };
        let (puzzle, plan) = attempt.run(&mut self.random)?;
        let solver = attempt.solver(&puzzle);
        let optimal_plans = solver.count_optimal()?;
        if self.request.unique && optimal_plans > 1 {
            return Err(Miss::NotUnique);
        }
        let graph = solver.graph(GraphOptions { tree: false, refused: false, max_edges: usize::MAX })?;
        if !self.seen.insert(fingerprint::fingerprint(&graph)) {
            return Err(Miss::Duplicate);
        }
        Ok(Entry::new(&puzzle, kind, plan.as_ref(), optimal_plans, graph.nodes.len()))
    }

    /// What to loosen, going by how far the last attempts got.
    fn advice(&self, is_impossible: bool) -> String {
        let count = |miss: Miss| self.misses.iter().filter(|&&other| other == miss).count();
        let advice = if count(Miss::NotUnique) > count(Miss::Duplicate) {
            "few have just one optimal plan, so drop `--unique` or widen `--crossings`"
        } else if count(Miss::Duplicate) > 0 {
            "there are few different ones, so lower `--count`, or widen `--cast`, `--crossings` or `--kind`"
        } else if is_impossible {
            "few are impossible, so lower `--impossible`, or widen `--cast` or `--kind`"
        } else if count(Miss::TooLong) > count(Miss::TooShort) {
            "the plans are too long, so raise `--crossings` or lower `--cast`"
        } else {
            "the plans are too short, so lower or widen `--crossings`, or raise `--cast`"
        };
        advice.into()
    }
}
