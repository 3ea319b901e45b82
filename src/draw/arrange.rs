//! From a graph to boxes in rows, and the way that each edge takes through them.
//!
//! States are in the even rows and edges' labels in the odd ones. An edge within a layer hangs below it.
//! One that goes back keeps an empty box in each row that it passes, so that it crosses no words.

use super::Error;
use super::canvas::{COLUMN, LINE, Point, Rect};
use super::labels::{Caption, Labeller};
use super::layout::{self, LayoutBox};
use super::lettering::widest;
use crate::search::{Edge, Graph};

/// The most layers that all the edges together may pass.
const MAX_PASSED: usize = 50_000;

/// Boxes: one for each node, then one for each edge's label, then the empty ones.
pub struct Arrangement {
    pub labels: Vec<Caption>,
    pub frames: Vec<Rect>,
    /// For each edge, its boxes from end to end. The second is its label.
    pub routes: Vec<Vec<usize>>,
    items: Vec<LayoutBox>,
}

impl Arrangement {
    pub fn new(labeller: &Labeller) -> Result<Self, Error> {
        let graph = labeller.drawing.graph;
        let nodes = &graph.nodes;
        let edges = graph.edges().collect::<Vec<_>>();
        let passed = |edge: &Edge| nodes[edge.from].layer.saturating_sub(nodes[edge.to].layer + 1);
        if edges.iter().map(passed).sum::<usize>() > MAX_PASSED {
            return Err(Error::TooTangled(MAX_PASSED));
        }

        let mut this = Self { labels: Vec::new(), frames: Vec::new(), routes: Vec::new(), items: Vec::new() };
        for (index, node) in nodes.iter().enumerate() {
            this.add_label(labeller.node(index), 2 * node.layer, if node.is_goal { 20.0 } else { 12.0 });
        }
        for &edge in &edges {
            let from = this.items[edge.from].row;
            let to = this.items[edge.to].row;
            this.add_label(labeller.edge(edge), if to < from { from - 1 } else { from + 1 }, 2.0);
        }
        for (label, edge) in (nodes.len()..).zip(edges) {
            let mut route = vec![edge.from, label];
            for row in (this.items[edge.to].row + 1..this.items[label].row).rev() {
                route.push(this.add_box(row, 0.0, 0.0));
            }
            route.push(edge.to);
            this.add_route(route);
        }
        this.place(graph);
        Ok(this)
    }

    /// Where the line between two boxes meets the first. Lines are spread along its side, so that each can be followed.
    pub fn port(&self, index: usize, other: usize) -> Point {
        let item = &self.items[index];
        let frame = self.frames[index];
        let goes_up = self.items[other].row < item.row;
        let side = if goes_up { &item.above } else { &item.below };
        let y = if goes_up { frame.top } else { frame.bottom() };
        let order = |index: usize| (self.frames[index].centre(), index);
        let rank = side.iter().filter(|&&rival| order(rival) < order(other)).count() as f64;
        let spacing = (0.8 * frame.width / side.len() as f64).min(14.0);
        Point { x: frame.centre() + (rank - (side.len() - 1) as f64 / 2.0) * spacing, y }
    }

    fn add_label(&mut self, label: Caption, row: usize, padding: f64) {
        let width = widest(&label.lines) as f64 * COLUMN;
        let height = label.lines.len() as f64 * LINE;
        self.add_box(row, width + 1.25 * padding, height + padding);
        self.labels.push(label);
    }

    fn add_box(&mut self, row: usize, width: f64, height: f64) -> usize {
        self.items.push(LayoutBox { row, width, above: Vec::new(), below: Vec::new() });
        self.frames.push(Rect { width, height, ..Rect::default() });
        self.items.len() - 1
    }

    fn add_route(&mut self, route: Vec<usize>) {
        for pair in route.windows(2) {
            let is_downward = self.items[pair[0]].row < self.items[pair[1]].row;
            let upper = if is_downward { pair[0] } else { pair[1] };
            let lower = if is_downward { pair[1] } else { pair[0] };
            self.items[upper].below.push(lower);
            self.items[lower].above.push(upper);
        }
        self.routes.push(route);
    }

    fn place(&mut self, graph: &Graph) {
        let items = &self.items;
        let frames = &mut self.frames;
        let centres = layout::centres(items, graph.tree.is_some());
        let least_gap = if graph.is_one_way { 20.0 } else { 10.0 };
        let mut by_row: Vec<usize> = (0..items.len()).collect();
        by_row.sort_by_key(|&index| items[index].row);
        let mut top = 0.0;
        for row in by_row.chunk_by(|&a, &b| items[a].row == items[b].row) {
            // Edges that run far sideways need more height to be told apart.
            let runs = row.iter().flat_map(|&index| items[index].above.iter().map(move |&upper| (index, upper)));
            let gaps = runs.map(|(index, upper)| least_gap + (centres[index] - centres[upper]).abs() / 8.0);
            top += gaps.fold(0.0, f64::max).min(160.0);
            let height = row.iter().map(|&index| frames[index].height).fold(0.0, f64::max);
            for &index in row {
                let width = frames[index].width;
                frames[index] = Rect { left: centres[index] - width / 2.0, top, width, height };
            }
            top += height;
        }
    }
}
