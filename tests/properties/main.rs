//! Seeded random puzzles, against a plain search built on the `pathfinding` crate.

mod dressed_plans;
mod legality;
mod listing;
#[path = "../model/mod.rs"]
mod model;
mod searches;
mod text;

use model::{Model, Size};
use river_crossing::Puzzle;
use river_crossing::catalogue::Arena;

/// Runs `check` on random puzzles, and requires that it found at least `least` worth counting.
#[track_caller]
fn for_puzzles(sizes: &[(Size, u64)], least: usize, check: impl Fn(&Model, &Puzzle) -> bool) {
    let mut counted = 0;
    for (size, seeds) in sizes {
        for seed in 0..*seeds {
            let (model, arena) = (Model::random(seed, size), Arena::new());
            let result =
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(&model, &model.puzzle(&arena))));
            counted += usize::from(result.unwrap_or_else(|_| panic!("seed {seed}:\n{}", model.toml())));
        }
    }
    assert!(counted >= least, "only {counted} puzzles were worth counting");
}

/// The time of a plan from `states[0]`, once the referee has passed it.
fn refereed(puzzle: &Puzzle, states: &[river_crossing::State]) -> u64 {
    assert!(puzzle.is_goal(states[states.len() - 1]));
    states.windows(2).map(|pair| puzzle.cast.time(puzzle.crossing_between(pair[0], pair[1]).unwrap().load)).sum()
}
