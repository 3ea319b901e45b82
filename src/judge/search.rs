//! The depth-first search that finds the judge's answers. The build script fills the table with it.

use super::answer::{Answer, HALF};
use super::state::State;
use crate::puzzle::{Frame, Party, Step, Stepper, WOLF_GOAT_CABBAGE as PUZZLE};

const LOADS: [Party; 4] = {
    let mut loads = [Party::NOBODY; 4];
    assert!(PUZZLE.loads(&mut loads).expect("the man has four loads at most").len() == 4);
    loads
};

/// What [`search`] found. It owns the states that an [`Answer`] borrows.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    halves: [[State; HALF]; 2],
    lengths: [u8; 2],
}

impl Found {
    pub(super) const NOTHING: Self = Self { halves: [[State::GOAL; HALF]; 2], lengths: [0; 2] };

    /// The solutions.
    #[inline]
    pub const fn answer(&self) -> Answer<'_> {
        Answer { halves: [&self.halves[0], &self.halves[1]], lengths: self.lengths }
    }
}

// A slip in the rules stops the build here, not a user later.
const _: () = {
    let found = search(State::START, State::GOAL);
    let answer = found.answer();
    assert!(answer.solution(1).is_some(), "the classic puzzle has two solutions"); // a third fails in `record`
    assert!(answer.solution(0).unwrap().len() - 1 == 7, "the first has seven crossings");
    assert!(answer.solution(1).unwrap().len() - 1 == 7, "the second has seven crossings");
};

/// Finds every solution from `start` to `goal` by depth-first search, in a constant if you like.
///
/// ```
/// use river_crossing::judge::{self, Answer, State};
///
/// const BACK_AGAIN: Answer = judge::search(State::GOAL, State::START).answer();
/// const _: () = assert!(BACK_AGAIN.solution(1).is_some());
/// ```
pub const fn search(start: State, goal: State) -> Found {
    let mut found = Found::NOTHING;
    let mut stepper = Stepper::new(&PUZZLE, &LOADS);
    let mut stack = [Frame::BLANK; HALF];
    if !start.is_safe() || !stepper.enter(&mut stack, start.widen()) {
        return found;
    }
    let mut on_path = flag(start);
    loop {
        match stepper.step(&mut stack) {
            Step::Offer(next) if on_path & flag(State::narrow(next)) != 0 => {}
            Step::Offer(next) if State::narrow(next).bits() == goal.bits() => {
                record(&mut found, stack.split_at(stepper.depth()).0, goal);
            }
            Step::Offer(next) => {
                assert!(stepper.enter(&mut stack, next), "a path has room for eight states");
                on_path |= flag(State::narrow(next));
            }
            Step::Unsafe(..) => {}
            Step::Back(state) => on_path &= !flag(State::narrow(state)),
            Step::Done => return found,
        }
    }
}

/// The state's bit in a set of states.
const fn flag(state: State) -> u32 {
    1 << state.bits()
}

/// Adds a solution, which is `path` and then `goal`.
const fn record(found: &mut Found, path: &[Frame], goal: State) {
    assert!(found.lengths[1] == 0, "an answer has room for two solutions");
    assert!(path.len() < HALF, "a solution has room for eight states");
    // The first solution ends its half, and the second begins its own.
    let half = if found.lengths[0] == 0 { 0 } else { 1 };
    let offset = if half == 0 { HALF - 1 - path.len() } else { 0 };
    let mut index = 0;
    while index < path.len() {
        found.halves[half][offset + index] = State::narrow(path[index].state());
        index += 1;
    }
    found.halves[half][offset + index] = goal;
    found.lengths[half] = index as u8 + 1;
}
