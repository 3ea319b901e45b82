//! What the searches search. A space numbers states, lists the crossings from each, and says which
//! shortcuts are sound in it.
//!
//! | space | a node is | for |
//! |---|---|---|
//! | [`Singles`] | one packed state | most puzzles |
//! | [`Classes`](super::symmetry::Classes) | all the states that differ only in who is who | interchangeable people, and casts too large to pack |
//! | [`Reversed`] | one packed state, with its crossings turned round | times to the goal, where crossings cannot be undone |

mod boarding;
mod estimator;
mod reversed;
mod sieve;
mod singles;
mod vetoes;

pub use boarding::Boarding;
pub use reversed::Reversed;
pub use sieve::Sieve;
pub use singles::{Singles, Timed};

use super::Stopped;
use super::limit::Meter;
use crate::{Cast, Party};
use alloc::vec::Vec;

/// Where one role's count is in a party. An inner loop keeps these in a list, and so need not ask the cast.
#[derive(Clone, Copy)]
struct Field {
    shift: u8,
    mask: u64,
}

impl Field {
    fn of(cast: &Cast, role: usize) -> Self {
        Self { shift: cast.shift(role), mask: cast.mask(role) }
    }

    #[inline(always)]
    fn count_in(self, party: Party) -> u64 {
        party.0 >> self.shift & self.mask
    }
}

/// A state's number in its space.
pub type NodeId = u64;

/// The nodes of a plan, and its time.
pub struct NodePlan {
    pub nodes: Vec<NodeId>,
    pub time: u64,
}

/// A node that is one crossing away.
#[derive(Clone, Copy)]
pub struct Successor<'a> {
    pub node: NodeId,
    /// The crossing's time, as an index into [`Space::times`].
    pub time_index: usize,
    /// How many real crossings it stands for, which is the product of these.
    pub ways: &'a [Binomial],
}

impl Successor<'_> {
    /// A successor by just one real crossing.
    #[inline]
    pub fn single(node: NodeId, time_index: usize) -> Self {
        Self { node, time_index, ways: &[] }
    }
}

/// The number of ways to choose `k` things from `n`.
#[derive(Clone, Copy)]
pub struct Binomial {
    pub n: u32,
    pub k: u32,
}

/// What a search may assume. Each promise unlocks a shortcut that is wrong without it.
#[derive(Clone, Copy)]
pub struct Promises {
    /// Every crossing can be made backwards in the same time. So old nodes can be forgotten, and a
    /// sweep from the goal gives times to the goal.
    pub is_undoable: bool,
    /// Every node is below this, so an array can stand in for a map.
    pub dense_below: Option<u64>,
}

impl Promises {
    /// The length of an array indexed by node, or 0 where that would gain nothing on a hash map.
    pub fn array_length(self, max_states: u32) -> usize {
        const OUTGROWS_THE_CACHE: u32 = 1 << 23;
        self.dense_below.filter(|&end| end <= OUTGROWS_THE_CACHE.min(max_states).into()).unwrap_or(0) as usize
    }
}

/// How a node stands to the goal. It is apart from [`Space`], so that it can be asked while crossings are being listed.
pub trait Heuristic {
    /// Whether a plan may end here.
    fn is_goal(&self, node: NodeId) -> bool;

    /// A time to the goal that is never too high.
    fn least_time(&self, _: NodeId) -> u64 {
        0
    }

    /// How much is still to move, as in [`Bound::distance`](super::bound::Bound::distance). It only breaks ties.
    fn distance(&self, _: NodeId) -> f64 {
        0.0
    }

    /// What asking for the least time costs.
    fn effort(&self) -> u64 {
        0
    }
}

/// A graph to search.
pub trait Space {
    type Heuristic: Heuristic;

    fn heuristic(&self) -> &Self::Heuristic;

    fn promises(&self) -> Promises;

    /// The distinct times that crossings take, ascending.
    fn times(&self) -> &[u64];

    /// How many of a node's crossings are worth a look before the rest. It is all, unless the likeliest come first.
    fn first_batch(&self) -> usize {
        usize::MAX
    }

    /// Calls `each` with every safe node one legal crossing away.
    /// One node may have a billion crossings, so `each` is lent the meter, and can stop the listing.
    fn crossings<E: From<Stopped>>(
        &mut self,
        node: NodeId,
        meter: &mut Meter,
        each: impl FnMut(&Self::Heuristic, &mut Meter, Successor) -> Result<(), E>,
    ) -> Result<(), E>;

    /// The node with the banks swapped, if the space promises that swapping them maps plans to
    /// plans, and that the only goal is the mirror image of `start`.
    fn mirror(&self, _start: NodeId) -> Option<impl Fn(NodeId) -> NodeId + use<Self>> {
        None::<fn(NodeId) -> NodeId>
    }
}

/// The distinct times that crossings can take, ascending.
pub(super) fn distinct_times(cast: &Cast) -> Vec<u64> {
    let mut times: Vec<u64> = cast.roles().iter().map(|role| role.time.into()).collect();
    times.sort_unstable();
    times.dedup();
    times
}

/// Where `time` is among the [`distinct_times`].
#[inline]
pub fn time_index(times: &[u64], time: u64) -> usize {
    times.partition_point(|&quicker| quicker < time)
}
