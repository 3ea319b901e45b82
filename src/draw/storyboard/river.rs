//! The river running down the page, with its banks, its islands and the boat.

use super::figures::Figures;
use super::rows::Row;
use crate::draw::canvas::{COLUMN, Canvas, Frame, LINE};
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
            bank_width: bank.0.max(80.0) + 2.0 * PADDING,
            channel_width: boat.0 + 2.0 * (HULL + WAKE),
            notes_width: most(&|row| widest(&row.notes)) as f64 * COLUMN,
            row_height: (bank.1 + HULL).max(notes_height) + 2.0 * PADDING,
            figures,
        }
    }

    /// Returns the width and height of what it drew.
    pub fn draw(&self, canvas: &mut Canvas, rows: &[Row]) -> (f64, f64) {
        let width = self.land(self.puzzle.last_place(), Frame::default()).right() - LEFT;
        let whole = Frame { left: LEFT, top: TOP, width, height: rows.len() as f64 * self.row_height };
        canvas.rect(whole, &format!(r#"fill="{WATER}""#));
        for place in self.puzzle.each_place() {
            let land = self.land(place, whole);
            let name = prose(&spoken(self.puzzle.place_name(place)), (land.width / COLUMN) as usize);
            canvas.centred(Frame { top: 0.0, height: TOP, ..land }, &[name], GREY);
        }
        for (index, row) in rows.iter().enumerate() {
            self.row(
                canvas,
                row,
                Frame { top: TOP + index as f64 * self.row_height, height: self.row_height, ..whole },
            );
        }
        (whole.right() + if self.notes_width > 0.0 { self.notes_width + 8.0 } else { 0.0 }, whole.bottom())
    }

    /// A place's part of a strip across the river.
    fn land(&self, place: Place, strip: Frame) -> Frame {
        let left = LEFT + place.index() as f64 * (self.bank_width + self.channel_width);
        Frame { left, width: self.bank_width, ..strip }
    }

    fn row(&self, canvas: &mut Canvas, row: &Row, strip: Frame) {
        let outline = format!(r#"stroke="{GREY}" stroke-width="0.6""#);
        canvas.rect(strip, &format!(r#"fill="none" {outline}"#));
        canvas.centred(Frame { left: 0.0, width: LEFT - PADDING, ..strip }, std::slice::from_ref(&row.name), INK);
        canvas.centred(Frame { left: strip.right() + 8.0, width: self.notes_width, ..strip }, &row.notes, INK);
        for (place, crowd) in self.puzzle.each_place().zip(&row.ashore) {
            let (land, figures) = (self.land(place, strip), self.figures.ashore(crowd));
            if place == Place::FIRST || place == self.puzzle.last_place() {
                canvas.rect(land, &format!(r#"fill="{LAND}" {outline}"#));
            } else {
                // There is water below an island, for a boat that passes it.
                let island = Frame { top: land.top + 2.0, height: land.height - HULL - PADDING, ..land };
                canvas.rect(island, &format!(r#"rx="10" fill="{LAND}" {outline}"#));
            }
            let left = land.centre() - self.figures.size(figures.len()).0 / 2.0;
            self.figures.draw(canvas, &figures, (left, strip.top + PADDING));
        }
        self.boat(canvas, row, strip);
    }

    /// The boat is in the channel beside the place that it is moored at, or has left.
    fn boat(&self, canvas: &mut Canvas, row: &Row, strip: Frame) {
        let heads_right = row.to.map_or(row.from != self.puzzle.last_place(), |to| to > row.from);
        let (from, ahead) = (self.land(row.from, strip), if heads_right { 1.0 } else { -1.0 });
        let shore = from.centre() + ahead * from.width / 2.0;
        let aboard = self.figures.aboard(&row.aboard);
        let (width, height) = self.figures.size(aboard.len().max(1));
        let centre = shore + ahead * if row.to.is_some() { self.channel_width / 2.0 } else { width / 2.0 + HULL + 2.0 };
        let deck = strip.bottom() - HULL - PADDING;
        if let Some(to) = row.to {
            let landing = self.land(to, strip).centre() - ahead * (from.width / 2.0 + PADDING);
            let (start, end, y) = (shore + ahead * PADDING, landing - ahead * 9.0, deck + HULL - 2.0);
            canvas.path(&format!("M{start:.1} {y:.1}H{end:.1}"), &format!(r#"stroke="{PLAN_INK}" stroke-width="2""#));
            canvas.arrowhead((landing, y), (ahead, 0.0), PLAN_INK);
        }
        let (bow, beam) = (centre - width / 2.0 - HULL, width + 2.0 * HULL);
        let hull = format!("M{bow:.1} {:.1}h{beam:.1}l-{HULL} {HULL}h-{width:.1}z", deck + 1.0);
        canvas.path(&hull, &format!(r##"fill="#b98a56" stroke="{INK}" stroke-linejoin="round""##));
        self.figures.draw(canvas, &aboard, (centre - width / 2.0, deck - height));
    }
}
