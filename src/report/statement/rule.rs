//! A rule as a sentence. Common shapes get the words that a person would use, and the rest get exact ones.

use super::condition::{Clause, clauses};
use super::nouns::{Noun, Nouns, listed, sentence};
use crate::Rule;
use crate::puzzle::scene::FIRST_ROLE;
use crate::puzzle::{Comparison, Source};

pub const IN_THE_BOAT: &str = "in the boat";

/// A rule's conditions: who is there, who is not, and whatever else it asks.
struct Shape<'c> {
    /// Each of these has someone there.
    present: Vec<Vec<u32>>,
    absent: Vec<u32>,
    others: Vec<&'c Clause>,
}

/// `only_spot` is where it applies, such as `in the boat`, if that is one place.
pub fn in_words(nouns: &Nouns, rule: &Rule, only_spot: Option<&str>) -> String {
    let clauses = clauses(rule);
    let mut shape = Shape { present: Vec::new(), absent: Vec::new(), others: Vec::new() };
    for clause in &clauses {
        match clause.slots_here() {
            Some(slots) if clause.is_at_least(1) => shape.present.push(slots),
            Some(slots) if clause.is_zero() => shape.absent.extend(slots),
            _ => shape.others.push(clause),
        }
    }
    shape.present.sort_by_key(|slots| slots.len() > 1);
    let there = only_spot.unwrap_or("there");
    let natural = shape
        .company(nouns, only_spot)
        .or_else(|| shape.outnumbering(nouns, only_spot))
        .or_else(|| shape.twice_running(nouns));
    sentence(natural.unwrap_or_else(|| {
        let mut conditions: Vec<String> = clauses.iter().map(|clause| clause.in_words(nouns, there)).collect();
        // An empty place breaks no rule. The boat is never empty.
        if shape.present.is_empty() && rule.scope != crate::Scope::Boat {
            conditions.insert(0, format!("someone is {there}"));
        }
        match &conditions[..] {
            [only] => format!("It must never happen that {only}"),
            _ => format!("These must never all be true at once: {}", conditions.join("; ")),
        }
    }))
}

impl Shape<'_> {
    /// "The wolf may not be with the goat unless the man is there."
    fn company(&self, nouns: &Nouns, only_spot: Option<&str>) -> Option<String> {
        // "With" suggests someone else, so nobody may be able to play two of the parts.
        let slots = self.present.concat();
        let overlaps = |(index, &slot): (usize, &u32)| slots[..index].iter().any(|&other| nouns.overlap(slot, other));
        if slots.len() > 8 || slots.iter().enumerate().any(overlaps) {
            return None;
        }
        let noun = |&slot: &u32| match nouns.at(slot) {
            // The one who would make it safe is not among those who make it unsafe.
            Noun::Many(name)
                if slot != slots[0] && self.absent.iter().any(|&other| other != slot && nouns.overlap(slot, other)) =>
            {
                Noun::Many(format!("other {name}"))
            }
            noun => noun,
        };
        let present: Vec<Noun> = slots.iter().map(noun).collect();
        let (first, rest) = present.split_first()?;
        let are_individuals = present.iter().all(|noun| matches!(noun, Noun::One(_)));
        let is_alone =
            |clause: &Clause| clause.comparison == Comparison::EQUAL && clause.number == present.len() as i64;
        let company = match (&self.others[..], rest) {
            ([], _) if self.present.len() == 2 && self.present[0].len() == 1 => {
                format!(" with {}", listed(rest.iter().map(Noun::any), "or"))
            }
            _ if slots.len() > self.present.len() => return None,
            ([], []) => String::new(),
            ([], _) => format!(" with {} at once", listed(rest.iter().map(Noun::any), "and")),
            ([heads], _) if !are_individuals || !heads.counts_everyone() => return None,
            ([heads], []) if heads.is_at_least(2) => " with anyone else".into(),
            ([heads], []) if is_alone(heads) => " alone".into(),
            ([heads], _) if is_alone(heads) => format!(" alone with {}", listed(rest.iter().map(Noun::any), "and")),
            _ => return None,
        };
        let spot = match only_spot {
            Some(spot) => format!(" {spot}"),
            None if company.is_empty() => " there".into(),
            None => String::new(),
        };
        let subject = match first {
            Noun::One(name) => format!("{name} may not be"),
            Noun::Many(name) => format!("none of the {name} may be"),
        };
        Some(format!("{subject}{company}{spot}{}", self.unless(nouns, only_spot)))
    }

    /// "The cannibals may not outnumber the missionaries, where there are any missionaries."
    fn outnumbering(&self, nouns: &Nouns, only_spot: Option<&str>) -> Option<String> {
        let [clause] = self.others[..] else { return None };
        let [prey] = &self.present[..] else { return None };
        let ([(1, more), (-1, fewer)] | [(-1, fewer), (1, more)]) = clause.terms[..] else { return None };
        let is_a_crowd = |term: crate::puzzle::Term| term.source == Source::Here && term.slot >= FIRST_ROLE;
        let is_more = clause.is_at_least(1) && !clause.comparison.below;
        if !(is_more && is_a_crowd(more) && is_a_crowd(fewer) && [fewer.slot] == prey[..]) {
            return None;
        }
        let spot = only_spot.map(|spot| format!(" {spot}")).unwrap_or_default();
        let unless = self.unless(nouns, only_spot);
        match (nouns.at(more.slot), nouns.at(fewer.slot)) {
            (Noun::Many(more), Noun::Many(fewer)) if only_spot.is_some() => {
                Some(format!("If there are any {fewer}{spot}, the {more} there may not outnumber them{unless}"))
            }
            (Noun::Many(more), Noun::Many(fewer)) => {
                Some(format!("Wherever there are any {fewer}, the {more} may not outnumber them{unless}"))
            }
            (Noun::Many(many), Noun::One(one)) if !nouns.overlap(more.slot, fewer.slot) => {
                Some(format!("{one} may not be with two or more of the {many}{spot}{unless}"))
            }
            _ => None,
        }
    }

    /// "Ann may not cross twice running."
    fn twice_running(&self, nouns: &Nouns) -> Option<String> {
        let [clause] = self.others[..] else { return None };
        let [slots] = &self.present[..] else { return None };
        if !self.absent.is_empty() {
            return None;
        }
        let term = clause.single().filter(|term| term.source == Source::Previous && [term.slot] == slots[..])?;
        let Noun::One(name) = nouns.at(term.slot) else { return None };
        clause.is_at_least(1).then(|| format!("{name} may not cross twice running"))
    }

    fn unless(&self, nouns: &Nouns, only_spot: Option<&str>) -> String {
        if self.absent.is_empty() {
            return String::new();
        }
        let there = if only_spot == Some(IN_THE_BOAT) { "aboard" } else { "there" };
        format!(" unless {} is {there}", listed(self.absent.iter().map(|&slot| nouns.at(slot).any()), "or"))
    }
}
