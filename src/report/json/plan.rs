//! What `solve` says.

use super::lists::{Each, Names, push_state};
use crate::Party;
use crate::hash::HashMap;
use crate::report::each_state;
use crate::search::{NoPlan, Plan, Remedies};
use crate::text::Scribe;
use serde::ser::{Serialize, SerializeMap, SerializeSeq, Serializer};
use serde_json::value::RawValue;

/// A plan from the puzzle's start.
#[derive(Clone, Copy)]
#[must_use]
pub struct Solved<'a> {
    scribe: &'a Scribe<'a>,
    plan: &'a Plan,
    seats: Option<u32>,
}

impl<'a> Solved<'a> {
    /// The object for `plan`.
    pub fn new(scribe: &'a Scribe<'a>, plan: &'a Plan) -> Self {
        Self { scribe, plan, seats: None }
    }

    /// Adds the key `seats`, for a boat that was searched for.
    pub fn with_seats(self, seats: Option<u32>) -> Self {
        Self { seats, ..self }
    }
}

impl Serialize for Solved<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let puzzle = self.scribe.puzzle();
        let plan = self.plan;
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("solvable", &true)?;
        object.serialize_entry("crossings", &plan.crossings())?;
        object.serialize_entry("time", &plan.time)?;
        self.seats.map_or(Ok(()), |seats| object.serialize_entry("seats", &seats))?;
        object.serialize_entry("plan", &PlanLoads(*self))?;
        if puzzle.places.len() > 2 {
            object
                .serialize_entry("to", &Each(|| plan.moves(puzzle).map(|crossing| puzzle.place_name(crossing.to))))?;
        }
        object.serialize_entry("states", &puzzle.cast.fits_a_party().then_some(PlanStates(*self)))?;
        object.end()
    }
}

/// So many states make a plan long.
const LONG: usize = 1000;

fn raw(value: &impl Serialize) -> Box<RawValue> {
    let mut text = Vec::new();
    super::write(value, &mut text).expect("a list of bytes can be written to");
    serde_json::from_slice(&text).expect("it has just been written as JSON")
}

struct PlanLoads<'a>(Solved<'a>);

impl Serialize for PlanLoads<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let puzzle = self.0.scribe.puzzle();
        let plan = self.0.plan;
        let mut list = serializer.serialize_seq(None)?;
        if let Some(states) = plan.states() {
            // A long plan repeats a few loads, so each is turned into JSON once.
            let mut known = HashMap::<Party, Box<RawValue>>::default();
            for pair in states.windows(2) {
                let load = puzzle.crossing_to(pair[0], pair[1]).load;
                let names = Names(&puzzle.cast, puzzle.cast.members(load));
                if states.len() < LONG {
                    list.serialize_element(&names)?;
                } else {
                    list.serialize_element(known.entry(load).or_insert_with(|| raw(&names)))?;
                }
            }
            return list.end();
        }
        plan.moves(puzzle)
            .try_for_each(|crossing| list.serialize_element(&Names(&puzzle.cast, crossing.load.members())))?;
        list.end()
    }
}

struct PlanStates<'a>(Solved<'a>);

impl Serialize for PlanStates<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Solved { scribe, plan, .. } = self.0;
        let mut list = serializer.serialize_seq(None)?;
        let mut text = String::new();
        each_state(scribe.puzzle(), plan, |scene| push_state(&mut list, scribe, scene, &mut text))?;
        list.end()
    }
}

/// Why there is no plan, and what would do.
#[derive(serde::Serialize)]
pub struct Unsolved {
    solvable: bool,
    crossings: (),
    time: (),
    plan: (),
    states: (),
    reason: String,
    rules_to_blame: Option<Vec<usize>>,
    remedies: RemedyKeys,
}

#[derive(serde::Serialize)]
struct RemedyKeys {
    seats: Option<u32>,
    without_rule: Option<Vec<usize>>,
}

impl Unsolved {
    /// The object for `reason`.
    pub fn new(scribe: &Scribe, reason: &NoPlan, remedies: &Remedies) -> Self {
        let from_one =
            |rules: &Option<Vec<usize>>| rules.as_ref().map(|rules| rules.iter().map(|rule| rule + 1).collect());
        Self {
            solvable: false,
            crossings: (),
            time: (),
            plan: (),
            states: (),
            reason: scribe.no_plan(reason),
            rules_to_blame: from_one(&remedies.rules_to_blame),
            remedies: RemedyKeys {
                seats: remedies.seats.map(|boat| boat.seats),
                without_rule: from_one(&remedies.without_rule),
            },
        }
    }
}
