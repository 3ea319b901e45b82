//! Turns text into steps. It knows the cast and the places, and nothing of the seats or the rules.
//!
//! ```text
//! "Here goes:\n1. Take the goat across\n2. <- man"
//!     answer.rs   which part of the text is the answer       all of it
//!     line.rs     a label, then one step or a chain          1. | Take the goat across
//!     tokens.rs   the words and signs of one step            Verb Name Name Filler
//!     step.rs     a load or a state                          goat; man, leftwards
//!     plans.rs    where each plan begins and ends            one plan of two steps
//! ```
//!
//! `list.rs` cuts a list in JSON or Python into the same steps, and
//! `skipped.rs` weighs the lines that are left over, by the words that `prose.rs` finds in them.
//! `docs/check.md` prints the grammar.

mod answer;
mod line;
mod list;
mod plans;
mod prose;
mod skipped;
mod step;
mod tokens;
mod written;

pub use step::{Step, StepKind, WrittenLoad};
pub use written::WrittenPlan;

use super::{Form, PlanError};
use crate::hash::HashMap;
use crate::position::Position;
use crate::text::{NameReader, Scribe, excerpt, names_of};
use std::cell::{OnceCell, RefCell};

/// The grammar of plans, for one cast.
pub struct Grammar<'a> {
    names: NameReader<'a>,
    start: Position<'a>,
    /// The only form to read, if one was chosen.
    pub form: Option<Form>,
    /// Whether `A₁` can be folded to `A1` without changing anyone's name.
    can_fold: bool,
    /// More bytes than any one step of this cast takes.
    longest_step: usize,
    by_time: OnceCell<HashMap<u32, Vec<usize>>>,
    /// Plans repeat the same few steps and words, so each is read once.
    known_steps: RefCell<Memo<StepKind<'a>>>,
    known_words: RefCell<Memo<prose::WordClass>>,
}

type Memo<T> = HashMap<Box<str>, T>;

/// Adds to a memo, which is kept small.
fn remember<T>(memo: &RefCell<Memo<T>>, text: &str, meaning: T) {
    let mut memo = memo.borrow_mut();
    if memo.len() < 20_000 && text.len() < 200 {
        memo.insert(text.into(), meaning);
    }
}

impl<'a> Grammar<'a> {
    pub fn new(scribe: Scribe<'a>) -> Self {
        let puzzle = scribe.puzzle();
        let mut names = puzzle.cast.roles().iter().flat_map(names_of).chain(puzzle.places.iter().copied());
        let room_for =
            |role: &crate::Role| (role.name.len() + role.symbol.len() + 16) * (3 + role.count.min(10_000) as usize);
        Self {
            names: NameReader::new(scribe),
            start: Position::start(puzzle),
            form: None,
            can_fold: names.all(unicode_normalization::is_nfkc),
            longest_step: 4096 + puzzle.cast.roles().iter().map(room_for).sum::<usize>(),
            by_time: OnceCell::new(),
            known_steps: RefCell::default(),
            known_words: RefCell::default(),
        }
    }

    /// Refuses a line, and shows one that would do.
    pub fn refusal(&self, line: usize, text: &str, cause: &str) -> PlanError {
        PlanError::new(line, format!("`{}` {cause}; write a line like `{}`", excerpt(text), self.example(text)))
    }

    /// A line that would do, with those whom `text` names.
    fn example(&self, text: &str) -> String {
        let scribe = &self.names.scribe;
        let puzzle = scribe.puzzle();
        let mut load = scribe.with_sole_rower(self.mentioned(text).take(2).map(|role| (role, 1)).collect());
        if load.is_empty() || scribe.excess(&load).is_some() {
            load = puzzle.cast.roles().iter().position(|role| role.rows).map(|rower| (rower, 1)).into_iter().collect();
        }
        let mut example = String::from("1. ");
        scribe.push_names(&mut example, &load);
        if puzzle.places.len() > 2 {
            example.extend([" to ", puzzle.places[1]]);
        }
        excerpt(&example)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::WOLF_GOAT_CABBAGE;

    #[test]
    fn reading_does_not_depend_on_the_seats_or_the_rules() {
        let pieces = [
            "\n",
            "\n",
            "\n\n",
            " ",
            ", ",
            "; ",
            " -> ",
            " <-",
            "1. ",
            "2. ",
            "- ",
            "G",
            "MW",
            "goat",
            "wolf, goat, cabbage",
            "-",
            "take ",
            " back",
            "(MWGC|)",
            "(WC|MG)",
            "(1,1,1,1,L)",
            "[[\"G\"], []]",
            "Plan 2:",
            "impossible",
            "hello",
            "(so)",
        ];
        let puzzles = [WOLF_GOAT_CABBAGE, WOLF_GOAT_CABBAGE.seats(1), WOLF_GOAT_CABBAGE.seats(4).replace_rules(&[])];
        let grammars = puzzles.each_ref().map(|puzzle| Grammar::new(Scribe::new(puzzle, None).unwrap()));
        let mut random = fastrand::Rng::with_seed(1);
        let mut with_steps = 0;
        for _ in 0..20_000 {
            let text: String = (0..random.usize(1..10)).map(|_| random.choice(pieces).unwrap()).collect();
            let [usual, others @ ..] = grammars.each_ref().map(|grammar| grammar.read(&text));
            assert!(others.iter().all(|other| *other == usual), "{text}");
            with_steps += usize::from(usual.iter().flatten().any(|plan| plan.steps.len() > 1));
        }
        assert!(with_steps > 500, "{with_steps}");
    }
}
