//! From the common options to a puzzle, a scribe and a solver.

use crate::args::{PuzzleArgs, SearchArgs, Seats};
use crate::failure::{Failure, Result};
use crate::input::{is_dash, name_of, open};
use crate::progress::Progress;
use crate::terminal::complain;
use river_crossing::catalogue::Arena;
use river_crossing::check::Set;
use river_crossing::file::{self, composed};
use river_crossing::position::Load;
use river_crossing::search::{DEFAULT_MAX_STATES, Solver};
use river_crossing::text::{Scribe, TextError};
use river_crossing::{Party, Puzzle, State};
use std::path::Path;

/// How much may be printed for each state of the limit. By default that is 3 GB, some twenty seconds' worth.
const OUTPUT_PER_STATE: u64 = 300;

/// A puzzle as the command line has changed it.
pub struct Setup<'a> {
    pub puzzle: &'a Puzzle<'a>,
    pub scribe: Scribe<'a>,
    /// The argument that named it, less the id of a puzzle in a set.
    pub path: &'a Path,
    pub max_states: u32,
    /// What `--seats fewest` found.
    pub fewest_seats: Option<u32>,
    order: Vec<Party>,
    progress: &'a (dyn Fn(u32) + Sync),
}

impl<'a> Setup<'a> {
    pub fn new(arena: &'a Arena, args: &'a SearchArgs, progress: &'a Progress) -> Result<Self> {
        let given = arena.alloc(load_puzzle(arena, &args.puzzle)?);
        let scribe = Scribe::new(given, None)?;
        let mut puzzle = *given;
        if let Some(text) = &args.from {
            puzzle = puzzle.starting_at(read_state(&scribe, text).map_err(Failure::in_place("--from"))?.0);
        }
        if let Some(text) = &args.to {
            let (goal, has_memory) = read_state(&scribe, text).map_err(Failure::in_place("--to"))?;
            puzzle = if has_memory { puzzle.ending_exactly_at(goal) } else { puzzle.ending_at(goal) };
        }
        let progress = &*arena.alloc(|states| progress.show("searching", states, "states"));
        let mut fewest_seats = None;
        if args.puzzle.seats == Some(Seats::Fewest) {
            let found = Solver::new(&puzzle)?.max_states(args.max_states).progress(progress).fewest_seats()?;
            fewest_seats = found.map(|boat| boat.seats);
            if found.is_none() {
                complain("note", &"no number of seats gives this puzzle a plan, so it keeps its own");
            }
            puzzle = fewest_seats.map_or(puzzle, |seats| puzzle.seats(seats));
        }
        let puzzle = &*arena.alloc(puzzle);
        let scribe = Scribe::new(puzzle, None)?;
        let order = args.order.iter().map(|text| first_load(&scribe, text)).collect::<Result<_>>()?;
        Ok(Self {
            puzzle,
            scribe,
            path: in_a_set(&args.puzzle.puzzle).map_or(&args.puzzle.puzzle, |(set, _)| set),
            max_states: args.max_states,
            fewest_seats,
            order,
            progress,
        })
    }

    pub fn solver(&self) -> Result<Solver<'a>> {
        Ok(Solver::new(self.puzzle)?.order(&self.order).max_states(self.max_states).progress(self.progress))
    }

    /// The most bytes that a command may write.
    pub fn max_output(&self) -> u64 {
        OUTPUT_PER_STATE * u64::from(self.max_states.max(DEFAULT_MAX_STATES))
    }
}

fn load_puzzle<'a>(arena: &'a Arena, args: &PuzzleArgs) -> Result<Puzzle<'a>> {
    let loaded = match &args.puzzle {
        path if is_dash(path) => Some(file::load_from(arena, "standard input", std::io::stdin().lock())?),
        path if path.is_file() && path.extension().is_some_and(|extension| extension == "jsonl") => {
            return Err(Failure::BadInput(format!(
                "{0} is a set; name one of its puzzles, as in `{0}:1`",
                path.display()
            )));
        }
        path if path.exists() && !path.is_dir() => Some(file::load(arena, path)?),
        path => in_a_set(path).map(|(set, id)| load_from_set(arena, set, id)).transpose()?,
    };
    loaded.iter().flat_map(|loaded| &loaded.warnings).for_each(|warning| complain("warning", warning));
    let mut puzzle =
        loaded.map_or_else(|| file::built_in(arena, &args.puzzle.to_string_lossy()), |loaded| Ok(loaded.puzzle))?;
    if let Some(Seats::Exactly(seats)) = args.seats {
        puzzle = puzzle.seats(seats);
    }
    Ok(args.notation.map_or(puzzle, |notation| puzzle.notation(notation)))
}

/// Splits `set.jsonl:17`. A built-in name such as `couples:4` stays one, even beside a file called `couples`.
fn in_a_set(argument: &Path) -> Option<(&Path, &str)> {
    let text = argument.to_str().filter(|_| !argument.exists())?;
    let mut splits = text.match_indices(':').map(|(at, _)| (Path::new(&text[..at]), &text[at + 1..]));
    splits.find(|(set, _)| set.extension().is_some() && !set.is_dir())
}

fn load_from_set<'a>(arena: &'a Arena, path: &Path, id: &str) -> Result<file::Loaded<'a>> {
    let name = name_of(path);
    let set = Set::read(&name, open(path)?)?;
    let text = set.puzzle(id).ok_or_else(|| Failure::BadInput(format!("{name} has no puzzle with the id `{id}`")))?;
    Ok(file::load_from(arena, &format!("{name}:{id}"), text.as_bytes())?)
}

/// The state, and whether its memory was written.
fn read_state(scribe: &Scribe, text: &str) -> std::result::Result<(State, bool), TextError> {
    let written = scribe.read_position(&composed(text))?;
    Ok((written.position.state().ok_or(TextError::TooWide)?, written.has_memory))
}

fn first_load(scribe: &Scribe, text: &str) -> Result<Party> {
    let puzzle = scribe.puzzle();
    let load = scribe.read_load(&composed(text)).map_err(Failure::in_place("--order"))?;
    let Some(fault) = puzzle.boat_fault(load) else { return Ok(load) };
    let cause = scribe.fault(puzzle.start, &Load::of(&puzzle.cast, load), fault);
    Err(Failure::BadInput(format!("--order: the boat cannot carry `{text}`, so leave it out: {cause}")))
}
