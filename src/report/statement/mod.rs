//! A puzzle in English, so completely that a reader can solve it with nothing else.

mod condition;
mod nouns;
mod rule;
mod setting;

use crate::Rule;
use crate::text::{Scribe, plain, spoken};
use nouns::Nouns;
pub(super) use nouns::listed;
use std::fmt;

/// A puzzle's statement. It prints as paragraphs.
///
/// ```
/// use river_crossing::{WOLF_GOAT_CABBAGE, report::Statement, text::Scribe};
///
/// let statement = Statement::new(&Scribe::new(&WOLF_GOAT_CABBAGE, None)?);
/// assert_eq!(statement.rules[0].sentence, "The wolf may not be with the goat unless the man is there.");
/// assert!(statement.to_string().contains("Only the man can row."));
/// # Ok::<(), river_crossing::text::TextError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Statement {
    /// The author's story.
    pub story: Option<String>,
    /// Sentences on the places, and on who starts where.
    pub start: Vec<String>,
    /// Sentences on the boat and its crossings.
    pub boat: Vec<String>,
    /// The rules, in the puzzle's order.
    pub rules: Vec<StatedRule>,
    /// Sentences on where everyone must end.
    pub goal: Vec<String>,
    /// A sentence on which plan is best.
    pub aim: &'static str,
}

/// One rule of a [`Statement`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StatedRule {
    /// What it forbids.
    pub sentence: String,
    /// Where it applies, such as `on each bank and in the boat`.
    pub scope: String,
    /// The author's reason for it.
    pub because: Option<String>,
}

impl Statement {
    /// The statement of the scribe's puzzle.
    pub fn new(scribe: &Scribe) -> Self {
        let puzzle = scribe.puzzle();
        let nouns = Nouns::new(&puzzle.cast);
        Self {
            story: puzzle.story.map(|story| story.trim().into()),
            start: setting::start(scribe, &nouns),
            boat: setting::boat(scribe, &nouns),
            rules: puzzle.rules.iter().map(|rule| StatedRule::new(scribe, &nouns, rule)).collect(),
            goal: setting::goal(scribe, &nouns),
            aim: if puzzle.cast.is_timed() {
                "The best plan takes the least total time."
            } else {
                "The best plan takes the fewest crossings."
            },
        }
    }
}

impl StatedRule {
    /// What to say when it is broken: the author's reason, or else its sentence.
    pub fn reason(&self) -> &str {
        self.because.as_deref().unwrap_or(&self.sentence)
    }

    fn new(scribe: &Scribe, nouns: &Nouns, rule: &Rule) -> Self {
        let puzzle = scribe.puzzle();
        let places = puzzle.each_place().filter(|&place| rule.applies_at(puzzle, place));
        let mut spots: Vec<String> = places.map(|place| setting::at(scribe, place)).collect();
        let is_one_spot = spots.len() + usize::from(rule.applies_aboard()) == 1;
        if spots.len() == puzzle.places.len() {
            spots = vec![if puzzle.places == crate::Puzzle::BANKS { "on each bank" } else { "at each place" }.into()];
        }
        spots.extend(rule.applies_aboard().then(|| rule::IN_THE_BOAT.into()));
        let scope = listed(spots, "and");
        Self {
            sentence: rule::in_words(nouns, rule, is_one_spot.then_some(&scope)),
            because: rule.own_reason().map(spoken),
            scope,
        }
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(story) = &self.story {
            story.lines().try_for_each(|line| writeln!(f, "{}", plain(line)))?;
            writeln!(f)?;
        }
        writeln!(f, "{}\n\n{}\n", self.start.join(" "), self.boat.join(" "))?;
        let mut number = 0;
        for rules in self.rules.chunk_by(|one, next| one.scope == next.scope) {
            let these = if rules.len() == 1 { "This rule applies" } else { "These rules apply" };
            writeln!(f, "{these} {}:", rules[0].scope)?;
            for rule in rules {
                number += 1;
                let reason = rule
                    .because
                    .as_ref()
                    .map(|because| format!(" (If it is broken: {}.)", plain(because.trim_end_matches('.'))));
                writeln!(f, "Rule {number}. {}{}", rule.sentence, reason.unwrap_or_default())?;
            }
            writeln!(f)?;
        }
        write!(f, "{} {}", self.goal.join(" "), self.aim)
    }
}
