//! The river running down the page, with its banks, its islands and the boat.

use super::figures::Figures;
use super::rows::Row;
use crate::draw::canvas::{COLUMN, Canvas, LINE, Point, Rect, Size};
use crate::draw::lettering::{prose, widest};
use crate::draw::shorthand::Shorthand;
use crate::draw::{GREY, INK, PLAN_INK};
use crate::text::spoken;
use crate::{Place, Puzzle};

/// Water is the darker, so that it is told from land in black and white.
const WATER: &str = "#b9e0f7";
const LAND: &str = "#fdf9ec";
/// Room for the rows' names, and for the places'.
const LEFT: f64 = 52.0;
const TOP: f64 = 22.0;
const PADDING: f64 = 3.0;
/// The hull's depth, and how far it reaches past those aboard.
const HULL: f64 = 7.0;
/// The water on each side of the fullest boat.
const WAKE: f64 = 36.0;

pub struct River<'a> {
    puzzle: &'a Puzzle<'a>,
    figures: Figures<'a>,
    bank_width: f64,
    channel_width: f64,
    notes_width: f64,
    row_height: f64,
}

impl<'a> River<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, shorthand: &'a Shorthand<'a>, rows: &[Row]) -> Self {
        let figures = Figures::new(&puzzle.cast, shorthand);
        let most = |of: &dyn Fn(&Row) -> usize| rows.iter().map(of).max().unwrap_or(0);
        let bank = figures.size(figures.ashore(&Default::default()).len());
        let boat = figures.size(most(&|row| figures.aboard(&row.aboard).len()).max(1));
        let notes_height = most(&|row| row.notes.len()) as f64 * LINE;
        Self {
            puzzle,
            bank_width: bank.width.max(80.0) + 2.0 * PADDING,
            channel_width: boat.width + 2.0 * (HULL + WAKE),
            notes_width: most(&|row| widest(&row.notes)) as f64 * COLUMN,
            row_height: (bank.height + HULL).max(notes_height) + 2.0 * PADDING,
            figures,
        }
    }

    /// Returns the width and height of what it drew.
    pub fn draw(&self, canvas: &mut Canvas, rows: &[Row]) -> Size {
        let width = self.land(self.puzzle.last_place(), Rect::default()).right() - LEFT;
        let whole = Rect { left: LEFT, top: TOP, width, height: rows.len() as f64 * self.row_height };
        canvas.rect(whole, &format!(r#"fill="{WATER}""#));
        for place in self.puzzle.each_place() {
            let land = self.land(place, whole);
            let name = prose(&spoken(self.puzzle.place_name(place)), (land.width / COLUMN) as usize);
            canvas.centred(Rect { top: 0.0, height: TOP, ..land }, &[name], GREY);
        }
        for (index, row) in rows.iter().enumerate() {
            self.row(canvas, row, Rect { top: TOP + index as f64 * self.row_height, height: self.row_height, ..whole });
        }
        let notes = if self.notes_width > 0.0 { self.notes_width + 8.0 } else { 0.0 };
        Size { width: whole.right() + notes, height: whole.bottom() }
    }

    /// A place's part of a strip across the river.
    fn land(&self, place: Place, strip: Rect) -> Rect {
        let left = LEFT + place.index() as f64 * (self.bank_width + self.channel_width);
        Rect { left, width: self.bank_width, ..strip }
    }

    fn row(&self, canvas: &mut Canvas, row: &Row, strip: Rect) {
        let outline = format!(r#"stroke="{GREY}" stroke-width="0.6""#);
        canvas.rect(strip, &format!(r#"fill="none" {outline}"#));
        canvas.centred(Rect { left: 0.0, width: LEFT - PADDING, ..strip }, std::slice::from_ref(&row.name), INK);
        canvas.centred(Rect { left: strip.right() + 8.0, width: self.notes_width, ..strip }, &row.notes, INK);
        for (place, crowd) in self.puzzle.each_place().zip(&row.ashore) {
            let land = self.land(place, strip);
            let figures = self.figures.ashore(crowd);
            if place == Place::FIRST || place == self.puzzle.last_place() {
                canvas.rect(land, &format!(r#"fill="{LAND}" {outline}"#));
            } else {
                // There is water below an island, for a boat that passes it.
                let island = Rect { top: land.top + 2.0, height: land.height - HULL - PADDING, ..land };
                canvas.rect(island, &format!(r#"rx="10" fill="{LAND}" {outline}"#));
            }
            let left = land.centre() - self.figures.size(figures.len()).width / 2.0;
            self.figures.draw(canvas, &figures, Point { x: left, y: strip.top + PADDING });
        }
        self.boat(canvas, row, strip);
    }

    /// The boat is in the channel beside the place that it is moored at, or has left.
    fn boat(&self, canvas: &mut Canvas, row: &Row, strip: Rect) {
        let heads_right = row.to.map_or(row.from != self.puzzle.last_place(), |to| to > row.from);
        let ahead = if heads_right { 1.0 } else { -1.0 };
        let from = self.land(row.from, strip);
        let shore = from.centre() + ahead * from.width / 2.0;
        let aboard = self.figures.aboard(&row.aboard);
        let Size { width, height } = self.figures.size(aboard.len().max(1));
        let offshore = if row.to.is_some() { self.channel_width / 2.0 } else { width / 2.0 + HULL + 2.0 };
        let centre = shore + ahead * offshore;
        let deck = strip.bottom() - HULL - PADDING;
        if let Some(to) = row.to {
            let landing = self.land(to, strip).centre() - ahead * (from.width / 2.0 + PADDING);
            let start = shore + ahead * PADDING;
            let end = landing - ahead * 9.0;
            let y = deck + HULL - 2.0;
            canvas.path(&format!("M{start:.1} {y:.1}H{end:.1}"), &format!(r#"stroke="{PLAN_INK}" stroke-width="2""#));
            canvas.arrowhead(Point { x: landing, y }, Point { x: ahead, y: 0.0 }, PLAN_INK);
        }
        let bow = centre - width / 2.0 - HULL;
        let beam = width + 2.0 * HULL;
        let hull = format!("M{bow:.1} {:.1}h{beam:.1}l-{HULL} {HULL}h-{width:.1}z", deck + 1.0);
        canvas.path(&hull, &format!(r##"fill="#b98a56" stroke="{INK}" stroke-linejoin="round""##));
        self.figures.draw(canvas, &aboard, Point { x: centre - width / 2.0, y: deck - height });
    }
}
