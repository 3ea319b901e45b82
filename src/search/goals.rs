//! The states in which a plan may end. There are several if the boat, or anyone, may end anywhere.

use super::effort;
use super::limit::Meter;
use super::space::NodeId;
use super::{Solver, Stopped};
use crate::{Party, State};
use alloc::{boxed::Box, vec::Vec};

impl Solver<'_> {
    /// Every state that a plan could end at, in a puzzle without memory.
    pub(super) fn all_goals(&self) -> Result<Vec<NodeId>, Stopped> {
        let mut meter = Meter::new(self.limits);
        let mut goals = Vec::new();
        let effort = effort::GOAL + self.state_effort();
        for state in self.arrangements_at_the_goal() {
            meter.spend(effort)?;
            if self.could_end_at(state, self.puzzle.start) {
                meter.store(1)?;
                goals.push(state.0);
            }
        }
        Ok(goals)
    }

    /// Whether a plan from `start` could end at `goal` and nowhere else, in a puzzle without memory.
    pub(super) fn has_only_goal(&self, start: State, goal: State) -> bool {
        self.puzzle.places_everyone()
            && self.arrangements_at_the_goal().filter(|&state| self.could_end_at(state, start)).eq([goal])
    }

    fn could_end_at(&self, state: State, start: State) -> bool {
        let puzzle = self.puzzle;
        let could_arrive = state == start || puzzle.cast.can_row(puzzle.party_at(state, puzzle.boat(state)));
        could_arrive && puzzle.is_goal(state) && puzzle.breach(state).is_none()
    }

    /// Every way to put the boat anywhere, and each role where the goal wants it or else anywhere.
    fn arrangements_at_the_goal(&self) -> impl Iterator<Item = State> {
        let puzzle = self.puzzle;
        let cast = &self.puzzle.cast;
        let boats = puzzle.each_place().map(|place| State(puzzle.pack_boat(place)));
        let mut states: Box<dyn Iterator<Item = State>> = Box::new(boats);
        // Everyone not yet put anywhere is at the last place.
        for role in 0..cast.roles().len() {
            for place in puzzle.each_place().rev().skip(1) {
                states = Box::new(states.flat_map(move |state| {
                    let unplaced = cast.count(puzzle.party_at(state, puzzle.last_place()), role);
                    let counts = puzzle.goal_count(role, place).map_or(0..=unplaced, |count| count..=count);
                    counts.map(move |count| State(state.0 + puzzle.pack_party(Party(cast.pack(role, count)), place)))
                }));
            }
        }
        states
    }
}
