//! [A*](https://en.wikipedia.org/wiki/A*_search_algorithm), shaped for puzzles whose bound is met or nearly so.
//!
//! A node's *total* is its time so far plus its [bound](super::bound). The search always works on the least total,
//! and among equals on the newest node. Where the bound is exact it therefore walks straight to the goal, and a plan
//! that meets a lower bound needs no other proof.
//!
//! Most of a node's crossings are then never needed, so a node is expanded in *rounds*, which is known as partial
//! expansion. A round lists a batch of crossings and puts the node back, behind the others of its total, to list a
//! larger batch if it is ever reached again. On a long straight run, the first round keeps only the best crossing.

use super::Stopped;
use super::effort;
use super::limit::{Limits, Meter};
use super::space::{Heuristic, Node, Route, Space};
use crate::hash::Map;
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// After so many steps in a row that keep the total, only the best next step is stored.
const STRAIGHT_RUN: usize = 16;

/// Each round lists this many times as many crossings as the last.
const GROWTH: usize = 8;

/// A way to a node.
#[derive(Clone, Copy)]
struct Visit {
    node: Node,
    time: u64,
    parent: u32,
    crossings: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    total: u64,
    round: u32,
}

#[derive(Clone, Copy)]
struct Child {
    node: Node,
    time: u64,
    total: u64,
    distance: f64,
}

/// What one step of the search came to.
pub enum Progress {
    Searching,
    /// An optimal plan, or `None` if there is no plan.
    Ended(Option<Route>),
}

pub struct BestFirst<'a> {
    pub meter: Meter<'a>,
    visits: Vec<Visit>,
    /// The quickest known visit to each node. A straight run skips this map, until the search has to turn back.
    best: Map<Node, u32>,
    /// The visits that wait, as a stack for each priority.
    open: BTreeMap<Priority, Vec<u32>>,
    children: Vec<Child>,
    times: Vec<u64>,
    straight_run: usize,
    nodes_counted: usize,
    visits_counted: usize,
    first_total: u64,
    /// The least total that is still open.
    total: u64,
    /// The most crossings to any node that has been expanded.
    pub depth: u32,
}

impl<'a> BestFirst<'a> {
    pub fn new(space: &impl Space, limits: Limits<'a>, start: Node) -> Self {
        let total = space.heuristic().least_time(start);
        Self {
            meter: Meter::new(limits),
            visits: vec![Visit { node: start, time: 0, parent: 0, crossings: 0 }],
            best: Map::default(),
            open: BTreeMap::from([(Priority { total, round: 0 }, vec![0])]),
            children: Vec::new(),
            times: space.times().into(),
            straight_run: 0,
            nodes_counted: 0,
            visits_counted: 0,
            first_total: total,
            total,
            depth: 0,
        }
    }

    /// Whether a plan might still meet the start's bound.
    pub fn may_meet_the_bound(&self) -> bool {
        self.total == self.first_total
    }

    /// Searches to the end.
    pub fn finish(&mut self, space: &mut impl Space) -> Result<Option<Route>, Stopped> {
        loop {
            if let Progress::Ended(route) = self.step(space)? {
                return Ok(route);
            }
        }
    }

    /// Makes one round of one node.
    #[inline]
    pub fn step(&mut self, space: &mut impl Space) -> Result<Progress, Stopped> {
        let Some((priority, index)) = self.pop() else { return Ok(Progress::Ended(None)) };
        let visit = self.visits[index as usize];
        if self.is_beaten(visit.node, visit.time, index) {
            return Ok(Progress::Searching);
        } else if space.heuristic().is_goal(visit.node) {
            return Ok(Progress::Ended(Some(self.route_to(visit))));
        }
        self.total = priority.total;
        self.depth = self.depth.max(visit.crossings);

        let batch = GROWTH.saturating_pow(priority.round).saturating_mul(space.first_batch());
        let is_on_a_run = priority.round == 0 && self.straight_run >= STRAIGHT_RUN;
        let next_round = Priority { round: priority.round + 1, ..priority };
        if is_on_a_run {
            // Only the nearest child that keeps the total is wanted.
            let mut nearest = None::<Child>;
            self.each_child(space, visit, batch, true, |_, child| {
                if nearest.is_none_or(|nearest| child.distance < nearest.distance) {
                    nearest = Some(child);
                }
                Ok(())
            })?;
            self.open.entry(next_round).or_default().push(index);
            match nearest {
                Some(child) => _ = self.push(child, index),
                None => self.straight_run = 0,
            }
            return self.count_states().map(|()| Progress::Searching);
        }

        let mut children = core::mem::take(&mut self.children);
        let is_complete = self.each_child(space, visit, batch, false, |meter, child| {
            if children.len() == children.capacity() {
                meter.hold(4 * size_of_val(&children[..]))?;
            }
            children.push(child);
            Ok(())
        })?;
        let goes_straight_on = priority.round == 0 && children.iter().any(|child| child.total == priority.total);
        self.straight_run = if goes_straight_on { self.straight_run + 1 } else { 0 };
        self.children = children;
        if !is_complete {
            self.open.entry(next_round).or_default().push(index);
        }
        self.best.insert(visit.node, index);
        // The nearest goes on its stack last, and so comes off first.
        self.children.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        while let Some(child) = self.children.pop() {
            self.meter.spend(2 * effort::FAR_LOOKUP)?;
            // Two loads may lead to one class.
            if !self.is_beaten(child.node, child.time, u32::MAX) {
                let visit = self.push(child, index);
                self.best.insert(child.node, visit);
            }
        }
        self.count_states().map(|()| Progress::Searching)
    }

