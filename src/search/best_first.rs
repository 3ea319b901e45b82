//! [A*](https://en.wikipedia.org/wiki/A*_search_algorithm), shaped for puzzles whose bound is met or nearly so.
//!
//! A node's *total* is its time so far plus its [bound](super::bound). The search always works on the least total,
//! and among equals on the newest node. Where the bound is exact it therefore walks straight to the goal, and a plan
//! that meets a lower bound needs no other proof.
//!
//! Most of a node's crossings are then never needed, so a node is expanded in *rounds*, which is known as partial
//! expansion. A round lists a batch of crossings and puts the node back, behind the others of its total, to list a
//! larger batch if it is ever reached again.
//!
//! A *straight run* is a series of crossings that all keep the total. On a long one, which a million missionaries
//! have, the search follows the best crossing from each node and stores no other.

use super::Stopped;
use super::effort;
use super::limit::{Halt, Limits, Meter, ran_to_the_end};
use super::space::{Heuristic, NodeId, NodePlan, Space, Successor};
use crate::hash::HashMap;
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// After so many steps in a row that keep the total, only the best next step is stored.
const STRAIGHT_RUN: usize = 16;

/// Each round lists this many times as many crossings as the last.
const GROWTH: usize = 8;

/// A way to a node.
#[derive(Clone, Copy)]
struct Visit {
    node: NodeId,
    time: u64,
    /// The index of the visit before it.
    parent: u32,
    crossings: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    total: u64,
    round: u32,
}

/// A way to a node that may be worth a visit.
#[derive(Clone, Copy)]
struct Child {
    node: NodeId,
    time: u64,
    total: u64,
    distance: f64,
}

/// What one step of the search came to.
pub enum Status {
    Searching,
    /// An optimal plan, or `None` if there is no plan.
    Ended(Option<NodePlan>),
}

pub struct BestFirst<'a> {
    pub meter: Meter<'a>,
    visits: Vec<Visit>,
    /// The quickest known visit to each node. A straight run adds nothing to this map.
    best: HashMap<NodeId, u32>,
    /// The visits that wait, as a stack for each priority.
    open: BTreeMap<Priority, Vec<u32>>,
    /// Room that each round reuses.
    children: Vec<Child>,
    times: Vec<u64>,
    /// How many steps in a row have kept the total.
    straight_run: usize,
    /// What the meter has been told of so far.
    nodes_counted: usize,
    visits_counted: usize,
    /// The start's bound.
    first_total: u64,
    /// The least total that is still open.
    total: u64,
    /// The most crossings to any node that has been expanded.
    pub depth: u32,
}

