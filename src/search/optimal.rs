//! One optimal plan: by a shortcut if one applies, and otherwise by a sweep or best first.
//!
//! Where rules treat both banks alike, swapping the banks maps plans to plans. If the goal is the
//! start's mirror image, the time from a state to the goal is then the time from the start to that
//! state's mirror image, and one sweep to half the depth stands for a search from both ends.

use super::best_first::{BestFirst, Progress};
use super::flood::Flood;
use super::labels::Arrival;
use super::limit::Limits;
use super::scout::Scout;
use super::space::{Heuristic, Node, Route, Singles, Space};
use super::sweep::Sweep;
use super::symmetry::{Classes, Purpose, Symmetry};
use super::walkers::Walkers;
use super::{Method, Plan, Solver, Stopped};
use crate::State;
use crate::position::{Load, Move, Position};
use alloc::vec::Vec;

impl Solver<'_> {
    /// A plan of least total time, the same one every run, or `None` if there is no plan.
    pub fn optimal_plan(&self) -> Result<Option<Plan>, Stopped> {
        self.plan_from(&Position::start(self.puzzle))
    }

    /// [`Solver::optimal_plan`] from any position of the puzzle.
    pub fn plan_from(&self, from: &Position) -> Result<Option<Plan>, Stopped> {
        let plan = self.find_plan(from)?;
        debug_assert!(plan.as_ref().is_none_or(|plan| plan.is_sound(self.puzzle, from)), "{plan:?} breaks the rules");
        Ok(plan)
    }

    fn find_plan(&self, from: &Position) -> Result<Option<Plan>, Stopped> {
        if self.plain_obstacle(from).is_some() {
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
        let flood = self.prefers(Method::Flood, || self.finding_method() == Method::Boarding).then(|| Flood::new(self));
        let route = match flood.flatten() {
            None => self.route(&mut singles, limits, start.0)?,
            // A flood costs the same however few states matter, so a sweep has the first go.
            Some(flood) => {
                let head_start = if self.only.is_some() { 0 } else { flood.effort_per_crossing() };
                let swept = self.route(&mut singles, limits.with_effort(head_start), start.0);
                swept.or_else(|_| {
                    flood.route(limits, start).map(|route| route.map(|(nodes, time)| Route { nodes, time }))
                })?
            }
        };
        Ok(route.map(|route| Plan::through(route.nodes.into_iter().map(State).collect(), route.time)))
    }

    /// Making a class costs far more than queueing it, so a sweep's cheaper queue would gain nothing. This goes best first.
    fn plan_by_classes(&self, symmetry: &Symmetry, from: &Position, limits: Limits) -> Result<Option<Plan>, Stopped> {
        let mut classes = Classes::new(self, symmetry).lazily();
        let start = classes.node_of(from);
        let route = match self.without {
            Some(Method::BestFirst) => self.route(&mut classes, limits, start)?,
            _ => BestFirst::new(&classes, limits, start).finish(&mut classes)?,
        };
        route.map(|route| Ok(Plan::by_moves(self.puzzle, from, classes.name(from, &route.nodes)?))).transpose()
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
        let walkers = self.prefers(Method::Walkers, || self.puzzle.cast.is_timed()).then(|| Walkers::new(self, from));
        Some(Plan::by_moves(self.puzzle, from, walkers??.moves(self.limits).ok()?))
    }

    fn route(&self, space: &mut impl Space, limits: Limits, start: Node) -> Result<Option<Route>, Stopped> {
        let mut scout = self.scout(start, limits);
        let mut sweep = Sweep::new(space, limits);
        sweep_to_goal(&mut sweep, start, &mut scout).or_else(move |stopped| {
            let swept = sweep.meter.effort();
            scout.finish(sweep.into_space(), stopped, swept)
        })
    }
}

/// A node, and the index in the trail of the one before it.
type Link = (Node, u32);

/// The settled nodes, as two lists so that a link takes twelve bytes and not sixteen.
struct Trail {
    start: Node,
    nodes: Vec<Node>,
    parents: Vec<u32>,
}

impl Trail {
    fn back_from(&self, link: Link) -> impl Iterator<Item = Node> {
        let before = |&(node, parent): &Link| {
            (node != self.start).then(|| (self.nodes[parent as usize], self.parents[parent as usize]))
        };
        core::iter::successors(Some(link), before).map(|(node, _)| node)
    }
}

fn sweep_to_goal(sweep: &mut Sweep<impl Space, u32>, start: Node, scout: &mut Scout) -> Result<Option<Route>, Stopped> {
    let mirror = sweep.space.mirror(start);
    // A plan between mirror images has an odd number of crossings. If they all take the same time, it is two equal
    // halves with one crossing between them.
    let middle = if let [only] = *sweep.space.times() { only } else { 0 };
    sweep.start_at(start, 0)?;
    let mut trail = Trail { start, nodes: Vec::new(), parents: Vec::new() };
    // The best plan so far: its time, a node on it, and that node's mirror image.
    let mut best: Option<(u64, Link, Option<Link>)> = None;

    while let Some((node, time)) = sweep.settle() {
        if best.is_some_and(|(best, ..)| 2 * time + middle >= best) {
            break;
        }
        if let Progress::Ended(route) = scout.go_ahead(sweep) {
            return Ok(route);
        }
        let parent = *sweep.labels.note(node).expect("it is settled");
        if sweep.space.heuristic().is_goal(node) {
            best = Some((time, (node, parent), None));
            break;
        }
        let index = trail.nodes.len() as u32;
        trail.nodes.push(node);
        trail.parents.push(parent);
        sweep.expand(node, |arrival, _| {
            if let Arrival::Best(parent) = arrival {
                *parent = index;
            }
        })?;
        // This comes after the crossings, since one of them may lead to the mirror image.
        if let Some(image) = mirror.as_ref().map(|mirror| mirror(node))
            && let Some(rest) = sweep.labels.get(image)
            && best.is_none_or(|(best, ..)| time + rest.time < best)
        {
            best = Some((time + rest.time, (node, parent), Some((image, rest.note))));
        }
    }

    Ok(best.map(|(time, middle, image)| {
        let mut nodes: Vec<Node> = trail.back_from(middle).collect();
        nodes.reverse();
        if let Some((image, mirror)) = image.zip(mirror) {
            nodes.extend(trail.back_from(image).skip(1).map(mirror));
        }
        Route { nodes, time }
    }))
}
