//! The rules, for the first three programs. They are `const fn` so that the second can call them too.

use crate::judge::{CABBAGE, EVERYONE, GOAT, Load, MAN, State, WOLF};

/// The state after `load` crosses, if that is legal.
pub const fn cross(state: State, load: Load) -> Option<State> {
    let next = state ^ load;
    let is_at_boat = holds(bank_with_man(state), load);
    if is_at_boat && is_safe(state) && is_safe(next) { Some(next) } else { None }
}

const fn is_safe(state: State) -> bool {
    let unwatched = EVERYONE ^ bank_with_man(state);
    !holds(unwatched, WOLF | GOAT) && !holds(unwatched, GOAT | CABBAGE)
}

const fn bank_with_man(state: State) -> u8 {
    if holds(state, MAN) { state } else { EVERYONE ^ state }
}

const fn holds(bank: u8, group: u8) -> bool {
    bank & group == group
}
