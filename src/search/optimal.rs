//! One optimal plan: by a shortcut if one applies, and otherwise by a sweep or best first.
//!
//! Where rules treat both banks alike, swapping the banks maps plans to plans. If the goal is the
//! start's mirror image, the time from a state to the goal is then the time from the start to that
//! state's mirror image, and one sweep to half the depth stands for a search from both ends.

use super::best_first::{BestFirst, Status};
use super::flood::Flood;
use super::labels::Arrival;
use super::limit::Limits;
use super::scout::Scout;
use super::space::{Heuristic, NodeId, NodePlan, Singles, Space};
use super::sweep::Sweep;
use super::symmetry::{Classes, Purpose, Symmetry};
use super::walkers::Walkers;
use super::{Method, Plan, Solver, Stopped};
use crate::State;
use crate::position::{Load, Move, Position};
use alloc::vec::Vec;

impl Solver<'_> {
    /// A plan of least total time, the same one every run, or `None` if there is no plan.
    ///
    /// # Errors
    ///
    /// If the search meets a limit, which says nothing about whether there is a plan.
    pub fn optimal_plan(&self) -> Result<Option<Plan>, Stopped> {
        self.plan_from(&Position::start(self.puzzle))
    }

    /// [`Solver::optimal_plan`] from any position of the puzzle.
    ///
    /// # Errors
    ///
    /// If the search meets a limit, which says nothing about whether there is a plan.
    pub fn plan_from(&self, from: &Position) -> Result<Option<Plan>, Stopped> {
        let plan = self.find_plan(from)?;
        debug_assert!(plan.as_ref().is_none_or(|plan| plan.is_sound(self.puzzle, from)), "{plan:?} breaks the rules");
        Ok(plan)
    }

    fn find_plan(&self, from: &Position) -> Result<Option<Plan>, Stopped> {
        if self.quick_obstacle(from).is_some() {
            return Ok(None);
        } else if let Some(plan) = self.single_crossing(from).or_else(|| self.walkers_plan(from)) {
            return Ok(Some(plan));
        } else if let Some(symmetry) = self.useful_symmetry(Purpose::Plans)? {
            return self.plan_by_classes(symmetry, from, self.limits);
        }
        let mut limits = self.limits;
        if let Some(effort) = self.effort_before_listing() {
            // Classes list the likeliest loads first, even where each class is a single state.
            let effort = effort.min(limits.effort / 4);
            match self.plan_by_classes(self.symmetry(Purpose::Plans)?, from, limits.with_effort(effort)) {
                Ok(plan) => return Ok(plan),
                Err(_) => limits.effort -= effort,
            }
        }
        let start = from.state().ok_or(Stopped::TooWide)?;
        let mut singles = Singles::new(self)?;
        let may_flood = self.prefers(Method::Flood, || self.finding_method() == Method::Boarding);
        let flood = if may_flood { Flood::new(self) } else { None };
        let found = match flood {
            None => self.plan_by_sweep(&mut singles, limits, start.0)?,
            // A flood costs the same however few states matter, so a sweep has the first go.
            Some(flood) => {
                let head_start = if self.only.is_some() { 0 } else { flood.effort_per_crossing() };
                let swept = self.plan_by_sweep(&mut singles, limits.with_effort(head_start), start.0);
                swept.or_else(|_| flood.plan(limits, start))?
            }
        };
        Ok(found.map(|found| Plan::through(found.nodes.into_iter().map(State).collect(), found.time)))
    }

    /// Making a class costs far more than queueing it, so a sweep's cheaper queue would gain nothing. This goes best first.
    fn plan_by_classes(&self, symmetry: &Symmetry, from: &Position, limits: Limits) -> Result<Option<Plan>, Stopped> {
        let mut classes = Classes::new(self, symmetry).lazily();
        let start = classes.node_of(from);
        let found = match self.without {
            Some(Method::BestFirst) => self.plan_by_sweep(&mut classes, limits, start)?,
            _ => BestFirst::new(&classes, limits, start).finish(&mut classes)?,
        };
        found.map(|found| Ok(Plan::by_moves(self.puzzle, from, classes.name(from, &found.nodes)?))).transpose()
    }

    /// The plan that takes over, all at once, just those who have to cross. No plan can be quicker than
    /// the slowest of them, so however many loads the boat allows, none need be listed.
    fn single_crossing(&self, from: &Position) -> Option<Plan> {
        let puzzle = self.puzzle;
        let boat = from.boat();
        let leaving = |role: usize| Some((role, from.count(role, boat).saturating_sub(puzzle.goal_count(role, boat)?)));
        let load: Load = (0..puzzle.cast.roles().len()).filter_map(leaving).collect();
        let crossing = puzzle.exits(boat).map(|to| Move { load: load.clone(), to }).find(|crossing| {
            let mut position = from.clone();
            position.make(crossing).is_ok() && position.is_goal()
        })?;
        Some(Plan::by_moves(puzzle, from, alloc::vec![crossing]))
    }

    /// Whether the optimum comes from the formula for walkers, and so is never long in coming.
    pub(crate) fn has_a_formula(&self) -> bool {
        self.puzzle.cast.is_timed() && Walkers::new(self, &Position::start(self.puzzle)).is_some()
    }

    fn walkers_plan(&self, from: &Position) -> Option<Plan> {
        if !self.prefers(Method::Walkers, || self.puzzle.cast.is_timed()) {
            return None;
        }
        let moves = Walkers::new(self, from)?.moves(self.limits).ok()?;
        Some(Plan::by_moves(self.puzzle, from, moves))
    }

    /// Sweeps, with a scout.
    fn plan_by_sweep(
        &self,
        space: &mut impl Space,
        limits: Limits,
        start: NodeId,
    ) -> Result<Option<NodePlan>, Stopped> {
        let mut scout = self.scout(start, limits);
        let mut sweep = Sweep::new(space, limits);
        sweep_to_goal(&mut sweep, start, &mut scout).or_else(move |stopped| {
            let swept = sweep.meter.effort();
            scout.finish(sweep.into_space(), stopped, swept)
        })
    }
}

