//! The solver's answers: a column for each state, and a row for each goal.
//!
//! The first row is for the puzzle's own goal. With pairs, a row follows for each column's state.

use super::Error;
use super::tables::Array;
use crate::hash::{Numbering, number};
use crate::search::{BestCrossing, Solver};
use crate::{Party, Puzzle, State};

/// The most states that may reach the goal. Larger tables are slow to compile.
pub const MAX_ENTRIES: u32 = 100_000;

/// The most safe states in a puzzle baked with pairs. The table has their square.
pub const MAX_PAIRED_STATES: usize = 512;

/// The most [`Puzzle::state_bits`] in a puzzle baked with pairs, since every state is tried for safety.
pub const MAX_PAIRED_BITS: u32 = 24;

pub fn tables(solver: &Solver, has_pairs: bool) -> Result<Vec<Array>, Error> {
    let puzzle = solver.puzzle();
    let goals = if has_pairs { safe_states(puzzle)? } else { Vec::new() };
    let mut rows = vec![solver.best_crossings()?];
    if rows[0].len() > MAX_ENTRIES as usize {
        return Err(Error::TooManyStates);
    }
    let early = if has_pairs { early_loads(solver)? } else { &[] };
    for &goal in &goals {
        // Starting there too makes it a goal even if no rower could have brought the boat.
        let errand = puzzle.starting_at(goal).ending_at(goal);
        rows.push(Solver::new(&errand)?.order(early).best_crossings()?);
    }
    let states = if has_pairs { goals } else { rows[0].iter().map(|best| best.state).collect() };

    // Few crossings differ, so each is stored once and numbered.
    let mut crossings = Numbering::default();
    let mut hint = |best: &BestCrossing| {
        // With two banks the landing is implied, so both directions share an entry.
        let to = if puzzle.places.len() == 2 { 0 } else { best.to.index() as u64 };
        u64::from(number(&mut crossings, (best.load, to))) + 1
    };
    let mut hints = Vec::new();
    let mut times = Vec::new();
    for row in &rows {
        // A row is in order of state, as the columns are.
        let mut row = row.iter().peekable();
        for &state in &states {
            let best = row.next_if(|best| best.state == state);
            hints.push(best.map_or(0, &mut hint));
            times.push(best.map_or(0, |best| best.time_left));
        }
    }
    let cast = &puzzle.cast;
    let roles = 0..puzzle.cast.roles().len();
    let shifts = roles.clone().map(|role| cast.shift(role));
    let masks = roles.map(|role| cast.mask(role));
    let goal = puzzle.goal();
    let all_bits = puzzle.state_mask();
    let mut tables = vec![
        Array::new("SHIFTS", "Where each role's count lies in a party's bits.", shifts),
        Array::new("MASKS", "The bits of each role's count, once shifted down.", masks),
        Array::new(
            "GOAL",
            "The bits of a state that the goal is about, then what they must be.",
            [goal.mask & all_bits, goal.bits],
        ),
        Array::new("STATES", "Each column's state, in order.", states.iter().map(|state| state.bits())),
        Array::new("HINTS", "By goal and column, the best crossing's number from 1, or 0 if there is no plan.", hints),
        Array::new("TIMES", "By goal and column, the time left.", times),
        Array::new("LOADS", "Who is aboard for each crossing.", crossings.iter().map(|&(load, _)| load.bits())),
    ];
    let landings = Array::new("LANDINGS", "Where each crossing lands.", crossings.iter().map(|&(_, to)| to));
    tables.extend((puzzle.places.len() > 2).then_some(landings));
    Ok(tables)
}

/// In order.
fn safe_states(puzzle: &Puzzle) -> Result<Vec<State>, Error> {
    if puzzle.state_bits() > MAX_PAIRED_BITS {
        return Err(Error::TooManyPairs);
    }
    let safe = (0..1 << puzzle.state_bits()).map(State).filter(|&state| puzzle.is_safe(state));
    let safe: Vec<State> = safe.take(MAX_PAIRED_STATES + 1).collect();
    if safe.len() > MAX_PAIRED_STATES { Err(Error::TooManyPairs) } else { Ok(safe) }
}

/// The loads that `solver` tries out of turn, so that every row breaks ties in the same way.
fn early_loads<'a>(solver: &'a Solver) -> Result<&'a [Party], Error> {
    let loads = solver.loads()?;
    let order = |load| solver.puzzle().move_order(load);
    Ok(&loads[..loads.windows(2).rposition(|pair| order(pair[0]) > order(pair[1])).map_or(0, |last| last + 1)])
}
