//! What is allowed in a puzzle file, and yet is probably a slip.

use super::cast::RoleSpans;
use super::diagnostic::{Diagnostic, Span};
use crate::Puzzle;
use crate::rules::linear::Translator;

const MOST_SHOWN: usize = 10;

pub fn find(puzzle: &Puzzle, cast: &[RoleSpans], rules: &[Span]) -> Vec<Diagnostic> {
    let weighed = puzzle.cast.roles().iter().position(|role| role.weight.is_some());
    let unused_weight =
        weighed.filter(|_| puzzle.max_weight.is_none() && !puzzle.rules.iter().any(|rule| rule.weighs()));
    let unused_weight = unused_weight.map(|role| {
        Diagnostic::at(
            cast[role].weight.clone(),
            "nothing uses the weights; add a `max_weight`, or a rule about `weight`",
        )
    });
    let mut translator = Translator::new(puzzle);
    let idle = puzzle.rules.iter().zip(rules).filter(|(rule, _)| translator.is_idle(rule));
    let idle = idle.map(|(_, span)| {
        Diagnostic::at(span.clone(), "this rule can never apply: no place can meet all its conditions")
    });
    unused_weight.into_iter().chain(idle).take(MOST_SHOWN).collect()
}