/// A node, and the index in the trail of the one before it.
#[derive(Clone, Copy)]
struct Backlink {
    node: NodeId,
    parent: u32,
}

/// The settled nodes, as two lists so that a link takes twelve bytes and not sixteen.
struct Trail {
    start: NodeId,
    nodes: Vec<NodeId>,
    parents: Vec<u32>,
}

impl Trail {
    /// Adds a link, and gives its index.
    #[inline]
    fn push(&mut self, link: Backlink) -> u32 {
        self.nodes.push(link.node);
        self.parents.push(link.parent);
        self.nodes.len() as u32 - 1
    }

    /// The link's node, and those before it, back to the start.
    fn back_from(&self, link: Backlink) -> impl Iterator<Item = NodeId> {
        let before = |link: &Backlink| {
            let index = link.parent as usize;
            (link.node != self.start).then(|| Backlink { node: self.nodes[index], parent: self.parents[index] })
        };
        core::iter::successors(Some(link), before).map(|link| link.node)
    }
}

/// A plan, as the sweep knows it.
#[derive(Clone, Copy)]
struct Candidate {
    time: u64,
    /// The goal, or a node on the way.
    reached: Backlink,
    /// The mirror image of a node on the way. The way back from it to the start, mirrored, is the rest of the plan.
    image: Option<Backlink>,
}

/// Each node's note is the index in the trail of the node before it.
fn sweep_to_goal(
    sweep: &mut Sweep<impl Space, u32>,
    start: NodeId,
    scout: &mut Scout,
) -> Result<Option<NodePlan>, Stopped> {
    let mirror = sweep.space.mirror(start);
    // A plan between mirror images has an odd number of crossings. If they all take the same time, it is two equal
    // halves with one crossing between them.
    let middle = if let [only] = *sweep.space.times() { only } else { 0 };
    sweep.start_at(start, 0)?;
    let mut trail = Trail { start, nodes: Vec::new(), parents: Vec::new() };
    let mut best = None::<Candidate>;

    while let Some((node, time)) = sweep.settle() {
        if best.is_some_and(|best| 2 * time + middle >= best.time) {
            break;
        }
        if let Status::Ended(found) = scout.go_ahead(sweep) {
            return Ok(found);
        }
        let reached = Backlink { node, parent: *sweep.labels.note(node).expect("it is settled") };
        if sweep.space.heuristic().is_goal(node) {
            best = Some(Candidate { time, reached, image: None });
            break;
        }
        let index = trail.push(reached);
        sweep.expand(node, |arrival, _| {
            if let Arrival::Best(parent) = arrival {
                *parent = index;
            }
        })?;
        // This comes after the crossings, since one of them may lead to the mirror image.
        if let Some(image) = mirror.as_ref().map(|mirror| mirror(node))
            && let Some(rest) = sweep.labels.get(image)
            && best.is_none_or(|best| time + rest.time < best.time)
        {
            best = Some(Candidate {
                time: time + rest.time,
                reached,
                image: Some(Backlink { node: image, parent: rest.note }),
            });
        }
    }

    let Some(Candidate { time, reached, image }) = best else { return Ok(None) };
    let mut nodes: Vec<NodeId> = trail.back_from(reached).collect();
    nodes.reverse();
    if let Some((image, mirror)) = image.zip(mirror) {
        nodes.extend(trail.back_from(image).skip(1).map(mirror));
    }
    Ok(Some(NodePlan { nodes, time }))
}
