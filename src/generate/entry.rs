//! One puzzle of a set, as its line of JSON has it.

use super::Kind;
use crate::report::Statement;
use crate::search::Plan;
use crate::text::Scribe;
use crate::{Puzzle, file};
use serde::Serialize;

/// One puzzle of a set. Write it with [`json::write`](crate::json::write).
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// Its number in the set, from 1.
    pub id: String,
    /// The statement, and how to write the answer.
    pub question: String,
    /// A reply that scores 1.
    pub answer: String,
    /// The puzzle itself, and its figures.
    pub metadata: Metadata,
}

/// What is known of an [`Entry`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Metadata {
    /// The text of its puzzle file.
    pub puzzle: String,
    /// How many crossings the answer has, unless it is impossible.
    pub crossings: Option<usize>,
    /// The optimum, unless it is impossible.
    pub time: Option<u64>,
    /// How many optimal plans it has.
    pub optimal_plans: u64,
    /// How many states can be reached.
    pub states: usize,
    /// The name of its [`Kind`].
    pub kind: &'static str,
}

impl Entry {
    pub(super) fn new(puzzle: &Puzzle, kind: Kind, plan: Option<&Plan>, optimal_plans: u64, states: usize) -> Self {
        let scribe = Scribe::new(puzzle, None).expect("a draft has no flaw");
        let mut text = Vec::new();
        file::write(puzzle, &mut text).expect("a list of bytes can be written to");
        let lines = |plan: &Plan| scribe.numbered(plan.moves(puzzle)).collect::<Vec<_>>().join("\n");
        Self {
            id: String::new(),
            question: format!("{}\n\n{}", Statement::new(&scribe), instructions(puzzle)),
            answer: plan.map_or("Impossible".into(), lines),
            metadata: Metadata {
                puzzle: String::from_utf8(text).expect("a puzzle file is text"),
                crossings: plan.map(Plan::crossings),
                time: plan.map(|plan| plan.time),
                optimal_plans,
                states,
                kind: kind.name(),
            },
        }
    }
}

/// The example uses the first two of the cast whatever the rules say, so it gives nothing away.
fn instructions(puzzle: &Puzzle) -> String {
    let roles = puzzle.cast.roles();
    let crowd = roles.iter().find(|role| role.count > 1);
    let several = crowd.map(|role| format!(" Write two of a kind as \"2*{}\".", role.name)).unwrap_or_default();
    format!(
        "Find a best plan. Write one numbered line for each crossing, with everyone aboard and where the boat goes, in \
         the form \"1. {} + {} to {}\".{several} If there is no plan, write \"Impossible\". If you write anything else \
         too, put your answer last, between <answer> and </answer>.",
        roles[0].name, roles[1].name, puzzle.places[1]
    )
}
