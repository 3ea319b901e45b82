//! Crossings turned round. Where the rules have memory, a crossing cannot be worked out backwards,
//! so every one that the start leads to is found forwards and kept.

use super::{Heuristic, NodeId, Promises, Space, Successor};
use crate::search::Stopped;
use crate::search::limit::{Limits, Meter};
use crate::search::sweep::{Next, visit_all};
use alloc::vec::Vec;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Arc {
    to: NodeId,
    from: NodeId,
    time_index: usize,
}

pub struct Reversed {
    /// In order of where they end.
    arcs: Vec<Arc>,
    times: Vec<u64>,
    /// The goals that were met.
    pub goals: Vec<NodeId>,
}

impl Reversed {
    /// Turns round the crossings from every node within `horizon` of `start`.
    pub fn new(space: &mut impl Space, limits: Limits, start: Option<NodeId>, horizon: u64) -> Result<Self, Stopped> {
        let mut nodes = Vec::new();
        visit_all(space, limits, start, |node, time| {
            if time > horizon {
                return Next::Stop;
            }
            nodes.push(node);
            Next::Expand
        })?;
        let mut arcs = Vec::new();
        let mut meter = Meter::new(limits);
        for &from in &nodes {
            space.crossings(from, &mut meter, |_, meter, next| {
                arcs.push(Arc { to: next.node, from, time_index: next.time_index });
                meter.hold(size_of::<Arc>())
            })?;
        }
        arcs.sort_unstable();
        nodes.retain(|&node| space.heuristic().is_goal(node));
        Ok(Self { arcs, times: space.times().into(), goals: nodes })
    }
}

/// A sweep from the goals has no goal of its own.
impl Heuristic for () {
    fn is_goal(&self, _: NodeId) -> bool {
        false
    }
}

impl Space for Reversed {
    type Heuristic = ();

    fn heuristic(&self) -> &() {
        &()
    }

    fn promises(&self) -> Promises {
        Promises { is_undoable: false, dense_below: None }
    }

    fn times(&self) -> &[u64] {
        &self.times
    }

    fn crossings<E>(
        &mut self,
        node: NodeId,
        meter: &mut Meter,
        mut each: impl FnMut(&(), &mut Meter, Successor) -> Result<(), E>,
    ) -> Result<(), E> {
        let first = self.arcs.partition_point(|arc| arc.to < node);
        for arc in self.arcs[first..].iter().take_while(|arc| arc.to == node) {
            each(&(), meter, Successor::single(arc.from, arc.time_index))?;
        }
        Ok(())
    }
}
