//! Optimal plans inside a constant: Dijkstra's search over one array.
//!
//! The depth-first tree outgrows the compiler's step budget long before the states do, so this
//! search visits each state once. Scanning the array beats a heap at the sizes that a constant
//! can afford.

use super::{Party, Puzzle, State};

/// The buffer's length is less than the number of legal loads or of states met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfRoom;

/// A plan of at most `ROOM` states, held without a heap.
#[derive(Clone, Copy, Debug)]
pub struct ConstPlan<const ROOM: usize> {
    states: [State; ROOM],
    /// The plan is written backwards from the goal, so it ends where the array does.
    first: usize,
    time: u64,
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

    /// Who is aboard for each crossing, counted from 0.
    pub const fn load(&self, crossing: usize) -> Option<Party> {
        if crossing >= self.crossings() {
            return None;
        }
        Some(self.states()[crossing].load_to(self.states()[crossing + 1]))
    }
}

#[derive(Clone, Copy)]
struct Visit {
    state: State,
    time: u64,
    /// The index of the visit before it on the best way here.
    parent: usize,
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
    /// If `ROOM` is too small. In a constant that is a compile error which says so:
    ///
    /// ```compile_fail,E0080
    /// # use river_crossing::{ConstPlan, WOLF_GOAT_CABBAGE};
    /// const PLAN: ConstPlan<9> = WOLF_GOAT_CABBAGE.solve().unwrap();
    /// ```
    pub const fn solve<const ROOM: usize>(&self) -> Option<ConstPlan<ROOM>> {
        match self.try_solve() {
            Ok(plan) => plan,
            Err(OutOfRoom) => panic!("the buffer is too small for this puzzle: raise ROOM in `solve::<ROOM>()`"),
        }
    }

    /// [`Puzzle::solve`], with too small a buffer as an error.
    pub const fn try_solve<const ROOM: usize>(&self) -> Result<Option<ConstPlan<ROOM>>, OutOfRoom> {
        if !self.is_safe(self.start) {
            return Ok(None);
        }
        let mut loads = [Party::NOBODY; ROOM];
        let (Some(loads), 1..) = (self.loads(&mut loads), ROOM) else { return Err(OutOfRoom) };
        let mut visits = [Visit { state: self.start, time: 0, parent: 0 }; ROOM];
        // The visits before `settled` are final; those from there up to `met` may still improve.
        let (mut settled, mut met) = (0, 1);
        while settled < met {
            move_earliest_to_front(visits.split_at_mut(met).0.split_at_mut(settled).1);
            let Visit { state, time, .. } = visits[settled];
            if self.goal.is_met_by(state) {
                return Ok(Some(trace_back(&visits, settled)));
            }
            let at_boat = self.cast.bank(state, state.boat());
            let mut untried = loads;
            while let [load, rest @ ..] = untried {
                untried = rest;
                if !self.cast.includes(at_boat, *load) || !self.is_safe(state.ferry(*load)) {
                    continue;
                }
                let visit = Visit { state: state.ferry(*load), time: time + self.cast.time(*load), parent: settled };
                let mut slot = 0;
                while slot < met && visits[slot].state.0 != visit.state.0 {
                    slot += 1;
                }
                if slot == ROOM {
                    return Err(OutOfRoom);
                } else if slot == met {
                    visits[slot] = visit;
                    met += 1;
                } else if visit.time < visits[slot].time {
                    visits[slot] = visit;
                }
            }
            settled += 1;
        }
        Ok(None)
    }
}

const fn move_earliest_to_front(visits: &mut [Visit]) {
    let mut index = 1;
    while index < visits.len() {
        if visits[index].time < visits[0].time {
            visits.swap(0, index);
        }
        index += 1;
    }
}

const fn trace_back<const ROOM: usize>(visits: &[Visit; ROOM], mut index: usize) -> ConstPlan<ROOM> {
    let mut plan = ConstPlan { states: [visits[0].state; ROOM], first: ROOM - 1, time: visits[index].time };
    while index != 0 {
        plan.states[plan.first] = visits[index].state;
        plan.first -= 1;
        index = visits[index].parent;
    }
    plan
}

impl core::fmt::Display for OutOfRoom {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        f.write_str("the buffer is too small for this puzzle")
    }
}

impl core::error::Error for OutOfRoom {}
