//! The state graph or the search tree, in layers, ready to be described or drawn.

use super::limit::Meter;
use super::{Event, Neighbour, Refusal, Solver, Stopped, Strategy, TraceOptions};
use crate::State;
use crate::hash::Map;
use alloc::{vec, vec::Vec};
use core::ops::ControlFlow;

/// What to put in a [`Graph`].
#[derive(Clone, Copy, Debug)]
pub struct GraphOptions {
    /// The depth-first tree of loop-free paths, and not the state graph.
    pub tree: bool,
    /// Refused neighbours too.
    pub refused: bool,
    /// Give up past this many edges.
    pub max_edges: usize,
}

/// A state in a [`Graph`].
#[derive(Clone, Debug)]
pub struct Node {
    /// The state.
    pub state: State,
    /// Crossings from the start.
    pub layer: usize,
    /// Why it is not entered.
    pub refusal: Option<Refusal>,
    /// Whether a plan may end here.
    pub is_goal: bool,
    /// In a tree, whether no safe crossing leads on from it, other than the way back.
    pub is_dead_end: bool,
    /// In a tree, whether it has other safe neighbours, but all of them were seen already.
    pub has_nothing_new: bool,
    /// Its place on the marked plan.
    pub plan_step: Option<usize>,
    /// The nodes that it leads to, in move order. In the state graph that includes the ways back.
    pub next: Vec<usize>,
}

/// A crossing. It goes down one layer, or stays in its layer, or if the graph is one-way may go back any number.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// The index of the node that it leaves. If it goes both ways, this is the one met first.
    pub from: usize,
    /// The index of the other.
    pub to: usize,
    /// Which of the marked plan's crossings it is, counted from 1.
    pub plan_step: Option<usize>,
}

/// Nodes in the order that the search met them. The first is the start.
#[derive(Clone, Debug)]
pub struct Graph {
    /// The nodes.
    pub nodes: Vec<Node>,
    /// The search whose tree this is, if it is not the state graph.
    pub tree: Option<Strategy>,
    /// Whether crossings cannot be undone, as in a puzzle with memory.
    pub is_one_way: bool,
}

impl Graph {
    /// Each edge once. Unless the graph is one-way, a crossing and its undoing are one edge.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        self.nodes.iter().enumerate().flat_map(move |(from, node)| {
            node.next.iter().filter(move |&&to| self.is_edge(from, to)).map(move |&to| {
                let backwards = self.plan_step(to, from).filter(|_| !self.is_one_way);
                Edge { from, to, plan_step: self.plan_step(from, to).or(backwards) }
            })
        })
    }

    /// Which of the marked plan's crossings goes from one of these nodes to the other, in that direction.
    pub fn plan_step(&self, from: usize, to: usize) -> Option<usize> {
        self.nodes[to].plan_step.filter(|&step| self.nodes[from].plan_step.is_some_and(|before| before + 1 == step))
    }

    fn is_edge(&self, from: usize, to: usize) -> bool {
        self.is_one_way || from < to
    }

    fn mark(&mut self, plan: &[State]) {
        let mut candidates = vec![0];
        for (step, &state) in plan.iter().enumerate() {
            let Some(&index) = candidates.iter().find(|&&index| self.nodes[index].state == state) else { return };
            self.nodes[index].plan_step = Some(step);
            candidates.clone_from(&self.nodes[index].next);
        }
    }

    /// In a tree, marks the path to the goal that was met first.
    fn mark_first_goal(&mut self) {
        let mut last = self.nodes.iter().position(|node| node.is_goal);
        while let Some(index) = last {
            self.nodes[index].plan_step = Some(self.nodes[index].layer);
            last = self.nodes[..index].iter().rposition(|node| node.next.contains(&index));
        }
    }
}

