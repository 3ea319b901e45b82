//! The tables as a Rust module. Users' text goes only into string literals, escaped by `{:?}`.

use super::tables::{Array, Tables, bits_for};
use super::template::{fill, role_indices, rows};
use crate::Puzzle;

const INDENT: &str = "        ";

pub fn module(puzzle: &Puzzle, tables: &Tables) -> String {
    let party = |party| format!("{:?}", Vec::from_iter(puzzle.cast.counts(party)));
    let start: Vec<String> = puzzle.each_place().map(|place| party(puzzle.party_at(puzzle.start, place))).collect();
    let reasons = tables.reasons.iter().map(|reason| format!("\n{INDENT}{reason:?},"));
    let fields = [
        ("TITLE", format!("{:?}", puzzle.title)),
        ("NAMES", format!("{:?}", Vec::from_iter(puzzle.cast.roles().iter().map(|role| role.name)))),
        (
            "ROLE_INDICES",
            role_indices(puzzle, identifier, |name, index| format!("\n{INDENT}pub const {name}: usize = {index};")),
        ),
        ("PLACE_NAMES", format!("{:?}", puzzle.places)),
        ("EVERYONE", party(puzzle.cast.everyone())),
        ("START", start.join(", ")),
        ("START_LEFT", start[0].clone()),
        ("BOAT_ON_LEFT", (puzzle.start_boat().index() == 0).to_string()),
        ("STATE_BITS", bits_for(puzzle.state_mask()).max(32).to_string()),
        ("REASONS", reasons.collect()),
        ("TABLES", tables.lists.iter().map(table).collect()),
    ];
    fill(include_str!("baked.rs.txt"), puzzle, tables, fields)
}

/// A role's name as Rust allows it. A keyword is written raw, except for four that cannot be.
fn identifier(name: &str) -> String {
    const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final \
        fn for gen if impl in let loop macro match mod move mut override priv pub ref return static struct trait true \
        try type typeof unsafe unsized use virtual where while yield";
    match name {
        "crate" | "self" | "Self" | "super" => format!("{name}_"),
        _ if KEYWORDS.split(' ').any(|keyword| keyword == name) => format!("r#{name}"),
        _ if crate::file::is_name(name) => name.into(),
        _ => format!("role{}", super::template::in_ascii(name)),
    }
}

fn table(table: &Array) -> String {
    let Array { name, about, values } = table;
    let bits = table.bits();
    format!("\n    /// {about}\n    static {name}: [u{bits}; {}] = [{}\n    ];\n", values.len(), rows(values, INDENT))
}
