//! Heading straight for the goal.
//!
//! A plan that takes no longer than the estimate from the start must be optimal. Where the rules
//! leave room, as with unequal numbers of missionaries and cannibals, there are many such plans, and
//! a depth-first search that never lets the estimate slip walks along one with hardly a wrong turn.
//! If there is provably none, it allows a crossing more and tries again (this is IDA*). Where that
//! goes nowhere it soon gives up, and the sweep goes on.

use super::limit::{Limits, Meter};
use super::space::{Heuristic, Node, Space};
use super::sweep::Sweep;
use super::{Method, Solver};
use crate::hash::Map;
use alloc::{vec, vec::Vec};

/// The most crossings to allow above the estimate.
const MAX_SLACK: u64 = 16;

/// The dead ends to put up with, besides one for every step of the longest path so far.
const PATIENCE: usize = 200;

/// A sweep with no more nodes waiting than this is following a thin line, and a dive would gain nothing.
const THIN: usize = 100;

/// One try, to be made once a sweep has spread out.
pub struct Dive<'a> {
    start: Node,
    limits: Limits<'a>,
    /// How many nodes must be waiting, or `None` if there is no try to make.
    due_at: Option<usize>,
}

impl Solver<'_> {
    pub(super) fn dive_from<'a>(&self, start: Node, limits: Limits<'a>) -> Dive<'a> {
        let is_used = !self.puzzle.cast.is_timed() && self.prefers(Method::Dive, || self.puzzle.places.len() == 2);
        Dive { start, limits, due_at: is_used.then_some(if self.method.is_some() { 0 } else { THIN }) }
    }
}

impl Dive<'_> {
    /// An optimal path, if the time has come to look for one and it was found quickly.
    #[inline]
    pub fn if_due<T: Default>(&mut self, sweep: &mut Sweep<impl Space, T>) -> Option<Vec<Node>> {
        self.due_at.take_if(|due_at| sweep.waiting() >= *due_at)?;
        dive(sweep.space, self.limits, self.start)
    }
}

/// Every crossing must take time 1.
#[inline(never)]
fn dive(space: &mut impl Space, limits: Limits, start: Node) -> Option<Vec<Node>> {
    let estimate = space.heuristic().least_time(start);
    let mut meter = Meter::new(limits.with_effort(limits.effort / 4));
    // For each dead end, the most crossings that have proved too few from there.
    let mut too_few = Map::<Node, u64>::default();
    let mut dead_ends = 0;
    let mut longest = 0;
    for length in (estimate..=estimate + MAX_SLACK).take_while(|&length| length < limits.states.into()) {
        let mut path = vec![start];
        while let Some(&node) = path.last() {
            if space.heuristic().is_goal(node) {
                return Some(path);
            }
            let remaining = length + 1 - path.len() as u64;
            let mut best = None::<(u64, f64, Node)>;
            let consider = |heuristic: &_, meter: &mut Meter, next: Node, _, _: &[_]| {
                let least = Heuristic::least_time(heuristic, next);
                if least < remaining && too_few.get(&next).is_none_or(|&tried| tried < remaining - 1) {
                    let distance = Heuristic::distance(heuristic, next);
                    if best.is_none_or(|(best_least, best_distance, _)| (least, distance) < (best_least, best_distance))
                    {
                        best = Some((least, distance, next));
                    }
                }
                meter.spend(60)
            };
            space.crossings(node, &mut meter, consider).ok()?;
            if let Some((.., next)) = best {
                path.push(next);
                longest = longest.max(path.len());
            } else if dead_ends > PATIENCE + longest {
                return None;
            } else {
                too_few.insert(node, remaining);
                dead_ends += 1;
                path.pop();
            }
        }
    }
    None
}
