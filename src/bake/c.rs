//! The tables as a C header. In its template, `$` is the prefix of every name.

use super::tables::{Array, Tables, bits_for};
use super::template::{fill, in_ascii, role_indices, rows};
use crate::Puzzle;
use crate::hash::hash_of;

const INDENT: &str = "    ";

/// The longest string literal that C99 promises to take.
const MAX_LITERAL: usize = 4095;

/// avr-gcc refuses an array of 32 KiB.
const MAX_ARRAY_BYTES: usize = 1 << 14;

pub fn is_prefix(prefix: &str) -> bool {
    let is_in_a_name = |mark: char| mark.is_ascii_alphanumeric() || mark == '_';
    prefix.is_empty()
        || (prefix.starts_with(|mark: char| mark.is_ascii_alphabetic()) && prefix.chars().all(is_in_a_name))
}

pub fn header(puzzle: &Puzzle, tables: &Tables, prefix: &str) -> String {
    // One array for all the text, since an array of pointers is awkward to keep out of an AVR's RAM.
    let names = puzzle.cast.roles().iter().map(|role| role.name).chain(puzzle.places.iter().copied());
    let texts = tables.reasons.iter().map(String::as_str).chain([puzzle.title]).chain(names);
    let texts: Vec<String> = texts.map(|text| text.replace('\0', " ") + "\0").collect();
    let text_bytes: usize = texts.iter().map(String::len).sum();
    let offsets = texts.iter().scan(0, |end, text| Some(std::mem::replace(end, *end + text.len() as u64)));

    let start = puzzle.each_place().flat_map(|place| puzzle.cast.counts(puzzle.party_at(puzzle.start, place)));
    let everyone =
        Array::new("EVERYONE", "How many there are of each role.", puzzle.cast.counts(puzzle.cast.everyone()));
    let own = [
        Array::new("START", "By place and role, how many start there.", start),
        Array::new("OFFSETS", "Where each text begins.", offsets),
    ];
    let lists = || [&everyone].into_iter().chain(&own).chain(&tables.lists);
    let state_bits = bits_for(puzzle.state_mask());
    let longest = lists().map(|table| table.values.len()).max().unwrap_or(0);
    let arrays: String = lists().map(|list| table(list, prefix)).collect();
    let fields = [
        ("COUNT_BITS", everyone.bits().to_string()),
        ("TIME_BITS", tables.list("TIMES").bits().to_string()),
        ("NUMBER_BITS", lists().map(Array::bits).fold(state_bits.max(16), u32::max).to_string()),
        // An AVR's `size_t` has only 16 bits.
        ("INDEX_TYPE", if longest < 1 << 15 { "size_t" } else { "uint32_t" }.into()),
        ("TEXT_BYTES", text_bytes.to_string()),
        // 31 bits, which any preprocessor can compare.
        ("FINGERPRINT", (hash_of(&(&arrays, &texts, puzzle.start)) >> 33).to_string()),
        ("ROLE_INDICES", role_indices(puzzle, in_ascii, |name, _| format!("\n{INDENT}{prefix}ROLE_{name},"))),
        ("TEXTS", if text_bytes <= MAX_LITERAL { literals(&texts) } else { characters(&texts) }),
        ("TABLES", arrays),
    ];
    fill(&include_str!("baked.h.txt").replace('$', prefix), puzzle, tables, fields)
}

/// A table's arrays, and the function that reads them.
fn table(table: &Array, prefix: &str) -> String {
    let bits = table.bits();
    let name = format!("{prefix}BAKED_{}", table.name);
    // C has no empty arrays, and a decimal number past 63 bits needs its suffix.
    let values = if table.values.is_empty() { &[0] } else { &table.values[..] };
    let literal = |value: &u64| format!("{value}{}", if bits == 64 { "u" } else { "" });
    let length = MAX_ARRAY_BYTES / (bits as usize / 8);

    let mut arrays = String::new();
    let mut reads = String::new();
    for (number, part) in values.chunks(length).enumerate() {
        let rows = rows(part.iter().map(literal), INDENT);
        arrays += &format!("static const uint{bits}_t {name}_{number}[] {prefix}BAKED_FLASH = {{{rows}\n}};\n");
        let end = (number + 1) * length;
        let condition = if end < values.len() { format!("if (at < {end}) ") } else { String::new() };
        let index = if number == 0 { "at".into() } else { format!("at % {length}") };
        reads += &format!("{INDENT}{condition}return {prefix}BAKED_READ({name}_{number}, {index});\n");
    }
    format!(
        "\n/* {} */\n{arrays}static inline {prefix}baked_number {name}({prefix}baked_index at) {{\n{reads}}}\n",
        table.about
    )
}

fn literals(texts: &[String]) -> String {
    texts.iter().map(|text| format!("\n{INDENT}\"{}\"", String::from_iter(text.bytes().map(escaped)))).collect()
}

fn characters(texts: &[String]) -> String {
    format!(" {{{}\n}}", rows(texts.concat().bytes().map(|byte| format!("'{}'", escaped(byte))), INDENT))
}

/// Three octal digits cannot run on into the next character, as hex would. `?` could start a trigraph.
fn escaped(byte: u8) -> String {
    match byte {
        b'"' | b'\'' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    }
}
