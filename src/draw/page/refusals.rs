//! The faults as the page shows them: which rule, where, and who is to blame.

use crate::position::Load;
use crate::puzzle::{Breach, Source};
use crate::text::Scribe;
use crate::{Fault, Party, Puzzle, State};
use serde::Serialize;

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum BakedRefusal {
    /// With no place, the rule is broken in the boat.
    Rule {
        rule: usize,
        place: Option<usize>,
        blamed: Vec<usize>,
    },
    Other {
        text: String,
        blamed: Vec<usize>,
    },
}

impl BakedRefusal {
    /// Why `load` may not leave `state`. A rule that is broken ashore is broken in `unsafe_state`.
    pub fn new(scribe: &Scribe, state: State, load: Party, unsafe_state: State, fault: Fault) -> Self {
        let puzzle = scribe.puzzle();
        match fault {
            Fault::InBoat(rule) => Self::Rule { rule, place: None, blamed: to_blame(puzzle, rule, load) },
            Fault::OnBank(Breach { rule, place }) => {
                let blamed = to_blame(puzzle, rule, puzzle.party_at(unsafe_state, place));
                Self::Rule { rule, place: Some(place.index()), blamed }
            }
            _ => Self::Other {
                text: scribe.fault(state, &Load::of(&puzzle.cast, load), fault),
                blamed: if let Fault::Tired(role) = fault { vec![role] } else { Vec::new() },
            },
        }
    }
}

/// The roles without any one of which `party` would keep the rule: the wolf and the goat, and not the cabbage.
fn to_blame(puzzle: &Puzzle, rule: usize, party: Party) -> Vec<usize> {
    let cast = &puzzle.cast;
    let rule = &puzzle.rules[rule];
    if rule.has_memory() || rule.reads(Source::Boat) {
        return Vec::new();
    }
    let is_needed = |&role: &usize| !rule.is_broken_by(cast, Party(party.bits() & !cast.field(role)));
    cast.members(party).map(|(role, _)| role).filter(is_needed).collect()
}
