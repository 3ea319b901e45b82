//! A judge with no rule and no search in it. `build.rs` wrote out the text of every answer.

#[expect(dead_code, reason = "the build script has already searched and rendered")]
#[path = "../../judge.rs"]
mod judge;

use judge::{NO_SOLUTION, State};

static ANSWERS: phf::Map<[State; 2], &str> = include!(concat!(env!("OUT_DIR"), "/answers.rs"));

fn answer(start: State, goal: State) -> &'static str {
    ANSWERS.get(&[start, goal]).copied().unwrap_or(NO_SOLUTION)
}

fn main() -> std::io::Result<()> {
    judge::serve(answer)
}
