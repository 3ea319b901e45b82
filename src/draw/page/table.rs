//! Everything that a player could try, with the referee's verdict on it.
//!
//! Boarding is a walk from the empty boat through `loads`, and crossing is a walk from the start
//! through `states`. Either step has an outcome: where it leads, or the complement of a refusal's index.
//!
//! ```text
//! loads[man].board[goat]         =  man + goat
//! loads[man + goat].board[wolf]  =  !"too many aboard"
//! states[start].crossings        =  (man + goat, right, 1), (man + wolf, right, !"rule 2, left"), ...
//! ```

use super::refusals::Refusal;
use crate::hash::{Numbering, number};
use crate::search::BestCrossing;
use crate::{Party, State};
use serde::Serialize;
use std::collections::HashMap;

pub type Outcome = isize;

#[derive(Serialize)]
pub struct Table {
    pub loads: Vec<BakedLoad>,
    pub states: Vec<BakedState>,
    pub refusals: Vec<Refusal>,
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
    pub crossings: Vec<(usize, usize, Outcome)>,
}

impl Table {
    /// Adds the solver's answers, which are in order of state.
    pub fn mark(&mut self, answers: &[BestCrossing]) {
        for state in &mut self.states {
            let Ok(index) = answers.binary_search_by_key(&state.state, |answer| answer.state) else { continue };
            let best = answers[index];
            state.time_left = Some(best.time_left);
            state.best = (state.crossings.iter())
                .position(|&(load, to, _)| self.loads[load].load == best.load && to == best.to.index());
        }
    }

    /// Renumbers the states and refusals, since the order in which a search met them tells how far off each is.
    pub fn forget_search_order(&mut self) {
        let as_met: Vec<State> = self.states.iter().map(|baked| baked.state).collect();
        // The start stays first.
        self.states[1..].sort_by_key(|baked| baked.state);
        let numbers: HashMap<State, Outcome> = self.states.iter().map(|baked| baked.state).zip(0..).collect();

        let mut refusals = Numbering::default();
        let boardings = self.loads.iter_mut().flat_map(|load| load.board.iter_mut().flatten());
        let crossings = self.states.iter_mut().flat_map(|state| &mut state.crossings).map(|(_, _, outcome)| outcome);
        let mut renumbered =
            |refused: Outcome| !(number(&mut refusals, self.refusals[!refused as usize].clone()) as Outcome);
        for outcome in boardings.filter(|outcome| **outcome < 0) {
            *outcome = renumbered(*outcome);
        }
        for outcome in crossings {
            *outcome = if *outcome < 0 { renumbered(*outcome) } else { numbers[&as_met[*outcome as usize]] };
        }
        self.refusals = refusals.into_iter().collect();
    }
}
