//! Optimal plans inside a constant: Dijkstra's search over one array.
//!
//! The depth-first tree outgrows the compiler's step budget long before the states do, so this
//! search visits each state once. Every call and every turn of a loop costs a step, and at the
//! sizes that a constant can afford, scanning for the earliest visit takes fewer than a heap.

use super::message::Message;
use super::{Crossing, Frame, OutOfRoom, Party, Place, Puzzle, State, mix};

/// A plan of at most `ROOM` states, held without a heap.
#[derive(Clone, Copy, Debug)]
pub struct ConstPlan<const ROOM: usize> {
    states: [State; ROOM],
    /// The crossing that leads to each state. As one array of `Crossing`s, nearly half would be padding.
    loads: [Party; ROOM],
    landings: [Place; ROOM],
    /// The plan is written backwards from the goal, so it ends where the arrays do.
    first: usize,
    time: u64,
    room_used: usize,
}

impl<const ROOM: usize> ConstPlan<ROOM> {
    /// Every state from the start to the goal.
    pub const fn states(&self) -> &[State] {
        self.states.split_at(self.first).1
    }

    /// How many crossings it takes.
    pub const fn crossings(&self) -> usize {
        self.states().len() - 1
    }

    /// How long it takes.
    pub const fn time(&self) -> u64 {
        self.time
    }

    /// Each crossing, counted from 0.
    pub const fn crossing(&self, index: usize) -> Option<Crossing> {
        if index >= self.crossings() {
            return None;
        }
        let slot = self.first + 1 + index;
        Some(Crossing { load: self.loads[slot], to: self.landings[slot] })
    }

    /// Who is aboard for each crossing, counted from 0.
    pub const fn load(&self, index: usize) -> Option<Party> {
        match self.crossing(index) {
            Some(crossing) => Some(crossing.load),
            None => None,
        }
    }

    /// The least `ROOM` that would have found it.
    pub const fn room_used(&self) -> usize {
        self.room_used
    }

    /// The same plan with room for only `STATES`, so that the search's room stays out of the binary.
    ///
    /// ```
    /// use river_crossing::{ConstPlan, WOLF_GOAT_CABBAGE};
    ///
    /// const FOUND: ConstPlan<200> = WOLF_GOAT_CABBAGE.solve().unwrap(); // only the compiler reads this
    /// const PLAN: ConstPlan<{ FOUND.states().len() }> = FOUND.cut();
    /// assert_eq!((PLAN.crossings(), size_of_val(&PLAN) < 200), (7, true));
    /// ```
    ///
    /// # Panics
    ///
    /// If the plan has more states than that. In a constant that is a compile error which gives the number.
    pub const fn cut<const STATES: usize>(&self) -> ConstPlan<STATES> {
        let length = self.states().len();
        if length > STATES {
            Message::EMPTY.then("the plan does not fit; cut it to ").then_number(length as u64).then(" states").panic();
        }
        ConstPlan {
            states: last_of(&self.states),
            loads: last_of(&self.loads),
            landings: last_of(&self.landings),
            first: STATES - length,
            time: self.time,
            room_used: self.room_used,
        }
    }
}

/// The last `N` of `items`. If there are fewer, copies of the first go before them.
const fn last_of<T: Copy, const N: usize>(items: &[T]) -> [T; N] {
    let mut last = [items[0]; N];
    let kept = items.split_at(items.len().saturating_sub(N)).1;
    last.split_at_mut(N - kept.len()).1.copy_from_slice(kept);
    last
}

const NO_CROSSING: Crossing = Crossing { load: Party::NOBODY, to: Place::FIRST };
const NONE: usize = usize::MAX;

#[derive(Clone, Copy)]
struct Visit {
    state: State,
    time: u64,
    /// The index of the visit before it on the best way here, and the crossing from there.
    parent: usize,
    arrival: Crossing,
    is_settled: bool,
}

/// A hash map without a heap. Visits whose states hash alike are chained, newest first.
struct Visits<const ROOM: usize> {
    list: [Visit; ROOM],
    length: usize,
    /// The first visit of each chain, and the one after each visit.
    newest: [usize; ROOM],
    older: [usize; ROOM],
    /// Every visit before this is settled.
    open_from: usize,
}

impl<const ROOM: usize> Visits<ROOM> {
    /// Keeps `visit` if it is the best to its state. Returns false if there is no room for it.
    const fn offer(&mut self, visit: Visit) -> bool {
        let chain = (mix(0, visit.state.0) % ROOM as u64) as usize;
        let mut index = self.newest[chain];
        while index != NONE && self.list[index].state.0 != visit.state.0 {
            index = self.older[index];
        }
        if index == NONE {
            if self.length == ROOM {
                return false;
            }
            self.list[self.length] = visit;
            self.older[self.length] = self.newest[chain];
            self.newest[chain] = self.length;
            self.length += 1;
        } else if visit.time < self.list[index].time {
            self.list[index] = visit;
        }
        true
    }

