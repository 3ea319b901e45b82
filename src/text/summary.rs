//! Short phrases about a puzzle, its places and its plans.

use super::Scribe;
use crate::position::{Move, Position};
use crate::{Crossing, Place, State};
use alloc::{format, string::String, vec::Vec};

/// "1 plan", "2 plans".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Scribe<'_> {
    /// "7 crossings", with the time if that can differ.
    pub fn length(&self, crossings: usize, time: u64) -> String {
        let crossings = counted(crossings as u64, "crossing");
        if self.cast.is_timed() { format!("{crossings}, time {time}") } else { crossings }
    }

    /// Whether a place is called `left` or `right`, and so is a bank.
    pub(crate) fn is_bank(&self, place: Place) -> bool {
        matches!(self.puzzle.place_name(place), "left" | "right")
    }

    /// "the left bank", or another place's name.
    pub fn place(&self, place: Place) -> String {
        let name = self.puzzle.place_name(place);
        if self.is_bank(place) { format!("the {name} bank") } else { name.into() }
    }

    /// "on the left bank", or "at island".
    pub fn at(&self, place: Place) -> String {
        format!("{} {}", if self.is_bank(place) { "on" } else { "at" }, self.place(place))
    }

    /// A load by its symbols, and where it goes if there are more than two places.
    pub fn crossing(&self, crossing: Crossing) -> String {
        match self.puzzle.places.len() {
            2 => self.load(crossing.load),
            _ => format!("{} to {}", self.load(crossing.load), self.puzzle.place_name(crossing.to)),
        }
    }

    /// A plan as a person would write it: a numbered line for each crossing, with everyone aboard.
    pub fn numbered(&self, plan: impl Iterator<Item = Move>) -> impl Iterator<Item = String> {
        (1..).zip(plan).map(|(number, crossing): (u64, Move)| {
            let mut line = format!("{number}. ");
            self.push_names(&mut line, &crossing.load);
            line.extend([" to ", self.puzzle.place_name(crossing.to)]);
            line
        })
    }

    /// States in a row, with an arrow between them that none of them contains.
    pub fn chain(&self, states: &[State]) -> String {
        let states: Vec<String> = states.iter().map(|&state| self.state(state)).collect();
        states.join(if states.first().is_some_and(|state| state.contains(' ')) { "  =>  " } else { " -> " })
    }

    /// The start, the goal and the boat, on one line. A cast too large for a state has only the boat.
    pub fn task(&self) -> String {
        let puzzle = self.puzzle;
        let mut parts = Vec::new();
        parts.extend((puzzle.places.len() > 2).then(|| format!("Places: {}", puzzle.places.join(" | "))));
        if self.cast.fits_a_party() {
            parts.extend([format!("Start: {}", self.start()), format!("Goal: {}", self.goal())]);
        }
        parts.extend(puzzle.seats.map(|seats| format!("Seats: {seats}")));
        parts.extend(puzzle.max_weight.map(|weight| format!("Weight limit: {weight}")));
        parts.join("   ")
    }

    /// The goal as a state, without memory unless that matters. Those who may end anywhere are named after it.
    fn goal(&self) -> String {
        if let Some(state) = self.puzzle.exact_goal() {
            return self.state(state);
        }
        let puzzle = self.puzzle;
        let roles = self.cast.roles();
        let count = |role, place| puzzle.goal_count(role, place).unwrap_or(puzzle.start_count(role, place));
        let has_a_rower = |&place: &Place| (0..roles.len()).any(|role| roles[role].rows && count(role, place) > 0);
        let rowed_to: Vec<Place> = puzzle.each_place().filter(has_a_rower).collect();
        let boat = puzzle.goal_boat().or(rowed_to.last().copied()).unwrap_or(Place::FIRST);

        let mut text = self.placement(&Position::with_counts(puzzle, boat, count));
        let is_free = |&role: &usize| puzzle.may_end_anywhere(role);
        let free: Vec<&str> = (0..roles.len()).filter(is_free).map(|role| roles[role].name).collect();
        if !free.is_empty() {
            text += &format!(" ({} anywhere)", free.join(", "));
        }
        if puzzle.goal_boat().is_none() && rowed_to.len() > 1 {
            text += if puzzle.places.len() == 2 { " (boat on either side)" } else { " (boat anywhere)" };
        }
        text
    }
}
