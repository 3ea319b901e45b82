//! From the common options to a puzzle, a scribe and a solver.

use crate::args::{PuzzleArgs, SearchArgs};
use crate::failure::{Failure, Result};
use crate::output::{HEADING, Output, PLAIN, counted};
use crate::progress::Progress;
use crate::{built_in, input, puzzle_file};
use river_crossing::catalogue::Arena;
use river_crossing::search::Solver;
use river_crossing::text::Scribe;
use river_crossing::{Fault, Goal, Party, Puzzle, Side, State};
use std::{collections::BTreeMap, io};

pub fn load_puzzle<'a>(arena: &'a Arena, args: &PuzzleArgs) -> Result<Puzzle<'a>> {
    let mut puzzle = if args.puzzle.exists() && !args.puzzle.is_dir() {
        puzzle_file::read(arena, &args.puzzle)?
    } else {
        built_in::load(arena, &args.puzzle.to_string_lossy())?
    };
    puzzle.seats = args.seats.or(puzzle.seats);
    puzzle.notation = args.notation.map(Into::into).or(puzzle.notation);
    Scribe::new(&puzzle, None)?;
    Ok(puzzle)
}

/// A puzzle as the command line has changed it.
pub struct Setup<'a> {
    pub puzzle: &'a Puzzle<'a>,
    pub scribe: Scribe<'a>,
    order: Vec<Party>,
    pub max_states: u32,
    progress: &'a dyn Fn(u32),
}

impl<'a> Setup<'a> {
    pub fn new(arena: &'a Arena, args: &SearchArgs, progress: &'a Progress) -> Result<Self> {
        let given = arena.alloc(load_puzzle(arena, &args.puzzle)?);
        let scribe = Scribe::new(given, None)?;
        let state = |option: &str, text: &Option<String>| {
            let read = |text: String| scribe.read_state(&input::composed(text)).map_err(Failure::in_place(option));
            text.clone().map(read).transpose()
        };
        let puzzle = arena.alloc(Puzzle {
            start: state("--from", &args.from)?.unwrap_or(given.start),
            goal: state("--to", &args.to)?.map_or(given.goal, Goal::exactly),
            ..*given
        });
        let load = |text: &String| {
            let load = scribe.read_load(&input::composed(text.clone())).map_err(Failure::in_place("--order"))?;
            let Some(fault) = puzzle.boat_fault(load) else { return Ok(load) };
            let cause = scribe.fault(puzzle.start, load, fault);
            Err(Failure::BadInput(format!("--order: the boat cannot carry `{text}`, so leave it out: {cause}")))
        };
        Ok(Self {
            order: args.order.iter().map(load).collect::<Result<_>>()?,
            scribe: Scribe::new(puzzle, None)?,
            puzzle,
            max_states: args.max_states,
            progress: arena.alloc(|states| progress.update(states)),
        })
    }

    pub fn solver(&self) -> Result<Solver<'a>> {
        Ok(Solver::new(self.puzzle)?.order(&self.order).max_states(self.max_states).progress(self.progress))
    }

    /// Whether time and crossings can differ.
    pub fn is_timed(&self) -> bool {
        self.puzzle.cast.roles().iter().any(|role| role.time != 1)
    }

    /// "7 crossings", with the time if that differs.
    pub fn length(&self, crossings: usize, time: u64) -> String {
        let crossings = counted(crossings as u64, "crossing");
        if self.is_timed() { format!("{crossings}, time {time}") } else { crossings }
    }

    /// Says what is asked, and which loads a search will not even try.
    pub fn write_heading(&self, out: &mut Output) -> io::Result<()> {
        const LOADS_SHOWN: usize = 12;
        out.line(HEADING, self.puzzle.title)?;
        out.line(PLAIN, self.task())?;
        let mut forbidden = BTreeMap::<usize, Vec<Party>>::new();
        for load in self.puzzle.floating_loads() {
            if let Some(Fault::InBoat(rule)) = self.puzzle.boat_fault(load) {
                forbidden.entry(rule).or_default().push(load);
            }
        }
        for (rule, mut loads) in forbidden {
            loads.sort_by_cached_key(|&load| self.puzzle.move_order(load));
            let mut shown: Vec<String> = loads.iter().take(LOADS_SHOWN).map(|&load| self.scribe.load(load)).collect();
            shown.extend((loads.len() > LOADS_SHOWN).then(|| format!("and {} more", loads.len() - LOADS_SHOWN)));
            out.line(
                PLAIN,
                format_args!("The boat never carries {}: {}.", shown.join(", "), self.puzzle.rules[rule].because),
            )?;
        }
        Ok(())
    }

    fn task(&self) -> String {
        let Puzzle { cast, start, goal, seats, max_weight, .. } = self.puzzle;
        let rowed_to = |side: Side| cast.can_row(cast.bank(cast.state(goal.left, side), side));
        let boat = goal.boat.unwrap_or(if rowed_to(Side::Right) { Side::Right } else { Side::Left });
        let either = goal.boat.is_none() && rowed_to(Side::Left) && rowed_to(Side::Right);
        let mut parts = vec![
            format!("Start: {}", self.scribe.state(*start)),
            format!(
                "Goal: {}{}",
                self.scribe.state(cast.state(goal.left, boat)),
                if either { " (boat on either side)" } else { "" }
            ),
        ];
        parts.extend(seats.map(|seats| format!("Seats: {seats}")));
        parts.extend(max_weight.map(|weight| format!("Weight limit: {weight}")));
        parts.join("   ")
    }

    /// States in a row, with an arrow between them that none of them contains.
    pub fn chain(&self, states: &[State]) -> String {
        let states = self.written(states);
        states.join(if states.first().is_some_and(|state| state.contains(' ')) { "  =>  " } else { " -> " })
    }

    pub fn written(&self, states: &[State]) -> Vec<String> {
        states.iter().map(|&state| self.scribe.state(state)).collect()
    }

    /// A name for each one aboard, as JSON lists them.
    pub fn names(&self, load: Party) -> impl Iterator<Item = &'a str> {
        let cast = &self.puzzle.cast;
        cast.members(load).flat_map(|(role, count)| std::iter::repeat_n(cast.roles()[role].name, count as usize))
    }
}
