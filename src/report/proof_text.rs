//! A proof in words.

use super::{ClosedSet, Error, Output, Paths, Proof, Tone, heading};
use crate::search::{BigUint, Neighbour, NoPlan, Path, ReachableClasses, Strategy};
use crate::text::{Scribe, counted};
use std::io::{self, Write};

/// Writes the verdict, what would change it, and the proof; or the plan that there is in their place.
///
/// # Errors
///
/// If a search meets a limit, or the writer fails.
pub fn proof(proof: &Proof, out: &mut Output) -> Result<(), Error> {
    let scribe = proof.scribe;
    if let Some(plan) = &proof.plan {
        out.line(Tone::Heading, format_args!("# {}", scribe.puzzle().title))?;
        let length = scribe.length(plan.crossings(), plan.time);
        out.line(Tone::Bad, format_args!("# There is no proof, because there is a plan: {length}"))?;
        return Ok(super::plan(scribe, plan, out)?);
    }
    let is_unsafe_end = matches!(proof.obstacle, Some(NoPlan::UnsafeStart(_) | NoPlan::UnsafeGoal(_)));
    let set = if is_unsafe_end { ClosedSet::Unknown } else { proof.closed_set()? };
    heading(scribe, out)?;
    out.end_line()?;
    let cause = proof.obstacle.as_ref().map_or(String::new(), |obstacle| format!(": {}", scribe.no_plan(obstacle)));
    out.line(Tone::Good, format_args!("There is no plan{cause}."))?;
    out.flush()?;
    for line in scribe.advice(proof.obstacle.as_ref(), &proof.solver.remedies()) {
        out.line(Tone::Plain, line)?;
    }
    if matches!(set, ClosedSet::Unknown) {
        return Ok(());
    }
    out.end_line()?;
    if scribe.puzzle().is_packed() {
        paths(proof, out)?;
    }
    closed_set(scribe, &set, out)?;
    out.line(Tone::Plain, "This set holds the start, no legal crossing leaves it, and it lacks the goal.")?;
    Ok(out.line(Tone::Good, "So there is no plan: the puzzle is impossible.")?)
}

fn paths(proof: &Proof, out: &mut Output) -> Result<(), Error> {
    if let Paths::Few(paths) = proof.paths() {
        let search = if proof.strategy == Strategy::DepthFirst { "Depth" } else { "Breadth" };
        let paths = counted(paths as u64, "loop-free path");
        out.line(
            Tone::Heading,
            format_args!("{search}-first search finds {paths} from the start. None meets the goal."),
        )?;
        proof.each_path(|number, each| path(proof, number, each, out))?;
    } else {
        out.line(
            Tone::Heading,
            "The loop-free paths are over 1,000, or too long to list. The proof does not need them.",
        )?;
    }
    Ok(out.end_line()?)
}

fn path(proof: &Proof, number: usize, path: Path, out: &mut Output) -> io::Result<()> {
    let scribe = proof.scribe;
    out.end_line()?;
    out.line(Tone::Plain, format_args!("Path {number}: {}", scribe.chain(&path.states())))?;
    let mut neighbours = proof.solver.neighbours(path.last()).into_iter().flatten().peekable();
    if neighbours.peek().is_none() {
        out.line(Tone::Plain, "  nobody at the boat can make a load that it may carry")?;
    }
    neighbours.try_for_each(|Neighbour { crossing, state, breach }| {
        let why = breach.map_or("already on the path".into(), |breach| format!("unsafe: {}", scribe.breach(breach)));
        out.line(Tone::Plain, format_args!("  {} gives {}, {why}", scribe.crossing(crossing), scribe.state(state)))
    })
}

fn closed_set(scribe: &Scribe, set: &ClosedSet, out: &mut Output) -> io::Result<()> {
    match set {
        ClosedSet::States(states) => {
            out.line(Tone::Heading, format_args!("{} can be reached:", counted(states.len() as u64, "state")))?;
            for &state in states {
                out.text.push_str("  ");
                scribe.push_state(&mut out.text, state);
                out.end_line()?;
            }
        }
        ClosedSet::Classes(classes) => by_classes(scribe, classes, out)?,
        ClosedSet::Counted(count) => {
            out.line(Tone::Heading, format_args!("{count} states can be reached, too many to list."))?
        }
        ClosedSet::Unknown => {}
    }
    out.end_line()
}

fn by_classes(scribe: &Scribe, classes: &ReachableClasses, out: &mut Output) -> io::Result<()> {
    let roles = scribe.puzzle().cast.roles();
    let team = |team: &Vec<u32>| team.iter().map(|&role| roles[role as usize].symbol).collect::<Vec<_>>().join(" ");
    for kind in classes.kinds().iter().filter(|kind| kind.len() > 1) {
        let first = team(&kind[0]);
        let last = team(&kind[kind.len() - 1]);
        let count = kind.len();
        out.line(
            Tone::Plain,
            format_args!("The {count} from ({first}) to ({last}) are interchangeable, and the first stands for any."),
        )?;
    }
    let states = classes.states();
    let count = classes.iter().len();
    out.line(
        Tone::Heading,
        format_args!("{states} states can be reached, in {count} class{}:", if count == 1 { "" } else { "es" }),
    )?;
    classes.iter().try_for_each(|class| {
        let states = if class.size == BigUint::from(1u8) { "state" } else { "states" };
        out.line(Tone::Plain, format_args!("  {}: {} {states}", scribe.class(&class), class.size))
    })
}
