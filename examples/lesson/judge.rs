//! The judge's format, which all four programs share: how a question is read and an answer is printed.

use std::io::{self, Write};

/// Who is on the left bank, one bit each. The boat is with the man.
pub type State = u8;
/// Who is in the boat, in the same bits.
pub type Load = u8;

pub const MAN: u8 = 0b1000;
pub const WOLF: u8 = 0b0100;
pub const GOAT: u8 = 0b0010;
pub const CABBAGE: u8 = 0b0001;
pub const EVERYONE: u8 = MAN | WOLF | GOAT | CABBAGE;

/// The order in which loads are tried, which is also the order of the solutions in an answer.
pub const LOADS: [Load; 4] = [MAN, MAN | WOLF, MAN | GOAT, MAN | CABBAGE];

/// The whole answer when there is no solution.
pub const NO_SOLUTION: &str = "None";

/// Reads a start and a goal, and prints what `answer` says of them.
pub fn serve<Text: AsRef<str>>(answer: fn(State, State) -> Text) -> io::Result<()> {
    let start = read_state()?;
    let goal = read_state()?;
    let text = answer(start, goal);
    let mut stdout = io::stdout();
    stdout.write_all(text.as_ref().as_bytes())?;
    stdout.flush()
}

/// A line for each state, and a blank line between solutions.
pub fn render(solutions: &[impl AsRef<[State]>]) -> String {
    if solutions.is_empty() {
        return NO_SOLUTION.to_owned();
    }
    let mut text = String::new();
    for solution in solutions {
        if !text.is_empty() {
            text.push('\n');
        }
        for &state in solution.as_ref() {
            push_state(&mut text, state);
            text.push('\n');
        }
    }
    text
}

/// There are only sixteen states, so trying each is simpler than parsing.
fn read_state() -> io::Result<State> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    for state in 0..=EVERYONE {
        let mut spelling = String::new();
        push_state(&mut spelling, state);
        if spelling == line.trim() {
            return Ok(state);
        }
    }
    Err(io::Error::other("expected a state such as `MWGC -> ....`"))
}

fn push_state(text: &mut String, state: State) {
    let arrow = if state & MAN != 0 { " -> " } else { " <- " };
    push_bank(text, state);
    text.push_str(arrow);
    push_bank(text, EVERYONE ^ state);
}

fn push_bank(text: &mut String, bank: u8) {
    for (who, letter) in [(MAN, 'M'), (WOLF, 'W'), (GOAT, 'G'), (CABBAGE, 'C')] {
        text.push(if bank & who != 0 { letter } else { '.' });
    }
}
