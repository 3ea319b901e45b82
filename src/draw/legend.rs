//! How to read a picture of a graph. It explains only what the picture has.

use super::Drawing;
use super::labels::Labeller;
use super::lettering::{pinned_start, pinned_words, prose, wrapped};
use crate::report::Statement;
use crate::search::{Refusal, Strategy};
use crate::text::{Scribe, spoken};
use crate::{Notation, Place};
use std::collections::BTreeSet;

const WIDTH: usize = 84;

/// A title or a rule's reason, in lines.
pub fn paragraph(text: &str) -> Vec<String> {
    wrapped(&prose(text, 300), WIDTH).iter().map(|line| pinned_start(line)).collect()
}

pub fn legend(labeller: &Labeller) -> Vec<String> {
    let drawing = &labeller.drawing;
    let sentences = |text: String| wrapped(&text, WIDTH).into_iter().map(|line| pinned_words(&line));
    let refusals = || drawing.graph.nodes.iter().filter_map(|node| node.refusal);
    let broken: BTreeSet<usize> = refusals()
        .filter_map(|refusal| if let Refusal::Unsafe(breach) = refusal { Some(breach.rule) } else { None })
        .collect();

    let mut lines = labeller.shorthand.key(WIDTH);
    lines.iter_mut().for_each(|line| *line = spoken(line));
    lines.extend(sentences(notation(drawing.scribe)));
    lines.extend(memory(drawing.scribe).map(String::from));
    lines.push(edges(drawing).into());
    lines.extend(drawing.verdict("Thick, numbered edges are"));
    if refusals().any(|refusal| refusal == Refusal::Repeated) {
        lines.push(format!("A dotted state is a repeat: it is {}.", drawing.meaning_of_repeat()));
    }
    if broken.is_empty() {
        return lines;
    }
    lines.push("A dashed state is unsafe, by the rule in its brackets:".into());
    let statement = Statement::new(drawing.scribe);
    for rule in broken {
        lines.extend(paragraph(&format!("[{}] {}", rule + 1, statement.rules[rule].reason())));
    }
    lines
}

fn notation(scribe: &Scribe) -> String {
    let puzzle = scribe.puzzle();
    let at = |place: Place| prose(&scribe.at(place), 40);
    let places: Vec<String> = puzzle.places.iter().map(|name| prose(name, 40)).collect();
    match scribe.notation() {
        Notation::Counts => {
            format!("A state counts who is {}, and ends in 1 if the boat is there, else 0.", at(Place::FIRST))
        }
        Notation::Banks => format!("A state is ({}). The boat is with its one rower.", places.join("|")),
        Notation::Arrows if places.len() == 2 => format!(
            "A state shows who is {}, then who is {}. Its arrow points where the boat goes next. A dot is nobody.",
            at(Place::FIRST),
            at(puzzle.last_place())
        ),
        Notation::Arrows => format!("A state is {}. The @ is the boat. A dot is nobody.", places.join(" | ")),
    }
}

fn memory(scribe: &Scribe) -> impl Iterator<Item = &'static str> {
    let puzzle = scribe.puzzle();
    let has_trips = puzzle.cast.has_trips();
    let meanings = [
        puzzle.remembers_phase().then_some("{phase} is the next crossing's number in the cycle."),
        has_trips.then_some("{trips} counts the crossings made by those who may make only so many."),
        puzzle.remembers_load().then_some("{previous} is the last load."),
    ];
    meanings.into_iter().flatten()
}

fn edges(drawing: &Drawing) -> &'static str {
    match drawing.graph.tree {
        Some(Strategy::BreadthFirst) => "Each edge is a load, tried breadth first: row by row, from left to right.",
        Some(_) => "Each edge is a load, tried depth first, from left to right.",
        None if drawing.graph.is_one_way => "Each edge is a load, and can be crossed only along its arrow.",
        None => "Each edge is a load, and can be crossed both ways.",
    }
}
