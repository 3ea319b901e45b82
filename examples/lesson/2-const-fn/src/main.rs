//! The same search as a `const fn`. The compiler runs it for every question, and the program keeps the results.

#[path = "../../judge.rs"]
mod judge;
mod path;
#[path = "../../rules.rs"]
mod rules;

use judge::{EVERYONE, LOADS, State};
use path::{Path, Solutions};

const STATES: usize = EVERYONE as usize + 1;

static TABLE: [[Solutions; STATES]; STATES] = solve_every_question();

const fn solve_every_question() -> [[Solutions; STATES]; STATES] {
    let mut table = [[Solutions::EMPTY; STATES]; STATES];
    let mut start = 0;
    while start < STATES {
        let path = Path::EMPTY.followed_by(start as State);
        let mut goal = 0;
        while goal < STATES {
            extend(path, goal as State, &mut table[start][goal]);
            goal += 1;
        }
        start += 1;
    }
    table
}

const fn extend(path: Path, goal: State, found: &mut Solutions) {
    let mut index = 0;
    while index < LOADS.len() {
        let load = LOADS[index];
        index += 1; // before any `continue`, or the loop would never end
        let Some(next) = rules::cross(path.last(), load) else { continue };
        if path.contains(next) {
            continue;
        }
        let longer = path.followed_by(next);
        if next == goal {
            found.push(longer);
        } else {
            extend(longer, goal, found);
        }
    }
}

fn answer(start: State, goal: State) -> String {
    let solutions = &TABLE[usize::from(start)][usize::from(goal)];
    judge::render(solutions.as_slice())
}

fn main() -> std::io::Result<()> {
    judge::serve(answer)
}