    /// Settles the earliest visit that is still open, and gives its index.
    const fn settle(&mut self) -> Option<usize> {
        while self.open_from < self.length && self.list[self.open_from].is_settled {
            self.open_from += 1;
        }
        if self.open_from == self.length {
            return None;
        }
        let mut earliest = self.open_from;
        let mut index = self.open_from + 1;
        while index < self.length {
            if !self.list[index].is_settled && self.list[index].time < self.list[earliest].time {
                earliest = index;
            }
            index += 1;
        }
        self.list[earliest].is_settled = true;
        Some(earliest)
    }

    /// The plan that ends at the visit with this index. `loads` is how much room the list of loads took.
    const fn trace_back(&self, mut index: usize, loads: usize) -> ConstPlan<ROOM> {
        let mut plan = ConstPlan {
            states: [self.list[0].state; ROOM],
            loads: [Party::NOBODY; ROOM],
            landings: [Place::FIRST; ROOM],
            first: ROOM - 1,
            time: self.list[index].time,
            room_used: if loads > self.length { loads } else { self.length },
        };
        while index != 0 {
            let visit = &self.list[index];
            plan.states[plan.first] = visit.state;
            plan.loads[plan.first] = visit.arrival.load;
            plan.landings[plan.first] = visit.arrival.to;
            plan.first -= 1;
            index = visit.parent;
        }
        plan
    }
}

impl Puzzle<'_> {
    /// An optimal plan, or `None` if there is no plan. `ROOM` is the length of the working buffer.
    ///
    /// ```
    /// use river_crossing::{ConstPlan, WOLF_GOAT_CABBAGE};
    ///
    /// const PLAN: ConstPlan<10> = WOLF_GOAT_CABBAGE.solve().unwrap();
    /// const _: () = assert!(PLAN.crossings() == 7);
    /// ```
    ///
    /// # Panics
    ///
    /// If `ROOM` is too small, or the puzzle fails [`Puzzle::check`] or is not packed. In a constant that is a compile
    /// error which says so:
    ///
    /// ```compile_fail,E0080
    /// # use river_crossing::{ConstPlan, WOLF_GOAT_CABBAGE};
    /// const PLAN: ConstPlan<9> = WOLF_GOAT_CABBAGE.solve().unwrap();
    /// ```
    pub const fn solve<const ROOM: usize>(&self) -> Option<ConstPlan<ROOM>> {
        match self.try_solve() {
            Ok(plan) => plan,
            Err(error) => error.message().panic(),
        }
    }

    /// [`Puzzle::solve`], with too small a buffer as an error that suggests a size.
    ///
    /// ```
    /// use river_crossing::WOLF_GOAT_CABBAGE;
    ///
    /// assert_eq!(WOLF_GOAT_CABBAGE.try_solve::<4>().unwrap_err().enough, 32);
    /// assert_eq!(WOLF_GOAT_CABBAGE.solve::<32>().unwrap().room_used(), 10);
    /// ```
    ///
    /// # Errors
    ///
    /// If `ROOM` is too small for the loads, or for the states that the search meets.
    pub const fn try_solve<const ROOM: usize>(&self) -> Result<Option<ConstPlan<ROOM>>, OutOfRoom> {
        assert!(self.checked().is_packed(), "this puzzle's states do not fit 64 bits; solve it at run time");
        if self.breach(self.start).is_some() {
            return Ok(None);
        }
        let mut loads = [Party::NOBODY; ROOM];
        let loads = match self.loads(&mut loads) {
            Some(loads) if ROOM > 0 => loads,
            _ => return Err(OutOfRoom::new(self, ROOM)),
        };
        let start = Visit { state: self.start, time: 0, parent: 0, arrival: NO_CROSSING, is_settled: false };
        let mut visits =
            Visits { list: [start; ROOM], length: 0, newest: [NONE; ROOM], older: [NONE; ROOM], open_from: 0 };
        visits.offer(start);
        while let Some(parent) = visits.settle() {
            let Visit { state, time, .. } = visits.list[parent];
            if self.is_goal(state) {
                return Ok(Some(visits.trace_back(parent, loads.len())));
            }
            let mut frame = Frame::at(state);
            while let Some((arrival, state)) = frame.next_crossing(self, loads) {
                if self.breach(state).is_some() {
                    continue;
                }
                let time = time + self.facts.cast.time(arrival.load);
                if !visits.offer(Visit { state, time, parent, arrival, is_settled: false }) {
                    return Err(OutOfRoom::new(self, ROOM));
                }
            }
        }
        Ok(None)
    }
}
