//! The cast, drawn. Everyone keeps the same spot on every bank, so the eye can follow them down the page.

use crate::draw::GREY;
use crate::draw::canvas::{COLUMN, Canvas, Point, Rect, Size};
use crate::draw::lettering::{pinned_words, prose};
use crate::draw::shorthand::Shorthand;
use crate::position::Load;
use crate::text::{columns, spoken};
use crate::{Cast, Role};

const HEIGHT: f64 = 32.0;
const PER_LINE: usize = 10;
/// In a cast with more heads than this, a role with a count is drawn once, with its number.
const MAX_DRAWN_SINGLY: u64 = 10;
/// The width of a column in a caption's small font.
const SMALL_COLUMN: f64 = 6.2;
/// The counters' colours, role by role. They are pale, so that a symbol reads on each.
const TINTS: [&str; 6] = ["#ffffff", "#ffc9b8", "#c8ecbe", "#ffe78f", "#dccdf7", "#d5dbe1"];

pub struct Figures<'a> {
    roles: &'a [Role<'a>],
    shorthand: &'a Shorthand<'a>,
    are_single: bool,
    width: f64,
}

/// What is in one spot.
pub struct Figure {
    role: usize,
    /// How many it stands for. With 0 the spot is empty.
    count: u32,
}

impl<'a> Figures<'a> {
    pub fn new(cast: &'a Cast<'a>, shorthand: &'a Shorthand<'a>) -> Self {
        let are_single = cast.total_heads() <= MAX_DRAWN_SINGLY;
        let mut figures = Self { roles: cast.roles(), shorthand, are_single, width: 28.0 };
        for role in cast.roles() {
            let widest = figures.words(role, role.count).width().max(figures.without_icon(role, role.count).width());
            figures.width = figures.width.max(widest);
        }
        figures
    }

    /// Every spot on a bank, with those of `crowd` in theirs.
    pub fn ashore(&self, crowd: &Load) -> Vec<Figure> {
        let spots = |(index, role): (usize, &Role)| -> Vec<Figure> {
            let here = crowd.count(index);
            let singly = (0..role.count).map(|spot| Figure { role: index, count: u32::from(spot < here) });
            if self.are_single { singly.collect() } else { vec![Figure { role: index, count: here }] }
        };
        self.roles.iter().enumerate().flat_map(spots).collect()
    }

    pub fn aboard(&self, load: &Load) -> Vec<Figure> {
        self.ashore(load).into_iter().filter(|figure| figure.count > 0).collect()
    }

    /// The width and height of so many spots.
    pub fn size(&self, spots: usize) -> Size {
        Size { width: spots.min(PER_LINE) as f64 * self.width, height: spots.div_ceil(PER_LINE) as f64 * HEIGHT }
    }

    pub fn draw(&self, canvas: &mut Canvas, figures: &[Figure], top_left: Point) {
        for (spot, &Figure { role, count }) in figures.iter().enumerate().filter(|(_, figure)| figure.count > 0) {
            let left = top_left.x + (spot % PER_LINE) as f64 * self.width;
            let top = top_left.y + (spot / PER_LINE) as f64 * HEIGHT;
            self.draw_one(canvas, role, count, Rect { left, top, width: self.width, height: HEIGHT });
        }
    }

    fn draw_one(&self, canvas: &mut Canvas, index: usize, count: u32, spot: Rect) {
        let role = &self.roles[index];
        let tint = TINTS[index % TINTS.len()];
        let words = self.words(role, count);
        if words.face.chars().all(|mark| !mark.is_ascii() && !mark.is_alphanumeric()) {
            canvas.in_browsers_or_else(
                |canvas| words.draw_as_emoji(canvas, spot),
                |canvas| self.without_icon(role, count).draw_as_counter(canvas, spot, tint),
            );
        } else {
            words.draw_as_counter(canvas, spot, tint);
        }
    }

    /// An icon alone may be shared, or lost in print, so the symbol goes under it.
    fn words(&self, role: &Role, count: u32) -> Lettering {
        let plain = self.without_icon(role, count);
        let Some(icon) = role.icon else { return plain };
        let caption =
            spoken(&pinned_words(&format!("{} {}", self.shorthand.of(role.symbol), plain.caption)).replace(' ', ""));
        Lettering { face: prose(icon, 16), caption }
    }

    fn without_icon(&self, role: &Role, count: u32) -> Lettering {
        let caption = if role.count > 1 && !self.are_single { format!("×{count}") } else { String::new() };
        Lettering { face: spoken(self.shorthand.of(role.symbol)), caption }
    }
}

/// A figure's icon or symbol, and what goes under it.
struct Lettering {
    face: String,
    caption: String,
}

impl Lettering {
    fn width(&self) -> f64 {
        (columns(&self.face) as f64 * COLUMN + 10.0).max(columns(&self.caption) as f64 * SMALL_COLUMN + 4.0)
    }

    fn draw_as_emoji(&self, canvas: &mut Canvas, spot: Rect) {
        canvas.text(spot.centre(), spot.top + 17.0, &self.face, r#"text-anchor="middle" font-size="18""#);
        self.draw_caption(canvas, spot);
    }

    fn draw_as_counter(&self, canvas: &mut Canvas, spot: Rect, tint: &str) {
        let top = spot.top + if self.caption.is_empty() { 5.0 } else { 0.0 };
        let counter = Rect { top, height: 22.0, ..spot }.inset(2.0, 1.0);
        canvas.rect(counter, &format!(r#"rx="6" fill="{tint}" stroke="{GREY}""#));
        canvas.text(spot.centre(), top + 16.0, &self.face, r#"text-anchor="middle""#);
        self.draw_caption(canvas, spot);
    }

    fn draw_caption(&self, canvas: &mut Canvas, spot: Rect) {
        if !self.caption.is_empty() {
            canvas.text(spot.centre(), spot.bottom() - 1.0, &self.caption, r#"text-anchor="middle" font-size="10""#);
        }
    }
}
