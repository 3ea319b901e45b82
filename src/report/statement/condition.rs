//! One condition of a rule, and plain words that say exactly that.

use super::nouns::{Noun, Nouns, listed};
use crate::Rule;
use crate::puzzle::scene::{FIRST_ROLE, HEADS, WEIGHT};
use crate::puzzle::{Comparison, Op, Source, Term};

/// A sum, compared with a number.
pub struct Clause {
    pub terms: Vec<(i64, Term)>,
    pub comparison: Comparison,
    pub number: i64,
}

pub fn clauses(rule: &Rule) -> Vec<Clause> {
    let mut clauses = Vec::new();
    let mut terms = Vec::new();
    for op in rule.ops {
        match *op {
            Op::Add { times, term } => terms.push((times, term)),
            Op::Test { constant, comparison } => {
                let mut clause = Clause { terms: std::mem::take(&mut terms), comparison, number: -constant };
                // `1 > wolf` is `wolf < 1`, and `hen < fox` is `fox > hen`.
                let is_mixed = clause.terms.iter().any(|&(times, _)| times > 0);
                if clause.terms.iter().any(|&(times, _)| times < 0) && (!is_mixed || !comparison.above) {
                    clause.turn_round();
                }
                clauses.push(clause);
            }
        }
    }
    clauses
}

impl Clause {
    fn turn_round(&mut self) {
        self.terms.iter_mut().for_each(|(times, _)| *times = -*times);
        self.number = -self.number;
        std::mem::swap(&mut self.comparison.below, &mut self.comparison.above);
    }

    /// Its only term, if it is a plain count.
    pub fn single(&self) -> Option<Term> {
        if let [(1, term)] = self.terms[..] { Some(term) } else { None }
    }

    /// Whether it holds just where the sum is at least `least`.
    pub fn is_at_least(&self, least: i64) -> bool {
        let Comparison { below, equal, above } = self.comparison;
        let is_not_zero = below && !equal && self.number == 0 && least == 1;
        above && (is_not_zero || (!below && self.number + i64::from(!equal) == least))
    }

    /// Whether it holds just where the sum is 0, for a sum that is never below that.
    pub fn is_zero(&self) -> bool {
        let Comparison { below, equal, above } = self.comparison;
        !above && (equal || below) && self.number == i64::from(!equal)
    }

    /// The slots of the roles and groups that it adds up, if it counts nothing else.
    pub fn slots_here(&self) -> Option<Vec<u32>> {
        let slot = |&(times, term): &(i64, Term)| {
            (times > 0 && term.source == Source::Here && term.slot >= FIRST_ROLE).then_some(term.slot)
        };
        self.terms.iter().map(slot).collect::<Option<Vec<u32>>>().filter(|slots| !slots.is_empty())
    }

    pub fn counts_everyone(&self) -> bool {
        self.single().is_some_and(|term| term.source == Source::Here && term.slot == HEADS)
    }

    /// `there` is the word for the place that the rule is applied to.
    pub fn in_words(&self, nouns: &Nouns, there: &str) -> String {
        if let Some(words) = self.as_presence(nouns, there) {
            return words;
        }
        let Comparison { below, equal, above } = self.comparison;
        let relation = match (below, equal, above) {
            (true, false, true) => "not",
            (true, true, _) => "at most",
            (true, false, _) => "less than",
            (_, true, true) => "at least",
            (_, false, _) => "more than",
            _ => "exactly",
        };
        let side = |sign: i64| {
            let terms = self.terms.iter().filter(|(times, _)| times * sign > 0 || (*times == 0 && sign > 0));
            let words = terms.map(|&(times, term)| match times.abs() {
                1 => quantity(nouns, term, there),
                times => format!("{times} times {}", quantity(nouns, term, there)),
            });
            words.collect::<Vec<_>>().join(" plus ")
        };
        let left = Some(side(1)).filter(|words| !words.is_empty()).unwrap_or("0".into());
        let right = match (side(-1), self.number) {
            (words, number) if words.is_empty() => number.to_string(),
            (words, 0) => words,
            (words, number) => format!("{words} {} {}", if number > 0 { "plus" } else { "minus" }, number.abs()),
        };
        format!("{left} is {relation} {right}")
    }

    /// The words for a condition that only asks whether someone is there.
    fn as_presence(&self, nouns: &Nouns, there: &str) -> Option<String> {
        if !self.is_at_least(1) && !self.is_zero() {
            return None;
        }
        let is_present = !self.is_zero();
        let source = self.terms.first()?.1.source;
        let is_plain = |&(times, term): &(i64, Term)| times > 0 && term.source == source && term.slot != WEIGHT;
        if self.single().is_some() && source == Source::Boat {
            return Some(format!("the boat is {}there", if is_present { "" } else { "not " }));
        } else if !self.terms.iter().all(is_plain) || matches!(source, Source::Boat | Source::Phase) {
            return None;
        }
        let is = if source == Source::Previous { "was" } else { "is" };
        let place = place_of(source, there);
        let name = |&(_, term): &(i64, Term)| match (term.slot, is_present) {
            (HEADS, true) => format!("someone {is}"),
            (HEADS, false) => format!("nobody {is}"),
            (slot, _) => match (nouns.at(slot), is_present) {
                (Noun::One(name), true) => format!("{name} {is}"),
                (Noun::One(name), false) => format!("{name} {is} not"),
                (Noun::Many(name), true) => format!("at least one of the {name} {is}"),
                (Noun::Many(name), false) => format!("none of the {name} {is}"),
            },
        };
        let each = self.terms.iter().map(|term| format!("{} {place}", name(term)));
        Some(listed(each, if is_present { "or" } else { "and" }))
    }
}

fn place_of(source: Source, there: &str) -> &str {
    if source == Source::Previous { "aboard on the previous crossing" } else { there }
}

fn quantity(nouns: &Nouns, term: Term, there: &str) -> String {
    let place = place_of(term.source, there);
    match (term.source, term.slot) {
        (Source::Boat, _) => "the number of boats there".into(),
        (Source::Phase, _) => "the crossing's number in the cycle".into(),
        (_, HEADS) => format!("the head count {place}"),
        (_, WEIGHT) => format!("the total weight {place}"),
        (_, slot) => match nouns.at(slot) {
            Noun::One(name) => format!("the count of {name} {place} (1 or 0)"),
            Noun::Many(name) => format!("the number of {name} {place}"),
        },
    }
}
