//! Streams of replies, one a line, answered as they come.

use super::lines::Lines;
use super::lossy::Lossy;
use super::set::referee_for;
use super::{Grade, PlanError, Referee, VerdictJson};
use crate::catalogue::Arena;
use crate::json;
use serde::Deserialize;
use std::io::{self, Read, Write};

/// Writes a JSON verdict for each line of `input`, which is a plan or a JSON string that holds one. It
/// flushes before every read, so a program may wait for each answer. `worst` is raised to the worst grade.
///
/// # Errors
///
/// If reading fails, with the kind [`io::ErrorKind::InvalidInput`], or if writing does.
pub fn each_line(
    referee: &mut Referee,
    source: &str,
    input: impl Read,
    mut out: impl Write,
    worst: &mut Grade,
) -> io::Result<()> {
    let mut lines = Lines::new(source, input);
    while let Some((number, line)) = lines.next(&mut out)? {
        let held = line.trim_start().starts_with('"').then(|| serde_json::from_str::<Lossy>(line).ok()).flatten();
        let result = referee.check(held.as_ref().map_or(line, |held| &held.0));
        *worst = Grade::of(&result).max(*worst);
        json::write(&VerdictJson::new(source, &result).at_line(number), &mut out)?;
    }
    out.flush()
}

/// A line that brings its own puzzle.
#[derive(Deserialize)]
struct Pair {
    puzzle: String,
    reply: Option<Lossy>,
}

/// Writes a JSON verdict for each line of `input`, which is `{"puzzle": TEXT, "reply": TEXT}`. It flushes before every
/// read. A line that is not such an object, or whose puzzle is not one, gets the verdict `unreadable`.
///
/// # Errors
///
/// If reading fails, with the kind [`io::ErrorKind::InvalidInput`], or if writing does.
pub fn score_each_line(source: &str, input: impl Read, mut out: impl Write) -> io::Result<()> {
    let mut lines = Lines::new(source, input);
    let mut next = |out: &mut _| {
        let parse = |line| {
            serde_json::from_str::<Pair>(line)
                .map_err(|error| format!(r#"this is not an object like {{"puzzle": TEXT, "reply": TEXT}}: {error}"#))
        };
        io::Result::Ok(lines.next(out)?.map(|(number, line)| (number, parse(line))))
    };
    let mut waiting = next(&mut out)?;
    while let Some((number, pair)) = &waiting {
        let arena = Arena::new();
        let referee = match pair {
            Ok(pair) => referee_for(&arena, &pair.puzzle).map(|referee| (referee, pair.puzzle.clone())),
            Err(problem) => Err(problem.clone()),
        };
        match referee {
            Ok((mut referee, text)) => {
                // Replies to one puzzle often come together, and then share its searches.
                while let Some((number, Ok(pair))) = &waiting
                    && pair.puzzle == text
                {
                    let no_reply = || Err(PlanError::new(1, "there is no `reply`".into()));
                    let result = pair.reply.as_ref().map_or_else(no_reply, |reply| referee.check(&reply.0));
                    json::write(&VerdictJson::new(source, &result).at_line(*number), &mut out)?;
                    waiting = next(&mut out)?;
                }
            }
            Err(problem) => {
                json::write(&VerdictJson::bad_line(source, *number, problem), &mut out)?;
                waiting = next(&mut out)?;
            }
        }
    }
    out.flush()
}
