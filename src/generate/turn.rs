//! One kind's turn at finding a puzzle. A turn has its own seed, so a set is the same however many threads make it.

use super::attempt::{Attempt, Miss};
use super::fingerprint::fingerprint;
use super::{Entry, Kind, Request};
use crate::catalogue::Arena;
use crate::search::GraphOptions;
use fastrand::Rng;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

/// A turn ends with a puzzle, or after so many attempts.
const ATTEMPTS: usize = 12;

/// What an attempt costs besides its searches.
const ATTEMPT_EFFORT: u32 = 100_000;

pub struct Turn<'a> {
    pub request: &'a Request,
    pub kind: Kind,
    pub is_impossible: bool,
    pub seed: u64,
    pub budget: u32,
}

pub struct TurnResult {
    /// A puzzle, as `(its graph's fingerprint, its entry)`.
    pub found: Option<(u64, Entry)>,
    pub misses: Vec<Miss>,
    pub effort: u32,
}

/// Takes the turns on all the processors, and gives their outcomes in order.
pub fn take_all(turns: &[Turn]) -> impl Iterator<Item = TurnResult> {
    let outcomes: Vec<OnceLock<TurnResult>> = turns.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        while let index = next.fetch_add(1, Relaxed)
            && let Some(turn) = turns.get(index)
        {
            outcomes[index].get_or_init(|| turn.take());
        }
    };
    let processors = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        for _ in 1..processors.min(turns.len()) {
            // If a thread cannot start, the others do its share.
            _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    outcomes.into_iter().filter_map(OnceLock::into_inner)
}

impl Turn<'_> {
    fn take(&self) -> TurnResult {
        let mut random = Rng::with_seed(self.seed);
        let mut arena = Arena::new();
        let budget = AtomicU32::new(self.budget);
        let mut misses = Vec::new();
        let found = (0..ATTEMPTS).find_map(|_| {
            arena.reset();
            let attempt = Attempt {
                request: self.request,
                kind: self.kind,
                is_impossible: self.is_impossible,
                arena: &arena,
                budget: &budget,
            };
            entry(&attempt, &mut random).map_err(|miss| misses.push(miss)).ok()
        });
        let effort = self.budget - budget.into_inner() + ATTEMPT_EFFORT * (1 + misses.len() as u32);
        TurnResult { found, misses, effort }
    }
}

fn entry(attempt: &Attempt, random: &mut Rng) -> Result<(u64, Entry), Miss> {
    let (puzzle, plan) = attempt.run(random)?;
    let solver = attempt.solver(&puzzle);
    let optimal_plans = solver.count_optimal()?;
    if attempt.request.unique && optimal_plans > 1 {
        return Err(Miss::Unsuitable);
    }
    let graph = solver.unmarked_graph(GraphOptions { tree: false, refused: false, max_edges: usize::MAX })?;
    Ok((fingerprint(&graph), Entry::new(&puzzle, attempt.kind, plan.as_ref(), optimal_plans, graph.nodes.len())))
}
