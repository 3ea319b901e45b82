//! Packs every solution into one short run of states. Only the build script uses this.
//!
//! Most solutions are stretches of longer ones, and the rest overlap. With letters for states:
//!
//! ```text
//! pool       a b c d e f
//! a b c d    a b c d         the longest goes in first
//! c d e f        c d e f     overlaps the end, and adds two
//! b c          b c           is there already
//! ```

use super::answer::{Answer, HALF};
use super::state::State;
use std::{cmp::Reverse, fmt};

/// It displays as the Rust source of a slice.
pub struct Pool(Vec<State>);

impl Pool {
    pub fn new<'a>(answers: impl Iterator<Item = Answer<'a>>) -> Self {
        let mut waiting: Vec<&[State]> = answers.flat_map(Answer::solutions).collect();
        let mut pool = Self(Vec::new());
        // Longest first, and of those the one that adds least.
        while let Some(&next) = waiting.iter().min_by_key(|solution| (Reverse(solution.len()), pool.place(solution))) {
            let overlap = pool.0.len() - pool.place(next);
            pool.0.extend(next.iter().skip(overlap));
            waiting.retain(|&solution| solution != next);
        }
        pool
    }

    /// What `lookup` needs to find `answer` again: where its two halves begin, and both lengths in one byte.
    pub fn locate(&self, answer: Answer) -> [u8; 3] {
        let first = answer.solution(0).unwrap_or_default();
        let second = answer.solution(1).unwrap_or_default();
        let start = |solution| HALF + self.place(solution); // past the margin
        // The first solution ends its half, and the second begins its own.
        [start(first) + first.len() - HALF, start(second), first.len() | second.len() << 4]
            .map(|number| number.try_into().expect("the pool is short"))
    }

    /// The first offset at which `solution` agrees with the pool, as far as the pool goes.
    fn place(&self, solution: &[State]) -> usize {
        let agrees = |&offset: &usize| self.0[offset..].iter().zip(solution).all(|(a, b)| a == b);
        (0..self.0.len()).find(agrees).unwrap_or(self.0.len())
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A lookup reads a whole half whatever the solution's length, so there is a margin at each end.
        let margin = [State::START; HALF];
        write!(f, "&[")?;
        for state in margin.iter().chain(&self.0).chain(&margin) {
            write!(f, "State::from_bits({}), ", state.bits())?;
        }
        write!(f, "]")
    }
}
