//! The truth of which the table is a cache.

use super::answer::{Answer, HALF};
use super::state::State;
use crate::puzzle::{Frame, Party, Step, Stepper, WOLF_GOAT_CABBAGE as PUZZLE};

const LOADS: [Party; 4] = {
    let mut loads = [Party::NOBODY; 4];
    assert!(PUZZLE.loads(&mut loads).expect("the man has four loads at most").len() == 4);
    loads
};

// A slip in the rules stops the build here, not a user later.
const _: () = {
    let answer = search(State::START, State::GOAL);
    assert!(answer.solution(1).is_some(), "the classic puzzle has two solutions"); // a third fails in `record`
    assert!(answer.solution(0).unwrap().len() - 1 == 7, "the first has seven crossings");
    assert!(answer.solution(1).unwrap().len() - 1 == 7, "the second has seven crossings");
};

/// Finds every solution from `start` to `goal` by depth-first search, in a constant if you like.
///
/// ```
/// use river_crossing::judge::{self, Answer, State};
///
/// const BACK_AGAIN: Answer = judge::search(State::GOAL, State::START);
/// const _: () = assert!(BACK_AGAIN.solution(1).is_some());
/// ```
pub const fn search(start: State, goal: State) -> Answer {
    let mut answer = Answer::NONE;
    let mut stepper = Stepper::new(&PUZZLE, &LOADS);
    let mut stack = [Frame::BLANK; HALF];
    if !start.is_safe() || !stepper.enter(&mut stack, start.widen()) {
        return answer;
    }
    let mut on_path = flag(start);
    loop {
        match stepper.step(&mut stack) {
            Step::Offer(next) if on_path & flag(State::narrow(next)) != 0 => {}
            Step::Offer(next) if State::narrow(next).bits() == goal.bits() => {
                record(&mut answer, stack.split_at(stepper.depth()).0, goal);
            }
            Step::Offer(next) => {
                assert!(stepper.enter(&mut stack, next), "a path has room for eight states");
                on_path |= flag(State::narrow(next));
            }
            Step::Unsafe(..) => {}
            Step::Back(state) => on_path &= !flag(State::narrow(state)),
            Step::Done => return answer,
        }
    }
}

const fn flag(state: State) -> u32 {
    1 << state.bits()
}

const fn record(answer: &mut Answer, path: &[Frame], goal: State) {
    assert!(answer.lengths[1] == 0, "an answer has room for two solutions");
    assert!(path.len() < HALF, "a solution has room for eight states");
    let (half, offset) = if answer.is_empty() { (0, HALF - 1 - path.len()) } else { (1, 0) };
    let mut index = 0;
    while index < path.len() {
        answer.halves[half][offset + index] = State::narrow(path[index].state());
        index += 1;
    }
    answer.halves[half][offset + index] = goal;
    answer.lengths[half] = index as u8 + 1;
}
