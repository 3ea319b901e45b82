//! What every SVG has. It has its own white ground, so it reads the same on a dark page.

use super::legend::paragraph;
use super::lettering::{prose, widest, with_entities};
use super::{Error, INK};
use std::fmt;
use std::io::Write;

/// The width of a column in a 14-pixel monospace font, with a little to spare.
pub const COLUMN: f64 = 8.6;
pub const LINE: f64 = 18.0;
const MARGIN: f64 = 16.0;

/// Cairo, which many programs draw with, refuses a side of over 32,767 pixels.
const MAX_SIDE: f64 = 32_000.0;
/// A bitmap of so many pixels takes 400 MB.
const MAX_AREA: f64 = 100_000_000.0;

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// As a path has it.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1} {:.1}", self.x, self.y)
    }
}

#[derive(Clone, Copy)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn centre(self) -> f64 {
        self.left + self.width / 2.0
    }

    pub fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    pub fn inset(self, x: f64, y: f64) -> Self {
        Self { left: self.left + x, top: self.top + y, width: self.width - 2.0 * x, height: self.height - 2.0 * y }
    }
}

/// A picture in the making. A `style` is SVG attributes of our own; only `text` may come from users.
#[derive(Default)]
pub struct Canvas(String);

impl Canvas {
    pub fn rect(&mut self, Rect { left, top, width, height }: Rect, style: &str) {
        self.0 += &format!(r#"<rect x="{left:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}" {style}/>"#);
        self.0.push('\n');
    }

    pub fn path(&mut self, path: &str, style: &str) {
        self.0 += &format!("<path d=\"{path}\" {style}/>\n");
    }

    pub fn text(&mut self, x: f64, baseline: f64, text: &str, style: &str) {
        self.0 += &format!("<text x=\"{x:.1}\" y=\"{baseline:.1}\" {style}>{}</text>\n", escaped(text));
    }

    /// Draws one thing for browsers, and another for converters, which turn colour emoji into black blobs.
    pub fn in_browsers_or_else(&mut self, in_browsers: impl FnOnce(&mut Self), elsewhere: impl FnOnce(&mut Self)) {
        // A switch shows its first child that the viewer supports, and only browsers support XHTML.
        self.0 += "<switch><g requiredExtensions=\"http://www.w3.org/1999/xhtml\">\n";
        in_browsers(self);
        self.0 += "</g><g>\n";
        elsewhere(self);
        self.0 += "</g></switch>\n";
    }

    /// Lines in the middle of `frame`.
    pub fn centred(&mut self, frame: Rect, lines: &[String], ink: &str) {
        let first = frame.top + (frame.height - lines.len() as f64 * LINE) / 2.0 + 14.0;
        for (number, line) in lines.iter().enumerate() {
            let style = format!(r#"text-anchor="middle" fill="{ink}""#);
            self.text(frame.centre(), first + number as f64 * LINE, line, &style);
        }
    }

    /// An arrowhead that points `along` one of the axes, which is given as a step of 1.
    pub fn arrowhead(&mut self, tip: Point, along: Point, ink: &str) {
        let corner = |side: f64| Point {
            x: tip.x - 10.0 * along.x + side * along.y,
            y: tip.y - 10.0 * along.y + side * along.x,
        };
        self.path(&format!("M{tip}L{}L{}Z", corner(4.5), corner(-4.5)), &format!(r#"fill="{ink}""#));
    }

    /// Writes the picture, which is of this size, under its title and legend.
    pub fn finish(self, title: &str, legend: &[String], size: Size, mut out: impl Write) -> Result<(), Error> {
        let mut heading = Self::default();
        let title_lines = paragraph(title);
        let lines = [&title_lines, legend].concat();
        for (index, line) in lines.iter().enumerate() {
            let style = if index < title_lines.len() { r#"font-weight="bold""# } else { r#"xml:space="preserve""# };
            heading.text(MARGIN, MARGIN + 13.0 + index as f64 * LINE, line, style);
        }
        let top = 2.0 * MARGIN + lines.len() as f64 * LINE;
        let width = (size.width.max(widest(&lines) as f64 * COLUMN) + 2.0 * MARGIN).ceil();
        let height = (top + size.height + MARGIN).ceil();
        let left = (width - size.width) / 2.0;
        // A huge picture keeps its detail, and only asks to be shown smaller.
        let scale = (MAX_SIDE / width.max(height)).min((MAX_AREA / (width * height)).sqrt()).min(1.0);
        let shown = |side: f64| (side * scale).floor().max(1.0);
        let shown_width = shown(width);
        let shown_height = shown(height);
        let title = escaped(&prose(title, 300));
        let Self(heading) = heading;
        let Self(body) = self;
        write!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}" role="img" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="14" fill="{INK}">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="white"/>
{heading}<g transform="translate({left:.0} {top})">
{body}</g>
</svg>
"#
        )?;
        Ok(out.flush()?)
    }
}

fn escaped(text: &str) -> String {
    with_entities(text).replace('<', "&lt;").replace('>', "&gt;")
}
