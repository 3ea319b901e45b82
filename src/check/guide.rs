//! The optimum and hints, worked out once however many plans ask.

use crate::Puzzle;
use crate::hash::HashMap;
use crate::position::{Move, Position};
use crate::search::{BestCrossing, Plan, Solver, Stopped};
use std::cell::OnceCell;

/// The most work for one hint: about a fifth of a second's.
const HINT_EFFORT: u64 = 200_000_000;

/// Up to so many ways to place the cast, one search from the goal gives every hint.
const SMALL: u64 = 1 << 14;

/// How many counts the remembered positions may hold between them: some tens of megabytes.
const MEMO_COUNTS: usize = 1 << 20;

/// The best that can be done from a state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The goal can be reached.
    Best {
        /// The least time that it takes.
        time: u64,
        /// How many crossings a plan of that time has.
        crossings: usize,
        /// The first of them, unless this is the goal.
        next: Option<Move>,
    },
    /// The goal cannot be reached.
    NoWay,
    /// The search met a limit.
    Unknown(Stopped),
}

impl Hint {
    /// The least time to the goal, if it is known and there is a way.
    pub fn time(&self) -> Option<u64> {
        if let Self::Best { time, .. } = *self { Some(time) } else { None }
    }
}

pub(super) struct Guide<'a> {
    /// The solver for the optimum, and the one for hints, which gives up sooner.
    thorough: Solver<'a>,
    modest: Solver<'a>,
    optimum: Option<Hint>,
    /// An optimal plan from the start. The rest of it is the best from any of its states.
    plan: Option<Plan>,
    /// Every state's best crossing, if the puzzle is small.
    table: OnceCell<Option<Vec<BestCrossing>>>,
    memo: HashMap<Position<'a>, Hint>,
}

impl<'a> Guide<'a> {
    pub fn new(thorough: Solver<'a>, modest: Solver<'a>) -> Self {
        // Over a wide cast with times, a search that does not end at once seldom ends at all.
        let cast = &modest.puzzle().cast;
        let effort = if cast.is_timed() && !cast.fits_a_party() { HINT_EFFORT / 8 } else { HINT_EFFORT };
        Self {
            thorough,
            modest: modest.max_effort(effort),
            optimum: None,
            plan: None,
            table: OnceCell::new(),
            memo: HashMap::default(),
        }
    }

    /// Only a complete plan's verdict hangs on the optimum, so only that is worth a long search.
    pub fn optimum(&mut self, start: &Position<'a>, is_needed: bool) -> Hint {
        if is_needed {
            let search = || hint_from(self.thorough.puzzle(), &self.thorough.plan_from(start));
            self.optimum.get_or_insert_with(search).clone()
        } else {
            self.hint(start)
        }
    }

    pub fn hint(&mut self, position: &Position<'a>) -> Hint {
        if let Some(hint) = self.memo.get(position) {
            return hint.clone();
        }
        let puzzle = self.modest.puzzle();
        let hint = if puzzle.breach_in(position.scene()).is_some() {
            Hint::NoWay
        } else if position.is_goal() {
            Hint::Best { time: 0, crossings: 0, next: None }
        } else if let Some((state, table)) = position.state().zip(self.table()) {
            self.look_up(table, state)
        } else if let Some(hint) = self.along_the_plan(position) {
            hint
        } else {
            let is_start = *position == Position::start(puzzle);
            let solver = if is_start && self.thorough.has_a_formula() { &self.thorough } else { &self.modest };
            let found = solver.plan_from(position);
            let hint = hint_from(puzzle, &found);
            if is_start {
                self.plan = found.ok().flatten();
            }
            hint
        };
        if self.memo.len() * (puzzle.cast.roles().len() + 4) * puzzle.places.len() > MEMO_COUNTS {
            self.memo.clear();
        }
        self.memo.insert(position.clone(), hint.clone());
        hint
    }

    fn along_the_plan(&self, position: &Position) -> Option<Hint> {
        let plan = self.plan.as_ref()?;
        let puzzle = self.modest.puzzle();
        let mut here = Position::start(puzzle);
        let mut time = plan.time;
        for (made, crossing) in plan.moves(puzzle).enumerate() {
            if here == *position {
                return Some(Hint::Best { time, crossings: plan.crossings() - made, next: Some(crossing) });
            }
            here.advance(&crossing);
            time -= crossing.load.time(&puzzle.cast);
        }
        None
    }

    fn table(&self) -> Option<&[BestCrossing]> {
        let puzzle = self.modest.puzzle();
        let ways = |count: u32| (u64::from(count) + 1).saturating_pow(puzzle.places.len() as u32 - 1);
        let is_small =
            || puzzle.cast.roles().iter().fold(1, |all: u64, role| all.saturating_mul(ways(role.count))) <= SMALL;
        self.table.get_or_init(|| is_small().then(|| self.modest.best_crossings().ok())?).as_deref()
    }

    fn look_up(&self, table: &[BestCrossing], state: crate::State) -> Hint {
        let puzzle = self.modest.puzzle();
        let best = |state| table.binary_search_by_key(&state, |best| best.state).ok().map(|index| table[index]);
        let crossing = |best: &BestCrossing| crate::Crossing { load: best.load, to: best.to };
        let Some(first) = best(state) else { return Hint::NoWay };
        let after =
            |last: &BestCrossing| best(puzzle.make(last.state, crossing(last)).ok()?).filter(|next| next.time_left > 0);
        let crossings = std::iter::successors(Some(first), after).count();
        Hint::Best { time: first.time_left, crossings, next: Some(Move::of(&puzzle.cast, crossing(&first))) }
    }
}

fn hint_from(puzzle: &Puzzle, found: &Result<Option<Plan>, Stopped>) -> Hint {
    match found {
        Ok(Some(plan)) => Hint::Best { time: plan.time, crossings: plan.crossings(), next: plan.moves(puzzle).next() },
        Ok(None) => Hint::NoWay,
        Err(stopped) => Hint::Unknown(*stopped),
    }
}