impl<'a> BestFirst<'a> {
    pub fn new(space: &impl Space, limits: Limits<'a>, start: NodeId) -> Self {
        let total = space.heuristic().least_time(start);
        Self {
            meter: Meter::new(limits),
            visits: vec![Visit { node: start, time: 0, parent: 0, crossings: 0 }],
            best: HashMap::default(),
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
    pub fn finish(&mut self, space: &mut impl Space) -> Result<Option<NodePlan>, Stopped> {
        loop {
            if let Status::Ended(found) = self.step(space)? {
                return Ok(found);
            }
        }
    }

    /// Makes one round of one node, or one straight run.
    pub fn step(&mut self, space: &mut impl Space) -> Result<Status, Stopped> {
        let Some((priority, index)) = self.pop() else { return Ok(Status::Ended(None)) };
        let visit = self.visits[index as usize];
        let is_stale = self.best.get(&visit.node) != Some(&index)
            && is_reached_by(&self.best, &self.visits, visit.node, visit.time);
        if is_stale {
            return Ok(Status::Searching);
        } else if space.heuristic().is_goal(visit.node) {
            return Ok(Status::Ended(Some(self.plan_to(visit))));
        }
        self.total = priority.total;
        if priority.round == 0 && self.straight_run >= STRAIGHT_RUN {
            self.run_straight(space, index)?;
        } else {
            self.expand(space, index, priority.round)?;
        }
        Ok(Status::Searching)
    }

    /// Queues one batch of a visit's children.
    fn expand(&mut self, space: &mut impl Space, index: u32, round: u32) -> Result<(), Stopped> {
        let visit = self.visits[index as usize];
        let batch = GROWTH.saturating_pow(round).saturating_mul(space.first_batch());
        let is_complete = self.list_children(space, visit, batch)?;
        if !is_complete {
            self.queue(Priority { total: self.total, round: round + 1 }).push(index);
        }
        let goes_straight_on = round == 0 && self.children.iter().any(|child| child.total == self.total);
        self.straight_run = if goes_straight_on { self.straight_run + 1 } else { 0 };

        self.best.insert(visit.node, index);
        // The nearest goes on its stack last, and so comes off first.
        self.children.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        while let Some(child) = self.children.pop() {
            self.meter.spend(effort::FAR_VISIT)?;
            // Two loads may lead to one class.
            if !is_reached_by(&self.best, &self.visits, child.node, child.time) {
                let new = self.add_visit(child, index);
                self.queue(Priority { total: child.total, round: 0 }).push(new);
                self.best.insert(child.node, new);
            }
        }
        self.count_states(visit)
    }

    /// Follows the nearest child that keeps the total, and its nearest, for as long as there is one.
    fn run_straight(&mut self, space: &mut impl Space, mut index: u32) -> Result<(), Stopped> {
        // Those passed wait for a second round, in case the run comes to nothing.
        let second_round = Priority { total: self.total, round: 1 };
        let mut passed = self.open.remove(&second_round).unwrap_or_default();
        loop {
            let visit = self.visits[index as usize];
            let nearest = self.nearest_child(space, visit)?;
            passed.push(index);
            self.count_states(visit)?;
            let Some(child) = nearest else {
                self.straight_run = 0;
                break;
            };
            index = self.add_visit(child, index);
            // A run that has yet to get further than the search has been goes a step at a time, so that a scout pays for it.
            if visit.crossings < self.depth || space.heuristic().is_goal(child.node) {
                self.queue(Priority { total: self.total, round: 0 }).push(index);
                break;
            }
        }
        self.open.insert(second_round, passed);
        Ok(())
    }

    /// Tells the meter of the nodes and the visits that have been stored, now that `visit` has been expanded.
    #[inline]
    fn count_states(&mut self, visit: Visit) -> Result<(), Stopped> {
        self.depth = self.depth.max(visit.crossings);
        let nodes = self.best.len().max(self.depth as usize + 1);
        self.meter.store(nodes - self.nodes_counted)?;
        self.meter.hold((self.visits.len() - self.visits_counted) * size_of::<Visit>())?;
        self.nodes_counted = nodes;
        self.visits_counted = self.visits.len();
        Ok(())
    }

    fn queue(&mut self, priority: Priority) -> &mut Vec<u32> {
        self.open.entry(priority).or_default()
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

    /// Stores the way to a child, and gives its index.
    #[inline]
    fn add_visit(&mut self, child: Child, parent: u32) -> u32 {
        let crossings = self.visits[parent as usize].crossings + 1;
        self.visits.push(Visit { node: child.node, time: child.time, parent, crossings });
        self.visits.len() as u32 - 1
    }

    /// What looking a node up in `best` costs.
    #[inline]
    fn lookup_effort(&self) -> u64 {
        if self.best.len() > effort::CACHED_NODES { effort::FAR_VISIT } else { effort::NEAR_LOOKUP }
    }

    /// Fills `self.children` with those of the first `batch` crossings from `visit` that are the best way yet to their nodes.
    /// It gives whether the batch was all of them.
    fn list_children(&mut self, space: &mut impl Space, visit: Visit, batch: usize) -> Result<bool, Stopped> {
        let lookup = self.lookup_effort();
        let Self { meter, visits, best, total: least_total, times, children, .. } = self;
        each_in_batch(space, visit.node, batch, meter, |heuristic, meter, Successor { node, time_index, .. }| {
            let time = visit.time + times[time_index];
            if is_reached_by(best, visits, node, time) {
                return meter.spend(lookup);
            }
            meter.spend(lookup + heuristic.effort())?;
            // No plan is quicker than the least open total, whatever this node's own bound says.
            let total = time.saturating_add(heuristic.least_time(node)).max(*least_total);
            let distance = if total == *least_total { heuristic.distance(node) } else { 0.0 };
            meter.push(children, Child { node, time, total, distance })
        })
    }

    /// Of the children that keep the total, the one that is nearest to the goal.
    #[inline]
    fn nearest_child(&mut self, space: &mut impl Space, visit: Visit) -> Result<Option<Child>, Stopped> {
        let effort = self.lookup_effort() + space.heuristic().effort();
        let Self { meter, visits, best, total, times, .. } = self;
        let mut nearest = None::<Child>;
        each_in_batch(
            space,
            visit.node,
            space.first_batch(),
            meter,
            #[inline(always)]
            |heuristic, meter, Successor { node, time_index, .. }| {
                let time = visit.time + times[time_index];
                let distance = heuristic.distance(node);
                // The cheapest test comes first.
                if nearest.is_none_or(|nearest| distance < nearest.distance)
                    && time.saturating_add(heuristic.least_time(node)) <= *total
                    && !is_reached_by(best, visits, node, time)
                {
                    nearest = Some(Child { node, time, total: *total, distance });
                }
                meter.spend(effort)
            },
        )?;
        Ok(nearest)
    }

    fn plan_to(&self, goal: Visit) -> NodePlan {
        let before = |visit: &Visit| (visit.crossings > 0).then(|| self.visits[visit.parent as usize]);
        let mut nodes: Vec<NodeId> = core::iter::successors(Some(goal), before).map(|visit| visit.node).collect();
        nodes.reverse();
        NodePlan { nodes, time: goal.time }
    }
}

/// Whether the best known visit gets to `node` by `time`.
#[inline]
fn is_reached_by(best: &HashMap<NodeId, u32>, visits: &[Visit], node: NodeId, time: u64) -> bool {
    best.get(&node).is_some_and(|&index| visits[index as usize].time <= time)
}

/// Calls `each` with the first `batch` of a node's successors, and gives whether that was all of them.
#[inline(always)]
fn each_in_batch<S: Space>(
    space: &mut S,
    node: NodeId,
    batch: usize,
    meter: &mut Meter,
    mut each: impl FnMut(&S::Heuristic, &mut Meter, Successor) -> Result<(), Stopped>,
) -> Result<bool, Stopped> {
    let mut room = batch;
    ran_to_the_end(space.crossings(
        node,
        meter,
        #[inline(always)]
        |heuristic, meter, successor| {
            room = room.checked_sub(1).ok_or(Halt::Enough)?;
            Ok(each(heuristic, meter, successor)?)
        },
    ))
}
