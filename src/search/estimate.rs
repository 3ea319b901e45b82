//! A lower bound on the time that a puzzle would still take if it had no rules.
//!
//! Head counts bound the number of crossings, each of which takes at least the quickest time. Slow
//! people add to that, and add least if the slowest share a boat.

use super::space::{Heuristic, Node};
use super::{Solver, Stopped};
use crate::{Party, Place, Puzzle, State};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// The fewest crossings between two banks that leave `wanted` on the first, which has `there`.
///
/// Someone has to row back, so a round trip moves one fewer than the boat holds: with 4 seats,
/// 10 people take 4 - 1 + 4 - 1 + 4, which is five crossings.
#[inline]
pub fn fewest_crossings(there: u64, wanted: u64, boat_is_there: bool, fullest: u64) -> u64 {
    let gain = fullest.saturating_sub(1).max(1);
    match there.abs_diff(wanted) {
        0 => 0,
        net if boat_is_there == (there > wanted) => 2 * (net - 1).div_ceil(gain).max(1) - 1,
        net => 2 * net.div_ceil(gain),
    }
}

/// One role's part of [`Heuristic::distance`]. The sum is least where every role has the same share
/// still to move, so following it keeps the cast in proportion.
#[inline]
pub fn distance(there: u64, wanted: u64, in_all: u64) -> f64 {
    let astray = there.abs_diff(wanted) as f64;
    astray * astray / in_all.max(1) as f64
}

pub struct Estimator<'a> {
    puzzle: &'a Puzzle<'a>,
    fullest: u64,
    quickest: u64,
    /// Each role that must end somewhere, slowest first.
    wanted: Vec<Wanted>,
    /// How many must end on the first bank, if there are two and everyone's end matters.
    heads_wanted: Option<u64>,
}

/// How many of one role must end at the first place.
struct Wanted {
    count: u64,
    in_all: u64,
    /// How much longer than the quickest crossing one with it aboard takes.
    delay: u64,
    shift: u8,
    mask: u64,
}

impl Wanted {
    #[inline]
    fn among(&self, party: Party) -> u64 {
        party.0 >> self.shift & self.mask
    }
}

impl<'a> Estimator<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, fullest: u64, quickest: u64) -> Self {
        let cast = &puzzle.cast;
        let roles = puzzle.cast.roles();
        let wanted = |role: usize| {
            let count = puzzle.goal_count(role, Place::FIRST)?.into();
            let shift = cast.shift(role);
            let delay = u64::from(roles[role].time).saturating_sub(quickest);
            Some(Wanted { count, in_all: roles[role].count.into(), delay, shift, mask: cast.field(role) >> shift })
        };
        let mut wanted: Vec<Wanted> = (0..roles.len()).filter_map(wanted).collect();
        wanted.sort_by_key(|role| Reverse(role.delay));
        let heads = wanted.iter().map(|role| role.count).sum();
        let heads_wanted = (puzzle.places.len() == 2 && wanted.len() == roles.len()).then_some(heads);
        Self { puzzle, fullest: fullest.max(1), quickest, wanted, heads_wanted }
    }
}

impl Heuristic for Estimator<'_> {
    #[inline]
    fn is_goal(&self, node: Node) -> bool {
        self.puzzle.is_goal(State(node))
    }

    #[inline]
    fn least_time(&self, node: Node) -> u64 {
        let puzzle = self.puzzle;
        let cast = &self.puzzle.cast;
        let state = State(node);
        let first = puzzle.party_at(state, Place::FIRST);
        let boat_is_there = puzzle.boat(state) == Place::FIRST;
        let by_heads = self.heads_wanted.map_or(0, |wanted| {
            fewest_crossings(
                self.wanted.iter().map(|role| role.among(first)).sum(),
                wanted,
                boat_is_there,
                self.fullest,
            )
        });
        let crossings = by_heads.max((!puzzle.is_goal(state)).into());
        if !cast.is_timed() && self.heads_wanted.is_some() {
            return crossings;
        }
        // The boats that leave the first place, and those that arrive: how many, and the last one's spare seats.
        let mut boats = 0;
        let mut spare = [0; 2];
        let mut delays = 0;
        for role in &self.wanted {
            let has = role.among(first);
            let wants = role.count;
            let astray = has.abs_diff(wants);
            let spare = &mut spare[usize::from(has < wants)];
            let unseated = astray.saturating_sub(*spare);
            let more = if unseated <= 1 { unseated } else { unseated.div_ceil(self.fullest) };
            *spare = *spare + more * self.fullest - astray;
            boats += more;
            delays += more * role.delay;
        }
        crossings.max(boats) * self.quickest + delays
    }

    #[inline]
    fn distance(&self, node: Node) -> f64 {
        let first = self.puzzle.party_at(State(node), Place::FIRST);
        self.wanted.iter().map(|role| distance(role.among(first), role.count, role.in_all)).sum()
    }
}

impl Solver<'_> {
    /// A*'s estimate of the time from a state to the goal. It is never too high.
    pub fn estimator(&self) -> Result<impl Fn(State) -> u64, Stopped> {
        let cast = &self.puzzle.cast;
        let loads = self.loads()?;
        let fullest = loads.iter().map(|&load| cast.heads(load)).max().unwrap_or(1);
        let quickest = loads.iter().map(|&load| cast.time(load)).min().unwrap_or(0);
        let estimator = Estimator::new(self.puzzle, fullest, quickest);
        Ok(move |state: State| estimator.least_time(state.0))
    }

    /// The most heads that the boat's seats and weight allow.
    pub(super) fn fullest(&self) -> u64 {
        let cast = &self.puzzle.cast;
        let by_seats = self.puzzle.seats.map_or(u64::MAX, u64::from).min(cast.total_heads());
        let Some(mut spare) = self.puzzle.max_weight.map(u64::from) else { return by_seats };
        let mut lightest_first: Vec<usize> = (0..cast.roles().len()).collect();
        lightest_first.sort_by_key(|&role| cast.weight_of(role));
        let board = |role: usize| {
            let count =
                spare.checked_div(cast.weight_of(role)).unwrap_or(u64::MAX).min(cast.roles()[role].count.into());
            spare -= count * cast.weight_of(role);
            count
        };
        lightest_first.into_iter().map(board).sum::<u64>().min(by_seats)
    }
}
