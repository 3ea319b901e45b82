//! A graph as a picture.

use super::arrange::Arrangement;
use super::canvas::{Canvas, Frame};
use super::labels::{Labeller, Style};
use super::legend::legend;
use super::{Drawing, Error};
use std::io::Write;

/// Writes the graph as SVG.
pub fn svg(drawing: &Drawing, out: impl Write) -> Result<(), Error> {
    let labeller = Labeller::new(drawing);
    let mut canvas = Canvas::default();
    let arrangement = Arrangement::new(&labeller)?;
    for route in &arrangement.routes {
        edge(&mut canvas, &arrangement, route, drawing.graph.is_one_way);
    }
    for (index, (label, &frame)) in arrangement.labels.iter().zip(&arrangement.frames).enumerate() {
        if let Some(node) = drawing.graph.nodes.get(index) {
            outline(&mut canvas, frame, label.kind, node.is_goal);
        }
        let [_, ink, _] = label.kind.colours();
        canvas.centred(frame, &label.lines, ink);
    }
    let farthest = |side: fn(Frame) -> f64| arrangement.frames.iter().copied().map(side).fold(0.0, f64::max);
    let size = (farthest(Frame::right), farthest(Frame::bottom));
    canvas.finish(drawing.scribe.puzzle().title, &legend(&labeller), size, out)
}

fn outline(canvas: &mut Canvas, frame: Frame, kind: Style, is_double: bool) {
    let [.., ground] = kind.colours();
    let corners = if kind == Style::Unsafe { 0 } else { 6 };
    canvas.rect(frame, &format!(r#"rx="{corners}" fill="{ground}" {}"#, stroke(kind)));
    if is_double {
        canvas.rect(frame.inset(4.0, 4.0), &format!(r#"rx="3" fill="none" {}"#, stroke(Style::Ordinary)));
    }
}

fn edge(canvas: &mut Canvas, arrangement: &Arrangement, route: &[usize], has_arrow: bool) {
    let kind = arrangement.labels[route[1]].kind;
    let [ink, ..] = kind.colours();
    let mut path = String::new();
    for (step, pair) in route.windows(2).enumerate() {
        let (x1, y1) = arrangement.port(pair[0], pair[1]);
        let (x2, mut y2) = arrangement.port(pair[1], pair[0]);
        if has_arrow && step == route.len() - 2 {
            let down = (y2 - y1).signum();
            canvas.arrowhead((x2, y2), (0.0, down), ink);
            y2 -= 9.0 * down;
        }
        // The line stops at a label, and runs on through an empty box.
        let join = if pair[0] < arrangement.labels.len() { 'M' } else { 'L' };
        let middle = (y1 + y2) / 2.0;
        path += &format!("{join}{x1:.1} {y1:.1}C{x1:.1} {middle:.1} {x2:.1} {middle:.1} {x2:.1} {y2:.1}");
    }
    canvas.path(&path, &format!(r#"fill="none" {}"#, stroke(kind)));
}

fn stroke(kind: Style) -> String {
    let [ink, ..] = kind.colours();
    let shape = match kind {
        Style::Ordinary => "",
        Style::OnPlan => r#" stroke-width="3""#,
        Style::Unsafe => r#" stroke-dasharray="6 3""#,
        Style::Repeat => r#" stroke-dasharray="0.1 4" stroke-linecap="round" stroke-width="1.5""#,
    };
    format!(r#"stroke="{ink}"{shape}"#)
}
