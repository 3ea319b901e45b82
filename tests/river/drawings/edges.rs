//! Every crossing is in the graph, and in each drawing of it, exactly once.

use crate::model::{Model, WIDER};
use river_crossing::catalogue::Arena;
use river_crossing::draw::{self, Drawing};
use river_crossing::search::{Graph, GraphOptions, Refusal, Solver, Stopped};
use river_crossing::text::Scribe;
use river_crossing::{Puzzle, file};
use std::collections::BTreeSet;

/// Shows `check` each example with places or memory, and then random puzzles, with its state graph.
fn each_graph(refused: bool, mut check: impl FnMut(&Puzzle, &Solver, &Graph)) {
    let arena = Arena::new();
    let examples = std::fs::read_dir("tests/data/wider").unwrap();
    let examples = examples.map(|entry| (file::read(&arena, entry.unwrap().path()).unwrap(), 20_000));
    for (puzzle, max_edges) in examples.chain((0..150).map(|seed| (Model::random(seed, &WIDER).puzzle(&arena), 500))) {
        let solver = Solver::new(&puzzle).unwrap();
        match solver.graph(GraphOptions { tree: false, refused, max_edges }) {
            Ok(graph) => check(&puzzle, &solver, &graph),
            Err(error) => assert!(error == Stopped::TooManyEdges(max_edges) && (refused || max_edges == 500)),
        }
    }
}

#[test]
fn the_edges_are_the_solvers_neighbours() {
    let mut layers_descended = BTreeSet::new();
    for refused in [false, true] {
        each_graph(refused, |puzzle, solver, graph| {
            let mut expected = Vec::new();
            for state in solver.reachable().unwrap() {
                let shown = solver.neighbours(state).unwrap().filter(|next| refused || next.breach.is_none());
                expected.extend(shown.map(|next| (state.bits(), next.state.bits())));
            }
            let mut crossings = Vec::new();
            for edge in graph.edges() {
                let (from, to) = (&graph.nodes[edge.from], &graph.nodes[edge.to]);
                crossings.push((from.state.bits(), to.state.bits()));
                if !puzzle.has_memory() && to.refusal.is_none() {
                    crossings.push((to.state.bits(), from.state.bits()));
                }
                layers_descended.insert(to.layer as i64 - from.layer as i64);
            }
            expected.sort_unstable();
            crossings.sort_unstable();
            assert_eq!(crossings, expected);

            let mut steps: Vec<usize> = graph.edges().filter_map(|edge| edge.plan_step).collect();
            steps.sort_unstable();
            assert!(steps.into_iter().eq(1..=solver.optimal_plan().unwrap().map_or(0, |plan| plan.crossings())));
        });
    }
    assert!(layers_descended.is_superset(&[-3, -1, 0, 1].into()) && layers_descended.last() == Some(&1));
}

#[test]
fn the_limit_counts_every_edge() {
    each_graph(false, |_, solver, graph| {
        let fits = |max_edges| solver.graph(GraphOptions { tree: false, refused: false, max_edges }).is_ok();
        let edges = graph.edges().count();
        assert!(fits(edges) && (edges == 0 || !fits(edges - 1)));
    });
}

#[test]
fn each_format_draws_every_edge() {
    each_graph(false, |puzzle, _, graph| {
        let scribe = Scribe::new(puzzle, None).unwrap();
        let (drawing, mut written) = (Drawing::new(&scribe, graph), [Vec::new(), Vec::new(), Vec::new()]);
        draw::text(&drawing, &mut written[0]).unwrap();
        draw::dot(&drawing, &mut written[1]).unwrap();
        draw::svg(&drawing, &mut written[2]).unwrap();
        let [text, dot, svg] = written.map(|bytes| String::from_utf8(bytes).unwrap());

        let (edges, one_way) = (graph.edges().count(), puzzle.has_memory());
        assert_eq!(text.matches(" gives ").count(), if one_way { edges } else { 2 * edges });
        assert!(edges == 0 || text.contains(&format!(" and {edges} edge")) && text.contains("one way") == one_way);

        let in_dot = dot.lines().filter_map(|line| line.split(" [").next()?.strip_prefix("  n")?.split_once(" -> n"));
        let ends = in_dot.map(|(from, to)| (from.parse().unwrap(), to.parse().unwrap()));
        assert!(ends.eq(graph.edges().map(|edge| (edge.from, edge.to))));
        assert_eq!(dot.contains("dir=forward"), one_way);

        assert_eq!(svg.matches("Z\" fill").count(), if one_way { edges } else { 0 }, "arrowheads");
        assert!(joined_boxes(&svg).into_iter().eq(graph.edges().map(|edge| (edge.from, edge.to))));
    });
}

/// For each line in a picture, the states' boxes that it begins and ends at.
fn joined_boxes(svg: &str) -> Vec<(usize, usize)> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let boxes: Vec<[f64; 4]> = (document.descendants().filter(|node| node.attribute("rx") == Some("6")))
        .map(|node| ["x", "y", "width", "height"].map(|name| super::number(node, name)))
        .collect();
    let box_at = |point: &[f64]| {
        // A line stops short to leave room for its arrowhead.
        let touches = |[x, y, width, height]: &[f64; 4]| {
            (*x..x + width).contains(&point[0]) && (y - 9.5..y + height + 9.5).contains(&point[1])
        };
        boxes.iter().position(touches).unwrap()
    };
    let lines = document.descendants().filter_map(|node| node.attribute("d")).filter(|path| path.contains('C'));
    let ends = |path: &str| {
        let numbers: Vec<f64> = path[1..].split(['M', 'L', 'C', ' ']).map(|number| number.parse().unwrap()).collect();
        (box_at(&numbers), box_at(&numbers[numbers.len() - 2..]))
    };
    lines.map(ends).collect()
}

#[test]
fn a_breadth_first_tree_enters_each_state_once_and_finds_the_fewest_crossings() {
    each_graph(false, |_, solver, graph| {
        let tree = solver.breadth_first_tree(true, usize::MAX).unwrap();
        assert_eq!(tree.edges().count(), tree.nodes.len() - 1);
        let mut entered = BTreeSet::new();
        for node in &tree.nodes {
            match node.refusal {
                None => assert!(entered.insert(node.state.bits())),
                Some(Refusal::Repeated) => assert!(entered.contains(&node.state.bits())),
                Some(Refusal::Unsafe(_)) => {}
            }
            let tried = solver.neighbours(node.state).unwrap().filter(|_| node.refusal.is_none() && !node.is_goal);
            assert!(node.next.iter().map(|&next| tree.nodes[next].state).eq(tried.map(|next| next.state)));
        }
        let fewest = graph.nodes.iter().find(|node| node.is_goal).map(|goal| goal.layer);
        assert_eq!(tree.nodes.iter().filter(|node| node.is_goal).find_map(|node| node.plan_step), fewest);
        assert_eq!(tree.edges().filter_map(|edge| edge.plan_step).count(), fewest.unwrap_or(0));
    });
}
