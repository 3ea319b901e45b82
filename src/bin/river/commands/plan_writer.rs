//! A plan as text or JSON, written piece by piece since it may have millions of crossings.
//! Names and symbols are letters and digits, so none needs escaping.

use crate::output::{Output, columns};
use crate::setup::Setup;
use river_crossing::State;
use std::io;

/// One state a line. All else is a comment, so that `check` reads it back.
pub fn text(setup: &Setup, states: &[State], out: &mut Output) -> io::Result<()> {
    const SPACES: &str = "                                ";
    let (scribe, is_timed) = (&setup.scribe, setup.is_timed());
    let mut numbers = itoa::Buffer::new();
    let (mut widest, mut clock) = (0, 0);
    for (crossing, &state) in states.iter().enumerate() {
        let text = &mut out.text;
        let start = text.len();
        scribe.push_state(text, state);
        let width = columns(&text[start..]);
        widest = widest.max(width);
        text.push_str(&SPACES[..SPACES.len().min(widest - width)]);
        if crossing == 0 {
            text.push_str("  # start");
        } else {
            let load = states[crossing - 1].load_to(state);
            text.push_str("  # ");
            text.push_str(numbers.format(crossing));
            text.push_str(". ");
            scribe.push_names(text, load);
            text.push_str(if state.boat().is_left() { " to the left" } else { " to the right" });
            if is_timed {
                let time = setup.puzzle.cast.time(load);
                clock += time;
                text.push_str(", time ");
                text.push_str(numbers.format(time));
                text.push_str(", total ");
                text.push_str(numbers.format(clock));
            }
        }
        out.end_line()?;
    }
    Ok(())
}

/// The keys of a solvable puzzle's object, without its braces.
pub fn json_fields(setup: &Setup, states: &[State], time: u64, out: &mut Output) -> io::Result<()> {
    out.text += &format!(r#""solvable":true,"crossings":{},"time":{time},"plan":["#, states.len() - 1);
    for (index, pair) in states.windows(2).enumerate() {
        out.text.push_str(if index == 0 { "[" } else { ",[" });
        for (index, name) in setup.names(pair[0].load_to(pair[1])).enumerate() {
            out.text.push_str(if index == 0 { "\"" } else { ",\"" });
            out.text.push_str(name);
            out.text.push('"');
            out.flush_if_full()?;
        }
        out.text.push(']');
    }
    out.text.push_str(r#"],"states":"#);
    json_states(setup, states, out)
}

pub fn json_states(setup: &Setup, states: &[State], out: &mut Output) -> io::Result<()> {
    out.text.push('[');
    for (index, &state) in states.iter().enumerate() {
        out.text.push_str(if index == 0 { "\"" } else { ",\"" });
        setup.scribe.push_state(&mut out.text, state);
        out.text.push('"');
        out.flush_if_full()?;
    }
    out.text.push(']');
    Ok(())
}