    /// Tells the meter of the nodes and the visits that have been stored since it last heard.
    #[inline]
    fn count_states(&mut self) -> Result<(), Stopped> {
        let nodes = self.best.len().max(self.depth as usize + 1);
        self.meter.store(nodes - core::mem::replace(&mut self.nodes_counted, nodes))?;
        let visits = self.visits.len() - core::mem::replace(&mut self.visits_counted, self.visits.len());
        self.meter.hold(visits * size_of::<Visit>())
    }

    #[inline]
    fn pop(&mut self) -> Option<(Priority, u32)> {
        loop {
            let mut stack = self.open.first_entry()?;
            match stack.get_mut().pop() {
                Some(index) => return Some((*stack.key(), index)),
                None => drop(stack.remove()),
            }
        }
    }

    #[inline]
    fn push(&mut self, child: Child, parent: u32) -> u32 {
        let index = self.visits.len() as u32;
        let crossings = self.visits[parent as usize].crossings + 1;
        self.visits.push(Visit { node: child.node, time: child.time, parent, crossings });
        self.open.entry(Priority { total: child.total, round: 0 }).or_default().push(index);
        index
    }

    /// Whether a visit other than `index` gets to `node` by `time`.
    #[inline]
    fn is_beaten(&self, node: Node, time: u64, index: u32) -> bool {
        self.best.get(&node).is_some_and(|&best| best != index && self.visits[best as usize].time <= time)
    }

    /// Calls `each` with the crossings from `visit` that are the best way yet to their nodes, out of the first `batch`. It gives
    /// whether that was all of them.
    #[inline(always)]
    fn each_child(
        &mut self,
        space: &mut impl Space,
        visit: Visit,
        batch: usize,
        must_keep_the_total: bool,
        mut each: impl FnMut(&mut Meter, Child) -> Result<(), Stopped>,
    ) -> Result<bool, Stopped> {
        let Self { meter, visits, best, total, times, .. } = self;
        let lookup = if best.len() > effort::CACHED_NODES { 2 * effort::FAR_LOOKUP } else { effort::NEAR_LOOKUP };
        let mut listed = 0;
        let outcome = space.crossings(
            visit.node,
            meter,
            #[inline(always)]
            |heuristic, meter, node, time_index, _| {
                listed += 1;
                if listed > batch {
                    // This is not a failure. It only ends the listing.
                    return Err(Stopped::TooManyLoads(batch));
                }
                let time = visit.time + times[time_index];
                let is_known = || best.get(&node).is_some_and(|&best| visits[best as usize].time <= time);
                // On a straight run few nodes are known and few keep the total, so there the bound is asked first.
                if !must_keep_the_total && is_known() {
                    return meter.spend(lookup);
                }
                // No plan is quicker than the least open total, whatever this node's own bound says.
                let own_total = time.saturating_add(heuristic.least_time(node)).max(*total);
                if must_keep_the_total && (own_total > *total || is_known()) {
                    return meter.spend(lookup + heuristic.effort());
                }
                let distance = if own_total == *total { heuristic.distance(node) } else { 0.0 };
                each(meter, Child { node, time, total: own_total, distance })?;
                meter.spend(lookup + heuristic.effort())
            },
        );
        if listed > batch { Ok(false) } else { outcome.map(|()| true) }
    }

    fn route_to(&self, goal: Visit) -> Route {
        let before = |visit: &Visit| (visit.crossings > 0).then(|| self.visits[visit.parent as usize]);
        let mut nodes: Vec<Node> = core::iter::successors(Some(goal), before).map(|visit| visit.node).collect();
        nodes.reverse();
        Route { nodes, time: goal.time }
    }
}