impl Solver<'_> {
    /// The reachable states and their crossings, with an optimal plan marked.
    ///
    /// ```
    /// use river_crossing::WOLF_GOAT_CABBAGE;
    /// use river_crossing::search::{GraphOptions, Solver};
    ///
    /// let options = GraphOptions { tree: false, refused: false, max_edges: 100 };
    /// let graph = Solver::new(&WOLF_GOAT_CABBAGE).unwrap().graph(options).unwrap();
    /// assert_eq!((graph.nodes.len(), graph.edges().count()), (10, 10));
    /// ```
    pub fn graph(&self, options: GraphOptions) -> Result<Graph, Stopped> {
        let mut graph = self.seed(options.tree.then_some(Strategy::DepthFirst))?;
        if options.tree {
            self.grow_depth_first(&mut graph.nodes, options)?;
        } else {
            self.grow_breadth_first(&mut graph, options)?;
        }
        if let Some(states) = self.optimal_plan()?.as_ref().and_then(super::Plan::states) {
            graph.mark(states);
        }
        Ok(graph)
    }

    /// The tree of a breadth-first search that enters each state once. The plan that it finds is marked:
    /// that has the fewest crossings, but may not take the least time. The arguments are as in [`GraphOptions`].
    pub fn breadth_first_tree(&self, refused: bool, max_edges: usize) -> Result<Graph, Stopped> {
        let mut graph = self.seed(Some(Strategy::BreadthFirst))?;
        self.grow_breadth_first(&mut graph, GraphOptions { tree: true, refused, max_edges })?;
        graph.mark_first_goal();
        Ok(graph)
    }

    /// A graph of the start alone.
    fn seed(&self, tree: Option<Strategy>) -> Result<Graph, Stopped> {
        self.require_packed()?;
        let start = self.node(self.puzzle.start, 0, self.puzzle.breach(self.puzzle.start).map(Refusal::Unsafe));
        Ok(Graph { nodes: vec![start], tree, is_one_way: self.puzzle.has_memory() })
    }

    fn node(&self, state: State, layer: usize, refusal: Option<Refusal>) -> Node {
        let is_goal = refusal.is_none() && self.puzzle.is_goal(state);
        Node {
            state,
            layer,
            refusal,
            is_goal,
            is_dead_end: false,
            has_nothing_new: false,
            plan_step: None,
            next: Vec::new(),
        }
    }

    fn grow_breadth_first(&self, graph: &mut Graph, options: GraphOptions) -> Result<(), Stopped> {
        let mut indices = Map::<State, usize>::from_iter([(graph.nodes[0].state, 0)]);
        let mut meter = Meter::new(self.limits);
        let rules_effort = self.rules_effort();
        let mut parents = vec![None];
        let mut from = 0;
        let mut edges = 0;
        while let Some(&Node { state, layer, refusal, is_goal, .. }) = graph.nodes.get(from) {
            if refusal.is_none() && !(options.tree && is_goal) {
                meter.store(1)?;
                meter.spend(self.loads()?.len() as u64 * rules_effort)?;
                let mut is_stuck = true;
                let mut has_a_way_on = false;
                for Neighbour { state: next, breach, .. } in self.neighbours(state)? {
                    meter.spend(rules_effort * self.puzzle.places.len() as u64)?;
                    let is_repeat = options.tree && indices.contains_key(&next);
                    let refusal = breach.map(Refusal::Unsafe).or(is_repeat.then_some(Refusal::Repeated));
                    is_stuck &= refusal.is_some();
                    has_a_way_on |= breach.is_none() && Some(next) != parents[from];
                    if refusal.is_some() && !options.refused {
                        continue;
                    }
                    // An unsafe state is shown again in each layer that meets it.
                    let is_shared = |to: &usize| !options.tree && (breach.is_none() || graph.nodes[*to].layer > layer);
                    let to = indices.get(&next).copied().filter(is_shared).unwrap_or(graph.nodes.len());
                    if to == graph.nodes.len() {
                        indices.insert(next, to);
                        parents.push(Some(state));
                        graph.nodes.push(self.node(next, layer + 1, refusal));
                    }
                    graph.nodes[from].next.push(to);
                    edges += usize::from(graph.is_edge(from, to));
                    if edges > options.max_edges {
                        return Err(Stopped::TooManyEdges(options.max_edges));
                    }
                }
                graph.nodes[from].is_dead_end = options.tree && !has_a_way_on;
                graph.nodes[from].has_nothing_new = options.tree && is_stuck && has_a_way_on;
            }
            from += 1;
        }
        Ok(())
    }

    fn grow_depth_first(&self, nodes: &mut Vec<Node>, options: GraphOptions) -> Result<(), Stopped> {
        let mut path = vec![0];
        self.trace(TraceOptions::EVERY_PATH, |event| {
            let parent = path[path.len() - 1];
            match event {
                Event::Tried { to, refusal, .. } if options.refused || refusal.is_none() => {
                    let child = nodes.len();
                    nodes.push(self.node(to, path.len(), refusal));
                    nodes[parent].next.push(child);
                    path.extend(refusal.is_none().then_some(child));
                }
                Event::DeadEnd(end) => {
                    nodes[parent].is_dead_end = !end.neighbours_were_seen();
                    nodes[parent].has_nothing_new = !nodes[parent].is_dead_end;
                }
                Event::Back(_) => drop(path.pop()),
                _ => {}
            }
            if nodes.len() - 1 > options.max_edges { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if nodes.len() - 1 > options.max_edges { Err(Stopped::TooManyEdges(options.max_edges)) } else { Ok(()) }
    }
}
