//! Crossings turned round. Where the rules have memory, a crossing cannot be worked out backwards,
//! so every one that the start leads to is found forwards and kept.

use super::{Heuristic, Node, Promises, Space, Ways};
use crate::search::Stopped;
use crate::search::limit::{Limits, Meter};
use crate::search::sweep::visit_all;
use alloc::vec::Vec;

pub struct Reversed {
    /// Each crossing's end, beginning and time index, in order.
    crossings: Vec<(Node, Node, u32)>,
    times: Vec<u64>,
    /// The goals that were met.
    pub goals: Vec<Node>,
}

impl Reversed {
    /// Turns round the crossings from every node within `horizon` of `start`.
    pub fn new(space: &mut impl Space, limits: Limits, start: Option<Node>, horizon: u64) -> Result<Self, Stopped> {
        let mut nodes = Vec::new();
        visit_all(space, limits, start, |node, time| {
            nodes.extend((time <= horizon).then_some(node));
            time <= horizon
        })?;
        let mut crossings = Vec::new();
        let mut meter = Meter::new(limits);
        for &node in &nodes {
            space.crossings(node, &mut meter, |_, meter, next, time_index, _| {
                crossings.push((next, node, time_index as u32));
                meter.hold(size_of_val(&crossings[0]))
            })?;
        }
        crossings.sort_unstable();
        nodes.retain(|&node| space.heuristic().is_goal(node));
        Ok(Self { crossings, times: space.times().into(), goals: nodes })
    }
}

/// A sweep from the goals has no goal of its own.
impl Heuristic for () {
    fn is_goal(&self, _: Node) -> bool {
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

    fn crossings(
        &mut self,
        node: Node,
        meter: &mut Meter,
        mut each: impl FnMut(&(), &mut Meter, Node, usize, Ways) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let first = self.crossings.partition_point(|&(end, ..)| end < node);
        for &(_, beginning, time_index) in self.crossings[first..].iter().take_while(|&&(end, ..)| end == node) {
            each(&(), meter, beginning, time_index as usize, &[])?;
        }
        Ok(())
    }
}
