//! Faults in words. A puzzle's own words are passed on as they are, line breaks and all.

use super::write::written;
use super::{Scribe, counted};
use crate::position::{Load, Position};
use crate::puzzle::{Breach, Fault, Scene};
use alloc::{format, string::String, string::ToString, vec::Vec};

impl Scribe<'_> {
    /// Which rule is broken, and where.
    pub fn breach(&self, Breach { rule, place }: Breach) -> String {
        format!("{} ({})", self.puzzle.rules[rule].because, self.at(place))
    }

    /// Why `load` may not cross from `state`.
    pub fn fault<'s>(&self, state: impl Into<Scene<'s>>, load: &Load, fault: Fault) -> String {
        let puzzle = self.puzzle;
        let cast = self.cast;
        let scene = state.into();
        let boat = puzzle.boat_in(scene);
        let exits = || puzzle.exits(boat).map(|place| puzzle.place_name(place)).collect::<Vec<_>>().join(" or ");
        match fault {
            Fault::Absent(role) => match (cast.roles()[role].name, puzzle.crowd_at(scene, boat).count(cast, role)) {
                (name, 0) => format!("{name} is not {}, where the boat is", self.at(boat)),
                (name, count) => format!("{}, where the boat is, has only {count} of {name}", self.place(boat)),
            },
            Fault::Tired(role) => {
                let role = &cast.roles()[role];
                format!("{} may make only {}", role.name, counted(role.trips.unwrap_or(0).into(), "trip"))
            }
            Fault::TooMany => {
                format!("too many aboard: {}, and the boat seats {}", load.heads(), puzzle.seats.unwrap_or(0))
            }
            Fault::TooHeavy => {
                let most = puzzle.max_weight.unwrap_or(0);
                format!("too heavy: the load's weight is {}, and the boat holds {most}", load.weight(cast))
            }
            Fault::InBoat(rule) => format!("{} (in the boat)", puzzle.rules[rule].because),
            Fault::OnBank(breach) => self.breach(breach),
            Fault::NoRoute => format!("from {} the boat can go only to {}", self.place(boat), exits()),
            Fault::NoDestination => format!("from {} the boat can go to {}; say which", self.place(boat), exits()),
            Fault::NobodyRows | Fault::NotOneCrossing | Fault::Foreign => fault.to_string(),
        }
    }

    /// [`Scribe::fault`], and who was aboard, since a comma or an implied rower may not be what was meant.
    pub fn refusal<'s>(&self, state: impl Into<Scene<'s>>, load: &Load, fault: Fault) -> String {
        let cause = self.fault(state, load, fault);
        match fault {
            Fault::Absent(_) | Fault::Foreign => cause,
            _ if load.is_empty() => format!("with the boat empty, {cause}"),
            _ => format!("with {} aboard, {cause}", written(|text| self.push_names(text, load))),
        }
    }

    /// Why [`Position::move_to`] finds no crossing between these.
    pub(crate) fn not_one_crossing(&self, position: &Position, next: &Position) -> String {
        let from = position.boat();
        let to = next.boat();
        let strays = |&role: &usize| {
            let has_changed = |place| position.count(role, place) != next.count(role, place);
            next.count(role, from) > position.count(role, from)
                || self.puzzle.each_place().any(|place| place != from && place != to && has_changed(place))
        };
        let cause = match (0..self.cast.roles().len()).find(strays) {
            Some(role) if to != from => format!("{} moves against the boat", self.cast.roles()[role].name),
            _ => format!("the boat stays {}", self.at(from)),
        };
        format!("{} and {} are not one crossing apart: {cause}", self.state(position), self.state(next))
    }
}
