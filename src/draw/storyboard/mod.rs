//! A plan as a picture, with a row for each crossing.

mod figures;
mod river;
mod rows;

use super::Error;
use super::canvas::Canvas;
use super::shorthand::Shorthand;
use crate::Puzzle;
use crate::search::Plan;
use crate::text::{Scribe, spoken};
use river::River;
use std::io::Write;

const MAX_CROSSINGS: usize = 500;
const MAX_ROLES: usize = 100;

/// Writes a plan from the puzzle's start as SVG. It may have 500 crossings, and the cast 100 roles.
///
/// # Errors
///
/// If the plan or the cast is too large, if the plan is another puzzle's, or if the writer fails.
pub fn storyboard(scribe: &Scribe, plan: &Plan, out: impl Write) -> Result<(), Error> {
    let puzzle = scribe.puzzle();
    could_fit_a_storyboard(puzzle)?;
    if plan.crossings() > MAX_CROSSINGS {
        return Err(Error::TooManyCrossings(MAX_CROSSINGS));
    }
    let shorthand = Shorthand::new(puzzle.cast.roles());
    let rows = rows::of(puzzle, &shorthand, plan)?;
    let mut canvas = Canvas::default();
    let size = River::new(puzzle, &shorthand, &rows).draw(&mut canvas, &rows);

    let summary = format!("{}. Each row shows the boat on its way.", scribe.length(plan.crossings(), plan.time));
    let key = shorthand.key(78).iter().map(|line| spoken(line)).collect();
    canvas.finish(puzzle.title, &[vec![summary], key].concat(), size, out)
}

/// Fails at once, with no search, if every plan would be too large for [`storyboard`].
///
/// # Errors
///
/// If the cast is too large, or no plan could be short enough.
pub fn could_fit_a_storyboard(puzzle: &Puzzle) -> Result<(), Error> {
    let roles = puzzle.cast.roles();
    if roles.len() > MAX_ROLES {
        return Err(Error::TooManyRoles(MAX_ROLES));
    }
    let leaving = |role: usize| -> u64 {
        let surplus = |place| Some(puzzle.start_count(role, place).saturating_sub(puzzle.goal_count(role, place)?));
        puzzle.each_place().filter_map(surplus).map(u64::from).sum()
    };
    let overflows = |room: Option<u32>, size_of: &dyn Fn(usize) -> u32| {
        let total: u128 = (0..roles.len()).map(|role| u128::from(leaving(role)) * u128::from(size_of(role))).sum();
        room.is_some_and(|room| total > u128::from(room) * MAX_CROSSINGS as u128)
    };
    if overflows(puzzle.seats, &|_| 1) || overflows(puzzle.max_weight, &|role| roles[role].weight.unwrap_or(0)) {
        return Err(Error::TooManyCrossings(MAX_CROSSINGS));
    }
    Ok(())
}
