//! What every format says about a graph's nodes and edges.

use crate::Crossing;
use crate::search::{Graph, Refusal, Strategy};
use crate::text::Scribe;

/// A graph, ready to be written in any format.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Drawing<'a> {
    pub(crate) scribe: &'a Scribe<'a>,
    pub(crate) graph: &'a Graph,
    pub(crate) shows_plan: bool,
}

impl<'a> Drawing<'a> {
    /// A drawing of a graph of `scribe`'s puzzle, with its plan marked.
    pub fn new(scribe: &'a Scribe<'a>, graph: &'a Graph) -> Self {
        Self { scribe, graph, shows_plan: true }
    }

    /// Sets whether it marks the plan, or says that there is none.
    pub fn with_plan(self, shows_plan: bool) -> Self {
        Self { shows_plan, ..self }
    }

    pub(crate) fn crossing(&self, from: usize, to: usize) -> Crossing {
        self.scribe.puzzle().crossing_to(self.graph.nodes[from].state, self.graph.nodes[to].state)
    }

    /// How long a crossing takes, if that can differ.
    pub(crate) fn time(&self, crossing: Crossing) -> Option<String> {
        let cast = &self.scribe.puzzle().cast;
        cast.is_timed().then(|| format!("(time {})", cast.time(crossing.load)))
    }

    /// What is special about a node, if anything.
    pub(crate) fn caption(&self, index: usize) -> Option<String> {
        let node = &self.graph.nodes[index];
        let marks = [
            (index == 0).then(|| "start".into()),
            node.is_goal.then(|| "goal".into()),
            node.is_dead_end.then(|| "dead end".into()),
            node.has_nothing_new.then(|| "neighbours seen already".into()),
            node.refusal.map(|refusal| match refusal {
                Refusal::Unsafe(breach) => format!("unsafe [{}]", breach.rule + 1),
                Refusal::Repeated => "repeat".into(),
            }),
        ];
        marks.into_iter().flatten().reduce(|marks, mark| format!("{marks}, {mark}"))
    }

    /// A sentence on the plan. `marks` begins it if there is one.
    pub(crate) fn verdict(&self, marks: &str) -> Option<String> {
        self.shows_plan.then(|| match (self.graph.nodes[0].plan_step, self.graph.tree) {
            (None, _) => "There is no plan.".into(),
            (_, Some(Strategy::BreadthFirst)) => format!("{marks} a plan with the fewest crossings."),
            _ => format!("{marks} an optimal plan."),
        })
    }

    pub(crate) fn meaning_of_repeat(&self) -> &'static str {
        if self.graph.tree == Some(Strategy::BreadthFirst) { "already in the tree" } else { "already on the path" }
    }
}
