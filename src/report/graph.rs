//! A graph in words.

use super::{Drawing, Output, Tone, heading};
use crate::search::{Refusal, Strategy};
use crate::text::counted;
use std::io;

/// A tree deeper than this stops moving right, or its text would grow as the square of its depth.
const MAX_INDENT: usize = 40;

/// Writes the graph as lines, which may have colour.
///
/// # Errors
///
/// If the writer fails.
pub fn graph(drawing: &Drawing, out: &mut Output) -> io::Result<()> {
    let nodes = &drawing.graph.nodes;
    let entered = nodes.iter().filter(|node| node.refusal.is_none()).count() as u64;
    let edges = drawing.graph.edges().filter(|edge| nodes[edge.to].refusal.is_none()).count() as u64;
    heading(drawing.scribe, out)?;
    if let Some(Refusal::Unsafe(breach)) = nodes[0].refusal {
        return out.line(Tone::Bad, format_args!("The start is unsafe: {}.", drawing.scribe.breach(breach)));
    }
    let size = match drawing.graph.tree {
        Some(Strategy::BreadthFirst) => format!("The breadth-first search tree has {}.", counted(entered, "node")),
        Some(_) => format!("The depth-first search tree has {}.", counted(entered, "node")),
        None => format!(
            "The graph has {} and {}. An edge is a crossing, and goes {}.",
            counted(entered, "state"),
            counted(edges, "edge"),
            if drawing.graph.is_one_way { "one way" } else { "both ways" }
        ),
    };
    out.line(Tone::Plain, size)?;
    if let Some(verdict) = drawing.verdict("A star marks") {
        out.line(Tone::Plain, verdict)?;
    }
    if drawing.graph.tree.is_some() { tree(drawing, out) } else { layers(drawing, out) }
}

fn layers(drawing: &Drawing, out: &mut Output) -> io::Result<()> {
    let nodes = &drawing.graph.nodes;
    let mut layer = None;
    for (index, node) in nodes.iter().enumerate().filter(|(_, node)| node.refusal.is_none()) {
        if layer.replace(node.layer) != Some(node.layer) {
            out.end_line()?;
            out.line(Tone::Heading, format_args!("{} from the start", counted(node.layer as u64, "crossing")))?;
        }
        let caption = drawing.caption(index).map(|caption| format!(" ({caption})")).unwrap_or_default();
        out.line(Tone::Heading, format_args!("  {}{caption}", drawing.scribe.state(node.state)))?;
        for &next in &node.next {
            crossing(drawing, "  ", index, next, out)?;
        }
    }
    Ok(())
}

fn tree(drawing: &Drawing, out: &mut Output) -> io::Result<()> {
    let nodes = &drawing.graph.nodes;
    let start = drawing.scribe.state(nodes[0].state);
    let caption = drawing.caption(0).unwrap_or_default();
    out.end_line()?;
    out.line(Tone::Heading, format_args!("  {start} ({caption})"))?;
    let branches = |from: usize| nodes[from].next.iter().rev().map(move |&to| (from, to));
    let mut waiting: Vec<_> = branches(0).collect();
    while let Some((from, to)) = waiting.pop() {
        let depth = nodes[to].layer;
        let mut indent = "  ".repeat(depth.min(MAX_INDENT));
        if depth > MAX_INDENT {
            indent += &format!("(depth {depth}) ");
        }
        crossing(drawing, &indent, from, to, out)?;
        waiting.extend(branches(to));
    }
    Ok(())
}

fn crossing(drawing: &Drawing, indent: &str, from: usize, to: usize, out: &mut Output) -> io::Result<()> {
    let Drawing { scribe, graph, shows_plan } = *drawing;
    let is_on_plan = shows_plan && graph.plan_step(from, to).is_some();
    let (tone, remark) = match graph.nodes[to].refusal {
        Some(Refusal::Unsafe(breach)) => (Tone::Bad, format!(", unsafe: {}", scribe.breach(breach))),
        Some(Refusal::Repeated) => (Tone::Faint, format!(", a repeat: {}", drawing.meaning_of_repeat())),
        None => {
            let caption = graph.tree.and_then(|_| drawing.caption(to));
            (
                if is_on_plan { Tone::Good } else { Tone::Plain },
                caption.map(|caption| format!(" ({caption})")).unwrap_or_default(),
            )
        }
    };
    let star = if is_on_plan { '*' } else { ' ' };
    let crossing = drawing.crossing(from, to);
    let load = scribe.crossing(crossing);
    let state = scribe.state(graph.nodes[to].state);
    let time = drawing.time(crossing).map(|time| format!(" {time}")).unwrap_or_default();
    out.line(tone, format_args!("{indent}{star} {load}{time} gives {state}{remark}"))
}
