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
mod turn;

pub use entry::{Entry, Metadata};
pub use request::{Error, Kind, Request};

use crate::hash::HashSet;
use attempt::Miss;
use fastrand::Rng;
use turn::{Turn, TurnResult};

/// The effort that may go by with nothing found, which is a few seconds' worth.
const PATIENCE: u32 = 1_500_000_000;

/// Each new puzzle refunds this much effort for each state of the largest cast, since larger casts cost more.
const REWARD_PER_STATE: u32 = 50_000;

/// The most turns that are taken side by side.
const MAX_BATCH: usize = 256;

/// The most rounds that a kind sits out, when it keeps finding puzzles that the set has already.
const LONGEST_REST: u32 = 16;

/// The set that `request` asks for. `progress` is told how many puzzles have been found.
///
/// # Errors
///
/// If the request makes no sense, or cannot be met within the limit on work.
pub fn set(request: &Request, mut progress: impl FnMut(u32)) -> Result<Vec<Entry>, Error> {
    request.check()?;
    let mut random = Rng::with_seed(request.seed);
    let mut generator = Generator {
        request,
        entries: Vec::new(),
        seen: HashSet::default(),
        budget: PATIENCE,
        too_long: 0,
        too_short: 0,
        has_met_duplicates: false,
    };
    generator.fill(request.count - request.impossible, false, &mut random, &mut progress)?;
    generator.fill(request.count, true, &mut random, &mut progress)?;

    // Otherwise a puzzle's place in the set would give away whether it is impossible.
    let mut entries = generator.entries;
    for last in 1..entries.len() {
        entries.swap(last, random.u32(..=last as u32) as usize);
    }
    (1..).zip(&mut entries).for_each(|(id, entry): (u32, _)| entry.id = id.to_string());
    Ok(entries)
}

struct Generator<'a> {
    request: &'a Request,
    entries: Vec<Entry>,
    /// The fingerprints of the entries.
    seen: HashSet<u64>,
    budget: u32,
    /// How many attempts have missed in each way.
    too_long: usize,
    too_short: usize,
    has_met_duplicates: bool,
}

impl Generator<'_> {
    /// Adds entries until there are `until`. The kinds take turns.
    fn fill(
        &mut self,
        until: u32,
        is_impossible: bool,
        random: &mut Rng,
        progress: &mut impl FnMut(u32),
    ) -> Result<(), Error> {
        let request = self.request;
        let mut rests = [0; Kind::ALL.len()];
        let suitable: Vec<Kind> =
            request.kinds.iter().copied().filter(|&kind| is_impossible || request.suits(kind)).collect();
        let mut round = 0;
        while let missing @ 1.. = until as usize - self.entries.len() {
            if self.budget == 0 {
                let advice = self.advice(is_impossible).into();
                return Err(Error::TooFew { found: self.entries.len() as u32, wanted: request.count, advice });
            }
            let mut turns = Vec::new();
            // Small batches come first, so that a hopeless request is soon given up.
            while turns.len() < missing.min(self.entries.len()).clamp(1, MAX_BATCH) {
                round += 1;
                let kinds = suitable.iter().filter(|&&kind| round % (1 + rests[kind as usize]) == 0);
                turns.extend(kinds.map(|&kind| Turn {
                    request,
                    kind,
                    is_impossible,
                    seed: random.u64(..),
                    budget: self.budget,
                }));
            }
            for (turn, outcome) in turns.iter().zip(turn::take_all(&turns)) {
                if self.entries.len() < until as usize {
                    self.record(outcome, &mut rests[turn.kind as usize]);
                }
            }
            progress(self.entries.len() as u32);
        }
        Ok(())
    }

    fn record(&mut self, outcome: TurnResult, rest: &mut u32) {
        self.budget = self.budget.saturating_sub(outcome.effort);
        self.too_long += outcome.misses.iter().filter(|&&miss| miss == Miss::TooLong).count();
        self.too_short += outcome.misses.iter().filter(|&&miss| miss == Miss::TooShort).count();
        let Some((fingerprint, entry)) = outcome.found else { return };
        if self.seen.insert(fingerprint) {
            self.entries.push(entry);
            self.budget = (self.budget + (REWARD_PER_STATE << (1 + self.request.cast.end()))).min(PATIENCE);
            *rest = rest.saturating_sub(1);
        } else {
            self.has_met_duplicates = true;
            *rest = LONGEST_REST.min(*rest + 1);
        }
    }

    /// What to loosen, going by how the attempts have missed.
    fn advice(&self, is_impossible: bool) -> &'static str {
        if self.request.unique && !is_impossible {
            "few have just one optimal plan, so drop `--unique`, or widen `--crossings`, `--cast` or `--kind`"
        } else if self.has_met_duplicates {
            "there are few different ones, so lower `--count`, or widen `--cast`, `--crossings` or `--kind`"
        } else if is_impossible {
            "few are impossible, so lower `--impossible`, or widen `--cast` or `--kind`"
        } else if self.too_long > self.too_short {
            "the plans are too long, so raise `--crossings` or lower `--cast`"
        } else if self.request.cast.end() == request::CASTS.end() {
            "the plans are too short, so lower or widen `--crossings`"
        } else {
            "the plans are too short, so lower or widen `--crossings`, or raise `--cast`"
        }
    }
}
