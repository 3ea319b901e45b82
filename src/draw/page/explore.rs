//! Fills the table by putting every move to the rules.

use super::refusals::BakedRefusal;
use super::table::{BakedCrossing, BakedLoad, BakedState, BakedTable, Outcome};
use super::{MAX_MOVES, MAX_STATES};
use crate::draw::Error;
use crate::hash::{Numbering, number};
use crate::puzzle::{Crowd, Place};
use crate::search::{Next, Solver, Stopped};
use crate::text::Scribe;
use crate::{Crossing, Fault, Party, Puzzle, State};

/// The most that the moves times the instructions in all rules may come to, so that a refusal is always quick.
const MAX_RULE_STEPS: usize = 200 * MAX_MOVES;

pub fn explore(scribe: &Scribe) -> Result<BakedTable, Error> {
    let puzzle = scribe.puzzle();
    if !puzzle.is_packed() {
        return Err(Stopped::TooWide.into());
    }
    let rule_steps: usize = puzzle.rules.iter().map(|rule| rule.ops.len()).sum();
    let mut explorer = Explorer {
        scribe,
        puzzle,
        loads: Numbering::from_iter([Party::NOBODY]),
        states: Numbering::default(),
        refusals: Numbering::default(),
        moves: 0,
        max_moves: MAX_MOVES.min(MAX_RULE_STEPS / rule_steps.max(1)),
    };
    // Each load adds those that have one more aboard, so the numbering grows as it is read.
    let mut loads = Vec::new();
    while let Some(&load) = explorer.loads.get_index(loads.len()) {
        loads.push(explorer.load(load)?);
    }
    explorer.find_states()?;
    let states = (0..explorer.states.len()).map(|index| explorer.state(explorer.states[index])).collect();
    Ok(BakedTable { loads, states, refusals: explorer.refusals.into_iter().collect() })
}

/// Whether a player who is at `state` has won.
pub fn ends_the_game(puzzle: &Puzzle, state: State) -> bool {
    puzzle.is_goal(state) && puzzle.is_safe(state)
}

struct Explorer<'a> {
    scribe: &'a Scribe<'a>,
    puzzle: &'a Puzzle<'a>,
    loads: Numbering<Party>,
    states: Numbering<State>,
    refusals: Numbering<BakedRefusal>,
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
        Ok(BakedLoad {
            load,
            party: cast.counts(load).collect(),
            time: cast.time(load),
            weight: cast.weight(load),
            board,
        })
    }

    /// Numbers the states that a player can reach, with the start first.
    fn find_states(&mut self) -> Result<(), Error> {
        let puzzle = self.puzzle;
        // A search does not visit an unsafe start.
        self.admit(puzzle.start)?;
        let mut admitted = Ok(());
        let solver = Solver::new(puzzle).expect("the scribe has checked the puzzle");
        solver.visit_states(|state| {
            admitted = self.admit(state);
            match admitted {
                Err(_) => Next::Stop,
                Ok(()) if ends_the_game(puzzle, state) => Next::Skip,
                Ok(()) => Next::Expand,
            }
        })?;
        // The search's own order would tell a player how far off each state is.
        self.states.sort_unstable_by_key(|&state| (state != puzzle.start, state));
        admitted
    }

    /// Counts a state and its moves before the search tries them, so that a refusal is quick.
    fn admit(&mut self, state: State) -> Result<(), Error> {
        if self.states.insert(state) {
            self.count_moves(self.crossings_to_try(state).count())?;
        }
        if self.states.len() > MAX_STATES { Err(Error::TooManyStates(MAX_STATES)) } else { Ok(()) }
    }

    /// The number of each load that could board, with each place that the boat could make for.
    fn crossings_to_try(&self, state: State) -> impl Iterator<Item = (usize, Place)> {
        let puzzle = self.puzzle;
        let boat = puzzle.boat(state);
        let at_boat = puzzle.party_at(state, boat);
        let loads_to_try = if ends_the_game(puzzle, state) { 0 } else { self.loads.len() };
        let can_board = (0..loads_to_try).filter(move |&index| puzzle.cast.includes(at_boat, self.loads[index]));
        can_board.flat_map(move |index| puzzle.exits(boat).map(move |to| (index, to)))
    }

    fn state(&mut self, state: State) -> BakedState {
        let puzzle = self.puzzle;
        let roles = self.puzzle.cast.roles();
        let trips_left = |role: usize| Some(roles[role].trips?.saturating_sub(puzzle.trips_made(state.into(), role)));
        let previous = match puzzle.previous(state.into()) {
            Crowd::Packed(load) if puzzle.remembers_load() => self.loads.get_index_of(&load),
            _ => None,
        };
        let has_trips = puzzle.cast.has_trips();
        BakedState {
            state,
            parties: puzzle
                .each_place()
                .map(|place| puzzle.cast.counts(puzzle.party_at(state, place)).collect())
                .collect(),
            boat: puzzle.boat(state).index(),
            phase: puzzle.cycle.map(|_| puzzle.phase(state.into())),
            previous,
            trips_left: has_trips.then(|| (0..roles.len()).map(trips_left).collect()),
            time_left: None,
            best: None,
            crossings: self.crossings(state),
        }
    }

    fn crossings(&mut self, state: State) -> Vec<BakedCrossing> {
        let puzzle = self.puzzle;
        // Only the start can be unsafe. The solver takes that for the end of the matter, and so does the page.
        let breach = puzzle.breach(state);
        let to_try: Vec<_> = self.crossings_to_try(state).collect();
        let mut crossings = Vec::with_capacity(to_try.len());
        for (index, to) in to_try {
            let load = self.loads[index];
            let crossing = Crossing { load, to };
            let outcome = match (breach, puzzle.make(state, crossing)) {
                (Some(breach), _) => self.refuse(state, load, state, Fault::OnBank(breach)),
                (_, Ok(next)) => self.states.get_index_of(&next).expect("the search has found it") as Outcome,
                (_, Err(fault @ Fault::OnBank(_))) => self.refuse(state, load, puzzle.ferry(state, crossing), fault),
                (_, Err(fault)) => self.refuse(state, load, state, fault),
            };
            crossings.push(BakedCrossing { load: index, to: to.index(), outcome });
        }
        crossings
    }

    fn refuse(&mut self, state: State, load: Party, unsafe_state: State, fault: Fault) -> Outcome {
        !(number(&mut self.refusals, BakedRefusal::new(self.scribe, state, load, unsafe_state, fault)) as Outcome)
    }

    fn count_moves(&mut self, moves: usize) -> Result<(), Error> {
        self.moves += moves;
        if self.moves > self.max_moves { Err(Error::TooManyMoves(self.max_moves)) } else { Ok(()) }
    }
}
