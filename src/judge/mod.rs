//! The judge's problem: every solution of wolf, goat and cabbage between any two states.
//!
//! [`search`] finds an [`Answer`] with the const stepper. The build script runs it for all 256
//! pairs, and [`lookup`] reads the result back from a perfect hash table.
//!
//! ```
//! use river_crossing::judge::{self, State};
//!
//! let start: State = "MWGC -> ....".parse()?;
//! let goal: State = ".... <- MWGC".parse()?;
//! let answer = judge::lookup(start, goal);
//! assert_eq!(answer, judge::search(start, goal).answer());
//!
//! for solution in answer.solutions() {
//!     assert_eq!(solution.len() - 1, 7);
//!     assert_eq!(solution.last(), Some(&goal));
//! }
//! assert!(answer.to_string().starts_with("MWGC -> ....\n.W.C <- M.G.\n"));
//! # Ok::<(), judge::Cause>(())
//! ```

mod answer;
mod key;
mod line;
mod reader;
mod search;
mod state;

pub use answer::{ANSWER_ROOM, Answer};
pub use reader::{Cause, MAX_INPUT, ReadError, Reader, read};
pub use search::{Found, search};
pub use state::State;

use key::Key;

// `TABLE` maps a pair to its answer: where each half is in `POOL`, then how many states count.
// Every solution is a stretch of a few long paths, so the pool is short. Keys and values are
// bytes, so entries need neither padding nor relocation.
include!(concat!(env!("OUT_DIR"), "/answers.rs"));

/// Every solution from `start` to `goal`, as found at build time.
#[inline(never)] // inlined into a loop, it measures slower
pub fn lookup(start: State, goal: State) -> Answer<'static> {
    let half = |offset: u8| POOL.get(offset.into()..)?.first_chunk();
    let find = || {
        let &[first, second, lengths] = TABLE.get(&Key::new(start, goal))?;
        Some(Answer { halves: [half(first)?, half(second)?], lengths: [lengths & 15, lengths >> 4] })
    };
    // A pair with no solution is not in the table.
    find().unwrap_or(Found::NOTHING.answer())
}
