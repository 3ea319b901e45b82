//! The state graph or a search tree, in layers, ready to be described or drawn.
//!
//! There is no search here. Each kind of graph is a record of the events of a [textbook search](super::textbook).

use super::textbook::AtGoal;
use super::{Event, Refusal, Solver, Stopped, Strategy, TraceOptions};
use crate::hash::HashMap;
use crate::{Puzzle, State};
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
    ///
    /// # Errors
    ///
    /// If the graph has too many edges, if the search meets a limit, or if the puzzle is not packed.
    pub fn graph(&self, options: GraphOptions) -> Result<Graph, Stopped> {
        let mut graph = self.unmarked_graph(options)?;
        if let Some(states) = self.optimal_plan()?.as_ref().and_then(super::Plan::states) {
            graph.mark(states);
        }
        Ok(graph)
    }

    /// [`Solver::graph`] without the plan, which takes a search of its own.
    pub(crate) fn unmarked_graph(&self, options: GraphOptions) -> Result<Graph, Stopped> {
        let search = if options.tree { TraceOptions::EVERY_PATH } else { TraceOptions::each_state_once(AtGoal::GoOn) };
        self.record(search, options)
    }

    /// The tree of a breadth-first search that enters each state once. The plan that it finds is marked:
    /// that has the fewest crossings, but may not take the least time. The arguments are as in [`GraphOptions`].
    ///
    /// # Errors
    ///
    /// If the graph has too many edges, if the search meets a limit, or if the puzzle is not packed.
    pub fn breadth_first_tree(&self, refused: bool, max_edges: usize) -> Result<Graph, Stopped> {
        let search = TraceOptions::each_state_once(AtGoal::EndThePath);
        let mut graph = self.record(search, GraphOptions { tree: true, refused, max_edges })?;
        graph.mark_first_goal();
        Ok(graph)
    }

    fn record(&self, search: TraceOptions, options: GraphOptions) -> Result<Graph, Stopped> {
        self.require_packed()?;
        let mut recorder = Recorder::new(self.puzzle, search.strategy(), options);
        self.trace(search, |event| {
            recorder.note(event);
            if recorder.edges > options.max_edges { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if recorder.edges > options.max_edges {
            Err(Stopped::TooManyEdges(options.max_edges))
        } else {
            Ok(recorder.graph)
        }
    }
}

/// Builds a graph from a search's events.
struct Recorder<'a> {
    puzzle: &'a Puzzle<'a>,
    options: GraphOptions,
    graph: Graph,
    edges: usize,
    /// Each state's newest node, repeats aside. For the end of a path that is being extended, that is its own.
    newest: HashMap<State, usize>,
    /// The node whose crossings are being tried.
    current: usize,
}

impl<'a> Recorder<'a> {
    fn new(puzzle: &'a Puzzle<'a>, strategy: Strategy, options: GraphOptions) -> Self {
        let graph =
            Graph { nodes: Vec::new(), tree: options.tree.then_some(strategy), is_one_way: puzzle.has_memory() };
        let mut recorder = Self { puzzle, options, graph, edges: 0, newest: HashMap::default(), current: 0 };
        recorder.add_node(puzzle.start, 0, puzzle.breach(puzzle.start).map(Refusal::Unsafe));
        recorder
    }

    fn note(&mut self, event: Event) {
        match event {
            Event::Extend(path, _) => self.current = self.newest[&path.last()],
            Event::Tried { to, refusal, .. } => self.add_edge(to, refusal),
            Event::DeadEnd(path) if self.options.tree => {
                let node = &mut self.graph.nodes[self.current];
                node.has_nothing_new = path.neighbours_were_seen();
                node.is_dead_end = !node.has_nothing_new;
            }
            _ => {}
        }
    }

    fn add_edge(&mut self, state: State, refusal: Option<Refusal>) {
        let from = self.current;
        let layer = self.graph.nodes[from].layer + 1;
        let to = match refusal {
            None => self.add_node(state, layer, None),
            Some(Refusal::Repeated) if !self.options.tree => self.newest[&state],
            Some(_) if !self.options.refused => return,
            // The state graph shows an unsafe state once in each layer that meets it.
            Some(_) => match self.newest.get(&state) {
                Some(&known) if !self.options.tree && self.graph.nodes[known].layer == layer => known,
                _ => self.add_node(state, layer, refusal),
            },
        };
        self.graph.nodes[from].next.push(to);
        self.edges += usize::from(self.graph.is_edge(from, to));
    }

    fn add_node(&mut self, state: State, layer: usize, refusal: Option<Refusal>) -> usize {
        let index = self.graph.nodes.len();
        if refusal != Some(Refusal::Repeated) {
            self.newest.insert(state, index);
        }
        self.graph.nodes.push(Node {
            state,
            layer,
            refusal,
            is_goal: refusal.is_none() && self.puzzle.is_goal(state),
            is_dead_end: false,
            has_nothing_new: false,
            plan_step: None,
            next: Vec::new(),
        });
        index
    }
}
