//! What each row of a storyboard shows.

use crate::draw::Error;
use crate::draw::lettering::pinned_words;
use crate::draw::shorthand::Shorthand;
use crate::position::{Load, Move, Position};
use crate::search::Plan;
use crate::text::spoken;
use crate::{Place, Puzzle};

/// The start, the goal, or the middle of a crossing.
pub struct Row {
    pub name: String,
    /// Who is at each place.
    pub ashore: Vec<Load>,
    pub aboard: Load,
    /// Where the boat is moored, or has set off from.
    pub from: Place,
    pub to: Option<Place>,
    /// The time, and whatever the rules remember.
    pub notes: Vec<String>,
}

pub fn of(puzzle: &Puzzle, shorthand: &Shorthand, plan: &Plan) -> Result<Vec<Row>, Error> {
    if plan.states().is_some_and(|states| states[0] != puzzle.start) {
        return Err(Error::ForeignPlan);
    }
    let mut position = Position::start(puzzle);
    let mut clock = 0;
    let mut rows = vec![moored(puzzle, "start".into(), &position)];
    for (number, crossing) in (1_u32..).zip(plan.moves(puzzle)) {
        let mut row = moored(puzzle, number.to_string(), &position);
        let phase = puzzle.phase(position.scene());
        position.make(&crossing).map_err(|_| Error::ForeignPlan)?;
        row.ashore[row.from.index()] = crowd(puzzle, &position, row.from);

        let time = crossing.load.time(&puzzle.cast);
        clock += time;
        row.notes.extend(puzzle.cast.is_timed().then(|| format!("time {time}, total {clock}")));
        let cycle = puzzle.cycle.filter(|_| puzzle.remembers_phase());
        row.notes.extend(cycle.map(|cycle| format!("phase {phase} of {cycle}")));
        row.notes.extend(trips(puzzle, shorthand, &position, &crossing));
        rows.push(Row { aboard: crossing.load, to: Some(crossing.to), ..row });
    }
    rows.push(moored(puzzle, "goal".into(), &position));
    if position.is_goal() { Ok(rows) } else { Err(Error::ForeignPlan) }
}

fn moored(puzzle: &Puzzle, name: String, position: &Position) -> Row {
    let ashore = puzzle.each_place().map(|place| crowd(puzzle, position, place)).collect();
    Row { name, ashore, aboard: Load::default(), from: position.boat(), to: None, notes: Vec::new() }
}

fn crowd(puzzle: &Puzzle, position: &Position, place: Place) -> Load {
    (0..puzzle.cast.roles().len()).map(|role| (role, position.count(role, place))).collect()
}

/// A note for each one aboard who may make only so many crossings.
fn trips(puzzle: &Puzzle, shorthand: &Shorthand, after: &Position, crossing: &Move) -> Vec<String> {
    let note = |(index, _): (usize, u32)| {
        let role = &puzzle.cast.roles()[index];
        let made = puzzle.trips_made(after.scene(), index);
        Some(spoken(&pinned_words(&format!("{}: trip {made} of {}", shorthand.of(role.symbol), role.trips?))))
    };
    crossing.load.members().filter_map(note).collect()
}
