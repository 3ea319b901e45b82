//! A depth-first search in ordinary Rust. It knows no rule, because its caller supplies `cross`.

use crate::judge::{LOADS, Load, State};

type Cross = fn(State, Load) -> Option<State>;

/// Every loop-free way from `start` to `goal` that has at least one crossing.
pub fn solutions(start: State, goal: State, cross: Cross) -> Vec<Vec<State>> {
    let mut found = Vec::new();
    extend(&mut vec![start], goal, cross, &mut found);
    found
}

fn extend(path: &mut Vec<State>, goal: State, cross: Cross, found: &mut Vec<Vec<State>>) {
    let here = path[path.len() - 1];
    for load in LOADS {
        let Some(next) = cross(here, load) else { continue };
        if path.contains(&next) {
            continue;
        }
        path.push(next);
        if next == goal {
            found.push(path.clone());
        } else {
            extend(path, goal, cross, found);
        }
        path.pop();
    }
}
