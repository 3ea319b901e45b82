//! What `prove` says.

use super::lists::{Each, States};
use super::{Solved, Unsolved};
use crate::State;
use crate::report::{ClosedSet, Error, Paths, Proof};
use crate::search::{Class, NoPlan};
use serde::Serialize;
use std::io::Write;

#[derive(Serialize)]
struct Object<'a, C> {
    #[serde(flatten)]
    solved: Option<Solved<'a>>,
    #[serde(flatten)]
    unsolved: Option<Unsolved>,
    reachable_count: Option<String>,
    reachable: Option<States<'a, &'a [State]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    classes: Option<C>,
    paths: Option<Vec<States<'a, Vec<State>>>>,
}

#[derive(Serialize)]
struct ClassKeys {
    class: String,
    size: String,
}

/// Writes the proof, or the plan that there is in its place, with the states that can be reached.
///
/// # Errors
///
/// If a search meets a limit, or the writer fails.
pub fn proof(proof: &Proof, out: impl Write) -> Result<(), Error> {
    let scribe = proof.scribe;
    let set = proof.closed_set()?;
    let count = match &set {
        ClosedSet::States(states) => Some(states.len().into()),
        ClosedSet::Classes(classes) => Some(classes.states()),
        ClosedSet::Counted(count) => Some(count.clone()),
        ClosedSet::Unknown => None,
    };
    let states = if let ClosedSet::States(states) = &set { Some(States(scribe, &states[..])) } else { None };
    let classes = if let ClosedSet::Classes(classes) = &set { Some(classes) } else { None };
    let mut paths = matches!(proof.paths(), Paths::Few(_)).then(Vec::new);
    if let Some(paths) = &mut paths {
        proof.each_path(|_, path| {
            paths.push(States(scribe, path.states()));
            Ok(())
        })?;
    }
    let enclosed = count.clone().map(|reachable| NoPlan::Enclosed { reachable });
    let reason = proof.obstacle.clone().or(enclosed).filter(|_| proof.plan.is_none());
    let keys = |class: Class| ClassKeys { class: scribe.class(&class), size: class.size.to_string() };
    let object = Object {
        solved: proof.plan.as_ref().map(|plan| Solved::new(scribe, plan)),
        unsolved: reason.map(|reason| Unsolved::new(scribe, &reason, &proof.solver.remedies())),
        reachable_count: count.map(|count| count.to_string()),
        reachable: states,
        classes: classes.map(|classes| Each(move || classes.iter().map(keys))),
        paths,
    };
    Ok(super::write(&object, out)?)
}
