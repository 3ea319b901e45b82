//! A graph for Graphviz.

use super::labels::{Caption, Labeller, Palette, Style};
use super::legend::{legend, paragraph};
use super::lettering::with_entities;
use super::{Drawing, Error, INK};
use crate::report::Tone;
use std::io::Write;

/// Graphviz reads no quoted string of over 16 KB, but joins those with `+` between them.
const NEXT_LINE_AT_THE_LEFT: &str = r#"\l" + ""#;

/// Writes the graph as DOT.
///
/// # Errors
///
/// If the writer fails.
pub fn dot(drawing: &Drawing, out: impl Write) -> Result<(), Error> {
    let graph = drawing.graph;
    let labeller = Labeller::new(drawing);
    let heading = [paragraph(drawing.scribe.puzzle().title), legend(&labeller)].concat();
    let caption = escaped(&heading, NEXT_LINE_AT_THE_LEFT);
    let order = if graph.tree.is_some() { ", ordering=out" } else { "" };
    let direction = if graph.is_one_way { "forward" } else { "none" };
    super::write_to(out, |out| {
        let mut line = |text: &str| out.line(Tone::Plain, text);
        line("digraph river {")?;
        line(&format!(r#"  graph [label="{caption}\l \l", labelloc=t, labeljust=l, fontcolor="{INK}"];"#))?;
        line(&format!("  graph [fontname=monospace, bgcolor=white, pad=0.2, nodesep=0.3, ranksep=0.35{order}];"))?;
        line(r#"  node [fontname=monospace, shape=box, margin="0.15,0.06"];"#)?;
        line(&format!("  edge [fontname=monospace, dir={direction}];"))?;
        for (index, node) in graph.nodes.iter().enumerate() {
            let border = if node.is_goal { ", peripheries=2" } else { "" };
            line(&format!("  n{index} [{}{border}];", attributes(&labeller.node(index), true)))?;
        }
        for edge in graph.edges() {
            // Only edges that go down may set Graphviz's ranks, so that those are the layers.
            let goes_down = graph.nodes[edge.to].layer > graph.nodes[edge.from].layer;
            let rank = if goes_down { "" } else { ", constraint=false" };
            line(&format!("  n{} -> n{} [{}{rank}];", edge.from, edge.to, attributes(&labeller.edge(edge), false)))?;
        }
        line("}")
    })
}

fn attributes(label: &Caption, is_node: bool) -> String {
    let Palette { line: stroke, text: ink, ground } = label.style.colours();
    let style = match label.style {
        Style::Ordinary | Style::OnPlan => "solid",
        Style::Unsafe => "dashed",
        Style::Repeat => "dotted",
    };
    let width = if label.style == Style::OnPlan { 3 } else { 1 };
    let pen = format!(r#"color="{stroke}", fontcolor="{ink}", penwidth={width}"#);
    if is_node {
        let text = escaped(&label.lines, "\\n");
        let corners = if label.style == Style::Unsafe { "" } else { ",rounded" };
        format!(r#"label="{text}", {pen}, style="{style},filled{corners}", fillcolor="{ground}""#)
    } else {
        format!(r#"label=" {} ", {pen}, style={style}"#, escaped(&label.lines, " \\n "))
    }
}

/// Graphviz reads backslash escapes and entities in a label.
fn escaped(lines: &[String], between: &str) -> String {
    let line = |line: &String| with_entities(line).replace('\\', "\\\\").replace('"', "\\\"");
    lines.iter().map(line).collect::<Vec<_>>().join(between)
}
