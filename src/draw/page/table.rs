//! Everything that a player could try, with the rules' verdict on it.
//!
//! Boarding is a walk from the empty boat through `loads`, and crossing is a walk from the start
//! through `states`. Either step has an outcome: where it leads, or the complement of a refusal's index.
//!
//! ```text
//! loads[man].board[goat]         =  man + goat
//! loads[man + goat].board[wolf]  =  !"too many aboard"
//! states[start].crossings        =  (man + goat, right, 1), (man + wolf, right, !"rule 2, left"), ...
//! ```

use super::refusals::BakedRefusal;
use crate::search::BestCrossing;
use crate::{Party, State};
use serde::{Serialize, Serializer};

pub type Outcome = isize;

#[derive(Serialize)]
pub struct BakedTable {
    pub loads: Vec<BakedLoad>,
    pub states: Vec<BakedState>,
    pub refusals: Vec<BakedRefusal>,
}

#[derive(Serialize)]
pub struct BakedLoad {
    #[serde(skip)]
    pub load: Party,
    pub party: Vec<u32>,
    pub time: u64,
    pub weight: u64,
    pub board: Vec<Option<Outcome>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BakedState {
    #[serde(skip)]
    pub state: State,
    pub parties: Vec<Vec<u32>>,
    pub boat: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trips_left: Option<Vec<Option<u32>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_left: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<usize>,
    pub crossings: Vec<BakedCrossing>,
}

#[derive(Clone, Copy)]
pub struct BakedCrossing {
    pub load: usize,
    pub to: usize,
    pub outcome: Outcome,
}

/// As a list of three, since a page has so many that their keys would be most of it.
impl Serialize for BakedCrossing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.load, self.to, self.outcome).serialize(serializer)
    }
}

impl BakedTable {
    /// Adds the solver's answers, which are in order of state.
    pub fn mark(&mut self, answers: &[BestCrossing]) {
        for state in &mut self.states {
            let Ok(index) = answers.binary_search_by_key(&state.state, |answer| answer.state) else { continue };
            let best = answers[index];
            state.time_left = Some(best.time_left);
            let is_best = |each: &BakedCrossing| self.loads[each.load].load == best.load && each.to == best.to.index();
            state.best = state.crossings.iter().position(is_best);
        }
    }
}
