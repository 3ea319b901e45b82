//! Fills the table by putting every move to the rules.

use super::refusals::Refusal;
use super::table::{BakedLoad, BakedState, Outcome, Table};
use super::{MAX_MOVES, MAX_STATES};
use crate::draw::Error;
use crate::hash::{Numbering, number};
use crate::puzzle::Crowd;
use crate::search::Stopped;
use crate::text::Scribe;
use crate::{Crossing, Fault, Party, Puzzle, State};

/// The most that the moves times the instructions in all rules may come to, so that a refusal is always quick.
const MAX_RULE_STEPS: usize = 200 * MAX_MOVES;

pub fn explore(scribe: &Scribe) -> Result<Table, Error> {
    let puzzle = scribe.puzzle();
    if !puzzle.is_packed() {
        return Err(Stopped::TooWide.into());
    }
    let rule_steps: usize = puzzle.rules.iter().map(|rule| rule.ops.len()).sum();
    let mut explorer = Explorer {
        scribe,
        puzzle,
        loads: Numbering::from_iter([Party::NOBODY]),
        states: Numbering::from_iter([puzzle.start]),
        refusals: Numbering::default(),
        moves: 0,
        max_moves: MAX_MOVES.min(MAX_RULE_STEPS / rule_steps.max(1)),
    };
    // Each numbering grows as it is read, so it is also the queue of a breadth-first search.
    let mut loads = Vec::new();
    let mut states = Vec::new();
    while let Some(&load) = explorer.loads.get_index(loads.len()) {
        loads.push(explorer.load(load)?);
    }
    while let Some(&state) = explorer.states.get_index(states.len()) {
        states.push(explorer.state(state)?);
    }
    Ok(Table { loads, states, refusals: explorer.refusals.into_iter().collect() })
}

struct Explorer<'a> {
    scribe: &'a Scribe<'a>,
    puzzle: &'a Puzzle<'a>,
    loads: Numbering<Party>,
    states: Numbering<State>,
    refusals: Numbering<Refusal>,
    moves: usize,
    max_moves: usize,
}

impl Explorer<'_> {
    /// Only seats and weight stop anyone boarding. The rest waits for the crossing, since the next aboard may mend it.
    fn load(&mut self, load: Party) -> Result<BakedLoad, Error> {
        let puzzle = self.puzzle;
        let cast = &self.puzzle.cast;
        let mut outcome = |fuller: Party| match puzzle.boat_fault(fuller) {
            Some(fault @ (Fault::TooMany | Fault::TooHeavy)) => self.refuse(puzzle.start, fuller, puzzle.start, fault),
            _ => number(&mut self.loads, fuller) as Outcome,
        };
        let board: Vec<_> = (0..cast.roles().len()).map(|role| cast.add(load, role, 1).map(&mut outcome)).collect();
        self.count_moves(board.len())?;
        Ok(BakedLoad { load, party: self.counts(load), time: cast.time(load), weight: cast.weight(load), board })
    }

    fn state(&mut self, state: State) -> Result<BakedState, Error> {
        let puzzle = self.puzzle;
        let roles = self.puzzle.cast.roles();
        let trips_left = |role: usize| Some(roles[role].trips?.saturating_sub(puzzle.trips_made(state.into(), role)));
        let previous = match puzzle.previous(state.into()) {
            Crowd::Packed(load) if puzzle.remembers_load() => self.loads.get_index_of(&load),
            _ => None,
        };
        Ok(BakedState {
            state,
            parties: puzzle.each_place().map(|place| self.counts(puzzle.party_at(state, place))).collect(),
            boat: puzzle.boat(state).index(),
            phase: puzzle.cycle.map(|_| puzzle.phase(state.into())),
            previous,
            trips_left: roles
                .iter()
                .any(|role| role.trips.is_some())
                .then(|| (0..roles.len()).map(trips_left).collect()),
            time_left: None,
            best: None,
            crossings: self.crossings(state)?,
        })
    }

    fn crossings(&mut self, state: State) -> Result<Vec<(usize, usize, Outcome)>, Error> {
        let puzzle = self.puzzle;
        let boat = self.puzzle.boat(state);
        let mut crossings = Vec::new();
        // Only the start can be unsafe. The solver takes that for the end of the matter, and so does the page.
        let breach = puzzle.breach(state);
        if breach.is_none() && puzzle.is_goal(state) {
            return Ok(crossings);
        }
        let at_boat = puzzle.party_at(state, boat);
        for index in 0..self.loads.len() {
            let load = self.loads[index];
            if !puzzle.cast.includes(at_boat, load) {
                continue;
            }
            for crossing in puzzle.exits(boat).map(|to| Crossing { load, to }) {
                self.count_moves(1)?;
                let outcome = match (breach, puzzle.make(state, crossing)) {
                    (Some(breach), _) => self.refuse(state, load, state, Fault::OnBank(breach)),
                    (_, Ok(next)) => number(&mut self.states, next) as Outcome,
                    (_, Err(fault @ Fault::OnBank(_))) => {
                        self.refuse(state, load, puzzle.ferry(state, crossing), fault)
                    }
                    (_, Err(fault)) => self.refuse(state, load, state, fault),
                };
                crossings.push((index, crossing.to.index(), outcome));
            }
        }
        if self.states.len() > MAX_STATES { Err(Error::TooManyStates(MAX_STATES)) } else { Ok(crossings) }
    }

    fn refuse(&mut self, state: State, load: Party, unsafe_state: State, fault: Fault) -> Outcome {
        !(number(&mut self.refusals, Refusal::new(self.scribe, state, load, unsafe_state, fault)) as Outcome)
    }

    fn count_moves(&mut self, moves: usize) -> Result<(), Error> {
        self.moves += moves;
        if self.moves > self.max_moves { Err(Error::TooManyMoves(self.max_moves)) } else { Ok(()) }
    }

    fn counts(&self, party: Party) -> Vec<u32> {
        let cast = &self.puzzle.cast;
        (0..cast.roles().len()).map(|role| cast.count(party, role)).collect()
    }
}
