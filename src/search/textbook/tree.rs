//! Paths that share their beginnings: each is a last state and a link to the path before it.

use super::Strategy;
use crate::State;
use alloc::{collections::BTreeSet, vec::Vec};

/// The end of one path.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Branch {
    state: State,
    time: u64,
    pub crossings: u32,
    parent: u32,
}

impl Branch {
    pub fn root(state: State) -> Self {
        Self { state, time: 0, crossings: 0, parent: 0 }
    }
}

/// A path from the start, borrowed from a search.
#[derive(Clone, Copy, Debug)]
pub struct Path<'a> {
    pub(super) tree: &'a [Branch],
    pub(super) tip: u32,
    pub(super) has_other_neighbours: bool,
}

impl<'a> Path<'a> {
    #[inline]
    pub(in crate::search) fn new(tree: &'a [Branch], tip: u32) -> Self {
        Self { tree, tip, has_other_neighbours: false }
    }

    /// Where it has got to.
    #[inline]
    pub fn last(self) -> State {
        self.branch().state
    }

    /// How many crossings it has made.
    #[inline]
    pub fn crossings(self) -> usize {
        self.branch().crossings as usize
    }

    /// How long they take.
    #[inline]
    pub fn time(self) -> u64 {
        self.branch().time
    }

    /// Itself, then the path one crossing shorter, and so on back to the start.
    pub fn prefixes(self) -> impl Iterator<Item = Path<'a>> {
        let shorter = |path: &Self| (path.tip != 0).then(|| Self { tip: path.branch().parent, ..*path });
        core::iter::successors(Some(self), shorter)
    }

    /// For the path of an [`Event::DeadEnd`](super::Event::DeadEnd), whether its state has safe neighbours besides the way
    /// back, all seen already. Plans may then still go through that state.
    pub fn neighbours_were_seen(self) -> bool {
        self.has_other_neighbours
    }

    /// Its last states, `most` of them at most, in order.
    pub fn tail(self, most: usize) -> Vec<State> {
        let mut states = Vec::with_capacity(most.min(self.crossings() + 1));
        states.extend(self.prefixes().take(most).map(Self::last));
        states.reverse();
        states
    }

    /// All its states, in order.
    pub fn states(self) -> Vec<State> {
        self.tail(usize::MAX)
    }

    #[inline]
    pub(in crate::search) fn extended(self, state: State, time: u64) -> Branch {
        Branch { state, time, crossings: self.branch().crossings + 1, parent: self.tip }
    }

    #[inline]
    fn branch(self) -> &'a Branch {
        &self.tree[self.tip as usize]
    }
}

/// A path's place in the queue. Of two with the same priority, the older goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ticket {
    pub priority: u64,
    pub tip: u32,
}

/// The queue of a search, just after a path has been taken from it.
#[derive(Clone, Copy, Debug)]
pub struct Waiting<'a> {
    pub(super) tree: &'a [Branch],
    pub(super) queue: &'a BTreeSet<Ticket>,
    pub(super) strategy: Strategy,
    /// The priority of the path that was taken.
    pub(super) taken: u64,
}

/// The numbers that a search goes by, with their textbook names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Costs {
    /// The cost so far: the path's time, or for breadth-first search its crossings.
    pub g: u64,
    /// The estimate of the rest, if the search makes one.
    pub h: Option<u64>,
    /// The priority. The least goes first.
    pub f: u64,
}

impl<'a> Waiting<'a> {
    /// The paths in the order of their turns, each with its priority.
    pub fn paths(self) -> impl ExactSizeIterator<Item = (Path<'a>, u64)> {
        self.queue.iter().map(move |&Ticket { priority, tip }| (Path::new(self.tree, tip), priority))
    }

    /// The priority of the path that was taken.
    pub fn taken(self) -> u64 {
        self.taken
    }

    /// What a path's priority is made of.
    pub fn costs(self, path: Path, priority: u64) -> Costs {
        match self.strategy {
            Strategy::AStar => Costs { g: path.time(), h: Some(priority - path.time()), f: priority },
            Strategy::Greedy => Costs { g: path.time(), h: Some(priority), f: priority },
            _ => Costs { g: priority, h: None, f: priority },
        }
    }
}
