//! A judge whose rules are in `puzzle.toml`. It still searches, because a baked module holds only best crossings
//! and the judge prints every solution.

#[path = "../../judge.rs"]
mod judge;
#[path = "../../search.rs"]
mod search;

mod puzzle {
    include!(concat!(env!("OUT_DIR"), "/puzzle.rs"));
}

use judge::{CABBAGE, GOAT, Load, MAN, NO_SOLUTION, State, WOLF};
use puzzle::{Party, role};

/// Each role's bit in the judge's format, and its index in a baked `Party`.
const ROLES: [(u8, usize); 4] = [(MAN, role::man), (WOLF, role::wolf), (GOAT, role::goat), (CABBAGE, role::cabbage)];

fn answer(start: State, goal: State) -> String {
    // `cross` judges only where a crossing ends, so this is what refuses an unsafe start.
    let best = puzzle::best_crossing_to(to_party(start), boat_on_left(start), to_party(goal), boat_on_left(goal));
    if best.is_none() {
        return NO_SOLUTION.to_owned();
    }
    let solutions = search::solutions(start, goal, cross);
    judge::render(&solutions)
}

fn cross(state: State, load: Load) -> Option<State> {
    let (left, _) = puzzle::cross(to_party(state), boat_on_left(state), to_party(load)).ok()?;
    Some(to_state(left))
}

fn boat_on_left(state: State) -> bool {
    state & MAN != 0
}

fn to_party(bits: u8) -> Party {
    let mut party = Party::default();
    for (bit, role) in ROLES {
        party[role] = u32::from(bits & bit != 0);
    }
    party
}

fn to_state(left: Party) -> State {
    let mut state = 0;
    for (bit, role) in ROLES {
        if left[role] > 0 {
            state |= bit;
        }
    }
    state
}

fn main() -> std::io::Result<()> {
    judge::serve(answer)
}
