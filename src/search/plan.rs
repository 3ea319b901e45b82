//! A way from the start to the goal.

use crate::position::{Move, Position};
use crate::{Puzzle, State};
use alloc::vec::Vec;

/// A way from a start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// How long it takes.
    pub time: u64,
    stored: Stored,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Stored {
    /// Eight bytes a crossing, where the puzzle is packed.
    States(Vec<State>),
    Moves(Vec<Move>),
}

impl Plan {
    pub(super) fn through(states: Vec<State>, time: u64) -> Self {
        Self { time, stored: Stored::States(states) }
    }

    /// The plan that a search has reached the goal by.
    pub fn of(path: super::Path) -> Self {
        Self::through(path.states(), path.time())
    }

    pub(super) fn by_moves(puzzle: &Puzzle, from: &Position, moves: Vec<Move>) -> Self {
        let time = moves.iter().map(|crossing| crossing.load.time(&puzzle.cast)).sum();
        let Some(start) = from.state() else { return Self { time, stored: Stored::Moves(moves) } };
        let mut position = from.clone();
        let later = moves.iter().filter_map(|crossing| {
            position.advance(crossing);
            position.state()
        });
        Self::through([start].into_iter().chain(later).collect(), time)
    }

    /// Every state, the start and the goal included, or `None` if the puzzle is not
    /// [packed](Puzzle::is_packed). [`Plan::moves`] suits any puzzle.
    pub fn states(&self) -> Option<&[State]> {
        match &self.stored {
            Stored::States(states) => Some(states),
            Stored::Moves(_) => None,
        }
    }

    /// How many crossings it takes.
    pub fn crossings(&self) -> usize {
        match &self.stored {
            Stored::States(states) => states.len() - 1,
            Stored::Moves(moves) => moves.len(),
        }
    }

    /// Each crossing of a plan for `puzzle`.
    #[inline]
    pub fn moves(&self, puzzle: &Puzzle) -> impl Iterator<Item = Move> {
        (0..self.crossings()).map(|index| match &self.stored {
            Stored::States(states) => Move::of(&puzzle.cast, puzzle.crossing_to(states[index], states[index + 1])),
            Stored::Moves(moves) => moves[index].clone(),
        })
    }

    /// Whether the rules let it go from `from` to the goal in its time. Debug builds ask this of every plan.
    pub(crate) fn is_sound(&self, puzzle: &Puzzle, from: &Position) -> bool {
        let mut position = from.clone();
        let time = self.moves(puzzle).try_fold(0, |time, crossing| {
            position.make(&crossing).ok()?;
            Some(time + crossing.load.time(&puzzle.cast))
        });
        time == Some(self.time) && position.is_goal()
    }
}
