//! A graph as a picture.

use super::arrange::Arrangement;
use super::canvas::{Canvas, Point, Rect, Size};
use super::labels::{Labeller, Style};
use super::legend::legend;
use super::{Drawing, Error};
use std::io::Write;

/// Writes the graph as SVG.
///
/// # Errors
///
/// If the graph is too tangled to draw, or the writer fails.
pub fn svg(drawing: &Drawing, out: impl Write) -> Result<(), Error> {
    let labeller = Labeller::new(drawing);
    let mut canvas = Canvas::default();
    let arrangement = Arrangement::new(&labeller)?;
    for route in &arrangement.routes {
        edge(&mut canvas, &arrangement, route, drawing.graph.is_one_way);
    }
    for (index, (label, &frame)) in arrangement.labels.iter().zip(&arrangement.frames).enumerate() {
        if let Some(node) = drawing.graph.nodes.get(index) {
            outline(&mut canvas, frame, label.style, node.is_goal);
        }
        canvas.centred(frame, &label.lines, label.style.colours().text);
    }
    let farthest = |side: fn(Rect) -> f64| arrangement.frames.iter().copied().map(side).fold(0.0, f64::max);
    let size = Size { width: farthest(Rect::right), height: farthest(Rect::bottom) };
    canvas.finish(drawing.scribe.puzzle().title, &legend(&labeller), size, out)
}

fn outline(canvas: &mut Canvas, frame: Rect, style: Style, is_double: bool) {
    let ground = style.colours().ground;
    let corners = if style == Style::Unsafe { 0 } else { 6 };
    canvas.rect(frame, &format!(r#"rx="{corners}" fill="{ground}" {}"#, stroke(style)));
    if is_double {
        canvas.rect(frame.inset(4.0, 4.0), &format!(r#"rx="3" fill="none" {}"#, stroke(Style::Ordinary)));
    }
}

fn edge(canvas: &mut Canvas, arrangement: &Arrangement, route: &[usize], has_arrow: bool) {
    let style = arrangement.labels[route[1]].style;
    let ink = style.colours().line;
    let mut path = String::new();
    for (step, pair) in route.windows(2).enumerate() {
        let from = arrangement.port(pair[0], pair[1]);
        let mut to = arrangement.port(pair[1], pair[0]);
        if has_arrow && step == route.len() - 2 {
            let down = (to.y - from.y).signum();
            canvas.arrowhead(to, Point { x: 0.0, y: down }, ink);
            to.y -= 9.0 * down;
        }
        // The line stops at a label, and runs on through an empty box.
        let join = if pair[0] < arrangement.labels.len() { 'M' } else { 'L' };
        let middle = (from.y + to.y) / 2.0;
        path += &format!("{join}{from}C{} {} {to}", Point { y: middle, ..from }, Point { y: middle, ..to });
    }
    canvas.path(&path, &format!(r#"fill="none" {}"#, stroke(style)));
}

fn stroke(style: Style) -> String {
    let ink = style.colours().line;
    let shape = match style {
        Style::Ordinary => "",
        Style::OnPlan => r#" stroke-width="3""#,
        Style::Unsafe => r#" stroke-dasharray="6 3""#,
        Style::Repeat => r#" stroke-dasharray="0.1 4" stroke-linecap="round" stroke-width="1.5""#,
    };
    format!(r#"stroke="{ink}"{shape}"#)
}
