//! The rules' verdicts: one diagram for the load, and one for each place, with and without the boat.
//!
//! A verdict is an index into the reasons. First come [`PLAIN`], then each rule in the boat and at
//! each place. A place's diagram gives the rule's reason at the first place, and the reader adds the
//! place's number, so that places with the same rules share their questions.

use super::Error;
use super::conditions::{RunningSums, Undecided};
use super::diagram::Diagram;
use super::tables::Array;
use crate::position::Load;
use crate::puzzle::{Breach, Source};
use crate::text::Scribe;
use crate::{Fault, Party, Place, Puzzle, Rule, Scope, State};

const LEGAL: usize = 0;

/// The verdicts that no rule gives, from 1 on. The templates know them by number.
const PLAIN: [Fault; 6] =
    [Fault::Foreign, Fault::NoRoute, Fault::Absent(0), Fault::TooMany, Fault::TooHeavy, Fault::NobodyRows];

/// The tables, and the text of each verdict.
pub fn tables(puzzle: &Puzzle) -> Result<(Vec<Array>, Vec<String>), Error> {
    let reasons = reasons(puzzle)?;
    let mut diagram = Diagram::new(&puzzle.cast, reasons.len());
    let mut roots = vec![aboard(puzzle, &mut diagram)?];
    let mut known = Vec::new();
    for (place, has_boat) in puzzle.each_place().flat_map(|place| [(place, false), (place, true)]) {
        // Most puzzles treat every place alike, and need the work done only once.
        let view = |rule: &Rule| rule.applies_at(puzzle, place).then(|| has_boat && rule.reads(Source::Boat));
        let views: Vec<_> = puzzle.rules.iter().map(view).collect();
        roots.push(match known.iter().position(|other| *other == views) {
            Some(twin) => roots[1 + twin],
            None => ashore(puzzle, place, has_boat, &mut diagram)?,
        });
        known.push(views);
    }

    let questions = || diagram.questions.iter();
    let exits = puzzle.each_place().map(|from| puzzle.exits(from).map(|to| 1 << to.index()).sum::<u64>());
    let next = questions().flat_map(|question| question.next).map(|next| next as u64);
    let roots = roots.into_iter().map(|root| root as u64);
    let tables = vec![
        Array::new("EXITS", "For each place, a bit for each that one crossing reaches.", exits),
        Array::new("ROOTS", "The first question about a load, then about each place without and with the boat.", roots),
        Array::new("ASKED", "The role that each question is about.", questions().map(|question| question.role as u64)),
        Array::new("BOUNDS", "Are there more than this?", questions().map(|question| question.bound)),
        Array::new("NEXT", "What follows no, and what follows yes: a verdict, or past those a question.", next),
    ];
    Ok((tables, reasons))
}

fn verdict(puzzle: &Puzzle, fault: Option<Fault>) -> usize {
    let in_boat = |rule: usize| 1 + PLAIN.len() + rule * (1 + puzzle.places.len());
    match fault {
        None => LEGAL,
        Some(Fault::InBoat(rule)) => in_boat(rule),
        Some(Fault::OnBank(breach)) => in_boat(breach.rule) + 1,
        Some(fault) => 1 + PLAIN.iter().position(|&plain| plain == fault).expect("a load has no other faults"),
    }
}

/// A verdict that cannot be given has no text, to save the room.
fn reasons(puzzle: &Puzzle) -> Result<Vec<String>, Error> {
    let scribe = Scribe::new(puzzle, None).map_err(Error::Puzzle)?;
    let plain = PLAIN.map(|fault| match fault {
        Fault::Foreign => Some("the numbers do not fit the cast".into()),
        Fault::Absent(_) => Some("someone aboard is not where the boat is".into()),
        Fault::NoRoute if puzzle.places.len() == 2 => None,
        Fault::TooMany if puzzle.seats.is_none() => None,
        Fault::TooHeavy if puzzle.max_weight.is_none() => None,
        _ => Some(fault.to_string()),
    });
    let mut reasons = Vec::from_iter([None].into_iter().chain(plain));
    for (index, rule) in puzzle.rules.iter().enumerate() {
        reasons.push(rule.applies_aboard().then(|| scribe.fault(puzzle.start, &Load::default(), Fault::InBoat(index))));
        let at = |place| rule.applies_at(puzzle, place).then(|| scribe.breach(Breach { rule: index, place }));
        reasons.extend(puzzle.each_place().map(at));
    }
    Ok(reasons.into_iter().map(Option::unwrap_or_default).collect())
}

fn aboard(puzzle: &Puzzle, diagram: &mut Diagram) -> Result<usize, Error> {
    let mut conditions = RunningSums::new(puzzle);
    let mut undecided = Undecided::default();
    conditions.add_limits(&mut undecided, puzzle);
    for rule in puzzle.rules.iter().filter(|rule| rule.applies_aboard()) {
        conditions.add_rule(&mut undecided, rule, true);
    }
    diagram.add(&conditions, undecided, &|load| verdict(puzzle, puzzle.boat_fault(load)))
}

fn ashore(puzzle: &Puzzle, place: Place, has_boat: bool, diagram: &mut Diagram) -> Result<usize, Error> {
    let mut conditions = RunningSums::new(puzzle);
    let mut undecided = Undecided::default();
    // `breach` judges whole states, so it is given the rules for this place alone, and the others stand elsewhere.
    let here = [puzzle.place_name(place)];
    let mut rules = Vec::new();
    for rule in puzzle.rules {
        if rule.applies_at(puzzle, place) {
            conditions.add_rule(&mut undecided, rule, has_boat);
            rules.push(rule.at(&here));
        } else {
            rules.push(rule.scope(Scope::Boat));
        }
    }
    let local = puzzle.with_fewer_rules(&rules);
    let elsewhere = if place == Place::FIRST { puzzle.last_place() } else { Place::FIRST };
    let boat = puzzle.pack_boat(if has_boat { place } else { elsewhere });
    diagram.add(&conditions, undecided, &|party| {
        let others = Party(puzzle.cast.everyone().0 - party.0);
        let state = State(puzzle.pack_party(party, place) + puzzle.pack_party(others, elsewhere) + boat);
        verdict(puzzle, local.breach(state).map(Fault::OnBank))
    })
}
