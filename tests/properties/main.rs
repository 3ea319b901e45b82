//! Seeded random puzzles, against a plain search built on the `pathfinding` crate.

mod model;
mod searches;
mod text;

use model::{Model, Size};
use river_crossing::Puzzle;
use river_crossing::catalogue::Arena;

/// Runs `check` on random puzzles, and requires that it found at least `least` worth counting.
fn for_puzzles(sizes: &[(Size, u64)], least: usize, check: impl Fn(&Model, &Puzzle) -> bool) {
    let mut counted = 0;
    for (size, seeds) in sizes {
        for seed in 0..*seeds {
            let (model, arena) = (Model::random(seed, size), Arena::new());
            let result =
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(&model, &model.puzzle(&arena))));
            counted += usize::from(result.unwrap_or_else(|_| panic!("seed {seed}: {model:?}")));
        }
    }
    assert!(counted >= least, "only {counted} puzzles were worth counting");
}
