//! Filling in a language's template.
//!
//! `@NAME@` is a field. A line `@? places pairs` keeps the lines after it only if the puzzle is both
//! of those, and `@?` alone keeps them always.

use super::tables::Tables;
use crate::Puzzle;
use std::collections::{BTreeMap, HashSet};
use std::fmt::{Display, Write};

/// Fills in `template`, with `own` and the fields that are the same in every language.
pub fn fill<const N: usize>(template: &str, puzzle: &Puzzle, tables: &Tables, own: [(&str, String); N]) -> String {
    let places = puzzle.places.len();
    let boat_bits = (places - 1).ilog2() + 1;
    let numbers = [
        ("ROLES", puzzle.cast.roles().len()),
        ("PLACES", places),
        ("BOAT", puzzle.start_boat().index()),
        ("BOAT_BITS", boat_bits as usize),
        ("PARTY_BITS", (puzzle.state_bits() - boat_bits) as usize / (places - 1)),
        ("COLUMNS", tables.list("STATES").values.len()),
        ("VERDICTS", tables.reasons.len()),
    ];
    let fields = BTreeMap::from_iter(numbers.map(|(name, number)| (name, number.to_string())).into_iter().chain(own));
    let holds = |word: &str| match word {
        "banks" => places == 2,
        "places" => places > 2,
        "pairs" => tables.has_pairs,
        _ => unreachable!("the templates are ours"),
    };

    let mut source = String::new();
    let mut is_kept = true;
    for line in template.split_inclusive('\n') {
        if let Some(words) = line.strip_prefix("@?") {
            is_kept = words.split_whitespace().all(holds);
        } else if is_kept {
            // One pass, so that a title which looks like a field is not taken for one.
            let pieces = line.split('@').enumerate();
            source.extend(pieces.map(|(index, piece)| if index % 2 == 0 { piece } else { &fields[piece] }));
        }
    }
    source
}

/// A `line` for each role, given its index and its name as `spell` makes it. A name that had to
/// change gets underscores until it differs from the others.
pub fn role_indices(puzzle: &Puzzle, spell: fn(&str) -> String, line: impl Fn(&str, usize) -> String) -> String {
    let names = || puzzle.cast.roles().iter().map(|role| role.name);
    let mut taken: HashSet<String> = names().map(String::from).collect();
    let mut lines = String::new();
    for (index, name) in names().enumerate() {
        let mut spelt = spell(name);
        while spelt != name && !taken.insert(spelt.clone()) {
            spelt.push('_');
        }
        lines += &line(&spelt, index);
    }
    lines
}

/// `chèvre` as `ch_u00E8vre`.
pub fn in_ascii(name: &str) -> String {
    name.chars().map(|mark| if mark.is_ascii() { mark.into() } else { format!("_u{:04X}", u32::from(mark)) }).collect()
}

/// `items` with commas, on as many lines as they need. Each line starts with a line break and `indent`.
pub fn rows(items: impl IntoIterator<Item = impl Display>, indent: &str) -> String {
    const WIDTH: usize = 100;
    let mut text = String::new();
    let mut line_end = 0;
    for item in items {
        if text.len() >= line_end {
            line_end = text.len() + WIDTH;
            text.extend(["\n", indent]);
        } else {
            text.push(' ');
        }
        write!(text, "{item},").expect("a string takes any text");
    }
    text
}
