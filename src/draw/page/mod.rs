//! A puzzle as one HTML file, to play and to watch.
//!
//! This is the judge's idea once more. The rules give a verdict on everything that a player could try, the
//! solver says how far each state is from the goal, and the page's script only looks the answers up.
//!
//! ```
//! use river_crossing::{WOLF_GOAT_CABBAGE as PUZZLE, draw::page::Page, search::Solver, text::Scribe};
//!
//! let mut html = Vec::new();
//! Page::new(&Scribe::new(&PUZZLE, None)?, &Solver::new(&PUZZLE)?)?.write(&mut html)?;
//! assert!(html.starts_with(b"<!doctype html>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod description;
mod explore;
mod refusals;
mod table;

use super::Error;
use crate::json;
use crate::search::Solver;
use crate::text::{Scribe, spoken};
use description::Description;
use refusals::BakedRefusal;
use serde::Serialize;
use std::io;
use table::BakedTable;

/// The most states that a page holds.
const MAX_STATES: usize = 20_000;

/// The most moves that a page holds: boardings and crossings, refused ones too. Each takes about ten bytes.
const MAX_MOVES: usize = 500_000;

const STYLE: &str = concat!(
    include_str!("page.css"),
    include_str!("icons.css"),
    include_str!("controls.css"),
    include_str!("sky.css"),
    include_str!("scene.css"),
    include_str!("boat.css"),
    include_str!("figures.css"),
    include_str!("upright.css"),
    include_str!("phone.css"),
);

/// Each module comes after those that it imports.
const MODULES: &str = concat!(
    include_str!("dom.js"),
    include_str!("game.js"),
    include_str!("saving.js"),
    include_str!("words.js"),
    include_str!("faces.js"),
    include_str!("figures.js"),
    include_str!("fit.js"),
    include_str!("scene.js"),
    include_str!("panels.js"),
    include_str!("actions.js"),
    include_str!("keys.js"),
    include_str!("page.js"),
);

/// A page, ready to be written. It serializes as the `Baked` of `baked.d.ts`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Page<'a> {
    #[serde(flatten)]
    description: Description<'a>,
    #[serde(flatten)]
    table: BakedTable,
    goals: Vec<usize>,
    has_answers: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    no_plan: Option<String>,
}

impl<'a> Page<'a> {
    /// Works out every answer. A puzzle that is too large is refused before any plan is searched for.
    ///
    /// # Errors
    ///
    /// If the puzzle is too large for a page, or a search meets a limit.
    pub fn new(scribe: &Scribe<'a>, solver: &Solver) -> Result<Self, Error> {
        let mut table = explore::explore(scribe)?;
        let no_plan = solver.why_no_plan()?.map(|reason| {
            let sentences = [vec![scribe.no_plan(&reason) + "."], scribe.remedies(&solver.remedies())];
            spoken(&sentences.concat().join("\n"))
        });
        if no_plan.is_none() {
            table.mark(&solver.best_crossings()?);
        }
        Ok(Self { has_answers: true, no_plan, ..Self::of(scribe, table) })
    }

    /// A page with no hints and no best score. No plan is searched for, so the page holds none of the answers.
    ///
    /// # Errors
    ///
    /// If the puzzle is too large for a page.
    pub fn without_answers(scribe: &Scribe<'a>) -> Result<Self, Error> {
        Ok(Self::of(scribe, explore::explore(scribe)?))
    }

    fn of(scribe: &Scribe<'a>, mut table: BakedTable) -> Self {
        for refusal in &mut table.refusals {
            if let BakedRefusal::Other { text, .. } = refusal {
                *text = spoken(text);
            }
        }
        let puzzle = scribe.puzzle();
        let states = &table.states;
        let goals = (0..states.len()).filter(|&index| explore::ends_the_game(puzzle, states[index].state)).collect();
        Self { description: Description::new(scribe), table, goals, has_answers: false, no_plan: None }
    }

    /// Writes the page, which needs no other file and no network.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    pub fn write(&self, mut out: impl io::Write) -> io::Result<()> {
        let mut baked = Vec::new();
        json::write(self, &mut baked)?;
        // Only a `<` can end a script element, and JSON has one only inside a string.
        let baked = String::from_utf8_lossy(&baked).replace('<', "\\u003c");
        // Joined into one module, they have nothing left to import.
        let script: String = MODULES.split_inclusive('\n').filter(|line| !line.starts_with("import ")).collect();
        // Users' text goes in last, so that none of it is taken for a marker.
        let page = include_str!("page.html").replace("/*STYLE*/", STYLE).replace("/*SCRIPT*/", &script);
        out.write_all(page.replace("\"BAKED\"", &baked).as_bytes())
    }
}
