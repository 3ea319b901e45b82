//! A judge as it is usually written: it searches each time that it runs.

#[path = "../../judge.rs"]
mod judge;
#[path = "../../rules.rs"]
mod rules;
#[path = "../../search.rs"]
mod search;

use judge::State;

fn answer(start: State, goal: State) -> String {
    let solutions = search::solutions(start, goal, rules::cross);
    judge::render(&solutions)
}

fn main() -> std::io::Result<()> {
    judge::serve(answer)
}
